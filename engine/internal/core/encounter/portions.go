package encounter

import (
	"cmp"
	"slices"

	"github.com/fray-engine/fray/engine/internal/core/ask"
	"github.com/fray-engine/fray/engine/internal/core/events"
	"github.com/fray-engine/fray/engine/internal/core/traits"
)

// Portion is damage of one type within a blow: dice that are still to be rolled, or else an amount.
type Portion struct {
	Dice   *ask.Amount
	Amount int
	Type   string
	Reason events.Reason
	// Once keeps a critical hit from rolling its dice again.
	Once bool

	// again marks that second roll, which has no flat part.
	again bool
	by    *Combatant
}

// sameType is the portions of a blow that have one type.
type sameType struct {
	of       *Blow
	from, to int
}

// byType adds a hit's further portions to a blow, and takes the sum of each type through the target's traits and then
// the
// game's own resistances. It leaves the types that come to anything in s.types.
func (s *State) byType(b *Blow) int {
	s.portions = s.portions[:0]
	for i := range b.Portions {
		s.portion(b, b.Portions[i])
	}
	if len(b.Portions) == 0 && !b.Harmless {
		whole := Portion{Amount: s.ownPart(b)}
		if !s.Noted() {
			whole.Reason.Key = "reason.damage"
		}
		s.portion(b, whole)
	}
	if b.Hit && s.Traited {
		s.hits = s.fire(s.hits[:0], occasion{on: traits.Hit, bearer: b.From, other: b.To, weapon: b.Weapon})
		for _, t := range s.hits {
			if t.Damage != nil && !t.Save.Given() {
				s.portion(b, Portion{Dice: t.Damage, Type: t.DamageType, Reason: t.Reason()})
			}
		}
	}
	b.Harmless = len(s.portions) == 0
	groups := make([]sameType, 0, few)
	for i := range s.portions {
		if i == 0 || s.portions[i].Type != s.portions[i-1].Type {
			groups = append(groups, sameType{b, i, i})
		}
		groups[len(groups)-1].to++
	}
	s.types = s.types[:0]
	amount := s.resister.Soften(b, addUp(s, 0, false, groups, (*State).takeType))
	s.DropLoneNote()
	return amount
}

// portion lists one after the others of its type, and twice if its dice are doubled.
func (s *State) portion(b *Blow, it Portion) {
	it.Type, it.by = cmp.Or(it.Type, b.Type), b.From
	at := len(s.portions)
	for i := range s.portions {
		if s.portions[i].Type == it.Type {
			at = i + 1
		}
	}
	s.portions = append(s.portions, it)
	copy(s.portions[at+1:], s.portions[at:])
	s.portions[at] = it
	if b.Critical && it.Dice != nil && !it.Dice.Fixed && !it.again && !it.Once {
		it.again, it.Reason = true, events.Reason{Key: "reason.again"}
		s.portion(b, it)
	}
}

func (s *State) rollPortion(it Portion, _ int) int {
	switch {
	case it.again:
		it.Amount = s.rollAgain(it.by, it.Dice)
	case it.Dice != nil:
		it.Amount = s.RollDice(it.by, it.Dice, "purpose.damage") + it.Dice.Flat
	}
	if it.Reason == (events.Reason{}) {
		return it.Amount
	}
	return s.PlusFor(it.Amount, it.Reason)
}

func (s *State) takeType(g sameType, _ int) int {
	b, damageType := g.of, s.portions[g.from].Type
	left := addUp(s, 0, false, s.portions[g.from:g.to], (*State).rollPortion)
	left += s.Plus(max(0, -left), "reason.notBelowZero")
	if left > 0 && s.expects(traits.Hurt) {
		left = s.guarded(b, damageType, left)
	}
	if left > 0 {
		left = s.resister.Resist(b, damageType, left)
	}
	if s.types = slices.DeleteFunc(s.types, func(it string) bool { return it == damageType }); left > 0 {
		s.types = append(s.types, damageType)
	}
	return left
}

// rollAgain is RollDice, reported without the amount's flat part.
func (s *State) rollAgain(by *Combatant, a *ask.Amount) int {
	log := s.Log
	s.Log = nil
	rolled := s.RollDice(by, a, "purpose.damage")
	s.Log = log
	s.Rolled(by, "purpose.damage", rolled, nil).Say("log.roll")
	return rolled
}
