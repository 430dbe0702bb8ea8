package events

import (
	"slices"

	"github.com/fray-engine/fray/engine/internal/core/roster"
	"github.com/fray-engine/fray/engine/internal/text/messages"
)

// Level is who may see part of an event, beside the GM.
type Level uint8

// The levels. Seen and Own are about one of the event's combatants. Saves hold these numbers.
const (
	Everyone Level = iota
	// Seen is for those from whom the combatant is not hidden.
	Seen
	// Unseen is what stood in for a Seen part, in save format 1.
	Unseen
	// Own is for the combatant's side.
	Own
	// Nobody but the GM sees it.
	Nobody
)

// Veil says who may see something: 10 times a place in the event's Who, plus a Level.
type Veil = int

// The kinds of value that only an event holds. A seat's copy has neither.
const (
	// Person is the name of the combatant at place Num in Who.
	Person = messages.Private + iota
	// Veiled is its first item for those whom the Veil in Num lets see, and its second, if any, for the rest.
	Veiled
)

// Ref is a combatant as they were when an event happened. Role is the field that holds their id, if any.
type Ref struct {
	Role, ID, Name, Side string
	Hidden               bool
	// BuiltIn is set when the name is one of Fray's own.
	BuiltIn bool
	// Alias is their id for players, if that is another.
	Alias string
}

// Event is something that happened.
type Event struct {
	Type     string
	Revision int
	// Veil covers the whole event.
	Veil   Veil
	Who    []Ref
	Houses []string
	// Data are its fields. Sentences are the keys that tell it. Each is given the event's people, its data and its Values.
	Data, Sentences, Values []messages.Value
	// English is set for an event from save format 1. Its Sentences are pieces of one text.
	English bool

	veil Veil
}

//go:noinline
func (e *Event) ref(c *roster.Combatant, role string) int {
	i := slices.IndexFunc(
		e.Who,
		func(r Ref) bool { return r.ID == c.ID && (role == "" || r.Role == "" || r.Role == role) },
	)
	if i < 0 {
		i = len(e.Who)
		e.Who = append(e.Who, Ref{"", c.ID, c.Name, c.Side, c.Unseen(), c.Stock(c.Name), c.Alias})
	}
	if role != "" {
		e.Who[i].Role = role
	}
	return i
}

//go:noinline
func (e *Event) cast(c *roster.Combatant, role string) {
	if c != nil {
		e.ref(c, role)
	}
}

// Actor makes c, if there is one, the event's actor.
func (e *Event) Actor(c *roster.Combatant) *Event {
	if e != nil {
		e.cast(c, "actor")
	}
	return e
}

// Target makes c, if there is one, the event's target.
func (e *Event) Target(c *roster.Combatant) *Event {
	if e != nil {
		e.cast(c, "target")
	}
	return e
}

//go:noinline
func (e *Event) veilOf(level Level, c *roster.Combatant) Veil {
	switch {
	case c != nil:
		return 10*e.ref(c, "") + int(level)
	case level == Nobody:
		return int(Nobody)
	}
	return int(Everyone)
}

// For shows what is added from here on only at a level. For Seen and Own, c is whom it is about.
func (e *Event) For(level Level, c *roster.Combatant) *Event {
	if e != nil {
		e.veil = e.veilOf(level, c)
	}
	return e
}

// Open shows what is added from here on to everyone.
func (e *Event) Open() *Event {
	if e != nil {
		e.veil = 0
	}
	return e
}

// Only keeps the whole event to a level.
func (e *Event) Only(level Level, c *roster.Combatant) *Event {
	if e != nil {
		e.Veil = e.veilOf(level, c)
	}
	return e
}

// Under returns a value behind a veil, with what is shown instead, if anything.
func Under(veil Veil, v messages.Value, instead ...messages.Value) messages.Value {
	if veil == 0 {
		return v
	}
	return messages.Value{Name: v.Name, Kind: Veiled, Num: veil, Items: append([]messages.Value{v.As("")}, instead...)}
}

//go:noinline
func (e *Event) set(key string, v messages.Value) { e.Data = append(e.Data, Under(e.veil, v.As(key))) }

//go:noinline
func (e *Event) give(name string, v messages.Value) {
	e.Values = append(e.Values, Under(e.veil, v.As(name)))
}

//go:noinline
func (e *Event) say(key string) { e.Sentences = append(e.Sentences, Under(e.veil, messages.Text(key))) }

// Say adds the sentence with this key.
func (e *Event) Say(key string) *Event {
	if e != nil {
		e.say(key)
	}
	return e
}

//go:noinline
func (e *Event) setInt(key string, n int) { e.set(key, messages.Int(n)) }

// Int adds a field that is an integer.
func (e *Event) Int(key string, n int) *Event {
	if e != nil {
		e.setInt(key, n)
	}
	return e
}

//go:noinline
func (e *Event) setText(key, text string) { e.set(key, messages.Text(text)) }

// Text adds a field that no language changes, such as an id.
func (e *Event) Text(key, text string) *Event {
	if e != nil {
		e.setText(key, text)
	}
	return e
}

// Set adds any field. Its value is built even when there is no log, so keep it out of what trials run often.
//
//go:noinline
func (e *Event) Set(key string, v messages.Value) *Event {
	if e != nil {
		e.set(key, v)
	}
	return e
}

//go:noinline
func (e *Event) giveInt(name string, n int) { e.give(name, messages.Int(n)) }

// Count gives the sentences a number.
func (e *Event) Count(name string, n int) *Event {
	if e != nil {
		e.giveInt(name, n)
	}
	return e
}

//go:noinline
func (e *Event) giveText(name, text string) {
	if text != "" {
		e.give(name, messages.Text(text))
	}
}

// Word gives the sentences typed text, or a case to select. An empty one is left out.
func (e *Event) Word(name, text string) *Event {
	if e != nil {
		e.giveText(name, text)
	}
	return e
}

//go:noinline
func (e *Event) giveLabel(name string, label *messages.Value) { e.give(name, *label) }

// Label gives the sentences the name of something.
func (e *Event) Label(name string, label *messages.Value) *Event {
	if e != nil {
		e.giveLabel(name, label)
	}
	return e
}

// Give gives the sentences any value. Like Set, it is for what is rare.
//
//go:noinline
func (e *Event) Give(name string, v messages.Value) *Event {
	if e != nil {
		e.give(name, v)
	}
	return e
}

//go:noinline
func (e *Event) house(name string) {
	if name != "" && !slices.Contains(e.Houses, name) {
		e.Houses = append(e.Houses, name)
	}
}

// House names a house rule that decided the event. An empty name is passed over.
func (e *Event) House(name string) *Event {
	if e != nil {
		e.house(name)
	}
	return e
}
