package dice

import (
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/fray-engine/fray/engine/internal/text/fault"
	"github.com/fray-engine/fray/engine/internal/text/messages"
)

// Parse reads notation. It refuses anything that could fail when rolled, and slips: notation that can do
// nothing, or that its writer may well mean another way.
func Parse(notation string) (*Expr, error) { return read(notation, false) }

// ParseStored is Parse for notation that was accepted before, perhaps by an earlier release. It lets slips
// through with the meaning that they have always had. Whatever Parse accepts means the same here.
func ParseStored(notation string) (*Expr, error) { return read(notation, true) }

func read(notation string, stored bool) (*Expr, error) {
	notation = strings.TrimPrefix(notation, string(byteOrderMark))
	if tooLong(notation) {
		return nil, messages.TooMuch("", "dice.tooLong")
	}
	p := parser{stored: stored}
	p.whole(notation)
	if p.edge.term > 0 && p.err == nil {
		// "adv" comes after the die that it changes.
		p = parser{stored: stored, edge: p.edge}
		p.whole(notation)
	}
	if p.err != nil {
		return nil, p.err
	}
	p.expr.spelling, p.expr.layout = string(p.spelling), string(p.layout)
	if tooLong(p.expr.spelling) {
		p.expr.spelling = notation
	}
	return p.expr, nil
}

func (p *parser) whole(notation string) {
	p.text, p.expr = []rune(notation), &Expr{plain: true}
	p.unwrap()
	p.expr.span = p.sum().span
	if p.peek() != endOfText {
		p.stray("dice.between")
	}
}

func tooLong(text string) bool {
	return len(text) > maxLength*utf8.UTFMax || utf8.RuneCountInString(text) > maxLength
}

// A parser recurses only into brackets, whose depth it limits.
type parser struct {
	scanner
	expr             *Expr
	spelling, layout []byte
	nesting          int
	terms, dice      int
	draws            float64
	// height is how many values the steps so far leave on the stack.
	height int
	stored bool
	// exact is set within a rounding function, where division keeps its fraction.
	exact bool
	// averaged is set within the brackets of "7 (2d6)".
	averaged bool
	edge     edge
}

func (p *parser) emit(s step) {
	p.expr.steps = append(p.expr.steps, s)
	switch s.op {
	case opNumber, opDice:
		p.height++
	case opGroup:
		p.height -= s.number - 1
	case opNegate, opAbs:
	default:
		p.height--
	}
	if p.height > maxStack {
		p.fail(fault.Limit, p.at, "dice.tooNested")
	}
}

//go:noinline
func (p *parser) write(text string) {
	p.spelling = append(p.spelling, text...)
	p.layout = append(p.layout, text...)
}

//go:noinline
func (p *parser) space() { p.layout = append(p.layout, ' ') }

// operator takes a or b if one is next, and returns it with its index.
func (p *parser) operator(a, b rune) (op rune, at int, ok bool) {
	op = p.peek()
	if op != a && op != b {
		return 0, 0, false
	}
	p.at++
	p.space()
	p.write(string(op))
	p.space()
	return op, p.at - 1, true
}

func (p *parser) sum() value {
	total := p.addend('+')
	for {
		op, at, ok := p.operator('+', '-')
		if !ok {
			return total
		}
		total = p.scalable(total)
		total = p.binary(op, at, total, p.addend(op))
	}
}

// addend reads one operand of a sum, and at the top level notes what Flat and Plain report.
func (p *parser) addend(op rune) value {
	if op == '+' && p.startsAverage() {
		return p.average()
	}
	e := p.expr
	steps, terms := len(e.steps), p.terms
	v := p.product()
	switch {
	case p.nesting > 0 || p.err != nil:
	case p.terms == terms:
		e.flat = apply(op, e.flat, v.low)
	case terms == 0 && op == '+' && len(e.steps) == steps+1 && e.steps[steps].term.plain():
		e.count, e.sides = e.steps[steps].term.count, e.steps[steps].term.sides
	default:
		e.plain = false
	}
	return v
}

func (p *parser) product() value {
	total := p.factor()
	for {
		op, at, ok := p.operator('*', '/')
		if !ok {
			return total
		}
		total = p.scalable(total)
		total = p.binary(op, at, total, p.factor())
	}
}

func (p *parser) factor() value {
	negative := false
	for c := p.peek(); c == '-' || c == '+'; c = p.peek() {
		negative = negative != (c == '-')
		p.at++
	}
	if negative {
		p.write("-")
	}
	v := p.operand()
	p.labels()
	if negative {
		p.emit(step{op: opNegate})
		v.span = span{-v.high, -v.low}
	}
	return v
}

func (p *parser) operand() value {
	start := p.next()
	switch {
	case p.take('('):
		return p.brackets(start, ")")
	case p.takeText("[["):
		return p.brackets(start, "]]")
	case p.take('{'):
		return p.group(start)
	}
	if name := p.functionName(); name != "" {
		return p.function(start, name)
	}
	n, isNumber := p.number(1)
	// W is the German for d.
	if p.take('d') || p.take('w') {
		return value{span: p.term(start, n), per: 1}
	}
	if !isNumber {
		p.expected("dice.operand")
	}
	p.write(strconv.Itoa(n))
	v := p.decimals(start, n)
	p.emit(step{op: opNumber, number: v.low})
	return v
}

func (p *parser) brackets(start int, closer string) value {
	p.open(start, "(")
	v := p.sum()
	p.close(start, closer)
	p.write(")")
	return v
}

// open goes into a bracket of any kind.
//
//go:noinline
func (p *parser) open(start int, spelling string) {
	p.nesting++
	if p.nesting > maxNesting {
		p.fail(fault.Limit, start, "dice.tooDeep")
	}
	p.write(spelling)
}

//go:noinline
func (p *parser) close(start int, closer string) {
	p.closing(start, closer)
	p.nesting--
}

func (p *parser) closing(start int, closer string) {
	if !p.takeText(closer) {
		p.stray("dice.unclosed", closer, strconv.Itoa(start+1))
	}
}

// stray reports a character that follows a complete operand, with better advice for the common slips.
func (p *parser) stray(advice string, texts ...string) {
	switch p.peek() {
	case ')', '}':
		if p.nesting == 0 {
			advice = "dice.unopened"
		}
	case '(':
		advice = "dice.bracket"
	case '.':
		advice = "dice.decimal"
	case 'm':
		advice = "dice.total"
	case '≠':
		advice = "dice.notEqual"
	case 'x':
		advice = "dice.times"
	case '<', '>', '=', '≤', '≥':
		advice = "dice.comparison"
	}
	p.expected(advice, texts...)
}
