package dice

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/fray-engine/fray/engine/internal/text/fault"
)

func TestSlipsAreRefusedUnlessStored(t *testing.T) {
	for _, tc := range []struct {
		notation, advice string
		// What it has always come to on these faces.
		faces []int
		total int
	}{
		{"3d6 x 10", "write *10", []int{1, 2, 3}, 6},
		{"1d4X100", "write *100", []int{4}, 4},
		{"2d6x2", "write *2", []int{2, 3, 4}, 9},
		{"1d6 x6", "write *6", []int{6, 1}, 7},
		{"1d4x1d6", "+d6", []int{3}, 0},
		{"2d6 d8", "+d8", []int{1, 2}, 0},
		{"2d6d8", "+d8", []int{1, 2}, 0},
		{"5d6 d4", "+d4", []int{1, 2, 3, 4, 5}, 5},
		{"1d6! 1d4", "+d4", []int{2}, 0},
		{"1d8r!=5", "r<5r>5", []int{1, 5, 2}, 7},
		{"1d8 ro != 5", "not equal", []int{1, 1}, 1},
		{"2dFr-1", "r=-1", []int{-1, 0}, -2},
		{"1d6!7", "no face would explode", []int{6}, 6},
		{"1d6r6!", "no face would explode", []int{6, 5}, 5},
		{"1d6r1r<1", "no face would be rerolled", []int{2}, 2},
		{"2d6>=7", "each die and not their total", []int{6, 6}, 0},
		{"2d6<7", "each die and not their total", []int{6, 6}, 2},
		{"2d6dl2", "leaves nothing", []int{1, 2}, 0},
		{"1d20d", "leaves nothing", []int{9}, 0},
		{"3d6kh1dh1", "leaves nothing", []int{1, 2, 3}, 0},
		{"2d6kh0", "chooses none", []int{1, 2}, 0},
		{"2d6dl0", "chooses none", []int{1, 2}, 3},
		{"3d6k4", "more than the 3", []int{1, 2, 3}, 6},
	} {
		_, err := Parse(tc.notation)
		require.ErrorContains(t, err, tc.advice, tc.notation)
		assert.Equal(t, fault.InvalidInput, fault.Of(err).Code, tc.notation)
		src := &script{faces: tc.faces}
		assert.Equal(t, tc.total, stored(t, tc.notation).Total(src), tc.notation)
		assert.Empty(t, src.faces, tc.notation)
	}
}
