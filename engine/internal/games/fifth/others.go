package fifth

import (
	"slices"
	"strings"

	"github.com/fray-engine/fray/engine/internal/core/schema"
	"github.com/fray-engine/fray/engine/internal/core/traits"
)

// statBlockTests are the tests that stat blocks and spells make, most of them about the other party.
var statBlockTests = []traits.Test{
	otherTest(names("otherIs", creatureTypes, "fifth.sheet.type"), isAmong),
	otherTest(names("otherIsNot", creatureTypes, "fifth.sheet.type"), func(f *fight, c, o *fighter, v *schema.Value) bool {
		return !isAmong(f, c, o, v)
	}),
	otherTest(&schema.Field{
		Name: "otherSize", Type: schema.Choice, Choices: sizeNames, ChoiceKey: "fifth.sheet.sizeCategory",
	},
		func(_ *fight, _, o *fighter, v *schema.Value) bool { return o.size <= slices.Index(sizeNames, v.Str) }),
	otherTest(number("otherHp"), func(_ *fight, _, o *fighter, v *schema.Value) bool { return o.Left() <= v.Num }),
	otherTest(flag("otherHurt"), func(_ *fight, _, o *fighter, _ *schema.Value) bool { return o.Damage > o.withered }),
	otherTest(flag("otherFoe"), func(_ *fight, c, o *fighter, _ *schema.Value) bool { return c.Enemy(o.base()) }),
	otherTest(flag("otherSees"), func(f *fight, c, o *fighter, _ *schema.Value) bool { return f.sees(o, c) }),
	otherTest(conditions("otherAny"), func(_ *fight, _, o *fighter, v *schema.Value) bool { return o.bearsAny(v, nil) }),
	otherTest(conditions("otherLacks"), func(_ *fight, _, o *fighter, v *schema.Value) bool {
		return !o.bearsAny(v, nil)
	}),
	otherTest(conditions("otherCaught"), func(_ *fight, c, o *fighter, v *schema.Value) bool { return o.bearsAny(v, c) }),
	otherTest(conditions("caught"), func(_ *fight, c, o *fighter, v *schema.Value) bool { return c.bearsAny(v, o) }),
	otherTest(flag("otherFree"), func(_ *fight, c, o *fighter, _ *schema.Value) bool { return !c.holds(o) }),
	// A condition that ends with its source's next turn is counting once that turn has come.
	otherTest(flag("otherDue"), func(_ *fight, _, o *fighter, _ *schema.Value) bool {
		return o.Has(swallowed) && o.Condition(swallowed).Counting
	}),
	otherTest(number("charged"), func(f *fight, c, o *fighter, v *schema.Value) bool { return f.charged(c, o) >= v.Num }),
	ownTest(conditions("noneCaught"), func(f *fight, c *fighter, v *schema.Value) bool {
		for _, o := range f.Roster {
			if o.Present() && of(o).bearsAny(v, c) {
				return false
			}
		}
		return true
	}),
	ownTest(number("failedBy"), func(f *fight, _ *fighter, v *schema.Value) bool { return f.shortfall >= v.Num }),
	ownTest(flag("able"), func(_ *fight, c *fighter, _ *schema.Value) bool { return c.state()&cannotAct == 0 }),
	ownTest(flag("rampaging"), func(_ *fight, c *fighter, _ *schema.Value) bool { return c.rampaging }),
	ownTest(flag("firstRound"), func(f *fight, _ *fighter, _ *schema.Value) bool { return f.Round <= 1 }),
	ownTest(flag("sunlight"), func(f *fight, _ *fighter, _ *schema.Value) bool { return f.Options.Bool("sunlight") }),
	// A row does not say which score its bonus came from, so this is a melee weapon in hands that are no nimbler.
	attackTest("mighty", func(a *attack) bool {
		return a.gear.Melee() && a.gear.List != "abilities" && a.actor.modifiers[strength] >= a.actor.modifiers[dexterity]
	}),
}

var sunlightOption = flag("sunlight")

func number(name string) *schema.Field { return &schema.Field{Name: name, Type: schema.Integer} }

func names(name string, choices []string, key string) *schema.Field {
	return &schema.Field{Name: name, Type: schema.List, Max: 20, Item: &schema.Field{
		Name: "name", Key: "field.name", Type: schema.Choice, Choices: choices, ChoiceKey: key, Or: schema.Text,
	}}
}

func conditions(name string) *schema.Field { return names(name, conditionNames, "fifth.condition") }

func ownTest(field *schema.Field, holds func(f *fight, c *fighter, given *schema.Value) bool) traits.Test {
	return traits.Test{Field: field, Holds: func(now traits.Situation, given *schema.Value) bool {
		f, c, _ := parties(&now)
		return holds(f, c, given)
	}}
}

// otherTest never holds where there is nobody else.
func otherTest(field *schema.Field, holds func(f *fight, c, other *fighter, given *schema.Value) bool) traits.Test {
	return traits.Test{Field: field, Holds: func(now traits.Situation, given *schema.Value) bool {
		f, c, other := parties(&now)
		return other != nil && holds(f, c, other, given)
	}}
}

func isAmong(_ *fight, _, c *fighter, kinds *schema.Value) bool {
	for _, it := range kinds.List() {
		for _, kind := range c.kinds {
			if strings.EqualFold(kind, it.Str) {
				return true
			}
		}
	}
	return false
}

// bearsAny reports whether c has one of some conditions, and from this source if one is given.
func (c *fighter) bearsAny(list *schema.Value, source *fighter) bool {
	for _, name := range list.List() {
		if source == nil && name.Str == "incapacitated" && c.state()&cannotAct != 0 {
			return true
		}
		for i := range c.Conditions {
			if it := &c.Conditions[i]; strings.EqualFold(it.Name, name.Str) && (source == nil || it.Source == source.Key) {
				return true
			}
		}
	}
	return false
}
