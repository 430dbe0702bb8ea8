package terrain

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/fray-engine/fray/engine/internal/core/board"
	"github.com/fray-engine/fray/engine/internal/core/schema"
	"github.com/fray-engine/fray/engine/internal/core/traits"
	"github.com/fray-engine/fray/engine/internal/text/fault"
	"github.com/fray-engine/fray/engine/internal/text/messages"
)

// Map is the GM's, as it was given. It never changes, so copies of a fight share it.
type Map struct {
	*board.Map
	// Given is as a setup lists it, with an id for every door and zone.
	Given *schema.Value
	// Start is the ground with the doors as they were given.
	Start board.Ground
	// Traits are each zone's.
	Traits [][]traits.Trait
	// Harmful is whether any zone is, and Hurts whether any hurts those who stay in it.
	Harmful, Hurts bool
	// Barriers name each zone, as what is in someone's way.
	Barriers []messages.Value

	// overt is made when it is first wanted.
	overt *Map
}

// Read types a map that has been checked against its Field.
func Read(r *traits.Reader, given *schema.Value) (*Map, error) {
	m := &Map{Given: given.Clone()}
	var bounds []board.Point
	if b := given.Get("bounds").List(); b != nil {
		if b[0].Num >= b[2].Num || b[1].Num >= b[3].Num {
			return nil, messages.Invalid("bounds", "mistake.bounds")
		}
		bounds = []board.Point{board.PointOf(b), board.PointOf(b[2:])}
	}
	walls, err := readWalls(m.Given.Get("walls").List())
	if err != nil {
		return nil, err
	}
	zones, err := m.readZones(r, m.Given.Get("zones").List())
	if err != nil {
		return nil, err
	}
	m.Map = board.NewMap(bounds, walls, zones)
	m.Start = board.NewGround(m.Map)
	if !slices.ContainsFunc(zones, func(z board.Zone) bool { return z.Secret }) {
		m.overt = m
	}
	return m, nil
}

// Overt returns the map without its secret zones, which is the map itself if it has none.
func (m *Map) Overt() *Map {
	if m.overt != nil {
		return m.overt
	}
	overt := &Map{Given: m.Given}
	var zones []board.Zone
	for i, z := range m.Zones {
		if !z.Secret {
			zones = append(zones, z)
			overt.Traits, overt.Barriers = append(overt.Traits, m.Traits[i]), append(overt.Barriers, m.Barriers[i])
		}
	}
	var bounds []board.Point
	if m.Bounded {
		bounds = []board.Point{m.From, m.To}
	}
	overt.Map = board.NewMap(bounds, m.Walls, zones)
	overt.Start, overt.overt, m.overt = board.NewGround(overt.Map), overt, overt
	return overt
}

// HasSecretZones reports whether Overt is another map.
func (m *Map) HasSecretZones() bool { return m.overt != m }

var doorFlags = [...]string{"open", "locked", "secret"}

func readWalls(rows []*schema.Value) ([]board.Wall, error) {
	ids, err := idsOf("walls", rows)
	walls := make([]board.Wall, len(rows))
	for i, v := range rows {
		w := &walls[i]
		w.From, w.To = board.PointOf(v.Get("from").Items), board.PointOf(v.Get("to").Items)
		for w.Kind = board.Door; w.Kind > board.Solid && board.KindNames[w.Kind] != v.Text("kind"); {
			w.Kind--
		}
		for _, name := range doorFlags {
			if v.Bool(name) && w.Kind != board.Door {
				return nil, messages.Invalid(schema.Index("walls", i)+"."+name, "mistake.notADoor")
			}
		}
		if w.Kind == board.Door {
			// A door goes by where it is, since a gap in numbers would tell of a secret one.
			middle := w.From.Toward(w.To, 0.5).Place()
			w.ID = ids.of(v, "door "+strconv.Itoa(middle.X)+","+strconv.Itoa(middle.Y))
			w.Open, w.Locked, w.Secret = v.Bool("open"), v.Bool("locked"), v.Bool("secret") && !v.Bool("open")
		}
	}
	return walls, err
}

func (m *Map) readZones(r *traits.Reader, rows []*schema.Value) ([]board.Zone, error) {
	ids, err := idsOf("zones", rows)
	zones := make([]board.Zone, len(rows))
	m.Traits, m.Barriers = make([][]traits.Trait, len(rows)), make([]messages.Value, len(rows))
	// The secret are numbered last, so that no gap gives them away.
	for _, secret := range [...]bool{false, true} {
		for i, v := range rows {
			if v.Bool("secret") != secret || err != nil {
				continue
			}
			z := &zones[i]
			*z = zoneOf(v)
			z.ID = ids.of(v, cmp.Or(strings.ToLower(z.Name), "zone"))
			z.Points, m.Barriers[i] = board.PointsOf(v.Get("points")), barrier(messages.Text(z.Name))
			m.Traits[i], err = r.ReadTraits("@"+z.ID, v)
			z.Harmful = Harms(m.Traits[i], traits.Enter)
			m.Harmful, m.Hurts = m.Harmful || z.Harmful, m.Hurts || Hurts(m.Traits[i])
			err = fault.Under(schema.Index("zones", i), err)
		}
	}
	return zones, err
}

func barrier(name messages.Value) messages.Value {
	if name.Str == "" {
		return messages.Say("barrier.ground")
	}
	return messages.Say("barrier.zone", name.As("name"))
}

func zoneOf(v *schema.Value) board.Zone {
	return board.Zone{
		Name: v.Text("name"), Difficult: v.Bool("difficult"), Impassable: v.Bool("impassable"),
		Obscured: v.Bool("obscured"), Secret: v.Bool("secret"),
	}
}

// taken holds the ids in one list, each with the last number that was tried after it.
type taken map[string]int

func idsOf(list string, rows []*schema.Value) (taken, error) {
	ids := taken{}
	for i, v := range rows {
		if id := v.Text("id"); ids[id] > 0 {
			return ids, messages.Invalid(schema.Index(list, i)+".id", "mistake.mapIdTaken", schema.Typed(id))
		} else if id != "" {
			ids[id] = 1
		}
	}
	return ids, nil
}

// of returns a row's id. One that has none is given this one, numbered if need be.
func (ids taken) of(row *schema.Value, wanted string) string {
	if !row.Has("id") {
		id := wanted
		for ids[id] > 0 {
			ids[wanted]++
			id = wanted + " " + strconv.Itoa(ids[wanted])
		}
		ids[id] = 1
		row.Items = slices.Insert(row.Items, 0, schema.TextOf("id", id))
	}
	return row.Text("id")
}
