package board

// Sight is what lies on the straight line between two places.
type Sight struct {
	// Wall blocks it, and Cover shelters its far end. Each is -1 if none does.
	Wall, Cover int
	// Obscured is a zone that it passes through, which nobody can see in.
	Obscured *Zone
}

// Clear reports whether one place can be seen from the other.
func (s Sight) Clear() bool { return s.Wall < 0 && s.Obscured == nil }

// coverFeet is how near to a wall someone must be for it to cover them.
const coverFeet = 5

// Sight looks from a place at someone so many feet across. A wall that either stands right on is not between them.
func (g *Ground) Sight(from, to Place, across int) Sight {
	m, l, s := g.Map, line{from.Point(), to.Point()}, Sight{Wall: -1, Cover: -1}
	for w := m.grid.walk(l, 0); w.next(); {
		for _, i := range w.edges() {
			e := &m.edges[i]
			if e.sort > rim || !l.touches(e.line) || e.holds(l.a) || e.holds(l.b) {
				continue
			}
			switch of := int(e.of); {
			case e.sort == rim:
				if _, crossed := l.crosses(e.line); crossed && m.Zones[of].Obscured {
					s.Obscured = &m.Zones[of]
				}
			case g.opaque(e):
				return Sight{Wall: of, Cover: -1}
			case e.sort != sort(Door) && m.Walls[of].Gap(to) <= coverFeet+float64(across)/2:
				s.Cover = of
			}
		}
	}
	for i := 0; m.obscures && i < len(m.Zones) && s.Obscured == nil; i++ {
		if m.Zones[i].Obscured && (m.InZone(i, from) || m.InZone(i, to)) {
			s.Obscured = &m.Zones[i]
		}
	}
	for i := range g.Patches {
		if p := &g.Patches[i]; p.Zone.Obscured && (p.Holds(l.a) || p.touches(l)) {
			s.Obscured = p.Zone
		}
	}
	return s
}

func (g *Ground) opaque(e *edge) bool {
	return e.sort == sort(Solid) || e.sort == sort(Door) && !g.Door(int(e.of)).Open
}

// sees reports whether no wall stands between two points.
func (g *Ground) sees(l line) bool {
	m := g.Map
	for w := m.grid.walk(l, 0); w.next(); {
		edges := w.edges()
		m.notes.work += 2 + len(edges)
		for _, i := range edges {
			e := &m.edges[i]
			if e.sort <= sort(Door) && l.touches(e.line) && g.opaque(e) && !e.holds(l.a) && !e.holds(l.b) {
				return false
			}
		}
	}
	return true
}

// FirstDoor returns the nearest shut door on a straight line and the share of the line before it, or else -1.
func (g *Ground) FirstDoor(from, to Point) (wall int, share float64) {
	m, l := g.Map, line{from, to}
	wall, share = -1, 2
	for w := m.grid.walk(l, 0); len(m.Doors) > 0 && w.next(); {
		for _, i := range w.edges() {
			e := &m.edges[i]
			met := e.line
			if e.sort == plug && !e.firm {
				// The crack beside a door opens with it.
				if e = &m.edges[e.of]; e.sort != sort(Door) && m.edges[i].other >= 0 {
					e = &m.edges[m.edges[i].other]
				}
			}
			if e.sort == sort(Door) && !g.Door(int(e.of)).Open && l.meets(met) {
				if at, _ := l.crosses(met); at < share {
					wall, share = int(e.of), max(0, at)
				}
			}
		}
	}
	return wall, share
}

func (p *Patch) touches(l line) bool {
	for i := range p.N {
		if side := p.outline().side(i); side.a != side.b && l.touches(side) {
			return true
		}
	}
	return false
}
