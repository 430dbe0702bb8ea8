package tharsis_test

import "testing"

// T23
func TestTripIsResistedWithTheBetterScore(t *testing.T) {
	fight(t, pc, orcWith("strength: 26, dexterity: 12")).Odds("trip pc orc", "hit.exact: 33/200").
		Do("trip pc orc", 18, 10).Rolls(18, 18).Bears("orc")
	fight(t, pc, orcWith("strength: 12, dexterity: 16")).Do("trip pc orc", 14, 10).Rolls(14, 13).Bears("orc", "knockedDown")
}

// T23, T24
func TestNobodyOverpowersSomeoneMoreThanTwiceAsWide(t *testing.T) {
	for _, move := range []string{"bash pc orc", "trip pc orc", "disarm pc orc"} {
		fight(t, pc, orcWith("size: 10")).Do(move, 10, 9)
		fight(t, pc, orcWith("size: 11")).Refuses(move, "orc is too big for pc").Do(move+", force: true", 10, 9)
		fight(t, pcWith("size: 10"), orc+", size: 20").Do(move, 10, 9)
		fight(t, pcWith("size: 2"), orc).Refuses(move, "too big")
	}
	fight(t, pc, orcWith("size: 30")).Do("kick pc orc", 10, 1).Damage("orc", 1)
}

// T23, T24
func TestWhoeverRecoversHasATurnBeforeLosingAnother(t *testing.T) {
	for _, move := range []string{"bash pc orc", "trip pc orc", "disarm pc orc"} {
		fight(t, pc, orc).Do("trip pc orc", 10, 9).Pass(1).Do("stand orc").
			Pass(1).Refuses(move, "just recovered").Fact("orc", "On guard", "against being floored or disarmed").
			Pass(2).Fact("orc", "On guard", "").Do(move, 10, 9)
		fight(t, pc, orc).Do("disarm pc orc", 10, 9).Pass(1).Do("pickUp orc").
			Pass(1).Refuses(move, "just recovered").Pass(2).Do(move, 10, 9)
	}
}

// T23
func TestADelayedTurnIsNotFinished(t *testing.T) {
	fight(t, orc, pc, ally).Do(floor("orc")).Do("stand orc").Pass(3).Do("delay orc, after: pc").
		Refuses("trip pc orc", "just recovered").Pass(2).Do("trip ally orc", 10, 9)
}

// T23, T25
func TestRescuerWhoIsTooBigSpoilsATrip(t *testing.T) {
	fight(t, hero("ally", plain+", size: 15"), orc, pc).Do("rescue ally pc", 10).Pass(1).Do("trip orc pc").Bears("ally").Bears("pc")
}

// T29
func TestFirstAidWorksOnceAFightForEachPatient(t *testing.T) {
	fallen(t, "").Do("aid ally pc").Do("damage pc, amount: 1").Pass(2).
		Refuses("aid ally pc", "once in this fight").Fact("pc", "Time for first aid", "").
		Do("useItem ally pc, item: potion").Do("damage ally, amount: 9").Pass(1).Do("aid pc ally").Status("ally", "active")
	fallen(t, "").Do("aid ally pc").Do("end").Next("").Do("damage pc, amount: 1").Do("aid ally pc").Status("pc", "active")
}

func TestNoAbilityFloorsSomeoneWhoHasJustStoodUp(t *testing.T) {
	const gust = "useAbility pc orc, ability: gust"
	fight(t, pcWith("abilities: [{id: gust, cost: 0, causes: [{condition: knockedDown}]}]"), orc).
		Do(gust).Bears("orc", "knockedDown").Pass(1).Do("stand orc").
		Pass(1).Do(gust).Bears("orc").House("ruling", "respiteTurns").Pass(2).Do(gust).Bears("orc", "knockedDown")
}
