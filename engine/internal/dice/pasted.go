package dice

import (
	"slices"
	"strings"
	"unicode"
)

// What comes along when a roll is copied from a chat box or a stat block.

// chatCommands are Foundry's and Roll20's.
const chatCommands = " r roll gr gmr gmroll br broll blindroll sr selfroll pr publicroll "

const (
	advantages    = " adv advantage ventaja "
	disadvantages = " dis disadv disadvantage desventaja "
)

// orders begin the words that ask for another roll, and so must not pass as a label. A stop ends a whole word.
const orders = "adva disad drop keep high low best worst reroll explod half halv doubl tripl twice times plus minus " +
	"min. max. minim maxim crit success ventaj desventaj más. mas. menos doble mitad veces descart repit explot crít"

//go:noinline
func among(words, word string) bool { return strings.Contains(words, " "+word+" ") }

// unwrap passes over a chat command, and blanks out an inline roll's brackets where they group nothing.
func (p *parser) unwrap() {
	p.command()
	start := p.next()
	if !p.takeText("[[") {
		return
	}
	end := len(p.text)
	for end >= p.at && (p.char(end) != ']' || p.char(end+1) != ']') {
		end--
	}
	if end >= p.at && !strings.Contains(p.between(p.at, end), "[[") {
		after := scanner{text: p.text, at: end + 2}
		if slices.Contains([]rune{endOfText, prose, '+', '-', '#'}, after.peek()) {
			p.text[end], p.text[end+1] = ' ', ' '
			p.command()
			return
		}
	}
	p.at = start
}

func (p *parser) command() {
	start := p.next()
	if !p.take('/') {
		return
	}
	if word, end := p.word(); among(chatCommands, word) {
		start = end
	}
	p.at = start
}

// startsProse reports whether the letter here begins a word that is not notation.
func (s *scanner) startsProse() bool {
	before := s.char(s.at - 1)
	if !isSpace(before) && !isDigit(before) {
		return false
	}
	word, end := s.word()
	if among(advantages+disadvantages, word) {
		return true
	}
	return isSpace(before) && end-s.at > 2 && !isDigit(s.char(end)) && !among(" min max ", word) && !isModifiers(word)
}

// isModifiers reports whether a word could be a run of modifiers, or part of one, as "dhdl" is and "cold" is not.
func isModifiers(word string) bool {
	for i, c := range word {
		switch {
		case strings.ContainsRune("kdrx", c):
		case i == 0 && strings.ContainsRune("hlfso", c):
		case i > 0 && among(" kh kl dh dl df ro cs ", word[i-1:i+1]):
		case c == 'c' && (word[i:] == "c" || word[i+1] == 's'):
		default:
			return false
		}
	}
	return true
}

// labels reads the text after an operand: in square brackets, as bare words, or after a #.
func (p *parser) labels() {
	for {
		switch p.peek() {
		case '[':
			length := slices.Index(p.text[p.at:], ']')
			if length < 0 {
				p.expected("dice.label")
				return
			}
			p.label(p.between(p.at+1, p.at+length))
			p.at += length + 1
		case '#':
			p.at++
			if comment := p.between(p.next(), len(p.text)); comment != "" && !strings.Contains(comment, "]") {
				p.label(comment)
			}
			p.at = len(p.text)
		case prose:
			p.words()
		default:
			return
		}
	}
}

//go:noinline
func (p *parser) label(text string) {
	p.space()
	p.write("[" + text + "]")
}

// words reads bare words as one label.
func (p *parser) words() {
	start, last := p.at, p.at
	for p.err == nil && unicode.IsLetter(p.char(p.next())) {
		word, end := p.word()
		before := strings.ToLower(p.between(start, last))
		switch {
		case among(advantages+disadvantages, word) && (before == "" || among(" with con ", before)):
			p.advantage(among(advantages, word))
			p.at = end
			return
		case isOrder(word):
			p.expected("dice.order")
		}
		p.at, last = end, end
	}
	p.label(p.between(start, last))
	if p.at == len(p.text)-1 {
		p.take('.')
	}
}

func isOrder(word string) bool {
	for _, stem := range strings.Split(orders, " ") {
		if strings.HasPrefix(word+".", stem) {
			return true
		}
	}
	return strings.ContainsAny(word[:1], "kdrx") && isModifiers(word)
}

// An edge is advantage or disadvantage: one die is rolled twice, and the higher or the lower kept.
type edge struct {
	term    int // counted from 1
	at      int // where it is written
	highest bool
}

// advantage gives the edge to the only d20 so far, or else to the only die.
func (p *parser) advantage(highest bool) {
	if p.edge.at == p.at {
		return
	}
	index, found, fits := 0, 0, false
	for _, s := range p.expr.steps {
		if s.op != opDice {
			continue
		}
		index++
		if s.term.sides == 20 || p.terms == 1 {
			fits = found == 0 && s.term.count == 1 && s.term.selections == nil && !s.term.explode.present()
			found = index
		}
	}
	if !fits || p.edge.term > 0 {
		p.expected("dice.edge")
	}
	p.edge = edge{term: found, at: p.at, highest: highest}
}

// startsAverage reports whether a stat block's "7 (2d6)" is next.
func (p *parser) startsAverage() bool {
	ahead := p.scanner
	_, isNumber := ahead.number(0)
	return isNumber && p.nesting == 0 && !p.averaged && ahead.peek() == '(' && ahead.spaced()
}

// average reads "7 (2d6)" as 2d6. The brackets group nothing, so a flat bonus within them is still Flat.
func (p *parser) average() value {
	start, terms := p.next(), p.terms
	stated, _ := p.number(0)
	bracket := p.next()
	p.at++
	p.averaged = true
	v := p.sum()
	p.closing(bracket, ")")
	p.averaged = false
	if off := 2*stated - v.low - v.high; off < -1 || off > 1 || p.terms == terms {
		p.invalid(start, "dice.average")
	}
	p.labels()
	if c := p.peek(); c == '*' || c == '/' {
		p.invalid(start, "dice.scaledAverage")
	}
	return v
}
