package wire

import (
	"cmp"

	"github.com/fray-engine/fray/engine/internal/core/board"
	"github.com/fray-engine/fray/engine/internal/core/events"
	"github.com/fray-engine/fray/engine/internal/core/schema"
	"github.com/fray-engine/fray/engine/internal/live/play"
	"github.com/fray-engine/fray/engine/internal/live/views"
	"github.com/fray-engine/fray/engine/internal/text/jsontext"
	"github.com/fray-engine/fray/engine/internal/text/messages"
)

// writer writes one call's reply. Its methods for the results' structs are generated.
type writer struct {
	*jsontext.Writer
	// language is nil for phrases.
	language *messages.Language
}

func (c Call) writer(w *jsontext.Writer) writer {
	if c.Keys {
		return writer{w.Reset(), nil}
	}
	return writer{w.Reset(), cmp.Or(c.Language, messages.English)}
}

// mostKept is the largest reply whose memory is kept for the next.
const mostKept = 1 << 20

// Reply returns a call's result as JSON, or else its error.
func (c Call) Reply(result any, err error) (string, error) {
	if err != nil {
		return "", err
	}
	w := c.writer(cmp.Or(c.Out, new(jsontext.Writer)))
	w.result(result)
	reply := w.String()
	if len(reply) > mostKept {
		w.Reserve(0)
	}
	return reply, nil
}

// Fields returns an action's fields as JSON.
func (c Call) Fields(fields []views.Field) []byte {
	w := c.writer(new(jsontext.Writer))
	w.fields(fields)
	return w.Bytes()
}

// fields writes an action's. Most are alike in every fight, and wording them is most of the work.
func (w writer) fields(fields []views.Field) {
	w.List()
	for _, f := range fields {
		if f.Assumed || f.Legal != nil {
			w.writeField(new(f.Describe()))
			continue
		}
		w.Raw(w.language.Kept(f.Field, func() string {
			alone := writer{new(jsontext.Writer), w.language}
			alone.writeField(new(f.Describe()))
			return alone.String()
		}))
	}
	w.EndList()
}

func (w writer) events(list play.Events) {
	w.List()
	list.All(func(e *events.Event) bool {
		if shown := e.Show(list.Viewer); shown.Kind != messages.None {
			shown.Write(w.Writer, w.language)
		}
		return true
	})
	w.EndList()
}

func (w writer) value(v *schema.Value) {
	if v == nil {
		w.Raw("null")
	} else {
		v.Write(w.Writer)
	}
}

func (w writer) place(at board.Place) { w.List().Int(at.X).Int(at.Y).EndList() }
