package tharsis_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/fray-engine/fray/engine/internal/playtest"
)

// T9
func TestAbilityModifiersRoundDown(t *testing.T) {
	for score, modifier := range map[int]int{1: -5, 7: -2, 8: -1, 9: -1, 10: 0, 11: 0, 12: 1, 19: 4} {
		fight(t, pcWith(fmt.Sprintf("strength: %d, dexterity: %[1]d", score)), orc).
			Do(swing, 15, 10).Rolls(15+modifier, 10).Damage("orc", 10+modifier)
	}
}

// T9
func TestTrainingIsATenthOfEfficacyInTheWeaponsType(t *testing.T) {
	for efficacy, training := range map[string]int{"slashing: 9": 0, "slashing: 10": 1, "slashing: 49": 4, "blunt: 50": 0} {
		fight(t, hero("pc", "health: 9, weapons: [{id: axe, type: slashing}], efficacy: {"+efficacy+"}"), orc).Do(swing, 2).Rolls(2 + training)
	}
	fight(t, hero("pc", "health: 9, efficacy: {unarmed: 30}"), orc).Do(swing, 2).Rolls(5)
}

// T9
func TestOnlyCreaturesAddAFifthOfTheirLevel(t *testing.T) {
	for level, bonus := range map[int]int{4: 0, 5: 1, 9: 1, 10: 2} {
		sheet := fmt.Sprintf("level: %d", level)
		fight(t, pcWith(sheet), orcWith(sheet)).Do(swing, 2).Rolls(2).Pass(1).Do(back, 2).Rolls(2 + bonus)
	}
}

// T10
func TestEquallingDefenseHits(t *testing.T) {
	fight(t, wolf, ilse).Do("attack wolf ilse", 12).Rolls(13).Damage("ilse", 0).
		Pass(2).Do("attack wolf ilse", 13, 4).Damage("ilse", 4).House("roll", "equalHits").
		Pass(2).Do("attack wolf ilse, modifier: 3", 10, 4).Damage("ilse", 8)
}

// T11
func TestNaturalTwentyAlwaysHitsAndNaturalOneAlwaysMisses(t *testing.T) {
	fight(t, pc, orcWith("naturalAC: 50")).Do(swing, 19).Pass(2).Asks("feat", "pc", swing, 20, 3).Do("answer"+told).Damage("orc", 6)
	fight(t, pc, orc).Do(swing+", modifier: 50", 1, 3).Damage("orc", 0).Logs("fumble", "actor: pc")
	fight(t, pc, orc).Do(swing+", modifier: 10", 10, 3).Omits("feat").Pass(2).Do(swing+", modifier: -1", 2).Omits("fumble")
}

// T14
func TestDamageAddsCraftsmanshipAndMagic(t *testing.T) {
	for weapon, damage := range map[string]int{
		"damage: 1d8": 4, "damage: 1d8, craftsmanship: adequate": 9, "damage: 1d8, craftsmanship: 8": 12, "damage: 1d8, craftsmanship: -2": 2,
		"damage: 1d8+1, craftsmanship: adequate, magic: 2": 12, "damage: 1d8, kind: natural, craftsmanship: adequate, magic: 2": 6,
	} {
		t.Run(weapon, func(t *testing.T) {
			fight(t, armed("{id: it, "+weapon+"}"), orc).Do(swing, 10, 4).Damage("orc", damage)
		})
	}
	fight(t, ilse, wolf).Do("attack ilse wolf", 12, 2).Damage("wolf", 9)
	playtest.BadSetup(t, "craftsmanship", "tharsis", "", armed("{id: it, craftsmanship: superb}"))
}

// T14
func TestHitDoesAtLeastOneBeforeArmor(t *testing.T) {
	fight(t, pcWith("strength: 2"), orc).Do(swing, 10, 1).Damage("orc", 1)
	fight(t, pcWith("strength: 2"), orcWith("armor: {share: 100}")).Do(swing, 10, 1).Damage("orc", 0)
}

// T14
func TestUnarmedIsADTwo(t *testing.T) {
	fight(t, hero("pc", "health: 9, strength: 14"), orc).Rejects(swing, "dice", 10, 3).Do(swing, 10, 2).Damage("orc", 4)
}

// T15
func TestCriticalMultipliesOnlyTheDice(t *testing.T) {
	for roll, damage := range map[int]int{17: 12, 18: 20, 19: 20} {
		fight(t, ilse, wolf).Do("attack ilse wolf", roll, 5).Damage("wolf", damage).Omits("feat")
	}
	fight(t, armed("{id: pick, damage: 2d6+1, magic: 2, critical: {from: 19, times: 3, plus: 4}}"), orc).Do(swing, 19, 2, 3).Damage("orc", 22)
}

// T15
func TestRollInTheCriticalRangeMustAlsoHit(t *testing.T) {
	fight(t, ilse, orcWith("naturalAC: 25")).Do("attack ilse orc", 19).Damage("orc", 0)
}

// T15
func TestUsualCriticalDoublesOnATwenty(t *testing.T) {
	fight(t, pc, orc).Do(swing, 19, 5).Damage("orc", 5).Pass(2).Do(swing+told, 20, 5).Damage("orc", 15)
}

// T20
func TestElevenWordsForABlow(t *testing.T) {
	for word, bounds := range map[string][2]int{
		"glances off": {0, 0}, "scratches": {1, 2}, "grazes": {3, 4}, "hits": {5, 6}, "injures": {7, 8}, "wounds": {9, 12}, "mauls": {13, 20},
		"savages": {21, 29}, "maims": {30, 39}, "devastates": {40, 59}, "obliterates": {60, 500},
	} {
		for _, damage := range bounds {
			// The word goes by what is left after armor.
			weapon, share := fmt.Sprintf("{id: it, damage: %d}", max(1, 2*damage)), "armor: {share: 50}"
			if damage == 0 {
				share = "armor: {share: 100}"
			}
			fight(t, armed(weapon), orcWith(share)).Do(swing, 10).Logs("damage", fmt.Sprintf("amount: %d", damage)).Says(" " + word + " orc")
		}
	}
}

// T10, T11
func TestOrdinaryAttackRollIsTheBooks(t *testing.T) {
	f := fight(t, pc, orc).Do(swing, 11, 3).Logs("roll", "house: null")
	assert.NotContains(t, f.Result().Get("events.#.text").Raw, "natural")
	f.Pass(2).Do(swing, 1, 3).Says("natural 1")
}
