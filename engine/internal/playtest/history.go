package playtest

import (
	"strconv"

	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"github.com/fray-engine/fray/engine/internal/wire"
)

func (f *Fight) call(serve func(wire.Call) (string, error), options string) string {
	f.t.Helper()
	reply, err := serve(wire.Call{Options: encode(f.t, mapping(f.t, options))})
	require.NoError(f.t, err)
	return reply
}

// Undo takes back the last command.
func (f *Fight) Undo() *Fight { return f.travel(f.live.Undo) }

func (f *Fight) travel(step func() (bool, error)) *Fight {
	f.t.Helper()
	moved, err := step()
	require.NoError(f.t, err)
	require.True(f.t, moved)
	return f
}

// Reopen undoes and redoes the last command, and goes on from a save and the chunk that holds the redo.
func (f *Fight) Reopen() *Fight {
	f.t.Helper()
	save, since := f.Undo().call(f.live.Save, ""), f.live.Revision()
	chunk := f.travel(f.live.Redo).call(f.live.Save, "since: "+strconv.Itoa(since))
	opened, err := wire.Open([]string{save, chunk}, wire.Call{})
	require.NoError(f.t, err)
	f.live = opened
	return f
}

// Seen returns the "view" and the "log" of the seat that controls one combatant.
func (f *Fight) Seen(id string) gjson.Result {
	f.t.Helper()
	seat := "seat: {controls: [" + id + "]}"
	return gjson.Parse(`{"view":` + f.call(asJSON(f.live.View), seat) + `,"log":` + f.call(asJSON(f.live.Log), seat) + `}`)
}

// Knows checks that a seat's log has each of these words in it.
func (f *Fight) Knows(id string, words ...string) *Fight {
	f.t.Helper()
	for _, word := range words {
		require.Contains(f.t, f.Seen(id).Get("log.#.text").Raw, word)
	}
	return f
}

// Keeps checks that none of these words is anywhere in a seat's view or log.
func (f *Fight) Keeps(id string, words ...string) *Fight {
	f.t.Helper()
	for _, word := range words {
		require.NotContains(f.t, f.Seen(id).Raw, word)
	}
	return f
}

// Lists checks members of the first action that a gjson query finds, with those that are refused among them.
func (f *Fight) Lists(query, members string) *Fight {
	f.t.Helper()
	return f.holds(gjson.Get(f.call(asJSON(f.live.Actions), "refused: true"), "#("+query+")"), members)
}

func asJSON[T any](serve func(wire.Call) (T, error)) func(wire.Call) (string, error) {
	return func(c wire.Call) (string, error) { return c.Reply(serve(c)) }
}
