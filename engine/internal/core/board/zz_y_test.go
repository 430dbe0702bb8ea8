package board

import (
	"github.com/stretchr/testify/assert"
	"math"
	"math/rand/v2"
	"testing"
)

func TestZY(t *testing.T) {
	bent, barred := 0, 0
	for seed := range uint64(seeds) {
		r := rand.New(rand.NewPCG(seed, 26))
		g, trip := randomGround(r, 4+r.IntN(20)), Trip{Measure: Diagonals(r.IntN(int(HexRows))), Flies: r.IntN(6) == 0}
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
				if !ok || feet > limit {
					t.Log(seed, from, to, trip, len(g.Map.Zones), p.mud, len(p.low), feet, most(to), least(to), points)
					break
				}

				if limit < 30 {
					assert.Contains(t, reach, to, "seed %d", seed)
				}
			}
			if least(to) > 31 && p.low == nil {
				assert.NotContains(t, reach, to, "seed %d", seed)
			}
			if !ok {
				barred++
				continue
			}
			walked, at := 0.0, spotOf(from.Point())
			for _, next := range points {
				walked, at = walked+p.leg(at, spotOf(next)), spotOf(next)
			}
			assert.False(t, math.IsInf(walked, 1), "seed %d to %v goes through a wall", seed, to)
			if p.low == nil && to != from {
				assert.InDelta(t, walked, feet, 0.05, "seed %d to %v", seed, to)
			}
			bent += min(1, len(points)-1)
		}
	}
	assert.Greater(t, bent, 200)
	assert.Greater(t, barred, 0)
}
