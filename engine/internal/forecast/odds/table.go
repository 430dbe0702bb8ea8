package odds

import (
	"math/big"

	"github.com/fray-engine/fray/engine/internal/core/ask"
	"github.com/fray-engine/fray/engine/internal/core/encounter"
	"github.com/fray-engine/fray/engine/internal/dice"
)

// spread is every outcome of one roll, with integer weights.
type spread struct {
	values  []int
	weights []*big.Int
	whole   *big.Int
	// cut is how many outcomes, at the end, stand for the rolls that a distribution left out.
	cut int
	// moments holds how each outcome of a series leaves the fight.
	moments []ask.Moment
}

// spreadOf makes a spread from the weights of first, first+1 and so on.
func spreadOf(first int, weights []int) *spread {
	s, whole := &spread{}, 0
	for i, weight := range weights {
		if weight > 0 {
			s.values, s.weights = append(s.values, first+i), append(s.weights, big.NewInt(int64(weight)))
			whole += weight
		}
	}
	s.whole = big.NewInt(int64(whole))
	return s
}

type fork struct {
	spread *spread
	taken  int
}

// everyOutcome is the table that gives the rules every outcome in turn. Each run follows the path so far, and takes the
// first outcome of any roll beyond it.
type everyOutcome struct {
	ask.Silent
	meter
	path  []fork
	depth int
	known ask.Known
	cache map[roll]*spread
	// zero is a sum of nothing, and added the sums that have been worked out from it.
	zero  *curve
	added map[addition]*curve
	// glancing is set for a run of which only the first path is wanted.
	glancing bool
	// top over bottom is the weight of the outcome last weighed.
	top, bottom, spare big.Int
}

func newTable(s *encounter.State) everyOutcome {
	return everyOutcome{
		meter: meterFor(s), cache: map[roll]*spread{}, zero: curveOf(rows{0: big.NewInt(1)}), added: map[addition]*curve{},
	}
}

// roll identifies a spread.
type roll struct {
	a, b ask.Pool
	n    int
	pass bool
	band bool
	expr *dice.Expr
	// least is a paired roll's.
	least  int
	paired bool
}

func (t *everyOutcome) branch(key roll, build func() *spread) int {
	if t.depth == len(t.path) {
		s := t.cache[key]
		if s == nil {
			s = build()
			t.cache[key] = s
		}
		t.path = append(t.path, fork{spread: s})
	}
	f := t.path[t.depth]
	t.depth++
	return f.spread.values[f.taken]
}

// weigh works out the weight of the path, after one of top over bottom, and reports whether it is cut.
func (t *everyOutcome) weigh(top, bottom *big.Int) (cut bool) {
	t.top.Set(top)
	t.bottom.Set(bottom)
	for _, f := range t.path {
		t.top.Set(t.spare.Mul(&t.top, f.spread.weights[f.taken]))
		t.bottom.Set(t.spare.Mul(&t.bottom, f.spread.whole))
		cut = cut || f.taken >= len(f.spread.values)-f.spread.cut
	}
	words := len(t.bottom.Bits())
	t.charge(150*words + words*words)
	return cut
}

// advance moves to the next path, and reports whether there is one.
func (t *everyOutcome) advance() bool {
	for t.depth = 0; len(t.path) > 0; t.path = t.path[:len(t.path)-1] {
		last := &t.path[len(t.path)-1]
		last.taken++
		if last.taken < len(last.spread.values) {
			return true
		}
	}
	return false
}

// Face is one die: a known one, or else each face.
func (t *everyOutcome) Face(sides, _ int) int {
	if face, ok := t.known.Next(sides); ok {
		return face
	}
	if sides == dice.Fate {
		return t.uniform(3) - 2
	}
	return t.uniform(sides)
}

func (t *everyOutcome) uniform(n int) int {
	return t.branch(roll{n: n}, func() *spread {
		weights := make([]int, n)
		for i := range weights {
			weights[i] = 1
		}
		return spreadOf(1, weights)
	})
}

func (t *everyOutcome) Die(_ ask.Roller, sides int) int { return t.Face(sides, 1) }

// Aside is a known die, or else any one face.
func (t *everyOutcome) Aside(_ ask.Roller, sides int) int {
	if face, ok := t.known.Next(sides); ok {
		return face
	}
	return sides
}

func (t *everyOutcome) Pick(n int) int {
	if face, ok := t.known.Next(ask.Picked); ok {
		return face % n
	}
	return t.uniform(n) - 1
}

func (t *everyOutcome) Pool(_ ask.Roller, pool ask.Pool) int {
	if len(t.known) > 0 {
		total, _ := pool.Roll(t)
		return total
	}
	return t.branch(roll{a: pool}, func() *spread { return spreadOf(0, totals(pool)) })
}

// totals returns the weight of each total of a pool, with advantage folded in.
func totals(pool ask.Pool) []int {
	weights, whole := []int{1}, 1
	for range pool.Count {
		next := make([]int, len(weights)+int(pool.Sides))
		for total, weight := range weights {
			for face := 1; face <= int(pool.Sides); face++ {
				next[total+face] += weight
			}
		}
		weights, whole = next, whole*int(pool.Sides)
	}
	below := 0
	for total, weight := range weights {
		// The kept total is this one if both rolls are, or if one is and the other is worse.
		if pool.Edge > 0 {
			weights[total] = weight * (weight + 2*below)
		} else if pool.Edge < 0 {
			weights[total] = weight * (weight + 2*(whole-below-weight))
		}
		below += weight
	}
	return weights
}

// Margin drops the ties, which is what rolling them again comes to.
func (t *everyOutcome) Margin(a, b ask.Pool, lead int) (margin int, settled bool) {
	if len(t.known) > 0 {
		return 0, false
	}
	return t.branch(roll{a: a, b: b, n: lead}, func() *spread {
		mine, theirs := totals(a), totals(b)
		first := lead - (len(theirs) - 1)
		weights := make([]int, len(mine)+len(theirs))
		for x, xWeight := range mine {
			for y, yWeight := range theirs {
				if margin := x + lead - y; margin != 0 {
					weights[margin-first] += xWeight * yWeight
				}
			}
		}
		return spreadOf(first, weights)
	}), true
}

// Reaches has two outcomes where a total would have many, which keeps a row of helpers from multiplying.
func (t *everyOutcome) Reaches(pool ask.Pool, least int) (reached, settled bool) {
	if len(t.known) > 0 {
		return false, false
	}
	return t.branch(roll{a: pool, n: least, pass: true}, func() *spread {
		weights := make([]int, 2)
		for total, weight := range totals(pool) {
			weights[min(1, max(0, total-least+1))] += weight
		}
		return spreadOf(0, weights)
	}) == 1, true
}

// Band keeps a row of attack rolls from multiplying, as Reaches does.
func (t *everyOutcome) Band(pool ask.Pool, starts int) (total int, settled bool) {
	if len(t.known) > 0 {
		return 0, false
	}
	return t.branch(roll{a: pool, n: starts, band: true}, func() *spread {
		weights, first := totals(pool), int(pool.Count)
		for total := first + 1; total < len(weights); total++ {
			if starts>>total&1 != 0 {
				first = total
			} else {
				weights[first], weights[total] = weights[first]+weights[total], 0
			}
		}
		return spreadOf(0, weights)
	}), true
}

func (t *everyOutcome) Dice(_ ask.Roller, expr *dice.Expr) int {
	if len(t.known) > 0 {
		return expr.Total(t)
	}
	return t.branch(roll{expr: expr}, func() *spread {
		d, err := expr.Distribution()
		ask.Must(err)
		s := &spread{values: d.Totals, weights: d.Weights, whole: d.Whole}
		if d.LeftOut.Sign() > 0 {
			s.cut = 1
			s.values, s.weights = append(s.values, s.values[len(s.values)-1]), append(s.weights, d.LeftOut)
		}
		return s
	})
}
