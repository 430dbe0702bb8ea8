package skilled

import (
	"slices"

	"github.com/fray-engine/fray/engine/internal/core/board"
	"github.com/fray-engine/fray/engine/internal/core/roster"
)

// widen adds to each option what it would do to the others whom it can take in.
func (m *mind) widen(c *roster.Combatant) {
	for i := range m.options {
		switch it := &m.options[i]; {
		case it.sweeps() && it.target.At.On && c.At.On:
			m.placeSweep(c, it)
		case it.radius > 0 && it.target.At.On:
			m.placeArea(c, it)
		case it.targets > 1:
			near := it.score / it.alone
			for _, other := range m.companions(c, it) {
				it.score += other.alone * near
			}
		}
	}
}

// companions returns the options for the best other targets of an option, among those in reach from where it is made.
func (m *mind) companions(c *roster.Combatant, it *option) []*option {
	here := c.At
	if here.On {
		c.At = m.footing(c, it, roster.Anywhere)
	}
	m.others = m.others[:0]
	for len(m.others) < it.targets-1 {
		var best *option
		for i := range m.options {
			o := &m.options[i]
			if o.move == it.move && o != it && (best == nil || o.alone > best.alone) &&
				m.s.Within(c, o.target, it.reach) && !slices.Contains(m.others, o) {
				best = o
			}
		}
		if best == nil {
			break
		}
		m.others = append(m.others, best)
	}
	c.At = here
	m.work += len(m.others) * len(m.options) / 8
	return m.others
}

// neighbours bounds how many others an area is shifted for.
const neighbours = 6

// placeArea finds the best point that catches an option's target: on them, toward another whom it should catch, or
// away from one whom it should spare.
func (m *mind) placeArea(c *roster.Combatant, it *option) {
	centre, measure := it.target.At, m.s.Settings.Diagonals
	// Whoever is caught with them is no further off than this.
	span := it.radius + it.target.Across/2
	m.near = m.s.Caught(m.near[:0], centre, span+it.radius+1)
	m.work += len(m.s.Roster) / 4
	it.at, it.score = centre, 0
	m.tryArea(c, it, centre)
	m.tryArea(c, it, measure.Step(centre, c.At, -span))
	tried := 0
	for _, o := range m.near {
		if o == it.target || o == c || o.Hidden && c.Enemy(o) || tried == neighbours {
			continue
		}
		tried++
		step := -span
		if c.Enemy(o) == it.hostile && o.Active() {
			step = (measure.Distance(centre, o.At, 0) + 1) / 2
		}
		m.tryArea(c, it, measure.Step(centre, o.At, step))
		m.tryArea(c, it, measure.Step(centre, o.At, step/2))
	}
}

// tryArea aims an option at a point if that is better. One that is out of reach is also tried as far that way as can be
// reached, with a walk and without.
func (m *mind) tryArea(c *roster.Combatant, it *option, at board.Place) {
	tried := option{effect: it.effect, target: it.target, at: at}
	short, feet := m.gap(c, &tried, c.At), m.movement(c)
	for i, back := range [...]int{short, short - feet, 0} {
		if i < 2 && back <= 0 {
			continue
		}
		// Rounding to whole feet may leave a point a foot too far.
		tried.at = m.s.Settings.Diagonals.Step(at, c.At, back)
		if back > 0 && m.gap(c, &tried, c.At) > short-back {
			tried.at = m.s.Settings.Diagonals.Step(at, c.At, back+1)
		}
		if score := m.area(c, &tried); score > it.score {
			it.at, it.score = tried.at, score
		}
	}
}

// area is the score of an option that is aimed at a point, with c where they would stand to do it.
func (m *mind) area(c *roster.Combatant, it *option) (score float64) {
	if !m.catches(it, it.target) {
		return 0
	}
	m.work += len(m.near) / 2
	for _, o := range m.near {
		if o != c && m.catches(it, o) {
			score += m.caught(c, it, o)
		}
	}
	if !c.At.On {
		return score * it.repeats * it.urge()
	}
	if m.s.Settings.Diagonals.Distance(m.footing(c, it, roster.Anywhere), it.at, c.Across) <= it.radius {
		score += m.caught(c, it, c)
	}
	short := m.shortfall(c, it) - m.movement(c)
	return score * it.repeats * it.urge() * m.nearness(c, it.target, it.reach, short)
}

// catches reports whether an option that is aimed at a point would land on o.
func (m *mind) catches(it *option, o *roster.Combatant) bool {
	return m.s.DistanceTo(o, it.at) <= it.radius && (m.s.Terrain == nil || m.s.Look(it.at, o).Wall < 0)
}

// caught is what it is worth to c that an area lands on o.
func (m *mind) caught(c *roster.Combatant, it *option, o *roster.Combatant) float64 {
	theirs := m.regard(c, o)
	switch e := theirs.against.of(it.move); {
	case e != nil:
		if m.habits != nil {
			return m.worthOn(c, o, theirs, e)
		}
		return m.gain(theirs, o, e)
	case theirs.against != nil || theirs.enemy:
		return 0
	}
	// A bystander, or a friend whom no rehearsal measured, is taken to fare as the target does.
	return -higher(0, m.gain(&m.members[it.target.Index], it.target, it.effect)) * friendlyFire
}
