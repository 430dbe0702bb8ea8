package fifth_test

import (
	"encoding/json"
	"fmt"
	"maps"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/fray-engine/fray/engine"
	"github.com/fray-engine/fray/engine/fifth"
)

func on(side string, combatant map[string]any, at ...int) map[string]any {
	it := maps.Clone(combatant)
	if it["side"] = side; at != nil {
		it["at"] = at
	}
	return it
}

func setupOf(combatants ...map[string]any) map[string]any {
	return map[string]any{"rules": "fifth", "combatants": combatants}
}

var plainly = engine.WithTactics(engine.Tactics{Style: "plain"})

// Every other one fights on a map. Its replay is live play, so each command that it gives is also checked and worded.
func TestEveryMonsterLoadsAndFights(t *testing.T) {
	guard := fifth.Monster("guard")
	monsters := fifth.Monsters()
	require.Len(t, monsters, 331)
	for i, monster := range monsters {
		monster["id"] = "it"
		setup := setupOf(on("foes", monster), on("party", guard), on("party", guard))
		if i%2 == 1 {
			setup = setupOf(on("foes", monster, 0, 0), on("party", guard, 30, 0), on("party", guard, 30, 5))
		}
		f, err := engine.Replay(setup, 0, engine.Seed("bestiary"), plainly)
		require.NoError(t, err, monster["name"])
		view, err := f.View()
		require.NoError(t, err)
		assert.NotEmpty(t, view.Winner, "%s's fight has no end", monster["name"])
	}
}

func TestOnlyWhatAMonsterListsGoesUnplayed(t *testing.T) {
	for _, monster := range fifth.Monsters() {
		if _, lists := monster["sheet"].(map[string]any)["unread"]; lists {
			continue
		}
		setup := setupOf(on("foes", monster, 0, 0), on("party", fifth.Monster("Commoner"), 30, 0))
		warnings, err := engine.Warnings(setup)
		require.NoError(t, err)
		assert.Empty(t, warnings, monster["name"])
	}
}

func TestPlainPlayUsesABreathAMultiattackAndLegendaryActions(t *testing.T) {
	giant := on("party", fifth.Monster("Fire Giant"))
	result, err := engine.Simulate(t.Context(), setupOf(on("foes", fifth.Monster("Adult White Dragon")), giant, giant),
		engine.Trials(20), engine.Seed("dragon"), plainly)
	require.NoError(t, err)
	did, err := json.Marshal(result.Combatants["adult-white-dragon"].Did)
	require.NoError(t, err)
	for _, gear := range []string{"cold-breath", "rend", "pounce"} {
		assert.Contains(t, string(did), gear)
	}
}

func ExampleMonster() {
	ogre := fifth.Monster("Ogre")
	fmt.Println(ogre["name"], ogre["sheet"].(map[string]any)["hp"], fifth.Monster("Og") == nil)
	// Output: Ogre 68 true
}
