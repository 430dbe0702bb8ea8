package play

import (
	"github.com/fray-engine/fray/engine/internal/core/ask"
	"github.com/fray-engine/fray/engine/internal/dice"
	"github.com/fray-engine/fray/engine/internal/live/save"
	"github.com/fray-engine/fray/engine/internal/text/fault"
)

// Roll is some notation, rolled.
type Roll struct {
	Total int
	Dice  []ask.Face
	// Text is the working, which has no words in it.
	Text string
}

// RollDice rolls notation outside any fight. Typed faces come first.
func RollDice(expr *dice.Expr, seed string, typed []int) (Roll, error) {
	t := &live{stream: dice.NewStream(seed)}
	for _, face := range typed {
		t.spare = append(t.spare, save.Typed{Face: face})
	}
	var result dice.Result
	stop := ask.Attempt(func() { result = t.roll(expr) })
	return Roll{result.Total, t.faces, result.Text}, fault.First(stop.Err, t.leftOver())
}
