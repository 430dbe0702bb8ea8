package encounter

import (
	"cmp"
	"slices"

	"github.com/fray-engine/fray/engine/internal/core/traits"
)

// part is one part of a blow: its own, or what a trait adds.
type part struct {
	of     *Blow
	trait  Fired
	amount int
	rolled bool
}

// throughTraits adds a hit's further parts to a blow, and takes each part through the target's traits.
// It leaves the types of those that come to anything in s.types.
func (s *State) throughTraits(b *Blow) int {
	parts := append(make([]part, 0, 2*few), part{of: b})
	if b.Hit {
		s.hits = s.fire(s.hits[:0], occasion{on: traits.Hit, bearer: b.From, other: b.To, weapon: b.Weapon})
		for _, t := range s.hits {
			if t.Damage != nil && !t.Save.Given() {
				parts = append(parts, part{of: b, trait: t})
			}
		}
	}
	b.Harmless = b.Harmless && len(parts) == 1
	// At a table the attacker rolls all their dice first. To odds the order is nothing.
	for i := 0; i < len(parts) && s.summer() == nil; i++ {
		s.rollPart(&parts[i])
	}
	s.types = s.types[:0]
	return addUp(s, 0, false, parts, (*State).takePart)
}

func (s *State) rollPart(p *part) {
	switch {
	case p.rolled:
	case p.trait.Trait == nil:
		p.amount = s.ownPart(p.of)
	default:
		p.amount = s.PlusFor(s.RollAmount(p.of.From, p.trait.Damage, "purpose.damage"), p.trait.Reason())
	}
	p.rolled = true
}

// ownPart is a blow's damage before any trait.
func (s *State) ownPart(b *Blow) int {
	if b.Dice != nil {
		b.Amount = b.Dice.Roll(s, b)
	}
	return b.Amount
}

// takePart returns what is left of a part after the target's traits, and adds its type to s.types if anything is.
func (s *State) takePart(p part, _ int) int {
	if s.rollPart(&p); p.amount == 0 {
		return 0
	}
	b, damageType := p.of, p.of.Type
	if p.trait.Trait != nil {
		damageType = cmp.Or(p.trait.DamageType, damageType)
	}
	return s.guarded(b, damageType, p.amount)
}

// guarded is takePart for an amount of one type.
func (s *State) guarded(b *Blow, damageType string, amount int) int {
	// The traits see this part's type alone.
	before := len(s.types)
	s.types = append(s.types, damageType)
	landed := s.types
	s.types = landed[before:]
	guards := make([]guard, 0, few)
	hurt := occasion{on: traits.Hurt, bearer: b.To, other: b.From, weapon: b.Weapon}
	for _, t := range s.fire(make([]Fired, 0, few), hurt) {
		guards = append(guards, guard{t, b})
	}
	left := addUp(s, amount, true, guards, (*State).resist)
	if s.types = landed; left == 0 || slices.Contains(landed[:before], damageType) {
		s.types = landed[:before]
	}
	return left
}

// guard is a trait of the target's that a part of a blow has set off.
type guard struct {
	Fired
	against *Blow
}

// resist returns the change that a trait makes to an amount.
func (s *State) resist(t guard, amount int) int {
	b, left := t.against, min(amount*t.Percent/100, maxPart)
	if t.Reduce != nil {
		left = max(0, left-s.RollAmount(b.To, t.Reduce, "purpose.trait"))
	}
	if !s.Noted() {
		s.Plus(b.Amount, "reason.damage")
	}
	s.tell(t.Fired, b.From)
	return s.PlusFor(left-amount, t.Reason())
}

// maxPart keeps a row of weaknesses from overflowing.
const maxPart = 1_000_000_000_000
