package commands

import (
	"github.com/fray-engine/fray/engine/internal/board"
	"github.com/fray-engine/fray/engine/internal/command"
	"github.com/fray-engine/fray/engine/internal/encounter"
	"github.com/fray-engine/fray/engine/internal/messages"
	"github.com/fray-engine/fray/engine/internal/schema"
)

func placeVerb() *command.Verb {
	return &command.Verb{
		Type: "place", Group: "gm", Aim: command.AtAnyone, Usual: &rule{Does: place},
		Fields: fields{command.TargetField, {Name: "at", Type: schema.Point, Required: true, Nullable: true}},
		Forms: func(*encounter.State, *command.Combatant) []command.Form {
			return []command.Form{{Sample: func(c *command.Combatant) []*schema.Value {
				return []*schema.Value{c.At.Member("at")}
			}}}
		},
	}
}

func place(c *order) {
	c.S.Put(c.Target, c.At)
	if c.At.On {
		Edit(c, "log.place").Target(c.Target).Place(c.At)
	} else {
		Edit(c, "log.unplace").Target(c.Target).Place(c.At)
	}
}

// Move returns the command that moves someone to a point. In a game that counts movement with no map, it takes feet
// too.
func Move(byFeet bool) *command.Verb {
	verb := &command.Verb{
		Type: "move", Group: "move", Tactical: true, Usual: move{}, Read: readMove,
		Fields: command.ByActor(&schema.Field{Name: "to", Key: "field.to", Type: schema.Point}),
	}
	if byFeet {
		verb.Fields = append(verb.Fields, &schema.Field{Name: "feet", Key: "field.feet", Type: schema.Integer, Min: 1})
	}
	verb.Forms = func(s *encounter.State, actor *command.Combatant) []command.Form {
		switch {
		case actor.At.On:
			return []command.Form{{Samples: []*schema.Value{actor.At.Member("to")}, Unused: "feet"}}
		case byFeet:
			feet := schema.IntOf("feet", min(max(1, s.Movement(actor)), schema.MaxNumber))
			return []command.Form{{Samples: []*schema.Value{feet}, Unused: "to"}}
		}
		return nil
	}
	return verb
}

// move goes to the command's point, or else spends so many feet and changes no place.
type move struct{ feet int }

func readMove(in *input) (terms, error) {
	in.At = board.PlaceOf(in.Get("to"))
	switch byFeet := schema.Find(in.Verb.Fields, "feet") != nil; {
	case in.At.On && in.Has("feet"):
		return nil, messages.Invalid("feet", "mistake.pointAndFeet")
	case in.At.On || in.Has("feet"):
		return move{in.Int("feet")}, nil
	case byFeet && !in.Actor.At.On:
		return nil, messages.Invalid("feet", "mistake.noFeet")
	}
	return nil, messages.Invalid("to", "mistake.noPoint")
}

func (m move) length(c *order) (path string, feet int) {
	if c.At.On {
		return "to", c.S.Walk(c.Actor, c.At)
	}
	return "feet", m.feet
}

func (m move) Check(c *order) {
	c.NeedsBegun()
	c.NeedsTurn()
	c.Restrict("actor", c.Actor, c.S.Rules.Rooted(c.Actor))
	if c.At.On && !c.Actor.At.On {
		c.Refuse("to", c.Actor, "why.notPlaced")
	}
	if path, feet := m.length(c); c.InTurns() && max(1, feet) > c.S.Movement(c.Actor) && (feet > 0 || c.Listing) {
		c.Refuse(path, c.Actor, "why.movementLeft").Count(c.S.Movement(c.Actor))
	}
}

func (m move) Run(c *order) {
	_, feet := m.length(c)
	if c.Spends() {
		c.Actor.Moved += feet
	}
	e := c.S.Action(c.Actor, "move", "log.move").Int("feet", feet)
	if c.At.On {
		c.Actor.At = c.At
		e.Place(c.At)
	}
}
