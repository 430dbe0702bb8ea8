package play

import (
	"slices"

	"github.com/fray-engine/fray/engine/internal/core/ask"
	"github.com/fray-engine/fray/engine/internal/core/events"
	"github.com/fray-engine/fray/engine/internal/core/roster"
	"github.com/fray-engine/fray/engine/internal/core/schema"
	"github.com/fray-engine/fray/engine/internal/live/input"
	"github.com/fray-engine/fray/engine/internal/live/save"
	"github.com/fray-engine/fray/engine/internal/text/fault"
	"github.com/fray-engine/fray/engine/internal/text/messages"
)

// resume returns the order that waits on the open question.
func (f *Fight) resume() (*order, error) {
	p := f.pending()
	// It was checked for its seat when it was given.
	o, err := f.check(p.Command.Stored(), nil)
	if err != nil {
		return nil, err
	}
	o.logged, o.rolled, o.spare = p.Logged, p.Rolled, p.Spare
	o.answers, err = p.Answers.Answers(f.game, f.state)
	if err == nil && p.Seat.Player {
		o.viewer, err = f.state.Seat(p.Seat.Controls)
	}
	return o, err
}

// mayAnswer checks that an answer is to the open question, and from someone who may give it.
func (f *Fight) mayAnswer(reply *order) (*save.Question, error) {
	stale := messages.Fail(fault.Conflict, "question", "ask.stale")
	if f.pending() == nil || f.waitsUnseen(reply.viewer) {
		if reply.input.Has("question") {
			return nil, stale
		}
		return nil, messages.Refused("", "why.noQuestion")
	}
	q := &f.pending().Question
	if reply.input.Has("question") && !schema.Alike(reply.input.Text("question"), q.ID) {
		return nil, stale
	}
	if !reply.viewer.Commands(f.state.Get(q.By)) {
		return nil, messages.Refused("", "why.notYourQuestion")
	}
	for _, member := range reply.input.List() {
		if key := member.Key; key != q.Kind && key != q.Also && (key == "agree" || schema.Find(f.game.Answers, key) != nil) {
			return nil, messages.Invalid(key, "ask.other")
		}
	}
	given := reply.input.Get(q.Kind)
	for _, it := range q.Options {
		if it.GM && !reply.viewer.GM() && given != nil && f.sameAnswer(given, it.Answer, q.Kind) {
			return nil, messages.Refused(q.Kind, "why.gmAnswer")
		}
	}
	return q, nil
}

// sameAnswer reports whether a checked answer is that of an option, however each names a combatant.
func (f *Fight) sameAnswer(given, option *schema.Value, kind string) bool {
	stored, err := f.check(input.Of(option), nil)
	return err == nil && given.Same(stored.input.Get(kind))
}

// answered returns the waiting order with an answer added to it.
func (f *Fight) answered(o order, q *save.Question, reply *order) (*order, error) {
	choice := reply.input.Get(q.Kind)
	if choice == nil {
		usual, err := f.check(input.Of(q.Options[q.Default].Answer), nil)
		if err != nil {
			return nil, err
		}
		choice = usual.input.Get(q.Kind)
	}
	also := reply.input.Get(q.Also)
	o.answers = f.withAnswer(&o, q.By, q.Part, choice, also)
	for _, named := range also.List() {
		// Whoever the answer names that its seat does not speak for has a say.
		if c := f.state.Get(named.Num); also.Kind == schema.IsList && !reply.viewer.Commands(c) {
			o.answers = listing(o.answers, "asked", c)
		}
	}
	o.spare = slices.Concat(o.spare, reply.spare)
	if q.Kind == "roll" && len(reply.spare) == 0 {
		o.granted = q.Count
	}
	return &o, nil
}

// withAnswer returns an order's answers with one more. Several targets each have their own, and so does each who is
// asked to join in.
func (f *Fight) withAnswer(o *order, by roster.Key, part int, choice, also *schema.Value) *schema.Value {
	switch {
	case choice != nil && choice.Key == "agree" && choice.Num != 0:
		return listing(o.answers, "agreed", f.state.Get(by))
	case choice != nil && choice.Key == "agree":
		return listing(o.answers, "declined", f.state.Get(by))
	case choice == nil || part == 0:
		return with(o.answers, choice, also)
	}
	each := schema.ListOf("each", slices.Clone(o.answers.Get("each").List())...)
	for len(each.Items) < part {
		each.Items = append(each.Items, schema.ObjectOf(""))
	}
	each.Items[part-1] = with(each.Items[part-1], choice, also)
	return with(o.answers, each)
}

// listing returns answers with c in one of their lists.
func listing(answers *schema.Value, key string, c *roster.Combatant) *schema.Value {
	list := answers.Get(key).List()
	if c == nil || slices.ContainsFunc(list, func(it *schema.Value) bool { return it.Num == c.Key }) {
		return answers
	}
	return with(answers, schema.ListOf(key, append(slices.Clip(list), roster.GM.Member("", c))...))
}

func with(answers *schema.Value, members ...*schema.Value) *schema.Value {
	all := schema.ObjectOf("", slices.Clone(answers.List())...)
	for _, member := range members {
		if member != nil {
			all.Set(member)
		}
	}
	return all
}

func (f *Fight) answer(reply *order) (*save.Step, error) {
	q, err := f.mayAnswer(reply)
	if err != nil {
		return nil, err
	}
	o, err := f.stillWaiting(q)
	if err != nil {
		return f.cancel(err), nil
	}
	o, err = f.answered(*o, q, reply)
	if err != nil {
		return nil, err
	}
	step, err := f.carryOut(o)
	if err == nil {
		step.Typed = q.Kind == "roll" && len(reply.spare) > 0
	}
	return step, err
}

// stillWaiting returns the waiting order. One from a save must lead to the same question under today's rules.
func (f *Fight) stillWaiting(q *save.Question) (*order, error) {
	o, err := f.resume()
	if err != nil || !f.journal.Top().Loaded {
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
	return &save.Step{Type: f.journal.Top().Type, Position: f.journal.Top().Position, Events: f.log.Events}
}

// answerable returns an error if no answer to the question would let the order go on.
func (f *Fight) answerable(o *order, q *ask.Question, part int) error {
	var usual error
	for i, it := range q.Options {
		next := *o
		next.answers = f.withAnswer(o, q.By, part, it.Answer, nil)
		err := f.goesOn(&next)
		if err == nil {
			return nil
		}
		if i == q.Default {
			usual = err
		}
	}
	return usual
}

// goesOn tries an order without recording it.
func (f *Fight) goesOn(o *order) error {
	t, q, err := f.run(o)
	if err != nil || q == nil || len(t.spare) == 0 {
		return err
	}
	return f.answerable(o, q, t.part)
}
