package fifth

import (
	"github.com/fray-engine/fray/engine/internal/core/roster"
	"github.com/fray-engine/fray/engine/internal/core/traits"
)

// deadlyExhaustion is the level that kills.
const deadlyExhaustion = 6

// exhausted is c's level of exhaustion.
func (c *fighter) exhausted() int {
	if !c.Has(exhaustion) {
		return 0
	}
	return max(1, c.Condition(exhaustion).Amount)
}

// weariness is what exhaustion takes off c's d20 rolls (F6).
func (f *fight) weariness(c *fighter) int { return f.Plus(-2*c.exhausted(), "fifth.reason.exhaustion") }

// exhaust adds an effect's levels to those that c has.
func (f *fight) exhaust(c *fighter, e *traits.Effect, source *roster.Combatant) {
	level := min(c.exhausted()+max(1, e.Amount), deadlyExhaustion)
	f.AddCondition(c.base(), e, source, "").Say("fifth.log.exhaustion").Count("level", level)
	if c.Has(exhaustion) {
		if c.Condition(exhaustion).Amount = level; level == deadlyExhaustion {
			f.SetStatus(c.base(), roster.Dead, "")
		}
	}
}

// refresh takes one level away.
func (f *fight) refresh(c *fighter) {
	if level := c.exhausted() - 1; level > 0 {
		c.Condition(exhaustion).Amount = level
		f.Ruling("fifth.log.exhaustion", "").Target(c.base()).Count("level", level)
	} else {
		f.EndCondition(c.base(), exhaustion)
	}
}
