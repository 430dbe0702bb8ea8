package views

import (
	"github.com/fray-engine/fray/engine/internal/core/encounter"
	"github.com/fray-engine/fray/engine/internal/core/roster"
)

func (f Fight) addTerrain(view *View, s *encounter.State, viewer *roster.Viewer) {
	if s.Terrain != nil && viewer.GM() {
		view.Map = f.WholeMap.Of(s.Terrain, &s.Land, true)
	} else if s.Terrain != nil {
		view.Map = f.PlayersMap.Of(s.Terrain, &s.Land, false)
	}
}
