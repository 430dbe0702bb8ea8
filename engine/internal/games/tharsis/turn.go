package tharsis

import (
	"github.com/fray-engine/fray/engine/internal/core/command"
	"github.com/fray-engine/fray/engine/internal/core/game"
	"github.com/fray-engine/fray/engine/internal/core/roster"
	"github.com/fray-engine/fray/engine/internal/core/schema"
)

var (
	drawVerb = &command.Verb{
		Type: "draw", Group: "item", Tactical: true, Readies: true, Forms: command.WeaponForms("tharsis.form.draw"),
		Usual: &command.Rule{May: mayDraw, Does: draw}, Read: command.ReadCarried,
		Fields: command.ByActor(&schema.Field{Name: "weapon", Key: "field.weapon", Type: schema.Text, Required: true}),
	}
	pickUpVerb = &command.Verb{
		Type: "pickUp", Group: "item", Tactical: true, Forms: command.WeaponForms("form.pickUp"),
		Role:  command.Rearm,
		Usual: &command.Rule{May: mayPickUp, Does: pickUp}, Read: command.ReadCarried,
		Fields: command.ByActor(command.WeaponField),
	}
	// Moving on the map does not spend the turn. It is a house rule.
	walkVerb = game.Move(false)
)

func (f *fight) Defect(c *roster.Combatant) { of(c).guarding, of(c).rescuer = 0, 0 }

// StartTurn gives c their swings, unless they are gone by now or have lost this turn (T8, T18, T27).
func (f *fight) StartTurn(base *roster.Combatant) bool {
	c := of(base)
	c.StartCounting()
	c.swings, c.busy, c.offBalance, c.guarding, c.Moved = c.attacks, false, 0, 0, 0
	c.respite = max(0, c.respite-1)
	takes := !c.breakingOff && !c.losesTurn
	switch {
	case takes:
		f.Announce(base)
	case !c.Active():
	case c.breakingOff:
		f.SetStatus(base, roster.Fled, "gettingOut")
	default:
		f.Event("skip").House("fumbles").Actor(base).Say("log.skip")
	}
	c.breakingOff, c.losesTurn = false, false
	return takes
}

func (f *fight) Refresh(c *roster.Combatant) { of(c).losesTurn = false }

// Spend uses the turn, which is one thing (T7).
func (f *fight) Spend(c *roster.Combatant) { of(c).busy, of(c).swings = true, 0 }

func (f *fight) Spent(c *roster.Combatant) bool { return of(c).busy }

func (f *fight) Speed(c *roster.Combatant) int { return f.Slowed(c, of(c).speed) }

// mayFight checks that the fight has begun, and that the actor has their turn to spend.
func mayFight(c *order) {
	c.NeedsBegun()
	c.NeedsAction()
}

// recovers gives c a turn of their own before a move can cost them another (T23, T24).
func (f *fight) recovers(c *fighter) { c.respite = f.RespiteOf(f.options.respiteTurns) }

func mayDraw(c *order) {
	c.NeedsAction()
	switch actor := of(c.Actor); {
	case actor.ready(actor.weapon(c.With.Weapon())):
		c.Refuse("weapon", c.Actor, "tharsis.why.ready")
	case !actor.Holds(c.With.Weapon()):
		c.Refuse("weapon", c.Actor, "why.dropped")
	}
}

func draw(c *order) {
	c.Spend()
	of(c.Actor).hand = c.With.Weapon() + 1
	c.S.Action(c.Actor, "draw", "tharsis.log.draw").Gear(c.Actor, &c.Actor.Weapons[c.With.Weapon()])
}

func mayPickUp(c *order) {
	c.NeedsAction()
	c.NeedsDropped()
}

func pickUp(c *order) {
	c.Spend()
	of(c.Actor).hand = c.With.Weapon() + 1
	c.S.PickUp(c.Actor, c.With.Weapon())
	fightOf(c).recovers(of(c.Actor))
}

// loseWeapon puts the weapon in c's hand on the ground.
func (f *fight) loseWeapon(c *fighter, house string) {
	f.Drop(c.base(), c.hand-1, house)
	c.hand = 0
}
