package fifth

import (
	"github.com/fray-engine/fray/engine/internal/core/command"
	"github.com/fray-engine/fray/engine/internal/core/roster"
)

var (
	fleeVerb = &command.Verb{
		Type: "flee", Group: "escape", Odds: true, Contested: true, Role: command.Retreat,
		Usual: &command.Rule{May: mayFlee, Does: flee}, Fields: command.ByActor(),
	}
	yieldVerb = &command.Verb{
		Type: "yield", Group: "escape", Usual: &command.Rule{May: mayYield, Does: yield}, Fields: command.ByActor(),
	}
)

func mayFlee(c *order) {
	mayAct(c)
	c.Restrict("actor", c.Actor, c.S.Rules.Rooted(c.Actor))
}

// flee is a Dash out of the fight, past any opportunity attacks. It is a house rule.
func flee(c *order) {
	f := fightOf(c)
	c.Spend()
	f.Action(c.Actor, "flee", "log.flee").House("fleeing")
	if f.Tally.Hit = f.getsAway(of(c.Actor)); f.Tally.Hit {
		f.SetStatus(c.Actor, roster.Fled, "fleeing")
	}
}

func mayYield(c *order) {
	c.NeedsBegun()
	c.NeedsTurn()
}

func yield(c *order) { c.S.SetStatus(c.Actor, roster.Yielded, "") }
