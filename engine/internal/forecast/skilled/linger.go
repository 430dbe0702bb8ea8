package skilled

import "github.com/fray-engine/fray/engine/internal/core/encounter"

// A condition is followed for so many rounds, in so many samples.
const (
	lingerRounds  = 3
	lingerSamples = 6
)

// lingering estimates what a move's conditions go on to do: deal damage, as a poison does, or take turns away.
type lingering struct{ dealt, lost, samples int }

// sample follows up one in which the target gained a condition, unless there have been enough.
func (it *lingering) sample(l *lab) {
	if it.samples < lingerSamples {
		damage, turns := l.follow(l.s, it.samples)
		usualDamage, usualTurns := l.follow(l.set, it.samples)
		it.dealt, it.lost, it.samples = it.dealt+damage-usualDamage, it.lost+usualTurns-turns, it.samples+1
	}
}

func (it *lingering) damage() int { return max(0, (it.dealt+it.samples/2)/it.samples) }

func (it *lingering) turns() float64 { return float64(it.lost) / float64(it.samples) }

// follow returns the damage that the target would take in the next few rounds if nobody did anything, and the turns
// that they would get.
func (l *lab) follow(from *encounter.State, sample int) (damage, turns int) {
	s := l.later
	s.CopyFrom(from)
	c, o := s.Roster[l.actor.Index], s.Roster[l.target.Index]
	s.Order = append(s.Order[:0], c.Key, o.Key)
	l.table.sample(17 * sample)
	before, last := o.Damage, s.Round+lingerRounds
	for s.Running() && s.Round < last {
		if s.EndTurn(); s.HasTurn(o) {
			turns++
		}
	}
	l.plan.work += len(s.Roster)/2 + lingerRounds
	return o.Damage - before, turns
}
