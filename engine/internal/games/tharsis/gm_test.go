package tharsis_test

import "testing"

func TestForceSetsRestrictionsAsideAndIsLogged(t *testing.T) {
	fight(t, orc, armed("{id: club}, {id: knife, damage: 1d4}")).
		Do(swing+", weapon: knife, force: true", 10, 4).Damage("orc", 4).Logs("force", "").Turn("orc").
		Do(back, 2).Do(back+", force: true", 10, 3).Damage("pc", 3).
		Pass(1).Do(swing, 2)
}

func TestTrapsAndRulingsDealAndHealDamage(t *testing.T) {
	ready(t, pcWith(veteran), orc).
		Do("damage pc, amount: 2d6", 5, 5).Damage("pc", 10).Do("damage pc, amount: 10, armor: true").Damage("pc", 16).
		Do("heal pc, amount: 50").Damage("pc", 0).
		Do("damage orc, amount: 500").Is("orc", "damage: 100, status: dead").
		Do("setStatus orc, status: active").Is("orc", "damage: 99, status: active")
}

func TestDoorIsATargetAndNobodysEnemy(t *testing.T) {
	fight(t, pc, "id: door, side: house, neutral: true, sheet: {health: 50, naturalAC: 2, dexterity: 20}", orc).Shows("order: [pc, orc]").
		Asks("feat", "pc", "attack pc door", 20, 5).Do("answer").Damage("door", 10).Bears("orc", "knockedDown").
		Pass(2).Do("flee pc").Shows("over: true, winner: foes")
}

func TestTraitorKeepsTheirPlaceAndStopsRescuing(t *testing.T) {
	fight(t, ally, orc, pc).Do("rescue ally pc", 10).Do("setSide ally, side: foes").
		Pass(1).Do(back, 10, 4).Damage("pc", 4).Pass(2).Shows("order: [ally, orc, pc], turn: ally").
		Do("setSide pc, side: foes").Shows("winner: foes")
}

func TestFiveWolvesAreNumbered(t *testing.T) {
	fight(t, pc, orc).Do("join, combatant: {name: Wolf, side: foes, preset: grayWolf, count: 5}").
		Shows(`"combatants.#.name": [pc, orc, Wolf 1, Wolf 2, Wolf 3, Wolf 4, Wolf 5], order: [pc, orc, wolf1, wolf2, wolf3, wolf4, wolf5]`)
}

func TestGMReordersJumpsAndRemoves(t *testing.T) {
	fight(t, pc, ally, orc, goblin).Do(swing, 1, 6).
		Do("reorder, order: [goblin, ally, pc, orc]").Turn("pc").Do("remove ally").Turn("pc").
		Pass(1).Turn("goblin").Pass(1).Turn("orc").Do("jumpTo pc").Do(swing, 2).Do("remove pc").Shows("winner: foes")
}

func TestGMEditsTakeEffectAtOnce(t *testing.T) {
	fight(t, pc, orc).Do("damage orc, amount: 5").Do("editSheet orc, sheet: {naturalAC: 3}").
		Do("editSheet pc, sheet: {weapons: [{id: maul, damage: 1d4, craftsmanship: adequate}]}").
		Do("setOptions, options: {craftsmanship: {adequate: 1}}").Do(swing, 3, 2).Damage("orc", 8).House("damage", "craftsmanship")
}

func TestConditionsCountTheBearersTurns(t *testing.T) {
	fight(t, pc, orc).Do("addCondition pc, condition: blessed, rounds: 1").Do(floor("orc")+", rounds: 1").
		Pass(2).Bears("pc", "blessed").Bears("orc").Pass(1).Bears("pc")
}

func TestNextFightStartsFromTheSurvivors(t *testing.T) {
	mage := hero("mage", `health: 20, willpower: 5, stamina: 4, weapons: [{id: staff}, {id: knife}], items: [{id: tea, count: 2}],
		abilities: [{id: hum, cost: 2}, {id: hop, cost: 1, pays: stamina}]`)
	fight(t, orc, pcWith(veteran), ally, mage, goblin).
		Do(back, 15, 10, 1, 1).Do(back+", force: true", 10).Do("damage ally, amount: 100").Do("damage goblin, amount: 100").Do("end").
		Do("useAbility mage, ability: hum").Do("useAbility mage, ability: hop").Do("useItem mage, item: tea").Do("draw mage, weapon: knife").
		Do("addCondition mage, condition: blessed, minutes: 1").Do("passTime, rounds: 20").
		Next("").Shows(`"combatants.#.id": [orc, pc, ally, mage], clock: 40, begun: false`).
		Is("pc", "damage: 6, sheet.wear: {head: 1, shield: 1}").
		Is("mage", "sheet.items.0.count: 1, conditions: [{name: blessed, rounds: 10}]").
		Fact("mage", "Willpower", "3 of 5").Fact("mage", "Stamina", "3 of 4").Fact("mage", "In hand", "knife").
		Bears("ally", "dying").Do("passTime, rounds: 10").Status("ally", "unconscious").Do("passTime, rounds: 1").Status("ally", "dead")
}

func TestSubduedCreatureIsStillAliveInTheNextFight(t *testing.T) {
	fight(t, pc, orcWith("damage: 99")).Do(swing+", intent: subdue", 10, 5).Next("").Is("orc", "damage: 100, status: unconscious")
}

func TestAttackingRevealsUnlessTheGMSaysOtherwise(t *testing.T) {
	fight(t, orcWith("attacks: 3")+", hidden: true", pc).
		Do(back+", stayHidden: true", 2).Is("orc", "hidden: true").Do(back, 2).Is("orc", "hidden: false").Do(back, 2).Omits("reveal")
}
