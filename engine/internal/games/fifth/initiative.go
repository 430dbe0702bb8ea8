package fifth

import (
	"slices"

	"github.com/fray-engine/fray/engine/internal/core/command"
	"github.com/fray-engine/fray/engine/internal/core/encounter"
	"github.com/fray-engine/fray/engine/internal/core/roster"
	"github.com/fray-engine/fray/engine/internal/core/schema"
)

var beginVerb = &command.Verb{Type: "begin", Group: "turn", Read: readBegin, Fields: []*schema.Field{
	{Name: "surprised", Type: schema.List, Item: command.Someone, Narrow: true},
	{Name: "starters", Type: schema.List, Item: command.Someone, Narrow: true, House: true},
}}

// first is the count of those who go first with no roll.
const first = 4 * schema.MaxNumber

// opening is how a fight begins.
type opening struct{ starters, surprised []*roster.Combatant }

func readBegin(in *command.Input) (command.Terms, error) {
	return &opening{in.All(in.Get("starters")), in.All(in.Get("surprised"))}, nil
}

func (o *opening) Check(c *order) {
	c.NeedsWaiting()
	c.Starters("starters", o.starters)
	c.Starters("surprised", o.surprised)
}

func (o *opening) Run(c *order) {
	f := fightOf(c)
	e := f.Event("begin").Say("log.begin")
	for _, starter := range o.starters {
		e.House("starters")
		of(starter).initiative, of(starter).rolled = first, true
		f.Order = append(f.Order, starter.Key)
	}
	// The hidden roll last, so that the dice of the rest are as they would be without them.
	for _, hidden := range [...]bool{false, true} {
		for _, other := range f.Roster {
			if other.Hidden == hidden && encounter.Seated(other) && !slices.Contains(o.starters, other) {
				o.seat(f, of(other))
			}
		}
	}
	f.Begin()
}

func (o *opening) seat(f *fight, c *fighter) {
	if twin := o.twinOf(f, c); twin != nil {
		c.initiative, c.rolled = twin.initiative, true
	} else {
		f.rollInitiative(c, slices.Contains(o.surprised, c.base()))
	}
	f.Order = slices.Insert(f.Order, f.Place(c.base()), c.Key)
}

// twinOf returns a creature just like c who has rolled, since one roll does for a group of them (F1).
func (o *opening) twinOf(f *fight, c *fighter) *fighter {
	for _, it := range f.Roster[:c.Index] {
		alike := !c.Player && !it.Player && it.Side == c.Side && it.Mask == c.Mask && it.Hidden == c.Hidden &&
			slices.Contains(o.surprised, it) == slices.Contains(o.surprised, c.base())
		if alike && of(it).rolled && of(it).initiative != first && (it.Sheet == c.Sheet || it.Sheet.Same(c.Sheet)) {
			return of(it)
		}
	}
	return nil
}

func (c *fighter) initiativeBonus() int { return c.Sheet.IntOr("initiative", c.modifiers[dexterity]) }

// rollInitiative is a Dexterity check, which surprise hinders (F1, F6).
func (f *fight) rollInitiative(c *fighter, surprised bool) {
	var e edges
	e.hinder(f, surprised, "fifth.cause.surprised")
	e.hinder(f, c.state()&cannotAct != 0, "fifth.condition.incapacitated.word")
	e.favor(f, c.Has(invisible), "fifth.condition.invisible.word")
	f.trying = "initiative"
	k := f.abilityCheck(c, dexterity, f.Plus(c.initiativeBonus(), "fifth.reason.initiative"), e)
	k.Purpose = "fifth.purpose.initiative"
	c.initiative, c.rolled = f.RollPlain(&k), true
	f.arise(c, initiativeRolled, nil)
}

// Place is by initiative, which a late joiner rolls. The summoned come last.
func (f *fight) Place(base *roster.Combatant) int {
	c := of(base)
	if c.Summoned {
		c.initiative, c.rolled = -first, true
	}
	if !c.rolled {
		f.rollInitiative(c, false)
	}
	for at, key := range f.Order {
		if o := f.who(key); c.initiative > o.initiative || c.initiative == o.initiative && c.winsTie(o) {
			return at
		}
	}
	return len(f.Order)
}

// winsTie goes by the bonus, then for players, and else keeps the listed order. It is a house rule.
func (c *fighter) winsTie(o *fighter) bool {
	if mine, theirs := c.initiativeBonus(), o.initiativeBonus(); mine != theirs {
		return mine > theirs && !c.Summoned
	}
	return c.Player && !o.Player
}
