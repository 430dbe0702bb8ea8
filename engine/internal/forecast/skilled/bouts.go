package skilled

import (
	"cmp"
	"slices"

	"github.com/fray-engine/fray/engine/internal/core/encounter"
	"github.com/fray-engine/fray/engine/internal/core/roster"
)

// boutRounds is how long what a move leaves behind is followed.
const boutRounds = 3

type byRound [boutRounds]float64

// lasting is what a move's conditions were seen to do in each of the rounds after it.
type lasting struct {
	// theirs and mine are the keys of what it puts on its target, or else on its user.
	theirs, mine string
	// lent is the damage that it adds to blows, and passive what it deals with none struck.
	lent, passive byRound
	// spared is the share of an enemy's damage that it prevents, and calm the same while that enemy is left alone.
	spared, calm byRound
}

// bout is the damage that an enemy took in each round, and that which they dealt.
type bout struct{ dealt, taken byRound }

// ring is two who trade blows after a move of the actor's, which is aimed at one of them.
type ring struct {
	*gym
	actor, target, friend, enemy *roster.Combatant
	// second joins in against an enemy at whom the move is aimed. It is the friend if there is nobody else.
	second *roster.Combatant
	// usual are the bouts with no move: by whether it would leave the action, and then with the friend holding back.
	usual [3]*bout
}

// spar measures the bouts after each move of the first in an order, and how dangerous their role is.
func (g *gym) spar(s *encounter.State, order []int) {
	c := s.Roster[order[0]]
	r := g.plan.roleOf(s, c)
	rival, ally := sturdiest(s, order, c.Enemy), cmp.Or(sturdiest(s, order, c.Ally), c)
	if r == nil || r.sparred || rival == nil {
		return
	}
	r.sparred = true
	met := 0.0
	g.pairs(s, order, func(o *roster.Combatant, slot int) {
		k, it := ring{gym: g, actor: c, target: o, friend: o, second: o, enemy: rival}, r.against(slot)
		if c.Enemy(o) {
			k.friend, k.second, k.enemy, met = c, ally, o, met+1
		}
		g.stage(s, c, k.friend, k.second, k.enemy)
		for i := range it.list() {
			k.follow(&it.effects[i])
		}
		if c.Enemy(o) {
			k.size(r, it)
		}
		it.prune()
	})
	r.threat, r.lasting = r.threat/max(1, met), r.lasting/max(1, met)
}

func sturdiest(s *encounter.State, order []int, counts func(o *roster.Combatant) bool) (found *roster.Combatant) {
	for _, i := range order {
		if o := s.Roster[i]; counts(o) && !o.Reserved() && (found == nil || o.MaxDamage > found.MaxDamage) {
			found = o
		}
	}
	return found
}

// follow fills in what comes of a move after it lands: the rest of the action, and then its conditions.
func (k *ring) follow(e *effect) {
	if e.hostile && !e.light {
		e.rest = k.rest(e.move)
	}
	it := e.lasts
	if it == nil {
		return
	}
	with, without := k.play(e.move, e.light, false), k.without(e.light, false)
	it.lent, it.spared = gap(with.dealt, without.dealt, 1), gap(without.taken, with.taken, without.taken.mean())
	// A weapon's rider is never a reason to hold back.
	if !e.armed && (it.lent.mean() > 0 || it.spared.mean() != 0 || e.hostile) {
		with, without = k.play(e.move, false, true), k.without(false, true)
		it.passive, it.calm = gap(with.dealt, without.dealt, 1), gap(without.taken, with.taken, without.taken.mean())
		it.lent = gap(it.lent, it.passive, 1)
		if e.hostile && 2*it.lent.mean() < -k.without(e.light, false).dealt.mean() {
			// It only puts them off, since it keeps blows from them too.
			it.lent, it.spared = byRound{}, byRound{}
		}
	}
	if it.lent.mean() <= 0 && it.passive.mean() <= 0 && max(it.spared.mean(), it.calm.mean()) < 0.02 {
		e.lasts = nil
	}
}

func (b byRound) mean() float64 { return (b[0] + b[1] + b[2]) / boutRounds }

// gap is how much more one is than another in each round, over some whole.
func gap(a, b byRound, whole float64) (more byRound) {
	for i := 0; whole > 0 && i < boutRounds; i++ {
		more[i] = (a[i] - b[i]) / whole
	}
	return more
}

// rest is the damage of what is left of an action that starts with a move, or of a whole turn if that is nil.
func (k *ring) rest(m *move) (damage float64) {
	for n := range bouts {
		c, enemy := k.reset(n, bouts, k.actor, k.enemy)
		if m != nil && !k.make(m, c.Index, enemy.Index) {
			return 0
		}
		before, work := enemy.Damage, k.plan.work
		if k.routine(c, enemy, m == nil); k.plan.work == work && n == 0 {
			return 0
		}
		damage += float64(enemy.Damage-before) / bouts
	}
	return damage
}

func (k *ring) without(light, quiet bool) *bout {
	at := 0
	if quiet {
		at = 2
	} else if light {
		at = 1
	}
	if k.usual[at] == nil {
		k.usual[at] = k.play(nil, light, quiet)
	}
	return k.usual[at]
}

// play has the two trade blows after a move. When quiet, the enemy is left alone.
func (k *ring) play(m *move, light, quiet bool) *bout {
	b, s := &bout{}, k.s
	for n := range bouts {
		friend, enemy := k.reset(n, bouts, k.friend, k.enemy)
		if m != nil && !k.make(m, k.actor.Index, k.target.Index) {
			return b
		}
		first := s.Round
		for c := s.Turn(); c != nil && s.Round < first+boutRounds; c = s.Turn() {
			round, dealt, taken := s.Round-first, enemy.Damage, friend.Damage-friend.Temporary
			k.deck.startTurn(1 + 3*round + s.At)
			opening := round == 0 && s.At == 0
			switch k.habits.Open(k.player, c); {
			case c == enemy:
				k.routine(c, friend, true)
			case !quiet && (c == friend || c.Key == k.second.Key) && (!opening || light):
				k.routine(c, enemy, !opening)
			}
			if s.Running() {
				s.EndTurn()
			}
			b.dealt[round] += float64(enemy.Damage-dealt) / bouts
			b.taken[round] += float64(friend.Damage-friend.Temporary-taken) / bouts
		}
	}
	return b
}

// size adds to a role's threat: their usual turn, and a share of what more their best can do.
func (k *ring) size(r *role, it *matchup) {
	usual, theirs := k.rest(nil), k.plan.roleOf(k.set, k.enemy)
	most := usual
	for i := range it.list() {
		e := &it.effects[i]
		rate := e.harm.mean*float64(min(e.targets, 2)) + e.rest
		if e.move.rate, most = max(e.move.rate, rate), max(most, rate); it.best == nil || rate > it.best.move.rate {
			it.best = e
		}
		if e.harm.mean > 0 && 4*rate >= 3*usual {
			r.reach = max(r.reach, e.reach)
		}
	}
	if len(it.blows) > 0 {
		blow := &it.blows[0].harm
		r.blow = max(r.blow, min(blow.mean, usual))
		theirs.spill = max(theirs.spill, blow.mean/blow.reaches(1)/2)
	}
	r.threat, r.lasting = r.threat+usual+(most-usual)/3, r.lasting+usual
}

// prune drops what does nothing, and the blows that another weapon betters in every way.
func (it *matchup) prune() {
	var kept []effect
	for _, e := range it.list() {
		does := e.harm.mean+e.heal.mean+e.buffer > 0 || e.lasts != nil || e.encore || e.Gear.Summons != nil ||
			len(e.Gear.Cures) > 0
		outdone := !e.carried() && slices.ContainsFunc(it.blows, func(o *effect) bool {
			return o.armed && o.carried() && !o.light && o.harm.mean >= e.harm.mean
		})
		if does && !outdone {
			kept = append(kept, e)
		}
	}
	if it != nil {
		it.effects = kept
	}
}

// settle follows the survey. Each move is given its effects by slot, so that a turn can go through moves and not
// targets.
func (g *gym) settle() {
	p, total := g.plan, 0.0
	for _, r := range p.roles {
		total += r.threat
	}
	// Even the harmless have to be beaten, and may heal or hinder.
	least := max(0.15*total/float64(max(1, len(p.roles))), 0.01)
	for _, r := range p.roles {
		r.threat, r.lasting = max(r.threat, least), max(r.lasting, least)
		r.patience = p.knob(r.team, r.name+" patience", false)
		for _, m := range r.moves {
			m.weight, m.on = &p.even, make([]*effect, len(r.matchups))
			for slot := range r.matchups {
				if it := r.against(slot); it != nil && slices.ContainsFunc(it.effects, func(e effect) bool { return e.move == m }) {
					m.on[slot] = it.of(m)
				}
			}
			if slices.ContainsFunc(m.on, func(e *effect) bool { return e != nil }) {
				r.useful = append(r.useful, m)
			}
		}
	}
}
