package fifth_test

import "testing"

func TestAPlayerIsNotToldWhatAnEnemyIsOffered(t *testing.T) {
	stunner := pcWith("abilities: [{id: stun, save: {with: wisdom, against: 13}, causes: [{condition: stunned}]}]")
	fight(t, stunner, orcWith("legendaryResistance: 2")).Asks("react", "orc", "useAbility pc orc, ability: stun", 2).
		Shows(`question.text: "orc has failed the save. Use Legendary Resistance?"`).Keeps("pc", "Legendary")
}

func TestAPlayerIsNotToldTheNumberToEscape(t *testing.T) {
	fight(t, orcWith("strength: 28"), pc).Do("grapple orc pc", 2).Is("pc", "conditions.0.amount: 19").Keeps("pc", "19")
}

func TestCounteringASpellGivesTheHiddenAway(t *testing.T) {
	spy := foe("spy", "hp: 5, reactions: {counter: always}, abilities: [{id: counter, takes: reaction, when: enemyCasts}]")
	fight(t, pcWith("abilities: [{id: spark, level: 0, damage: 3}]"), orc, spy+", hidden: true").
		Do("useAbility pc orc, ability: spark").Damage("orc", 0).Is("spy", "hidden: false")
}

func TestFearDoesNotTellWhereTheHiddenAre(t *testing.T) {
	fight(t, at(pc, "0, 0"), at(goblin, "50, 0"), at(orc, "0, 30")+", hidden: true").Do(give("pc", "frightened, source: orc")).
		As("pc").Do("move pc, to: [0, 10]")
}

func TestAPlayerIsNotToldTheNumberOfASaveThatLingers(t *testing.T) {
	hex := "{condition: hexed, traits: [{name: Hex, on: turnEnd, damage: 2, save: {with: wisdom, against: 23}}]}"
	fight(t, orcWith("abilities: [{id: hex, causes: ["+hex+"]}]"), pc).Do("useAbility orc pc, ability: hex").Keeps("pc", "23").
		Is("pc", `traits.0.text: "At the end of its turn, takes 2 damage. A Wisdom save against 23 avoids it."`)
}
