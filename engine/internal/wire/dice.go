package wire

import (
	"cmp"

	"github.com/fray-engine/fray/engine/internal/core/command"
	"github.com/fray-engine/fray/engine/internal/core/schema"
	"github.com/fray-engine/fray/engine/internal/dice"
	"github.com/fray-engine/fray/engine/internal/forecast/odds"
	"github.com/fray-engine/fray/engine/internal/live/play"
	"github.com/fray-engine/fray/engine/internal/text/fault"
)

var (
	seedField   = &schema.Field{Name: "seed", Type: schema.Text, Max: schema.MaxNote}
	rollOptions = []*schema.Field{seedField, command.DiceField}
)

// Roll rolls notation outside any fight.
func Roll(notation string, c Call) (*play.Roll, error) {
	expr, notationErr := dice.Parse(notation)
	options, optionsErr := c.read(rollOptions)
	if err := fault.First(notationErr, optionsErr); err != nil {
		return nil, err
	}
	var typed []int
	for _, face := range options.Get("dice").List() {
		typed = append(typed, face.Num)
	}
	roll, err := play.RollDice(expr, cmp.Or(options.Text("seed"), c.Entropy), typed)
	return &roll, err
}

// Distribution returns the exact chance of each total of some notation.
func Distribution(notation string) (*odds.Distribution, error) {
	expr, err := dice.Parse(notation)
	if err != nil {
		return nil, err
	}
	return odds.DistributionOf(expr)
}
