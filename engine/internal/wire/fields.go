package wire

import (
	"github.com/fray-engine/fray/engine/internal/core/schema"
	"github.com/fray-engine/fray/engine/internal/live/views"
	"github.com/fray-engine/fray/engine/internal/text/jsontext"
	"github.com/fray-engine/fray/engine/internal/text/messages"
)

func (w writer) fields(key string, fields []*schema.Field) {
	w.Key(key).List()
	for _, f := range fields {
		if !f.Ignored {
			w.field(f, nil)
		}
	}
	w.EndList()
}

// actionField writes one of an action's. Most are alike in every fight, and wording them is most of the work.
func (w writer) actionField(f views.Field) {
	switch {
	case f.Assumed:
		assumed := *f.Field
		assumed.Default = "true"
		w.field(&assumed, nil)
	case f.Legal != nil:
		w.field(f.Field, f.Legal)
	default:
		w.Raw(w.language.Kept(f.Field, func() string {
			alone := writer{new(jsontext.Writer), w.language}
			alone.field(f.Field, nil)
			return alone.String()
		}))
	}
}

// field writes one for a form. Legal values, when given, replace its choices or its item's.
func (w writer) field(f *schema.Field, legal []schema.Option) {
	w.Object().Key("name").Text(f.Name).Key("type").Text(string(f.Type))
	w.word("label", f.Key)
	if help := f.Help(); help.Kind != messages.None {
		w.say("help", &help)
	}
	w.Flag("required", f.Required).Flag("house", f.House).Flag("gm", f.GM).Flag("advanced", f.Advanced)
	w.SomeText("among", string(f.Among))
	if f.Type == schema.Choice {
		w.SomeText("or", string(f.Or))
	}
	if f.Default != "" {
		w.Key("default").Raw(f.Default)
	}
	switch {
	case f.Type == schema.Integer || f.Or == schema.Integer || f.Type == schema.List:
		w.Key("min").Int(f.Lowest()).Key("max").Int(f.Highest())
	case f.Type == schema.Text:
		w.Key("maxLength").Int(f.Highest())
	case f.Like != "":
		w.Key("like").Text(f.Like).Key("fields").List().EndList()
	case f.Type == schema.Object:
		w.fields("fields", f.Fields)
	}
	switch {
	case f.Item != nil:
		w.Key("item")
		w.field(f.Item, legal)
	case legal != nil:
		w.choices("choices", legal)
	case f.Choices != nil:
		w.choices("choices", f.Options())
	}
	w.EndObject()
}

func (w writer) choices(key string, options []schema.Option) {
	w.Key(key).List()
	for i := range options {
		w.Object().Key("value").Text(options[i].Value)
		w.say("label", &options[i].Label)
		w.EndObject()
	}
	w.EndList()
}
