package fifth_test

import "testing"

func TestAnAttackHitsOnArmorClassAndANaturalRollDecides(t *testing.T) {
	sword := armed("{id: sword, bonus: 5, damage: 1d8+3}")
	fight(t, sword, orcWith("ac: 15")).Do(swing, 10, 4).Damage("orc", 7)
	fight(t, sword, orcWith("ac: 15")).Do(swing, 9).Damage("orc", 0)
	fight(t, sword, orcWith("ac: 2")).Do(swing, 1).Damage("orc", 0)
	fight(t, sword, orcWith("ac: 40")).Do(swing, 20, 4, 5).Damage("orc", 12).Logs("damage", "critical: true")
	// 10 faces of 20 deal 7.5, and one deals 12.
	fight(t, sword, orcWith("ac: 15")).Odds(swing, "hit.exact: 11/20, damage.0.exact: 9/20, damage.#: 17")
}

// The book's examples: an 18 and a 3, and a dagger's critical hit.
func TestAdvantageKeepsTheHigherAndAnyDisadvantageCancelsIt(t *testing.T) {
	fight(t, pc, orc).Do(swing+", advantage: true", 18, 3, 6).Rolls(18, 6)
	fight(t, pc, orc).Do(swing+", disadvantage: true", 18, 3).Rolls(3)
	fight(t, pc, orc).Do(give("pc", "poisoned")).Do(give("pc", "restrained")).Do(swing+", advantage: true", 3).Says("the two cancel")
	fight(t, pc, orc).Odds(swing+", advantage: true", "hit.exact: 319/400").Odds(swing+", disadvantage: true", "hit.exact: 121/400")
}

func TestACriticalHitRollsEveryDieTwiceAndAddsTheRestOnce(t *testing.T) {
	sneak := hero("pc", "hp: 9, weapons: [{id: dagger, damage: 1d4+3, extra: [{damage: 1d8+1, damageType: fire}]}], traits: [{name: Sneak, on: hit, damage: 1d6}]")
	fight(t, sneak, orc).Do(swing, 20, 1, 2, 3, 4, 5, 6).Damage("orc", 1+2+3+3+4+5+6+1)
}

func TestTheAttackActionGivesItsAttacksAndNoMore(t *testing.T) {
	fight(t, pcWith("attacks: 2"), orc).Do(swing, 2).Refuses("dodge pc", "already acted").Do(swing, 2).Refuses(swing, "already acted")
}

func TestAnUnarmedStrikeIsOnePlusStrength(t *testing.T) {
	fight(t, pcWith("strength: 16, level: 5"), orcWith("ac: 16")).Do(swing+", weapon: unarmed", 10).Damage("orc", 4)
}

func TestRangeAndANearEnemySpoilAShot(t *testing.T) {
	bow := armed("{id: bow, kind: ranged, damage: 1, range: 80, longRange: 320}")
	fight(t, at(bow, "0, 0"), at(orc, "80, 80")).Odds(swing, "hit.exact: 11/20")
	fight(t, at(bow, "0, 0"), at(orc, "85, 0")).Odds(swing, "hit.exact: 121/400")
	fight(t, at(bow, "0, 0"), at(orc, "325, 0")).Refuses(swing, "out of reach")
	fight(t, at(bow, "0, 0"), at(orc, "30, 0"), at(goblin, "5, 5")).Odds(swing, "hit.exact: 121/400").
		Do(give("goblin", "incapacitated")).Odds(swing, "hit.exact: 11/20")
	fight(t, bow, orc).Pass(1).Do(back, 2).Pass(1).Odds(swing, "hit.exact: 11/20")
}

func TestAMeleeWeaponWithARangeIsThrownBeyondItsReach(t *testing.T) {
	javelin := at(armed("{id: javelin, damage: 1, range: 30, longRange: 120}"), "0, 0")
	fight(t, javelin, at(orc, "5, 0")).Odds(swing, "hit.exact: 11/20")
	fight(t, javelin, at(orc, "30, 0")).Odds(swing, "hit.exact: 11/20")
	fight(t, javelin, at(orc, "35, 0")).Odds(swing, "hit.exact: 121/400")
}

func TestReachIsCountedInSquaresFromTheEdgeOfASpace(t *testing.T) {
	fight(t, at(pc, "0, 0"), at(orc, "5, 5")).Do(swing, 2)
	fight(t, at(pc, "0, 0"), at(orc, "10, 0")).Refuses(swing, "10 feet away")
	fight(t, at(pc, "0, 0"), at(orcWith("sizeCategory: huge"), "10, 0")).Is("orc", "size: 15").Do(swing, 2)
	fight(t, at(pc, "0, 0"), at(orcWith("size: 15"), "15, 0")).Refuses(swing, "10 feet away")
}

func TestCoverAddsToArmorClassAndToDexteritySaves(t *testing.T) {
	mage := pcWith("abilities: [{id: blast, damage: 1, save: {with: dexterity, against: 11}}, {id: rot, damage: 1, save: {with: constitution, against: 11}}]")
	fight(t, mage, orc).Odds(swing+", cover: half", "hit.exact: 9/20").Odds(swing+", cover: threeQuarters", "hit.exact: 3/10").
		Odds("useAbility pc orc, ability: blast, cover: half", "hit.exact: 2/5").
		Odds("useAbility pc orc, ability: rot, cover: half", "hit.exact: 1/2")
}

func TestWithNoMapAnAllyIsBesideWhomTheyAttackedSinceOnesLastTurn(t *testing.T) {
	pack := pcWith("traits: [{name: Pack, on: attack, advantage: true, if: {allyBeside: true}}]")
	f := fight(t, pack, ally, orc, goblin).Odds(swing, "hit.exact: 11/20").Pass(1).Do("attack ally orc", 2).Pass(3)
	f.Odds(swing, "hit.exact: 319/400").Odds("attack pc goblin", "hit.exact: 11/20").Pass(4).Odds(swing, "hit.exact: 11/20")
	fight(t, at(pack, "0, 0"), at(ally, "10, 0"), at(orc, "5, 0")).Odds(swing, "hit.exact: 319/400").
		Do(give("ally", "stunned")).Odds(swing, "hit.exact: 11/20")
}

func TestAHiddenAttackerHasAdvantageAndIsGivenAway(t *testing.T) {
	fight(t, pc, orc+", hidden: true").Pass(1).Do(back, 2, 3).Is("orc", "hidden: false")
}
