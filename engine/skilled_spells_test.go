package engine_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/fray-engine/fray/engine"
)

// told is the log of a skilled fight's first few trials.
func told(setup string) string {
	var log strings.Builder
	for trial := range 3 {
		for _, e := range must(must(engine.Replay(setup, trial, engine.Seed("test"))).Log()) {
			log.WriteString(e.Text + "\n")
		}
	}
	return log.String()
}

func TestTheSkilledLinkOnlyWhenItPays(t *testing.T) {
	circle := func(difficulty, spirit int) string {
		adept := fmt.Sprintf(`"sheet":{"stats":{"spirit":%d}}`, spirit)
		return lineUp("guildsmen",
			hero("ana", fmt.Sprintf(`"sheet":{"stats":{"spirit":5},"abilities":[{"id":"bolt","difficulty":%d,"damage":12}]}`, difficulty)),
			hero("bo", adept), creature("golem", `"sheet":{"maxHarm":25,"armor":8,"reactive":false,"weapons":[{"id":"fist"}]}`))
	}
	// With Bo's 8 she reaches 18 five times in six, and alone almost never.
	require.Contains(t, told(circle(18, 8)), "bo links with ana")
	// His 1 adds little to a casting that mostly fails, and each failure would cost them both.
	hard := told(circle(16, 1))
	require.Contains(t, hard, "ana casts bolt")
	require.NotContains(t, hard, "form a link")
}

func TestTheSkilledShieldAgainstSpells(t *testing.T) {
	duel := lineUp("guildsmen", hero("ana", `"preset":"tamsin"`), creature("witch", `"preset":"tamsin","name":"witch"`))
	require.Contains(t, told(duel), "witch raises a Spirit Shield")

	fight := play(duel, cmd{"type": "begin"},
		cmd{"type": "useAbility", "actor": "ana", "ability": "ember", "target": "witch", "dice": []int{4, 4}})
	advice := must(engine.Advise(t.Context(), fight, engine.Trials(100)))
	require.Equal(t, "Spirit Shield +3", advice.Options[0].Label)
}

func TestWolvesHowlAndRunInForecasts(t *testing.T) {
	pack := func(leader string) engine.Simulation {
		return forecast(lineUp("guildsmen", creature("a", `"preset":"`+leader+`","sheet":{"maxHarm":60}`), creature("b", `"preset":"wolf"`),
			hero("pc", `"preset":"brann","sheet":{"maxHarm":150,"skills":{"throwdown":12},"tactics":{"hunt":"b"}}`)), engine.Trials(50))
	}
	wolves, led := pack("wolf"), pack("direWolf")
	require.Greater(t, used(wolves.Combatants["a"], "howl"), 0.5)
	require.Greater(t, wolves.Combatants["a"].Fled, 0.3)
	require.Zero(t, led.Combatants["a"].Fled)
}

func TestAForecastSaysThatItThrowsNoSmoke(t *testing.T) {
	smoker := hero("ana", `"sheet":{"items":[{"name":"smoker","leaves":{"zone":{"obscured":true}}}]}`)
	ignored := forecast(lineUp("guildsmen", smoker, creature("b", `"preset":"bandit"`)), engine.Trials(10)).Ignored
	require.Equal(t, []engine.Ignored{{Combatant: "ana", What: "smoker"}}, ignored)
}
