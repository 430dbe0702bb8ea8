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

// giant multiplies everyone's health in the lab, so that no blow is cut short and nobody drops.
const giant = 1 << 12

// lab measures moves by running them on a copy of the fight.
type lab struct {
	plan *Plan
	// set is the fight as each sample starts, s the copy that it runs on, and later one for what follows.
	set, s, later *encounter.State
	table         trying
	// rallier has the actor's allies in set help, as they would.
	rallier *tactics.Player
	// actor and target are those of s.
	actor, target   *roster.Combatant
	command, asking command.Command
	harms, heals    [samples]int
	// budget is the work left for situations that the survey did not meet.
	budget int
}

func newLab(p *Plan, s *encounter.State, orders []tactics.Orders, budget int) *lab {
	l := &lab{plan: p, set: s.Clone(), s: s.Clone(), later: s.Clone(), budget: budget}
	l.asking.Anytime = true
	l.set.RunOn(&l.table, nil, nil)
	l.s.RunOn(&l.table, nil, nil)
	l.later.RunOn(&l.table, nil, nil)
	l.rallier = tactics.NewPlayer(l.set, p.game.Plain, orders)
	return l
}

// stage sets up a fresh turn of c's, with everyone a giant and c's supplies unspent.
func (l *lab) stage(from *encounter.State, c, o *roster.Combatant) {
	s := l.set
	s.CopyFrom(from)
	// Moves are measured on open ground, wherever the two happen to stand.
	s.Level()
	c, o = s.Roster[c.Index], s.Roster[o.Index]
	for _, it := range s.Roster {
		it.MaxDamage, it.Damage = it.MaxDamage*giant, it.Damage*giant+min(it.Left(), 1)*giant/2
	}
	// What the target's friends happen to be doing, such as standing guard, is no part of the situation.
	for _, it := range s.Roster {
		if it != o && c.Enemy(o) && c.Enemy(it) && !bound(it, c) && !bound(it, o) {
			it.Status = roster.Fled
		}
	}
	switch o.Status {
	case roster.Coming:
		o.Status = roster.Active
	case roster.Dead:
		// Someone whom the GM marked dead may have no wound, and raising them would seem to give them one.
		o.Damage = o.MaxDamage
	}
	c.Refill()
	c.Temporary, o.Temporary = 0, 0
	for i := range c.Counts {
		c.Counts[i] = max(1, c.Counts[i])
	}
	// The second round is past any surprise.
	s.Order, s.Phase, s.Round, c.Status = append(s.Order[:0], c.Key), encounter.Running, 2, roster.Active
	l.table.sample(0)
	s.Rules.StartRound()
	s.At, s.Between = 0, false
	s.Rules.Refresh(c)
	s.Rules.StartTurn(c)
	if rally := l.plan.game.Rally; rally != nil && c.Enemy(o) {
		rally(l.rallier, c, o)
	}
	l.s.CopyFrom(s)
	l.actor, l.target = l.s.Roster[c.Index], l.s.Roster[o.Index]
}

// bound reports whether either of two has a condition that is the other's doing.
func bound(a, b *roster.Combatant) bool {
	by := func(c, source *roster.Combatant) bool {
		return slices.ContainsFunc(c.Conditions, func(it roster.Condition) bool { return it.Source == source.Key })
	}
	return by(a, b) || by(b, a)
}

// reset undoes a sample for the two who matter, and brings the actor within reach.
func (l *lab) reset(reach int) {
	c, o := l.actor, l.target
	c.CopyFrom(l.set.Roster[c.Index])
	o.CopyFrom(l.set.Roster[o.Index])
	if !l.s.Within(c, o, reach) {
		c.At = board.At(o.At.X+reach, o.At.Y)
	}
	l.s.Tally = encounter.Tally{}
	l.s.Level()
}

func (l *lab) measure(from *encounter.State, c, o *roster.Combatant) *matchup {
	it := &matchup{situation: situationOf(from, c, o)}
	before := l.plan.work
	l.plan.work += len(from.Roster)
	// What the rules refuse halfway, such as one condition too many, is left unknown.
	ask.Attempt(func() {
		l.stage(from, c, o)
		for _, m := range l.plan.roleOf(l.set, c).moves {
			list := &it.effects
			switch {
			case m.suits(c, o):
			case m.radius > 0 && o.At.On:
				list = &it.strays
			default:
				continue
			}
			if e := l.try(m); e.harm.upTo != nil || e.heal.upTo != nil || e.burden != 0 || e.buffer > 0 {
				*list = append(*list, e)
			}
		}
	})
	switch inHand, sound := it.inHand(), marks(c, o.Key) == 0; {
	case sound && inHand != nil:
		it.putOutdoneLast(inHand, o)
	case !sound && c.Enemy(o) && !slices.ContainsFunc(it.effects, func(e effect) bool { return e.repeats > 0 || e.free }):
		// Their plight keeps them from all of it, so they have only to get out of that.
		it.moot = len(it.effects)
	}
	it.fillRepeats()
	for i := range it.effects {
		e := &it.effects[i]
		it.spreads = it.spreads || e.spreads()
		if e.rate() > 0 && (it.best == nil || e.rate() > it.best.rate()) {
			it.best = e
		}
	}
	l.budget -= l.plan.work - before
	return it
}

// inHand returns the best weapon that was ready when the matchup was measured, or nil.
func (it *matchup) inHand() (best *effect) {
	for i := range it.effects {
		if e := &it.effects[i]; e.armed && e.carried() && !e.Gear.Paid && e.rate() > 0 &&
			(best == nil || e.rate() > best.rate()) {
			best = e
		}
	}
	return best
}

// suits reports whether c might want to make the move on o. One that is not aimed may still bear on an enemy.
func (m *move) suits(c, o *roster.Combatant) bool {
	switch {
	case m.readies():
		return false
	case !m.aimed:
		return c == o || c.Enemy(o) && len(o.Conditions) > 0
	}
	return m.hostile == c.Enemy(o)
}

// aim points a command at a move by c on o.
func (m *move) aim(it *command.Command, s *encounter.State, c, o *roster.Combatant) *command.Command {
	it.Usually(m.verb, c, o, m.With)
	it.S, it.At, it.Listed, it.Forced = s, board.Place{}, it.Listed[:0], false
	if !m.aimed {
		it.Target = nil
	}
	return it
}

// try runs a move many times. Gear is forced if need be, to learn what it would do once it is in hand or paid for.
func (l *lab) try(m *move) effect {
	e, c, o := effect{move: m}, l.actor, l.target
	l.reset(m.reach)
	it := m.aim(&l.command, l.s, c, o)
	if m.radius > 0 && c != o {
		// Naming them in a list keeps an area to them alone.
		it.Listed = append(it.Listed, o)
	}
	it.Forced = !it.Check() && m.Gear != nil
	if !it.Check() {
		return e
	}
	was, mine := l.set.Roster[o.Index], l.set.Roster[c.Index]
	n, landed, seen, lasting := 0, 0, l.watch(), lingering{}
	for rolled := true; rolled && n < samples; n++ {
		l.reset(m.reach)
		// The last sample may have freed a third, such as the one being wrestled, whom reset leaves as they are.
		if n > 0 && !m.aimed && !it.Check() {
			break
		}
		l.table.sample(n)
		it.RunSteps()
		rolled, e.free = l.table.drawn > 0, !l.s.Rules.Spent(c)
		l.harms[n], l.heals[n] = o.Damage-was.Damage, was.Damage-o.Damage
		if l.s.Tally.Hit {
			landed++
		}
		e.buffer += float64(o.Temporary)
		if c != o {
			e.recoil += float64(c.Damage - mine.Damage - c.Temporary)
			e.slip += float64(max(0, len(c.Conditions)-len(mine.Conditions)))
		}
		if m.With.Joint() {
			e.recoil += float64(l.mendAllies())
		}
		lost := 0.0
		if c.Enemy(o) && len(o.Conditions) > len(was.Conditions) && c.Active() {
			lasting.sample(l)
			l.harms[n], lost = l.harms[n]+lasting.damage(), lasting.turns()
		}
		seen.note(l, m, was, lost)
	}
	l.plan.work += 2 * n
	e.harm, e.heal = curveOf(l.harms[:n]), curveOf(l.heals[:n])
	// What only a lucky roll brings is no reason to choose one move over another.
	if 3*seen.times >= landed && seen.burden != 0 {
		e.burden, e.cost = seen.burden/float64(n), seen.cost/float64(n)
		e.guards = seen.change == guarded
		e.stake = l.plan.stake(l.plan.roleOf(l.set, o), stake{c.Team, seen.change}, c.Enemy(o) || e.guards)
	}
	if turns := l.plan.brought(l.set, mine, m); turns > 0 && c == o {
		e.burden, e.stake = e.burden-turns, &l.plan.even
	}
	e.recoil, e.slip, e.buffer = e.recoil/float64(n), e.slip/float64(n), e.buffer/float64(n)
	switch {
	case e.free:
		e.repeats = 1
	case !it.Forced:
		e.repeats = l.repeats(m)
	}
	return e
}

// mendAllies undoes a sample for those who may have joined in, and returns the damage that it cost them.
func (l *lab) mendAllies() (damage int) {
	for i, o := range l.s.Roster {
		if o.Ally(l.actor) && o != l.target {
			damage += o.Damage - l.set.Roster[i].Damage
			o.CopyFrom(l.set.Roster[i])
		}
	}
	return damage
}

// repeats counts how often a move can be made in one turn, going by the fewer of two tries.
func (l *lab) repeats(m *move) float64 {
	fewest := 20
	for try := range 2 {
		l.reset(m.reach)
		count := 0
		for ; count < fewest && l.command.Check(); count++ {
			l.table.sample(samples/2 + try)
			l.command.RunSteps()
		}
		fewest = count
	}
	return float64(fewest)
}
