package tharsis

import (
	"github.com/fray-engine/fray/engine/internal/core/encounter"
	"github.com/fray-engine/fray/engine/internal/core/roster"
	"github.com/fray-engine/fray/engine/internal/core/traits"
	"github.com/fray-engine/fray/engine/internal/text/messages"
)

var dyingEffect = traits.Named("dying", dying)

// Wounded tells a blow in the table's words, wears the armor where it lands, and fells whoever has no health left (T19,
// T20).
func (f *fight) Wounded(b *encounter.Blow) {
	c := of(b.To)
	if b.Hit {
		b.Event.House("blowWords").Graded("word", f.options.blowWords, b.Taken).Say(blowSentence(b.Critical))
	} else {
		b.Event.Say("log.damage")
	}
	if b.Hit && b.Taken > 0 && c.wears && c.share > 0 {
		f.wearArmor(b.From, c)
	}
	if b.Drops {
		f.fall(c, b.Subdue)
	}
}

func blowSentence(critical bool) string {
	if critical {
		return "tharsis.log.criticalBlow"
	}
	return "tharsis.log.blow"
}

// fall is what having no health left does (T28, T30).
func (f *fight) fall(c *fighter, subdued bool) {
	switch {
	case c.Status == roster.Dead || c.Has(dying):
	case subdued:
		f.SetStatus(c.base(), roster.Unconscious, "falling")
	case c.Player:
		f.Afflict(c.base(), dyingEffect, nil)
	default:
		f.SetStatus(c.base(), roster.Dead, "")
	}
}

func (f *fight) Afflict(base *roster.Combatant, e *traits.Effect, source *roster.Combatant) {
	c := of(base)
	switch {
	case e.Bit == knockedDown:
		f.floor(c, e, "")
	case e.Bit == dying && c.Status == roster.Dead:
		f.Ruling("tharsis.log.pastDying", "").Target(base)
	case e.Bit == dying && c.Left() > 0 && f.Immune(base, e, source):
	case e.Bit == dying:
		f.SetStatus(base, roster.Unconscious, "falling")
		if !c.Has(dying) {
			c.fell, c.fellAt = true, f.Clock
		}
		f.AddCondition(base, e, nil, "falling")
	default:
		f.AddCondition(base, e, source, "")
	}
}

// Healed wakes whoever regains health (T29).
func (f *fight) Healed(c *roster.Combatant) {
	if c.Status == roster.Unconscious || c.Status == roster.Dead {
		f.SetStatus(c, roster.Active, "waysBack")
	}
}

func price(pool, amount int) messages.Value {
	return messages.Say("tharsis.price."+poolNames[pool], messages.Int(amount).As("n"))
}

func (f *fight) StatusChanged(base *roster.Combatant) {
	c := of(base)
	switch {
	case c.Status == roster.Unconscious:
		return
	case c.Status != roster.Dead:
		c.Damage, c.fell, c.fellAt = min(c.Damage, c.MaxDamage-1), false, 0
	case !c.fell:
		c.fell, c.fellAt = true, f.Clock
	}
	c.breakingOff = false
	if c.Has(dying) {
		// The change of status says it all.
		f.Quietly(func() { f.EndCondition(base, dying) })
	}
}

func (f *fight) Arrive(base *roster.Combatant) {
	c := of(base)
	switch {
	case c.Has(dying) && c.Status != roster.Dead:
		if !c.fell {
			c.fell, c.fellAt = true, f.Clock
		}
		f.SetStatus(base, roster.Unconscious, "falling")
	case c.Left() == 0 && c.Status != roster.Unconscious:
		f.fall(c, false)
	}
}

// Finish reports the spoils: what the beaten losers carried (T30).
func (f *fight) Finish() {
	for _, c := range f.Roster {
		if f.Winner != "" && encounter.Beaten(c) && !c.Neutral && c.Side != f.Winner {
			f.Spoils(c, of(c).worn)
		}
	}
}
