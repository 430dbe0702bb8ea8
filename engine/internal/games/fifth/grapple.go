package fifth

import (
	"cmp"
	"slices"

	"github.com/fray-engine/fray/engine/internal/core/command"
	"github.com/fray-engine/fray/engine/internal/core/encounter"
	"github.com/fray-engine/fray/engine/internal/core/roster"
	"github.com/fray-engine/fray/engine/internal/core/schema"
	"github.com/fray-engine/fray/engine/internal/core/traits"
	"github.com/fray-engine/fray/engine/internal/text/messages"
)

// What a shove does, in the order of its field's choices.
const (
	topple = iota
	pushAway
)

var shoveEffects = []string{"prone", "push"}

var (
	grappleVerb = &command.Verb{
		Type: "grapple", Group: "attack", Odds: true, Tactical: true, Aim: command.AtEnemy,
		Usual: &command.Rule{May: mayGrapple, Does: grapple}, Fields: command.ByActor(command.TargetField),
	}
	shoveVerb = &command.Verb{
		Type:     "shove",
		Group:    "attack",
		Odds:     true,
		Tactical: true,
		Aim:      command.AtEnemy,
		Usual:    &command.Rule{May: mayOverpower, Does: shove},
		Forms:    shoveForms,
		Read: func(in *command.Input) (command.Terms, error) {
			in.With = command.Choice(max(topple, slices.Index(shoveEffects, in.Text("effect"))))
			return in.Terms, nil
		},
		Fields: command.ByActor(
			command.TargetField,
			&schema.Field{Name: "effect", Type: schema.Choice, Choices: shoveEffects},
		),
	}
	escapeVerb = &command.Verb{
		Type: "escapeGrapple", Group: "other", Odds: true, Tactical: true, Role: command.Struggle,
		Usual: &command.Rule{May: mayEscape, Does: escape}, Fields: command.ByActor(command.ModifierField),
	}
	releaseVerb = &command.Verb{
		Type:  "release",
		Group: "other",
		Aim:   command.AtAnyone,
		Usual: &command.Rule{
			May:  mayRelease,
			Does: func(c *order) { fightOf(c).letGo(of(c.Target)) },
		},
		Fields: command.ByActor(command.TargetField),
	}
)

func shoveForms(*encounter.State, *roster.Combatant) (forms []command.Form) {
	for i, name := range shoveEffects {
		forms = append(forms, command.Settling(messages.Say("fifth.form.shove."+name), i, "effect", name))
	}
	return forms
}

// grip is the number to reach against c's grapples and shoves (F2).
func (c *fighter) grip() int { return 8 + c.modifiers[strength] + c.proficiency }

// mayOverpower checks an unarmed strike that needs its target to be no more than one size larger.
func mayOverpower(c *order) {
	f, actor := fightOf(c), of(c.Actor)
	c.NeedsBegun()
	f.needsSwing(c, actor.unarmed)
	c.NeedsOther()
	f.needsHostile(c, actor.unarmed)
	if of(c.Target).size > actor.size+1 {
		c.Restrict("target", c.Target, "why.tooBig").Other(c.Actor)
	}
}

// overpower has the target save with the better of Strength and Dexterity, and reports whether they fail.
func (f *fight) overpower(c *order, sentence string) bool {
	actor, target := of(c.Actor), of(c.Target)
	f.spendSwing(c, actor.unarmed)
	c.Unveil(c.Actor)
	f.Action(c.Actor, c.Verb.Type, sentence).Target(c.Target)
	f.land(actor)
	actor.engage(target)
	with := "strength"
	if target.saves[dexterity] > target.saves[strength] && !target.Has(restrained) {
		with = "dexterity"
	}
	f.forced = traits.Save{With: with, Key: with, Against: actor.grip()}
	f.Tally.Hit = !f.save(savingThrow{Save: &f.forced, by: target, source: actor})
	return f.Tally.Hit
}

func mayGrapple(c *order) {
	mayOverpower(c)
	if of(c.Actor).holds(of(c.Target)) {
		c.Refuse("target", c.Target, "fifth.why.heldAlready")
	}
}

func grapple(c *order) {
	if f := fightOf(c); f.overpower(c, "fifth.log.grapple") {
		f.caused = traits.Effect{Name: "grappled", Key: "grappled", Bit: grappled, Amount: of(c.Actor).grip()}
		f.Afflict(c.Target, &f.caused, c.Actor)
	}
}

func shove(c *order) {
	switch f := fightOf(c); {
	case !f.overpower(c, "fifth.log.shove"):
	case c.With.Choice() == topple:
		f.Afflict(c.Target, proneEffect, c.Actor)
	default:
		f.Push(c.Target, c.Actor, square, f.Ruling("log.pushed", "").Target(c.Target).Count("feet", square))
		f.Pushed(c.Target)
	}
}

// Pushed may take someone out of a grappler's reach.
func (f *fight) Pushed(*roster.Combatant) { f.settleBodies() }

// holds reports whether c is grappling another.
func (c *fighter) holds(other *fighter) bool {
	return other.Has(grappled) && other.Condition(grappled).Source == c.Key
}

// held reports whether whoever grapples c can keep it up. A grapple with no source is the GM's to end.
func (f *fight) held(c *fighter) bool {
	key := c.Condition(grappled).Source
	by := f.who(key)
	return key == 0 || by != nil && by.able() && c.Present() && f.Within(by.base(), c.base(), by.longestReach())
}

func (c *fighter) longestReach() int {
	feet := square
	for _, list := range [...][]*gear{c.weapons, c.abilities} {
		for _, g := range list {
			if g.Melee() || slices.ContainsFunc(g.Causes, func(e traits.Effect) bool { return e.Bit == grappled }) {
				feet = max(feet, g.Reach)
			}
		}
	}
	return feet
}

// letGo ends the grapple on c, and a restraint that has the same source and the same number to escape.
func (f *fight) letGo(c *fighter) {
	hold := *c.Condition(grappled)
	f.EndCondition(c.base(), grappled)
	if at := c.causeAt(restrained, hold.Source); at >= 0 && hold.Amount > 0 && c.Conditions[at].Amount == hold.Amount {
		f.EndAt(c.base(), at)
	}
}

// bond is the condition that c can struggle out of, or nil: a grapple, or a restraint with a number to escape.
func (c *fighter) bond() *roster.Condition {
	if at := c.tangleAt(); at >= 0 && !c.Has(grappled) {
		return &c.Conditions[at]
	}
	return c.Condition(grappled)
}

// tangleAt returns the place of c's first restraint with a number to escape, or -1.
func (c *fighter) tangleAt() int {
	for i := 0; c.Has(restrained) && i < len(c.Conditions); i++ {
		if it := &c.Conditions[i]; it.Bit == restrained && it.Amount > 0 {
			return i
		}
	}
	return -1
}

func mayEscape(c *order) {
	if of(c.Actor).bond() == nil {
		c.Refuse("actor", c.Actor, "fifth.why.notHeld")
	}
	c.NeedsAction()
}

// escape is the better of Athletics and Acrobatics (F2).
func escape(c *order) {
	f, actor := fightOf(c), of(c.Actor)
	c.Spend()
	bond := actor.bond()
	with, against, holder := "athletics", cmp.Or(bond.Amount, usualDifficulty), f.Get(bond.Source)
	if bond.Amount == 0 && holder != nil {
		against = of(holder).grip()
	}
	_, brawn := actor.skill(with)
	if _, grace := actor.skill("acrobatics"); grace > brawn {
		with = "acrobatics"
	}
	f.Action(c.Actor, "escapeGrapple", "fifth.log.escape")
	switch _, made := f.attempt(f.skillCheck(c, with, ruling{}), with, against, holder); {
	case !made:
	case actor.Has(grappled):
		f.letGo(actor)
	default:
		f.EndAt(c.Actor, actor.tangleAt())
	}
}

func mayRelease(c *order) {
	if !of(c.Actor).holds(of(c.Target)) {
		c.Refuse("target", c.Target, "fifth.why.notTheirGrapple").Other(c.Actor)
	}
}
