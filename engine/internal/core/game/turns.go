package game

import (
	"slices"

	"github.com/fray-engine/fray/engine/internal/core/command"
	"github.com/fray-engine/fray/engine/internal/core/encounter"
	"github.com/fray-engine/fray/engine/internal/core/events"
	"github.com/fray-engine/fray/engine/internal/core/roster"
	"github.com/fray-engine/fray/engine/internal/core/schema"
	"github.com/fray-engine/fray/engine/internal/text/messages"
)

type (
	order  = command.Command
	input  = command.Input
	terms  = command.Terms
	rule   = command.Rule
	fields = []*schema.Field
)

// sharedVerbs returns the shared commands for one game. Answers are the fields that its questions ask for.
func sharedVerbs(b *encounter.Book, answers fields) []*command.Verb {
	return slices.Concat(
		turnVerbs(),
		eveningVerbs(b),
		woundVerbs(b),
		editVerbs(b),
		plotVerbs(b),
		terrainVerbs(b),
		[]*command.Verb{placeVerb(), answerVerb(answers)},
	)
}

func turnVerbs() []*command.Verb {
	return []*command.Verb{
		{
			Type: "act", Group: "other", Read: readAct,
			Fields: command.ByActor(&schema.Field{Name: "text", Type: schema.Text, Max: schema.MaxNote}),
		},
		{
			Type: "delay", Group: "other", Read: readDelay, Forms: delayForms,
			Fields: command.ByActor(&schema.Field{Name: "after", Type: schema.Combatant, Required: true, Narrow: true}),
		},
		{Type: "endTurn", Group: "turn", Usual: &rule{May: mayEndTurn, Does: func(c *order) { c.S.EndTurn() }}},
		{
			Type: "end", Group: "gm", Usual: &rule{May: mayEnd, Does: func(c *order) { c.S.End() }}, Read: readEnd,
			Fields: fields{{Name: "winner", Type: schema.Text, Narrow: true}},
		},
		{
			Type: "reorder", Group: "gm", Read: readReorder, Forms: reorderForms,
			Fields: fields{{Name: "order", Type: schema.List, Item: command.Someone, Required: true}},
		},
		{
			Type: "jumpTo", Group: "gm", Aim: command.AtAnyone, Usual: &rule{May: mayJump, Does: jump},
			Fields: fields{command.TargetField},
		},
		{
			Type: "passTime", Group: "gm", Read: readPassTime, Forms: command.Sampled(schema.IntOf("minutes", 10)),
			Fields: fields{
				{Name: "rounds", Type: schema.Integer}, {Name: "minutes", Type: schema.Integer},
				{Name: "hours", Type: schema.Integer}, {Name: "keepGoing", Type: schema.Boolean},
			},
		},
	}
}

// answerVerb is described here and run by live play, which holds the question.
func answerVerb(answers fields) *command.Verb {
	return &command.Verb{
		Type: "answer", Group: "answer", Odds: true,
		Usual: &rule{May: func(c *order) { c.Refuse("", nil, "why.noQuestion") }},
		Fields: command.Fields(answers,
			&schema.Field{Name: "agree", Type: schema.Boolean},
			&schema.Field{Name: "question", Type: schema.Text, Advanced: true}),
	}
}

// Edit reports a change by the GM.
func Edit(c *order, sentence string) *events.Event {
	return c.S.Event("edit").Text("command", c.Verb.Type).Say(sentence)
}

func readAct(in *input) (terms, error) {
	text := in.Text("text")
	return &rule{
		May: func(c *order) {
			c.NeedsBegun()
			c.NeedsAction()
		},
		Does: func(c *order) {
			c.Spend()
			c.S.Action(c.Actor, "act", "log.act").Word("text", text)
		},
	}, nil
}

func mayEndTurn(c *order) {
	c.NeedsRunning()
	switch turn := c.S.Turn(); {
	case turn == nil:
	case !c.Viewer.Commands(turn):
		c.Refuse("", nil, "why.anothersTurn").Other(turn)
	default:
		c.Restrict("", turn, c.S.Rules.HoldsTurn(turn))
	}
}

// delayForms starts from whoever is next that everyone can see.
func delayForms(s *encounter.State, actor *command.Combatant) []command.Form {
	for _, key := range s.Order {
		if c := s.Get(key); c != actor && s.Running() && s.Owes(c) && c.Active() && !c.Hidden {
			return []command.Form{{Samples: []*schema.Value{roster.GM.Member("after", c)}}}
		}
	}
	return nil
}

func readDelay(in *input) (terms, error) {
	after := in.Who("after")
	return &rule{
		May: func(c *order) {
			c.NeedsRunning()
			c.NeedsUnspent()
			switch {
			case !c.S.HasTurn(c.Actor):
				c.Refuse("actor", c.Actor, "why.notTheirTurn").Other(c.S.Turn())
			case c.Actor.Moved > 0:
				c.Restrict("actor", c.Actor, "why.moved").Obvious()
			}
			c.Starters("after", []*command.Combatant{after})
			if !c.S.Owes(after) {
				c.Refuse("after", after, "why.hadTurn")
			}
		},
		Does: func(c *order) {
			c.S.Action(c.Actor, "delay", "log.delay").Target(after).House("delaying").Only(events.Seen, c.Actor)
			c.S.Delay(after)
		},
	}, nil
}

func mayEnd(c *order) {
	if c.S.Phase != encounter.Over {
		c.NeedsRunning()
	}
}

func reorderForms(s *encounter.State, _ *command.Combatant) []command.Form {
	listed := schema.ListOf("order")
	for _, key := range s.Order {
		listed.Items = append(listed.Items, roster.GM.Member("", s.Get(key)))
	}
	return []command.Form{{Samples: []*schema.Value{listed}}}
}

func readReorder(in *input) (terms, error) {
	listed := in.All(in.Get("order"))
	return &rule{
		May: func(c *order) {
			c.NeedsRunning()
			c.Starters("order", listed)
			for _, key := range c.S.Order {
				if left := c.S.Get(key); !slices.Contains(listed, left) {
					c.Refuse("order", left, "why.leftOut").Invalid()
				}
			}
		},
		Does: func(c *order) {
			seen := seenOrder(c.S)
			c.S.Reorder(listed)
			if e := Edit(c, "log.reorder"); slices.Equal(seen, seenOrder(c.S)) {
				e.Only(events.Nobody, nil)
			}
		},
	}, nil
}

func mayJump(c *order) {
	c.NeedsRunning()
	c.Refuse("target", c.Target, command.Out(c.Target))
	c.Starters("target", c.Everyone())
}

func jump(c *order) {
	Edit(c, "log.jumpTo").Target(c.Target)
	c.S.Subject = nil
	c.S.JumpTo(c.Target)
}

func readPassTime(in *input) (terms, error) {
	rounds, keepGoing := in.S.Book.Rounds(in.Value), in.Bool("keepGoing")
	if rounds == 0 {
		return nil, messages.Invalid("rounds", "why.howLong")
	}
	return &rule{May: mayPass, Does: func(c *order) { c.S.PassTime(rounds, keepGoing) }},
		withinClock(in.S, rounds*in.S.Book.RoundSeconds)
}

func mayPass(c *order) {
	if c.S.Running() {
		c.Restrict("", nil, "why.inFight").Obvious()
	}
}

func withinClock(s *encounter.State, seconds int) error {
	if s.Clock+seconds > schema.MaxClock {
		return messages.TooMuch("", "limit.clock", messages.Big("n", schema.MaxClock))
	}
	return nil
}

// seenOrder is the order of turns as players know it.
func seenOrder(s *encounter.State) []int {
	return slices.DeleteFunc(slices.Clone(s.Order), func(key int) bool { return s.Get(key).Unseen() })
}
