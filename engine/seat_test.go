package engine_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/fray-engine/fray/engine"
)

var (
	mara   = engine.Seat("mara")
	bandit = engine.Seat("bandit")
)

func TestAPlayerCannotUseTheGMsPowers(t *testing.T) {
	fight := play(ambush, begin)
	for _, command := range []cmd{
		{"type": "end"}, {"type": "begin"}, {"type": "damage", "target": "bandit", "amount": 9}, {"type": "note", "text": "x"},
		with(strike, cmd{"modifier": 0}), with(strike, cmd{"advantage": true}), with(strike, cmd{"disadvantage": true}), with(strike, cmd{"surprised": true}),
		with(strike, cmd{"force": true}), with(strike, cmd{"reaction": "none"}), with(strike, cmd{"Stay Hidden": true}),
		with(strike, cmd{"type": "calledShot", "difficulty": 10}), with(strike, cmd{"actor": "tam"}),
		with(strike, cmd{"dice": []int{6, 6, 1, 1}}),
	} {
		require.Equal(t, engine.NotAllowed, failure(t, errOf(fight.Do(command, mara))).Code, asJSON(command))
	}
	refused(t, errOf(fight.Do(endTurn, engine.Seat("tam"))), engine.NotAllowed)
	must(fight.Do(endTurn, mara))
	refused(t, errOf(fight.Do(cmd{"type": "check", "actor": "tam", "with": "luck", "dice": []int{6, 6}}, engine.Seat("tam"))), engine.NotAllowed, "roller")
}

func TestEachSeatAnswersOnlyItsOwnQuestions(t *testing.T) {
	fight := play(ambush, begin)
	asked := must(fight.Do(with(strike, cmd{"dice": []int{4, 5}}), mara)).Question
	require.Equal(t, "bandit", asked.By)
	require.Empty(t, asked.Options)
	require.Empty(t, must(fight.Actions(mara)))
	refused(t, errOf(fight.Do(cmd{"type": "answer"}, mara)), engine.NotAllowed)
	require.NotContains(t, asJSON(must(fight.View(bandit)).Question), `"none"`)
	refused(t, errOf(fight.Do(cmd{"type": "answer", "reaction": "None"}, bandit)), engine.NotAllowed, "GM")
	must(fight.Do(cmd{"type": "answer", "reaction": "tough"}, bandit))
}

func TestAPlayersCalledShotAsksTheGM(t *testing.T) {
	fight := play(ambush, begin)
	asked := must(fight.Do(with(strike, cmd{"type": "calledShot", "dice": []int{6, 6}}), mara)).Question
	require.Equal(t, []string{"difficulty", "gm"}, []string{asked.Kind, asked.By})
	refused(t, errOf(fight.Do(cmd{"type": "answer"}, mara)), engine.NotAllowed)
	refused(t, errOf(fight.Do(cmd{"type": "answer", "difficulty": 9})), engine.InvalidInput)
	must(fight.Do(cmd{"type": "answer", "difficulty": 13}))
	require.Equal(t, 12+2-13+1, damageOf(t, fight, "bandit"))
}

func TestAHiddenIDIsAnUnknownID(t *testing.T) {
	hidden, absent := play(ambush, begin), play(ambush, cmd{"type": "remove", "target": "lurker"}, begin)
	for _, id := range []string{"lurker", "Lurker", "lurkr"} {
		command := with(strike, cmd{"target": id})
		refused(t, errOf(hidden.Do(command, mara)), engine.InvalidInput)
		require.Equal(t, errOf(absent.Do(command, mara)), errOf(hidden.Do(command, mara)))
		require.Equal(t, errOf(absent.Odds(command, mara)), errOf(hidden.Odds(command, mara)))
	}
	require.Equal(t, must(absent.Actions(mara)), must(hidden.Actions(mara)))
}

func TestAHiddenTurnIsNobodysUntilTheyAttack(t *testing.T) {
	fight := play(ambush, begin, endTurn, endTurn, endTurn)
	view := must(fight.View(mara))
	require.Equal(t, []any{"", []string{"mara", "tam", "bandit"}}, []any{view.Turn, view.Order})
	require.Equal(t, "Bandit's turn.", said(must(fight.Log(mara, engine.Last(1)))))
	refused(t, errOf(fight.Do(strike, mara)), engine.NotAllowed, "It is Bandit's turn")
	require.Equal(t, "lurker", must(fight.View(engine.Seat("lurker"))).Turn, "a seat sees its own")

	stab := cmd{"type": "attack", "actor": "lurker", "target": "tam", "reaction": "nimble", "dice": []int{4, 4, 3, 3}}
	since := engine.Since(fight.Revision())
	must(fight.Do(with(stab, cmd{"stayHidden": true})))
	require.True(t, strings.HasPrefix(said(must(fight.Log(mara, since))), "Someone attacks Tam.\n"))
	must(fight.Undo())
	must(fight.Do(stab))
	require.Equal(t, "lurker", must(fight.View(mara)).Turn)
	require.Contains(t, said(must(fight.Log(mara, since))), "Lurker attacks Tam with garrote.")

	must(fight.Do(cmd{"type": "setHidden", "target": "lurker", "hidden": true}))
	require.NotContains(t, asJSON(must(fight.Log(mara))), "urker")
}

func TestOtherSidesNumbersStaySecret(t *testing.T) {
	fight := play(ambush, begin, bookBlow)
	view := must(fight.View(mara))
	theirs := find(t, view, "bandit")
	require.True(t, theirs.Damage == nil && theirs.MaxDamage == nil && theirs.Sheet == nil)
	require.Equal(t, 1, *find(t, view, "tam").Damage)
	log := must(fight.Log(mara, engine.Last(3)))
	require.Equal(t, "Mara rolls 11 for throwdown (typed 4, 5; +2 throwdown).\nBandit rolls 9 for nimble.\nBandit takes 3 Harm (+2 margin, +1 sword).", said(log))
	require.NotContains(t, log[1].Data, "modifiers")
	require.NotContains(t, log[1].Data, "dice")
	require.NotContains(t, log[2].Data, "damage")

	fight = wolvesBegun()
	must(fight.Do(with(bite, cmd{"dice": []int{9}})))
	require.NotContains(t, asJSON(must(fight.Log(engine.Seat("wolf1")))), "14", "Ilse's Defense")
}

func TestOddsAgainstAnotherSideNeedTheOption(t *testing.T) {
	fight := play(ambush, begin)
	run := cmd{"type": "flee", "actor": "mara"}
	refused(t, errOf(fight.Odds(strike, mara)), engine.NotAllowed, "playerOdds")
	refused(t, errOf(fight.Odds(run, mara)), engine.NotAllowed, "playerOdds")
	require.Equal(t, "5/12", must(fight.Odds(cmd{"type": "check", "actor": "mara", "with": "luck"}, mara)).Hit.Exact)
	must(fight.Do(strike))
	refused(t, errOf(fight.Odds(cmd{"type": "answer"}, bandit)), engine.NotAllowed, "playerOdds")
	must(fight.Undo())
	must(fight.Do(cmd{"type": "setOptions", "options": cmd{"playerOdds": true}}))
	require.Equal(t, "721/1156", must(fight.Odds(strike, mara)).Hit.Exact)
}

func TestASeatMustBeWellFormed(t *testing.T) {
	var bridge engine.Bridge
	handle := bridge.Call("start\n\n\n\n" + ambush)
	for _, seat := range []string{`null`, `"mara"`, `{}`, `{"controls":"mara"}`, `{"controls":["marra"]}`, `[]`} {
		require.Contains(t, bridge.Call("view\n"+handle+"\n\n"+`{"seat":`+seat+"}\n"), `!{"code":"invalid_input"`, seat)
	}
	require.Contains(t, bridge.Call("view\n"+handle+"\n\n"+`{"saet":{"controls":[]}}`+"\n"), `Did you mean \"seat\"?`)
	require.Len(t, must(play(ambush, cmd{"type": "remove", "target": "mara"}).View(mara)).Combatants, 2)
}

func TestAPanicIsAnInternalErrorAndTheEngineLivesOn(t *testing.T) {
	var bridge engine.Bridge
	handle := bridge.Call("start\n\n\n\n" + ambush)
	require.Contains(t, bridge.Call("crash\n\n\n\n"), `!{"code":"internal"`)
	require.Contains(t, bridge.Call("do\n"+handle+"\n\n\n"+`{"type":"begin"}`), `"revision":1`)
}

func TestAnAttackerIsRevealedBeforeTheDefenderChooses(t *testing.T) {
	fight := play(ambush, begin, endTurn, endTurn, endTurn)
	since := engine.Since(fight.Revision())
	must(fight.Do(cmd{"type": "attack", "actor": "lurker", "target": "mara"}))
	require.Equal(t, "Lurker is revealed.\nLurker attacks Mara with garrote.", said(must(fight.Log(mara, since))))
	require.False(t, find(t, must(fight.View(mara)), "lurker").Hidden)
	must(fight.Undo())
	require.NotContains(t, asJSON(must(fight.View(mara))), "urker")
}

func TestANewcomerDoesNotInheritARemovedCombatantsSeat(t *testing.T) {
	fight := play(ambush, cmd{"type": "remove", "target": "mara"}, cmd{"type": "join", "combatant": cmd{"name": "Mara", "side": "foes", "hidden": true}})
	view := must(fight.View(mara))
	require.Len(t, view.Combatants, 2)
	require.Nil(t, find(t, view, "bandit").Damage)
}

func TestARefusalDoesNotTellAPlayerWhetherTheyWouldHit(t *testing.T) {
	fight := play(wolves, cmd{"type": "setRoller", "roller": "table"}, cmd{"type": "begin", "starters": []string{"wolf1", "wolf2"}})
	try := func(dice ...int) error { return errOf(fight.Do(with(bite, cmd{"dice": dice}), engine.Seat("wolf1"))) }
	refused(t, try(12, 1, 1), engine.InvalidInput)
	require.Equal(t, try(12, 1, 1), try(13, 1, 1))
	require.Equal(t, try(12, 9), try(13, 9))
	refused(t, try(21), engine.InvalidInput, "d20")
}

func TestAPlayersOddsLeaveOutEnemiesTheyCannotSee(t *testing.T) {
	fight := play(ambush, begin, cmd{"type": "editSheet", "target": "lurker", "sheet": cmd{"stats": cmd{"nimble": 9}}})
	for _, action := range must(fight.Actions(mara)) {
		require.Equal(t, action.Odds, errOf(fight.Odds(action.Command, mara)) == nil, action.Label)
	}
	must(fight.Do(cmd{"type": "setOptions", "options": cmd{"playerOdds": true}}))
	require.Equal(t, "435/1156", must(fight.Odds(cmd{"type": "flee", "actor": "mara"}, mara)).Hit.Exact, "against the bandit's Nimble +1")
}
