// Package messages turns keys and values into text. The words are data, in the project's languages folder.
package messages

import (
	"slices"
	"strconv"
	"strings"

	"github.com/fray-engine/fray/engine/internal/text/jsontext"
)

// Kind is what a Value holds.
type Kind uint8

// The kinds of Value.
const (
	// None is a value that is missing or withheld.
	None Kind = iota
	Number
	// Plain is text that no language changes, such as a name that someone typed.
	Plain
	// Phrase is a key, in Str, with named values.
	Phrase
	List
	// Flag and Record occur in data that has phrases among it.
	Flag
	Record
	// Private is the first kind that another package may define. It must resolve them before wording.
	Private
)

// Value is something to say, or one of the values that goes into it.
type Value struct {
	Name  string
	Kind  Kind
	Num   int
	Str   string
	Items []Value
}

// Say returns a phrase. Name its values with As.
func Say(key string, values ...Value) Value { return Value{Kind: Phrase, Str: key, Items: values} }

// Text returns text that is never translated.
func Text(text string) Value { return Value{Kind: Plain, Str: text} }

// Int returns a number.
func Int(n int) Value { return Value{Kind: Number, Num: n} }

// Signed returns a number with its sign, as a modifier is written.
func Signed(n int) Value {
	if n < 0 {
		return Text(strconv.Itoa(n))
	}
	return Text("+" + strconv.Itoa(n))
}

// Bool returns a flag.
func Bool(on bool) Value {
	if on {
		return Value{Kind: Flag, Num: 1}
	}
	return Value{Kind: Flag}
}

// ListOf returns a list.
func ListOf(items ...Value) Value { return Value{Kind: List, Items: items} }

// RecordOf returns named values that belong together.
func RecordOf(members ...Value) Value { return Value{Kind: Record, Items: members} }

// As names the value.
func (v Value) As(name string) Value {
	v.Name = name
	return v
}

// Get returns the value of this name in a phrase or a record. It is None if there is none.
func (v Value) Get(name string) Value {
	for i := range v.Items {
		if v.Items[i].Name == name {
			return v.Items[i]
		}
	}
	return Value{}
}

// Then returns one sentence followed by another. Either may be None.
func (v Value) Then(next Value) Value {
	switch None {
	case v.Kind:
		return next
	case next.Kind:
		return v
	}
	return Say("text.then", v.As("first"), next.As("second"))
}

// Optional returns the phrase for a key that need not exist, such as a field's help, or else None.
func Optional(key string) Value {
	if _, known := English.messages[key]; !known {
		return Value{}
	}
	return Say(key)
}

// BuiltIn returns one of Fray's own names, such as "Gray wolf 2", for showing. Any other stays as it is.
func BuiltIn(stored string) Value {
	base, number := stored, ""
	if at := strings.LastIndexByte(stored, ' '); at > 0 && strings.Trim(stored[at+1:], "0123456789") == "" {
		base, number = stored[:at], stored[at+1:]
	}
	name := Optional("name." + strings.ReplaceAll(base, " ", "-"))
	switch {
	case name.Kind == None || English.messages[name.Str].text != base:
		return Text(stored)
	case number != "":
		return Say("name.numbered", name.As("name"), Text(number).As("number"))
	}
	return name
}

// BuiltIns lists Fray's own names.
func BuiltIns() (names []string) {
	for key, name := range English.messages {
		if key == "name."+strings.ReplaceAll(name.text, " ", "-") {
			names = append(names, name.text)
		}
	}
	slices.Sort(names)
	return names
}

// String returns the value in English.
func (v Value) String() string { return English.Format(v) }

// Write writes the value as JSON. Phrases are worded in a language, or with a nil one kept as keys and values.
func (v *Value) Write(w *jsontext.Writer, in *Language) {
	switch v.Kind {
	case Number:
		w.Int(v.Num)
	case Plain:
		w.Text(v.Str)
	case Flag:
		w.Bool(v.Num != 0)
	case Record:
		v.writeMembers(w, in)
	case List:
		w.List()
		for i := range v.Items {
			v.Items[i].Write(w, in)
		}
		w.EndList()
	case Phrase:
		v.writePhrase(w, in)
	default:
		w.Raw("null")
	}
}

func (v *Value) writePhrase(w *jsontext.Writer, in *Language) {
	if in != nil {
		w.Text(in.Format(*v))
		return
	}
	w.Object().Key("$key").Text(v.Str)
	if len(v.Items) > 0 {
		v.writeMembers(w.Key("values"), nil)
	}
	w.EndObject()
}

func (v *Value) writeMembers(w *jsontext.Writer, in *Language) {
	w.Object()
	for i := range v.Items {
		v.Items[i].Write(w.Key(v.Items[i].Name), in)
	}
	w.EndObject()
}

// Read reads what Write wrote with no language.
func Read(in jsontext.Node) Value {
	v := Value{Kind: List}
	switch {
	case in.IsText():
		return Text(in.Text())
	case in.IsNumber():
		return Int(in.Int())
	case in == "true" || in == "false":
		return Bool(in.Bool())
	case in.IsList():
	case !in.IsObject():
		return Value{}
	case in.Get("$key").IsText():
		v, in = Say(in.Get("$key").Text()), in.Get("values")
	default:
		v.Kind = Record
	}
	in.Each(func(name string, item jsontext.Node) bool {
		v.Items = append(v.Items, Read(item).As(name))
		return true
	})
	return v
}

// Texts returns a list of texts that are never translated.
func Texts(texts []string) Value {
	list := make([]Value, len(texts))
	for i, text := range texts {
		list[i] = Text(text)
	}
	return ListOf(list...)
}

// Numeral returns a number as text, for where the API has text.
func Numeral(n int) Value { return Text(strconv.Itoa(n)) }
