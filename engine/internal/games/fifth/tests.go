package fifth

import (
	"github.com/fray-engine/fray/engine/internal/core/roster"
	"github.com/fray-engine/fray/engine/internal/core/schema"
	"github.com/fray-engine/fray/engine/internal/core/traits"
)

// tests are what this game adds to a trait's "if" and "unless".
var tests = []traits.Test{
	{Field: flag("allyBeside"), Allies: true, Holds: func(now traits.Situation, _ *schema.Value) bool {
		f, bearer, other := parties(&now)
		return other != nil && f.flanked(bearer, other)
	}},
	attackTest("advantage", func(a *attack) bool { return a.advantage() }),
	attackTest("disadvantage", func(a *attack) bool { return a.disadvantage() }),
	attackTest("critical", func(a *attack) bool { return a.critical }),
	{Field: flag("saving"), Holds: func(now traits.Situation, _ *schema.Value) bool {
		return now.Fight.(*fight).saving != nil
	}},
	{Field: flag("magical"), Holds: func(now traits.Situation, _ *schema.Value) bool {
		f := now.Fight.(*fight)
		if f.saving != nil {
			return f.saving.magical()
		}
		if _, _, other := parties(&now); f.now == nil && other != nil {
			// It is damage that no attack dealt.
			shared, _ := now.Gear.(*roster.Gear)
			g := other.gearOf(shared)
			return g != nil && g.magical
		}
		return f.now != nil && f.now.gear.magical
	}},
	{Field: flag("ownTurn"), Holds: func(now traits.Situation, _ *schema.Value) bool {
		f, bearer, _ := parties(&now)
		return f.HasTurn(bearer.base())
	}},
}

func flag(name string) *schema.Field { return &schema.Field{Name: name, Type: schema.Boolean} }

// attackTest is about the attack under way.
func attackTest(name string, holds func(a *attack) bool) traits.Test {
	return traits.Test{Field: flag(name), Holds: func(now traits.Situation, _ *schema.Value) bool {
		a := now.Fight.(*fight).now
		return a != nil && holds(a)
	}}
}

// parties returns a trait's bearer, and whoever is at the other end, or nil.
func parties(now *traits.Situation) (f *fight, bearer, other *fighter) {
	if c, ok := now.Other.(*roster.Combatant); ok && c != nil {
		other = of(c)
	}
	return now.Fight.(*fight), of(now.Bearer.(*roster.Combatant)), other
}
