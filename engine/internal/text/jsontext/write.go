// Package jsontext checks, reads and writes JSON text. Any JSON library, encoding/json included,
// would take the wasm past its size budget. The tests compare this one with encoding/json.
package jsontext

import "strconv"

// Writer appends JSON values, and puts the commas between them.
type Writer struct{ buf []byte }

// Reset empties the writer and keeps its memory.
func (w *Writer) Reset() *Writer {
	w.buf = w.buf[:0]
	return w
}

// Reserve makes room for n bytes in an empty writer.
func (w *Writer) Reserve(n int) { w.buf = make([]byte, 0, n) }

// Bytes is what was written. It is valid until the next write.
func (w *Writer) Bytes() []byte { return w.buf }

func (w *Writer) String() string { return string(w.buf) }

func (w *Writer) next() []byte {
	if n := len(w.buf); n > 0 {
		if last := w.buf[n-1]; last != ':' && last != '[' && last != '{' {
			return append(w.buf, ',')
		}
	}
	return w.buf
}

// Raw writes text that is JSON already.
//
//go:noinline
func (w *Writer) Raw(text string) *Writer {
	w.buf = append(w.next(), text...)
	return w
}

//go:noinline
func (w *Writer) byte(b byte) *Writer {
	w.buf = append(w.next(), b)
	return w
}

// Object opens an object.
func (w *Writer) Object() *Writer { return w.byte('{') }

// List opens a list.
func (w *Writer) List() *Writer { return w.byte('[') }

// EndObject closes an object.
func (w *Writer) EndObject() *Writer { return w.end('}') }

// EndList closes a list.
func (w *Writer) EndList() *Writer { return w.end(']') }

//go:noinline
func (w *Writer) end(bracket byte) *Writer {
	w.buf = append(w.buf, bracket)
	return w
}

// Key starts a member of an object.
//
//go:noinline
func (w *Writer) Key(name string) *Writer {
	w.buf = append(quote(w.next(), name), ':')
	return w
}

// Text writes a string.
//
//go:noinline
func (w *Writer) Text(text string) *Writer {
	w.buf = quote(w.next(), text)
	return w
}

// TextOrNull writes a string, or null for an empty one.
func (w *Writer) TextOrNull(text string) *Writer {
	if text == "" {
		return w.Raw("null")
	}
	return w.Text(text)
}

// Texts writes a list of strings.
func (w *Writer) Texts(texts []string) *Writer {
	w.List()
	for _, text := range texts {
		w.Text(text)
	}
	return w.EndList()
}

// Int writes an integer.
//
//go:noinline
func (w *Writer) Int(n int) *Writer {
	if n >= 0 && n <= 9 {
		return w.byte('0' + byte(n))
	}
	w.buf = strconv.AppendInt(w.next(), int64(n), 10)
	return w
}

// Float writes a finite number.
func (w *Writer) Float(x float64) *Writer {
	w.buf = strconv.AppendFloat(w.next(), x, 'g', -1, 64)
	return w
}

// Bool writes true or false.
func (w *Writer) Bool(b bool) *Writer { return w.Raw(strconv.FormatBool(b)) }

// Flag writes a member only when it is true.
func (w *Writer) Flag(name string, on bool) *Writer {
	if on {
		w.Key(name).Raw("true")
	}
	return w
}

// SomeText writes a member only when it is not empty.
func (w *Writer) SomeText(name, text string) *Writer {
	if text != "" {
		w.Key(name).Text(text)
	}
	return w
}

// SomeInt writes a member only when it is not zero.
func (w *Writer) SomeInt(name string, n int) *Writer {
	if n != 0 {
		w.Key(name).Int(n)
	}
	return w
}

// Quote returns text as a JSON string.
func Quote(text string) string { return string(quote(make([]byte, 0, len(text)+2), text)) }

// quote escapes exactly as JSON.stringify does, so a save keeps its checksum when JavaScript rewrites it.
func quote(buf []byte, text string) []byte {
	const hex, short = "0123456789abcdef", "btn\x00fr"
	buf = append(buf, '"')
	from := 0
	for i := plainUpTo(text, 0); i < len(text); i = plainUpTo(text, from) {
		c := text[i]
		buf = append(buf, text[from:i]...)
		from = i + 1
		switch {
		case c >= ' ':
			buf = append(buf, '\\', c)
		case c >= '\b' && c <= '\r' && c != '\v':
			buf = append(buf, '\\', short[c-'\b'])
		default:
			buf = append(buf, '\\', 'u', '0', '0', hex[c>>4], hex[c&15])
		}
	}
	return append(append(buf, text[from:]...), '"')
}

// escaped is 1 for each byte that a JSON string cannot hold as it is.
var escaped = func() (table [256]uint8) {
	for c := range ' ' {
		table[c] = 1
	}
	table['"'], table['\\'] = 1, 1
	return table
}()

// plainUpTo returns the place of the first such byte from i on. It takes four at a step, since each turn of a loop is
// costly in wasm.
func plainUpTo(text string, i int) int {
	for ; i+4 <= len(text); i += 4 {
		if four := text[i : i+4]; escaped[four[0]]|escaped[four[1]]|escaped[four[2]]|escaped[four[3]] != 0 {
			break
		}
	}
	for i < len(text) && escaped[text[i]] == 0 {
		i++
	}
	return i
}
