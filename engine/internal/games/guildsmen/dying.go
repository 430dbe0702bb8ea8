package guildsmen

import (
	"github.com/fray-engine/fray/engine/internal/core/roster"
	"github.com/fray-engine/fray/engine/internal/core/traits"
)

var dyingEffect = traits.Named("dying", dying)

// bleed deals the dying their Harm for a round (G18).
func (f *fight) bleed(c *fighter) {
	if c.Has(dying) {
		f.dose(c, dying, f.options.dyingHarm, "", "dyingHarm")
	}
}

// bleeds reports whether bleed would deal any.
func (f *fight) bleeds(c *roster.Combatant) bool {
	return c.Has(dying) && f.options.dyingHarm+c.Condition(dying).Amount > 0
}

// stabilise is a medic's check to stop someone dying. It heals nothing, and has no hourly limit (G18).
func (f *fight) stabilise(actor, patient *fighter, gm given, help int) {
	f.Tally.Hit = f.passes(actor, medic, gm, help, f.options.dyingTarget, "dyingTarget")
	if f.Tally.Hit {
		f.EndCondition(patient.base(), dying)
	}
}

// Healed wakes someone who is not dying (G20).
func (f *fight) Healed(c *roster.Combatant) {
	if c.Status == roster.Dead || c.Status == roster.Unconscious && !c.Has(dying) {
		f.SetStatus(c, roster.Active, "waking")
	}
}

// pastDying follows c's death. It is silent, since "is no longer dying" would read as good news.
func (f *fight) pastDying(c *roster.Combatant) {
	if c.Has(dying) {
		f.Quietly(func() { f.EndCondition(c, dying) })
	}
}
