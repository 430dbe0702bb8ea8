package fifth

import (
	"cmp"
	"slices"

	"github.com/fray-engine/fray/engine/internal/core/ask"
	"github.com/fray-engine/fray/engine/internal/core/encounter"
	"github.com/fray-engine/fray/engine/internal/core/events"
	"github.com/fray-engine/fray/engine/internal/core/roster"
	"github.com/fray-engine/fray/engine/internal/core/schema"
	"github.com/fray-engine/fray/engine/internal/core/traits"
)

// gear is a weapon, an ability or an item, with the numbers that this game reads from its row.
type gear struct {
	*roster.Gear
	row *schema.Value
	// index is its place in its list, or roster.Unarmed.
	index int
	toHit events.Sum
	// damage is by type, and onAdvantage is added to a hit that had it.
	damage, onAdvantage []encounter.Portion
	// normal is the feet that it carries in melee, or else without disadvantage.
	normal  int
	takes   cost
	magical bool
	// thrown is a melee weapon as it is used at range, if it can be.
	thrown *gear
	arms
	// art is nil but for a spell or a class feature.
	art *art
	riders
}

func (c *fighter) readGear(abilities []*schema.Value) {
	for i, row := range c.Sheet.Get("weapons").List() {
		c.weapons = append(c.weapons, c.readWeapon(&c.Weapons[i], row, i))
		c.readArms(c.weapons[i])
	}
	for i, row := range abilities {
		c.abilities = append(c.abilities, c.readAbility(&c.Abilities[i], row, i))
	}
	for i, row := range c.Sheet.Get("items").List() {
		c.itemsHeld = append(c.itemsHeld, newGear(&c.Items[i].Gear, row, i))
	}
	c.unarmed = &gear{
		Gear:  new(roster.Innate("unarmed", "fifth.gear.unarmed", "melee", "bludgeoning")),
		index: roster.Unarmed,
		toHit: events.Sum{}.Plus(
			c.modifiers[strength],
			"fifth.sheet.strength",
		).Plus(
			c.proficiency,
			"fifth.reason.proficiency",
		),
		damage: []encounter.Portion{portion(nil, "bludgeoning")},
		normal: square,
	}
	c.unarmed.damage[0].Amount, c.unarmed.Reach, c.guard = max(0, 1+c.modifiers[strength]), square, c.unarmed
	if at := slices.IndexFunc(c.weapons, (*gear).alwaysAtHand); at >= 0 {
		c.guard = c.weapons[at]
	}
}

func (g *gear) alwaysAtHand() bool {
	return g.Melee() && g.takes == action && !g.Limited() && g.Radius == 0
}

func portion(dice *ask.Amount, damageType string) encounter.Portion {
	it := encounter.Portion{Dice: dice, Type: damageType, Reason: events.Reason{Key: "reason.damage"}}
	if damageType != "" {
		it.Reason.Label = new(traits.DamageTypeLabel(damageType))
	}
	return it
}

func newGear(shared *roster.Gear, row *schema.Value, index int) *gear {
	g := &gear{
		Gear: shared, row: row, index: index, toHit: events.Sum{}.Plus(row.Int("bonus"), "fifth.reason.toHit"),
		takes: max(action, slices.Index(costNames, row.Text("takes"))), magical: row.Bool("magical"),
	}
	if dice := ask.AmountOf(row, "damage"); dice != nil {
		g.damage = append(g.damage, portion(dice, g.DamageType))
	}
	for _, v := range row.Get("extra").List() {
		it := portion(ask.AmountOf(v, "damage"), cmp.Or(traits.DamageType(v.Text("damageType")), g.DamageType))
		if v.Has("when") {
			it.Reason = events.Reason{Key: "fifth.reason.advantage"}
			g.onAdvantage = append(g.onAdvantage, it)
		} else {
			g.damage = append(g.damage, it)
		}
	}
	return g
}

// readWeapon gives a melee weapon that has a range a second form, for when it is thrown (F3).
func (c *fighter) readWeapon(shared *roster.Gear, row *schema.Value, index int) *gear {
	g := newGear(shared, row, index)
	g.normal = row.IntOr("range", row.IntOr("longRange", roster.Anywhere))
	g.Carries(max(g.normal, row.Int("longRange")))
	if !g.Melee() {
		return g
	}
	if g.normal != roster.Anywhere {
		g.thrown = new(*g)
		g.thrown.Gear = new(*shared)
		g.thrown.Kind = "ranged"
	}
	g.normal = row.IntOr("reach", square)
	g.Carries(g.normal)
	return g
}

func (c *fighter) readAbility(shared *roster.Ability, row *schema.Value, index int) *gear {
	g := newGear(&shared.Gear, row, index)
	if g.normal = roster.Anywhere; g.Melee() {
		g.normal = square
	}
	g.normal = row.IntOr("range", row.IntOr("reach", g.normal))
	g.Carries(g.normal)
	return g
}

func (c *fighter) weapon(index int) *gear {
	if index < 0 {
		return c.unarmed
	}
	return c.weapons[index]
}

// usual is the weapon that an attack uses when it names none.
func (c *fighter) usual() *gear {
	for _, w := range c.weapons {
		if w.takes == action && c.CanUse(w.Gear) && c.wields(w) {
			return w
		}
	}
	return c.unarmed
}
