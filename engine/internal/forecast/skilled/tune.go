package skilled

import (
	"slices"

	"github.com/fray-engine/fray/engine/internal/core/encounter"
	"github.com/fray-engine/fray/engine/internal/core/roster"
	"github.com/fray-engine/fray/engine/internal/core/tactics"
	"github.com/fray-engine/fray/engine/internal/dice"
)

const (
	// longest is the rounds after which a rehearsal is given up.
	longest = 60
	// takes is how many rehearsals share their dice, and scene how many pass between refreshes of the beliefs.
	takes = 4
	scene = 16 * takes
	// fading is the share of what was learnt that is forgotten over the whole tuning, bit by bit.
	fading = 0.15
	// firstNoise is the variance that outcomes on the same dice are taken to have, until some have been seen.
	firstNoise = 0.05
)

// These shares of an outcome come from the health that the winners have left. A duel has rehearsals to spare, so it can
// go more by who won. So must a fight with cues, where health may not be what wins.
const (
	usualMargin = 0.95
	duelMargin  = 0.4
)

// tuner rehearses a fight with every knob set afresh each time, by what is believed of it so far. Rehearsals on the
// same dice are compared, and each tells every knob of both sides something. It goes one at a time, so that its caller
// can pause.
type tuner struct {
	*Plan
	dealt  *encounter.State
	deal   func(n int)
	player *tactics.Player
	table  trying
	effort Effort
	// rehearsals counts those played, and spent is their work, the lab's apart.
	rehearsals, spent int
	// refreshed is how far it had got at the last refresh.
	refreshed float64
	sides     []side
}

// side is what one side's rehearsals have come to.
type side struct {
	// won counts those that it won.
	won int
	// earlier sums the outcomes on the present dice, and noise is the variance of one among them.
	earlier, noise float64
	// surprise and doubt are of the rehearsal being learnt from: how it beat what was expected, and the variance of that.
	surprise, doubt float64
}

func newTuner(p *Plan, player *tactics.Player, deal func(n int), effort Effort) *tuner {
	t := &tuner{Plan: p, dealt: player.S, deal: deal, effort: effort, sides: make([]side, p.teams)}
	t.player = tactics.NewPlayer(player.S.Clone(), p.game.Plain, player.Orders)
	t.table.player, t.player.S.Cued = t.player, true
	t.player.S.RunOn(&t.table, &t.table.stream, nil)
	p.Guide(t.player)
	return t
}

// advance plays one more rehearsal and learns from it, and reports whether there was effort left for it.
func (t *tuner) advance() bool {
	if t.progress() >= 1 {
		return false
	}
	n, take := t.rehearsals, t.rehearsals%takes
	if n%scene == 0 {
		t.refresh()
	}
	before, own := t.work+t.lab.budget, t.effort.Variant<<20
	for _, k := range t.knobs {
		if k.belief != nil {
			k.level = k.draw(nth(k.dice, own+n))
			k.set(k.level)
			t.work += 2
		}
	}
	t.rehearse(own + n/takes)
	t.learn(take)
	t.rehearsals, t.spent = n+1, t.spent+t.work+t.lab.budget-before
	if take == takes-1 {
		t.changeDice()
	}
	return true
}

// progress is the share of the tuning that is done.
func (t *tuner) progress() float64 {
	decided := slices.ContainsFunc(t.sides, func(it side) bool { return it.won == t.rehearsals })
	return t.effort.progress(t.rehearsals, t.spent, len(t.roles), decided)
}

func (t *tuner) refresh() {
	now := t.effort.progress(t.rehearsals, t.spent, len(t.roles), false)
	forget := fading * (now - t.refreshed)
	t.refreshed = now
	for _, k := range t.knobs {
		if k.belief != nil {
			k.refresh(forget)
		}
	}
}

func (t *tuner) changeDice() {
	for i := range t.sides {
		t.sides[i].earlier = 0
	}
	for _, k := range t.knobs {
		switch {
		case k.belief != nil:
			k.earlier = vector{}
		case k.read:
			k.belief = newBelief(k.doubt)
		}
		k.read = false
	}
}

// learn compares the rehearsal just played with the mean of so many earlier ones on its dice.
func (t *tuner) learn(take int) {
	earlier := float64(take)
	for team := range t.sides {
		it := &t.sides[team]
		result, won := t.outcome(team)
		if won {
			it.won++
		}
		it.surprise, it.doubt, it.earlier = result-it.earlier/max(1, earlier), 0, it.earlier+result
	}
	// A knob tells nothing if it was never read, or was always set alike.
	telling := func(k *knob) bool { return k.belief != nil && k.read && k.earlier[k.level] < earlier }
	for _, k := range t.knobs {
		if telling(k) {
			gain, variance := k.expect(earlier)
			for team := range t.sides {
				it := &t.sides[team]
				it.doubt += variance
				if team == k.team {
					it.surprise -= gain
				} else {
					it.surprise += gain / float64(t.teams-1)
				}
			}
		}
	}
	for team := 0; take > 0 && team < t.teams; team++ {
		it, scale := &t.sides[team], 1+1/earlier
		if it.noise == 0 {
			it.noise = firstNoise
		}
		it.doubt += it.noise * scale
		it.noise += (it.surprise*it.surprise/scale + 1e-4 - it.noise) / float64(min(t.rehearsals+8, 300))
	}
	for _, k := range t.knobs {
		if telling(k) {
			k.learn(t.sides[k.team].surprise, t.sides[k.team].doubt)
		}
		if k.belief != nil {
			k.earlier[k.level]++
		}
	}
}

// settle leaves every knob at its best.
func (t *tuner) settle() {
	for _, k := range t.knobs {
		if k.belief != nil {
			k.set(k.best())
		}
		k.belief = nil
	}
}

func nth(stream dice.Stream, n int) dice.Stream {
	return stream.Trial(uint64(n)) //nolint:gosec // Any number names a stream.
}

// rehearse plays the fight once. Each turn has its own dice, so that one changed choice leaves the others' luck alone.
func (t *tuner) rehearse(n int) {
	s, luck := t.player.S, nth(dice.NewStream("rehearsal"), n)
	t.deal(n)
	s.CopyFrom(t.dealt)
	t.player.Reset(luck)
	t.work += len(s.Roster)
	// A step cannot pause within a rehearsal, and one this long is too dear to learn from anyway.
	until := t.work + 8*slice
	for c, last := s.Turn(), s.Round+longest; c != nil && s.Round < last && t.work < until; c = s.Turn() {
		t.table.stream, t.table.drawn = nth(luck, s.Round+t.tags[c.Index]), evenDice
		t.work += 4
		if c.Active() {
			t.player.Act(c)
		}
		if s.Running() {
			s.EndTurn()
		}
	}
}

// outcome is about a half for a win, and as much below 0 for anything else. How whole the winners are left counts too:
// it tells good play from bad in far fewer rehearsals, and still does so in a fight that is all but decided.
func (t *tuner) outcome(team int) (result float64, won bool) {
	s := t.player.S
	var left, count [2]float64
	for _, c := range s.Roster {
		side := 0
		if c.Team != team {
			side = 1
		}
		if c.Team < 0 || c.Reserved() {
			continue
		}
		count[side]++
		if c.Active() || c.Status == roster.Coming {
			left[side] += 0.3 + 0.7*float64(c.Left())/float64(c.MaxDamage)
		}
	}
	margin := usualMargin
	if len(s.Roster) <= 3 || s.Plot != nil {
		margin = duelMargin
	}
	// A cue may have ended it with the losers still standing.
	if s.Phase == encounter.Ended && s.Winner != "" {
		if s.Winner == t.Plan.sides[team] {
			left[0], left[1] = max(left[0], 0.3), 0
		} else {
			left[0] = 0
		}
	}
	lead := margin * (left[0]/max(1, count[0]) - left[1]/max(1, count[1]))
	if left[0] > 0 && left[1] == 0 {
		return lead + (1-margin)/2, true
	}
	return lead - (1-margin)/2, false
}
