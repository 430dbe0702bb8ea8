package wire

import (
	"github.com/fray-engine/fray/engine/internal/core/command"
	"github.com/fray-engine/fray/engine/internal/core/schema"
	"github.com/fray-engine/fray/engine/internal/live/outlook"
	"github.com/fray-engine/fray/engine/internal/text/jsontext"
	"github.com/fray-engine/fray/engine/internal/text/messages"
)

var balanceOptions = command.Fields(trialFields, sideField,
	&schema.Field{Name: "win", Type: schema.Raw},
	&schema.Field{Name: "vary", Type: schema.List, Item: &schema.Field{Type: schema.Integer}})

// Balance prepares a search for the numbers of foes that give a side the wanted chance.
func Balance(setup string, c Call) (*Forecast, error) {
	given, err := c.read(balanceOptions)
	if err != nil {
		return nil, err
	}
	win := jsontext.Node(given.Text("win"))
	if !win.IsNumber() || win.Float() < 0 || win.Float() > 1 {
		return nil, messages.Invalid("win", "forecast.noChance")
	}
	options := outlook.BalanceOptions{TrialOptions: trialOptions(given), Side: given.Text("side"), Win: win.Float()}
	if given.Has("vary") {
		options.Vary = []int{}
	}
	for _, index := range given.Get("vary").List() {
		options.Vary = append(options.Vary, index.Num)
	}
	return forecast(outlook.NewBalance(setup, c.Entropy, options))
}
