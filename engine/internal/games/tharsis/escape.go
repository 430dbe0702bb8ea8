package tharsis

import (
	"github.com/fray-engine/fray/engine/internal/core/command"
	"github.com/fray-engine/fray/engine/internal/core/roster"
)

var (
	fleeVerb = &command.Verb{
		Type: "flee", Group: "escape", Odds: true, Contested: true,
		Role:  command.Retreat,
		Usual: &command.Rule{May: mayFight, Does: flee}, Fields: command.ByActor(command.ModifierField),
	}
	leavingVerbs = []*command.Verb{
		{
			Type:   "breakOff",
			Group:  "escape",
			Usual:  &command.Rule{May: mayBreakOff, Does: breakOff},
			Fields: command.ByActor(),
		},
		yieldVerb,
	}
	yieldVerb = &command.Verb{
		Type: "yield", Group: "escape", Usual: &command.Rule{May: mayYield, Does: yield}, Fields: command.ByActor(),
	}
)

// flee is Dexterity against the quickest enemy on their feet. It needs no roll if none stands (T27).
func flee(c *order) {
	f, actor := fightOf(c), of(c.Actor)
	c.Spend()
	f.Action(c.Actor, "flee", "log.flee")
	var quickest *fighter
	for _, o := range f.Roster {
		if o.Active() && actor.Enemy(o) && !o.Has(knockedDown) && (quickest == nil || of(o).dexterity > quickest.dexterity) &&
			f.CanChase(o, c.Actor) {
			quickest = of(o)
		}
	}
	f.Tally.Hit = true
	if quickest != nil {
		total, roll := f.rollD20(
			actor,
			"tharsis.purpose.flee",
			f.Plus(actor.dexterity, dexterity)+f.Plus(c.Modifier, "reason.gm"),
		)
		target := f.Plus(f.options.fleeTarget, "tharsis.reason.flee") + f.Plus(quickest.dexterity, "tharsis.reason.quickest")
		f.Tally.Hit = total >= target
		roll.House("fleeTarget").Against(target, quickest.base(), f.Notes(), f.Tally.Hit).Say("tharsis.log.rollAgainst")
	}
	if f.Tally.Hit {
		f.SetStatus(c.Actor, roster.Fled, "")
	}
}

func mayBreakOff(c *order) {
	if !c.S.Running() {
		c.Refuse("actor", c.Actor, "tharsis.why.notInFight")
	}
	c.NeedsAction()
	c.NeedsWayOut()
}

// breakOff takes effect at the start of their next turn (T27).
func breakOff(c *order) {
	c.Spend()
	of(c.Actor).breakingOff = true
	c.S.Action(c.Actor, "breakOff", "tharsis.log.breakOff").House("gettingOut")
}

func mayYield(c *order) {
	c.NeedsBegun()
	c.NeedsUnspent()
}

// yield always works (T27).
func yield(c *order) {
	c.Spend()
	c.S.SetStatus(c.Actor, roster.Yielded, "gettingOut")
}
