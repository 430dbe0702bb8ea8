package encounter

import "github.com/fray-engine/fray/engine/internal/core/board"

// Look is what lies between a place and someone. Off the map nothing does.
func (s *State) Look(from board.Place, c *Combatant) board.Sight {
	if s.Land.Map == nil || !from.On || !c.At.On {
		return board.Sight{Wall: -1, Cover: -1}
	}
	return s.Land.Sight(from, c.At, c.Across)
}

// InSight reports whether no wall stands between two combatants, as far as is known.
func (s *State) InSight(a, b *Combatant) bool { return s.Terrain == nil || s.Look(a.At, b).Wall < 0 }

// Covered reports whether a window or a low wall shelters a target from someone.
func (s *State) Covered(actor, target *Combatant) bool { return s.Look(actor.At, target).Cover >= 0 }

// Obscured reports whether either stands in an obscured zone, or one lies between them.
func (s *State) Obscured(a, b *Combatant) bool { return s.Look(a.At, b).Obscured != nil }

// centre is the place that c's area spreads from. One that is aimed right at a wall stays on c's side of it.
func (s *State) centre(c *Combatant, at board.Place) board.Place {
	if c.At.On && s.Terrain != nil && s.Land.Stand(at, true).By == board.ByWall {
		return s.Settings.Diagonals.Step(at, c.At, 2)
	}
	return at
}
