package sim

import (
	"math"
	"slices"

	"github.com/fray-engine/fray/engine/internal/core/encounter"
	"github.com/fray-engine/fray/engine/internal/core/roster"
)

// A fate is a set of these bits. Someone has those up to fled, and a side has all that its members have.
const (
	dropped = 1 << iota
	down
	dead
	dying
	fled
	// active is anyone who could tend the dying, and fighting one who is not neutral. Escaped is no neutral either.
	active
	fighting
	escaped
)

// fates says how everyone ended a trial.
type fates struct {
	dyingBit int
	// side is each combatant's place in ofSide. A side that fights has its own number there.
	side       []int
	of, ofSide []int
}

func newFates(s *encounter.State) fates {
	f := fates{dyingBit: s.Book.Dying, of: make([]int, len(s.Roster))}
	sides := s.Sides()
	for _, c := range s.Roster {
		if !slices.Contains(sides, c.Side) {
			sides = append(sides, c.Side)
		}
		f.side = append(f.side, slices.Index(sides, c.Side))
	}
	f.ofSide = make([]int, len(sides))
	return f
}

var statusFates = [...]int{
	roster.Active: active | fighting, roster.Coming: active | fighting, roster.Yielded: dropped,
	roster.Unconscious: dropped | down, roster.Dead: dropped | down | dead, roster.Fled: dropped | fled | escaped,
}

// read takes the fates from a trial that has ended. The dying who have nobody active on their side are dead.
func (f *fates) read(s *encounter.State) {
	clear(f.ofSide)
	for i, c := range s.Roster {
		f.of[i] = statusFates[c.Status]
		if c.Reserved() {
			f.of[i] = 0
		}
		if c.Team < 0 {
			f.of[i] &^= fighting | escaped
		}
		f.ofSide[f.side[i]] |= f.of[i]
	}
	for i := 0; s.Borne&f.dyingBit != 0 && i < len(s.Roster); i++ {
		switch side := &f.ofSide[f.side[i]]; {
		case !s.Roster[i].Has(f.dyingBit) || f.of[i]&dead != 0:
		case *side&active != 0:
			f.of[i] |= dying
		default:
			f.of[i], *side = f.of[i]|down|dead, *side|down|dead
		}
	}
}

func one(holds bool) int {
	if holds {
		return 1
	}
	return 0
}

func share(count, of int) float64 { return float64(count) / float64(max(1, of)) }

// Interval is a share of trials, with its 95% interval.
type Interval struct{ P, Low, High float64 }

// z is the standard errors in half a 95% interval.
const z = 1.959964

// wilson is the score interval, which stays honest when a side always or never wins.
func wilson(p float64, trials float64) Interval {
	n := max(1, trials)
	middle, reach := p+z*z/(2*n), z*math.Sqrt(p*(1-p)/n+z*z/(4*n*n))
	scale := 1 + z*z/n
	return Interval{p, max(0, min(p, (middle-reach)/scale)), min(1, max(p, (middle+reach)/scale))}
}

// sortedBy returns some things ordered by a key, least first. Equals keep their order.
func sortedBy[T any](all []T, key func(T) float64) []T {
	sorted := make([]T, len(all))
	for at, i := range ranked(len(all), func(i int) float64 { return key(all[i]) }) {
		sorted[at] = all[i]
	}
	return sorted
}

// ranked returns the numbers below n, ordered by a key, least first. Equals keep their order.
func ranked(n int, key func(i int) float64) []int {
	order, keys := make([]int, n), make([]float64, n)
	for i := range n {
		at := i
		for keys[i] = key(i); at > 0 && keys[order[at-1]] > keys[i]; at-- {
			order[at] = order[at-1]
		}
		order[at] = i
	}
	return order
}
