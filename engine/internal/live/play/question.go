package play

import (
	"slices"
	"strconv"

	"github.com/fray-engine/fray/engine/internal/core/ask"
	"github.com/fray-engine/fray/engine/internal/core/encounter"
	"github.com/fray-engine/fray/engine/internal/core/roster"
	"github.com/fray-engine/fray/engine/internal/core/schema"
	"github.com/fray-engine/fray/engine/internal/live/input"
	"github.com/fray-engine/fray/engine/internal/live/save"
	"github.com/fray-engine/fray/engine/internal/text/messages"
)

// Question is the open question as a seat may see it. Only whoever can answer gets Options, Default and the dice.
type Question struct {
	ID, Kind string
	// By is a combatant's id or "gm".
	By      string
	Text    messages.Value
	Options []save.Option
	Default *schema.Value
	// Count and Sides are the dice that a roll wants.
	Count, Sides int
}

// pending returns the command that waits on a question, or nil.
func (f *Fight) pending() *save.Pending { return f.journal.Top().Pending }

// suspend returns an order that has stopped at a question, as facts.
func (f *Fight) suspend(o *order, t *live, q *ask.Question) *save.Pending {
	p := &save.Pending{
		Question: save.Question{
			ID: f.nextQuestionID(), Kind: q.Kind, By: q.By, Text: q.Text, Also: q.Also, Part: t.part,
			Default: q.Default, Count: q.Count, Sides: q.Sides,
		},
		Command: input.Of(o.input), Answers: input.Of(o.answers), Seat: seatOf(o.viewer),
		Logged: len(f.log.Events), Rolled: t.rolled, Spare: t.spare,
	}
	for _, it := range q.Options {
		answer := with(commandOf("answer"), it.Answer)
		p.Question.Options = append(p.Question.Options, save.Option{Label: it.Label, Answer: answer, GM: it.GM})
	}
	for _, c := range f.state.Roster {
		now := f.scratch.Get(c.Key)
		if now != nil && c.Unseen() && !now.Unseen() {
			p.Revealed = append(p.Revealed, c.Key)
		}
		if now != nil && now.Damage > c.Damage {
			p.Wounds = append(p.Wounds, c.Key, now.Damage-c.Damage)
		}
	}
	return p
}

func (f *Fight) nextQuestionID() string { return "q" + strconv.Itoa(f.Revision()+1) }

func commandOf(kind string) *schema.Value { return schema.ObjectOf("", schema.TextOf("type", kind)) }

// shown is the state as people see it.
func (f *Fight) shown() *encounter.State { return revealing(f.state, f.pending()) }

// revealing shows an attacker while their command still waits, so that nobody answers blind.
func revealing(s *encounter.State, p *save.Pending) *encounter.State {
	if p == nil || len(p.Revealed) == 0 {
		return s
	}
	s = s.Clone()
	for _, key := range p.Revealed {
		if c := s.Get(key); c != nil {
			c.Hidden = false
			if c.Status == roster.Coming {
				c.Status = roster.Active
			}
		}
	}
	return s
}

// question returns the open question as a viewer may see it, or nil. One for someone unseen would give them away.
func (f *Fight) question(viewer *roster.Viewer) *Question {
	if f.pending() == nil {
		return nil
	}
	q := &f.pending().Question
	by := f.shown().Get(q.By)
	if by != nil && !viewer.Sees(by) {
		return nil
	}
	shown := &Question{ID: q.ID, Kind: q.Kind, By: "gm", Text: q.Text}
	name, own := nameOf(by), viewer.Commands(by)
	if by != nil {
		shown.By = idFor(viewer, by)
	}
	if !own && q.Kind == "roll" {
		shown.Text = messages.Say("ask.rolling")
	}
	if shown.Text.Kind == messages.Phrase {
		shown.Text.Items = append(slices.Clip(shown.Text.Items), name.As("who"))
	} else {
		shown.Text = messages.Text(name.String() + q.Text.Str)
	}
	if !own {
		return shown
	}
	for i, it := range q.Options {
		it.Answer = f.answerFor(viewer, it.Answer)
		if i == q.Default {
			shown.Default = it.Answer
		}
		if !it.GM || viewer.GM() {
			shown.Options = append(shown.Options, it)
		}
	}
	shown.Count, shown.Sides = q.Count, q.Sides
	return shown
}

// answerFor returns an option's answer with the ids that a viewer knows.
func (f *Fight) answerFor(viewer *roster.Viewer, answer *schema.Value) *schema.Value {
	return schema.ObjectOf("", viewer.ReadsAll(f.game.Answers, answer.List())...)
}

// nameOf is c's name, or the GM's.
func nameOf(c *roster.Combatant) messages.Value {
	if c == nil {
		return messages.Say("name.gm")
	}
	return c.Label()
}
