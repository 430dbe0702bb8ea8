package games_test

import (
	"testing"

	"github.com/fray-engine/fray/engine/internal/playtest"
)

// A table is one game with sheets that add nothing to any roll, so that a power's test reads alike in each.
type table struct {
	*testing.T
	rules, health, score, sword, hindrance, trained string
	// pass and fail are the dice of a save against 11, and hit those of a sword's blow for 5, whose words are react.
	pass, fail, hit []int
	react           string
	// failing is the chance that such a save fails.
	failing string
}

func inEachGame(t *testing.T, test func(g table)) {
	t.Helper()
	for _, g := range []table{
		{
			rules: "guildsmen", health: "maxHarm", score: "nimble", sword: "id: sword", hindrance: "stunned", trained: "skills: {throwdown: 0}, ",
			pass: []int{5, 6}, fail: []int{5, 5}, hit: []int{4, 4, 2, 2}, react: ", reaction: nimble", failing: "11/12",
		},
		{
			rules: "tharsis", health: "health", score: "dexterity", sword: "id: sword, damage: 1d8", hindrance: "knockedDown",
			pass: []int{11}, fail: []int{10}, hit: []int{15, 5}, failing: "1/2",
		},
	} {
		t.Run(g.rules, func(t *testing.T) {
			g.T = t
			test(g)
		})
	}
}

func (g table) hero(id, sheet string) string {
	return playtest.Hero(id, g.health+": 30, "+g.trained+sheet)
}

func (g table) foe(id, sheet string) string { return playtest.Foe(id, g.health+": 30, "+sheet) }

func (g table) save(more string) string {
	return "save: {with: " + g.score + ", against: 11, " + more + "}"
}

// fight has begun, in listed order.
func (g table) fight(combatants ...string) *playtest.Fight {
	g.Helper()
	f := playtest.Start(g.T, g.rules, "", combatants...)
	if g.rules == "guildsmen" {
		return f.Do("begin")
	}
	return f.Do("begin, starters: " + f.View().Get("combatants.#.id").Raw)
}

func dice(lists ...[]int) (all []int) {
	for _, list := range lists {
		all = append(all, list...)
	}
	return all
}

func (g table) dragon() string {
	return g.foe("dragon", "abilities: [{id: breath, damage: 2d6, radius: 30, shape: cone, recharge: 5, "+g.save("half: true")+"}]")
}

const breathe = "useAbility dragon, ability: breath, "

func TestDragonBreathesAConeForHalfOnASaveAndRecharges(t *testing.T) {
	inEachGame(t, func(g table) {
		f := g.fight(g.dragon()+", at: [0, 0]", g.hero("near", "")+", at: [10, 5]", g.hero("far", "")+", at: [30, -15]",
			g.hero("wide", "")+", at: [10, 6]", g.hero("beyond", "")+", at: [31, 0]", g.hero("behind", "")+", at: [-5, 0]")
		f.Refuses(breathe+"at: [0, 0]", "other than their own").Refuses(breathe+"target: beyond", "31 feet").
			Odds(breathe+"at: [500, 0]", `"targets.@keys": [near, far], hit.exact: "`+g.failing+`"`).
			Do(breathe+"at: [500, 0]", dice([]int{3, 4}, g.fail, g.pass)...).House("roll", "powers").
			Damage("near", 7).Damage("far", 3).Targets("damage", "near", "far").
			Pass(5).Do("endTurn", 4).Reopen().Refuses(breathe+"target: near", "recharge").
			Pass(5).Do("endTurn", 5).Says("it is ready").Pass(6).
			Do(breathe+"target: behind", dice([]int{1, 1}, g.fail)...).Targets("damage", "behind")
	})
}

func TestAConeOrALineOffTheMapTakesTargetsByItsLength(t *testing.T) {
	inEachGame(t, func(g table) {
		for area, most := range map[string]string{
			"shape: cone, radius: 39": "3", "shape: cone, radius: 15": "2", "shape: line, radius: 90": "3",
			"shape: line, radius: 30": "2", "shape: around, radius: 15": "3",
		} {
			g.fight(g.foe("dragon", "abilities: [{id: breath, damage: 1, "+area+"}]"),
				g.hero("a", ""), g.hero("b", ""), g.hero("c", ""), g.hero("d", "")).
				Refuses(breathe+"targets: [a, b, c, d]", "no more than "+most)
		}
	})
}

func TestEachShapeCatchesWhomItCovers(t *testing.T) {
	inEachGame(t, func(g table) {
		for area, caught := range map[string][]string{
			"shape: line, radius: 20":                   {"pet", "edge", "big"},
			"shape: line, radius: 20, spares: allies":   {"edge", "big"},
			"shape: around, radius: 10":                 {"pet", "edge", "past"},
			"shape: burst, radius: 11":                  {"dragon", "pet", "edge", "past"},
			"shape: burst, radius: 11, spares: allies":  {"edge", "past"},
			"shape: around, radius: 10, spares: allies": {"edge", "past"},
		} {
			g.fight(g.foe("dragon", "abilities: [{id: breath, damage: 1, "+area+"}]")+", at: [0, 0]",
				g.foe("pet", "")+", at: [5, 0]", g.hero("edge", "")+", at: [8, 2]", g.hero("past", "")+", at: [8, 3]",
				g.hero("big", "size: 10")+", at: [19, 7]").
				Do(breathe+"at: [1, 0]").Targets("damage", caught...)
		}
	})
}

func TestHalfOnASaveHasExactOdds(t *testing.T) {
	inEachGame(t, func(g table) {
		// A d2 is 1 or 2 on a failure, and 0 or 1 on a save.
		want := map[string]string{"guildsmen": `["1/24", "1/2", "11/24"]`, "tharsis": `["1/4", "1/2", "1/4"]`}[g.rules]
		g.fight(g.foe("dragon", "abilities: [{id: breath, damage: 1d2, targets: 2, "+g.save("half: true")+"}]"),
			g.hero("a", ""), g.hero("b", "")).
			Odds(breathe+"target: a", `"damage.#.exact": `+want).
			Odds(breathe+"targets: [a, b]", `"targets.b.damage.#.exact": `+want)
	})
}

func TestASaveWithoutHalfAvoidsEverything(t *testing.T) {
	inEachGame(t, func(g table) {
		g.fight(g.foe("dragon", "abilities: [{id: breath, damage: 4, push: 10, targets: 2, causes: [{condition: "+g.hindrance+"}], "+
			g.save("")+"}]")+", at: [0, 0]", g.hero("a", "")+", at: [3, 4]", g.hero("b", "")+", at: [5, 0]").
			Do(breathe+"targets: [a, b]", dice(g.fail, g.pass)...).
			Damage("a", 4).Bears("a", g.hindrance).Is("a", "at: [9, 12]").Damage("b", 0).Bears("b").Is("b", "at: [5, 0]")
	})
}

func TestNecromancerRaisesTheFallenAndSummonsBats(t *testing.T) {
	inEachGame(t, func(g table) {
		const raise, call = "useAbility necro, ability: raise", "useAbility necro, ability: bats"
		f := g.fight(g.foe("necro", "abilities: [{id: raise, raises: true, heals: 1d6}, {id: bats, uses: 2, "+
			"summons: {count: 2, combatant: {name: Bat, sheet: {"+g.health+": 2}}}}]")+", at: [0, 0]",
			g.foe("ghoul", "")+", at: [5, 0]", g.hero("a", "")+", at: [40, 0]", g.hero("b", "")+", at: [40, 10]")
		f.Refuses(raise+", target: ghoul", "not dead").Rejects(raise, "target").
			Do("setStatus ghoul, status: dead").Do("setStatus b, status: dead").Refuses(raise+", target: b", "not an ally").
			Do(raise+", target: ghoul", 4).Status("ghoul", "active").Damage("ghoul", 26).
			Pass(3).Do(call).Shows("order: [necro, ghoul, a, b, bat1, bat2]").Is("bat1", "side: foes, maxDamage: 2, at: [-5, 0]").
			Undo().Shows("order: [necro, ghoul, a, b]").Do(call).Reopen().
			Pass(5).Do(call).Is("bat4", "name: Bat 4").Pass(7).Refuses(call, "no use of bats left").
			Next("").Shows(`"combatants.#.id": [necro, ghoul, a]`).Do(call)
	})
}

func TestAMistakeInWhomGearSummonsIsFoundInTheSetup(t *testing.T) {
	inEachGame(t, func(g table) {
		for who, path := range map[string]string{
			"{preset: nobody}": "summons.combatant.preset", "7": "summons.combatant",
			"{sheet: {" + g.health + ": 1}}":                                      "summons.combatant.name",
			"{name: Imp, sheet: {items: [{id: horn, summons: {combatant: {}}}]}}": "summons.combatant.sheet.items",
		} {
			playtest.BadSetup(g.T, "abilities[0]."+path, g.rules, "", g.foe("necro", "abilities: [{id: x, summons: {combatant: "+who+"}}]"))
		}
	})
}

func TestVampireHealsByItsShareOfTheDamage(t *testing.T) {
	inEachGame(t, func(g table) {
		g.fight(g.foe("vampire", "weapons: [{"+g.sword+", drain: 50}]"), g.hero("a", "")).Do("damage vampire, amount: 10").
			Do("attack vampire a"+g.react, g.hit...).Damage("a", 5).Damage("vampire", 8).House("heal", "powers")
	})
}

func TestGhoulsClawAllowsANewSaveEachTurn(t *testing.T) {
	inEachGame(t, func(g table) {
		start := func() *playtest.Fight {
			return g.fight(g.foe("ghoul", "weapons: [{"+g.sword+", causes: [{condition: "+g.hindrance+", "+g.save("repeat: true")+"}]}]"),
				g.hero("a", ""))
		}
		claw := "attack ghoul a" + g.react
		start().Do(claw, dice(g.hit, g.pass)...).Damage("a", 5).Bears("a")
		start().Do(claw, dice(g.hit, g.fail)...).Damage("a", 5).Bears("a", g.hindrance).
			Pass(1).Do("endTurn", g.fail...).Bears("a", g.hindrance).Reopen().Pass(1).Do("endTurn", g.pass...).Bears("a")
		start().Do(claw, dice(g.hit, g.fail)...).Next("").Do("passTime, rounds: 5", dice(g.fail, g.pass)...).Bears("a")
		// One who bears it for good gains no way out.
		start().Do("addCondition a, condition: "+g.hindrance).Do(claw+", force: true", dice(g.helpless(), g.fail)...).
			Pass(2).Bears("a", g.hindrance)
	})
}

// helpless is the dice of a hit on someone who bears the hindrance.
func (g table) helpless() []int { return g.hit[:2] }

func TestSecondWindIsFreeOnceAFightAndOneUndo(t *testing.T) {
	inEachGame(t, func(g table) {
		const wind = "useAbility a, ability: wind"
		g.fight(g.hero("a", "weapons: [{"+g.sword+"}], abilities: [{id: wind, heals: 1d10+1, uses: 1, free: true}]"), g.foe("orc", "")).
			Do("damage a, amount: 20").Do(wind, 5).Damage("a", 14).Undo().Damage("a", 20).
			Do("attack a orc"+g.react, g.hit...).Do(wind, 2).Damage("a", 17).Reopen().
			Pass(2).Refuses(wind, "no use of wind left").Next("").Do(wind, 1).Damage("a", 15)
	})
}

func TestFreeGearWorksOnceATurnAndLeavesTheAction(t *testing.T) {
	inEachGame(t, func(g table) {
		const sip = "useItem a, item: flask"
		stab := "attack a orc" + g.react
		g.fight(g.hero("a", "weapons: [{"+g.sword+", free: true}], items: [{id: flask, count: 3, heals: 1, free: true}]"), g.foe("orc", "")).
			Do(sip).Refuses(sip, "already used").Do(stab, g.hit...).Refuses(stab, "already used").Do("act a").
			Pass(2).Do("act a").Do(sip).Do(stab, g.hit...).Damage("orc", 10)
	})
}

func TestTemporaryHealthIsLostFirstAndDoesNotStack(t *testing.T) {
	inEachGame(t, func(g table) {
		const ward = "useAbility a, ability: ward"
		g.fight(g.hero("a", "abilities: [{id: ward, temporary: 1d8}]"), g.foe("orc", "")).
			Do(ward, 6).Pass(2).Do(ward, 3).Is("a", "sheet.temporary: 6").
			Do("damage a, amount: 2").Damage("a", 0).Reopen().Next("").Is("a", "sheet.temporary: 4").
			Do("damage a, amount: 33").Damage("a", 29).Status("a", "active").Is("a", "sheet.temporary: null")
		g.fight(g.foe("orc", "weapons: [{"+g.sword+", temporary: 2}]"), g.hero("a", "")).
			Do("attack orc a"+g.react, g.hit...).Is("orc", "sheet.temporary: 2").Is("a", "sheet.temporary: null")
	})
}

func TestAnItemWithASaveNeedsNoAttackRoll(t *testing.T) {
	inEachGame(t, func(g table) {
		const throw = "useItem a orc, item: dust"
		g.fight(g.hero("a", "items: [{id: dust, count: 2, causes: [{condition: "+g.hindrance+"}], "+g.save("")+"}]"), g.foe("orc", "")).
			Odds(throw, `hit.exact: "`+g.failing+`"`).Do(throw, g.pass...).Bears("orc").
			Pass(2).Do(throw, g.fail...).Bears("orc", g.hindrance)
	})
}

func TestAttacksGivesThatManySwingsAtAnyone(t *testing.T) {
	inEachGame(t, func(g table) {
		g.fight(g.hero("a", "attacks: 2, weapons: [{"+g.sword+"}], abilities: [{id: ward, temporary: 1}]"), g.foe("orc", ""), g.foe("imp", "")).
			Do("attack a orc"+g.react, g.hit...).Refuses("useAbility a, ability: ward", "already acted").Reopen().
			Do("attack a imp"+g.react, g.hit...).Refuses("attack a imp"+g.react, "").Damage("orc", 5).Damage("imp", 5).
			Pass(3).Do("useAbility a, ability: ward").Refuses("attack a imp"+g.react, "")
	})
}

func TestTharsisRollsAChecksScoreOrTheSheetsSave(t *testing.T) {
	playtest.Start(t, "tharsis", "", playtest.Hero("a", "health: 9, strength: 14, dexterity: 8, saves: {Will: 4}")).
		Do("check a, with: strength", 8).Logs("roll", "total: 10, success: true").
		Do("check a, with: dexterity, difficulty: 8", 8).Logs("roll", "total: 7, success: false").
		Do("check a, with: will, modifier: 1", 8).Rolls(13).Do("check a, with: luck", 8).Rolls(8).
		Odds("check a, with: will, difficulty: 20", `hit.exact: "1/4"`)
}

func TestGuildsmensAbilityWithAnAttackRollAddsItsMargin(t *testing.T) {
	playtest.Start(t, "guildsmen", "", playtest.Hero("a", "skills: {throwdown: 0}, abilities: [{id: bolt, attack: ranged, damage: 1d4}]"), playtest.Foe("orc", "armor: 1")).
		Do("begin").Do("useAbility a orc, ability: bolt, reaction: nimble", 4, 4, 3, 3, 3).Damage("orc", 4).
		Pass(2).Do("useAbility a orc, ability: bolt, reaction: nimble", 1, 1, 3, 3).Damage("orc", 4)
}
