package fifth

import (
	_ "embed" // For the presets and the example.

	"github.com/fray-engine/fray/engine/internal/core/roster"
)

var (
	//go:embed presets.json
	presetsFile string
	presets     = roster.ReadPresets(presetsFile)

	//go:embed example.json
	example string
)
