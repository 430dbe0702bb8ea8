package fifth

import (
	"github.com/fray-engine/fray/engine/internal/core/board"
	"github.com/fray-engine/fray/engine/internal/core/roster"
)

// threatens reports whether c would get an opportunity attack at someone who left their reach (F2).
func (f *fight) threatens(c, mover *fighter) bool {
	return c.Enemy(mover.base()) && !mover.disengaged && !mover.elusive && !f.CutOff(c.base(), mover.base()) &&
		!c.Has(swallowed) && f.mayReact(c) && f.sees(c, mover) && !c.charmedBy(mover) &&
		!f.lasts(c).is(noOpportunity|noWeapons) && f.inReach(c, mover, c.guarding())
}

func (c *fighter) charmedBy(other *fighter) bool {
	return c.causeAt(charmed, other.Key) >= 0
}

// inReach reports whether c can strike another from where they stand. With no map, the two must have come to blows.
func (f *fight) inReach(c, other *fighter, g *gear) bool {
	if feet, known := f.apart(c, other); known {
		return feet <= g.Reach
	}
	return (c.engages(other) || other.engages(c) || other.faced == c.Key) && (!other.aloft || !f.outOfReach(c, g))
}

// getsAway gives every enemy who has c in reach their opportunity attack, and reports whether c can still go.
func (f *fight) getsAway(c *fighter) bool {
	for _, o := range f.Roster {
		if f.threatens(of(o), c) && !f.slipsPast(c, of(o)) {
			return false
		}
	}
	return true
}

// slipsPast offers one enemy their attack, and reports whether c can go on.
func (f *fight) slipsPast(c, enemy *fighter) bool {
	at := c.At
	if f.reacts(enemy, opportunity, c, true) {
		enemy.snapAgain()
		f.retaliate(enemy, c, enemy.guarding(), "fifth.log.opportunity")
	}
	return c.Active() && f.speed(c) > 0 && c.At == at
}

// LetsBy follows a move's way a few feet at a time, and has each enemy attack just before the mover leaves their
// reach. It reports whether the move goes ahead. If not, the mover is left where they were stopped.
func (f *fight) LetsBy(c *roster.Combatant, corners []board.Point, end board.Point) bool {
	mover := of(c)
	if mover.disengaged || !f.anyWatch(mover) {
		return true
	}
	f.corners = append(append(f.corners[:0], corners...), end)
	start, from, gone := mover.At, mover.At.Point(), 0.0
	for _, to := range f.corners {
		span := f.Settings.Diagonals.Span(from, to)
		// The bound keeps a sheet with an absurd Speed from stalling a command.
		steps := min(1+int(span/2), 500)
		for step := 1; step <= steps; step++ {
			here, next := mover.At, from.Toward(to, float64(step)/float64(steps)).Place().Beside(start)
			if !f.stepsClear(mover, next) {
				f.halt(mover, start, here, gone)
				return false
			}
			mover.At, gone = next, gone+span/float64(steps)
		}
		from = to
	}
	mover.At = start
	return true
}

// anyWatch spares the walk when no enemy who could react is near enough to any way that c might take.
func (f *fight) anyWatch(c *fighter) bool {
	feet := f.movementLeft(c)
	for _, o := range f.Roster {
		if c.Enemy(o) && o.At.On && f.mayReact(of(o)) &&
			board.AtLeast(c.At, o.At, c.Across+o.Across) < feet+of(o).guarding().Reach {
			return true
		}
	}
	return false
}

// stepsClear offers an attack to each enemy whose reach one step would take c out of.
func (f *fight) stepsClear(c *fighter, next board.Place) bool {
	for _, o := range f.Roster {
		enemy, across := of(o), c.Across+o.Across
		if !o.At.On || !c.Enemy(o) || board.AtLeast(c.At, o.At, across) > enemy.guarding().Reach {
			continue
		}
		if f.Settings.Diagonals.Distance(next, o.At, across) > enemy.guarding().Reach && !c.holds(enemy) &&
			f.threatens(enemy, c) &&
			!f.slipsPast(c, enemy) {
			return false
		}
	}
	return true
}

// halt pays for the part of a move that c made before an attack stopped them here.
func (f *fight) halt(c *fighter, start, here board.Place, feet float64) {
	switch {
	case c.At != here:
		c.Moved += int(feet)
	case here != start && f.CanStand(c.base(), here):
		f.Stride(c.base(), here, feet, feet, true)
	default:
		c.At = start
	}
}
