package tharsis_test

import (
	"fmt"
	"testing"

	"github.com/fray-engine/fray/engine/internal/playtest"
)

const guarded = "health: 100, naturalAC: 11, dexterity: 12, guards: {parry: 2, shield: 4, dodge: 8}"

// T12
func TestDefenseAddsEachGuardThatApplies(t *testing.T) {
	for _, c := range []struct {
		attack, defender string
		defense          int
	}{
		{"melee", "weapons: [{kind: melee}]", 26}, {"natural", "weapons: [{kind: melee}]", 26},
		{"ranged", "weapons: [{kind: melee}]", 24}, {"thrown", "weapons: [{kind: melee}]", 24},
		{"melee", "weapons: []", 24}, {"melee", "weapons: [{kind: natural}]", 24}, {"melee", "weapons: [{kind: ranged}, {kind: melee}]", 24},
		{"melee", "weapons: [{kind: melee, dropped: true}]", 24},
		{"melee", "weapons: [{kind: melee}], wear: {shield: 9}", 26}, {"melee", "weapons: [{kind: melee}], wear: {shield: 10}", 22},
	} {
		t.Run(c.attack+" against "+c.defender, func(t *testing.T) {
			fight(t, armed("{kind: "+c.attack+"}"), foe("orc", guarded+", "+c.defender)).Do(swing, 2).Logs("roll", fmt.Sprintf("against: %d", c.defense))
		})
	}
}

// T13
func TestTheKnockedDownLoseGuardsAndOnlyADexterityBonus(t *testing.T) {
	fight(t, pc, foe("orc", guarded+", weapons: [{id: axe}]")).Do(floor("orc")).Do(swing, 2).Logs("roll", "against: 11").House("roll", "prone")
	fight(t, pc, orcWith("dexterity: 6")).Do(floor("orc")).Do(swing, 2).Logs("roll", "against: 8")
}

// T13
func TestTheKnockedDownCanOnlyStandOrYield(t *testing.T) {
	f := fight(t, pcWith("items: [{id: tea}], abilities: [{id: hum}]"), ally, orc).Refuses("stand pc", "not knocked down").Do(floor("pc"))
	for _, command := range []string{
		swing, "kick pc orc", "rescue pc ally", "flee pc", "breakOff pc", "act pc", "useItem pc, item: tea", "useAbility pc, ability: hum",
	} {
		f.Refuses(command, "knocked down")
	}
	f.Pass(3).Bears("pc", "knockedDown").Do("stand pc").Bears("pc").Refuses("act pc", "already acted").
		Pass(3).Do(floor("pc")).Do("yield pc").Status("pc", "yielded")
}

// T6, T13
func TestFightingProneIsNotForTheCaught(t *testing.T) {
	playtest.Start(t, "tharsis", "fightProne: true", pc, orc).Do("begin, starters: [pc], caught: [pc]").
		Refuses(swing, "knocked down").Do("stand pc").
		Pass(1).Do("trip orc pc, force: true", 10, 2).Pass(1).Refuses("kick pc orc", "knocked down").Do(swing, 13).Rolls(9)
}

// T16
func TestArmorTakesItsShareRoundedDown(t *testing.T) {
	for _, c := range [][3]int{{10, 6, 6}, {10, 9, 9}, {10, 10, 9}, {10, 19, 18}, {25, 15, 12}, {50, 1, 1}, {100, 7, 0}} {
		fight(t, pc, orcWith(fmt.Sprintf("armor: {share: %d}", c[0]))).Do(swing, 10, c[1]).Damage("orc", c[2])
	}
}

const veteran = "level: 15, armor: {share: 40}, guards: {shield: 3}"

// T19
func TestBlowThatHurtsMayWearThePieceWhereItLands(t *testing.T) {
	for face, piece := range []string{"head", "body", "body", "body", "arms", "legs"} {
		fight(t, pc, orcWith(veteran)).
			Do(swing, 15, 5, face+1, 2).Is("orc", "sheet.wear: null").
			Pass(2).Do(swing, 15, 5, face+1, 1).Is("orc", "sheet.wear: {"+piece+": 1}").Logs("wear", "left: 9")
	}
	fight(t, pc, orcWith(veteran)).Rejects(swing, "dice", 15, 5, 7, 1).Rejects(swing, "dice", 15, 5, 1, 7).
		Do("kick pc orc", 15, 4, 6, 1).Is("orc", "sheet.wear: {legs: 1}")
}

// T19
func TestWearNeedsLevelFifteenArmorAndDamage(t *testing.T) {
	fight(t, pcWith("level: 15"), orcWith("level: 14, armor: {share: 40}, guards: {shield: 3}")).
		Do(swing, 15, 5).Pass(2).Do(swing, 12).Pass(2).Do("kick pc orc", 12).Is("orc", "sheet.wear: null")
	fight(t, pc, orcWith("level: 15")).Do(swing, 15, 5).Damage("orc", 5)
	fight(t, pc, orcWith("level: 15, armor: {share: 100}")).Do(swing, 15, 5).Damage("orc", 0)
}

// T19
func TestEachBrokenPieceTakesAQuarterOfTheShare(t *testing.T) {
	for wear, damage := range map[string]int{
		"head: 9": 12, "head: 10": 14, "head: 10, legs: 10": 16, "head: 10, body: 10, arms: 10, legs: 10": 20, "shield: 10": 12,
	} {
		fight(t, pc, orcWith(veteran+", wear: {"+wear+"}")).Do(swing, 15, 20, 1, 2).Damage("orc", damage)
	}
	fight(t, pc, orcWith(veteran+", wear: {head: 9}")).Do(swing, 15, 20, 1, 1).Damage("orc", 12).Says("breaks").
		Pass(2).Do(swing, 15, 20, 1, 1).Is("orc", "damage: 26, sheet.wear: {head: 10}")
}

// T19
func TestBlockIsAMissThatOnlyTheShieldCaused(t *testing.T) {
	const blocked, untouched = "sheet.wear: {shield: 1}", "sheet.wear: null"
	for _, command := range []string{swing, "kick pc orc"} {
		for roll, wear := range map[int]string{9: untouched, 10: blocked, 12: blocked} {
			fight(t, pc, orcWith(veteran)).Do(command, roll).Is("orc", wear)
		}
	}
	fight(t, pc, orcWith(veteran)).Do(swing+", modifier: 10", 1, 2).Is("orc", untouched)
	fight(t, pc, orcWith(veteran)).Do("kick pc orc, modifier: 10", 1).Is("orc", untouched)
	fight(t, pc, orcWith(veteran)).Do(floor("orc")).Do(swing, 9).Is("orc", untouched)
}

// T12, T19
func TestTenthBlockBreaksTheShield(t *testing.T) {
	fight(t, pc, orcWith("level: 15, guards: {shield: 3}, wear: {shield: 9}")).Do(swing, 10).Says("shield breaks").
		Pass(2).Do(swing, 9).Is("orc", "sheet.wear: {shield: 10}").Pass(2).Do(swing, 10, 4).Damage("orc", 4)
}
