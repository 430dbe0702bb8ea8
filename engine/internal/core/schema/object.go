package schema

import (
	"slices"

	"github.com/fray-engine/fray/engine/internal/text/jsontext"
	"github.com/fray-engine/fray/engine/internal/text/messages"
)

func (r *Reader) object(f *Field, in jsontext.Node) *Value {
	if !in.IsObject() {
		return r.want(in, "must.object")
	}
	patching := r.patching
	r.patching = patching || f.Patch
	object := &Value{Kind: IsObject, Items: make([]*Value, 0, min(len(f.Fields), 6))}
	// A field that was given wrongly is not also missing.
	var wrong []*Field
	in.Each(func(key string, item jsontext.Node) bool {
		from := len(r.Mistakes)
		field, name := r.member(f, object, key)
		if field != nil && !field.Ignored {
			if v := r.optional(field, item); v != nil {
				v.Key = name
				object.Items = append(object.Items, v)
			} else if len(r.Mistakes) > from {
				wrong = append(wrong, field)
			}
		}
		r.under(from, name)
		return len(r.Mistakes) < maxMistakes
	})
	if f.Type == Object && !r.patching {
		r.arrange(f, object, wrong)
	}
	r.patching = patching
	return object
}

// member finds the field that a key names, and its proper spelling.
func (r *Reader) member(f *Field, object *Value, key string) (field *Field, name string) {
	var err error
	if f.Type == Map {
		field, name = f.Item, Trim(key)
		err = checkMapKey(f, object, name)
	} else {
		field, err = lookUp(f.Fields, key)
		name = clip(key)
		if err == nil {
			name = field.Name
		}
	}
	switch {
	case err != nil:
	case object.Has(name) || f.Type == Map && object.Like(name) != nil:
		err = messages.Invalid("", "value.twice")
	case field.GM && r.Player:
		err = messages.Refused("", "why.gmField", field.Label().As("field"))
	default:
		return field, name
	}
	r.fail(err)
	return nil, clip(name)
}

func checkMapKey(f *Field, object *Value, key string) error {
	switch {
	case key == "":
		return messages.Invalid("", "value.blankName")
	case len([]rune(key)) > MaxName:
		return messages.TooMuch("", "value.longName", messages.Num("n", MaxName))
	case len(object.Items) == f.Highest():
		return messages.TooMuch("", "value.manyEntries", messages.Big("n", f.Highest()))
	}
	return nil
}

func lookUp(fields []*Field, key string) (*Field, error) {
	if field := Find(fields, key); field != nil {
		return field, nil
	}
	names, aliases := make([]string, len(fields)), make([]string, len(fields))
	for i, field := range fields {
		names[i], aliases[i] = field.Name, field.Alias
	}
	i, err := MatchAliased(key, names, aliases, "field")
	if err != nil {
		return nil, err
	}
	return fields[i], nil
}

// optional reads a member. Null, and blank where text is wanted, mean that it was not given.
func (r *Reader) optional(f *Field, in jsontext.Node) *Value {
	switch {
	case f.Type == Raw:
	case in == jsontext.Null && (r.patching || f.Nullable):
		return &Value{}
	case in == jsontext.Null, f.Type == Text && !f.Required && in.IsText() && Trim(in.Text()) == "":
		return nil
	}
	return r.value(f, in)
}

// arrange puts the members in the fields' order, so that equal input is equal text, and sees to those not given.
func (r *Reader) arrange(f *Field, object *Value, wrong []*Field) {
	given := *object
	object.Items = make([]*Value, 0, len(given.Items))
	for _, field := range f.Fields {
		v := given.Get(field.Name)
		switch {
		case v != nil, Find(wrong, field.Name) != nil:
		case slices.ContainsFunc(field.Unless, func(name string) bool { return given.Has(name) || Find(wrong, name) != nil }):
		case field.Required:
			r.fail(messages.Invalid(field.Name, "value.missing", field.Help().As("help")))
		case r.Fill && field.Default != "":
			v = r.value(field, jsontext.Node(field.Default))
			v.Key = field.Name
		}
		if v != nil {
			object.Items = append(object.Items, v)
		}
	}
}

// Member returns the member of a JSON object with this name in any case and spacing, before the object is checked.
func Member(in jsontext.Node, name string) (member jsontext.Node) {
	member = in.Get(name)
	if member != "" || !in.IsObject() {
		return member
	}
	in.Each(func(key string, item jsontext.Node) bool {
		if Alike(key, name) {
			member = item
		}
		return member == ""
	})
	return member
}
