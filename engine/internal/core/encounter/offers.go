package encounter

import (
	"github.com/fray-engine/fray/engine/internal/core/ask"
	"github.com/fray-engine/fray/engine/internal/core/schema"
	"github.com/fray-engine/fray/engine/internal/text/messages"
)

// Offer is a chance that someone may take or let pass. One command may make any number of them.
type Offer struct {
	// Kind is the answer's field, a boolean. Text is a message about "who", "other" and "gear".
	Kind, Text string
	Other      *Combatant
	Label      *messages.Value
	// Usual is the default.
	Usual bool
}

// Takes makes c an offer, and reports whether they take it.
func (s *State) Takes(c *Combatant, o Offer) bool {
	if s.Offstage != nil || !c.Player && s.Settings.EngineAnswers {
		return o.Usual
	}
	if s.Replied < len(s.Replies) {
		s.Replied++
		return s.Replies[s.Replied-1].Num != 0
	}
	if !s.table.Asks(c.Key, o.Kind) {
		return o.Usual
	}
	text := messages.Say(o.Text, o.Label.As("gear"))
	if o.Other != nil && !o.Other.Unseen() {
		text.Items = append(text.Items, o.Other.Label().As("other"))
	}
	q := &ask.Question{Kind: o.Kind, By: c.Key, Text: text, Options: []ask.Option{
		{Label: messages.Say("answer.take", o.Label.As("gear")), Answer: schema.BoolOf(o.Kind, true)},
		{Label: messages.Say("answer.pass"), Answer: schema.BoolOf(o.Kind, false)},
	}}
	if !o.Usual {
		q.Default = 1
	}
	if taken := s.table.Ask(q); taken != nil {
		return taken.Answer.Num != 0
	}
	return o.Usual
}
