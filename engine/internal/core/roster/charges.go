package roster

import "github.com/fray-engine/fray/engine/internal/core/schema"

// A game may give its weapons and abilities the field "used". Their uses are then charges, which a new fight does not
// give back.

// ReadCharged finds c's gear that has charges.
func (c *Combatant) ReadCharged() {
	for _, g := range c.Powers {
		// A game may have added gear of its own after the sheet's.
		if rows := c.Sheet.Get(g.List).List(); g.Uses > 0 && g.Row < len(rows) && rows[g.Row].Has("used") {
			c.charged = append(c.charged, g)
		}
	}
}

func (g *Gear) rowIn(sheet *schema.Value) *schema.Value { return sheet.Get(g.List).Items[g.Row] }

func (c *Combatant) setUsed(g *Gear, times int) {
	if use := c.UseOf(g); use != nil {
		use.Times = times
	} else if times > 0 {
		c.Uses = append(c.Uses, Use{Trait: g.Tag, Times: times})
	}
}

// StockCharges takes what is used of them from c's sheet.
func (c *Combatant) StockCharges() {
	for _, g := range c.charged {
		c.setUsed(g, g.rowIn(c.Sheet).Int("used"))
	}
}

// ExportCharges writes what is used of them to a copy of c's sheet.
func (c *Combatant) ExportCharges(sheet *schema.Value) {
	for _, g := range c.charged {
		g.rowIn(sheet).Set(schema.IntOf("used", g.Uses-c.UsesLeft(g)))
	}
}

// CarryCharges brings what is used of them from c's last fight.
func (c *Combatant) CarryCharges(from *Combatant) {
	for _, g := range c.charged {
		c.setUsed(g, g.Uses-from.UsesLeft(g))
	}
}
