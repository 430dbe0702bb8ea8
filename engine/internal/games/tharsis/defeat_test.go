package tharsis_test

import (
	"testing"

	"github.com/fray-engine/fray/engine/internal/playtest"
)

var healer = hero("ally", "health: 9, willpower: 9, items: [{id: potion, heals: 5}], abilities: [{id: mend, heals: 7}]")

// fallen is the healer's turn in the round in which the player character fell.
func fallen(t *testing.T, options string) *playtest.Fight {
	t.Helper()
	return ruled(t, options, healer, pc, orc).Pass(3).Do("damage pc, amount: 100")
}

// T28
func TestCreatureDiesAndPlayerFallsDying(t *testing.T) {
	fight(t, pcWith("damage: 95"), ally, orcWith("damage: 95"), goblin).
		Do(swing, 10, 4).Status("orc", "active").Pass(1).Do("attack ally orc", 10, 1).Is("orc", "status: dead, conditions: []").
		Pass(1).Do("attack goblin pc", 10, 20).Is("pc", "damage: 100, status: unconscious").Bears("pc", "dying").
		Pass(1).Turn("ally").Pass(1).Do("attack goblin pc", 10, 20).Status("pc", "unconscious")
}

// T29
func TestFirstAidTakesAnAllysTurnWithinTenRounds(t *testing.T) {
	fallen(t, "").Refuses("aid ally orc", "neither dying nor dead").
		Pass(2*10).Do("aid ally pc").Is("pc", "damage: 99, status: active, conditions: []").Refuses("act ally", "already acted").
		Pass(1).Turn("pc")
	fallen(t, "").Pass(2*11).Refuses("aid ally pc", "past")
}

// T29
func TestHealingWorksWithinThirtyRounds(t *testing.T) {
	for command, damage := range map[string]int{"useItem ally pc, item: potion": 95, "useAbility ally pc, ability: mend": 93} {
		fallen(t, "").Do("end").Do("passTime, rounds: 30").Do(command).Damage("pc", damage).Status("pc", "active").Bears("pc")
		fallen(t, "").Do("end").Do("passTime, rounds: 31").Status("pc", "dead").Refuses(command, "dead")
	}
}

// T29
func TestTheDyingAreDeadOnceEveryWindowHasClosed(t *testing.T) {
	fallen(t, "").Pass(2*30+1).Status("pc", "unconscious").Pass(1).Status("pc", "dead").House("status", "waysBack")
	fallen(t, "").Pass(2*20).Do("damage pc, amount: 5").Do("end").Do("passTime, rounds: 10").Status("pc", "unconscious").
		Do("passTime, rounds: 1").Status("pc", "dead")
}

// T29
func TestFallingAgainOpensNewWindows(t *testing.T) {
	fallen(t, "").Do("end").Do("passTime, rounds: 25").Do("heal pc, amount: 1").Status("pc", "active").
		Do("damage pc, amount: 1").Do("passTime, rounds: 10").Do("aid ally pc").Status("pc", "active")
}

// T29
func TestGMRaisesAtAnyTimeEvenAfterDeath(t *testing.T) {
	fallen(t, "").Do("end").Do("passTime, hours: 100").Status("pc", "dead").Refuses("aid ally pc", "past").
		As("ally").Refuses("raise pc", "GM").Do("raise pc").Is("pc", "damage: 99, status: active")
}

// T29
func TestMarkingTheDeadAsDyingDoesNotRaiseThem(t *testing.T) {
	fight(t, pc, orc, goblin).Do("damage orc, amount: 100").Try("addCondition orc, condition: dying").Status("orc", "dead")
}

// T29
func TestGroupEntersItsOwnWaysBack(t *testing.T) {
	const ways = `waysBack: [{name: salts, by: ally, rounds: 1, health: 10}, {name: surgery, by: ally, rounds: 4, health: 3},
		{name: draught, by: healing, rounds: 2}, {name: rite, by: gm, rounds: 30, health: 50, afterDeath: true}]`
	after := func(rounds string) *playtest.Fight {
		return fallen(t, ways).Do("end").Do("passTime, rounds: " + rounds)
	}
	after("1").Do("aid ally pc").Damage("pc", 90).Says("salts").House("heal", "waysBack")
	after("1").Do("aid ally pc, way: surgery").Damage("pc", 97)
	after("3").Refuses("aid ally pc, way: salts", "past").Refuses("useItem ally pc, item: potion", "past").
		Refuses("useAbility ally pc, ability: mend", "past").Rejects("aid ally pc, way: prayer", "way").Do("aid ally pc").Damage("pc", 97)
	after("5").Status("pc", "dead").Do("raise pc").Damage("pc", 50)
	after("31").Refuses("raise pc", "past")
}

// T30
func TestSubduingLeavesAnyoneUnconsciousAndNotDying(t *testing.T) {
	const subdue = ", intent: subdue"
	fight(t, pc, orcWith("damage: 90")).Do(swing+subdue, 10, 9).Status("orc", "active").
		Pass(2).Do("kick pc orc"+subdue, 10, 4).Is("orc", "damage: 100, status: unconscious, conditions: []").
		Do(swing, 10, 1).Status("orc", "dead")
	fight(t, orc, pcWith("damage: 99")).Do(back+subdue, 10, 9).Is("pc", "status: unconscious, conditions: []").
		Do("passTime, hours: 1").Status("pc", "unconscious").Do("heal pc, amount: 1").Status("pc", "active")
}

// T30
func TestSpoilsAreWhatTheBeatenLosersCarried(t *testing.T) {
	rich := foe("chief", `health: 9, armor: {share: 10}, guards: {shield: 1}, weapons: [{id: axe}, {id: tusk, kind: natural}],
		items: [{id: purse}, {id: gem, count: 3}, {id: flask, count: 0}]`)
	fight(t, pc, ally, rich, orc, goblin, foe("runner", plain), wolf).
		Do("setStatus ally, status: dead").Do("setStatus runner, status: fled").Do("setStatus wolf, status: dead").
		Do("setStatus orc, status: unconscious").Do("setStatus goblin, status: yielded").Omits("spoils").
		Do("damage chief, amount: 9").Logs("spoils", "things: [axe, armor, shield, purse, gem ×3]").House("spoils", "spoils").
		Targets("spoils", "chief", "orc", "goblin")
}

// T31
func TestFightEndsAndResumes(t *testing.T) {
	fight(t, pc, ally, orc).Pass(4).Do("attack ally orc", 2).Do("setStatus orc, status: yielded").
		Shows("over: true, winner: party, turn: null").Refuses("endTurn", "over").
		Do(swing, 10, 1).Do(swing, 10, 1).Damage("orc", 2).
		Do("join, combatant: {"+goblin+"}").Shows("over: false, winner: null, round: 2, turn: ally").
		Refuses("attack ally goblin", "no swing").Pass(1).Turn("goblin")
}

// T31
func TestFightThatTheGMEndedStaysOver(t *testing.T) {
	fight(t, pc, orc).Do("end").Shows("over: true, winner: null").Omits("spoils").Do("join, combatant: {" + goblin + "}").Shows("over: true")
}

// T29
func TestWindowsOfOneWhoArrivesDyingRunFromThen(t *testing.T) {
	ready(t, pc+", conditions: [{condition: dying}]").Status("pc", "unconscious").Do("passTime, rounds: 30").
		Next("").Do("passTime, rounds: 1").Status("pc", "dead")
}
