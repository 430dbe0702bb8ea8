package play

import (
	"cmp"

	"github.com/fray-engine/fray/engine/internal/core/ask"
	"github.com/fray-engine/fray/engine/internal/dice"
	"github.com/fray-engine/fray/engine/internal/live/save"
	"github.com/fray-engine/fray/engine/internal/text/fault"
)

// Roll is some notation, rolled.
type Roll struct {
	Total int
	Dice  []Die
	// Text is the working, which has no words in it.
	Text string
}

// Die is one die of a roll.
type Die struct {
	Sides, Face int
	Kept        bool
	// Typed dice were rolled at the table.
	Typed bool `shape:"optional"`
	// Fate dice have the faces -1, 0 and 1.
	Fate bool `shape:"optional"`
}

// RollDice rolls notation outside any fight. Typed faces come first.
func RollDice(expr *dice.Expr, seed string, typed []int) (Roll, error) {
	t := &live{stream: dice.NewStream(seed)}
	for _, face := range typed {
		t.spare = append(t.spare, save.Typed{Face: face})
	}
	var result dice.Result
	stop := ask.Attempt(func() { result = t.roll(expr) })
	roll := Roll{result.Total, make([]Die, len(t.faces)), result.Text}
	for i, f := range t.faces {
		roll.Dice[i] = Die{cmp.Or(f.Sides, 3), f.Face, f.Kept, f.Typed, f.Sides == dice.Fate}
	}
	return roll, fault.First(stop.Err, t.leftOver())
}
