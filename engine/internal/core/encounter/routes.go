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

// wayfaring is room that finding ways reuses, so that a trial allocates nothing.
type wayfaring struct {
	trip board.Trip
	goal board.Goal
	// blockers are whose the trip's bodies are.
	blockers []*Combatant
	way      []board.Point
	places   []board.Place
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
func (s *State) Trip(c *Combatant) *board.Trip { return s.tripPast(c, nil) }

func (s *State) tripPast(c, but *Combatant) *board.Trip {
	s.trip, s.blockers = board.Trip{Measure: s.Settings.Diagonals, Flies: c.Flies, Bodies: s.trip.Bodies[:0]}, s.blockers[:0]
	for _, o := range s.Roster {
		if o != but && !o.Hidden && s.blocks(c, o) {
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
	return s.Land.Map == nil || s.Crowder(c, at, roster.GM) == nil && s.Land.Stand(at, c.Flies).By == board.Nothing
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
	t := s.Trip(c)
	t.Unaware = !v.GM()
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
	t := s.Trip(c)
	t.Unaware = !v.GM()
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

// stretch is some of a way, on its way to being cut short.
type stretch struct {
	*State
	c      *Combatant
	v      *roster.Viewer
	t      *board.Trip
	from   board.Point
	points []board.Point
	// most is the length that can be paid for.
	most float64
}

func (w *stretch) start(leg int) board.Point {
	if leg == 0 {
		return w.from
	}
	return w.points[leg-1]
}

// cut ends it a share of the way along one leg.
func (w *stretch) cut(leg int, share float64) {
	w.points[leg] = w.start(leg).Toward(w.points[leg], share)
	w.points = w.points[:leg+1]
}

// passable cuts it where something bars it or it costs too much, and reports whether it is still whole.
func (w *stretch) passable() bool {
	length := 0.0
	for leg, to := range w.points {
		from := w.start(leg)
		feet, bar := w.Land.Leg(w.t, from, to)
		if bar.By == board.Nothing && length+feet <= w.most {
			length += feet
			continue
		}
		free, barred := 0.0, 1.0
		for span := board.Straight.Span(from, to); (barred-free)*span > 0.1; {
			share := (free + barred) / 2
			if feet, bar := w.Land.Leg(w.t, from, from.Toward(to, share)); bar.By == board.Nothing && length+feet <= w.most {
				free = share
			} else {
				barred = share
			}
		}
		w.cut(leg, free)
		return false
	}
	return true
}

// length is the cost of its first few legs.
func (w *stretch) length(legs int) (length float64) {
	for leg := range legs {
		feet, _ := w.Land.Leg(w.t, w.start(leg), w.points[leg])
		length += feet
	}
	return length
}

// ends reports whether it could end at a place, by a straight line from the start of a leg, which costs so much to get
// to.
func (w *stretch) ends(leg int, before float64, at board.Place) bool {
	if w.Crowder(w.c, at, w.v) != nil || w.Land.Footing(w.t, at).By != board.Nothing {
		return false
	}
	feet, bar := w.Land.Leg(w.t, w.start(leg), at.Point())
	return bar.By == board.Nothing && before+feet <= w.most
}

// halt backs it up to the last place where the mover may stop, clear of one more if there is one. With none, it is
// left empty, and they stay where they are.
func (w *stretch) halt(met *Combatant) board.Place {
	for leg := len(w.points) - 1; leg >= 0; leg-- {
		from, to, before := w.start(leg), w.points[leg], w.length(leg)
		span := board.Straight.Span(from, to)
		for feet := span; feet > 0; feet -= 0.5 {
			at := from.Toward(to, feet/span).Place().Beside(w.c.At)
			if (met == nil || !w.crowds(met, w.c, at)) && w.ends(leg, before, at) {
				w.points = append(w.points[:leg], at.Point())
				return at
			}
		}
	}
	w.points = w.points[:0]
	return w.c.At
}

// nearly is what rounds down to a whole number of feet.
const nearly = 0.4999

// plan is the cheapest way from c to a place, or with none the straight line, as far as so many feet take them.
func (s *State) plan(c, past *Combatant, to board.Place, feet int, v *roster.Viewer) stretch {
	t := s.tripPast(c, past)
	t.Unaware = !v.GM()
	s.way = append(s.way[:0], to.Point())
	if _, points, ok := s.Land.Way(t, c.At, to); ok {
		s.way = append(s.way[:0], points...)
	}
	s.Trip(c).Unaware = !v.GM()
	w := stretch{s, c, v, t, c.At.Point(), s.way, float64(feet) + nearly}
	w.passable()
	return w
}

// Toward is the farthest place that c can stop in, with so many feet, on the cheapest way to another. Via are the
// corners before it, which are good until the next way is asked for.
func (s *State) Toward(c *Combatant, to board.Place, feet int, v *roster.Viewer) (at board.Place, via []board.Point) {
	if s.Land.Map == nil {
		return s.Settings.Diagonals.Step(c.At, to, feet), nil
	}
	const stray = 8
	t := board.Trip{Flies: c.Flies, Unaware: !v.GM()}
	if free := board.Near(to.Beside(c.At), 1, stray, func(at board.Place) bool {
		return s.Crowder(c, at, v) == nil && s.Land.Footing(&t, at).By == board.Nothing && s.Land.Sight(to, at, 0).Wall < 0
	}); free.On {
		to = free
	}
	w := s.plan(c, nil, to, feet, v)
	at = w.halt(nil)
	return at, w.points[:max(0, len(w.points)-1)]
}

// Closing is where the cheapest way from c toward someone first has them in reach and in sight, or else how far so
// many feet go along it. It needs ground to go over.
func (s *State) Closing(c, o *Combatant, reach, feet int, v *roster.Viewer) board.Place {
	w := s.plan(c, o, o.At, feet, v)
	reaches := func(at board.Place) bool {
		return s.Settings.Diagonals.Distance(at, o.At, c.Across+o.Across) <= reach && s.Look(at, o).Wall < 0
	}
	if reaches(c.At) {
		return c.At
	}
	for leg, to := range w.points {
		from, before := w.start(leg), w.length(leg)
		span := board.Straight.Span(from, to)
		for along := 0.5; along <= span; along += max(0.5, along/200) {
			if at := from.Toward(to, along/span).Place().Beside(c.At); reaches(at) && w.ends(leg, before, at) {
				return at
			}
		}
	}
	return w.halt(nil)
}

// Backing is the last place that c can stop in on the straight line to another, with so many feet. It needs ground.
func (s *State) Backing(c *Combatant, to board.Place, feet int, v *roster.Viewer) board.Place {
	s.way = append(s.way[:0], to.Point())
	w := stretch{s, c, v, s.Trip(c), c.At.Point(), s.way, float64(feet) + nearly}
	w.t.Unaware = !v.GM()
	w.passable()
	return w.halt(nil)
}

// Reach lists the places on a lattice that c can get to with so many feet, row by row. It is good until the next.
func (s *State) Reach(c *Combatant, feet, step int, v *roster.Viewer) []board.Place {
	land, t := &s.Land, s.Trip(c)
	if t.Unaware = !v.GM(); land.Map == nil {
		land = &board.Ground{Map: board.NewMap(nil, nil, nil)}
	}
	s.places = land.Reach(t, c.At, feet, step, s.places[:0])
	return s.places
}
