package engine

import (
	"encoding/json"
	"math/rand/v2"
	"strconv"

	"github.com/fray-engine/fray/engine/internal/core/setup"
	"github.com/fray-engine/fray/engine/internal/forecast/odds"
	"github.com/fray-engine/fray/engine/internal/live/play"
	"github.com/fray-engine/fray/engine/internal/text/fault"
	"github.com/fray-engine/fray/engine/internal/text/messages"
	"github.com/fray-engine/fray/engine/internal/wire"
)

// Error is every error that the engine returns. Its Code is one of the constants below, its Path names
// the field at fault, if any, and its Message says how to mend it.
type Error = fault.Error

// The codes of an Error.
const (
	InvalidInput = fault.InvalidInput
	NotAllowed   = fault.NotAllowed
	Conflict     = fault.Conflict
	Limit        = fault.Limit
	Version      = fault.Version
	Internal     = fault.Internal
)

// Start returns a fight that has not begun. A setup with no seed gets a random one.
func Start(given any) (*Fight, error) {
	return newFight(nil, func(c wire.Call) (*wire.Fight, error) { return wire.Start(textOf(given), c) })
}

// Open returns the fight in a save and its later chunks.
func Open(save string, chunks ...string) (*Fight, error) {
	texts := append([]string{save}, chunks...)
	return newFight(nil, func(c wire.Call) (*wire.Fight, error) { return wire.Open(texts, c) })
}

// Games returns each rule set's description of itself, as JSON.
func Games() json.RawMessage { return GamesIn(nil) }

// Explain checks a trait for a game, and says what it does.
func Explain(rules string, trait any, options ...Option) (string, error) {
	return served(options, func(wire.Call) (messages.Value, error) {
		return wire.Explain(textOf(map[string]any{"rules": rules, "trait": json.RawMessage(textOf(trait))}))
	}, converter.text)
}

// ExplainCue checks a cue as far as it can be without a fight, and reads it back as a sentence. Names says what to
// call each id.
func ExplainCue(rules string, cue any, names map[string]string, options ...Option) (string, error) {
	return served(options, func(wire.Call) (messages.Value, error) {
		return wire.Explain(textOf(map[string]any{
			"rules": rules, "cue": json.RawMessage(textOf(cue)), "options": map[string]any{"names": names},
		}))
	}, converter.text)
}

// Warnings looks through a setup. It refuses what Start would.
func Warnings(given any, options ...Option) ([]Warning, error) {
	return served(options, func(wire.Call) ([]setup.Warning, error) { return wire.Warnings(textOf(given)) },
		func(c converter, all []setup.Warning) []Warning {
			return each(all, func(it setup.Warning) Warning { return c.toWarning(&it) })
		})
}

// RollDice rolls notation such as "4d6kh3". It takes Seed and Dice.
func RollDice(notation string, options ...Option) (Roll, error) {
	return served(options, func(c wire.Call) (*play.Roll, error) { return wire.Roll(notation, seeded(c)) },
		converter.toRoll)
}

// DistributionOf returns the exact chance of each total of some notation.
func DistributionOf(notation string) (Distribution, error) {
	return served(nil, func(wire.Call) (*odds.Distribution, error) { return wire.Distribution(notation) },
		converter.toDistribution)
}

//nolint:gosec // The runtime seeds rand from the system.
func seeded(c wire.Call) wire.Call {
	c.Entropy = strconv.FormatUint(rand.Uint64(), 36) + strconv.FormatUint(rand.Uint64(), 36)
	return c
}

// textOf returns input as JSON text. It must run under attempt, which reports what cannot be JSON.
func textOf(input any) string {
	switch input := input.(type) {
	case string:
		return input
	case []byte:
		return string(input)
	case *Fight:
		return input.wire.Source()
	}
	text, err := json.Marshal(input)
	if err != nil {
		panic(&Error{Code: InvalidInput, Message: "This cannot be written as JSON: " + err.Error() + "."})
	}
	return string(text)
}

// call serves a call with its options, and returns any error or panic as an Error in the call's language.
func call[T any](options []Option, serve func(wire.Call) (T, error)) (T, error) {
	var c wire.Call
	var value, zero T
	err := attempt(func() (err error) {
		apply(&c, options)
		value, err = serve(c)
		return err
	})
	if err != nil {
		return zero, c.Located(err)
	}
	return value, nil
}
