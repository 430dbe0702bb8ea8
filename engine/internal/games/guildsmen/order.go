package guildsmen

import (
	"github.com/fray-engine/fray/engine/internal/core/command"
	"github.com/fray-engine/fray/engine/internal/core/encounter"
	"github.com/fray-engine/fray/engine/internal/core/game"
	"github.com/fray-engine/fray/engine/internal/core/roster"
	"github.com/fray-engine/fray/engine/internal/core/schema"
	"github.com/fray-engine/fray/engine/internal/text/fault"
)

var (
	beginVerb = &command.Verb{Type: "begin", Group: "turn", Read: readBegin, Fields: []*schema.Field{
		{Name: "firstSide", Type: schema.Text, Narrow: true, Among: schema.Sides},
		{Name: "ambushers", Type: schema.List, Item: command.Someone, Narrow: true},
	}}
	moveVerb = game.Move(true)
)

// opening is how a fight begins. First is a side's number.
type opening struct {
	first     int
	ambushers []*roster.Combatant
}

func readBegin(in *command.Input) (_ command.Terms, err error) {
	o := &opening{ambushers: in.All(in.Get("ambushers"))}
	if in.Has("firstSide") {
		o.first, err = schema.Match(in.Text("firstSide"), in.S.Sides(), "side")
	}
	return o, fault.Under("firstSide", err)
}

func (o *opening) Check(c *order) {
	c.NeedsWaiting()
	c.Starters("ambushers", o.ambushers)
}

func (o *opening) Run(c *order) {
	f := fightOf(c)
	// G6: the named side, then the others as they first appear.
	f.seat(o.first)
	for team := range len(f.Sides()) {
		if team != o.first {
			f.seat(team)
		}
	}
	f.Event("begin").Say("log.begin")
	// G7: those with the upper hand have round 1 to themselves.
	f.surprise = len(o.ambushers) > 0
	for _, ambusher := range o.ambushers {
		of(ambusher).ambusher = true
		f.Ruling("guildsmen.log.upperHand", "").Actor(ambusher)
	}
	f.Begin()
}

func (f *fight) seat(team int) {
	for _, c := range f.Roster {
		if c.Team == team && encounter.Seated(c) {
			f.Order = append(f.Order, c.Key)
		}
	}
}

// Place puts a late joiner last in their side (G6).
func (f *fight) Place(c *roster.Combatant) int {
	for at := len(f.Order); at > 0; at-- {
		if o := of(f.Get(f.Order[at-1])); o.Side == c.Side && !o.defected {
			return at
		}
	}
	return len(f.Order)
}

// Defect waits for the next round to move them, so that they neither gain a turn nor lose one.
func (f *fight) Defect(c *roster.Combatant) {
	of(c).defected, of(c).target = f.Phase != encounter.Waiting, 0
}

func (f *fight) StartRound() {
	f.surprise = f.surprise && f.Round == 1
	if f.calls {
		f.answerCalls()
	}
	for _, base := range f.Roster {
		c := of(base)
		c.acted, c.Moved, c.bound, c.ambusher = false, 0, 0, c.ambusher && f.surprise
		c.swings = 0
		if c.defected {
			f.Reseat(base)
			c.defected = false
		}
	}
}

// Waits reports whether c is left out of a surprise round (G7).
func (f *fight) Waits(c *roster.Combatant) bool { return f.surprise && !of(c).ambusher && f.Running() }

// StartTurn lands recurring Harm (G23).
func (f *fight) StartTurn(c *roster.Combatant) bool {
	if f.Waits(c) {
		return false
	}
	f.Announce(c)
	c.StartCounting()
	f.countRespite(of(c))
	if c.Has(recurring | grappled) {
		f.recur(of(c))
	}
	return true
}

func (f *fight) Refresh(base *roster.Combatant) {
	c := of(base)
	c.acted, c.Moved, c.bound, c.ambusher = false, 0, 0, f.surprise
	c.swings = 0
}

// mayAct checks that the actor has their one action of the round, for what some conditions still allow (G9).
func (f *fight) mayAct(c *order, despite int) {
	c.NeedsUnspent()
	c.Restrict("actor", c.Actor, hampered(c.Actor, despite))
}

// Spend uses c's action on something other than an attack, which clears their target (G11).
func (f *fight) Spend(c *roster.Combatant) { of(c).acted, of(c).swings, of(c).target = true, 0, 0 }

func (f *fight) Spent(c *roster.Combatant) bool { return of(c).acted }

// Speed is 10 feet a round for each point of Nimble, and at least 10 (G8).
func (f *fight) Speed(c *roster.Combatant) int {
	return f.Slowed(c, 10*max(1, of(c).now().scores[nimble]))
}

// Rooted is the reason why c cannot move.
func (f *fight) Rooted(c *roster.Combatant) string {
	_, why := f.rooting(of(c))
	return why
}

// rooting is the condition that keeps c from moving, with its reason. A grappler is held by their victim's (G28, G33,
// G37).
func (f *fight) rooting(c *fighter) (condition int, why string) {
	switch {
	case c.Has(stunned):
		return stunned, "guildsmen.why.stunnedStill"
	case c.Has(entangled):
		return entangled, "guildsmen.why.entangled"
	case f.inGrapple(c):
		return grappled, "guildsmen.why.held"
	}
	return 0, ""
}
