package save

import (
	"slices"
	"strconv"
	"strings"

	"github.com/fray-engine/fray/engine/internal/core/encounter"
	"github.com/fray-engine/fray/engine/internal/core/events"
	"github.com/fray-engine/fray/engine/internal/core/snapshot"
	"github.com/fray-engine/fray/engine/internal/text/jsontext"
)

// Entry is one command, as facts: what changed and what was logged.
// A command that waits on a question is an entry with no changes, which its answer replaces.
type Entry struct {
	Type     string
	Revision int
	// Position is the dice stream's, afterwards.
	Position int
	Pending  *Pending
	// Retype is set when the entry's last answer was dice typed at the table.
	Retype *Retype
	// Loaded entries came from a save, and so perhaps from other rules.
	Loaded bool

	// text is the entry as a save holds it. The events and the records are parts of it.
	text, events  jsontext.Node
	after, before []snapshot.Record
	// size covers the history up to and including this entry, and so do anchors, one for each format.
	size    int
	anchors [Format]uint32
	// sum is the text's digest. It and the anchors are 0 until a save needs them, so that play pays for neither.
	sum uint32
}

// Retype is an entry as it was while it waited for a roll.
type Retype struct {
	Revision, Position int
	Pending            *Pending
}

// Events gives the entry's events in order. Each is valid only until the next.
func (e *Entry) Events(yield func(*events.Event) bool) {
	var event events.Event
	e.events.Each(func(_ string, stored jsontext.Node) bool {
		loadEvent(&event, stored)
		return yield(&event)
	})
}

// Apply makes the entry's changes to the state that it followed.
func (e *Entry) Apply(s *encounter.State) error { return snapshot.Apply(s, e.after) }

func (e *Entry) digest() uint32 {
	if e.sum == 0 {
		e.sum = e.text.Digest()
	}
	return e.sum
}

// write makes the entry's text, and points its other strings into it so that nothing is held twice.
// Earlier is the stored list of the events that were delivered with its questions.
func (e *Entry) write(w *jsontext.Writer, earlier jsontext.Node, added []*events.Event) {
	w.Reset().Object().Key("revision").Int(e.Revision).Key("type").Text(e.Type)
	w.SomeInt("position", e.Position).Key("changes").Object()
	ends := make([]int, len(e.after))
	for i, r := range e.after {
		ends[i] = len(w.Key(r.Key).Raw(r.JSON).Bytes())
	}
	from := len(w.EndObject().Key("events").Bytes())
	w.List()
	if len(earlier) > 2 {
		w.Raw(string(earlier[1 : len(earlier)-1]))
	}
	for _, event := range added {
		event.Revision = e.Revision
		storeEvent(w, event)
	}
	to := len(w.EndList().Bytes())
	if e.Pending != nil {
		e.Pending.write(w.Key("open"))
	}
	if e.Retype != nil {
		w.Key("retype").Object().Key("revision").Int(e.Retype.Revision).SomeInt("position", e.Retype.Position)
		e.Retype.Pending.write(w.Key("open"))
		w.EndObject()
	}
	e.text = jsontext.Node(w.EndObject().String())
	e.events = e.text[from:to]
	for i, end := range ends {
		e.after[i].JSON = string(e.text[end-len(e.after[i].JSON) : end])
	}
}

// members puts each of an object's members in its place, in one pass, and passes over any that have none.
func members(in jsontext.Node, places ...place) {
	in.Each(func(key string, value jsontext.Node) bool {
		for _, p := range places {
			if p.key == key {
				p.fill(value)
				break
			}
		}
		return true
	})
}

// place is where a member goes: an *int, a *string, or a *jsontext.Node for one that is read later.
type place struct {
	key string
	to  any
}

func (p place) fill(value jsontext.Node) {
	switch to := p.to.(type) {
	case *int:
		*to = value.Int()
	case *string:
		*to = value.Text()
	case *jsontext.Node:
		*to = value
	}
}

// readEntry reads what write wrote, or returns nil.
func readEntry(in jsontext.Node) *Entry {
	e := &Entry{text: in, Loaded: true}
	var changes, open, retype jsontext.Node
	members(in, place{"revision", &e.Revision}, place{"type", &e.Type}, place{"position", &e.Position},
		place{"changes", &changes}, place{"events", &e.events}, place{"open", &open}, place{"retype", &retype})
	e.after = readRecords(changes)
	if open != "" {
		e.Pending = readPending(open)
	}
	if retype != "" {
		e.Retype = &Retype{retype.Get("revision").Int(), retype.Get("position").Int(), readPending(retype.Get("open"))}
	}
	if !e.events.IsList() || retype != "" && e.Retype.Pending == nil ||
		open != "" && (len(e.after) > 0 || e.Pending == nil) {
		return nil
	}
	return e
}

func readRecords(in jsontext.Node) (records []snapshot.Record) {
	in.Each(func(key string, value jsontext.Node) bool {
		records = append(records, snapshot.Record{Key: key, JSON: string(value)})
		return true
	})
	return arrange(records)
}

// arrange puts records in the order that a state gives and needs them, whatever a store has made of it.
func arrange(records []snapshot.Record) []snapshot.Record {
	slices.SortFunc(records, func(a, b snapshot.Record) int { return recordRank(a.Key) - recordRank(b.Key) })
	return records
}

// recordRank has the options first, then the fight's other records, and then each combatant's, profile first.
func recordRank(key string) int {
	kind, number, numbered := strings.Cut(key, ":")
	if !numbered {
		return -slices.Index([]string{"map", "order", "flow", "options"}, kind) - 2
	}
	n, _ := strconv.Atoi(number)
	if kind == "profile" {
		return 2 * n
	}
	return 2*n + 1
}
