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
	fresh, pinned := !m.s.Rules.Spent(c), c.At.On && m.habits.Pinned(c)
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
				it.score *= m.handicap(c, it, pinned)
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

// handicap is what is left of an option's score for its being made from where c stands, or for walking away.
func (m *mind) handicap(c *roster.Combatant, it *option, pinned bool) float64 {
	if it.hostile && m.habits.Hampered(c, it.target, it.With) || pinned && m.footing(c, it, m.movement(c)) != c.At {
		return 0.6
	}
	return 1
}

// worthOn is gain for such a turn.
func (m *mind) worthOn(c, o *roster.Combatant, it *member, e *effect) (gain float64) {
	if e.Gear.Only != nil && !m.s.Meets(e.Gear.Only, c, o, e.Gear) {
		return 0
	}
	mean, drops := 0.0, 0.0
	if e.harm.upTo != nil {
		mean, drops = e.harm.against(it.left)
	}
	switch {
	case it.enemy:
		gain = (mean + it.spill*drops) * it.worth * m.unit
	case e.hostile:
		harm := mean/m.theirs + drops*it.menace/m.ours*higher(1, m.rounds)
		if e.lasts != nil {
			harm += it.menace / m.ours
		}
		return -friendlyFire * harm
	case !o.Active():
		return m.rousing(o, it, e)
	default:
		gain = m.aiding(c, o, it, e)
	}
	if after := e.lasts; after != nil && (!m.again || mean == 0) && !o.Bears(after.theirs) && (it.enemy && !e.armed || !c.Bears(after.mine)) {
		moves := mean == 0 && e.With.IsAbility() && c.Abilities[e.With.Ability()].Harries
		gain += (1 - drops) * m.later(it, after, mean, moves) * m.mine.patience.get()
	}
	return gain
}

// later is what a move's conditions are worth over the rounds that the fight, or their bearer, is likely to last. A
// mark that its user carries moves on to the next enemy, so it is good for the whole fight.
func (m *mind) later(it *member, after *lasting, harm float64, moves bool) float64 {
	rounds, point := m.rounds+0.3, m.keenest
	// A friend is one of those whom the enemy might strike, and one who goes among them meets a few.
	struck, passive := 1/float64(max(1, m.allies)), 0.8*float64(min(m.enemies, 3))
	if it.enemy {
		rounds, struck, passive = min(rounds, 1+2*(float64(it.left)-harm)/m.ours), it.menace/m.theirs, 1
		point = it.worth * m.unit
	}
	if moves {
		rounds = m.rounds + 0.3
	}
	var damage, spared, calm float64
	for r := range boutRounds {
		share := min(1, higher(0, rounds-float64(r)))
		if r == boutRounds-1 {
			// The last round that was measured stands for a few more.
			share = min(2, higher(0, rounds-float64(r)))
		}
		damage += share * (after.lent[r] + passive*after.passive[r])
		spared, calm = spared+share*after.spared[r], calm+share*after.calm[r]
	}
	if it.enemy && !moves {
		// Someone can be left alone only while there are others to fight.
		spared += higher(0, calm-spared) * min(1, higher(0, m.rounds-float64(it.left)/m.ours)/rounds)
		damage = min(damage, higher(0, float64(it.left)-harm))
	}
	return 0.8*damage*point + spared*struck
}

// rousing is what it is worth to bring back someone who is down.
func (m *mind) rousing(o *roster.Combatant, it *member, e *effect) float64 {
	if e.heal.upTo == nil || e.Gear.Raises != (o.Status == roster.Dead) {
		return 0
	}
	// A life is worth something even in a fight that is won, and more Hit Points keep them up for longer.
	const life = 0.25
	return life + it.menace/m.ours*min(m.rounds, 1+min(1, e.heal.mean/m.theirs))
}

// aiding is what a move is worth at once to someone of c's side who is on their feet.
func (m *mind) aiding(c, o *roster.Combatant, it *member, e *effect) (gain float64) {
	gain = higher(0, e.buffer-2*float64(o.Temporary)) * m.peril / 2 / m.theirs
	if e.heal.upTo != nil && o.Damage > 0 && !e.Gear.Raises {
		// Hit Points matter as far as they keep someone from falling.
		mean, _ := e.heal.against(o.Damage)
		danger := min(1, 0.7*m.theirs*it.caution.get()/float64(max(1, it.left)))
		danger *= danger * danger * min(1, m.rounds) * min(1, 0.3+m.peril)
		gain += higher(0, 0.8*mean*danger-(e.heal.mean-mean)*(1-danger)/10) / m.theirs
	}
	for i := 0; len(o.Conditions) > 0 && i < len(e.Gear.Cures); i++ {
		// A condition that is not the game's may as well be a boon.
		if o.Has(e.Gear.Cures[i].Bit) {
			gain += hindering * it.menace / m.ours * min(m.rounds, boutRounds)
		}
	}
	if e.encore {
		gain += min(m.mine.lasting, m.rounds*m.ours) * 0.8 * m.keenest
	}
	if e.Gear.Summons != nil {
		gain += m.brought(m.s, c, e.move) * m.mine.threat / m.ours * min(1, m.rounds/boutRounds)
	}
	return gain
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
