package skilled

import (
	"github.com/fray-engine/fray/engine/internal/core/board"
	"github.com/fray-engine/fray/engine/internal/core/roster"
)

// Among more than a crowd, only the likeliest few enemies and allies are weighed.
const (
	crowd      = 14
	fewEnemies = 6
	fewAllies  = 3
)

// shortlist keeps the best few of those offered to it, best first. Of equals it keeps the earlier.
type shortlist struct {
	room    int
	entries []entry
}

type entry struct {
	who  *roster.Combatant
	mark float64
}

func (l *shortlist) reset(room int) { l.room, l.entries = room, l.entries[:0] }

// wants reports whether someone with this mark would be kept.
func (l *shortlist) wants(mark float64) bool {
	return len(l.entries) < l.room || mark > l.entries[l.room-1].mark
}

func (l *shortlist) add(who *roster.Combatant, mark float64) {
	if !l.wants(mark) {
		return
	}
	if len(l.entries) < l.room {
		l.entries = append(l.entries, entry{})
	}
	at := len(l.entries) - 1
	for ; at > 0 && l.entries[at-1].mark < mark; at-- {
		l.entries[at] = l.entries[at-1]
	}
	l.entries[at] = entry{who, mark}
}

// tooFar is someone on the map who was passed over for being so many feet off. That rules out, unmeasured, those of
// their role who are no nearer and have no better a mark.
type tooFar struct {
	role *role
	mark float64
	feet int
}

// narrow cuts those listed down to c and the few who matter most by a rough score, which takes no matchup.
func (m *mind) narrow(c *roster.Combatant) {
	m.foes.reset(max(fewEnemies, m.mine.widest))
	m.friends.reset(max(fewAllies, m.mine.widest))
	feet := m.movement(c)
	// Off the map, once someone unharmed is passed over, so are the unharmed of their role who follow.
	var passed *role
	var far tooFar
	for _, o := range m.listed {
		var mark float64
		it, list, reach := &m.members[o.Index], &m.friends, m.s.Settings.Nearby
		unharmed := !c.At.On && o.Damage == 0 && len(o.Conditions) == 0
		switch {
		case o == c || unharmed && it.role == passed:
			continue
		case !c.Enemy(o):
			mark = it.menace * (0.1 + float64(o.Damage)/float64(o.MaxDamage) + float64(len(o.Conditions)))
		case m.passedOver(o):
			continue
		default:
			list, reach = &m.foes, m.mine.reach
			mark = m.mine.rateOn(it.role) * (it.menace + m.prize(it.role)) * it.lure[c.Team].get()
			mark /= float64(o.Left()) + it.spill
		}
		if c.At.On && list.wants(mark) {
			sound := len(o.Conditions) == 0
			if sound && it.role == far.role && mark <= far.mark && board.AtLeast(c.At, o.At, c.Across+o.Across) >= far.feet {
				continue
			}
			distance, _ := m.s.Distance(c, o)
			whole, short := mark, distance-min(distance, reach)-feet
			// Among equals, the nearest.
			mark *= m.nearness(c, o, reach, short) * (1 - float64(distance)*1e-9)
			if sound && short > 0 && !list.wants(mark) {
				far = tooFar{it.role, whole, distance}
			}
		}
		if list.wants(mark) {
			list.add(o, mark)
		} else if unharmed {
			passed = it.role
		}
	}
	m.listed = append(m.listed[:0], c)
	for _, list := range [...]*shortlist{&m.foes, &m.friends} {
		for _, it := range list.entries {
			m.listed = append(m.listed, it.who)
		}
	}
	m.work += len(m.s.Roster) / 4
}

// rateOn is the damage of r's best turn against another role, as far as is known.
func (r *role) rateOn(theirs *role) float64 {
	switch known := r.matchups[theirs.index]; {
	case known == nil:
		return r.threat
	case known[0].best == nil:
		return r.threat / 100
	default:
		return known[0].best.rate()
	}
}
