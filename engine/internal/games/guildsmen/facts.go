package guildsmen

import (
	"github.com/fray-engine/fray/engine/internal/core/encounter"
	"github.com/fray-engine/fray/engine/internal/core/roster"
	"github.com/fray-engine/fray/engine/internal/text/messages"
)

func (f *fight) Facts(base *roster.Combatant, v *roster.Viewer, own bool) []encounter.Fact {
	c := of(base)
	var card encounter.Card
	if armor := c.now().armor; own && armor > 0 {
		card.Add("guildsmen.sheet.armor", messages.Numeral(armor))
	}
	if !c.Active() {
		return card
	}
	if own && f.Running() && !c.Neutral {
		card.Add("fact.move", encounter.Feet(f.Movement(base)))
	}
	card.MarkIf(c.acted && f.Running(), "guildsmen.fact.acted")
	card.MarkIf(!c.Has(disabling) && f.Spares(base, c.respite), "guildsmen.fact.respite")
	card.MarkIf(own && f.Running() && f.Routed(base), "guildsmen.fact.routed")
	card.MarkIf(drowning(base), "guildsmen.fact.drowning")
	card.MarkIf(f.Waits(base), "guildsmen.fact.surprised")
	if target := f.Get(c.target); own && target != nil && target.Active() && v.Sees(target) {
		card.Add("guildsmen.fact.target", target.Label())
	}
	if victim := f.victim(c); victim != nil && v.Sees(victim.base()) {
		card.Mark("guildsmen.fact.grappling", victim.Label())
	}
	if holder := f.Get(c.grappler()); holder != nil && v.Sees(holder) {
		card.Mark("guildsmen.fact.heldBy", holder.Label())
	}
	if i := c.FirstDropped(); i >= 0 {
		card.Mark("fact.dropped", c.Weapons[i].Label)
	}
	return card
}
