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
