package board

import "math"

// grid sorts edges into square cells, so that a line is tested only against those near it.
type grid struct {
	box
	// A cell's side is 1<<shift.
	shift         uint8
	columns, rows int32
	// A cell's edges are listed from its start to the next cell's.
	starts, listed []int32
}

func newGrid(edges []edge) (g grid) {
	if len(edges) == 0 {
		return g
	}
	g.box = box{edges[0].a, edges[0].a}
	length := 0.0
	for _, e := range edges {
		g.box, length = around([]Point{g.from, g.to, e.a, e.b}), length+apart(e.a, e.b)
	}
	g.box = g.widened(2 * Foot)
	// There is about a cell to an edge, unless the edges are so long that listing them would take too much room.
	const smallest, mostListed = 9, 400_000
	for g.shift = smallest; ; g.shift++ {
		g.columns, g.rows = (g.to.X-g.from.X)>>g.shift+1, (g.to.Y-g.from.Y)>>g.shift+1
		if int64(g.columns)*int64(g.rows) <= int64(len(edges)+16) && int64(length)>>g.shift < mostListed {
			break
		}
	}
	g.starts = make([]int32, g.columns*g.rows+2)
	for pass := range 2 {
		for i, e := range edges {
			for w := g.walk(e.line, 0); w.next(); {
				for cell := w.first; cell <= w.last; cell++ {
					if pass == 0 {
						g.starts[cell+2]++
					} else {
						g.listed[g.starts[cell+1]] = int32(i)
						g.starts[cell+1]++
					}
				}
			}
		}
		if pass == 0 {
			g.listed = make([]int32, addUp(g.starts))
		}
	}
	return g
}

// walk goes through the cells that come within a margin of a line, a row at a time.
type walk struct {
	g                *grid
	row, end, stride int32
	left, right      int32
	// x is where the line would cross the top of row 0, and slope how that changes downward.
	x, slope, margin float64
	first, last      int32
}

func (g *grid) walk(l line, margin int32) walk {
	b := boxOf(l.a, l.b).widened(margin + 1)
	if g.rows == 0 || !b.meets(g.box) {
		return walk{}
	}
	from, to := g.nearest(b.from), g.nearest(b.to)
	w := walk{
		g: g, row: (from.Y-g.from.Y)>>g.shift - 1, end: (to.Y - g.from.Y) >> g.shift, stride: 1,
		left: (from.X - g.from.X) >> g.shift, right: (to.X - g.from.X) >> g.shift,
	}
	if w.row+1 < w.end && w.left < w.right && l.a.Y != l.b.Y {
		x, y := l.b.from(l.a)
		w.slope = x / y
		w.x = float64(l.a.X-g.from.X) - float64(l.a.Y-g.from.Y)*w.slope
		w.margin = float64(margin+1)*(1+math.Abs(w.slope)) + math.Abs(w.slope)*float64(int32(1)<<g.shift)/2
	}
	// From the line's own start, since what stops it is most often near.
	if l.b.Y < l.a.Y {
		w.row, w.end, w.stride = w.end+1, w.row+1, -1
	}
	return w
}

func (w *walk) next() bool {
	if w.row == w.end {
		return false
	}
	w.row += w.stride
	g, left, right := w.g, w.left, w.right
	if w.margin > 0 {
		middle := w.x + w.slope*float64((2*w.row+1)<<(g.shift-1))
		left, right = g.cell(middle-w.margin, w.left, w.right), g.cell(middle+w.margin, w.left, w.right)
	}
	w.first, w.last = w.row*g.columns+left, w.row*g.columns+right
	return true
}

// edges are those of the row's cells. One that is in several cells comes once for each.
func (w *walk) edges() []int32 { return w.g.listed[w.g.starts[w.first]:w.g.starts[w.last+1]] }

// cell is the row or column that lies so far into the grid, or the nearest within a range.
func (g *grid) cell(offset float64, least, most int32) int32 {
	return int32(max(int64(least), min(int64(offset)>>g.shift, int64(most))))
}
