package fifth

import (
	"slices"

	"github.com/fray-engine/fray/engine/internal/core/schema"
	"github.com/fray-engine/fray/engine/internal/core/traits"
)

// artTests are the tests that spells and class features add to traits.
func artTests() []traits.Test {
	test := func(name string, holds func(f *fight, c, other *fighter) bool) traits.Test {
		return traits.Test{Field: artField(name, schema.Boolean), Holds: func(now traits.Situation, _ *schema.Value) bool {
			return holds(parties(&now))
		}}
	}
	opening := test("opening", func(f *fight, c, _ *fighter) bool {
		a := f.now
		return a != nil && (a.advantage() || !a.disadvantage() && f.flanked(c, a.target))
	})
	opening.Allies = true
	return []traits.Test{
		opening,
		test("spell", func(f *fight, _, _ *fighter) bool {
			return f.now != nil && f.now.gear.art != nil && f.now.gear.art.isSpell
		}),
		test("unmoved", func(_ *fight, c, _ *fighter) bool { return c.Moved == 0 }),
		test("concentration", func(f *fight, _, _ *fighter) bool {
			return f.saving != nil && f.saving.source == nil && f.saving.Save == &f.focusSave
		}),
		test("sees", func(f *fight, c, other *fighter) bool { return other != nil && f.sees(c, other) }),
		test("noMap", func(_ *fight, c, _ *fighter) bool { return !c.At.On }),
		test("otherIsSelf", func(_ *fight, c, other *fighter) bool { return other == c }),
		{Field: flag("physical"), Holds: func(now traits.Situation, _ *schema.Value) bool {
			return listed(now.DamageTypes, "bludgeoning") || listed(now.DamageTypes, "piercing") ||
				listed(now.DamageTypes, "slashing")
		}},
		ownTest(artField("unspent", schema.Text), func(_ *fight, c *fighter, given *schema.Value) bool {
			for i := range c.Traits {
				if t := &c.Traits[i]; t.Label.Str == given.Str {
					return !c.Acted(t)
				}
			}
			return false
		}),
		test("otherBig", func(_ *fight, _, other *fighter) bool { return other != nil && other.size >= large }),
		test("otherTires", func(_ *fight, _, other *fighter) bool {
			return other != nil && !other.immuneToCondition(exhaustion)
		}),
		test("otherFooled", func(f *fight, c, other *fighter) bool { return other != nil && !f.seesThrough(other, c) }),
		ownTest(&schema.Field{
			Name: "skill", Type: schema.Choice, Choices: append(slices.Clip(skillNames), "initiative"), ChoiceKey: "fifth.skill",
		},
			func(f *fight, _ *fighter, given *schema.Value) bool { return f.trying == given.Str }),
		{Field: propertiesField("property"), Holds: func(now traits.Situation, given *schema.Value) bool {
			a := now.Fight.(*fight).now
			return a != nil && a.gear.properties&propertyBits(given) != 0
		}},
	}
}
