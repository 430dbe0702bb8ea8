package guildsmen

import (
	"github.com/fray-engine/fray/engine/internal/core/roster"
	"github.com/fray-engine/fray/engine/internal/core/tactics"
)

func (c *fighter) charmer() roster.Key { return c.sourceOf(charmed) }

// spares is the reason why a charm keeps c from harming someone (G27).
func (c *fighter) spares(target *fighter) string {
	if c.charmer() == target.Key {
		return "guildsmen.why.charmed"
	}
	return ""
}

// pastCharmer is whom c goes for in place of a quarry who may be their charmer.
func (c *fighter) pastCharmer(p *tactics.Player, quarry *roster.Combatant) *roster.Combatant {
	if c.Has(charmed) {
		return p.Quarry(c.base(), c.charmer())
	}
	return quarry
}
