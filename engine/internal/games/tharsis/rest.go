package tharsis

import (
	"github.com/fray-engine/fray/engine/internal/core/events"
	"github.com/fray-engine/fray/engine/internal/core/roster"
)

// wholeHours is how many hours of rest give whole points at any percentage.
const wholeHours = 100

// Rested restores health, willpower and stamina. The part of a point that one rest leaves over counts toward the next,
// so short rests add up to a long one. A prisoner picks nothing up.
func (f *fight) Rested(base *roster.Combatant, hours int) {
	c := of(base)
	recovered := func(most, percent int) int { return most*percent*(c.rested+hours)/100 - most*percent*c.rested/100 }
	if health := recovered(c.MaxDamage, f.options.restHealing); c.Damage > 0 && health > 0 {
		f.Heal(base, health, "restHealing")
	}
	f.Wake(base)
	f.EndCondition(base, knockedDown)
	for c.Status != roster.Yielded && c.Dropped != 0 {
		weapon := c.FirstDropped()
		f.PickUp(base, weapon)
		if c.hand == 0 {
			c.hand = weapon + 1
		}
	}
	for pool, spent := range c.spent {
		if back := min(spent, recovered(c.pools[pool], f.options.restRecovery)); back > 0 {
			c.spent[pool] -= back
			f.Ruling("tharsis.log.recovers", "restRecovery").Target(base).Only(events.Own, base).Give("price", price(pool, back))
		}
	}
	c.rested = (c.rested + hours) % wholeHours
	if c.Damage == 0 && c.spent == [poolCount]int{} {
		c.rested = 0
	}
	c.offBalance, c.poorAim, c.losesTurn = 0, 0, false
}
