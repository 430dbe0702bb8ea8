package sim

import (
	"github.com/fray-engine/fray/engine/internal/core/ask"
	"github.com/fray-engine/fray/engine/internal/core/tactics"
	"github.com/fray-engine/fray/engine/internal/dice"
)

// drawing is the table that rolls from one trial's stream. It draws as live play does, so that a trial can be replayed.
type drawing struct {
	ask.Silent
	ask.RolledOut
	stream dice.Stream
	player *tactics.Player
}

func (t *drawing) Asks(by int, kind string) bool { return t.player.Asks(by, kind) }

func (t *drawing) Ask(q *ask.Question) *ask.Option { return t.player.Ask(q) }

func (t *drawing) Die(_ ask.Roller, sides int) int { return t.stream.Die(sides) }

func (t *drawing) Aside(_ ask.Roller, sides int) int { return t.stream.Die(sides) }

func (t *drawing) Pool(_ ask.Roller, pool ask.Pool) int {
	total, _ := pool.Roll(&t.stream)
	return total
}

func (t *drawing) Dice(_ ask.Roller, expr *dice.Expr) int {
	return expr.Total(&t.stream)
}

func (t *drawing) Pick(n int) int { return t.stream.Die(n) - 1 }

// resumed is the table for finishing a command that has rolled some of its dice.
type resumed struct {
	*drawing
	known ask.Known
	// own is set for a rehearsal, and gives each roller dice of their own, wherever they are listed.
	own func(by int) *dice.Stream
}

func (t *resumed) Face(sides, left int) int {
	if face, ok := t.known.Next(sides); ok {
		return face
	}
	return t.stream.Face(sides, left)
}

func (t *resumed) Die(_ ask.Roller, sides int) int { return t.Face(sides, 1) }

func (t *resumed) Aside(_ ask.Roller, sides int) int { return t.Face(sides, 1) }

func (t *resumed) Pool(r ask.Roller, pool ask.Pool) int {
	var source dice.Source = t
	if t.own != nil && r.By != 0 && len(t.known) == 0 {
		source = t.own(r.By)
	}
	total, _ := pool.Roll(source)
	return total
}

func (t *resumed) Dice(_ ask.Roller, expr *dice.Expr) int { return expr.Total(t) }

func (t *resumed) Pick(n int) int {
	if face, ok := t.known.Next(ask.Picked); ok {
		return face % n
	}
	return t.drawing.Pick(n)
}
