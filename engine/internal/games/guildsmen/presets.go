package guildsmen

import (
	_ "embed" // For the presets and the example.

	"github.com/fray-engine/fray/engine/internal/core/roster"
)

var (
	//go:embed presets.json
	presetsFile string
	presets     = roster.ReadPresets(presetsFile)

	// market is the gear of G13, G20 and G46.
	//
	//go:embed market.json
	market string

	//go:embed powers.json
	readyPowers string

	// example has the numbers of the book's worked attack, whose bandit wears no armor.
	//
	//go:embed example.json
	example string
)
