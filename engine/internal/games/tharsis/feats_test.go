package tharsis_test

import "testing"

// T17
func TestFeatIsChosenAfterTheDamage(t *testing.T) {
	fight(t, pc, orc, goblin).Asks("feat", "pc", swing, 20, 3).Logs("damage", "amount: 6").
		Do("answer, feat: {effect: knockDown, target: goblin}").Damage("orc", 6).Bears("orc").Bears("goblin", "knockedDown").House("feat", "feats")
}

// T17
func TestEachFeat(t *testing.T) {
	fight(t, pc, orc, goblin).Do(swing+", feat: {effect: disarm, target: goblin}", 20, 3).Fact("goblin", "Dropped", "club").Fact("orc", "Dropped", "")
	fight(t, pc, orc).Do(swing+", feat: {effect: swing}", 20, 3).Do(swing, 2).Refuses(swing, "no swing")
	fight(t, pc, orc).Do(swing+", feat: {effect: narrate, text: A bow to the crowd.}", 20, 3).Says("A bow to the crowd.").
		Bears("orc").Refuses(swing, "no swing")
	fight(t, pc, orc).Do(swing+", feat: {effect: knockDown, target: orc}", 19, 3).Bears("orc")
}

// T17
func TestFeatFallsOnlyOnAnActiveEnemy(t *testing.T) {
	fight(t, pc, ally, orc, goblin).Do("setStatus goblin, status: yielded").Asks("feat", "pc", swing, 20, 3).
		Refuses("answer, feat: {effect: knockDown, target: ally}", "active enemy").
		Refuses("answer, feat: {effect: disarm, target: goblin}", "active enemy")
	fight(t, pc, orcWith("damage: 99"), goblin).Asks("feat", "pc", swing+", feat: {effect: knockDown, target: orc}", 20, 3)
}

// T17
func TestDefaultFeatFloorsTheFirstStandingEnemyInSight(t *testing.T) {
	fight(t, pc, ally, orc, goblin+", hidden: true", wolf, wolf2).Do(floor("orc")).
		Asks("feat", "pc", swing, 20, 3).Do("answer").Bears("wolf", "knockedDown").Bears("wolf2").Bears("goblin").Bears("ally")
	fight(t, pc, orc, goblin+", hidden: true").Do(floor("orc")).Asks("feat", "pc", swing, 20, 3).Default("feat: {effect: narrate}")
}

// T17
func TestNoFeatWhenTheBlowEndsTheFight(t *testing.T) {
	fight(t, pc, orcWith("damage: 99")).Do(swing, 20, 3).Omits("feat").Shows("over: true")
}

// T17
func TestFeatOffersOnlyWhatWouldTell(t *testing.T) {
	fight(t, pc, ally, orc, goblin, wolf).Do(floor("orc")).Do("setStatus goblin, status: yielded").
		Asks("feat", "pc", swing, 20, 3).Offers("Knock down Gray wolf", "Disarm orc", "Swing once more", "Just tell it")
}

// T17, T24
func TestFeatCannotTakeANaturalWeapon(t *testing.T) {
	fight(t, pc, wolf, orc).Do(swing+", feat: {effect: disarm, target: wolf}", 20, 3).Says("no weapon").Omits("ruling").
		Pass(3).Do(swing+", feat: {effect: disarm}", 20, 3).Fact("orc", "Dropped", "club")
}
