package engine_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/fray-engine/fray/engine"
)

// used is how often someone used a piece of gear in a fight.
func used(fate engine.Fate, gear string) (mean float64) {
	for _, it := range fate.Did {
		if it.With == gear {
			mean += it.Mean
		}
	}
	return mean
}

// monster has so much health, a claw, and more on its sheet.
func (c cast) monster(health int, more string) string {
	return fmt.Sprintf(map[string]string{
		"guildsmen": `"sheet":{"maxHarm":%d,"modifier":2,"weapons":[{"id":"claw","kind":"natural","bonus":2}],%s}`,
		"tharsis":   `"sheet":{"health":%d0,"weapons":[{"id":"claw","kind":"natural","damage":"1d6"}],%s}`,
	}[c.rules], health, more)
}

func (c cast) save(against int) string {
	return fmt.Sprintf(`{"with":%q,"against":%d`, map[string]string{"guildsmen": "nimble", "tharsis": "dexterity"}[c.rules], against)
}

func TestTheSkilledUseTheirPowers(t *testing.T) {
	eachCast(t, func(t *testing.T, c cast, place func(string) string) {
		against := func(foes ...string) engine.Simulation {
			return forecast(place(lineUp(c.rules, append(foes, hero("pc", c.party))...)), engine.Trials(100))
		}
		for _, shape := range []string{"cone", "line", "around"} {
			boss := against(creature("boss", c.monster(25, `"abilities":[{"id":"breath","damage":"2d4","radius":30,"shape":"`+shape+
				`","recharge":5,"save":`+c.save(13)+`,"half":true}}]`))).Combatants["boss"]
			require.Greater(t, used(boss, "breath"), 1.0, shape)
			require.Greater(t, used(boss, "claw"), 0.5, "it fights on while the %s recharges", shape)
		}

		called := against(creature("boss", c.monster(25, `"abilities":[{"id":"call","uses":1,"summons":{"combatant":{`+c.thug+`},"count":3}}]`)))
		require.InDelta(t, 1, used(called.Combatants["boss"], "call"), 0.05)

		raised := against(creature("boss", c.monster(40, `"abilities":[{"id":"raise","uses":2,"raises":true,"heals":30,"reach":100}]`)),
			creature("brute", `"preset":"`+c.terror+`","status":"dead"`))
		require.GreaterOrEqual(t, used(raised.Combatants["boss"], "raise"), 0.95)

		hardy := against(creature("boss", c.monster(12, `"abilities":[{"id":"wind","free":true,"uses":1,"heals":3},`+
			`{"id":"ward","free":true,"uses":1,"temporary":6}]`))).Combatants["boss"]
		require.Greater(t, used(hardy, "wind"), 0.6)
		require.Greater(t, used(hardy, "ward"), 0.8)
	})
}

func TestAConeIsTurnedToCatchAllItCanAndSpareAFriend(t *testing.T) {
	// A cone at either foe misses the other, and one at the first catches the friend.
	const frail = `"sheet":{"health":5}`
	setup := lineUp("tharsis",
		hero("pc", `"at":[0,0],"sheet":{"health":9,"tactics":{"hold":true},"abilities":[{"id":"cone","damage":9,"radius":30,"shape":"cone"}]}`),
		hero("friend", `"at":[16,14],`+frail), creature("a", `"at":[24,10],`+frail), creature("b", `"at":[24,-10],`+frail))
	result := forecast(setup, pcStarts, engine.Trials(20))
	require.InDelta(t, 1, used(result.Combatants["pc"], "cone"), 0)
	require.InDelta(t, 1, result.Rounds.Mean, 0)
	require.Zero(t, result.Combatants["friend"].MeanDamage)
}

func TestASpentWeaponLeavesTheOthersInUse(t *testing.T) {
	setup := lineUp("guildsmen", creature("ox", `"sheet":{"maxHarm":60}`),
		hero("pc", `"sheet":{"maxHarm":60,`+duellist+`,{"id":"bomb","bonus":9,"uses":1}]}`))
	pc := forecast(setup, engine.Trials(50)).Combatants["pc"]
	require.InDelta(t, 1, used(pc, "bomb"), 0)
	require.Greater(t, used(pc, "sword"), 4.0)
}
