package skilled

import (
	"github.com/fray-engine/fray/engine/internal/core/roster"
)

// outlook is the race between the chooser's side and their enemies. Scores are in rounds of it: 1 is what a whole side
// does in a round, whether that is dealt to the enemy or spared one's own.
type outlook struct {
	// ours and theirs are each side's damage in a round, and rounds how long the enemy would last.
	ours, theirs, rounds float64
	enemies              int
	// left is the chooser's health.
	left float64
	// unit turns progress against an enemy into a score.
	unit float64
	// quarry is the only enemy whom orders allow, if they name one. Shy is whether the hidden are left alone.
	quarry *roster.Combatant
	shy    bool
	// ward is whom the chooser is to guard.
	ward *roster.Combatant
	// engaged is whether, over the ground, an enemy has been found in reach or in the way. No other is then worth a long
	// way round.
	engaged bool
}

// member is one of the roster, as the one who is choosing sees them.
type member struct {
	*role
	// menace is their threat with what they have left.
	menace float64
	// looked is the look that the rest is from.
	looked int
	// against is what the chooser's moves do to them, and worth what a point of damage to them is worth.
	against *matchup
	worth   float64
	enemy   bool
	left    int
	// slot is where the chooser keeps their matchups with them.
	slot int
	// twin is the next who is just like them, and is not weighed again.
	twin *roster.Combatant
}

// look sizes up the fight for c, and lists those whom they might act on. With bound, their orders narrow that.
func (m *mind) look(c *roster.Combatant, bound bool) {
	ours, theirs, enemies, left, seen := 0.0, 0.0, 0, 0, false
	m.mine, m.looks, m.listed = m.members[c.Index].role, m.looks+1, m.listed[:0]
	for i, o := range m.s.Roster {
		it, enemy := &m.members[i], c.Enemy(o)
		if it.role == nil || o.Team < 0 || !o.Active() && (enemy || !m.mine.mayRouse(o)) {
			continue
		}
		it.menace, m.listed = it.threat, append(m.listed, o)
		if it.burst != nil && m.spent(o, c, it.burst) {
			it.menace = it.lasting
		}
		switch {
		case enemy:
			theirs, enemies, left, seen = theirs+it.menace, enemies+1, left+o.Left(), seen || !o.Hidden
		case o.Active():
			ours += it.menace
		}
	}
	m.outlook = outlook{
		ours: ours, theirs: higher(theirs, 0.01), rounds: float64(left) / ours, enemies: enemies, shy: seen,
	}
	m.left, m.ward = float64(c.Left()), m.player.Ward(c)
	if bound && (m.player.Orders[c.Index].Aimed || m.player.Prey(c) != nil) {
		m.quarry = m.player.Quarry(c, 0)
	}
	m.work += len(m.s.Roster) / 4
}

// spent reports whether c has run out of some gear. One who is hampered cannot be told from one who has.
func (m *mind) spent(c, other *roster.Combatant, gear *move) bool {
	return len(c.Conditions) == 0 && !gear.aim(&m.asking, m.s, c, other).Check() && m.asking.ActorRefused()
}

// passedOver reports whether an enemy is one whom c may not aim at.
func (m *mind) passedOver(o *roster.Combatant) bool {
	return m.quarry != nil && o != m.quarry || o.Hidden && m.shy
}

// regard works out, once in each look, what c's moves would do to o. The enemy to drop first is the one who deals
// most for what it takes to drop them.
func (m *mind) regard(c, o *roster.Combatant) *member {
	it := &m.members[o.Index]
	if it.looked == m.looks {
		return it
	}
	m.work++
	it.looked, it.against, it.twin, it.enemy, it.left = m.looks, nil, nil, c.Enemy(o), o.Left()+o.Temporary
	if it.role == nil || o.Team < 0 || it.enemy && (!o.Active() || m.passedOver(o)) {
		return it
	}
	it.against = m.matchup(c, o, it.role)
	if it.enemy {
		it.worth = (it.menace + m.prize(it.role)) / (float64(it.left) + it.spill)
		if m.enemies > 1 {
			it.worth *= it.lure[c.Team].get()
		}
	}
	return it
}

// appraise prices damage, so that c's best attack is worth their share of a round.
func (m *mind) appraise(c *roster.Combatant) {
	most := 0.0
	for _, o := range m.listed {
		if it := m.regard(c, o); it.enemy && it.against != nil && it.against.best != nil {
			best := it.against.best
			mean, drops := best.harm.against(it.left)
			most = higher(most, (mean+it.spill*drops)*best.repeats*it.worth)
		}
	}
	if most > 0 {
		m.unit = m.mine.threat / m.ours / most
	}
}

// higher is max, less its care for what is not a number, which costs a call.
func higher(a, b float64) float64 {
	if a > b {
		return a
	}
	return b
}
