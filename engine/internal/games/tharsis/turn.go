package tharsis

import (
	"github.com/fray-engine/fray/engine/internal/core/command"
	"github.com/fray-engine/fray/engine/internal/core/game"
	"github.com/fray-engine/fray/engine/internal/core/roster"
	"github.com/fray-engine/fray/engine/internal/core/schema"
	"github.com/fray-engine/fray/engine/internal/core/traits"
)

var (
	standVerb = &command.Verb{
		Type: "stand", Group: "move", Tactical: true, Tends: true,
		Role:  command.Rise,
		Usual: &command.Rule{May: mayStand, Does: stand}, Fields: command.ByActor(),
	}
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

	downed = traits.Named("knockedDown", knockedDown)
)

const isDown = "tharsis.why.down"

func (f *fight) Defect(c *roster.Combatant) { of(c).guarding, of(c).rescuer = 0, 0 }

func (f *fight) StartRound() {
	if f.Borne&dying != 0 {
		f.Elapse()
	}
}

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
		f.Event("skip").House("fumbles").Actor(base).Say("tharsis.log.skip")
	}
	c.breakingOff, c.losesTurn = false, false
	return takes
}

func (f *fight) Refresh(c *roster.Combatant) { of(c).losesTurn = false }

// Spend uses the turn, which is one thing (T7).
func (f *fight) Spend(c *roster.Combatant) { of(c).busy, of(c).swings = true, 0 }

func (f *fight) Spent(c *roster.Combatant) bool { return of(c).busy }

// Unable leaves the knocked down only standing and yielding (T13).
func (f *fight) Unable(c *roster.Combatant) string {
	if c.Has(knockedDown) {
		return isDown
	}
	return ""
}

func (f *fight) Rooted(c *roster.Combatant) string { return f.Unable(c) }

func (f *fight) Speed(c *roster.Combatant) int { return of(c).speed }

// mayFight checks that the fight has begun, and that the actor has their turn to spend.
func mayFight(c *order) {
	c.NeedsBegun()
	c.NeedsAction()
}

func mayStand(c *order) {
	c.NeedsUnspent()
	if !c.Actor.Has(knockedDown) {
		c.Refuse("actor", c.Actor, "why.notDown")
	}
}

func stand(c *order) {
	c.Spend()
	c.S.Action(c.Actor, "stand", "tharsis.log.stand")
	c.S.EndCondition(c.Actor, knockedDown)
	fightOf(c).recovers(of(c.Actor))
}

// recovers gives c a turn of their own before a move can cost them another (T23, T24).
func (f *fight) recovers(c *fighter) { c.respite = f.RespiteOf(f.options.respiteTurns) }

// Shrugs keeps an ability or a trait from flooring someone whom no trip could.
func (f *fight) Shrugs(c *roster.Combatant, e *traits.Effect) bool {
	return e.Bit == knockedDown && f.Spares(c, of(c).respite)
}

// knockDown floors c. Someone who had been caught and has since got up is caught no longer.
func (f *fight) knockDown(c *fighter, house string) { f.floor(c, downed, house) }

func (f *fight) floor(c *fighter, e *traits.Effect, house string) {
	c.caught = c.caught && c.Has(knockedDown)
	f.AddCondition(c.base(), e, nil, house)
}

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
