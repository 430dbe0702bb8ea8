package schema

import (
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/fray-engine/fray/engine/internal/dice"
	"github.com/fray-engine/fray/engine/internal/text/fault"
	"github.com/fray-engine/fray/engine/internal/text/jsontext"
	"github.com/fray-engine/fray/engine/internal/text/messages"
)

const maxMistakes = 50

// Reader checks JSON against fields, as people type it, and collects every mistake.
type Reader struct {
	// Fill puts in the defaults of what was not given.
	Fill bool
	// Player refuses the GM's fields.
	Player bool
	// Stored reads what was accepted before, perhaps by an earlier release, so slips in dice notation pass.
	Stored bool
	// Roster finds combatants. Without one their ids are plain text.
	Roster Roster
	// Mistakes are in the order of the input.
	Mistakes []error

	patching bool
}

// Roster turns what someone typed into a combatant's id and key.
type Roster interface {
	Resolve(text string, owned bool) (id string, key int, err error)
}

// Read checks an object, and returns it with the first mistake, if any.
func (r *Reader) Read(fields []*Field, in jsontext.Node) (*Value, error) {
	v := r.value(&Field{Type: Object, Fields: fields}, in)
	for i, err := range r.Mistakes {
		r.Mistakes[i] = Labelled(fields, err)
	}
	if len(r.Mistakes) > 0 {
		return nil, r.Mistakes[0]
	}
	return v, nil
}

// Complete checks a merged value again, and fills in its defaults.
func (r *Reader) Complete(fields []*Field, v *Value) *Value {
	r.Fill, r.Stored = true, true
	return r.value(&Field{Type: Object, Fields: fields}, jsontext.Node(v.JSON()))
}

func (r *Reader) fail(err error) *Value {
	if len(r.Mistakes) < maxMistakes {
		r.Mistakes = append(r.Mistakes, err)
	}
	return nil
}

// want reports input that is not what the message with this key asks for.
func (r *Reader) want(in jsontext.Node, key string, values ...messages.Value) *Value {
	got := messages.Text(clip(string(in)))
	switch {
	case in.IsList():
		got = messages.Say("must.list")
	case in.IsObject():
		got = messages.Say("must.object")
	}
	return r.fail(messages.Invalid("", "value.must", messages.Say(key, values...).As("wanted"), got.As("got")))
}

// under moves the mistakes made since from below a path. Paths are built only when something is wrong.
func (r *Reader) under(from int, path string) {
	for i := from; i < len(r.Mistakes); i++ {
		r.Mistakes[i] = fault.Under(path, r.Mistakes[i])
	}
}

func (r *Reader) value(f *Field, in jsontext.Node) *Value {
	switch f.Type {
	case Boolean:
		return r.boolean(in)
	case Integer:
		return r.integer(f, in)
	case Dice:
		return r.dice(f, in)
	case Point:
		return r.point(coordinates, in, "value.point")
	case Spot:
		return r.point(fineCoordinates, in, "value.spot")
	case Number:
		return r.fraction(in)
	case JSON:
		if f.Like != "" {
			// What it is like has limits of its own.
			return JSONOf("", string(in.Compact()))
		}
		return r.json(in)
	case Raw:
		return TextOf("", string(in))
	case Choice:
		return r.choice(f, in)
	case Combatant:
		return r.combatant(f, in)
	case List:
		return r.list(f, in)
	case Map, Object:
		return r.object(f, in)
	}
	if f.Or == Object && in.IsObject() {
		return r.object(&Field{Type: Object, Fields: f.Fields}, in)
	}
	return r.text(f.Highest(), in)
}

var (
	coordinates     = &Field{Type: List, Item: &Field{Type: Integer, Signed: true}}
	fineCoordinates = &Field{Type: List, Item: &Field{Type: Number}}
)

func (r *Reader) point(f *Field, in jsontext.Node, mistake string) *Value {
	if !in.IsList() || len(in.Items()) != 2 {
		return r.fail(messages.Invalid("", mistake))
	}
	return r.list(f, in)
}

func (r *Reader) fraction(in jsontext.Node) *Value {
	switch n, ok := number(in); {
	case !ok:
		return r.want(in, "must.number")
	case math.Abs(n) > MaxNumber:
		return r.fail(messages.TooMuch("", "value.bigNumber", Typed(string(in)), messages.Big("n", MaxNumber)))
	default:
		return FineOf(int(math.Floor(n*Fine + 0.5)))
	}
}

func (r *Reader) json(in jsontext.Node) *Value {
	text := string(in.Compact())
	if len(text) > MaxJSON && !r.Stored {
		return r.fail(messages.TooMuch("", "value.bigJSON"))
	}
	return JSONOf("", text)
}

func (r *Reader) boolean(in jsontext.Node) *Value {
	word := string(in)
	if in.IsText() {
		word = Fold(in.Text())
	}
	switch word {
	case "true", "yes":
		return BoolOf("", true)
	case "false", "no":
		return BoolOf("", false)
	}
	return r.want(in, "must.boolean")
}

// number reads a JSON number, or text such as "+2" or "− 1".
func number(in jsontext.Node) (float64, bool) {
	if !in.IsText() {
		return in.Float(), in.IsNumber()
	}
	text, sign := Trim(in.Text()), 1.0
	if c, size := utf8.DecodeRuneInString(text); strings.ContainsRune("+-−–", c) {
		text = Trim(text[size:])
		if c != '+' {
			sign = -1
		}
	}
	// Digits only: "1.000" is a thousand to some people and one to others.
	digits := strings.TrimSuffix(text, ".0")
	n, err := strconv.ParseFloat(digits, 64)
	return sign * n, err == nil && strings.Trim(digits, "0123456789") == ""
}

func (r *Reader) integer(f *Field, in jsontext.Node) *Value {
	n, ok := number(in)
	switch {
	case !ok || n != math.Trunc(n):
		return r.want(in, "must.integer")
	case math.Abs(n) > float64(max(f.Highest(), MaxNumber)):
		most := messages.Big("n", max(f.Highest(), MaxNumber))
		return r.fail(messages.TooMuch("", "value.bigNumber", Typed(string(in)), most))
	case int(n) < f.Lowest():
		return r.want(in, "must.least", messages.Num("n", f.Lowest()))
	case int(n) > f.Highest():
		return r.want(in, "must.most", messages.Num("n", f.Highest()))
	}
	return IntOf("", int(n))
}

func (r *Reader) text(most int, in jsontext.Node) *Value {
	text := string(in)
	if in.IsText() {
		text = Trim(in.Text())
	} else if !in.IsNumber() {
		return r.want(in, "must.text")
	}
	if strings.IndexByte(text, '\r') >= 0 {
		text = strings.ReplaceAll(text, "\r\n", "\n")
	}
	switch {
	case text == "":
		return r.fail(messages.Invalid("", "value.blank"))
	case len(text) > most && utf8.RuneCountInString(text) > most:
		return r.fail(messages.TooMuch("", "value.longText", messages.Big("n", most)))
	}
	return TextOf("", text)
}

func (r *Reader) dice(f *Field, in jsontext.Node) *Value {
	if n, ok := number(in); ok {
		if n == 0 && f.Min > 0 && !r.Stored {
			return r.fail(messages.Invalid("", "value.noDamage"))
		}
		return r.integer(&Field{Type: Integer, Signed: f.Signed}, in)
	}
	if !in.IsText() {
		return r.want(in, "must.dice")
	}
	parse := dice.Parse
	if r.Stored {
		parse = dice.ParseStored
	}
	expr, err := parse(in.Text())
	switch {
	case err != nil:
		return r.fail(err)
	case !expr.Within(1000 * MaxNumber):
		return r.fail(messages.TooMuch("", "value.bigDice", messages.Big("n", 1000*MaxNumber)))
	case expr.NeverPositive() && !f.Signed && !r.Stored:
		return r.fail(messages.Invalid("", "value.neverPositive", Typed(in.Text())))
	}
	return TextOf("", Trim(in.Text()))
}

func (r *Reader) choice(f *Field, in jsontext.Node) *Value {
	if in.IsText() && slices.Contains(f.Choices, in.Text()) {
		return TextOf("", in.Text())
	}
	if _, ok := number(in); ok && f.Or == Integer {
		return r.integer(f, in)
	} else if ok && f.Signed {
		return r.integer(&Field{Type: Integer, Signed: true}, in)
	}
	if !in.IsText() {
		return r.want(in, "must.choice", choices(f.Choices))
	}
	i, err := Match(in.Text(), f.Choices, "choice")
	switch {
	case err == nil:
		return TextOf("", f.Choices[i])
	case f.Or == Text:
		return r.text(MaxName, in)
	case f.Or == Integer:
		// A form lets people type here, so the choices go by their labels.
		labels := messages.ListOf()
		for _, option := range f.Options() {
			labels.Items = append(labels.Items, option.Label)
		}
		return r.want(in, "must.numberOrChoice", labels.As("choices"))
	}
	return r.fail(err)
}

func (r *Reader) combatant(f *Field, in jsontext.Node) *Value {
	v := r.text(MaxName, in)
	if v == nil || r.Roster == nil {
		return v
	}
	var err error
	v.Str, v.Num, err = r.Roster.Resolve(v.Str, f.Owned)
	if err != nil {
		return r.fail(err)
	}
	return v
}

func (r *Reader) list(f *Field, in jsontext.Node) *Value {
	if !in.IsList() {
		return r.want(in, "must.list")
	}
	// A list replaces the old one whole, so its items are not patches.
	patching := r.patching
	r.patching = false
	list := ListOf("")
	in.Each(func(_ string, item jsontext.Node) bool {
		if len(list.Items) == f.Highest() {
			r.fail(messages.TooMuch("", "value.longList", messages.Big("n", f.Highest())))
			return false
		}
		from := len(r.Mistakes)
		v := r.value(f.Item, item)
		if v != nil && f.Item.Type == Combatant &&
			slices.ContainsFunc(list.Items, func(o *Value) bool { return o.Str == v.Str }) {
			r.fail(messages.Invalid("", "value.listedTwice", Typed(v.Str)))
		}
		if v == nil {
			v = &Value{}
		}
		if len(r.Mistakes) > from {
			r.under(from, Index("", len(list.Items)))
		}
		list.Items = append(list.Items, v)
		return true
	})
	r.patching = patching
	if len(list.Items) < f.Min {
		return r.fail(messages.Invalid("", "value.shortList", messages.Num("n", f.Min)))
	}
	return list
}

// Index returns the path of a list's item.
func Index(path string, i int) string { return path + "[" + strconv.Itoa(i) + "]" }
