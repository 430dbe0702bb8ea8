// Package wire checks a call's input and options, and serves it with a typed result, for the bridge and the Go API.
// For the bridge it also writes that result as JSON.
package wire

import (
	"cmp"

	"github.com/fray-engine/fray/engine/internal/core/roster"
	"github.com/fray-engine/fray/engine/internal/core/schema"
	"github.com/fray-engine/fray/engine/internal/live/play"
	"github.com/fray-engine/fray/engine/internal/text/fault"
	"github.com/fray-engine/fray/engine/internal/text/jsontext"
	"github.com/fray-engine/fray/engine/internal/text/messages"
)

// Call is what comes with a request, beside its setup, command or save. Any of it may be left out.
type Call struct {
	// Options are a JSON object.
	Options string
	// Entropy is the seed to use when the caller gives none.
	Entropy string
	// Language words the reply, and is English by default. With Keys the texts stay phrases instead.
	Language *messages.Language
	Keys     bool
	// Out is memory to write the reply in, which calls may share in turn.
	Out *jsontext.Writer
}

// Fault returns an error in the call's language.
func (c Call) Fault(err error) *fault.Error {
	e := messages.Of(err)
	return &fault.Error{Code: e.Code, Path: e.Path, Message: cmp.Or(c.Language, messages.English).Format(e.Phrase)}
}

// Located is Fault with the field of bad input before its message, for those who see only the message. A call that
// names a language is read by a person, and gets the field's labels. Any other gets its path.
func (c Call) Located(err error) *fault.Error {
	e := c.Fault(err)
	if c.Language != nil && messages.Of(err).Label.Kind != messages.None {
		return fault.Located(e, c.Language.Format(messages.Of(err).Label))
	}
	return fault.Located(e, e.Path)
}

// Failure returns the reply to a call that failed.
func (c Call) Failure(err error) string {
	w := c.writer(new(jsontext.Writer))
	cause := messages.Of(err)
	w.fault(c.Located(err), cause)
	if cause.Label.Kind != messages.None {
		cause.Label.Write(w.Key("label"), w.language)
	}
	return w.EndObject().String()
}

// fault opens an error's object.
func (w writer) fault(e *fault.Error, cause *messages.Error) {
	w.Object().Key("code").Text(e.Code).Key("message").Text(e.Message).SomeText("path", e.Path)
	if cause.Phrase.Kind == messages.Phrase && w.language == nil {
		cause.Phrase.Write(w.Key("phrase"), nil)
	}
}

// read checks the call's options. A required one is listed first.
func (c Call) read(fields []*schema.Field) (*schema.Value, error) {
	if c.Options == "" && (len(fields) == 0 || !fields[0].Required) {
		return nil, nil //nolint:nilnil // A nil Value is one with no members.
	}
	in, err := jsontext.Parse(cmp.Or(c.Options, "{}"), "input.options", jsontext.MaxInput)
	if err != nil {
		return nil, err
	}
	return (&schema.Reader{}).Read(fields, in)
}

var (
	seatField  = &schema.Field{Name: "seat", Type: schema.Raw}
	sinceField = &schema.Field{Name: "since", Type: schema.Integer, Max: schema.MaxClock}
	seatOnly   = []*schema.Field{seatField}
	seatFields = []*schema.Field{{
		Name: "controls", Type: schema.List, Max: 2 * roster.MaxCombatants, Required: true,
		Key: "field.controls", Item: &schema.Field{Type: schema.Text},
	}}
)

// seated checks the options of a call that takes a seat.
func (c Call) seated(fields []*schema.Field) (*schema.Value, play.Seat, error) {
	options, err := c.read(fields)
	in := jsontext.Node(options.Text("seat"))
	switch {
	case in == "", in.IsText() && schema.Alike(in.Text(), "gm"):
		return options, play.Seat{}, err
	case !in.IsObject():
		return nil, play.Seat{},
			messages.Invalid("seat", "call.seat")
	}
	seat, err := new(schema.Reader).Read(seatFields, in)
	return options, play.Seat{Player: true, Controls: texts(seat.Get("controls"))}, fault.Under("seat", err)
}

// texts returns a list's items, or nil if it was not given.
func texts(list *schema.Value) []string {
	if list == nil {
		return nil
	}
	all := make([]string, len(list.Items))
	for i, item := range list.Items {
		all[i] = item.Str
	}
	return all
}
