package board

import "math"

// Way finds the cheapest way between two places, to within a tenth. Its points are its corners and then its end. They
// are good until the map is next asked for a way.
func (g *Ground) Way(t *Trip, from, to Place) (feet float64, points []Point, ok bool) {
	n, a, b := g.Map.notes, from.Point(), to.Point()
	n.work = -mostWork
	if feet, bar := g.Leg(t, a, b); bar.By == Nothing && feet <= t.Measure.Length(from, to)+0.001 {
		n.way = append(n.way[:0], b)
		return feet, n.way, a == b || g.Footing(t, to).By == Nothing
	}
	key := b.hash(a.hash(g.hash(t)))
	slot := n.ways.slot(key)
	if slot.key != key {
		found := int32(-1)
		if g.Footing(t, to).By == Nothing && !t.covers(a, b) {
			found = g.connect(t, a, b)
		}
		if feet, n.way = -1, n.way[:0]; found >= 0 {
			feet, n.way = n.search.trace(found, n.way)
		} else if n.spent() {
			return 0, nil, false
		}
		n.keep(slot, key, feet, n.way)
	}
	return max(0, slot.feet), n.points[slot.first:slot.end:slot.end], slot.feet >= 0
}

// covers reports whether a body stands on the end of a way, and not on its start.
func (t *Trip) covers(start, end Point) bool {
	for _, body := range t.Bodies {
		if inside := body.square().widened(-1); inside.holds(end) && !inside.holds(start) {
			return true
		}
	}
	return false
}

// connect searches from one point for another, and returns its number or -1. If that takes long, a look from the other
// end may show at once that it is shut in.
func (g *Ground) connect(t *Trip, a, b Point) int32 {
	const quick = mostWork / 10
	n := g.Map.notes
	if found := g.begin(t, a, quick).reach(b); found >= 0 || !n.spent() {
		return found
	}
	if g.begin(t, b, quick).reach(a) < 0 && !n.spent() {
		return -1
	}
	return g.begin(t, a, mostWork).reach(b)
}

// reach searches for one point, and returns its number or -1.
func (s *search) reach(to Point) int32 {
	s.aim, s.aimed = to, true
	for goal := s.add(to); ; {
		at, ok := s.next(math.MaxFloat64)
		switch {
		case !ok:
			return -1
		case at == goal:
			return goal
		}
		s.offer(at, goal, false)
		s.spread(at)
	}
}

// Reach appends the places that can be got to with so many feet, on a lattice of some step through the start, row by
// row. The lattice ends at mostSteps from the start.
func (g *Ground) Reach(t *Trip, from Place, feet, step int, into []Place) []Place {
	const mostSteps = 60
	s, most := g.flood(t, from, feet), float64(feet)+0.499
	steps := min(feet/step+1, mostSteps)
	for y := -steps; y <= steps; y++ {
		for x := -steps; x <= steps; x++ {
			at := At(from.X+x*step, from.Y+y*step).Beside(from)
			if t.Measure.Length(from, at) <= most && (at == from || g.Footing(t, at).By == Nothing && s.within(at.Point(), most)) {
				into = append(into, at)
			}
		}
	}
	return into
}

// within reports whether a straight leg from any settled point gets to another for so many feet in all.
func (s *search) within(to Point, feet float64) bool {
	for _, i := range s.settled {
		left, from := feet-float64(s.marks[i].feet), s.point(i)
		if s.g.Map.notes.work++; i != s.settled[0] && (s.t.Measure.Span(from, to) > left || s.g.Map.notes.spent()) {
			continue
		}
		if cost, bar := s.g.Leg(s.t, from, to); bar.By == Nothing && cost <= left {
			return true
		}
	}
	return false
}

// flood settles every point within so many feet.
func (g *Ground) flood(t *Trip, from Place, feet int) *search {
	s, most := g.begin(t, from.Point(), mostWork/2), float64(feet)+0.499
	for i, body := range t.Bodies {
		if AtLeast(from, body.At, body.Across+leastBody) <= feet {
			s.cornersOf[i] = int32(len(s.marks))
			for _, corner := range body.square().widened(clearance).corners() {
				s.add(corner)
			}
		}
	}
	corners := int32(len(s.marks))
	for at, ok := s.next(most * (1 + 2*tidiness)); ok; at, ok = s.next(most * (1 + 2*tidiness)) {
		s.spread(at)
		// No leg need run into a body or a patch for the ground behind it to count.
		for corner := int32(len(g.Map.stops)) + 1; corner < corners; corner++ {
			s.offer(at, corner, false)
		}
		for i := range g.Patches {
			s.skirtPatches(at, line{s.point(at), g.Patches[i].Corners[0]})
		}
	}
	g.Map.notes.work = -mostWork
	return s
}
