package game

import (
	"github.com/fray-engine/fray/engine/internal/core/board"
	"github.com/fray-engine/fray/engine/internal/core/command"
	"github.com/fray-engine/fray/engine/internal/core/encounter"
	"github.com/fray-engine/fray/engine/internal/core/schema"
	"github.com/fray-engine/fray/engine/internal/text/messages"
)

const maxVia = 1000

var floorField = &schema.Field{Name: "floor", Key: "field.floor", Type: schema.Integer, Unlisted: true}

// readFloor puts the command's point on the floor that it names, or else on c's own.
func readFloor(in *input, c *command.Combatant) {
	in.At = in.At.Beside(c.At)
	if in.At.On && in.Has("floor") {
		in.At.Floor = int32(in.Int("floor"))
	}
}

func placeVerb() *command.Verb {
	return &command.Verb{
		Type: "place", Group: "gm", Aim: command.AtAnyone, Usual: &rule{Does: place},
		Fields: fields{command.TargetField, {Name: "at", Type: schema.Point, Required: true, Nullable: true}, floorField},
		Read: func(in *input) (terms, error) {
			readFloor(in, in.Target)
			return in.Terms, nil
		},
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
		Fields: command.ByActor(
			&schema.Field{Name: "to", Key: "field.to", Type: schema.Point},
			&schema.Field{
				Name: "via", Key: "field.via", Type: schema.List, Max: maxVia, Unlisted: true,
				Item: &schema.Field{Type: schema.Spot, Key: "field.to"},
			},
			floorField,
		),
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
type move struct {
	feet int
	via  []board.Point
}

func readMove(in *input) (terms, error) {
	in.At = board.PlaceOf(in.Get("to"))
	readFloor(in, in.Actor)
	switch byFeet := schema.Find(in.Verb.Fields, "feet") != nil; {
	case in.At.On && in.Has("feet"):
		return nil, messages.Invalid("feet", "mistake.pointAndFeet")
	case in.At.On:
		return move{via: board.PointsOf(in.Get("via"))}, nil
	case in.Has("via") || in.Has("floor"):
	case in.Has("feet"):
		return move{feet: in.Int("feet")}, nil
	case byFeet && !in.Actor.At.On:
		return nil, messages.Invalid("feet", "mistake.noFeet")
	}
	return nil, messages.Invalid("to", "mistake.noPoint")
}

func (m move) Check(c *order) {
	c.NeedsBegun()
	c.NeedsTurn()
	c.Restrict("actor", c.Actor, c.S.Rules.Rooted(c.Actor))
	if c.At.On && !c.Actor.At.On {
		c.Refuse("to", c.Actor, "why.notPlaced")
	}
	path, feet := "feet", m.feet
	if c.At.On && !c.Refused() {
		path, feet = "to", m.mayGo(c)
	}
	if left := c.S.Movement(c.Actor); c.InTurns() && max(1, feet) > left && (feet > 0 || c.Listing) {
		if c.At.On && !c.Refused() && len(m.via) == 0 && c.S.Walk(c.Actor, c.At) <= left && feet > 0 {
			roundabout(c, left)
		}
		c.Refuse(path, c.Actor, "why.movementLeft").Count(left)
	}
}

// mayGo checks the way and where it ends, and returns its cost.
func (m move) mayGo(c *order) int {
	s := c.S
	if o := s.Crowder(c.Actor, c.At, c.Viewer); o != nil && c.At != c.Actor.At && !c.Forced {
		c.Restrict("to", o, "why.tooNear").Count(encounter.Elbow)
		return 0
	}
	route := s.Route(c.Actor, m.via, c.At, c.Viewer)
	if route.Closed && !c.Forced {
		c.Reject(s.TooIntricate(&route))
		route = s.Obstacle(c.Actor, c.At, c.Viewer, true)
		route.Open = false
	}
	if !route.Open {
		c.Barred("to", &route)
	}
	feet, _ := s.Price(c.Actor, route.Length)
	return feet
}

// roundabout refuses a move that the actor could make over open ground, and says what makes it dearer.
func roundabout(c *order, left int) {
	switch straight := c.S.Obstacle(c.Actor, c.At, c.Viewer, false); {
	case straight.Open:
		c.Refuse("to", c.Actor, "why.tooRough").Count(left)
	case straight.Who != nil:
		c.Refuse("to", c.Actor, "why.tooFarPast").Other(straight.Who).Count(left)
	default:
		c.Refuse("to", c.Actor, "why.tooFarRound").Label(c.S.BarLabel(straight.Bar)).Count(left)
	}
}

func (m move) Run(c *order) {
	s := c.S
	if !c.At.On {
		if c.Spends() {
			c.Actor.Moved, c.Actor.Unpaid = c.Actor.Moved+m.feet, 0
		}
		s.Action(c.Actor, "move", "log.move").Int("feet", m.feet)
		return
	}
	if route := s.Route(c.Actor, m.via, c.At, c.Viewer); route.Open {
		s.Travel(c.Actor, &route, c.At, encounter.Pace{Spends: c.Spends(), Limited: c.InTurns(), Viewer: c.Viewer})
		return
	}
	// The GM has forced them through whatever was in the way.
	length := s.Beeline(c.Actor, m.via, c.At).Length
	s.Stride(c.Actor, c.At, length, length, c.Spends())
}
