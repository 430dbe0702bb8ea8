package encounter

import "github.com/fray-engine/fray/engine/internal/core/board"

// HasRoom reports whether c, standing at a point, would be at least so many feet from each of some others.
func (s *State) HasRoom(c *Combatant, at board.Place, feet int, others []*Combatant) bool {
	for _, o := range others {
		if o.Key != c.Key && o.At.On && o.Present() && s.Settings.Diagonals.Distance(at, o.At, c.Across+o.Across) < feet {
			return false
		}
	}
	return true
}
