package engine_test

import (
	"encoding/json"
	"math"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/fray-engine/fray/engine"
)

func TestTheDyingAreDeadOnlyWithNobodyToTendThem(t *testing.T) {
	fight := play(`{"rules":"tharsis","combatants":[{"preset":"maud","side":"party"},{"preset":"ilse","side":"party"},
		{"preset":"ogre","side":"foes"}]}`, begin, cmd{"type": "addCondition", "target": "maud", "condition": "dying"})
	after := func(commands ...cmd) engine.Simulation {
		copied := must(engine.Open(must(fight.Save())))
		for _, command := range commands {
			must(copied.Do(command))
		}
		return simulate(copied, engine.Trials(3))
	}
	status := func(id, status string) cmd { return cmd{"type": "setStatus", "target": id, "status": status} }

	won := after(status("ogre", "yielded"))
	require.Equal(t, engine.SideFate{Down: 1}, won.Sides["party"])
	require.Equal(t, engine.SideFate{Fell: 1}, won.Sides["foes"])
	maud := won.Combatants["maud"]
	require.Equal(t, []float64{1, 1, 0, 1}, []float64{maud.Dropped, maud.Down, maud.Dead, maud.Dying})

	ran := after(status("ilse", "fled"))
	require.Equal(t, engine.SideFate{Down: 1, Dead: 1, Fled: 1}, ran.Sides["party"])
	require.Equal(t, engine.Fate{Dropped: 1, Fled: 1, Did: []engine.Deed{}}, ran.Combatants["ilse"])
	maud = ran.Combatants["maud"]
	require.Equal(t, []float64{1, 1, 1, 0}, []float64{maud.Dropped, maud.Down, maud.Dead, maud.Dying})

	require.Equal(t, engine.SideFate{Down: 1, Dead: 1, Fell: 1}, after(status("ilse", "unconscious")).Sides["party"])
}

// rats is a hero who kills a rat with 19 swings in 20, and whom each rat kills with 1 in 20.
const rats = `{"rules":"tharsis","options":{"fumbles":[{"effect":"nothing"}]},"combatants":[
	{"id":"hero","side":"party","sheet":{"health":1,"naturalAC":40}},{"name":"Rat","side":"foes","count":2,"sheet":{"health":1,"naturalAC":0}},
	{"name":"Cat","side":"foes","neutral":true,"sheet":{"health":1}}]}`

var heroStarts = engine.Begin(cmd{"type": "begin", "starters": []string{"hero"}})

func TestBalanceFindsTheCountWithTheWantedChance(t *testing.T) {
	// A natural 20 also gives a feat, which helps the hero a little: hence the room for error.
	exact := []float64{1}
	for n := 1; n <= 12; n++ {
		spared := func(rats int) float64 { return math.Pow(0.95, float64(rats)) }
		exact = append(exact, 0.95*spared(n-1)*exact[n-1]/(1-0.05*spared(n)))
	}
	for _, n := range []int{2, 5, 7} {
		found := must(engine.Balance(t.Context(), rats, exact[n], heroStarts, plainly, engine.Seed("rats")))
		best := found.Candidates[0]
		require.Equal(t, []int{1}, found.Vary)
		require.Equal(t, []int{n}, best.Counts)
		require.True(t, found.Reached)
		require.InDelta(t, exact[n], best.Win.P, 0.04)
		require.Len(t, must(must(engine.Start(best.Setup)).View()).Combatants, n+2)
		for i, point := range found.Curve[:6] {
			require.Equal(t, []int{i + 1}, point.Counts)
			require.InDelta(t, exact[i+1], point.Win.P, 0.1)
		}
	}
}

func TestBalanceSaysWhenNoRosterReachesTheChance(t *testing.T) {
	found := must(engine.Balance(t.Context(), sudden, 0.9, plainly, engine.Seed("short")))
	require.False(t, found.Reached)
	require.Equal(t, []int{1}, found.Candidates[0].Counts, "one foe is the fewest that makes a fight")

	fixed := must(engine.Balance(t.Context(), sudden, 0.9, engine.Vary(), plainly))
	require.Empty(t, fixed.Vary)
	require.Len(t, fixed.Candidates, 1, "a foe with 1 health cannot be made weaker")

	alone := must(engine.Balance(t.Context(), `{"rules":"guildsmen","combatants":[{"preset":"mara","side":"party"}]}`, 0.5))
	require.False(t, alone.Reached)
	require.InDelta(t, 1, alone.Candidates[0].Win.P, 0)
}

func TestASeriesOfSuddenDeathsMultiplies(t *testing.T) {
	const again = `{"rules":"tharsis","combatants":[{"id":"b","side":"foes","sheet":{"health":1,"naturalAC":16}}]}`
	stages := []engine.Stage{{Setup: sudden, Begin: aStarts}, {Setup: []byte(again), Begin: aStarts}}
	series := must(engine.SimulateSeries(t.Context(), stages, engine.Seed("test"), plainly))
	require.InDelta(t, 0.4*0.4, series.Wins.P, 0.015)
	require.InDelta(t, simulate(sudden, engine.Begin(aStarts)).Wins["party"].P, series.Stages[0].Won, 0)
	require.InDelta(t, series.Stages[0].Won, series.Stages[1].Reached, 0)
	require.InDelta(t, series.Stages[1].Won, series.Wins.P, 0)
}

// A series carries the side over without their sheets, so this holds only if it agrees with next().
func TestASeriesCarriesTheSideOverAsNextDoes(t *testing.T) {
	const trials = 80
	for rules, cast := range map[string][3]string{"guildsmen": {"mara", "osk", "bandit"}, "tharsis": {"maud", "corvin", "brigand"}} {
		foes := map[string]any{"preset": cast[2], "side": "foes", "count": 2}
		// Medics who cannot fail leave nothing in a rest to the dice, which a series and a replay do not share.
		sheet := map[string]cmd{"guildsmen": {"skills": cmd{"medic": 8}}, "tharsis": {}}[rules]
		first := map[string]any{"rules": rules, "combatants": []any{
			cmd{"preset": cast[0], "side": "party", "sheet": sheet}, cmd{"preset": cast[1], "side": "party", "sheet": sheet}, foes,
		}}
		for _, hours := range []int{0, 2} {
			drinking := plainBut(engine.Tactics{DrinkAt: 50})
			stages := []engine.Stage{{Setup: first, Rest: hours}, {Setup: map[string]any{"rules": rules, "combatants": []any{foes}}}}
			series := must(engine.SimulateSeries(t.Context(), stages, drinking, engine.Seed("carry"), engine.Trials(trials)))
			reached, health, won := 0.0, 0.0, 0.0
			for trial := range trials {
				fight := must(engine.Replay(first, trial, drinking, engine.Seed("carry")))
				if must(fight.View()).Winner != "party" {
					continue
				}
				if hours > 0 {
					must(fight.Do(cmd{"type": "rest", "hours": hours}))
				}
				left, most := 0, 0
				for _, c := range must(fight.View()).Combatants[:2] {
					most += *c.MaxDamage
					if c.Status != "dead" {
						left += *c.MaxDamage - *c.Damage
					}
				}
				var next map[string]any
				require.NoError(t, json.Unmarshal(must(fight.Next(engine.Sides("party"))), &next))
				next["combatants"] = append(next["combatants"].([]any), foes)
				reached, health = reached+1, health+float64(left)/float64(most)
				won += simulate(next, drinking, engine.Trials(20), engine.Seed(asJSON(trial))).Wins["party"].P
			}
			require.InDelta(t, reached/trials, series.Stages[1].Reached, 0, rules)
			require.InDelta(t, health/reached, series.Stages[1].Health, 0.002, rules)
			require.InDelta(t, won/trials, series.Wins.P, 0.12, rules)
		}
	}
}

func TestBadForecastsAreRefusedByPath(t *testing.T) {
	balance := func(win float64, options ...engine.Option) error {
		return errOf(engine.Balance(t.Context(), rats, win, options...))
	}
	series := func(second engine.Stage, options ...engine.Option) error {
		return errOf(engine.SimulateSeries(t.Context(), []engine.Stage{{Setup: sudden}, second}, options...))
	}
	const ogre = `{"rules":"tharsis","combatants":[{"preset":"ogre","side":"foes"}]}`
	nobody := engine.Tactics{Combatant: "nobody"}
	for path, err := range map[string]error{
		"win":                                  balance(75),
		"side":                                 balance(0.5, engine.ForSide("heroes")),
		"vary[0]":                              balance(0.5, engine.Vary(3)),
		"vary[1]":                              balance(0.5, engine.Vary(1, 1)),
		"tactics[0].combatant":                 errOf(engine.Suggest(t.Context(), play(sudden), engine.WithTactics(nobody))),
		"stages":                               errOf(engine.SimulateSeries(t.Context(), nil)),
		"stages[1].rest":                       series(engine.Stage{Setup: ogre, Rest: -1}),
		"stages[1].setup":                      series(engine.Stage{Setup: sudden}),
		"stages[1].setup.rules":                series(engine.Stage{Setup: `{"rules":"guildsmen"}`}),
		"stages[1].setup.combatants[0].preset": series(engine.Stage{Setup: `{"rules":"tharsis","combatants":[{"preset":"x","side":"y"}]}`}),
		"stages[1].begin.starters[0]":          series(engine.Stage{Setup: ogre, Begin: cmd{"type": "begin", "starters": []string{"b"}}}),
		"stages[1].tactics[0].combatant":       series(engine.Stage{Setup: ogre, Tactics: []engine.Tactics{nobody}}),
		"tactics[1].combatant":                 series(engine.Stage{Setup: ogre}, engine.WithTactics(engine.Tactics{Combatant: "ogre"}, nobody)),
	} {
		refused(t, err, engine.InvalidInput)
		require.Equal(t, path, failure(t, err).Path)
	}
}

func TestATrialTooLongToReplayIsRefused(t *testing.T) {
	const siege = `{"rules":"tharsis","combatants":[{"name":"A","side":"x","count":100,"sheet":{"health":300}},
		{"name":"B","side":"y","count":100,"sheet":{"health":300}}]}`
	refused(t, errOf(engine.Replay(siege, 0, engine.Seed("long"), plainly)), engine.Limit, "too long to replay")
}
