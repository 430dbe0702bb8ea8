package encounter

import "github.com/fray-engine/fray/engine/internal/core/board"

// getaway is how far off someone must be able to get, in a straight line, for fleeing to lead anywhere.
const getaway = 30

// Cornered reports whether walls and enemies shut c in: no way leads to the map's edge, or getaway feet from where they
// stand. They may open doors as they go.
func (s *State) Cornered(c *Combatant) bool {
	if s.Terrain == nil || !c.At.On {
		return false
	}
	const step = 5
	t, m := s.Trip(c), s.Land.Map
	t.Opens, t.Unaware = true, true
	away := func(at board.Place) bool {
		p, margin := at.Point(), int32(step*board.Foot)
		return board.Straight.Length(c.At, at) >= getaway ||
			m.Bounded && min(p.X-m.From.X, m.To.X-p.X, p.Y-m.From.Y, m.To.Y-p.Y) < margin
	}
	for _, to := range [...][2]int{{getaway, 0}, {-getaway, 0}, {0, getaway}, {0, -getaway}} {
		if away(s.Land.Slide(t, c.At, board.At(c.At.X+to[0], c.At.Y+to[1]))) {
			return false
		}
	}
	// A corridor may run between the points of a coarse lattice.
	for _, lattice := range [...]int{step, 2} {
		s.places = s.Land.Reach(t, c.At, 3*getaway, lattice, s.places[:0])
		for _, at := range s.places {
			if away(at) {
				return false
			}
		}
	}
	return true
}

// CanChase reports whether the ground lets someone get to where c is.
func (s *State) CanChase(chaser, c *Combatant) bool {
	if s.Terrain == nil || !chaser.At.On || !c.At.On {
		return true
	}
	s.trip = board.Trip{Measure: s.Settings.Diagonals, Flies: s.Flying(chaser), Opens: true, Bodies: s.trip.Bodies[:0]}
	_, _, ok := s.Land.Way(&s.trip, chaser.At, c.At)
	return ok
}
