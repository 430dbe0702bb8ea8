package wire

import (
	"github.com/fray-engine/fray/engine/internal/core/command"
	"github.com/fray-engine/fray/engine/internal/core/roster"
	"github.com/fray-engine/fray/engine/internal/core/schema"
	"github.com/fray-engine/fray/engine/internal/forecast/sim"
	"github.com/fray-engine/fray/engine/internal/live/input"
	"github.com/fray-engine/fray/engine/internal/live/outlook"
	"github.com/fray-engine/fray/engine/internal/live/play"
	"github.com/fray-engine/fray/engine/internal/live/save"
	"github.com/fray-engine/fray/engine/internal/text/fault"
	"github.com/fray-engine/fray/engine/internal/text/jsontext"
)

const usualTrials = 10_000

var (
	beginField  = &schema.Field{Name: "begin", Type: schema.Raw}
	trialsField = &schema.Field{Name: "trials", Type: schema.Integer, Min: 1, Max: sim.MaxTrials}
	sideField   = &schema.Field{Name: "side", Type: schema.Text}
	// Its entries name combatants, and so are checked against each roster that they are used for.
	tacticsField = &schema.Field{
		Name: "tactics", Type: schema.List, Max: 2 * roster.MaxCombatants, Item: &schema.Field{Type: schema.Raw},
	}
	trialFields     = []*schema.Field{beginField, seedField, tacticsField}
	simulateOptions = command.Fields(trialFields, trialsField)
	replayOptions   = command.Fields([]*schema.Field{{
		Name: "trial", Type: schema.Integer, Max: sim.MaxTrials, Required: true, Key: "field.trial",
	}, {Name: "rounds", Type: schema.Integer, Min: 1, Max: sim.MaxRounds}}, trialFields...)
)

// Source returns the fight as the text that a forecast starts from.
func (f *Fight) Source() string {
	// Only a chunk can be refused.
	text, _ := f.Fight.Save(play.SaveOptions{NoSeed: true, NoHistory: true})
	return text
}

// Simulate prepares a simulation of a setup or a save. The seed is the options', else a setup's, else the entropy.
func Simulate(source string, c Call) (*Forecast, error) {
	f, options, err := openSource(source, c, simulateOptions)
	if err != nil {
		return nil, err
	}
	return forecast(f.Simulate(trialOptions(options), options.IntOr("trials", usualTrials)))
}

// Replay plays one trial of a simulation as an ordinary fight.
func Replay(source string, c Call) (*Fight, error) {
	c.Entropy = ""
	f, options, err := openSource(source, c, replayOptions)
	if err != nil {
		return nil, err
	}
	rounds := options.IntOr("rounds", sim.MaxRounds)
	return wrap(f.Fight.Fight, f.Replay(trialOptions(options), options.Int("trial"), rounds))
}

func trialOptions(options *schema.Value) outlook.TrialOptions {
	trial := outlook.TrialOptions{Seed: options.Text("seed")}
	for _, entry := range options.Get("tactics").List() {
		trial.Tactics = append(trial.Tactics, input.Given(entry.Str))
	}
	if begin := options.Text("begin"); begin != "" && begin != "null" {
		trial.Begin = new(input.Given(begin))
	}
	return trial
}

// openSource returns a fight of a forecast's own, and the call's options.
func openSource(source string, c Call, fields []*schema.Field) (*outlook.Fight, *schema.Value, error) {
	f, err := sourceFight(source, c)
	if err != nil {
		return nil, nil, err
	}
	options, err := c.read(fields)
	return f, options, err
}

// sourceFight never keeps a save's seed, since a forecast's result names its own.
func sourceFight(source string, c Call) (*outlook.Fight, error) {
	in, err := jsontext.Parse(source, "input.source", jsontext.MaxSave)
	if err != nil {
		return nil, err
	}
	if in.Get("format") == "" {
		f, mistakes := start(source, c)
		return outlook.From(f), fault.First(mistakes...)
	}
	journal, err := save.Read([]string{source})
	if err != nil {
		return nil, err
	}
	journal.Seed, journal.Trial = "", save.NoTrial
	f, err := play.Open(journal, c.Entropy)
	return outlook.From(f), err
}
