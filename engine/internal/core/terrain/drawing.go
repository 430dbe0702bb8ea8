package terrain

import (
	"slices"
	"strconv"

	"github.com/fray-engine/fray/engine/internal/core/board"
	"github.com/fray-engine/fray/engine/internal/core/schema"
	"github.com/fray-engine/fray/engine/internal/text/jsontext"
)

// Drawing keeps a map as it was last written for the GM or for players, since most commands leave it alone.
type Drawing struct {
	of    *Map
	doors []board.DoorState
	text  jsontext.Node
}

// Of returns a map as it stands, with a key that changes when it does. Players are shown nothing secret.
func (d *Drawing) Of(m *Map, land *board.Ground, gm bool) jsontext.Node {
	doors := make([]board.DoorState, len(m.Doors))
	for i, wall := range m.Doors {
		doors[i] = land.Door(wall)
	}
	if d.of != m || !slices.Equal(d.doors, doors) {
		shown := schema.ObjectOf("", m.walls(doors, gm), m.zones(gm))
		if bounds := m.Given.Get("bounds"); bounds != nil {
			shown.Set(bounds)
		}
		text := shown.JSON()
		key := strconv.FormatUint(uint64(jsontext.Node(text).Digest()), 36)
		d.of, d.doors, d.text = m, doors, jsontext.Node(`{"key":"`+key+`",`+text[1:])
	}
	return d.text
}

func (m *Map) walls(doors []board.DoorState, gm bool) *schema.Value {
	list := schema.ListOf("walls")
	for _, given := range m.Given.Get("walls").List() {
		wall, kind := schema.ObjectOf("", given.Get("from"), given.Get("to")), given.Text("kind")
		var door board.DoorState
		if kind == "door" {
			door, doors = doors[0], doors[1:]
		}
		if door.Secret && !gm {
			kind, door = "", board.DoorState{}
		}
		if kind != "" && kind != "wall" {
			wall.Set(given.Get("kind"))
		}
		// To players no wall has an id, or a secret door would be the one without.
		if kind == "door" || gm && given.Has("id") {
			wall.Set(given.Get("id"))
		}
		for n, set := range [...]bool{door.Open, door.Locked, door.Secret} {
			if set {
				wall.Set(schema.BoolOf(doorFlags[n], true))
			}
		}
		list.Items = append(list.Items, wall)
	}
	return list
}

func (m *Map) zones(gm bool) *schema.Value {
	list := schema.ListOf("zones")
	for _, zone := range m.Given.Get("zones").List() {
		if gm || !zone.Bool("secret") {
			list.Items = append(list.Items, zone)
		}
	}
	return list
}
