package tactics

import (
	"github.com/fray-engine/fray/engine/internal/core/command"
	"github.com/fray-engine/fray/engine/internal/core/roster"
)

// Habits is what skilled play has to be told by a game whose turn has several things to spend. What each move does, it
// still learns by trying it.
type Habits interface {
	// Outlay says what using some gear would take of c now.
	Outlay(c *roster.Combatant, with command.Use, orders *Orders) Outlay
	// Hampered reports whether c would use some gear badly from where they stand.
	Hampered(c, target *roster.Combatant, with command.Use) bool
	// Pins reports whether an enemy would strike c for walking away.
	Pins(enemy, c *roster.Combatant) bool
	// Open does what comes before anything else in c's turn, such as getting up.
	Open(p *Player, c *roster.Combatant)
	// Hurry gets c more movement this turn, and reports whether it did.
	Hurry(p *Player, c *roster.Combatant) bool
	// Idle uses what is left of a turn in which no gear is worth using, and reports whether to look again.
	Idle(p *Player, c *roster.Combatant) bool
}

// Outlay is the cost of a move.
type Outlay struct {
	// Open is false if there is no need to try it. The command's own check still has the last word.
	Open bool
	// A Light move leaves the action unspent. Of those that are Sole, a turn has room for one.
	Light, Sole bool
	// Again marks going on with what has been paid for.
	Again bool
	// Price is what the supplies that it uses up are worth, in its user's turns.
	Price float64
}
