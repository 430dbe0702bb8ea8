package board

// A trial asks for hundreds of ways, mostly between places that other trials have been in. So what depends only on the
// map is worked out once, for the plainest kind of trip: with every door that yields open, and nothing else in the way.
// No other trip costs less.

// toll is a stop and what it costs to get to.
type toll struct {
	link
	feet float32
}

// bare returns the plainest kind of a trip, and the ground for it.
func (g *Ground) bare(t *Trip) (*Ground, *Trip) {
	n := g.Map.notes
	n.bare = Ground{Map: g.Map, doors: g.doors, moved: g.barred, barred: g.barred}
	n.alone = Trip{Measure: t.Measure, Flies: t.Flies, Unaware: t.Unaware, Opens: true, Burden: t.Burden}
	return &n.bare, &n.alone
}

// kind tells apart the trips whose plainest kinds differ.
func (g *Ground) kind(t *Trip) uint64 {
	return g.barred + (uint64(t.Measure)<<2|bit(t.Flies)<<1|bit(t.Unaware))<<58 + uint64(t.Burden)<<54
}

// tollsOf returns the links of a point that such a trip can take, priced. They are good until it is next called.
func (g *Ground) tollsOf(t *Trip, p Point) []toll {
	n, key := g.Map.notes, p.hash(g.kind(t))
	slot := n.priced.slot(key)
	if slot.key != key {
		if len(n.tolls) > mostKept {
			n.tolls = n.tolls[:0]
			clear(n.priced)
		}
		first := len(n.tolls)
		bare, alone := g.bare(t)
		n.links = n.links[:0]
		if g.Map.findLinks(p); n.spent() {
			return nil
		}
		for _, it := range n.links {
			l := line{p, g.Map.stops[it.stop()]}
			feet, bar := t.Measure.Span(l.a, l.b), Bar{}
			if it.tricky() {
				feet, bar = bare.over(alone, l)
			}
			if bar.By == Nothing {
				n.tolls = append(n.tolls, toll{it, float32(feet + t.tidy(l))})
			}
		}
		*slot = memo{key: key, first: int32(first), end: int32(len(n.tolls))}
	}
	return n.tolls[slot.first:slot.end]
}

// field is what it costs to get to one point from each of the stops nearest to it.
type field struct {
	key uint64
	// feet is by stop, and 0 for those that are at least beyond. That is Elsewhere if there is no way from them.
	feet   []float32
	beyond float32
	listed []toll
}

// fieldStops is how many a field holds.
const fieldStops = 200

func (f *field) empty(stops int) {
	if len(f.feet) < stops {
		f.feet = make([]float32, stops)
	}
	for _, it := range f.listed {
		f.feet[it.stop()] = 0
	}
	f.key, f.listed = 0, f.listed[:0]
}

// from is the cost from a point with these links, counting so much for a stop that is left out.
func (f *field) from(links []toll, beyond float32) float64 {
	least := float32(Elsewhere)
	for _, it := range links {
		left := f.feet[it.stop()]
		if left == 0 {
			left = beyond
		}
		if it.feet+left < least {
			least = it.feet + left
		}
	}
	return float64(least)
}

// fieldOf returns a point's field, which is good until another's is asked for.
func (g *Ground) fieldOf(t *Trip, p Point) *field {
	n, key := g.Map.notes, p.hash(g.kind(t))
	f := &n.field
	if f.key == key {
		return f
	}
	f.empty(len(g.Map.stops))
	slot := n.fielded.slot(key)
	if slot.key != key {
		if len(n.fields) > 2*mostKept {
			n.fields = n.fields[:0]
			clear(n.fielded)
		}
		first, beyond := len(n.fields), g.spreadField(t, p)
		if f.empty(0); n.spent() {
			f.beyond = 0
			return f
		}
		*slot = memo{key, int32(first), int32(len(n.fields)), beyond}
	}
	f.key, f.beyond, f.listed = key, float32(slot.feet), append(f.listed, n.fields[slot.first:slot.end]...)
	for _, it := range f.listed {
		f.feet[it.stop()] = it.feet
	}
	return f
}

// spreadField appends a point's field to the notes, and returns what the nearest stop that it leaves out costs.
func (g *Ground) spreadField(t *Trip, p Point) (beyond float64) {
	n := g.Map.notes
	f, open := &n.field, &n.search.open
	*open = (*open)[:0]
	// A stop that is right on the point must not pass for one that is left out.
	for feet, count := float32(0.001), 0; ; count++ {
		for _, it := range g.tollsOf(t, p) {
			if known, total := f.feet[it.stop()], feet+it.feet; known == 0 || total < known {
				if f.feet[it.stop()] = total; known == 0 {
					f.listed = append(f.listed, it)
				}
				open.push(entry{rank: float64(total), to: it.stop(), feet: total})
			}
		}
		for len(*open) > 0 && (*open)[0].feet > f.feet[(*open)[0].to] {
			open.pop()
		}
		if len(*open) == 0 {
			return Elsewhere
		}
		e := open.pop()
		if count == fieldStops {
			return e.rank
		}
		p, feet, n.fields = g.Map.stops[e.to], e.feet, append(n.fields, toll{link(e.to << 1), e.feet})
	}
}

// About is roughly the cost of the plainest way between two places, or Elsewhere. It is quickest when the first is the
// same as last time.
func (g *Ground) About(t *Trip, from, to Place) float64 {
	n, l := g.Map.notes, line{to.Point(), from.Point()}
	key := l.a.hash(l.b.hash(^g.kind(t)))
	slot := n.abouts.slot(key)
	if slot.key == key {
		return slot.feet
	}
	n.work = -mostWork
	bare, alone := g.bare(t)
	least, bar := bare.over(alone, l)
	if bar.By != Nothing {
		least = Elsewhere
	}
	if straight := t.Measure.Length(from, to); least > straight+0.001 {
		f := g.fieldOf(t, l.b)
		least = max(straight, min(least, f.from(g.tollsOf(t, l.a), f.beyond)))
	}
	*slot = memo{key: key, feet: least}
	return least
}
