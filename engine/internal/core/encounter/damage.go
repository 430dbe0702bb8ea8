package encounter

import (
	"slices"

	"github.com/fray-engine/fray/engine/internal/core/events"
	"github.com/fray-engine/fray/engine/internal/core/roster"
	"github.com/fray-engine/fray/engine/internal/core/traits"
)

// Blow is damage on its way to someone, from any cause.
type Blow struct {
	// From is nil when nobody dealt it.
	From, To *Combatant
	// Amount is before traits and armor. The rule has noted its parts with Plus.
	Amount int
	Type   string
	// Dice is set instead of Amount when that is still to be rolled.
	Dice Dice
	// Portions stand in for both in a game that is a Resister, if there are any.
	Portions []Portion
	// Weapon is what it was dealt with, if anything. Hit marks an attack that hit, which sets off traits.
	Weapon *roster.Gear
	Hit    bool
	// Harmless marks a hit that deals nothing of its own. Armor is whether that counts.
	Harmless, Armor, Critical, Subdue bool
	// Spared is how far short of their maximum it stops.
	Spared int
	// Cause is a case for its sentence to select, such as "burning".
	Cause string

	// The rest is what came of it. Taken is after armor, and may be more than they had left.
	Taken, Before int
	// Absorbed is the part of Taken that temporary health bore.
	Absorbed int
	Drops    bool
	Event    *events.Event
}

// Dice rolls a blow's Amount. Deal asks for it, so that odds can weigh those dice and the traits' as one sum.
type Dice interface{ Roll(s *State, b *Blow) int }

// Blow starts a blow, to be filled in and given to Deal. There is one at a time, so that trials allocate none.
func (s *State) Blow(from, to *Combatant, amount int, damageType string) *Blow {
	s.blow = Blow{From: from, To: to, Amount: amount, Type: damageType}
	return &s.blow
}

// Strike starts the blow of an attack that has hit.
func (s *State) Strike(from, to *Combatant, amount int, weapon *roster.Gear) *Blow {
	s.blow = Blow{From: from, To: to, Amount: amount, Type: weapon.DamageType, Weapon: weapon, Hit: true, Armor: true}
	return &s.blow
}

// Deal is the one road that damage takes: the dealer's traits, the target's, armor, and the wound.
func (s *State) Deal(b *Blow) {
	to := b.To
	var amount int
	s.types = append(s.types[:0], b.Type)
	switch {
	case s.resister != nil:
		amount = s.byType(b)
	case s.Traited:
		amount = s.throughTraits(b)
	default:
		amount = s.ownPart(b)
	}
	if b.Harmless {
		return
	}
	stopped := 0
	if b.Armor {
		stopped = s.Rules.Armor(to, amount)
	}
	b.Taken, b.Before = amount-stopped, to.Damage
	b.Absorbed = min(b.Taken, to.Temporary)
	to.Temporary -= b.Absorbed
	wound := b.Taken - b.Absorbed
	b.Drops = wound > 0 && wound >= to.Left()
	switch to {
	case s.Tally.Target:
		s.Tally.Damage += b.Taken
	case s.Tally.Actor:
		s.Tally.Backfire += b.Taken
	}
	for _, damageType := range s.types {
		if b.Taken > 0 && damageType != "" && !to.HasTaken(damageType) {
			to.Took = append(to.Took, damageType)
		}
	}
	var stand Fired
	if b.Drops && s.Traited {
		stand = s.lastStand(b)
	}
	if stand.Trait == nil {
		to.Damage = max(to.Damage, min(to.Damage+wound, to.MaxDamage-b.Spared))
	}
	if s.Ledger != nil {
		s.Ledger.Of(to)[DamageTaken] += to.Damage - b.Before
	}
	if s.Log != nil {
		s.logBlow(b, stopped)
	}
	alive := to.Status != roster.Dead
	s.Rules.Wounded(b)
	if s.Traited && alive && to.Status == roster.Dead {
		s.noteDeath(to, b.From, b.Weapon)
	}
	if stand.Trait != nil {
		s.logTrait(stand, "log.lastStand").Count("left", to.Left())
	}
	if b.Absorbed > 0 {
		e := s.Ruling("log.absorbed", "powers").Only(events.Own, to).Target(to)
		e.Int("absorbed", b.Absorbed).Int("temporary", to.Temporary)
	}
	if b.Weapon != nil && b.Weapon.Drain > 0 {
		s.drain(b)
	}
	if s.expects(traits.Damaged) {
		s.afterDamage(b)
	}
	if s.resister != nil {
		s.resister.Landed(b)
	}
}

// logBlow gives the amount to all, its sum to the dealer's side, and the armor and the wound to the target's.
func (s *State) logBlow(b *Blow, stopped int) {
	b.Event = s.Event("damage").Actor(b.From).Target(b.To).Int("amount", b.Taken).Word("cause", b.Cause)
	b.Event.DamageTypes(s.types, b.Type)
	b.Event.For(events.Own, b.From).Explain(s.Notes())
	b.Event.For(events.Own, b.To).Int("damage", b.To.Damage).Int("landed", max(0, b.To.Damage-b.Before))
	if stopped > 0 {
		b.Event.Int("armor", stopped).Open().Word("armored", "yes")
	}
	b.Event.Open()
}

// Dealt reports whether the blow that has just landed had some damage of this type.
func (s *State) Dealt(damageType string) bool { return slices.Contains(s.types, damageType) }

// Mender is Rules in which not all damage can always be healed.
type Mender interface{ Mendable(c *Combatant) int }

// Heal takes damage off c.
func (s *State) Heal(c *Combatant, amount int, house string) {
	if s.resister != nil && !s.resister.Regains(c) {
		return
	}
	healed := min(amount, c.Damage)
	if game, limits := s.Rules.(Mender); limits {
		healed = min(healed, game.Mendable(c))
	}
	c.Damage -= healed
	s.Event("heal").Target(c).House(house).Healed(c, amount, healed)
	if amount > 0 {
		s.Rules.Healed(c)
	}
}
