package tharsis

import (
	"github.com/fray-engine/fray/engine/internal/core/encounter"
	"github.com/fray-engine/fray/engine/internal/core/roster"
	"github.com/fray-engine/fray/engine/internal/core/traits"
	"github.com/fray-engine/fray/engine/internal/text/messages"
)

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

func (f *fight) Afflict(base *roster.Combatant, e *traits.Effect, source *roster.Combatant) {
	c := of(base)
	switch e.Bit {
	case knockedDown:
		f.floor(c, e, "")
	case dying:
		f.startDying(c, e, source)
	default:
		f.AddCondition(base, e, source, "")
	}
}

func price(pool, amount int) messages.Value {
	return messages.Say("tharsis.price."+poolNames[pool], messages.Int(amount).As("n"))
}

// Finish reports the spoils: what the beaten losers carried (T30).
func (f *fight) Finish() {
	for _, c := range f.Roster {
		if f.Winner != "" && encounter.Beaten(c) && !c.Neutral && c.Side != f.Winner {
			f.Spoils(c, of(c).worn)
		}
	}
}
