package odds

import (
	"maps"
	"math/big"
	"slices"

	"github.com/fray-engine/fray/engine/internal/dice"
)

// sums holds integer weights over one denominator, which grows only when a new weight needs it to.
// Fractions are reduced once, at the end.
type sums struct {
	whole big.Int
	all   []*big.Int
	// scale is whole divided by last, the denominator seen most recently.
	last, scale, scaled, rest big.Int
}

func newSums() *sums {
	s := &sums{}
	s.whole.SetInt64(1)
	return s
}

func (s *sums) bin() *big.Int {
	s.all = append(s.all, new(big.Int))
	return s.all[len(s.all)-1]
}

// over returns top/bottom as a weight over the whole. It is valid until the next call.
func (s *sums) over(top, bottom *big.Int) *big.Int {
	if bottom.Cmp(&s.last) != 0 {
		s.scale.QuoRem(&s.whole, bottom, &s.rest)
		if s.rest.Sign() != 0 {
			grow := new(big.Int).GCD(nil, nil, &s.whole, bottom)
			grow.Quo(bottom, grow)
			for _, bin := range s.all {
				bin.Mul(bin, grow)
			}
			s.scale.Quo(s.whole.Mul(&s.whole, grow), bottom)
		}
		s.last.Set(bottom)
	}
	return s.scaled.Mul(top, &s.scale)
}

// rows is the weight of each amount.
type rows map[int]*big.Int

func (s *sums) add(r rows, amount int, weight *big.Int) {
	if r[amount] == nil {
		r[amount] = s.bin()
	}
	r[amount].Add(r[amount], weight)
}

// Chance is a probability, and the same as a fraction in lowest terms.
type Chance struct {
	P     float64
	Exact string
}

// ChanceOf returns a weight's share of the whole.
func ChanceOf(weight, whole *big.Int) Chance {
	p, exact := dice.Fraction(weight, whole)
	return Chance{p, exact}
}

// Row is the chance of one amount.
type Row struct {
	Amount int
	Chance
}

// list returns the rows in ascending order, and their mean.
func (s *sums) list(r rows) (list []Row, mean float64) {
	for _, amount := range slices.Sorted(maps.Keys(r)) {
		row := Row{amount, ChanceOf(r[amount], &s.whole)}
		// The conversion stops a fused multiply-add, so that every machine gets the same mean.
		list, mean = append(list, row), mean+float64(float64(amount)*row.P)
	}
	return list, mean
}
