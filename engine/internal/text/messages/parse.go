package messages

import (
	"slices"
	"strconv"
	"strings"
)

// maxDepth bounds the nesting of choices, since a stack overflow in wasm cannot be recovered from.
const maxDepth = 16

// part is some text, and then what a message makes of one value, if anything.
type part struct {
	text, name string
	// cases are those of a plural or a select.
	cases  []choice
	plural bool
}

type choice struct {
	name  string
	parts []part
}

// parse reads a message in the subset of ICU MessageFormat in docs/build/languages.md, or says what is wrong.
func parse(message string) (parts []part, problem string) {
	r := reader{text: message}
	parts = r.message("", 0)
	r.expect(r.at == len(r.text), "a } has no {")
	return parts, r.problem
}

type reader struct {
	text    string
	at      int
	problem string
}

func (r *reader) expect(ok bool, problem string) {
	if !ok && r.problem == "" {
		r.problem, r.at = problem, len(r.text)
	}
}

// message reads up to the end or a closing brace. Count names what # stands for, if anything.
func (r *reader) message(count string, depth int) (parts []part) {
	var text []byte
	for r.at < len(r.text) && r.text[r.at] != '}' {
		it := part{name: count}
		switch c := r.text[r.at]; {
		case r.take('{'):
			it = r.argument(depth + 1)
		case r.take('\''):
			text = r.quoted(text, count != "")
			continue
		case count == "" || !r.take('#'):
			text, r.at = append(text, c), r.at+1
			continue
		}
		it.text, text = string(text), text[:0]
		parts = append(parts, it)
	}
	if len(text) > 0 {
		parts = append(parts, part{text: string(text)})
	}
	return parts
}

func special(c byte, counted bool) bool {
	return c == '{' || c == '}' || c == '\'' || c == '#' && counted
}

func (r *reader) take(c byte) bool {
	found := r.at < len(r.text) && r.text[r.at] == c
	if found {
		r.at++
	}
	return found
}

// quoted appends what follows an apostrophe. It quotes only when it comes before a special character.
func (r *reader) quoted(text []byte, counted bool) []byte {
	if r.take('\'') || r.at == len(r.text) || !special(r.text[r.at], counted) {
		return append(text, '\'')
	}
	for r.at < len(r.text) {
		if r.take('\'') && !strings.HasPrefix(r.text[r.at:], "'") {
			break
		}
		text, r.at = append(text, r.text[r.at]), r.at+1
	}
	return text
}

func (r *reader) space() {
	for r.at < len(r.text) && r.text[r.at] <= ' ' {
		r.at++
	}
}

func (r *reader) word() string {
	r.space()
	from := r.at
	for r.at < len(r.text) && r.text[r.at] > ' ' && r.text[r.at] != ',' && !special(r.text[r.at], true) {
		r.at++
	}
	word := r.text[from:r.at]
	r.space()
	return word
}

func (r *reader) argument(depth int) part {
	r.expect(depth <= maxDepth, "it is nested too deeply")
	it := part{name: r.word()}
	r.expect(it.name != "", "a { needs a name after it")
	if r.take(',') {
		r.cases(&it, depth)
	}
	r.expect(r.take('}'), "a { has no }")
	return it
}

func (r *reader) cases(it *part, depth int) {
	kind, count, other := r.word(), "", false
	it.plural = kind == "plural"
	if it.plural {
		count = it.name
	}
	r.expect((it.plural || kind == "select") && r.take(','), "only plural and select can follow a name")
	for name := r.word(); name != ""; name = r.word() {
		r.expect(r.take('{'), "a case needs its text in { }")
		r.expect(!it.plural || pluralCase(name), "a plural's cases are =N, zero, one, two, few, many and other")
		it.cases, other = append(it.cases, choice{name, r.message(count, depth)}), other || name == "other"
		r.expect(r.take('}'), "a { has no }")
	}
	r.expect(other, "a choice needs the case other")
}

var pluralCategories = []string{"zero", "one", "two", "few", "many", "other"}

func pluralCase(name string) bool {
	_, err := strconv.Atoi(name[1:])
	return name[0] == '=' && err == nil || slices.Contains(pluralCategories, name)
}
