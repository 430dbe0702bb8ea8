package engine_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/fray-engine/fray/engine"
)

var pcStarts = engine.Begin(cmd{"type": "begin", "starters": []string{"pc"}})

func apart(feet, setup string) string {
	return strings.Replace(setup, `"combatants"`, `"apart":`+feet+`,"combatants"`, 1)
}

func did(fate engine.Fate, kind string) (mean float64) {
	for _, it := range fate.Did {
		if it.Type == kind {
			mean += it.Mean
		}
	}
	return mean
}

func TestOffTheMapAnAreaTakesAsManyAsItMay(t *testing.T) {
	// 8d6 drops a brigand, and a radius of 20 takes four.
	setup := lineUp("tharsis", hero("pc", `"sheet":{"health":40,"abilities":[{"id":"fireball","damage":"8d6","radius":20}]}`),
		creature("brigand", `"preset":"brigand","count":5`))
	result := forecast(setup, pcStarts, engine.Trials(200))
	require.Greater(t, result.Wins["party"].P, 0.95)
	require.Less(t, result.Rounds.Mean, 2.5)
}

func TestAnArcherIsRunDown(t *testing.T) {
	setup := apart("60", lineUp("tharsis", hero("pc", `"preset":"ilse","count":4`),
		creature("archer", `"sheet":{"health":12,"weapons":[{"id":"bow","kind":"ranged","damage":"1d6"}]}`)))
	// The field is 180 feet long, which is 12 rounds' walk.
	require.Less(t, forecast(setup, engine.Trials(200)).Rounds.Mean, 14.0)
}

func TestTheBetterWeaponStaysInHandWhileClosing(t *testing.T) {
	setup := apart("100", lineUp("tharsis", creature("boar", boar),
		hero("pc", `"sheet":{"health":30,"weapons":[{"id":"glaive","damage":"2d8"},{"id":"spoon","damage":"1d2"}]}`)))
	setup = strings.Replace(setup, `"combatants"`, `"options":{"fumbles":[{"effect":"nothing"}]},"combatants"`, 1)
	require.Less(t, did(forecast(setup, engine.Trials(200)).Combatants["pc"], "draw"), 0.2)
}

func TestAnAreaIsUsedWhereverItWins(t *testing.T) {
	const blast = `"abilities":[{"id":"blast","damage":40,"damageType":"fire","radius":20,"reach":10}]`
	const rooted = `"sheet":{"health":28,"speed":1,"weapons":[{"id":"sting","kind":"ranged","damage":"2d8"}]}`
	for name, setup := range map[string]string{
		"by someone immune, on foes beside them": lineUp("tharsis",
			hero("pc", `"at":[0,0],"sheet":{"health":20,"traits":[{"name":"Fireproof","on":"hurt","if":{"damageType":"fire"},"percent":0}],`+blast+`}`),
			creature("a", `"at":[5,0],`+boar), creature("b", `"at":[0,5],`+boar), creature("c", `"at":[-5,0],`+boar)),
		"aimed short of a foe who is out of reach": lineUp("tharsis",
			hero("pc", `"at":[0,0],"sheet":{"health":20,"speed":1,`+strings.Replace(blast, `20,"reach":10`, `10,"reach":30`, 1)+`}`),
			creature("a", `"at":[38,0],`+rooted)),
		"on the edge of a large foe": lineUp("tharsis",
			hero("pc", `"at":[0,0],"sheet":{"health":20,"speed":1,`+strings.Replace(blast, `20,"reach":10`, `5,"reach":15`, 1)+`}`),
			creature("a", `"at":[25,0],`+strings.Replace(rooted, `"speed"`, `"size":30,"speed"`, 1))),
	} {
		result := forecast(setup, pcStarts, engine.Trials(50))
		require.InDelta(t, 1, result.Wins["party"].P, 0, name)
		require.InDelta(t, 1, result.Rounds.Mean, 0, name)
		require.Zero(t, result.Combatants["pc"].MeanDamage, name)
	}
}

func TestNobodyStandsGuardOverTheirEqual(t *testing.T) {
	setup := apart("60", lineUp("tharsis", hero("pc", `"preset":"ilse","count":2`), creature("brigand", `"preset":"brigand","count":3`)))
	require.Less(t, did(forecast(setup, engine.Trials(200)).Combatants["brigand1"], "rescue"), 0.2)
}

func TestPoisonCountsAsDamage(t *testing.T) {
	// The sword deals 1 more than the needle, whose venom deals 6 in each round after.
	setup := lineUp("tharsis", creature("boar", boar), hero("pc", `"sheet":{"health":20,"abilities":[{"id":"cut","damage":2},`+
		`{"id":"needle","damage":1,"causes":[{"condition":"venom","traits":[{"name":"Venom","on":"turnStart","damage":6}]}]}]}`))
	fight := play(setup, cmd{"type": "begin", "starters": []string{"pc"}})
	require.Equal(t, "needle", must(engine.Suggest(t.Context(), fight))["ability"])
}
