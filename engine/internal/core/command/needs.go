package command

import (
	"github.com/fray-engine/fray/engine/internal/core/board"
	"github.com/fray-engine/fray/engine/internal/core/encounter"
	"github.com/fray-engine/fray/engine/internal/core/roster"
)

var outReasons = [...]string{"", "why.unconscious", "why.dead", "why.fled", "why.yielded", "why.coming"}

// Out is the reason why someone cannot do anything, or "".
func Out(c *Combatant) string { return outReasons[c.Status] }

// InTurns reports whether the command has to keep to turns and actions.
func (c *Command) InTurns() bool { return c.S.Running() && !c.Forced && !c.Anytime }

// Regrouped reports whether this is care for one's own once the fight is over, when those who fled or are freed are
// back with the rest. Whoever fell on a lost field is out of their reach.
func (c *Command) Regrouped() bool {
	free := func(o *Combatant) bool { return o.Status == roster.Fled || o.Active() || c.S.Freed(o) }
	t := c.Target
	return c.Verb.Tends && !c.S.Running() && free(c.Actor) &&
		(t == nil || t.Side == c.Actor.Side && (free(t) || t.Present() && t.Side == c.S.Winner))
}

// NeedsActive checks that the actor is still fighting.
func (c *Command) NeedsActive() {
	switch {
	case c.Actor.Status == roster.Coming:
		c.Refuse("actor", c.Actor, Out(c.Actor))
	case c.Actor.Status == roster.Fled && c.Verb.Tends && c.Target != nil && !c.Regrouped():
		c.Restrict("target", c.Actor, Out(c.Actor)).Obvious()
	case !c.Actor.Active() && !c.Regrouped():
		c.Restrict("actor", c.Actor, Out(c.Actor)).Obvious()
	}
}

// NeedsFighting is for an attack by a command that otherwise Tends: those who fled or yielded make none.
func (c *Command) NeedsFighting() {
	if c.Actor.Status != roster.Active {
		c.notFighting()
	}
}

func (c *Command) notFighting() {
	if c.Actor.Status == roster.Fled || c.Actor.Status == roster.Yielded {
		c.Restrict("actor", c.Actor, Out(c.Actor)).Obvious()
	}
}

// NeedsTurn checks that the actor is active and, during a fight, that the turn is theirs.
func (c *Command) NeedsTurn() {
	if !c.Actor.Active() {
		c.NeedsActive()
	}
	if c.InTurns() && !c.S.HasTurn(c.Actor) {
		c.Refuse("actor", c.Actor, "why.notTheirTurn").Other(c.S.Turn())
	}
	if c.S.Traited {
		c.Restrict("actor", c.Actor, c.S.Stunned(c.Actor))
	}
}

// NeedsUnspent checks that the actor has their turn, and has not yet spent it.
func (c *Command) NeedsUnspent() {
	c.NeedsTurn()
	if c.InTurns() && c.S.Rules.Spent(c.Actor) {
		c.Refuse("actor", c.Actor, "why.spent")
	}
}

// NeedsAction checks that the actor has an action to spend, and is able to.
func (c *Command) NeedsAction() {
	c.NeedsUnspent()
	c.Restrict("actor", c.Actor, c.S.Rules.Unable(c.Actor))
}

// NeedsBegun checks that the fight has begun.
func (c *Command) NeedsBegun() {
	if c.S.Phase == encounter.Waiting {
		c.notBegun()
	}
}

func (c *Command) notBegun() {
	if !c.Anytime {
		c.Restrict("actor", nil, "why.notBegun").Obvious()
	}
}

// NeedsWaiting checks that the fight has yet to begin.
func (c *Command) NeedsWaiting() {
	if c.S.Phase != encounter.Waiting {
		c.Refuse("", nil, "why.begun")
	}
}

// NeedsRunning checks that turns are being taken.
func (c *Command) NeedsRunning() {
	switch c.S.Phase {
	case encounter.Running:
	case encounter.Waiting:
		c.Refuse("", nil, "why.notBegun")
	default:
		c.Refuse("", nil, "why.over")
	}
}

// NeedsOther checks that the target is someone else who is here and alive. An area needs no target.
func (c *Command) NeedsOther() {
	if c.Target == c.Actor && !c.Area.On {
		c.Refuse("target", c.Actor, "why.self")
	}
	c.NeedsHere()
}

// NeedsHere checks that the target is here and alive. An area needs no target.
func (c *Command) NeedsHere() {
	if c.Target == nil || c.Target.Status != roster.Active {
		c.notHere()
	}
}

func (c *Command) notHere() {
	switch {
	case c.Target == nil && c.Area.On:
	case c.Target == nil:
		c.Refuse("target", nil, "why.noTarget").Invalid()
	case c.Target.Present():
	case c.Target.Status == roster.Coming:
		c.Refuse("target", c.Target, Out(c.Target))
	case c.Actor == nil || !c.Regrouped():
		c.Restrict("target", c.Target, Out(c.Target)).Obvious()
	}
}

// NeedsWithin checks that the command is aimed no more than so many feet off, as far as is known.
func (c *Command) NeedsWithin(feet int) {
	if c.Actor.At.On {
		c.within(feet)
	}
}

func (c *Command) within(most int) {
	switch feet, _ := c.Feet(); {
	case feet == board.Elsewhere:
		c.Restrict("target", c.Target, "why.otherFloor")
	case feet <= most:
		c.NeedsSight()
	case c.Area.On:
		c.Restrict("at", c.Actor, "why.pointTooFar").Count(feet)
	default:
		c.Restrict("target", c.Target, "why.tooFar").Count(feet)
	}
}

// NeedsNearby checks that the actor can lay hands on the target. Outside a fight they just walk over.
func (c *Command) NeedsNearby() {
	if c.S.Running() {
		c.NeedsWithin(c.S.Settings.Nearby)
	}
}

// NeedsFriend checks that friendly gear is aimed at the actor's own side.
func (c *Command) NeedsFriend(gear *roster.Gear) {
	if gear.Friendly && !c.Area.On && c.Target != nil && c.Target.Side != c.Actor.Side {
		c.Restrict("target", c.Target, "why.notAlly").Obvious()
	}
}

// NeedsItem checks that the actor has one of the item left, and that its target is here.
func (c *Command) NeedsItem() {
	gear := &c.Actor.Items[c.With.Item()].Gear
	if c.Actor.Counts[c.With.Item()] == 0 {
		c.Refuse("actor", c.Actor, "why.noneLeft").Gear(gear)
	}
	c.NeedsTargetFor(gear)
}

// NeedsDropped checks that the weapon lies on the ground.
func (c *Command) NeedsDropped() {
	if i := c.With.Weapon(); i < 0 || c.Actor.Holds(i) {
		c.Refuse("actor", c.Actor, "why.notDropped")
	}
}

// Borne returns the condition with this key, which someone must bear, or nil.
func (c *Command) Borne(bearer *Combatant, key string) *roster.Condition {
	if at := bearer.ConditionAt(key); at >= 0 {
		return &bearer.Conditions[at]
	}
	c.Refuse("condition", bearer, "why.notBorne")
	return nil
}
