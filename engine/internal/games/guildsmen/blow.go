package guildsmen

import (
	"slices"

	"github.com/fray-engine/fray/engine/internal/core/command"
	"github.com/fray-engine/fray/engine/internal/core/encounter"
	"github.com/fray-engine/fray/engine/internal/core/roster"
	"github.com/fray-engine/fray/engine/internal/core/schema"
)

var (
	reactionNames = append(slices.Clone(scoreNames), "none")

	frenzyTarget = &schema.Field{Name: "target", Key: "guildsmen.field.target", Type: schema.Combatant}

	reactedFields = command.Fields(givenFields, schema.Keyed(
		"guildsmen.field",
		&schema.Field{Name: "surprised", Type: schema.Boolean, GM: true},
		&schema.Field{
			Name:      "reaction",
			Type:      schema.Choice,
			Choices:   reactionNames,
			ChoiceKey: scoreKey,
			GM:        true,
			Advanced:  true,
		},
		&schema.Field{
			Name:     "reactionHelpers",
			Among:    schema.Enemies,
			Type:     schema.List,
			Item:     command.Someone,
			GM:       true,
			Narrow:   true,
			Advanced: true,
		},
		command.StayHiddenField,
	)...)

	blowFields = command.Fields(schema.Keyed(
		"guildsmen.field",
		command.IntentField,
		&schema.Field{Name: "range", Type: schema.Choice, Choices: rangeNames, Or: schema.Integer, Narrow: true},
		&schema.Field{
			Name:      "with",
			Type:      schema.Choice,
			Choices:   scoreNames,
			ChoiceKey: scoreKey,
			Default:   `"throwdown"`,
			Advanced:  true,
		},
	), reactedFields...)

	answerFields = command.Fields([]*schema.Field{
		{Name: "reaction", Type: schema.Choice, Choices: reactionNames, ChoiceKey: scoreKey},
		{
			Name:     "reactionHelpers",
			Among:    schema.Enemies,
			Key:      "guildsmen.field.reactionHelpers",
			Type:     schema.List,
			Item:     command.Someone,
			Narrow:   true,
			Advanced: true,
		},
		standDownField,
		{Name: "accept", Type: schema.Boolean},
	}, calledShotFields...)
)

// blow is what every kind of attack can say.
type blow struct {
	with, reaction score
	// helpers help the reaction.
	helpers []*roster.Combatant
	given
	distance distance
	// surprised counts only if the GM stated it. Unopposed is the GM waiving the reaction in advance.
	surprised, stated, unopposed bool
}

var usualBlow = blow{with: throwdown, reaction: unasked}

func readBlow(in *command.Input) blow {
	return blow{
		with:      readScore(in.Get("with"), throwdown),
		reaction:  readScore(in.Choice("reaction"), unasked),
		helpers:   readHelpers(in, "reactionHelpers"),
		given:     readGiven(in),
		distance:  fightOf(in.Command).readRange(in.Get("range")),
		surprised: in.Bool("surprised"),
		stated:    in.Has("surprised"),
		unopposed: in.Text("reaction") == "none",
	}
}

// attackForms lists an attack with each weapon and with none. The frenzied have each at random too.
func attackForms(kind string) func(*encounter.State, *roster.Combatant) []command.Form {
	return func(s *encounter.State, actor *roster.Combatant) []command.Form {
		unarmed := command.Using("guildsmen.form."+kind+"Unarmed", command.Weapon(roster.Unarmed), &of(actor).fists.Gear)
		forms := append(command.WeaponForms("guildsmen.form."+kind)(s, actor), unarmed)
		for i := range forms {
			// The fighter's own copy has its reach.
			forms[i].Gear = &of(actor).weapon(forms[i].With.Weapon()).Gear
			if s.Rules.(*fight).surprise && s.Running() {
				forms[i].Assumed = "surprised"
			}
		}
		if actor.Has(frenzied) {
			return append(atRandom(forms), forms...)
		}
		return forms
	}
}

// mayAttack checks all that an attack needs.
func (f *fight) mayAttack(c *order, b *blow, w *weapon) {
	if c.Target == nil && !c.Actor.Has(frenzied) {
		c.NeedsHere()
	}
	c.NeedsBegun()
	f.maySwing(c, w)
	c.NeedsFighting()
	f.mayStrike(c, b, w)
	f.mayHelp(c, "reactionHelpers", b.helpers, c.Target, false)
}

// mayStrike checks that the actor can use this weapon on the target, whoever's turn it is.
func (f *fight) mayStrike(c *order, b *blow, w *weapon) {
	actor := of(c.Actor)
	c.Restrict("actor", c.Actor, f.peaceful(actor))
	c.Restrict("actor", c.Actor, f.unusable(actor, w))
	c.NeedsReady(&w.Gear)
	switch {
	case c.Target == nil && !c.Area.On:
		if _, count := f.frenzyTargets(actor, w, 0); count == 0 {
			c.Refuse("target", c.Actor, "guildsmen.why.nobodyNear")
		}
	case actor.Has(frenzied) && !c.Viewer.GM():
		c.NeedsOther()
		c.Refuse("target", c.Actor, "guildsmen.why.random")
	default:
		c.NeedsOther()
		f.mayTurnTo(c)
	}
	if b.distance.band != unstated || actor.At.On {
		f.mayReach(c, b, w)
	}
}

// mayTurnTo checks that no charm, grapple or commitment keeps the actor from those whom they aim at (G11, G27, G33).
func (f *fight) mayTurnTo(c *order) {
	actor, aimed := of(c.Actor), []*roster.Combatant{c.Target}
	if c.Many {
		aimed = c.Targets
	}
	for _, target := range aimed {
		if target != c.Actor && c.Viewer.Sees(target) {
			c.Restrict("target", c.Actor, f.barred(actor, of(target)))
		}
	}
	f.mayDeclare(c, aimed)
}

func (f *fight) mayDeclare(c *order, aimed []*roster.Combatant) {
	if bound := f.commitment(of(c.Actor)); bound != nil && c.InTurns() && !slices.Contains(aimed, bound) {
		c.Restrict("target", c.Actor, "guildsmen.why.committed").Other(bound)
	}
}

// barred is the reason why c cannot attack this target (G27, G33).
func (f *fight) barred(c, target *fighter) string {
	if f.Borne&binding == 0 {
		return ""
	}
	return f.keptFrom(c, target)
}

func (f *fight) keptFrom(c, target *fighter) string {
	if why := c.spares(target); why != "" {
		return why
	}
	if partner := f.partner(c); partner != nil && partner != target && target.grappler() != c.Key {
		return "guildsmen.why.onlyPartner"
	}
	return ""
}

// commitment returns whom c must stay on this round, or nil (G11).
func (f *fight) commitment(c *fighter) *roster.Combatant {
	if bound := f.Get(c.bound); bound != nil && bound.Active() && !c.Has(frenzied) {
		return bound
	}
	return nil
}

// unusable is the reason why c cannot attack with this weapon (G13, G33).
func (f *fight) unusable(c *fighter, w *weapon) string {
	switch {
	case w.index >= 0 && !c.Holds(w.index):
		return "why.dropped"
	case w.heavy && c.now().scores[tough] < heavyTough:
		return "guildsmen.why.heavy"
	case f.inGrapple(c) && !f.small(w):
		return "guildsmen.why.notSmall"
	}
	return ""
}

func (c *fighter) weapon(index int) *weapon {
	if index < 0 {
		return &c.fists
	}
	return &c.weapons[index]
}

// usual is the weapon of an attack that names none: the first that c holds.
func (c *fighter) usual() *weapon {
	for i := range c.weapons {
		if c.Holds(i) {
			return &c.weapons[i]
		}
	}
	return &c.fists
}

// firstUsable is the first weapon that c holds and may deal Harm with.
func (f *fight) firstUsable(c *fighter) *weapon {
	for i := range c.weapons {
		if w := &c.weapons[i]; !w.harmless && c.CanUse(&w.Gear) && f.unusable(c, w) == "" {
			return w
		}
	}
	return &c.fists
}
