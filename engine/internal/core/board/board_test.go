package board

import (
	"testing"

	"github.com/stretchr/testify/require"
)

func TestNoDistanceFallsShortOfAtLeast(t *testing.T) {
	for d := range Diagonals(len(DiagonalNames)) {
		for x := -40; x <= 40; x++ {
			for y := range 40 {
				for _, across := range []int{0, 5, 10, 15} {
					a, b := At(0, 0), At(x, y)
					require.LessOrEqual(t, AtLeast(a, b, across), d.Distance(a, b, across), DiagonalNames[d])
				}
			}
		}
	}
}
