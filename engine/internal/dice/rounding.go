package dice

import "strconv"

// A value is part of an expression. Within a rounding function it may have a fraction: the steps then work
// out a whole number that is per times as much, so rolls and distributions need no fractions of their own.
type value struct {
	span
	per int
	// scaler is the index of a step that multiplies it, whose number is set once its partners are known.
	scaler int
}

// scalable lets the value on top of the stack be scaled after more steps have followed it.
func (p *parser) scalable(v value) value {
	if p.exact {
		v.scaler = len(p.expr.steps)
		p.emit(step{op: opNumber, number: 1})
		p.emit(step{op: '*'})
	}
	return v
}

func (p *parser) scaled(at int, v value, by int) span {
	if by == 1 || p.err != nil {
		return v.span
	}
	p.expr.steps[v.scaler].number = by
	return p.bound('*', at, v.span, span{by, by})
}

// times multiplies two positive numbers within the limit on values.
//
//go:noinline
func (p *parser) times(at, a, b int) int { return max(1, p.bound('*', at, span{a, a}, span{b, b}).low) }

func (p *parser) commonMultiple(at, a, b int) int {
	divisor := a
	for rest := b; rest != 0; {
		divisor, rest = rest, divisor%rest
	}
	return p.times(at, a/divisor, b)
}

// binary emits a op b, where a is scalable and b is on top of the stack.
func (p *parser) binary(op rune, at int, a, b value) value {
	per := 1
	switch {
	case !p.exact:
	case op == '*':
		per = p.times(at, a.per, b.per)
	case op == '/':
		// Scaled by a multiple of every divisor, the division leaves no remainder.
		multiple := 1
		for n := b.low; n <= b.high && (b.low > 0 || b.high < 0) && p.err == nil; n++ {
			multiple = p.commonMultiple(at, multiple, max(n, -n))
		}
		per, a.span = p.times(at, a.per, multiple), p.scaled(at, a, p.times(at, b.per, multiple))
	default:
		per = p.commonMultiple(at, a.per, b.per)
		a.span, b.span = p.scaled(at, a, per/a.per), p.scaled(at, p.scalable(b), per/b.per)
	}
	p.emit(step{op: op})
	return value{span: p.bound(op, at, a.span, b.span), per: per}
}

// decimals reads what follows a whole number's point, within a rounding function.
func (p *parser) decimals(start, n int) value {
	v := value{span: span{n, n}, per: 1}
	if !p.exact || p.char(p.at) != '.' || !isDigit(p.char(p.at+1)) {
		return v
	}
	p.write(".")
	for p.at++; isDigit(p.char(p.at)); p.at++ {
		digit := int(p.text[p.at] - '0')
		p.write(strconv.Itoa(digit))
		v.span = p.bound('+', start, p.bound('*', start, v.span, span{10, 10}), span{digit, digit})
		v.per = p.times(start, v.per, 10)
	}
	return v
}

// functionName takes a function's name and its opening bracket, if they are next.
func (p *parser) functionName() string {
	if c := p.peek(); c != prose && (c < 'a' || c == 'd') {
		return ""
	}
	name, end := p.word()
	if !among(" min max abs floor ceil round ", name) {
		return ""
	}
	p.at = end
	if !p.take('(') {
		p.expected("dice.function", name)
	}
	return name
}

func (p *parser) function(start int, name string) value {
	if name == "min" || name == "max" {
		return p.extreme(start, name)
	}
	outside := p.exact
	p.exact = outside || name != "abs"
	p.open(start, name+"(")
	v := p.sum()
	p.close(start, ")")
	p.write(")")
	p.exact = outside
	// Division rounds down, so the others add something first. A half rounds up, as in Foundry and Roll20.
	nudge := 0
	switch name {
	case "abs":
		p.emit(step{op: opAbs})
		v.span = span{max(0, v.low, -v.high), max(v.high, -v.low)}
		return v
	case "ceil":
		nudge = v.per - 1
	case "round":
		nudge = v.per / 2
	}
	return value{span: p.constant('/', start, p.constant('+', start, v.span, nudge), v.per), per: 1}
}

// constant emits an operator between the top of the stack and a number.
func (p *parser) constant(op rune, at int, a span, n int) span {
	p.emit(step{op: opNumber, number: n})
	p.emit(step{op: op})
	return p.bound(op, at, a, span{n, n})
}
