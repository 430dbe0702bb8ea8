package board

// The limits of a map.
const (
	MaxWalls      = 5000
	MaxZones      = 200
	MaxZonePoints = 200
)

// Kind is what a wall does.
type Kind uint8

// The kinds of wall, in the order of KindNames.
const (
	Solid Kind = iota
	Window
	Low
	Door
)

// KindNames are those that a map gives.
var KindNames = []string{"wall", "window", "low", "door"}

// Wall is one straight stretch. A door's state here is the one that it starts in.
type Wall struct {
	From, To             Point
	Kind                 Kind
	ID                   string
	Open, Locked, Secret bool
}

// Gap is the feet from a place to the nearest part of the wall.
func (w *Wall) Gap(at Place) float64 { return apart(at.Point(), w.Nearest(at)) / Foot }

// Nearest returns the part of the wall that is nearest to a place.
func (w *Wall) Nearest(at Place) Point { return line{w.From, w.To}.nearest(at.Point()) }

// Zone is a piece of ground.
type Zone struct {
	ID, Name                                string
	Points                                  []Point
	Difficult, Impassable, Obscured, Secret bool
	// Harmful is whether it hurts those who cross it.
	Harmful bool
}

// Holds reports whether a point is in the zone or on its edge.
func (z *Zone) Holds(p Point) bool { return outline(z.Points).holds(p) }

// Map is the ground as it was drawn, prepared for questions. It never changes, but it remembers answers, so it serves
// one goroutine.
type Map struct {
	// From and To are the corners of the bounds, if it is Bounded.
	Bounded  bool
	From, To Point
	Walls    []Wall
	Zones    []Zone
	// Doors are the walls that are doors.
	Doors []int

	// doorOf is each wall's position in Doors.
	doorOf []int32
	boxes  []box
	edges  []edge
	grid   grid
	// stops are where a way may turn, cell by cell. A cell's run from its firstStop to the next cell's.
	stops     []Point
	firstStop []int32
	// obscures and slows are whether any zone does.
	obscures, slows bool
	notes           *notes
}

// edge is a line that sight or movement may have to reckon with.
type edge struct {
	line
	sort sort
	// of is its wall or zone. A plug has instead the two edges whose crack it stops, or -1 for the bounds.
	of, other int32
	// firm is whether it stops everyone, always.
	firm bool
}

type sort uint8

// The first four sorts of edge are the kinds of wall.
const (
	rim sort = iota + sort(Door) + 1
	plug
)

// NewMap prepares a map. The bounds are two corners, or none.
func NewMap(bounds []Point, walls []Wall, zones []Zone) *Map {
	m := &Map{Walls: walls, Zones: zones, notes: &notes{}}
	m.doorOf, m.boxes = make([]int32, len(walls)), make([]box, len(zones))
	for i, w := range walls {
		if w.Kind == Door {
			m.doorOf[i], m.Doors = int32(len(m.Doors)), append(m.Doors, i)
		}
		if w.From != w.To {
			m.edges = append(m.edges, edge{line: line{w.From, w.To}, sort: sort(w.Kind), of: int32(i), firm: w.Kind < Low})
		}
	}
	for i, z := range zones {
		if len(z.Points) > 0 {
			m.boxes[i] = around(z.Points)
		}
		m.obscures, m.slows = m.obscures || z.Obscured, m.slows || z.Difficult
		if z.Difficult || z.Impassable || z.Obscured || z.Harmful {
			m.addOutline(z.Points, rim, i)
		}
	}
	m.grid = newGrid(m.edges)
	if m.Bounded = len(bounds) == 2; m.Bounded {
		b := boxOf(bounds[0], bounds[1])
		m.From, m.To = b.from, b.to
	}
	m.listStops(m.joinUp())
	return m
}

func (m *Map) addOutline(o outline, s sort, of int) {
	for i := range o {
		if l := o.side(i); l.a != l.b {
			m.edges = append(m.edges, edge{line: l, sort: s, of: int32(of)})
		}
	}
}

// InZone is Holds for one of the map's zones, and quicker.
func (m *Map) InZone(zone int, at Place) bool {
	return m.boxes[zone].holds(at.Point()) && m.Zones[zone].Holds(at.Point())
}

func (m *Map) inBounds(p Point) bool { return !m.Bounded || box{m.From, m.To}.holds(p) }
