package tactics

import (
	"github.com/fray-engine/fray/engine/internal/core/board"
	"github.com/fray-engine/fray/engine/internal/core/roster"
)

// Prey returns whom c hunts, while they are active, in sight and no ally.
func (p *Player) Prey(c *roster.Combatant) *roster.Combatant {
	if p.Orders[c.Index].Hunt == 0 {
		return nil
	}
	return p.prey(c)
}

func (p *Player) prey(c *roster.Combatant) *roster.Combatant {
	prey := p.S.Get(p.Orders[c.Index].Hunt)
	if prey != nil && prey != c && prey.Active() && !prey.Hidden && !c.Ally(prey) {
		return prey
	}
	return nil
}

// Ward returns whom c guards, while they are here and alive.
func (p *Player) Ward(c *roster.Combatant) *roster.Combatant {
	key := p.Orders[c.Index].Guard
	if key == 0 {
		return nil
	}
	if ward := p.S.Get(key); ward != nil && ward != c && ward.Present() {
		return ward
	}
	return nil
}

// Leashed returns where c's orders let them go, with so many feet, when they would like to go somewhere.
func (p *Player) Leashed(c *roster.Combatant, to board.Place, feet int) board.Place {
	if p.Orders[c.Index].Hold {
		return c.At
	}
	ward, settings := p.Ward(c), p.S.Settings
	if ward == nil || !ward.At.On {
		return to
	}
	measure, across := settings.Diagonals, c.Across+ward.Across
	if measure.Distance(to, ward.At, across) <= settings.Nearby {
		return to
	}
	if p.S.Land.Map != nil {
		return c.At
	}
	return measure.Step(c.At, measure.Approach(to, ward.At, across, settings.Nearby, roster.Anywhere), feet)
}
