package engine_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/fray-engine/fray/engine"
)

func advise(t *testing.T, fight *engine.Fight, options ...engine.Option) engine.Advice {
	t.Helper()
	return must(engine.Advise(t.Context(), fight, append(options, engine.Seed("advice"), engine.Trials(400))...))
}

func TestALostFightHasOneFirstOptionAndItsWaysOut(t *testing.T) {
	fight := play(lineUp("tharsis", hero("hero", `"sheet":{"health":3}`),
		`{"name":"Giant","side":"foes","count":3,"sheet":{"health":900,"weapons":[{"name":"club","damage":50}]}}`),
		cmd{"type": "begin", "starters": []string{"hero"}})
	advice := advise(t, fight, plainly)
	for i, option := range advice.Options {
		require.Zero(t, option.Win.P)
		require.Equal(t, i == 0, option.Best, option.Label)
	}
	require.Len(t, advice.WaysOut, 2)
	flee, yield := advice.WaysOut[0], advice.WaysOut[1]
	require.Equal(t, []any{"flee", "yield"}, []any{flee.Command["type"], yield.Command["type"]})
	// With no modifier on either side, a d20 must reach 10.
	require.InDelta(t, 0.55, flee.Chance, 1e-9)
	require.InDelta(t, 1, yield.Chance, 0)
}

func TestWaysOutHaveTheirCommandsExactOdds(t *testing.T) {
	fight := play(lineUp("guildsmen", hero("mara", `"preset":"mara"`), `{"preset":"bandit","side":"foes","count":2}`),
		cmd{"type": "begin", "firstSide": "party"})
	saved, kinds, last := must(fight.Save()), []any{}, 1.0
	for _, way := range advise(t, fight, plainly).WaysOut {
		kinds = append(kinds, way.Command["type"])
		require.NoError(t, errOf(must(engine.Open(saved)).Do(way.Command)), way.Label)
		if way.Command["type"] != "yield" {
			require.InDelta(t, must(fight.Odds(way.Command)).Hit.P, way.Chance, 1e-12, way.Label)
			require.LessOrEqual(t, way.Chance, last)
			last = way.Chance
		}
		if way.Command["target"] != nil {
			require.Equal(t, true, way.Command["wholeSide"], "swaying one of two is no way out")
		}
	}
	require.ElementsMatch(t, []any{"flee", "hide", "talkDown", "demoralise", "yield"}, kinds)
}

func TestAdviceInAnEasyFightWastesNothing(t *testing.T) {
	fight := play(lineUp("guildsmen", hero("osk", `"preset":"osk"`), hero("mara", `"preset":"mara","sheet":{"harm":9}`),
		hero("brann", `"preset":"brann"`), hero("wren", `"preset":"wren"`), creature("wolf", `"preset":"wolf"`)),
		cmd{"type": "begin", "firstSide": "party"})
	for must(fight.View()).Turn != "osk" {
		must(fight.Do(cmd{"type": "endTurn"}))
	}
	first := advise(t, fight).Options[0]
	require.False(t, first.Command["type"] == "useItem" && first.Command["target"] != "mara", first.Label)
}

func TestAdviceBetweenSureWinsAvoidsADeath(t *testing.T) {
	// The hero cannot lose. Only the assassin can kill the page, and each foe falls to one blow.
	fight := play(lineUp("tharsis", hero("hero", `"sheet":{"health":900,"strength":20,"weapons":[{"id":"sword","damage":50}]}`),
		`{"id":"page","side":"party","sheet":{"health":1,"naturalAC":1}}`, creature("rat", `"sheet":{"health":20,"naturalAC":1}`),
		creature("assassin", `"sheet":{"health":20,"naturalAC":1,"weapons":[{"id":"knife","damage":40}]}`)),
		cmd{"type": "begin", "starters": []string{"hero", "assassin"}})
	options := advise(t, fight, plainBut(engine.Tactics{Combatant: "assassin", Target: "weakest"})).Options
	require.Equal(t, []any{"assassin", "sword"}, []any{options[0].Command["target"], options[0].Command["weapon"]})
	require.Less(t, options[0].Dead, 0.3)
	require.Greater(t, options[len(options)-1].Dead, 0.8)
}

func TestAdviceOnAMapWeighsAnAreaBesideASword(t *testing.T) {
	for rules, own := range map[string][2]string{"guildsmen": {`"maxHarm":9`, ""}, "tharsis": {`"health":9`, `,"damage":3`}} {
		health, damage := own[0], own[1]
		fight := play(lineUp(rules,
			hero("hero", `"at":[0,0],"sheet":{`+health+`,"weapons":[{"id":"flask","kind":"thrown","radius":10`+damage+`},{"id":"sword"`+damage+`}]}`),
			creature("near", `"at":[5,0],"sheet":{`+health+`}`), creature("far", `"at":[25,0],"sheet":{`+health+`}`)), cmd{"type": "begin"})
		for must(fight.View()).Turn != "hero" {
			must(fight.Do(cmd{"type": "endTurn"}))
		}
		saved, options := must(fight.Save()), advise(t, fight).Options
		require.NotEmpty(t, options)
		for _, option := range options {
			require.NoError(t, errOf(must(engine.Open(saved)).Do(option.Command)), option.Label)
		}
	}
}
