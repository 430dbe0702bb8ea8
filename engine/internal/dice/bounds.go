package dice

import (
	"math"

	"github.com/fray-engine/fray/engine/internal/text/fault"
)

// A span holds every value that part of an expression can take, and perhaps more.
type span struct{ low, high int }

// bound returns the span of a op b, and refuses overflow and division by zero.
func (p *parser) bound(op rune, at int, a, b span) span {
	if op == '/' && b.low <= 0 && b.high >= 0 {
		p.invalid(at, "dice.byZero")
	}
	if p.err != nil {
		return span{}
	}
	// Each operator is monotonic in both operands, so the extremes lie at the corners.
	out := span{maxValue, -maxValue}
	for _, x := range [...]int{a.low, a.high} {
		for _, y := range [...]int{b.low, b.high} {
			if overflows(op, float64(x), float64(y)) {
				p.tooLarge(at)
				return span{}
			}
			value := apply(op, x, y)
			out = span{min(out.low, value), max(out.high, value)}
		}
	}
	return out
}

// overflows works in floats, which are exact up to maxValue and do not wrap past it.
func overflows(op rune, x, y float64) bool {
	switch op {
	case '+':
		x += y
	case '-':
		x -= y
	case '*':
		x *= y
	}
	return math.Abs(x) > maxValue
}

// boundTerm returns the span of t, and refuses too many dice and rolls that would not end.
func (p *parser) boundTerm(at int, t *term) span {
	if t.count > maxDice-p.dice {
		p.fail(fault.Limit, at, "dice.tooMany")
	}
	if p.err != nil {
		return span{}
	}
	p.dice += t.count
	die := t.settle()
	switch die.whole {
	case 0:
		p.invalid(at, "dice.endlessReroll")
		return span{}
	case die.exploding:
		p.invalid(at, "dice.endlessExplode")
		return span{}
	}
	p.idleModifiers(at, t, &die)
	p.draws += float64(t.count) * die.draws * float64(die.whole) / float64(die.whole-die.exploding)
	if p.draws > maxMeanDraws {
		p.fail(fault.Limit, at, "dice.tooManyThrows")
	}
	from, to := t.window(t.count)
	fewest, most := to-from, to-from
	if die.exploding > 0 {
		from, to = t.window(t.count + maxExplosions)
		most = to - from
	}
	low, high := die.scores()
	return span{min(fewest*low, most*low), max(fewest*high, most*high)}
}
