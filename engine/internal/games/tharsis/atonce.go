package tharsis

import "github.com/fray-engine/fray/engine/internal/core/roster"

func (*swinging) Shed(c *order, was *roster.Combatant, targeted bool) { shed(c, of(was), targeted) }

func (*casting) Shed(c *order, was *roster.Combatant, targeted bool) { shed(c, of(was), targeted) }

func (using) Shed(c *order, was *roster.Combatant, targeted bool) { shed(c, of(was), targeted) }

// shed undoes the fumbles that no roll of the same attack heeds: see atFirst.
func shed(c *order, was *fighter, targeted bool) {
	actor := of(c.Actor)
	if !was.Has(knockedDown) {
		c.S.EndCondition(c.Actor, knockedDown)
	}
	actor.poorAim, actor.losesTurn, actor.swings, actor.caught = was.poorAim, was.losesTurn, was.swings, was.caught
	if !targeted {
		actor.offBalance, actor.hand, actor.Dropped = was.offBalance, was.hand, was.Dropped
	}
}
