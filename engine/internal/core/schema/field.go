// Package schema describes input once, for checking it, for forms and for JSON Schema.
package schema

import (
	"cmp"

	"github.com/fray-engine/fray/engine/internal/text/messages"
)

// Type is what a Field holds.
type Type string

// The types of Field.
const (
	Boolean   Type = "boolean"
	Integer   Type = "integer"
	Text      Type = "text"
	Dice      Type = "dice"
	Choice    Type = "choice"
	Combatant Type = "combatant"
	List      Type = "list"
	Map       Type = "map"
	Object    Type = "object"
	// Point is [x, y], in whole feet.
	Point Type = "point"
	// Number may have a fraction, and Spot is [x, y] in those. A Value holds one as text, and as so many Fine parts.
	Number Type = "number"
	Spot   Type = "spot"
	// JSON is any JSON of a host's own, which is kept as it is.
	JSON Type = "json"
	// Raw is any JSON, null included, kept as text for the caller to read.
	Raw Type = "raw"
)

// Among is those whom a field is meant to name.
type Among string

// Allies are the actor's, OwnSide is those and the actor, and Enemies are the actor's.
const (
	Sides   Among = "sides"
	Allies  Among = "allies"
	OwnSide Among = "ownSide"
	Enemies Among = "enemies"
)

// The limits on values.
const (
	MaxNumber = 1_000_000
	MaxName   = 200
	MaxNote   = 2000
	MaxClock  = 1_000_000_000_000
	MaxJSON   = 4096
	maxItems  = 200
)

// Fine is how many parts of a whole a Number is kept to.
const Fine = 100

// Field describes one input.
type Field struct {
	Name string
	// Key is that of its label. Its help is at Key.help, and the label of a choice at ChoiceKey.choice, or else
	// Key.choice.
	Key, ChoiceKey string
	Type           Type
	// A Required field may be left out if one of Unless is given. A Nullable one may be null.
	Required, Nullable bool
	Unless             []string
	// Alias is another name that it may be given by. An Ignored field is accepted and thrown away.
	Alias   string
	Ignored bool
	// Like names the sheet's list whose item this one is like, so that descriptions need not repeat it.
	Like string
	// Default is JSON text.
	Default string
	// Min and Max bound an integer, or the length of a text or a list. A zero Max means the usual limit.
	Min, Max int
	// Signed integers go down to minus MaxNumber. A Choice that is Signed takes any number beside its Or.
	Signed  bool
	Choices []string
	// Or is what else a Choice takes: Integer or Text. A Text may take an Object of Fields.
	Or     Type
	Fields []*Field
	Item   *Field
	// Patch marks an object that is merged into another, so nothing in it is required or filled in.
	Patch bool
	// House marks Fray's own default. GM marks what a player may not set. Advanced marks what is seldom needed.
	House, GM, Advanced bool
	// Unlisted fields are for programs, so no action offers them.
	Unlisted bool
	// Owned combatants must be the seat's own.
	Owned bool
	// Narrow asks the list of actions to offer only the values that are legal now. For Text, those are sides.
	Narrow bool
	// Among says whom a form should offer for it.
	Among Among
	// Also is JSON Schema for what the engine requires of an object beyond its fields' own rules.
	Also string
}

// Option is a value that a form may offer.
type Option struct {
	Value string
	Label messages.Value
}

// Lowest is the least value of an integer.
func (f *Field) Lowest() int {
	if f.Signed {
		return -MaxNumber
	}
	return f.Min
}

// Highest is the greatest value of an integer, or the greatest length of a text or a list.
func (f *Field) Highest() int {
	switch {
	case f.Max != 0:
		return f.Max
	case f.Type == List || f.Type == Map:
		return maxItems
	case f.Type == Integer || f.Or == Integer:
		return MaxNumber
	}
	return MaxName
}

// Find returns the field with this exact name, or nil.
func Find(fields []*Field, name string) *Field {
	for _, f := range fields {
		if f.Name == name {
			return f
		}
	}
	return nil
}

// Row returns the item of a list of objects.
func Row(name string, fields ...*Field) *Field {
	return &Field{Name: name, Type: Object, Fields: fields}
}

// Keyed gives each field that has no Key one under a prefix, and likewise all within it.
func Keyed(prefix string, fields ...*Field) []*Field {
	for _, f := range fields {
		if f.Key == "" {
			f.Key = prefix + "." + f.Name
		}
		Keyed(f.Key, f.Fields...)
		if f.Item == nil {
			continue
		}
		if f.Item.Key == "" {
			f.Item.Key = f.Key + ".item"
		}
		Keyed(f.Key, f.Item.Fields...)
	}
	return fields
}

// Label is the field's name for people.
func (f *Field) Label() messages.Value { return messages.Say(f.Key) }

// Help is None if the field has none.
func (f *Field) Help() messages.Value { return messages.Optional(f.Key + ".help") }

// ChoiceLabel is the label of one of the Choices.
func (f *Field) ChoiceLabel(choice string) messages.Value {
	return messages.Say(cmp.Or(f.ChoiceKey, f.Key) + "." + choice)
}

// Options returns the Choices with their labels.
func (f *Field) Options() (options []Option) {
	for _, choice := range f.Choices {
		options = append(options, Option{choice, f.ChoiceLabel(choice)})
	}
	return options
}
