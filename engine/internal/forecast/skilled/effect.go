package skilled

import (
	"github.com/fray-engine/fray/engine/internal/core/encounter"
	"github.com/fray-engine/fray/engine/internal/core/roster"
)

// effect is what one move was seen to do to one target.
type effect struct {
	*move
	harm, heal curve
	// repeats is how often it can be done in a turn. A free move leaves the turn unspent.
	repeats float64
	free    bool
	// burden is the turns of the target's that its conditions are taken to cost them, or if negative to give them.
	burden float64
	// stake tunes the burden, if there is one. Cost is the turns of the actor's own that bringing it about takes away.
	stake *knob
	cost  float64
	// guards is whether it is standing ready to take blows for them.
	guards bool
	// buffer is the temporary health that it gives them.
	buffer float64
	// recoil is the damage that the actor takes, and slip their chance of a condition.
	recoil, slip float64

	// The rest is for a game with Habits. A light move leaves the action, and an encore gives it back.
	light, encore bool
	// rest is the damage of what is left of the action after it.
	rest  float64
	lasts *lasting
}

// rate is its damage in a whole turn.
func (e *effect) rate() float64 { return e.harm.mean * e.repeats }

// urge scales its whole score. What is free comes before everything else.
func (e *effect) urge() float64 {
	switch {
	case !e.free:
		return e.weight.get()
	case e.runsOut():
		return 100 * e.weight.get()
	}
	return 100
}

// situation tells apart the states of an actor and a target in which moves may do different things.
type situation struct{ actor, target int }

// matchup is what one role's moves do to another in one situation. Best is the one that deals most damage.
type matchup struct {
	situation
	effects []effect
	best    *effect
	// strays are what areas that are meant for the other side do to them.
	strays []effect
	// spreads is whether any of the effects can take in others too.
	spreads bool
	// moot counts the last of the effects, which are not worth weighing in this situation.
	moot int
	// blows are those that may cost nothing, the hardest first, in a game with Habits.
	blows []*effect
}

func (it *matchup) list() []effect {
	if it == nil {
		return nil
	}
	return it.effects
}

// of returns what a move does, or nil for nothing.
func (it *matchup) of(m *move) *effect {
	if it == nil {
		return nil
	}
	for _, list := range [...][]effect{it.effects, it.strays} {
		for i := range list {
			if list[i].move == m {
				return &list[i]
			}
		}
	}
	return nil
}

// fillRepeats takes a weapon that is not in hand to swing as often as the one that is.
func (it *matchup) fillRepeats() {
	for i := range it.effects {
		e := &it.effects[i]
		for j := range it.effects {
			if other := &it.effects[j]; e.repeats == 0 && other.verb == e.verb && other.repeats > 0 {
				e.repeats = other.repeats
			}
		}
		e.repeats = max(1, e.repeats)
	}
}

// putOutdoneLast finds the blows that do nothing but damage, and no more of it than a weapon in hand. Against someone
// with traits another type of damage may tell later, so only fists and feet count.
func (it *matchup) putOutdoneLast(inHand *effect, o *roster.Combatant) {
	var kept, outdone []effect
	for _, e := range it.effects {
		plain := e.move != inHand.move && e.Gear != nil && e.burden == 0 && !e.spendable() && !e.spreads() &&
			!e.free && e.recoil >= inHand.recoil-0.5
		alike := !e.carried() || e.repeats > 0 && len(o.Traits) == 0
		if plain && alike && e.rate() <= inHand.rate() && (e.reach <= inHand.reach || !o.At.On) {
			outdone = append(outdone, e)
		} else {
			kept = append(kept, e)
		}
	}
	kept = append(kept, outdone...)
	it.effects, it.moot = kept, len(outdone)
}

// marks sums up c's status and conditions, and whether any of them is another's doing.
func marks(c *roster.Combatant, by roster.Key) int {
	if c.Status|c.Dropped|len(c.Conditions) == 0 {
		return 0
	}
	return plight(c, by)
}

func plight(c *roster.Combatant, by roster.Key) int {
	sum := c.Mask<<4 | min(c.Dropped, 1)<<3 | c.Status%roster.Coming
	for i := range c.Conditions {
		it := &c.Conditions[i]
		if it.Source == by {
			sum ^= it.Bit << 24
		}
		for j := 0; it.Bit == 0 && j < len(it.Key); j++ {
			sum += (j + 1) * int(it.Key[j]) << 44
		}
	}
	return sum
}

func situationOf(s *encounter.State, c, o *roster.Combatant) situation {
	it := situation{marks(c, o.Key), marks(o, c.Key)}
	if c.At.On && c.Enemy(o) && !s.Within(c, o, s.Settings.Nearby) {
		it.actor |= 1 << 43
	}
	return it
}

// slot is where c's role keeps its matchups with o.
func (p *Plan) slot(theirs *role, c, o *roster.Combatant) int {
	if c == o {
		return len(p.roles)
	}
	return theirs.index
}

// learn measures what c's moves do to o as things stand, and keeps it.
func (p *Plan) learn(s *encounter.State, c, o *roster.Combatant) *matchup {
	r, it := p.roleOf(s, c), p.lab.measure(s, c, o)
	slot := p.slot(p.roleOf(s, o), c, o)
	r.matchups[slot] = append(r.matchups[slot], it)
	return it
}

// matchup returns what c's moves do to o, or the nearest thing to it that is known, or nil.
// Trials never learn, or a trial would depend on those that were played before it.
func (m *mind) matchup(c, o *roster.Combatant, theirs *role) *matchup {
	if m.habits != nil {
		return m.mine.against(m.slot(theirs, c, o))
	}
	r, now := m.mine, situationOf(m.s, c, o)
	var near *matchup
	for _, it := range r.matchups[m.slot(theirs, c, o)] {
		if it.situation == now {
			return it
		}
		if near == nil || it.target == now.target && near.target != now.target {
			near = it
		}
	}
	if m.lab != nil && m.lab.budget > 0 {
		return m.learn(m.s, c, o)
	}
	for i := 0; near == nil && c.Enemy(o) && i < len(m.roles); i++ {
		if known := r.matchups[i]; known != nil && m.roles[i].team != r.team {
			near = known[0]
		}
	}
	return near
}
