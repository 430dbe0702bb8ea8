package odds

import "github.com/fray-engine/fray/engine/internal/core/ask"

// Rematch drops the ties that would be rolled again. An outcome holds both totals.
func (t *everyOutcome) Rematch(a, b ask.Pool, lead, least int) (x, y int, settled bool) {
	if len(t.known) > 0 {
		return 0, 0, false
	}
	width := int(b.Count)*int(b.Sides) + 1
	both := t.branch(roll{a: a, b: b, n: lead, least: least, paired: true}, func() *spread {
		mine, theirs := totals(a), totals(b)
		weights := make([]int, len(mine)*width)
		for x, xWeight := range mine {
			for y, yWeight := range theirs {
				if x < least {
					weights[x*width] += xWeight * yWeight
				} else if x+lead != y {
					weights[x*width+y] += xWeight * yWeight
				}
			}
		}
		return spreadOf(0, weights)
	})
	return both / width, both % width, true
}
