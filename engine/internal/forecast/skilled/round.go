package skilled

import (
	"github.com/fray-engine/fray/engine/internal/core/command"
	"github.com/fray-engine/fray/engine/internal/core/roster"
	"github.com/fray-engine/fray/engine/internal/core/tactics"
)

// The choices of a turn that has several things to spend. Scores are still in rounds of the race between the sides.

// mostSteps bounds the commands of such a turn.
const mostSteps = 40

// playRound makes the best move for as long as any is worth its price.
func (m *mind) playRound(c *roster.Combatant) {
	m.habits.Open(m.player, c)
	for range mostSteps {
		if !m.s.HasTurn(c) || !c.Active() {
			return
		}
		it := m.choose(c, true)
		if it == nil && !m.s.Rules.Spent(c) && m.player.Orders[c.Index].Aimed {
			// The rules keep them from what they were told to do.
			it = m.choose(c, false)
		}
		if it != nil {
			m.make(c, it)
		} else if m.rooted || !m.habits.Idle(m.player, c) {
			return
		}
	}
}

// purse is a move that is open, with what it costs.
type purse struct {
	*move
	tactics.Outlay
	// from is the first of its options.
	from int
}

// weighRound is weigh for such a turn.
func (m *mind) weighRound(c *roster.Combatant, bound, wide bool) {
	orders := &m.player.Orders[c.Index]
	m.mine, m.open, m.options, m.balked, m.narrowed = m.members[c.Index].role, m.open[:0], m.options[:0], false, false
	if m.s.Rules.Unable(c) != "" {
		return
	}
	for _, it := range m.mine.useful {
		cost := m.habits.Outlay(c, it.With, orders)
		barred := bound && orders.Weapon != tactics.Usual && it.armed && it.With != command.Weapon(orders.Weapon)
		if cost.Open && !barred {
			m.open = append(m.open, purse{move: it, Outlay: cost})
		}
	}
	if len(m.open) == 0 {
		return
	}
	m.look(c, bound)
	if m.narrowed = !wide && len(m.listed) > crowd; m.narrowed {
		m.narrow(c)
	}
	m.assess(c)
	for i := range m.open {
		m.open[i].from = len(m.options)
		m.offerMove(c, &m.open[i])
	}
	if c.At.On {
		m.discount(c)
		m.widen(c)
	}
	m.charge(c)
	m.work += len(m.open)
}

// assess sizes up what look has listed: what damage is worth, and how hard pressed c's side is.
func (m *mind) assess(c *roster.Combatant) {
	health := 0
	m.unit, m.keenest, m.allies, m.hostiles, m.friendly = m.rounds/m.theirs, 0, 0, m.hostiles[:0], m.friendly[:0]
	for _, o := range m.listed {
		it := m.regard(c, o)
		it.slot = m.slot(it.role, c, o)
		switch {
		case it.against == nil:
		case !it.enemy:
			if m.friendly = append(m.friendly, o); o.Active() {
				m.allies, health = m.allies+1, health+it.left
			}
		default:
			if len(o.Conditions) > 0 && m.s.Rules.Unable(o) != "" {
				// They can wait, and a blow may free them.
				it.worth, it.menace = it.worth/3, it.menace/10
			}
			m.hostiles, m.keenest = append(m.hostiles, o), higher(m.keenest, it.worth*m.unit)
		}
	}
	m.peril = min(1, m.theirs*(m.rounds+1)/2/float64(max(1, health)))
}

// offerMove lists one move's options. Off the map that is its best target, with those whom it would also take in.
func (m *mind) offerMove(c *roster.Combatant, it *purse) {
	among, room := m.friendly, it.targets
	if it.hostile {
		among = m.hostiles
	}
	switch {
	case c.At.On && it.radius > 0:
		room = 3
	case c.At.On || m.wary:
		room = len(among)
	}
	m.again = it.Again
	m.best.reset(room)
	for _, o := range among {
		theirs := &m.members[o.Index]
		if e := it.on[theirs.slot]; e != nil {
			if score := m.worthOn(c, o, theirs, e); score > 0 {
				m.best.add(o, score)
			}
		}
	}
	for i, aim := range m.best.entries {
		m.offer(it.on[m.members[aim.who.Index].slot], aim.who, aim.mark)
		if i > 0 && !c.At.On && (!m.wary || it.targets > 1) {
			m.options[len(m.options)-1].score = 0
			if i < it.targets {
				m.options[it.from].score += aim.mark
			}
		}
	}
}

// charge adds to each option the rest of its action, and takes off its price. What leaves the action then comes first,
// unless it would shut out something better.
func (m *mind) charge(c *roster.Combatant) {
	// Supplies are dear in a fight that costs little, and cheap in one that may be lost.
	turn := m.mine.lasting / m.ours * min(4, 0.3/higher(0.01, m.peril))
	fresh, toll := !m.s.Rules.Spent(c), m.toll(c)
	sole, other, at := 0.0, 0.0, len(m.options)
	for i := len(m.open) - 1; i >= 0; i-- {
		cost := &m.open[i]
		for ; at > cost.from; at-- {
			it := &m.options[at-1]
			if it.score <= 0 {
				continue
			}
			if fresh && it.rest > 0 {
				spare := higher(0, m.rounds*m.ours-it.harm.mean)
				it.score += min(it.rest, spare) * 0.8 * m.keenest * min(1, it.score/it.alone)
			}
			if c.At.On {
				m.handicap(c, it, toll)
			}
			switch it.score, it.outlay = it.score-cost.Price*turn, cost.Outlay; {
			case cost.Light:
			case cost.Sole:
				sole = higher(sole, it.score)
			default:
				other = higher(other, it.score)
			}
		}
	}
	for i := range m.options {
		if it := &m.options[i]; it.score > 0 && it.outlay.Light {
			if it.outlay.Sole {
				it.score -= higher(0, sole-other)
			}
			// What needs a long walk must not keep them from using their action.
			if !c.At.On || !fresh || m.footing(c, it, roster.Anywhere) == m.footing(c, it, m.movement(c)) {
				it.score *= 100
			}
		}
	}
}

// hamperedShare is about what disadvantage leaves of an attack.
const hamperedShare = 0.6

// handicap lowers an option's score for its being made from where c stands, or else by the toll for walking away.
func (m *mind) handicap(c *roster.Combatant, it *option, toll float64) {
	if it.hostile && m.habits.Hampered(c, it.target, it.With) {
		it.score *= hamperedShare
	}
	if toll > 0 && m.footing(c, it, m.movement(c)) != c.At {
		it.score -= toll
	}
}

// toll is the score that c would lose to the blows of those whom they walked away from. It is more if those might drop
// them.
func (m *mind) toll(c *roster.Combatant) float64 {
	damage := 0.0
	for i := 0; c.At.On && i < len(m.s.Roster); i++ {
		if r := m.members[i].role; r != nil && m.habits.Pins(m.s.Roster[i], c) {
			damage += r.blow
		}
	}
	return damage / m.theirs * (1 + 2*min(1, damage/float64(max(1, c.Left()))))
}

// roundState is a mind's room for such turns.
type roundState struct {
	// habits is nil in any other game.
	habits             tactics.Habits
	open               []purse
	best               shortlist
	hostiles, friendly []*roster.Combatant
	// keenest is the score of a point of damage where it does most good, and peril the share of the side's health that
	// the fight looks likely to take.
	keenest, peril float64
	allies         int
	// again is set while a move is weighed that has been paid for, and wary once the rules have refused a target.
	again, wary bool
}
