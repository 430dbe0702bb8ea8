package board

import (
	"math"
	"math/rand/v2"
	"os"
	"testing"
	"time"
)

func init() {
	if os.Getenv("MANY") != "" {
		seeds = 700
	}
}
func TestZZ(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 1))
	box := func(x, y float64) []Wall {
		return []Wall{wall(Solid, x-3, y-3, x+3, y-3), wall(Solid, x+3, y-3, x+3, y+3), wall(Solid, x+3, y+3, x-3, y+3), wall(Solid, x-3, y+3, x-3, y-3)}
	}
	sticks := func(size, l float64, k Kind) (w []Wall) {
		for range 4990 {
			x, y, a := r.Float64()*size, r.Float64()*size, r.Float64()*7
			w = append(w, wall(k, x, y, x+l*math.Cos(a), y+l*math.Sin(a)))
		}
		return
	}
	discs := func(size, rad float64, imp bool, jag float64) (z []Zone) {
		for range 200 {
			x, y := r.Float64()*size, r.Float64()*size
			q := Zone{Impassable: imp, Difficult: !imp}
			for k := range 200 {
				a := float64(k) * math.Pi / 100
				d := rad * (1 + jag*r.Float64())
				q.Points = append(q.Points, PointAt(x+d*math.Cos(a), y+d*math.Sin(a)))
			}
			z = append(z, q)
		}
		return
	}
	for _, c := range []struct {
		n string
		w []Wall
		z []Zone
	}{
		{"sticks", sticks(1000, 6, Solid), nil}, {"low", sticks(1000, 6, Low), nil}, {"doors", sticks(1000, 6, Door), nil}, {"long", sticks(1000, 800, Solid), nil}, {"longlow", sticks(1000, 800, Low), nil}, {"heap", sticks(10, 3, Solid), nil}, {"outlier", append(sticks(1000, 6, Solid), wall(Solid, 9e5, 9e5, 9e5, 9e5+5)), nil},
		{"mud", nil, discs(1000, 20, false, 0)}, {"pits", nil, discs(1000, 15, true, 0)}, {"jagged", nil, discs(1000, 15, true, .3)}, {"bigmud", nil, discs(1000, 400, false, .1)}, {"all", sticks(1000, 6, Solid), discs(1000, 20, false, .05)}} {
		t0 := time.Now()
		g := groundOf(nil, append(c.w, box(1020, 1020)...), c.z...)
		b := time.Since(t0)
		t0 = time.Now()
		f, _, ok := g.Way(&Trip{}, At(-20, -20), At(1010, 900))
		w := time.Since(t0)
		w1 := g.Map.notes.work
		t0 = time.Now()
		_, _, ok2 := g.Way(&Trip{}, At(-20, -20), At(1020, 1020))
		u := time.Since(t0)
		w2 := g.Map.notes.work
		t0 = time.Now()
		n := len(g.Reach(&Trip{}, At(500, 500), 120, 2, nil))
		t.Log(c.n, "stops", len(g.Map.stops), "edges", len(g.Map.edges), "build", b, "far", w, int(f), ok, w1/1000, "none", u, ok2, w2/1000, "reach", time.Since(t0), n)
	}
}
