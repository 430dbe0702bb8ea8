package games_test

import "testing"

func TestAConditionEndsWithTheOneThatItDependsOn(t *testing.T) {
	inEachGame(t, func(g table) {
		g.fight(g.hero("ann", ""), g.foe("orc", "")).
			Do("addCondition ann, condition: chanting, custom: true, rounds: 1").
			Do("addCondition orc, condition: cursed, custom: true, source: ann, whileSource: chanting").
			Do("addCondition orc, condition: mute, custom: true, while: cursed").Reopen().Bears("orc", "cursed", "mute").
			Pass(2).Bears("orc", "cursed", "mute").Pass(1).Bears("ann").Bears("orc")
	})
}

func TestATraitCanEndItsCondition(t *testing.T) {
	inEachGame(t, func(g table) {
		g.fight(g.hero("ann", ""), g.foe("orc", "")).
			Do("addCondition orc, condition: asleep, traits: [{name: Wakes, on: damaged, ends: true}, "+
				"{name: Groggy, on: end, causes: [{condition: groggy, traits: [{name: Ache, on: turnEnd, damage: 2, ends: true}]}]}]").
			Do("damage orc, amount: 0").Bears("orc", "asleep").Do("damage orc, amount: 1").Bears("orc", "groggy").
			Pass(1).Damage("orc", 1).Pass(1).Damage("orc", 3).Bears("orc")
	})
}

func TestATraitActsOnceATurn(t *testing.T) {
	inEachGame(t, func(g table) {
		g.fight(g.hero("ann", "traits: [{name: Ward, on: hurt, reduce: 1, oncePerTurn: true}]"), g.foe("orc", "")).
			Do("damage ann, amount: 1").Damage("ann", 0).Reopen().Do("damage ann, amount: 1").Damage("ann", 1).
			Pass(1).Do("damage ann, amount: 1").Damage("ann", 1)
	})
}

func TestAlliesShareATraitButNotTwice(t *testing.T) {
	inEachGame(t, func(g table) {
		ward := "traits: [{name: Ward, on: hurt, reduce: 1, shares: 10}]"
		g.fight(g.hero("ann", ward)+", at: [0, 0]", g.hero("bo", ward)+", at: [5, 0]", g.hero("cy", "")+", at: [10, 0]",
			g.hero("di", "")+", at: [20, 0]", g.foe("orc", "")+", at: [0, 5]").
			Do("damage, targets: [bo, cy, di, orc], amount: 2").Damage("bo", 1).Damage("cy", 1).Damage("di", 2).Damage("orc", 2)
	})
}

func TestAnAuraCanLandAsATurnEnds(t *testing.T) {
	inEachGame(t, func(g table) {
		g.fight(g.hero("ann", g.armed("")), g.foe("fiend", g.armed("{name: Heat, on: nearEnd, damage: 2}"))).
			Do(g.swing("ann fiend"), g.hit...).Damage("ann", 0).Pass(1).Damage("ann", 2).Pass(2).Damage("ann", 2)
	})
}
