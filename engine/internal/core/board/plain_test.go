package board

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/require"
)

// These tests check the board against a search that shares none of its shortcuts: every point near any corner or along
// any zone is tried against every other, and every leg against every wall.

const side = 60

type spot struct{ x, y float64 }

func spotOf(p Point) spot {
	x, y := p.Feet()
	return spot{x, y}
}

func (a spot) toward(b spot, share float64) spot {
	return spot{a.x + (b.x-a.x)*share, a.y + (b.y-a.y)*share}
}
func (a spot) to(b spot) float64 { return math.Hypot(b.x-a.x, b.y-a.y) }

func (a spot) onto(w [2]spot) spot {
	x, y := w[1].x-w[0].x, w[1].y-w[0].y
	return w[0].toward(w[1], max(0, min(1, ((a.x-w[0].x)*x+(a.y-w[0].y)*y)/(x*x+y*y))))
}

func cut(a, b spot, w [2]spot) (share float64, ok bool) {
	x, y, wx, wy, px, py := b.x-a.x, b.y-a.y, w[1].x-w[0].x, w[1].y-w[0].y, w[0].x-a.x, w[0].y-a.y
	share, along := (px*wy-py*wx)/(x*wy-y*wx), (px*y-py*x)/(x*wy-y*wx)
	return share, share >= 0 && share <= 1 && along >= -1e-9 && along <= 1+1e-9
}

func sidesOf(from, to spot) [][2]spot {
	return [][2]spot{{from, {to.x, from.y}}, {{to.x, from.y}, to}, {to, {from.x, to.y}}, {{from.x, to.y}, from}}
}

// randomGround has walls of every kind, some in chains, and up to two zones. Nothing lies on whole feet.
func randomGround(r *rand.Rand, walls int) *Ground {
	anywhere := func() Point { return Point{r.Int32N(side*Foot/2)*2 + 1, r.Int32N(side*Foot/2)*2 + 1} }
	var list []Wall
	for i := range walls {
		w := Wall{From: anywhere(), Kind: []Kind{Solid, Solid, Solid, Solid, Window, Door, Door, Low}[r.IntN(8)], Open: r.IntN(2) == 0}
		if i > 0 && r.IntN(2) == 0 {
			w.From = list[i-1].To
		}
		w.To = w.From.Toward(anywhere(), (0.15+r.Float64()/2)*min(1, 15/float64(walls)))
		list = append(list, w)
	}
	var zones []Zone
	for _, z := range []Zone{{Difficult: true}, {Impassable: true}} {
		if x, y := anywhere().Feet(); r.IntN(2) == 0 {
			z.Points = rectangle(x, y, x+float64(3+r.IntN(25)), y+float64(3+r.IntN(25)))
			zones = append(zones, z)
		}
	}
	return groundOf([]Point{{}, PointAt(side, side)}, list, zones...)
}

type plain struct {
	trip       *Trip
	firm, low  [][2]spot
	mud, spots []spot
}

func plainOf(g *Ground, t *Trip) *plain {
	p := &plain{trip: t, firm: sidesOf(spot{-0.001, -0.001}, spot{side + 0.001, side + 0.001})}
	for _, w := range g.Map.Walls {
		if ends := [2]spot{spotOf(w.From), spotOf(w.To)}; w.Kind == Low && !t.Flies {
			p.low = append(p.low, ends)
		} else if w.Kind != Low && (w.Kind != Door || !w.Open) {
			p.firm = append(p.firm, ends)
		}
	}
	for _, z := range g.Map.Zones {
		if from, to := spotOf(z.Points[0]), spotOf(z.Points[2]); z.Impassable && !t.Flies {
			p.firm = append(p.firm, sidesOf(from, to)...)
		} else if !t.Flies {
			p.mud = []spot{from, to}
			for _, s := range sidesOf(spot{from.x - 0.01, from.y - 0.01}, spot{to.x + 0.01, to.y + 0.01}) {
				for share := 0.0; share < 1; share += 1 / s[0].to(s[1]) {
					p.spots = append(p.spots, s[0].toward(s[1], share))
				}
			}
		}
	}
	for _, b := range t.Bodies {
		x, y := float64(b.At.X), float64(b.At.Y)
		p.firm = append(p.firm, sidesOf(spot{x - 2.499, y - 2.499}, spot{x + 2.499, y + 2.499})...)
	}
	for _, w := range append(p.low, p.firm[4:]...) {
		for _, end := range w {
			for k := range 5 {
				p.spots = append(p.spots, spot{end.x + 0.03*math.Cos(float64(k)*1.2566), end.y + 0.03*math.Sin(float64(k)*1.2566)})
			}
		}
	}
	return p
}

// shut stops every gap under some width: for good between firm things, and with a climb beside a low wall.
func (p *plain) shut(width float64) *plain {
	q, all := *p, append(append([][2]spot{}, p.firm...), p.low...)
	q.firm, q.low = all[:len(p.firm):len(p.firm)], all[len(p.firm):len(all):len(all)]
	for i, w := range all {
		for k, other := range all {
			for _, end := range w {
				if near := end.onto(other); end.to(near) < width && end.to(near) > 1e-6 {
					if plug := [2]spot{end, end.toward(near, 1.0001)}; max(i, k) < len(p.firm) {
						q.firm = append(q.firm, plug)
					} else {
						q.low = append(q.low, plug)
					}
				}
			}
		}
	}
	return &q
}

func (p *plain) leg(a, b spot) float64 {
	for _, w := range p.firm {
		if _, hit := cut(a, b, w); hit {
			return math.Inf(1)
		}
	}
	x, y := math.Abs(a.x-b.x), math.Abs(a.y-b.y)
	feet := []float64{Straight: a.to(b), Equal: max(x, y), Alternating: max(x, y) + min(x, y)/2, Sum: x + y}[p.trip.Measure]
	if p.mud != nil {
		x0, x1 := (p.mud[0].x-a.x)/(b.x-a.x), (p.mud[1].x-a.x)/(b.x-a.x)
		y0, y1 := (p.mud[0].y-a.y)/(b.y-a.y), (p.mud[1].y-a.y)/(b.y-a.y)
		feet *= 1 + max(0, min(1, max(x0, x1), max(y0, y1))-max(0, min(x0, x1), min(y0, y1)))
	}
	for _, w := range p.low {
		if _, hit := cut(a, b, w); hit {
			feet += 5
		}
	}
	return feet
}

// costs returns the cost of the cheapest way from one place to any other.
func (p *plain) costs(from Place) func(to Place) float64 {
	spots := append([]spot{spotOf(from.Point())}, p.spots...)
	cost, done := make([]float64, len(spots)), make([]bool, len(spots))
	for i := range cost[1:] {
		cost[i+1] = math.Inf(1)
	}
	for at := 0; at >= 0; {
		done[at] = true
		next := -1
		for i := range spots {
			if !done[i] {
				if cost[i] = min(cost[i], cost[at]+p.leg(spots[at], spots[i])); !math.IsInf(cost[i], 1) && (next < 0 || cost[i] < cost[next]) {
					next = i
				}
			}
		}
		at = next
	}
	return func(to Place) float64 {
		least := math.Inf(1)
		for i, s := range spots {
			if cost[i] < least {
				least = min(least, cost[i]+p.leg(s, spotOf(to.Point())))
			}
		}
		return least
	}
}

// freePlace is clear of every wall and body, so that who may leave what does not come into it.
func freePlace(r *rand.Rand, g *Ground, p *plain) Place {
	for {
		at := At(1+r.IntN(side-1), 1+r.IntN(side-1))
		free := g.Footing(p.trip, at).By == Nothing && !p.trip.covers(Point{-Foot * side, 0}, at.Point())
		for _, w := range append(p.low, p.firm...) {
			free = free && spotOf(at.Point()).to(spotOf(at.Point()).onto(w)) > 0.1
		}
		if free {
			return at
		}
	}
}

var seeds = 25

func TestWaysAreWithinATenthOfAPlainSearch(t *testing.T) {
	bent, barred := 0, 0
	for seed := range uint64(seeds) {
		r := rand.New(rand.NewPCG(seed, 26))
		// A large map has fewer links, and fields that leave some stops out.
		walls := 4 + r.IntN(20)
		if seed%12 == 11 {
			walls = 70
		}
		g, trip := randomGround(r, walls), Trip{Measure: Diagonals(r.IntN(int(HexRows))), Flies: r.IntN(6) == 0}
		for range r.IntN(4) {
			trip.Bodies = append(trip.Bodies, Body{At: At(r.IntN(side), r.IntN(side))})
		}
		p := plainOf(g, &trip)
		from := freePlace(r, g, p)
		// A nook may be entered, so the way is checked against the walls alone, and its cost against every crack shut.
		most, least := p.shut(2.02).costs(from), p.costs(from)
		reach := g.Reach(&trip, from, 30, 1, nil)
		for range 30 {
			to := freePlace(r, g, p)
			feet, points, ok := g.Way(&trip, from, to)
			if limit := 1.1*most(to) + 0.3; to != from && !math.IsInf(limit, 1) {
				require.True(t, ok, "seed %d to %v", seed, to)
				require.LessOrEqual(t, feet, limit, "seed %d to %v", seed, to)
				if limit < 30 {
					require.Contains(t, reach, to, "seed %d", seed)
				}
			}
			if least(to) > 31 && p.low == nil {
				require.NotContains(t, reach, to, "seed %d", seed)
			}
			if !ok {
				barred++
				continue
			}
			walked, at := 0.0, spotOf(from.Point())
			for _, next := range points {
				walked, at = walked+p.leg(at, spotOf(next)), spotOf(next)
			}
			require.False(t, math.IsInf(walked, 1), "seed %d to %v goes through a wall", seed, to)
			if p.low == nil && to != from {
				require.InDelta(t, walked, feet, 0.05, "seed %d to %v", seed, to)
			}
			bent += min(1, len(points)-1)
		}
	}
	require.Greater(t, bent, 200)
	require.Greater(t, barred, 0)
}

func TestNoWayGoesThroughACrack(t *testing.T) {
	for seed := range uint64(200) {
		// A ring of walls, each of which stops short of the next. One gap is wide in half of the rings.
		r := rand.New(rand.NewPCG(seed, 2))
		corner := func(i int) spot {
			return spot{20 * math.Cos(float64(i)*math.Pi/4+float64(seed)), 20 * math.Sin(float64(i)*math.Pi/4+float64(seed))}
		}
		var walls []Wall
		for i := range 8 {
			short := r.Float64() * 1.95
			if i == 0 && seed%2 == 0 {
				short += 2.1
			}
			from, to := corner(i), corner(i+1).toward(corner(i), short/corner(0).to(corner(1)))
			walls = append(walls, wall([]Kind{Solid, Window, Door}[r.IntN(3)], from.x, from.y, to.x, to.y))
		}
		_, _, ok := groundOf(nil, walls).Way(&Trip{}, At(0, 0), At(30, r.IntN(30)))
		require.Equal(t, seed%2 == 0, ok, "seed %d", seed)
	}
}

func TestSightIsAsAPlainLookAtEveryWall(t *testing.T) {
	for seed := range uint64(40) {
		r := rand.New(rand.NewPCG(seed, 3))
		g := randomGround(r, 1+r.IntN(60))
		for range 200 {
			from, to := At(r.IntN(side+20)-10, r.IntN(side+20)-10), At(r.IntN(side), r.IntN(side))
			a, b, blocked, covered := spotOf(from.Point()), spotOf(to.Point()), false, false
			for _, w := range g.Map.Walls {
				ends := [2]spot{spotOf(w.From), spotOf(w.To)}
				if share, hit := cut(a, b, ends); hit && share > 1e-9 && share < 1-1e-9 {
					blocked = blocked || w.Kind == Solid || w.Kind == Door && !w.Open
					covered = covered || (w.Kind == Low || w.Kind == Window) && b.to(b.onto(ends)) <= 5
				}
			}
			sight := g.Sight(from, to, 0)
			require.Equal(t, blocked, !sight.Clear(), "seed %d, %v to %v", seed, from, to)
			require.Equal(t, covered && !blocked, sight.Cover >= 0, "seed %d, %v to %v", seed, from, to)
		}
	}
}
