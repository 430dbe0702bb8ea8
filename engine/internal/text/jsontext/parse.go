package jsontext

import (
	"strings"
	"unicode/utf8"

	"github.com/fray-engine/fray/engine/internal/text/fault"
)

// The limits on any JSON text.
const (
	MaxNesting = 32
	MaxInput   = 1 << 20
	MaxSave    = 64 << 20
)

// Parse checks text and returns its value. What is the key of the text's name, for a Flaw.
func Parse(text, what string, limit int) (Node, error) {
	value, _, err := ParseSpaced(text, what, limit)
	return value, err
}

// ParseSpaced is Parse, and also reports whether there is white space between the tokens.
func ParseSpaced(text, what string, limit int) (value Node, spaced bool, err error) {
	if len(text) > limit {
		return "", false, &Flaw{Code: fault.Limit, Key: "json.tooBig", What: what, Limit: limit >> 20}
	}
	if !utf8.ValidString(text) || strings.IndexByte(text[:min(len(text), 8)], 0) >= 0 {
		return "", false, &Flaw{Code: fault.InvalidInput, Key: "json.encoding", What: what}
	}
	c := checker{text: strings.TrimPrefix(text, "\ufeff")}
	from := skipSpace(c.text, 0)
	c.at = from
	if from == len(c.text) {
		return "", false, &Flaw{Code: fault.InvalidInput, Key: "json.empty", What: what}
	}
	want := c.value(0)
	to, spaced := c.at, c.spaced
	if want == "" && c.peek() != end {
		want = "json.wanted.end"
	}
	switch want {
	case "":
		return Node(c.text[from:to]), spaced, nil
	case tooDeep:
		return "", false, &Flaw{Code: fault.Limit, Key: "json.tooDeep", What: what, Limit: MaxNesting}
	}
	return "", false, c.syntaxError(what, want)
}

// checker walks JSON text. Its methods return what they expected to find, or "" if they found it.
type checker struct {
	text   string
	at     int
	spaced bool
}

const (
	end     = -1
	tooDeep = "json.tooDeep"
)

// peek skips white space and returns the next byte.
func (c *checker) peek() int {
	for ; c.at < len(c.text); c.at++ {
		if !isSpace(c.text[c.at]) {
			return int(c.text[c.at])
		}
		c.spaced = true
	}
	return end
}

func (c *checker) take(set string) bool {
	ok := c.at < len(c.text) && (c.text[c.at] == set[0] || len(set) > 1 && strings.IndexByte(set, c.text[c.at]) >= 0)
	if ok {
		c.at++
	}
	return ok
}

func (c *checker) value(depth int) string {
	switch next := c.peek(); {
	case next == '"':
		return c.string()
	case next == '-' || next >= '0' && next <= '9':
		return c.number()
	case next != '{' && next != '[':
	case depth == MaxNesting:
		// Checked on the way down: a stack overflow in wasm cannot be recovered from.
		return tooDeep
	default:
		return c.container(next == '{', depth+1)
	}
	for _, word := range [...]string{"true", "false", "null"} {
		if strings.HasPrefix(c.text[c.at:], word) {
			c.at += len(word)
			return ""
		}
	}
	return "json.wanted.value"
}

func (c *checker) container(object bool, depth int) string {
	closer, after := int(']'), "json.wanted.listEnd"
	if object {
		closer, after = '}', "json.wanted.objectEnd"
	}
	c.at++
	for more := c.peek() != closer; more; {
		if object {
			if want := c.key(); want != "" {
				return want
			}
		}
		if want := c.value(depth); want != "" {
			return want
		}
		next := c.peek()
		more = next == ','
		if more {
			c.at++
		} else if next != closer {
			return after
		}
	}
	c.at++
	return ""
}

func (c *checker) key() string {
	if c.peek() != '"' {
		return "json.wanted.name"
	}
	if want := c.string(); want != "" {
		return want
	}
	if c.peek() != ':' {
		return "json.wanted.colon"
	}
	c.at++
	return ""
}

func (c *checker) string() string {
	text := c.text
	for i := c.at + 1; ; i++ {
		i = plainUpTo(text, i)
		c.at = i
		if i == len(text) || text[i] < ' ' {
			return "json.wanted.quote"
		}
		c.at++
		if text[i] == '"' {
			return ""
		}
		if !c.escape() {
			return `an escape such as \n, \\ or \u00e9`
		}
		i = c.at - 1
	}
}

func (c *checker) escape() bool {
	if !c.take("u") {
		return c.take(escapes)
	}
	for range 4 {
		if !c.take("0123456789abcdefABCDEF") {
			return false
		}
	}
	return true
}

func (c *checker) digits() bool {
	from := c.at
	for c.at < len(c.text) && isDigit(c.text[c.at]) {
		c.at++
	}
	return c.at > from
}

func (c *checker) number() string {
	c.take("-")
	ok := c.take("0") || c.digits()
	if ok && c.take(".") {
		ok = c.digits()
	}
	if ok && (c.take("e") || c.take("E")) {
		c.take("+-")
		ok = c.digits()
	}
	if !ok {
		return "json.wanted.digit"
	}
	return ""
}

func (c *checker) syntaxError(what, want string) error {
	before := c.text[:c.at]
	line := strings.Count(before, "\n") + 1
	column := utf8.RuneCountInString(before[strings.LastIndexByte(before, '\n')+1:]) + 1
	found := ""
	if _, size := utf8.DecodeRuneInString(c.text[c.at:]); size > 0 {
		found = Quote(c.text[c.at : c.at+size])
	}
	return &Flaw{
		Code: fault.InvalidInput, Key: "json.syntax", What: what, Wanted: want, Found: found, Line: line, Column: column,
	}
}
