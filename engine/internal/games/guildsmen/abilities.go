package guildsmen

import (
	"slices"

	"github.com/fray-engine/fray/engine/internal/core/command"
	"github.com/fray-engine/fray/engine/internal/core/encounter"
	"github.com/fray-engine/fray/engine/internal/core/roster"
	"github.com/fray-engine/fray/engine/internal/core/schema"
	"github.com/fray-engine/fray/engine/internal/core/traits"
)

// Abilities that are no spells, saves and several attacks in a turn are the table's own rules.

var abilityRow = roster.WithPowers(vocabulary, schema.Row("ability", slices.Concat(
	[]*schema.Field{roster.IDField, roster.NameField},
	spellFields,
	[]*schema.Field{
		{Name: "attack", Type: schema.Choice, Choices: []string{"none", "melee", "ranged"}, Default: `"none"`},
		{Name: "damage", Type: schema.Dice, Min: 1},
		traits.DamageTypeField,
		{Name: "heals", Type: schema.Dice},
		vocabulary.Causes, roster.FriendlyField, roster.SelfField, roster.TargetsField, roster.RadiusField,
		{Name: "reach", Type: schema.Integer, Advanced: true},
		{Name: "harmless", Key: "guildsmen.sheet.weapons.harmless", Type: schema.Boolean, Advanced: true},
		{Name: "spares", Key: "power.spares", Type: schema.Choice, Choices: []string{"allies", "pack"}, Advanced: true},
		usedField, nextRoundField, drownsField,
	})...))

var useAbilityVerb = &command.Verb{
	Type: "useAbility", Group: "item", Odds: true, Tactical: true, Tends: true, Aim: command.AtEnemy,
	Role: command.Power, Usual: &casting{blow: usualBlow}, Forms: abilityForms, Read: readCasting,
	Fields: command.Fields(command.ByActor(&schema.Field{Name: "ability", Type: schema.Text, Required: true},
		command.OrSelfField, command.TargetsField, command.AtField, linkedField, command.IntentField), reactedFields...),
}

// readAbilities holds each ability as a weapon, for those that are attacks.
func (f *fight) readAbilities(c *fighter) {
	for i, v := range c.Sheet.Get("abilities").List() {
		b, reach := &c.Abilities[i], roster.Anywhere
		w := weapon{
			index: roster.Unarmed, kind: thrown, harmless: b.Damage == nil, dice: b.Damage, prepaid: true, house: "powers",
			spell: readSpell(b, v), nextRound: v.Bool("nextRound"), drowns: v.Int("drowns"),
		}
		switch {
		case w.spell.rolled():
			w.bonus, w.harmless, w.house = w.spell.bonus(), false, ""
		case w.spell != nil:
			w.house = "devices"
		case w.drowns > 0:
			b.Rolls, b.Offensive, b.Inert, b.Kind, w.house = true, true, false, "melee", ""
		}
		if b.Kind == "melee" {
			w.kind, reach = natural, f.options.closeRange
		}
		if b.Summons != nil && w.nextRound {
			b.Summons.Deferred = true
		}
		b.Carries(v.IntOr("reach", reach))
		w.Gear, w.harmless, w.specialty = b.Gear, w.harmless || v.Bool("harmless"), c.specialty(throwdown, styleOf[w.kind])
		c.casts = append(c.casts, w)
	}
}

// abilityForms lists each ability, and after them all the linked castings.
func abilityForms(s *encounter.State, actor *roster.Combatant) (forms []command.Form) {
	var linked []command.Form
	for i := range actor.Abilities {
		if !of(actor).casts[i].spell.rolled() {
			forms = append(forms, command.AbilityForm("form.useAbility", actor, i))
			continue
		}
		forms = append(forms, castingForm("guildsmen.form.cast", actor, i))
		if form, found := s.Rules.(*fight).linkedForm(actor, i); found {
			linked = append(linked, form)
		}
	}
	return append(forms, linked...)
}

// casting is the use of an ability, which may be a spell.
type casting struct {
	blow
	// linked counts only if the command has named who is, as one that tactics give has not.
	linked []*roster.Combatant
	named  bool
}

func readCasting(in *command.Input) (command.Terms, error) {
	k, err := &casting{blow: readBlow(in)}, in.ReadAbility()
	k.readLinked(in)
	return k, err
}

func (*casting) Gear(c *order) *roster.Gear { return &c.Ability().Gear }

func castOf(c *order) *weapon { return &of(c.Actor).casts[c.With.Ability()] }

func (k *casting) Check(c *order) {
	f, b, w := fightOf(c), c.Ability(), castOf(c)
	c.NeedsActionFor(&b.Gear)
	needsDew(c, w.spell)
	c.NeedsAim()
	switch {
	case c.Refused() || !c.Attacks():
	case b.Rolls:
		f.mayAttack(c, &k.blow, w)
	default:
		c.Restrict("actor", c.Actor, f.peaceful(of(c.Actor)))
		f.mayTurnTo(c)
	}
	if w.drowns > 0 {
		f.mayDrown(c)
	}
	if c.With.Joint() {
		k.mayLink(c, w.spell)
	}
}

func (*casting) Apart(c *order) bool { return !c.With.Joint() && castOf(c).drowns == 0 }

func (k *casting) Run(c *order) {
	k.Pay(c)
	k.Land(c)
}

func (k *casting) Pay(c *order) {
	switch w := castOf(c); {
	case w.spell.rolled():
		c.Cast("guildsmen.log.cast", "", nil)
		of(c.Actor).spendDew(w.spell)
		if c.With.Joint() && (!c.Many || len(c.Targets) > 0) {
			k.link(c)
		}
	default:
		c.Cast("log.useAbility", w.house, nil)
		fightOf(c).call(of(c.Actor), w)
	}
}

func (k *casting) Land(c *order) {
	f, actor, w := fightOf(c), of(c.Actor), castOf(c)
	// A linked caster whom one failure has killed casts at nobody else.
	if !actor.linked || actor.Active() {
		k.landOn(c, w)
	}
	if w.spell.rolled() && c.Part == 0 && f.Tally.Hit {
		f.call(actor, w)
	}
	if actor.linked && (!c.Many || c.Part == len(c.Targets)-1) {
		f.unlink()
	}
}

func (k *casting) landOn(c *order, w *weapon) {
	f, b := fightOf(c), c.Ability()
	if b.Save.Given() {
		c.Resist(&b.Gear, !w.harmless)
		return
	}
	a := f.aim(c, &k.blow, of(c.Actor), w)
	switch f.Tally.Hit = false; {
	case b.Rolls && c.Attacks():
		f.attack(&a)
	case c.Attacks():
		f.announce(&a, "log.attack")
		f.hit(&a, 0)
		f.followThrough(&a)
	case f.works(c, w.spell, k.given):
		f.Tally.Hit = true
		if b.Damage != nil && !b.Raises && !w.harmless {
			blow := f.Strike(c.Actor, c.Target, f.harmOf(c.Actor, w, 0), &b.Gear)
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
