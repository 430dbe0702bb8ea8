package command

import (
	"slices"

	"github.com/fray-engine/fray/engine/internal/core/board"
	"github.com/fray-engine/fray/engine/internal/core/encounter"
	"github.com/fray-engine/fray/engine/internal/core/events"
	"github.com/fray-engine/fray/engine/internal/core/roster"
	"github.com/fray-engine/fray/engine/internal/text/messages"
)

// NeedsReady checks that the actor has not run out of some gear.
func (c *Command) NeedsReady(gear *roster.Gear) {
	if gear.Paid {
		c.ready(gear)
	}
}

func (c *Command) ready(gear *roster.Gear) {
	c.Restrict("actor", c.Actor, c.Actor.Lacks(gear)).Gear(gear)
	if c.InTurns() && c.Actor.HadFree(gear) {
		c.Restrict("actor", c.Actor, "why.onceATurn").Gear(gear)
	}
	if gear.Summons != nil && c.Actor.Summoned {
		c.Refuse("actor", c.Actor, "why.summoned")
	}
	if gear.Summons != nil && !c.S.Book.Summoner.Room(c.S, c.Actor, gear) {
		c.Refuse("actor", c.Actor, "why.crowded").Count(roster.MaxCombatants)
	}
}

// NeedsActionFor is NeedsAction for gear, which may be free or may have run out.
func (c *Command) NeedsActionFor(gear *roster.Gear) {
	if gear.Free {
		c.NeedsTurn()
		c.Restrict("actor", c.Actor, c.S.Rules.Unable(c.Actor))
	} else {
		c.NeedsAction()
	}
	c.NeedsReady(gear)
}

// SpendOn is Spend for gear, which may be free.
func (c *Command) SpendOn(gear *roster.Gear) {
	if !gear.Free {
		c.Spend()
	}
}

// NeedsTargetFor checks that gear is aimed at someone whom it can be used on.
func (c *Command) NeedsTargetFor(gear *roster.Gear) {
	switch t := c.Target; {
	case t != nil && !c.Many && encounter.LeavesOut(c.Actor, gear, t):
		c.Refuse("target", t, "why.spared").Gear(gear)
	case t != nil && !c.Many && !c.S.Affects(c.Actor, gear, t):
		c.Restrict("target", t, "why.only").Gear(gear)
	case gear.Self && t != nil && t != c.Actor:
		c.Restrict("target", t, "why.selfOnly").Gear(gear).Obvious()
	case !gear.Raises || t == nil:
		c.NeedsHere()
		c.NeedsFriend(gear)
	case t.Status != roster.Dead:
		c.Refuse("target", t, "why.notDead")
	case t.Side != c.Actor.Side:
		c.Restrict("target", t, "why.notAlly").Obvious()
	}
}

// aimFromUser finds the point that an area which starts at the actor is turned toward.
func (c *Command) aimFromUser(gear *roster.Gear) {
	if !c.At.On && c.Target != nil {
		c.NeedsWithin(gear.Radius)
	}
	switch {
	case !c.Actor.At.On:
		c.Refuse("at", c.Actor, "why.notPlaced")
	case gear.Shape == board.Around:
		c.Area = c.Actor.At
	case !c.At.On && c.Target != nil:
		c.Area = c.Target.At
	}
	if c.FromUser = true; gear.Shape != board.Around && c.Area.On && c.Area == c.Actor.At {
		c.Refuse("at", c.Actor, "why.noDirection").Gear(gear)
	}
}

// spare takes those whom an area leaves out from the targets that were named for it.
func (c *Command) spare(gear *roster.Gear) {
	c.Targets = slices.DeleteFunc(c.Targets, func(o *Combatant) bool {
		return encounter.LeavesOut(c.Actor, gear, o) || !c.S.Affects(c.Actor, gear, o)
	})
}

// ReadAbility sets With to the ability that the command names. A kind one is used on the actor unless it is aimed.
func (in *Input) ReadAbility() error {
	i, err := in.Actor.FindAbility(in.Text("ability"))
	if in.With = Ability(i); err == nil && !in.Ability().Hostile() {
		in.orSelfWith(&in.Ability().Gear)
	}
	return err
}

func (in *Input) orSelfWith(gear *roster.Gear) {
	if !gear.Raises && !gear.FromUser() {
		in.OrSelf()
	}
}

// Ability is the one that the command uses.
func (c *Command) Ability() *roster.Ability { return &c.Actor.Abilities[c.With.Ability()] }

// AbilityForm is the use of one of the actor's abilities.
func AbilityForm(label string, actor *Combatant, i int, values ...messages.Value) Form {
	b := &actor.Abilities[i]
	form := Using(label, Ability(i), &b.Gear, values...)
	form.Friendly, form.Heals = !b.Hostile(), b.Heals != nil && !b.Raises
	form.Sure = !b.Strikes() && !b.Save.Given()
	return form
}

// Attacks reports whether the command's ability is an attack on its target.
func (c *Command) Attacks() bool {
	b := c.Ability()
	return b.Strikes() || b.Hinders() && (c.Target == nil || c.Actor.Enemy(c.Target))
}

// NeedsAim checks whom the command's ability is aimed at, and how far off.
func (c *Command) NeedsAim() {
	b := c.Ability()
	if c.Attacks() {
		c.NeedsFighting()
		c.NeedsBegun()
		c.NeedsOther()
	}
	c.NeedsTargetFor(&b.Gear)
	if c.S.Running() {
		c.NeedsWithin(b.Reach)
	}
}

// Cast spends the action on the command's ability, and reports it, with its price if it has one.
func (c *Command) Cast(sentence, house string, price *messages.Value) {
	b, s := c.Ability(), c.S
	c.SpendOn(&b.Gear)
	if b.Save.Given() && b.Hostile() {
		// With a save there is no attack to announce, so this is all that tells of it.
		c.Unveil(c.Actor)
	}
	e := s.Action(c.Actor, "useAbility", sentence).House(house).Gear(c.Actor, &b.Gear)
	if !c.Many && c.Target != c.Actor && (b.Save.Given() || !c.Attacks()) {
		e.Target(c.Target)
	}
	if price != nil {
		e.For(events.Own, c.Actor).Label("price", price)
	}
	if b.Hostile() {
		c.Unleash(&b.Gear)
	}
	s.Use(c.Actor, &b.Gear)
	if b.Save.Given() && b.Damage != nil {
		s.Volley = s.RollAmount(c.Actor, b.Damage, "purpose.damage")
	}
}

// Resist lands gear that has a save, with the damage that was rolled for it, if it has any. It is no hit, so it sets
// off no trait of that kind.
func (c *Command) Resist(gear *roster.Gear, damages bool) {
	s, target := c.S, c.Target
	s.Tally.Attack, s.Tally.Target = true, target
	fails := !s.Saves(target, &gear.Save, c.Actor)
	s.Tally.Hit = fails
	if damages && (fails || gear.Save.Half) {
		amount := s.Plus(s.Volley, "reason.damage")
		if !fails {
			amount += s.Plus(amount/2-amount, "reason.saved")
		}
		s.Cite("powers")
		blow := s.Strike(c.Actor, target, amount, gear)
		blow.Hit = false
		s.Deal(blow)
	}
	if fails {
		s.Remedy(c.Actor, gear, target, "powers")
		s.InflictByAttack(target, gear.Causes, c.Actor)
	}
}

// PayItem uses up one of the command's item, and the action unless it is free.
func (c *Command) PayItem() {
	it := &c.Actor.Items[c.With.Item()]
	c.SpendOn(&it.Gear)
	c.Actor.Counts[c.With.Item()]--
	c.S.Use(c.Actor, &it.Gear)
}

// ResistItem lands an item that has a save, and reports whether it is one.
func (c *Command) ResistItem() bool {
	it := &c.Actor.Items[c.With.Item()]
	if !it.Save.Given() {
		return false
	}
	if it.Hostile() {
		c.Unveil(c.Actor)
	}
	c.S.Action(c.Actor, "useItem", "log.useItemOn").Gear(c.Actor, &it.Gear).Target(c.Target)
	c.Resist(&it.Gear, false)
	return true
}
