package fifth_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/fray-engine/fray/engine/internal/playtest"
)

// onMap has begun on some ground.
func onMap(t *testing.T, ground string, combatants ...string) *playtest.Fight {
	t.Helper()
	return fight(t, combatants...).Do("setMap, map: {" + ground + "}")
}

const (
	archer = "hp: 9, weapons: [{id: bow, kind: ranged}], abilities: [{id: blast, radius: 10, damage: 1, save: {with: dexterity, against: 11}}]"
	// passage is 5 feet wide, along the x axis.
	passage = "bounds: [-10, -2.5, 100, 2.5]"
)

func TestALowWallGivesHalfCoverButNotFromABurstBehindIt(t *testing.T) {
	f := onMap(t, "walls: [{from: [27, -10], to: [27, 10], kind: low}]", at(hero("pc", archer), "0, 0"), at(orc, "30, 0"))
	f.Odds(swing, "hit.exact: 9/20").Odds(swing+", cover: none", "hit.exact: "+even)
	f.Odds("useAbility pc, ability: blast, at: [22, 0]", "hit.exact: 2/5").Odds("useAbility pc, ability: blast, at: [35, 0]", "hit.exact: 1/2")
}

func TestHidingNeedsToBeOutOfSight(t *testing.T) {
	f := onMap(t, "walls: [{from: [10, 5], to: [10, 40]}]", at(pc, "0, 0"), at(orc, "30, 0")).Refuses("hide pc", "can see them")
	f.Do("move pc, to: [5, 20]").Do("hide pc", 15).Bears("pc", "invisible")
}

func TestInFogNeitherSeesTheOtherSoTheTwoCancel(t *testing.T) {
	fog := "zones: [{points: [[20, -10], [40, -10], [40, 10], [20, 10]], obscured: true}]"
	onMap(t, fog, at(hero("pc", archer), "0, 0"), at(orc, "30, 0")).Odds(swing, "hit.exact: "+even)
	onMap(t, fog, at(hero("pc", archer), "0, 0"), at(orcWith("blindsight: 60"), "30, 0")).Odds(swing, "hit.exact: "+worse)
}

func TestOnlySomeBodiesCanBePassed(t *testing.T) {
	const through, calm = "move pc, to: [30, 0]", ", reactions: {opportunityAttack: never}"
	onMap(t, passage, at(pc, "0, 0"), at(orcWith("ac: 9"+calm), "15, 0")).Refuses(through, "orc")
	onMap(t, passage, at(pc, "0, 0"), at(orcWith("sizeCategory: large"+calm), "15, 0")).Refuses(through, "orc")
	onMap(t, passage, at(pc, "0, 0"), at(ally, "15, 0"), at(orc, "90, 0")).Do(through)
	onMap(t, passage, at(pc, "0, 0"), at(orcWith("sizeCategory: tiny"+calm), "15, 0")).Do(through)
	onMap(t, passage, at(pcWith("speed: 50"), "0, 0"), at(orcWith("sizeCategory: huge"+calm), "15, 0")).Do(through)
	onMap(t, passage, at(pcWith("speed: 50"), "0, 0"), at(orc, "15, 0")).Do(give("orc", "stunned")).Do(through)
}

func TestAFlierCrossesAChasm(t *testing.T) {
	chasm := passage + ", zones: [{points: [[10, -9], [20, -9], [20, 9], [10, 9]], impassable: true}]"
	onMap(t, chasm, at(pcWith("fly: 30"), "0, 0"), at(orc, "90, 0")).Do("move pc, to: [30, 0]")
	onMap(t, chasm, at(pc, "0, 0"), at(orc, "90, 0")).Refuses("move pc, to: [30, 0]", "")
}

func TestATeleportNeedsSightUnlessItIsBlind(t *testing.T) {
	blinker := at(pcWith("abilities: [{id: step, teleport: 30}, {id: door, teleport: 30, blind: true}]"), "0, 0")
	onMap(t, "walls: [{from: [10, -50], to: [10, 50]}]", blinker, at(orc, "-30, 0")).
		Refuses("useAbility pc, ability: step, at: [20, 0]", "wall").Do("useAbility pc, ability: door, at: [20, 0]").Is("pc", "at: [20, 0]")
}

func TestAMoveMeetsZonesAndOpportunityAttacksInTheirOrder(t *testing.T) {
	cross := func(trait string) *playtest.Fight {
		return onMap(t, "zones: [{secret: true, points: [[4, -50], [8, -50], [8, 50], [4, 50]], traits: [{name: Trap, on: enter, "+trait+"}]}]",
			at(pc, "0, 0"), at(orcWith("reactions: {opportunityAttack: always}"), "20, 5"))
	}
	cross("causes: [{condition: restrained}]").As("pc").Do("move pc, to: [30, 0]").Is("pc", "at: [5, 0]").Omits("attack")
	cross("damage: 3").Do("move pc, to: [30, 0]", 15, 4).Damage("pc", 3+4).Is("pc", "at: [30, 0]")
	// The fire is behind them by the time that a blow stops them.
	cross("damage: 3").Do("damage pc, amount: 90").Do("move pc, to: [30, 0]", 15, 7).Status("pc", "unconscious")
}

func TestNobodyIsDraggedIntoAWall(t *testing.T) {
	f := onMap(t, "walls: [{from: [5, -50], to: [5, 2]}]", at(pc, "0, 0"), at(orc, "0, -5")).Do(give("orc", "grappled, source: pc"))
	f.Do("move pc, to: [10, -3]").Is("orc", "distance: 5, outOfSight: null").Bears("orc", "grappled")
	require.NotEqual(t, int64(5), f.View().Get("combatants.1.at.0").Int())
}

func TestATeleportSetsOffItsGroundAndMeetsTheHidden(t *testing.T) {
	const step = "useAbility pc, ability: step, at: [20, 0]"
	blinker := at(pcWith("abilities: [{id: step, teleport: 30}]"), "0, 0")
	onMap(t, "zones: [{points: [[15, -5], [25, -5], [25, 5], [15, 5]], traits: [{name: Fire, on: enter, damage: 3}]}]",
		blinker, at(orc, "-30, 0")).Do(step).Damage("pc", 3)
	onMap(t, "", blinker, at(goblin, "-30, 0"), at(orc, "20, 0")+", hidden: true").As("pc").Do(step).Is("orc", "hidden: false, distance: 5")
}

func TestAMoveGoesOnWhenItCostsTheMoverTheirOnlyZone(t *testing.T) {
	thorns := "{id: thorns, level: 0, concentration: true, radius: 5, leaves: {zone: {traits: [{name: Thorn, on: enter, damage: 2}]}}}"
	start := func(enemyAt string) *playtest.Fight {
		return fight(t, at(pcWith("abilities: ["+thorns+"]"), "0, 0"), at(orcWith("reactions: {opportunityAttack: always}"), enemyAt)).
			Do("useAbility pc, ability: thorns, at: [20, 0]")
	}
	start("-50, 0").Do("move pc, to: [30, 0]", 1).Damage("pc", 2).Is("pc", "at: [30, 0]").Shows("leftZones: null")
	start("-5, 0").Do("move pc, to: [30, 0]", 15, 4, 1).Damage("pc", 4).Is("pc", "at: [30, 0]").Reopen()
	start("-5, 0").Do("move pc, to: [0, 30]", 15, 4, 1).Damage("pc", 4).Is("pc", "at: [0, 30]").Reopen()
}

func TestCrawlingOverDifficultGroundCostsThreeFeetAFoot(t *testing.T) {
	const mud = "zones: [{points: [[-50, -50], [50, -50], [50, 50], [-50, 50]], difficult: true}]"
	crawling := func() *playtest.Fight {
		return onMap(t, mud, at(pc, "0, 0"), at(orc, "-40, 0")).Do(give("pc", "prone"))
	}
	crawling().Refuses("move pc, to: [11, 0]", "feet").Do("move pc, to: [10, 0]").Refuses("move pc, to: [11, 0]", "")
	crawling().Do("move pc, to: [5, 0]").Do("move pc, to: [10, 0]").Refuses("move pc, to: [11, 0]", "")
	// Five feet cost 15, and standing the other 15.
	crawling().Do("move pc, to: [5, 0]").Do("stand pc").Refuses("move pc, to: [6, 0]", "")
}

func TestDraggingOverDifficultGroundCostsThreeFeetAFoot(t *testing.T) {
	const mud = "zones: [{points: [[-50, -50], [50, -50], [50, 50], [-50, 50]], difficult: true}]"
	onMap(t, mud, at(pc, "0, 0"), at(orc, "-5, 0")).Do("grapple pc orc", 2).
		Refuses("move pc, to: [11, 0]", "feet").Do("move pc, to: [10, 0]")
}

func TestAWallStopsRays(t *testing.T) {
	mage := at(pcWith("abilities: [{id: rays, attack: ranged, damage: 1, strikes: 3}]"), "0, 0")
	onMap(t, "walls: [{from: [10, -10], to: [10, 10]}]", mage, at(orc, "30, 0")).
		Refuses("useAbility pc orc, ability: rays", "sight").Refuses("useAbility pc, targets: [orc], ability: rays", "sight")
}
