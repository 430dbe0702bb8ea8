package fifth_test

import (
	"testing"

	"github.com/fray-engine/fray/engine/internal/playtest"
)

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

// cursed has had the orc give the player character a condition with this trait, and it is their turn.
func cursed(t *testing.T, trait string) *playtest.Fight {
	t.Helper()
	hex := "{condition: hexed, amount: 5, traits: [{name: Hex, " + trait + "}]}"
	return fight(t, orcWith("abilities: [{id: hex, causes: ["+hex+"]}]"), pc).Do("useAbility orc pc, ability: hex").Pass(1)
}

func TestAPlayerIsNotToldTheNumberToBreakFree(t *testing.T) {
	cursed(t, "aid: {with: athletics, against: 23}").Do("free pc", 4).Logs("roll", "against: 23").Keeps("pc", "23")
	cursed(t, "aid: {ac: 23}").Do("free pc", 4).Logs("roll", "against: 23").Keeps("pc", "23")
}

func TestAPlayerIsNotToldTheNumberToCalmDown(t *testing.T) {
	cursed(t, "calm: 23").Keeps("pc", "23").
		Is("pc", `traits.0.text: "Out of its source's sight, a Wisdom save against 23 ends the condition."`)
}

func TestTheNumberOfAWardIsTheSecretOfWhoeverRaisedIt(t *testing.T) {
	cursed(t, "ward: 23").Pass(1).Do(back, 4).Logs("roll", "against: 23").Keeps("pc", "23")
	const warded = "warded, traits: [{name: Ward, ward: 23}]"
	fight(t, pc, orc).Do(give("orc", warded)).Do(swing, 4).Logs("roll", "against: 23").Keeps("pc", "23")
	fight(t, orc, pc).Do(give("pc", warded)).Do(back, 4).Knows("pc", "23")
}
