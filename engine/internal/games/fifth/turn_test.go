package fifth_test

import "testing"

func TestInitiativeIsADexterityCheckThatSurpriseHinders(t *testing.T) {
	quick := orcWith("dexterity: 16")
	ready(t, pc, quick).Do("begin", 12, 10).Shows("order: [orc, pc]")
	ready(t, pc, quick).Do("begin, surprised: [orc]", 12, 19, 8).Shows("order: [pc, orc]")
	ready(t, pc, orcWith("dexterity: 16, initiative: 7")).Do("begin", 16, 10).Rolls(16, 17)
	ready(t, pc+", conditions: [{condition: invisible}]", orc+", conditions: [{condition: stunned}]").Do("begin", 2, 9, 20, 8).Rolls(9, 8)
}

func TestIdenticalCreaturesShareOneRoll(t *testing.T) {
	ready(t, orc, pc, goblin, ally).Do("begin", 10, 15, 5).Shows("order: [pc, orc, goblin, ally]")
}

func TestATieGoesToTheHigherBonusAndThenToAPlayer(t *testing.T) {
	ready(t, orc, pc).Do("begin", 10, 10).Shows("order: [pc, orc]")
	ready(t, pc, orcWith("dexterity: 12")).Do("begin", 10, 9).Shows("order: [orc, pc]")
}

func TestStartersGoFirstAndALateJoinerRolls(t *testing.T) {
	f := ready(t, pc, ally, orc).Do("begin, starters: [orc, ally]", 10).House("begin", "starters").Shows("order: [orc, ally, pc]")
	f.Do("join, combatant: {"+goblin+"}", 20).Shows("order: [orc, ally, goblin, pc]")
}

func TestATurnHasAnActionABonusActionAndMovementThatMayBeSplit(t *testing.T) {
	f := fight(t, pcWith("attacks: 2, abilities: [{id: wind, takes: bonus, heals: 1}]"), orc)
	left := func(amounts string) { f.Is("pc", `"left.#.left": [`+amounts+"]") }
	left("1, 1, 1, 30")
	f.Do("move pc, feet: 10").Do(swing, 2).Do("useAbility pc, ability: wind")
	left("0, 0, 1, 20, 1")
	f.Refuses("useAbility pc, ability: wind", "bonus action").Do("move pc, feet: 20").Refuses("move pc, feet: 5", "0 feet").Do(swing, 2)
	f.Pass(1).Is("pc", `"left.#.id": [reaction]`).Pass(1)
	left("1, 1, 1, 30")
}

func TestDashAddsTheSpeedAsItStands(t *testing.T) {
	fight(t, pc, orc).Do("dash pc").Is("pc", "movement: 60").Refuses(swing, "already acted")
	fight(t, pc, orc).Do(give("pc", "exhaustion, amount: 3")).Do("dash pc").Is("pc", "movement: 30")
}

func TestASheetCanAllowAnActionAsABonusAction(t *testing.T) {
	rogue := pcWith("bonusActions: [dash, disengage]")
	fight(t, rogue, orc).Do("dash pc").Do("dash pc").Is("pc", "movement: 90").Refuses("disengage pc", "already acted")
	fight(t, rogue, orc).Do("dash pc, action: true").Refuses(swing, "already acted").Do("disengage pc")
}

func TestDodgingLastsUntilTheNextTurnAndNeedsSpeed(t *testing.T) {
	save := "check pc, with: dexterity, save: true, difficulty: 11"
	f := fight(t, pc, orc).Do("dodge pc").Pass(1).Odds(back, "hit.exact: 121/400").Odds(save, "hit.exact: 3/4")
	f.Do(give("pc", "grappled")).Odds(back, "hit.exact: 11/20").Do("endCondition pc, condition: grappled").Pass(1).Odds(back, "hit.exact: 11/20")
}

func TestHelpIsForOneAttackOrCheckBeforeTheHelpersNextTurn(t *testing.T) {
	fight(t, ally, pcWith("attacks: 2"), orc).Do("help ally orc").Pass(1).Do(swing, 2, 3).Do(swing, 2)
	fight(t, ally, pc, orc).Do("help ally orc").Pass(4).Do(swing, 2)
	fight(t, ally, pc, orc).Do("help ally pc").Do("check pc, with: athletics", 2, 3).Do("check pc, with: athletics", 2)
	fight(t, at(ally, "0, 0"), at(orc, "10, 0")).Refuses("help ally orc", "out of reach")
}

func TestHidingMakesOneUnseenUntilTheyAttackOrAreFound(t *testing.T) {
	sneak := pcWith("skills: {stealth: 5}")
	fight(t, sneak, orc).Do("hide pc", 9).Bears("pc")
	f := fight(t, sneak, orc).Do("hide pc", 12).Bears("pc", "invisible").Pass(1).Odds(back, "hit.exact: 121/400")
	f.Do("search orc", 16).Bears("pc", "invisible").Pass(1).Do(swing, 2, 3).Bears("pc")
	fight(t, sneak, orc).Do("hide pc", 12).Pass(1).Do("search orc", 17).Bears("pc")
}

func TestUtilizeTakesTheAction(t *testing.T) {
	fight(t, pc, orc).Do("utilize pc, text: pulls the lever").Says("pulls the lever").Refuses(swing, "already acted")
}

func TestAnEffectEndsAtItsOwnMoment(t *testing.T) {
	// The order is pc, ally, orc, and it is caused in the first turn.
	for until, turns := range map[string]int{"thisTurn": 1, "turnStart": 2, "turnEnd": 3, "sourceTurnStart": 3, "sourceTurnEnd": 4} {
		f := fight(t, pc, ally, orc).Do(give("orc", "poisoned, source: pc, until: "+until))
		f.Pass(turns-1).Reopen().Bears("orc", "poisoned").Pass(1).Bears("orc")
	}
	fight(t, pc, ally, orc).Do(give("orc", "poisoned, source: pc, until: sourceTurnStart")).Do("setStatus pc, status: dead").
		Pass(2).Bears("orc", "poisoned").Pass(1).Bears("orc")
}

func TestSomeoneJoiningAheadOpensNoSecondSlot(t *testing.T) {
	caster := pcWith("slots: [4], abilities: [{id: a, level: 1, damage: 1}, {id: b, level: 1, takes: bonus, damage: 1}]")
	ready(t, caster, orc).Do("begin", 10, 5).Do("useAbility pc orc, ability: a").
		Do("join, combatant: {id: imp, side: foes, sheet: {hp: 3}}", 20).Refuses("useAbility pc orc, ability: b", "already spent")
}
