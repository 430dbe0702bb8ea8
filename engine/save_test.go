package engine_test

import (
	"bytes"
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/fray-engine/fray/engine"
)

func released(t testing.TB, name string) string {
	t.Helper()
	text, err := os.ReadFile(filepath.Join("../testdata/saves/format-1", name+".json"))
	require.NoError(t, err)
	return string(text)
}

// The frozen saves are never written again: every later release must open them whole.
func TestTheFrozenGuildsmenSaveOpensWhole(t *testing.T) {
	fight := must(engine.Open(released(t, "guildsmen")))
	view := must(fight.View())
	require.Equal(t, []any{1, "tam", []string{"mara", "tam", "bandit", "lurker"}}, []any{view.Round, view.Turn, view.Order})
	require.Equal(t, 3, damageOf(t, fight, "bandit"))
	require.Equal(t, []engine.Condition{{Name: "poisoned", Rounds: 3, Source: "lurker", Amount: 2}}, find(t, view, "mara").Conditions)
	require.True(t, find(t, view, "lurker").Hidden)
	require.Contains(t, said(must(fight.Log())), "Mara rolls 11 for throwdown (typed 4, 5; +2 throwdown).")
	require.Contains(t, said(must(fight.Log())), "The lurker wants the map")
	require.NotContains(t, asJSON(must(fight.Log(engine.Seat("mara")))), "urker")
	require.True(t, must(fight.Do(bookBlow, engine.ID("first blow"))).Duplicate)

	// Tam's attack waits on its reaction. At -1 and +1 from Mara, 12 against 3 + 1 deals 8, which makes 11 of 10.
	require.Equal(t, []string{"reaction", "bandit"}, []string{view.Question.Kind, view.Question.By})
	must(fight.Do(cmd{"type": "answer", "dice": []int{6, 6, 1, 2}}))
	require.Equal(t, "dead", find(t, must(fight.View()), "bandit").Status)
	undos := 0
	for must(fight.Undo()) {
		undos++
	}
	require.Equal(t, 6, undos)
	require.False(t, must(fight.View()).Begun)
}

func TestTheFrozenTharsisSaveOpensWhole(t *testing.T) {
	fight := must(engine.Open(released(t, "tharsis"), released(t, "tharsis-chunk")))
	view := must(fight.View())
	require.Equal(t, []any{2, "wolf1", 4, 9}, []any{view.Round, view.Turn, damageOf(t, fight, "ilse"), damageOf(t, fight, "wolf1")})
	require.Equal(t, []engine.Condition{{Name: "knockedDown"}}, find(t, view, "wolf2").Conditions)
	require.Contains(t, string(view.Options), `"fleeTarget":12`)
	require.Contains(t, said(must(fight.Log())), "grazes")
	require.True(t, must(fight.Redo()))
	require.Equal(t, 10, damageOf(t, fight, "ilse"))

	small := must(engine.Open(released(t, "tharsis-small")))
	require.Equal(t, view, must(small.View()))
	require.False(t, must(small.Undo()))
}

func TestASaveOpensHoweverItWasLaidOut(t *testing.T) {
	save := must(play(ambush, begin, bookBlow, cmd{"type": "note", "text": "<é>\t\"\u2028 😀\x01"}).Save())
	var pretty bytes.Buffer
	require.NoError(t, json.Indent(&pretty, []byte(save), "", "  "))
	for _, text := range []string{save + "\n", "\ufeff" + save, strings.ReplaceAll(pretty.String(), "\n", "\r\n")} {
		require.Equal(t, save, must(must(engine.Open(text)).Save()))
	}
}

func TestADamagedSaveIsRefused(t *testing.T) {
	save := must(play(ambush, begin, bookBlow).Save())
	for cut := 1; cut < len(save); cut += 37 {
		refused(t, errOf(engine.Open(save[:cut])), engine.InvalidInput, "JSON")
	}
	edited := strings.Replace(save, `"damage":3`, `"damage":33`, 1)
	refused(t, errOf(engine.Open(edited)), engine.InvalidInput, "edited")
	refused(t, errOf(engine.Open(reseal(edited))), engine.InvalidInput, "damaged")
	refused(t, errOf(engine.Open(strings.Replace(save, `"format":2`, `"format":3`, 1))), engine.Version, "format 3")
	refused(t, errOf(engine.Open(ambush)), engine.InvalidInput, "setup")
	refused(t, errOf(engine.Start(save)), engine.InvalidInput, "open()")
	refused(t, errOf(engine.Open("[]")), engine.InvalidInput, "not a Fray save")
}

func TestChunksMustFollowTheirSave(t *testing.T) {
	fight := play(ambush)
	save := must(fight.Save())
	chunk := func(f *engine.Fight, command cmd) string {
		return must(f.Save(engine.Since(must(f.Do(command)).Revision - 1)))
	}
	first, second := chunk(fight, begin), chunk(fight, endTurn)
	require.Equal(t, must(fight.Save()), must(must(engine.Open(save, first, first, second)).Save()))
	refused(t, errOf(engine.Open(save, second)), engine.InvalidInput, "missing")
	refused(t, errOf(engine.Open(first)), engine.InvalidInput, "chunk")
	refused(t, errOf(engine.Open(save, chunk(play(wolves), begin))), engine.InvalidInput, "another fight")
	refused(t, errOf(engine.Open(save, chunk(play(ambush), cmd{"type": "note", "text": "a fork"}), second)), engine.InvalidInput, "another course")
	for _, other := range []func(*engine.Fight){func(f *engine.Fight) { must(f.Do(bookBlow)) }, func(f *engine.Fight) { must(f.Undo()) }} {
		tab := must(engine.Open(save, first))
		other(tab)
		refused(t, errOf(engine.Open(save, first, second, must(tab.Save(engine.Since(1))))), engine.InvalidInput, "another course")
	}
	require.NoError(t, errOf(engine.Open(must(fight.Save()), first, second)), "chunks left over from before a new save")
	refused(t, errOf(fight.Save(engine.Since(3))), engine.InvalidInput, "0 to 2")
}

func TestASaveWithoutItsSeedPlaysOnWithTheDiceAlreadyRolled(t *testing.T) {
	fight := wolvesBegun()
	attack := cmd{"type": "attack", "actor": "ilse", "target": "wolf1", "force": true, "dice": []int{20}}
	must(fight.Do(cmd{"type": "editSheet", "target": "wolf1", "sheet": cmd{"health": 99}}))
	require.Equal(t, "feat", must(fight.Do(attack)).Question.Kind)
	save := must(fight.Save(engine.WithoutSeed()))
	require.NotContains(t, save, "SECRET")
	must(fight.Do(cmd{"type": "answer"}))
	for range 10 {
		copied := must(engine.Open(save))
		must(copied.Do(cmd{"type": "answer"}))
		require.Equal(t, must(fight.View()), must(copied.View()))
	}
}

func TestASavedQuestionThatNoLongerFitsTheRulesIsCancelled(t *testing.T) {
	// As if an older release had let the bandit react when it should not have.
	save := must(play(ambush, begin, strike).Save())
	fight := must(engine.Open(reseal(strings.ReplaceAll(save, `"reactive":true`, `"reactive":false`))))
	result := must(fight.Do(cmd{"type": "answer", "reaction": "nimble"}))
	require.Nil(t, result.Question)
	require.Equal(t, "cancel", result.Events[0].Type)
	require.Equal(t, "roll", must(fight.Do(strike)).Question.Kind)
}

func frozen2(t *testing.T, names ...string) *engine.Fight {
	t.Helper()
	var parts []string
	for _, name := range names {
		text, err := os.ReadFile(filepath.Join("../testdata/saves/format-2", name+".json"))
		require.NoError(t, err)
		parts = append(parts, string(text))
	}
	return must(engine.Open(parts[0], parts[1:]...))
}

func TestTheFrozenSaveWithTraitsAndAMapOpensWhole(t *testing.T) {
	fight := frozen2(t, "tharsis", "tharsis-chunk")
	view := must(fight.View())
	zoe, troll := find(t, view, "zoe"), find(t, view, "troll")
	require.Equal(t, []any{"Zoë", []int{10, 0}, 5}, []any{zoe.Name, zoe.At, zoe.Movement})
	require.JSONEq(t, `{"token":"t1"}`, string(zoe.Meta))
	require.Equal(t, []int{4, 0, 2}, []int{*troll.Damage, troll.Traits[1].Left, find(t, view, "cub").Arrives})
	require.Contains(t, said(must(fight.Log())), "(typed 12; +2 Blessing)")
	must(fight.Do(endTurn))
	require.Equal(t, 4, damageOf(t, fight, "troll"), "it was burnt, so it does not regrow")
	must(fight.Undo())
	must(fight.Undo())
	require.Equal(t, 1, find(t, must(fight.View()), "troll").Traits[1].Left)
}

func TestTheFrozenSaveWithCuesAndPowersOpensWhole(t *testing.T) {
	fight := frozen2(t, "tharsis-cues")
	mage := find(t, must(fight.View()), "mage")
	require.Equal(t, []int{6, 1}, []int{mage.Temporary, damageOf(t, fight, "chief")}, "a ward of 6, and one fall of rocks")
	_, err := fight.Do(cmd{"type": "useAbility", "actor": "mage", "ability": "ward"})
	require.Error(t, err, "its one use is spent")
	must(fight.Do(cmd{"type": "damage", "target": "chief", "amount": 99}))
	require.Equal(t, "yielded", find(t, must(fight.View()), "thug").Status)
	require.Equal(t, 1, damageOf(t, fight, "thug"), "the rocks do not fall again")
}

func TestTheFrozenSaveInMidRollOpensWhole(t *testing.T) {
	fight := frozen2(t, "guildsmen")
	require.Contains(t, said(must(fight.Log())), "Mara rolls 11 for throwdown (typed 4, 5; +2 throwdown).")
	require.NotContains(t, asJSON(must(fight.View(engine.Seat("mara")))), "urker")
	require.Equal(t, "bandit", must(fight.View()).Question.By)
	require.True(t, must(fight.UndoRoll()))
	require.Equal(t, "mara", must(fight.View()).Question.By)
}
