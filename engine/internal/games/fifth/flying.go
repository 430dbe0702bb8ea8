package fifth

import (
	"github.com/fray-engine/fray/engine/internal/core/ask"
	"github.com/fray-engine/fray/engine/internal/core/command"
	"github.com/fray-engine/fray/engine/internal/core/encounter"
)

// aloftFeet is how high a flier goes to keep out of reach. The map is flat, so one height stands for all (F11).
const aloftFeet = 20

var soarVerb = &command.Verb{
	Type: "soar", Group: "move", Usual: &command.Rule{May: maySoar, Does: soar}, Fields: command.ByActor(),
}

func maySoar(c *order) {
	f, actor := fightOf(c), of(c.Actor)
	switch {
	case f.flight(actor) == 0:
		c.Refuse("actor", c.Actor, "fifth.why.cannotFly")
	case actor.aloft:
		c.Refuse("actor", c.Actor, "fifth.why.aloft")
	}
	c.NeedsBegun()
	c.NeedsTurn()
	c.Restrict("actor", c.Actor, f.Unable(c.Actor))
	if left := f.Movement(c.Actor); c.InTurns() && left < aloftFeet || actor.Has(prone) {
		c.Restrict("actor", c.Actor, "why.movementLeft").Count(left)
	}
}

func soar(c *order) {
	f, actor := fightOf(c), of(c.Actor)
	if c.Spends() {
		if !f.getsAway(actor) {
			return
		}
		actor.Moved += aloftFeet * f.footCost(actor)
	}
	actor.aloft = true
	f.Action(c.Actor, "soar", "fifth.log.soar").House("flying")
	for _, o := range f.Roster {
		if actor.holds(of(o)) {
			f.letGo(of(o))
		}
	}
}

// land brings c down, as they must to strike someone on the ground.
func (f *fight) land(c *fighter) {
	if c.aloft {
		c.aloft = false
		f.Ruling("fifth.log.swoops", "flying").Actor(c.base())
	}
}

// outOfReach reports whether those who are aloft are beyond c's melee gear.
func (f *fight) outOfReach(c *fighter, g *gear) bool {
	return g.Reach < aloftFeet && (f.flight(c) == 0 || !c.aloft && f.speed(c) == 0)
}

// apart is the feet between two on the map, with the height of one who is aloft.
func (f *fight) apart(a, b *fighter) (feet int, known bool) {
	if feet, known = f.Distance(a.base(), b.base()); known && a.aloft != b.aloft && min(f.flight(a), f.flight(b)) == 0 {
		feet = max(feet, aloftFeet)
	}
	return feet, known
}

// plummet is a fall, with a d6 for each 10 feet.
func (f *fight) plummet(c *fighter) {
	c.aloft = false
	f.Ruling("fifth.log.falls", "flying").Target(c.base())
	k := encounter.Check{By: c.base(), Purpose: "purpose.damage", Pool: ask.Pool{Count: aloftFeet / 10, Sides: 6}}
	f.Deal(f.Blow(nil, c.base(), f.RollPlain(&k), "bludgeoning"))
	if c.Present() {
		f.floor(c)
	}
}
