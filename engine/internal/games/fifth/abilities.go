package fifth

import (
	"slices"

	"github.com/fray-engine/fray/engine/internal/core/command"
	"github.com/fray-engine/fray/engine/internal/core/encounter"
	"github.com/fray-engine/fray/engine/internal/core/roster"
	"github.com/fray-engine/fray/engine/internal/core/schema"
	"github.com/fray-engine/fray/engine/internal/text/messages"
)

var (
	useAbilityVerb = &command.Verb{
		Type: "useAbility", Group: "item", Odds: true, Tactical: true, Tends: true, Aim: command.AtEnemy,
		Role: command.Power, Usual: &casting{}, Read: readUseAbility, Forms: abilityForms,
		Fields: slices.Concat(command.ByActor(&schema.Field{Name: "ability", Type: schema.Text, Required: true},
			command.OrSelfField, command.TargetsField, command.AtField, command.IntentField), choiceFields, rulingFields),
	}
	useItemVerb = &command.Verb{
		Type: "useItem", Group: "item", Odds: true, Tactical: true, Tends: true, Aim: command.AtEnemy,
		Usual: using{}, Forms: command.ItemForms,
		Read:   func(in *command.Input) (command.Terms, error) { return using{}, in.ReadItem() },
		Fields: command.ByActor(command.ItemField, command.OrSelfField, command.TargetsField, command.AtField),
	}
)

func abilityForms(_ *encounter.State, actor *roster.Combatant) (forms []command.Form) {
	for i, b := range of(actor).abilities {
		form := command.AbilityForm("fifth.form.useAbility", actor, i, messages.Text(costNames[b.takes]).As("takes"))
		if b.art == nil || artForm(&form, b) {
			forms = append(forms, form)
		}
	}
	return forms
}

// casting is the use of an ability, such as the Magic action (F2).
type casting struct {
	ruling
	choices
}

func readUseAbility(in *command.Input) (command.Terms, error) {
	k := &casting{ruling: readRuling(in)}
	if err := in.ReadAbility(); err != nil || abilityOf(in.Command).art == nil {
		return k, err
	}
	return k.readArtful(in)
}

func abilityOf(c *order) *gear { return of(c.Actor).abilities[c.With.Ability()] }

func (*casting) Gear(c *order) *roster.Gear { return &c.Ability().Gear }

func (k *casting) Check(c *order) {
	f, b := fightOf(c), abilityOf(c)
	if b.art == nil {
		f.needsFor(c, b)
	} else {
		k.needsArt(c, b)
	}
	c.NeedsAim()
	if c.Attacks() {
		f.needsHostile(c, b)
	}
}

// Apart is true unless there is an attack roll, which uses up an ally's help.
func (*casting) Apart(c *order) bool { return !c.Ability().Rolls && !abilityOf(c).bindsTargets() }

func (k *casting) Run(c *order) {
	k.Pay(c)
	k.Land(c)
}

// Pay also rolls the damage of an ability with a save, once for all its targets (F4).
func (k *casting) Pay(c *order) {
	f, b, shared := fightOf(c), abilityOf(c), c.Ability()
	fresh := b.art == nil || k.spendOnArt(c, b)
	if b.art == nil {
		f.spendOn(c, b)
	}
	if shared.Hostile() && !shared.Rolls {
		c.Unveil(c.Actor)
		f.unhide(of(c.Actor))
	}
	if single := !c.Many && c.Target != c.Actor; !single || !shared.Rolls {
		e := f.Action(c.Actor, "useAbility", "log.useAbility").Gear(c.Actor, b.Gear)
		if single {
			e.Target(c.Target)
		}
	}
	if shared.Hostile() && c.Area.On {
		f.Action(c.Actor, "useAbility", "log.area").Gear(c.Actor, b.Gear).Place(c.Area)
	}
	if fresh {
		f.Use(c.Actor, b.Gear)
		f.stride(of(c.Actor), b)
	}
	if b.art != nil && !k.startArt(c, b, fresh) {
		return
	}
	for i := 0; b.Save.Given() && (!c.Many || len(c.Targets) > 0) && i < len(b.damage); i++ {
		f.volley[i] = f.RollAmount(c.Actor, b.damage[i].Dice, "purpose.damage")
	}
}

func (k *casting) Land(c *order) {
	if b := abilityOf(c); b.art == nil {
		k.land(c)
	} else {
		k.landArt(c, b)
	}
	if !c.Many || c.Part == len(c.Targets)-1 {
		clear(fightOf(c).volley[:])
	}
}

func (k *casting) land(c *order) {
	f, b := fightOf(c), abilityOf(c)
	switch {
	case c.Target != c.Actor && f.lasts(of(c.Target)).is(away):
	case b.Save.Given():
		f.resist(c, b, k.ruling)
	case c.Ability().Rolls && c.Attacks():
		f.strike(f.aimOrder(c, b, k.ruling))
	default:
		f.bestow(c, b)
	}
}

// resist lands gear that has a save. Half of its damage is half of the whole, rounded down (F4).
func (f *fight) resist(c *order, g *gear, ruled ruling) {
	actor, target := of(c.Actor), of(c.Target)
	f.Tally.Attack, f.Tally.Target = true, c.Target
	f.freeLimb(actor, target, g)
	saved := f.save(savingThrow{by: target, source: actor, Save: &g.Save, gear: g, ruled: ruled.fromCentre(c)})
	f.Tally.Hit = !saved
	evades := target.evading(&g.Save)
	if (saved || !f.overwhelms(actor, target, g)) && len(g.damage) > 0 && (!saved || g.Save.Half && !evades) {
		a, whole := f.aim(actor, target, g), 0
		for i, it := range g.damage {
			if it.Dice, it.Amount = nil, f.volley[i]; saved || evades {
				it.Amount = (whole+f.volley[i])/2 - whole/2
			}
			a.damage, whole = append(a.damage, it), whole+f.volley[i]
		}
		f.harm(actor, target, g, a.damage)
	}
	if !saved {
		f.takeEffect(actor, target, g)
	}
}

// bestow lands gear against which nobody rolls.
func (f *fight) bestow(c *order, g *gear) {
	f.Tally.Hit = true
	if !f.overwhelms(of(c.Actor), of(c.Target), g) && len(g.damage) > 0 && !g.Raises {
		f.Tally.Attack, f.Tally.Target = true, c.Target
		f.harm(of(c.Actor), of(c.Target), g, g.damage)
	}
	f.takeEffect(of(c.Actor), of(c.Target), g)
}

// harm deals damage that is no hit.
func (f *fight) harm(c, target *fighter, g *gear, damage []encounter.Portion) {
	b := f.Strike(c.base(), target.base(), 0, g.Gear)
	b.Hit, b.Portions = false, damage
	f.Deal(b)
}

// using is the use of an item.
type using struct{}

func itemOf(c *order) *gear { return of(c.Actor).itemsHeld[c.With.Item()] }

func (using) Gear(c *order) *roster.Gear { return itemOf(c).Gear }

func (using) Check(c *order) {
	fightOf(c).needsFor(c, itemOf(c))
	c.NeedsItem()
	if c.Actor.Items[c.With.Item()].Hostile() {
		fightOf(c).needsHostile(c, itemOf(c))
	} else {
		c.NeedsNearby()
	}
}

func (using) Apart(*order) bool { return true }

func (u using) Run(c *order) {
	u.Pay(c)
	u.Land(c)
}

func (using) Pay(c *order) {
	f, it := fightOf(c), &c.Actor.Items[c.With.Item()]
	f.spendOn(c, itemOf(c))
	c.Actor.Counts[c.With.Item()]--
	f.Use(c.Actor, &it.Gear)
	if it.Hostile() {
		c.Unveil(c.Actor)
		c.Unleash(&it.Gear)
	}
}

func (using) Land(c *order) {
	if !c.ResistItem() {
		c.S.Apply(c.Actor, &c.Actor.Items[c.With.Item()], c.Target)
	}
}
