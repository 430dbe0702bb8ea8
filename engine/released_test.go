package engine_test

import (
	"compress/gzip"
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/fray-engine/fray/engine"
)

// recording is what scripts/freeze.ts saw a released build do in one game.
type recording struct {
	Fights []recordedFight
}

// recordedFight starts from a Setup, or from what was Saved.
type recordedFight struct {
	Setup json.RawMessage
	Saved []string
	Log   any
	State map[string]any
	Steps []recordedStep
	Next  any
}

type recordedStep struct {
	Command         json.RawMessage
	Seat            []string
	Travel, Refused string
	Odds, Events    any
	Changes         map[string]any
}

// eachRecording reads every release's recordings, or those in the folder that RECORDINGS names.
func eachRecording(t *testing.T, test func(*testing.T, recording)) {
	folder := os.Getenv("RECORDINGS")
	if folder == "" {
		folder = "../testdata/released/*"
	}
	files := must(filepath.Glob(filepath.Join(folder, "*.fights.json.gz")))
	require.NotEmpty(t, files)
	for _, file := range files {
		game, _, _ := strings.Cut(filepath.Base(file), ".")
		t.Run(filepath.Base(filepath.Dir(file))+"/"+game, func(t *testing.T) {
			packed := must(os.Open(file))
			defer func() { require.NoError(t, packed.Close()) }()
			var r recording
			require.NoError(t, json.NewDecoder(must(gzip.NewReader(packed))).Decode(&r))
			test(t, r)
		})
	}
}

func TestReleasedFightsPlayTheSame(t *testing.T) {
	eachRecording(t, func(t *testing.T, r recording) {
		known := knownIn(r.Fights)
		for i, recorded := range affordable(r.Fights) {
			t.Run(fmt.Sprint(i), func(t *testing.T) { replayRecorded(t, known, recorded) })
		}
	})
}

func knownIn(fights []recordedFight) knownFields {
	known := knownFields{}
	learnState := func(state map[string]any) {
		for part, value := range state {
			known.learn(kindOfPart(part), value)
		}
	}
	for _, fight := range fights {
		known.learn("log", fight.Log)
		known.learn("next", fight.Next)
		learnState(fight.State)
		for _, step := range fight.Steps {
			known.learn("odds", step.Odds)
			known.learn("events", step.Events)
			learnState(step.Changes)
		}
	}
	return known
}

func replayRecorded(t *testing.T, known knownFields, recorded recordedFight) {
	var fight *engine.Fight
	at := "at the start"
	same := func(kind string, want, got any) {
		difference := ""
		if want != nil {
			difference = known.difference(kind, want, plainData(got))
		}
		if difference != "" {
			t.Fatalf("%s\n%s\nreleased: %s\nnow:      %s", at, difference, asJSON(want), asJSON(got))
		}
	}
	state := maps.Clone(recorded.State)
	sameState := func() {
		now := partsOf(must(fight.View()))
		for _, part := range slices.Sorted(maps.Keys(now)) {
			same(kindOfPart(part), state[part], now[part])
		}
	}

	if recorded.Saved == nil {
		fight = must(engine.Start(asReleased(recorded.Setup)))
	} else {
		fight = must(engine.Open(recorded.Saved[0], recorded.Saved[1:]...))
		same("log", recorded.Log, must(fight.Log()))
	}
	sameState()
	_, name, _ := strings.Cut(t.Name(), "/")
	if from, corrected := correctedFrom[name]; corrected {
		recorded.Steps, recorded.Next = recorded.Steps[:from], nil
	}
	for i, step := range recorded.Steps {
		at = fmt.Sprintf("at step %d: %s%s", i, step.Travel, step.Command)
		if step.Odds != nil {
			odds, err := fight.Odds(step.Command)
			require.NoError(t, err, at)
			same("odds", step.Odds, odds)
		}
		same("events", step.Events, step.take(t, fight, at))
		maps.Copy(state, step.Changes)
		sameState()
	}
	if recorded.Next != nil {
		same("next", recorded.Next, must(fight.Next()))
	}
}

func (s recordedStep) take(t *testing.T, fight *engine.Fight, at string) []engine.Event {
	if s.Travel != "" {
		travel := map[string]func() (bool, error){"undo": fight.Undo, "redo": fight.Redo}[s.Travel]
		require.True(t, must(travel()), at)
		return nil
	}
	var seat []engine.Option
	if s.Seat != nil {
		seat = append(seat, engine.Seat(s.Seat...))
	}
	result, err := fight.Do(s.Command, seat...)
	if s.Refused == "" {
		require.NoError(t, err, at)
	} else {
		require.Error(t, err, at)
		require.Equal(t, s.Refused, failure(t, err).Code, "%s: %v", at, err)
	}
	return result.Events
}

// partsOf splits a view as stateFacts does in scripts/freeze/facts.ts.
func partsOf(view engine.View) map[string]any {
	parts := map[string]any{"options": view.Options}
	var ids []string
	for _, c := range view.Combatants {
		ids = append(ids, c.ID)
		parts["sheet:"+c.ID] = c.Sheet
		c.Sheet = nil
		parts["combatant:"+c.ID] = c
	}
	view.Options = nil
	parts["flow"] = struct {
		engine.View
		IDs []string `json:"combatants"`
	}{view, ids}
	return parts
}

func kindOfPart(part string) string {
	kind, _, _ := strings.Cut(part, ":")
	return kind
}
