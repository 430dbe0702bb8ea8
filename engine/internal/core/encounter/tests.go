package encounter

import (
	"github.com/fray-engine/fray/engine/internal/core/roster"
	"github.com/fray-engine/fray/engine/internal/core/traits"
)

// Meets reports whether some tests hold between c and another. No tests always do, and the gear may be nil.
func (s *State) Meets(tests *traits.Tests, c, other *Combatant, gear *roster.Gear) bool {
	return tests == nil || c == nil || s.meets(tests, c, other, gear)
}

func (s *State) meets(tests *traits.Tests, c, other *Combatant, gear *roster.Gear) bool {
	now := s.situation(occasion{on: traits.Hit, bearer: c, other: other, weapon: gear})
	return tests.Hold(&now)
}

// Affects reports whether c's gear can do anything to another.
func (s *State) Affects(c *Combatant, g *roster.Gear, other *Combatant) bool {
	return !s.CutOff(c, other) && s.Meets(g.Only, c, other, g)
}

// CutOff reports whether a body lies between two, because one of them is inside a third.
func (s *State) CutOff(a, b *Combatant) bool {
	if (a.Mask|b.Mask)&s.Book.Engulfed == 0 {
		return false
	}
	in, with := s.Engulfer(a), s.Engulfer(b)
	return in != with && in != b.Key && with != a.Key
}

// Engulfer is whoever has engulfed c, or 0.
func (s *State) Engulfer(c *Combatant) roster.Key {
	if c.Has(s.Book.Engulfed) {
		return c.Condition(s.Book.Engulfed).Source
	}
	return 0
}

// pull draws c straight toward someone, and no nearer than next to them.
func (s *State) pull(c, by *Combatant, feet int) {
	if apart, known := s.Distance(c, by); known {
		feet = min(feet, apart-nextTo)
	}
	if feet > 0 {
		e := s.Ruling("log.pulled", "powers").Target(c).Count("feet", feet)
		if by.At.On && c.At.On {
			s.shove(c, by, -feet, e)
		}
		s.Rules.Pushed(c)
	}
}

// nextTo is the feet between two who stand side by side.
const nextTo = 5
