package engine_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/fray-engine/fray/engine"
)

func TestBalanceKeepsAnAmbushAndItsTacticsForEveryRoster(t *testing.T) {
	// Each rat kills with 1 swing in 20, and all of them swing before the hero does.
	for _, c := range []struct {
		want     float64
		starters []any
	}{{0.95, []any{"rat"}}, {0.6, []any{"rat1", "rat2", "rat3", "rat4"}}} {
		found := must(engine.Balance(t.Context(), rats, c.want, engine.Seed("ambush"),
			engine.Begin(cmd{"type": "begin", "starters": []string{"rat1", "rat2"}}),
			plainBut(engine.Tactics{Combatant: "rat2", Target: "weakest"})))
		best := found.Candidates[0]
		require.True(t, found.Reached)
		require.Equal(t, []int{len(c.starters)}, best.Counts)
		require.Equal(t, c.starters, best.Begin["starters"])
		require.Len(t, best.Tactics, min(2, len(c.starters)), "the second rat's tactics are theirs alone")
		again := simulate(best.Setup, engine.Begin(best.Begin), engine.WithTactics(best.Tactics...))
		require.InDelta(t, again.Wins["party"].P, best.Win.P, 0.03)
	}
}

func TestBalanceGivesALoneFoesTacticsToItsCopiesAndKeepsAnAmbusher(t *testing.T) {
	setup := lineUp("guildsmen", hero("mara", `"preset":"mara"`), hero("brann", `"preset":"brann"`),
		`{"preset":"wolf","side":"foes"}`, `{"preset":"bandit","side":"foes"}`)
	found := must(engine.Balance(t.Context(), setup, 0.3, engine.Seed("copies"),
		engine.Begin(cmd{"type": "begin", "ambushers": []string{"wolf"}}), plainBut(engine.Tactics{Combatant: "bandit", FleeAt: 90})))
	require.Equal(t, []int{2, 3}, found.Vary)
	for _, it := range found.Candidates {
		require.Positive(t, it.Counts[0])
		require.Len(t, it.Begin["ambushers"], it.Counts[0])
		require.Len(t, it.Tactics, 1+it.Counts[1])
		play(it.Setup, it.Begin)
	}
}

func TestBalanceScalesTheFoesWhenNoCountComesNear(t *testing.T) {
	// The two differ only in health, and the hero strikes first.
	duel := func(ogre string) string {
		const blow = `"abilities":[{"id":"blow","damage":"1d2"}],"strength":-20`
		return lineUp("tharsis", hero("hero", `"sheet":{"health":40,`+blow+`}`), creature("ogre", `"sheet":{`+ogre+`,`+blow+`}`),
			`{"id":"cat","side":"foes","neutral":true,"sheet":{"health":3}}`)
	}
	// An even fight is one with about the hero's own health left, whether that takes more or less.
	for _, ogre := range []string{`"health":30`, `"Health":160,"damage":80`} {
		found := must(engine.Balance(t.Context(), duel(ogre), 0.5, heroStarts, engine.Seed("tough")))
		best := found.Candidates[0]
		require.True(t, found.Reached, ogre)
		require.Equal(t, []int{1}, best.Counts)
		all := must(must(engine.Start(best.Setup)).View()).Combatants
		was := *must(must(engine.Start(duel(ogre))).View()).Combatants[1].MaxDamage
		require.InDelta(t, float64(was*best.Toughness)/100, *all[1].MaxDamage, 0.5)
		require.InDelta(t, 40.5, *all[1].MaxDamage-*all[1].Damage, 1.5)
		require.Equal(t, []int{40, 3}, []int{*all[0].MaxDamage, *all[2].MaxDamage})
		require.True(t, slices.ContainsFunc(found.Candidates, func(it engine.Candidate) bool { return it.Toughness == 0 }))
		for _, point := range found.Curve {
			require.Zero(t, point.Toughness)
		}
	}
}

func TestBalanceFindsAnEvenFightForTheGuildsmenPresets(t *testing.T) {
	if brief() {
		t.Skip("It prepares dozens of large fights.")
	}
	setup := lineUp("guildsmen", hero("mara", `"preset":"mara"`), hero("brann", `"preset":"brann"`), hero("wren", `"preset":"wren"`),
		hero("osk", `"preset":"osk"`), `{"preset":"bandit","side":"foes","count":3}`, `{"preset":"mercenary","side":"foes","count":2}`)
	found := must(engine.Balance(t.Context(), setup, 0.5, engine.Seed("even")))
	for _, it := range found.Candidates {
		t.Log(it.Counts, it.Toughness, it.Win.P)
	}
	require.True(t, found.Reached)
}
