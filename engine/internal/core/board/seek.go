package board

import "math"

// Goal is where someone would like to stand: in sight of a mark and within reach of it, or else in a zone.
type Goal struct {
	Mark Place
	// Across is the sizes of the mover and the mark, added up.
	Across, Reach int
	Zone          *Zone
	// Room says where there is any. With none, anywhere will do, and the answer is remembered.
	Room interface{ Fits(at Place) bool }
	// Within is the most feet worth going.
	Within int
}

// Seek is Way to the nearest place that meets a goal. There are no points if the start does.
func (g *Ground) Seek(t *Trip, from Place, goal *Goal) (feet float64, points []Point, ok bool) {
	n, a := g.Map.notes, from.Point()
	var slot *memo
	key := goal.Mark.Point().hash(a.hash(g.hash(t) + uint64(goal.Across)<<42 + uint64(goal.Within)<<21 + uint64(goal.Reach) + 1))
	if goal.Room == nil && goal.Zone == nil {
		if slot = n.ways.slot(key); slot.key == key {
			return slot.feet, n.points[slot.first:slot.end:slot.end], slot.feet >= 0
		}
	}
	feet, n.way = g.seek(t, from, goal, n.way[:0])
	if slot != nil {
		n.keep(slot, key, feet, n.way)
	}
	return feet, n.way, feet >= 0
}

func (g *Ground) seek(t *Trip, from Place, goal *Goal, points []Point) (feet float64, _ []Point) {
	a, sees := from.Point(), false
	if goal.Zone == nil {
		// Most often the mark is in the same room, with nothing between.
		if sees = g.sees(line{a, goal.Mark.Point()}); sees {
			to := t.Measure.Approach(from, goal.Mark, goal.Across, goal.Reach, math.MaxInt32)
			if to == from && goal.fits(from) {
				return 0, points
			}
			feet, bar := g.Leg(t, a, to.Point())
			if bar.By == Nothing && feet <= t.Measure.Length(from, to)+0.001 && g.meets(t, goal, to) {
				return feet, append(points, to.Point())
			}
		}
	} else if goal.Zone.Holds(a) {
		return 0, points
	}
	s := g.begin(t, a, mostWork/4)
	s.goal, s.aimed, s.aim, s.slack = goal, true, goal.Mark.Point(), float64(goal.Reach+goal.Across/2)+0.5
	if goal.Zone != nil {
		b := around(goal.Zone.Points)
		s.aim, s.slack = b.from.Toward(b.to, 0.5), t.Measure.Span(b.from, b.to)/2
	}
	for ring, ends := int32(0), int32(0); ; {
		at, ok := s.next(float64(goal.Within) * haste)
		switch {
		case !ok:
			return -1, points
		case s.marks[at].end:
			return s.trace(at, points)
		}
		if s.marks[at].from < 0 && goal.Zone == nil && goal.Reach > shortReach {
			s.sidestep(at)
		}
		if s.closeIn(at) {
			if ring == 0 {
				ring, ends = s.ring()
			}
			for end := ring; end < ends; end++ {
				s.offer(at, end, false)
			}
		}
		s.spread(at)
	}
}

// shortReach is the most that is not worth looking for a line of sight from afar with.
const shortReach = 10

func (goal *Goal) fits(at Place) bool { return goal.Room == nil || goal.Room.Fits(at) }

// meets reports whether a place will do.
func (g *Ground) meets(t *Trip, goal *Goal, at Place) bool {
	if goal.Zone != nil {
		return goal.Zone.Holds(at.Point()) && goal.fits(at) && g.Footing(t, at).By == Nothing
	}
	return t.Measure.Distance(at.Beside(goal.Mark), goal.Mark, goal.Across) <= goal.Reach && goal.fits(at) &&
		g.sees(line{at.Point(), goal.Mark.Point()}) && g.Footing(t, at).By == Nothing
}

// serves is meets for one of the search's ends. One that does not is not tried again.
func (s *search) serves(end int32) bool {
	it := &s.marks[end]
	if it.from == 0 {
		it.from, it.settled = -1, !s.g.meets(s.t, s.goal, s.point(end).Place())
	}
	return !it.settled
}

func (s *search) addEnd(at Place) int32 {
	end := s.add(at.Point())
	s.marks[end].end = true
	return end
}

// closeIn offers the places that are nearest to a point and may do. It reports whether others may be worth trying.
func (s *search) closeIn(from int32) (others bool) {
	p, goal := s.point(from), s.goal
	near := p.Place()
	switch {
	case goal.Zone != nil:
		o, least := outline(goal.Zone.Points), math.MaxFloat64
		for i := range o {
			if edge := o.side(i).nearest(p); apart(p, edge) < least {
				near, least = edge.Place(), apart(p, edge)
			}
		}
		s.g.Map.notes.work += len(o)
	case !s.g.sees(line{p, s.aim}):
		return s.t.Measure.Span(p, s.aim) < 2*shortReach
	case s.t.Measure.Span(p, s.aim) > s.slack:
		s.offer(from, s.addEnd(s.t.Measure.Approach(near, goal.Mark.Beside(near), goal.Across, goal.Reach, math.MaxInt32)), false)
		return true
	}
	for k := range 9 {
		s.offer(from, s.addEnd(At(near.X+k%3-1, near.Y+k/3-1)), false)
	}
	return true
}

// Compass holds sixteen ways to face, in steps long enough to aim by. The even ones are the usual eight.
var Compass = [...][2]int{
	{0, 1000}, {400, 1000}, {1000, 1000}, {1000, 400}, {1000, 0}, {1000, -400}, {1000, -1000}, {400, -1000},
	{0, -1000}, {-400, -1000}, {-1000, -1000}, {-1000, -400}, {-1000, 0}, {-1000, 400}, {-1000, 1000}, {-400, 1000},
}

// Facing returns the place so many feet from another, in one of the Compass's ways.
func (d Diagonals) Facing(from Place, way, feet int) Place {
	return d.Step(from, Place{X: from.X + Compass[way][0]*(1+feet/500), Y: from.Y + Compass[way][1]*(1+feet/500), On: true}, feet)
}

// ring adds ends all round the mark, or all over the zone, and returns the range of their numbers.
func (s *search) ring() (first, end int32) {
	first = int32(len(s.marks))
	for way := range Compass {
		if goal := s.goal; goal.Zone != nil {
			b := around(goal.Zone.Points)
			x, y := b.from.Toward(b.to, float64(way%4)/4+0.125).X, b.from.Toward(b.to, float64(way/4)/4+0.125).Y
			s.addEnd(Point{x, y}.Place())
		} else {
			s.addEnd(s.t.Measure.Facing(goal.Mark, way, min(goal.Reach, mostRing)+goal.Across/2))
		}
	}
	return first, int32(len(s.marks))
}

// mostRing keeps the ring of something that reaches anywhere on the map.
const mostRing = 120

// sidestep offers places about the start, since a few steps may give sight of what a long walk would.
func (s *search) sidestep(from int32) {
	here := s.point(from).Place()
	for way := 0; way < len(Compass); way += 2 {
		for _, feet := range [...]int{4, 10, 20} {
			s.offer(from, s.addEnd(s.t.Measure.Facing(here, way, feet)), false)
		}
	}
}
