package tharsis_test

import "testing"

// T27
func TestFleeingIsDexterityAgainstTheBestStandingEnemy(t *testing.T) {
	quick := func(id, dexterity string) string { return foe(id, "health: 9, dexterity: "+dexterity) }
	fight(t, pcWith("dexterity: 12"), hero("ally", "health: 9, dexterity: 30"), orc, quick("hound", "16"), quick("cat", "20"), quick("hare", "22")).
		Do(floor("cat")).Do("setStatus hare, status: yielded").
		Do("flee pc", 11).Logs("roll", "total: 12, against: 13").Status("pc", "active").
		Pass(5).Do("flee pc", 12).Status("pc", "fled")
	fight(t, pc, quick("slug", "4")).Do("flee pc", 7).Status("pc", "fled")
}

// T27
func TestFleeingNeedsNoRollIfNoEnemyStands(t *testing.T) {
	fight(t, pc, orc).Do(floor("orc")).Do("flee pc").Status("pc", "fled").Shows("winner: foes")
}

// T27
func TestBreakingOffTakesEffectAtTheNextTurn(t *testing.T) {
	fight(t, pc, ally, orc).Do("breakOff pc").
		Pass(1).Do("attack ally pc", 2).Pass(1).Do("attack orc ally", 2).Status("pc", "active").
		Pass(1).Status("pc", "fled").Turn("ally").House("status", "gettingOut")
	fight(t, pc, orc).Do("breakOff pc").Pass(2).Shows("over: true, winner: foes")
}

// T27
func TestEnemysAttackSpoilsBreakingOffEvenIfItMisses(t *testing.T) {
	for command, dice := range map[string][]int{back: {2}, "kick orc pc": {2}, "trip orc pc": {2, 9}} {
		fight(t, pc, orc).Do("breakOff pc").Pass(1).Do(command, dice...).Pass(1).Status("pc", "active").Turn("pc").Pass(2).Turn("pc")
	}
}

// T25, T27
func TestRescuerCoversSomeoneBreakingOff(t *testing.T) {
	fight(t, pc, ally, orc).Do("breakOff pc").Pass(1).Do("rescue ally pc", 10).Pass(1).Do(back, 2).Pass(1).Status("pc", "fled")
}

// T27
func TestYieldingAlwaysWorks(t *testing.T) {
	fight(t, pc, orc).Do("yield pc").Status("pc", "yielded").Shows("winner: foes")
}
