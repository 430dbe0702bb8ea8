package roster

import "github.com/fray-engine/fray/engine/internal/core/schema"

// Pack is the kind that someone runs with, and what it takes to break their nerve.
type Pack struct {
	// Kind is in any spelling, or "" for none.
	Kind string
	// FleeAt is the percentage of the pack that must be lost, or 0 for never. Nobody flees while a Leader fights.
	FleeAt int
	Leader bool
}

// PackField is on the sheets of a game that has packs.
var PackField = schema.Keyed("sheet", &schema.Field{
	Name: "pack", Type: schema.Object, Advanced: true, Fields: []*schema.Field{
		{Name: "name", Type: schema.Text, Required: true},
		{Name: "fleeAt", Type: schema.Integer, Min: 1, Max: 100},
		{Name: "leader", Type: schema.Boolean},
	},
})[0]

// PackOf reads a sheet's PackField.
func PackOf(sheet *schema.Value) Pack {
	v := sheet.Get("pack")
	return Pack{schema.Fold(v.Text("name")), v.Int("fleeAt"), v.Bool("leader")}
}

// Kin reports whether the two are of one kind of pack.
func (c *Combatant) Kin(o *Combatant) bool { return c.Pack.Kind != "" && c.Pack.Kind == o.Pack.Kind }

// Routed reports whether c wants to run, since so many of their pack on their side are out of the fight.
func (r Roster) Routed(c *Combatant) bool { return c.Pack.FleeAt > 0 && r.routed(c) }

func (r Roster) routed(c *Combatant) bool {
	all, lost := 0, 0
	for _, o := range r {
		switch {
		case o.Team != c.Team || !c.Kin(o) || o.Status == Coming:
		case !o.Active():
			all, lost = all+1, lost+1
		case o.Pack.Leader:
			return false
		default:
			all++
		}
	}
	return lost > 0 && 100*lost >= c.Pack.FleeAt*all
}
