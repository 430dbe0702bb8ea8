package fifth_test

import "testing"

// master has a Strength modifier of +3, and weapons that deal 5.
func master(more string, weapons ...string) string {
	list := ""
	for _, it := range weapons {
		list += "{damage: 5, " + it + "}, "
	}
	return hero("pc", "hp: 100, strength: 16, weapons: ["+list+"], "+more)
}

func TestGrazeDealsTheModifierOnAMiss(t *testing.T) {
	fight(t, master("", "id: glaive, mastery: graze"), orc).Do(swing, 1).Damage("orc", 3)
}

func TestCleaveGoesOnOnceToANeighbourWithNoModifier(t *testing.T) {
	axe := at(master("", "id: axe, mastery: cleave"), "0, 0")
	fight(t, axe, at(orc, "5, 0"), at(goblin, "5, 5")).Do(swing, 10).Reopen().Refuses(swing, "already acted").
		Do("attack pc goblin", 10).Damage("goblin", 2).Refuses(swing, "already acted")
	fight(t, axe, at(orc, "5, 0"), at(goblin, "-5, 0")).Do(swing, 10).Refuses("attack pc goblin", "already acted")
	fight(t, axe, at(orc, "5, 0"), at(goblin, "5, 5")).Do(swing, 1).Refuses("attack pc goblin", "already acted")
}

func TestASecondLightWeaponTakesTheBonusActionUnlessItNicks(t *testing.T) {
	const second, bonusLeft = swing + ", weapon: knife", `left.#(id=="bonus").left: `
	for mastery, left := range map[string]string{"slow": "0", "nick": "1"} {
		fight(t, master("", "id: sword, properties: [light]", "id: knife, properties: [light], mastery: "+mastery), orc).
			Do(swing, 10).Refuses(swing, "already acted").Do(second, 10).Damage("orc", 7).Is("pc", bonusLeft+left).Refuses(second, "already acted")
	}
}

func TestPushMovesTheLargeButNotTheHuge(t *testing.T) {
	pike := at(master("", "id: pike, mastery: push, properties: [reach]"), "0, 0")
	fight(t, pike, at(orc, "10, 0")).Do(swing, 10).Is("orc", "at: [20, 0]")
	fight(t, pike, at(orcWith("sizeCategory: huge"), "10, 0")).Do(swing, 10).Is("orc", "at: [10, 0]")
}

func TestSapHindersOneAttack(t *testing.T) {
	fight(t, master("", "id: mace, mastery: sap"), orcWith("attacks: 2")).Do(swing, 10).Pass(1).Do(back, 20, 2).Do(back, 2).Damage("pc", 0)
}

func TestSlowTakesTenFeetOnce(t *testing.T) {
	const movement = `left.#(id=="movement").left: `
	fight(t, master("attacks: 2", "id: club, mastery: slow"), orc).Do(swing, 10).Do(swing, 10).Pass(1).Is("orc", movement+"20").
		Pass(2).Is("orc", movement+"30")
}

func TestToppleIsASaveAgainst8AndModifierAndProficiency(t *testing.T) {
	fight(t, master("attacks: 2", "id: maul, mastery: topple"), orc).Do(swing, 10, 13).Bears("orc").Do(swing, 10, 12).Bears("orc", "prone")
}

func TestVexFavoursTheNextAttackOnThatTargetAlone(t *testing.T) {
	fight(t, master("attacks: 2", "id: rapier, mastery: vex"), orc, goblin).Do(swing, 10).Do("attack pc goblin", 1).Pass(3).
		Do(swing, 1, 1).Do(swing, 1)
}

func TestPropertiesLimitHowAWeaponIsUsed(t *testing.T) {
	fight(t, master("", "id: bow, kind: ranged, properties: [heavy]"), orc).Do(swing, 20, 1).Damage("orc", 0)
	fight(t, master("attacks: 2", "id: crossbow, kind: ranged, properties: [loading]"), orc).Do(swing, 1).Refuses(swing, "once in an action")
	fight(t, master("shield: true", "id: maul, properties: [twoHanded]"), orc).Refuses(swing, "both hands")
	fight(t, master("", "id: sword, twoHands: 6"), orc).Do(swing, 10).Damage("orc", 6)
	fight(t, master("shield: true", "id: sword, twoHands: 6"), orc).Do(swing, 10).Damage("orc", 5)
}
