package engine

import (
	"cmp"
	"context"
	"encoding/json"
	"slices"

	"github.com/fray-engine/fray/engine/internal/wire"
)

// Simulate plays a setup or a *Fight out many times. It takes Begin, Trials, Seed, WithTactics and In.
// As in every forecast, everyone is skilled unless the tactics say otherwise, and if ctx ends first it returns the
// context's error.
func Simulate(ctx context.Context, source any, options ...Option) (Simulation, error) {
	return forecast[Simulation](ctx, wire.Simulate, source, options)
}

// Replay plays one trial of a simulation, numbered from 0, as an ordinary fight.
// It takes Begin, Seed, WithTactics and FirstRounds.
func Replay(source any, trial int, options ...Option) (*Fight, error) {
	options = append([]Option{{"trial", trial}}, options...)
	return newFight(options, func(c wire.Call) (*wire.Fight, error) { return wire.Replay(textOf(source), c) })
}

// Suggest returns the next command for whoever must act or answer, or nil if the fight is over or has not begun.
// It takes WithTactics.
func Suggest(ctx context.Context, fight *Fight, options ...Option) (Command, error) {
	return forecast[Command](ctx, wire.Suggest, fight, options)
}

// Advise weighs what whoever must act or answer can do. It takes Seat, Trials, Seed and WithTactics.
func Advise(ctx context.Context, fight *Fight, options ...Option) (Advice, error) {
	return forecast[Advice](ctx, wire.Advise, fight, options)
}

// Balance looks for the numbers of foes that give a side a chance of winning, from 0 to 1.
// It takes ForSide, Vary, Begin, Seed and WithTactics.
func Balance(ctx context.Context, setup any, win float64, options ...Option) (Balanced, error) {
	return forecast[Balanced](ctx, wire.Balance, setup, append([]Option{{"win", win}}, options...))
}

// SimulateSeries plays fights in a row many times, with one side going on from each that it wins.
// It takes ForSide, Trials, Seed and WithTactics.
func SimulateSeries(ctx context.Context, stages []Stage, options ...Option) (Series, error) {
	stages = slices.Clone(stages)
	for i, stage := range stages {
		if text, ok := stage.Setup.([]byte); ok {
			stages[i].Setup = json.RawMessage(text)
		}
	}
	return forecast[Series](ctx, wire.Series, map[string]any{"stages": stages}, options)
}

type preparation = func(source string, c wire.Call) (*wire.Forecast, error)

func forecast[T any](ctx context.Context, prepare preparation, source any, options []Option) (T, error) {
	var stopped error
	result, err := decode[T](options, func(c wire.Call) (string, error) {
		f, err := prepare(textOf(source), seeded(c))
		if err != nil {
			return "", err
		}
		err = f.Complete(ctx.Err)
		stopped = ctx.Err()
		if err != nil || stopped != nil {
			return "", cmp.Or(stopped, err)
		}
		return f.Result(), nil
	})
	return result, cmp.Or(stopped, err)
}
