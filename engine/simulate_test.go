package engine_test

import (
	"context"
	"math"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/fray-engine/fray/engine"
)

// simulate plays plain, which is quick, unless it is given tactics.
func simulate(source any, options ...engine.Option) engine.Simulation {
	return must(engine.Simulate(context.Background(), source, append([]engine.Option{engine.Seed("test"), plainly}, options...)...))
}

// plainBut has everyone play plain, except as these tactics say.
func plainBut(tactics ...engine.Tactics) engine.Option {
	return engine.WithTactics(append([]engine.Tactics{{Style: "plain"}}, tactics...)...)
}

func TestEveryForecastIsSkilledUnlessToldOtherwise(t *testing.T) {
	// Plain play swings the first weapon, which cannot hurt.
	const setup = `{"rules":"guildsmen","combatants":[{"id":"b","side":"foes","sheet":{"maxHarm":1,"reactive":false,"weapons":[{"id":"growl","harmless":true}]}},
		{"id":"a","side":"party","sheet":{"weapons":[{"id":"feather","harmless":true},{"id":"sword"}]}}]}`
	few, seed := engine.Trials(20), engine.Seed("test")
	require.Equal(t, 20, simulate(setup, few).Unfinished)
	require.Positive(t, must(engine.Simulate(t.Context(), setup, few, seed)).Wins["party"].P)
	require.Positive(t, must(engine.SimulateSeries(t.Context(), []engine.Stage{{Setup: setup}}, few, seed)).Wins.P)
	require.Equal(t, "party", must(must(engine.Replay(setup, 0, seed)).View()).Winner)
}

func TestSimulatedDuelsAgreeWithTheirExactValues(t *testing.T) {
	const trials = 20_000
	// Any hit kills. Whoever goes first wins with a / (1 - (1-a)(1-b)).
	firstWins := func(a, b float64) float64 { return a / (1 - (1-a)*(1-b)) }
	for _, c := range []struct {
		name, setup string
		begin       cmd
		want        float64
	}{
		{"opposed rolls", `{"rules":"guildsmen","combatants":[{"id":"a","side":"x","sheet":{"maxHarm":1,"modifier":1}},{"id":"b","side":"y","sheet":{"maxHarm":1}}]}`,
			begin, firstWins(721.0/1156, 435.0/1156)},
		{"a d20 against Defense", `{"rules":"tharsis","options":{"fumbles":[{"effect":"nothing"}]},"combatants":[
			{"id":"a","side":"x","sheet":{"health":1,"naturalAC":11}},{"id":"b","side":"y","sheet":{"health":1,"naturalAC":16}}]}`,
			cmd{"type": "begin", "starters": []string{"a"}}, firstWins(5.0/20, 10.0/20)},
	} {
		t.Run(c.name, func(t *testing.T) {
			result := simulate(c.setup, engine.Begin(c.begin), engine.Trials(trials))
			x, spread := result.Wins["x"], math.Sqrt(c.want*(1-c.want)/trials)
			require.InDelta(t, c.want, x.P, 4*spread)
			require.InDelta(t, 2*1.96*spread, x.High-x.Low, 0.0005)
			require.InDelta(t, 1, x.P+result.Wins["y"].P, 1e-12)
			require.InDelta(t, x.P, result.Combatants["b"].Dropped, 0)
			ended := 0
			for _, n := range result.Rounds.Histogram {
				ended += n
			}
			require.Equal(t, trials, ended)
			require.Zero(t, result.Rounds.Histogram[0])
		})
	}
}

// The simulator calls the rules directly and a replay sends commands, so this holds only if the two agree.
func TestAReplayEndsAsItsTrialDid(t *testing.T) {
	eachFight(t, 25, func(t *testing.T, c chaos) {
		var source any = c.setup()
		if c.oneIn(2) {
			fight := c.underWay(t, c.IntN(25))
			for _, action := range must(fight.Actions()) {
				if action.Type == "attack" && c.oneIn(2) {
					must(fight.Do(action.Command))
					break
				}
			}
			source = fight
		}
		tactics := plainBut(engine.Tactics{Target: pick(c, []string{"first", "weakest", "random", "focus"}), FleeAt: c.IntN(2) * 70, DrinkAt: c.IntN(2) * 30,
			Weapon: pick(c, []string{"", "", "unarmed"})})
		result := simulate(source, engine.Trials(1), tactics)
		if result.Unfinished > 0 || result.Rounds.Mean > 30 {
			return
		}
		view := must(must(engine.Replay(source, 0, engine.Seed("test"), tactics)).View())
		require.True(t, view.Over)
		require.InDelta(t, result.Rounds.Mean, view.Round, 0)
		for _, it := range view.Combatants {
			require.InDelta(t, result.Combatants[it.ID].MeanDamage, *it.Damage, 0, it.ID)
			require.Equal(t, result.Combatants[it.ID].Dropped == 1, it.Status != "active", it.ID)
		}
	})
}

func TestTrialsDependOnlyOnTheSeedAndTheirNumber(t *testing.T) {
	damage := 0
	for trial := range 5 {
		damage += damageOf(t, must(engine.Replay(wolves, trial, engine.Seed("test"), plainly)), "ilse")
	}
	require.InDelta(t, float64(damage)/5, simulate(wolves, engine.Trials(5)).Combatants["ilse"].MeanDamage, 1e-9)
}

func TestTacticsChooseTargetsWeaponsAndWhenToLeave(t *testing.T) {
	const setup = `{"rules":"guildsmen","combatants":[
		{"id":"a","side":"party","sheet":{"harm":5,"weapons":[{"id":"sword"},{"id":"gun","kind":"gun"}],"items":[{"id":"elixir","heals":2}]}},
		{"id":"hale","side":"foes"},{"id":"hurt","side":"foes","sheet":{"harm":6}}]}`
	for want, tactics := range map[string]engine.Tactics{
		"a attacks hale with sword": {},
		"a attacks hurt with sword": {Target: "weakest"},
		"a attacks hurt with gun":   {Combatant: "a", Target: "focus", Weapon: "gun"},
		"a runs":                    {Side: "party", FleeAt: 50},
		"a uses elixir":             {DrinkAt: 50, FleeAt: 51},
	} {
		log := must(must(engine.Replay(setup, 0, engine.Seed("test"), plainBut(tactics))).Log())
		require.Equal(t, want+".", log[3].Text)
	}
	targets := map[any]bool{}
	for trial := range 12 {
		targets[must(must(engine.Replay(setup, trial, engine.Seed("test"), plainBut(engine.Tactics{Target: "random"}))).Log())[3].Data["target"]] = true
	}
	require.Len(t, targets, 2)
	refused(t, errOf(engine.Simulate(context.Background(), setup, engine.WithTactics(engine.Tactics{Weapon: "swrod"}))), engine.InvalidInput, "tactics[0].weapon", `"sword"`)
}

func TestAFightThatCannotEndIsUnfinished(t *testing.T) {
	result := simulate(`{"rules":"guildsmen","combatants":[{"id":"a","side":"x","sheet":{"armor":99}},{"id":"b","side":"y","sheet":{"armor":99}}]}`, engine.Trials(3))
	require.Equal(t, 3, result.Unfinished)
	require.Zero(t, result.Wins["x"].P+result.Wins["y"].P)
}

func TestSimulatingAFightChangesNothingAndNamesNoSecret(t *testing.T) {
	fight := play(ambush, begin, strike)
	before := must(fight.Save())
	result := must(engine.Simulate(context.Background(), fight, engine.Trials(10)))
	require.Equal(t, before, must(fight.Save()))
	require.NotContains(t, asJSON(result), "SECRET")
}

func TestASimulationCanBeCancelledAndIsLimited(t *testing.T) {
	ctx, cancel := context.WithCancel(context.Background())
	cancel()
	require.ErrorIs(t, errOf(engine.Simulate(ctx, wolves, engine.Trials(10_000_000))), context.Canceled)
	refused(t, errOf(engine.Simulate(ctx, wolves, engine.Trials(10_000_001))), engine.Limit, "10,000,000")
}

func TestAFightThatIsOverKeepsItsWinner(t *testing.T) {
	fight := wolvesBegun()
	for _, id := range []string{"ilse", "wolf1", "wolf2"} {
		must(fight.Do(cmd{"type": "setStatus", "target": id, "status": "dead"}))
	}
	require.InDelta(t, 1, simulate(fight, engine.Trials(3)).Wins["foes"].P, 0)
}
