// Package snapshot turns a fight's state into the records that history and saves hold, and back. It runs no rules.
package snapshot

import (
	"slices"
	"strconv"

	"github.com/fray-engine/fray/engine/internal/core/encounter"
	"github.com/fray-engine/fray/engine/internal/core/roster"
	"github.com/fray-engine/fray/engine/internal/core/schema"
	"github.com/fray-engine/fray/engine/internal/core/setup"
	"github.com/fray-engine/fray/engine/internal/core/traits"
	"github.com/fray-engine/fray/engine/internal/text/jsontext"
	"github.com/fray-engine/fray/engine/internal/text/messages"
)

// Record is one part of a fight as JSON. History and saves hold only the records that a command changed.
// The keys are "flow", "order", "options", "cues", "fired", "map", "doors", "left", and "profile:N" and "state:N"
// for the combatant with key N.
type Record struct{ Key, JSON string }

// Removed is the JSON of a record that no longer exists.
const Removed = "null"

var phases = []string{"waiting", "running", "over", "ended"}

func flow(s *encounter.State, r *jsontext.Record) {
	r.Word("phase", &s.Phase, phases)
	r.Int("round", &s.Round)
	r.Int("at", &s.At)
	r.Bool("between", &s.Between)
	r.Bool("shuffled", &s.Shuffled)
	r.Int("clock", &s.Clock)
	r.Int("lastKey", &s.LastKey)
	r.Text("winner", &s.Winner)
	r.Text("roller", &s.Roller)
	r.Bool("ground", &s.Ground.From.On)
	r.Int("west", &s.Ground.From.X)
	r.Int("north", &s.Ground.From.Y)
	r.Int("east", &s.Ground.To.X)
	r.Int("south", &s.Ground.To.Y)
	s.Ground.To.On = s.Ground.From.On
	r.Int("volley", &s.Volley)
	r.Int("replied", &s.Replied)
	r.Require(s.Replied >= 0)
	s.Rules.Record(r)
}

func order(s *encounter.State, r *jsontext.Record) {
	r.Ints("keys", &s.Order)
	r.Texts("gone", &s.Gone)
}

// profile holds meta as text, so that its depth and the order of its keys are no business of the save's.
func profile(p *roster.Profile) string {
	v := setup.Entry(p)
	if p.Arrives > 0 {
		v.Set(schema.IntOf("arrives", p.Arrives))
	}
	if p.Meta != "" {
		v.Set(schema.TextOf("meta", p.Meta))
	}
	return v.Set(schema.ObjectOf("sheet", p.Sheet.Items...)).JSON()
}

func state(s *encounter.State, c *roster.Combatant, r *jsontext.Record) {
	r.Word("status", &c.Status, roster.StatusNames)
	r.Int("damage", &c.Damage)
	r.Int("temporary", &c.Temporary)
	r.Bool("summoned", &c.Summoned)
	r.Int("bursting", &c.Bursting)
	r.Bool("hidden", &c.Hidden)
	r.Int("dropped", &c.Dropped)
	r.Int("moved", &c.Moved)
	r.Int("unpaid", &c.Unpaid)
	r.Bool("usedDoor", &c.UsedDoor)
	r.Bool("placed", &c.At.On)
	r.Int("x", &c.At.X)
	r.Int("y", &c.At.Y)
	floor := int(c.At.Floor)
	r.Int("floor", &floor)
	c.At.Floor = int32(max(0, min(floor, schema.MaxNumber)))
	r.Bool("owed", &c.Owed)
	r.Bool("delayed", &c.Delayed)
	r.Ints("counts", &c.Counts)
	r.Texts("took", &c.Took)
	r.Ints("fought", &c.Fought)
	r.Ints("inured", &c.Inured)
	if r.Reading() {
		c.Conditions, c.Uses, c.Mask = c.Conditions[:0], c.Uses[:0], 0
	}
	r.Each("uses", len(c.Uses), func(i int, r *jsontext.Record) {
		if r.Reading() {
			c.Uses = append(c.Uses, roster.Use{})
		}
		r.Text("trait", &c.Uses[i].Trait)
		r.Int("times", &c.Uses[i].Times)
		r.Bool("spent", &c.Uses[i].Spent)
		r.Bool("thisTurn", &c.Uses[i].ThisTurn)
	})
	r.Each("conditions", len(c.Conditions), func(i int, r *jsontext.Record) {
		if r.Reading() {
			readCondition(s, c, r)
		} else {
			writeCondition(&c.Conditions[i], r)
		}
	})
	c.Own.Record(r)
}

// ownTraits are those that a condition brought along, as text, and whether their names are Fray's own.
type ownTraits struct {
	text    string
	builtIn bool
}

func condition(it *roster.Condition, own *ownTraits, r *jsontext.Record) {
	r.Text("name", &it.Name)
	r.Int("rounds", &it.Rounds)
	r.Word("until", &it.Until, traits.UntilNames)
	r.Int("amount", &it.Amount)
	r.Int("source", &it.Source)
	r.Int("due", &it.Due)
	r.Bool("slow", &it.Slow)
	r.Text("resistedWith", &it.ResistedWith)
	r.Bool("forFight", &it.ForFight)
	r.Bool("counting", &it.Counting)
	r.Text("saveWith", &it.Save.With)
	r.Int("saveAgainst", &it.Save.Against)
	r.Bool("saveImmune", &it.Save.Immune)
	r.Text("while", &it.While)
	r.Text("whileSource", &it.WhileSource)
	r.Text("own", &own.text)
	r.Bool("builtIn", &own.builtIn)
}

func writeCondition(it *roster.Condition, r *jsontext.Record) {
	var own ownTraits
	if it.Own != nil {
		own = ownTraits{schema.ObjectOf("", it.Own.Source).JSON(), it.Own.Label.Kind == messages.Phrase}
	}
	condition(it, &own, r)
}

func readCondition(s *encounter.State, c *roster.Combatant, r *jsontext.Record) {
	var it roster.Condition
	var own ownTraits
	condition(&it, &own, r)
	it.Key, it.Bit = schema.Fold(it.Name), s.Book.Bit(it.Name)
	it.Save.Key, it.Save.Repeat = schema.Fold(it.Save.With), it.Save.Given()
	r.Require(!it.Save.Repeat || s.Book.Rolls(it.Save.With))
	if it.Until != traits.BearerEnds {
		s.ExpectTimed()
	}
	if own.text != "" {
		if it.Own = readOwn(s, it.Name, own); it.Own != nil {
			s.Expect(it.Own.Traits)
		}
	}
	r.Require(!c.Has(it.Bit&^s.Book.Layered) && it.Rounds >= 0 && it.Amount >= 0 && (it.Rounds > 0 || !it.Counting))
	r.Require(own.text == "" || it.Own != nil)
	c.Conditions, c.Mask, s.Borne = append(c.Conditions, it), c.Mask|it.Bit, s.Borne|it.Bit
}

// readOwn returns nil if the traits cannot be read.
func readOwn(s *encounter.State, name string, own ownTraits) *traits.Set {
	in, err := jsontext.Parse(own.text, "", jsontext.MaxInput)
	if err != nil {
		return nil
	}
	v, err := (&schema.Reader{Stored: true}).Read([]*schema.Field{s.Book.Traits}, in)
	reader := s.Reader()
	reader.Stored = true
	if own.builtIn {
		reader.Name = messages.BuiltIn
	}
	set, setErr := reader.ReadSet(name, v)
	if err != nil || setErr != nil || set.Source == nil {
		return nil
	}
	return set
}

// Changes returns the records in which s differs from old. With a nil old it returns them all.
func Changes(s, old *encounter.State, w *jsontext.Writer) []Record {
	var records []Record
	all := old == nil
	if all {
		old = &encounter.State{}
	}
	if s.Options != old.Options {
		records = append(records, Record{"options", s.Options.JSON()})
	}
	if all || s.Flow != old.Flow || !s.Rules.Same(old.Rules) {
		records = append(records, Record{"flow", jsontext.WriteRecord(w, func(r *jsontext.Record) { flow(s, r) })})
	}
	if all || !slices.Equal(s.Order, old.Order) || !slices.Equal(s.Gone, old.Gone) {
		records = append(records, Record{"order", jsontext.WriteRecord(w, func(r *jsontext.Record) { order(s, r) })})
	}
	records = plotChanges(records, s, old, w)
	records = leftChanges(terrainChanges(records, s, old, w), s, old, w)
	add := func(c, was *roster.Combatant) {
		if was == nil || c.Profile != was.Profile {
			records = append(records, Record{"profile:" + strconv.Itoa(c.Key), profile(c.Profile)})
		}
		if was == nil || !c.SameState(was) {
			text := jsontext.WriteRecord(w, func(r *jsontext.Record) { state(s, c, r) })
			records = append(records, Record{"state:" + strconv.Itoa(c.Key), text})
		}
	}
	// Both rosters ascend by key, and newcomers are at the end.
	next := 0
	for _, was := range old.Roster {
		if next < len(s.Roster) && s.Roster[next].Key == was.Key {
			add(s.Roster[next], was)
			next++
		} else {
			key := strconv.Itoa(was.Key)
			records = append(records, Record{"profile:" + key, Removed}, Record{"state:" + key, Removed})
		}
	}
	for _, c := range s.Roster[next:] {
		add(c, nil)
	}
	return records
}
