package fifth_test

import "testing"

func TestAnAbilityHasAReach(t *testing.T) {
	lasher := at(pcWith("abilities: [{id: lash, attack: melee, reach: 10, damage: 3}]"), "0, 0")
	fight(t, lasher, at(orc, "10, 0"), at(goblin, "0, 15")).Refuses("useAbility pc goblin, ability: lash", "feet").
		Do("useAbility pc orc, ability: lash", 15).Damage("orc", 3)
}

func TestADroppedWeaponIsPickedUpForNoAction(t *testing.T) {
	unarmed := armed("{id: axe, damage: 7, dropped: true}")
	fight(t, unarmed, orc).Refuses(swing+", weapon: axe", "dropped").Do("pickUp pc").Do(swing, 15).Damage("orc", 7)
	fight(t, unarmed, orc).Do(swing, 15).Damage("orc", 1)
	fight(t, at(orc, "5, 0"), at(unarmed, "0, 0")).Asks("react", "pc", "move orc, to: [20, 0]").Do("answer", 15).Damage("orc", 1)
}
