package tharsis_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/fray-engine/fray/engine/internal/playtest"
)

func TestReadyMadeIlseAndWolvesPlayTheWorkedExample(t *testing.T) {
	ready(t, ilse, wolf, wolf2).Do("begin, starters: [wolf, wolf2]").
		Is("ilse", "player: true, maxDamage: 30, sheet.level: 5, sheet.armor.share: 10").Is("wolf", "player: false, maxDamage: 24, sheet.level: 6").
		Do("attack wolf ilse", 15, 4).Logs("roll", "total: 16, against: 14").Says("grazes").
		Pass(1).Do("attack wolf2 ilse", 1, 3).
		Pass(1).Do("attack ilse wolf", 12, 2).Logs("roll", "total: 17, against: 4").Damage("wolf", 9).Says("wounds").
		Pass(1).Do("attack wolf ilse", 9).Pass(1).Do("stand wolf2").
		Pass(1).Asks("feat", "ilse", "attack ilse wolf", 20, 5).Logs("damage", "amount: 20").Says("mauls").Do("answer").Status("wolf", "dead").
		Pass(1).Do("stand wolf2").Pass(1).Do("attack ilse wolf2", 6, 7).Damage("wolf2", 14).
		Pass(1).Rejects("attack wolf2 ilse", "dice", 19, 7).Do("attack wolf2 ilse", 19, 6).Says("hits").
		Pass(1).Rejects("attack ilse wolf2", "dice", 14, 9).Do("attack ilse wolf2", 14, 4).
		Damage("ilse", 10).Shows("winner: party, round: 4, seconds: 8")
}

func TestEveryReadyMadeCombatantCanFight(t *testing.T) {
	presets := playtest.Game("tharsis").Get("presets").Array()
	assert.NotEmpty(t, presets)
	for _, preset := range presets {
		assert.NotEmpty(t, preset.Get("credit").Str)
		fight(t, "id: it, side: wild, roller: engine, preset: "+preset.Get("id").Str, orc).Do("attack it orc", 15).Logs("damage", "target: orc")
	}
}
