package skilled

import (
	"github.com/fray-engine/fray/engine/internal/core/board"
	"github.com/fray-engine/fray/engine/internal/core/command"
	"github.com/fray-engine/fray/engine/internal/core/roster"
	"github.com/fray-engine/fray/engine/internal/core/tactics"
)

// movement is the feet that c can still walk this turn.
func (m *mind) movement(c *roster.Combatant) int {
	if m.rooted || m.s.Rules.Rooted(c) != "" {
		return 0
	}
	return m.s.Movement(c)
}

// mark returns where an option is aimed, and the size that counts toward reaching it.
func mark(c *roster.Combatant, it *option) (at board.Place, across int) {
	switch {
	case it.at.On:
		return it.at, c.Across
	case !it.aimed:
		return c.At, 0
	}
	return it.target.At, c.Across + it.target.Across
}

// shortfall is how far c has to walk for an option.
func (m *mind) shortfall(c *roster.Combatant, it *option) int {
	if m.s.Land.Map != nil && c.At.On {
		return m.walkFor(c, it)
	}
	return m.gap(c, it, c.At)
}

// gap is how many feet out of reach an option is from a place, in a straight line.
func (m *mind) gap(c *roster.Combatant, it *option, from board.Place) int {
	at, across := mark(c, it)
	if !at.On {
		return 0
	}
	return max(0, m.s.Settings.Diagonals.Distance(from, at, across)-it.reach)
}

// footing is where a walk of at most so many feet toward an option's mark ends. It is where c stands, if that will do.
func (m *mind) footing(c *roster.Combatant, it *option, feet int) board.Place {
	if it.from.On {
		return it.from
	}
	if m.shortfall(c, it) == 0 {
		return c.At
	}
	if m.s.Land.Map != nil {
		return m.stopOn(c, it, feet)
	}
	at, across := mark(c, it)
	to := m.s.Settings.Diagonals.Approach(c.At, at, across, it.reach, min(feet, m.s.Walk(c, at)))
	return m.player.Leashed(c, to, feet)
}

// stride is the least walk worth making for its own sake. Rounding to whole feet leaves less than that over.
const stride = 4

// discount lowers the score of what c cannot get to this turn. Standing guard is worth no walk, and is no reason not to
// walk.
func (m *mind) discount(c *roster.Combatant) {
	feet, engaged := m.movement(c), false
	for i := range m.options {
		it := &m.options[i]
		short := m.shortfall(c, it)
		engaged = engaged || it.hostile && short == 0
		if it.guards && short > 0 || short > feet && feet < stride && c.Moved > 0 {
			it.score = 0
		}
		it.score *= m.nearness(c, it.target, it.reach, short-feet)
		if short == 0 && m.s.Land.Map != nil {
			it.score *= m.sheltered(c, it)
		}
	}
	for i := 0; !engaged && feet >= stride && i < len(m.options); i++ {
		if it := &m.options[i]; it.guards {
			it.score = 0
		}
	}
	m.work += len(m.options) / 2
}

// nearness is the share of a score that is left when o is so many feet short of being reached this turn. One who is as
// fast and outreaches c will not wait to be caught.
func (m *mind) nearness(c, o *roster.Combatant, reach, short int) float64 {
	if short <= 0 {
		return 1
	}
	if short > tactics.NoWay/2 && m.s.Land.Map != nil {
		return 0
	}
	speed := max(1, m.s.Rules.Speed(c))
	turns := 4 + 2*float64(short)/float64(speed)
	if c.Enemy(o) && m.members[o.Index].reach > reach+speed && m.s.Rules.Speed(o) >= speed {
		turns *= 3
	}
	return min(1, m.mine.roam.get()/turns)
}

// compass holds the ways that someone may step, in steps long enough to aim by.
var compass = [...][2]int{
	{0, 1000},
	{700, 700},
	{1000, 0},
	{700, -700},
	{0, -1000},
	{-700, -700},
	{-1000, 0},
	{-700, 700},
}

// pursuers is how many of the nearest enemies someone who backs away looks out for.
const pursuers = 6

// withdraw has c back away from enemies whom their option outreaches, as far as keeps it in reach, and within the
// field.
func (m *mind) withdraw(c *roster.Combatant, it *option) {
	if m.habits != nil && m.toll(c) > 0 {
		return
	}
	if m.player.OnGround(c) && m.field.From.On {
		m.settle(c, it)
		return
	}
	if !c.At.On || !m.field.From.On || !it.hostile || m.movement(c) == 0 || !m.findPursuers(c, it) {
		return
	}
	to, measure, feet, nearest := c.At, m.s.Settings.Diagonals, m.movement(c), m.foes.entries[0].who
	best := m.safety(c, c.At)
	try := func(at board.Place) {
		at = m.player.Leashed(c, measure.Step(c.At, m.field.Nearest(at), feet), feet)
		if safety := m.safety(c, at); safety > best && m.gap(c, it, at) == 0 {
			to, best = at, safety
		}
	}
	for _, step := range [...]int{feet / 2, feet} {
		try(measure.Step(c.At, nearest.At, -step))
	}
	for i := 0; i < len(compass) && (m.enemies > 1 || to == c.At); i++ {
		try(measure.Step(c.At, board.At(c.At.X+compass[i][0], c.At.Y+compass[i][1]), feet))
	}
	if to != c.At {
		m.player.TryAt(m.walk, c, to, command.Nothing())
	}
}

// findPursuers lists the enemies whom an option outreaches, soonest first, and reports whether any is near enough to
// mind.
func (m *mind) findPursuers(c *roster.Combatant, it *option) bool {
	m.foes.reset(pursuers)
	for i, o := range m.s.Roster {
		theirs := m.members[i].role
		known := o.At.On && o.Active() && c.Enemy(o) && (!o.Hidden || o == it.target)
		if known && theirs != nil && theirs.reach < it.reach {
			m.foes.add(o, -m.turnsOff(c, c.At, o))
		}
	}
	m.work += len(m.s.Roster) / 4
	return len(m.foes.entries) > 0 && -m.foes.entries[0].mark < m.horizon()
}

// horizon is how many turns off an enemy must be to be no worry. At the knob's lowest nobody is one.
func (m *mind) horizon() float64 { return 3.5*m.mine.room.get() - 1 }

// turnsOff is how many turns o would need to get at c in a place.
func (m *mind) turnsOff(c *roster.Combatant, at board.Place, o *roster.Combatant) float64 {
	feet := m.s.Settings.Diagonals.Distance(at, o.At, c.Across+o.Across) - m.members[o.Index].reach
	return float64(feet) / float64(max(1, m.s.Rules.Speed(o)))
}

// safety is the turns that the first of the pursuers would need to get at c in a place.
func (m *mind) safety(c *roster.Combatant, at board.Place) float64 {
	turns := m.horizon()
	for _, it := range m.foes.entries {
		turns = -higher(-turns, -m.turnsOff(c, at, it.who))
	}
	m.work += len(m.foes.entries) / 2
	return turns
}
