// Package record writes and reads the small JSON records that a fight's state is saved as.
package record

import (
	"slices"

	"github.com/fray-engine/fray/engine/internal/text/jsontext"
)

// maxRecorded leaves room for sums of what a record holds.
const maxRecorded = 1 << 50

// Codec writes or reads the members of one record. Each type names its members once, for both.
// A zero is not written, so a member that a later release adds reads as zero from an older save.
type Codec struct {
	w   *jsontext.Writer
	in  jsontext.Node
	bad bool
}

// Write returns the record that members names.
func Write(w *jsontext.Writer, members func(r *Codec)) string {
	members(&Codec{w: w.Reset().Object()})
	return w.EndObject().String()
}

// Read reads the members of a record, and reports whether it was sound.
func Read(in jsontext.Node, members func(r *Codec)) bool {
	r := Codec{in: in}
	members(&r)
	return !r.bad
}

// Reading reports whether the record is being read.
func (r *Codec) Reading() bool { return r.w == nil }

// Require marks a record that was read as damaged unless ok.
func (r *Codec) Require(ok bool) { r.bad = r.bad || !ok }

// Int is an integer member.
//
//go:noinline
func (r *Codec) Int(key string, n *int) {
	if r.w != nil {
		r.w.SomeInt(key, *n)
		return
	}
	*n = r.in.Get(key).Int()
	r.Require(*n > -maxRecorded && *n < maxRecorded)
}

// Bool is a boolean member.
//
//go:noinline
func (r *Codec) Bool(key string, on *bool) {
	if r.w != nil {
		r.w.Flag(key, *on)
		return
	}
	*on = r.in.Get(key).Bool()
}

// Text is a text member.
//
//go:noinline
func (r *Codec) Text(key string, text *string) {
	if r.w != nil {
		r.w.SomeText(key, *text)
		return
	}
	*text = r.in.Get(key).Text()
}

// Word is a member that holds one of a few words, by its index.
func (r *Codec) Word(key string, index *int, words []string) {
	if r.w == nil {
		word := r.in.Get(key).Text()
		*index = max(0, slices.Index(words, word))
		r.Require(*index > 0 || word == "")
	} else if *index != 0 {
		r.w.Key(key).Text(words[*index])
	}
}

// Ints is a list of integers, none of them negative.
func (r *Codec) Ints(key string, list *[]int) {
	if r.w == nil {
		*list = (*list)[:0]
		for _, item := range r.in.Get(key).Items() {
			r.Require(item.Int() >= 0 && item.Int() < maxRecorded)
			*list = append(*list, item.Int())
		}
	} else if len(*list) > 0 {
		r.w.Key(key).List()
		for _, n := range *list {
			r.w.Int(n)
		}
		r.w.EndList()
	}
}

// Texts is a list of texts.
func (r *Codec) Texts(key string, list *[]string) {
	if r.w == nil {
		*list = r.in.Get(key).Texts()
	} else if len(*list) > 0 {
		r.w.Key(key).Texts(*list)
	}
}

// Each is a list of records. It writes count of them, or reads as many as there are.
func (r *Codec) Each(key string, count int, members func(i int, r *Codec)) {
	if r.w == nil {
		for i, item := range r.in.Get(key).Items() {
			r.Require(Read(item, func(r *Codec) { members(i, r) }))
		}
	} else if count > 0 {
		r.w.Key(key).List()
		for i := range count {
			r.w.Object()
			members(i, r)
			r.w.EndObject()
		}
		r.w.EndList()
	}
}
