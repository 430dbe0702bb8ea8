package games_test

import (
	"testing"

	"github.com/fray-engine/fray/engine/internal/playtest"
)

// armed has a sword, a bow and some traits.
func (g table) armed(traits string) string {
	bow := "kind: bow"
	if g.rules == "tharsis" {
		bow = "kind: ranged, damage: 1d8"
	}
	return "weapons: [{" + g.sword + "}, {id: bow, " + bow + "}], traits: [" + traits + "]"
}

func (g table) swing(who string) string { return "attack " + who + ", weapon: sword" + g.react }

func (g table) shot(who string) string {
	return "attack " + who + ", weapon: bow, force: true" + g.react
}

// imp dies of any blow.
func (g table) imp(id, burst string) string {
	return playtest.Foe(id, g.health+": 1, traits: [{name: Burst, on: death, "+burst+"}]")
}

const heat = "{name: Heat, on: near, within: 10, damage: 2}"

func TestAnAuraLandsOnEnemiesWhoStartTheirTurnInIt(t *testing.T) {
	inEachGame(t, func(g table) {
		g.fight(g.foe("fiend", "traits: ["+heat+"]")+", at: [0, 0]", g.foe("pet", "")+", at: [5, 0]",
			g.hero("near", "")+", at: [10, 0]", g.hero("far", "")+", at: [11, 0]").
			Pass(2).Damage("near", 2).Keeps("near", "Heat").Undo().Damage("near", 0).Pass(3).
			Damage("near", 2).Damage("far", 0).Damage("pet", 0).Damage("fiend", 0).
			Do("setStatus fiend, status: yielded").Pass(6).Damage("near", 2)
	})
}

func TestOffTheMapAnAuraFollowsMelee(t *testing.T) {
	inEachGame(t, func(g table) {
		g.fight(g.hero("ann", g.armed("")), g.hero("bo", g.armed("")), g.hero("cy", ""), g.foe("fiend", g.armed(heat))).
			Do(g.swing("ann fiend"), g.hit...).Pass(1).Do(g.shot("bo fiend"), g.hit...).Pass(2).
			Do("attack fiend cy, weapon: sword, modifier: -30"+g.react, g.miss()...).Reopen().Pass(3).
			Damage("ann", 2).Damage("bo", 0).Damage("cy", 2).Pass(4).Damage("ann", 2).Damage("cy", 2)
	})
}

func (g table) miss() []int {
	if g.rules == "tharsis" {
		return []int{2}
	}
	return g.hit
}

func TestWhatAnAuraCausesForARoundCostsOneTurn(t *testing.T) {
	inEachGame(t, func(g table) {
		gaze := "traits: [{name: Gaze, on: near, " + g.save("") + ", causes: [{condition: agape, rounds: 1, traits: [{name: Agape, noAction: true}]}]}]"
		g.fight(g.foe("eye", gaze)+", at: [0, 0]", g.hero("ann", "")+", at: [5, 0]").
			Do("endTurn", g.fail...).Logs("skip", "actor: ann").Turn("eye").Bears("ann").
			Do("endTurn", g.pass...).Omits("skip").Turn("ann")
	})
}

func TestADeathBurstIsRolledOnceAndCatchesEveryoneNear(t *testing.T) {
	inEachGame(t, func(g table) {
		g.fight(g.hero("ann", "")+", at: [10, 0]", g.hero("far", "")+", at: [11, 0]",
			g.imp("imp", "within: 10, damage: 1d8, "+g.save("half: true"))+", at: [0, 0]", g.foe("pet", "")+", at: [0, 5]").
			Do("damage imp, amount: 1", dice([]int{7}, g.fail, g.pass)...).
			Damage("ann", 7).Damage("pet", 3).Damage("far", 0).Reopen().Do("damage imp, amount: 1, force: true").Damage("ann", 7).
			Undo().Undo().Damage("ann", 0).Status("imp", "active")
	})
}

func TestAChainOfBurstsEndsBeforeTheFightIsJudged(t *testing.T) {
	inEachGame(t, func(g table) {
		const burst = "within: 10, damage: 30"
		g.fight(playtest.Foe("ann", g.health+": 30")+", at: [30, 0]", g.imp("c", burst)+", at: [20, 0]",
			g.imp("b", burst)+", at: [10, 0]", g.imp("a", burst)+", at: [0, 0]", g.hero("far", "")+", at: [99, 0]").
			Do("setStatus a, status: dead").Targets("damage", "b", "c", "ann").Shows("winner: party")
	})
}

func TestOffTheMapABurstCatchesOnlyAKillerInMelee(t *testing.T) {
	inEachGame(t, func(g table) {
		f := g.fight(g.hero("ann", g.armed("")), g.hero("bo", ""), g.imp("imp", "damage: 3"), g.foe("orc", ""))
		sure := ", modifier: 30"
		f.Do(g.shot("ann imp")+sure, g.hit...).Status("imp", "dead").Damage("ann", 0).Undo()
		f.Do(g.swing("ann imp"), g.hit...).Targets("damage", "imp", "ann").Damage("ann", 3).Undo()
		// Guildsmen cannot miss with that modifier, and Tharsis only on a 1.
		hits := map[string]string{"guildsmen": "1/1", "tharsis": "19/20"}[g.rules]
		f.Odds(g.swing("ann imp")+sure, `"backfire.#(amount==3).exact": "`+hits+`"`)
	})
}

func TestAHiddenBearersAuraWaitsAndItsBurstOutOfSightTouchesNobody(t *testing.T) {
	inEachGame(t, func(g table) {
		ghost := playtest.Foe("ghost", g.health+": 1, traits: ["+heat+", {name: Burst, on: death, damage: 5}]")
		g.fight(g.hero("ann", "abilities: [{id: quake, damage: 9, radius: 5}]")+", at: [0, 0]",
			g.foe("orc", "")+", at: [50, 0]", ghost+", hidden: true, at: [9, 0]").
			Do("useAbility ann, ability: quake, at: [9, 0]").Status("ghost", "dead").Damage("ann", 0).Undo().
			Pass(3).Damage("ann", 0)
	})
}

func TestACheckTraitBearsOnChecksAndSavesOfItsKind(t *testing.T) {
	inEachGame(t, func(g table) {
		lucky := g.armed("{name: Lithe, on: check, if: {with: " + g.score + "}, modifier: 1}, {name: Never, on: check, unless: {with: " + g.score + "}, modifier: -5}")
		g.fight(g.dragon(), g.hero("ann", lucky)).
			Do("check ann, with: "+g.score, g.fail...).Rolls(11).
			Do(breathe+"targets: [ann]", dice([]int{3, 4}, g.fail)...).Damage("ann", 3).
			Pass(1).Do(g.swing("ann dragon"), g.hit...).Omits("miss")
	})
}

func TestTheTestWithinMeasuresOrElseAsksForMelee(t *testing.T) {
	inEachGame(t, func(g table) {
		spines := g.foe("orc", "traits: [{name: Spines, on: struck, if: {within: 15}, damage: 1}]")
		for at, pricked := range map[string]int{"[15, 0]": 1, "[16, 0]": 0} {
			g.fight(g.hero("ann", g.armed(""))+", at: "+at, spines+", at: [0, 0]").
				Do(g.shot("ann orc")+", modifier: 30", g.hit...).Damage("ann", pricked)
		}
		g.fight(g.hero("ann", g.armed("")), spines).
			Do(g.shot("ann orc")+", modifier: 30", g.hit...).Damage("ann", 0).Undo().Do(g.swing("ann orc"), g.hit...).Damage("ann", 1)
	})
}

func TestAConditionOfYourOwnStunsUntilItsSaveIsMade(t *testing.T) {
	inEachGame(t, func(g table) {
		numb := "addCondition ann, condition: numb, traits: [{name: Numb, noAction: true}], " + g.save("repeat: true")
		g.fight(g.hero("ann", g.armed(""))+", at: [0, 0]", g.foe("orc", "")+", at: [5, 0]").
			Do(numb, g.fail...).Reopen().Refuses(g.swing("ann orc"), "cannot act").Refuses("move ann, to: [1, 0]", "cannot act").
			Do("endTurn", g.fail...).Do("endTurn", g.pass...).Logs("skip", "actor: ann").Shows("turn: orc, round: 2").
			Pass(1).Turn("ann").Do(g.swing("ann orc"), g.hit...)
	})
}

func TestPlayStopsWhenEveryoneIsStunned(t *testing.T) {
	inEachGame(t, func(g table) {
		const still = "traits: [{name: Still, noAction: true}]"
		g.fight(g.hero("ann", still), g.foe("orc", still)).Shows("turn: ann, round: 3").Pass(1).Shows("turn: ann, round: 5")
	})
}

func TestSpeedsMultiply(t *testing.T) {
	inEachGame(t, func(g table) {
		thirty := map[string]string{"guildsmen": "stats: {nimble: 3}", "tharsis": "speed: 30"}[g.rules]
		limp := thirty + ", traits: [{name: Limp, if: {wounded: 50}, speed: 50}]"
		g.fight(g.hero("ann", limp)+", at: [0, 0]", g.foe("orc", "")).Do("move ann, to: [30, 0]").Undo().
			Do("damage ann, amount: 15").Refuses("move ann, to: [16, 0]", "15").
			Do("addCondition ann, condition: mired, traits: [{name: Mud, speed: 50}]").
			Refuses("move ann, to: [8, 0]", "7").Do("move ann, to: [7, 0]")
	})
}
