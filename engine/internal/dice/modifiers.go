package dice

import (
	"strconv"

	"github.com/fray-engine/fray/engine/internal/text/fault"
)

// term reads what follows the d of a term that began at start.
func (p *parser) term(start, count int) span {
	t := &term{count: count, sides: p.sides()}
	for more := true; more; {
		more = p.modifier(t)
	}
	if p.edge.term == p.terms+1 {
		t.count, t.selections = 2, []selection{{keep: true, highest: p.edge.highest, n: 1}}
	}
	p.terms++
	p.emit(step{op: opDice, term: t})
	p.write(t.String())
	t.facesAt = len(p.layout)
	return p.boundTerm(start, t)
}

func (p *parser) sides() int {
	if p.take('%') {
		return 100
	}
	if p.take('f') {
		return Fate
	}
	at := p.next()
	sides, _ := p.number(0)
	if sides == 0 {
		p.invalid(at, "dice.sides")
	} else if sides > maxSides {
		p.fail(fault.Limit, at, "dice.tooManySides")
	}
	return sides
}

// modifier reads one modifier into t, and reports whether there was one.
func (p *parser) modifier(t *term) bool {
	switch p.peek() {
	case 'r':
		p.reroll(t)
	case '!', 'x':
		p.explosion(t)
	case 'm':
		return p.limit(t)
	default:
		return p.choice(t)
	}
	return true
}

// choice reads one of the modifiers that a group can have too, and reports whether there was one.
func (p *parser) choice(t *term) bool {
	switch p.peek() {
	case 'k', 'd':
		p.selection(t)
	case 'c', '<', '>', '=', '≤', '≥':
		p.successes(t)
	default:
		return false
	}
	return true
}

func (p *parser) reroll(t *term) {
	start := p.at
	p.at++
	once := !p.take('r') && p.take('o')
	if t.rerolls != nil && once != t.rerollOnce {
		p.invalid(start, "dice.bothRerolls")
	}
	if c := p.peek(); c == '!' && p.char(p.at+1) == '=' {
		p.slip(p.at, "dice.bangEqual")
	} else if c == '-' && t.sides == Fate {
		p.slip(p.at, "dice.rerollMinus")
	}
	t.rerollOnce = once
	t.rerolls = append(t.rerolls, p.condition(newCondition("=", 1)))
}

func (p *parser) explosion(t *term) {
	if t.explode.present() {
		p.expected("dice.explodesTwice")
	}
	start, cross, spaced := p.at, p.peek() == 'x', p.spaced()
	p.at++
	if c := p.peek(); c == 'o' || c == 'p' {
		p.expected("dice.explodeOnce")
	}
	_, top := faceRange(t.sides)
	bare, spaced := isDigit(p.peek()), spaced || p.spaced()
	t.explode = p.condition(newCondition("=", top))
	// Foundry's 3d6x6 explodes, but nearly everyone else's 3d6 x 10 and 2d6x2 multiply.
	if n := t.explode.target; cross && bare && (spaced || n != top && n != 1) {
		p.slip(start, "dice.cross", strconv.Itoa(n))
	}
}

// limit reads min or max and a face, and reports whether either was there.
func (p *parser) limit(t *term) bool {
	start, spaced, into := p.at, p.spaced(), &t.least
	if p.takeText("max") {
		into = &t.most
	} else if !p.takeText("min") {
		return false
	}
	face, ok := p.number(0)
	low, high := faceRange(t.sides)
	if into == &t.least {
		low++
	} else {
		high--
	}
	if !ok || into.present || face < low || face > high || spaced && t.count > 1 {
		p.invalid(start, "dice.clamp")
	}
	*into = (limit{true, face})
	if t.least.present && t.most.present && t.least.face > t.most.face {
		p.invalid(start, "dice.clampOrder")
	}
	return true
}

func (p *parser) selection(t *term) {
	s := selection{keep: p.peek() == 'k'}
	start, spaced := p.at, p.spaced()
	p.at++
	bare := !s.keep && isDigit(p.peek())
	s.highest = p.take('h') || (!p.take('l') && s.keep)
	s.n, _ = p.number(1)
	if n := strconv.Itoa(s.n); bare && s.n > 1 && (spaced || s.n >= t.count) {
		p.slip(start, "dice.bareDrop", n)
	}
	t.selections = append(t.selections, s)
}

func (p *parser) successes(t *term) {
	if t.success.present() {
		p.expected("dice.countsTwice")
	}
	const advice = "dice.successes"
	if p.take('c') && !p.take('s') {
		p.expected(advice)
	}
	t.success = p.condition(condition{})
	if !t.success.present() {
		p.expected(advice)
	}
}

// condition reads a comparison or a bare face, or returns fallback when neither is next.
func (p *parser) condition(fallback condition) condition {
	op := p.comparison()
	// Without an operator, a minus sign starts a subtraction.
	negative := op != "" && p.take('-')
	target, ok := p.number(0)
	switch {
	case !ok && op == "":
		return fallback
	case !ok:
		p.expected("dice.number", op)
	case op == "":
		op = "="
	case negative:
		target = -target
	}
	return newCondition(op, target)
}

func (p *parser) comparison() string {
	op := ""
	switch {
	case p.take('≤'):
		return "<="
	case p.take('≥'):
		return ">="
	case p.take('<'):
		op = "<"
	case p.take('>'):
		op = ">"
	}
	if p.take('=') {
		op += "="
	}
	return op
}
