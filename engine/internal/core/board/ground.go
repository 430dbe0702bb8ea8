package board

// Ground is a map as it stands in one fight. With no Map there is no terrain, and nothing to ask.
type Ground struct {
	Map     *Map
	Patches []Patch
	doors   []DoorState
	// moved sums up how the doors differ from the start, for remembering answers, and barred which will not open.
	moved, barred uint64
}

// DoorState is how a door stands.
type DoorState struct{ Open, Locked, Secret bool }

// Yields reports whether anyone who comes to it can open it.
func (d DoorState) Yields() bool { return !d.Locked && !d.Secret }

// NewGround returns a map as it starts.
func NewGround(m *Map) Ground {
	g := Ground{Map: m, doors: make([]DoorState, len(m.Doors))}
	for i, wall := range m.Doors {
		w := &m.Walls[wall]
		g.doors[i] = DoorState{w.Open, w.Locked, w.Secret}
	}
	return g
}

// CopyFrom makes g the same as another, in storage of its own.
func (g *Ground) CopyFrom(other *Ground) {
	g.Map, g.moved, g.barred = other.Map, other.moved, other.barred
	g.Patches, g.doors = append(g.Patches[:0], other.Patches...), append(g.doors[:0], other.doors...)
}

// Door returns the state of a wall that is a door.
func (g *Ground) Door(wall int) DoorState { return g.doors[g.Map.doorOf[wall]] }

// SetDoor changes the state of a wall that is a door.
func (g *Ground) SetDoor(wall int, state DoorState) {
	door := &g.doors[g.Map.doorOf[wall]]
	for _, s := range [...]DoorState{*door, state} {
		g.moved ^= mix(mix(0, uint64(wall)), bit(s.Open)|bit(s.Locked)<<1|bit(s.Secret)<<2)
		g.barred ^= mix(mix(0, uint64(wall)), bit(s.Open || s.Yields()))
	}
	*door = state
}

func bit(set bool) uint64 {
	if set {
		return 1
	}
	return 0
}

// mix adds a number to a hash.
func mix(hash, n uint64) uint64 {
	hash = (hash ^ n + 0x9e3779b97f4a7c15) * 0xbf58476d1ce4e5b9
	hash = (hash ^ hash>>31) * 0x94d049bb133111eb
	return hash ^ hash>>29
}

// Patch is a zone that gear has left behind. It holds its own corners, so that a trial can make one in place.
type Patch struct {
	Zone *Zone
	// The rules keep these.
	Owner, Gear, Rounds, After int32
	Corners                    [16]Point
	N                          int
}

func (p *Patch) outline() outline { return p.Corners[:p.N] }

// Holds reports whether a point is in the patch or on its edge.
func (p *Patch) Holds(at Point) bool { return p.outline().holds(at) }

// Disc returns a patch of all that is within so many feet of a place.
func (d Diagonals) Disc(zone *Zone, at Place, feet int) Patch {
	// Each corner is the last turned by a sixteenth of a circle. A circle's sides must clear its radius.
	const cos, sin, clearing = 0.9238795325112867, 0.3826834323650898, 1.02
	p := Patch{Zone: zone, N: len(Patch{}.Corners)}
	x, y, radius := 1e6, 0.0, float64(feet)
	if d == Straight {
		radius *= clearing
	}
	for i := range p.Corners {
		scale := radius / d.Span(Point{}, rounded(x, y)) / Foot
		p.Corners[i] = PointAt(float64(at.X)+x*scale, float64(at.Y)+y*scale)
		x, y = x*cos-y*sin, x*sin+y*cos
	}
	return p
}

// Patch returns the ground that it covers.
func (b *Beam) Patch(zone *Zone) Patch {
	p := Patch{Zone: zone, N: 4}
	for i, corner := range [...][2]float64{{0, -b.near}, {b.length, -b.far}, {b.length, b.far}, {0, b.near}} {
		along, aside := b.start+corner[0], corner[1]
		p.Corners[i] = PointAt(float64(b.from.X)+along*b.x-aside*b.y, float64(b.from.Y)+along*b.y+aside*b.x)
	}
	return p
}
