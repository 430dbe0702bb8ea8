package encounter

import "github.com/fray-engine/fray/engine/internal/core/traits"

// Conditions that are counted at some other moment than the end of their bearer's turn.

// timed is a bit of Triggers, beyond those of any trait.
const timed = 1 << 30

// ExpectTimed readies the fight for such a condition.
func (s *State) ExpectTimed() { s.Triggers |= timed }

// passMoment counts down the conditions that wait for c's turn to start or to end. One with no source left in the order
// goes by its bearer's turns.
func (s *State) passMoment(c *Combatant, ends bool) {
	for _, bearer := range s.Roster {
		for i := 0; i < len(bearer.Conditions); i++ {
			it, keeper := &bearer.Conditions[i], bearer
			if it.Until == traits.BearerEnds || it.Rounds == 0 {
				continue
			}
			if source := s.Get(it.Source); it.Until != traits.BearerStarts && source != nil && Seated(source) {
				keeper = source
			}
			due := keeper == c && !ends
			switch {
			case it.Until == traits.AnyEnds:
				due = ends
			case it.Until == traits.SourceEnds && keeper == c:
				due, it.Counting = ends && it.Counting, !ends
			}
			if !due {
				continue
			}
			if it.Rounds--; it.Rounds == 0 {
				s.endConditionAt(bearer, i)
				i--
			}
		}
	}
}
