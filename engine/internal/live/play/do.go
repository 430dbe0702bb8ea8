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

// Order is a command with all that has been supplied for it so far. An answer runs it again from
// its start, so no half-run rule needs saving.
type Order struct {
	Verb           *command.Verb
	Input, answers *schema.Value
	viewer         *roster.Viewer
	rolled         []ask.Face
	Spare          []save.Typed
	granted        int
	// logged is how many of its events have been delivered.
	logged int
}

// Check returns the order that a seat's draft comes to.
func (f *Fight) Check(draft input.Draft, viewer *roster.Viewer) (*Order, error) {
	verb, checked, err := draft.Command(f.Game, f.State, viewer)
	if err != nil {
		return nil, err
	}
	o := &Order{Verb: verb, Input: checked, viewer: viewer}
	for _, face := range checked.Get("dice").List() {
		o.Spare = append(o.Spare, save.Typed{Face: face.Num, By: SeatOf(viewer)})
	}
	checked.Drop("dice")
	return o, nil
}

// Plan types and checks an order against a fresh copy of a state, in scratch.
func (f *Fight) Plan(o *Order, from *encounter.State, anytime bool) (*command.Command, error) {
	f.Scratch.CopyFrom(from)
	f.Scratch.Tally = encounter.Tally{}
	c := &command.Command{Viewer: o.viewer, Anytime: anytime}
	return c, c.Read(f.Scratch, o.Verb, o.Input, o.answers)
}

// run plays an order on the scratch state, to its end or to a question.
func (f *Fight) run(o *Order) (*live, *ask.Question, error) {
	s := f.Scratch
	c, err := f.Plan(o, f.State, false)
	if err != nil {
		return nil, nil, err
	}
	t := &live{state: s, stream: f.stream, rolled: slices.Clip(o.rolled), spare: o.Spare, granted: o.granted}
	t.stream.Seek(uint64(f.Journal.Top().Position)) //nolint:gosec // A count of draws.
	f.log.Reset()
	s.RunOn(t, nil, &f.log)
	s.Cued = true
	defer func() {
		s.RunOn(nil, nil, nil)
		s.Cued = false
	}()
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

// Result is what a command came to.
type Result struct {
	Events Events
	// Question is set when the command waits for an answer.
	Question *Question `shape:"optional"`
	Revision int
	// Duplicate is set when the command's id had been applied already.
	Duplicate bool `shape:"optional"`
}

// Do runs a command, all or nothing.
func (f *Fight) Do(draft input.Draft, options DoOptions) (Result, error) {
	viewer, err := f.Viewer(options.Seat)
	switch {
	case err != nil:
		return Result{}, err
	case f.Journal.Applied(options.ID):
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
	viewer, err = f.Viewer(SeatOf(viewer))
	if err != nil {
		return Result{}, err
	}
	return f.result(step.Events, viewer, false), nil
}

func (f *Fight) result(added []*events.Event, viewer *roster.Viewer, duplicate bool) Result {
	return Result{Events{viewer, slices.Values(added)}, f.Question(viewer), f.Revision(), duplicate}
}

// try runs a draft on the scratch state, and returns what there is to record.
func (f *Fight) try(draft input.Draft, viewer *roster.Viewer) (*save.Step, error) {
	o, err := f.Check(draft, viewer)
	switch {
	case err != nil:
		return nil, err
	case o.Verb.Type == "answer":
		return f.answer(o)
	case f.WaitsUnseen(viewer), f.Pending() == nil && f.TurnUnseen(viewer) && !f.allows(o):
		return nil, f.seemingRefusal(o)
	case f.Pending() != nil:
		return nil, messages.Refused("", "why.questionOpen")
	case f.Journal.Cursor() >= save.MaxCommands:
		return nil, messages.TooMuch("", "limit.commands", messages.Big("n", save.MaxCommands))
	}
	return f.carryOut(o)
}

func (f *Fight) carryOut(o *Order) (*save.Step, error) {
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
		Type: o.Verb.Type, Position: int(t.stream.Position()), //nolint:gosec // A count of draws.
		Events: f.log.Events[min(o.logged, len(f.log.Events)):],
	}
	if question != nil {
		step.Pending = f.suspend(o, t, question)
	} else {
		step.Before, step.After = f.State, f.Scratch
	}
	return step, nil
}

func (f *Fight) commit(step *save.Step) error {
	if err := f.Journal.Add(step); err != nil {
		return err
	}
	if step.After != nil {
		f.State, f.Scratch = f.Scratch, f.State
	}
	f.last = change{entry: f.Journal.Top(), since: f.Revision() - 1}
	return nil
}

// Known is the dice that an order has rolled or been given.
func (o *Order) Known() ask.Known {
	known := slices.Clone(o.rolled)
	for _, die := range o.Spare {
		known = append(known, ask.Face{Face: die.Face})
	}
	return known
}

// Labelled gives the error that a command came to the labels of its fields.
func (f *Fight) Labelled(command input.Draft, err error) error { return command.Labelled(f.Game, err) }
