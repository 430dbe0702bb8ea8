package schema

import (
	"strconv"
	"strings"

	"github.com/fray-engine/fray/engine/internal/text/messages"
)

// Labelled gives an error the labels of the fields along its path, unless it has them or some step has none.
func Labelled(fields []*Field, err error) error {
	if err == nil {
		return nil
	}
	e := *messages.Of(err)
	if e.Label.Kind != messages.None {
		return err
	}
	at := &Field{Fields: fields}
	for step := range strings.FieldsFuncSeq(e.Path, func(c rune) bool { return c == '.' || c == '[' || c == ']' }) {
		label := messages.Text(step)
		switch field := Find(at.Fields, step); {
		case at.Type == List:
			n, _ := strconv.Atoi(step)
			at, e.Label = at.Item, messages.Say("name.numbered", e.Label.As("name"), messages.Num("number", n+1))
			continue
		case at.Type == Map:
			at = at.Item
		case field == nil:
			// The message quotes a name that is no field's, so the labels stop at what holds it.
			return &e
		default:
			at, label = field, messages.Optional(field.Key)
		}
		switch {
		case label.Kind == messages.None:
			return err
		case e.Label.Kind != messages.None:
			label = messages.Say("text.within", e.Label.As("outer"), label.As("inner"))
		}
		e.Label = label
	}
	return &e
}
