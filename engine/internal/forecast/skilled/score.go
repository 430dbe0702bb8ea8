package skilled

import (
	"github.com/fray-engine/fray/engine/internal/core/command"
	"github.com/fray-engine/fray/engine/internal/core/roster"
	"github.com/fray-engine/fray/engine/internal/core/tactics"
)

// weigh lists what c might do, with a score for each. With bound, their orders narrow it. Unless it is to be wide,
// only a few of a crowd are weighed.
func (m *mind) weigh(c *roster.Combatant, bound, wide bool) {
	if m.habits != nil {
		m.weighRound(c, bound, wide)
		return
	}
	m.look(c, bound)
	m.narrowed = !wide && len(m.listed) > crowd
	if m.narrowed {
		m.narrow(c)
	}
	m.appraise(c)
	m.options, m.inHand, m.balked = m.options[:0], 0, false
	orders, spreads := &m.player.Orders[c.Index], false
	bound = bound && orders.Weapon != tactics.Usual
	ordered := bound || orders.Rationed()
	var last *member
	for _, o := range m.listed {
		it := &m.members[o.Index]
		if it.against == nil {
			continue
		}
		spreads = spreads || it.against.spreads
		if last != nil && !c.At.On && it.twinOf(last) {
			last.twin, last = o, it
			continue
		}
		last = it
		effects := it.against.effects
		if !bound {
			effects = effects[:len(effects)-it.against.moot]
		}
		// Mere healing is worth nothing to a friend who is unhurt.
		whole := !it.enemy && o.Damage == 0
		for j := range effects {
			e := &effects[j]
			if whole && e.stake == nil && !e.guards && e.buffer == 0 || ordered && forbids(orders, bound, e, c == o) {
				continue
			}
			if score := m.score(it, o, e); score > 0 {
				m.offer(e, o, score)
			}
		}
	}
	if c.At.On {
		m.discount(c)
	}
	if spreads {
		m.widen(c)
	}
}

// twinOf reports whether every move would score the same on two enemies, and land on one alone.
func (it *member) twinOf(other *member) bool {
	return it.against == other.against && it.left == other.left && it.role == other.role && it.enemy &&
		it.menace == other.menace && !it.against.spreads
}

// offer adds an option. It is filled in where it lies, since this is most of what a skilled trial does.
func (m *mind) offer(e *effect, o *roster.Combatant, score float64) {
	n := len(m.options)
	if n == cap(m.options) {
		m.options = append(m.options, option{})
	}
	m.options = m.options[:n+1]
	it := &m.options[n]
	it.effect, it.target, it.readying, it.at.On, it.alone, it.score = e, o, nil, false, score, score
	it.from.On, it.routed = false, false
}

// forbids reports whether orders rule out a move: a blow with anything but their weapon, or a drink before its time.
func forbids(orders *tactics.Orders, bound bool, e *effect, own bool) bool {
	if e.spendable() {
		return own && orders.Rationed() && e.Heals && e.With.IsItem()
	}
	if e.armed {
		return bound && e.With != command.Weapon(orders.Weapon)
	}
	return bound && e.harm.upTo != nil
}

// score is what a move is worth to the chooser when it is aimed at o, who is that member.
func (m *mind) score(it *member, o *roster.Combatant, e *effect) float64 {
	score := m.gain(it, o, e) * e.repeats
	if score > 0 && (e.recoil != 0 || e.slip != 0) {
		// Recoil tells between moves. It is never a reason to stand idle.
		score = higher(score/20, score-e.recoil/m.theirs-e.slip*m.mine.threat/m.ours)
	}
	if score <= 0 {
		return 0
	}
	return score * e.urge()
}

// gain is what it is worth for an effect to land on o.
func (m *mind) gain(it *member, o *roster.Combatant, e *effect) (gain float64) {
	mean, drops := 0.0, 0.0
	if e.harm.upTo != nil {
		mean, drops = e.harm.against(it.left)
	}
	if !it.enemy {
		return m.help(it, o, e) - friendlyFire*(mean/m.theirs+drops*it.menace/m.ours*higher(1, m.rounds))
	}
	gain = (mean + it.spill*drops) * it.worth * m.unit
	if drops > 0 && m.enemies == 1 {
		gain *= 1 + drops*m.finish[m.mine.team].get()
	}
	if e.stake != nil {
		gain += (e.burden*it.menace/m.theirs - e.cost*m.mine.threat/m.ours) * (1 - drops) * e.stake.get()
	}
	if e.heal.upTo != nil {
		healed, _ := e.heal.against(o.Damage)
		gain -= healed * it.worth * m.unit
	}
	return gain
}

// friendlyFire is how much more a blow to one's own side counts than the same blow from an enemy.
const friendlyFire = 1.5

// help is what healing and conditions are worth on one of the chooser's own side. Healing waits until its target is in
// danger, since the fight may be won without it. Until then, what it would waste counts against it.
func (m *mind) help(it *member, o *roster.Combatant, e *effect) (gain float64) {
	switch {
	case e.guards && (o == m.ward || m.pivotal(it.role)):
		// At first, shielding them is thought nearly as good as a blow.
		gain = 0.8 * m.mine.threat / m.ours * m.mine.shield.get()
	case e.guards && (2*it.menace < m.mine.threat || it.menace*m.left <= 2*m.mine.threat*float64(it.left)):
		// Blows are worth taking only for a fighter to whom they would matter much more.
	case e.stake != nil:
		gain = -e.burden * it.menace / m.ours * e.stake.get()
	}
	// Temporary health is worth something only if they are struck, and does not stack.
	gain += higher(0, e.buffer-2*float64(o.Temporary)) / 2 / m.theirs
	if e.heal.upTo != nil && o.Damage > 0 {
		mean, _ := e.heal.against(o.Damage)
		danger := min(1, 1.5*m.theirs*it.caution.get()/float64(max(1, it.left)))
		danger *= danger * danger
		gain += higher(0, mean*danger-(e.heal.mean-mean)*(1-danger)) / m.theirs
	}
	return gain
}
