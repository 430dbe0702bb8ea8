// Package dice parses dice notation, rolls it from a seeded stream or from typed faces, and works out
// its exact distribution. The notation is described in docs/play/dice.md.
//
// Small helpers outside the rolling path are marked noinline, because each inlined copy is large in wasm.
package dice

import "math"

const (
	maxDice    = 1000
	maxSides   = 1000
	maxNesting = 32
	maxLength  = 1000
	// maxValue is the largest integer that JavaScript holds safely.
	maxValue = min(1<<53-1, math.MaxInt)
	// maxMeanDraws bounds the average number of faces in a roll, rerolls and explosions included.
	maxMeanDraws = 10_000
	// maxExplosions gives an exploding term a largest total, so that overflow can be ruled out.
	// It is 100 times maxMeanDraws: fair dice do not get there.
	maxExplosions = 1_000_000
	maxMembers    = 30
	// maxStack allows for a waiting sum and product at each level of brackets, and for a full group.
	maxStack = 100
)

// Expr is parsed notation. It is immutable and safe to share.
type Expr struct {
	steps    []step // in postfix order, which keeps the dice in written order
	spelling string
	layout   string // the spelling with spaces, into which Roll puts the faces
	flat     int
	span     span
	plain    bool
	// count and sides are the dice of a plain expression.
	count, sides int
}

// A step's op is one of these, or a binary operator: '+', '-', '*' or '/'.
const (
	opNumber = '#'
	opDice   = 'd'
	opNegate = '~'
	opAbs    = '|'
	// opGroup takes number values, and keeps and counts them as its term would dice.
	opGroup = '{'
)

type step struct {
	op     rune
	number int
	term   *term
}

// String returns the canonical spelling, such as "4d6kh3+2". It always parses to the same
// expression, so when it would pass the length limit the notation is returned as it was given.
func (e *Expr) String() string { return e.spelling }

// Plain reports whether e is NdS plus flat, or a bare number (count 0). Fate dice are not plain,
// so sides can go straight to Stream.Die.
func (e *Expr) Plain() (count, sides, flat int, ok bool) {
	if !e.plain {
		return 0, 0, 0, false
	}
	return e.count, e.sides, e.flat, true
}

// Flat returns the sum of the top-level terms that hold no dice: 1 for "1d8+1", but 0 for "(1d8+1)*2".
func (e *Expr) Flat() int { return e.flat }

// apply works an operator. Division rounds down, and an operator with one operand takes only a.
func apply(op rune, a, b int) int {
	switch op {
	case opNegate:
		return -a
	case opAbs:
		return max(a, -a)
	case '+':
		return a + b
	case '-':
		return a - b
	case '*':
		return a * b
	}
	if a%b != 0 && (a < 0) != (b < 0) {
		return a/b - 1
	}
	return a / b
}

// Within reports whether every total is sure to lie between -limit and limit.
func (e *Expr) Within(limit int) bool { return e.span.low >= -limit && e.span.high <= limit }

// NeverPositive reports whether every total is sure to be 0 or less.
func (e *Expr) NeverPositive() bool { return e.span.high <= 0 }
