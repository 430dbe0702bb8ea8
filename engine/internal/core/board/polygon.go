package board

import "github.com/fray-engine/fray/engine/internal/core/schema"

// PointOf reads the two numbers of a schema.Spot.
func PointOf(numbers []*schema.Value) Point {
	return PointAt(float64(numbers[0].Num)/schema.Fine, float64(numbers[1].Num)/schema.Fine)
}

// PointsOf reads a list of them.
func PointsOf(list *schema.Value) (points []Point) {
	for _, spot := range list.List() {
		points = append(points, PointOf(spot.Items))
	}
	return points
}

// Enters returns the share of a straight leg at which it first gets into the polygon with these corners.
func Enters(corners []Point, from, to Point) (share float64, ok bool) {
	o, l := outline(corners), line{from, to}
	share, ok = 1, o.holds(to)
	for i := range o {
		if at, crosses := l.crosses(o.side(i)); crosses && at < share {
			share, ok = at, true
		}
	}
	return share, ok
}
