package traits

import (
	"slices"
	"strconv"

	"github.com/fray-engine/fray/engine/internal/core/schema"
	"github.com/fray-engine/fray/engine/internal/text/messages"
)

// Test is one that a game adds to "if" and "unless". Its sentence is <game>.explain.clause.<name>, which is given "x".
type Test struct {
	Field *schema.Field
	// Holds need not look at what a boolean was given: false turns its answer round.
	Holds func(now Situation, given *schema.Value) bool
	// Allies marks one that depends on who else is standing.
	Allies bool
}

func (v *Vocabulary) testFields() (fields []*schema.Field) {
	for i := range v.Tests {
		fields = append(fields, schema.Keyed(v.Game+".clause", v.Tests[i].Field)...)
	}
	return fields
}

// ownClause reads one of the game's own tests, if the member is one.
func (v *Vocabulary) ownClause(member *schema.Value) (Clause, bool) {
	for i := range v.Tests {
		if t := &v.Tests[i]; t.Field.Name == member.Key {
			return Clause{test: -1, own: t, given: member, word: v.Game + ".", label: shown(t.Field, member, "explain.or")}, true
		}
	}
	return Clause{}, false
}

// ownSentences say what a trait's fields of the game's own do. Each is <game>.explain.<name>, which is given "x".
func (v *Vocabulary) ownSentences(t *Trait) (text messages.Value) {
	for _, member := range t.ownFields {
		x := shown(schema.Find(v.Lasting, member.Key), member, "explain.and")
		if v.veiled && slices.Contains(v.Secret, member.Key) {
			x = unknown
		}
		text = text.Then(messages.Say(v.Game+".explain."+member.Key, x.As("x")))
	}
	return text
}

func (v *Vocabulary) readOwn(t *Trait, row *schema.Value) {
	for _, member := range row.List() {
		if schema.Find(v.Lasting, member.Key) != nil && !blank(member) {
			t.ownFields = append(t.ownFields, member)
		}
	}
	if len(t.ownFields) > 0 {
		t.Own = v.ReadLasting(row)
	}
}

// blank reports whether a member is a switch that is off, or an empty list.
func blank(member *schema.Value) bool {
	return member.Kind == schema.IsBool && member.Num == 0 || member.Kind == schema.IsList && len(member.Items) == 0
}

// shown is a field's value as a sentence has it.
func shown(f *schema.Field, v *schema.Value, joint string) messages.Value {
	switch {
	case v.Kind == schema.IsBool:
		return messages.Text(strconv.FormatBool(v.Num != 0))
	case v.Kind == schema.IsNumber:
		return messages.Int(v.Num)
	case v.Kind == schema.IsList:
		var words []messages.Value
		for _, item := range v.Items {
			words = append(words, shown(f.Item, item, joint))
		}
		return joined(words, joint)
	case slices.Contains(f.Choices, v.Str):
		return f.ChoiceLabel(v.Str)
	}
	return messages.Text(v.Str)
}
