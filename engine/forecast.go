package engine

import (
	"cmp"
	"context"
	"encoding/json"
	"slices"

	"github.com/fray-engine/fray/engine/internal/core/schema"
	"github.com/fray-engine/fray/engine/internal/wire"
)

// Simulate plays a setup or a *Fight out many times. It takes Begin, Trials, Seed, WithTactics and In.
// As in every forecast, everyone is skilled unless the tactics say otherwise, and if ctx ends first it returns the
// context's error.
func Simulate(ctx context.Context, source any, options ...Option) (Simulation, error) {
	return forecast(ctx, wire.Simulate, source, options, converter.toSimulation)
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
	return forecast(ctx, wire.Suggest, fight, options, func(_ converter, v *schema.Value) Command {
		return commandOf(v)
	})
}

// Advise weighs what whoever must act or answer can do. It takes Seat, Trials, Seed and WithTactics.
func Advise(ctx context.Context, fight *Fight, options ...Option) (Advice, error) {
	return forecast(ctx, wire.Advise, fight, options, converter.toAdvice)
}

// Balance looks for the numbers of foes that give a side a chance of winning, from 0 to 1.
// It takes ForSide, Vary, Begin, Seed and WithTactics.
func Balance(ctx context.Context, setup any, win float64, options ...Option) (Balanced, error) {
	return forecast(ctx, wire.Balance, setup, append([]Option{{"win", win}}, options...), converter.toBalanced)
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
	return forecast(ctx, wire.Series, map[string]any{"stages": stages}, options, converter.toSeries)
}

func forecast[In, Out any](
	ctx context.Context, prepare preparation, source any, options []Option, convert func(converter, In) Out,
) (Out, error) {
	var stopped error
	result, err := served(options, func(c wire.Call) (answer In, err error) {
		f, err := prepare(textOf(source), seeded(c))
		if err != nil {
			return answer, err
		}
		err = f.Complete(ctx.Err)
		stopped = ctx.Err()
		if err != nil || stopped != nil {
			return answer, cmp.Or(stopped, err)
		}
		return f.Answer().(In), nil
	}, convert)
	return result, cmp.Or(stopped, err)
}
