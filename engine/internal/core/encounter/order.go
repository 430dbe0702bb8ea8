package encounter

import (
	"slices"

	"github.com/fray-engine/fray/engine/internal/core/roster"
)

// Seated reports whether c has a place in the order of a fight that has begun.
func Seated(c *Combatant) bool { return c.Team >= 0 && c.Status != roster.Coming }

// Reseat moves c to where a late joiner would go, or out of the order if they have no turn.
// The turn stays with whoever has it, unless that is c.
func (s *State) Reseat(c *Combatant) {
	s.unseat(c)
	if s.Phase == Waiting || !Seated(c) {
		return
	}
	at := s.Rules.Place(c)
	c.Owed = s.Shuffled && at > min(s.At, s.firstOwed())
	s.Order = slices.Insert(s.Order, at, c.Key)
	if at <= s.At {
		s.At++
	}
}

func (s *State) unseat(c *Combatant) {
	at := slices.Index(s.Order, c.Key)
	if at < 0 {
		return
	}
	s.Order = slices.Delete(s.Order, at, at+1)
	s.Between = s.Between || at == s.At
	if at <= s.At {
		s.At--
	}
}

// Owes reports whether c's turn is still to come in this round.
func (s *State) Owes(c *Combatant) bool {
	if s.Shuffled {
		return c.Owed
	}
	return slices.Index(s.Order, c.Key) > s.At
}

// shuffle notes whose turns are still to come, so that everyone gets one however the order then changes.
func (s *State) shuffle() {
	for _, key := range s.Order {
		c := s.Get(key)
		c.Owed = s.Owes(c)
	}
	s.Shuffled = true
}

func (s *State) unshuffle() {
	for _, c := range s.Roster {
		c.Owed, c.Delayed = false, false
	}
	s.Shuffled = false
}

func (s *State) firstOwed() int {
	at := 0
	for at < len(s.Order) && !s.Get(s.Order[at]).Owed {
		at++
	}
	return at
}

// Reorder sets the order. The turn stays with whoever has it.
func (s *State) Reorder(listed []*Combatant) {
	s.shuffle()
	s.At = slices.Index(listed, s.Turn())
	for i, c := range listed {
		s.Order[i] = c.Key
	}
}

// Delay puts off the turn under way until after another's, and moves it there in the order.
func (s *State) Delay(after *Combatant) {
	c := s.Turn()
	s.shuffle()
	s.unseat(c)
	s.Order = slices.Insert(s.Order, slices.Index(s.Order, after.Key)+1, c.Key)
	c.Owed, c.Delayed = true, true
	s.takeTurns(nil)
}

// JumpTo ends the turn and starts c's, in the same round.
func (s *State) JumpTo(c *Combatant) {
	ending := s.Turn()
	s.Rules.Refresh(c)
	s.At, c.Owed = slices.Index(s.Order, c.Key)-1, s.Shuffled
	for _, key := range s.Order[:s.At+1] {
		s.Get(key).Owed = false
	}
	s.takeTurns(ending)
}
