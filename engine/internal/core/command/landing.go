package command

import (
	"github.com/fray-engine/fray/engine/internal/core/board"
	"github.com/fray-engine/fray/engine/internal/core/roster"
)

// Landing is whom a command turns out to touch, and how far it has got. Check and Run fill it in.
type Landing struct {
	// Opponent is set by a Check that finds a roll against someone whom the command does not name.
	Opponent *Combatant
	// Many is set by Check when it is aimed at a list or an Area. Targets are then those whom it lands on.
	Many    bool
	Area    board.Place
	Targets []*Combatant
	// FromUser marks an Area that starts at the actor, and so is never out of reach.
	FromUser bool
	// Part is the place among them of the one it is landing on, and More whether others follow in sight.
	Part int
	More bool
	// Foiled is set by a rule whose gear comes to nothing, and so leaves no zone.
	Foiled bool
	// Noted is for a rule to keep how things stood before it landed on the first.
	Noted []int
}

// checkEach finds whom a command lands on, and checks it against each that it names.
func (c *Command) checkEach() {
	spread, aimed := c.Terms.(Spread)
	if aimed {
		c.spread(spread.Gear(c))
	}
	if len(c.Listed) == 0 {
		c.checkOnGround(aimed)
		return
	}
	for _, target := range c.Listed {
		c.Target = target
		c.checkOnGround(aimed)
	}
	c.Target = nil
	if c.refusal.path == "target" {
		c.refusal.path = "targets"
	}
}

func (c *Command) spread(gear *roster.Gear) {
	c.Area = c.At
	switch {
	case len(c.Listed) > 0:
		c.Many, c.Targets = true, append(c.Targets[:0], c.Listed...)
		if most := c.S.MostTargets(c.Actor, gear); len(c.Listed) > most {
			c.Restrict("targets", c.Actor, "why.tooMany").Gear(gear).Count(most)
		}
		c.spare(gear)
	case c.At.On && gear.Radius == 0 && gear.Leaves == nil:
		c.Refuse("at", c.Actor, "why.noArea").Gear(gear).Invalid()
	case gear.FromUser():
		c.aimFromUser(gear)
	case gear.Radius > 0 && !c.At.On && c.Target != nil:
		c.Area = c.S.AimPoint(c.Actor, c.Target, gear.Reach)
	}
	if c.Area.On {
		c.Many, c.Targets = true, c.S.Catches(c.Targets[:0], c.Actor, gear, c.Area)
		c.hiddenLast()
	}
}

// offstage reports whether the area lands on someone out of the players' sight.
func (c *Command) offstage(target *Combatant) bool {
	return c.Area.On && target.Hidden && target != c.Actor
}

// hiddenLast puts those caught offstage after the rest, whose dice and questions are then as if they were not there.
func (c *Command) hiddenLast() {
	seen := 0
	for i, target := range c.Targets {
		if !c.offstage(target) {
			copy(c.Targets[seen+1:i+1], c.Targets[seen:i])
			c.Targets[seen] = target
			seen++
		}
	}
}

// seenAt reports whether there is a target at this place whom it lands on in the players' sight.
func (c *Command) seenAt(part int) bool { return part < len(c.Targets) && !c.offstage(c.Targets[part]) }

func (c *Command) land(part int) {
	named, terms := c.Target, c.Terms
	if part < len(c.parts) {
		terms = c.parts[part]
	}
	c.Target, c.Part, c.More = c.Targets[part], part, c.seenAt(part+1)
	c.S.Subject = c.Target
	if c.seenAt(part) {
		terms.(Spread).Land(c)
	} else {
		c.S.OutOfSight(c.Target, func() { terms.(Spread).Land(c) })
	}
	c.Target, c.Part, c.More = named, 0, false
}

// AtOnce are Spread terms that land on everyone as things stood before the first. A landing may still wound the actor,
// and put the game's own conditions on anyone, but that tells on another only through traits and rescuers, or if the
// actor is its target.
type AtOnce interface {
	// Shed undoes what has befallen the actor since they were as given, but for their wounds and what traits did. If they
	// are yet to be targeted, it leaves what would tell on that.
	Shed(c *Command, was *Combatant, targeted bool)
}
