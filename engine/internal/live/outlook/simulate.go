// Package outlook starts the forecasts from a live fight or a setup: odds, simulations, advice, balance and series.
package outlook

import (
	"cmp"

	"github.com/fray-engine/fray/engine/internal/core/encounter"
	"github.com/fray-engine/fray/engine/internal/core/game"
	"github.com/fray-engine/fray/engine/internal/core/roster"
	"github.com/fray-engine/fray/engine/internal/core/schema"
	"github.com/fray-engine/fray/engine/internal/core/setup"
	"github.com/fray-engine/fray/engine/internal/core/tactics"
	"github.com/fray-engine/fray/engine/internal/forecast/sim"
	"github.com/fray-engine/fray/engine/internal/live/input"
	"github.com/fray-engine/fray/engine/internal/live/play"
	"github.com/fray-engine/fray/engine/internal/live/save"
	"github.com/fray-engine/fray/engine/internal/live/views"
	"github.com/fray-engine/fray/engine/internal/text/fault"
	"github.com/fray-engine/fray/engine/internal/text/messages"
)

// The limits on a replay's commands times its combatants, since each command costs in step with those. A stalemate is
// not worth a long wait.
const (
	maxReplay    = 2_000_000
	maxStalemate = 50_000
)

// Fight is a live fight to look ahead from.
type Fight struct{ views.Fight }

// From returns the outlook from a fight.
func From(f *play.Fight) *Fight { return &Fight{views.Fight{Fight: f}} }

// TrialOptions say how each trial is played. The Seed of a setup stands in for an empty one.
type TrialOptions struct {
	// Begin opens a fight that has not begun. Nil is the plain command.
	Begin   *input.Draft
	Seed    string
	Tactics []input.Draft
	viewer  *roster.Viewer
}

// Seed is the one that trials with these options use.
func (f *Fight) Seed(options TrialOptions) string { return cmp.Or(options.Seed, f.Journal.Seed) }

// Simulation is what many trials came to.
type Simulation struct {
	sim.Summary `shape:"inline"`
	// Seed is what a replay needs to show one of these trials.
	Seed    string
	Ignored []Ignored
	// Difficulty is the book's own, in a game that has one.
	Difficulty *game.BookDifficulty `shape:"optional"`
}

// Forecast is trials to play, and the answer from those played so far. Job is nil when the answer needs none.
type Forecast[T any] struct {
	Job    sim.Job
	Answer func() T
}

// Simulate prepares a simulation. Like every forecast, it has the fight to itself from then on.
func (f *Fight) Simulate(options TrialOptions, trials int) (*Forecast[*Simulation], error) {
	run, err := f.trials(options)
	if err != nil {
		return nil, err
	}
	job := sim.Simulate(run, trials)
	return &Forecast[*Simulation]{job, func() *Simulation {
		return &Simulation{*job.Summary(), f.Seed(options), f.Ignored(), f.difficulty()}
	}}, nil
}

func (f *Fight) difficulty() *game.BookDifficulty {
	if f.Game.Grade == nil {
		return nil
	}
	return f.Game.Grade(f.State)
}

func (f *Fight) trials(options TrialOptions) (*sim.Run, error) {
	player, err := f.player(options)
	if err != nil {
		return nil, err
	}
	opening, err := f.opening(options)
	if err != nil {
		return nil, err
	}
	return sim.New(f.Game, f.State, player, opening, f.Seed(options))
}

// player returns one who plays on the scratch state by the options' tactics.
func (f *Fight) player(options TrialOptions) (*tactics.Player, error) {
	f.State = setup.StageSummons(f.Game.Cues.Stage(f.State))
	entries := make([]*schema.Value, len(options.Tactics))
	for i, draft := range options.Tactics {
		entry, err := draft.Tactics(f.State, options.viewer)
		if err != nil {
			return nil, fault.Under(schema.Index("tactics", i), err)
		}
		entries[i] = entry
	}
	orders, err := tactics.Read(f.State, entries)
	f.Scratch.CopyFrom(f.State)
	return tactics.NewPlayer(f.Scratch, f.Game.Plain, orders), err
}

// begin is the command that opens each trial, or nil if the fight is under way.
func (f *Fight) begin(options TrialOptions) *input.Draft {
	if f.Pending() != nil || f.State.Phase != encounter.Waiting {
		return nil
	}
	return cmp.Or(options.Begin, new(input.Of(play.CommandOf("begin"))))
}

// opening plans what must happen before tactics take over.
func (f *Fight) opening(options TrialOptions) (opening sim.Opening, err error) {
	var o *play.Order
	switch begin := f.begin(options); {
	case f.Pending() != nil:
		o, err = f.resumable()
	case begin == nil:
		return opening, nil
	default:
		o, err = f.Check(*begin, nil)
		if err == nil && o.Verb.Type != "begin" {
			err = messages.Invalid("type", "forecast.notBegin")
		}
		err = fault.Under("begin", err)
	}
	if err != nil {
		return opening, err
	}
	return f.openWith(o)
}

func (f *Fight) openWith(o *play.Order) (sim.Opening, error) {
	c, err := f.Plan(o, f.State, false)
	return sim.Opening{Command: c, Known: o.Known()}, err
}

// resumable returns the order that waits on the open question, if trials can finish it. The GM's other commands
// that roll may log as they go, and one before "begin" would be a second opening.
func (f *Fight) resumable() (*play.Order, error) {
	o, err := f.StillWaiting(&f.Pending().Question)
	if err != nil || o.Verb.Type == "begin" {
		return o, err
	}
	if f.State.Phase == encounter.Waiting || !o.Verb.Odds && !o.Verb.Tactical && o.Verb.Type != "endTurn" {
		return nil, messages.Refused("", "forecast.questionOpen")
	}
	return o, nil
}

// Replay plays so many rounds of one trial as an ordinary fight, by giving its tactics' choices as commands.
func (f *Fight) Replay(options TrialOptions, trial, rounds int) error {
	start := f.State
	run, err := f.trials(options)
	if err != nil {
		return err
	}
	seed, most := f.Seed(options), min(save.MaxCommands-1, maxReplay/max(1, len(f.State.Roster)))
	if seed == "" {
		return messages.Invalid("seed", "forecast.noSeed")
	}
	script, err := run.Script(trial, most, rounds)
	if err != nil {
		return err
	}
	if len(script) > most {
		return messages.TooMuch("trial", "limit.replay", messages.Big("n", most))
	}
	if run.Unfinished() && len(script)*len(f.State.Roster) > maxStalemate {
		return messages.TooMuch("trial", "limit.replayStalemate", messages.Big("n", sim.MaxRounds))
	}
	// The trial ran on the scratch state, and left it set up for simulating.
	called, base := f.Scratch.Summoned, start.LastKey
	f.State, f.Scratch = start, start.Book.Empty()
	f.Reseed(seed, trial)
	f.Journal = f.Journal.Present(f.State)
	f.Journal.At(0).Position, f.Journal.Top().Position = 0, 0
	if begin := f.begin(options); begin != nil {
		_, err = f.Do(*begin, play.DoOptions{})
	}
	for err == nil && (len(script) > 0 || f.Pending() != nil) {
		// A question that the script does not answer takes its default.
		next := play.CommandOf("answer")
		if len(script) > 0 && (f.Pending() == nil || f.answers(script[0])) {
			next, script = f.recall(script[0], called, base), script[1:]
		}
		_, err = f.Do(input.Of(next), play.DoOptions{})
	}
	if err != nil && messages.Of(err).Code == fault.Limit {
		return messages.TooMuch("trial", "limit.replayLog")
	}
	return err
}

// answers reports whether a command is an answer to the open question.
func (f *Fight) answers(command *schema.Value) bool {
	return command.Text("type") == "answer" && command.Has(f.Pending().Question.Kind)
}
