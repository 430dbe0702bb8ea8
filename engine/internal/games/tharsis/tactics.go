package tharsis

import (
	"github.com/fray-engine/fray/engine/internal/core/command"
	"github.com/fray-engine/fray/engine/internal/core/roster"
	"github.com/fray-engine/fray/engine/internal/core/tactics"
)

// playPlain spends c's turn on whatever has to come first, or else swings until no swing is left.
func playPlain(p *tactics.Player, base *roster.Combatant) {
	c, orders := of(base), &p.Orders[base.Index]
	if prepare(p, c, orders) {
		return
	}
	for swung := true; swung && c.swings > 0; {
		target, w := p.Quarry(base, 0), c.held()
		if target == nil {
			return
		}
		if orders.Weapon != tactics.Usual && c.ready(c.weapon(orders.Weapon)) {
			w = c.weapon(orders.Weapon)
		}
		if !c.CanUse(&w.Gear) {
			w = c.fallback()
		}
		p.Close(walkVerb, base, target, w.Reach)
		swung = p.Try(attackVerb, base, target, command.Weapon(w.index))
	}
}

// fallback is what c strikes with when their chosen weapon has run out.
func (c *fighter) fallback() *weapon {
	for i := range c.weapons {
		if w := &c.weapons[i]; c.ready(w) && c.CanUse(&w.Gear) {
			return w
		}
	}
	return &c.fists
}

// prepare tries what c would sooner do than attack, and reports whether that took the turn.
func prepare(p *tactics.Player, c *fighter, orders *tactics.Orders) bool {
	base := c.base()
	switch {
	case orders.Yields(base):
		return p.Try(yieldVerb, base, nil, command.Nothing())
	case c.Has(knockedDown):
		return p.Try(standVerb, base, nil, command.Nothing())
	case orders.Flees(base):
		return p.Try(fleeVerb, base, nil, command.Nothing())
	case orders.Thirsty(base):
		return p.Try(useItemVerb, base, base, command.Item(c.Potion()))
	case c.Dropped != 0:
		return p.Try(pickUpVerb, base, nil, command.Weapon(c.FirstDropped()))
	}
	return orders.Weapon != tactics.Usual && p.Try(drawVerb, base, nil, command.Weapon(orders.Weapon))
}
