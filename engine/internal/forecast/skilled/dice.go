package skilled

import (
	"github.com/fray-engine/fray/engine/internal/core/ask"
	"github.com/fray-engine/fray/engine/internal/core/tactics"
	"github.com/fray-engine/fray/engine/internal/dice"
)

// A move is tried on the points of a Korobov lattice, which cover every die's faces and every pair's far more evenly
// than random rolls would. Dice past the first few are random.
const (
	samples    = 101
	multiplier = 12
	evenDice   = 8
)

// trying is the table of the lab and of rehearsals. Its dice are its own, so it knows nothing of any fight's.
type trying struct {
	ask.Silent
	ask.RolledOut
	stream dice.Stream
	// point is the lattice's next coordinate, and drawn counts the dice since the sample began.
	point, drawn int
	// player, when set, answers questions.
	player *tactics.Player
}

func (t *trying) sample(n int) {
	t.point, t.drawn, t.stream = n, 0, dice.Stream{}.Trial(uint64(n)) //nolint:gosec // Never negative.
}

func (t *trying) Face(sides, left int) int {
	t.drawn++
	if t.drawn > evenDice || sides == dice.Fate {
		return t.stream.Face(sides, left)
	}
	// Each die has its own shift, or the first point would be all ones.
	at := (t.point + 37*t.drawn) % samples
	t.point = t.point * multiplier % samples
	return 1 + (2*at+1)*sides/(2*samples)
}

func (t *trying) Die(_ ask.Roller, sides int) int { return t.Face(sides, 1) }

func (t *trying) Aside(_ ask.Roller, sides int) int { return t.Face(sides, 1) }

func (t *trying) Pool(_ ask.Roller, pool ask.Pool) int {
	total, _ := pool.Roll(t)
	return total
}

func (t *trying) Dice(_ ask.Roller, expr *dice.Expr) int { return expr.Total(t) }

func (t *trying) Pick(n int) int { return t.Face(n, 1) - 1 }

func (t *trying) Asks(by int, kind string) bool { return t.player != nil && t.player.Asks(by, kind) }

func (t *trying) Ask(q *ask.Question) *ask.Option { return t.player.Ask(q) }
