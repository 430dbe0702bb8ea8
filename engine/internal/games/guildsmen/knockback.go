package guildsmen

import (
	"github.com/fray-engine/fray/engine/internal/core/roster"
	"github.com/fray-engine/fray/engine/internal/core/traits"
)

var pushed = traits.Named("knockedBack", knockedBack)

// knockBack pushes c away. A Tough reaction of 10 halves the distance (G34).
func (f *fight) knockBack(c *fighter, from *roster.Combatant, feet int, reacts bool) {
	if f.Immune(c.base(), pushed, from) {
		return
	}
	house := ""
	if feet == 0 {
		feet, house = f.options.knockBackFeet, "knockBackFeet"
	}
	if reacts {
		feet = f.brace(c, feet)
	}
	e := f.Event("condition").House(house).Target(c.base()).Text("condition", pushed.Name).Count("feet", feet)
	f.Push(c.base(), from, feet, e.Say("guildsmen.log.knockedBack"))
	f.breakGrapples(c)
}

func (f *fight) brace(c *fighter, feet int) int {
	var k check
	margin := f.against(f.reactionRoll(&k, c, tough, 0), difficult, "")
	if margin >= 0 {
		return feet / 2
	}
	return feet
}
