package board

import "math/bits"

// A way goes from stop to stop. Linking each to all that it can see would take too long on a large map, so it is linked
// to the nearest few in each of sixteen directions, and the search cuts the corners that this leaves.
const (
	fansASide = 4
	rays      = 64
)

// enough is how many links that anyone can always take make a fan done. It keeps up to three times as many in all. A
// small map can afford more.
func (m *Map) enough() int { return max(2, 600/len(m.stops)) }

// link is a stop's number, doubled, and one more if the leg to it costs more than its length or may be barred.
type link int32

func (l link) stop() int32  { return int32(l >> 1) }
func (l link) tricky() bool { return l&1 != 0 }

// fan looks outward from a point, in a column of cells at a time, until walls hide all that is beyond. Depth is along
// the axis that it faces, and its rays are numbered by their slope.
type fan struct {
	m       *Map
	from    Point
	upright bool
	sign    float64
	slope   float64
	// lit are the rays that no firm edge has stopped, and free those that nothing has.
	lit, free           uint64
	links, sure, enough int
}

// findLinks lists the links of a point in the notes.
func (m *Map) findLinks(from Point) {
	slowed := false
	for i := 0; m.slows && i < len(m.Zones) && !slowed; i++ {
		slowed = m.Zones[i].Difficult && m.boxes[i].holds(from)
	}
	for i := 0; i < 4*fansASide && len(m.stops) > 0; i++ {
		f := fan{
			m: m, from: from, upright: i&1 != 0, sign: float64(i&2 - 1), slope: float64(i/4)*2/fansASide - 1,
			lit: 1<<rays - 1, free: 1<<rays - 1, enough: m.enough(),
		}
		f.sweep()
	}
	for i := 0; slowed && i < len(m.notes.links); i++ {
		m.notes.links[i] |= 1
	}
}

// frame gives a point's depth, and how far aside it is.
func (f *fan) frame(p Point) (depth, aside float64) {
	x, y := p.from(f.from)
	if f.upright {
		return y * f.sign, x
	}
	return x * f.sign, y
}

// ray is the number of the ray with a slope. It is out of range by one for any that is not in the fan.
func (f *fan) ray(slope float64) int {
	switch ray := (slope - f.slope) * (rays * fansASide / 2); {
	case ray < 0:
		return -1
	case ray > rays:
		return rays
	default:
		return min(int(ray), rays-1)
	}
}

func raysBetween(first, last int) uint64 {
	return (uint64(1)<<(last+1) - 1) &^ (uint64(1)<<max(0, first) - 1)
}

func (f *fan) sweep() {
	const perRay = 2.0 / (rays * fansASide)
	g := &f.m.grid
	ahead, beside := f.from.from(g.from)
	columns, rows, across, down := g.columns, g.rows, int32(1), g.columns
	if f.upright {
		ahead, beside, columns, rows, across, down = beside, ahead, rows, columns, down, across
	}
	side := float64(int32(1) << g.shift)
	for column := g.cell(ahead, 0, columns-1); column >= 0 && column < columns; column += int32(f.sign) {
		live := f.wanted()
		if live == 0 {
			return
		}
		far := (float64(column)*side + side/2 - ahead) * f.sign
		near, far := max(0, far-side/2), far+side/2
		least := f.slope + float64(bits.TrailingZeros64(live)-1)*perRay
		most := f.slope + float64(bits.Len64(live)+1)*perRay
		top, bottom := beside+min(least*near, least*far), beside+max(most*near, most*far)
		if far <= 0 || bottom < 0 && most <= 0 || top > float64(rows)*side && least >= 0 {
			return
		}
		first, last := column*across+g.cell(top, 0, rows-1)*down, column*across+g.cell(bottom, 0, rows-1)*down
		f.link(first, last, down, live|live<<1|live>>1)
		for cell := first; cell <= last && f.wanted() != 0; cell += down {
			edges := g.listed[g.starts[cell]:g.starts[cell+1]]
			f.m.notes.work += 1 + 2*len(edges)
			for _, i := range edges {
				f.shade(&f.m.edges[i], far)
			}
		}
	}
}

// wanted are the rays along which another link may be worth having.
func (f *fan) wanted() uint64 {
	switch {
	case f.sure >= f.enough:
		return 0
	case f.links >= f.enough:
		return f.free
	}
	return f.lit
}

// link takes the stops in some cells, nearest first.
func (f *fan) link(first, last, stride int32, live uint64) {
	m, n := f.m, f.m.notes
	n.seen = n.seen[:0]
	for cell := first; cell <= last; cell += stride {
		n.work += int(m.firstStop[cell+1] - m.firstStop[cell])
		for i := m.firstStop[cell]; i < m.firstStop[cell+1]; i++ {
			if depth, aside := f.frame(m.stops[i]); depth > 0 {
				if ray := f.ray(aside / depth); ray >= 0 && live>>ray&1 != 0 {
					n.seen.push(entry{rank: depth, to: i})
				}
			}
		}
	}
	for len(n.seen) > 0 && f.sure < f.enough && !n.spent() {
		stop := n.seen.pop().to
		blocked, sure, tricky := m.survey(line{f.from, m.stops[stop]})
		if !blocked && (sure || f.links < 3*f.enough) {
			n.links = append(n.links, link(stop<<1)|link(bit(tricky)))
			f.links, f.sure = f.links+1, f.sure+int(bit(sure))
		}
	}
}

// hinders reports whether an edge ever stops anyone or makes them climb.
func (m *Map) hinders(e *edge) bool {
	return e.sort != rim || m.Zones[e.of].Impassable || m.Zones[e.of].Harmful
}

// survey says whether a leg is blocked for everyone, whether it is sure to be open to all, and whether it meets
// anything.
func (m *Map) survey(l line) (blocked, sure, tricky bool) {
	sure = true
	for w := m.grid.walk(l, 0); w.next(); {
		edges := w.edges()
		m.notes.work += 2 + len(edges)
		for _, i := range edges {
			if e := &m.edges[i]; l.touches(e.line) {
				if e.firm && !e.holds(l.a) {
					return true, false, true
				}
				sure, tricky = sure && !m.hinders(e), true
			}
		}
	}
	return false, sure, tricky
}

// shade puts out the rays that an edge stops within some depth.
func (f *fan) shade(e *edge, far float64) {
	const near = 0.5
	d0, a0 := f.frame(e.a)
	d1, a1 := f.frame(e.b)
	if d0 > d1 {
		d0, a0, d1, a1 = d1, a1, d0, a0
	}
	if d1 < near || d0 > far || d0*a1 == d1*a0 || !f.m.hinders(e) {
		return
	}
	if d0 < near {
		d0, a0 = near, a0+(a1-a0)*(near-d0)/(d1-d0)
	}
	if d1 > far {
		d1, a1 = far, a0+(a1-a0)*(far-d0)/(d1-d0)
	}
	from, to := f.ray(a0/d0), f.ray(a1/d1)
	shadow := raysBetween(min(from, to), max(from, to))
	if f.free &^= shadow; e.firm {
		f.lit &^= shadow
	}
}
