package snapshot

import (
	"slices"

	"github.com/fray-engine/fray/engine/internal/core/board"
	"github.com/fray-engine/fray/engine/internal/core/encounter"
	"github.com/fray-engine/fray/engine/internal/core/schema"
	"github.com/fray-engine/fray/engine/internal/core/terrain"
	"github.com/fray-engine/fray/engine/internal/text/jsontext"
	"github.com/fray-engine/fray/engine/internal/text/messages"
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

// leftChanges adds the record "left", of the zones that gear has left.
func leftChanges(records []Record, s, old *encounter.State, w *jsontext.Writer) []Record {
	switch {
	case s.SameLeft(&old.Lie):
		return records
	case len(s.Left) == 0:
		return append(records, Record{"left", Removed})
	}
	return append(records, Record{"left", jsontext.WriteRecord(w, func(r *jsontext.Record) { left(s, r) })})
}

func left(s *encounter.State, r *jsontext.Record) {
	for r.Reading() && len(s.Left) > 0 {
		s.Lift(0)
	}
	r.Each("zones", len(s.Left), func(i int, r *jsontext.Record) {
		var it encounter.Left
		var patch board.Patch
		var own ownTraits
		if !r.Reading() {
			it, patch = s.Left[i], s.Land.Patches[i]
			own = ownTraits{it.Given.JSON(), it.Label.Kind == messages.Phrase}
		}
		r.Text("leaves", &own.text)
		r.Bool("builtIn", &own.builtIn)
		r.Int("number", &it.Number)
		r.Int("x", &it.From.X)
		r.Int("y", &it.From.Y)
		small(r, "floor", &it.From.Floor)
		small(r, "owner", &patch.Owner)
		small(r, "rounds", &patch.Rounds)
		small(r, "after", &patch.After)
		r.Each("corners", patch.N, func(n int, r *jsontext.Record) {
			if r.Require(n < len(patch.Corners)); n < len(patch.Corners) {
				small(r, "x", &patch.Corners[n].X)
				small(r, "y", &patch.Corners[n].Y)
				patch.N = max(patch.N, n+1)
			}
		})
		if !r.Reading() {
			return
		}
		it.Leaving, it.From = readLeaving(s, own), board.At(it.From.X, it.From.Y).Beside(it.From)
		sound := it.Leaving != nil && patch.N >= 3 && patch.Rounds >= 0 && patch.After >= 0 && i < encounter.MaxLeft
		if r.Require(sound); sound {
			s.Lay(it, patch)
		}
	})
}

func small(r *jsontext.Record, key string, n *int32) {
	const most = schema.MaxNumber * board.Foot
	whole := int(*n)
	r.Int(key, &whole)
	*n = int32(max(-most, min(whole, most)))
}

// readLeaving returns nil if it cannot be read.
func readLeaving(s *encounter.State, own ownTraits) *terrain.Leaving {
	in, err := jsontext.Parse(own.text, "", jsontext.MaxInput)
	if err != nil {
		return nil
	}
	v, err := (&schema.Reader{Stored: true}).Read(terrain.LeavesField(s.Book.Vocabulary).Fields, in)
	if err != nil {
		return nil
	}
	r := s.Reader()
	if r.Stored = true; own.builtIn {
		r.Name = messages.BuiltIn
	}
	if it, err := terrain.ReadLeaving(r, v, "zone"); err == nil {
		return it
	}
	return nil
}
