package encounter

import (
	"github.com/fray-engine/fray/engine/internal/core/events"
	"github.com/fray-engine/fray/engine/internal/core/traits"
	"github.com/fray-engine/fray/engine/internal/text/messages"
)

// logHindered tells c's side why a trait that would heal them as their turn starts does not.
func (s *State) logHindered(c *Combatant) {
	if s.Log == nil || c.Damage == 0 || !c.Active() {
		return
	}
	now := traits.Situation{Bearer: c, Allies: s.ActiveAllies(c)}
	s.EachTrait(c, func(t *traits.Trait) {
		if t.On != traits.TurnStart || t.Heal == nil || t.Uses > 0 && c.Used(t) >= t.Uses {
			return
		}
		if why := t.Hindrance(&now); why.Kind != messages.None {
			s.Ruling("log.hindered", "").Only(events.Own, c).Actor(c).Label("trait", &t.Label).Give("why", why)
		}
	})
}
