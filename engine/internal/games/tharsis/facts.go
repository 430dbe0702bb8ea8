package tharsis

import (
	"github.com/fray-engine/fray/engine/internal/core/encounter"
	"github.com/fray-engine/fray/engine/internal/core/roster"
	"github.com/fray-engine/fray/engine/internal/text/messages"
)

func outOf(left, full int) messages.Value {
	return messages.Say("fact.outOf", messages.Int(max(0, left)).As("left"), messages.Int(full).As("full"))
}

func (f *fight) Facts(base *roster.Combatant, v *roster.Viewer, own bool) []encounter.Fact {
	c := of(base)
	var card encounter.Card
	if own && c.Present() {
		f.numbers(&card, c)
	}
	if !c.Active() {
		return card
	}
	if c.hand > 0 {
		card.Add("tharsis.fact.inHand", c.held().Label)
	}
	if i := c.FirstDropped(); i >= 0 {
		card.Mark("fact.dropped", c.Weapons[i].Label)
	}
	if f.Running() {
		f.standing(&card, c, v, own)
	}
	return card
}

func (f *fight) numbers(card *encounter.Card, c *fighter) {
	card.Add("tharsis.fact.defense", messages.Numeral(f.defense(c, &c.fists)))
	for i, name := range poolNames {
		if c.pools[i] > 0 {
			card.Add("tharsis.sheet."+name, outOf(c.pools[i]-c.spent[i], c.pools[i]))
		}
	}
	for piece, name := range pieceNames {
		if full := f.durability(piece); c.wear[piece] > 0 {
			card.Add("tharsis.sheet.wear."+name, outOf(full-c.wear[piece], full))
		}
	}
	if c.Has(dying) {
		f.timeLeft(card, c)
	}
}

// standing is how things stand with c in the round under way.
func (f *fight) standing(card *encounter.Card, c *fighter, v *roster.Viewer, own bool) {
	turn := f.HasTurn(c.base())
	if turn && c.busy && c.swings == 0 {
		card.Add("tharsis.fact.turn", messages.Say("tharsis.fact.turn.value"))
	}
	if own && turn && c.swings > 0 && (c.busy || c.swings > 1) {
		card.Add("tharsis.fact.swings", messages.Numeral(c.swings))
	}
	if own && turn && c.At.On {
		card.Add("fact.move", encounter.Feet(f.Movement(c.base())))
	}
	card.MarkIf(c.offBalance > 0, "tharsis.fact.offBalance")
	card.MarkIf(c.poorAim > 0, "tharsis.fact.poorAim")
	card.MarkIf(c.losesTurn, "tharsis.fact.losesTurn")
	card.MarkIf(c.breakingOff, "tharsis.fact.breakingOff")
	card.MarkIf(f.Spares(c.base(), c.respite), "tharsis.fact.respite")
	if rescuer := f.rescuerOf(c, nil); rescuer != nil && v.Sees(rescuer.base()) {
		card.Mark("tharsis.fact.rescuedBy", rescuer.Label())
	}
}
