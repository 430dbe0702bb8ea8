package skilled

import (
	"github.com/fray-engine/fray/engine/internal/core/board"
	"github.com/fray-engine/fray/engine/internal/core/encounter"
	"github.com/fray-engine/fray/engine/internal/core/roster"
	"github.com/fray-engine/fray/engine/internal/core/tactics"
)

// summoning is how many turns the summoned are first taken to get.
const summoning = 2.5

// runsOut reports whether the move cannot be counted on in every turn.
func (m *move) runsOut() bool { return m.spendable() || m.Gear != nil && m.Gear.Limited() }

// sweeps reports whether the move covers an area that is not simply everyone around a point.
func (m *move) sweeps() bool { return m.radius > 0 && (m.Gear.FromUser() || m.Gear.Raises) }

// brought is what those whom a move of c's summons are worth, in c's own turns.
func (p *Plan) brought(s *encounter.State, c *roster.Combatant, m *move) float64 {
	if m.Gear == nil || m.Gear.Summons == nil {
		return 0
	}
	for _, o := range s.Roster {
		if theirs := p.roleOf(s, o); theirs != nil && o.Caller == (roster.Caller{Key: c.Key, Tag: m.Gear.Tag}) {
			return summoning * float64(m.Gear.Summons.Count) * theirs.threat / max(p.roleOf(s, c).threat, 0.01)
		}
	}
	return 0
}

// placeSweep finds where to stand for an area that starts at c, and which way to turn it: from here, or from part or
// all of a walk toward the option's target.
func (m *mind) placeSweep(c *roster.Combatant, it *option) {
	measure, feet, here, afar := m.s.Settings.Diagonals, m.movement(c), c.At, it.score
	nearest := measure.Approach(here, it.target.At, c.Across+it.target.Across, stride, feet)
	var closing *route
	if m.player.OnGround(c) && feet >= stride {
		closing = m.routeTo(c, tactics.Aim(c, it.target, encounter.Elbow))
	}
	it.score = 0
	for i, walk := range [...]int{0, feet / 2, feet} {
		if i > 0 && (feet < stride || nearest == here) {
			break
		}
		from := here
		switch {
		case walk == 0:
		case closing != nil:
			from, _ = m.player.Stop(c, &closing.Walk, walk)
		default:
			from = m.player.Leashed(c, measure.Step(here, nearest, min(walk, m.s.Walk(c, nearest))), feet)
		}
		c.At = from
		m.turnSweep(c, it)
		c.At = here
	}
	if it.score == 0 && (m.shortfall(c, it) > feet || m.opens(c, it)) {
		// They can only set out.
		it.score = afar
	}
}

// turnSweep tries an option from where c stands: at its target, and halfway to each of a few others.
func (m *mind) turnSweep(c *roster.Combatant, it *option) {
	if !m.s.Within(c, it.target, it.reach) {
		return
	}
	m.trySweep(c, it, it.target.At)
	tried := 0
	for _, o := range m.listed {
		if it.Gear.Shape >= board.Cone && o.Index > it.target.Index && o.At.On && !it.target.Enemy(o) && tried < neighbours {
			tried++
			m.trySweep(c, it, board.At((o.At.X+it.target.At.X)/2, (o.At.Y+it.target.At.Y)/2).Beside(o.At))
		}
	}
}

func (m *mind) trySweep(c *roster.Combatant, it *option, at board.Place) {
	m.near = m.s.Catches(m.near[:0], c, it.Gear, at)
	m.work += len(m.s.Roster) / 2
	score := 0.0
	for _, o := range m.near {
		score += m.caught(c, it, o)
	}
	if score *= it.repeats * it.urge(); score > it.score {
		it.score, it.from, it.at = score, c.At, at
		it.at.On = it.Gear.Shape != board.Around
	}
}

// mayRouse reports whether one of their side who is out of the fight might be brought back into it.
func (r *role) mayRouse(o *roster.Combatant) bool {
	return o.Status == roster.Unconscious || r.raises && o.Status == roster.Dead
}
