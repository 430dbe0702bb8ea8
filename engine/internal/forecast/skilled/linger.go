package skilled

import "github.com/fray-engine/fray/engine/internal/core/encounter"

// A condition's damage is counted for so many rounds, and averaged over so many samples.
const (
	lingerRounds  = 3
	lingerSamples = 6
)

// lingering estimates the damage that a move's conditions go on to deal, such as a poison's.
type lingering struct{ total, samples int }

// after returns the estimate, given a sample in which the target gained a condition.
func (it *lingering) after(l *lab) int {
	if it.samples < lingerSamples {
		it.total += l.suffered(l.s, it.samples) - l.suffered(l.set, it.samples)
		it.samples++
	}
	return max(0, (it.total+it.samples/2)/it.samples)
}

// suffered is the damage that the target would take in the next few rounds, if nobody did anything.
func (l *lab) suffered(from *encounter.State, sample int) int {
	s := l.later
	s.CopyFrom(from)
	c, o := s.Roster[l.actor.Index], s.Roster[l.target.Index]
	s.Order = append(s.Order[:0], c.Key, o.Key)
	l.table.sample(17 * sample)
	before, last := o.Damage, s.Round+lingerRounds
	for s.Running() && s.Round < last {
		s.EndTurn()
	}
	l.plan.work += len(s.Roster)/2 + lingerRounds
	return o.Damage - before
}
