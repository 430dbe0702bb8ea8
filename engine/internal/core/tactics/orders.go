// Package tactics chooses for combatants when nobody is there to: in a simulation, and for advice.
// It decides what they would like to do. What is legal is the rules' business, and they are asked.
package tactics

import (
	"slices"

	"github.com/fray-engine/fray/engine/internal/core/encounter"
	"github.com/fray-engine/fray/engine/internal/core/roster"
	"github.com/fray-engine/fray/engine/internal/core/schema"
	"github.com/fray-engine/fray/engine/internal/text/fault"
)

// The ways to choose a target, in the order of targetings.
const (
	firstListed = iota
	weakest
	atRandom
	focusFire
	nearest
)

var targetings = []string{"first", "weakest", "random", "focus", "nearest"}

// Usual is the weapon of someone whose orders name none.
const Usual = -2

// Orders are how one combatant is to fight.
type Orders struct {
	// Skilled orders leave to the player's Mind whatever they do not say. Aimed ones say whom to attack.
	Skilled, Aimed bool
	targeting      int
	// Weapon is the index of the one to use, roster.Unarmed, or Usual.
	Weapon int
	// Hold keeps them where they stand.
	Hold bool
	// fleeAt, yieldAt and drinkAt are amounts of damage, or 0 for never.
	fleeAt, yieldAt, drinkAt int
	// Hunt is whom they go for first, and Guard whom they stay by.
	Hunt, Guard roster.Key
	// Rests has the hours of rest before each fight that is to follow this one.
	Rests []int
}

// habits are what a sheet and a call can both say. A sheet outlives a fight, so the names on it are only text.
func habits(someone schema.Type, style, target string) []*schema.Field {
	return schema.Keyed("tactics",
		&schema.Field{Name: "style", Type: schema.Choice, Choices: []string{"plain", "skilled"}, Default: style},
		&schema.Field{Name: "target", Type: schema.Choice, Choices: targetings, Default: target},
		&schema.Field{Name: "weapon", Type: schema.Text},
		&schema.Field{Name: "fleeAt", Type: schema.Integer, Min: 1, Max: 100},
		&schema.Field{Name: "drinkAt", Type: schema.Integer, Min: 1, Max: 100},
		&schema.Field{Name: "yieldAt", Type: schema.Integer, Min: 1, Max: 100},
		&schema.Field{Name: "hold", Type: schema.Boolean},
		&schema.Field{Name: "hunt", Type: someone},
		&schema.Field{Name: "guard", Type: someone})
}

// Fields describe one entry of a simulation's tactics.
var Fields = slices.Concat(
	schema.Keyed("tactics",
		&schema.Field{Name: "side", Type: schema.Text},
		&schema.Field{Name: "combatant", Type: schema.Combatant}),
	habits(schema.Combatant, `"skilled"`, `"first"`))

// SheetField is a combatant's own tactics.
var SheetField = &schema.Field{
	Name: "tactics", Key: "sheet.tactics", Type: schema.Object, Fields: habits(schema.Text, "", ""), Advanced: true,
}

// Read returns each combatant's orders, by Index. Everyone is skilled unless told otherwise. Entries win over
// sheets, and later entries over earlier ones.
func Read(s *encounter.State, entries []*schema.Value) ([]Orders, error) {
	all := make([]Orders, len(s.Roster))
	for i, c := range s.Roster {
		own := c.Sheet.Get("tactics")
		all[i] = Orders{Weapon: Usual, Skilled: true}
		all[i].read(c, own)
		all[i].Hunt, all[i].Guard = s.Called(own.Text("hunt")).KeyOrGM(), s.Called(own.Text("guard")).KeyOrGM()
	}
	for i, entry := range entries {
		if err := readEntry(s, all, entry); err != nil {
			return nil, fault.Under(schema.Index("tactics", i), err)
		}
	}
	return all, nil
}

func readEntry(s *encounter.State, all []Orders, entry *schema.Value) error {
	side := ""
	if sides := s.Sides(); entry.Has("side") {
		i, err := schema.Match(entry.Text("side"), sides, "side")
		if err != nil {
			return fault.Under("side", err)
		}
		side = sides[i]
	}
	var carried []string
	armed := !entry.Has("weapon")
	for i, c := range s.Roster {
		if side != "" && c.Side != side || entry.IntOr("combatant", c.Key) != c.Key {
			continue
		}
		armed = all[i].read(c, entry) || armed
		all[i].Hunt, all[i].Guard = entry.IntOr("hunt", all[i].Hunt), entry.IntOr("guard", all[i].Guard)
		for _, w := range c.Weapons {
			if !slices.Contains(carried, w.ID) {
				carried = append(carried, w.ID)
			}
		}
	}
	if !armed {
		return fault.Under("weapon", schema.Unknown(entry.Text("weapon"), carried, "weapon"))
	}
	return nil
}

// read lays an entry over c's orders, and reports whether they carry its weapon.
func (o *Orders) read(c *roster.Combatant, entry *schema.Value) bool {
	if entry.Has("style") {
		o.Skilled = entry.Text("style") == "skilled"
	}
	if entry.Has("target") {
		o.targeting, o.Aimed = slices.Index(targetings, entry.Text("target")), true
	}
	if entry.Has("hold") {
		o.Hold = entry.Bool("hold")
	}
	threshold := func(name string, damage *int) {
		if entry.Has(name) {
			*damage = (c.MaxDamage*entry.Int(name) + 99) / 100
		}
	}
	threshold("fleeAt", &o.fleeAt)
	threshold("yieldAt", &o.yieldAt)
	threshold("drinkAt", &o.drinkAt)
	weapon, err := c.FindWeapon(entry.Text("weapon"))
	if err == nil {
		o.Weapon = weapon
	}
	return err == nil
}

// AimsLike reports whether allies with these orders always choose the same quarry.
func (o *Orders) AimsLike(other *Orders) bool {
	return o.Hunt == other.Hunt && o.targeting == other.targeting && o.targeting != atRandom && o.targeting != nearest
}

// Flees reports whether c's orders say to run.
func (o *Orders) Flees(c *roster.Combatant) bool { return o.fleeAt > 0 && c.Damage >= o.fleeAt }

// Yields reports whether c's orders say to give up. That comes before running.
func (o *Orders) Yields(c *roster.Combatant) bool { return o.yieldAt > 0 && c.Damage >= o.yieldAt }

// Rationed reports whether the orders say when to heal.
func (o *Orders) Rationed() bool { return o.drinkAt > 0 }

// Thirsty reports whether c's orders say to heal, and they have something to do it with.
func (o *Orders) Thirsty(c *roster.Combatant) bool {
	return o.drinkAt > 0 && c.Damage >= o.drinkAt && c.Potion() >= 0
}
