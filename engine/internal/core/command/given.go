package command

import (
	"github.com/fray-engine/fray/engine/internal/core/board"
	"github.com/fray-engine/fray/engine/internal/core/schema"
)

// Given is what a command says. Rules read it, and only a verb's Read or a player writes it.
type Given struct {
	Verb  *Verb
	Terms Terms
	// Target is also each of several in turn, while the command is checked against them or lands on them.
	Actor, Target *Combatant
	With          Use
	// Listed holds its "targets", and At its point: where it is aimed, or where it goes.
	Listed []*Combatant
	At     board.Place

	Modifier                   int
	Subdue, StayHidden, Forced bool

	// parts holds the terms for each of Targets that has been asked something.
	parts   []Terms
	consent consent
	// replies answer its offers, in the order in which they were made.
	replies []*schema.Value
}

// Usually makes it the verb on its usual terms, as a player gives it who says only who, whom and with what.
func (g *Given) Usually(verb *Verb, actor, target *Combatant, with Use) {
	g.Verb, g.Terms, g.Actor, g.Target, g.With = verb, verb.Usual, actor, target, with
}

// Everyone is those whom a command names, in "target" or in "targets".
func (g *Given) Everyone() []*Combatant {
	if len(g.Listed) > 0 {
		return g.Listed
	}
	return []*Combatant{g.Target}
}

// Member returns the command as do takes it. It says no more than who, whom, where and with what, as tactics do.
func (c *Command) Member() *schema.Value {
	v := schema.ObjectOf("", schema.TextOf("type", c.Verb.Type))
	if c.Actor != nil {
		v.Set(c.Viewer.Member("actor", c.Actor))
	}
	for _, form := range c.Verb.FormsFor(c.S, c.Actor) {
		if form.With == c.With {
			v.Items = append(v.Items, form.Settled...)
			break
		}
	}
	listed := schema.ListOf("targets")
	for _, target := range c.Listed {
		listed.Items = append(listed.Items, c.Viewer.Member("", target))
	}
	switch {
	case len(c.Listed) > 0:
		v.Set(listed)
	case c.At.On && schema.Find(c.Verb.Fields, "to") != nil:
		v.Set(c.At.Member("to"))
	case c.At.On:
		v.Set(c.At.Member("at"))
	case c.Target != nil:
		v.Set(c.Viewer.Member("target", c.Target))
	}
	return v
}
