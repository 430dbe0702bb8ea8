package fifth_test

import "testing"

// The book's example: 28 fire, less 5, halved and then doubled.
func TestAdjustmentsComeBeforeResistanceAndThatBeforeVulnerability(t *testing.T) {
	warded := orcWith("resistances: [all, fire], vulnerabilities: [fire], traits: [{name: Aura, on: hurt, reduce: 5}]")
	fight(t, pc, warded).Do("damage orc, amount: 28, damageType: fire").Damage("orc", 22)
}

func TestEachTypeIsSummedBeforeItIsResisted(t *testing.T) {
	flame := hero("pc", "hp: 9, weapons: [{id: sword, damage: 3, damageType: slashing, extra: [{damage: 5, damageType: fire}, {damage: 4, when: advantage}]}], traits: [{name: Sneak, on: hit, damage: 3}]")
	fight(t, flame, orcWith("resistances: [slashing]")).Do(swing, 15).Damage("orc", 3+5).Logs("damage", "damageTypes: [slashing, fire]")
	fight(t, flame, orcWith("immunities: [fire]")).Do(swing+", advantage: true", 15, 2).Damage("orc", 10).Logs("damage", "damageTypes: [slashing]")
}

func TestAnAreaIsRolledOnceAndASaveHalvesTheWhole(t *testing.T) {
	mage := pcWith("abilities: [{id: storm, radius: 20, damage: 2d6, damageType: cold, extra: [{damage: 1d4, damageType: fire}], save: {with: dexterity, against: 15, half: true}}]")
	f := fight(t, mage, orc, foe("goblin", "hp: 50, dexterity: 20, saves: {dexterity: 7}"))
	f.Do("useAbility pc, ability: storm, targets: [orc, goblin]", 3, 4, 3, 14, 8).Damage("orc", 10).Damage("goblin", 5)
}

func TestASaveHasNoNaturalSuccessOrFailure(t *testing.T) {
	fight(t, pc, orc).Odds("check pc, with: wisdom, save: true, difficulty: 21", "hit.exact: 0/1").
		Odds("check pc, with: wisdom, save: true, difficulty: 1", "hit.exact: 1/1").Rejects("check pc, with: stealth, save: true", "with")
}

func TestMagicResistanceIsForSavesAgainstMagic(t *testing.T) {
	hex := func(more string) string {
		return pcWith("abilities: [{id: hex, damage: 1, save: {with: wisdom, against: 11}" + more + "}]")
	}
	resistant := orcWith("traits: [{name: Resistant, on: check, advantage: true, if: {saving: true, magical: true}}]")
	fight(t, hex(", magical: true"), resistant).Odds("useAbility pc orc, ability: hex", "hit.exact: 1/4")
	fight(t, hex(""), resistant).Odds("useAbility pc orc, ability: hex", "hit.exact: 1/2")
}

// The book's examples: 5 temporary against 7 damage, 12 offered to one with 10, and 8 healing at 14 of 20.
func TestTemporaryHitPointsGoFirstAndHealingStopsAtTheMaximum(t *testing.T) {
	fight(t, pcWith("temporary: 5"), orc).Do("damage pc, amount: 7").Damage("pc", 2)
	fight(t, pcWith("temporary: 10, abilities: [{id: ward, temporary: 12}]"), orc).Do("useAbility pc, ability: ward").Is("pc", "temporary: 12")
	fight(t, hero("pc", "hp: 20, damage: 6"), orc).Do("heal pc, amount: 8").Logs("heal", "amount: 6")
}

func TestHalfIsBloodied(t *testing.T) {
	fight(t, pc, orc).Do("damage pc, amount: 49").Fact("pc", "Bloodied", "").Do("damage pc, amount: 1").Fact("pc", "Bloodied", "at half or less")
}

func TestWhatComesOffABlowComesOffBeforeResistance(t *testing.T) {
	feeble, tough := pcWith("traits: [{name: Feeble, damageLess: 4}]"), orcWith("resistances: [bludgeoning]")
	fight(t, feeble, tough).Do(swing, 15, 12).Damage("orc", (12-4)/2)
	fight(t, feeble, orcWith("vulnerabilities: [bludgeoning]")).Do(swing, 15, 12).Damage("orc", (12-4)*2)
	fight(t, feeble, orc).Do(swing, 15, 12).Damage("orc", 12-4)
	// Dealing 4 takes a roll of 12: 1 in 12 of the 10 plain hits, and 89 in 144 of the critical one.
	fight(t, feeble, foe("orc", "hp: 4, resistances: [bludgeoning]")).Odds(swing, "drop.exact: 209/2880")
	deflects := "resistances: [bludgeoning], reactions: {deflect: always}, abilities: [{id: deflect, takes: reaction, when: hitTaken, reduces: 6}]"
	fight(t, pc, orcWith(deflects)).Do(swing, 15, 12).Damage("orc", (12-6)/2)
}

func TestAnAttackThatWaitedForDiceIsOverOnceItLands(t *testing.T) {
	caster := pcWith("abilities: [{id: spark, level: 0, takes: bonus, damage: 10}]")
	warded := orcWith("traits: [{name: Ward, on: hurt, if: {magical: true}, percent: 50}]")
	for asked := 1; asked <= 2; asked++ {
		f := fight(t, caster, warded).Asks("roll", "pc", swing)
		if asked == 2 {
			f.Asks("roll", "pc", "answer", 15).Do("answer", 2)
		} else {
			f.Do("answer", 15, 2)
		}
		f.Do("useAbility pc orc, ability: spark").Damage("orc", 2+5).Undo().Do("note, text: meanwhile")
		f.Do("useAbility pc orc, ability: spark").Damage("orc", 2+5)
	}
}
