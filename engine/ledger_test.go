package engine_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/fray-engine/fray/engine"
)

func TestASimulationCountsWhatItsReplaysShow(t *testing.T) {
	const trials = 12
	setup := lineUp("tharsis", hero("ilse", `"preset":"ilse"`), hero("corvin", `"preset":"corvin"`), hero("maud", `"preset":"maud"`),
		creature("ogre", `"preset":"ogre"`), `{"preset":"brigand","side":"foes","count":2}`)
	found := must(engine.Simulate(t.Context(), setup, engine.Seed("fell"), engine.Trials(trials)))
	falls := map[any]float64{}
	for trial := range trials {
		fell := map[any]bool{}
		for _, e := range must(must(engine.Replay(setup, trial, engine.Seed("fell"))).Log()) {
			if status := e.Data["status"]; e.Type == "status" && (status == "unconscious" || status == "dead") {
				fell[e.Data["target"]] = true
			}
		}
		for id := range fell {
			falls[id]++
		}
	}
	require.NotEmpty(t, falls)
	for id, fate := range found.Combatants {
		require.InDelta(t, falls[id]/trials, fate.Fell, 1e-9, id)
		require.GreaterOrEqual(t, fate.Fell, fate.Down, id)
	}
}

func TestSomeoneWhoIsBroughtBackStillFell(t *testing.T) {
	fight := play(lineUp("tharsis", hero("hero", `"sheet":{"health":10,"damage":10}`),
		hero("healer", `"sheet":{"health":900,"abilities":[{"id":"mend","heals":10}]}`), creature("rat", `"sheet":{"health":60}`)),
		cmd{"type": "begin", "starters": []string{"healer"}})
	fate := must(engine.Simulate(t.Context(), fight, engine.Seed("back"), engine.Trials(50))).Combatants["hero"]
	require.InDelta(t, 1, fate.Fell, 0)
}

func TestASimulationSaysWhatEachDid(t *testing.T) {
	found := simulate(sudden, engine.Begin(aStarts), engine.Trials(4000))
	// A swings first in each round, and a round is the last with 1 - 3/4 * 1/2.
	did := found.Combatants["a"].Did
	require.Equal(t, "attack", did[0].Type)
	require.InDelta(t, 1/0.625, did[0].Mean, 0.06)
	require.Empty(t, found.Ignored)

	armed := simulate(lineUp("guildsmen", hero("hero", `"sheet":{"weapons":[{"id":"pike","name":"long pike"}]}`), creature("wolf", `"preset":"wolf"`)),
		engine.Trials(50))
	require.Contains(t, asJSON(armed.Combatants["hero"].Did), `{"type":"attack","with":"pike","label":"Attack: long pike"`)
}

func TestASimulationCountsLostTurns(t *testing.T) {
	setup := lineUp("guildsmen", hero("hero", `"sheet":{"maxHarm":900}`),
		creature("dazed", `"sheet":{"maxHarm":30},"conditions":[{"condition":"stunned","rounds":50}]`))
	found := simulate(setup, engine.Trials(100))
	require.Zero(t, found.Combatants["hero"].TurnsLost)
	require.Greater(t, found.Combatants["dazed"].TurnsLost, 0.9)
}

func TestASimulationListsWhatItCouldNotPlay(t *testing.T) {
	setup := lineUp("tharsis", creature("wolf", `"preset":"grayWolf"`), hero("hero", `"sheet":{"health":20,
		"items":[{"id":"rope"},{"id":"potion","heals":5}],"abilities":[{"id":"howl","attack":"melee","damage":3,"causes":[{"condition":"spooked"}]}]}`))
	require.ElementsMatch(t, []engine.Ignored{{Combatant: "hero", What: "rope"}, {Combatant: "hero", What: "spooked"}},
		simulate(setup, engine.Trials(5)).Ignored)
}

func TestALargeStalemateIsReplayedOnlyInPart(t *testing.T) {
	for rules, sheet := range map[string]string{"guildsmen": `{"maxHarm":1000000}`, "tharsis": `{"health":1000000}`} {
		sides := func(count string) string {
			return lineUp(rules, `{"name":"A","side":"x","count":`+count+`,"sheet":`+sheet+`}`, `{"name":"B","side":"y","count":`+count+`,"sheet":`+sheet+`}`)
		}
		refused(t, errOf(engine.Replay(sides("20"), 0, engine.Seed("long"), plainly)), engine.Limit, "too long to replay", `"rounds"`)
		refused(t, errOf(engine.Replay(sides("6"), 0, engine.Seed("long"), plainly)), engine.Limit, "stalemate")
		start := must(must(engine.Replay(sides("20"), 0, engine.Seed("long"), plainly, engine.FirstRounds(2))).View())
		require.Equal(t, 3, start.Round)
		require.False(t, start.Over)
		require.Equal(t, 201, must(must(engine.Replay(sides("1"), 0, engine.Seed("long"), plainly)).View()).Round)
	}
}
