package board

// Way finds the cheapest way between two places, to within a tenth. Its points are its corners and then its end. They
// are good until the map is next asked for a way.
func (g *Ground) Way(t *Trip, from, to Place) (feet float64, points []Point, ok bool) {
	// One move asks for its way several times over.
	last := &g.Map.notes.last
	if key := to.Point().hash(from.Point().hash(g.hash(t))); last.key != key {
		if feet, points, ok = g.wayWithin(t, from, to, Elsewhere); !ok {
			return 0, nil, false
		}
		last.key, last.feet, last.points = key, feet, append(last.points[:0], points...)
	}
	return last.feet, last.points, true
}

// wayWithin may find none that costs more than so many feet.
func (g *Ground) wayWithin(t *Trip, from, to Place, most float64) (feet float64, points []Point, ok bool) {
	n, a, b := g.Map.notes, from.Point(), to.Point()
	n.work = -mostWork
	if feet, bar := g.Leg(t, a, b); bar.By == Nothing && feet <= t.Measure.Length(from, to)+0.001 {
		n.way = append(n.way[:0], b)
		return feet, n.way, a == b || g.Footing(t, to).By == Nothing
	}
	if g.Footing(t, to).By != Nothing || t.covers(a, b) {
		return 0, nil, false
	}
	// The plainest way is remembered most often, and is the answer unless something more is in it.
	bare, alone := g.bare(t)
	if feet, points, ok = bare.searched(alone, a, b, Elsewhere); !ok || feet > most {
		return 0, nil, false
	}
	cost := 0.0
	for i, at := 0, a; i < len(points); i, at = i+1, points[i] {
		leg, bar := g.Leg(t, at, points[i])
		if cost += leg; bar.By != Nothing || cost > feet+0.001 {
			return g.searched(t, a, b, most)
		}
	}
	return feet, points, true
}

// searched remembers what a search finds.
func (g *Ground) searched(t *Trip, a, b Point, most float64) (feet float64, points []Point, ok bool) {
	n, key := g.Map.notes, b.hash(a.hash(g.hash(t)))
	slot := n.ways.slot(key)
	// A search that found nothing keeps how far it looked.
	if slot.key != key || slot.first == slot.end && slot.feet < most {
		f := g.fieldOf(t, b)
		limit := most
		if t == &n.alone {
			// The field has as good as found it.
			limit = f.from(g.tollsOf(t, a), Elsewhere)
		}
		s := g.begin(t, a, -n.work)
		if feet, n.way = most, n.way[:0]; s.reach(b, f, limit) {
			feet, n.way = s.trace(int32(len(g.Map.stops))+1, n.way)
		} else if n.spent() {
			return 0, nil, false
		}
		n.keep(slot, key, feet, n.way)
	}
	return slot.feet, n.points[slot.first:slot.end:slot.end], slot.first < slot.end && slot.feet <= most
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

// reach searches for one point, whose field is given, and reports whether it was found.
func (s *search) reach(to Point, f *field, most float64) bool {
	// So that how far it looks changes no answer, it looks well past anything that could be within that.
	s.aim, s.field, s.most = to, f, most*1.1+1
	for goal := s.add(to); ; {
		at, ok := s.next()
		if !ok || at == goal {
			return ok
		}
		s.offer(at, goal, -1, false)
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
			if t.Measure.Length(from, at) <= most &&
				(at == from || g.Footing(t, at).By == Nothing && s.within(at.Point(), most)) {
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
		if s.g.Map.notes.work++; s.g.Map.notes.spent() {
			break
		}
		// The first is the start, from which a way over hexes may be rounded down.
		if i != s.settled[0] && s.t.Measure.Span(from, to) > left {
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
	s.most = most * (1 + 2*tidiness)
	for at, ok := s.next(); ok; at, ok = s.next() {
		s.spread(at)
		// No leg need run into a body or a patch for the ground behind it to count.
		for corner := int32(len(g.Map.stops)) + 1; corner < corners; corner++ {
			s.offer(at, corner, -1, false)
		}
		for i := range g.Patches {
			s.skirtPatches(at, line{s.point(at), g.Patches[i].Corners[0]})
		}
	}
	g.Map.notes.work = -mostWork
	return s
}
