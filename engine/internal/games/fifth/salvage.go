package fifth

import (
	"slices"

	"github.com/fray-engine/fray/engine/internal/core/ask"
	"github.com/fray-engine/fray/engine/internal/core/encounter"
	"github.com/fray-engine/fray/engine/internal/core/events"
	"github.com/fray-engine/fray/engine/internal/core/roster"
	"github.com/fray-engine/fray/engine/internal/text/messages"
)

// What can be done about a d20 that has fallen short: adding a die, or rolling again.

var inspiration = prompt{"inspiration", new(messages.Say("fifth.prompt.inspiration")), "fifth.ask.inspiration"}

// canSalvage reports whether it matters by how much c fails a save.
func (f *fight) canSalvage(c *fighter) bool {
	for _, t := range f.Lasting(make([]encounter.Fired, 0, fewLasting), c.base()) {
		if it := t.Own.(*lasting); it.inspires != nil || it.switches&rerolls != 0 {
			return true
		}
	}
	return len(c.waiting[failing]) > 0
}

// salvage offers whoever made a roll each thing that could still bring it to a number: first what others gave them,
// and then their own abilities. It returns the natural roll and the total.
func (f *fight) salvage(k *encounter.Check, moment int, other *fighter, with *gear, total, against int) (int, int) {
	c, natural := of(k.By), total-k.Bonus
	short := func() bool { return total < against || moment == missing && natural == 1 }
	// A die is offered if it could be enough, and by default taken if it is likely to be.
	worth := func(adds *ask.Amount, again bool) (could, usual bool) {
		by, most := against-total, highest(adds)
		return short() && (again || by <= most && (moment != missing || natural != 1)), again || 2*by <= most+2
	}
	mend := func(adds *ask.Amount, again bool) {
		if again {
			fresh := encounter.Check{By: k.By, Purpose: k.Purpose, Pool: k.Pool, Bonus: k.Bonus}
			fresh.Pool.Edge = min(0, k.Pool.Edge)
			var roll *events.Event
			total, roll = f.RollBanded(&fresh, func() int {
				if moment == missing {
					return f.turningPoints(f.now, k.Bonus)
				}
				return f.savingPoints(c, against-k.Bonus)
			})
			roll.Say("log.roll")
			natural = total - k.Bonus
		}
		if adds != nil {
			total += f.RollAmount(k.By, adds, "purpose.trait")
		}
		f.Ruling("fifth.log.salvaged", "").Actor(k.By).Count("total", total)
	}
	for _, t := range f.Lasting(make([]encounter.Fired, 0, fewLasting), k.By) {
		it := t.Own.(*lasting)
		again := it.switches&rerolls != 0
		could, usual := worth(it.inspires, again)
		if could && k.By.Bears(t.Of) && f.offers(c, prompt{inspiration.id, &t.Label, inspiration.text}, nil, usual) {
			f.Cure(k.By, t.Of)
			mend(it.inspires, again)
		}
	}
	for _, g := range c.waiting[moment] {
		could, usual := worth(g.art.adds, g.art.rerolls)
		if g = f.open(c, g, other, with); could && g != nil && f.seize(c, g, other, usual, false) != nil {
			if mend(g.art.adds, g.art.rerolls); g.art.refunded && g.art.pool >= 0 && short() {
				c.poolsSpent[g.art.pool] -= g.art.cost
			}
		}
	}
	return natural, total
}

// salvaged is salvage for a save or a check, and returns its total.
func (f *fight) salvaged(k *encounter.Check, total, against int) int {
	if total < against {
		_, total = f.salvage(k, failing, nil, nil, total, against)
	}
	return total
}

const everyFace = 1<<21 - 1

func fromFace(natural int) int { return 1 << min(max(natural, 0), 21) }

func (f *fight) inspired(c *fighter) bool {
	return slices.ContainsFunc(f.Lasting(nil, c.base()), func(t encounter.Fired) bool {
		return t.Own.(*lasting).inspires != nil
	})
}

// savingPoints is turningPoints for a save or a check of c's that needs a natural roll.
func (f *fight) savingPoints(c *fighter, needed int) int {
	points := fromFace(needed)
	for _, g := range c.waiting[failing] {
		switch adds := g.art.adds; {
		case adds == nil:
		case adds.Fixed && g.art.rerolls:
			points |= fromFace(needed - adds.Flat)
		case f.open(c, g, nil, nil) != nil:
			return everyFace
		}
	}
	if f.inspired(c) {
		return everyFace
	}
	return points
}

// turningPoints has a bit for each natural roll on which an attack may fare unlike on the one below.
func (f *fight) turningPoints(a *attack, bonus int) int {
	needed := f.armorClass(a.target) + f.coverOf(a.ruled, a.actor, a.target) - bonus
	points := fromFace(2) | fromFace(needed) | fromFace(f.criticalFrom(a))
	for _, g := range a.target.waiting[aboutToBeHit] {
		points |= fromFace(needed + g.art.ac)
	}
	// Where a die can still be added or taken off, every face counts.
	adds := slices.ContainsFunc(a.actor.waiting[missing], func(g *gear) bool { return g.art.adds != nil })
	if adds || f.inspired(a.actor) || slices.ContainsFunc(f.Roster, func(o *roster.Combatant) bool {
		return o.Enemy(a.actor.base()) && len(of(o).waiting[enemyHits]) > 0
	}) {
		return everyFace
	}
	return points
}
