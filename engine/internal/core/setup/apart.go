package setup

import (
	"slices"

	"github.com/fray-engine/fray/engine/internal/core/board"
	"github.com/fray-engine/fray/engine/internal/core/roster"
)

// A side stands in ranks of so many, with so many feet between neighbours and between ranks.
const (
	abreast = 5
	gap     = 10
)

// line is a side that is being drawn up. Its front is an x, and back is the way that its ranks grow.
type line struct {
	side        string
	front, back int
	// count is how many stand in it. The last rank reaches from left to right, and is so deep.
	count, left, right, depth int
}

// lineUp places everyone who has no place. The first side's front is at x = 0, and the others face it from so many
// feet away: to the east, then to the west, then twice as far.
func lineUp(all roster.Roster, apart int) {
	var lines []line
	// The unseen come last, so that no gap in a rank gives them away.
	for _, unseen := range []bool{false, true} {
		for _, c := range all {
			if c.At.On || c.Unseen() != unseen {
				continue
			}
			n := slices.IndexFunc(lines, func(l line) bool { return l.side == c.Side })
			if n < 0 {
				n = len(lines)
				back := n%2*2 - 1
				lines = append(lines, line{side: c.Side, front: back * ((n + 1) / 2) * apart, back: back})
			}
			c.At = lines[n].add(c.Across)
		}
	}
}

// add returns the place of one more, who is so many feet across. A rank fills from its middle outward.
func (l *line) add(across int) board.Place {
	half, y := across/2, 0
	switch file := l.count % abreast; {
	case file == 0:
		l.front += l.back * l.depth
		l.left, l.right, l.depth = -half, half, 0
	case file%2 == 1:
		y = l.right + gap + half
		l.right = y + half
	default:
		y = l.left - gap - half
		l.left = y - half
	}
	l.count, l.depth = l.count+1, max(l.depth, across+gap)
	return board.At(l.front+l.back*half, y)
}
