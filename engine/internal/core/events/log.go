// Package events holds what rules report: facts, each part marked with who may see it. Words come later, from keys.
//
// Odds and simulation keep no log. Every method of a nil Log or a nil Event does nothing, so that a rule reports
// alike however it is run. They are small enough to be inlined, which leaves one test for nil.
package events

import (
	"slices"

	"github.com/fray-engine/fray/engine/internal/core/ask"
	"github.com/fray-engine/fray/engine/internal/core/roster"
	"github.com/fray-engine/fray/engine/internal/text/messages"
)

const maxEvents = 10_000

// Log collects the events of one command.
type Log struct {
	Events []*Event
	notes  *Notes
}

// Reset empties the log. Events are stored as soon as their command ends, so the next command reuses them.
func (l *Log) Reset() { l.Events, l.notes = l.Events[:0], nil }

// Event starts a new event.
func (l *Log) Event(kind string) *Event {
	if l == nil {
		return nil
	}
	return l.add(kind)
}

func (l *Log) add(kind string) *Event {
	n := len(l.Events)
	if n == maxEvents {
		ask.Must(messages.TooMuch("", "limit.events"))
	}
	if n == cap(l.Events) || l.Events[:n+1][n] == nil {
		l.Events = append(l.Events, &Event{})
	}
	l.Events = l.Events[:n+1]
	e := l.Events[n]
	*e = Event{Type: kind, Who: e.Who[:0], Data: e.Data[:0], Values: e.Values[:0], Sentences: e.Sentences[:0]}
	return e
}

// Reason is why a number is what it is: a message's key, or else a name from a sheet.
type Reason struct {
	Key   string
	Label *messages.Value
	// Owner is set for a trait, whose name only their side may know.
	Owner *roster.Combatant
}

// Modifier is a number with its reason.
type Modifier struct {
	Amount int
	Reason
}

// Notes explain a number. A rule writes its sum as a sum of Plus, so the explanation cannot differ from the number.
type Notes struct {
	Why   []Modifier
	edges []edge
	house []string
}

type edge struct {
	key   string
	cause Reason
}

//go:noinline
func (l *Log) pending() *Notes {
	if l.notes == nil {
		l.notes = &Notes{}
	}
	return l.notes
}

// Plus returns n, and notes its reason.
func (l *Log) Plus(n int, reason string) int {
	if l != nil {
		l.plus(n, reason)
	}
	return n
}

//go:noinline
func (l *Log) plus(n int, reason string) { l.note(n, Reason{Key: reason}) }

// PlusFor is Plus for any Reason.
func (l *Log) PlusFor(n int, reason Reason) int {
	if l != nil {
		l.note(n, reason)
	}
	return n
}

//go:noinline
func (l *Log) note(n int, reason Reason) {
	if n != 0 {
		l.pending().Why = append(l.pending().Why, Modifier{n, reason})
	}
}

// Sum is modifiers that a sheet fixes, added up once and kept with their reasons.
type Sum struct {
	Total int
	Why   []Modifier
	house []string
}

// Cite returns the sum with a house rule that went into it. An empty name is passed over.
func (s Sum) Cite(house string) Sum {
	s.house = append(slices.Clip(s.house), house)
	return s
}

// Plus returns the sum with one more modifier.
func (s Sum) Plus(n int, reason string) Sum {
	if n == 0 {
		return s
	}
	return Sum{s.Total + n, append(slices.Clip(s.Why), Modifier{n, Reason{Key: reason}}), s.house}
}

// Add returns a Sum's total, and notes its reasons.
func (l *Log) Add(sum *Sum) int {
	if l != nil {
		l.noteAll(sum)
	}
	return sum.Total
}

//go:noinline
func (l *Log) noteAll(sum *Sum) {
	notes := l.pending()
	notes.Why, notes.house = append(notes.Why, sum.Why...), append(notes.house, sum.house...)
}

// Cite notes a house rule that went into the number. An empty name is passed over.
func (l *Log) Cite(house string) {
	if l != nil {
		l.cite(house)
	}
}

//go:noinline
func (l *Log) cite(house string) { l.pending().house = append(l.pending().house, house) }

// Edge notes why a roll is made twice, or is not. The message is given the cause, if there is one.
//
//go:noinline
func (l *Log) Edge(key string, cause Reason) {
	if l != nil {
		l.pending().edges = append(l.pending().edges, edge{key, cause})
	}
}

// Notes returns what has been noted since the last call. It may be nil.
func (l *Log) Notes() (notes *Notes) {
	if l != nil {
		notes, l.notes = l.notes, nil
	}
	return notes
}

// DropLoneNote forgets a reason that stands alone, since it would only repeat its sum.
func (l *Log) DropLoneNote() {
	if l != nil && l.notes != nil && len(l.notes.Why) == 1 {
		l.notes.Why = nil
	}
}

// Noted reports whether a reason is waiting to be taken.
func (l *Log) Noted() bool { return l != nil && l.notes != nil && len(l.notes.Why) > 0 }
