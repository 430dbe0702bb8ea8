package fifth_test

import (
	"testing"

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
