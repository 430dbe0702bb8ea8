package board

// Trip is who is moving, and among whom.
type Trip struct {
	Measure Diagonals
	// Flies crosses low walls and every zone freely. Unaware knows of no secret zone. Opens goes through the doors that
	// yield, as a plan may.
	Flies, Unaware, Opens bool
	// Shuns keeps out of harmful zones, as a plan may, and with Wise out of the secret ones too.
	Shuns, Wise bool
	// Burden is the extra feet that each foot costs the mover on any ground. A way's cost leaves those out, so difficult
	// ground, which adds one more, counts for less in it.
	Burden uint8
	// Bodies block the way, and a gap beside one is shut like any other crack.
	Bodies []Body
}

// Barrier is a sort of thing that is in the way.
type Barrier uint8

// The barriers.
const (
	Nothing Barrier = iota
	ByWall
	ByZone
	ByPatch
	ByEdge
	ByCrack
	ByBody
)

// Bar is what is in the way: for a wall, zone, patch or body, which one.
type Bar struct {
	By    Barrier
	Index int
}

// lowFeet is what crossing a low wall costs.
const lowFeet = 5

// effect is what an edge does to a mover who meets it.
type effect uint8

const (
	passes effect = iota
	climbs
	bars
)

func (t *Trip) heeds(z *Zone) bool { return !t.Flies && (!z.Secret || !t.Unaware) }

func (t *Trip) barredBy(z *Zone) bool {
	return z.Impassable && t.heeds(z) || z.Harmful && t.Shuns && (t.Wise || !z.Secret)
}

func (g *Ground) effect(t *Trip, e *edge) effect {
	switch m := g.Map; {
	case e.firm:
		return bars
	case e.sort == plug:
		if e.other < 0 {
			return g.effect(t, &m.edges[e.of])
		}
		return min(g.effect(t, &m.edges[e.of]), g.effect(t, &m.edges[e.other]))
	case e.sort == rim:
		if t.barredBy(&m.Zones[e.of]) {
			return bars
		}
	case e.sort == sort(Door):
		if door := g.Door(int(e.of)); !door.Open && (!t.Opens || !door.Yields()) {
			return bars
		}
	case !t.Flies:
		return climbs
	}
	return passes
}

func (e *edge) bar() Bar {
	switch e.sort {
	case rim:
		return Bar{ByZone, int(e.of)}
	case plug:
		return Bar{By: ByCrack}
	}
	return Bar{ByWall, int(e.of)}
}

// Stand says what keeps anyone from standing in a place.
func (g *Ground) Stand(at Place, flies bool) Bar { return g.Footing(&Trip{Flies: flies}, at) }

// Footing is Stand for one trip. It takes no account of bodies.
func (g *Ground) Footing(t *Trip, at Place) Bar {
	m, p := g.Map, at.Point()
	if !m.inBounds(p) {
		return Bar{By: ByEdge}
	}
	for w := m.grid.walk(line{p, p}, 0); w.next(); {
		for _, i := range w.edges() {
			if e := &m.edges[i]; e.holds(p) && g.effect(t, e) == bars {
				return e.bar()
			}
		}
	}
	for i := range m.Zones {
		if t.barredBy(&m.Zones[i]) && m.InZone(i, at) {
			return Bar{ByZone, i}
		}
	}
	for i := range g.Patches {
		if patch := &g.Patches[i]; t.barredBy(patch.Zone) && patch.Holds(p) {
			return Bar{ByPatch, i}
		}
	}
	return Bar{}
}

// Leg gives the cost of going straight from one point to another, or what is in the way. Whoever starts inside
// something, or right on it, may leave it.
func (g *Ground) Leg(t *Trip, from, to Point) (feet float64, bar Bar) {
	l := line{from, to}
	if feet, bar = g.over(t, l); bar.By == Nothing {
		bar = g.crowded(t, l)
	}
	return feet, bar
}

// over is Leg without the bodies.
func (g *Ground) over(t *Trip, l line) (feet float64, bar Bar) {
	m, n := g.Map, g.Map.notes
	if !m.inBounds(l.b) {
		return 0, Bar{By: ByEdge}
	}
	n.crossings = n.crossings[:0]
	for w := m.grid.walk(l, 0); w.next(); {
		edges := w.edges()
		n.work += 2 + len(edges)
		for _, i := range edges {
			e := &m.edges[i]
			if !e.firm && (e.sort == rim || e.sort == sort(Low) || e.sort == plug) {
				g.noteCrossing(t, l, e, i)
			}
			if l.touches(e.line) && g.effect(t, e) == bars && !m.leaves(l, e) {
				return 0, e.bar()
			}
		}
	}
	for i := range g.Patches {
		if p := &g.Patches[i]; t.barredBy(p.Zone) && p.touches(l) && !p.Holds(l.a) {
			return 0, Bar{ByPatch, i}
		}
	}
	if feet = t.Measure.Span(l.a, l.b); t.Measure >= HexRows && l.a == l.a.Place().Point() && l.b == l.b.Place().Point() {
		feet = t.Measure.Length(l.a.Place(), l.b.Place())
	}
	if t.Flies || !m.slows && len(n.crossings)+len(g.Patches) == 0 {
		return feet, Bar{}
	}
	slow, climbed := g.toil(t, l)
	return feet*(1+slow/float64(1+t.Burden)) + float64(climbed*lowFeet), Bar{}
}

// leaves reports whether a leg touches an edge only to get off it, or out of its zone.
func (m *Map) leaves(l line, e *edge) bool {
	if e.sort != rim {
		return e.holds(l.a)
	}
	o := outline(m.Zones[e.of].Points)
	if !m.boxes[e.of].holds(l.a) {
		return false
	}
	m.notes.work += len(o)
	if e.holds(l.a) {
		return l.a == l.b || !o.holds(l.a.Toward(l.b, min(1, clearance/apart(l.a, l.b))))
	}
	return o.encloses(l.a) && !o.rims(l.a)
}

// crossing is where a leg goes over a low wall, or in or out of difficult ground.
type crossing struct {
	share float64
	// zone is -1 for a wall. Patches are numbered after the zones.
	edge, zone int32
}

func (g *Ground) noteCrossing(t *Trip, l line, e *edge, i int32) {
	zone := int32(-1)
	if e.sort == rim {
		if zone = e.of; !t.slowedBy(&g.Map.Zones[zone]) {
			return
		}
	} else if g.effect(t, e) != climbs {
		return
	}
	if share, ok := l.crosses(e.line); ok {
		g.Map.notes.note(crossing{share, i, zone})
	}
}

func (t *Trip) slowedBy(z *Zone) bool { return z.Difficult && t.heeds(z) }

// note keeps the crossings in order, and each once.
func (n *notes) note(c crossing) {
	at := len(n.crossings)
	for at > 0 && n.crossings[at-1].share >= c.share {
		if at--; n.crossings[at] == c {
			return
		}
	}
	n.work += len(n.crossings) - at
	n.crossings = append(n.crossings, c)
	copy(n.crossings[at+1:], n.crossings[at:])
	n.crossings[at] = c
}

// toil gives the share of a leg that is difficult, and the low walls that it crosses, from the crossings noted.
func (g *Ground) toil(t *Trip, l line) (slow float64, climbed int) {
	m, n, depth := g.Map, g.Map.notes, 0
	n.inside = n.inside[:0]
	for i := range m.Zones {
		inside := t.slowedBy(&m.Zones[i]) && m.boxes[i].holds(l.a)
		if inside {
			inside, n.work = outline(m.Zones[i].Points).encloses(l.a), n.work+len(m.Zones[i].Points)/4
		}
		n.inside, depth = append(n.inside, inside), depth+int(bit(inside))
	}
	n.work += len(m.Zones) / 2
	for i := range g.Patches {
		p := &g.Patches[i]
		for k := 0; k < p.N && t.slowedBy(p.Zone); k++ {
			if share, ok := l.crosses(p.outline().side(k)); ok {
				n.note(crossing{share, int32(k), int32(len(n.inside))})
			}
		}
		inside := t.slowedBy(p.Zone) && p.outline().encloses(l.a)
		n.inside, depth = append(n.inside, inside), depth+int(bit(inside))
	}
	// Low walls that lie within a crack of each other are one climb.
	since, landed := 0.0, -1.0
	for _, c := range n.crossings {
		if c.zone < 0 {
			if c.share > landed {
				climbed, landed = climbed+1, c.share+crack/apart(l.a, l.b)
			}
			continue
		}
		if depth > 0 {
			slow += c.share - since
		}
		n.inside[c.zone] = !n.inside[c.zone]
		since, depth = c.share, depth+2*int(bit(n.inside[c.zone]))-1
	}
	if depth > 0 {
		slow += 1 - since
	}
	return slow, climbed
}

// Slide returns where someone ends up who is pushed straight toward a place: the last one before anything bars it.
func (g *Ground) Slide(t *Trip, from, to Place) Place {
	a, b := from.Point(), to.Point()
	// What is barred stays barred farther on, so halving finds it.
	steps := max(to.X-from.X, from.X-to.X, to.Y-from.Y, from.Y-to.Y)
	free, barred := 0, steps+1
	for step := steps; free+1 < barred; step = (free + barred) / 2 {
		if _, bar := g.Leg(t, a, a.Toward(b, float64(step)/float64(steps))); bar.By == Nothing {
			free = step
		} else {
			barred = step
		}
	}
	for ; free > 0; free-- {
		at := a.Toward(b, float64(free)/float64(steps)).Place()
		if _, bar := g.Leg(t, a, at.Point()); bar.By == Nothing {
			return at.Beside(from)
		}
	}
	return from
}

// Glide is Slide, remembered.
func (g *Ground) Glide(t *Trip, from, to Place) Place {
	n, key := g.Map.notes, to.Point().hash(from.Point().hash(^g.hash(t)))
	slot := n.ways.slot(key)
	if slot.key != key {
		n.keep(slot, key, 0, append(n.way[:0], g.Slide(t, from, to).Point()))
	}
	return n.points[slot.first].Place().Beside(from)
}
