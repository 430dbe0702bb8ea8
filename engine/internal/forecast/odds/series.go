package odds

import (
	"math/big"
	"slices"

	"github.com/fray-engine/fray/engine/internal/core/ask"
)

// ending is how the steps of a series so far can leave the fight, with the weight of each sum.
type ending struct {
	moment ask.Moment
	cut    bool
	links  []*link
	sums   shifted
}

// Sums declines while there are known dice, which have to be taken in their order.
func (t *everyOutcome) Sums() bool { return len(t.known) == 0 && !t.glancing }

// Summed follows the path through a series that it has already forked at.
func (t *everyOutcome) Summed() (sum int, ok bool) {
	if t.depth == len(t.path) {
		return 0, false
	}
	f := t.path[t.depth]
	t.depth++
	f.spread.moments[f.taken].Resume()
	return f.spread.values[f.taken], true
}

// Sum makes one fork of a whole series, so that its rolls add to the work and do not multiply it.
func (t *everyOutcome) Sum(series ask.Series) int {
	outer := t.path
	t.path, t.depth = nil, 0
	s := t.spreadOver(series)
	t.path, t.depth = outer, len(outer)
	t.path = append(t.path, fork{spread: s})
	sum, _ := t.Summed()
	return sum
}

func (t *everyOutcome) spreadOver(series ask.Series) *spread {
	s := &spread{whole: big.NewInt(1)}
	endings := []*ending{{moment: t.pause(series), sums: shifted{t.zero, series.Start}}}
	for i := range series.Steps {
		endings = t.step(series, i, endings, s.whole)
	}
	for _, cut := range []bool{false, true} {
		for _, e := range endings {
			if e.cut != cut {
				continue
			}
			for _, sum := range e.sums.amounts {
				s.values, s.moments = append(s.values, sum+e.sums.by), append(s.moments, e.moment)
			}
			if s.weights = append(s.weights, e.sums.weights...); cut {
				s.cut += len(e.sums.amounts)
			}
		}
	}
	return s
}

// step runs one step from each ending along every path, and multiplies whole by its denominator.
func (t *everyOutcome) step(series ask.Series, i int, before []*ending, whole *big.Int) (after []*ending) {
	shares, one := newSums(), t.zero.weights[0]
	follow := func(from *ending, sums shifted) {
		for more := true; more; more = t.advance() {
			from.moment.Resume()
			adds := series.Step(i, sums.by)
			cut := t.weigh(one, one) || from.cut
			t.charge(t.run/2 + 40*len(after))
			at := slices.IndexFunc(after, func(e *ending) bool { return e.cut == cut && e.moment.Now() })
			if at < 0 {
				at, after = len(after), append(after, &ending{moment: from.moment, cut: cut})
				if !from.moment.Now() {
					after[at].moment = t.pause(series)
				}
			}
			to := after[at]
			if len(to.links) == 0 || to.links[len(to.links)-1].from != sums {
				to.links = append(to.links, &link{sums, rows{}})
			}
			shares.add(to.links[len(to.links)-1].adds, adds, shares.over(&t.top, &t.bottom))
		}
	}
	for _, from := range before {
		if !series.Compounds {
			follow(from, from.sums)
			continue
		}
		for j, sum := range from.sums.amounts {
			follow(from, shifted{&curve{t.zero.amounts, from.sums.weights[j : j+1]}, sum + from.sums.by})
		}
	}
	for _, e := range after {
		e.sums, e.links = t.add(e.links), nil
	}
	whole.Mul(whole, &shares.whole)
	return after
}

func (t *everyOutcome) pause(series ask.Series) ask.Moment {
	t.charge(t.clone)
	return series.Pause()
}
