package engine_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/fray-engine/fray/engine"
)

var bite = cmd{"type": "attack", "actor": "wolf1", "target": "ilse", "feat": cmd{"effect": "narrate"}}

func wolvesBegun() *engine.Fight {
	return play(wolves, cmd{"type": "begin", "starters": []string{"wolf1", "wolf2"}})
}

func TestUndoNeverBuysAFreshRoll(t *testing.T) {
	fight := wolvesBegun()
	for range 5 {
		roll := cmd{"type": "damage", "target": "ilse", "amount": "10d1000*0+1"}
		first := said(must(fight.Do(roll)).Events)
		require.True(t, must(fight.Undo()))
		fight = must(engine.Open(must(fight.Save())))
		require.Equal(t, first, said(must(fight.Do(roll)).Events))
		require.NotEqual(t, first, said(must(fight.Do(roll)).Events))
	}
}

func TestUndoTakesBackACommandWithItsAnswers(t *testing.T) {
	fight := play(ambush, begin, strike, cmd{"type": "answer", "reaction": "nimble"}, cmd{"type": "answer", "dice": []int{4, 5, 4, 4}})
	require.Equal(t, 3, damageOf(t, fight, "bandit"))
	require.True(t, must(fight.Undo()))
	require.Nil(t, must(fight.View()).Question)
	require.Equal(t, 0, damageOf(t, fight, "bandit"))
	require.Empty(t, must(fight.Log(engine.Since(1))))
	require.Equal(t, 5, fight.Revision())

	must(fight.Do(endTurn))
	require.False(t, must(fight.Redo()), "a new command forgets what was undone")
}

func TestARetryChangesNothingEvenAfterAnUndoOrASave(t *testing.T) {
	fight := play(ambush, begin)
	options := []engine.Option{engine.ID("blow"), engine.AtRevision(1)}
	require.False(t, must(fight.Do(bookBlow, options...)).Duplicate)
	must(fight.Undo())
	for _, f := range []*engine.Fight{fight, must(engine.Open(must(fight.Save()))), must(engine.Open(must(fight.Save(engine.WithoutHistory()))))} {
		require.Equal(t, engine.Result{Events: []engine.Event{}, Revision: 3, Duplicate: true}, must(f.Do(bookBlow, options...)))
		require.Equal(t, 0, damageOf(t, f, "bandit"))
	}
}

func TestARefusedCommandDoesNotUseUpItsID(t *testing.T) {
	fight := play(ambush)
	refused(t, errOf(fight.Do(bookBlow, engine.ID("x"))), engine.NotAllowed)
	require.False(t, must(fight.Do(begin, engine.ID("x"))).Duplicate)
}

func TestStaleRevisionsAndQuestionsConflict(t *testing.T) {
	fight := play(ambush, begin)
	refused(t, errOf(fight.Do(endTurn, engine.AtRevision(0))), engine.Conflict, "revision 1")
	refused(t, errOf(fight.Do(cmd{"type": "answer"})), engine.NotAllowed, "no open question")
	answer := cmd{"type": "answer", "question": must(fight.Do(strike)).Question.ID}
	require.Equal(t, "roll", must(fight.Do(answer)).Question.Kind)
	refused(t, errOf(fight.Do(answer)), engine.Conflict)
}

func TestDiceMayBeTypedOneAtATimeOrLeftToTheEngine(t *testing.T) {
	fight := play(ambush, begin, with(strike, cmd{"reaction": "nimble"}))
	require.Equal(t, &engine.Wanted{Count: 2, Sides: 6}, must(fight.View()).Question.Dice)
	require.Equal(t, &engine.Wanted{Count: 1, Sides: 6}, must(fight.Do(cmd{"type": "answer", "dice": []int{6}})).Question.Dice)
	refused(t, errOf(fight.Do(cmd{"type": "answer", "reaction": "tough"})), engine.InvalidInput, "dice")
	dice := must(fight.Do(cmd{"type": "answer"})).Events[0].Data["dice"].([]any)
	require.Equal(t, map[string]any{"sides": 6.0, "face": 6.0, "kept": true, "typed": true}, dice[0])
	require.NotContains(t, dice[1], "typed")
}

func TestAQuestionThatNoAnswerCouldGetPastIsNeverOpened(t *testing.T) {
	fight := play(ambush, begin)
	refused(t, errOf(fight.Do(with(strike, cmd{"dice": []int{6, 6, 1, 1, 1}}))), engine.InvalidInput, "too many dice")
	refused(t, errOf(fight.Do(with(strike, cmd{"dice": []int{7}}))), engine.InvalidInput, "not on a d6")
	// These tie against Nimble, so only that reaction uses them all.
	must(fight.Do(with(strike, cmd{"dice": []int{3, 4, 4, 4, 5, 5, 3, 3}})))
	actions := must(fight.Actions())
	require.Len(t, actions, 1)
	require.Equal(t, "nimble", actions[0].Command["reaction"])
}

func TestAChunkCostsTheSameHoweverLongTheFight(t *testing.T) {
	fight := wolvesBegun()
	sizeOfOne := func(after int) int {
		for i := range after {
			must(fight.Do(cmd{"type": "note", "text": "filler"}, engine.ID(fmt.Sprint(after, i))))
		}
		since := fight.Revision()
		must(fight.Do(with(bite, cmd{"dice": []int{2}, "force": true})))
		defer func() { must(fight.Undo()) }()
		return len(must(fight.Save(engine.Since(since))))
	}
	require.InDelta(t, sizeOfOne(1), sizeOfOne(500), 30)
}
