package skilled

import (
	"slices"

	"github.com/fray-engine/fray/engine/internal/core/ask"
	"github.com/fray-engine/fray/engine/internal/core/board"
	"github.com/fray-engine/fray/engine/internal/core/command"
	"github.com/fray-engine/fray/engine/internal/core/encounter"
	"github.com/fray-engine/fray/engine/internal/core/roster"
	"github.com/fray-engine/fray/engine/internal/core/tactics"
)

// In a game with Habits, conditions come in too many combinations to measure each. So every move is measured once,
// between
// two who are fresh, and what it leaves behind is measured by the bouts that follow it.

// mostMet is how many roles of enemies, and of allies, one role is measured on. The first of each stands for the rest.
const mostMet = 6

// gym is where that is done.
type gym struct {
	plan *Plan
	// set is the fight as each sample starts, and s the copy that it runs on.
	set, s  *encounter.State
	habits  tactics.Habits
	player  *tactics.Player
	deck    *deck
	command command.Command
	// fresh are the orders of someone with no later fight to think of.
	fresh tactics.Orders
}

func newGym(p *Plan, s *encounter.State, orders []tactics.Orders) *gym {
	if _, ok := s.Rules.(tactics.Habits); !ok {
		return nil
	}
	g := &gym{plan: p, set: s.Clone(), s: s.Clone(), deck: newDeck()}
	g.set.RunOn(g.deck, nil, nil)
	g.s.RunOn(g.deck, nil, nil)
	g.habits, g.player = g.s.Rules.(tactics.Habits), tactics.NewPlayer(g.s, p.game.Plain, orders)
	return g
}

// stage starts a turn of the first of some fighters, who take theirs in that order. Everyone is a giant, off the map
// and rid of what is passing.
func (g *gym) stage(from *encounter.State, fighters ...*roster.Combatant) {
	s := g.set
	s.CopyFrom(from)
	s.Level()
	s.Plot, s.Phase, s.Round = nil, encounter.Running, 2
	s.Shuffled, s.Between, s.At, s.Order = false, false, 0, s.Order[:0]
	for _, it := range s.Roster {
		it.At, it.Hidden, it.Temporary, it.Mask, it.Uses = board.Place{}, false, 0, 0, it.Uses[:0]
		it.MaxDamage, it.Damage = it.MaxDamage*giant, it.MaxDamage*giant/8
		it.Conditions = slices.DeleteFunc(it.Conditions, func(c roster.Condition) bool {
			return c.Bit != 0 || c.ForFight || c.Rounds > 0 && c.Rounds < 100 || c.While+c.WhileSource != ""
		})
		for i := range it.Counts {
			it.Counts[i] = max(1, it.Counts[i])
		}
	}
	for _, it := range fighters {
		if s.Roster[it.Index].Status = roster.Active; !slices.Contains(s.Order, it.Key) {
			s.Order = append(s.Order, it.Key)
		}
	}
	g.deck.start(0, tries)
	for i := len(s.Order) - 1; i >= 0; i-- {
		s.Rules.StartTurn(s.Get(s.Order[i]))
	}
	first, last := s.Get(s.Order[0]), s.Get(s.Order[len(s.Order)-1])
	g.flank(first, last)
	g.flank(last, first)
}

// flank has one of c's allies come to blows with an enemy, as one usually has.
func (g *gym) flank(c, enemy *roster.Combatant) {
	for _, ally := range g.set.Roster {
		r := g.plan.roleOf(g.set, ally)
		if r == nil || !c.Enemy(enemy) || !c.Ally(ally) || !ally.Active() {
			continue
		}
		if at := slices.IndexFunc(r.moves, func(m *move) bool { return m.armed && m.carried() && m.Gear.Melee() }); at >= 0 {
			g.s.CopyFrom(g.set)
			g.make(r.moves[at], ally.Index, enemy.Index)
			ally.Own.CopyFrom(g.s.Roster[ally.Index].Own)
			return
		}
	}
}

// make runs a move between those at two places in the roster, forced if need be, and reports whether it could.
func (g *gym) make(m *move, actor, target int) bool {
	it := m.aim(&g.command, g.s, g.s.Roster[actor], g.s.Roster[target])
	if it.Forced = !it.Check(); it.Forced && !it.Check() {
		return false
	}
	it.RunSteps()
	g.plan.work++
	return true
}

// reset starts a sample, and returns the copies of two who are in it.
func (g *gym) reset(sample, size int, a, b *roster.Combatant) (_, _ *roster.Combatant) {
	g.s.CopyFrom(g.set)
	g.s.Level()
	g.s.Tally = encounter.Tally{}
	g.deck.start(sample, size)
	return g.s.Roster[a.Index], g.s.Roster[b.Index]
}

// pairs visits c, and one of each role that c's is measured on.
func (g *gym) pairs(s *encounter.State, order []int, visit func(o *roster.Combatant, slot int)) {
	c, met := s.Roster[order[0]], [2][]int{}
	for _, i := range order {
		o := s.Roster[i]
		theirs, side := g.plan.roleOf(s, o), 0
		if c.Enemy(o) {
			side = 1
		}
		if theirs == nil {
			continue
		}
		if slot := g.plan.slot(theirs, c, o); len(met[side]) < mostMet && !slices.Contains(met[side], slot) {
			met[side] = append(met[side], slot)
			// What the rules refuse halfway is left unknown.
			ask.Attempt(func() { visit(o, slot) })
		}
	}
}

// meet measures what the moves of the first in an order do at once, unless their role's have been.
func (g *gym) meet(s *encounter.State, order []int) {
	c, p := s.Roster[order[0]], g.plan
	r := p.roleOf(s, c)
	if r == nil || r.matchups[len(p.roles)] != nil {
		return
	}
	g.pairs(s, order, func(o *roster.Combatant, slot int) {
		it := &matchup{}
		r.matchups[slot] = []*matchup{it}
		g.stage(s, c, o)
		if !c.Enemy(o) {
			g.set.Roster[o.Index].Damage *= 6
		}
		for _, m := range r.moves {
			switch {
			case m.Gear == nil:
			case m.hostile == c.Enemy(o) && (!m.Gear.Self || c == o):
				it.effects = g.try(it.effects, m, c, o)
			case m.hostile && m.radius > 0 && c.At.On:
				it.strays = g.try(it.strays, m, c, o)
			}
		}
		it.rank()
	})
}

// try appends what a move does at once, if it can be made.
func (g *gym) try(list []effect, m *move, c, o *roster.Combatant) []effect {
	e, was := effect{move: m, repeats: 1, lasts: &lasting{}}, g.set.Roster[o.Index]
	var harms, heals [tries]int
	n, marked := 0, 0
	for ; n < tries && (n == 0 || g.deck.rolled); n++ {
		actor, target := g.reset(n, tries, c, o)
		if n == 0 {
			e.light = g.habits.Outlay(actor, m.With, &g.fresh).Light
		}
		if m.Gear.Raises {
			target.Status, target.Damage = roster.Dead, target.MaxDamage
		}
		before, spent := target.Damage, e.light && c == o
		if spent {
			g.s.Rules.Spend(actor)
		}
		if m.radius > 0 && c == o && m.hostile || !g.make(m, c.Index, o.Index) {
			return list
		}
		harms[n], heals[n], e.encore = target.Damage-before, before-target.Damage, spent && !g.s.Rules.Spent(actor)
		e.buffer += float64(target.Temporary)
		if g.note(e.lasts, actor, target, was) {
			marked++
		}
	}
	e.harm, e.heal, e.buffer = curveOf(harms[:n]), curveOf(heals[:n]), e.buffer/float64(n)
	if 10*marked < n {
		e.lasts = nil
	}
	return append(list, e)
}

// note reports whether a sample left a condition on either of two, and keeps which.
func (g *gym) note(it *lasting, actor, target, was *roster.Combatant) bool {
	had := len(g.set.Roster[actor.Index].Conditions)
	if len(target.Conditions) > len(was.Conditions) {
		it.theirs = target.Conditions[len(target.Conditions)-1].Key
	} else if len(actor.Conditions) > had {
		it.mine = actor.Conditions[len(actor.Conditions)-1].Key
	}
	return len(target.Conditions) > len(was.Conditions) || len(actor.Conditions) > had
}

// rank lists the blows that cost nothing, the hardest first.
func (it *matchup) rank() {
	it.blows = it.blows[:0]
	for i := range it.effects {
		e, at := &it.effects[i], len(it.blows)
		if !e.hostile || e.harm.mean == 0 || e.Gear.Limited() || e.With.IsItem() {
			continue
		}
		for it.blows = append(it.blows, e); at > 0 && it.blows[at-1].harm.mean < e.harm.mean; at-- {
			it.blows[at-1], it.blows[at] = e, it.blows[at-1]
		}
	}
}

// against returns what a role's moves do to whoever is at a slot, or nil.
func (r *role) against(slot int) *matchup {
	if r == nil || r.matchups[slot] == nil {
		return nil
	}
	return r.matchups[slot][0]
}

// routine has c strike an enemy with whatever costs nothing, until nothing of that is left of their turn.
func (g *gym) routine(c, enemy *roster.Combatant, light bool) {
	it := g.plan.roleOf(g.s, c).against(g.plan.roleOf(g.s, enemy).index)
	for swings, i := 0, 0; it != nil && i < len(it.blows) && swings < mostSteps && c.Active(); i++ {
		e := it.blows[i]
		cost := g.habits.Outlay(c, e.With, &g.fresh)
		if cost.Open && cost.Price == 0 && (light || !cost.Light) && e.aim(&g.command, g.s, c, enemy).Check() {
			g.command.RunSteps()
			g.plan.work++
			swings, i = swings+1, -1
		}
	}
}

// share gives each role, for those that it was not measured on, the first that it was of the same side.
func (g *gym) share() {
	for _, r := range g.plan.roles {
		for i, theirs := range g.plan.roles {
			for j, other := range g.plan.roles {
				if r.matchups[i] == nil && (theirs.team == r.team) == (other.team == r.team) {
					r.matchups[i] = r.matchups[j]
				}
			}
		}
	}
}

// survey is the same step of a plan's survey.
func (g *gym) survey(s *encounter.State, order []int, again bool) {
	if again {
		g.spar(s, order)
	} else {
		g.meet(s, order)
	}
}
