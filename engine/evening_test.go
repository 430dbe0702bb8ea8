package engine_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/fray-engine/fray/engine"
	"github.com/fray-engine/fray/engine/internal/playtest"
)

// bleeding counts the turns that someone has started.
const bleeding = "traits: [{name: Bleed, on: turnStart, damage: 1}]"

func TestADelayedTurnStartsAndEndsOnce(t *testing.T) {
	inBothGames(t, func(a arena) {
		start := func() *playtest.Fight {
			return a.fight(a.pc("ann", bleeding+"| conditions: [{condition: Dazed, rounds: 2}]"), a.pc("bo", ""), a.foe("orc", ""), a.foe("imp", ""))
		}
		start().Refuses("delay bo, after: orc", "turn").Refuses("delay ann, after: ann", "").As("ann").Do("delay ann, after: bo").Reopen().
			Turn("bo").Pass(1).Turn("ann").Do("delay ann, after: orc").Pass(1).Turn("ann").Is("ann", "damage: 1, conditions.0.rounds: 2").
			Do(slash, a.miss()...).Refuses("delay ann, after: imp", "").Pass(1).Turn("imp").Is("ann", "conditions.0.rounds: 1").
			Pass(1).Shows("round: 2, turn: bo, order: [bo, orc, ann, imp]").Pass(2).Damage("ann", 2)
		start().Do("delay ann, after: imp").Do("jumpTo imp").Pass(1).Shows("round: 1, turn: ann").Damage("ann", 1).Pass(4).Damage("ann", 2)
		start().Do("delay ann, after: bo").Do("remove bo").Shows("round: 1, turn: ann").Damage("ann", 1)
	})
}

func TestEveryoneGetsOneTurnHoweverTheOrderChanges(t *testing.T) {
	inBothGames(t, func(a arena) {
		start := func() *playtest.Fight { return a.fight(a.pc("a", bleeding), a.foe("b", ""), a.foe("c", "")) }
		start().Do("reorder, order: [b, c, a]").Reopen().Pass(1).Shows("round: 1, turn: b").Pass(2).Shows("round: 2, turn: b").Damage("a", 1)
		start().Pass(2).Do("reorder, order: [c, a, b]").Pass(1).Shows("round: 2, turn: c").Damage("a", 1)
		start().Pass(1).Do("reorder, order: [c, b, a]").Pass(1).Shows("round: 1, turn: c").Pass(1).Shows("round: 2, turn: c")
		start().Do("reorder, order: [b, c, a]").Do("jumpTo c").Pass(1).Shows("round: 2, turn: b").Damage("a", 1)
		start().Do("reorder, order: [b, c, a]").Do("join, combatant: {" + a.foe("d", "") + "}").Pass(3).Shows("round: 1, turn: d")
	})
}

func TestAWaveIsAwayAndUnseenUntilItsRoundAndKeepsTheFightOpen(t *testing.T) {
	inBothGames(t, func(a arena) {
		a.fight(a.pc("ann", ""), a.foe("orc", ""), a.foe("wraith", bleeding+"| arrives: 3")).Shows("order: [ann, orc]").
			Refuses("attack ann wraith, force: true", "").Refuses("damage wraith, amount: 1", "").As("ann").Rejects("attack ann wraith", "target").
			Do("damage orc, amount: 20").Shows("over: false").Pass(1).Reopen().Keeps("ann", "wraith").
			Pass(1).Shows("round: 3, order: [ann, orc, wraith]").Knows("ann", "wraith").
			Undo().Keeps("ann", "wraith").Pass(1).Reopen().Pass(1).Turn("wraith").Damage("wraith", 1).
			Do("damage wraith, amount: 20").Shows("over: true, winner: party")
		a.fight(a.pc("ann", "| arrives: 4"), a.foe("orc", "| arrives: 2")).Shows("round: 2, turn: orc")
	})
}

func TestGearChangesHands(t *testing.T) {
	inBothGames(t, func(a arena) {
		potions := "items: [{id: potion, count: 3, heals: 4}]"
		f := a.fight(a.pc("ann", potions), a.pc("bo", "weapons: []"), a.foe("orc", potions))
		f.Refuses("give ann bo, item: potion, count: 4", "").As("bo").Refuses("give orc bo, item: potion", "").
			As("ann").Refuses("give, target: ann, item: potion", "").
			As("ann").Do("give ann bo, item: potion, count: 2").Reopen().Refuses(slash, "").
			Is("ann", "sheet.items.0.count: 1").Is("bo", "sheet.items.0.count: 2").
			Do("damage orc, amount: 20").Do("give orc bo, item: potion, count: 3").Do("give orc bo, weapon: sword").
			Is("bo", "sheet.items.#.count: [5], sheet.weapons.#.id: [sword]").Is("orc", "status: dead, sheet.weapons: []").
			Do("give, target: ann, item: potion, count: 2").Do("give, target: ann, item: {name: Gold, count: 30}").Is("ann", "sheet.items.#.count: [3, 30]").
			Do("give bo ann, weapon: sword").Is("ann", "sheet.weapons.#.id: [sword, sword-2]").
			Do("damage bo, amount: 5").Do("useItem bo, item: potion").Damage("bo", 1)
		// What comes from nobody by its name alone is the ready-mades' own.
		a.ready("", a.pc("ann", "")).Do("give, target: ann, item: "+either(a, "elixir", "potion")).
			Is("ann", "sheet.items.0.heals: "+either(a, "2", "2d4+2"))
	})
}

func TestRestGetsThemUp(t *testing.T) {
	inBothGames(t, func(a arena) {
		f := a.ready("restHealing: 10", a.pc("ann", "weapons: ["+a.sword("dropped: true")+"]"+either(a, "", ", willpower: 9, willpowerSpent: 9")),
			a.pc("bo", "| status: unconscious"), a.pc("cy", ""), a.foe("orc", ""))
		// Ann heals 10% of 20 an hour in Tharsis. In Guildsmen, Bo wakes after one hour and treats her after the second.
		a.begin(f).Refuses("rest, hours: 1", "").Do("damage, targets: [ann, cy], amount: 9").
			Do("addCondition ann, condition: knockedDown").Do("addCondition ann, condition: Sore, hours: 3").
			Do("setStatus orc, status: unconscious").As("ann").Refuses("rest, hours: 1", "").
			Do("rest, hours: 2, targets: [ann, bo]", either(a, []int{6, 6}, nil)...).Reopen().Shows("clock: 7200, over: true").
			Is("ann", "sheet.weapons.0.dropped: null").Damage("ann", either(a, 7, 5)).Bears("ann", "Sore").Status("bo", "active").Damage("cy", 9).
			Do("setRoller, roller: engine").Do("rest, hours: 480").Shows("over: true").Damage("cy", 0).Bears("ann")
		if a.rules == "tharsis" {
			f.Is("ann", "sheet.willpowerSpent: null").Fact("ann", "In hand", "sword")
		}
		a.fight(a.pc("ann", ""), a.pc("bo", ""), a.foe("orc", "")).Do("addCondition bo, condition: dying").Do("end").
			Do("rest, hours: 1, keepGoing: true").Status("bo", "dead")
	})
}

func TestThoseWhoFledAreTendedOnceTheFightIsOver(t *testing.T) {
	inBothGames(t, func(a arena) {
		start := func() *playtest.Fight {
			kit := "items: [{id: root, count: 2, cures: [Venom]}]| conditions: [{condition: Venom}]"
			return a.fight(a.pc("ann", kit), a.pc("bo", kit), a.foe("orc", "")).Do("setStatus bo, status: fled").Refuses("useItem ann bo, item: root", "fled")
		}
		for _, end := range []string{"setStatus ann, status: fled", "setStatus orc, status: dead", "end"} {
			start().Do(end).As("ann").Do("useItem ann bo, item: root").As("bo").Do("useItem bo ann, item: root").Bears("ann").Bears("bo").
				Do("give bo ann, item: root").Refuses("attack bo ann", "fled").Refuses("attack ann bo", "fled")
		}
		// Whoever fell was left with the winners.
		start().Do("setStatus ann, status: unconscious").Refuses("useItem bo ann, item: root", "fled")
	})
}

func TestTheNextFightKeepsPrisonersMetaAndOnRequestTheDead(t *testing.T) {
	inBothGames(t, func(a arena) {
		meta := `{token: "Zoë ", list: [1.5, -2e-7, null, false, {}], Big: 9007199254740991, "": ""}`
		f := a.fight(a.pc("ann", "| meta: "+meta), a.pc("bo", "| meta: 0"), a.foe("orc", "| meta: [secret]"), a.foe("imp", "")).
			Do("setStatus orc, status: yielded").Do("setStatus bo, status: dead").Reopen().Keeps("ann", "secret")
		f.Next("").Shows("combatants.#.id: [ann, orc, imp]").Status("orc", "yielded").Is("ann", "meta: "+meta)
		f.Next("dead: true").Is("bo", "status: dead, meta: 0").Do("setStatus bo, status: active").Status("bo", "active")
	})
	sized := func(n int) error {
		return errOf(engine.Start(`{"rules":"guildsmen","combatants":[{"id":"a","side":"a","meta":"` + strings.Repeat("x", n-2) + `"}]}`))
	}
	require.NoError(t, sized(4096))
	refused(t, sized(4097), engine.Limit, "4")
}

func TestTheEngineCanAnswerForCreatures(t *testing.T) {
	a := arena{t, "guildsmen"}
	a.begin(a.ready("creaturesAnswer: engine", playtest.Hero("ann", ""), playtest.Foe("orc", "stats: {tough: 2}"))).
		Do(slash, 1, 1, 3, 3).Rolls(1, 8).Pass(1).Asks("reaction", "ann", "attack orc ann").Asks("roll", "ann", "answer")
	a = arena{t, "tharsis"}
	a.begin(a.ready("creaturesAnswer: engine", a.foe("orc", ""), a.pc("ann", ""))).
		Do("attack orc ann", 20, 1).Bears("ann", "knockedDown").Do("setOptions, options: {creaturesAnswer: gm}").
		Asks("feat", "orc", "attack orc ann, force: true", 20, 1)
}

func TestPlayersActTogetherAcrossSeatsByAgreeing(t *testing.T) {
	a := arena{t, "guildsmen"}
	start := func() *playtest.Fight {
		return a.fight(a.pc("ann", ""), a.pc("bo", ""), a.pc("cy", ""), a.foe("orc", "")).As("ann")
	}
	// Each of the two has +1 for the other.
	start().Asks("agree", "bo", "groupAttack ann orc").As("ann").Refuses("answer", "").Reopen().
		As("bo").Asks("agree", "cy", "answer, agree: false").As("cy").Asks("roll", "ann", "answer, agree: true").
		As("ann").Asks("roll", "cy", "answer", 4, 4).As("cy").Do("answer", 5, 5).Damage("orc", 6).Pass(1).Do("act bo").Pass(1).Refuses("act cy", "")
	start().Asks("agree", "bo", "flee ann, together: true").As("bo").Asks("agree", "cy", "answer").As("cy").Asks("roll", "ann", "answer, agree: false").
		Do("answer", 6, 6, 1, 1, 6, 6, 1, 1).Shows("combatants.#.status: [fled, fled, active, active]")
	start().Asks("agree", "bo", "check ann, with: tough, helpers: [bo]").As("bo").Asks("roll", "bo", "answer").Do("answer", 4, 4, 3, 4).Rolls(8, 8)
}
