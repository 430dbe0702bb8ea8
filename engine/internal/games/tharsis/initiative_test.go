package tharsis_test

import "testing"

// T1
func TestRoundIsTwoSecondsWithOneTurnEach(t *testing.T) {
	fight(t, pc, orc, goblin).Shows("round: 1, seconds: 2").Pass(2).Shows("round: 1, turn: goblin").
		Pass(7).Shows("round: 4, seconds: 8, turn: pc")
}

// T2
func TestStartersGoFirstInTheOrderNamed(t *testing.T) {
	ready(t, pc, ally, orc, goblin).Refuses(swing, "not begun").
		Do("begin, starters: [goblin, orc]", 19, 20).Shows("order: [goblin, orc, ally, pc], turn: goblin").Refuses("begin", "already begun")
}

// T3
func TestTheRestRollDexterityInListedOrder(t *testing.T) {
	ready(t, pcWith("dexterity: 16"), orcWith("dexterity: 7, level: 20"), goblin, "id: door, side: house, neutral: true, sheet: {health: 5}").
		Do("begin", 9, 13, 14).Rolls(12, 11, 14).Shows("order: [goblin, pc, orc]").
		Pass(3).Shows("order: [goblin, pc, orc], turn: goblin")
}

// T3
func TestLoneRollerDoesNotRoll(t *testing.T) {
	ready(t, pc, orc).Do("begin, starters: [orc]").Shows("order: [orc, pc]")
}

// T4
func TestInitiativeTies(t *testing.T) {
	ready(t, pc, orcWith("dexterity: 11")).Do("begin", 10, 10).Shows("order: [orc, pc]")
	ready(t, goblin, ally, orc, pc).Do("begin", 10, 10, 10, 10).Shows("order: [ally, pc, goblin, orc]")
}

// T5
func TestLateJoinersActLast(t *testing.T) {
	fight(t, pc, orc).Pass(1).Do("join, combatant: {" + goblin + "}").Do("join, combatant: {" + ally + "}").
		Shows("order: [pc, orc, goblin, ally], turn: orc").Pass(2).Shows("turn: ally, round: 1")
}

// T6
func TestTheCaughtSpendTheirFirstTurnStanding(t *testing.T) {
	ready(t, pc, orc).Do("begin, starters: [orc], caught: [pc]").Bears("pc", "knockedDown").Bears("orc").
		Pass(1).Refuses(swing, "knocked down").Do("stand pc").Bears("pc").Refuses(swing, "no swing").
		Pass(2).Do(swing, 2)
}

// T7
func TestTurnIsOneThing(t *testing.T) {
	const kit = "health: 9, attacks: 2, weapons: [{id: club}, {id: knife}, {id: axe, dropped: true}], items: [{id: tea}], abilities: [{id: hum}]"
	things := map[string][]int{
		"kick pc orc": {2}, "bash pc orc": {5, 5}, "trip pc orc": {5, 5}, "disarm pc orc": {5, 5}, "rescue pc ally": {2},
		"useAbility pc, ability: hum": nil, "useItem pc, item: tea": nil, "flee pc": {2}, "breakOff pc": nil,
		"draw pc, weapon: knife": nil, "pickUp pc": nil, "act pc": nil,
	}
	for thing, dice := range things {
		t.Run(thing, func(t *testing.T) {
			fight(t, hero("pc", kit), ally, orc).Do(thing, dice...).Turn("pc").Refuses(swing, "no swing").Refuses("act pc", "already acted")
			fight(t, hero("pc", kit), ally, orc).Do(swing, 2).Refuses(thing, "already acted").Pass(1).Refuses(thing, "ally's turn")
		})
	}
}

// T7
func TestWeaponMustBeInHand(t *testing.T) {
	fight(t, armed("{id: club, damage: 1d20}, {id: knife, damage: 1d4, magic: 10}, {id: horn, kind: natural, damage: 1d6, magic: 20}"), orc).
		Refuses(swing+", weapon: knife", "in hand").Rejects(swing+", weapon: axe", "weapon").Refuses("draw pc, weapon: club", "already").
		Do(swing+", weapon: horn", 10, 1).Damage("orc", 21).
		Pass(2).Do("draw pc, weapon: knife").
		Pass(2).Refuses(swing+", weapon: club", "in hand").Do(swing, 10, 1).Damage("orc", 32)
}

// T7
func TestThrownWeaponCountsAsDropped(t *testing.T) {
	fight(t, armed("{id: spear, kind: thrown, damage: 1d8}, {id: horn, kind: natural, damage: 1d4}"), orc).
		Do(swing, 2).Fact("pc", "Dropped", "spear").House("ruling", "thrown").
		Pass(2).Refuses(swing+", weapon: spear", "in hand").Refuses("draw pc, weapon: spear", "dropped").Do(swing, 2).Logs("attack", "weapon: horn").
		Pass(2).Do("pickUp pc").Pass(2).Do(swing, 10, 8).Damage("orc", 8).Fact("pc", "Dropped", "spear")
	fight(t, armed("{id: bow, kind: ranged}"), orc).Do(swing, 2).Fact("pc", "In hand", "bow")
}

// T8
func TestEachExtraSwingHasItsOwnTarget(t *testing.T) {
	fight(t, pcWith("attacks: 3"), orc, goblin).
		Do(swing, 10, 4).Do("attack pc goblin", 10, 5).Do(swing, 2).Refuses(swing, "no swing").Damage("orc", 4).Damage("goblin", 5).
		Pass(3).Do(swing, 2).Pass(3).Do(swing, 2).Do(swing, 2).Do(swing, 2).Refuses(swing, "no swing")
}
