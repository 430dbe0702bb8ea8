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
	"github.com/fray-engine/fray/engine/internal/text/messages"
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
	trial := trialOptions(options)
	job, err := f.Simulate(trial, options.IntOr("trials", usualTrials))
	return c.forecast(job, func(w writer) { w.simulation(job.Summary(), f.Seed(trial), f.Ignored()) }), err
}

// Replay plays one trial of a simulation as an ordinary fight.
func Replay(source string, c Call) (*Fight, error) {
	c.Entropy = ""
	f, options, err := openSource(source, c, replayOptions)
	if err != nil {
		return nil, err
	}
	return wrap(f.Fight.Fight, f.Replay(trialOptions(options), options.Int("trial"), options.IntOr("rounds", sim.MaxRounds)))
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

func (w writer) simulation(s *sim.Summary, seed string, ignored []outlook.Ignored) {
	w.Object().Key("trials").Int(s.Trials).Key("seed").Text(seed).Key("wins").Object()
	for i := range s.Sides {
		w.interval(s.Sides[i].Name, s.Sides[i].Wins)
	}
	w.EndObject().Key("draws").Int(s.Draws).Key("unfinished").Int(s.Unfinished).Key("rounds").Object()
	w.ints("histogram", s.Histogram)
	w.Key("mean").Float(s.MeanRounds).EndObject().Key("sides").Object()
	for _, side := range s.Sides {
		w.Key(side.Name)
		w.shares("down dead fled fell", side.Down, side.Dead, side.Fled, side.Fell)
	}
	w.EndObject().Key("combatants").Object()
	for i := range s.Combatants {
		w.fate(&s.Combatants[i])
	}
	w.EndObject().Key("ignored").List()
	for i := range ignored {
		w.Object().Key("combatant").Text(ignored[i].Combatant)
		w.say("what", &ignored[i].What)
		w.EndObject()
	}
	w.EndList().EndObject()
}

func (w writer) fate(c *sim.Fate) {
	w.Key(c.ID).Object()
	w.floats("dropped down dead dying fled meanDamage", c.Dropped, c.Down, c.Dead, c.Dying, c.Fled, c.MeanDamage)
	w.floats("fell turnsLost", c.Fell, c.TurnsLost)
	w.Key("did").List()
	for _, deed := range c.Did {
		label := deed.Verb.Label()
		w.Object().Key("type").Text(deed.Verb.Type)
		if deed.Gear != nil {
			w.Key("with").Text(deed.Gear.ID)
			label = messages.Say("advice.with", label.As("action"), deed.Gear.Label.As("gear"))
		}
		w.say("label", &label)
		w.Key("mean").Float(deed.Mean).EndObject()
	}
	w.EndList().EndObject()
}
