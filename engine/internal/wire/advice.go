package wire

import (
	"github.com/fray-engine/fray/engine/internal/core/schema"
	"github.com/fray-engine/fray/engine/internal/forecast/sim"
	"github.com/fray-engine/fray/engine/internal/live/outlook"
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
	job, found, err := f.Suggest(trialOptions(options))
	return c.forecast(job, func(w writer) {
		if command := found(); command != nil {
			command.Write(w.Writer)
		} else {
			w.Raw("null")
		}
	}), err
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
	advice, err := f.Advise(trialOptions(options), seat, options.Int("trials"))
	if err != nil {
		return nil, err
	}
	forecast := c.forecast(nil, func(w writer) { w.advice(advice, f.Revision()) })
	if advice.Race != nil {
		forecast.Job = advice.Race
	}
	return forecast, nil
}

func (w writer) advice(a *outlook.Advice, revision int) {
	w.Object().Key("actor").TextOrNull(a.Actor).Key("revision").Int(revision).Key("options").List()
	for _, placing := range a.Race.Placings() {
		option := &a.Options[placing.Opening]
		option.Command.Write(w.Object().Key("command"))
		w.say("label", &option.Label)
		w.interval("win", placing.Win)
		w.Key("dead").Float(placing.Dead).Key("best").Bool(placing.Best).EndObject()
	}
	w.EndList().Key("waysOut").List()
	for i := range a.WaysOut {
		way := &a.WaysOut[i]
		way.Command.Write(w.Object().Key("command"))
		w.say("label", &way.Label)
		w.Key("chance").Float(way.Chance).EndObject()
	}
	w.EndList().EndObject()
}
