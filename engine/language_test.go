package engine_test

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"github.com/fray-engine/fray/engine"
)

const (
	backwards = `{"language":"xx","messages":{"name.numbered":"{number} {name}"}}`
	wolfTwo   = `{"$key":"name.numbered","values":{"name":"Wolf","number":2}}`
)

// savedWithPhrase is a fight whose open question has wolfTwo for its first label.
func savedWithPhrase() string {
	save := must(play(ambush, begin, strike).Save())
	label := gjson.Get(save, "history.1.open.question.options.0.label").Raw
	return reseal(strings.Replace(save, `"label":`+label, `"label":`+wolfTwo, 1))
}

func TestOneFightReadsInEachCallsLanguage(t *testing.T) {
	fight := must(engine.Open(savedWithPhrase()))
	for want, file := range map[string]any{"2 Wolf": backwards, "Wolf 2": cmd{"language": "xx", "messages": cmd{}}} {
		in := engine.In(must(engine.ParseLanguage(file)))
		require.Equal(t, want, must(fight.View(in)).Question.Options[0].Label)
		require.Equal(t, want, must(fight.Actions(in))[0].Label)
	}
	require.Equal(t, "Wolf 2", must(fight.View(engine.In(nil))).Question.Options[0].Label)
}

func TestAnActionsFieldsAreWordedForEachCallWhateverWasAskedBefore(t *testing.T) {
	var bridge engine.Bridge
	fight := bridge.Call("open\n\n\n\n" + must(play(ambush, begin).Save()))
	language := func(label string) string {
		return "actions " + bridge.Call("language\n\n\n\n"+`{"language":"xx","messages":{"field.dice":"`+label+`"}}`)
	}
	labels := map[string]string{"actions": `"Dice"`, language("Bones"): `"Bones"`, language("Cubes"): `"Cubes"`, "actions keys": `{"$key":"field.dice"}`}
	for range 2 {
		for op, want := range labels {
			require.JSONEq(t, want, gjson.Get(bridge.Call(op+"\n"+fight+"\n\n\n"), `#(type=="attack").fields.#(name=="dice").label`).Raw, op)
		}
	}
}

func TestTheBridgeWordsByHandleOrLeavesPhrases(t *testing.T) {
	var bridge engine.Bridge
	fight, language := bridge.Call("open\n\n\n\n"+savedWithPhrase()), bridge.Call("language\n\n\n\n"+backwards)
	for op, want := range map[string]string{"view": `"Wolf 2"`, "view " + language: `"2 Wolf"`, "view keys": wolfTwo} {
		require.JSONEq(t, want, gjson.Get(bridge.Call(op+"\n"+fight+"\n\n\n"), "question.options.0.label").Raw, op)
	}
}

func TestABadLanguageFileNamesItsCause(t *testing.T) {
	refused(t, errOf(engine.ParseLanguage(`{"language":"xx","messages":{"a.b":"{n"}}`)), engine.InvalidInput, `"a.b"`)
	refused(t, errOf(engine.ParseLanguage(json.RawMessage(`{"a.b":"c"}`))), engine.InvalidInput, "messages")
	refused(t, errOf(engine.ParseLanguage(backwards+strings.Repeat(" ", 1<<20))), engine.Limit, "1 MB")
}

func TestTheLastChangeIsWhatCameIntoOrLeftASeatsLog(t *testing.T) {
	fight := play(ambush, begin, endTurn, endTurn, endTurn)
	require.Empty(t, must(must(engine.Open(must(fight.Save()))).LastChange()))
	before := len(must(fight.Log(mara)))
	must(fight.Do(cmd{"type": "attack", "actor": "lurker", "target": "mara"}))
	seen := must(fight.Log(mara))[before:]
	require.Contains(t, said(seen), "Lurker")
	require.Equal(t, seen, must(fight.LastChange(mara)))
	for _, travel := range []func() (bool, error){fight.Undo, fight.Redo} {
		must(travel())
		require.Equal(t, seen, must(fight.LastChange(mara)))
	}
}
