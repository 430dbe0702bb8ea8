package engine

import (
	"encoding/json"

	"github.com/fray-engine/fray/engine/internal/core/encounter"
	"github.com/fray-engine/fray/engine/internal/core/game"
	"github.com/fray-engine/fray/engine/internal/wire"
)

// Make makes a sheet from the choices of one of a game's makers, as far as they go.
func Make(rules, maker string, choices any, options ...Option) (Made, error) {
	return served(options, func(wire.Call) (*game.Made, error) {
		return wire.Make(textOf(map[string]any{"rules": rules, "maker": maker, "choices": objectOf(choices)}))
	}, converter.toMade)
}

// Rate grades a creature's sheet as its game does, such as by hazard. A game that has no grades gives none.
func Rate(rules string, sheet any, options ...Option) ([]Fact, error) {
	return served(options, func(wire.Call) ([]encounter.Fact, error) {
		return wire.Rate(textOf(map[string]any{"rules": rules, "sheet": objectOf(sheet)}))
	}, func(c converter, all []encounter.Fact) []Fact {
		return each(all, func(it encounter.Fact) Fact { return c.toFact(&it) })
	})
}

// objectOf takes nil for an empty object.
func objectOf(input any) json.RawMessage {
	if input == nil {
		return json.RawMessage("{}")
	}
	return json.RawMessage(textOf(input))
}
