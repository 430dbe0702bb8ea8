package jsontext

import "slices"

// maxRecorded leaves room for sums of what a record holds.
const maxRecorded = 1 << 50

// Record writes or reads the members of one record. Each type names its members once, for both.
// A zero is not written, so a member that a later release adds reads as zero from an older save.
type Record struct {
	w   *Writer
	in  Node
	bad bool
}

// WriteRecord returns the record that members names.
func WriteRecord(w *Writer, members func(r *Record)) string {
	members(&Record{w: w.Reset().Object()})
	return w.EndObject().String()
}

// ReadRecord reads the members of a record, and reports whether it was sound.
func ReadRecord(in Node, members func(r *Record)) bool {
	r := Record{in: in}
	members(&r)
	return !r.bad
}

// Reading reports whether the record is being read.
func (r *Record) Reading() bool { return r.w == nil }

// Require marks a record that was read as damaged unless ok.
func (r *Record) Require(ok bool) { r.bad = r.bad || !ok }

// Int is an integer member.
//
//go:noinline
func (r *Record) Int(key string, n *int) {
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
func (r *Record) Bool(key string, on *bool) {
	if r.w != nil {
		r.w.Flag(key, *on)
		return
	}
	*on = r.in.Get(key).Bool()
}

// Text is a text member.
//
//go:noinline
func (r *Record) Text(key string, text *string) {
	if r.w != nil {
		r.w.SomeText(key, *text)
		return
	}
	*text = r.in.Get(key).Text()
}

// Word is a member that holds one of a few words, by its index.
func (r *Record) Word(key string, index *int, words []string) {
	if r.w == nil {
		word := r.in.Get(key).Text()
		*index = max(0, slices.Index(words, word))
		r.Require(*index > 0 || word == "")
	} else if *index != 0 {
		r.w.Key(key).Text(words[*index])
	}
}

// Ints is a list of integers, none of them negative.
func (r *Record) Ints(key string, list *[]int) {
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
func (r *Record) Texts(key string, list *[]string) {
	if r.w == nil {
		*list = r.in.Get(key).Texts()
	} else if len(*list) > 0 {
		r.w.Key(key).Texts(*list)
	}
}

// Each is a list of records. It writes count of them, or reads as many as there are.
func (r *Record) Each(key string, count int, members func(i int, r *Record)) {
	if r.w == nil {
		for i, item := range r.in.Get(key).Items() {
			r.Require(ReadRecord(item, func(r *Record) { members(i, r) }))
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
