package encounter

import (
	"slices"

	"github.com/fray-engine/fray/engine/internal/core/events"
	"github.com/fray-engine/fray/engine/internal/core/roster"
)

const (
	hourSeconds = 3600
	// idleRounds is how many rounds in a row must take nobody's damage to a new high or low before what works in every
	// round is taken to be harmless, as fire is to the fireproof. Time then passes by the hour.
	idleRounds = 1000
	// routineEvents is how many rolls and doses one passage of time logs, shared equally among those in the fight.
	routineEvents = 4000
)

// routine are the types of event that recur for as long as time passes.
var routine = []string{"action", "roll", "ruling", "trait", "damage", "heal"}

// passage is time going by outside a fight. Unless it is to keep going, it stops after a round in which someone is
// hurt (G23).
type passage struct {
	*State
	keepGoing, stopped bool
	// overt is whether players see someone who was hurt.
	overt        bool
	passed, idle int
	// damage is everyone's as of the last step, and least and most are its bounds so far.
	damage, least, most []int
	// told counts the routine events about each id, among the first so many that have been sifted.
	told     map[string]int
	sifted   int
	abridged bool
}

// PassTime lets rounds pass.
func (s *State) PassTime(rounds int, keepGoing bool) {
	p := passage{State: s, keepGoing: keepGoing}
	p.until(rounds)
	p.report(rounds)
}

// Rest lets hours pass as PassTime does. Those who rest have the good of each whole one. It is a house rule throughout.
func (s *State) Rest(hours int, resting []*Combatant, keepGoing bool) {
	p, hour, whole := passage{State: s, keepGoing: keepGoing}, hourSeconds/s.Book.RoundSeconds, 0
	for whole < hours && p.until((whole+1)*hour) {
		whole++
		s.Rules.Nurse(resting)
		p.sift()
	}
	p.report(hours * hour)
	for _, c := range resting {
		if whole > 0 && s.Recovers(c) {
			s.Action(c, "rest", "log.rest").House("resting")
			if s.Freed(c) {
				s.SetStatus(c, roster.Active, "resting")
			}
			s.Rules.Rested(c, whole)
		}
	}
}

// Recovers reports whether a rest does c any good.
func (s *State) Recovers(c *Combatant) bool {
	return c.Status != roster.Dead && !c.Has(s.Book.Dying)
}

// Wake has someone who rests come round.
func (s *State) Wake(c *Combatant) {
	if c.Status == roster.Unconscious && s.Recovers(c) {
		s.SetStatus(c, roster.Active, "resting")
	}
}

// until leaps from one round in which something happens to the next, and reports whether it got that far.
func (p *passage) until(round int) bool {
	for p.passed < round && !p.stopped {
		quiet := p.Rules.Quiet()
		if slices.ContainsFunc(p.Roster, func(c *Combatant) bool { return len(p.lingering(nil, c)) > 0 || savesAgain(c) }) {
			quiet = 1
		}
		if p.idle >= idleRounds {
			quiet = max(quiet, hourSeconds/p.Book.RoundSeconds)
		}
		p.step(min(round-p.passed, quiet, p.shortestCondition()))
	}
	return p.passed == round
}

func (p *passage) step(rounds int) {
	p.damage = p.damage[:0]
	borne := 0
	for _, c := range p.Roster {
		p.damage, borne = append(p.damage, c.Damage), borne+len(c.Conditions)
	}
	if p.passed == 0 {
		p.least, p.most = slices.Clone(p.damage), slices.Clone(p.damage)
	}
	p.passed += rounds
	p.Clock += rounds * p.Book.RoundSeconds
	p.Rules.Elapse()
	for i := len(p.Left) - 1; i >= 0; i-- {
		p.age(i, rounds)
	}
	changed := false
	for i, c := range p.Roster {
		p.recur(p.lingering(nil, c))
		c.Took = c.Took[:0]
		p.wait(c, rounds)
		p.saveAgain(c)
		// Outside a fight nobody counts the rounds that a recharge takes.
		for i := range c.Uses {
			c.Uses[i].Spent = false
		}
		changed, borne = changed || c.Damage < p.least[i] || c.Damage > p.most[i], borne-len(c.Conditions)
		p.least[i], p.most[i] = min(p.least[i], c.Damage), max(p.most[i], c.Damage)
		// Stopping for a hidden creature would tell the players that it is there.
		if c.Damage > p.damage[i] && !p.keepGoing && (c.Player || !c.Unseen()) {
			p.stopped, p.overt = true, p.overt || !c.Unseen()
		}
	}
	switch {
	case changed || borne != 0:
		p.idle = 0
	case rounds == 1:
		p.idle++
	}
	if !p.stopped {
		p.sift()
	}
}

// sift drops the routine events about anyone who has had their share, so that no length of time overfills the log.
func (p *passage) sift() {
	if p.Log == nil {
		return
	}
	if p.told == nil {
		p.told = map[string]int{}
	}
	list, kept := p.Events, p.sifted
	for i := kept; i < len(list); i++ {
		if e := list[i]; len(e.Who) > 0 && slices.Contains(routine, e.Type) {
			p.told[e.Who[0].ID]++
			if p.told[e.Who[0].ID] > routineEvents/len(p.Roster) {
				p.abridged = true
				continue
			}
		}
		// The log reuses its events, so none may be in it twice.
		list[kept], list[i] = list[i], list[kept]
		kept++
	}
	p.Events, p.sifted = list[:kept], kept
}

func (p *passage) report(wanted int) {
	seconds := p.passed * p.Book.RoundSeconds
	e := p.Event("time").Int("seconds", seconds).Span(seconds).Say("log.time")
	if p.abridged {
		e.For(events.Nobody, nil).Say("log.abridged").Open()
	}
	if p.passed < wanted {
		if !p.overt {
			e.For(events.Nobody, nil)
		}
		e.House("durations").Say("log.timeStops")
	}
}
