package guildsmen

import (
	"github.com/fray-engine/fray/engine/internal/core/roster"
	"github.com/fray-engine/fray/engine/internal/core/schema"
)

// usedField makes a weapon's or an ability's uses into charges, which do not come back between fights (G46).
var usedField = &schema.Field{Name: "used", Key: "guildsmen.field.used", Type: schema.Integer, Advanced: true}

// readCharged finds c's gear that has charges.
func (c *fighter) readCharged() {
	for _, g := range c.Powers {
		if g.Uses > 0 && rowOf(c.Sheet, g).Has("used") {
			c.charged = append(c.charged, g)
		}
	}
}

func rowOf(sheet *schema.Value, g *roster.Gear) *schema.Value { return sheet.Get(g.List).Items[g.Row] }

func (c *fighter) used(g *roster.Gear) int { return g.Uses - c.UsesLeft(g) }

func (c *fighter) setUsed(g *roster.Gear, times int) {
	if use := c.UseOf(g); use != nil {
		use.Times = times
	} else if times > 0 {
		c.Uses = append(c.Uses, roster.Use{Trait: g.Tag, Times: times})
	}
}

func (c *fighter) stockCharges() {
	for _, g := range c.charged {
		c.setUsed(g, rowOf(c.Sheet, g).Int("used"))
	}
}

func (c *fighter) exportCharges(sheet *schema.Value) {
	for _, g := range c.charged {
		rowOf(sheet, g).Set(schema.IntOf("used", c.used(g)))
	}
}

func (c *fighter) carryCharges(from *fighter) {
	for _, g := range c.charged {
		c.setUsed(g, from.used(g))
	}
}
