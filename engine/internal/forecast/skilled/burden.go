package skilled

import (
	"github.com/fray-engine/fray/engine/internal/core/command"
	"github.com/fray-engine/fray/engine/internal/core/roster"
)

// What conditions are first taken to be worth, in their bearer's turns. Rehearsals correct these for each role.
const (
	hindering = 0.3
	guarding  = 0.05
	reviving  = 1.5
	felling   = 3
)

// guarded is the change that leaves no mark: someone stands ready to help them.
const guarded = -1

// burdens sums what the samples of one move did to its target besides damage.
type burdens struct {
	// theirs and mine are the damage that the target and the actor could deal before it.
	theirs, mine float64
	burden, cost float64
	// times counts the samples that did anything. Change is what most of them did, by so many votes.
	times, change, votes int
}

func (l *lab) watch() burdens {
	return burdens{theirs: l.able(l.target, l.actor), mine: l.able(l.actor, l.target)}
}

// note adds a sample. Lost is the turns that its conditions were seen to take from the target.
func (b *burdens) note(l *lab, m *move, was *roster.Combatant, lost float64) {
	o := l.target
	change := plight(o, -1) ^ plight(was, -1)
	switch {
	case o.Active() && !was.Active():
		b.burden -= reviving
	case was.Active() && !o.Active():
		b.burden += felling
	case change != 0 || o.Dropped != was.Dropped || o.At != was.At:
		b.weigh(l, m, was, lost)
	case l.s.Tally.Hit && m.verb.Aim == command.AtFriend && !m.verb.Tends:
		b.burden, change = b.burden-guarding, guarded
	default:
		return
	}
	b.times++
	if b.votes == 0 || change == b.change {
		b.change, b.votes = change, b.votes+1
	} else {
		b.votes--
	}
}

// weigh takes a condition to be worth the share of its bearer's damage that it takes away, for each turn that it lasts.
func (b *burdens) weigh(l *lab, m *move, was *roster.Combatant, lost float64) {
	o := l.target
	gained := len(o.Conditions) - len(was.Conditions)
	worth := max(hindering, shareOf(b.theirs, l.able(o, l.actor)))
	if gained > 0 {
		worth = max(lost, worth*float64(max(1, min(lingerRounds, o.Conditions[len(o.Conditions)-1].Rounds))))
	}
	if gained < 0 || !m.hostile && m.aimed {
		worth = -worth
	}
	b.burden += worth
	if worth > 0 && !m.spendable() && !m.armed {
		b.cost += shareOf(b.mine, l.able(l.actor, o))
	}
}

// shareOf is how much of the greater of two amounts lies between them.
func shareOf(a, b float64) float64 { return (max(a, b) - min(a, b)) / max(a, b, 0.01) }

// able is the most damage that c could deal in a turn with what they have ready, if it were their turn.
func (l *lab) able(c, other *roster.Combatant) (rate float64) {
	it := &l.asking
	for _, m := range l.plan.roleOf(l.set, c).moves {
		if m.rate > rate && m.armed && (m.aim(it, l.s, c, other).Check() || !it.ActorRefused()) {
			rate = m.rate
		}
	}
	return rate
}
