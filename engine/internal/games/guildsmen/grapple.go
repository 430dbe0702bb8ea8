package guildsmen

import (
	"slices"

	"github.com/fray-engine/fray/engine/internal/core/command"
	"github.com/fray-engine/fray/engine/internal/core/encounter"
	"github.com/fray-engine/fray/engine/internal/core/events"
	"github.com/fray-engine/fray/engine/internal/core/roster"
	"github.com/fray-engine/fray/engine/internal/core/schema"
	"github.com/fray-engine/fray/engine/internal/core/traits"
	"github.com/fray-engine/fray/engine/internal/text/messages"
)

// What a grappler can do with no roll, in the order of holdNames.
const (
	knockDownHold = iota
	knockBackHold
	disarmHold
	justHold
)

var holdNames = []string{"knockDown", "knockBack", "disarm", "hold"}

var grappleVerbs = []*command.Verb{
	{
		Type: "grapple", Group: "attack", Odds: true, Tactical: true, Aim: command.AtEnemy, Usual: &grabbing{usualBlow},
		Forms: func(_ *encounter.State, actor *roster.Combatant) []command.Form {
			return []command.Form{{Gear: &of(actor).fists.Gear}}
		},
		Read: func(in *command.Input) (command.Terms, error) { return &grabbing{readBlow(in)}, nil },
		Fields: command.Fields(command.ByActor(command.TargetField, &schema.Field{
			Name:      "with",
			Type:      schema.Choice,
			Choices:   []string{"throwdown", "tough"},
			ChoiceKey: scoreKey,
			Default:   `"throwdown"`,
		}), reactedFields...),
	},
	{
		Type: "wrestle", Group: "attack", Tactical: true, Usual: wrestling{}, Read: readWrestle, Forms: wrestleForms,
		Role: command.Hold,
		Fields: command.ByActor(
			&schema.Field{Name: "move", Type: schema.Choice, Choices: holdNames, Required: true},
			&schema.Field{Name: "feet", Type: schema.Integer, Min: 1, GM: true, Advanced: true}),
	},
	{
		Type: "letGo", Group: "move", Tactical: true, Fields: command.ByActor(),
		Usual: &command.Rule{May: func(c *order) { victimOf(c) }, Does: letGo},
	},
}

var pickUpVerb = &command.Verb{
	Type: "pickUp", Group: "item", Tactical: true, Read: command.ReadCarried, Forms: command.WeaponForms("form.pickUp"),
	Role:  command.Rearm,
	Usual: &command.Rule{May: mayPickUp, Does: pickUp}, Fields: command.ByActor(command.WeaponField),
}

var held = traits.Named("grappled", grappled)

func (c *fighter) grappler() roster.Key { return c.sourceOf(grappled) }

// victim is whom c is grappling, or nil.
func (f *fight) victim(c *fighter) *fighter {
	for i := 0; f.Borne&grappled != 0 && i < len(f.Roster); i++ {
		if o := f.Roster[i]; o.Has(grappled) && of(o).grappler() == c.Key {
			return of(o)
		}
	}
	return nil
}

// partner is the other in c's grapple, or nil.
func (f *fight) partner(c *fighter) *fighter {
	if holder := f.Get(c.grappler()); holder != nil {
		return of(holder)
	}
	return f.victim(c)
}

func (f *fight) inGrapple(c *fighter) bool {
	return f.Borne&grappled != 0 && f.grapples(c)
}

// Inlined, grapples would make inGrapple too large to be inlined itself.
//
//go:noinline
func (f *fight) grapples(c *fighter) bool { return c.Has(grappled) || f.victim(c) != nil }

// small reports whether a weapon can be used in a grapple (G33).
func (f *fight) small(w *weapon) bool {
	return w.kind == unarmed || w.kind == melee && !w.heavy || w.kind == natural && f.options.naturalIsSmall
}

// breakGrapples ends every grapple that c is in.
func (f *fight) breakGrapples(c *fighter) {
	f.EndCondition(c.base(), grappled)
	f.release(c)
}

func (f *fight) release(c *fighter) {
	for victim := f.victim(c); victim != nil; victim = f.victim(c) {
		f.EndCondition(victim.base(), grappled)
	}
}

// grip is the weapon of c's that gives advantage to start and hold a grapple, as a choke wire does, or nil (G46).
func (c *fighter) grip() *weapon {
	for i := range c.weapons {
		if c.weapons[i].grips && c.Holds(i) {
			return &c.weapons[i]
		}
	}
	return nil
}

// breakHold is c's opposed Tough check against whoever holds the victim.
func (f *fight) breakHold(c, victim *fighter, gm given) bool {
	holder := f.Get(victim.grappler())
	if holder == nil {
		return f.passes(c, tough, gm, 0, f.options.grappleTarget, "grappleTarget")
	}
	var mine, theirs check
	f.simple(&mine, c, tough, gm, 0)
	f.prepareCheck(&theirs, of(holder), tough, f.options.kinds[tough], given{})
	if wire := of(holder).grip(); wire != nil {
		f.favour(&theirs, events.Reason{Label: &wire.Label})
	}
	won := f.Opposed(&mine.Check, f.ready(&theirs)) > 0
	if !won {
		f.Ruling("guildsmen.log.keepsHold", "").Actor(holder)
	}
	return won
}

// grabbing starts a grapple: an attack for a hold instead of Harm (G33).
type grabbing struct{ blow }

func (g *grabbing) Check(c *order) {
	f := fightOf(c)
	c.NeedsBegun()
	f.mayAct(c, frenzied)
	f.needsHands(c)
	f.mayAttack(c, &g.blow, &of(c.Actor).fists)
	f.mayHold(c)
}

func (f *fight) needsHands(c *order) {
	if f.inGrapple(of(c.Actor)) {
		c.Restrict("actor", c.Actor, "guildsmen.why.grappling")
	}
}

// mayHold checks that the target is someone whom the actor could take hold of.
func (f *fight) mayHold(c *order) {
	c.Refuse("target", c.Target, command.Out(c.Target))
	if f.inGrapple(of(c.Target)) {
		c.Restrict("target", c.Target, "guildsmen.why.grappling")
	}
	if f.Dwarfs(c.Target, c.Actor) {
		c.Restrict("target", c.Target, "why.tooBig").Other(c.Actor)
	}
}

func (g *grabbing) Run(c *order) {
	f := fightOf(c)
	a := f.aim(c, &g.blow, of(c.Actor), &of(c.Actor).fists)
	a.edge = a.actor.grip()
	f.announce(&a, "guildsmen.log.grab")
	f.Tally.Hit = f.seizes(&a)
	f.Tally.Attack = false
	if f.Tally.Hit {
		f.AddCondition(c.Target, held, c.Actor, "grappling")
	} else {
		f.Miss(c.Actor, c.Target)
	}
}

// seizes rolls for a hold. An un-reactive creature does not dodge, but is still as hard to hold as it is Tough.
func (f *fight) seizes(a *attack) bool {
	if a.target.reactive || a.unopposed || !f.options.toughResistsGrapple {
		_, hit := f.contest(a, f.options.grappleTarget, "grappleTarget")
		return hit
	}
	var mine, theirs check
	f.Ruling("guildsmen.log.resists", "toughResistsGrapple").Target(a.target.base())
	return f.Opposed(f.attackRoll(&mine, a, f.allies(a)), f.simple(&theirs, a.target, tough, given{}, 0)) > 0
}

// victimOf returns whom the actor is grappling, and refuses the command if it is nobody.
func victimOf(c *order) *fighter {
	victim := fightOf(c).victim(of(c.Actor))
	if victim == nil {
		c.Refuse("actor", c.Actor, "guildsmen.why.notGrappling")
	}
	return victim
}

// wrestling is what a grappler can do to their victim with no roll (G33).
type wrestling struct{ feet int }

func readWrestle(in *command.Input) (command.Terms, error) {
	in.With = command.Choice(slices.Index(holdNames, in.Text("move")))
	return wrestling{in.Int("feet")}, nil
}

func wrestleForms(*encounter.State, *roster.Combatant) (forms []command.Form) {
	for i, name := range holdNames {
		forms = append(forms, command.Settling(messages.Say("guildsmen.hold."+name), i, "move", name))
		if i != knockBackHold {
			forms[i].Unused = "feet"
		}
	}
	return forms
}

func (wrestling) Check(c *order) {
	f, victim := fightOf(c), victimOf(c)
	c.NeedsBegun()
	c.NeedsAction()
	switch {
	case victim == nil || c.With.Choice() == justHold:
	case c.With.Choice() == disarmHold && victim.inHand() < 0:
		c.Refuse("move", victim.base(), "why.noWeapon")
	default:
		c.Restrict("actor", c.Actor, f.peaceful(of(c.Actor)))
		c.Restrict("actor", c.Actor, f.barred(of(c.Actor), victim))
	}
}

func (w wrestling) Run(c *order) {
	f, victim := fightOf(c), victimOf(c)
	c.Spend()
	f.Action(c.Actor, "wrestle", "guildsmen.log.wrestle").
		Target(victim.base()).
		House("grappling").
		Word("move", holdNames[c.With.Choice()])
	switch c.With.Choice() {
	case knockDownHold:
		f.AddCondition(victim.base(), downed, nil, "")
	case knockBackHold:
		f.knockBack(victim, c.Actor, w.feet, f.alert(victim))
	case disarmHold:
		f.Drop(victim.base(), victim.inHand(), "")
	}
}

// inHand is the first weapon that could be taken from c, or -1.
func (c *fighter) inHand() int {
	for i := range c.weapons {
		if c.weapons[i].kind != natural && c.Holds(i) {
			return i
		}
	}
	return -1
}

// letGo is free at any time.
func letGo(c *order) {
	c.S.Action(c.Actor, "letGo", "guildsmen.log.letGo").Target(victimOf(c).base())
	fightOf(c).release(of(c.Actor))
}

func mayPickUp(c *order) {
	c.NeedsDropped()
	c.NeedsAction()
}

func pickUp(c *order) {
	c.Spend()
	c.S.PickUp(c.Actor, c.With.Weapon())
}
