package wire

import (
	"github.com/fray-engine/fray/engine/internal/core/command"
	"github.com/fray-engine/fray/engine/internal/core/schema"
	"github.com/fray-engine/fray/engine/internal/forecast/sim"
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
	job, err := outlook.NewBalance(setup, c.Entropy, options)
	return c.forecast(job, func(w writer) { w.balance(job) }), err
}

func (w writer) balance(b *outlook.Balance) {
	candidates, reached := b.Candidates()
	w.Object().Key("candidates").List()
	for _, r := range candidates {
		cast := b.Cast(r.Counts, r.Toughness)
		w.Object().Key("setup").Raw(cast.Setup)
		if cast.Begin != nil {
			cast.Begin.Write(w.Key("begin"))
		}
		w.Key("tactics").List()
		for _, entry := range cast.Tactics {
			entry.Write(w.Writer)
		}
		w.EndList()
		if r.Toughness != sim.Unscaled {
			w.Key("toughness").Int(r.Toughness)
		}
		w.roster(r)
	}
	w.EndList().Key("reached").Bool(reached)
	w.ints("vary", b.Vary)
	w.Key("curve").List()
	for _, r := range b.Curve() {
		w.Object()
		w.roster(r)
	}
	w.EndList().EndObject()
}

// roster ends an object with a roster's members.
func (w writer) roster(r *sim.Roster) {
	w.ints("counts", r.Counts)
	w.interval("win", r.Win)
	w.Key("dead").Float(r.Dead).EndObject()
}
