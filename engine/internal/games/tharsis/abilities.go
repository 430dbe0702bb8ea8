package tharsis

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
	// needs has a bit for each weapon that will do for it, if it wants one.
	wants bool
	needs int
}

func (f *fight) readAbilities(c *fighter) {
	for i := range c.Abilities {
		shared, v := &c.Abilities[i], c.Sheet.Get("abilities").Items[i]
		b := &ability{
			cost: v.Int("cost"), pool: slices.Index(poolNames, v.Text("pays")),
			wants: v.Has("needs"), needs: c.weaponsLike(v.Text("needs")),
		}
		kind := ranged
		if shared.Kind == "melee" {
			kind = natural
		}
		shared.Gear, shared.Costly = typed(shared.Gear, v), shared.Costly || b.cost > 0
		shared.Carries(f.reachOf(kind, v))
		b.price = price(b.pool, b.cost)
		b.weapon = weapon{
			Gear: shared.Gear, index: roster.Unarmed, kind: kind, damage: shared.Damage, ability: b,
			toHit: c.aim(v.Text("type")), toHurt: flat(shared.Damage).Cite("abilities"),
			critical: f.options.critical, criticalHouse: "critical",
		}
		c.abilities = append(c.abilities, b)
	}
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
		label := "tharsis.form.useAbility"
		if b.cost == 0 {
			label = "form.useAbility"
		}
		forms = append(forms, command.AbilityForm(label, actor, i, b.price.As("price")))
	}
	return forms
}

// casting is the use of an ability.
type casting struct{ feat *feat }

func readUseAbility(in *command.Input) (command.Terms, error) {
	return &casting{readFeat(in)}, in.ReadAbility()
}

func (*casting) Gear(c *order) *roster.Gear { return &c.Ability().Gear }

// Check refuses an ability that cannot be paid for (T26).
func (*casting) Check(c *order) {
	actor := of(c.Actor)
	b := actor.abilities[c.With.Ability()]
	c.NeedsActionFor(&b.Gear)
	if left := actor.pools[b.pool] - actor.spent[b.pool]; b.cost > left {
		c.Restrict("actor", c.Actor, "tharsis.why.cannotPay").Label(&b.price).Count(left)
	}
	if !actor.armedFor(b) {
		c.Restrict("actor", c.Actor, "tharsis.why.needsWeapon").Gear(&b.Gear)
	}
	c.NeedsAim()
	fightOf(c).mayHeal(c, b.Heals)
}

// Apart is true unless there is an attack roll, whose feat or fumble may tell on the next target.
func (*casting) Apart(c *order) bool { return !c.Ability().Rolls }

func (k *casting) Run(c *order) {
	k.Pay(c)
	k.Land(c)
}

func (*casting) Pay(c *order) {
	actor := of(c.Actor)
	b := actor.abilities[c.With.Ability()]
	actor.spent[b.pool] = min(actor.spent[b.pool]+b.cost, actor.pools[b.pool])
	price := &b.price
	if b.cost == 0 {
		price = nil
	}
	c.Cast("tharsis.log.useAbility", "abilities", price)
}

func (k *casting) Land(c *order) {
	f, b := fightOf(c), of(c.Actor).abilities[c.With.Ability()]
	if b.Save.Given() {
		f.engage(&attack{order: c, target: of(c.Target)})
		c.Resist(&b.Gear, b.damage != nil)
		return
	}
	if !c.Attacks() {
		f.bestow(&attack{c, of(c.Actor), of(c.Target), &b.weapon}, b)
		return
	}
	a := f.aim(c, &b.weapon)
	if c.Ability().Rolls {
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
	if b.damage != nil && !b.Raises {
		blow := f.blow(a, false)
		blow.Hit = false
		f.Deal(blow)
	}
	f.takeEffect(a)
}

// takeEffect is what a weapon or an ability does besides damage.
func (f *fight) takeEffect(a *attack) {
	house := "powers"
	if a.weapon.ability != nil {
		house = "abilities"
	}
	f.Remedy(a.Actor, &a.weapon.Gear, a.target.base(), house)
	f.InflictByAttack(a.target.base(), a.weapon.Causes, a.Actor)
}

// using is the use of an item, which takes the turn (T7).
type using struct{}

func (using) Gear(c *order) *roster.Gear { return &c.Actor.Items[c.With.Item()].Gear }

func (using) Check(c *order) {
	it := &c.Actor.Items[c.With.Item()]
	c.NeedsActionFor(&it.Gear)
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
	c.PayItem()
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
	if !c.ResistItem() {
		f.Apply(c.Actor, it, c.Target)
	}
}
