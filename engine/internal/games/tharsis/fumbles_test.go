package tharsis_test

import (
	"testing"

	"github.com/fray-engine/fray/engine/internal/playtest"
)

// T18
func TestAnyFumbleEndsTheTurnsSwings(t *testing.T) {
	for face := 1; face <= 6; face++ {
		ruled(t, "fightProne: true", pcWith("attacks: 3"), orc).Do(swing, 1, face).House("fumble", "fumbles").Refuses(swing, "no swing").Turn("pc")
	}
	fight(t, pc, orc).Rejects(swing, "dice", 1, 7)
}

// T18
func TestFumbleOneDropsTheWeapon(t *testing.T) {
	fight(t, pc, orc).Do(swing, 1, 1).Bears("pc").
		Pass(2).Do(swing, 2).Logs("attack", "weapon: fists").Pass(2).Do("pickUp pc").Pass(2).Do(swing, 2).Logs("attack", "weapon: club")
	fight(t, wolf, pc).Do("attack wolf pc", 1, 1).Bears("wolf", "knockedDown")
	fight(t, armed(""), orc).Do(swing, 1, 1).Bears("pc", "knockedDown")
	fight(t, armed("{id: club}, {id: horn, kind: natural}"), orc).Do(swing+", weapon: horn", 1, 1).Bears("pc", "knockedDown").Fact("pc", "In hand", "club")
}

// T18
func TestFumbleTwoLowersDefenseUntilTheNextTurn(t *testing.T) {
	fight(t, pc, orc, goblin).Do(swing, 1, 2).
		Pass(1).Do(back, 2).Logs("roll", "against: 8").Pass(1).Do("attack goblin pc", 2).Logs("roll", "against: 8").
		Pass(1).Do(back+", force: true", 2).Logs("roll", "against: 10")
}

// T18
func TestFumbleThreeIsAFall(t *testing.T) {
	fight(t, pc, orc).Do(swing, 1, 3).Bears("pc", "knockedDown").Fact("pc", "In hand", "club")
}

// T18
func TestFumbleFourSpoilsTheNextAttackOnly(t *testing.T) {
	fight(t, pcWith("attacks: 2"), orc).Do(swing, 1, 4).
		Pass(2).Do("kick pc orc", 5).Rolls(5).Pass(2).Do(swing, 11).Rolls(9).Do(swing, 9).Rolls(9)
}

// T18
func TestFumbleFiveHurtsThroughArmor(t *testing.T) {
	fight(t, pcWith("level: 15, armor: {share: 100}"), orc).Do(swing, 1, 5).Damage("pc", 1).Damage("orc", 0)
	fight(t, orcWith("damage: 99"), pc).Do(back, 1, 5).Status("orc", "dead").Shows("winner: party")
}

// T18
func TestFumbleSixLosesOneTurn(t *testing.T) {
	fight(t, pc, orc).Do(swing, 1, 6).Pass(2).Shows("turn: orc, round: 2").Logs("skip", "actor: pc").Pass(1).Shows("turn: pc, round: 3")
}

// T18
func TestGroupEntersItsOwnFumbleTable(t *testing.T) {
	const table = `fumbles: [{effect: nothing, text: trips over a hen.}, {effect: hurtSelf, amount: 7},
		{effect: offBalance, amount: 5}, {effect: poorAim, amount: 6}]`
	ruled(t, table, pc, orc).Rejects(swing, "dice", 1, 5).
		Do(swing, 1, 1).Says("pc trips over a hen.").Bears("pc").Fact("pc", "In hand", "club").
		Pass(2).Do(swing, 1, 2).Damage("pc", 7).
		Pass(2).Do(swing, 1, 3).Fact("pc", "Defense", "5").
		Pass(2).Do(swing, 1, 4).Pass(2).Do(swing, 15).Rolls(9)
	playtest.BadSetup(t, "fumbles[0].amount", "tharsis", "fumbles: [{effect: hurtSelf}]")
	playtest.BadSetup(t, "fumbles", "tharsis", "fumbles: []")
}
