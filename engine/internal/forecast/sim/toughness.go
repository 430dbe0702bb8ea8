package sim

import (
	"math"
	"slices"
)

const (
	// Unscaled is the toughness of foes as their sheets have them. The rest of the range is how far they are scaled.
	Unscaled                      = 100
	leastToughness, mostToughness = 10, 1000
	// These bound the search: the rosters that are scaled, and their lots, of which each needs about five.
	mostLadders, mostScaled = 6, 40
)

// Scaled is a maximum at some toughness.
func Scaled(most, toughness int) int { return max(1, (most*toughness+Unscaled/2)/Unscaled) }

// ladder is one roster at each toughness that changes anyone's maximum, from its own toward the wanted chance.
type ladder struct {
	base  *Roster
	rungs []int
}

// toughen searches for a toughness, once the counts alone have missed. Small maximums move in large steps, which may
// step over the mark, so when some rosters' ladders are done with it goes on to those of the next closest.
func (b *Balance) toughen() (lots []Lot) {
	if _, reached := b.Candidates(); reached || !b.Scales || b.scaledLots >= mostScaled {
		return nil
	}
	for more := true; more; more = len(lots) == 0 && b.addLadders() {
		for _, l := range b.ladders {
			lots = b.narrow(lots, l)
		}
	}
	b.scaledLots += len(lots)
	return lots
}

// addLadders takes up the closest new roster that is too easy and the closest that is too hard, if there are any.
func (b *Balance) addLadders() bool {
	had := len(b.ladders)
	for _, easy := range []bool{true, false} {
		for _, r := range b.closest(false) {
			taken := slices.ContainsFunc(b.ladders, func(l ladder) bool { return l.base == r })
			if r.Toughness == Unscaled && !taken && r.Win.P > b.Want == easy && had < mostLadders {
				b.ladders = append(b.ladders, b.ladderOf(r))
				break
			}
		}
	}
	return len(b.ladders) > had
}

func (b *Balance) ladderOf(base *Roster) ladder {
	var foes []int
	for _, c := range b.Build(base.Counts, Unscaled).start.Roster {
		if !c.Neutral && c.Side != b.Side {
			foes = append(foes, c.MaxDamage)
		}
	}
	total := func(toughness int) (sum int) {
		for _, most := range foes {
			sum += Scaled(most, toughness)
		}
		return sum
	}
	l, step, own := ladder{base: base}, 2*one(base.Win.P > b.Want)-1, total(Unscaled)
	for t, last := Unscaled, own; t >= leastToughness && t <= mostToughness; t += step {
		switch sum := total(t); {
		case sum != last:
			l.rungs, last = append(l.rungs, t), sum
		case sum != own && t == (Unscaled*sum+own/2)/own:
			// Of the percentages that come to the same sheets, this one says best what became of them.
			l.rungs[len(l.rungs)-1] = t
		}
	}
	return l
}

// narrow adds the next lot of a ladder, if it needs one: a probe between the rungs on either side of the wanted chance,
// or one of those in full.
func (b *Balance) narrow(lots []Lot, l ladder) []Lot {
	short, past := -1, len(l.rungs)
	var nearest *Roster
	for i := 0; i < len(l.rungs) && past == len(l.rungs); i++ {
		r := b.find(l.base.Counts, l.rungs[i])
		switch {
		case r == nil:
			continue
		case r.Win.P > b.Want == (l.base.Win.P > b.Want):
			short = i
		default:
			past = i
		}
		if nearest == nil || b.miss(r) < b.miss(nearest) {
			nearest = r
		}
	}
	promising := nearest != nil && !nearest.full && b.miss(nearest) <= nearEnough/2
	if past-short > 1 && !promising {
		next := (short + past) / 2
		if past == len(l.rungs) {
			// The mark is likelier near the foes' own health than halfway to ten times that.
			next = min(past-1, 2*short+2+len(l.rungs)/40)
		}
		return b.probeAt(lots, l.base.Counts, l.rungs[next])
	}
	// A probe is rough, so one that looks a little worse than the best so far may still beat it.
	if nearest == nil || nearest.full || b.miss(nearest) >= b.miss(b.closest(true)[0])+nearEnough/2 {
		return lots
	}
	return append(lots, nearest.lot(true))
}

// miss is how far a roster's chance is from the wanted one.
func (b *Balance) miss(r *Roster) float64 { return math.Abs(r.Win.P - b.Want) }
