package guildsmen

import (
	"github.com/fray-engine/fray/engine/internal/core/encounter"
	"github.com/fray-engine/fray/engine/internal/core/events"
	"github.com/fray-engine/fray/engine/internal/core/roster"
	"github.com/fray-engine/fray/engine/internal/core/traits"
)

// hit deals the margin plus the weapon's bonus, and the weapon's conditions (G10, G38, G39).
func (f *fight) hit(a *attack, margin int) {
	f.Tally.Hit = true
	harm := 0
	if !a.weapon.harmless {
		harm = f.harmOf(a.actor.base(), a.weapon, margin)
	}
	if harm = f.weaken(a, harm); a.halved {
		harm = f.halve(a, harm)
	}
	b := f.Strike(a.actor.base(), a.target.base(), harm, &a.weapon.Gear)
	b.Harmless, b.Subdue, b.Spared = a.weapon.harmless, a.Subdue, f.spared(a)
	f.Deal(b)
	if !a.halved {
		f.inflict(a, a.weapon.Causes, "causes")
	}
}

// spared is how far short of death a blow stops (G19).
func (f *fight) spared(a *attack) int {
	if a.Subdue {
		return f.options.subdueShort
	}
	return 0
}

// harmOf is the margin plus the weapon's bonus, and never less than 0 (G10, G14).
func (f *fight) harmOf(by *roster.Combatant, w *weapon, margin int) int {
	bonus := w.bonus
	if w.dice != nil {
		bonus = f.RollAmount(by, w.dice, "purpose.damage")
	}
	harm := f.Plus(margin, "guildsmen.reason.margin") + f.PlusFor(bonus, events.Reason{Label: &w.Label})
	f.Cite(w.house)
	return harm + f.Plus(max(0, -harm), "guildsmen.reason.toZero")
}

// inflict lands an attack's conditions. Whoever could not react to it cannot brace against its push (G34).
func (f *fight) inflict(a *attack, effects []traits.Effect, house string) {
	for i := range effects {
		if f.ShrugsOff(a.target.base(), a.actor.base(), &effects[i]) {
			continue
		}
		switch e := &effects[i]; {
		case a.target.Status == roster.Dead, f.Avoids(a.target.base(), e, a.actor.base()):
		case e.Bit == knockedBack:
			f.knockBack(a.target, a.actor.base(), e.Amount, f.offGuard(a) == onGuard)
		default:
			f.afflict(a.target.base(), e, a.actor.base(), house)
		}
	}
}

// Armor takes its score off. Heavy armor needs the Tough for it (G14).
func (f *fight) Armor(c *roster.Combatant, harm int) int {
	now := of(c).now()
	if now.overburdened {
		f.Ruling("guildsmen.log.overburdened", "heavyArmor").Target(c).Only(events.Own, c)
	}
	return min(now.armor, harm)
}

// Wounded kills at the maximum. A subduing blow stops short, and knocks out instead (G17, G19).
func (f *fight) Wounded(b *encounter.Blow) {
	b.Event.Say("guildsmen.log.harm")
	f.remember(b)
	if landed := b.To.Damage - b.Before; b.Subdue && b.Taken-b.Absorbed > landed && b.To.Left() <= b.Spared {
		f.Ruling("guildsmen.log.heldBack", "subdueShort").Target(b.To).For(events.Own, b.To).Count("landed", landed)
	}
	switch {
	case !b.Drops || b.To.Status == roster.Dead:
	case b.Subdue:
		f.SetStatus(b.To, roster.Unconscious, "subdueShort")
	default:
		f.SetStatus(b.To, roster.Dead, "")
	}
	f.noteDropped(b.To)
}

func (f *fight) StatusChanged(c *roster.Combatant) {
	if c.Status != roster.Dead {
		// Nobody lives with every bubble filled.
		c.Damage = min(c.Damage, c.MaxDamage-1)
	} else {
		f.pastDying(c)
	}
	if !c.Active() {
		f.breakGrapples(of(c))
	}
}

func (f *fight) Arrive(c *roster.Combatant) {
	if c.Left() == 0 {
		f.SetStatus(c, roster.Dead, "")
	}
	// Being knocked back is instant, so nobody can bring it with them.
	f.EndCondition(c, knockedBack)
	f.timePoison(c)
}
