package fifth

import (
	"cmp"

	"github.com/fray-engine/fray/engine/internal/core/board"
	"github.com/fray-engine/fray/engine/internal/core/command"
	"github.com/fray-engine/fray/engine/internal/core/game"
	"github.com/fray-engine/fray/engine/internal/core/roster"
)

var (
	walkVerb  = walking(game.Move(true))
	standVerb = &command.Verb{
		Type: "stand", Group: "move", Tactical: true, Role: command.Rise,
		Usual: &command.Rule{May: mayStand, Does: stand}, Fields: command.ByActor(),
	}
	dropProneVerb = &command.Verb{
		Type:   "dropProne",
		Group:  "other",
		Usual:  &command.Rule{May: mayDropProne, Does: dropProne},
		Fields: command.ByActor(),
	}
)

// speed is c's Speed as things stand (F6). A flier's is the better of their two.
func (f *fight) speed(c *fighter) int {
	if c.state()&cannotMove != 0 {
		return 0
	}
	return f.Slowed(c.base(), max(0, f.paced(c, max(c.walks, c.flies))-square*c.exhausted()))
}

// movementLeft is the feet of it that c has in this turn, whatever each foot costs them.
func (f *fight) movementLeft(c *fighter) int { return max(0, f.speed(c)*(1+c.dashes)+c.feet-c.Moved) }

// footCost is what each foot costs c, who may be crawling or dragging someone (F6).
func (f *fight) footCost(c *fighter) int {
	feet := 1
	if c.Has(prone) {
		feet++
	}
	for i := 0; f.Borne&grappled != 0 && i < len(f.Roster); i++ {
		if o := of(f.Roster[i]); !c.hauls && c.holds(o) && o.size != tiny && o.size > c.size-2 {
			return feet + 1
		}
	}
	return feet
}

func (f *fight) Burden(c *roster.Combatant) uint8 {
	return uint8(f.footCost(of(c)) - 1) //nolint:gosec // It is at most 2.
}

// Speed is as far as c can have gone by the end of the turn.
func (f *fight) Speed(base *roster.Combatant) int {
	c := of(base)
	return c.Moved + f.movementLeft(c)/f.footCost(c)
}

func (f *fight) Rooted(c *roster.Combatant) string {
	if f.speed(of(c)) == 0 {
		return "fifth.why.noSpeed"
	}
	return ""
}

// walk is the shared move, with what this game adds to it.
type walk struct{ command.Terms }

func walking(verb *command.Verb) *command.Verb {
	read := verb.Read
	verb.Usual, verb.Read = walk{Terms: verb.Usual}, func(in *command.Input) (command.Terms, error) {
		terms, err := read(in)
		return walk{terms}, err
	}
	return verb
}

// Check keeps the frightened from going nearer to what they fear (F6).
func (w walk) Check(c *order) {
	f, anytime := fightOf(c), c.Anytime
	if of(c.Actor).striding && c.InTurns() {
		// It is not their turn, which is all that is set aside.
		if c.Anytime = true; c.At.On && f.Walk(c.Actor, c.At) > f.Movement(c.Actor) {
			c.Refuse("to", c.Actor, "why.movementLeft").Count(f.Movement(c.Actor))
		}
	}
	w.Terms.Check(c)
	c.Anytime = anytime
	if source := f.fearedNearer(of(c.Actor), c.At); source != nil {
		c.Restrict("to", c.Actor, "fifth.why.afraid").Other(source)
	}
}

func (w walk) Run(c *order) {
	f, actor := fightOf(c), of(c.Actor)
	from, moved, each := actor.At, actor.Moved, f.footCost(actor)
	unpaid := actor.Unpaid * min(moved, 1)
	w.Terms.Run(c)
	actor.ran(from, actor.Moved-moved)
	if each > 1 && actor.Moved > moved {
		// Half a foot that was rounded up is a whole one to a crawler.
		const foot = 1000
		actor.Moved = moved + (actor.Moved-moved)*each + actor.Unpaid*each/foot - unpaid*each/foot
	}
	if actor.At != from {
		f.drag(actor, from)
		f.springReadied(actor)
	}
}

// Blocks lets a mover through an ally, the incapacitated, the Tiny, and anyone two sizes apart from them (F11).
func (f *fight) Blocks(mover, other *roster.Combatant) bool {
	c, o := of(mover), of(other)
	return mover.Enemy(other) && o.able() && o.size != tiny && max(c.size-o.size, o.size-c.size) < 2 &&
		c.aloft == o.aloft && !c.mingles && !o.mingles
}

// drag brings along those whom c grapples, if they would be left out of reach.
func (f *fight) drag(c *fighter, from board.Place) {
	for i := 0; f.Borne&swallowed != 0 && i < len(f.Roster); i++ {
		f.settleSwallowed(of(f.Roster[i]))
	}
	for i := 0; f.Borne&grappled != 0 && i < len(f.Roster); i++ {
		if o := f.Roster[i]; c.holds(of(o)) && o.At.On && !f.held(of(o)) {
			o.At = f.Settings.Diagonals.Step(c.At, from, square+(c.Across+o.Across)/2)
			f.bringClear(o, c)
			f.Ruling("fifth.log.dragged", "").Actor(c.base()).Target(o).Place(o.At)
		}
	}
}

// bringClear moves someone who has been dragged into a wall, or left behind one, to free ground beside c.
func (f *fight) bringClear(dragged *roster.Combatant, c *fighter) {
	free := func(at board.Place) bool { return f.CanStand(dragged, at) && f.Land.Sight(c.At, at, 0).Wall < 0 }
	if f.Terrain != nil && !free(dragged.At) {
		dragged.At = cmp.Or(board.Near(c.At, square+(c.Across+dragged.Across)/2, 1, free), c.At)
	}
}

func mayStand(c *order) {
	f, actor := fightOf(c), of(c.Actor)
	if !actor.Has(prone) {
		c.Refuse("actor", c.Actor, "fifth.why.notProne")
	}
	c.NeedsTurn()
	c.Restrict("actor", c.Actor, f.Rooted(c.Actor))
	if left := f.movementLeft(actor); c.InTurns() && left < f.speed(actor)/2 {
		c.Restrict("actor", c.Actor, "why.movementLeft").Count(left)
	}
}

// stand costs half of one's Speed (F6).
func stand(c *order) {
	f := fightOf(c)
	if c.Spends() {
		c.Actor.Moved += f.speed(of(c.Actor)) / 2
	}
	f.Action(c.Actor, "stand", "fifth.log.stand")
	f.EndCondition(c.Actor, prone)
}

func mayDropProne(c *order) {
	if c.Actor.Has(prone) {
		c.Refuse("actor", c.Actor, "fifth.why.proneAlready")
	}
	c.NeedsBegun()
	c.NeedsTurn()
	c.Restrict("actor", c.Actor, c.S.Rules.Rooted(c.Actor))
}

func dropProne(c *order) { c.S.Rules.Afflict(c.Actor, proneEffect, nil) }
