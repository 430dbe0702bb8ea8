// Package save keeps a fight's history as facts, and writes and reads it as saves and chunks.
// docs/build/saves.md describes the formats.
package save

import (
	"slices"

	"github.com/fray-engine/fray/engine/internal/core/encounter"
	"github.com/fray-engine/fray/engine/internal/core/events"
	"github.com/fray-engine/fray/engine/internal/core/schema"
	"github.com/fray-engine/fray/engine/internal/core/snapshot"
	"github.com/fray-engine/fray/engine/internal/text/jsontext"
	"github.com/fray-engine/fray/engine/internal/text/messages"
)

// MaxCommands is the limit on a fight's history.
const MaxCommands = 20_000

// recentIDs is how many command ids a journal without history keeps.
const recentIDs = 100

// NoTrial is the Trial of a fight whose dice are its seed's own.
const NoTrial = -1

// Journal is all that a save holds: a first state and the entries after it. Those past the cursor have been undone.
type Journal struct {
	Rules    string
	Revision int
	// Seed is empty for a save that left it out. Trial is set when the dice are those of a simulation's trial.
	Seed  string
	Trial int

	// entries starts with the first state, which is never undone.
	entries []*Entry
	cursor  int
	// records is the state at the cursor.
	records map[string]string
	ids     applied
	// w is reused for each entry.
	w jsontext.Writer
}

// New returns a journal that starts at a state.
func New(s *encounter.State) (*Journal, error) {
	j := &Journal{Rules: s.Book.Game, Trial: NoTrial}
	j.startAt(s)
	return j, j.fits(j.Top().size)
}

func (j *Journal) startAt(s *encounter.State) {
	records := snapshot.Changes(s, nil, &j.w)
	j.w.Reset().Object()
	for _, r := range records {
		j.w.Key(r.Key).Raw(r.JSON)
	}
	j.startFrom(jsontext.Node(j.w.EndObject().String()))
}

func (j *Journal) startFrom(records jsontext.Node) {
	first := &Entry{text: records, size: len(records), after: readRecords(records)}
	j.entries, j.records = []*Entry{first}, map[string]string{}
	j.put(first.after)
}

// Present returns a journal that starts now, at s, with only the command that waits on a question, if there is one.
func (j *Journal) Present(s *encounter.State) *Journal {
	now := &Journal{Rules: j.Rules, Revision: j.Revision, Seed: j.Seed, Trial: j.Trial}
	now.startAt(s)
	first := now.At(0)
	first.Revision, first.Position = j.Revision, j.Top().Position
	if waiting := *j.Top(); waiting.Pending != nil {
		first.Position = j.At(j.cursor - 1).Position
		now.push(&waiting)
	}
	for _, it := range j.ids.list[max(0, len(j.ids.list)-recentIDs):] {
		now.ids.add(it.id, it.revision)
	}
	return now
}

// Len is how many commands there are, undone or not.
func (j *Journal) Len() int { return len(j.entries) - 1 }

// Cursor is how many commands are in effect.
func (j *Journal) Cursor() int { return j.cursor }

// At returns the nth entry, where the first state is the 0th.
func (j *Journal) At(n int) *Entry { return j.entries[n] }

// Top returns the last entry that is in effect.
func (j *Journal) Top() *Entry { return j.entries[j.cursor] }

// Applied reports whether a command with this id has been run, even if it was undone since.
func (j *Journal) Applied(id string) bool { return j.ids.has[id] }

// Step is a command that has run, to its end or to a question.
type Step struct {
	// ID makes a retry change nothing. It may be empty.
	ID, Type string
	Position int
	// Events are those that are new. Add gives them their revision.
	Events []*events.Event
	// Before and After are set for a command that completed, and Pending for one that waits.
	Before, After *encounter.State
	Pending       *Pending
	// Typed is set for an answer that gave a roll's dice.
	Typed bool
}

// Add records a step at the cursor, in place of the entry whose question it answers.
func (j *Journal) Add(step *Step) error {
	e := &Entry{Type: step.Type, Revision: j.Revision + 1, Position: step.Position, Pending: step.Pending}
	if step.After != nil {
		e.after = snapshot.Changes(step.After, step.Before, &j.w)
	}
	keep, earlier := j.cursor, jsontext.Node("")
	if j.Top().Pending != nil {
		keep, earlier = keep-1, j.Top().events
	}
	if top := j.Top(); step.Typed {
		e.Retype = &Retype{top.Revision, top.Position, top.Pending}
	}
	e.write(&j.w, earlier, step.Events)
	if err := j.fits(j.At(keep).size + len(e.text) + idSize(step.ID)); err != nil {
		return err
	}
	j.cut(keep)
	j.push(e)
	j.Revision++
	j.ids.add(step.ID, j.Revision)
	return nil
}

// Reopen puts the top entry back to waiting for its last typed roll, under a new question's id. Like Undo, it changes
// s.
func (j *Journal) Reopen(s *encounter.State, id string) error {
	top, waiting := j.Top(), *j.Top().Retype.Pending
	if err := snapshot.Apply(s, top.before); err != nil {
		return err
	}
	var kept jsontext.Writer
	kept.List()
	for _, stored := range top.events.Items() {
		if stored.Tuple(1)[0].Int() <= top.Retype.Revision {
			kept.Raw(string(stored))
		}
	}
	waiting.Question.ID = id
	j.Revision++
	e := &Entry{Type: top.Type, Revision: j.Revision, Position: top.Retype.Position, Pending: &waiting, Loaded: top.Loaded}
	e.write(&j.w, jsontext.Node(kept.EndList().String()), nil)
	j.cut(j.cursor - 1)
	j.push(e)
	return nil
}

// Undo takes back the top entry. It changes s, which must be the state at the cursor, to match.
func (j *Journal) Undo(s *encounter.State) error { return j.travel(s, j.Top().before, j.cursor-1) }

// Redo puts back the entry after the cursor, as Undo took it.
func (j *Journal) Redo(s *encounter.State) error {
	return j.travel(s, j.At(j.cursor+1).after, j.cursor+1)
}

func (j *Journal) travel(s *encounter.State, records []snapshot.Record, cursor int) error {
	if err := snapshot.Apply(s, records); err != nil {
		return err
	}
	j.seek(cursor)
	j.Revision++
	return nil
}

// Restore fills an empty state with the one at the cursor. It runs no rules.
func (j *Journal) Restore(s *encounter.State) error {
	records := make([]snapshot.Record, 0, len(j.records))
	for key, json := range j.records {
		records = append(records, snapshot.Record{Key: key, JSON: json})
	}
	return snapshot.Apply(s, arrange(records))
}

func (j *Journal) put(records []snapshot.Record) {
	for _, r := range records {
		if r.JSON == snapshot.Removed {
			delete(j.records, r.Key)
		} else {
			j.records[r.Key] = r.JSON
		}
	}
}

// seek moves the cursor and the records.
func (j *Journal) seek(cursor int) {
	for ; j.cursor > cursor; j.cursor-- {
		j.put(j.Top().before)
	}
	for ; j.cursor < cursor; j.cursor++ {
		j.put(j.At(j.cursor + 1).after)
	}
}

// cut forgets all but the first commands.
func (j *Journal) cut(keep int) {
	j.seek(keep)
	clear(j.entries[keep+1:])
	j.entries = j.entries[:keep+1]
}

// push adds an entry at the cursor, which must be at the end.
func (j *Journal) push(e *Entry) {
	e.anchors, e.size = [Format]uint32{}, j.Top().size+len(e.text)+1
	e.before = slices.Clone(e.after)
	for i, r := range e.before {
		e.before[i].JSON = snapshot.Removed
		if was, ok := j.records[r.Key]; ok {
			e.before[i].JSON = was
		}
	}
	j.entries = append(j.entries, e)
	j.seek(j.Len())
}

// fits refuses a history that is larger than a save can hold.
func (j *Journal) fits(size int) error {
	const header = 4 * schema.MaxNote * 4
	if header+size+j.ids.size > jsontext.MaxSave {
		return messages.TooMuch("", "limit.save")
	}
	return nil
}

// applied remembers the ids of commands.
type applied struct {
	list []appliedID
	has  map[string]bool
	size int
}

type appliedID struct {
	id       string
	revision int
}

// idSize is at least what an id adds to a save.
func idSize(id string) int { return len(jsontext.Quote(id)) + 20 }

func (a *applied) add(id string, revision int) {
	if id == "" || a.has[id] {
		return
	}
	if a.has == nil {
		a.has = map[string]bool{}
	}
	a.list, a.has[id], a.size = append(a.list, appliedID{id, revision}), true, a.size+idSize(id)
}
