package skilled

import (
	"github.com/fray-engine/fray/engine/internal/core/ask"
	"github.com/fray-engine/fray/engine/internal/dice"
)

// A bout is played so many times, and a single move so many. Each number gives the usual dice all their faces alike.
const bouts, tries = 40, 60

// deck is the table on which a game with Habits is measured. Over a run of samples each die shows all its faces evenly,
// and it shows the same one whatever other dice come before it. So two runs differ only by what was done in them.
type deck struct {
	ask.Silent
	ask.RolledOut
	// orders are shuffles of the samples, for runs of each length.
	orders [2][61][tries]uint8
	// sample is the one under way, of size. Turn tells one turn's dice from another's.
	sample, size, turn int
	// drawn counts the turn's dice of each sort, and rolled is whether the sample has had any.
	drawn  [64]int
	rolled bool
	roller int
}

func newDeck() *deck {
	d, luck := &deck{}, dice.NewStream("deck")
	for run, size := range [...]int{bouts, tries} {
		for row := range d.orders[run] {
			order := &d.orders[run][row]
			for i := range size {
				j := luck.Die(i+1) - 1
				order[i], order[j] = order[j], uint8(i) //nolint:gosec // It is under 60.
			}
		}
	}
	return d
}

func (d *deck) start(sample, size int) {
	d.sample, d.size, d.rolled = sample, size, false
	d.startTurn(0)
}

func (d *deck) startTurn(turn int) { d.turn, d.drawn = turn, [len(d.drawn)]int{} }

func (d *deck) Face(sides, _ int) int {
	if sides == dice.Fate {
		return d.Face(3, 1) - 2
	}
	sort := (d.roller + 7*sides) % len(d.drawn)
	d.drawn[sort]++
	d.rolled = true
	rows := &d.orders[d.size/tries]
	at := int(rows[(sort*13+d.turn*17+d.drawn[sort])%len(rows)][d.sample])
	return 1 + (2*at+1)*sides/(2*d.size)
}

func (d *deck) by(r ask.Roller) *deck {
	d.roller = 3*r.By + len(r.Purpose)
	return d
}

func (d *deck) Die(r ask.Roller, sides int) int { return d.by(r).Face(sides, 1) }

func (d *deck) Aside(r ask.Roller, sides int) int { return d.Die(r, sides) }

func (d *deck) Pool(r ask.Roller, pool ask.Pool) int {
	total, _ := pool.Roll(d.by(r))
	return total
}

func (d *deck) Dice(r ask.Roller, expr *dice.Expr) int { return expr.Total(d.by(r)) }

func (d *deck) Pick(n int) int { return d.Face(n, 1) - 1 }
