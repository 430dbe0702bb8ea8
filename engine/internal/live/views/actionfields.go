package views

import (
	"slices"

	"github.com/fray-engine/fray/engine/internal/core/board"
	"github.com/fray-engine/fray/engine/internal/core/command"
	"github.com/fray-engine/fray/engine/internal/core/encounter"
	"github.com/fray-engine/fray/engine/internal/core/roster"
	"github.com/fray-engine/fray/engine/internal/core/schema"
	"github.com/fray-engine/fray/engine/internal/live/input"
	"github.com/fray-engine/fray/engine/internal/live/play"
	"github.com/fray-engine/fray/engine/internal/text/messages"
)

// Field is something else that an action takes. Legal, when set, holds the only values that it may have now.
type Field struct {
	*schema.Field
	Legal []schema.Option
	// Assumed is set on a boolean that counts as true here when it is left out.
	Assumed bool
}

// maxNarrowed is the largest roster for which fields list their legal combatants. Beyond it they would dwarf the rest.
const maxNarrowed = 40

// fields lists what else a form of a command takes.
func (l *lister) fields(
	verb *command.Verb,
	form *command.Form,
	actor *roster.Combatant,
	given *schema.Value,
) (fields []Field) {
	for _, field := range verb.Fields[1:] {
		switch {
		case !l.offers(field, verb, form, actor):
		case field.Name == form.Assumed:
			fields = append(fields, Field{Field: field, Assumed: true})
		case field.Narrow:
			fields = l.narrow(fields, field, func(value *schema.Value) bool { return l.legal(verb, play.With(given, value)) })
		default:
			fields = append(fields, Field{Field: field})
		}
	}
	return fields
}

// offers reports whether a field can be of any use in a form, and is not settled already.
func (l *lister) offers(field *schema.Field, verb *command.Verb, form *command.Form, actor *roster.Combatant) bool {
	settled := slices.ContainsFunc(form.Settled, func(v *schema.Value) bool { return v.Key == field.Name })
	switch name := field.Name; {
	case name == "actor" || name == "target" && verb.Aim != command.Unaimed || settled || name == form.Unused,
		field.Unlisted:
		return false
	case field.GM && !l.viewer.GM():
		return false
	case field == command.TargetsField:
		return form.Gear != nil && l.s.MostTargets(actor, form.Gear) > 1
	case field == command.AtField:
		return form.Gear != nil && form.Gear.Radius > 0 && form.Gear.Shape != board.Around
	case field == command.DiceField:
		return verb.Odds || verb.Group == "turn" || verb.Group == "gm"
	}
	return !form.Sure || field == command.ForceField
}

// narrow adds a field with only the values that are legal, or not at all if none is.
func (l *lister) narrow(fields []Field, field *schema.Field, legal func(*schema.Value) bool) []Field {
	var options []schema.Option
	offer := func(value *schema.Value, label messages.Value) {
		id := value.Str
		if field.Type == schema.List {
			value = schema.ListOf(field.Name, value)
		}
		if legal(value) {
			options = append(options, schema.Option{Value: id, Label: label})
		}
	}
	switch {
	case field.Type == schema.Choice:
		for _, choice := range field.Options() {
			offer(schema.TextOf(field.Name, choice.Value), choice.Label)
		}
	case field.Type == schema.Text:
		for _, side := range l.s.Sides() {
			offer(schema.TextOf(field.Name, side), roster.SideLabel(side))
		}
	case len(l.visible) > maxNarrowed:
		return append(fields, Field{Field: field})
	default:
		for _, c := range l.visible {
			offer(l.viewer.Member(field.Name, c), c.Label())
		}
	}
	if len(options) > 0 || field.Required {
		return append(fields, Field{Field: field, Legal: options})
	}
	return fields
}

// listAnswers lists the open question's options, less any that typed dice rule out.
func (f Fight) listAnswers(l *lister) {
	q, verb := &f.Pending().Question, f.Game.Verb("answer")
	by := f.State.Get(q.By)
	if !l.viewer.Commands(by) {
		return
	}
	waiting, stale := f.StillWaiting(q)
	legal := func(answer, also *schema.Value) bool {
		reply, err := f.Check(input.Of(answer), nil)
		if err != nil || stale != nil {
			return err == nil
		}
		reply.Input = play.With(reply.Input, also)
		o, err := f.Answered(*waiting, q, reply)
		return err == nil && f.GoesOn(o) == nil
	}
	// The second field is the same for every option, and costs a trial run for each of its values.
	var fields []Field
	for _, field := range verb.Fields {
		if field.Name == q.Also && field.Narrow {
			fields = l.narrow(fields, field, func(value *schema.Value) bool {
				return !namesEnemy(l.s, value, by) && legal(q.Options[q.Default].Answer, value)
			})
		} else if field.Name == q.Also || field == command.DiceField {
			fields = append(fields, Field{Field: field})
		}
	}
	weighs := stale == nil && waiting.Verb.Odds
	if weighs {
		c, err := f.Plan(waiting, f.State, false)
		weighs = err == nil && MayWeigh(c, l.viewer)
	}
	for _, it := range q.Options {
		if (l.viewer.GM() || !it.GM) && (stale != nil || len(waiting.Spare) == 0 || legal(it.Answer, nil)) {
			action := actionOf(verb, it.Label, it.Answer)
			action.Fields, action.Odds = fields, weighs
			l.actions = append(l.actions, action)
		}
	}
}

// namesEnemy reports whether a list of combatants has an enemy of c's in it. They may help, but are not offered.
func namesEnemy(s *encounter.State, list *schema.Value, c *roster.Combatant) bool {
	return c != nil && slices.ContainsFunc(list.List(), func(it *schema.Value) bool { return s.Get(it.Num).Enemy(c) })
}

// Answers lists the open question's options. Their commands have the GM's ids.
func (f Fight) Answers(viewer *roster.Viewer) []Action {
	l := &lister{s: f.Shown(), viewer: viewer}
	f.listAnswers(l)
	return l.actions
}
