package board

// Near returns the point nearest to a wanted one that fits, among those on a lattice of so many feet that reaches so
// many points each way. It is off the map if none does.
func Near(want Place, feet, points int, fits func(Place) bool) Place {
	found, least := Place{}, 0
	for ring := 0; ring <= points && (!found.On || ring*ring < least); ring++ {
		for x := -ring; x <= ring; x++ {
			// Between its two sides, a ring has only a top and a bottom.
			stride := 2 * ring
			if x == -ring || x == ring {
				stride = 1
			}
			for y := -ring; y <= ring; y += stride {
				at, off := At(want.X+x*feet, want.Y+y*feet).Beside(want), x*x+y*y
				if (!found.On || off < least) && fits(at) {
					found, least = at, off
				}
			}
		}
	}
	return found
}
