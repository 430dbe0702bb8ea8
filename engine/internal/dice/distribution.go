package dice

import (
	"math/big"
	"math/bits"
	"slices"

	"github.com/fray-engine/fray/engine/internal/text/messages"
)

// maxLeftOut bounds the share of rolls that a distribution leaves out.
const maxLeftOut = 1e-9

// Distribution gives the exact chance of each total as its weight over Whole.
type Distribution struct {
	Totals  []int // ascending, and only those that can happen
	Weights []*big.Int
	Whole   *big.Int // the sum of Weights and LeftOut
	// LeftOut weighs the rolls in which any one die explodes more than Depth times in a row.
	// They count toward no total.
	LeftOut *big.Int
	Depth   int // 0 when nothing is left out
}

// Mean returns the average total of the rolls that are not left out.
func (d *Distribution) Mean() float64 {
	var sum, part big.Int
	for i, total := range d.Totals {
		sum.Add(&sum, part.Mul(d.Weights[i], bigInt(total)))
	}
	return ratio(&sum, part.Sub(d.Whole, d.LeftOut))
}

// Distribution works out the chance of every total. It returns a limit error when that, with the
// caller's printing of each row by Fraction, would take over about a second in wasm.
func (e *Expr) Distribution() (*Distribution, error) { return e.distribution(&budget{}) }

func (e *Expr) distribution(b *budget) (*Distribution, error) {
	var stack []*Distribution
	depth := e.depth()
	for _, s := range e.steps {
		top := len(stack) - 1
		switch s.op {
		case opNumber:
			stack = append(stack, certain(s.number))
		case opDice:
			stack = append(stack, b.term(s.term, depth))
		case opNegate, opAbs:
			stack[top] = b.combine(s.op, stack[top], certain(0))
		case opGroup:
			top -= s.number - 1
			stack = append(stack[:top], b.group(s.term, stack[top:]))
		default:
			stack[top-1] = b.combine(s.op, stack[top-1], stack[top])
			stack = stack[:top]
		}
		if b.exhausted() {
			return nil, tooMuchWork()
		}
	}
	d := stack[0]
	if !b.spend(rows(len(d.Totals), d.Whole.BitLen())) {
		return nil, tooMuchWork()
	}
	d.Depth, d.LeftOut = depth, new(big.Int).Set(d.Whole)
	for _, weight := range d.Weights {
		d.LeftOut.Sub(d.LeftOut, weight)
	}
	return d, nil
}

func tooMuchWork() error {
	return messages.TooMuch("", "dice.tooHard")
}

// depth returns how many explosions of each die to follow, for less than maxLeftOut to be left out.
func (e *Expr) depth() int {
	type chain struct{ chance, beyond float64 }
	var chains []chain
	for _, s := range e.steps {
		if s.op == opDice && s.term.explode.present() {
			die := s.term.settle()
			chains = append(chains, chain{float64(die.exploding) / float64(die.whole), float64(s.term.count)})
		}
	}
	for depth := 0; ; depth++ {
		leftOut := 0.0
		for i := range chains {
			chains[i].beyond *= chains[i].chance
			leftOut += chains[i].beyond
		}
		// The margin keeps rounding from deciding a case such as 1d10!, which meets the bound exactly.
		if leftOut < maxLeftOut*0.999 {
			return depth
		}
	}
}

//go:noinline
func certain(total int) *Distribution {
	return &Distribution{Totals: []int{total}, Weights: []*big.Int{bigInt(1)}, Whole: bigInt(1)}
}

func (b *budget) term(t *term, depth int) *Distribution {
	if t.count == 0 {
		return certain(0)
	}
	die := t.settle()
	if die.exploding == 0 {
		depth = 0
	}
	throws := t.count * (depth + 1)
	// A whole too long to print even once is not worth starting on.
	if !b.spend(float64(len(die.sides))*cellCost) ||
		!b.expect(rows(1, throws*bits.Len(uint(die.whole)))) { //nolint:gosec // Weights are positive.
		return nil
	}
	d := &Distribution{Whole: raise(bigInt(die.whole), throws)}
	var p poly
	if t.selections == nil {
		p = b.power(b.chain(&die, depth), t.count)
	} else {
		p = b.kept(t, &die, depth)
	}
	for i := range p.weights {
		if p.weights[i].Sign() != 0 {
			d.Totals, d.Weights = append(d.Totals, p.low+i), append(d.Weights, &p.weights[i])
		}
	}
	return d
}

// chain returns the weights of one die with up to depth explosions, over whole^(depth+1).
func (b *budget) chain(die *settled, depth int) poly {
	var after poly // what the throws after this one add
	unthrown := bigInt(1)
	for range depth + 1 {
		var p poly
		stop := single(0, unthrown)
		for _, s := range die.sides {
			if s.explodes {
				b.addScaled(&p, after, s.score, bigInt(s.weight))
			} else {
				b.addScaled(&p, stop, s.score, bigInt(s.weight))
			}
		}
		if b.exhausted() {
			break
		}
		after = p
		unthrown.Mul(unthrown, bigInt(die.whole))
	}
	return after
}

// combine applies op to every pair of totals.
func (b *budget) combine(op rune, x, y *Distribution) *Distribution {
	pairs := float64(len(x.Totals)) * float64(len(y.Totals))
	lookup := float64(lookupCost)
	if op == '*' {
		lookup = scatterCost
	}
	if !b.spend(pairs*lookup + products(pairs+1, x.Whole.BitLen(), y.Whole.BitLen())) {
		return nil
	}
	sums := tally{}
	for i, left := range x.Totals {
		for j, right := range y.Totals {
			if !b.count(sums, apply(op, left, right), x.Weights[i], y.Weights[j]) {
				return nil
			}
		}
	}
	return sums.over(new(big.Int).Mul(x.Whole, y.Whole))
}

// A tally holds a weight for each total. It is a map because products leave wide gaps.
type tally map[int]*big.Int

// count adds x*y to the weight of a total, and reports whether the budget allowed it.
func (b *budget) count(t tally, total int, x, y *big.Int) bool {
	weight := t[total]
	if weight == nil {
		if !b.spend(5 * cellCost) { // its place in the map and in the sort too
			return false
		}
		weight = new(big.Int)
		t[total] = weight
	}
	b.addProduct(weight, x, y)
	return true
}

func (t tally) over(whole *big.Int) *Distribution {
	d := &Distribution{Whole: whole}
	for total := range t {
		d.Totals = append(d.Totals, total)
	}
	slices.Sort(d.Totals)
	for _, total := range d.Totals {
		d.Weights = append(d.Weights, t[total])
	}
	return d
}
