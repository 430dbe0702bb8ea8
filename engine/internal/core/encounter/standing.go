package encounter

import (
	"github.com/fray-engine/fray/engine/internal/core/schema"
	"github.com/fray-engine/fray/engine/internal/core/traits"
)

// Traits that nothing sets off, which stun or slow for as long as they are borne.

// standing appends those of c's that hold now.
func (s *State) standing(held []Fired, c *Combatant) []Fired {
	o := occasion{on: traits.Immunity, bearer: c, later: true}
	for _, t := range s.fire(make([]Fired, 0, few), o) {
		if t.Hampers() && (t.Uses == 0 || c.Used(t.Trait) < t.Uses) {
			if now := s.situation(o); t.Holds(&now) {
				held = append(held, t)
			}
		}
	}
	return held
}

// Stunned is the reason why a trait keeps c from acting and moving, or "".
func (s *State) Stunned(c *Combatant) string {
	if s.expects(traits.Immunity) && s.stunner(c).Trait != nil {
		return "why.noAction"
	}
	return ""
}

func (s *State) stunner(c *Combatant) Fired {
	for _, t := range s.standing(make([]Fired, 0, few), c) {
		if t.NoAction {
			return t
		}
	}
	return Fired{}
}

// losesTurn reports whether a trait takes away the turn of c's that has just started.
func (s *State) losesTurn(c *Combatant) bool {
	t := s.stunner(c)
	if t.Trait == nil || !c.Active() {
		return false
	}
	c.Spend(t.Trait)
	s.Event("skip").House("powers").Actor(c).Say("log.skip")
	return true
}

// Slowed is what c's traits leave of a speed.
func (s *State) Slowed(c *Combatant, feet int) int {
	if s.expects(traits.Immunity) {
		return s.slowed(c, feet)
	}
	return feet
}

func (s *State) slowed(c *Combatant, feet int) int {
	for _, t := range s.standing(make([]Fired, 0, few), c) {
		if feet = min(feet*t.Speed/100, schema.MaxNumber); t.NoAction {
			return 0
		}
	}
	return feet
}

// Lasting appends those of c's traits with fields of the game's own that hold now.
func (s *State) Lasting(held []Fired, c *Combatant) []Fired {
	if !s.expects(traits.Lasting) || !s.MayLast(c) {
		return held
	}
	o := occasion{on: traits.Immunity, bearer: c, later: true}
	for _, t := range s.fire(make([]Fired, 0, 2*few), o) {
		if t.Own == nil {
			continue
		}
		if len(t.If)+len(t.Unless) == 0 {
			held = append(held, t)
		} else if now := s.situation(o); t.Holds(&now) {
			held = append(held, t)
		}
	}
	return held
}

// MayLast is false for someone who surely has no such trait, which most have not.
func (s *State) MayLast(c *Combatant) bool {
	if c.Lasts || s.Land.Map != nil || s.expects(traits.Shared) {
		return true
	}
	for i := range c.Conditions {
		if it := &c.Conditions[i]; it.Own != nil || it.Bit == 0 {
			return true
		}
	}
	return false
}

// Winged is Rules in which a trait can give flight.
type Winged interface{ HasWings(c *Combatant) bool }

// Flying reports whether c can fly now.
func (s *State) Flying(c *Combatant) bool {
	return c.Flies || s.winged != nil && s.expects(traits.Lasting) && s.winged.HasWings(c)
}
