package command

import (
	"github.com/fray-engine/fray/engine/internal/core/board"
	"github.com/fray-engine/fray/engine/internal/core/encounter"
)

// NeedsSight checks that no wall stands between the actor and where the command is aimed.
func (c *Command) NeedsSight() {
	s := c.S
	switch {
	case s.Terrain == nil || !c.Actor.At.On || c.FromUser:
	case c.Area.On:
		if wall := s.Land.Sight(c.Actor.At, c.Area, 0).Wall; wall >= 0 {
			c.Restrict("at", c.Actor, "why.pointOutOfSight").Label(s.WallLabel(wall))
		}
	case c.Target != nil:
		if wall := s.Look(c.Actor.At, c.Target).Wall; wall >= 0 {
			c.Restrict("target", c.Target, "why.outOfSight").Label(s.WallLabel(wall))
		}
	}
}

// checkOnGround adds what walls forbid in every game to the command's own check.
func (c *Command) checkOnGround(aimed bool) {
	switch c.Terms.Check(c); {
	case c.S.Terrain == nil || c.Actor == nil || c.Refused() || !c.S.Running():
	case aimed:
		c.NeedsSight()
	case c.Verb.Role == Retreat:
		c.NeedsWayOut()
	}
}

// NeedsWayOut checks that the actor is not shut in.
func (c *Command) NeedsWayOut() {
	if !c.Refused() && c.S.Cornered(c.Actor) {
		c.Restrict("actor", c.Actor, "why.cornered")
	}
}

// Covered reports whether a target is sheltered from the command, which for a burst is from its centre.
func (c *Command) Covered(target *Combatant) bool {
	if c.S.Terrain == nil {
		return false
	}
	from := c.Actor.At
	if c.Area.On && !c.FromUser {
		from = c.Area
	}
	return c.S.Look(from, target).Cover >= 0
}

// Obscured reports whether the actor has to aim at a target into, out of or through an obscured zone.
func (c *Command) Obscured(target *Combatant) bool {
	return c.S.Land.Map != nil && c.S.Obscured(c.Actor, target)
}

// CoverBonus is what a target's cover adds to the roll to hit them.
func (c *Command) CoverBonus(target *Combatant) int {
	if c.S.Terrain == nil {
		return 0
	}
	return c.hampered(c.Covered(target), "reason.cover")
}

// ObscuredBonus is the same again for an obscured zone, in a game whose book has no rule for one.
func (c *Command) ObscuredBonus(target *Combatant) int {
	if c.S.Land.Map == nil {
		return 0
	}
	return c.hampered(c.Obscured(target), "reason.obscured")
}

func (c *Command) hampered(is bool, reason string) int {
	if !is {
		return 0
	}
	c.S.Cite("cover")
	return c.S.Plus(c.S.Settings.Cover, reason)
}

// leave lays down the zone that the command's gear leaves, if any.
func (c *Command) leave() {
	spread, ok := c.Terms.(Spread)
	if !ok {
		return
	}
	gear, at := spread.Gear(c), c.Area
	if gear.Leaves == nil || c.Foiled {
		return
	}
	if !at.On && c.Target != nil {
		at = c.Target.At
	}
	if len(c.Listed) == 0 {
		c.S.Leave(c.Actor, gear, at)
	}
	for _, target := range c.Listed {
		if c.S.Leave(c.Actor, gear, target.At); !target.At.On {
			return
		}
	}
}

// Barred refuses a move for what is in its way.
func (c *Command) Barred(path string, route *encounter.Route) {
	switch bar := route.Bar; {
	case bar.By == board.ByBody:
		c.Restrict(path, route.Who, "why.bodyInTheWay")
	case bar.By == board.Nothing:
		c.Restrict(path, c.Actor, "why.noWay")
	case route.Closed:
		c.Restrict(path, c.Actor, "why.noWayRound").Label(c.S.BarLabel(bar))
	default:
		c.Restrict(path, c.Actor, "why.inTheWay").Label(c.S.BarLabel(bar))
	}
}
