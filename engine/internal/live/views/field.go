package views

import (
	"strconv"

	"github.com/fray-engine/fray/engine/internal/core/schema"
	"github.com/fray-engine/fray/engine/internal/text/jsontext"
	"github.com/fray-engine/fray/engine/internal/text/messages"
)

// Described is one input, with all that a form needs to show it.
type Described struct {
	Name string
	// Type "dice" is a number or notation, "combatant" is an id, and "map" has keys of the user's own.
	Type     string `ts:"FieldType"`
	Label    messages.Value
	Help     messages.Value `shape:"optional"`
	Required bool           `shape:"optional"`
	// House marks a house rule: Fray's default, not the game's own.
	House bool `shape:"optional"`
	// GM marks what only the GM may set.
	GM bool `shape:"optional"`
	// Advanced marks what is seldom needed, so a form may fold it away.
	Advanced bool `shape:"optional"`
	// Among is whom it is meant to name: sides, or the actor's allies, those and the actor, or the actor's enemies.
	Among schema.Among `shape:"optional"`
	// Or is what else a choice takes.
	Or      string        `shape:"optional" ts:"'integer' | 'text'"`
	Default jsontext.Node `shape:"optional"`
	// Min and Max are the range of an integer, or the length of a list.
	Min, Max  *int `shape:"optional"`
	MaxLength int  `shape:"optional"`
	// Like "traits" gives an object the fields of a sheet's trait, which are not repeated here.
	Like string `shape:"optional" ts:"'traits'"`
	// Fields are those of an object.
	Fields []Described `shape:"optional"`
	// Item is what a list or a map holds.
	Item *Described `shape:"optional"`
	// Choices are those of a choice. In an action they are also the legal combatants, and suggestions for a text.
	Choices []schema.Option `shape:"optional"`
}

// Describe returns one of an action's fields for a form.
func (f Field) Describe() Described {
	d := new(describer).one(f.Field, f.Legal)
	if f.Assumed {
		d.Default = "true"
	}
	return d
}

// describer describes fields. With numbers, it describes a long list of them once, and elsewhere says "like": "#0".
type describer struct {
	numbers map[span]int
	lists   [][]Described
}

// span tells one list from another.
type span struct {
	start  **schema.Field
	length int
}

// fewestShared keeps short lists in place.
const fewestShared = 8

// one returns a field for a form. Legal values, when given, replace its choices or its item's.
func (b *describer) one(f *schema.Field, legal []schema.Option) Described {
	d := Described{
		Name: f.Name, Type: string(f.Type), Label: f.Label(), Help: f.Help(), Default: jsontext.Node(f.Default),
		Required: f.Required, House: f.House, GM: f.GM, Advanced: f.Advanced, Among: f.Among,
	}
	if f.Type == schema.Choice {
		d.Or = string(f.Or)
	}
	switch {
	case f.Type == schema.Integer || f.Or == schema.Integer || f.Type == schema.List:
		d.Min, d.Max = new(f.Lowest()), new(f.Highest())
	case f.Type == schema.Text:
		d.MaxLength = f.Highest()
	case f.Type == schema.Object && f.Like != "":
		d.Like, d.Fields = f.Like, []Described{}
	case f.Type == schema.Object && b.numbers != nil && len(f.Fields) >= fewestShared:
		d.Like = "#" + strconv.Itoa(b.share(f.Fields))
	case f.Type == schema.Object:
		d.Fields = b.all(f.Fields)
	}
	switch {
	case f.Item != nil:
		d.Item = new(b.one(f.Item, legal))
	case legal != nil:
		d.Choices = legal
	case f.Choices != nil:
		d.Choices = append([]schema.Option{}, f.Options()...)
	}
	return d
}

func (b *describer) share(fields []*schema.Field) int {
	key := span{&fields[0], len(fields)}
	if _, known := b.numbers[key]; !known {
		list := b.all(fields)
		b.numbers[key], b.lists = len(b.lists), append(b.lists, list)
	}
	return b.numbers[key]
}

func (b *describer) all(fields []*schema.Field) []Described {
	all := make([]Described, 0, len(fields))
	for _, f := range fields {
		if !f.Ignored {
			all = append(all, b.one(f, nil))
		}
	}
	return all
}
