// Package games lists the rule sets. No other shared code names one.
package games

import (
	"github.com/fray-engine/fray/engine/internal/core/game"
	"github.com/fray-engine/fray/engine/internal/games/fifth"
	"github.com/fray-engine/fray/engine/internal/games/guildsmen"
	"github.com/fray-engine/fray/engine/internal/games/tharsis"
)

// All is the list of rule sets.
var All = []*game.Game{
	guildsmen.Game,
	tharsis.Game,
	fifth.Game,
}

// ByID returns the rule set with this id, or nil.
func ByID(id string) *game.Game {
	for _, g := range All {
		if g.Game == id {
			return g
		}
	}
	return nil
}
