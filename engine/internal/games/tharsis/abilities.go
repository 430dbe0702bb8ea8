package tharsis

import (
	"slices"

	"github.com/fray-engine/fray/engine/internal/core/ask"
	"github.com/fray-engine/fray/engine/internal/core/command"
	"github.com/fray-engine/fray/engine/internal/core/encounter"
	"github.com/fray-engine/fray/engine/internal/core/events"
	"github.com/fray-engine/fray/engine/internal/core/roster"
	"github.com/fray-engine/fray/engine/internal/core/schema"
	"github.com/fray-engine/fray/engine/internal/core/traits"
	"github.com/fray-engine/fray/engine/internal/text/messages"
)

var (
	useAbilityVerb = &command.Verb{
		Type: "useAbility", Group: "item", Odds: true, Tactical: true, Tends: true, Aim: command.AtEnemy,
		Role:  command.Power,
		Usual: &casting{}, Read: readUseAbility, Forms: abilityForms,
		Fields: command.ByActor(&schema.Field{Name: "ability", Type: schema.Text, Required: true},
			command.OrSelfField, command.TargetsField, command.AtField,
			command.IntentField, command.ModifierField, featField, command.StayHiddenField),
	}
	useItemVerb = &command.Verb{
		Type: "useItem", Group: "item", Odds: true, Tactical: true, Tends: true, Aim: command.AtEnemy,
		Usual: using{}, Forms: command.ItemForms,
		Read:   func(in *command.Input) (command.Terms, error) { return using{}, in.ReadItem() },
		Fields: command.ByActor(command.ItemField, command.OrSelfField, command.TargetsField, command.AtField),
	}
)

// ability is a spell or a class ability (T26).
type ability struct {
	weapon
	cost, pool int
	price      messages.Value
	rolls      bool
	heals      *ask.Amount
	// needs has a bit for each weapon that will do for it, if it wants one.
	wants bool
	needs int
}

// strikes reports whether it is an attack on whoever it is aimed at.
func (b *ability) strikes() bool { return !b.Friendly && (b.rolls || b.damage != nil) }

// hinders reports whether it only causes conditions, and so is an attack when it is aimed at an enemy.
func (b *ability) hinders() bool {
	return !b.Friendly && !b.strikes() && b.heals == nil && len(b.Causes) > 0
}

func (b *ability) attacks(c *order) bool {
	return b.strikes() || b.hinders() && (c.Target == nil || c.Actor.Enemy(c.Target))
}

func (f *fight) readAbilities(c *fighter, r *traits.Reader) error {
	gear, err := roster.ReadGear(r, c.Sheet, "abilities")
	for i := range gear {
		v := c.Sheet.Get("abilities").Items[i]
		b := &ability{
			cost: v.Int("cost"), pool: slices.Index(poolNames, v.Text("pays")), heals: ask.AmountOf(v, "heals"),
			rolls: v.Text("attack") != "none", wants: v.Has("needs"), needs: c.weaponsLike(v.Text("needs")),
		}
		b.price = price(b.pool, b.cost)
		b.weapon = weapon{
			Gear: typed(gear[i], v), index: roster.Unarmed, kind: ranged, damage: ask.AmountOf(v, "damage"), ability: b,
			toHit: c.aim(v.Text("type")), critical: f.options.critical, criticalHouse: "critical",
		}
		if b.rolls {
			b.Kind = v.Text("attack")
		}
		if b.Kind == "melee" {
			b.kind = natural
		}
		b.toHurt, b.Reach = flat(b.damage).Cite("abilities"), f.reachOf(b.kind, v)
		b.Costly, b.Inert = b.cost > 0, b.damage == nil && b.heals == nil && !b.rolls
		c.abilities = append(c.abilities, b)
	}
	return err
}

// weaponsLike has a bit for each of c's weapons with this id, type or kind.
func (c *fighter) weaponsLike(word string) (bits int) {
	for i, v := range c.Sheet.Get("weapons").List() {
		if schema.Alike(word, c.Weapons[i].ID) || schema.Alike(word, v.Text("type")) || schema.Alike(word, v.Text("kind")) {
			bits |= 1 << i
		}
	}
	return bits
}

func (c *fighter) armedFor(b *ability) bool {
	for i := range c.weapons {
		if b.needs>>i&1 != 0 && c.ready(&c.weapons[i]) {
			return true
		}
	}
	return !b.wants
}

func abilityForms(_ *encounter.State, actor *roster.Combatant) (forms []command.Form) {
	for i, b := range of(actor).abilities {
		form := command.Using("tharsis.form.useAbility", command.Ability(i), &b.Gear, b.price.As("price"))
		form.Friendly, form.Sure, form.Heals = !b.strikes() && !b.hinders(), !b.strikes(), b.heals != nil
		forms = append(forms, form)
	}
	return forms
}

// casting is the use of an ability.
type casting struct{ feat *feat }

func readUseAbility(in *command.Input) (command.Terms, error) {
	all := of(in.Actor).abilities
	i, err := roster.FindGear(len(all), func(i int) *roster.Gear { return &all[i].Gear }, in.Text("ability"), "ability")
	in.With = command.Ability(i)
	if err == nil && !all[i].strikes() && !all[i].hinders() {
		in.OrSelf()
	}
	return &casting{readFeat(in)}, err
}

func (*casting) Gear(c *order) *roster.Gear { return &of(c.Actor).abilities[c.With.Ability()].Gear }

// Check refuses an ability that cannot be paid for (T26).
func (*casting) Check(c *order) {
	actor := of(c.Actor)
	b := actor.abilities[c.With.Ability()]
	c.NeedsAction()
	if left := actor.pools[b.pool] - actor.spent[b.pool]; b.cost > left {
		c.Restrict("actor", c.Actor, "tharsis.why.cannotPay").Label(&b.price).Count(left)
	}
	if !actor.armedFor(b) {
		c.Restrict("actor", c.Actor, "tharsis.why.needsWeapon").Gear(&b.Gear)
	}
	if b.attacks(c) {
		c.NeedsFighting()
		c.NeedsBegun()
		c.NeedsOther()
	}
	c.NeedsHere()
	c.NeedsFriend(&b.Gear)
	if c.S.Running() {
		c.NeedsWithin(b.Reach)
	}
	fightOf(c).mayHeal(c, b.heals)
}

// Apart is true unless there is an attack roll, whose feat or fumble may tell on the next target.
func (*casting) Apart(c *order) bool { return !of(c.Actor).abilities[c.With.Ability()].rolls }

func (k *casting) Run(c *order) {
	k.Pay(c)
	k.Land(c)
}

func (*casting) Pay(c *order) {
	actor := of(c.Actor)
	b := actor.abilities[c.With.Ability()]
	c.Spend()
	actor.spent[b.pool] = min(actor.spent[b.pool]+b.cost, actor.pools[b.pool])
	e := c.S.Action(c.Actor, "useAbility", "tharsis.log.useAbility").House("abilities").Gear(c.Actor, &b.Gear)
	if !c.Many && !b.attacks(c) && c.Target != c.Actor {
		e.Target(c.Target)
	}
	e.For(events.Own, c.Actor).Label("price", &b.price)
	if b.strikes() || b.hinders() {
		c.Unleash(&b.Gear)
	}
}

func (k *casting) Land(c *order) {
	f, b := fightOf(c), of(c.Actor).abilities[c.With.Ability()]
	if !b.attacks(c) {
		f.bestow(&attack{c, of(c.Actor), of(c.Target), &b.weapon}, b)
		return
	}
	a := f.aim(c, &b.weapon)
	if b.rolls {
		f.swing(&a, k.feat)
		return
	}
	f.announce(&a)
	f.Tally.Hit = true
	f.hit(&a, false)
}

// bestow is an ability that is no attack: nobody rolls against it.
func (f *fight) bestow(a *attack, b *ability) {
	f.Tally.Hit = true
	if b.damage != nil {
		blow := f.blow(a, false)
		blow.Hit = false
		f.Deal(blow)
	}
	f.takeEffect(a, b)
}

// takeEffect is an ability's healing and its conditions.
func (f *fight) takeEffect(a *attack, b *ability) {
	target := a.target.base()
	if b.heals != nil && target.Status != roster.Dead {
		f.Heal(target, f.RollAmount(a.Actor, b.heals, "purpose.healing"), "abilities")
	}
	f.InflictByAttack(target, b.Causes, a.Actor)
}

// using is the use of an item, which takes the turn (T7).
type using struct{}

func (using) Gear(c *order) *roster.Gear { return &c.Actor.Items[c.With.Item()].Gear }

func (using) Check(c *order) {
	it := &c.Actor.Items[c.With.Item()]
	c.NeedsAction()
	c.NeedsItem()
	if !it.Hostile() {
		c.NeedsNearby()
	}
	fightOf(c).mayHeal(c, it.Heals)
}

func (using) Apart(*order) bool { return true }

func (u using) Run(c *order) {
	u.Pay(c)
	u.Land(c)
}

func (using) Pay(c *order) {
	c.Spend()
	c.Actor.Counts[c.With.Item()]--
	if it := &c.Actor.Items[c.With.Item()]; it.Hostile() {
		c.Unleash(&it.Gear)
	}
}

// Land counts an item that causes something to an enemy as an attack on them, with no roll.
func (using) Land(c *order) {
	f, it := fightOf(c), &c.Actor.Items[c.With.Item()]
	if it.Hostile() && c.Actor.Enemy(c.Target) {
		c.Unveil(c.Actor)
		f.engage(&attack{order: c, target: of(c.Target)})
	}
	f.Apply(c.Actor, it, c.Target)
}
