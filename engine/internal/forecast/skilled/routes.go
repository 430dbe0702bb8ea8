package skilled

import (
	"github.com/fray-engine/fray/engine/internal/core/board"
	"github.com/fray-engine/fray/engine/internal/core/roster"
	"github.com/fray-engine/fray/engine/internal/core/tactics"
)

// route is the walk to one goal, as worked out in one look.
type route struct {
	looked int
	goal   board.Goal
	tactics.Walk
	// stop is where this turn's move along it ends, once that is asked, and door what is to be opened there.
	stop board.Place
	door int
}

// estimate is the feet to a goal with nobody in the way, which the options of one look share.
type estimate struct {
	looked int
	goal   board.Goal
	feet   int
}

func goalOf(c *roster.Combatant, it *option) board.Goal {
	at, across := mark(c, it)
	return board.Goal{Mark: at, Across: across, Reach: it.reach}
}

// reaches reports whether an option is in reach and in sight from a place.
func (m *mind) reaches(c *roster.Combatant, it *option, from board.Place) bool {
	at, _ := mark(c, it)
	needsSight := m.s.Terrain != nil && at.On && (it.aimed || it.at.On)
	return m.gap(c, it, from) == 0 && (!needsSight || m.s.Land.Sight(from, at, 0).Wall < 0)
}

// walkFor is shortfall over the ground.
func (m *mind) walkFor(c *roster.Combatant, it *option) int {
	goal, known := goalOf(c, it), &m.estimates[it.target.Index%len(m.estimates)]
	if known.looked != m.looks || known.goal != goal {
		*known = estimate{m.looks, goal, 0}
		switch {
		case m.reaches(c, it, c.At):
			m.engaged = m.engaged || it.hostile
		case m.rooted || c.Moved > 0 && m.s.Movement(c) < stride:
			known.feet = tactics.NoWay
		default:
			known.feet = m.player.Guess(c, goal)
			m.work++
		}
	}
	return known.feet
}

// routeFor plans c's walk for an option.
func (m *mind) routeFor(c *roster.Combatant, it *option) *route { return m.routeTo(c, goalOf(c, it)) }

func (m *mind) routeTo(c *roster.Combatant, goal board.Goal) *route {
	for i := range m.routes {
		if r := &m.routes[i]; r.looked == m.looks && r.goal == goal {
			return r
		}
	}
	m.routed++
	r := &m.routes[m.routed%len(m.routes)]
	r.looked, r.goal, r.stop = m.looks, goal, board.Place{}
	detour := tactics.Detour
	if m.engaged {
		detour = 2 * stride
	}
	m.player.Plan(c, goal, detour, &r.Walk)
	m.engaged = m.engaged || r.Jammed
	m.work += 16 + len(m.s.Land.Map.Walls)/50 + len(m.s.Land.Map.Zones)
	return r
}

// stopOn is footing over the ground.
func (m *mind) stopOn(c *roster.Combatant, it *option, feet int) board.Place {
	r := m.routeFor(c, it)
	if feet == roster.Anywhere {
		return r.End
	}
	if !r.stop.On {
		r.stop, r.door = c.At, -1
		if !m.rooted {
			r.stop, r.door = m.player.Stop(c, &r.Walk, feet)
		}
	}
	return r.stop
}

// opens reports whether c's walk for an option starts with opening a door.
func (m *mind) opens(c *roster.Combatant, it *option) bool {
	return m.player.OnGround(c) && !it.from.On && m.shortfall(c, it) > 0 && m.stopOn(c, it, m.movement(c)) == c.At &&
		m.player.Opens(m.walk, c, m.routeFor(c, it).door)
}

// reroute lowers the score of an option that others are in the way of, and reports whether it did. That takes a search,
// so it waits until the option is the best.
func (m *mind) reroute(c *roster.Combatant, it *option) bool {
	if it.routed || it.from.On || !m.player.OnGround(c) {
		return false
	}
	it.routed = true
	short := m.shortfall(c, it)
	if short == 0 {
		return false
	}
	feet := m.movement(c)
	share := m.nearness(c, it.target, it.reach, m.routeFor(c, it).Feet-feet) /
		m.nearness(c, it.target, it.reach, short-feet)
	it.score *= share
	return share < 1
}

// coverShare is about what cover leaves of an attack.
const coverShare = 0.8

// sheltered is the share of an option's score that is left by its target's cover, which the lab does not measure.
func (m *mind) sheltered(c *roster.Combatant, it *option) float64 {
	if it.hostile && it.aimed && it.target.At.On {
		if sight := m.s.Look(c.At, it.target); sight.Cover >= 0 || sight.Obscured != nil {
			return coverShare
		}
	}
	return 1
}
