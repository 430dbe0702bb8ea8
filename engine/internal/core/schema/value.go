package schema

import (
	"slices"
	"strconv"

	"github.com/fray-engine/fray/engine/internal/text/jsontext"
)

// Kind is the JSON type of a Value.
type Kind uint8

// The kinds of Value. Null occurs only in a patch, where it removes a member.
const (
	IsNull Kind = iota
	IsBool
	IsNumber
	IsText
	IsList
	IsObject
	// IsJSON is a host's own, as text.
	IsJSON
)

// Value is input that a Reader has checked and spelt the one right way. A nil Value is one that was
// not given, and every getter accepts it. Values are shared, so change only a Clone.
type Value struct {
	Key   string
	Kind  Kind
	Num   int
	Str   string
	Items []*Value
}

// TextOf returns a text member.
func TextOf(key, text string) *Value { return &Value{Key: key, Kind: IsText, Str: text} }

// JSONOf returns a member that is JSON already.
func JSONOf(key, text string) *Value { return &Value{Key: key, Kind: IsJSON, Str: text} }

// IntOf returns an integer member.
func IntOf(key string, n int) *Value { return &Value{Key: key, Kind: IsNumber, Num: n} }

// FineOf returns a Number of so many Fine parts.
func FineOf(parts int) *Value {
	return &Value{Kind: IsJSON, Num: parts, Str: strconv.FormatFloat(float64(parts)/Fine, 'f', -1, 64)}
}

// BoolOf returns a boolean member.
func BoolOf(key string, on bool) *Value {
	v := &Value{Key: key, Kind: IsBool}
	if on {
		v.Num = 1
	}
	return v
}

// ListOf returns a list member.
func ListOf(key string, items ...*Value) *Value { return &Value{Key: key, Kind: IsList, Items: items} }

// ObjectOf returns an object member.
func ObjectOf(key string, items ...*Value) *Value {
	return &Value{Key: key, Kind: IsObject, Items: items}
}

// Get returns an object's member.
//
//go:noinline
func (v *Value) Get(key string) *Value {
	for _, item := range v.List() {
		if item.Key == key {
			return item
		}
	}
	return nil
}

// List returns a list's items or an object's members.
func (v *Value) List() []*Value {
	if v == nil {
		return nil
	}
	return v.Items
}

// Has reports whether a member was given.
func (v *Value) Has(key string) bool { return v.Get(key) != nil }

// Int returns an integer member, or 0.
func (v *Value) Int(key string) int { return v.IntOr(key, 0) }

// IntOr returns an integer member, or else the fallback.
//
//go:noinline
func (v *Value) IntOr(key string, fallback int) int {
	if item := v.Get(key); item != nil {
		return item.Num
	}
	return fallback
}

// Bool returns a boolean member, or false.
func (v *Value) Bool(key string) bool { return v.IntOr(key, 0) != 0 }

// Text returns a member as text, or "".
//
//go:noinline
func (v *Value) Text(key string) string {
	switch item := v.Get(key); {
	case item == nil:
		return ""
	case item.Kind == IsNumber:
		return strconv.Itoa(item.Num)
	default:
		return item.Str
	}
}

// Set adds or replaces a member.
func (v *Value) Set(member *Value) *Value {
	for i, item := range v.Items {
		if item.Key == member.Key {
			v.Items[i] = member
			return v
		}
	}
	v.Items = append(v.Items, member)
	return v
}

// Drop removes a member.
func (v *Value) Drop(key string) {
	if i := slices.Index(v.Items, v.Get(key)); i >= 0 {
		v.Items = append(v.Items[:i:i], v.Items[i+1:]...)
	}
}

// Clone returns a deep copy.
func (v *Value) Clone() *Value {
	clone := *v
	clone.Items = make([]*Value, len(v.Items))
	for i, item := range v.Items {
		clone.Items[i] = item.Clone()
	}
	return &clone
}

// Merge returns v with a patch laid over it: objects by key, anything else whole.
func Merge(v, patch *Value) *Value {
	if patch == nil {
		return v
	}
	if v == nil || v.Kind != IsObject || patch.Kind != IsObject {
		return patch
	}
	merged := ObjectOf(v.Key, slices.Clone(v.Items)...)
	for _, item := range patch.Items {
		member := *item
		if old := merged.Like(item.Key); old != nil {
			member.Key = old.Key
		}
		if item.Kind == IsNull {
			merged.Drop(member.Key)
		} else {
			merged.Set(Merge(merged.Get(member.Key), &member))
		}
	}
	return merged
}

// Like returns the member of a map whose key is this one, in any case and spacing.
func (v *Value) Like(key string) *Value {
	for _, item := range v.List() {
		if Alike(item.Key, key) {
			return item
		}
	}
	return nil
}

// Same reports whether two values hold the same, whatever the order of an object's members.
func (v *Value) Same(o *Value) bool {
	if v == nil || o == nil {
		return v == o
	}
	same := v.Kind == o.Kind && v.Str == o.Str && (v.Kind == IsText || v.Num == o.Num) && len(v.Items) == len(o.Items)
	for i := 0; same && i < len(v.Items); i++ {
		if item := v.Items[i]; v.Kind == IsObject {
			same = item.Same(o.Get(item.Key))
		} else {
			same = item.Same(o.Items[i])
		}
	}
	return same
}

// ValueOf returns JSON that the engine wrote as a member, unchecked.
func ValueOf(key string, in jsontext.Node) *Value {
	v := &Value{Key: key}
	switch {
	case in.IsText():
		v.Kind, v.Str = IsText, in.Text()
	case in.IsNumber():
		v.Kind, v.Num = IsNumber, in.Int()
	case in.IsList():
		v.Kind = IsList
	case in.IsObject():
		v.Kind = IsObject
	case in != jsontext.Null:
		return BoolOf(key, in.Bool())
	}
	in.Each(func(key string, item jsontext.Node) bool {
		v.Items = append(v.Items, ValueOf(key, item))
		return true
	})
	return v
}

// Write writes v as JSON.
func (v *Value) Write(w *jsontext.Writer) {
	switch v.Kind {
	case IsNull:
		w.Raw("null")
	case IsBool:
		w.Bool(v.Num != 0)
	case IsNumber:
		w.Int(v.Num)
	case IsText:
		w.Text(v.Str)
	case IsJSON:
		w.Raw(v.Str)
	case IsList:
		w.List()
		for _, item := range v.Items {
			item.Write(w)
		}
		w.EndList()
	case IsObject:
		w.Object()
		for _, item := range v.Items {
			item.Write(w.Key(item.Key))
		}
		w.EndObject()
	}
}

// JSON returns v as JSON text. A nil Value is an empty object.
func (v *Value) JSON() string {
	if v == nil {
		return "{}"
	}
	var w jsontext.Writer
	v.Write(&w)
	return w.String()
}
