package play

import (
	"cmp"
	"slices"

	"github.com/fray-engine/fray/engine/internal/core/ask"
	"github.com/fray-engine/fray/engine/internal/core/command"
	"github.com/fray-engine/fray/engine/internal/core/encounter"
	"github.com/fray-engine/fray/engine/internal/core/events"
	"github.com/fray-engine/fray/engine/internal/core/roster"
	"github.com/fray-engine/fray/engine/internal/core/schema"
	"github.com/fray-engine/fray/engine/internal/live/input"
	"github.com/fray-engine/fray/engine/internal/live/save"
	"github.com/fray-engine/fray/engine/internal/text/fault"
	"github.com/fray-engine/fray/engine/internal/text/messages"
)

// order is a command with all that has been supplied for it so far. An answer runs it again from
// its start, so no half-run rule needs saving.
type order struct {
	verb           *command.Verb
	input, answers *schema.Value
	viewer         *roster.Viewer
	rolled         []ask.Face
	spare          []save.Typed
	granted        int
	// logged is how many of its events have been delivered.
	logged int
}

// check returns the order that a seat's draft comes to.
func (f *Fight) check(draft input.Draft, viewer *roster.Viewer) (*order, error) {
	verb, checked, err := draft.Command(f.game, f.state, viewer)
	if err != nil {
		return nil, err
	}
	o := &order{verb: verb, input: checked, viewer: viewer}
	for _, face := range checked.Get("dice").List() {
		o.spare = append(o.spare, save.Typed{Face: face.Num, By: seatOf(viewer)})
	}
	checked.Drop("dice")
	return o, nil
}

// plan types and checks an order against a fresh copy of a state, in scratch.
func (f *Fight) plan(o *order, from *encounter.State, anytime bool) (*command.Command, error) {
	f.scratch.CopyFrom(from)
	f.scratch.Tally = encounter.Tally{}
	c := &command.Command{Viewer: o.viewer, Anytime: anytime}
	return c, c.Read(f.scratch, o.verb, o.input, o.answers)
}

// run plays an order on the scratch state, to its end or to a question.
func (f *Fight) run(o *order) (*live, *ask.Question, error) {
	s := f.scratch
	c, err := f.plan(o, f.state, false)
	if err != nil {
		return nil, nil, err
	}
	t := &live{state: s, stream: f.stream, rolled: slices.Clip(o.rolled), spare: o.spare, granted: o.granted}
	t.stream.Seek(uint64(f.journal.Top().Position)) //nolint:gosec // A count of draws.
	f.log.Reset()
	s.RunOn(t, nil, &f.log)
	defer s.RunOn(nil, nil, nil)
	stop := ask.Attempt(func() {
		if c.Forced {
			s.Event("force").Say("log.force").Only(events.Seen, cmp.Or(c.Actor, c.Target))
		}
		c.Run()
		ask.Must(t.leftOver())
	})
	t.part = c.Part
	return t, stop.Question, stop.Err
}

// DoOptions are those of a command.
type DoOptions struct {
	Seat Seat
	// With AtRevision, the command is refused unless the fight is at Revision.
	AtRevision bool
	Revision   int
	// ID makes the command safe to retry.
	ID string
}

// Result is what a command came to. Its events are valid until the fight's next call.
type Result struct {
	Events Events
	// Question is set when the command waits for an answer.
	Question *Question
	Revision int
	// Duplicate is set when the command's id had been applied already.
	Duplicate bool
}

// Do runs a command, all or nothing.
func (f *Fight) Do(draft input.Draft, options DoOptions) (Result, error) {
	viewer, err := f.viewer(options.Seat)
	switch {
	case err != nil:
		return Result{}, err
	case f.journal.Applied(options.ID):
		return f.result(nil, viewer, true), nil
	case options.AtRevision && options.Revision != f.Revision():
		return Result{}, messages.Fail(fault.Conflict, "revision", "call.revision",
			messages.Num("n", f.Revision()), messages.Num("given", options.Revision))
	}
	step, err := f.try(draft, viewer)
	if err != nil {
		return Result{}, err
	}
	step.ID = options.ID
	if err := f.commit(step); err != nil {
		return Result{}, err
	}
	// The command may have revealed someone.
	viewer, err = f.viewer(seatOf(viewer))
	if err != nil {
		return Result{}, err
	}
	return f.result(step.Events, viewer, false), nil
}

func (f *Fight) result(added []*events.Event, viewer *roster.Viewer, duplicate bool) Result {
	return Result{Events{viewer, slices.Values(added)}, f.question(viewer), f.Revision(), duplicate}
}

// try runs a draft on the scratch state, and returns what there is to record.
func (f *Fight) try(draft input.Draft, viewer *roster.Viewer) (*save.Step, error) {
	o, err := f.check(draft, viewer)
	switch {
	case err != nil:
		return nil, err
	case o.verb.Type == "answer":
		return f.answer(o)
	case f.waitsUnseen(viewer), f.pending() == nil && f.turnUnseen(viewer) && !f.allows(o):
		return nil, f.seemingRefusal(o)
	case f.pending() != nil:
		return nil, messages.Refused("", "why.questionOpen")
	case f.journal.Cursor() >= save.MaxCommands:
		return nil, messages.TooMuch("", "limit.commands", messages.Big("n", save.MaxCommands))
	}
	return f.carryOut(o)
}

func (f *Fight) carryOut(o *order) (*save.Step, error) {
	t, question, err := f.run(o)
	if err == nil && question != nil && len(t.spare) > 0 {
		// Typed dice wait for the answer, so a question that every answer would fail is never opened.
		if err := f.answerable(o, question, t.part); err != nil {
			return nil, err
		}
		t, question, err = f.run(o)
	}
	if err != nil {
		return nil, err
	}
	step := &save.Step{
		Type: o.verb.Type, Position: int(t.stream.Position()), //nolint:gosec // A count of draws.
		Events: f.log.Events[min(o.logged, len(f.log.Events)):],
	}
	if question != nil {
		step.Pending = f.suspend(o, t, question)
	} else {
		step.Before, step.After = f.state, f.scratch
	}
	return step, nil
}

func (f *Fight) commit(step *save.Step) error {
	if err := f.journal.Add(step); err != nil {
		return err
	}
	if step.After != nil {
		f.state, f.scratch = f.scratch, f.state
	}
	f.last = change{entry: f.journal.Top(), since: f.Revision() - 1}
	return nil
}
