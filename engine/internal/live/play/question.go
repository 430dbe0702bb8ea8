package play

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/fray-engine/fray/engine/internal/core/ask"
	"github.com/fray-engine/fray/engine/internal/core/encounter"
	"github.com/fray-engine/fray/engine/internal/core/game"
	"github.com/fray-engine/fray/engine/internal/core/roster"
	"github.com/fray-engine/fray/engine/internal/core/schema"
	"github.com/fray-engine/fray/engine/internal/dice"
	"github.com/fray-engine/fray/engine/internal/live/input"
	"github.com/fray-engine/fray/engine/internal/live/save"
	"github.com/fray-engine/fray/engine/internal/text/messages"
)

// Question is a choice or a roll that a command waits for.
type Question struct {
	ID string
	// Kind is "roll", or else the field of the answer that it asks for.
	Kind string `ts:"QuestionKind"`
	// By is who answers: a combatant's id, "gm", or none for someone hidden.
	By   string `shape:"null"`
	Text messages.Value
	// Options is empty, and there is no Default, for a seat that cannot answer.
	Options []save.Option
	Default *schema.Value `shape:"null" ts:"Answer"`
	// Dice is what a roll wants.
	Dice *Wanted `shape:"optional"`
}

// Wanted is the dice that a question asks for.
type Wanted struct {
	Count, Sides int
	// Fate dice have the faces -1, 0 and 1.
	Fate bool `shape:"optional"`
}

// Pending returns the command that waits on a question, or nil.
func (f *Fight) Pending() *save.Pending { return f.Journal.Top().Pending }

// suspend returns an order that has stopped at a question, as facts.
func (f *Fight) suspend(o *Order, t *live, q *ask.Question) *save.Pending {
	p := &save.Pending{
		Question: save.Question{
			ID: f.nextQuestionID(), Kind: q.Kind, By: q.By, Text: q.Text, Also: q.Also, Part: t.part,
			Default: q.Default, Count: q.Count, Sides: q.Sides,
		},
		Command: input.Of(o.Input), Answers: input.Of(o.answers), Seat: SeatOf(o.viewer),
		Logged: len(f.log.Events), Rolled: t.rolled, Spare: t.spare,
	}
	for _, it := range q.Options {
		answer := With(CommandOf("answer"), it.Answer)
		p.Question.Options = append(p.Question.Options, save.Option{Label: it.Label, Answer: answer, GM: it.GM})
	}
	for _, c := range f.State.Roster {
		now := f.Scratch.Get(c.Key)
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

// CommandOf returns a command that has only its type.
func CommandOf(kind string) *schema.Value { return schema.ObjectOf("", schema.TextOf("type", kind)) }

// Shown is the state as people see it.
func (f *Fight) Shown() *encounter.State { return revealing(f.State, f.Pending()) }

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

// Question returns the open question as a viewer may see it, or nil. One for someone unseen would give them away.
func (f *Fight) Question(viewer *roster.Viewer) *Question {
	if f.Pending() == nil {
		return nil
	}
	q := &f.Pending().Question
	by := f.Shown().Get(q.By)
	if by != nil && !viewer.Sees(by) {
		return nil
	}
	shown := &Question{ID: q.ID, Kind: q.Kind, By: "gm", Text: q.Text}
	name, own := nameOf(by), viewer.Commands(by)
	if by != nil {
		shown.By = IDFor(viewer, by)
	}
	if !own && q.Kind == "roll" {
		shown.Text = messages.Say("ask.rolling")
	} else if by != nil && !viewer.OnSide(by.Side) && f.isOffer(q.Kind) {
		// An offer names what is on their sheet.
		shown.Text = messages.Say("ask.deciding")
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
		it.Answer = f.AnswerFor(viewer, it.Answer)
		if i == q.Default {
			shown.Default = it.Answer
		}
		if !it.GM || viewer.GM() {
			shown.Options = append(shown.Options, it)
		}
	}
	if q.Count > 0 {
		shown.Dice = &Wanted{q.Count, cmp.Or(q.Sides, 3), q.Sides == dice.Fate}
	}
	return shown
}

// AnswerFor returns an option's answer with the ids that a viewer knows.
func (f *Fight) AnswerFor(viewer *roster.Viewer, answer *schema.Value) *schema.Value {
	return schema.ObjectOf("", viewer.ReadsAll(f.Game.Answers, answer.List())...)
}

// nameOf is c's name, or the GM's.
func nameOf(c *roster.Combatant) messages.Value {
	if c == nil {
		return messages.Say("name.gm")
	}
	return c.Label()
}

// IDFor is c's id, if there is a c and the viewer may know it.
func IDFor(viewer *roster.Viewer, c *roster.Combatant) string {
	if c == nil || !viewer.Sees(c) {
		return ""
	}
	return viewer.ID(c.ID)
}

func (f *Fight) isOffer(kind string) bool {
	return slices.ContainsFunc(f.Game.Questions, func(q game.Question) bool {
		return q.Kind == kind && q.Role == game.Offer
	})
}
