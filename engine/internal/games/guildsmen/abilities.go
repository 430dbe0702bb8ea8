package guildsmen

import (
	"slices"

	"github.com/fray-engine/fray/engine/internal/core/command"
	"github.com/fray-engine/fray/engine/internal/core/encounter"
	"github.com/fray-engine/fray/engine/internal/core/roster"
	"github.com/fray-engine/fray/engine/internal/core/schema"
	"github.com/fray-engine/fray/engine/internal/core/traits"
)

// Abilities, saves and several attacks in a turn are the table's own rules.

var abilityRow = roster.WithPowers(vocabulary, schema.Row("ability",
	roster.IDField, roster.NameField,
	&schema.Field{Name: "attack", Type: schema.Choice, Choices: []string{"none", "melee", "ranged"}, Default: `"none"`},
	&schema.Field{Name: "damage", Type: schema.Dice, Min: 1},
	traits.DamageTypeField,
	&schema.Field{Name: "heals", Type: schema.Dice},
	vocabulary.Causes, roster.FriendlyField, roster.SelfField, roster.TargetsField, roster.RadiusField,
	&schema.Field{Name: "reach", Type: schema.Integer, Advanced: true}))

var useAbilityVerb = &command.Verb{
	Type: "useAbility", Group: "item", Odds: true, Tactical: true, Tends: true, Aim: command.AtEnemy,
	Role: command.Power, Usual: &casting{usualBlow}, Forms: abilityForms,
	Read: func(in *command.Input) (command.Terms, error) { return &casting{readBlow(in)}, in.ReadAbility() },
	Fields: command.Fields(command.ByActor(&schema.Field{Name: "ability", Type: schema.Text, Required: true},
		command.OrSelfField, command.TargetsField, command.AtField, command.IntentField), reactedFields...),
}

// readAbilities holds each ability as a weapon, for those that have an attack roll.
func (f *fight) readAbilities(c *fighter) {
	for i := range c.Abilities {
		b, kind, reach := &c.Abilities[i], thrown, roster.Anywhere
		if b.Kind == "melee" {
			kind, reach = natural, f.options.closeRange
		}
		b.Carries(c.Sheet.Get("abilities").Items[i].IntOr("reach", reach))
		c.casts = append(c.casts, weapon{
			Gear: b.Gear, index: roster.Unarmed, kind: kind, harmless: b.Damage == nil, dice: b.Damage, prepaid: true,
			specialty: c.specialty(throwdown, styleOf[kind]), house: "powers",
		})
	}
}

func abilityForms(_ *encounter.State, actor *roster.Combatant) (forms []command.Form) {
	for i := range actor.Abilities {
		forms = append(forms, command.AbilityForm("form.useAbility", actor, i))
	}
	return forms
}

// casting is the use of an ability.
type casting struct{ blow }

func (*casting) Gear(c *order) *roster.Gear { return &c.Ability().Gear }

func (k *casting) Check(c *order) {
	f, actor, b := fightOf(c), of(c.Actor), c.Ability()
	c.NeedsActionFor(&b.Gear)
	c.NeedsAim()
	switch {
	case c.Refused() || !c.Attacks():
	case b.Rolls:
		f.mayAttack(c, &k.blow, &actor.casts[c.With.Ability()])
	default:
		c.Restrict("actor", c.Actor, f.peaceful(actor))
		f.mayTurnTo(c)
	}
}

func (*casting) Apart(*order) bool { return true }

func (k *casting) Run(c *order) {
	k.Pay(c)
	k.Land(c)
}

func (*casting) Pay(c *order) { c.Cast("log.useAbility", "powers", nil) }

func (k *casting) Land(c *order) {
	f, b := fightOf(c), c.Ability()
	if b.Save.Given() {
		c.Resist(&b.Gear, b.Damage != nil)
		return
	}
	a := f.aim(c, &k.blow, of(c.Actor), &of(c.Actor).casts[c.With.Ability()])
	switch {
	case b.Rolls && c.Attacks():
		f.attack(&a)
	case c.Attacks():
		f.announce(&a, "log.attack")
		f.hit(&a, 0)
		f.followThrough(&a)
	default:
		f.Tally.Hit = true
		if b.Damage != nil && !b.Raises {
			blow := f.Strike(c.Actor, c.Target, f.harmOf(c.Actor, a.weapon, 0), &b.Gear)
			blow.Hit = false
			f.Deal(blow)
		}
		f.Remedy(c.Actor, &b.Gear, c.Target, "powers")
		f.Inflict(c.Target, b.Causes, c.Actor)
	}
}

// followThrough is the rest of a hit, once its Harm and conditions have landed.
func (f *fight) followThrough(a *attack) {
	f.AfterHit(a.actor.base(), a.target.base(), &a.weapon.Gear)
	f.Remedy(a.actor.base(), &a.weapon.Gear, a.target.base(), "")
}

// maySwing checks that the actor has their action, or a swing left of it, unless the weapon is free.
func (f *fight) maySwing(c *order, w *weapon) {
	if w.Free || !w.prepaid && of(c.Actor).swings > 0 {
		c.NeedsTurn()
		c.Restrict("actor", c.Actor, hampered(c.Actor, frenzied))
	} else {
		f.mayAct(c, frenzied)
	}
}

// swing pays for one attack with a weapon. The first of a turn takes the action.
func (f *fight) swing(c *order, actor *fighter, w *weapon) {
	switch {
	case w.Free || !c.Spends():
	case actor.acted:
		actor.swings = max(0, actor.swings-1)
	default:
		actor.acted, actor.swings = true, actor.attacks-1
	}
	f.Use(actor.base(), &w.Gear)
}

// SaveRoll is a check with a stat or a skill.
func (f *fight) SaveRoll(c *roster.Combatant, save *traits.Save) encounter.Check {
	var k check
	return *f.simple(&k, of(c), slices.Index(scoreNames, save.With), given{}, 0)
}

// Pushed parts c from anyone in a grapple with them, as being knocked back does.
func (f *fight) Pushed(c *roster.Combatant) { f.breakGrapples(of(c)) }
