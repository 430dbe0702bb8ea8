package tharsis_test

import "testing"

var caster = hero("pc", `health: 30, damage: 20, strength: 18, dexterity: 12, willpower: 5, stamina: 2, efficacy: {spells: 20},
	items: [{id: potion, heals: 2d4+2}], abilities: [
		{id: bolt, cost: 3, attack: ranged, type: spells, damage: 2d6}, {id: mend, cost: 2, heals: 1d8},
		{id: quake, cost: 1, damage: 1d10}, {id: sweep, cost: 2, pays: stamina, attack: melee, causes: [{condition: knockedDown}]}]`)

const cast = "useAbility pc orc, ability: "

// T26
func TestAbilityIsPaidForEvenOnAMiss(t *testing.T) {
	fight(t, caster, orc).Do(cast+"bolt", 6).Rolls(9).Damage("orc", 0).Fact("pc", "Willpower", "2 of 5").Fact("pc", "Stamina", "2 of 2").
		Pass(2).Refuses(cast+"bolt", "needs 3 willpower").Rejects(cast+"wish", "ability").
		Do("useAbility pc, ability: mend", 5).Says("uses mend, for 2 willpower").Damage("pc", 15).Fact("pc", "Willpower", "0 of 5").
		Pass(2).Do(cast+"sweep", 2).Bears("orc").Fact("pc", "Stamina", "0 of 2").
		Pass(2).Refuses(cast+"sweep", "needs 2 stamina")
}

// T26
func TestAbilityDealsItsOwnDiceOrItsCondition(t *testing.T) {
	fight(t, caster, orcWith("armor: {share: 50}, guards: {parry: 5}")).
		Do(cast+"bolt", 7, 4, 4).Damage("orc", 4).
		Pass(2).Do(cast+"quake", 10).Damage("orc", 9).
		Pass(2).Do(cast+"sweep", 14).Logs("roll", "against: 15").Bears("orc", "knockedDown").Damage("orc", 9)
}

// T11, T26
func TestAbilitysAttackRollHasCriticalsAndFumbles(t *testing.T) {
	fight(t, caster, orc).Do(cast+"bolt, feat: {effect: knockDown}", 20, 4, 4).Damage("orc", 16).Bears("orc", "knockedDown")
	fight(t, caster, orc).Do(cast+"bolt", 1, 3).Bears("pc", "knockedDown")
}

// T26
func TestPotionHealsItsDiceOnce(t *testing.T) {
	fight(t, caster, orc).Do("useItem pc, item: potion", 3, 4).Damage("pc", 11).Pass(2).Refuses("useItem pc, item: potion", "no potion left")
	fight(t, caster, hero("ally", "health: 9, damage: 2"), orc).Do("useItem pc ally, item: potion", 3, 4).Damage("ally", 0).Damage("pc", 20)
}

// T26, T27
func TestAbilityThatRollsOrDamagesIsAnAttack(t *testing.T) {
	for ability, die := range map[string]int{"quake": 1, "sweep": 2} {
		fight(t, orc, caster).Do("breakOff orc").Pass(1).Rejects("useAbility pc, ability: "+ability, "target").
			Do(cast+ability, die).Pass(1).Status("orc", "active")
	}
}
