package skilled

import (
	"strconv"

	"github.com/fray-engine/fray/engine/internal/core/board"
	"github.com/fray-engine/fray/engine/internal/core/command"
	"github.com/fray-engine/fray/engine/internal/core/encounter"
	"github.com/fray-engine/fray/engine/internal/core/roster"
	"github.com/fray-engine/fray/engine/internal/core/tactics"
)

// post is a neck in the ground, such as a doorway or a bridge, where one of a side can face the enemy one or two at a
// time.
type post struct {
	tactics.Front
	// until is the last round in which they wait there for an enemy who has not come.
	until int
	// resolve is below 1 if the side does better not to hold it.
	resolve *knob
}

// comes reports whether someone has to come to an enemy to do much, and will.
func (p *Plan) comes(s *encounter.State, c *roster.Combatant, r *role, orders []tactics.Orders) bool {
	return r != nil && c.Active() && c.At.On && r.reach <= 2*s.Settings.Nearby &&
		!orders[c.Index].Hold && orders[c.Index].Guard == 0
}

// findPosts looks for one for each side, within a move of whichever of them is nearest to the enemy.
func (p *Plan) findPosts(player *tactics.Player) {
	s := player.S
	for team := 0; s.Terrain != nil && team < p.teams; team++ {
		var ours, theirs *roster.Combatant
		least := tactics.NoWay
		for _, c := range s.Roster {
			for i := 0; c.Team == team && p.comes(s, c, p.roleOf(s, c), player.Orders) && i < len(s.Roster); i++ {
				o := s.Roster[i]
				if feet, _ := s.Distance(c, o); feet < least && c.Enemy(o) && !o.Hidden &&
					p.comes(s, o, p.roleOf(s, o), player.Orders) {
					ours, theirs, least = c, o, feet
				}
			}
		}
		if p.posts = append(p.posts, post{}); ours != nil {
			p.posts[team] = findPost(s, ours, theirs)
			p.posts[team].resolve = p.knob(team, "resolve "+strconv.Itoa(team), false)
			p.posts[team].resolve.doubt *= 3
		}
	}
}

// findPost returns the neck where fewest could get at c, and of those the nearest.
func findPost(s *encounter.State, c, foe *roster.Combatant) (best post) {
	const farthest, roundabout = 40, 60
	// Each try takes longer on a larger map.
	mostTried := 6 + 5400/(100+len(s.Terrain.Walls)/2)
	measure, land, speed := s.Settings.Diagonals, &s.Land, min(s.Rules.Speed(c), farthest)
	ours := board.Trip{Measure: measure, Flies: c.Flies}
	theirs := board.Trip{Measure: measure, Flies: foe.Flies, Opens: true}
	fewest, tried := 3, 0
	board.Near(c.At, 1, speed, func(at board.Place) bool {
		body := board.Body{At: at, Across: c.Wide()}
		// A long corridor need not be tried at every foot.
		if tried >= mostTried || tried > mostTried/3 && (at.X+at.Y)%3 != 0 || !land.Hemmed(&theirs, body) ||
			measure.Distance(at, foe.At, 0) < encounter.Elbow {
			return false
		}
		if feet, _, ok := land.Way(&ours, c.At, at); !ok || feet > float64(speed) {
			return false
		}
		feet, points, ok := land.Way(&theirs, foe.At, at)
		if !ok {
			return false
		}
		face := foe.At
		for _, corner := range points {
			if measure.Distance(corner.Place(), at, 0) >= encounter.Elbow {
				face = corner.Place()
			}
		}
		tried++
		if count, mean := land.Assailants(&theirs, foe.At, body, int(feet)+roundabout); count > 0 && count < fewest {
			fewest, best.At, best.Face = count, at, face
			if mean != at {
				best.Face = mean
			}
			best.until = s.Round + 2 + int(feet)/max(1, s.Rules.Speed(foe))
		}
		return fewest == 1
	})
	return best
}

// hold has c keep behind their side's post, and take it if it is free, for as long as more of the enemy have to come to
// them than they to the enemy. So both sides never wait.
func (m *mind) hold(c *roster.Combatant) {
	s, orders := m.s, m.player.Orders
	if c.Team >= len(m.posts) || !m.posts[c.Team].At.On || !m.comes(s, c, m.members[c.Index].role, orders) {
		return
	}
	const near = 15
	it := &m.posts[c.Team]
	odds, pressed, engaged := 0, s.Round <= it.until, false
	for i, o := range s.Roster {
		switch {
		case !m.comes(s, o, m.members[i].role, orders):
		case !c.Enemy(o):
			odds--
		case s.DistanceTo(o, it.At) <= near && !it.Ahead(o.At) && s.Look(it.At, o).Wall < 0:
			// They have been got round.
			return
		default:
			odds, pressed = odds+1, pressed || s.DistanceTo(o, it.At) <= near
			engaged = engaged || s.Within(c, o, s.Settings.Nearby)
		}
	}
	if odds <= 0 || !pressed || it.resolve.get() < 1 {
		return
	}
	if c.At != it.At && !engaged && m.movement(c) > 0 && s.CanStand(c, it.At) && !m.player.Hurts(c, it.At) &&
		m.player.Gets(c, it.At, m.movement(c), true) {
		m.player.TryAt(m.walk, c, it.At, command.Nothing())
	}
	if c.At == it.At {
		m.rooted = true
	} else if !it.Ahead(c.At) {
		m.player.Front = it.Front
		m.player.Front.Who = c
	}
}
