package tharsis_test

import "testing"

// T21
func TestKickIsDexterityAgainstDefense(t *testing.T) {
	const kick = "kick ilse orc"
	fight(t, ilse, orc).Do(kick, 8).Rolls(9).Damage("orc", 0).
		Pass(2).Rejects(kick, "dice", 9, 5).Do(kick, 9, 4).Damage("orc", 6)
	fight(t, orcWith("level: 10, efficacy: {unarmed: 50}"), pcWith("level: 10, guards: {parry: 1}, armor: {share: 50}")).
		Do("kick orc pc", 8).Rolls(10).Pass(2).Do("kick orc pc", 9, 4).Damage("pc", 2).
		Pass(1).Do("kick pc orc", 9).Rolls(9)
}

// T21 to T25
func TestMovesHaveNoNaturalOnesOrTwenties(t *testing.T) {
	fight(t, pc, orc).Do("kick pc orc", 20, 3).Damage("orc", 3).Pass(2).Do("kick pc orc, modifier: 9", 1, 3).Damage("orc", 6)
	fight(t, pc, orcWith("naturalAC: 21")).Do("kick pc orc", 20).Damage("orc", 0)
	fight(t, pc, ally, orc).Do("trip pc orc, modifier: -1", 20, 19).Bears("orc").
		Pass(3).Do("trip pc orc, modifier: 5", 1, 5).Bears("orc", "knockedDown").
		Pass(3).Do("rescue pc ally, modifier: 9", 1).Fact("ally", "Rescued by", "pc")
}

// T22
func TestBashIsOpposedStrength(t *testing.T) {
	const down = "[{name: knockedDown}]"
	for theirs, want := range map[int][2]string{10: {"[]", down}, 11: {"[]", "[]"}, 15: {"[]", "[]"}, 16: {down, "[]"}} {
		fight(t, pcWith("strength: 14, dexterity: 18"), orcWith("strength: 12, level: 10")).
			Do("bash pc orc", 10, theirs).Rolls(12, theirs+1).Is("pc", "conditions: "+want[0]).Is("orc", "damage: 0, conditions: "+want[1])
	}
}

// T23
func TestTripIsOpposedDexterity(t *testing.T) {
	fight(t, pcWith("strength: 18, dexterity: 14"), orcWith("dexterity: 12, level: 10")).
		Do("trip pc orc", 10, 11).Rolls(12, 12).Bears("orc").
		Pass(2).Do("trip pc orc", 1, 20).Bears("pc").
		Pass(2).Do("trip pc orc", 10, 10).Bears("orc", "knockedDown")
}

// T9, T24
func TestDisarmIsOpposedDexterityAndTraining(t *testing.T) {
	fencer := foe("orc", "health: 9, level: 5, dexterity: 14, efficacy: {piercing: 30}, guards: {parry: 2}, weapons: [{id: foil, type: piercing}]")
	fight(t, ilse, fencer, wolf).Refuses("disarm ilse wolf", "natural").
		Do("disarm ilse orc", 11, 10).Rolls(16, 16).Fact("orc", "In hand", "foil").
		Pass(3).Do("disarm ilse orc", 12, 10).Fact("orc", "Dropped", "foil").Fact("orc", "Defense", "12").
		Pass(1).Refuses("attack orc ilse, weapon: foil", "in hand").
		Pass(2).Refuses("disarm ilse orc", "no weapon").
		Pass(1).Do("pickUp orc").Fact("orc", "In hand", "foil")
}

// T25
func TestRescueIsDexterityAgainstTen(t *testing.T) {
	fight(t, hero("ally", plain+", dexterity: 14"), pc, orc).Refuses("rescue ally orc", "not an ally").Refuses("rescue ally ally", "own target").
		Do("rescue ally pc", 7).Logs("roll", "against: 10, againstModifiers: null").Pass(2).Do(back, 15, 4).Damage("pc", 4).
		Pass(1).Do("rescue ally pc", 8).Pass(2).Do(back, 15, 4).Logs("roll", "against: 12").Damage("pc", 4).Damage("ally", 4)
}

// T25
func TestRescuerTakesMeleeAndMovesUntilTheirNextTurn(t *testing.T) {
	const now = " pc, force: true"
	archer := foe("archer", "health: 9, weapons: [{id: bow, kind: ranged, damage: 1d6}]")
	fight(t, ally, pc, orc, archer, wolf).Do("rescue ally pc", 10).
		Do("attack archer"+now, 10, 5).Damage("pc", 5).
		Do("attack wolf"+now, 10, 1).Do("kick orc"+now, 10, 2).Damage("ally", 3).
		Do("disarm orc"+now, 10, 2).Fact("ally", "Dropped", "club").
		Do("trip orc"+now, 10, 2).Bears("ally", "knockedDown").Bears("pc").
		Pass(4).Do("attack wolf pc", 10, 1).Damage("ally", 4).
		Pass(1).Do("attack orc"+now, 10, 1).Damage("pc", 6)
}

// T25
func TestFallenRescuerTakesNothing(t *testing.T) {
	fight(t, ally, pc, orc).Do("rescue ally pc", 10).Do("setStatus ally, status: unconscious").Pass(2).Do(back, 10, 4).Damage("pc", 4)
}

// T25
func TestEarlierRescuerStillGuardsWhenALaterOneFalls(t *testing.T) {
	fight(t, ally, ilse, orc, pc).Do("rescue ally pc", 10).Pass(1).Do("rescue ilse pc", 10).Do("setStatus ilse, status: unconscious").
		Pass(1).Do(back, 10, 4).Damage("pc", 0).Damage("ally", 4)
}
