package board

import "math"

// Goal is where someone would like to stand: in sight of a mark and within reach of it, or else in a zone.
type Goal struct {
	Mark Place
	// Across is the sizes of the mover and the mark, added up.
	Across, Reach int
	Zone          *Zone
	// Room says where there is any. With none, anywhere will do.
	Room interface{ Fits(at Place) bool }
}

// seeking is a choice among places that may meet a goal.
type seeking struct {
	*Ground
	t    *Trip
	goal *Goal
	from Place
	// end is the best so far, and feet what it costs. Searches is how many more may be made.
	end      Place
	feet     float64
	searches int
}

// Seek finds a place that meets a goal, and is about the cheapest of those to get to, for at most so many feet. It is
// off the map if none is found.
func (g *Ground) Seek(t *Trip, from Place, goal *Goal, within int) (end Place, feet float64) {
	goal.Reach = min(goal.Reach, Elsewhere-1)
	s := seeking{Ground: g, t: t, goal: goal, from: from, feet: float64(within), searches: 40}
	if goal.Room != nil || len(t.Bodies) > 0 || goal.Zone != nil {
		s.searches = 2
		s.seek()
		return s.end, s.feet
	}
	n := g.Map.notes
	key := mix(g.hash(t)+g.moved, uint64(goal.Across)<<54+uint64(within)<<27+uint64(goal.Reach))
	key = goal.Mark.Point().hash(from.Point().hash(key))
	slot := n.ends.slot(key)
	if slot.key != key {
		if s.seek(); !s.end.On {
			s.feet = -1
		}
		*slot = memo{key, int32(s.end.X), int32(s.end.Y), s.feet}
	}
	return Place{X: int(slot.first), Y: int(slot.end), On: slot.feet >= 0, Floor: from.Floor}, slot.feet
}

// shortReach is the most that is not worth looking for a line of sight from afar with.
const shortReach = 10

func (s *seeking) seek() {
	goal, measure, mark := s.goal, s.t.Measure, s.goal.Mark
	if goal.Zone != nil {
		s.enter()
		return
	}
	// Most often the mark is in the same room, with nothing between.
	last := s.from
	if s.sees(line{s.from.Point(), mark.Point()}) {
		if s.closeIn(s.from); s.end.On && s.feet < 2*measure.Length(s.from, s.end)+lowFeet+1 {
			return
		}
	} else if goal.Reach > shortReach {
		if s.sidestep(); s.end.On && s.feet <= shortReach {
			return
		}
	}
	var room [12]Point
	bare, alone := s.bare(s.t)
	_, points, ok := bare.wayWithin(alone, s.from, mark, Elsewhere)
	corners := append(room[:0], points[max(0, len(points)-len(room)):max(0, len(points)-1)]...)
	for _, corner := range s.pastDoor(corners) {
		if last = corner.Place().Beside(mark); s.sees(line{corner, mark.Point()}) && s.closeIn(last) {
			break
		}
	}
	if s.end.On || s.searches == 0 {
		return
	}
	// The places all round are tried, the nearest to where the way comes in first.
	const mostRing = 120
	var ring [len(Compass)]Place
	for way := range ring {
		ring[way] = measure.Facing(mark, way, min(goal.Reach, mostRing)+goal.Across/2)
	}
	s.tryNearest(ring[:], last)
	// What cannot be walked to may still be seen from a window or a rim.
	for i := 0; !ok && !s.end.On && i < len(s.Map.stops) && s.searches > 0; i++ {
		if at := s.Map.stops[i].Place(); measure.Distance(at, mark.Beside(at), goal.Across) <= goal.Reach &&
			s.sees(line{s.Map.stops[i], mark.Point()}) && s.About(s.t, s.from, at) < Elsewhere {
			s.tryAbout(at)
		}
	}
}

// pastDoor adds to the corners of a way the point just past the last shut door on its last leg, if it has any.
func (s *seeking) pastDoor(corners []Point) []Point {
	from, mark := s.from.Point(), s.goal.Mark.Point()
	if len(corners) > 0 {
		from = corners[len(corners)-1]
	}
	if door, share := s.FirstDoor(mark, from); door >= 0 {
		return append(corners, mark.Toward(from, max(0, share-1.5*Foot/apart(from, mark))))
	}
	return corners
}

// closeIn tries the first place in reach on the straight line from a place, and reports whether one there will do.
func (s *seeking) closeIn(from Place) bool {
	at := s.t.Measure.Approach(from, s.goal.Mark, s.goal.Across, s.goal.Reach, math.MaxInt32)
	if at != from {
		return s.try(at)
	}
	return s.tryAbout(at)
}

// tryAbout tries a place, and failing that those next to it.
func (s *seeking) tryAbout(at Place) bool {
	for k := range 9 {
		if s.try(At(at.X+(k+1)%3-1, at.Y+(k/3+1)%3-1)) {
			return true
		}
	}
	return false
}

func (s *seeking) tryNearest(places []Place, to Place) {
	for ; len(places) > 0 && s.searches > 0; places = places[1:] {
		for i := range places {
			if squared(places[i], to) < squared(places[0], to) {
				places[0], places[i] = places[i], places[0]
			}
		}
		if s.try(places[0]) {
			return
		}
	}
}

func squared(a, b Place) int { return (a.X-b.X)*(a.X-b.X) + (a.Y-b.Y)*(a.Y-b.Y) }

// try keeps a place if it is the best so far, and reports whether it is.
func (s *seeking) try(at Place) bool {
	at = at.Beside(s.from)
	if s.searches == 0 || s.t.Measure.Length(s.from, at) > s.feet || !s.meets(s.t, s.goal, at) {
		return false
	}
	if at != s.from && s.Footing(s.t, at).By != Nothing {
		return false
	}
	feet, _, ok := s.wayWithin(s.t, s.from, at, s.feet)
	if ok && feet <= s.feet {
		s.end, s.feet = at, feet
		return true
	}
	s.searches--
	return false
}

// meets reports whether a place will do.
func (g *Ground) meets(t *Trip, goal *Goal, at Place) bool {
	if goal.Zone != nil {
		return goal.Zone.Holds(at.Point()) && (goal.Room == nil || goal.Room.Fits(at))
	}
	return t.Measure.Distance(at.Beside(goal.Mark), goal.Mark, goal.Across) <= goal.Reach &&
		(goal.Room == nil || goal.Room.Fits(at)) && g.sees(line{at.Point(), goal.Mark.Point()})
}

// sidestep tries places about the start, since a few steps may give sight of what a long walk would.
func (s *seeking) sidestep() {
	toX, toY := s.goal.Mark.X-s.from.X, s.goal.Mark.Y-s.from.Y
	for _, feet := range [...]int{4, 10, 20} {
		for way := 0; way < len(Compass) && !s.end.On; way += 2 {
			// Only a step to one side or the other changes what is hidden.
			x, y := Compass[way][0]/1000, Compass[way][1]/1000
			if along := x*toX + y*toY; 2*along*along > (x*x+y*y)*(toX*toX+toY*toY) {
				continue
			}
			step := feet
			if x*y != 0 {
				step = feet * 7 / 10
			}
			if at := At(s.from.X+x*step, s.from.Y+y*step); s.sees(line{at.Point(), s.goal.Mark.Point()}) &&
				s.sees(line{s.from.Point(), at.Point()}) {
				s.try(at)
			}
		}
	}
}

// enter tries the nearest part of a zone, and then places all over it.
func (s *seeking) enter() {
	o, from := outline(s.goal.Zone.Points), s.from.Point()
	if s.try(s.from) {
		return
	}
	near, b := o[0], around(o)
	for i := range o {
		if edge := o.side(i).nearest(from); apart(from, edge) < apart(from, near) {
			near = edge
		}
	}
	if s.tryAbout(near.Place()) {
		return
	}
	const across = 5
	var places [across * across]Place
	for i := range places {
		x, y := b.from.Toward(b.to, (float64(i%across)+0.5)/across), b.from.Toward(b.to, (float64(i/across)+0.5)/across)
		places[i] = Point{x.X, y.Y}.Place()
	}
	s.searches = 4
	s.tryNearest(places[:], s.from)
}

// Compass holds sixteen ways to face, in steps long enough to aim by. The even ones are the usual eight.
var Compass = [...][2]int{
	{0, 1000}, {400, 1000}, {1000, 1000}, {1000, 400}, {1000, 0}, {1000, -400}, {1000, -1000}, {400, -1000},
	{0, -1000}, {-400, -1000}, {-1000, -1000}, {-1000, -400}, {-1000, 0}, {-1000, 400}, {-1000, 1000}, {-400, 1000},
}

// Facing returns the place so many feet from another, in one of the Compass's ways.
func (d Diagonals) Facing(from Place, way, feet int) Place {
	far := 1 + feet/500
	return d.Step(from, Place{X: from.X + Compass[way][0]*far, Y: from.Y + Compass[way][1]*far, On: true}, feet)
}
