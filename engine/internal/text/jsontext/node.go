package jsontext

import (
	"strconv"
	"strings"
	"unicode/utf16"
	"unicode/utf8"
)

// Node is one value of valid JSON text, read only as far as it is asked for. The empty Node is a
// value that is not there. A getter for another type than the node's gives a zero.
type Node string

// Null is JSON's null.
const Null Node = "null"

func (n Node) starts(c byte) bool { return n != "" && n[0] == c }

// IsObject reports whether n is an object.
func (n Node) IsObject() bool { return n.starts('{') }

// IsList reports whether n is a list.
func (n Node) IsList() bool { return n.starts('[') }

// IsText reports whether n is a string.
func (n Node) IsText() bool { return n.starts('"') }

// IsNumber reports whether n is a number.
func (n Node) IsNumber() bool { return n != "" && (n[0] == '-' || isDigit(n[0])) }

// Bool reports whether n is true.
func (n Node) Bool() bool { return n == "true" }

// Float returns a number. One too large to hold is infinite.
func (n Node) Float() float64 {
	if !n.IsNumber() {
		return 0
	}
	if small, err := strconv.Atoi(string(n)); err == nil {
		return float64(small)
	}
	x, _ := strconv.ParseFloat(string(n), 64)
	return x
}

// Int returns a number, held within what a float counts exactly.
//
//go:noinline
func (n Node) Int() int { return int(max(-1<<53, min(n.Float(), 1<<53))) }

// Text returns a string's contents.
func (n Node) Text() string {
	if !n.IsText() {
		return ""
	}
	rest := string(n[1 : len(n)-1])
	if strings.IndexByte(rest, '\\') < 0 {
		return rest
	}
	text := make([]byte, 0, len(rest))
	for {
		plain, escaped, found := strings.Cut(rest, `\`)
		text = append(text, plain...)
		if !found {
			return string(text)
		}
		var c rune
		c, rest = unescape(escaped)
		text = utf8.AppendRune(text, c)
	}
}

const escapes = `"\/bfnrt`

// unescape reads what follows a backslash. Half a surrogate pair becomes U+FFFD.
func unescape(text string) (c rune, rest string) {
	if text[0] != 'u' {
		return rune("\"\\/\b\f\n\r\t"[strings.IndexByte(escapes, text[0])]), text[1:]
	}
	c, rest = codeUnit(text[1:]), text[5:]
	if strings.HasPrefix(rest, `\u`) {
		if pair := utf16.DecodeRune(c, codeUnit(rest[2:])); pair != utf8.RuneError {
			return pair, rest[6:]
		}
	}
	return c, rest
}

func codeUnit(text string) rune {
	unit, _ := strconv.ParseUint(text[:4], 16, 16)
	return rune(unit)
}

// Each visits an object's members, or a list's items with empty keys, until visit returns false.
func (n Node) Each(visit func(key string, item Node) bool) {
	object := n.IsObject()
	if !object && !n.IsList() {
		return
	}
	text := string(n)
	for i := skipSpace(text, 1); text[i] != '}' && text[i] != ']'; {
		key := ""
		if object {
			end := skipText(text, i)
			key, i = n[i:end].Text(), skipSpace(text, skipSpace(text, end)+1)
		}
		end := skipValue(text, i)
		if !visit(key, n[i:end]) {
			return
		}
		i = skipSpace(text, end)
		if text[i] == ',' {
			i = skipSpace(text, i+1)
		}
	}
}

// Get returns an object's first member with this key.
//
//go:noinline
func (n Node) Get(key string) (member Node) {
	n.Each(func(k string, item Node) bool {
		if k == key {
			member = item
		}
		return member == ""
	})
	return member
}

// Items returns a list's items.
func (n Node) Items() []Node { return n.Tuple(0) }

// Tuple returns a list's items, padded with empty nodes to at least this length.
//
//go:noinline
func (n Node) Tuple(length int) []Node {
	items := make([]Node, 0, length)
	n.Each(func(_ string, item Node) bool {
		items = append(items, item)
		return true
	})
	return items[:max(len(items), length)]
}

// Texts returns a list's strings.
func (n Node) Texts() (texts []string) {
	for _, item := range n.Items() {
		texts = append(texts, item.Text())
	}
	return texts
}

func isDigit(c byte) bool { return c-'0' < 10 }

func isSpace(c byte) bool { return c == ' ' || c == '\n' || c == '\r' || c == '\t' }

func skipSpace(text string, i int) int {
	for i < len(text) && isSpace(text[i]) {
		i++
	}
	return i
}

func skipText(text string, i int) int {
	for i++; text[i] != '"'; i++ {
		if text[i] == '\\' {
			i++
		}
	}
	return i + 1
}

func skipValue(text string, i int) int {
	for depth := 0; ; i++ {
		switch text[i] {
		case '"':
			i = skipText(text, i) - 1
		case '{', '[':
			depth++
		case '}', ']':
			depth--
			if depth < 0 {
				return i
			}
		case ',', ' ', '\n', '\r', '\t':
			if depth == 0 {
				return i
			}
		}
	}
}

// Compact returns n without the white space between its tokens, and with only the escapes that a Writer uses.
func (n Node) Compact() Node {
	out := make([]byte, 0, len(n))
	for i := 0; i < len(n); i++ {
		if n[i] == '"' {
			end := skipText(string(n), i)
			out, i = quote(out, n[i:end].Text()), end-1
		} else if !isSpace(n[i]) {
			out = append(out, n[i])
		}
	}
	return Node(out)
}
