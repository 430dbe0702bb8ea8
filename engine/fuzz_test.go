package engine_test

import (
	"context"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/fray-engine/fray/engine"
)

// accepted reports whether a call worked. It may fail, but never with a bug.
func accepted(t *testing.T, err error) bool {
	t.Helper()
	if err != nil {
		e := failure(t, err)
		require.NotEqual(t, engine.Internal, e.Code, e.Message)
	}
	return err == nil
}

// exercise uses everything on a fight that the engine has accepted.
func exercise(t *testing.T, fight *engine.Fight) {
	t.Helper()
	view := must(fight.View())
	if len(view.Combatants) > 10 {
		return
	}
	for _, c := range view.Combatants[:min(1, len(view.Combatants))] {
		accepted(t, errOf(fight.View(engine.Seat(c.ID))))
		accepted(t, errOf(fight.Log(engine.Seat(c.ID))))
	}
	accepted(t, errOf(engine.Simulate(context.Background(), fight, engine.Trials(1), plainly)))
	for _, command := range []cmd{{"type": "answer"}, begin, endTurn} {
		accepted(t, errOf(fight.Do(command)))
	}
	for _, c := range view.Combatants {
		accepted(t, errOf(fight.Do(cmd{"type": "attack", "actor": c.ID, "target": view.Combatants[0].ID, "force": true})))
	}
	for range 6 {
		accepted(t, errOf(fight.Undo()))
	}
	accepted(t, errOf(fight.Redo()))
}

// survives checks what must hold of any fight that was reached honestly.
func survives(t *testing.T, fight *engine.Fight) {
	t.Helper()
	save := must(fight.Save())
	require.Equal(t, save, must(must(engine.Open(save)).Save()))
	require.Equal(t, must(fight.View()), must(must(engine.Open(must(fight.Save(engine.WithoutHistory())))).View()))
	require.NoError(t, errOf(engine.Start(must(fight.Next()))))
	exercise(t, fight)
}

func FuzzSetup(f *testing.F) {
	f.Add(ambush)
	f.Add(wolves)
	for rules, sheets := range extras {
		for _, sheet := range sheets {
			f.Add(`{"rules":"` + rules + `","combatants":[{"name":"a","side":"x","count":2,"preset":"` + map[string]string{"guildsmen": "osk", "tharsis": "maud"}[rules] +
				`","sheet":` + sheet + `},{"id":"b","side":"y","status":"unconscious","conditions":[{"condition":"dying","source":"a1"}],"sheet":` +
				map[string]string{"guildsmen": "{}", "tharsis": `{"health":5}`}[rules] + `}]}`)
		}
	}
	f.Add(string(must(play(wolves).Next())))
	f.Fuzz(func(t *testing.T, setup string) {
		if fight, err := engine.Start(setup); accepted(t, err) {
			survives(t, fight)
		}
	})
}

// FuzzCommands takes one command a line.
func FuzzCommands(f *testing.F) {
	setups := []string{ambush, wolves}
	for i, setup := range setups {
		for _, action := range must(play(setup, begin).Actions()) {
			f.Add(i == 1, false, asJSON(action.Command)+"\n"+`{"type":"answer"}`+"\n"+`{"type":"endTurn"}`)
		}
	}
	f.Add(false, true, asJSON(with(strike, cmd{"dice": []int{4, 5}, "range": 5, "intent": "subdue"})))
	f.Add(false, false, `{"type":"addCondition","target":"tam","condition":"poisoned","slow":true,"hours":2}`+"\n"+`{"type":"end"}`+"\n"+`{"type":"passTime","hours":3,"keepGoing":true}`)
	f.Add(true, false, `{"type":"editSheet","target":"ilse","sheet":{"level":15,"weapons":[{"id":"x","damage":"2d6!kh1"}]}}`+"\n"+`{"type":"setOptions","options":{"wearDie":1}}`)
	f.Fuzz(func(t *testing.T, tharsis, seated bool, commands string) {
		fight, seat := play(ambush, begin), []engine.Option{mara}
		if tharsis {
			fight, seat = play(wolves, begin), []engine.Option{engine.Seat("ilse")}
		}
		if !seated {
			seat = nil
		}
		for _, command := range strings.SplitN(commands, "\n", 12) {
			before := must(fight.Save())
			accepted(t, errOf(fight.Odds(command, seat...)))
			if !accepted(t, errOf(fight.Do(command, seat...))) {
				require.Equal(t, before, must(fight.Save()))
			}
		}
		survives(t, fight)
	})
}

// FuzzSave mends the checksum, so that the fuzzer gets past it.
func FuzzSave(f *testing.F) {
	for _, name := range []string{"guildsmen", "tharsis", "tharsis-small"} {
		f.Add(strings.TrimSpace(released(f, name)), "")
	}
	f.Add(strings.TrimSpace(released(f, "tharsis")), strings.TrimSpace(released(f, "tharsis-chunk")))
	f.Fuzz(func(t *testing.T, save, chunk string) {
		var chunks []string
		if chunk != "" {
			chunks = append(chunks, reseal(chunk))
		}
		if fight, err := engine.Open(reseal(save), chunks...); accepted(t, err) {
			accepted(t, errOf(fight.Actions()))
			exercise(t, fight)
		}
	})
}
