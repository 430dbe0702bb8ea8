package schema

import (
	"github.com/fray-engine/fray/engine/internal/text/jsontext"
	"github.com/fray-engine/fray/engine/internal/text/messages"
)

// JSONSchema writes the JSON Schema of the field's clean spelling. A Reader accepts more.
func (f *Field) JSONSchema(w *jsontext.Writer) { f.jsonSchema(w, false) }

func (f *Field) jsonSchema(w *jsontext.Writer, patch bool) {
	help := f.Help().String()
	if f.House {
		help += " This is a house rule."
	}
	w.Object().SomeText("title", messages.Optional(f.Key).String()).SomeText("description", help)
	if f.Default != "" {
		w.Key("default").Raw(f.Default)
	}
	switch f.Type {
	case Boolean:
		w.Key("type").Text("boolean")
	case Integer:
		integerSchema(w, f.Lowest(), f.Highest())
	case Text, Combatant:
		w.Key("type").Text("string").Key("maxLength").Int(f.Highest())
	case Point:
		w.Key("type").Text("array").Key("minItems").Int(2).Key("maxItems").Int(2)
		integerSchema(w.Key("items").Object(), -MaxNumber, MaxNumber).EndObject()
	case Number:
		w.Key("type").Text("number")
	case Spot:
		w.Key("type").Text("array").Key("minItems").Int(2).Key("maxItems").Int(2).Key("items").Raw(`{"type":"number"}`)
	case Dice:
		w.Key("anyOf").List().Raw(`{"type":"string"}`)
		integerSchema(w.Object(), f.Lowest(), MaxNumber).EndObject().EndList()
	case Choice:
		f.choiceSchema(w)
	case List:
		w.Key("type").Text("array").Key("minItems").Int(f.Min).Key("maxItems").Int(f.Highest())
		f.Item.jsonSchema(w.Key("items"), false)
	case Map:
		f.Item.jsonSchema(w.Key("type").Text("object").Key("additionalProperties"), false)
	case Object:
		f.objectSchema(w, patch || f.Patch)
	}
	w.EndObject()
}

func integerSchema(w *jsontext.Writer, least, most int) *jsontext.Writer {
	return w.Key("type").Text("integer").Key("minimum").Int(least).Key("maximum").Int(most)
}

func (f *Field) choiceSchema(w *jsontext.Writer) {
	w.Key("anyOf").List()
	if len(f.Choices) > 0 {
		w.Object().Key("enum").Texts(f.Choices).EndObject()
	}
	if f.Or == Integer || f.Signed {
		integerSchema(w.Object(), f.Lowest(), MaxNumber).EndObject()
	}
	if f.Or == Text {
		w.Raw(`{"type":"string"}`)
	}
	w.EndList()
}

func (f *Field) objectSchema(w *jsontext.Writer, patch bool) {
	var required []string
	w.Key("type").Text("object").Key("additionalProperties").Bool(false).Key("properties").Object()
	for _, field := range f.Fields {
		if !field.Ignored {
			field.jsonSchema(w.Key(field.Name), patch)
		}
		if field.Required && !patch {
			required = append(required, field.Name)
		}
	}
	w.EndObject().Key("required").Texts(required)
	if f.Also != "" {
		w.Key("allOf").List().Raw(f.Also).EndList()
	}
}
