package guildsmen

import "github.com/fray-engine/fray/engine/internal/core/schema"

// vialField marks an item as Stardew. Its count is the uses that are left in it.
var vialField = &schema.Field{Name: "vial", Key: "guildsmen.field.vial", Type: schema.Boolean, Advanced: true}

// dewed reports whether it is a spell that is cast with Stardew.
func (s *spell) dewed() bool { return s.rolled() && s.with == stardew }

// vial returns the first of c's vials that is not empty, or -1.
func (c *fighter) vial() int {
	for _, i := range c.vials {
		if c.Counts[i] > 0 {
			return i
		}
	}
	return -1
}

// needsDew checks that a caster who carries vials has a use left in one. With none, the spell's own uses count (G43).
func needsDew(c *order, s *spell) {
	if caster := of(c.Actor); s.dewed() && len(caster.vials) > 0 && caster.vial() < 0 {
		c.Restrict("actor", c.Actor, "why.noneLeft").Gear(&c.Actor.Items[caster.vials[0]].Gear)
	}
}

// spendDew takes a use for every attempt (G43).
func (c *fighter) spendDew(s *spell) {
	if i := c.vial(); s.dewed() && i >= 0 {
		c.Counts[i]--
	}
}
