package traits

import (
	"slices"

	"github.com/fray-engine/fray/engine/internal/core/ask"
)

// Idle reports whether all that the trait does comes to nothing, such as taking 100% of a blow.
func (t *Trait) Idle() bool {
	acts := slices.ContainsFunc([]*ask.Amount{t.Modifier, t.Damage, t.Heal, t.Reduce}, func(a *ask.Amount) bool {
		return a != nil && !a.Expr.Within(0)
	})
	return !acts && !t.Ends && t.Own == nil && !t.Hampers() && t.Advantage == t.Disadvantage && t.Percent == 100 &&
		len(t.Causes)+len(t.Immune) == 0
}

// Knows reports whether a test has anything to look at when the trait is set off.
func (t *Trait) Knows(name string) bool {
	switch slices.Index(testNames, name) {
	case weaponIs, kindIs, damageTypeIs:
		return t.On < TurnStart || t.On == Drop || t.On == Damaged
	case otherHas, otherWounded, within, source:
		return t.On != TurnStart && t.On != TurnEnd && t.On != End && t.On != Worse && t.On != Check && t.On != Enter &&
			(t.On != Immunity || len(t.Immune) > 0)
	case madeWith:
		return t.On == Check
	}
	return true
}
