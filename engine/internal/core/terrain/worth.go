package terrain

import "github.com/fray-engine/fray/engine/internal/core/traits"

// Harms reports whether a zone's traits hurt or hinder on some trigger.
func Harms(list []traits.Trait, on traits.Trigger) bool {
	for i := range list {
		if t := &list[i]; t.On == on && (t.Damage != nil || len(t.Causes) > 0 || t.NoAction) {
			return true
		}
	}
	return false
}

// Hurts reports whether a zone's traits hurt whoever stays in it.
func Hurts(list []traits.Trait) bool {
	return Harms(list, traits.TurnStart) || Harms(list, traits.TurnEnd) || Harms(list, traits.Immunity)
}

// Favour is how many more of a zone's traits help someone who fights from it than hinder them.
func Favour(list []traits.Trait) (favour int) {
	for i := range list {
		t, sway := &list[i], 0
		switch m := t.Modifier; {
		case t.Advantage || m != nil && (m.Flat > 0 || !m.Fixed && m.Flat == 0):
			sway = 1
		case t.Disadvantage || m != nil && m.Flat < 0:
			sway = -1
		}
		switch {
		case t.On == traits.Attacked:
			favour -= sway
		case t.On == traits.Attack:
			favour += sway
		case t.Heal != nil || t.Reduce != nil || t.On == traits.Hit || t.On == traits.Struck:
			favour++
		}
	}
	return favour
}
