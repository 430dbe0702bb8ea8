package fifth_test

import (
	"testing"

	"github.com/fray-engine/fray/engine/internal/playtest"
)

// down has the player character dying, with the orc's turn about to end.
func down(t *testing.T) *playtest.Fight {
	t.Helper()
	return fight(t, orc, hero("pc", "hp: 12"), ally).Do("damage pc, amount: 12").Status("pc", "unconscious").Bears("pc", "dying", "prone")
}

// saves has them roll one death save in each round.
func saves(f *playtest.Fight, faces ...int) *playtest.Fight {
	for _, face := range faces {
		f.Do("endTurn", face).Pass(1)
	}
	return f
}

func TestAMonsterDiesAtZeroUnlessItsSheetSaysOtherwise(t *testing.T) {
	fight(t, pc, orc).Do("damage orc, amount: 100").Status("orc", "dead")
	fight(t, pc, orcWith("deathSaves: true")).Do("damage orc, amount: 100").Status("orc", "unconscious")
}

// The book's example: 18 damage at 6 of 12.
func TestMassiveDamageKillsOutright(t *testing.T) {
	hurt := hero("pc", "hp: 12, damage: 6")
	fight(t, hurt, orc).Do("damage pc, amount: 18").Status("pc", "dead")
	fight(t, hurt, orc).Do("damage pc, amount: 17").Status("pc", "unconscious")
	fight(t, hero("pc", "hp: 12, damage: 6, temporary: 1"), orc).Do("damage pc, amount: 18").Status("pc", "unconscious")
}

func TestThreeDeathSavesOfAKindDecide(t *testing.T) {
	saves(down(t), 10, 9, 19, 2).Fact("pc", "Death saves", "2 made, 2 failed").Do("endTurn", 10).Bears("pc", "prone").Pass(3)
	saves(down(t), 9, 9, 9).Status("pc", "dead")
	saves(down(t), 1, 5).Status("pc", "dead")
	saves(down(t), 5).Do("endTurn", 20).Turn("pc").Damage("pc", 11).Is("pc", "sheet.deathFailures: null").Bears("pc", "prone")
}

func TestDamageAtZeroIsAFailureOrTwo(t *testing.T) {
	down(t).Do("damage pc, amount: 1").Is("pc", "sheet.deathFailures: 1").Do("damage pc, amount: 12").Status("pc", "dead")
	// The hit has advantage, and is critical from so near.
	down(t).Do(back, 2, 12, 1, 1).Is("pc", "sheet.deathFailures: 2")
	saves(down(t), 10, 10, 10).Do("damage pc, amount: 1").Bears("pc", "dying", "prone").Is("pc", "sheet.deathFailures: 1, sheet.deathSuccesses: null")
}

func TestAnyHealingWakesButTemporaryHitPointsDoNot(t *testing.T) {
	saves(down(t), 5).Do("heal pc, amount: 1").Status("pc", "active").Bears("pc", "prone").Is("pc", "sheet.deathFailures: null")
	down(t).Do("editSheet pc, sheet: {temporary: 5}").Status("pc", "unconscious")
}

func TestFirstAidIsMedicineAgainstTen(t *testing.T) {
	f := down(t).Do("endTurn", 5).Odds("stabilize ally pc", "hit.exact: 11/20").Do("stabilize ally pc", 10)
	f.Bears("pc", "prone").Status("pc", "unconscious").Pass(2).Refuses("stabilize ally pc", "neither dying")
}

func TestTheStableWakeAfterADieOfHours(t *testing.T) {
	f := saves(down(t), 10, 10, 10).Do("end").Do("passTime, minutes: 119", 2).Status("pc", "unconscious")
	f.Next("").Do("passTime, minutes: 1").Status("pc", "active").Damage("pc", 11)
}

func TestDeathSavesGoOnOutsideAFight(t *testing.T) {
	saves(down(t), 5).Do("end").Next("").Do("passTime, minutes: 1", 5, 5).Status("pc", "dead")
}

func TestAMeleeAttackCanKnockOut(t *testing.T) {
	frail := foe("orc", "hp: 5")
	f := fight(t, pc, frail, goblin).Do(swing+", intent: subdue", 15, 12).Status("orc", "unconscious").Damage("orc", 4).Bears("orc", "prone")
	f.Pass(2).Do("stabilize pc orc", 10).Status("orc", "active")
	fight(t, pc, frail).Do(swing+", intent: subdue", 15, 4).Status("orc", "active")
	fight(t, armed("{id: bow, kind: ranged}"), frail).Refuses(swing+", intent: subdue", "only with a melee attack")
}

func TestAShortRestSpendsHitPointDiceAndALongOneRestoresAll(t *testing.T) {
	f := ready(t, pcWith("level: 3, hitDie: 8, constitution: 14, damage: 20, temporary: 3")).Do(give("pc", "exhaustion, amount: 2"))
	// With 5 left to heal, a mean roll of 6.5 would be partly wasted.
	f.Do("rest, hours: 1", 8, 3).Damage("pc", 5).Is("pc", "sheet.hitDiceSpent: 2, temporary: 3")
	f.Do("rest, hours: 8").Damage("pc", 0).Is("pc", "sheet.hitDiceSpent: null, temporary: null, conditions.0.amount: 1")
	ready(t, pcWith("level: 1, hitDie: 6, constitution: 2, damage: 20")).Do("rest, hours: 7", 1).Damage("pc", 19)
}

func TestAPlayerMayBeAskedAboutEachHitPointDie(t *testing.T) {
	f := ready(t, pcWith("level: 3, hitDie: 8, damage: 20, reactions: {hitDice: ask}")).Asks("react", "pc", "rest, hours: 1")
	f.Asks("react", "pc", "answer", 3).Do("answer, react: false").Damage("pc", 17)
}

func TestARestCountsOnlyFromTheFirstHitPoint(t *testing.T) {
	stable := hero("pc", "hp: 12, damage: 12") + ", status: unconscious"
	ready(t, stable).Do("rest, hours: 8", 1).Damage("pc", 11)
	ready(t, stable).Do("rest, hours: 9", 1).Damage("pc", 0).Bears("pc")
}

func TestHealingTheStableLetsTheirRestCountAtOnce(t *testing.T) {
	stable := hero("pc", "hp: 12, damage: 12") + ", status: unconscious"
	ready(t, stable).Do("passTime, minutes: 1", 4).Do("heal pc, amount: 1").Do("rest, hours: 8").Damage("pc", 0)
}

func TestDamageAtZeroKillsByTheMaximumAsItStands(t *testing.T) {
	fight(t, orc, hero("pc", "hp: 12, withered: 4"), ally).Do("damage pc, amount: 8").Do("damage pc, amount: 8").Status("pc", "dead")
}

func TestTheRevivedHaveOneLevelOfExhaustionFewer(t *testing.T) {
	fight(t, pcWith("abilities: [{id: raise, raises: true, heals: 1}]"), ally, orc).Do(give("ally", "exhaustion, amount: 6")).
		Status("ally", "dead").Reopen().Do("useAbility pc ally, ability: raise").Is("ally", "status: active, conditions.0.amount: 5")
}

func TestTheDyingRollInitiativeWithDisadvantage(t *testing.T) {
	ready(t, ally, hero("pc", "hp: 12, damage: 12"), orc).Do("begin, starters: [ally, orc]", 18, 3).Rolls(3)
}
