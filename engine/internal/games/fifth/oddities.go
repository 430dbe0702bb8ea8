package fifth

import (
	"slices"

	"github.com/fray-engine/fray/engine/internal/core/ask"
	"github.com/fray-engine/fray/engine/internal/core/encounter"
	"github.com/fray-engine/fray/engine/internal/core/roster"
	"github.com/fray-engine/fray/engine/internal/core/schema"
	"github.com/fray-engine/fray/engine/internal/text/jsontext"
	"github.com/fray-engine/fray/engine/internal/text/messages"
)

// What only a creature or two can do: grow heads, put an ally in harm's way, and cling to a victim.

var headsField = &schema.Field{Name: "heads", Type: schema.Object, Fields: []*schema.Field{
	{Name: "count", Type: schema.Integer, Min: 1, Max: mostHeads, Required: true},
	{Name: "damage", Type: schema.Integer, Min: 1, Required: true},
	{Name: "heals", Type: schema.Integer},
	keyed("fifth.sheet.regeneration.stoppedBy", damageTypeList("stoppedBy")),
}}

const mostHeads = 100

// necks is how things stand with someone's heads.
type necks struct {
	// grown is how many more they have than their sheet says, and severed how many they have lost since their last turn.
	grown, severed int
	// hewn is the damage of the turn under way, and snaps their opportunity attacks beyond the first of the round.
	hewn, snaps int
	seared      bool
}

func (n *necks) record(r *jsontext.Record) {
	r.Int("grown", &n.grown)
	r.Int("severed", &n.severed)
	r.Int("hewn", &n.hewn)
	r.Int("snaps", &n.snaps)
	r.Bool("seared", &n.seared)
}

func (c *fighter) headCount() int { return c.heads.Int("count") + c.grown }

// swingsEach is the attacks in c's Attack action.
func (c *fighter) swingsEach() int {
	if c.heads != nil {
		return max(1, c.headCount())
	}
	return c.attacks
}

// hew costs c a head once the damage of one turn is enough.
func (f *fight) hew(c *fighter, taken int) {
	limit := c.heads.Int("damage")
	for _, it := range c.heads.Get("stoppedBy").List() {
		c.seared = c.seared || f.Dealt(it.Str)
	}
	if c.hewn += taken; c.hewn < limit || c.hewn-taken >= limit || c.Status == roster.Dead {
		return
	}
	c.grown, c.severed = c.grown-1, c.severed+1
	f.Ruling("fifth.log.headLost", "").Target(c.base())
	if c.headCount() <= 0 {
		f.SetStatus(c.base(), roster.Dead, "")
	}
}

// regrow gives c two heads for each that they lost, as their turn ends.
func (f *fight) regrow(c *fighter) {
	if c.severed > 0 && !c.seared && c.Active() {
		c.grown = min(c.grown+2*c.severed, mostHeads)
		f.Ruling("fifth.log.headsGrow", "").Target(c.base()).Count("n", 2*c.severed)
		f.Heal(c.base(), c.heads.Int("heals"), "")
	}
	c.severed, c.seared = 0, false
}

// snapAgain gives back the reaction of an opportunity attack, while c has a head that has not made one.
func (c *fighter) snapAgain() {
	if c.heads != nil && c.snaps < c.headCount()-1 {
		c.snaps, c.reacted = c.snaps+1, false
	}
}

var redirection = prompt{"redirect", new(messages.Say("fifth.sheet.redirects")), "fifth.ask.redirect"}

// redirect lets an attack's target change places with a small ally beside them, at whom it is then made.
func (f *fight) redirect(a *attack) {
	c := a.target
	at := slices.IndexFunc(f.Roster, func(o *roster.Combatant) bool {
		ally := of(o)
		return c.Ally(o) && o.Active() && !o.Hidden && ally != a.actor && (ally.size == small || ally.size == medium) &&
			f.Within(c.base(), o, square)
	})
	if at < 0 || !f.Running() || !f.sees(c, a.actor) || !f.reacts(c, redirection, of(f.Roster[at]), true) {
		return
	}
	ally := of(f.Roster[at])
	if c.At.On && ally.At.On {
		c.At, ally.At = ally.At, c.At
	}
	f.Action(c.base(), "reaction", "fifth.log.redirect").Target(ally.base())
	if a.own {
		f.Tally.Attack, f.Tally.Target, f.Tally.Hit = true, c.base(), false
	}
	a.target, a.own = ally, false
}

// latch has c cling to someone whom their gear has hit, if it is of that kind.
func (f *fight) latch(c, target *fighter, g *gear) {
	if g.latches.Dice != nil && target.Present() {
		c.latched = target.Key
		f.Ruling("fifth.log.latches", "").Actor(c.base()).Target(target.base())
	}
}

// suck starts the turn of one who clings. They let go of someone who is down, or has been taken from them.
func (f *fight) suck(c *fighter) {
	victim, at := f.who(c.latched), slices.IndexFunc(c.weapons, func(g *gear) bool { return g.latches.Dice != nil })
	if at < 0 || victim == nil || !victim.Active() || !c.able() {
		c.latched = 0
		return
	}
	if c.At.On && victim.At.On && !f.beside(c, victim) {
		c.At = f.Settings.Diagonals.Step(victim.At, c.At, square+(c.Across+victim.Across)/2)
	}
	f.Ruling("fifth.log.sucks", "").Actor(c.base()).Target(victim.base())
	it := c.weapons[at].latches
	f.Deal(f.Blow(c.base(), victim.base(), f.RollAmount(c.base(), it.Dice, "purpose.damage"), it.Type))
}

// clinger is the first who clings to c, or nil.
func (f *fight) clinger(c *roster.Combatant) *fighter {
	for _, o := range f.Roster {
		if of(o).latched == c.Key && o.Active() {
			return of(o)
		}
	}
	return nil
}

func latchOf(row *schema.Value) encounter.Portion {
	given := row.Get("latches")
	return portion(ask.AmountOf(given, "damage"), given.Text("damageType"))
}
