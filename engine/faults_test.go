package engine_test

import (
	"strconv"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/fray-engine/fray/engine"
	"github.com/fray-engine/fray/engine/internal/playtest"
)

func TestANamesakeWhoJoinsTakesTheNextNumber(t *testing.T) {
	kobold := func(more string) string { return "side: foes, name: " + more }
	arena{t, "guildsmen"}.ready("", kobold("Kobold, count: 2")).Do("join, combatant: {" + kobold("Kobold 1") + "}").
		Do("join, combatant: {" + kobold("Kobold 2, count: 2") + "}").Shows("combatants.#.name: [Kobold 1, Kobold 2, Kobold 3, Kobold 4, Kobold 5]")
}

func TestLoweringAMaximumBelowWhatIsSpentSpendsItAll(t *testing.T) {
	inBothGames(t, func(a arena) {
		a.fight(a.pc("ann", ""), a.foe("orc", "")).Do("damage, targets: [ann, orc], amount: 18").
			Do("editSheet ann, sheet: "+either(a, "{maxHarm: 15}", "{health: 15}")).Is("ann", "damage: 15, status: "+either(a, "dead", "unconscious")).
			Do("editSheet orc, sheet: "+either(a, "{maxHarm: 15}", "{health: 15}")).Status("orc", "dead")
	})
	a := arena{t, "tharsis"}
	a.ready("", a.pc("ann", "willpower: 9, willpowerSpent: 8")).Do("editSheet ann, sheet: {willpower: 5}").Is("ann", "sheet.willpowerSpent: 5")
}

func TestAHintIsGivenOnlyWhenItIsNear(t *testing.T) {
	for member, hinted := range map[string]bool{"luck": false, "gear": false, "maxharn": true, "wepons": true} {
		_, err := engine.Start(`{"rules":"guildsmen","combatants":[{"id":"a","side":"a","sheet":{"` + member + `":1}}]}`)
		if message := failure(t, err).Message; hinted {
			require.Contains(t, message, "Did you mean")
		} else {
			require.NotContains(t, message, "Did you mean")
		}
	}
}

func TestTheViewsConditionsCanBeGivenBack(t *testing.T) {
	inBothGames(t, func(a arena) {
		f := a.fight(a.pc("ann", ""), a.pc("bo", ""), a.foe("orc", "")).Do("addCondition ann, condition: dying").
			Do("addCondition ann, condition: Dazed, rounds: 2, source: orc").Do("addCondition ann, condition: Hexed, untilFightEnds: true")
		shown := f.View().Get("combatants.0.conditions").Raw
		a.ready("", a.pc("ann", "| conditions: "+shown), a.foe("orc", "")).Is("ann", "conditions: "+shown)
	})
}

func TestOnlyTheLastBlowIsLoweredAndItStillCausesItsConditions(t *testing.T) {
	a := arena{t, "guildsmen"}
	start := func(harm int) *playtest.Fight {
		return a.fight(a.pc("ann", "weapons: ["+a.sword("causes: [{condition: blinded}]")+"], "+traits("{name: Fangs, on: hit, uses: 1, causes: [{condition: poisoned}]}")),
			a.foe("orc", "harm: "+strconv.Itoa(harm))).Do(slash, a.five()...)
	}
	start(10).Do("damage orc, amount: 5").Refuses("lowerHarm, amount: 1", "")
	start(10).Do("heal orc, amount: 2").Do("damage orc, amount: 5").Refuses("lowerHarm, amount: 1", "")
	start(10).Do("heal orc, amount: 2").Do("lowerHarm, amount: 1").Damage("orc", 9)
	start(17).Logs("damage", "amount: 5, landed: 3").Lists(`type=="lowerHarm"`, `label: "Lower the last blow: 5 Harm to orc"`).Reopen().
		Do("lowerHarm, amount: 1").Logs("edit", "lowered: 2").Is("orc", "damage: 18, status: active").Bears("orc", "blinded", "poisoned").Shows("over: false")
	a.fight(a.pc("ann", ""), a.foe("orc", "")).Do("calledShot ann orc, outcome: {death: true}", 6, 6).Status("orc", "dead").
		Do("lowerHarm, amount: 0").Is("orc", "damage: 0, status: active")
	a.fight(a.pc("ann", ""), a.foe("orc", "harm: 19")).Do("calledShot ann orc, outcome: {causes: [{condition: blinded}]}", 6, 6).
		Status("orc", "dead").Reopen().Do("lowerHarm, amount: 0").Status("orc", "active").Bears("orc", "blinded")
}

func TestWhatOnlyCausesSomethingToAnEnemyIsAnAttack(t *testing.T) {
	a := arena{t, "tharsis"}
	hexes := "abilities: [{id: hex, causes: [{condition: Hexed}]}], items: [{id: dust, causes: [{condition: Hexed}]}]| hidden: true"
	for _, command := range []string{"useAbility witch ann, ability: hex", "useItem witch ann, item: dust"} {
		a.fight(a.pc("ann", ""), a.foe("witch", hexes)).Do("breakOff ann").Pass(1).Rejects("useAbility witch, ability: hex", "target").
			Do(command).Is("witch", "hidden: false").Bears("ann", "Hexed").Pass(1).Status("ann", "active")
	}
}

func TestTheLogGivesWhatWasReallyHealed(t *testing.T) {
	inBothGames(t, func(a arena) {
		a.fight(a.pc("ann", "items: [{id: potion, heals: 9}]"), a.foe("orc", "")).Do("useItem ann, item: potion").Logs("heal", "amount: 0").
			Do("damage ann, amount: 2").Do("heal ann, amount: 9").Logs("heal", "amount: 2").Says("healed by 2")
	})
}

func TestAnAbilityCanNeedAWeapon(t *testing.T) {
	a, shot := arena{t, "tharsis"}, "useAbility corvin orc, ability: pinning shot"
	a.fight(a.foe("orc", ""), "id: corvin, side: party, preset: corvin").Do("disarm orc corvin", 20, 1).Pass(1).Refuses(shot, "weapon").
		Do("draw corvin, weapon: dagger").Pass(2).Refuses(shot, "weapon").Do("pickUp corvin").Pass(2).Do(shot, 10, 1).Damage("orc", 6)
}

func TestNobodyBearsMoreThanFiftyCustomConditions(t *testing.T) {
	fight := play(ambush)
	add := func(n int) error {
		return errOf(fight.Do(cmd{"type": "addCondition", "target": "mara", "condition": "Mark " + strconv.Itoa(n)}))
	}
	for n := range 50 {
		require.NoError(t, add(n))
	}
	require.NoError(t, add(0))
	refused(t, add(50), engine.Limit, "50")
}

func TestWhatTheScreenIsToldIsSo(t *testing.T) {
	a := arena{t, "guildsmen"}
	f := a.fight(a.pc("ann", ""), a.pc("bo", ""), playtest.Foe("orc", ""), a.foe("imp", ""))
	f.Lists(`type=="join"`, "command.combatant.side: foes").Lists(`type=="talkDown"`, `'fields.#(name=="helpers").item.choices.#.value': [bo]`).
		Do("addCondition bo, condition: dying").Odds("treat ann bo", "kind: check").Do("endCondition bo, condition: dying").
		Do("addCondition imp, condition: Sore, hours: 8").Says("8 hours").
		Asks("reaction", "orc", "calledShot ann orc", 1, 2).Odds("answer", "kind: backfire, backfire.0.exact: 1/12").Undo().
		Asks("roll", "ann", "attack ann imp, advantage: true").Shows("question.dice.count: 2").Asks("roll", "ann", "answer", 1, 1).Undo().
		Do("target bo imp").Do("attack ann imp", 1, 1).Pass(1).Lists(`type=="attack"`, "targets.0: imp, refused.0.target: orc").
		Do("grapple bo imp", 6, 6, 1, 1).Fact("imp", "Held by", "bo").Pass(4).Lists(`command.move=="disarm"`, `'fields.#(name=="feet")': null`).
		Do("note, text: psst, secret: true").Logs("note", "secret: true").
		Do("end").Do("damage bo, amount: 1").Do("treat ann bo", 1, 1).Refuses("treat ann bo", "60")

	a = arena{t, "tharsis"}
	a.fight("id: maud, side: party, preset: maud", a.pc("ann", ""), a.pc("bo", ""), a.foe("orc", "")).
		Do("damage ann, amount: 5").Do("damage bo, amount: 20").Lists(`command.ability=="mend"`, "command.target: bo")
}
