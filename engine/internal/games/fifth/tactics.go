package fifth

import (
	"github.com/fray-engine/fray/engine/internal/core/command"
	"github.com/fray-engine/fray/engine/internal/core/roster"
	"github.com/fray-engine/fray/engine/internal/core/tactics"
)

// playPlain gets up, does what the orders say, and else attacks until no attack is left.
func playPlain(p *tactics.Player, base *roster.Combatant) {
	c, orders := of(base), &p.Orders[base.Index]
	c.rearm(p)
	if c.Has(prone) {
		p.Try(standVerb, base, nil, command.Nothing())
	}
	switch {
	case orders.Yields(base):
		p.Try(yieldVerb, base, nil, command.Nothing())
	case orders.Flees(base):
		p.Try(fleeVerb, base, nil, command.Nothing())
	case orders.Thirsty(base):
		p.Try(useItemVerb, base, base, command.Item(c.Potion()))
	}
	if orders.Weapon == tactics.Usual {
		playBest(p, c)
	}
	for swung := true; swung && c.able() && (c.swings > 0 || !c.acted); {
		target := quarry(p, c)
		if target == nil {
			return
		}
		swung = swingAt(p, c, target)
	}
	playBonus(p, c)
}

// swingAt closes with a target and attacks, with any weapon if the chosen one will not do. Failing that, c dashes.
func swingAt(p *tactics.Player, c *fighter, target *roster.Combatant) bool {
	base, w := c.base(), c.usual()
	if chosen := p.Orders[c.Index].Weapon; chosen != tactics.Usual && c.CanUse(c.weapon(chosen).Gear) {
		w = c.weapon(chosen)
	}
	p.Close(walkVerb, base, target, w.normal)
	if p.Try(attackVerb, base, target, command.Weapon(w.index)) {
		return true
	}
	for _, other := range c.weapons {
		if other != w && p.Try(attackVerb, base, target, command.Weapon(other.index)) {
			return true
		}
	}
	if !p.S.Within(base, target, w.normal) && p.S.Rules.Rooted(base) == "" &&
		p.Try(dashVerb, base, nil, command.Nothing()) {
		p.Close(walkVerb, base, target, w.normal)
	}
	return false
}
