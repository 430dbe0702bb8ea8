package outlook

import (
	"slices"

	"github.com/fray-engine/fray/engine/internal/core/schema"
	"github.com/fray-engine/fray/engine/internal/core/setup"
	"github.com/fray-engine/fray/engine/internal/forecast/sim"
	"github.com/fray-engine/fray/engine/internal/live/input"
	"github.com/fray-engine/fray/engine/internal/text/fault"
	"github.com/fray-engine/fray/engine/internal/text/messages"
)

// Stage is one fight of a series. Its own Tactics come after those of the whole.
type Stage struct {
	TrialOptions
	Setup string
	// Rest is the hours that follow it.
	Rest int
}

// SeriesOptions say how a series is played. Each entry of Tactics holds in the stages that have whom and what it names.
type SeriesOptions struct {
	TrialOptions
	Side   string
	Trials int
}

// Series is what many trials of fights in a row came to. Every chance is over all trials.
type Series struct {
	sim.Evening `shape:"inline"`
	Seed        string
}

// NewSeries prepares a series. Its seed is the options', else the first setup's, else the entropy.
func NewSeries(stages []Stage, entropy string, options SeriesOptions) (*Forecast[*Series], error) {
	fights, side, err := staged(stages, entropy, options.Side)
	if err != nil {
		return nil, err
	}
	shared, err := shareOut(fights, options.Tactics)
	if err != nil {
		return nil, err
	}
	seed, runs := fights[0].Seed(options.TrialOptions), make([]sim.Stage, len(stages))
	for i, stage := range stages {
		err = equip(runs[:i], fights[i], side)
		if err == nil {
			// Its own options are tried alone first, so that a mistake in them has the right path.
			_, err = fights[i].trials(stage.TrialOptions)
		}
		if err == nil {
			stage.Seed, stage.Tactics = seed, slices.Concat(shared[i], stage.Tactics)
			runs[i].Rest = stage.Rest
			runs[i].Run, err = fights[i].trials(stage.TrialOptions)
		}
		if err != nil {
			return nil, fault.Under(schema.Index("stages", i), err)
		}
	}
	job := sim.NewSeries(runs, side, options.Trials)
	return &Forecast[*Series]{job, func() *Series { return &Series{*job.Summary(), seed} }}, nil
}

// equip gives the side in a fight the spoils of the stages before it, and chooses those of the last of them.
func equip(before []sim.Stage, f *Fight, side string) (err error) {
	for i := 0; i < len(before) && err == nil; i++ {
		if stage := &before[i]; stage.Spoils == nil {
			stage.Spoils = sim.Loot(stage.Run, f.State, side)
		} else {
			err = stage.Spoils.Give(f.State)
		}
	}
	return err
}

// staged starts each stage with the whole side in it, as they were at first.
func staged(stages []Stage, entropy, side string) (fights []*Fight, _ string, err error) {
	for i, stage := range stages {
		var f *Fight
		if i == 0 {
			f, err = fromSetup(stage.Setup, entropy)
		} else {
			f, err = fights[i-1].followedBy(stage.Setup, side)
		}
		if err != nil {
			return nil, "", fault.Under(schema.Index("stages", i)+".setup", err)
		}
		side, err = f.side(side)
		if err != nil {
			return nil, "", err
		}
		fights = append(fights, f)
	}
	return fights, side, nil
}

func (f *Fight) followedBy(text, side string) (*Fight, error) {
	alone, aloneErr := fromSetup(text, "")
	if aloneErr == nil && alone.Game != f.Game {
		return nil, messages.Invalid("rules", "forecast.otherGame", messages.Str("game", f.Game.Name))
	}
	next, err := fromSetup(joined(text, setup.Next(f.State, []string{side}, true)), "")
	switch {
	case err == nil:
		return next, nil
	case aloneErr != nil:
		// Its path counts only the stage's own combatants.
		return nil, aloneErr
	}
	return nil, messages.Fail(fault.Of(err).Code, "", "forecast.cannotJoin", messages.Why(err))
}

// shareOut returns the entries that fit each fight. One that fits none is a mistake.
func shareOut(fights []*Fight, entries []input.Draft) ([][]input.Draft, error) {
	shared := make([][]input.Draft, len(fights))
	for n, entry := range entries {
		var misfit error
		fits := false
		for i, f := range fights {
			_, err := f.player(TrialOptions{Tactics: []input.Draft{entry}})
			if err == nil {
				shared[i], fits = append(shared[i], entry), true
			}
			misfit = fault.First(misfit, err)
		}
		if !fits {
			return nil, fault.At(schema.Index("tactics", n)+fault.Of(misfit).Path[len("tactics[0]"):], misfit)
		}
	}
	return shared, nil
}
