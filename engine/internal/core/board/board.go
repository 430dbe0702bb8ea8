// Package board is the geometry of the map: distance, areas, walls, sight and the cheapest ways.
package board

import (
	"math"

	"github.com/fray-engine/fray/engine/internal/core/schema"
)

// Place is a point in feet. The zero Place is off the map.
type Place struct {
	X, Y int
	On   bool
	// Floor is small, since a simulation copies places all the time.
	Floor int32
}

// Elsewhere is the distance to another floor, which is more than any on one.
const Elsewhere = 100 * schema.MaxNumber

// Beside returns the point on the same floor as another.
func (p Place) Beside(other Place) Place {
	if p.On {
		p.Floor = other.Floor
	}
	return p
}

// At returns a point on the map, or the nearest that is within its limits.
func At(x, y int) Place {
	const most = schema.MaxNumber
	return Place{X: max(-most, min(x, most)), Y: max(-most, min(y, most)), On: true}
}

// PlaceOf reads a point. One that was not given, or is null, is off the map.
func PlaceOf(v *schema.Value) Place {
	if len(v.List()) != 2 {
		return Place{}
	}
	return At(v.Items[0].Num, v.Items[1].Num)
}

// Member returns the point as a member of a command.
func (p Place) Member(key string) *schema.Value {
	return schema.ListOf(key, schema.IntOf("", p.X), schema.IntOf("", p.Y))
}

// Diagonals is how a slanting line is measured.
type Diagonals int

// The ways to measure, in the order of DiagonalNames.
const (
	Straight Diagonals = iota
	Equal
	Alternating
	Sum
	HexRows
	HexColumns
)

// DiagonalNames are the values of the option.
var DiagonalNames = []string{"straight", "equal", "alternating", "sum", "hexRows", "hexColumns"}

// Length is the feet along a line before they are rounded, whatever the floors.
func (d Diagonals) Length(a, b Place) float64 {
	x, y := max(a.X-b.X, b.X-a.X), max(a.Y-b.Y, b.Y-a.Y)
	switch d {
	case Equal:
		return float64(max(x, y))
	case Alternating:
		return float64(2*max(x, y)+min(x, y)) / 2
	case Sum:
		return float64(x + y)
	case HexRows:
		return hexLength(x, y)
	case HexColumns:
		return hexLength(y, x)
	}
	return math.Sqrt(float64(x*x + y*y))
}

// A hex's centre is not at whole feet, so a length between two may be out by hexLeeway. One that near to a multiple
// of hexFeet is taken for it.
const hexFeet, hexLeeway = 5, 1.6

// hexLength measures along a line of hexes, and across such lines.
func hexLength(along, across int) float64 {
	slant := float64(across) / math.Sqrt(3)
	feet := max(float64(along)+slant, 2*slant)
	if whole := math.Round(feet/hexFeet) * hexFeet; whole > 0 && math.Abs(feet-whole) < hexLeeway {
		return whole
	}
	return feet
}

// Distance is the feet between two things whose sizes add up to across, to the nearest foot.
func (d Diagonals) Distance(a, b Place, across int) int {
	if a.Floor != b.Floor {
		return Elsewhere
	}
	return max(0, int(d.Length(a, b)+float64(1-across)/2))
}

// AtLeast is feet that Distance never falls short of, however diagonals are measured. It costs no root.
func AtLeast(a, b Place, across int) int {
	if !a.On || !b.On {
		return 0
	}
	// A hex's leeway and two roundings come to less than 3 feet.
	return max(a.X-b.X, b.X-a.X, a.Y-b.Y, b.Y-a.Y) - across/2 - 3
}

// Step returns the point that lies up to so many feet from a on the straight line to b. Negative feet lead away from b.
// It is on a's floor.
func (d Diagonals) Step(a, b Place, feet int) Place {
	whole, sign := d.Length(a, b), 1.0
	switch {
	case whole == 0:
		return a
	case feet < 0:
		feet, sign = -feet, -1
	case float64(feet) >= whole:
		return b.Beside(a)
	}
	// Rounding to whole feet can lengthen the step, so it may have to be aimed a little shorter.
	for tried := float64(feet); ; tried -= 0.5 {
		share := sign * tried / whole
		to := At(a.X+int(math.Round(float64(b.X-a.X)*share)), a.Y+int(math.Round(float64(b.Y-a.Y)*share))).Beside(a)
		if d.Distance(a, to, 0) <= feet {
			return to
		}
	}
}

// Approach returns where a walk of at most so many feet from a toward b first comes within reach, or else where it
// ends.
func (d Diagonals) Approach(a, b Place, across, reach, feet int) Place {
	for step := d.Distance(a, b, across) - reach; step < feet; step++ {
		if to := d.Step(a, b, max(0, step)); d.Distance(to, b, across) <= reach {
			return to
		}
	}
	return d.Step(a, b, feet)
}
