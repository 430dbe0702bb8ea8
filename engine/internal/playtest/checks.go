package playtest

import (
	"regexp"
	"slices"
	"strings"

	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"github.com/fray-engine/fray/engine/internal/text/fault"
	"github.com/fray-engine/fray/engine/internal/wire"
)

// View returns the GM's view.
func (f *Fight) View() gjson.Result {
	f.t.Helper()
	view, err := wire.Call{}.Reply(f.live.View(wire.Call{}))
	require.NoError(f.t, err)
	return gjson.Parse(conditionLabel.ReplaceAllString(view, "$1"))
}

// conditionLabel is left out of views, since the rules' tests name conditions as they are stored.
var conditionLabel = regexp.MustCompile(`(\{"name":"[^"]*"),"label":"[^"]*"`)

// Result returns what the last command returned.
func (f *Fight) Result() gjson.Result { return f.result }

// holds checks that an object has these members, whose keys are gjson paths. Null stands for one left out.
func (f *Fight) holds(object gjson.Result, members string) *Fight {
	f.t.Helper()
	require.True(f.t, object.Exists(), "nothing to check for %s", members)
	for path, want := range mapping(f.t, members) {
		got := object.Get(path).Raw
		if got == "" {
			got = "null"
		}
		require.JSONEq(f.t, encode(f.t, want), got, "%s in %s", path, object.Raw)
	}
	return f
}

// Shows checks members of the view.
func (f *Fight) Shows(members string) *Fight {
	f.t.Helper()
	return f.holds(f.View(), members)
}

// Turn checks whose turn it is.
func (f *Fight) Turn(id string) *Fight {
	f.t.Helper()
	return f.Shows("turn: " + id)
}

func (f *Fight) who(id string) gjson.Result {
	f.t.Helper()
	c := f.View().Get(`combatants.#(id=="` + id + `")`)
	require.True(f.t, c.Exists(), "there is no %s", id)
	return c
}

// Is checks members of a combatant's view.
func (f *Fight) Is(id, members string) *Fight {
	f.t.Helper()
	return f.holds(f.who(id), members)
}

// Damage checks the Harm that someone has taken, or the health that they have lost.
func (f *Fight) Damage(id string, want int) *Fight {
	f.t.Helper()
	require.Equal(f.t, want, int(f.who(id).Get("damage").Int()), "%s's damage", id)
	return f
}

// Status checks someone's status.
func (f *Fight) Status(id, want string) *Fight {
	f.t.Helper()
	return f.Is(id, "status: "+want)
}

// Bears checks all of someone's conditions.
func (f *Fight) Bears(id string, conditions ...string) *Fight {
	f.t.Helper()
	require.ElementsMatch(f.t, conditions, Texts(f.who(id).Get("conditions.#.name")), "%s's conditions", id)
	return f
}

// Fact checks one of the facts shown for someone. It is "" if it is not shown.
func (f *Fight) Fact(id, label, want string) *Fight {
	f.t.Helper()
	require.Equal(f.t, want, f.who(id).Get(`facts.#(label=="`+label+`").value`).Str, "%s's %s", id, label)
	return f
}

func (f *Fight) events(kind string) []gjson.Result {
	return f.result.Get(`events.#(type=="` + kind + `")#`).Array()
}

// Logs checks members of the last command's first event of this type.
func (f *Fight) Logs(kind, members string) *Fight {
	f.t.Helper()
	require.NotEmpty(f.t, f.events(kind), "no %s event", kind)
	return f.holds(f.events(kind)[0], members)
}

// Omits checks that the last command logged no event of this type.
func (f *Fight) Omits(kind string) *Fight {
	f.t.Helper()
	require.Empty(f.t, f.events(kind))
	return f
}

// Rolls checks the totals of all the last command's rolls.
func (f *Fight) Rolls(totals ...int) *Fight {
	f.t.Helper()
	var got []int
	for _, e := range f.events("roll") {
		got = append(got, int(e.Get("total").Int()))
	}
	require.Equal(f.t, totals, got, "the rolls")
	return f
}

// House checks that one of the last command's events of this type names a house rule.
func (f *Fight) House(kind, name string) *Fight {
	f.t.Helper()
	named := slices.ContainsFunc(
		f.events(kind),
		func(e gjson.Result) bool { return slices.Contains(Texts(e.Get("house")), name) },
	)
	require.True(f.t, named, "no %s event names %s: %s", kind, name, f.result.Get("events.#.[type,house]").Raw)
	return f
}

// Says checks that the last command's log has these words in it.
func (f *Fight) Says(words string) *Fight {
	f.t.Helper()
	require.Contains(f.t, strings.Join(Texts(f.result.Get("events.#.text")), "\n"), words)
	return f
}

// Default checks members of the open question's default answer.
func (f *Fight) Default(members string) *Fight {
	f.t.Helper()
	return f.holds(f.result.Get("question.default"), members)
}

// Odds checks members of a command's odds.
func (f *Fight) Odds(command, members string) *Fight {
	f.t.Helper()
	odds, err := wire.Call{}.Reply(f.live.Odds(f.command(command, nil), wire.Call{}))
	require.NoError(f.t, err)
	return f.holds(gjson.Parse(odds), members)
}

// Targets checks whom the last command's events of this type were about.
func (f *Fight) Targets(kind string, ids ...string) *Fight {
	f.t.Helper()
	require.Equal(f.t, ids, Texts(f.result.Get(`events.#(type=="`+kind+`")#.target`)))
	return f
}

// RefusesOdds checks that the seat is not allowed a command's odds.
func (f *Fight) RefusesOdds(command string) *Fight {
	f.t.Helper()
	_, err := f.live.Odds(f.command(command, nil), wire.Call{Options: f.seat})
	f.seat = ""
	require.Error(f.t, err)
	require.Equal(f.t, fault.NotAllowed, fault.Of(err).Code, err.Error())
	return f
}

// Offers checks the labels of the open question's options.
func (f *Fight) Offers(labels ...string) *Fight {
	f.t.Helper()
	require.Equal(f.t, labels, Texts(f.result.Get("question.options.#.label")))
	return f
}
