package game

import (
	"github.com/fray-engine/fray/engine/internal/core/encounter"
	"github.com/fray-engine/fray/engine/internal/core/schema"
	"github.com/fray-engine/fray/engine/internal/core/setup"
)

// Maker is a game's own way of making a sheet from a few choices.
type Maker struct {
	ID     string
	Player bool
	Fields []*schema.Field
	// Rolls are the fields whose value is rolled, not chosen.
	Rolls []MakerRoll
	// Make fills in as much as the choices so far allow. It refuses only those that break a rule.
	Make func(choices *schema.Value, made *Made) error
}

// MakerRoll is a field of a maker that takes the total of some dice.
type MakerRoll struct {
	Field string `shape:"key"`
	Dice  string
}

// Made is what some choices come to.
type Made struct {
	Player bool
	// Sheet is legal once nothing is Lacking.
	Sheet *schema.Value `go:"map[string]any" ts:"Sheet"`
	// Lacking is what is still to be chosen.
	Lacking []setup.Warning
	// Facts sum the sheet up.
	Facts []encounter.Fact
	// Totals are what each choice of a list now comes to, such as a skill that steps are spent on.
	Totals []schema.Option
}
