package messages

import "strconv"

// appendValue words a value.
func (l *Language) appendValue(out []byte, v *Value) []byte {
	switch v.Kind {
	case Number:
		return strconv.AppendInt(out, int64(v.Num), 10)
	case Plain:
		return append(out, v.Str...)
	case List:
		for i := range v.Items {
			if i > 0 {
				out = append(out, ", "...)
			}
			out = l.appendValue(out, &v.Items[i])
		}
	case Phrase:
		return l.appendPhrase(out, v)
	}
	return out
}

func (l *Language) appendPhrase(out []byte, v *Value) []byte {
	m, writtenIn := l.messages[v.Str], l
	if m == nil {
		m, writtenIn = English.messages[v.Str], English
	}
	if m == nil {
		// A save from another release may hold a key that this one lacks.
		return append(out, v.Str...)
	}
	return l.appendParts(out, m.parsed(), v, writtenIn)
}

func (l *Language) appendParts(out []byte, parts []part, phrase *Value, writtenIn *Language) []byte {
	for i := range parts {
		it := &parts[i]
		if it.text != "" {
			out = append(out, it.text...)
		}
		switch {
		case it.cases != nil:
			out = l.appendParts(out, it.chosen(phrase.last(it.name), writtenIn), phrase, writtenIn)
		case it.name != "":
			out = l.appendValue(out, phrase.last(it.name))
		}
	}
	return out
}

var missing Value

// last returns the value of this name in a phrase. A later one stands in for an earlier.
func (v *Value) last(name string) *Value {
	for i := len(v.Items) - 1; i >= 0; i-- {
		if v.Items[i].Name == name {
			return &v.Items[i]
		}
	}
	return &missing
}

// chosen returns the case that fits best: an exact match, then a plural category, then other.
func (it *part) chosen(v *Value, writtenIn *Language) []part {
	wanted := [...]string{"", "", "other"}
	if !it.plural {
		wanted[0] = selector(v)
	} else if v.Kind == Number {
		wanted[0], wanted[1] = "="+strconv.Itoa(v.Num), writtenIn.plural(max(v.Num, -v.Num))
	}
	for _, name := range wanted {
		for i := 0; name != "" && i < len(it.cases); i++ {
			if it.cases[i].name == name {
				return it.cases[i].parts
			}
		}
	}
	return nil
}

// selector is the case that a value selects. Typed text never passes for a missing value.
func selector(v *Value) string {
	switch {
	case v.Kind == None:
		return "none"
	case v.Kind == Number:
		return strconv.Itoa(v.Num)
	case v.Kind == Plain && v.Str != "none":
		return v.Str
	}
	return ""
}
