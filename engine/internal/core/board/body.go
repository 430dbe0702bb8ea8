package board

// Body is someone who is in the way.
type Body struct {
	At     Place
	Across int
}

const leastBody = 5

func (b Body) square() box {
	return box{b.At.Point(), b.At.Point()}.widened(int32(max(leastBody, b.Across) * Foot / 2))
}

// Meets returns the share of a straight leg at which it first enters the square that a body blocks.
func (b Body) Meets(from, to Point) (share float64, ok bool) {
	return b.square().entered(line{from, to})
}

// entered returns the share of a line at which it first gets inside the box.
func (b box) entered(l line) (share float64, ok bool) {
	if !b.widened(-1).meets(boxOf(l.a, l.b)) {
		return 0, false
	}
	leaves := 1.0
	for _, axis := range [...][4]int32{{l.a.X, l.b.X, b.from.X, b.to.X}, {l.a.Y, l.b.Y, b.from.Y, b.to.Y}} {
		if run := float64(axis[1] - axis[0]); run != 0 {
			near, far := float64(axis[2]-axis[0])/run, float64(axis[3]-axis[0])/run
			share, leaves = max(share, min(near, far)), min(leaves, max(near, far))
		}
	}
	return share, share < leaves
}

// crowded says which body a leg runs into, or squeezes past.
func (g *Ground) crowded(t *Trip, l line) Bar {
	var bar Bar
	first, span := 2.0, boxOf(l.a, l.b).widened(crack)
	g.Map.notes.work += len(t.Bodies) / 2
	for i, body := range t.Bodies {
		square := body.square()
		if !span.meets(square) || square.widened(-1).holds(l.a) {
			continue
		}
		share, near := square.widened(crack).entered(l)
		if !near || share >= first {
			continue
		}
		if _, hit := square.entered(l); hit || g.squeezes(t, l, i) {
			bar, first = Bar{ByBody, i}, share
		}
	}
	return bar
}

// squeezes reports whether a leg goes through a crack between a body and anything else.
func (g *Ground) squeezes(t *Trip, l line, body int) bool {
	m, at, square := g.Map, t.Bodies[body].At.Point(), t.Bodies[body].square()
	near := square.widened(crack)
	for i, other := range t.Bodies {
		if o := other.square(); i != body && o.meets(near) && !o.widened(-1).holds(l.a) {
			theirs := o.nearest(at)
			if l.threads(line{square.nearest(theirs), theirs}) {
				return true
			}
		}
	}
	if m.Bounded && (!m.inBounds(near.from) || !m.inBounds(near.to)) {
		for _, side := range m.borders() {
			if l.squeezes(square, side) {
				return true
			}
		}
	}
	for w := m.grid.walk(line{at, at}, near.to.X-at.X); w.next(); {
		edges := w.edges()
		m.notes.work += 2 + len(edges)
		for _, i := range edges {
			e := &m.edges[i]
			if e.sort != plug && near.meets(boxOf(e.a, e.b)) && g.effect(t, e) == bars && l.squeezes(square, e.line) {
				return true
			}
		}
	}
	return false
}

func (l line) squeezes(square box, wall line) bool {
	for _, corner := range square.corners() {
		if apart(corner, wall.nearest(corner)) < crack && l.meets(bridge(corner, wall)) {
			return true
		}
	}
	return l.threads(line{square.nearest(wall.a), wall.a}) || l.threads(line{square.nearest(wall.b), wall.b})
}

// threads reports whether a leg goes through a gap that is only a crack.
func (l line) threads(gap line) bool { return apart(gap.a, gap.b) < crack && l.meets(gap) }

// meets reports whether a leg touches a line that it does not start on.
func (l line) meets(o line) bool { return l.touches(o) && !o.holds(l.a) }
