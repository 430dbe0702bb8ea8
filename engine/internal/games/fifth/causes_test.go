package fifth_test

import "testing"

// holder keeps a target paralyzed for as long as they concentrate.
const holder = "slots: [4], abilities: [{id: hold, level: 1, concentration: true, save: {with: wisdom, against: 15}, " +
	"causes: [{condition: paralyzed}]}]"

func TestEachCauseOfAConditionLastsItsOwnTime(t *testing.T) {
	const holds = "useAbility pc orc, ability: hold"
	// A brief cause does not free the spell's from its caster.
	fight(t, pcWith(holder), ally, orc).Do(holds, 2).Do(give("orc", "paralyzed, source: ally, until: thisTurn")).
		Bears("orc", "paralyzed").Reopen().Pass(1).Bears("orc", "paralyzed").Do("endConcentration pc").Bears("orc")
	// Nor does the spell's end cut another short.
	fight(t, pcWith(holder), ally, orc).Do(give("orc", "paralyzed, source: ally, rounds: 3")).Do(holds, 2).
		Do("endConcentration pc").Is("orc", "conditions.0.rounds: 3, conditions.0.source: ally")
	fight(t, pcWith(holder), hero("ally", "hp: 9, "+holder), orc).Do(holds, 2).Pass(1).Do("useAbility ally orc, ability: hold", 2).
		Do("endConcentration ally").Bears("orc", "paralyzed").Do("endConcentration pc").Bears("orc")
}

func TestACureEndsEveryCause(t *testing.T) {
	fight(t, pc, orc, goblin).Do(give("pc", "poisoned, source: orc")).Do(give("pc", "poisoned, source: goblin, rounds: 2")).
		Bears("pc", "poisoned").Is("pc", "conditions.0.rounds: null").Do("endCondition pc, condition: poisoned").Bears("pc")
}

func TestWhatComesWithOneCauseEndsWithIt(t *testing.T) {
	fight(t, pc, orc).Do(give("pc", "poisoned, rounds: 9")).
		Do(give("pc", "poisoned, until: thisTurn, traits: [{name: Retching, noActions: true}]")).Refuses(swing, "action").
		Pass(2).Do(swing, 15, 15, 4).Damage("orc", 4)
	fight(t, pc, orc, goblin).Do(give("pc", "charmed, source: goblin")).
		Do(give("pc", "charmed, source: orc, traits: [{name: Trance, on: damaged, ends: true}]")).
		Do(give("pc", "incapacitated, source: orc, while: charmed")).Do("damage pc, amount: 1").Bears("pc", "charmed").
		Refuses("attack pc goblin", "charmed").Do(swing, 2)
}

func TestEveryCharmerIsSparedAndEveryTerrorShunned(t *testing.T) {
	fight(t, pc, orc, goblin).Do(give("pc", "charmed, source: orc")).Do(give("pc", "charmed, source: goblin")).
		Refuses(swing, "charmed").Refuses("attack pc goblin", "charmed").Do("end").Next("").Do("begin, starters: [pc, orc, goblin]").
		Refuses(swing, "charmed").Refuses("attack pc goblin", "charmed")
	fight(t, at(pc, "0, 0"), at(orc, "30, 0"), at(goblin, "-30, 0")).Do(give("pc", "frightened, source: orc")).
		Do(give("pc", "frightened, source: goblin")).Refuses("move pc, to: [5, 0]", "orc").Refuses("move pc, to: [-5, 0]", "goblin")
}

func TestEachRestraintIsEscapedByItself(t *testing.T) {
	fight(t, pc, orc, goblin).Do(give("pc", "restrained, source: orc, amount: 10")).Do(give("pc", "restrained, source: goblin, amount: 15")).
		Do("escapeGrapple pc", 12).Is("pc", "conditions.0.amount: 15")
}

func TestASpellEndsWhenItsCasterIsRemoved(t *testing.T) {
	fight(t, pcWith(holder), ally, orc).Do("useAbility pc orc, ability: hold", 2).Do("remove pc").Bears("orc")
}
