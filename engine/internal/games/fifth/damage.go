package fifth

import (
	"github.com/fray-engine/fray/engine/internal/core/encounter"
	"github.com/fray-engine/fray/engine/internal/core/roster"
	"github.com/fray-engine/fray/engine/internal/text/messages"
)

// everything stands for all types in a sheet's lists of them.
const everything = "all"

func listed(types []string, damageType string) bool {
	for _, it := range types {
		if it == damageType || it == everything {
			return true
		}
	}
	return false
}

// resistsType reports whether c has Resistance to a type of damage. More than one is no better (F4).
func (f *fight) resistsType(c *fighter, damageType string) bool {
	return listed(c.resists, damageType) || c.Has(petrified) || f.resistsByTrait(c, damageType)
}

// Resist applies immunity, then resistance, and then vulnerability (F4).
func (f *fight) Resist(b *encounter.Blow, damageType string, amount int) int {
	c := of(b.To)
	if f.soaks(c, damageType, amount) || listed(c.immune, damageType) || f.lasts(c).is(away) {
		return amount + f.Plus(-amount, "fifth.reason.immunity")
	}
	if damageType == b.Type && f.adjustedFirst(b) {
		amount = f.adjust(b, amount)
	}
	if f.resistsType(c, damageType) {
		amount += f.Plus(amount/2-amount, "fifth.reason.resistance")
	}
	if listed(c.vulnerable, damageType) {
		amount += f.Plus(amount, "fifth.reason.vulnerability")
	}
	f.noteType(b, damageType, amount)
	return amount
}

// Wounded sees to whoever a blow drops, or finds down already (F5).
func (f *fight) Wounded(b *encounter.Blow) {
	c := of(b.To)
	if b.Critical {
		b.Event.Set("critical", messages.Bool(true)).Say("fifth.log.critical")
	}
	b.Event.Say("log.damage")
	landed := *b
	switch remainder := b.Before + b.Taken - b.Absorbed - c.MaxDamage; {
	case b.Taken == 0 || c.Status == roster.Dead || c.lying():
	case b.Before >= c.MaxDamage:
		f.hurtWhileDown(c, b)
	case !b.Drops:
	case b.Subdue:
		f.knockOut(c)
	case f.endures(c, b):
	case remainder >= c.MaxDamage-c.withered && c.makesDeathSaves:
		f.dieOutright(c)
	default:
		f.fall(c)
	}
	f.afterWound(c, &landed)
}

// bloodied is having half of one's Hit Points or fewer (F5).
func (c *fighter) bloodied() bool { return 2*c.Left() <= c.MaxDamage-c.withered }

// adjustedFirst reports whether what comes off a blow must come off its main type, before that is halved or
// doubled (F4). Otherwise it comes off the whole.
func (f *fight) adjustedFirst(b *encounter.Blow) bool {
	c := of(b.To)
	return b.Weapon != nil && !listed(c.immune, b.Type) && (f.resistsType(c, b.Type) || listed(c.vulnerable, b.Type))
}
