package encounter

import (
	"slices"

	"github.com/fray-engine/fray/engine/internal/core/roster"
	"github.com/fray-engine/fray/engine/internal/core/traits"
)

// around lands c's traits that act on those about them, as c's own turn starts or ends.
func (s *State) around(c *Combatant, on traits.Trigger) {
	if !s.expects(on) || !c.Active() || c.Hidden {
		return
	}
	fired := s.fire(make([]Fired, 0, few), occasion{on: on, bearer: c, later: true})
	for _, t := range fired {
		w := wave{Fired: t}
		for _, o := range s.Roster {
			if o != c && o.Present() && (t.Within == roster.Anywhere || s.nearTo(t, o, slices.Contains(c.Fought, o.Key))) {
				s.radiate(&w, o)
			}
		}
	}
	if len(fired) > 0 {
		c.Fought = c.Fought[:0]
	}
}

// surrounds reports whether c has such a trait, and so keeps whom they have fought until it acts.
func (s *State) surrounds(c *Combatant) bool {
	return s.bearsTrait(c, traits.AroundStart) || s.bearsTrait(c, traits.AroundEnd)
}
