package skilled

import (
	"slices"
	"strconv"

	"github.com/fray-engine/fray/engine/internal/core/ask"
	"github.com/fray-engine/fray/engine/internal/core/encounter"
	"github.com/fray-engine/fray/engine/internal/core/game"
	"github.com/fray-engine/fray/engine/internal/core/roster"
	"github.com/fray-engine/fray/engine/internal/core/tactics"
	"github.com/fray-engine/fray/engine/internal/dice"
)

// slice is the work of one Step: a few milliseconds.
const slice = 10_000

// draft is how far a preparation has got.
type draft struct {
	tuner *tuner
	// order holds the roster's indexes, and surveyed counts those who have been sized up, and then measured again.
	order    []int
	surveyed int
	// scenes are the fight as each cue that changes a sheet leaves it.
	scenes []*encounter.State
}

// Wanted reports whether anyone is to play skilled.
func Wanted(orders []tactics.Orders) bool {
	return slices.ContainsFunc(orders, func(o tactics.Orders) bool { return o.Skilled })
}

// Begin starts on the plan for a player's skilled orders. Deal must put the player's state at the start of rehearsal n,
// with dice that no trial uses. It returns nil if nobody is skilled.
func Begin(g *game.Game, player *tactics.Player, deal func(n int), effort Effort) *Plan {
	if !Wanted(player.Orders) {
		return nil
	}
	deal(0)
	return newPlan(g, player, deal, effort)
}

func newPlan(g *game.Game, player *tactics.Player, deal func(n int), effort Effort) *Plan {
	s := player.S.Clone()
	p := &Plan{
		game: g, walk: g.Verb("move"), cast: map[string]*role{}, sides: s.Sides(), teams: len(s.Sides()),
		even:  knob{value: 1},
		field: s.Field(), tags: Tags(s),
	}
	for team := range p.teams {
		p.finish = append(p.finish, p.knob(team, "finish "+strconv.Itoa(team), false))
		p.zeal = append(p.zeal, p.knob(team, "zeal "+strconv.Itoa(team), false))
	}
	p.findSpots(s)
	effort.none = effort.none || s.Sundered()
	order := sturdiestFirst(s)
	for _, i := range order {
		if c := s.Roster[i]; c.Team >= 0 {
			p.cast[c.ID] = p.roleFor(s, c)
		}
	}
	scenes := p.findGuises(s)
	for _, r := range p.roles {
		r.matchups = make([][]*matchup, len(p.roles)+1)
	}
	p.lab = newLab(p, s, player.Orders, effort.lab())
	p.gym = newGym(p, s, player.Orders)
	effort.measured = p.gym != nil
	p.draft = &draft{order: order, scenes: scenes, tuner: newTuner(p, player, deal, effort)}
	return p
}

// sturdiestFirst orders the roster's indexes in a way that does not depend on how it was listed.
func sturdiestFirst(s *encounter.State) []int {
	sheets, order := make([]string, len(s.Roster)), make([]int, len(s.Roster))
	for i, c := range s.Roster {
		at := i
		for sheets[i] = c.Sheet.JSON(); at > 0; at-- {
			o := s.Roster[order[at-1]]
			if c.MaxDamage < o.MaxDamage || c.MaxDamage == o.MaxDamage && sheets[i] >= sheets[o.Index] {
				break
			}
			order[at] = o.Index
		}
		order[at] = i
	}
	return order
}

// kindOf tells combatants apart by what seldom changes when a GM adjusts a fight.
func kindOf(c *roster.Combatant) string {
	kind := strconv.Itoa(c.Team)
	if len(c.Weapons) > 0 {
		kind += c.Weapons[0].Key
	}
	return kind
}

// Tags numbers the roster, for the dice of rehearsals. A tag outlasts a change of order, of name or of health, and one
// more on either side, so fights that differ little are rehearsed with much the same luck.
func Tags(s *encounter.State) []int {
	tags, seen := make([]int, len(s.Roster)), map[string]int{}
	for _, i := range sturdiestFirst(s) {
		kind := kindOf(s.Roster[i])
		luck := nth(dice.NewStream(kind), seen[kind])
		tags[i] = luck.Die(1 << 30)
		seen[kind]++
	}
	return tags
}

// Step prepares some more, and reports whether the plan is ready.
func (p *Plan) Step() bool {
	if p == nil || p.draft == nil {
		return true
	}
	more, d := true, p.draft
	// A rehearsal that the rules stop leaves the plan as far as it had got. Trials will report why.
	stop := ask.Attempt(func() {
		for until := p.work + slice; more && p.work < until; {
			more = d.survey(p) || d.tuner.advance()
		}
	})
	if more && stop.Err == nil {
		return false
	}
	d.tuner.settle()
	p.lab, p.gym, p.draft = nil, nil, nil
	return true
}
