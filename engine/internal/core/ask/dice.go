package ask

import (
	"github.com/fray-engine/fray/engine/internal/core/schema"
	"github.com/fray-engine/fray/engine/internal/dice"
	"github.com/fray-engine/fray/engine/internal/text/messages"
)

// Face is one rolled die.
type Face struct {
	Sides, Face int
	Kept, Typed bool
}

// Picked is the Sides of a Face that records a Pick.
const Picked = -1

// Known is dice that have been rolled already, and come before any others.
type Known []Face

// Next takes the next die, if there is one. A typed die is never a Pick.
func (k *Known) Next(sides int) (face int, ok bool) {
	if len(*k) == 0 || sides == Picked && (*k)[0].Sides != Picked {
		return 0, false
	}
	face, *k = (*k)[0].Face, (*k)[1:]
	if sides != Picked {
		Must(CheckFace(sides, face))
	}
	return face, true
}

// CheckFace refuses a face that is not on its die.
func CheckFace(sides, face int) error {
	switch {
	case dice.Fits(sides, face):
		return nil
	case sides == dice.Fate:
		return messages.Invalid("dice", "roll.notFate", messages.Num("face", face))
	default:
		return messages.Invalid("dice", "roll.notOnDie", messages.Num("face", face), messages.Num("sides", sides))
	}
}

// Pool is some dice added up. With an Edge of 1 or -1 they are rolled twice, for the higher or the lower total.
type Pool struct{ Count, Sides, Edge int8 }

// Roll rolls the pool, and reports whether it kept the second total.
func (p Pool) Roll(src dice.Source) (total int, second bool) {
	total = p.once(src)
	if p.Edge == 0 {
		return total, false
	}
	if other := p.once(src); (other-total)*int(p.Edge) > 0 {
		return other, true
	}
	return total, false
}

func (p Pool) once(src dice.Source) (total int) {
	for left := int(p.Count); left > 0; left-- {
		total += src.Face(int(p.Sides), left)
	}
	return total
}

// Amount is a number or dice from a sheet or an option, parsed once.
type Amount struct {
	Expr *dice.Expr
	// Flat is the part that is not dice.
	Flat int
	// Sides is set for a single die, which needs no interpreter.
	Sides int
	// Fixed is set for a bare number.
	Fixed bool
}

// AmountOf reads a member that a Reader checked as dice. It returns nil for one not given.
func AmountOf(v *schema.Value, key string) *Amount {
	if !v.Has(key) {
		return nil
	}
	expr, err := dice.ParseStored(v.Text(key))
	if err != nil {
		return nil
	}
	count, sides, _, plain := expr.Plain()
	a := &Amount{Expr: expr, Flat: expr.Flat(), Fixed: plain && count == 0}
	if plain && count == 1 {
		a.Sides = sides
	}
	return a
}
