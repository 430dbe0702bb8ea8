package cues

import (
	"slices"

	"github.com/fray-engine/fray/engine/internal/core/command"
	"github.com/fray-engine/fray/engine/internal/core/encounter"
	"github.com/fray-engine/fray/engine/internal/core/roster"
	"github.com/fray-engine/fray/engine/internal/core/schema"
	"github.com/fray-engine/fray/engine/internal/core/terrain"
	"github.com/fray-engine/fray/engine/internal/text/fault"
)

// speller spells one of the names in a cue as the fight does.
type speller func(kind nameKind, name string) (string, error)

type nameKind int

const (
	aCombatant nameKind = iota
	aSide
	// aTeam is a side that fights.
	aTeam
	aZone
	aDoor
)

// castOf finds the names of those who are in a fight, have been, or are brought by one of these cues.
func (*Script) castOf(s *encounter.State, list *schema.Value) speller {
	places := placesOf(s, list)
	absent, sides, teams := slices.Clone(s.Gone), command.SidesSeen(s, roster.GM), s.Sides()
	for _, cue := range list.Items {
		for _, fields := range cue.Get("do").List() {
			entry := fields.Get("combatant")
			if entry == nil {
				continue
			}
			if entry.Has("id") && entry.Int("count") <= 1 {
				absent = append(absent, entry.Text("id"))
			}
			if side := s.SideNamed(entry.Text("side")); !slices.Contains(sides, side) {
				sides, teams = append(sides, side), append(teams, side)
			}
		}
	}
	for _, side := range s.Lost {
		if !slices.Contains(sides, side) {
			sides = append(sides, side)
		}
	}
	return func(kind nameKind, name string) (string, error) {
		if kind >= aZone {
			return places(kind, name)
		}
		if kind == aCombatant {
			if slices.Contains(absent, name) {
				return name, nil
			}
			id, _, err := (&roster.Lookup{Roster: s.Roster}).Resolve(name, false)
			return id, err
		}
		names := map[nameKind][]string{aSide: sides, aTeam: teams}[kind]
		at, err := schema.Match(name, names, "side")
		if err != nil {
			return "", err
		}
		return names[at], nil
	}
}

// placesOf finds the zones and doors of a fight's map, and of any that one of these cues puts in its place.
func placesOf(s *encounter.State, list *schema.Value) speller {
	var zones, called, doors []string
	add := func(m *terrain.Map) {
		for i := 0; m != nil && i < len(m.Zones); i++ {
			if z := &m.Zones[i]; !slices.Contains(zones, z.ID) {
				zones, called = append(zones, z.ID), append(called, z.Name)
			}
		}
		for i := 0; m != nil && i < len(m.Doors); i++ {
			if id := m.Walls[m.Doors[i]].ID; m == s.Terrain || !slices.Contains(doors, id) {
				doors = append(doors, id)
			}
		}
	}
	add(s.Terrain)
	for _, cue := range list.Items {
		for _, fields := range cue.Get("do").List() {
			if given := fields.Get("map"); given != nil {
				// What is wrong with it is reported when the cue is rehearsed.
				m, _ := terrain.Read(s.Reader(), given)
				add(m)
			}
		}
	}
	return func(kind nameKind, name string) (string, error) {
		ids, aliases, noun := zones, called, "zone"
		if kind == aDoor {
			ids, aliases, noun = doors, nil, "door"
		}
		at, err := schema.MatchAliased(name, ids, aliases, noun)
		if err != nil {
			return "", err
		}
		return ids[at], nil
	}
}

// eachName respells every name in a checked list, and returns the first mistake.
func (p *Script) eachName(list *schema.Value, spell speller) (first error) {
	for i, cue := range list.Items {
		at := schema.Index("cues", i)
		visit := func(path string, kind nameKind, name *string) {
			spelt, err := spell(kind, *name)
			*name, first = spelt, fault.First(first, fault.Under(at+path, err))
		}
		when := cue.Get("when")
		for _, key := range []string{"down", "up"} {
			for n, id := range when.Get(key).List() {
				visit(schema.Index(".when."+key, n), aCombatant, &id.Str)
			}
		}
		for _, share := range when.Get("wounded").List() {
			visit(".when.wounded."+share.Key, aCombatant, &share.Key)
		}
		for _, share := range when.Get("losses").List() {
			visit(".when.losses."+share.Key, aSide, &share.Key)
		}
		for _, it := range when.Get("inside").List() {
			path := ".when.inside." + it.Key
			visit(path, aCombatant, &it.Key)
			visit(path, aZone, &it.Str)
		}
		for n, fields := range cue.Get("do").List() {
			path := schema.Index(".do", n) + "."
			if zone := fields.Get("zone"); zone != nil && fields.Text("type") != "clearZone" {
				visit(path+"zone", aZone, &zone.Str)
			} else if door := fields.Get("door"); door != nil {
				visit(path+"door", aDoor, &door.Str)
			}
			eachCombatant(p.verb(fields.Text("type")), fields, func(key string, id *schema.Value) {
				visit(path+key, aCombatant, &id.Str)
			})
			switch side := fields.Get("side"); {
			case fields.Has("winner"):
				visit(path+"winner", aSide, &fields.Get("winner").Str)
			case side != nil && fields.Text("type") != "setSide":
				visit(path+"side", aSide, &side.Str)
			case side != nil && !fields.Bool("neutral"):
				visit(path+"side", aTeam, &side.Str)
			}
		}
	}
	return first
}

// eachCombatant visits every value in a command that names someone.
func eachCombatant(verb *command.Verb, fields *schema.Value, visit func(path string, id *schema.Value)) {
	for _, f := range verb.Fields {
		switch v := fields.Get(f.Name); {
		case v == nil:
		case f.Type == schema.Combatant:
			visit(f.Name, v)
		case f.Item != nil && f.Item.Type == schema.Combatant:
			for n, id := range v.Items {
				visit(schema.Index(f.Name, n), id)
			}
		}
	}
}

// Recast returns a fight's cues for another roster, in which each id may stand for several or for nobody. Those are
// asked for together with the others in the same list. It returns nil if a cue would be left waiting for nobody.
func (p *Script) Recast(s *encounter.State, ids func(id string, named []string) []string) *schema.Value {
	list, whole := s.Plot.Listed().Clone(), true
	several := func(list *schema.Value) {
		named := texts(list)
		for i, id := range named {
			if i == 0 {
				list.Items = nil
			}
			for _, now := range ids(id, named) {
				list.Items = append(list.Items, schema.TextOf("", now))
			}
		}
		whole = whole && (list == nil || len(list.Items) > 0)
	}
	one := func(id *string) {
		now := ids(*id, nil)
		if whole = whole && len(now) > 0; whole {
			*id = now[0]
		}
	}
	for _, cue := range list.Items {
		when := cue.Get("when")
		several(when.Get("down"))
		several(when.Get("up"))
		for _, share := range slices.Concat(when.Get("wounded").List(), when.Get("inside").List()) {
			one(&share.Key)
		}
		for _, fields := range cue.Get("do").List() {
			several(fields.Get("targets"))
			eachCombatant(p.verb(fields.Text("type")), fields, func(path string, id *schema.Value) {
				if fields.Get(path) == id {
					one(&id.Str)
				}
			})
		}
	}
	if !whole {
		return nil
	}
	return list
}

// Named lists the ids that a fight's cues name.
func (p *Script) Named(s *encounter.State) (ids []string) {
	p.Recast(s, func(id string, _ []string) []string {
		ids = append(ids, id)
		return []string{id}
	})
	return ids
}
