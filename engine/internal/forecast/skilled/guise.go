package skilled

import (
	"github.com/fray-engine/fray/engine/internal/core/ask"
	"github.com/fray-engine/fray/engine/internal/core/encounter"
	"github.com/fray-engine/fray/engine/internal/core/roster"
)

// guise is the role of the one at a place in the roster, once a cue has changed their sheet.
type guise struct {
	who, cue int
	role     *role
}

// findGuises tries each cue that has yet to fire, in order. For each that changes a sheet, it returns the fight with
// that change and the earlier ones, and nothing else that the cue does.
func (p *Plan) findGuises(s *encounter.State) (scenes []*encounter.State) {
	for i := 0; s.Plot != nil && i < len(s.Plot.Cues); i++ {
		if s.Fired[i] > 0 {
			continue
		}
		after, scene, had := s.Clone(), s.Clone(), len(p.guises)
		after.RunOn(&trying{}, nil, nil)
		// A cue that fails here fails in the trials too, which will say why.
		ask.Attempt(func() {
			for _, do := range s.Plot.Cues[i].Do {
				do(after)
			}
		})
		for _, c := range scene.Roster {
			if changed := after.Get(c.Key); changed != nil && changed.Sheet != c.Sheet && c.Team >= 0 && changed.Side == c.Side {
				status := c.Status
				c.CopyFrom(changed)
				c.Status, scene.Traited = status, after.Traited
				p.guises = append(p.guises, guise{c.Index, i, p.roleFor(scene, c)})
			}
		}
		if len(p.guises) > had {
			scene.Fired[i], s, scenes = 1, scene, append(scenes, scene)
		}
	}
	return scenes
}

// roleOf is c's role as the fight stands, or nil if they have none.
func (p *Plan) roleOf(s *encounter.State, c *roster.Combatant) *role {
	r := p.cast[c.ID]
	for _, it := range p.guises {
		if it.who == c.Index && s.Fired[it.cue] > 0 {
			r = it.role
		}
	}
	return r
}

// recast brings the roles of those whom cues may change up to date.
func (m *mind) recast() {
	for _, it := range m.guises {
		m.members[it.who].role = m.roleOf(m.s, m.s.Roster[it.who])
	}
}
