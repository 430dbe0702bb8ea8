package encounter

import (
	"slices"

	"github.com/fray-engine/fray/engine/internal/core/board"
	"github.com/fray-engine/fray/engine/internal/core/terrain"
)

// Lie is how the land lies.
type Lie struct {
	// Terrain is the GM's map, or nil.
	Terrain *terrain.Map
	// Land is the ground as it stands. It has no Map until the GM gives one, or gear leaves a zone.
	Land board.Ground
	Left []Left
}

func (l *Lie) copyLie(o *Lie) {
	l.Terrain, l.Left = o.Terrain, append(l.Left[:0], o.Left...)
	l.Land.CopyFrom(&o.Land)
}

func (l *Lie) sameLie(o *Lie) bool {
	return l.Terrain == o.Terrain && l.SameDoors(o) && l.SameLeft(o)
}

// SameLeft reports whether gear has left the same zones in two fights.
func (l *Lie) SameLeft(o *Lie) bool {
	return slices.Equal(l.Left, o.Left) && slices.Equal(l.Land.Patches, o.Land.Patches)
}

// Doors lists the walls that are doors.
func (l *Lie) Doors() []int {
	if l.Terrain == nil {
		return nil
	}
	return l.Terrain.Doors
}

// SameDoors reports whether the doors stand alike in two fights on one map.
func (l *Lie) SameDoors(o *Lie) bool {
	for _, wall := range l.Doors() {
		if l.Land.Door(wall) != o.Land.Door(wall) {
			return false
		}
	}
	return true
}

// SetMap makes a map the fight's, with its doors as it gives them. Nil is none. What gear has left stays.
func (s *State) SetMap(m *terrain.Map) {
	left := s.Land.Patches
	switch s.Terrain = m; {
	case m != nil:
		s.Land.CopyFrom(&m.Start)
		for _, list := range m.Traits {
			s.Expect(list)
		}
	case len(left) > 0:
		s.Land = board.NewGround(s.Left[0].Bare)
	default:
		s.Land = board.Ground{}
	}
	s.Land.Patches = left
}

// AtDoor reports whether c is near enough to use a door, with no wall between.
func (s *State) AtDoor(c *Combatant, wall int) bool {
	door := &s.Land.Map.Walls[wall]
	if !c.At.On || int(door.Gap(c.At)+float64(1-c.Across)/2) > s.Settings.Nearby {
		return false
	}
	// The door's ends touch the walls beside it, and a place must be in whole feet: so a point a little short of it.
	for _, share := range [...]float64{0.5, 0.2, 0.8} {
		handle := door.From.Toward(door.To, share).Place()
		if between := s.Land.Sight(c.At, handle, 0).Wall; between < 0 || between == wall {
			return true
		}
		if s.Land.Sight(c.At, s.Settings.Diagonals.Step(handle, c.At, 1), 0).Wall < 0 {
			return true
		}
	}
	return false
}
