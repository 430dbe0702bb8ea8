package tharsis

import (
	"github.com/fray-engine/fray/engine/internal/core/command"
	"github.com/fray-engine/fray/engine/internal/core/roster"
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

const isDown = "tharsis.why.down"

// knockDown floors c. Someone who had been caught and has since got up is caught no longer.
func (f *fight) knockDown(c *fighter, house string) { f.floor(c, downed, house) }

func (f *fight) floor(c *fighter, e *traits.Effect, house string) {
	c.caught = c.caught && c.Has(knockedDown)
	f.AddCondition(c.base(), e, nil, house)
}

// Shrugs keeps an ability or a trait from flooring someone whom no trip could.
func (f *fight) Shrugs(c, _ *roster.Combatant, e *traits.Effect) bool {
	return e.Bit == knockedDown && f.Spares(c, of(c).respite)
}

// Unable leaves the knocked down only standing and yielding (T13).
func (f *fight) Unable(c *roster.Combatant) string {
	if c.Has(knockedDown) {
		return isDown
	}
	return ""
}

func (f *fight) Rooted(c *roster.Combatant) string { return f.Unable(c) }

func mayStand(c *order) {
	c.NeedsUnspent()
	if !c.Actor.Has(knockedDown) {
		c.Refuse("actor", c.Actor, "why.notDown")
	}
}

func stand(c *order) {
	c.Spend()
	c.S.Action(c.Actor, "stand", "tharsis.log.stand")
	c.S.EndCondition(c.Actor, knockedDown)
	fightOf(c).recovers(of(c.Actor))
}
