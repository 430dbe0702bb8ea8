package fifth

import (
	"github.com/fray-engine/fray/engine/internal/core/ask"
	"github.com/fray-engine/fray/engine/internal/core/encounter"
	"github.com/fray-engine/fray/engine/internal/core/roster"
	"github.com/fray-engine/fray/engine/internal/text/messages"
)

// longRest is the hours that one takes. Anything less is a short rest.
const longRest = 8

var hitDice = prompt{"hitDice", new(messages.Say("fifth.prompt.hitDice")), "fifth.ask.hitDie"}

// Rested counts only the hours since c had a Hit Point (F10).
func (f *fight) Rested(base *roster.Combatant, hours int) {
	c := of(base)
	if c.wakesAt > 0 {
		hours = min(hours, (f.Clock-c.wakesAt)/hourSeconds)
	}
	if c.Left() == 0 {
		return
	}
	c.wakesAt, c.turn = 0, turn{}
	f.Wake(base)
	f.EndCondition(base, prone)
	switch {
	case hours >= longRest:
		f.restLong(c)
	case hours > 0:
		f.restShort(c)
	default:
		return
	}
	f.resupply(c, hours >= longRest)
}

func (f *fight) restLong(c *fighter) {
	if c.toll = (toll{}); c.Damage > 0 {
		f.Heal(c.base(), c.Damage, "")
	}
	c.hitDiceSpent, c.Temporary = 0, 0
	c.Refill()
	f.refresh(c)
}

// restShort spends Hit Point Dice one by one. Unless c's setting says otherwise, they stop once a mean roll would be
// partly wasted.
func (f *fight) restShort(c *fighter) {
	sides, modifier := c.Sheet.Int("hitDie"), c.modifiers[constitution]
	for sides > 0 && c.Damage > c.withered && c.hitDiceSpent < c.Sheet.Int("level") {
		spends := 2*(c.Damage-modifier) > sides
		if c.mode(hitDice.id) != "" {
			spends = f.offers(c, hitDice, nil, spends)
		}
		if !spends {
			return
		}
		c.hitDiceSpent++
		k := encounter.Check{
			By:      c.base(),
			Purpose: "fifth.purpose.hitDie",
			Pool:    ask.Pool{Count: 1, Sides: int8(sides)},
		} //nolint:gosec // It is at most 20.
		k.Bonus = f.Plus(modifier, "fifth.sheet.constitution")
		k.Notes = f.Notes()
		f.Heal(c.base(), max(1, f.RollPlain(&k)), "hitDice")
	}
}
