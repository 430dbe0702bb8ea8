package fifth

import (
	"github.com/fray-engine/fray/engine/internal/core/encounter"
	"github.com/fray-engine/fray/engine/internal/core/roster"
	"github.com/fray-engine/fray/engine/internal/core/traits"
)

// Being driven off by magic.

// runAway spends c's turn on getting far from the source of a condition. If that has a save, losing sight of them
// allows it.
func (f *fight) runAway(c *fighter) {
	t := f.withSwitch(c, flees)
	at := f.Behind(t)
	if at < 0 {
		return
	}
	source, feet := f.Get(c.Conditions[at].Source), f.speed(c)
	if c.able() {
		feet *= 2
	}
	f.bolt(c, source, feet)
	c.acted, c.bonusUsed, c.Moved = true, true, f.speed(c)
	if calm := t.Own.(*lasting).calm; calm > 0 && source != nil && c.Present() && !f.InSight(c.base(), source) {
		f.focusSave = traits.Save{With: "wisdom", Key: "wisdom", Against: calm}
		if f.save(savingThrow{Save: &f.focusSave, by: c, source: of(source)}) {
			f.EndAt(c.base(), f.Behind(t))
		}
	}
}

// bolt has c go straight away from someone, as far as the ground lets them. It is their own move, so it provokes.
func (f *fight) bolt(c *fighter, from *roster.Combatant, feet int) {
	if feet == 0 || from == nil {
		return
	}
	to := c.At
	if c.At.On && from.At.On {
		if to = f.Settings.Diagonals.Step(c.At, from.At, -feet); f.Land.Map != nil {
			to = f.Backing(c.base(), to, feet, roster.GM)
		}
	}
	if c.At.On && to == c.At {
		return
	}
	f.Ruling("fifth.log.bolts", "").Target(c.base())
	if !f.getsAway(c) || !c.At.On {
		return
	}
	if route := f.Route(c.base(), nil, to, roster.GM); route.Open {
		f.Travel(c.base(), &route, to, encounter.Pace{Viewer: roster.GM})
	}
	f.settleBodies()
}
