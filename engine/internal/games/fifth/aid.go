package fifth

import (
	"slices"

	"github.com/fray-engine/fray/engine/internal/core/command"
	"github.com/fray-engine/fray/engine/internal/core/encounter"
	"github.com/fray-engine/fray/engine/internal/core/roster"
	"github.com/fray-engine/fray/engine/internal/core/schema"
)

// Conditions that an action can end: a sleeper is shaken, a fire beaten out, a wound stanched, a web cut.

// aidField is on a trait of such a condition.
var aidField = &schema.Field{Name: "aid", Type: schema.Object, Advanced: true, Fields: []*schema.Field{
	{Name: "with", Key: "saving.with", Type: schema.Choice, Choices: checkNames, ChoiceKey: "fifth.skill"},
	{Name: "against", Key: "saving.against", Type: schema.Integer},
	flag("prone"), flag("spell"),
	{Name: "ac", Key: "fifth.sheet.ac", Type: schema.Integer},
	{Name: "immunities", Key: "fifth.sheet.immunities", Type: schema.List, Max: 20, Item: &schema.Field{
		Name: "type", Key: "field.damageType", Type: schema.Choice, Choices: damageTypes, ChoiceKey: "damageType",
	}},
	{Name: "weakness", Type: schema.Choice, Choices: damageTypes, ChoiceKey: "damageType"},
}}

var aidVerb = &command.Verb{
	Type: "free", Group: "other", Odds: true, Tactical: true, Tends: true, Aim: command.AtFriend, Role: command.Relief,
	Usual: &command.Rule{May: mayAid, Does: aid}, Fields: command.ByActor(command.OrSelfField, command.ModifierField),
	Read: func(in *command.Input) (command.Terms, error) {
		in.OrSelf()
		return in.Terms, nil
	},
}

// ailment returns the place of the first of c's conditions that an action can end, and how. With bySpell, it is
// one that a healing spell ends.
func (f *fight) ailment(c *roster.Combatant, bySpell bool) (at int, how *schema.Value) {
	for i := range c.Conditions {
		set := f.TraitsOf(&c.Conditions[i].Effect)
		for j := 0; set != nil && j < len(set.Source.List()); j++ {
			if how := set.Source.Items[j].Get("aid"); how != nil && (!bySpell || how.Bool("spell")) {
				return i, how
			}
		}
	}
	return -1, nil
}

func mayAid(c *order) {
	f := fightOf(c)
	_, how := f.ailment(c.Target, false)
	if how == nil && f.clinger(c.Target) == nil || how.Bool("prone") && c.Target != c.Actor {
		c.Refuse("target", c.Target, "fifth.why.noAilment")
	}
	if how.Has("ac") {
		f.needsSwing(c, of(c.Actor).unarmed)
	} else {
		c.NeedsAction()
	}
	c.NeedsHere()
	c.NeedsNearby()
}

func aid(c *order) {
	f, actor := fightOf(c), of(c.Actor)
	at, how := f.ailment(c.Target, false)
	if at < 0 {
		clinger := f.clinger(c.Target)
		c.Spend()
		clinger.latched, f.Tally.Hit = 0, true
		f.Action(c.Actor, "free", "fifth.log.detach").Target(clinger.base())
		return
	}
	it := &c.Target.Conditions[at]
	source := f.Get(it.Source)
	f.Action(c.Actor, "free", "fifth.log.free").Target(c.Target).Condition(c.Target, f.Book.Vocabulary, &it.Effect)
	switch f.Tally.Hit = true; {
	case how.Has("ac"):
		f.spendSwing(c, actor.unarmed)
		it.Amount -= min(it.Amount, f.hack(c, how, source))
		f.Tally.Hit = it.Amount == 0
	case how.Has("with"):
		c.Spend()
		f.attempt(f.skillCheck(c, how.Text("with"), ruling{}), how.Text("with"), how.Int("against"), source)
	default:
		c.Spend()
	}
	if f.Tally.Hit {
		// The attempt may have used up another condition.
		at, _ = f.ailment(c.Target, false)
		f.EndAt(c.Target, at)
	}
	if how.Bool("prone") {
		f.floor(actor)
	}
}

// hack is an attack on a thing, with the actor's melee weapon that would do it most harm. It returns the damage.
// The thing's Armor Class is the secret of its source's side.
func (f *fight) hack(c *order, thing *schema.Value, source *roster.Combatant) (damage int) {
	factor := func(it encounter.Portion) int {
		switch {
		case slices.ContainsFunc(thing.Get("immunities").List(), func(v *schema.Value) bool { return v.Str == it.Type }):
			return 0
		case it.Type == thing.Text("weakness"):
			return 2
		}
		return 1
	}
	actor, most := of(c.Actor), 0.0
	w := actor.unarmed
	for _, g := range actor.weapons {
		mean := 0.0
		for _, it := range g.damage {
			mean += meanOf(it.Dice) * float64(factor(it))
		}
		if g.alwaysAtHand() && mean > most {
			w, most = g, mean
		}
	}
	var e edges
	e.ofConditions(f, 0, actor.Mask&(blinded|poisoned|prone|restrained))
	k := encounter.Check{By: c.Actor, Purpose: "fifth.purpose.attack", Pool: e.d20(f)}
	k.Bonus = f.Add(&w.toHit) + f.Plus(c.Modifier, "reason.gm") + f.weariness(actor)
	k.Notes = f.Notes()
	total, roll := f.Roll(&k)
	natural := total - k.Bonus
	hit := natural == 20 || natural != 1 && total >= thing.Int("ac")
	roll.Against(thing.Int("ac"), source, nil, hit).Say("fifth.log.rollToHit")
	for i := 0; hit && i < len(w.damage); i++ {
		amount, dice := w.damage[i].Amount, w.damage[i].Dice
		if dice != nil {
			amount = f.RollAmount(c.Actor, dice, "purpose.damage")
		}
		if dice != nil && natural == 20 && !dice.Fixed {
			amount += f.RollDice(c.Actor, dice, "purpose.damage")
		}
		damage += amount * factor(w.damage[i])
	}
	return damage
}

// mendBySpell closes what a healing spell closes.
func (f *fight) mendBySpell(target *fighter, g *gear) {
	if g.magical && g.Heals != nil && len(target.Conditions) > 0 {
		at, _ := f.ailment(target.base(), true)
		f.EndAt(target.base(), at)
	}
}
