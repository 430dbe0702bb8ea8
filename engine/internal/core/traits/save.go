package traits

import (
	"slices"

	"github.com/fray-engine/fray/engine/internal/core/schema"
	"github.com/fray-engine/fray/engine/internal/text/messages"
)

// Save is a roll that avoids something. The zero Save is none.
type Save struct {
	// With is what is rolled, and Key the same in any spelling.
	With, Key string
	Against   int
	// Half leaves half of the damage. Repeat has it rolled again as each of the bearer's turns ends.
	Half, Repeat bool
	// Later leaves out the roll when an effect is caused. With Immune, one success is good for all of the fight.
	Later, Immune bool
}

// Given reports whether there is one.
func (s *Save) Given() bool { return s.With != "" }

// SaveOf reads the "save" of gear or of an effect.
func SaveOf(owner *schema.Value) Save {
	v := owner.Get("save")
	return Save{
		v.Text("with"), schema.Fold(v.Text("with")), v.Int("against"),
		v.Bool("half"), v.Bool("repeat"), v.Bool("later"), v.Bool("immune"),
	}
}

// Member returns a save that repeats as an effect gives it.
func (s *Save) Member() *schema.Value {
	return schema.ObjectOf("save",
		schema.TextOf("with", s.With), schema.IntOf("against", s.Against), schema.BoolOf("repeat", true))
}

// SaveField describes a save that has two more switches, which differ between gear and an effect.
func (v *Vocabulary) SaveField(key, more, rare string) *schema.Field {
	with := v.Score
	with.Name, with.Type, with.Required = "with", schema.Choice, true
	return &schema.Field{
		Name: "save", Key: key, Type: schema.Object, House: true, Advanced: true,
		Fields: schema.Keyed("saving", &with,
			&schema.Field{Name: "against", Type: schema.Integer, Required: true},
			&schema.Field{Name: more, Type: schema.Boolean},
			&schema.Field{Name: rare, Type: schema.Boolean, Advanced: true}),
	}
}

// Rolls reports whether a save can be made with this.
func (v *Vocabulary) Rolls(with string) bool {
	return v.Score.Or == schema.Text || slices.Contains(v.Score.Choices, with)
}

// ScoreLabel names what a save is made with.
func (v *Vocabulary) ScoreLabel(with string) messages.Value {
	if slices.Contains(v.Score.Choices, with) {
		return v.Score.ChoiceLabel(with)
	}
	return messages.Text(with)
}
