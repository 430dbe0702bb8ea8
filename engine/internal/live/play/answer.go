package play

import (
	"slices"

	"github.com/fray-engine/fray/engine/internal/core/ask"
	"github.com/fray-engine/fray/engine/internal/core/events"
	"github.com/fray-engine/fray/engine/internal/core/game"
	"github.com/fray-engine/fray/engine/internal/core/roster"
	"github.com/fray-engine/fray/engine/internal/core/schema"
	"github.com/fray-engine/fray/engine/internal/live/input"
	"github.com/fray-engine/fray/engine/internal/live/save"
	"github.com/fray-engine/fray/engine/internal/text/fault"
	"github.com/fray-engine/fray/engine/internal/text/messages"
)

// resume returns the order that waits on the open question.
func (f *Fight) resume() (*Order, error) {
	p := f.Pending()
	// It was checked for its seat when it was given.
	o, err := f.Check(p.Command.Stored(), nil)
	if err != nil {
		return nil, err
	}
	o.logged, o.rolled, o.Spare = p.Logged, p.Rolled, p.Spare
	o.answers, err = p.Answers.Answers(f.Game, f.State)
	if err == nil && p.Seat.Player {
		o.viewer, err = f.State.Seat(p.Seat.Controls)
	}
	return o, err
}

// mayAnswer checks that an answer is to the open question, and from someone who may give it.
func (f *Fight) mayAnswer(reply *Order) (*save.Question, error) {
	stale := messages.Fail(fault.Conflict, "question", "ask.stale")
	if f.Pending() == nil || f.WaitsUnseen(reply.viewer) {
		if reply.Input.Has("question") {
			return nil, stale
		}
		return nil, messages.Refused("", "why.noQuestion")
	}
	q := &f.Pending().Question
	if reply.Input.Has("question") && !schema.Alike(reply.Input.Text("question"), q.ID) {
		return nil, stale
	}
	if !reply.viewer.Commands(f.State.Get(q.By)) {
		return nil, messages.Refused("", "why.notYourQuestion")
	}
	for _, member := range reply.Input.List() {
		if key := member.Key; key != q.Kind && key != q.Also && (key == "agree" || schema.Find(f.Game.Answers, key) != nil) {
			return nil, messages.Invalid(key, "ask.other")
		}
	}
	given := reply.Input.Get(q.Kind)
	for _, it := range q.Options {
		if it.GM && !reply.viewer.GM() && given != nil && f.sameAnswer(given, it.Answer, q.Kind) {
			return nil, messages.Refused(q.Kind, "why.gmAnswer")
		}
	}
	return q, nil
}

// sameAnswer reports whether a checked answer is that of an option, however each names a combatant.
func (f *Fight) sameAnswer(given, option *schema.Value, kind string) bool {
	stored, err := f.Check(input.Of(option), nil)
	return err == nil && given.Same(stored.Input.Get(kind))
}

// Answered returns the waiting order with an answer added to it.
func (f *Fight) Answered(o Order, q *save.Question, reply *Order) (*Order, error) {
	choice := reply.Input.Get(q.Kind)
	if choice == nil {
		usual, err := f.Check(input.Of(q.Options[q.Default].Answer), nil)
		if err != nil {
			return nil, err
		}
		choice = usual.Input.Get(q.Kind)
	}
	also := reply.Input.Get(q.Also)
	o.answers = f.withAnswer(&o, q.By, q.Part, choice, also)
	for _, named := range also.List() {
		// Whoever the answer names that its seat does not speak for has a say.
		if c := f.State.Get(named.Num); also.Kind == schema.IsList && !reply.viewer.Commands(c) {
			o.answers = listing(o.answers, "asked", c)
		}
	}
	o.Spare = slices.Concat(o.Spare, reply.Spare)
	if q.Kind == "roll" && len(reply.Spare) == 0 {
		o.granted = q.Count
	}
	return &o, nil
}

// withAnswer returns an order's answers with one more. Several targets each have their own, and so does each who is
// asked to join in.
func (f *Fight) withAnswer(o *Order, by roster.Key, part int, choice, also *schema.Value) *schema.Value {
	switch {
	case choice != nil && choice.Key == "agree" && choice.Num != 0:
		return listing(o.answers, "agreed", f.State.Get(by))
	case choice != nil && choice.Key == "agree":
		return listing(o.answers, "declined", f.State.Get(by))
	case choice != nil && f.Game.RoleOf(choice.Key) == game.Offer:
		replies := append(slices.Clip(o.answers.Get("replies").List()), schema.BoolOf("", choice.Num != 0))
		return With(o.answers, schema.ListOf("replies", replies...))
	case choice == nil || part == 0:
		return With(o.answers, choice, also)
	}
	each := schema.ListOf("each", slices.Clone(o.answers.Get("each").List())...)
	for len(each.Items) < part {
		each.Items = append(each.Items, schema.ObjectOf(""))
	}
	each.Items[part-1] = With(each.Items[part-1], choice, also)
	return With(o.answers, each)
}

// listing returns answers with c in one of their lists.
func listing(answers *schema.Value, key string, c *roster.Combatant) *schema.Value {
	list := answers.Get(key).List()
	if c == nil || slices.ContainsFunc(list, func(it *schema.Value) bool { return it.Num == c.Key }) {
		return answers
	}
	return With(answers, schema.ListOf(key, append(slices.Clip(list), roster.GM.Member("", c))...))
}

// With returns an object with some members set. A nil one is passed over.
func With(answers *schema.Value, members ...*schema.Value) *schema.Value {
	all := schema.ObjectOf("", slices.Clone(answers.List())...)
	for _, member := range members {
		if member != nil {
			all.Set(member)
		}
	}
	return all
}

func (f *Fight) answer(reply *Order) (*save.Step, error) {
	q, err := f.mayAnswer(reply)
	if err != nil {
		return nil, err
	}
	o, err := f.StillWaiting(q)
	if err != nil {
		return f.cancel(err), nil
	}
	o, err = f.Answered(*o, q, reply)
	if err != nil {
		return nil, err
	}
	step, err := f.carryOut(o)
	if err == nil {
		step.Typed = q.Kind == "roll" && len(reply.Spare) > 0
	}
	return step, err
}

// StillWaiting returns the waiting order. One from a save must lead to the same question under today's rules.
func (f *Fight) StillWaiting(q *save.Question) (*Order, error) {
	o, err := f.resume()
	if err != nil || !f.Journal.Top().Loaded {
		return o, err
	}
	t, again, err := f.run(o)
	switch {
	case err != nil:
		return nil, err
	case again == nil || again.Kind != q.Kind || again.By != q.By || again.Sides != q.Sides || t.next != len(o.rolled):
		return nil, messages.Refused("", "ask.gone")
	}
	// A later release may tell the same steps in more or fewer events.
	o.logged = len(f.log.Events)
	return o, nil
}

// cancel drops the waiting command, and logs why.
func (f *Fight) cancel(why error) *save.Step {
	f.log.Reset()
	f.log.Event("cancel").Say("log.cancel").For(events.Nobody, nil).Say("log.note").Give("text", messages.Why(why))
	return &save.Step{Type: f.Journal.Top().Type, Position: f.Journal.Top().Position, Events: f.log.Events}
}

// answerable returns an error if no answer to the question would let the order go on.
func (f *Fight) answerable(o *Order, q *ask.Question, part int) error {
	var usual error
	for i, it := range q.Options {
		next := *o
		next.answers = f.withAnswer(o, q.By, part, it.Answer, nil)
		err := f.GoesOn(&next)
		if err == nil {
			return nil
		}
		if i == q.Default {
			usual = err
		}
	}
	return usual
}

// GoesOn tries an order without recording it.
func (f *Fight) GoesOn(o *Order) error {
	t, q, err := f.run(o)
	if err != nil || q == nil || len(t.spare) == 0 {
		return err
	}
	return f.answerable(o, q, t.part)
}

// IfAnswered returns the waiting order as it would be after a reply.
func (f *Fight) IfAnswered(reply *Order) (*Order, error) {
	q, err := f.mayAnswer(reply)
	if err != nil {
		return nil, err
	}
	o, err := f.StillWaiting(q)
	if err != nil {
		return nil, messages.Refused("", "ask.unfit")
	}
	return f.Answered(*o, q, reply)
}
