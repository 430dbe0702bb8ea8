package snapshot

import (
	"slices"

	"github.com/fray-engine/fray/engine/internal/core/board"
	"github.com/fray-engine/fray/engine/internal/core/encounter"
	"github.com/fray-engine/fray/engine/internal/core/schema"
	"github.com/fray-engine/fray/engine/internal/core/terrain"
	"github.com/fray-engine/fray/engine/internal/text/jsontext"
)

// terrainChanges adds the records "map" and "doors", which only a fight with a map has. They are apart so that opening
// a door stores no wall.
func terrainChanges(records []Record, s, old *encounter.State, w *jsontext.Writer) []Record {
	switch {
	case s.Terrain == nil && old.Terrain == nil:
		return records
	case s.Terrain == nil:
		return append(records, Record{"map", Removed}, Record{"doors", Removed})
	case s.Terrain != old.Terrain:
		records = append(records, Record{"map", s.Terrain.Given.JSON()})
	case s.SameDoors(&old.Lie):
		return records
	}
	return append(records, Record{"doors", jsontext.WriteRecord(w, func(r *jsontext.Record) { doors(s, r) })})
}

// doors has those that do not stand as the map gives them.
func doors(s *encounter.State, r *jsontext.Record) {
	var changed []int
	for _, wall := range s.Doors() {
		if was := s.Terrain.Start.Door(wall); r.Reading() {
			s.Land.SetDoor(wall, was)
		} else if s.Land.Door(wall) != was {
			changed = append(changed, wall)
		}
	}
	r.Each("changed", len(changed), func(i int, r *jsontext.Record) {
		var wall int
		var door board.DoorState
		if !r.Reading() {
			wall, door = changed[i], s.Land.Door(changed[i])
		}
		r.Int("wall", &wall)
		r.Bool("open", &door.Open)
		r.Bool("locked", &door.Locked)
		r.Bool("secret", &door.Secret)
		_, known := slices.BinarySearch(s.Doors(), wall)
		if r.Require(known); known && r.Reading() {
			s.Land.SetDoor(wall, door)
		}
	})
}

func applyMap(s *encounter.State, in jsontext.Node) bool {
	if s.SetMap(nil); in == Removed {
		return true
	}
	v, err := (&schema.Reader{Stored: true}).Read(s.Book.Map.Fields, in)
	if err != nil {
		return false
	}
	r := s.Reader()
	r.Stored = true
	m, err := terrain.Read(r, v)
	if err == nil {
		s.SetMap(m)
	}
	return err == nil
}
