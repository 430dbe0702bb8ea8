package fifth

import (
	"github.com/fray-engine/fray/engine/internal/core/roster"
	"github.com/fray-engine/fray/engine/internal/text/jsontext"
)

// cost is what using something takes out of a round (F1).
type cost = int

// The costs, in the order of costNames.
const (
	action cost = iota
	bonusAction
	reaction
	legendary
)

var costNames = []string{"action", "bonus", "reaction", "legendary"}

// turn is what a fighter has done since their turn last started, and what lasts until it starts again.
type turn struct {
	acted, bonusUsed, reacted bool
	// swings are those left of the Attack action under way.
	swings, dashes      int
	disengaged, dodging bool
	// helping is the enemy whom they distract, or the ally whom they assist.
	helping roster.Key
	// readied is set while they wait to strike with the weapon readyWith, at readyFor if that is anyone.
	readied   bool
	readyWith int
	readyFor  roster.Key
	// engaged are the last few whom they attacked in melee, which stands in for places where there is no map.
	engaged [3]roster.Key
	spare
	made made
	legend
	run
	// faced is the last of those from the turn before, beside whom they are still standing.
	faced roster.Key
	// sparing is set by skilled play that has later fights to think of, and so never in a save.
	sparing bool
}

func (t *turn) record(r *jsontext.Record) {
	t.spare.record(r)
	r.Bool("acted", &t.acted)
	r.Bool("bonusUsed", &t.bonusUsed)
	r.Bool("reacted", &t.reacted)
	r.Int("swings", &t.swings)
	t.made.record(r)
	t.legend.record(r)
	t.run.record(r)
	r.Int("dashes", &t.dashes)
	r.Bool("disengaged", &t.disengaged)
	r.Bool("dodging", &t.dodging)
	r.Int("helping", &t.helping)
	r.Bool("readied", &t.readied)
	r.Int("readyWith", &t.readyWith)
	r.Int("readyFor", &t.readyFor)
	r.Int("faced", &t.faced)
	for i, name := range [...]string{"engaged1", "engaged2", "engaged3"} {
		r.Int(name, &t.engaged[i])
	}
}

// StartTurn gives c a whole turn, or their death save (F1, F5).
func (f *fight) StartTurn(base *roster.Combatant) bool {
	c := of(base)
	c.StartCounting()
	c.turn, c.Moved = turn{faced: c.engaged[0]}, 0
	f.now, f.saving = nil, nil
	if c.Has(dying) {
		f.deathSave(c)
	}
	f.monsterTurn(c)
	f.Announce(base)
	f.startLasting(c)
	return true
}

// TurnEnded is the moment between c's turn and the next.
func (f *fight) TurnEnded(base *roster.Combatant) {
	c := of(base)
	f.endLasting(c)
	c.disengaged, c.swings, c.made, c.run = false, 0, made{}, run{}
	f.betweenTurns(c)
}

func (f *fight) Spend(c *roster.Combatant) { of(c).acted = true }

func (f *fight) Spent(c *roster.Combatant) bool { return of(c).acted }

// Unable stops the incapacitated (F6).
func (f *fight) Unable(c *roster.Combatant) string {
	if c.Has(cannotAct) {
		return "fifth.why.incapacitated"
	}
	if f.HasTurn(c) && f.lasts(of(c)).is(noActions) {
		return "fifth.why.noActions"
	}
	return ""
}

// needs checks that the actor has an action, a bonus action or a reaction to spend.
func (f *fight) needs(c *order, takes cost) {
	f.needsBriskness(c, takes)
	switch actor := of(c.Actor); takes {
	case action:
		c.NeedsAction()
	case bonusAction:
		c.NeedsTurn()
		if c.InTurns() && actor.bonusUsed {
			c.Refuse("actor", c.Actor, "fifth.why.bonusUsed")
		}
		c.Restrict("actor", c.Actor, f.Unable(c.Actor))
	case reaction:
		c.NeedsActive()
		if c.InTurns() && actor.reacted {
			c.Refuse("actor", c.Actor, "fifth.why.reacted")
		}
		c.Restrict("actor", c.Actor, f.cannotReact(actor))
	}
}

// spend uses up what needs checked for.
func (f *fight) spend(c *order, takes cost) {
	switch actor := of(c.Actor); {
	case !c.Spends():
	case takes == action:
		actor.acted = true
	case takes == bonusAction:
		actor.bonusUsed = true
	case takes == reaction:
		actor.reacted = true
	}
}

// needsFor is needs for an ability or an item, which may be free or may have run out.
func (f *fight) needsFor(c *order, g *gear) {
	if g.Free {
		c.NeedsActionFor(g.Gear)
		return
	}
	switch {
	case g.takes == legendary:
		f.needsLegend(c, g)
	case g.multi && of(c.Actor).multiattacking():
		f.needsSwing(c, g)
	default:
		f.needs(c, g.takes)
	}
	c.NeedsReady(g.Gear)
	f.needsRoom(c, g)
}

// spendOn is spend for an ability or an item.
func (f *fight) spendOn(c *order, g *gear) {
	switch {
	case g.takes == legendary:
		spendLegend(c, g)
	case !g.Free && (!g.multi || !c.Spends() || !of(c.Actor).spendInRoutine(g)):
		f.spend(c, g.takes)
	}
}

// mayAct checks that the fight has begun, and that the actor has their action.
func mayAct(c *order) {
	c.NeedsBegun()
	c.NeedsAction()
}
