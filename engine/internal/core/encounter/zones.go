package encounter

import (
	"slices"

	"github.com/fray-engine/fray/engine/internal/core/board"
	"github.com/fray-engine/fray/engine/internal/core/roster"
	"github.com/fray-engine/fray/engine/internal/core/traits"
	"github.com/fray-engine/fray/engine/internal/text/messages"
)

// Zones is how many there are. They are numbered with the map's first, and then those that gear has left.
func (s *State) Zones() int { return s.mapZones() + len(s.Left) }

func (s *State) mapZones() int {
	if s.Terrain == nil {
		return 0
	}
	return len(s.Terrain.Zones)
}

// ZoneTraits are those that a zone gives now.
func (s *State) ZoneTraits(zone int) []traits.Trait {
	switch left := zone - s.mapZones(); {
	case left < 0:
		return s.Terrain.Traits[zone]
	case s.Land.Patches[left].After == 0:
		return s.Left[left].Traits
	}
	return nil
}

// ZoneHolds reports whether a place is in a zone.
func (s *State) ZoneHolds(zone int, at board.Place) bool {
	left := zone - s.mapZones()
	if left < 0 {
		return at.On && s.Terrain.InZone(zone, at)
	}
	from := s.Left[left].From
	return at.On && at.Floor == from.Floor && s.Land.Patches[left].Holds(at.Point()) && s.Land.Sight(from, at, 0).Wall < 0
}

// ZoneIDs lists those of the zones that a viewer knows of, and their names.
func (s *State) ZoneIDs(v *roster.Viewer) (ids, names []string) {
	for i := range s.mapZones() {
		if z := &s.Terrain.Zones[i]; v.GM() || !z.Secret {
			ids, names = append(ids, z.ID), append(names, z.Name)
		}
	}
	for i := range s.Left {
		if s.KnowsLeft(v, i) {
			ids, names = append(ids, s.Left[i].Key()), append(names, s.Left[i].Name)
		}
	}
	return ids, names
}

// Inside reports whether c is here, and in the zone with this id.
func (s *State) Inside(c *Combatant, id string) bool {
	if !c.Present() {
		return false
	}
	for i := range s.mapZones() {
		if s.Terrain.Zones[i].ID == id {
			return s.ZoneHolds(i, c.At)
		}
	}
	for i := range s.Left {
		if s.Left[i].Key() == id {
			return s.ZoneHolds(s.mapZones()+i, c.At)
		}
	}
	return false
}

func hasTrigger(list []traits.Trait, on traits.Trigger) bool {
	for i := range list {
		if list[i].On == on {
			return true
		}
	}
	return false
}

// fireZones appends the traits of the zones that the bearer stands in.
func (s *State) fireZones(fired []Fired, o occasion) []Fired {
	for zone := range s.Zones() {
		list := s.ZoneTraits(zone)
		if hasTrigger(list, o.on) && s.ZoneHolds(zone, o.bearer.At) && !s.doubled(zone, o.bearer) {
			fired = s.fireFrom(fired, list, o)
		}
	}
	return fired
}

// doubled reports whether c already stands in an earlier zone that the same kind of gear left. Two clouds of one gas
// do no more than one.
func (s *State) doubled(zone int, c *Combatant) bool {
	first := s.mapZones()
	for other := first; other < zone; other++ {
		if s.Left[other-first].Name == s.Left[zone-first].Name && s.ZoneTraits(other) != nil && s.ZoneHolds(other, c.At) {
			return true
		}
	}
	return false
}

// spring sets off what a zone does to c for entering it.
func (s *State) spring(zone int, c *Combatant) {
	// A push comes in the middle of a blow, which must find its own as it left them.
	blow, subject := s.blow, s.Subject
	var room [few]string
	types := append(room[:0], s.types...)
	o := occasion{on: traits.Enter, bearer: c, later: true}
	for _, t := range s.fireFrom(make([]Fired, 0, few), s.ZoneTraits(zone), o) {
		s.types, s.Subject = s.types[:0], c
		if c.Present() && s.fires(t.Trait, o) {
			s.Event("trait").Actor(c).Say("log.sprung").Name("trait", &t.Label).House("terrain")
			s.befall(t)
		}
	}
	s.blow, s.Subject, s.types = blow, subject, append(s.types[:0], types...)
}

// WallLabel says what a wall is, as anyone would see it.
func (s *State) WallLabel(wall int) *messages.Value {
	kind := s.Terrain.Walls[wall].Kind
	if kind == board.Door && s.Land.Door(wall).Secret {
		kind = board.Solid
	}
	return &wallLabels[kind]
}

// These are made once, so that a refusal allocates nothing.
var (
	wallLabels = [...]messages.Value{
		board.Solid: messages.Say("barrier.wall"), board.Window: messages.Say("barrier.window"),
		board.Low: messages.Say("barrier.wall"), board.Door: messages.Say("barrier.door"),
	}
	edgeLabel, crackLabel = messages.Say("barrier.edge"), messages.Say("barrier.crack")
)

// BarLabel says what is in a mover's way, when that is not someone.
func (s *State) BarLabel(bar board.Bar) *messages.Value {
	switch bar.By {
	case board.ByWall:
		return s.WallLabel(bar.Index)
	case board.ByZone:
		return &s.Terrain.Barriers[bar.Index]
	case board.ByPatch:
		return &s.Left[bar.Index].Barrier
	case board.ByEdge:
		return &edgeLabel
	}
	return &crackLabel
}

// KeepSecrets takes the zones that a viewer does not know of out of a copy of a fight.
func (s *State) KeepSecrets(v *roster.Viewer) {
	if !v.GM() && s.Terrain != nil {
		s.Terrain = s.Terrain.Overt()
		s.Land.Map = s.Terrain.Map
	}
	for i := len(s.Left) - 1; i >= 0; i-- {
		if !s.KnowsLeft(v, i) {
			s.Lift(i)
		}
	}
}

func (s *State) hasSecrets() bool {
	return s.Terrain != nil && s.Terrain.HasSecretZones() ||
		slices.ContainsFunc(s.Left, func(it Left) bool { return it.Secret })
}
