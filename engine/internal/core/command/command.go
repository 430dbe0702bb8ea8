package command

import (
	"slices"

	"github.com/fray-engine/fray/engine/internal/core/ask"
	"github.com/fray-engine/fray/engine/internal/core/board"
	"github.com/fray-engine/fray/engine/internal/core/encounter"
	"github.com/fray-engine/fray/engine/internal/core/roster"
	"github.com/fray-engine/fray/engine/internal/core/schema"
	"github.com/fray-engine/fray/engine/internal/text/messages"
)

// Command is something that someone does, bound to the state that it will run on.
type Command struct {
	Verb  *Verb
	Terms Terms
	S     *encounter.State
	// Viewer is who gave it.
	Viewer        *roster.Viewer
	Actor, Target *Combatant
	// With is the weapon, item, ability or the like that it uses, as its verb counts them.
	With int
	// Listed holds its "targets", and At its point: where it is aimed, or where it goes.
	Listed []*Combatant
	At     board.Place

	Modifier                   int
	Subdue, StayHidden, Forced bool
	// Anytime sets aside whose turn it is, as odds do.
	Anytime bool
	// Listing means that it will not be run, so reading may stop once it is known to be legal.
	Listing bool
	// Opponent is set by a Check that finds a roll against someone whom the command does not name.
	Opponent *Combatant

	// Many is set by Check when it is aimed at a list or an Area. Targets are then those whom it lands on.
	Many    bool
	Area    board.Place
	Targets []*Combatant
	// Part is the place among them of the one it is landing on, and More whether others follow in sight.
	Part int
	More bool
	// Noted is for a rule to keep how things stood before it landed on the first.
	Noted []int

	// parts holds the terms for each of Targets that has been asked something.
	parts   []Terms
	consent consent
	refusal Refusal
}

// Check reports whether the command is legal. If not, Err says why.
func (c *Command) Check() bool {
	c.refusal.key, c.Many, c.Area.On = "", false, false
	if len(c.Listed) > 0 || c.At.On || c.Actor != nil && c.Actor.At.On {
		c.checkEach()
	} else {
		c.Terms.Check(c)
	}
	return c.refusal.key == ""
}

// checkEach finds whom a command lands on, and checks it against each that it names.
func (c *Command) checkEach() {
	if spread, ok := c.Terms.(Spread); ok {
		c.spread(spread.Gear(c))
	}
	if len(c.Listed) == 0 {
		c.Terms.Check(c)
		return
	}
	for _, target := range c.Listed {
		c.Target = target
		c.Terms.Check(c)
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
	case c.At.On && gear.Radius == 0:
		c.Refuse("at", c.Actor, "why.noArea").Gear(gear).Invalid()
	case gear.Radius > 0 && !c.At.On && c.Target != nil:
		c.Area = c.S.AimPoint(c.Actor, c.Target, gear.Reach)
	}
	if c.Area.On {
		c.Many, c.Targets = true, c.S.Caught(c.Targets[:0], c.Area, gear.Radius)
		c.hiddenLast()
	}
}

// offstage reports whether the area lands on someone out of the players' sight.
func (c *Command) offstage(target *Combatant) bool {
	return c.Area.On && target.Hidden && target != c.Actor
}

// hiddenLast puts those caught offstage after the rest, whose dice and questions are then as they would be without them.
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

// For returns a copy of the command for someone who joins in, to be checked for them.
func (c *Command) For(member *Combatant) *Command {
	theirs := *c
	theirs.Actor, theirs.refusal = member, Refusal{}
	return &theirs
}

// Everyone is those whom a command names, in "target" or in "targets".
func (c *Command) Everyone() []*Combatant {
	if len(c.Listed) > 0 {
		return c.Listed
	}
	return []*Combatant{c.Target}
}

// Run runs a command that passed its Check, and settles the fight.
func (c *Command) Run() {
	if c.S.Ledger != nil && c.Actor != nil {
		c.S.Ledger.Did(c.Actor, c.Verb.Index, c.With)
	}
	if c.Many {
		c.RunSteps()
	} else {
		c.S.Subject = c.Target
		c.Terms.Run(c)
	}
	c.S.Subject = nil
	c.S.Settle()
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
	c.S.Subject = c.Target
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
}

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
	case c.Area.On:
		return c.S.DistanceTo(c.Actor, c.Area), true
	case c.Target == nil:
		return 0, false
	}
	return c.S.Distance(c.Actor, c.Target)
}

// consent is what other seats' combatants have said about joining in.
type consent struct{ agreed, declined, asked []*Combatant }

// Willing reports whether someone has not declined to join in.
func (c *Command) Willing(o *Combatant) bool { return !slices.Contains(c.consent.declined, o) }

// Declined reports whether anyone has.
func (c *Command) Declined() bool { return len(c.consent.declined) > 0 }

// Confer asks someone whether they join in what the leader does, unless whoever named them speaks for them.
// What is the key of a message that names it.
func (c *Command) Confer(o, leader *Combatant, what string) {
	spokenFor := !slices.Contains(c.consent.asked, o) && (c.Viewer.Commands(o) || leader != c.Actor)
	if spokenFor || slices.Contains(c.consent.agreed, o) {
		return
	}
	c.S.Ask(o, "agree", func() *ask.Question {
		return &ask.Question{Text: messages.Say(what, leader.Label().As("other")), Options: []ask.Option{
			{Label: messages.Say("answer.agree"), Answer: schema.BoolOf("agree", true)},
			{Label: messages.Say("answer.decline"), Answer: schema.BoolOf("agree", false)},
		}}
	})
}

// Member returns the command as do takes it. It says no more than who, whom, where and with what, as tactics do.
func (c *Command) Member() *schema.Value {
	v := schema.ObjectOf("", schema.TextOf("type", c.Verb.Type))
	if c.Actor != nil {
		v.Set(c.Viewer.Member("actor", c.Actor))
	}
	for _, form := range c.Verb.FormsFor(c.S, c.Actor) {
		if form.With == c.With {
			v.Items = append(v.Items, form.Settled...)
			break
		}
	}
	listed := schema.ListOf("targets")
	for _, target := range c.Listed {
		listed.Items = append(listed.Items, c.Viewer.Member("", target))
	}
	switch {
	case len(c.Listed) > 0:
		v.Set(listed)
	case c.At.On && schema.Find(c.Verb.Fields, "to") != nil:
		v.Set(c.At.Member("to"))
	case c.At.On:
		v.Set(c.At.Member("at"))
	case c.Target != nil:
		v.Set(c.Viewer.Member("target", c.Target))
	}
	return v
}
