package board

import (
	"math"

	"github.com/fray-engine/fray/engine/internal/core/schema"
)

// Foot is so many of a Point's units.
const Foot = 100

// Point is in hundredths of a foot: fine enough for any wall, and whole, so that no line slips between two that meet.
type Point struct{ X, Y int32 }

// PointAt returns the point at so many feet, or the nearest that is within the map's limits.
func PointAt(x, y float64) Point {
	const most = schema.MaxNumber
	return rounded(max(-most, min(x, most))*Foot, max(-most, min(y, most))*Foot)
}

func rounded(x, y float64) Point {
	return Point{int32(math.Floor(x + 0.5)), int32(math.Floor(y + 0.5))}
}

// Point returns a place in a Point's units.
func (p Place) Point() Point { return Point{int32(p.X * Foot), int32(p.Y * Foot)} }

// Feet returns a point in feet.
func (p Point) Feet() (x, y float64) { return float64(p.X) / Foot, float64(p.Y) / Foot }

// Place returns the nearest place.
func (p Point) Place() Place {
	whole := rounded(p.Feet())
	return At(int(whole.X), int(whole.Y))
}

// Toward returns the point that lies a share of the way to another.
func (p Point) Toward(to Point, share float64) Point {
	x, y := to.from(p)
	return rounded(float64(p.X)+x*share, float64(p.Y)+y*share)
}

func (p Point) from(origin Point) (x, y float64) {
	return float64(p.X - origin.X), float64(p.Y - origin.Y)
}

// apart is the length of a straight line, in a Point's units.
func apart(a, b Point) float64 {
	x, y := b.from(a)
	return math.Sqrt(x*x + y*y)
}

// Span is Length between two points.
func (d Diagonals) Span(a, b Point) float64 {
	x, y := b.from(a)
	x, y = math.Abs(x)/Foot, math.Abs(y)/Foot
	if x < y && d < HexRows || d == HexColumns {
		x, y = y, x
	}
	switch d {
	case Straight:
		return math.Sqrt(x*x + y*y)
	case Equal:
		return x
	case Alternating:
		return x + y/2
	case Sum:
		return x + y
	}
	slant := y / math.Sqrt(3)
	return max(x+slant, 2*slant)
}

// turn is positive if p is to one side of the line from a to b, negative if to the other, and zero if on it.
func turn(a, b, p Point) int64 {
	return int64(b.X-a.X)*int64(p.Y-a.Y) - int64(b.Y-a.Y)*int64(p.X-a.X)
}

// box is the rectangle around some points.
type box struct{ from, to Point }

func boxOf(a, b Point) box {
	return box{Point{min(a.X, b.X), min(a.Y, b.Y)}, Point{max(a.X, b.X), max(a.Y, b.Y)}}
}

func around(points []Point) box {
	b := box{points[0], points[0]}
	for _, p := range points {
		b = box{boxOf(b.from, p).from, boxOf(b.to, p).to}
	}
	return b
}

func (b box) widened(by int32) box {
	return box{Point{b.from.X - by, b.from.Y - by}, Point{b.to.X + by, b.to.Y + by}}
}

func (b box) holds(p Point) bool {
	return p.X >= b.from.X && p.X <= b.to.X && p.Y >= b.from.Y && p.Y <= b.to.Y
}

func (b box) meets(o box) bool {
	return b.from.X <= o.to.X && o.from.X <= b.to.X && b.from.Y <= o.to.Y && o.from.Y <= b.to.Y
}

func (b box) corners() [4]Point {
	return [4]Point{b.from, {b.to.X, b.from.Y}, b.to, {b.from.X, b.to.Y}}
}

func (b box) nearest(p Point) Point {
	return Point{max(b.from.X, min(p.X, b.to.X)), max(b.from.Y, min(p.Y, b.to.Y))}
}

// line runs between two points.
type line struct{ a, b Point }

func (l line) holds(p Point) bool { return turn(l.a, l.b, p) == 0 && boxOf(l.a, l.b).holds(p) }

// touches reports whether two lines have any point in common.
func (l line) touches(o line) bool {
	p, q := turn(l.a, l.b, o.a), turn(l.a, l.b, o.b)
	if p > 0 && q > 0 || p < 0 && q < 0 {
		return false
	}
	r, s := turn(o.a, o.b, l.a), turn(o.a, o.b, l.b)
	if r > 0 && s > 0 || r < 0 && s < 0 {
		return false
	}
	return p != 0 || q != 0 || boxOf(l.a, l.b).meets(boxOf(o.a, o.b))
}

func (l line) nearest(p Point) Point {
	x, y := l.b.from(l.a)
	px, py := p.from(l.a)
	along, whole := px*x+py*y, x*x+y*y
	switch {
	case along <= 0:
		return l.a
	case along >= whole:
		return l.b
	}
	return l.a.Toward(l.b, along/whole)
}

// What is counted, as crossings are, is counted for a line moved by this much. It then never runs along an edge or
// through a corner, and steps add up to the same as the whole.
const nudgeX, nudgeY = 0.013717, 0.007319

// crosses returns the share of l at which it crosses another line, once nudged.
func (l line) crosses(o line) (share float64, ok bool) {
	x, y := l.b.from(l.a)
	ox, oy := o.b.from(o.a)
	px, py := o.a.from(l.a)
	px, py = px-nudgeX, py-nudgeY
	whole := x*oy - y*ox
	if whole == 0 {
		return 0, false
	}
	share, along := (px*oy-py*ox)/whole, (px*y-py*x)/whole
	return share, share > 0 && share < 1 && along > 0 && along < 1
}

// outline is the corners of a polygon, in turn.
type outline []Point

func (o outline) side(i int) line {
	if i == 0 {
		return line{o[len(o)-1], o[0]}
	}
	return line{o[i-1], o[i]}
}

// encloses reports whether a point is inside, once nudged.
func (o outline) encloses(p Point) (inside bool) {
	for i := range o {
		if l := o.side(i); (l.a.Y > p.Y) != (l.b.Y > p.Y) {
			x, y := l.b.from(l.a)
			px, py := p.from(l.a)
			inside = inside != (px+nudgeX < (py+nudgeY)*x/y)
		}
	}
	return inside
}

// holds reports whether a point is inside or on the edge.
func (o outline) holds(p Point) bool { return o.encloses(p) || o.rims(p) }

// rims reports whether a point is on the edge.
func (o outline) rims(p Point) bool {
	for i := range o {
		if o.side(i).holds(p) {
			return true
		}
	}
	return false
}
