package setup

import (
	"slices"

	"github.com/fray-engine/fray/engine/internal/core/board"
	"github.com/fray-engine/fray/engine/internal/core/roster"
	"github.com/fray-engine/fray/engine/internal/text/messages"
)

func onMap(c *roster.Combatant) bool { return c.At.On }

// ground warns of a map that nobody is on, and of zones whose traits do nothing.
func (s *search) ground(setup Spot) {
	setup.WarnIf(s.Terrain != nil && len(s.Roster) > 0 && !slices.ContainsFunc(s.Roster, onMap),
		"map", "warning.emptyMap")
	for i := range setup.Get("map").Get("zones").List() {
		s.traits(setup.In("map").Row("zones", i, messages.Text(s.Terrain.Zones[i].ID)), nil)
	}
}

// footing warns of someone who starts where nobody can stand, or whose side was given no place on the map.
func (s *search) footing(c *roster.Combatant, entry, setup Spot) {
	if s.Terrain == nil || !c.At.On {
		return
	}
	if bar := s.Land.Stand(c.At, c.Flies); bar.By != board.Nothing {
		entry.WarnIf(true, "at", "warning.noFooting", s.BarLabel(bar).As("barrier"))
	}
	told := setup.Has("apart") || setup.Get("starts").Like(c.Side) != nil
	for _, row := range setup.Get("combatants").List() {
		told = told || row.Has("at") && s.SideNamed(row.Text("side")) == c.Side
	}
	entry.WarnIf(!told, "at", "warning.placedForThem")
}
