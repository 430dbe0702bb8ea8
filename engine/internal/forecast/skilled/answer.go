package skilled

import (
	"github.com/fray-engine/fray/engine/internal/core/ask"
	"github.com/fray-engine/fray/engine/internal/core/game"
	"github.com/fray-engine/fray/engine/internal/core/roster"
)

// Minds is true of boons.
func (m *mind) Minds(c *roster.Combatant, kind string) bool {
	return m.game.RoleOf(kind) == game.Boon && m.members[c.Index].role != nil
}

// Answer takes an option to be worth a turn of the enemy whom it names, or else of c's own. Of equals it takes the
// first.
func (m *mind) Answer(c *roster.Combatant, q *ask.Question) int {
	mine, ours, theirs := m.members[c.Index].role, 0.0, 0.0
	for i, o := range m.s.Roster {
		switch r := m.members[i].role; {
		case r == nil || !o.Active():
		case c.Enemy(o):
			theirs += r.threat
		default:
			ours += r.threat
		}
	}
	choice, best := q.Default, 0.0
	for i := range q.Options {
		it := &q.Options[i]
		score := mine.threat / max(ours, mine.threat) * m.zeal[c.Team].get() / mine.swings * 0.9
		if victim := m.s.Get(it.Target); victim != nil && m.members[victim.Index].role != nil {
			score = m.members[victim.Index].threat / theirs
		}
		if score > best && !it.GM {
			choice, best = i, score
		}
	}
	return choice
}
