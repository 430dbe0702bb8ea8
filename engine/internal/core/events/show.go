package events

import (
	"strings"

	"github.com/fray-engine/fray/engine/internal/core/roster"
	"github.com/fray-engine/fray/engine/internal/core/traits"
	"github.com/fray-engine/fray/engine/internal/text/messages"
)

// Show returns the event as v may see it: a record of its fields and its text. It is None if v sees nothing of it.
func (e *Event) Show(v *roster.Viewer) messages.Value {
	if !e.Shows(v) {
		return messages.Value{}
	}
	e = e.seenAs(v)
	fields := make([]messages.Value, 0, 6+len(e.Data))
	values := make([]messages.Value, 0, 3+len(e.Data)+len(e.Values))
	fields = append(fields, messages.Text(e.Type).As("type"), messages.Int(e.Revision).As("revision"))
	for i := range e.Who {
		if ref := &e.Who[i]; ref.Role != "" {
			fields = append(fields, ref.id(v).As(ref.Role))
			values = append(values, ref.name(v).As(ref.Role))
		}
	}
	for i := range e.Data {
		field, shown := e.resolve(v, &e.Data[i])
		if shown {
			fields = append(fields, field)
		}
		if field.Name == "damageTypes" {
			values = append(values, traits.DamageTypeLabels(field.Items).As("types"))
		}
		if field.Kind >= messages.Number && field.Kind <= messages.Phrase {
			values = append(values, field)
		}
	}
	for i := range e.Values {
		if value, shown := e.resolve(v, &e.Values[i]); shown {
			values = append(values, value)
		}
	}
	if len(e.Houses) > 0 {
		fields = append(fields, messages.Texts(e.Houses).As("house"))
	}
	if sum := workings(messages.RecordOf(fields...)); sum.Kind != messages.None {
		values = append(values, sum.As("workings"))
	}
	return messages.RecordOf(append(fields, e.text(v, values).As("text"))...)
}

// Shows reports whether v sees anything of the event.
func (e *Event) Shows(v *roster.Viewer) bool { return e.shows(v, e.Veil) && e.touches(v) }

func (r *Ref) seen(v *roster.Viewer) bool { return v.Saw(r.ID, r.Hidden) }

func (r *Ref) id(v *roster.Viewer) messages.Value {
	if !r.seen(v) {
		return messages.Value{}
	}
	return messages.Text(v.Knew(r.ID, r.Alias))
}

func (r *Ref) name(v *roster.Viewer) messages.Value {
	if !r.seen(v) {
		return roster.Someone
	}
	return roster.NameLabel(r.Name, r.BuiltIn)
}

func (e *Event) shows(v *roster.Viewer, veil Veil) bool {
	level, who := Level(veil%10), veil/10 //nolint:gosec // One digit.
	switch {
	case level == Everyone:
		return true
	case v.GM():
		return level != Unseen
	case level >= Nobody || who < 0 || who >= len(e.Who):
		return false
	case level == Own:
		return e.Who[who].seen(v) && v.OnSide(e.Who[who].Side)
	}
	return e.Who[who].seen(v) == (level == Seen)
}

// resolve lifts the veils from a value, and puts names to people.
func (e *Event) resolve(v *roster.Viewer, it *messages.Value) (value messages.Value, shown bool) {
	switch {
	case it.Kind == Person && it.Num >= 0 && it.Num < len(e.Who):
		return e.Who[it.Num].name(v).As(it.Name), true
	case it.Kind == Veiled && len(it.Items) > 0 && e.shows(v, it.Num):
		value, shown = e.resolve(v, &it.Items[0])
	case it.Kind == Veiled && len(it.Items) > 1:
		value, shown = e.resolve(v, &it.Items[1])
	case it.Kind >= messages.Private:
	case !private(it):
		return *it, true
	default:
		value, shown = *it, true
		value.Items = make([]messages.Value, len(it.Items))
		for i := range it.Items {
			value.Items[i], _ = e.resolve(v, &it.Items[i])
		}
	}
	return value.As(it.Name), shown
}

func private(v *messages.Value) bool {
	for i := range v.Items {
		if private(&v.Items[i]) {
			return true
		}
	}
	return v.Kind >= messages.Private
}

func (e *Event) text(v *roster.Viewer, values []messages.Value) (text messages.Value) {
	var english strings.Builder
	for i := range e.Sentences {
		switch piece, shown := e.resolve(v, &e.Sentences[i]); {
		case !shown:
		case e.English:
			english.WriteString(piece.String())
		default:
			text = text.Then(messages.Say(piece.Str, values...))
		}
	}
	if text.Kind == messages.None {
		return messages.Text(english.String())
	}
	return text
}

// workings spells out the fields that explain a roll or an amount, as far as the viewer has them.
func workings(event messages.Value) messages.Value {
	faces, modifiers := event.Get("dice").Items, event.Get("modifiers").Items
	var sum messages.Value
	for _, m := range modifiers {
		sum.Kind = messages.List
		sum.Items = append(sum.Items,
			messages.Say("log.modifier", messages.Signed(m.Get("amount").Num).As("amount"), m.Get("reason")))
	}
	switch {
	case len(faces) == 0 && len(modifiers) == 1 && event.Get("armor").Kind == messages.None:
		// A single part that is the whole amount needs no saying.
		return messages.Value{}
	case len(faces) == 0:
		return sum
	case len(faces) == 1 && len(modifiers) == 0 && faces[0].Get("typed").Num == 0:
		return messages.Value{}
	}
	return rolled(faces, sum, event.Get("edges"))
}

func rolled(faces []messages.Value, sum, edges messages.Value) messages.Value {
	list, typed := make([]messages.Value, len(faces)), 0
	for i, die := range faces {
		list[i], typed = die.Get("face"), typed+die.Get("typed").Num
		if die.Get("kept").Num == 0 {
			list[i] = messages.Say("log.dropped", die.Get("face"))
		}
	}
	key := "log.partlyTyped"
	switch typed {
	case 0:
		key = "log.rolled"
	case len(faces):
		key = "log.typed"
	}
	return messages.Say("log.workings",
		messages.Say(key, messages.ListOf(list...).As("faces")).As("dice"), sum.As("modifiers"), edges.As("edges"))
}
