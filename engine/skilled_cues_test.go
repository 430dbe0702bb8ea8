package engine_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/fray-engine/fray/engine"
)

func cued(setup string, cues ...string) string {
	return strings.Replace(setup, `"combatants"`, `"cues":[`+strings.Join(cues, ",")+`],"combatants"`, 1)
}

// cast is a game's party, its usual foe, a terrible one, and the sheet of someone who does not fight.
type cast struct{ rules, party, thug, terror, civilian string }

var casts = []cast{
	{"guildsmen", `"preset":"mara","count":3`, `"preset":"bandit"`, "cinderDrake", `"sheet":{"maxHarm":9}`},
	{"tharsis", `"preset":"ilse","count":3`, `"preset":"brigand"`, "ogre", `"sheet":{"health":25}`},
}

func eachCast(t *testing.T, test func(t *testing.T, c cast, place func(setup string) string)) {
	for _, c := range affordable(casts) {
		t.Run(c.rules, func(t *testing.T) { test(t, c, func(setup string) string { return setup }) })
		t.Run(c.rules+" on the map", func(t *testing.T) { test(t, c, func(setup string) string { return apart("20", setup) }) })
	}
}

func TestTheSkilledStopARiteInTime(t *testing.T) {
	eachCast(t, func(t *testing.T, c cast, place func(string) string) {
		setup := place(cued(lineUp(c.rules, hero("pc", c.party), creature("thug", c.thug+`,"count":4`), creature("priest", c.civilian)),
			`{"name":"Rite","when":{"round":4,"up":["priest"]},"do":[{"type":"join","combatant":{"preset":"`+c.terror+`","count":3,"side":"foes"}}]}`))
		plain, skilled := simulate(setup, engine.Trials(250)), simulate(setup, engine.Trials(250), plainBut(skilledParty))
		require.Greater(t, plain.Cues["Rite"], 0.5, "plain play takes the priest last")
		require.Less(t, skilled.Cues["Rite"], 0.2)
	})
}

func TestTheSkilledGoForAHostageAndAChief(t *testing.T) {
	eachCast(t, func(t *testing.T, c cast, place func(string) string) {
		held := place(cued(lineUp(c.rules, hero("pc", c.party), hero("hostage", c.civilian), creature("thug", c.thug+`,"count":3`)),
			`{"name":"Slain","goal":true,"when":{"down":["hostage"]},"do":[{"type":"end","winner":"foes"}]}`))
		slain := func(tactics ...engine.Tactics) float64 {
			return simulate(held, engine.Trials(250), plainBut(tactics...)).Cues["Slain"]
		}
		ignored, hunted, shielded := slain(), slain(engine.Tactics{Side: "foes", Style: "skilled"}), slain(engine.Tactics{Style: "skilled"})
		require.Greater(t, hunted, ignored+0.2)
		require.Less(t, shielded, hunted+0.05)

		led := place(cued(lineUp(c.rules, hero("pc", c.party), creature("thug", c.thug+`,"count":3`), creature("chief", c.thug)),
			`{"name":"Rout","when":{"down":["chief"]},"do":[{"type":"setStatus","side":"foes","status":"yielded"}]}`))
		routed := simulate(led, engine.Trials(250), plainBut(skilledParty))
		require.Less(t, routed.Combatants["thug1"].Down+routed.Combatants["thug3"].Down, 0.3, "nobody else needs to fall")
		require.Greater(t, routed.Wins["party"].P, 0.8)
	})
}

func TestABossUsesWhatItsChangeGivesIt(t *testing.T) {
	eachCast(t, func(t *testing.T, c cast, place func(string) string) {
		setup := place(cued(lineUp(c.rules, hero("pc", c.party), creature("boss", c.monster(30, `"traits":[]`))),
			`{"name":"Wrath","when":{"wounded":{"boss":30}},"do":[{"type":"editSheet","target":"boss","sheet":`+
				`{"abilities":[{"id":"doom","damage":99,"reach":200}]}}]}`))
		result := forecast(setup, engine.Trials(50))
		// Each use drops one of three.
		require.Greater(t, did(result.Combatants["boss"], "useAbility"), 2*result.Cues["Wrath"])
		require.Greater(t, result.Cues["Wrath"], 0.3)
	})
}
