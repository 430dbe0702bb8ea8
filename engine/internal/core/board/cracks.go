package board

import "math"

// crack is the width below which a gap lets nobody through.
const crack = 2 * Foot

// joint is one end of an edge, with the edges that pass within a crack of it.
type joint struct {
	m    *Map
	at   Point
	edge int32
	// near starts with its kin: the edges of its own stuff that it is joined to close by. A gap to one of those is a
	// nook, and leads nowhere.
	near []int32
	kin  int
}

// mostNear keeps a heap of walls quick. So many in one spot leave no way through it anyhow.
const mostNear = 32

// joinUp stops every crack with a plug, and returns the points at which a way may turn round a wall.
func (m *Map) joinUp() (stops []Point) {
	var plugs []edge
	j := joint{m: m}
	for i, e := range m.edges {
		for end, at := range [...]Point{e.a, e.b} {
			// Each corner of a zone is the end of two edges.
			if e.sort == rim && (end == 0 || !m.Zones[e.of].Impassable) || !j.gather(int32(i), at) {
				continue
			}
			if plugs = j.plugs(plugs); e.sort != rim {
				stops = j.stops(stops)
			}
		}
	}
	if len(plugs) > 0 {
		m.edges = append(m.edges, plugs...)
		m.grid = newGrid(m.edges)
	}
	return stops
}

// alike reports whether two edges stop the same movers at the same times.
func (e *edge) alike(o *edge) bool {
	return e.firm && o.firm || e.sort == o.sort && (e.of == o.of || e.sort == sort(Low))
}

// gather looks about one end of an edge. It reports false if an earlier wall that ends there has served for both.
func (j *joint) gather(of int32, at Point) bool {
	m, e := j.m, &j.m.edges[of]
	j.at, j.edge, j.near, j.kin = at, of, append(j.near[:0], of), 1
	reach := box{at, at}.widened(crack)
	for w := m.grid.walk(line{at, at}, crack); w.next(); {
		for _, i := range w.edges() {
			o := &m.edges[i]
			if len(j.near) == mostNear {
				break
			}
			if !reach.meets(boxOf(o.a, o.b)) || o.sort == rim && !m.Zones[o.of].Impassable || j.has(i) {
				continue
			}
			if i < of && e.sort != rim && e.alike(o) && (o.a == at || o.b == at) {
				return false
			}
			if apart(at, o.nearest(at)) < crack {
				j.near = append(j.near, i)
			}
		}
	}
	for k := 0; k < j.kin; k++ {
		kin := &m.edges[j.near[k]]
		for n := j.kin; n < len(j.near); n++ {
			if o := &m.edges[j.near[n]]; e.alike(o) && (kin.endsOn(o.line, reach) || o.endsOn(kin.line, reach)) {
				j.near[n], j.near[j.kin] = j.near[j.kin], j.near[n]
				j.kin++
			}
		}
	}
	return true
}

func (j *joint) has(edge int32) bool {
	for _, i := range j.near {
		if i == edge {
			return true
		}
	}
	return false
}

func (l line) endsOn(o line, within box) bool {
	return within.holds(l.a) && o.holds(l.a) || within.holds(l.b) && o.holds(l.b)
}

// plugs appends a plug to the nearest edge in each direction: one to a firm edge, and one to any other.
func (j *joint) plugs(plugs []edge) []edge {
	m, e := j.m, &j.m.edges[j.edge]
	var nearest [2 * 4]edge
	offer := func(to line, other int32, firm bool) {
		l := bridge(j.at, to)
		x, y := l.b.from(l.a)
		best := &nearest[bit(x > y)|bit(x > -y)<<1|bit(firm)<<2]
		if !to.holds(j.at) && (best.sort != plug || apart(l.a, l.b) < apart(best.a, best.b)) {
			*best = edge{line: l, sort: plug, of: j.edge, other: other, firm: firm && e.firm}
		}
	}
	for _, i := range j.near[j.kin:] {
		offer(m.edges[i].line, i, m.edges[i].firm)
	}
	if m.Bounded && m.inBounds(j.at) {
		for _, side := range m.borders() {
			if apart(j.at, side.nearest(j.at)) < crack {
				offer(side, -1, true)
			}
		}
	}
	for _, p := range nearest {
		if p.sort == plug {
			plugs = append(plugs, p)
		}
	}
	return plugs
}

func (m *Map) borders() [4]line {
	c := box{m.From, m.To}.corners()
	return [4]line{{c[0], c[1]}, {c[1], c[2]}, {c[2], c[3]}, {c[3], c[0]}}
}

// bridge returns the shortest line from a point to another line. It runs a little past, since its end is rounded.
func bridge(from Point, to line) line {
	const past = 2
	end := to.nearest(from)
	switch {
	case to.holds(end):
		return line{from, end}
	case turn(to.a, to.b, from) > 0:
		return line{from, end.moved(to.aside(), -past)}
	}
	return line{from, end.moved(to.aside(), past)}
}

// heading is a direction, one unit long.
type heading struct{ x, y float64 }

func headingOf(x, y float64) heading {
	length := math.Sqrt(x*x + y*y)
	return heading{x / length, y / length}
}

// aside is at right angles to a line, on the side where turn is positive.
func (l line) aside() heading {
	x, y := l.b.from(l.a)
	return headingOf(-y, x)
}

func (p Point) moved(h heading, by float64) Point {
	return rounded(float64(p.X)+h.x*by, float64(p.Y)+h.y*by)
}
