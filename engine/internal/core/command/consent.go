package command

import (
	"slices"

	"github.com/fray-engine/fray/engine/internal/core/ask"
	"github.com/fray-engine/fray/engine/internal/core/schema"
	"github.com/fray-engine/fray/engine/internal/text/messages"
)

// consent is what other seats' combatants have said about joining in.
type consent struct{ agreed, declined, asked []*Combatant }

// Willing reports whether someone has not declined to join in.
func (c *Command) Willing(o *Combatant) bool { return !slices.Contains(c.consent.declined, o) }

// Declined reports whether anyone has.
func (c *Command) Declined() bool { return len(c.consent.declined) > 0 }

// Confer asks someone whether they join in what the leader does, unless whoever named them speaks for them.
// What is the key of a message that names it.
func (c *Command) Confer(o, leader *Combatant, what string) {
	spokenFor := !slices.Contains(c.consent.asked, o) && (c.Viewer.Commands(o) || leader != c.Actor)
	if spokenFor || slices.Contains(c.consent.agreed, o) {
		return
	}
	c.S.Ask(o, "agree", func() *ask.Question {
		return &ask.Question{Text: messages.Say(what, leader.Label().As("other")), Options: []ask.Option{
			{Label: messages.Say("answer.agree"), Answer: schema.BoolOf("agree", true)},
			{Label: messages.Say("answer.decline"), Answer: schema.BoolOf("agree", false)},
		}}
	})
}
