package fifth

import (
	"github.com/fray-engine/fray/engine/internal/core/command"
	"github.com/fray-engine/fray/engine/internal/core/tactics"
)

// Picking a weapon up is an interaction with an object, and takes no action.
var pickUpVerb = &command.Verb{
	Type: "pickUp", Group: "item", Tactical: true, Read: command.ReadCarried, Forms: command.WeaponForms("form.pickUp"),
	Fields: command.ByActor(command.WeaponField),
	Usual: &command.Rule{
		May: func(c *order) {
			c.NeedsDropped()
			fightOf(c).needsWits(c)
		},
		Does: func(c *order) { c.S.PickUp(c.Actor, c.With.Weapon()) },
	},
}

// wields is false for a weapon that lies on the ground.
func (c *fighter) wields(w *gear) bool { return w.index < 0 || c.Holds(w.index) }

func needsInHand(c *order, w *gear) {
	if !of(c.Actor).wields(w) {
		c.Restrict("actor", c.Actor, "why.dropped")
	}
}

// guarding is what c makes an opportunity attack with.
func (c *fighter) guarding() *gear {
	if c.wields(c.guard) {
		return c.guard
	}
	return c.unarmed
}

// rearm has c pick up a weapon, if they have dropped any.
func (c *fighter) rearm(p *tactics.Player) {
	if c.Dropped != 0 {
		p.Try(pickUpVerb, c.base(), nil, command.Weapon(c.FirstDropped()))
	}
}
