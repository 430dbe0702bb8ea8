package skilled

import (
	"github.com/fray-engine/fray/engine/internal/core/board"
	"github.com/fray-engine/fray/engine/internal/core/command"
	"github.com/fray-engine/fray/engine/internal/core/encounter"
	"github.com/fray-engine/fray/engine/internal/core/roster"
	"github.com/fray-engine/fray/engine/internal/core/tactics"
)

// mind plays one player's skilled turns by a plan. It keeps nothing from one choice to the next but spare room.
type mind struct {
	*Plan
	player  *tactics.Player
	s       *encounter.State
	members []member
	// mine is the role of the one who is choosing.
	mine *role
	outlook
	roundState
	// looks counts the times that someone has looked, and listed holds those whom the last might act on.
	looks   int
	listed  []*roster.Combatant
	options []option
	// inHand is the best score of a weapon in hand that cannot be got in reach. Balked is whether the rules refused a
	// target, and narrowed whether others were left out.
	inHand           float64
	balked, narrowed bool

	// rooted is set while the chooser will not walk to anyone.
	rooted bool

	retreat         option
	command, asking command.Command
	foes, friends   shortlist
	near            []*roster.Combatant
	others          []*option

	// The rest is for the ground. Routed counts the routes that have been planned.
	anywhere  option
	shooters  shortlist
	estimates [16]estimate
	routes    [4]route
	routed    int
	trip      board.Trip
}

// option is a move on a target. One with a point is aimed there, and one that is readying takes up its weapon first.
type option struct {
	*effect
	target *roster.Combatant
	at     board.Place
	// from is where to stand for it, if that is settled.
	from     board.Place
	readying *move
	// routed is set once its score allows for whoever is in the way.
	routed bool
	// alone is its score on this target if they were in reach, and score that as things stand, with any others whom it
	// would also take in.
	alone, score float64
	outlay       tactics.Outlay
}

// mostFree bounds the moves of a turn that leave it unspent.
const mostFree = 6

// Turn makes the best move until none is left. What the orders or the rules leave no choice in is played plain.
func (m *mind) Turn(c *roster.Combatant) {
	if m.play(c); m.player.OnGround(c) && m.members[c.Index].role != nil {
		m.rooted = false
		m.stepOut(c)
		m.player.Front.Who = nil
	}
}

func (m *mind) play(c *roster.Combatant) {
	s, orders := m.s, &m.player.Orders[c.Index]
	m.recast()
	prey := m.player.Prey(c)
	told := orders.Flees(c) || s.Routed(c) || orders.Yields(c) || orders.Thirsty(c) || prey != nil && prey.Neutral
	if m.members[c.Index].role == nil || told || s.Rules.HoldsTurn(c) != "" {
		m.player.Plainly(c)
		return
	}
	if orders.Guard != 0 {
		// That walks them back to their ward.
		m.player.Close(m.walk, c, c, 0)
	}
	m.rooted = false
	switch {
	case !c.At.On || m.runErrand(c):
	case m.timid(m.members[c.Index].role):
		m.keepAway(c)
		m.rooted = true
	default:
		m.hold(c)
	}
	if !s.HasTurn(c) || !c.Active() {
		return
	}
	if m.habits != nil {
		m.playRound(c)
		m.bide(c)
		return
	}
	for free := 0; free < mostFree; {
		it := m.choose(c, true)
		if it == nil && !s.Rules.Spent(c) && c.Moved == 0 && (orders.Aimed || prey != nil || orders.Weapon != tactics.Usual) {
			// The rules keep them from what they were told to do.
			it = m.choose(c, false)
		}
		if it == nil {
			break
		}
		m.make(c, it)
		switch {
		case !s.HasTurn(c) || !c.Active():
			return
		case !s.Rules.Spent(c):
			free++
		case !m.maySwing(c):
			return
		}
	}
	if !s.Rules.Spent(c) {
		m.bide(c)
	}
	if !s.Rules.Spent(c) && !m.knows(c) {
		// No rehearsal met this plight.
		m.player.Plainly(c)
	}
}

// knows reports whether c's moves were measured in the plight that c is in.
func (m *mind) knows(c *roster.Combatant) bool {
	own := m.matchup(c, c, m.mine)
	return own != nil && own.target == marks(c, c.Key)
}

// maySwing spares a search for the usual case, in which one action was the whole turn.
func (m *mind) maySwing(c *roster.Combatant) bool {
	for _, it := range m.members[c.Index].moves {
		if !it.armed {
			continue
		}
		swings := it.aim(&m.command, m.s, c, c).Check() || !m.command.ActorRefused()
		if swings || !m.command.Forcible() {
			// What not even the GM could force is no matter of the weapon.
			return swings
		}
	}
	return false
}

// choose weighs what c might do, and picks. With bound, their orders narrow it.
func (m *mind) choose(c *roster.Combatant, bound bool) *option {
	m.weigh(c, bound, false)
	it := m.pick(c)
	if m.habits != nil && m.balked {
		// Only the best target of each move was listed.
		m.wary = true
		m.weigh(c, bound, true)
		m.wary = false
		return m.pick(c)
	}
	if m.narrowed && m.balked && (it == nil || !it.hostile) {
		// The rules may hold them to someone who was left out.
		m.weigh(c, bound, true)
		return m.pick(c)
	}
	return it
}

// pick returns c's best legal option, or nil. Legality is asked last, since the best is usually legal.
func (m *mind) pick(c *roster.Combatant) *option {
	for {
		var best *option
		top := 0.0
		for i := range m.options {
			if it := &m.options[i]; it.score > top {
				best, top = it, it.score
			}
		}
		if best != nil && m.s.Land.Map != nil && m.reroute(c, best) {
			continue
		}
		if best == nil || best.readying != nil || m.legal(c, best) {
			return best
		}
		switch twin := m.members[best.target.Index].twin; {
		case m.command.ActorRefused():
			m.setAside(c, best, top)
		case twin != nil:
			best.target = twin
		case !m.command.Refused() && best.armed:
			m.inHand, best.score = higher(m.inHand, top), 0
		default:
			m.balked, best.score = m.balked || m.command.Refused(), 0
		}
	}
}

// setAside drops a move that c cannot make on anyone. If that is for want of its weapon, they may take it up instead,
// unless the one that they are closing with is better.
func (m *mind) setAside(c *roster.Combatant, refused *option, score float64) {
	for i := range m.options {
		if it := &m.options[i]; it.move == refused.move {
			it.score = 0
		}
	}
	for _, ready := range refused.readiers {
		if score > m.inHand && c.CanUse(refused.Gear) && ready.aim(&m.command, m.s, c, nil).Check() {
			// It takes one turn, and pays in each of those that are left.
			rounds := max(1, m.rounds)
			refused.readying, refused.score = ready, score*ready.weight.get()*rounds/(rounds+1)
		}
	}
}

// legal reports whether c can make the move, or at least set out for where they could.
func (m *mind) legal(c *roster.Combatant, it *option) bool {
	if !c.At.On {
		return m.aim(c, it).Check()
	}
	here := c.At
	c.At = m.footing(c, it, roster.Anywhere)
	there, legal := c.At, m.aim(c, it).Check()
	c.At = here
	return legal && (there == here || m.footing(c, it, m.movement(c)) != here || m.opens(c, it))
}

// aim points the mind's command at an option, with as many more targets as it takes and the rules allow.
func (m *mind) aim(c *roster.Combatant, it *option) *command.Command {
	order := it.aim(&m.command, m.s, c, it.target)
	if it.at.On {
		order.Target, order.At = nil, it.at
		return order
	}
	if it.targets == 1 {
		return order
	}
	order.Listed = append(order.Listed, it.target)
	for _, other := range m.companions(c, it) {
		order.Listed = append(order.Listed, other.target)
		if !order.Check() {
			order.Listed = order.Listed[:len(order.Listed)-1]
		}
	}
	if order.Target = it.target; len(order.Listed) == 1 {
		order.Listed = order.Listed[:0]
	}
	return order
}

// make carries out an option. If c has to walk first, it does only that, and they choose again from there.
func (m *mind) make(c *roster.Combatant, it *option) {
	if it.readying != nil {
		m.withdraw(c, it)
		m.player.Try(it.readying.verb, c, nil, it.readying.With)
		return
	}
	if c.At.On {
		if to := m.footing(c, it, m.movement(c)); to != c.At {
			m.player.TryAt(m.walk, c, to, command.Nothing())
			return
		}
		if m.opens(c, it) {
			m.player.Try(m.walk.Door, c, nil, command.Choice(m.routeFor(c, it).door))
			return
		}
		// Whom else it takes in was counted from here.
		if !it.spreads() || it.reach == roster.Anywhere && it.radius == 0 {
			m.withdraw(c, it)
		}
	}
	if it.hostile && m.game.Rally != nil && !it.at.On {
		m.game.Rally(m.player, c, it.target)
	}
	// Nothing has changed since it was found legal, unless they walked.
	if order := &m.command; !c.At.On || m.aim(c, it).Check() {
		m.player.Give(order)
	}
}
