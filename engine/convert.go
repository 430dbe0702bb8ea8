package engine

import (
	"cmp"
	"encoding/json"

	"github.com/fray-engine/fray/engine/internal/core/board"
	"github.com/fray-engine/fray/engine/internal/core/schema"
	"github.com/fray-engine/fray/engine/internal/live/outlook"
	"github.com/fray-engine/fray/engine/internal/live/play"
	"github.com/fray-engine/fray/engine/internal/live/views"
	"github.com/fray-engine/fray/engine/internal/text/jsontext"
	"github.com/fray-engine/fray/engine/internal/text/messages"
	"github.com/fray-engine/fray/engine/internal/wire"
)

// converter turns a call's result into the API's types, in the call's language. Its methods for the results' structs
// are generated. A field with a "go" tag has a method of its name here.
type converter struct{ wire.Call }

// served makes a call, and converts its result.
func served[In, Out any](
	options []Option, serve func(wire.Call) (In, error), convert func(converter, In) Out,
) (Out, error) {
	return call(options, func(c wire.Call) (out Out, err error) {
		result, err := serve(c)
		if err != nil {
			return out, err
		}
		return convert(converter{c}, result), nil
	})
}

// each returns an empty list for none, as JSON has it.
func each[In, Out any](list []In, convert func(In) Out) []Out {
	all := make([]Out, len(list))
	for i, it := range list {
		all[i] = convert(it)
	}
	return all
}

func byKey[In, Out any](list []In, convert func(In) (string, Out)) map[string]Out {
	all := make(map[string]Out, len(list))
	for _, it := range list {
		key, value := convert(it)
		all[key] = value
	}
	return all
}

func (c converter) text(v messages.Value) string {
	return cmp.Or(c.Language, messages.English).Format(v)
}

func (c converter) events(list play.Events) []Event {
	all := []Event{}
	for e := range list.All {
		if data, shown := c.data(e.Show(list.Viewer)).(map[string]any); shown {
			text, _ := data["text"].(string)
			all = append(all, Event{e.Type, e.Revision, text, data})
		}
	}
	return all
}

// data has the types that encoding/json gives an any, and so has anyOf.
func (c converter) data(v messages.Value) any {
	switch v.Kind {
	case messages.Number:
		return float64(v.Num)
	case messages.Plain, messages.Phrase:
		return c.text(v)
	case messages.Flag:
		return v.Num != 0
	case messages.List:
		return each(v.Items, c.data)
	case messages.Record:
		return byKey(v.Items, func(it messages.Value) (string, any) { return it.Name, c.data(it) })
	}
	return nil
}

func anyOf(v *schema.Value) any {
	switch v.Kind {
	case schema.IsBool:
		return v.Num != 0
	case schema.IsNumber:
		return float64(v.Num)
	case schema.IsText:
		return v.Str
	case schema.IsList:
		return each(v.Items, anyOf)
	case schema.IsObject:
		return byKey(v.Items, func(it *schema.Value) (string, any) { return it.Key, anyOf(it) })
	case schema.IsJSON:
		return decoded[any](jsontext.Node(v.Str))
	}
	return nil
}

// decoded reads JSON that the caller gave, and that the engine has kept as it was written.
func decoded[T any](text jsontext.Node) (value T) {
	if err := json.Unmarshal([]byte(text), &value); err != nil {
		panic(err)
	}
	return value
}

func commandOf(v *schema.Value) Command {
	if v == nil {
		return nil
	}
	return anyOf(v).(map[string]any)
}

func pointOf(at board.Place) []int { return []int{at.X, at.Y} }

func (c converter) fields(fields []views.Field) json.RawMessage { return c.Fields(fields) }

func (converter) sheet(v *schema.Value) map[string]any { return commandOf(v) }

func (converter) save(v *schema.Value) map[string]any { return commandOf(v) }

func (converter) options(v *schema.Value) json.RawMessage { return json.RawMessage(v.JSON()) }

func (converter) begin(text jsontext.Node) Command { return decoded[Command](text) }

func (converter) tactics(entries []jsontext.Node) []Tactics { return each(entries, decoded[Tactics]) }

func (c converter) curve(rosters []outlook.Weighed) []Candidate {
	return each(rosters, func(it outlook.Weighed) Candidate { return Candidate{Weighed: c.toWeighed(&it)} })
}

func (converter) cue(v *schema.Value) json.RawMessage { return json.RawMessage(v.JSON()) }
