package engine_test

import (
	"testing"

	"github.com/fray-engine/fray/engine"
	"github.com/stretchr/testify/require"
)

func TestAForecastGivesTheBooksOwnDifficulty(t *testing.T) {
	rated := func(level int, foes ...cmd) engine.Simulation {
		cast := []cmd{{"id": "pc", "side": "party", "player": true, "count": 4, "sheet": cmd{"hp": 9, "level": level}}}
		for _, it := range foes {
			cast = append(cast, with(it, cmd{"name": "Foe", "side": "foes"}))
		}
		return must(engine.Simulate(t.Context(), cmd{"rules": "fifth", "combatants": cast}, engine.Trials(1)))
	}
	foes := func(count int, cr any) cmd { return cmd{"count": count, "sheet": cmd{"hp": 1, "cr": cr}} }
	// Four characters of level 1 may face 200, 300 and 400.
	for grade, cast := range map[string][]cmd{
		"low": {foes(1, 1)}, "moderate": {foes(1, 1), foes(1, 0)}, "high": {foes(3, "1/2"), foes(1, "1/4"), foes(2, "1/8")}, "beyond": {foes(1, "2")},
	} {
		require.Equal(t, grade, rated(1, cast...).Difficulty.Grade)
	}
	found := rated(5, foes(1, 30), cmd{"id": "odd", "sheet": cmd{"hp": 1, "unread": []string{"Wish"}}})
	require.Equal(t, 155000, found.Difficulty.XP)
	require.Equal(t, 4400, found.Difficulty.Budgets[2].XP)
	require.Equal(t, []string{"odd"}, found.Difficulty.Unrated)
	require.JSONEq(t, `[{"combatant":"odd","what":"Wish"}]`, asJSON(found.Ignored))
	require.Nil(t, rated(11, foes(1, 1)).Difficulty)
}
