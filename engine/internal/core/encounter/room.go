package encounter

import (
	"cmp"

	"github.com/fray-engine/fray/engine/internal/core/board"
)

// HasRoom reports whether c, standing at a point, would be at least so many feet from each of some others.
func (s *State) HasRoom(c *Combatant, at board.Place, feet int, others []*Combatant) bool {
	for _, o := range others {
		if o.Key != c.Key && o.At.On && o.Present() && s.Settings.Diagonals.Distance(at, o.At, c.Across+o.Across) < feet {
			return false
		}
	}
	return true
}

// Foothold is board.Near for the places that c could walk to from the wanted one, or from the nearest firm ground.
func (s *State) Foothold(c *Combatant, want board.Place, feet, points int, fits func(board.Place) bool) board.Place {
	s.trip = board.Trip{Measure: s.Settings.Diagonals, Flies: s.Flying(c), Bodies: s.trip.Bodies[:0]}
	t, m := &s.trip, s.Land.Map
	if m.Bounded {
		want = board.Box{From: m.From.Place(), To: m.To.Place()}.Nearest(want).Beside(want)
	}
	firm := func(at board.Place) bool { return s.Land.Footing(t, at).By == board.Nothing }
	want = cmp.Or(board.Near(want, 1, feet, firm), board.Near(want, feet, points, firm), want)
	// Most often there is room close by, with nothing between.
	const nextDoor = 2
	found := board.Near(want, feet, nextDoor, func(at board.Place) bool {
		_, bar := s.Land.Leg(t, want.Point(), at.Point())
		return bar.By == board.Nothing && fits(at) && firm(at)
	})
	for reach := feet * points / 4; !found.On && reach <= feet*points; reach *= 2 {
		s.places = s.Land.Reach(t, want, reach, feet, s.places[:0])
		for _, at := range s.places {
			if (!found.On || board.Straight.Length(want, at) < board.Straight.Length(want, found)) && fits(at) {
				found = at
			}
		}
	}
	return cmp.Or(found, want)
}
