package encounter

import (
	"slices"

	"github.com/fray-engine/fray/engine/internal/core/board"
	"github.com/fray-engine/fray/engine/internal/core/roster"
	"github.com/fray-engine/fray/engine/internal/core/schema"
	"github.com/fray-engine/fray/engine/internal/core/traits"
	"github.com/fray-engine/fray/engine/internal/text/fault"
	"github.com/fray-engine/fray/engine/internal/text/messages"
)

// Settings are the options that every game has.
type Settings struct {
	PlayerOdds, WoundHints bool
	// EngineAnswers is whether creatures' questions take their defaults.
	EngineAnswers bool
	Diagonals     board.Diagonals
	// Nearby is the feet within which one can lay hands on another.
	Nearby int
	// Cover is what cover adds to a roll to hit.
	Cover int
	// sizeLimit is how many times as wide a foe may be and still be overpowered, and usualSize stands in for a size of 0.
	sizeLimit, usualSize int
	// feetPerTarget is how much of a radius takes one target off the map, for each shape.
	feetPerTarget [board.Line + 1]int
	// elbowRoom is how far from the starting places tactics may go.
	elbowRoom int
	custom    map[string]*traits.Set
}

// SharedOptions returns the fields of Settings.
func SharedOptions(v *traits.Vocabulary) []*schema.Field {
	return schema.Keyed("option",
		&schema.Field{Name: "playerOdds", Type: schema.Boolean, Default: "false"},
		&schema.Field{Name: "woundHints", Type: schema.Boolean, Default: "false"},
		&schema.Field{Name: "creaturesAnswer", Type: schema.Choice, Choices: []string{"gm", "engine"}, Default: `"gm"`},
		&schema.Field{
			Name: "diagonals", Type: schema.Choice, Choices: board.DiagonalNames, Default: `"straight"`,
			House: true, Advanced: true,
		},
		&schema.Field{Name: "nearby", Type: schema.Integer, Default: "10", House: true, Advanced: true},
		&schema.Field{Name: "sizeLimit", Type: schema.Integer, Default: "2", House: true, Advanced: true},
		&schema.Field{Name: "usualSize", Type: schema.Integer, Min: 1, Default: "5", House: true, Advanced: true},
		&schema.Field{Name: "feetPerTarget", Type: schema.Integer, Min: 1, Default: "5", House: true, Advanced: true},
		&schema.Field{Name: "coneFeetPerTarget", Type: schema.Integer, Min: 1, Default: "10", House: true, Advanced: true},
		&schema.Field{Name: "lineFeetPerTarget", Type: schema.Integer, Min: 1, Default: "30", House: true, Advanced: true},
		&schema.Field{Name: "elbowRoom", Type: schema.Integer, Default: "60", Advanced: true},
		&schema.Field{Name: "cover", Type: schema.Integer, Signed: true, Default: "-2", House: true, Advanced: true},
		v.Custom)
}

// Reader returns what reads traits and conditions under the fight's options.
func (s *State) Reader() *traits.Reader {
	return &traits.Reader{Vocabulary: s.Book.Vocabulary, Declared: s.Options.Get("customConditions").List()}
}

// Configure reads the fight's Options.
func (s *State) Configure() error {
	v, r := s.Options, s.Reader()
	s.Settings = &Settings{
		PlayerOdds: v.Bool("playerOdds"), WoundHints: v.Bool("woundHints"),
		EngineAnswers: v.Text("creaturesAnswer") == "engine",
		Diagonals:     board.Diagonals(slices.Index(board.DiagonalNames, v.Text("diagonals"))),
		sizeLimit:     v.Int("sizeLimit"), usualSize: v.Int("usualSize"),
		feetPerTarget: [...]int{
			v.Int("feetPerTarget"), v.Int("feetPerTarget"), v.Int("coneFeetPerTarget"), v.Int("lineFeetPerTarget"),
		},
		Cover:  v.Int("cover"),
		Nearby: v.Int("nearby"), elbowRoom: v.Int("elbowRoom"), custom: map[string]*traits.Set{},
	}
	for i, row := range r.Declared {
		name := row.Text("name")
		set, err := r.ReadSet(name, row)
		_, builtIn := schema.Match(name, s.Book.Conditions, "")
		if builtIn == nil || s.Settings.custom[schema.Fold(name)] != nil {
			err = messages.Invalid("name", "mistake.conditionTaken", schema.Typed(name))
		}
		if err != nil {
			return fault.Under(schema.Index("customConditions", i), err)
		}
		s.Settings.custom[schema.Fold(name)] = set
		s.Expect(set.Traits)
	}
	return s.Rules.ReadOptions()
}

// Derive works out c's fixed numbers.
func (s *State) Derive(c *Combatant) error {
	c.Kit = &roster.Kit{Preset: s.Book.Preset(c.BasedOn), Across: c.Size}
	if c.Size == 0 {
		c.Across = c.Sheet.Int("size")
	}
	r := s.Reader()
	r.Name = c.Word
	err := c.Read(r, c.Sheet)
	for i := range c.Items {
		it := &c.Items[i]
		it.Carries(s.Settings.Nearby)
		if it.Hostile() {
			it.Carries(roster.Anywhere)
		}
	}
	if err == nil {
		err = fault.First(s.Rules.ReadSheet(c, r), s.readSummons(c))
	}
	s.Expect(c.Traits)
	c.Lasts = traits.TriggersOf(c.Traits)&(1<<traits.Lasting) != 0
	return fault.Under("sheet", err)
}

// Equip takes all of c's numbers from their sheet, wounds and supplies included.
func (s *State) Equip(c *Combatant) error {
	if err := s.Derive(c); err != nil {
		return err
	}
	c.Dropped, c.Counts, c.Temporary = 0, c.Counts[:0], c.Sheet.Int("temporary")
	for i, v := range c.Sheet.Get("weapons").List() {
		if v.Bool("dropped") && v.Text("kind") != "natural" {
			c.Dropped |= 1 << i
		}
	}
	for _, v := range c.Sheet.Get("items").List() {
		c.Counts = append(c.Counts, v.Int("count"))
	}
	return fault.Under("sheet", s.Rules.Stock(c))
}

// SheetOf returns a copy of c's sheet as it stands now.
func (s *State) SheetOf(c *Combatant) *schema.Value {
	sheet := c.Sheet.Clone()
	for i, v := range sheet.Get("weapons").List() {
		v.Drop("dropped")
		if !c.Holds(i) {
			v.Set(schema.BoolOf("dropped", true))
		}
	}
	for i, v := range sheet.Get("items").List() {
		v.Set(schema.IntOf("count", c.Counts[i]))
	}
	sheet.Drop("temporary")
	if c.Temporary > 0 {
		sheet.Set(schema.IntOf("temporary", c.Temporary))
	}
	s.Rules.Export(c, sheet)
	return sheet
}

// SetSheet gives c an edited copy of their sheet. The patch is what the GM gave, if anything.
func (s *State) SetSheet(c *Combatant, sheet, patch *schema.Value) error {
	s.Rules.Refit(c, sheet, patch)
	var r schema.Reader
	c.Edit().Sheet = r.Complete(s.Book.Sheet, sheet)
	if len(r.Mistakes) > 0 {
		return fault.Under("sheet", r.Mistakes[0])
	}
	return s.Equip(c)
}

// Cap lowers what a sheet says is spent to its new maximum, unless the patch gave that too.
func Cap(sheet, patch *schema.Value, spent, most string) {
	if !patch.Has(spent) && sheet.Has(most) && sheet.Int(spent) > sheet.Int(most) {
		sheet.Set(schema.IntOf(spent, sheet.Int(most)))
	}
}

// Exceeds reports a sheet that has spent more than its maximum. Most is the key of that field's label.
func Exceeds(spent, most string, limit int) error {
	return messages.Invalid(spent, "why.exceeds", messages.Say(most).As("field"), messages.Num("n", limit))
}
