package board

// Hemmed reports whether someone who stood in a place would shut the gap between things on either side of them.
func (g *Ground) Hemmed(t *Trip, body Body) bool {
	m, at, square := g.Map, body.At.Point(), body.square()
	near := square.widened(crack)
	var room [16]heading
	sides := room[:0]
	opposite := func(l line) bool {
		p := l.nearest(at)
		if p == at || apart(p, square.nearest(p)) >= crack {
			return false
		}
		h := headingOf(p.from(at))
		for _, other := range sides {
			if h.x*other.x+h.y*other.y < -0.1 {
				return true
			}
		}
		if len(sides) < len(room) {
			sides = append(sides, h)
		}
		return false
	}
	for _, side := range m.borders() {
		if m.Bounded && opposite(side) {
			return true
		}
	}
	for w := m.grid.walk(line{at, at}, near.to.X-at.X); w.next(); {
		for _, i := range w.edges() {
			if e := &m.edges[i]; near.meets(boxOf(e.a, e.b)) && g.effect(t, e) == bars && opposite(e.line) {
				return true
			}
		}
	}
	return false
}

// Assailants is how many who come from a place could stand round someone at once, within so many feet of walking,
// and the middle of all the places that they could stand in.
func (g *Ground) Assailants(t *Trip, from Place, body Body, feet int) (count int, middle Place) {
	n, held := g.Map.notes, *t
	held.Bodies = []Body{body}
	key := from.Point().hash(g.hash(&held) + uint64(feet)<<32)
	if slot := n.ways.slot(key); slot.key == key {
		return int(slot.feet), n.points[slot.first].Place()
	}
	s, goal := g.flood(&held, from, feet), Goal{Mark: body.At, Reach: body.square().width()}
	var taken [len(Compass)]Place
	x, y, places := 0, 0, 0
	for way := range Compass {
		at := t.Measure.Facing(body.At, way, (goal.Reach+leastBody)/2)
		free := g.meets(t, &goal, at) && g.Footing(t, at).By == Nothing && s.within(at.Point(), float64(feet))
		if free {
			x, y, places = x+at.X-body.At.X, y+at.Y-body.At.Y, places+1
		}
		for _, other := range taken[:count] {
			free = free && t.Measure.Distance(at, other, 0) >= leastBody
		}
		if free {
			taken[count] = at
			count++
		}
	}
	middle = At(body.At.X+x/max(1, places), body.At.Y+y/max(1, places))
	n.keep(n.ways.slot(key), key, float64(count), []Point{middle.Point()})
	return count, middle
}

func (b box) width() int { return int(b.to.X-b.from.X) / Foot }
