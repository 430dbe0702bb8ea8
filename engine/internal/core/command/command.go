package command

import (
	"github.com/fray-engine/fray/engine/internal/core/encounter"
	"github.com/fray-engine/fray/engine/internal/core/roster"
)

// Command is something that someone does, bound to the state that it will run on. It has three parts: what was Given,
// the Landing that Check and Run work out, and the refusal if there is one. They are held by value, so that a trial
// can use one Command over and over and allocate nothing.
type Command struct {
	S *encounter.State
	// Viewer is who gave it.
	Viewer *roster.Viewer
	// Anytime sets aside whose turn it is, as odds do.
	Anytime bool
	// Listing means that it will not be run, so reading may stop once it is known to be legal.
	Listing bool

	Given
	Landing
	refusal Refusal
}

// Check reports whether the command is legal. If not, Err says why.
func (c *Command) Check() bool {
	c.refusal.key, c.Many, c.Area.On, c.FromUser, c.Foiled = "", false, false, false, false
	switch {
	case c.S.Plot != nil && c.Actor != nil && c.lost():
		c.Refuse("actor", c.Actor, "why.gearLost")
	case len(c.Listed) > 0 || c.At.On || c.Actor != nil && c.Actor.At.On:
		c.checkEach()
	default:
		c.Terms.Check(c)
	}
	return c.refusal.key == ""
}

// For returns a copy of the command for someone who joins in, to be checked for them.
func (c *Command) For(member *Combatant) *Command {
	theirs := *c
	theirs.Actor, theirs.refusal = member, Refusal{}
	return &theirs
}

// Run runs a command that passed its Check, and settles the fight.
func (c *Command) Run() {
	if c.replies != nil {
		c.S.Replies = c.replies
	}
	c.Interject()
	c.S.Subject, c.S.Volley = nil, 0
	c.S.Settle()
	if c.S.Replies != nil {
		c.S.Replies, c.S.Replied = nil, 0
	}
}

// Interject runs a command that passed its Check, and settles nothing. So a rule can give one within another.
func (c *Command) Interject() {
	if c.S.Ledger != nil && c.Actor != nil {
		c.S.Ledger.Did(c.Actor, c.Verb.Index, c.With.Place())
	}
	if c.Many {
		c.RunSteps()
	} else {
		c.S.Subject = c.Target
		c.Terms.Run(c)
	}
	if c.Actor != nil && (c.Actor.At.On || c.S.Log != nil) {
		c.leave()
	}
}

// RunSteps runs every step.
func (c *Command) RunSteps() {
	for i := range c.Steps() {
		c.Step(i)
	}
}

// Steps is how many steps the command runs in.
func (c *Command) Steps() int {
	if c.Many {
		return 1 + len(c.Targets)
	}
	if stepped, ok := c.Terms.(Stepped); ok {
		return stepped.Steps()
	}
	return 1
}

// Step runs one step.
func (c *Command) Step(i int) {
	if c.S.Subject = c.Target; c.replies != nil || !c.S.Between {
		c.S.Replies = c.replies
	}
	stepped, inSteps := c.Terms.(Stepped)
	switch {
	case c.Many && i == 0:
		c.More = c.seenAt(0)
		c.Terms.(Spread).Pay(c)
	case c.Many:
		c.land(i - 1)
	case inSteps:
		stepped.Step(c, i)
	default:
		c.Terms.Run(c)
	}
	// Here odds count a burst that the actor brings on themselves. Those of an area wait until it has all landed.
	if !c.Many && i == c.Steps()-1 {
		c.S.Bursts()
	}
}

// Spends reports whether the actor's action is used up. What the GM forces out of turn costs nothing.
func (c *Command) Spends() bool { return c.S.Running() && (!c.Forced || c.S.HasTurn(c.Actor)) }

// Spend uses up the actor's action, if the command does.
func (c *Command) Spend() {
	if c.Spends() {
		c.S.Rules.Spend(c.Actor)
	}
}

// Unveil reveals a hidden attacker, unless the GM says otherwise.
func (c *Command) Unveil(attacker *Combatant) {
	if attacker.Hidden && !c.StayHidden {
		c.S.Reveal(attacker)
	}
}

// Unleash reveals one who attacks an area, and reports where, since it may catch nobody.
func (c *Command) Unleash(gear *roster.Gear) {
	if c.Area.On {
		c.Unveil(c.Actor)
		c.S.Action(c.Actor, c.Verb.Type, "log.area").Gear(c.Actor, gear).Place(c.Area).House("areas")
	}
}

// Feet is how far off the command is aimed, if that is known.
func (c *Command) Feet() (feet int, known bool) {
	switch {
	case !c.Actor.At.On:
		return 0, false
	case c.FromUser:
		return 0, true
	case c.Area.On:
		return c.S.DistanceTo(c.Actor, c.Area), true
	case c.Target == nil:
		return 0, false
	}
	return c.S.Distance(c.Actor, c.Target)
}
