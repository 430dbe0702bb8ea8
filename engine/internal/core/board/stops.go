package board

// clearance is how far a way keeps from the corners that it turns round.
const clearance = 6

// berth is that for a harmful zone. It leaves room to stop on whole feet.
const berth = Foot * 0.95

// stops appends the points at which a way may turn round a joint. There are none unless it juts out.
func (j *joint) stops(stops []Point) []Point {
	// All that leaves the joint lies between first and last, which are less than half a circle apart.
	own := &j.m.edges[j.edge]
	first := own.a
	if first == j.at {
		first = own.b
	}
	last := first
	for _, i := range j.near[1:j.kin] {
		e := &j.m.edges[i]
		for _, end := range [...]Point{e.a, e.b} {
			if end == j.at || !e.holds(j.at) {
				continue
			}
			past, short := turn(j.at, first, end), turn(j.at, end, last)
			switch {
			case past > 0 && short < 0:
				last = end
			case past < 0 && short > 0:
				first = end
			case past <= 0 && short <= 0 && !sameWay(j.at, first, end) && !sameWay(j.at, last, end):
				return stops
			}
		}
	}
	return append(stops, j.at.round(first, last, clearance)...)
}

func sameWay(from, a, b Point) bool {
	ax, ay := a.from(from)
	bx, by := b.from(from)
	return turn(from, a, b) == 0 && ax*bx+ay*by > 0
}

// round returns the points that lie so far outside a corner, which runs from first round to last. A sharp one has two.
func (p Point) round(first, last Point, by float64) []Point {
	u, v := headingOf(first.from(p)), headingOf(last.from(p))
	if u.x*v.x+u.y*v.y > 0.5 {
		return []Point{p.moved(heading{u.y - u.x, -u.x - u.y}, by), p.moved(heading{-v.y - v.x, v.x - v.y}, by)}
	}
	return []Point{p.moved(headingOf(u.y-v.y, v.x-u.x), by)}
}

// listStops adds the stops that zones, doors, windows and low walls need, and sorts them all into the grid's cells.
func (m *Map) listStops(stops []Point) {
	// A way may turn anywhere on the edge of difficult ground. So many stops along it come near enough to that.
	const closest, most = 2.5 * Foot, 3000
	length := 0.0
	for _, e := range m.edges {
		switch {
		case e.sort == rim && m.Zones[e.of].Difficult:
			length += apart(e.a, e.b)
		case e.sort > sort(Solid) && e.sort < rim:
			middle := e.a.Toward(e.b, 0.5)
			stops = append(stops, middle.moved(e.aside(), clearance), middle.moved(e.aside(), -clearance))
		}
	}
	for _, z := range m.Zones {
		if z.Difficult {
			stops = outline(z.Points).skirt(stops, clearance, max(closest, length/most), !z.Impassable)
		} else if z.Impassable {
			stops = outline(z.Points).skirt(stops, clearance, 1<<30, false)
		}
		if z.Harmful {
			stops = outline(z.Points).skirt(stops, berth, 1<<30, false)
		}
	}
	g := &m.grid
	m.firstStop = make([]int32, g.columns*g.rows+2)
	for pass := range 2 {
		for _, p := range stops {
			if !m.inBounds(p) {
				continue
			}
			if cell := (p.Y-g.from.Y)>>g.shift*g.columns + (p.X-g.from.X)>>g.shift; pass == 0 {
				m.firstStop[cell+2]++
			} else {
				m.stops[m.firstStop[cell+1]] = p
				m.firstStop[cell+1]++
			}
		}
		if pass == 0 {
			m.stops = make([]Point, addUp(m.firstStop))
		}
	}
}

// addUp turns counts into running totals, and returns the last.
func addUp(counts []int32) (total int32) {
	for i, n := range counts {
		total += n
		counts[i] = total
	}
	return total
}

// skirt appends stops round an outline: at its corners, and no farther apart than some spacing. Where it has many
// corners they keep farther off, so that one serves for several. One that may be crossed can do without more still.
func (o outline) skirt(stops []Point, by, spacing float64, crossable bool) []Point {
	const few, wide = 24, Foot / 4
	if len(o) > few {
		by = max(by, wide)
	}
	var corners outline
	for i, p := range o {
		if p != o.side(i).a {
			corners = append(corners, p)
		}
	}
	start, since := len(stops), 0
	for i := range corners {
		before, after := corners.side(i), corners.side((i+1)%len(corners))
		first, last := before.a, after.b
		if turn(before.b, first, last) < 0 {
			first, last = last, first
		}
		var next []Point
		if pieces := int(apart(before.a, before.b)/spacing) + 1; pieces > 1 {
			out := before.aside()
			if corners.encloses(before.a.Toward(before.b, 0.5).moved(out, clearance)) {
				out = heading{-out.x, -out.y}
			}
			for k := 1; k < pieces; k++ {
				next = append(next, before.a.Toward(before.b, float64(k)/float64(pieces)).moved(out, by))
			}
		}
		for _, p := range append(next, before.b.round(first, last, by)...) {
			// The stop before is not needed if the one before that leads straight here.
			if n := len(stops); len(o) > few && n > start+1 && apart(stops[n-2], p) < spacing &&
				(crossable || corners.clearOf(line{stops[n-2], p}, by, since, i+1)) && (crossable || i-since < few) {
				stops = stops[:n-1]
			} else {
				since = max(0, i-2)
			}
			stops = append(stops, p)
		}
	}
	return stops
}

// clearOf reports whether a line touches none of a run of sides, and stays near to them.
func (o outline) clearOf(l line, by float64, first, last int) bool {
	for i := first; i <= last; i++ {
		side := o.side(i % len(o))
		if l.touches(side) || i > first+1 && i < last && apart(side.b, l.nearest(side.b)) > by+Foot/4 {
			return false
		}
	}
	return true
}
