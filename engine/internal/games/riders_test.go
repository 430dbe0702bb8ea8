package games_test

import (
	"testing"

	"github.com/fray-engine/fray/engine/internal/playtest"
)

const sting = "useAbility wasp, ability: sting, "

func (g table) wasp(ability string) string {
	return g.foe("wasp", "abilities: [{id: sting, "+ability+"}]")
}

func TestAFailedRepeatOfASaveWorsensItsCondition(t *testing.T) {
	inEachGame(t, func(g table) {
		stiff := "causes: [{condition: stiff, " + g.save("repeat: true, later: true") +
			", traits: [{name: Setting, on: worse, causes: [{condition: stone, custom: true}]}]}]"
		stung := func() *playtest.Fight {
			return g.fight(g.wasp(g.save("")+", "+stiff), g.hero("ann", "")).Do(sting+"target: ann", g.fail...).Pass(1).Reopen()
		}
		stung().Do("endTurn", g.fail...).Bears("ann", "stone")
		stung().Do("endTurn", g.pass...).Bears("ann")
	})
}

func TestASaveThatGivesImmunityIsNotRolledAgain(t *testing.T) {
	inEachGame(t, func(g table) {
		g.fight(g.wasp("damage: 3, "+g.save("immune: true")), g.hero("ann", "")).
			Do(sting+"target: ann", g.fail...).Pass(2).Do(sting+"target: ann", g.pass...).Pass(2).Reopen().
			Odds(sting+"target: ann", `hit.exact: "0/1"`).Do(sting+"target: ann").Damage("ann", 3)
	})
}

func TestGearIsOnlyForThoseWhoMeetItsTests(t *testing.T) {
	inEachGame(t, func(g table) {
		hurt := func(ability string) *playtest.Fight {
			return g.fight(g.wasp("damage: 3, "+ability), g.hero("ann", ""), g.hero("bo", "")).Do("damage, target: bo, amount: 15")
		}
		hurt("only: {otherWounded: 50}").Refuses(sting+"target: ann", "cannot affect").Do(sting+"target: bo").Damage("bo", 18)
		hurt("only: {otherWounded: 50}, radius: 10").Do(sting+"targets: [ann, bo]").Targets("damage", "bo")
		hurt("radius: 10, causes: [{condition: sore, custom: true, if: {otherWounded: 50}}]").
			Do(sting+"targets: [ann, bo]").Bears("ann").Bears("bo", "sore")
	})
}

func TestAPullStopsBesideItsUser(t *testing.T) {
	inEachGame(t, func(g table) {
		for ability, at := range map[string]string{
			"pull: 10": "[10, 0]", "pull: 50": "[5, 0]", "pull: 10, pushIf: {otherWounded: 50}": "[20, 0]",
		} {
			g.fight(g.wasp("damage: 1, reach: 30, "+ability)+", at: [0, 0]", g.hero("ann", "")+", at: [20, 0]").
				Do(sting+"target: ann").Is("ann", "at: "+at)
		}
	})
}

func TestAHitsTraitWithASaveDealsHalfOnASuccess(t *testing.T) {
	inEachGame(t, func(g table) {
		venom := "weapons: [{" + g.sword + "}], traits: [{name: Venom, on: hit, damage: 7, " + g.save("half: true") + "}]"
		for taken, save := range map[int][]int{12: g.fail, 8: g.pass} {
			g.fight(g.hero("ann", venom), g.foe("rat", "")).
				Do("attack ann, target: rat, weapon: sword"+g.react, dice(g.hit, save)...).Damage("rat", taken)
		}
	})
}

func TestAnAuraActsAsItsBearersTurnEnds(t *testing.T) {
	inEachGame(t, func(g table) {
		hot := "weapons: [{" + g.sword + "}], traits: [{name: Heat, on: aroundEnd, within: 5, damage: 2}]"
		g.fight(g.hero("ann", hot)+", at: [0, 0]", g.foe("rat", "")+", at: [5, 0]", g.foe("far", "")+", at: [10, 0]").
			Pass(1).Damage("rat", 2).Damage("far", 0)
		g.fight(g.hero("ann", hot), g.foe("rat", ""), g.foe("far", "")).
			Do("attack ann, target: rat, weapon: sword"+g.react, g.hit...).Pass(4).Damage("rat", 7).Damage("far", 0)
	})
}
