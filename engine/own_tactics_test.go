package engine_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/fray-engine/fray/engine"
)

// eachStyle runs a test in both games and both styles. Its sheet has so much health, a knife, and these tactics.
func eachStyle(t *testing.T, test func(t *testing.T, rules string, sheet func(health int, tactics string) string)) {
	for rules, fields := range map[string]string{
		"guildsmen": `"maxHarm":%d,"weapons":[{"id":"knife","bonus":1}]`,
		"tharsis":   `"health":%d,"weapons":[{"id":"knife","damage":"1d4"}]`,
	} {
		for _, style := range []string{"plain", "skilled"} {
			t.Run(rules+" "+style, func(t *testing.T) {
				test(t, rules, func(health int, tactics string) string {
					return fmt.Sprintf(`"sheet":{`+fields+`,"tactics":{"style":%q%s}}`, health, style, tactics)
				})
			})
		}
	}
}

func TestASheetSaysWhenToYieldUnlessACallSaysOtherwise(t *testing.T) {
	eachStyle(t, func(t *testing.T, rules string, sheet func(int, string) string) {
		setup := lineUp(rules, hero("pc", sheet(900, "")), creature("thug", sheet(60, `,"yieldAt":50`)))
		thug := forecast(setup, engine.Trials(30)).Combatants["thug"]
		require.InDelta(t, 1, did(thug, "yield"), 0)
		require.GreaterOrEqual(t, thug.MeanDamage, 30.0)
		require.Zero(t, thug.Down)

		told := engine.WithTactics(engine.Tactics{Side: "foes", YieldAt: 5})
		require.Less(t, simulate(setup, engine.Trials(30), told).Combatants["thug"].MeanDamage, 15.0)
	})
}

func TestAHunterPassesOverEasierPrey(t *testing.T) {
	eachStyle(t, func(t *testing.T, rules string, sheet func(int, string) string) {
		for _, hostage := range []string{`"side":"party"`, `"side":"bystanders","neutral":true`} {
			setup := lineUp(rules, hero("pc", sheet(1, `,"hold":true`)), `{"name":"Lady Anne",`+hostage+`,`+sheet(12, "")+`}`,
				creature("thug", sheet(900, `,"hunt":"lady anne"`)))
			var struck []any
			for _, e := range must(must(engine.Replay(setup, 0, engine.Seed("test"))).Log()) {
				if e.Type == "attack" && e.Data["actor"] == "thug" {
					struck = append(struck, e.Data["target"])
				}
			}
			require.Equal(t, "lady-anne", struck[0])
			require.Equal(t, "pc", struck[len(struck)-1])
		}
	})
}

func TestHoldersStandAndGuardsKeepByTheirWard(t *testing.T) {
	eachStyle(t, func(t *testing.T, rules string, sheet func(int, string) string) {
		setup := lineUp(rules, hero("ward", `"at":[0,0],`+sheet(9, `,"hold":true`)), hero("guard", `"at":[-25,0],`+sheet(9, `,"guard":"ward"`)),
			creature("sentry", `"at":[50,0],`+sheet(9, `,"hold":true`)))
		view := must(must(engine.Replay(setup, 0, engine.Seed("test"), engine.FirstRounds(6))).View())
		require.Equal(t, `[[0,0],[50,0]]`, asJSON([]any{view.Combatants[0].At, view.Combatants[2].At}))
		require.LessOrEqual(t, max(view.Combatants[1].At[0], -view.Combatants[1].At[0]), 10)
		require.Zero(t, *view.Combatants[2].Damage)
	})
}

func TestTacticsThatNameNobodyAreWarnedOf(t *testing.T) {
	setup := lineUp("guildsmen", hero("pc", `"sheet":{"tactics":{"guard":"Anne","weapon":"axe"}}`),
		creature("a", `"sheet":{"tactics":{"hunt":"b"}}`), creature("b", `"sheet":{"tactics":{"hunt":"pc"}}`))
	var paths []string
	for _, it := range must(engine.Warnings(setup)) {
		paths = append(paths, it.Path)
	}
	require.Equal(t, []string{
		"combatants[0].sheet.tactics.guard", "combatants[0].sheet.tactics.weapon", "combatants[1].sheet.tactics.hunt",
	}, paths)
}

func TestSomeoneWhoWouldFleeFirstStrugglesFree(t *testing.T) {
	setup := lineUp("guildsmen", creature("vampire", `"sheet":{"maxHarm":20,"harm":10,"tactics":{"fleeAt":50}}`), hero("pc", `"preset":"mara"`))
	for _, hold := range []cmd{{"condition": "grappled", "source": "pc"}, {"condition": "entangled"}} {
		fight := play(setup, cmd{"type": "begin", "firstSide": "foes"}, with(hold, cmd{"type": "addCondition", "target": "vampire"}))
		require.Subset(t, must(engine.Suggest(t.Context(), fight)), cmd{"type": "shakeOff", "condition": hold["condition"]})
	}
}
