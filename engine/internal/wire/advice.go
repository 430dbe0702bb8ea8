package wire

import (
	"github.com/fray-engine/fray/engine/internal/core/schema"
	"github.com/fray-engine/fray/engine/internal/forecast/sim"
)

var (
	suggestOptions = []*schema.Field{tacticsField}
	adviseOptions  = []*schema.Field{
		tacticsField, {Name: "trials", Type: schema.Integer, Min: 1, Max: sim.MaxRaceTrials}, seedField, seatField,
	}
)

// Suggest prepares the search for a fight's next command. Only the engine that plays its trial has the answer.
func Suggest(source string, c Call) (*Forecast, error) {
	f, options, err := openSource(source, c, suggestOptions)
	if err != nil {
		return nil, err
	}
	return forecast(f.Suggest(trialOptions(options)))
}

// Advise prepares a race between what whoever must act or answer can do.
func Advise(source string, c Call) (*Forecast, error) {
	f, err := sourceFight(source, c)
	if err != nil {
		return nil, err
	}
	options, seat, err := c.seated(adviseOptions)
	if err != nil {
		return nil, err
	}
	return forecast(f.Advise(trialOptions(options), seat, options.Int("trials")))
}
