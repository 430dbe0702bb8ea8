package messages

import (
	"github.com/fray-engine/fray/engine/internal/text/fault"
	"github.com/fray-engine/fray/engine/internal/text/jsontext"
)

// Error is a mistake or a refusal that can be told in any language.
type Error struct {
	Code, Path string
	Phrase     Value
	// Label is the field at Path as a form calls it, or None.
	Label Value
}

func (e *Error) Error() string { return e.Phrase.String() }

// Fault returns the error in English.
func (e *Error) Fault() *fault.Error {
	return &fault.Error{Code: e.Code, Message: e.Error(), Path: e.Path}
}

// At returns a copy of the error with another path.
func (e *Error) At(path string) error {
	moved := *e
	moved.Path = path
	return &moved
}

// Fail returns an Error with any code.
//
//go:noinline
func Fail(code, path, key string, values ...Value) error {
	return &Error{Code: code, Path: path, Phrase: Say(key, values...)}
}

// Invalid reports input that is malformed or out of range.
func Invalid(path, key string, values ...Value) error {
	return Fail(fault.InvalidInput, path, key, values...)
}

// Refused reports well-formed input that the rules or the seat forbid now.
func Refused(path, key string, values ...Value) error {
	return Fail(fault.NotAllowed, path, key, values...)
}

// TooMuch reports input past a stated limit.
func TooMuch(path, key string, values ...Value) error { return Fail(fault.Limit, path, key, values...) }

// Of returns any error as an Error. The Phrase of one that has no key is its English text.
func Of(err error) *Error {
	switch e := err.(type) { //nolint:errorlint // The engine never wraps.
	case *Error:
		return e
	case *jsontext.Flaw:
		var found Value
		if e.Found != "" {
			found = Text(e.Found)
		}
		return &Error{Code: e.Code, Path: e.Path, Phrase: Say(e.Key, Say(e.What).As("what"), Num("n", e.Limit),
			Num("line", e.Line), Num("column", e.Column), Say(e.Wanted).As("wanted"), found.As("found"))}
	}
	e := fault.Of(err)
	return &Error{Code: e.Code, Path: e.Path, Phrase: Text(e.Message)}
}

// Why is an error's message, as the value "why" of another's.
func Why(err error) Value { return Of(err).Phrase.As("why") }

// Num returns a named number.
//
//go:noinline
func Num(name string, n int) Value { return Int(n).As(name) }

// Str returns named text that is never translated.
//
//go:noinline
func Str(name, text string) Value { return Text(text).As(name) }

// Big returns a named number that is not negative, with its thousands set apart as the language does.
func Big(name string, n int) Value {
	if n < 1000 {
		return Num(name, n)
	}
	return Say("text.thousands", Big("most", n/1000), Str("last", Numeral(1000 + n%1000).Str[1:])).As(name)
}
