package board

// notes are a map's scratch space, and what it remembers. An answer is the same whether it is remembered or not.
type notes struct {
	// work counts up to zero, at which a search gives up. A unit is about a test of one edge.
	work      int
	crossings []crossing
	inside    []bool
	seen      queue
	search    search
	way       []Point

	links []link
	field field
	last  struct {
		key    uint64
		feet   float64
		points []Point
	}
	bare  Ground
	alone Trip

	// Each memory says where in a list its answers are: priced in tolls, fielded in fields, and ways in points. The
	// last two hold their answers themselves.
	priced, fielded, ways, ends, abouts memory
	tolls, fields                       []toll
	points                              []Point
}

// mostWork ends a search within about a second. Only thousands of walls heaped on one another come to it.
const mostWork = 12_000_000

func (n *notes) spent() bool { return n.work > 0 }

// GaveUp reports whether the last search that found no way was ended because the map is too intricate.
func (m *Map) GaveUp() bool { return m.notes.spent() }

// memory keeps a run of some list for each key, until another key takes its slot.
type memory []memo

type memo struct {
	key        uint64
	first, end int32
	feet       float64
}

// So many slots hold a large room's places. A list is started afresh at mostKept.
const slots, mostKept = 1 << 15, 1 << 19

func (m *memory) slot(key uint64) *memo {
	if *m == nil {
		*m = make(memory, slots)
	}
	return &(*m)[key%slots]
}

func (p Point) hash(hash uint64) uint64 {
	return mix(hash, uint64(uint32(p.X))<<32|uint64(uint32(p.Y)))
}

// keep remembers a way.
func (n *notes) keep(slot *memo, key uint64, feet float64, points []Point) {
	if len(n.points) > mostKept {
		n.points = n.points[:0]
		clear(n.ways)
	}
	first := len(n.points)
	n.points = append(n.points, points...)
	*slot = memo{key, int32(first), int32(len(n.points)), feet}
}

// hash sums up all that a trip's answers depend on.
func (g *Ground) hash(t *Trip) uint64 {
	doors := g.moved
	if t.Opens {
		doors = g.barred
	}
	hash := mix(doors, uint64(t.Measure)<<5|bit(t.Wise)<<4|bit(t.Shuns)<<3|bit(t.Flies)<<2|bit(t.Unaware)<<1|bit(t.Opens))
	hash += uint64(t.Burden) << 54
	for _, body := range t.Bodies {
		hash = body.At.Point().hash(hash + uint64(body.Across))
	}
	for i := range g.Patches {
		p := &g.Patches[i]
		for k := 0; k < p.N && (t.barredBy(p.Zone) || t.slowedBy(p.Zone)); k++ {
			hash = p.Corners[k].hash(hash + bit(t.barredBy(p.Zone)))
		}
	}
	return hash
}

// entry is a leg that a search may take, to one of its points from another.
type entry struct {
	rank     float64
	to, from int32
	// feet is the cost of the way so far. It is only a least until the leg is checked, unless it is priced.
	feet            float32
	priced, checked bool
}

// queue is a heap, least rank first.
type queue []entry

func (q *queue) push(e entry) {
	*q = append(*q, e)
	heap, at := *q, len(*q)-1
	for ; at > 0 && heap[(at-1)/2].rank > e.rank; at = (at - 1) / 2 {
		heap[at] = heap[(at-1)/2]
	}
	heap[at] = e
}

func (q *queue) pop() entry {
	heap := *q
	first, last, at := heap[0], heap[len(heap)-1], 0
	heap = heap[:len(heap)-1]
	for child := 1; child < len(heap); child = 2*at + 1 {
		if child+1 < len(heap) && heap[child+1].rank < heap[child].rank {
			child++
		}
		if heap[child].rank >= last.rank {
			break
		}
		heap[at], at = heap[child], child
	}
	if *q = heap; len(heap) > 0 {
		heap[at] = last
	}
	return first
}
