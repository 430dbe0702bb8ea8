// Package skilled is skilled play. It learns what each move does by running the rules on a copy of the fight, scores
// moves from that, and tunes the scores by rehearsing the fight. It knows no game.
// docs/contribute/skilled-play.md has the method.
package skilled

import (
	"strconv"

	"github.com/fray-engine/fray/engine/internal/core/board"
	"github.com/fray-engine/fray/engine/internal/core/command"
	"github.com/fray-engine/fray/engine/internal/core/encounter"
	"github.com/fray-engine/fray/engine/internal/core/game"
	"github.com/fray-engine/fray/engine/internal/core/roster"
	"github.com/fray-engine/fray/engine/internal/core/schema"
	"github.com/fray-engine/fray/engine/internal/core/tactics"
	"github.com/fray-engine/fray/engine/internal/core/traits"
)

// Plan is what has been learnt about one fight. Nothing changes it once it is prepared.
type Plan struct {
	game  *game.Game
	walk  *command.Verb
	roles []*role
	// cast gives each combatant's role by their id.
	cast   map[string]*role
	guises []guise
	sides  []string
	teams  int
	knobs  []*knob
	// even is the weight of what is never tuned.
	even knob
	// finish is how much each side prizes the last blow, and zeal how much they would sooner swing again than hinder.
	finish, zeal []*knob
	// field is the ground that nobody backs out of.
	field board.Box
	// posts are by side. Spots are places worth standing in, and favoured is whether any zone makes them so.
	posts    []post
	spots    []board.Place
	favoured bool
	// tags are from Tags.
	tags []int
	// lab and draft are set while the plan is being prepared. Work is what that has cost.
	lab   *lab
	gym   *gym
	draft *draft
	work  int
}

// role is what combatants of one side with one sheet have in common.
type role struct {
	index, team int
	// name starts those of their knobs.
	name, sheet string
	moves       []*move
	// threat is the damage of their best turn, in so many swings, and reach how far off they can deal much of it.
	threat, swings float64
	reach          int
	// burst is the gear that it takes, if that can run out, and lasting their threat without any such.
	burst   *move
	lasting float64
	// spill is how much of the blow that drops them is wasted, on average.
	spill float64
	// matchups holds what their moves do to each role, and last to themselves, in each situation met so far.
	matchups [][]*matchup
	// widest is the most targets that one of their moves takes.
	widest int
	// raises is whether one of them brings back the dead.
	raises bool
	// lure is how keen each side is to attack them, and stakes what a side makes of each change in their plight.
	lure   []*knob
	stakes map[stake]*knob
	// caution is how early they are healed, room how far they keep off, and roam how far they go for a better target.
	caution, room, roam *knob
	// shield is how keen they are to take blows for someone who matters.
	shield *knob
	// shelter is how much they make of cover and good ground.
	shelter *knob
	errands []errand
	// part is nil unless a cue turns on their fall.
	part *part
	// The rest is for a game with Habits. Patience is what they make of conditions, against damage now.
	patience *knob
	// blow is the damage of one of their attacks.
	blow    float64
	useful  []*move
	sparred bool
}

// stake is a change in someone's plight, as one side brings it about.
type stake struct{ team, change int }

// move is one form of one command.
type move struct {
	verb *command.Verb
	command.Form
	// hostile moves are aimed at enemies, and armed ones are attacks with a weapon.
	hostile, aimed, armed bool
	reach                 int
	// targets is how many it may be aimed at by name, and radius the feet that it covers around a point.
	targets, radius int
	// readiers are the moves that put its weapon in hand.
	readiers []*move
	// weight scales its whole score.
	weight *knob
	// rate is the most damage that it deals in a turn, on average.
	rate float64
	// on holds its effect on each slot, in a game with Habits.
	on []*effect
}

// Guide lends the plan to a player. Those whom it has never met play plain. Call it again when the roster changes.
func (p *Plan) Guide(player *tactics.Player) {
	if p == nil {
		return
	}
	m, ok := player.Mind.(*mind)
	if !ok {
		m = &mind{player: player, asking: command.Command{Anytime: true}, retreat: retreat()}
		m.anywhere.effect = &effect{move: &move{}}
	}
	m.Plan, m.s, m.members, player.Mind = p, player.S, m.members[:0], m
	m.habits, _ = m.s.Rules.(tactics.Habits)
	for _, c := range player.S.Roster {
		m.members = append(m.members, member{role: p.cast[c.ID]})
	}
}

func (p *Plan) roleFor(s *encounter.State, c *roster.Combatant) *role {
	sheet, name := c.Sheet.JSON(), kindOf(c)
	cues, named := cuesOn(s, c)
	if named {
		// Their twins do not share their part.
		sheet += c.ID
	}
	for _, r := range p.roles {
		if r.team == c.Team && r.sheet == sheet {
			return r
		}
		if r.name == name {
			name += "+"
		}
	}
	r := &role{index: len(p.roles), team: c.Team, name: name, sheet: sheet, swings: 1, stakes: map[stake]*knob{}}
	for team := range p.teams {
		r.lure = append(r.lure, p.knob(team, name+" lure "+strconv.Itoa(team), false))
		// Whom to drop first decides more fights than anything else.
		r.lure[team].doubt *= 2
	}
	r.caution, r.room = p.knob(c.Team, name+" caution", false), p.knob(c.Team, name+" room", false)
	r.roam, r.shield = p.knob(c.Team, name+" roam", false), p.knob(c.Team, name+" shield", true)
	r.shield.doubt *= 2
	r.part = p.newPart(r, cues)
	r.shelter, r.errands = p.knob(c.Team, name+" shelter", true), p.errandsOf(s, c, r)
	p.listMoves(r, s, c)
	p.roles = append(p.roles, r)
	return r
}

// stake returns the knob for what a side makes of a change in a role's plight. Moves that do the same share it.
func (p *Plan) stake(r *role, it stake, optional bool) *knob {
	if r.stakes[it] == nil {
		r.stakes[it] = p.knob(it.team, r.name+" stake "+strconv.Itoa(it.team)+" "+strconv.Itoa(it.change), optional)
	}
	return r.stakes[it]
}

// listMoves finds all that c might ever do, but walk. Some forms are only for those who bear a condition.
func (p *Plan) listMoves(r *role, s *encounter.State, c *roster.Combatant) {
	borne := c.Conditions
	c.Conditions = nil
	for _, name := range s.Book.Conditions {
		c.Conditions = append(c.Conditions, roster.Condition{Effect: *traits.Named(name, s.Book.Bit(name))})
	}
	for _, verb := range p.game.Verbs {
		if !verb.Tactical || verb == p.walk {
			continue
		}
		for _, form := range verb.FormsFor(s, c) {
			if !form.Unaimed {
				r.moves = append(r.moves, p.newMove(s, c, r, verb, form))
			}
		}
	}
	c.Conditions = borne
	for _, m := range r.moves {
		r.widest, r.raises = max(r.widest, m.targets), r.raises || m.Gear != nil && m.Gear.Raises
		for _, other := range r.moves {
			if m.armed && other.readies() && other.Gear.ID == m.Gear.ID {
				m.readiers = append(m.readiers, other)
			}
		}
	}
}

func (p *Plan) newMove(s *encounter.State, c *roster.Combatant, r *role, verb *command.Verb, form command.Form) *move {
	m := &move{
		verb: verb, Form: form, reach: s.Settings.Nearby, targets: 1, weight: &p.even,
		aimed: verb.Aim != command.Unaimed, hostile: verb.Aim == command.AtEnemy && !form.Friendly,
	}
	m.armed = m.hostile && schema.Find(verb.Fields, "weapon") != nil
	switch {
	case form.Gear != nil && form.Gear.Reach > 0:
		m.reach = form.Gear.Reach
	case m.hostile:
		m.reach = roster.Anywhere
	}
	if _, spreads := verb.Usual.(command.Spread); spreads {
		m.targets, m.radius = s.MostTargets(c, form.Gear), form.Gear.Radius
	}
	if m.carried() {
		name := r.name + " " + verb.Type + " " + form.Gear.ID
		if form.With.Joint() {
			name += " jointly"
		}
		m.weight = p.knob(r.team, name, m.spendable())
	}
	return m
}

// readies reports whether the move takes up a weapon, rather than using one.
func (m *move) readies() bool { return !m.aimed && m.Gear != nil }

// spendable reports whether the move is an item or an ability.
func (m *move) spendable() bool { return m.verb.Tends && m.Gear != nil }

// carried reports whether the move uses gear from a sheet. Fists and feet have no name.
func (m *move) carried() bool { return m.Gear != nil && m.Gear.Name != "" }

func (m *move) spreads() bool { return m.targets > 1 || m.radius > 0 }
