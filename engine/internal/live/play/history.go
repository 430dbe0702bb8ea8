package play

import (
	"iter"

	"github.com/fray-engine/fray/engine/internal/core/encounter"
	"github.com/fray-engine/fray/engine/internal/core/events"
	"github.com/fray-engine/fray/engine/internal/core/roster"
	"github.com/fray-engine/fray/engine/internal/live/save"
	"github.com/fray-engine/fray/engine/internal/text/messages"
)

// Events are events in order, and the viewer to show them to. Each is valid only until the next.
type Events struct {
	Viewer *roster.Viewer
	All    iter.Seq[*events.Event]
}

// change is the last command, undo or redo. Its events are the entry's after a revision.
type change struct {
	entry  *save.Entry
	since  int
	undone bool
}

// Undo takes back one command, and reports whether there was one.
func (f *Fight) Undo() (bool, error) {
	if f.Journal.Cursor() == 0 {
		return false, nil
	}
	return f.travel(f.Journal.Undo, change{f.Journal.Top(), -1, true})
}

// UndoRoll takes back only the last roll that was typed in, and asks for it again. It reports whether there was one.
func (f *Fight) UndoRoll() (bool, error) {
	top := f.Journal.Top()
	if top.Retype == nil {
		return false, nil
	}
	reopen := func(s *encounter.State) error { return f.Journal.Reopen(s, f.nextQuestionID()) }
	return f.travel(reopen, change{top, top.Retype.Revision, true})
}

// Redo puts back one command, and reports whether there was one.
func (f *Fight) Redo() (bool, error) {
	next := f.Journal.Cursor() + 1
	if next > f.Journal.Len() {
		return false, nil
	}
	return f.travel(f.Journal.Redo, change{f.Journal.At(next), -1, false})
}

func (f *Fight) travel(move func(*encounter.State) error, made change) (bool, error) {
	f.Scratch.CopyFrom(f.State)
	if err := move(f.Scratch); err != nil {
		return false, err
	}
	f.State, f.Scratch, f.last = f.Scratch, f.State, made
	return true, nil
}

// LastChange returns the events of the last command or redo, or those that an undo took out of the seat's log.
func (f *Fight) LastChange(seat Seat) (Events, error) {
	last := f.last
	changed := Events{All: func(yield func(*events.Event) bool) {
		if last.entry != nil {
			last.entry.Events(func(e *events.Event) bool { return e.Revision <= last.since || yield(e) })
		}
	}}
	if !seat.Player {
		return changed, nil
	}
	s := f.Shown()
	if last.undone {
		s = f.State.Clone()
		if err := last.entry.Apply(s); err != nil {
			return Events{}, err
		}
		s = revealing(s, last.entry.Pending)
	}
	// A listener outlives those whom it names: their joining may have been undone.
	var controls []string
	for _, id := range seat.Controls {
		if _, err := s.Seat([]string{id}); err == nil {
			controls = append(controls, id)
		}
	}
	viewer, err := s.Seat(controls)
	changed.Viewer = viewer
	return changed, err
}

// History has the labels of what an undo and a redo would do, if there is anything.
type History struct {
	Undo, Redo messages.Value `shape:"null"`
	// Roll is the typed roll that an undo of the last roll would ask for again.
	Roll messages.Value `shape:"optional"`
}

// History returns what there is to undo and redo.
func (f *Fight) History() History {
	h := History{Undo: f.label(f.Journal.Cursor()), Redo: f.label(f.Journal.Cursor() + 1)}
	if retype := f.Journal.Top().Retype; retype != nil {
		q := &retype.Pending.Question
		h.Roll = messages.Say("history.roll", q.Text.Get("dice").As("dice"), nameOf(f.State.Get(q.By)).As("who"))
	}
	return h
}

func (f *Fight) label(n int) messages.Value {
	if n < 1 || n > f.Journal.Len() {
		return messages.Value{}
	}
	if verb := f.Game.Verb(f.Journal.At(n).Type); verb != nil {
		return verb.Label()
	}
	return messages.Say("history.command")
}

// Unlimited is the Since and the Last of a whole log.
const Unlimited = -1

// LogOptions keep the events after the revision Since, and of those the newest Last.
type LogOptions struct {
	Seat        Seat
	Since, Last int
}

// Log returns past events, less those undone.
func (f *Fight) Log(options LogOptions) (Events, error) {
	viewer, err := f.Viewer(options.Seat)
	if err != nil {
		return Events{}, err
	}
	counted := options.Last != Unlimited
	wanted := func(e *events.Event) bool { return e.Revision > options.Since && (!counted || e.Shows(viewer)) }
	// Go back only as far as is needed, so that the end of a long log is cheap.
	from, count := f.Journal.Cursor(), 0
	for ; from > 0 && f.Journal.At(from).Revision > options.Since && (!counted || count < options.Last); from-- {
		if counted {
			count += countIn(f.Journal.At(from), wanted)
		}
	}
	return Events{viewer, func(yield func(*events.Event) bool) {
		extra, more := max(0, count-max(0, options.Last)), true
		for n := from + 1; n <= f.Journal.Cursor() && more; n++ {
			f.Journal.At(n).Events(func(e *events.Event) bool {
				switch {
				case extra > 0 && wanted(e):
					extra--
				case extra == 0 && e.Revision > options.Since:
					more = yield(e)
				}
				return more
			})
		}
	}}, nil
}

func countIn(entry *save.Entry, wanted func(*events.Event) bool) (count int) {
	entry.Events(func(e *events.Event) bool {
		if wanted(e) {
			count++
		}
		return true
	})
	return count
}
