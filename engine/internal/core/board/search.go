package board

// search is A* over the map's stops. A leg is checked only when it is the best that is left, and the corners of a body
// or a patch come into it only once a leg has run into that.
type search struct {
	g *Ground
	t *Trip
	// aim is where it is headed, and field that point's. With none it spreads evenly.
	aim   Point
	field *field
	// most is the highest rank worth queueing.
	most float64
	// The map's stops are numbered first, and then the points of this search, from its start.
	marks   []mark
	extra   []Point
	settled []int32
	open    queue
	// cornersOf holds the number of the first corner of each body and then each patch, or zero.
	cornersOf []int32
	detours   []detour
}

// mark is how a point was reached.
type mark struct {
	feet    float32
	from    int32
	settled bool
	// tried is the last of the detours from it, counted from 1.
	tried int32
}

// detour is a body or patch that the way round has been tried of, and the one before from the same point.
type detour struct{ what, before int32 }

// Where diagonals are free many ways cost the same, so a little of the straight length picks the one that looks right.
// Haste overstates what is left, which saves much searching for at most that share of the cost.
const tidiness, haste = 0.002, 1.02

func (g *Ground) begin(t *Trip, from Point, work int) *search {
	s := &g.Map.notes.search
	stops := len(g.Map.stops)
	if len(s.marks) < stops {
		s.marks = make([]mark, stops)
	}
	for _, i := range s.settled {
		s.marks[i] = mark{}
	}
	s.g, s.t, s.field, g.Map.notes.work = g, t, nil, -work
	s.marks, s.extra, s.settled, s.open = s.marks[:stops], s.extra[:0], s.settled[:0], s.open[:0]
	s.cornersOf, s.detours = s.cornersOf[:0], s.detours[:0]
	for range len(t.Bodies) + len(g.Patches) {
		s.cornersOf = append(s.cornersOf, 0)
	}
	s.open.push(entry{to: s.add(from), from: -1, checked: true})
	return s
}

func (s *search) add(p Point) int32 {
	s.extra, s.marks = append(s.extra, p), append(s.marks, mark{})
	return int32(len(s.marks) - 1)
}

func (s *search) point(i int32) Point {
	if stops := s.g.Map.stops; int(i) < len(stops) {
		return stops[i]
	}
	return s.extra[int(i)-len(s.g.Map.stops)]
}

func (t *Trip) tidy(l line) float64 {
	if t.Measure == Straight {
		return 0
	}
	return tidiness * apart(l.a, l.b) / Foot
}

// offer queues a leg, with the least that it can cost, or -1 to go by its length.
func (s *search) offer(from, to int32, least float32, priced bool) {
	if s.marks[to].settled {
		return
	}
	if least < 0 {
		l := line{s.point(from), s.point(to)}
		least = float32(s.t.Measure.Span(l.a, l.b) + s.t.tidy(l))
	}
	feet, left := s.marks[from].feet+least, 0.0
	switch f := s.field; {
	case f == nil:
	case int(to) >= len(s.g.Map.stops):
		left = s.t.Measure.Span(s.point(to), s.aim)
	case f.feet[to] > 0:
		left = float64(f.feet[to])
	case f.beyond == Elsewhere:
		return
	default:
		left = max(float64(f.beyond), s.t.Measure.Span(s.point(to), s.aim))
	}
	if rank := float64(feet) + haste*left; rank <= s.most {
		s.g.Map.notes.work += 10
		s.open.push(entry{rank: rank, to: to, from: from, feet: feet, priced: priced})
	}
}

// next settles the point that is next best, or reports that none is left.
func (s *search) next() (point int32, ok bool) {
	for len(s.open) > 0 && s.open[0].rank <= s.most && !s.g.Map.notes.spent() {
		e := s.open.pop()
		if s.marks[e.to].settled || !e.checked && !s.check(&e) {
			continue
		}
		// Corners are cut for as long as that is cheaper.
		for e.from >= 0 && s.marks[e.from].from >= 0 {
			before := s.marks[e.from].from
			l := line{s.point(before), s.point(e.to)}
			feet, bar := s.g.Leg(s.t, l.a, l.b)
			total := s.marks[before].feet + float32(feet+s.t.tidy(l))
			if bar.By != Nothing || total > e.feet+0.001 {
				break
			}
			e.from, e.feet = before, total
		}
		at := &s.marks[e.to]
		at.feet, at.from, at.settled, s.settled = e.feet, e.from, true, append(s.settled, e.to)
		return e.to, true
	}
	return 0, false
}

// check reports whether a leg can be taken now. One that costs more than was thought goes back into the queue.
func (s *search) check(e *entry) bool {
	g, l := s.g, line{s.point(e.from), s.point(e.to)}
	bar, more := g.crowded(s.t, l), 0.0
	if !e.priced || len(g.Patches) > 0 {
		feet, ground := g.over(s.t, l)
		if more = float64(s.marks[e.from].feet-e.feet) + feet + s.t.tidy(l); ground.By == ByPatch || more > 0.001 {
			s.skirtPatches(e.from, l)
		}
		if ground.By != Nothing && (bar.By == Nothing || l.b != s.aim) {
			return false
		}
	}
	if bar.By == ByBody {
		corners := s.t.Bodies[bar.Index].square().widened(clearance).corners()
		s.skirt(e.from, bar.Index, corners[:])
		return false
	}
	if more > 0.001 {
		e.rank, e.feet, e.checked = e.rank+more, e.feet+float32(more), true
		s.open.push(*e)
		return false
	}
	return true
}

func (s *search) skirtPatches(from int32, l line) {
	for i := range s.g.Patches {
		p := &s.g.Patches[i]
		if !s.t.barredBy(p.Zone) && !s.t.slowedBy(p.Zone) || !p.touches(l) && !p.Holds(l.a) {
			continue
		}
		corners, b := p.Corners, around(p.outline())
		middle, by := b.from.Toward(b.to, 0.5), 2.0*clearance
		if p.Zone.Harmful && s.t.Shuns {
			by = berth
		}
		for k, corner := range p.outline() {
			corners[k] = middle.Toward(corner, 1+by/max(1, apart(middle, corner)))
		}
		s.skirt(from, len(s.t.Bodies)+i, corners[:p.N])
	}
}

// skirt offers the legs from a point to the corners of something.
func (s *search) skirt(from int32, what int, corners []Point) {
	for i := s.marks[from].tried; i > 0; i = s.detours[i-1].before {
		if int(s.detours[i-1].what) == what {
			return
		}
	}
	first := s.cornersOf[what]
	if first == 0 {
		first = int32(len(s.marks))
		for _, corner := range corners {
			s.add(corner)
		}
		s.cornersOf[what] = first
	}
	s.detours = append(s.detours, detour{int32(what), s.marks[from].tried})
	s.marks[from].tried = int32(len(s.detours))
	for k := range corners {
		s.offer(from, first+int32(k), -1, false)
	}
}

// spread offers the legs from a point to the stops that it is linked to.
func (s *search) spread(from int32) {
	// Where diagonals are dear, a link a little to one side costs much more than the leg that it stands in for.
	before := s.marks[from].from
	cuts := before >= 0 && s.t.Measure != Straight && s.t.Measure != Equal
	for _, l := range s.g.tollsOf(s.t, s.point(from)) {
		if s.offer(from, l.stop(), l.feet, !l.tricky()); cuts {
			s.offer(before, l.stop(), -1, false)
		}
	}
}

// trace appends the points of the way to a settled one, and gives its cost.
func (s *search) trace(to int32, points []Point) (feet float64, _ []Point) {
	first := len(points)
	for ; s.marks[to].from >= 0; to = s.marks[to].from {
		leg, _ := s.g.over(s.t, line{s.point(s.marks[to].from), s.point(to)})
		feet, points = feet+leg, append(points, s.point(to))
	}
	for i, k := first, len(points)-1; i < k; i, k = i+1, k-1 {
		points[i], points[k] = points[k], points[i]
	}
	return feet, points
}
