package guildsmen_test

import (
	"testing"

	"github.com/fray-engine/fray/engine/internal/playtest"
)

// bought is a fight in which Mara has been given something from the Market by its name.
func bought(t *testing.T, thing string, others ...string) *playtest.Fight {
	t.Helper()
	return fight(t, append([]string{mara}, others...)...).Do("give, target: mara, " + thing)
}

// G46
func TestTheMarketsPoisonsAreResistedWithTough(t *testing.T) {
	ox := foe("ox", "reactive: false, stats: {tough: 3, constitution: -3}")
	bought(t, "item: net root sap", ox).Do("useItem mara, item: net root sap").Pass(2).
		Do("attack mara ox", 3, 3).Bears("ox", "poisoned").Reopen().Do("endTurn", 3, 4).Rolls(10).Damage("ox", 1).
		Pass(1).Do("endTurn", 3, 3).Damage("ox", 2)
	bought(t, "item: nightshade", ox).Do("useItem mara ox, item: nightshade", 3, 3).Next("").
		Do("passTime, hours: 1", 3, 3).Rolls(9).Damage("ox", 1)
}

// G46
func TestAShockRodsChargesDoNotComeBack(t *testing.T) {
	const shock = "attack mara bear, weapon: shock rod"
	bought(t, "weapon: shock rod", bear, finn).Do(shock, 3, 3).Damage("bear", 2).Bears("bear", "stunned").
		Next("").Is("mara", "powers.0.left: 9").
		Do("give mara finn, weapon: shock rod").Is("finn", "powers.0.left: 9")
	fight(t, armed("{name: shock rod, uses: 10, used: 10}"), bear).Refuses(shock, "no use")
}

// G46
func TestAStickyBombEntangles(t *testing.T) {
	bought(t, "item: sticky bomb", bear).Do("useItem mara bear, item: sticky bomb", 3, 3).Bears("bear", "entangled")
}

// G46
func TestAChokeWireHelpsToStartAndHoldAGrapple(t *testing.T) {
	bought(t, "weapon: choke wire", thug).Do("grapple mara thug, reaction: nimble", 1, 1, 4, 4, 4, 5).Rolls(10, 9).
		Pass(1).Do("shakeOff thug, condition: grappled", 4, 4, 1, 1, 5, 4).Rolls(8, 9).Bears("thug", "grappled")
}

// G46
func TestStimulantsSetFourStatsForSomeHours(t *testing.T) {
	bought(t, "item: stimulants", thug).Do("editSheet mara, sheet: {armor: heavy, stats: {nimble: 3}}").
		Do("useItem mara, item: stimulants", 2).Is("mara", "conditions.0.rounds: 720").
		Fact("mara", "Armor", "4").Fact("mara", "Move", "10 ft").
		Do("check mara, with: tough", 1, 1).Rolls(5).Do("check mara, with: competence", 1, 1).Rolls(1).
		Do("end").Do("passTime, hours: 2").Do("check mara, with: nimble", 1, 1).Rolls(5)
}

// G46
func TestAStarGemHarmsEveryoneNearItWithNoRoll(t *testing.T) {
	fight(t, mara+", at: [0, 0]", thug+", at: [10, 0]", foe("guard", "armor: 2")+", at: [11, 0]", bear+", at: [12, 0]").
		Do("give, target: mara, item: 2-inch Star Gem").Do("useItem mara, item: 2-inch Star Gem, at: [5, 0]").
		Damage("mara", 6).Damage("thug", 6).Damage("guard", 4).Damage("bear", 0)
}

// thrown has Mara throw something at a point, in a fight that has no map but its places.
func thrown(t *testing.T, item, at string, others ...string) *playtest.Fight {
	t.Helper()
	return fight(t, append([]string{armed("{id: bow, kind: bow}") + ", at: [0, 0]"}, others...)...).
		Do("give, target: mara, item: " + item).Do("useItem mara, item: " + item + ", at: " + at)
}

// G46
func TestSmokeComesAfterTwoRoundsAndLastsSix(t *testing.T) {
	const shoot = "attack mara bear"
	thrown(t, "smoker", "[20, 0]", bear+", at: [40, 0]").Pass(2).Do(shoot, 1, 1).
		Pass(2).Do(shoot, 6, 6, 1, 1).Rolls(4).Pass(10).Do(shoot, 6, 6, 1, 1).Pass(2).Do(shoot, 1, 1)
}

// G46
func TestGasHarmsWhoeverIsInItWithoutAMask(t *testing.T) {
	thrown(t, "fumation", "[30, 0]", foe("guard", "armor: 4")+", at: [30, 9]", thug+", at: [30, 0]", bear+", at: [30, 11]").
		Do("give, target: thug, item: gas mask").Pass(2).Do("useItem thug, item: gas mask").
		Pass(6).Damage("guard", 0).Pass(4).Damage("guard", 2).Damage("thug", 0).Damage("bear", 0)
}

// G46
func TestCaltropsFloorWhoeverFailsToCrossThem(t *testing.T) {
	const cross = "move thug, to: [10, 0], via: [[15, 0]]"
	thrown(t, "caltrops", "[15, 0]", thug+", at: [20, 0]").Pass(1).Do(cross, 4, 5).Damage("thug", 1).Bears("thug", "knockedDown")
	thrown(t, "caltrops", "[15, 0]", thug+", at: [20, 0]").Pass(1).Do(cross, 5, 5).Damage("thug", 0).Bears("thug")
	bought(t, "item: caltrops", thug).Do("useItem mara thug, item: caltrops").Omits("roll").Says("uses caltrops")
}

// G46
func TestAFoamWallBarsTheWay(t *testing.T) {
	thrown(t, "foam wall", "[15, 0]", thug+", at: [20, 0]").Pass(1).Refuses("move thug, to: [10, 0], via: [[15, 0]]", "foam wall")
}
