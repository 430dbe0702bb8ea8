package board

import "math"

// Shape is the form of an area.
type Shape uint8

// The shapes, in the order of ShapeNames. All but a Burst start from their user.
const (
	Burst Shape = iota
	Around
	Cone
	Line
)

// ShapeNames are those that a sheet gives.
var ShapeNames = []string{"burst", "around", "cone", "line"}

const lineWidth = 5

// Beam is a cone or a line as it is aimed.
type Beam struct {
	from Place
	// x and y are a foot along it. It starts at its user's edge, so many feet from their centre.
	x, y, start, length float64
	// near and far are half of its width at each end.
	near, far float64
}

// Beam aims a cone or a line from someone so many feet across, toward another point. Its length is measured as a walk
// that way would be.
func (d Diagonals) Beam(shape Shape, from Place, across int, toward Place, feet int) Beam {
	straight := Straight.Length(from, toward)
	b := Beam{
		from: from, x: float64(toward.X-from.X) / straight, y: float64(toward.Y-from.Y) / straight,
		near: lineWidth / 2.0, far: lineWidth / 2.0,
	}
	stretch := straight / d.Length(from, toward)
	b.start, b.length = float64(across)/2*stretch, float64(feet)*stretch
	if shape == Cone {
		b.near, b.far = 0, b.length/2
	}
	return b
}

// Widen makes a line so many feet across.
func (b *Beam) Widen(feet int) { b.near, b.far = float64(feet)/2, float64(feet)/2 }

// Touches reports whether it covers any part of something so many feet across.
func (b *Beam) Touches(at Place, across int) bool {
	const rounding = 1e-6
	x, y := float64(at.X-b.from.X), float64(at.Y-b.from.Y)
	along, aside := x*b.x+y*b.y-b.start, math.Abs(x*b.y-y*b.x)
	if at.Floor != b.from.Floor || along+b.start < rounding {
		return false
	}
	if along >= 0 && along <= b.length && aside <= b.near+(b.far-b.near)*along/b.length {
		return true
	}
	gap := min(
		gapTo(along, aside, 0, b.near), gapTo(along, aside-b.near, b.length, b.far-b.near),
		gapTo(along-b.length, aside, 0, b.far))
	return gap <= float64(across)/2+rounding
}

// gapTo is how far a point is from the line that runs from the origin to another.
func gapTo(x, y, toX, toY float64) float64 {
	if square := toX*toX + toY*toY; square > 0 {
		share := max(0, min((x*toX+y*toY)/square, 1))
		x, y = x-share*toX, y-share*toY
	}
	return math.Sqrt(x*x + y*y)
}

// Outline returns its corners in turn, to a tenth of a foot.
func (b *Beam) Outline() (corners [][]float64) {
	add := func(along, aside float64) {
		x, y := float64(b.from.X)+along*b.x-aside*b.y, float64(b.from.Y)+along*b.y+aside*b.x
		corners = append(corners, []float64{math.Floor(10*x+0.5) / 10, math.Floor(10*y+0.5) / 10})
	}
	add(b.start, -b.near)
	add(b.start+b.length, -b.far)
	add(b.start+b.length, b.far)
	if b.near > 0 {
		add(b.start, b.near)
	}
	return corners
}
