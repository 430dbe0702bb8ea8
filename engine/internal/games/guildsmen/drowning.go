package guildsmen

import (
	"strings"

	"github.com/fray-engine/fray/engine/internal/core/roster"
	"github.com/fray-engine/fray/engine/internal/core/schema"
)

// drownsField makes an ability a grapple in water that deals its damage, and then so much in each round (G48).
var drownsField = &schema.Field{Name: "drowns", Type: schema.Integer, Min: 1, Advanced: true}

func (f *fight) mayDrown(c *order) {
	if c.Target == nil {
		c.Refuse("target", nil, "why.noTarget").Invalid()
		return
	}
	if !f.inWater(c.Target) {
		c.Restrict("target", c.Actor, "guildsmen.why.dryLand")
	}
	f.needsHands(c)
	f.mayHold(c)
}

// inWater reports whether the whole fight is, or c stands in a zone that is called so.
func (f *fight) inWater(c *roster.Combatant) bool {
	for i := 0; f.Terrain != nil && i < len(f.Terrain.Zones); i++ {
		z := &f.Terrain.Zones[i]
		if (strings.EqualFold(z.ID, "water") || strings.EqualFold(z.Name, "water")) && f.ZoneHolds(i, c.At) {
			return true
		}
	}
	return f.options.inWater
}

// drown is opposed Tough, whether or not the target reacts. Armor is no help.
func (f *fight) drown(a *attack) {
	if !f.outdoes(a.actor, tough, a.given, a.target, tough) {
		f.Miss(a.actor.base(), a.target.base())
		return
	}
	f.Tally.Hit = true
	if w := a.weapon; !w.harmless {
		f.Cite("drowning")
		b := f.Strike(a.actor.base(), a.target.base(), f.harmOf(a.actor.base(), w, 0), &w.Gear)
		b.Armor, b.Subdue, b.Spared = false, a.Subdue, f.spared(a)
		f.Deal(b)
	}
	under := *held
	if under.Amount = a.weapon.drowns; a.target.Active() {
		f.AddCondition(a.target.base(), &under, a.actor.base(), "drowning")
	}
	f.inflict(a, a.weapon.Causes, "causes")
	f.followThrough(a)
}

// drowning reports whether c is held under water.
func drowning(c *roster.Combatant) bool { return c.Has(grappled) && c.Condition(grappled).Amount > 0 }

// choke deals the drowning their Harm for a round.
func (f *fight) choke(c *fighter) {
	if drowning(c.base()) {
		f.dose(c, grappled, 0, "", "")
	}
}
