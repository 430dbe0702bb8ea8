package encounter

import "github.com/fray-engine/fray/engine/internal/core/board"

// occupied is the box around everyone who can be seen. The hidden count for nothing, or a retreat would point at them.
func (s *State) occupied() (box board.Box) {
	for _, c := range s.Roster {
		if !c.Hidden && c.Present() {
			box = box.With(c.At)
		}
	}
	return box
}

// Put sets someone down in a place, or takes them off the map.
func (s *State) Put(c *Combatant, at board.Place) {
	if c.At = at; s.Phase != Waiting && !c.Hidden {
		s.Ground = s.Ground.With(at)
	}
}

// Field is the ground that tactics keep to: the map's bounds, or else elbow room around the starting places and
// wherever anyone has got to.
func (s *State) Field() board.Box {
	if m := s.Terrain; m != nil && m.Bounded {
		return board.Box{From: m.From.Place(), To: m.To.Place()}
	}
	now := s.occupied()
	if !s.Ground.From.On {
		return now.Widened(s.Settings.elbowRoom)
	}
	return s.Ground.Widened(s.Settings.elbowRoom).With(now.From).With(now.To)
}
