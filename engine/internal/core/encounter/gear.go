package encounter

import (
	"github.com/fray-engine/fray/engine/internal/core/roster"
	"github.com/fray-engine/fray/engine/internal/text/messages"
)

// Apply uses an item on a target, with no roll to hit. It has been paid for.
func (s *State) Apply(c *Combatant, it *roster.Item, target *Combatant) {
	s.Tally.Hit = true
	if target == c {
		s.Action(c, "useItem", "log.useItem").Gear(c, &it.Gear)
	} else {
		s.Action(c, "useItem", "log.useItemOn").Gear(c, &it.Gear).Target(target)
	}
	s.Remedy(c, &it.Gear, target, "")
	s.Inflict(target, it.Causes, nil)
}

// PickUp takes one of c's weapons off the ground.
func (s *State) PickUp(c *Combatant, weapon int) {
	c.Dropped &^= 1 << weapon
	s.Action(c, "pickUp", "log.pickUp").Gear(c, &c.Weapons[weapon])
}

// Drop puts one of c's weapons on the ground.
func (s *State) Drop(c *Combatant, weapon int, house string) {
	c.Dropped |= 1 << weapon
	s.Ruling("log.drop", house).Target(c).Gear(c, &c.Weapons[weapon])
}

// Freed reports whether c yielded in a fight that their side went on to win, and so is nobody's prisoner.
func (s *State) Freed(c *Combatant) bool {
	if c.Status != roster.Yielded || s.Phase < Over {
		return false
	}
	standing, _ := s.Contest()
	return c.Side == s.Winner || standing != nil && standing.Ally(c)
}

// Beaten reports whether c is at the winners' mercy.
func Beaten(c *Combatant) bool {
	return c.Status == roster.Unconscious || c.Status == roster.Dead || c.Status == roster.Yielded
}

// Spoils reports what a loser carried, if anything: their weapons, what they wore, and their items.
func (s *State) Spoils(c *Combatant, worn []messages.Value) {
	if s.Log == nil {
		return
	}
	var things []messages.Value
	for i := range c.Weapons {
		if c.Weapons[i].Kind != "natural" {
			things = append(things, c.Weapons[i].Label)
		}
	}
	things = append(things, worn...)
	for i, count := range c.Counts {
		if label := c.Items[i].Label; count == 1 {
			things = append(things, label)
		} else if count > 1 {
			things = append(things, messages.Say("log.several", label.As("gear"), messages.Int(count).As("n")))
		}
	}
	if list := messages.ListOf(things...); len(things) > 0 {
		s.Event("spoils").House("spoils").Target(c).Set("things", list).Give("things", list).Say("log.spoils")
	}
}
