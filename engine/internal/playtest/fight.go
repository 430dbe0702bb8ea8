// Package playtest drives fights for the tests of the rules.
//
// Setups and commands are written as YAML flow mappings without their outer braces. A command starts
// with its type, actor and target as bare words: "attack mara bandit, reaction: nimble". The roller is
// the table, so a command that wants more or fewer dice than the test gives fails the test.
package playtest

import (
	"encoding/json"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/fray-engine/fray/engine/internal/live/views"
	"github.com/fray-engine/fray/engine/internal/text/fault"
	"github.com/fray-engine/fray/engine/internal/wire"
	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"
	"go.yaml.in/yaml/v3"
)

// Fight is a fight under test. Its methods return it, so that they chain.
type Fight struct {
	t     *testing.T
	rules string
	live  *wire.Fight
	// seat is the options of the next command, and result is what the last one returned.
	seat   string
	result gjson.Result
}

var games = sync.OnceValue(func() gjson.Result {
	text, _ := wire.Call{}.Reply(views.Games(), nil)
	return gjson.Parse(text)
})

// Game returns a rule set's description of itself.
func Game(rules string) gjson.Result { return games().Get(`#(id=="` + rules + `")`) }

// Hero is a player character on the side "party".
func Hero(id, sheet string) string {
	return "id: " + id + ", side: party, player: true, sheet: {" + sheet + "}"
}

// Foe is a creature on the side "foes".
func Foe(id, sheet string) string { return "id: " + id + ", side: foes, sheet: {" + sheet + "}" }

func mapping(t *testing.T, text string) map[string]any {
	t.Helper()
	members := map[string]any{}
	require.NoError(t, yaml.Unmarshal([]byte("{"+text+"}"), &members), text)
	return members
}

func encode(t *testing.T, v any) string {
	t.Helper()
	text, err := json.Marshal(v)
	require.NoError(t, err)
	return string(text)
}

func setup(t *testing.T, rules, options string, combatants []string) string {
	t.Helper()
	list := make([]any, len(combatants))
	for i, c := range combatants {
		list[i] = mapping(t, c)
	}
	return encode(t, map[string]any{"rules": rules, "roller": "table", "options": mapping(t, options), "combatants": list})
}

// Start makes a fight that has not begun.
func Start(t *testing.T, rules, options string, combatants ...string) *Fight {
	t.Helper()
	return start(t, rules, setup(t, rules, options, combatants))
}

func start(t *testing.T, rules, setup string) *Fight {
	t.Helper()
	live, err := wire.Start(setup, wire.Call{Entropy: "playtest"})
	require.NoError(t, err)
	return &Fight{t: t, rules: rules, live: live}
}

// BadSetup checks that a setup is invalid input, at a path that ends like this.
func BadSetup(t *testing.T, path, rules, options string, combatants ...string) {
	t.Helper()
	_, err := wire.Start(setup(t, rules, options, combatants), wire.Call{Entropy: "playtest"})
	require.Error(t, err)
	e := fault.Of(err)
	require.Equal(t, fault.InvalidInput, e.Code, e.Message)
	require.True(t, strings.HasSuffix(e.Path, path), "%s: %s", e.Path, e.Message)
}

// Next starts the next fight with the survivors.
func (f *Fight) Next(options string) *Fight {
	f.t.Helper()
	setup, err := wire.Call{}.Reply(f.live.Next(wire.Call{Options: encode(f.t, mapping(f.t, options))}))
	require.NoError(f.t, err)
	return start(f.t, f.rules, setup)
}

func (f *Fight) command(text string, dice []int) string {
	f.t.Helper()
	head, rest, _ := strings.Cut(text, ",")
	words, command := strings.Fields(head), mapping(f.t, rest)
	command["type"] = words[0]
	roles := []string{"actor", "target"}
	if len(words) == 2 && !hasActor()[f.rules+" "+words[0]] {
		roles = roles[1:]
	}
	for i, id := range words[1:] {
		command[roles[i]] = id
	}
	if len(dice) > 0 {
		command["dice"] = dice
	}
	return encode(f.t, command)
}

var hasActor = sync.OnceValue(func() map[string]bool {
	has := map[string]bool{}
	for _, game := range games().Array() {
		for _, command := range game.Get("commands").Array() {
			has[game.Get("id").Str+" "+command.Get("type").Str] = command.Get(`fields.#(name=="actor")`).Exists()
		}
	}
	return has
})

var houseRules = sync.OnceValue(func() map[string][]string {
	names := map[string][]string{}
	for _, game := range games().Array() {
		names[game.Get("id").Str] = slices.Concat(
			Texts(game.Get("options.#(house==true)#.name")),
			Texts(game.Get("rulings.#.name")),
		)
	}
	return names
})

// Texts returns a JSON list as strings.
func Texts(list gjson.Result) []string {
	var all []string
	for _, item := range list.Array() {
		all = append(all, item.String())
	}
	return all
}

// As gives the next command from the seat of a player who controls these combatants.
func (f *Fight) As(ids ...string) *Fight {
	f.seat = `{"seat":{"controls":` + encode(f.t, ids) + `}}`
	return f
}

func (f *Fight) try(text string, dice []int) error {
	f.t.Helper()
	reply, err := wire.Call{}.Reply(f.live.Do(f.command(text, dice), wire.Call{Options: f.seat}))
	if f.seat = ""; err != nil {
		f.t.Log("! " + err.Error())
		return err
	}
	f.result = gjson.Parse(reply)
	for _, e := range f.result.Get("events").Array() {
		f.t.Log("| " + e.Get("text").Str)
		for _, name := range Texts(e.Get("house")) {
			require.Contains(f.t, houseRules()[f.rules], name, "an event names a house rule that the game does not describe")
		}
	}
	return nil
}

// Do runs a command, which must complete with exactly these dice.
func (f *Fight) Do(command string, dice ...int) *Fight {
	f.t.Helper()
	require.NoError(f.t, f.try(command, dice), command)
	require.Empty(f.t, f.result.Get("question.text").Str, "%s left a question open", command)
	return f
}

// Asks runs a command, which must stop at a question of this kind, for this combatant or "gm".
func (f *Fight) Asks(kind, by, command string, dice ...int) *Fight {
	f.t.Helper()
	require.NoError(f.t, f.try(command, dice), command)
	require.Equal(f.t, []string{kind, by}, Texts(f.result.Get("question.[kind,by]")), command)
	return f
}

// Refuses checks that a command is not allowed. The reason is part of the message, so that a refusal on other grounds
// fails.
func (f *Fight) Refuses(command, reason string, dice ...int) *Fight {
	f.t.Helper()
	require.Contains(f.t, f.fails(fault.NotAllowed, command, dice).Message, reason)
	return f
}

// Rejects checks that a command is invalid input, at this path.
func (f *Fight) Rejects(command, path string, dice ...int) *Fight {
	f.t.Helper()
	require.Equal(f.t, path, f.fails(fault.InvalidInput, command, dice).Path)
	return f
}

func (f *Fight) fails(code, command string, dice []int) *fault.Error {
	f.t.Helper()
	err := f.try(command, dice)
	require.Error(f.t, err, command)
	require.Equal(f.t, code, fault.Of(err).Code, "%s: %v", command, err)
	return fault.Of(err)
}

// Pass ends this many turns.
func (f *Fight) Pass(turns int) *Fight {
	f.t.Helper()
	for range turns {
		f.Do("endTurn")
	}
	return f
}

// Try runs a command that may be refused, for a test of what must hold either way.
func (f *Fight) Try(command string) *Fight {
	f.t.Helper()
	if err := f.try(command, nil); err != nil {
		require.Equal(f.t, fault.NotAllowed, fault.Of(err).Code, err.Error())
	}
	return f
}
