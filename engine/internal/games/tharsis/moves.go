package tharsis

import (
	"github.com/fray-engine/fray/engine/internal/core/ask"
	"github.com/fray-engine/fray/engine/internal/core/command"
	"github.com/fray-engine/fray/engine/internal/core/encounter"
	"github.com/fray-engine/fray/engine/internal/core/events"
	"github.com/fray-engine/fray/engine/internal/core/roster"
)

// A move is one of the five that anyone can use. They have no criticals, feats or fumbles.
type move int

const (
	kick move = iota
	bash
	trip
	disarm
)

var moveFields = command.ByActor(command.TargetField, command.ModifierField, command.StayHiddenField)

func moveVerb(kind string, m move) *command.Verb {
	verb := &command.Verb{
		Type:     kind,
		Group:    "move",
		Odds:     true,
		Tactical: true,
		Aim:      command.AtEnemy,
		Usual:    m,
		Fields:   moveFields,
	}
	verb.Forms = func(_ *encounter.State, actor *roster.Combatant) []command.Form {
		return []command.Form{{Gear: &of(actor).kick.Gear}}
	}
	if m == kick {
		verb.Fields = command.Fields(moveFields, command.IntentField)
	}
	return verb
}

var moveVerbs = []*command.Verb{
	moveVerb("kick", kick), moveVerb("bash", bash), moveVerb("trip", trip), moveVerb("disarm", disarm),
	{
		Type: "rescue", Group: "move", Odds: true, Tactical: true, Aim: command.AtFriend,
		Usual: &command.Rule{May: mayRescue, Does: rescue}, Fields: moveFields[:3],
	},
}

func (m move) Check(c *order) {
	f, foot := fightOf(c), &of(c.Actor).kick
	mayFight(c)
	c.NeedsOther()
	// A rescuer with nothing to lose spoils the attempt, but does not make it illegal.
	if m == disarm && of(c.Target).hand == 0 && f.taker(c, foot).hand == 0 {
		c.Refuse("target", c.Target, "why.noWeapon")
	}
	c.NeedsWithin(foot.Reach)
	// The same goes for a rescuer who cannot be moved.
	if m != kick && !c.Refused() && f.steady(f.taker(c, foot), c.Actor) != "" {
		c.Restrict("target", c.Target, f.steady(of(c.Target), c.Actor)).Other(c.Actor)
	}
}

// steady is the reason why the mover cannot bash, trip or disarm c (T23, T24).
func (f *fight) steady(c *fighter, mover *roster.Combatant) string {
	switch {
	case f.Dwarfs(c.base(), mover):
		return "why.tooBig"
	case f.Spares(c.base(), c.respite):
		return "tharsis.why.respite"
	}
	return ""
}

func (m move) Run(c *order) {
	f := fightOf(c)
	a := f.aim(c, &of(c.Actor).kick)
	c.Spend()
	switch m {
	case kick:
		f.kick(&a)
	case bash:
		f.bash(&a)
	case trip:
		f.trip(&a)
	case disarm:
		f.disarm(&a)
	}
}

// rollD20 rolls a d20 and a sum that was just noted with Plus.
func (f *fight) rollD20(c *fighter, purpose string, bonus int) (int, *events.Event) {
	d20 := ask.Pool{Count: 1, Sides: 20}
	return f.Roll(&encounter.Check{By: c.base(), Purpose: purpose, Pool: d20, Bonus: bonus, Notes: f.Notes()})
}

// kick is Dexterity against Defense, for a little damage (T21).
func (f *fight) kick(a *attack) {
	f.announce(a)
	bonus := f.attackBonus(a)
	total, roll := f.rollD20(a.actor, "tharsis.purpose.kick", bonus)
	defense := f.defense(a.target, a.weapon)
	f.Tally.Hit = total >= defense
	roll.House("moves").Against(defense, a.target.base(), f.Notes(), f.Tally.Hit).Say("tharsis.log.rollToHit")
	switch {
	case f.Tally.Hit:
		f.hit(a, false)
	case total-bonus == 1:
		f.Miss(a.Actor, a.target.base())
	default:
		f.miss(a, defense-total)
	}
}

// oppose rolls the mover, then the defender, and returns the margin. A tie goes to the defender.
func (f *fight) oppose(a *attack, purpose, resisting string, bonus func(c *fighter, purpose string) int) int {
	a.Unveil(a.Actor)
	f.Action(a.Actor, a.Verb.Type, "tharsis.log.move").Target(a.Target).House("moves")
	f.engage(a)
	f.Tally.Attack = false
	if !a.Forced && f.steady(a.target, a.Actor) != "" {
		f.Ruling("tharsis.log.withstands", "moves").Target(a.target.base())
		return 0
	}
	mine, roll := f.rollD20(a.actor, purpose, bonus(a.actor, purpose)+f.Plus(a.Modifier, "reason.gm"))
	roll.House("moves").Say("log.roll")
	theirs, roll := f.rollD20(a.target, resisting, bonus(a.target, resisting))
	if resisting != purpose {
		roll.House("strengthResistsTrip")
	}
	roll.House("moves").Say("log.roll")
	f.Tally.Hit = mine > theirs
	if !f.Tally.Hit {
		f.Ruling("tharsis.log.withstands", "moves").Target(a.target.base())
	}
	return mine - theirs
}

// modifier is c's for Strength or for Dexterity.
func (f *fight) modifier(c *fighter, score string) int {
	if score == strength {
		return f.Plus(c.strength, strength)
	}
	return f.Plus(c.dexterity, dexterity)
}

// bash floors the target, or a basher who loses badly (T22).
func (f *fight) bash(a *attack) {
	margin := f.oppose(a, strength, strength, f.modifier)
	if margin > 0 {
		f.knockDown(a.target, "moves")
	} else if -margin >= f.options.bashMargin {
		f.knockDown(a.actor, "bashMargin")
	}
}

// trip floors a target who loses with the better of their Strength and Dexterity (T23).
func (f *fight) trip(a *attack) {
	resisting := dexterity
	if f.options.strengthResistsTrip && a.target.strength > a.target.dexterity {
		resisting = strength
	}
	if f.oppose(a, dexterity, resisting, f.modifier) > 0 {
		f.knockDown(a.target, "moves")
	}
}

// disarm pits each one's attack bonus against the other's (T24).
func (f *fight) disarm(a *attack) {
	const purpose = "tharsis.purpose.disarm"
	margin := f.oppose(a, purpose, purpose, func(c *fighter, _ string) int { return f.Add(&c.held().toHit) })
	if margin > 0 && a.target.hand > 0 {
		f.loseWeapon(a.target, "moves")
	}
}

func mayRescue(c *order) {
	mayFight(c)
	c.NeedsOther()
	if !c.Actor.Ally(c.Target) {
		c.Restrict("target", c.Target, "why.notAlly").Obvious()
	}
	c.NeedsNearby()
}

// rescue lets the actor step in for an ally (T25).
func rescue(c *order) {
	f, actor := fightOf(c), of(c.Actor)
	c.Spend()
	f.Action(c.Actor, "rescue", "tharsis.log.rescue").Target(c.Target).House("moves")
	total, roll := f.rollD20(
		actor,
		"tharsis.purpose.rescue",
		f.Plus(actor.dexterity, dexterity)+f.Plus(c.Modifier, "reason.gm"),
	)
	f.Tally.Hit = total >= f.options.rescueTarget
	roll.House("moves").
		House("rescueTarget").
		Against(f.options.rescueTarget, nil, nil, f.Tally.Hit).
		Say("tharsis.log.rollAgainst")
	if f.Tally.Hit {
		actor.guarding, of(c.Target).rescuer = c.Target.Key, actor.Key
	}
}

// taker is who takes a blow: its target, or in melee their rescuer.
func (f *fight) taker(c *order, w *weapon) *fighter {
	target := of(c.Target)
	if target.rescuer == 0 || !w.melee() || c.Area.On {
		return target
	}
	if rescuer := f.rescuerOf(target, of(c.Actor)); rescuer != nil {
		return rescuer
	}
	return target
}

// rescuerOf returns who steps in for c against an attacker: the latest who still can, else the first listed.
func (f *fight) rescuerOf(c, attacker *fighter) (rescuer *fighter) {
	for _, base := range f.Roster {
		o := of(base)
		can := o.guarding == c.Key && o.Active() && o != attacker && f.Running() &&
			f.Within(base, c.base(), f.Settings.Nearby)
		if can && (rescuer == nil || o.Key == c.rescuer) {
			rescuer = o
		}
	}
	return rescuer
}
