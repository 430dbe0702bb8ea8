package skilled

import (
	"strconv"

	"github.com/fray-engine/fray/engine/internal/core/board"
	"github.com/fray-engine/fray/engine/internal/core/encounter"
	"github.com/fray-engine/fray/engine/internal/core/roster"
	"github.com/fray-engine/fray/engine/internal/core/tactics"
)

// errand is a zone that a cue waits for someone to stand in.
type errand struct {
	cue, zone int
	// good is whether it is first taken to be worth going there. Above 1, haste turns that into a yes, and below into a
	// no.
	good  bool
	haste *knob
}

// errandsOf lists c's. A cue that wins their side the fight, or is a goal, is taken to be good.
func (p *Plan) errandsOf(s *encounter.State, c *roster.Combatant, r *role) (errands []errand) {
	for i := 0; s.Plot != nil && s.Terrain != nil && i < len(s.Plot.Cues); i++ {
		it := &s.Plot.Cues[i]
		for _, inside := range it.Inside {
			for zone := range s.Terrain.Zones {
				if inside.Who != c.ID || inside.Zone != s.Terrain.Zones[zone].ID || it.Winner != "" && it.Winner != c.Side {
					continue
				}
				haste := p.knob(r.team, r.name+" haste "+strconv.Itoa(i), false)
				haste.doubt *= 3
				errands = append(errands, errand{i, zone, it.Goal || it.Winner != "", haste})
			}
		}
	}
	return errands
}

// runErrand takes c toward the first zone that they should be in. They then act from wherever they get to, unless an
// enemy has to be dealt with to get there.
func (m *mind) runErrand(c *roster.Combatant) bool {
	s := m.s
	for _, it := range m.members[c.Index].errands {
		// A cue may have changed the map.
		if !s.Armed(it.cue) || s.Terrain == nil || it.zone >= len(s.Terrain.Zones) {
			continue
		}
		if haste := it.haste.get(); haste < 1 || haste == 1 && !it.good {
			continue
		}
		goal, r := board.Goal{Zone: &s.Terrain.Zones[it.zone]}, &m.routes[0]
		if r.looked = -1; !m.player.Plan(c, goal, tactics.Detour, &r.Walk) {
			continue
		}
		if m.work += 8; m.movement(c) > 0 {
			m.player.Go(m.walk, c, goal)
		}
		if m.habits != nil && !r.Jammed && s.HasTurn(c) && c.Active() && !s.ZoneHolds(it.zone, c.At) &&
			s.Movement(c) < stride && m.habits.Hurry(m.player, c) {
			m.player.Go(m.walk, c, goal)
		}
		m.rooted = !r.Jammed
		return true
	}
	return false
}
