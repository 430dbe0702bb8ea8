package guildsmen

import (
	"github.com/fray-engine/fray/engine/internal/core/command"
	"github.com/fray-engine/fray/engine/internal/core/traits"
)

var (
	standVerb = &command.Verb{
		Type: "stand", Group: "move", Tactical: true, Tends: true,
		Role:  command.Rise,
		Usual: &command.Rule{May: mayStand, Does: stand}, Fields: command.ByActor(),
	}

	downed = traits.Named("knockedDown", knockedDown)
)

func mayStand(c *order) {
	c.NeedsTurn()
	if !c.Actor.Has(knockedDown) {
		c.Refuse("actor", c.Actor, "why.notDown")
	}
	c.Restrict("actor", c.Actor, fightOf(c).Rooted(c.Actor))
	if c.InTurns() && c.Actor.Moved > 0 {
		c.Restrict("actor", c.Actor, "guildsmen.why.movedAlready")
	}
}

// stand takes the round's movement (G35).
func stand(c *order) {
	if c.Spends() {
		c.Actor.Moved = fightOf(c).Speed(c.Actor)
	}
	c.S.Action(c.Actor, "stand", "guildsmen.log.stand").House("standing")
	c.S.EndCondition(c.Actor, knockedDown)
}
