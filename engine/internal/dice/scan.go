package dice

import (
	"strconv"
	"strings"
	"unicode"

	"github.com/fray-engine/fray/engine/internal/text/fault"
	"github.com/fray-engine/fray/engine/internal/text/messages"
)

const (
	byteOrderMark = '\uFEFF'
	endOfText     = -1
	// prose stands for the start of a word that is no part of the notation, such as "slashing".
	prose = -2
)

// A scanner reads characters. It holds the first error, after which it sees only the end of the
// text, so the parser unwinds without checking at every step.
type scanner struct {
	text []rune
	at   int
	err  error
}

// peek skips spaces and returns the next character in lower-case ASCII, where it has such a form.
func (s *scanner) peek() rune {
	for ; s.err == nil && s.at < len(s.text); s.at++ {
		switch c := s.text[s.at]; {
		case isSpace(c):
		case unicode.IsLetter(c) && s.startsProse():
			return prose
		default:
			return fold(c)
		}
	}
	return endOfText
}

//go:noinline
func isSpace(c rune) bool { return unicode.IsSpace(c) || c == byteOrderMark || c == '\u200B' }

// char returns the character at an index, with no skipping.
//
//go:noinline
func (s *scanner) char(at int) rune {
	if at < 0 || at >= len(s.text) {
		return endOfText
	}
	return s.text[at]
}

//go:noinline
func (s *scanner) between(from, to int) string { return string(s.text[from:to]) }

// spaced reports whether a space comes before the next character.
//
//go:noinline
func (s *scanner) spaced() bool { return isSpace(s.char(s.next() - 1)) }

// word returns the letters that start here in lower case, and the index after them.
func (s *scanner) word() (word string, end int) {
	for end = s.at; unicode.IsLetter(s.char(end)); {
		end++
	}
	return strings.ToLower(s.between(s.at, end)), end
}

// takeText takes these ASCII characters if they are next, with no space among them.
func (s *scanner) takeText(text string) bool {
	at := s.next()
	for i, c := range text {
		if s.err != nil || fold(s.char(at+i)) != c {
			return false
		}
	}
	s.at += len(text)
	return true
}

//go:noinline
func fold(c rune) rune {
	switch c {
	case '−', '–':
		return '-'
	case '×', '⋅', '·':
		return '*'
	case '÷':
		return '/'
	}
	if 'A' <= c && c <= 'Z' {
		return c - 'A' + 'a'
	}
	return c
}

// next returns the index of the character that peek sees.
//
//go:noinline
func (s *scanner) next() int {
	s.peek()
	return s.at
}

//go:noinline
func (s *scanner) take(c rune) bool {
	if s.peek() != c {
		return false
	}
	s.at++
	return true
}

func isDigit(c rune) bool { return '0' <= c && c <= '9' }

// number reads a whole number, or returns fallback and false when none is next.
func (s *scanner) number(fallback int) (int, bool) {
	if !isDigit(s.peek()) {
		return fallback, false
	}
	start, n := s.at, 0
	for ; s.at < len(s.text) && isDigit(s.text[s.at]); s.at++ {
		digit := int(s.text[s.at] - '0')
		if n > (maxValue-digit)/10 {
			s.tooLarge(start)
			return fallback, false
		}
		n = n*10 + digit
	}
	return n, true
}

// expected reports that the next character cannot go where it is.
//
//go:noinline
func (s *scanner) expected(advice string, texts ...string) { s.invalid(s.next(), advice, texts...) }

//go:noinline
func (s *scanner) invalid(at int, advice string, texts ...string) {
	s.fail(fault.InvalidInput, at, advice, texts...)
}

//go:noinline
func (s *scanner) tooLarge(at int) {
	s.fail(fault.Limit, at, "dice.tooLarge", strconv.Itoa(maxValue))
}

// fail takes the key of the advice, and the texts that it calls a and b.
func (s *scanner) fail(code string, at int, advice string, texts ...string) {
	if s.err != nil {
		return
	}
	var found messages.Value
	if at < len(s.text) {
		found = messages.Text(strconv.Quote(string(s.text[at])))
	}
	phrase := messages.Say(advice)
	for i, text := range texts {
		phrase.Items = append(phrase.Items, messages.Str("ab"[i:i+1], text))
	}
	s.err = messages.Fail(code, "", "dice.at", messages.Num("n", at+1), found.As("found"), phrase.As("advice"))
}
