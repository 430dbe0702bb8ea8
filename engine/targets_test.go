package engine_test

import (
	"context"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/fray-engine/fray/engine"
	"github.com/fray-engine/fray/engine/internal/playtest"
)

func TestOddsTakeInTheTrollThePackTheDrakeAndTheBlessing(t *testing.T) {
	a := arena{t, "tharsis"}
	// Against a Defense of 10, 11 faces hit. The d6 is doubled on a 20, for a mean of (10 + 2) x 3.5 / 20.
	// The flame adds half a d6, rounded down, which is 1.5 on each hit. Only a critical 12 and 3 make 15.
	a.fight(a.pc("ann", traits(flame)), a.foe("orc", "damage: 5, "+traits(scaled))).
		Odds(slash, "hit.exact: 11/20, meanDamage: 2.925, drop.exact: 1/720")

	// A pack wolf has +2 for Dexterity, +1 for level and +2 while another stands.
	a.fight(a.pc("ann", ""), "id: wolf, side: foes, preset: packWolf, count: 2").
		Odds("attack wolf1 ann", "hit.exact: 4/5").Do("setStatus wolf2, status: fled").Odds("attack wolf1 ann", "hit.exact: 7/10")

	// The drake has +2 for level. Only a natural 20 and 10 or more on 3d6 drop Ann, and Bo takes 3 on 7 faces of 20.
	breath := "useAbility drake, ability: breath, targets: [ann, bo, cub]"
	a.fight("id: drake, side: foes, preset: drake", "id: cub, side: foes, preset: drake", a.pc("ann", ""), a.pc("bo", "naturalAC: 15")).
		Odds(breath, "targets.ann.hit.exact: 13/20, targets.ann.drop.exact: 1/32, targets.bo.hit.exact: 2/5, "+
			"targets.bo.damage.1.exact: 7/4320, targets.cub.hit.exact: 11/20, targets.cub.meanDamage: 0").
		Do(breath, 8, 1, 2, 3, 12, 10, 6, 6, 6).Damage("ann", 6).Damage("bo", 0).Damage("cub", 0).Is("drake", "sheet.staminaSpent: 1")

	a.fight("id: priest, side: party, preset: acolyte", a.pc("ann", ""), a.foe("orc", "")).
		Refuses("useAbility priest, ability: blessing, targets: [ann, orc]", "orc").
		Do("useAbility priest, ability: blessing, targets: [priest, ann]").Omits("roll").Is("priest", "sheet.willpowerSpent: 3").
		Odds(slash, "hit.exact: 13/20").Pass(14).Odds(slash, "hit.exact: 11/20")

	// 2d6 reaches 8 on 15 rolls of 36, and with 1d2 more on 21 or 26. Thorns then deal 1 or 2.
	a = arena{t, "guildsmen"}
	f := a.fight(a.pc("ann", "items: [{id: oil, friendly: true, causes: ["+blessing+"]}]"), a.pc("bo", ""),
		a.foe("orc", traits("{name: Thorns, on: struck, damage: 1d2}")))
	f.Odds("attack bo orc", "hit.exact: 5/12, backfire.#.exact: [7/12, 5/24, 5/24]").
		Do("useItem ann bo, item: oil").Omits("roll").Odds("attack bo orc", "hit.exact: 47/72")
}

func TestSimulationTakesInTraits(t *testing.T) {
	// Ann deals 5, or nothing when she misses. The troll deals nothing, and is whole again unless it was burnt.
	chance := func(damageType string) engine.Simulation {
		return must(engine.Simulate(context.Background(), `{"rules":"guildsmen","combatants":[
			{"id":"ann","side":"party","sheet":{"maxHarm":3,"reactive":false,"weapons":[{"id":"wand","harmless":true}],"traits":[
				{"name":"Bolt","on":"hit","damage":5,"damageType":"`+damageType+`"},{"name":"Doom","on":"turnStart","damage":1}]}},
			{"id":"troll","side":"foes","sheet":{"reactive":false,"weapons":[{"id":"growl","harmless":true}],"traits":[
				{"name":"Regrowth","on":"turnStart","unless":{"took":"fire"},"heal":5}]}}]}`, engine.Trials(4000), engine.Seed("troll"), plainly))
	}
	// She has two turns before her doom, and must hit in both.
	require.InDelta(t, 15.0/36*15/36, chance("fire").Wins["party"].P, 0.02)
	require.Zero(t, chance("cold").Wins["party"].P)
}

func TestSeveralTargetsArePaidForOnceAndResolvedInOrder(t *testing.T) {
	inBothGames(t, func(a arena) {
		f := a.fight(a.pc("ann", "weapons: ["+a.sword("targets: 2")+"], items: [{id: mist, count: 2, heals: 1d4, targets: 2, friendly: true}], "+
			traits("{name: First, on: hit, damage: 3, uses: 1}")), a.pc("bo", ""), a.foe("orc", ""), a.foe("imp", ""), a.foe("rat", ""))
		// The one use is left for the second target only if the first was missed.
		f.Odds("attack ann, targets: [imp, orc]", either(a,
			"targets.imp.damage.1.amount: 4, targets.orc.damage.1.exact: 25/432", "targets.imp.damage.1.amount: 4, targets.orc.damage.1.exact: 11/240"))
		f.Refuses("attack ann, targets: [orc, imp, rat]", "2").Rejects("attack ann, targets: [orc, orc]", "targets[1]").
			Rejects("attack ann orc, targets: [imp]", "targets").Rejects("attack ann, targets: []", "targets").
			Do("attack ann, targets: [imp, orc]", slices.Concat(a.five(), a.five())...).Targets("damage", "imp", "orc").
			Damage("imp", 8).Damage("orc", 5).Refuses(slash, "ann").Pass(5).
			Do("damage, targets: [ann, bo], amount: 1d6", 6).Do("useItem ann, item: mist, targets: [bo, ann]", 1, 4).
			Damage("bo", 5).Damage("ann", 2).Is("ann", "sheet.items.0.count: 1").
			Do("heal, targets: [ann, bo], amount: 3").Damage("bo", 2).Damage("ann", 0).
			Do("addCondition, targets: [ann, rat], condition: knockedDown").Bears("ann", "knockedDown").Bears("rat", "knockedDown").
			Odds("damage, targets: [imp, rat], amount: 1d20", "targets.imp.drop.exact: 9/20, targets.rat.drop.exact: 1/20")
	})
}

func TestEachOfSeveralTargetsAnswersAndRollsForThemselves(t *testing.T) {
	a := arena{t, "guildsmen"}
	a.fight(a.foe("orc", "weapons: ["+a.sword("targets: 2")+"]"), playtest.Hero("ann", "stats: {tough: 2}"), playtest.Hero("bo", "stats: {nimble: 1}")).
		Asks("reaction", "ann", "attack orc, targets: [ann, bo]").As("bo").Refuses("answer", "").
		As("ann").Asks("roll", "orc", "answer, reaction: nimble").Asks("roll", "ann", "answer", 5, 5).Reopen().
		As("ann").Asks("reaction", "bo", "answer", 3, 3).Is("ann", "damage: 0, pending: 5").Reopen().
		As("bo").Asks("roll", "orc", "answer").Do("answer", 4, 4, 2, 2).Damage("ann", 5).Damage("bo", 4).
		Undo().Damage("ann", 0)
	a = arena{t, "tharsis"}
	a.fight(a.pc("ann", "weapons: ["+a.sword("targets: 2")+"]"), a.foe("orc", ""), a.foe("imp", "")).
		Asks("feat", "ann", "attack ann, targets: [orc, imp]", 20, 1, 20, 2).Asks("feat", "ann", "answer").Reopen().
		Do("answer, feat: {effect: disarm, target: imp}").Damage("orc", 2).Damage("imp", 4).Bears("orc", "knockedDown").Is("imp", "sheet.weapons.0.dropped: true")
}

func TestAFumbleOrAFeatAgainstOneTargetLeavesTheRollAgainstTheNextAlone(t *testing.T) {
	a, sweep := arena{t, "tharsis"}, "attack ann, targets: [imp, orc]"
	f := a.fight(a.pc("ann", "weapons: ["+a.sword("targets: 2")+"]"), a.foe("orc", "guards: {dodge: 5}"), a.foe("imp", ""))
	f.Odds(sweep, "targets.imp.hit.exact: 11/20, targets.orc.hit.exact: 3/10").
		Do(sweep, 1, 3, 15, 2).Bears("ann", "knockedDown").Damage("orc", 2).Undo().
		Do(sweep+", feat: {effect: knockDown}", 20, 1, 14).Bears("orc", "knockedDown").Damage("orc", 0).Undo().
		Do(sweep, 1, 4, 14).Rolls(1, 4, 14).Pass(3).Do(sweep, 5, 5).Rolls(3, 3).Pass(3).Do(sweep, 5, 5).Rolls(5, 5)
}
