package encounter

import (
	"github.com/fray-engine/fray/engine/internal/core/board"
	"github.com/fray-engine/fray/engine/internal/core/roster"
	"github.com/fray-engine/fray/engine/internal/text/messages"
)

// Elbow is how near to anyone active a move may end, where there is a map.
const Elbow = 5

// Blocker is what a game's rules may add, to say whose body is in a mover's way. Without it, an enemy's is.
type Blocker interface {
	Blocks(mover, other *Combatant) bool
}

// Burdener is Rules in which each foot may cost a mover extra feet, to which difficult ground adds its own.
type Burdener interface {
	Burden(mover *Combatant) uint8
}

// wayfaring is room that finding ways reuses, so that a trial allocates nothing.
type wayfaring struct {
	trip board.Trip
	goal board.Goal
	// blockers are whose the trip's bodies are.
	blockers []*Combatant
	way      []board.Point
	places   []board.Place
	room     elbowRoom
}

func (s *State) blocks(mover, o *Combatant) bool {
	if o.Key == mover.Key || s.Terrain == nil || !o.Active() || !o.At.On || o.At.Floor != mover.At.Floor {
		return false
	}
	if game, says := s.Rules.(Blocker); says {
		return game.Blocks(mover, o)
	}
	return mover.Enemy(o)
}

// Trip is c as a mover, among those whom they know to be in their way. It is good until the next is asked for.
func (s *State) Trip(c *Combatant) *board.Trip { return s.tripFor(c, roster.GM) }

// tripFor is Trip over the ground that a viewer knows.
func (s *State) tripFor(c *Combatant, v *roster.Viewer) *board.Trip {
	s.trip = board.Trip{Measure: s.Settings.Diagonals, Flies: s.Flying(c), Unaware: !v.GM(), Bodies: s.trip.Bodies[:0]}
	if game, says := s.Rules.(Burdener); says {
		s.trip.Burden = game.Burden(c)
	}
	s.blockers = s.blockers[:0]
	for _, o := range s.Roster {
		if !o.Hidden && s.blocks(c, o) {
			s.trip.Bodies, s.blockers = append(s.trip.Bodies, board.Body{At: o.At, Across: o.Wide()}), append(s.blockers, o)
		}
	}
	return &s.trip
}

func (s *State) crowds(o, c *Combatant, at board.Place) bool {
	return o.Key != c.Key && o.Active() && o.At.On && board.AtLeast(at, o.At, c.Across+o.Across) < Elbow &&
		s.Settings.Diagonals.Distance(at, o.At, c.Across+o.Across) < Elbow
}

// Crowder is whoever is too near a place for c to end a move there, or nil. A hidden enemy is only met on the way.
func (s *State) Crowder(c *Combatant, at board.Place, v *roster.Viewer) *Combatant {
	for i := 0; s.Terrain != nil && i < len(s.Roster); i++ {
		if o := s.Roster[i]; (!o.Hidden || !c.Enemy(o) && v.Sees(o)) && s.crowds(o, c, at) {
			return o
		}
	}
	return nil
}

// CanStand reports whether c could end a move in a place.
func (s *State) CanStand(c *Combatant, at board.Place) bool {
	return s.Land.Map == nil || s.Crowder(c, at, roster.GM) == nil && s.Land.Stand(at, s.Flying(c)).By == board.Nothing
}

// Route is the way that a move goes.
type Route struct {
	// Points are its corners and then its end. They are good until the next way is asked for.
	Points []board.Point
	// Length is its cost in feet, before it is rounded.
	Length float64
	// One that is not Open has the Bar that is in the way, if that is known, and Who if it is someone. It is Closed if
	// no way leads round that.
	Open, Closed bool
	Bar          board.Bar
	Who          *Combatant
}

// Route is the way by which c goes to a place, as far as a viewer knows the ground: straight through some points, or
// else the cheapest.
func (s *State) Route(c *Combatant, via []board.Point, to board.Place, v *roster.Viewer) Route {
	if s.Land.Map == nil {
		return s.Beeline(c, via, to)
	}
	t := s.tripFor(c, v)
	if to != c.At {
		if bar := s.Land.Footing(t, to); bar.By != board.Nothing {
			return Route{Bar: bar}
		}
	}
	if len(via) > 0 {
		s.way = append(append(s.way[:0], via...), to.Point())
		return s.follow(t, c.At.Point(), s.way)
	}
	if length, points, ok := s.Land.Way(t, c.At, to); ok {
		return Route{Points: points, Length: length, Open: true}
	}
	return Route{Closed: true}
}

// TooIntricate is the error for a route whose search was given up, or nil.
func (s *State) TooIntricate(r *Route) error {
	if r.Closed && s.Land.Map.GaveUp() {
		return messages.TooMuch("to", "limit.intricate")
	}
	return nil
}

// Beeline is Route over open ground.
func (s *State) Beeline(c *Combatant, via []board.Point, to board.Place) Route {
	s.way = append(append(s.way[:0], via...), to.Point())
	r, from := Route{Points: s.way, Open: true}, c.At
	for _, next := range s.way {
		r.Length, from = r.Length+s.Settings.Diagonals.Length(from, next.Place()), next.Place()
	}
	return r
}

func (s *State) follow(t *board.Trip, from board.Point, points []board.Point) (r Route) {
	for _, next := range points {
		feet, bar := s.Land.Leg(t, from, next)
		if bar.By == board.ByBody {
			return Route{Bar: bar, Who: s.blockers[bar.Index]}
		} else if bar.By != board.Nothing {
			return Route{Bar: bar}
		}
		r.Length, from = r.Length+feet, next
	}
	r.Points, r.Open = points, true
	return r
}

// Obstacle is what keeps c from a place, or makes the way there long. A body or a door that alone shuts the way is of
// more interest than whatever the straight line meets first.
func (s *State) Obstacle(c *Combatant, to board.Place, v *roster.Viewer, closed bool) Route {
	t := s.tripFor(c, v)
	s.way = append(s.way[:0], to.Point())
	if bodies := t.Bodies; closed {
		t.Bodies, t.Opens = nil, true
		if _, points, ok := s.Land.Way(t, c.At, to); ok {
			s.way = append(s.way[:0], points...)
		}
		t.Bodies, t.Opens = bodies, false
	}
	r := s.follow(t, c.At.Point(), s.way)
	r.Closed = closed
	return r
}

// Reach lists the places on a lattice that c can get to with so many feet, row by row. It is good until the next.
func (s *State) Reach(c *Combatant, feet, step int, v *roster.Viewer) []board.Place {
	land, t := &s.Land, s.tripFor(c, v)
	if land.Map == nil {
		land = &board.Ground{Map: board.NewMap(nil, nil, nil)}
	}
	s.places = land.Reach(t, c.At, feet, step, s.places[:0])
	return s.places
}
