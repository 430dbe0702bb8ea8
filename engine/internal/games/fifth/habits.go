package fifth

import (
	"math"
	"slices"

	"github.com/fray-engine/fray/engine/internal/core/command"
	"github.com/fray-engine/fray/engine/internal/core/roster"
	"github.com/fray-engine/fray/engine/internal/core/tactics"
	"github.com/fray-engine/fray/engine/internal/core/traits"
)

// What skilled play cannot learn by trying: what things cost, and the moves that do no harm themselves.

var _ tactics.Habits = (*fight)(nil)

// What a level of slot is worth in its owner's turns: in the last fight before it comes back, and for each of up to two
// that come between.
const lastPrice, laterPrice = 0.08, 0.3

// thrift is that price for what a rest of so many hours gives back.
func thrift(orders *tactics.Orders, hours int) float64 {
	fights := 0
	for fights < min(2, len(orders.Rests)) && orders.Rests[fights] < hours {
		fights++
	}
	return lastPrice + laterPrice*float64(fights)
}

func (c *fighter) gearFor(with command.Use) *gear {
	switch {
	case with.IsWeapon():
		return c.weapon(with.Weapon())
	case with.IsItem():
		return c.itemsHeld[with.Item()]
	}
	return c.abilities[with.Ability()]
}

// has reports whether c's turn still has room for something of this cost.
func (c *fighter) has(takes cost) bool {
	return takes == action && !c.acted || takes == bonusAction && !c.bonusUsed
}

func (f *fight) Outlay(base *roster.Combatant, with command.Use, orders *tactics.Orders) tactics.Outlay {
	c := of(base)
	g := c.gearFor(with)
	it := tactics.Outlay{Light: g.Free || g.takes == bonusAction, Open: g.Free || c.has(g.takes)}
	switch {
	case g.art != nil && (c.leftover > 0 && f.resumes(c, g) || g.art.recurs && f.repeats(c, g)):
		return tactics.Outlay{Open: c.leftover > 0 || c.has(g.art.again), Light: g.art.again == bonusAction, Again: true}
	case it.Open || g.takes != action:
	case c.swings > 0:
		it.Open = with.IsWeapon() || g.multi
	case with.IsWeapon():
		it.Open = g.properties&light != 0 && !c.offHand || c.cleft != 0 || len(c.Conditions) > 0 && f.hasHaste(c)
	}
	switch it.Open = it.Open && c.CanUse(g.Gear); {
	case !it.Open:
	case with.IsItem():
		// No rest gives it back.
		it.Open, it.Price = c.Counts[g.index] > 0, 2*thrift(orders, math.MaxInt)
	case g.art != nil:
		f.priceArt(&it, c, g, orders)
	case g.Uses > 0:
		it.Price = lastPrice
	}
	return it
}

// priceArt keeps c from dropping one spell's concentration for another's.
func (f *fight) priceArt(it *tactics.Outlay, c *fighter, g *gear, orders *tactics.Orders) {
	a := g.art
	wanted := !a.slow && (a.minutes == 0 || !c.Has(concentrating)) && (c.swings == 0 || !a.grants.Bool("action"))
	// A caster with slots left does not give up casting.
	wanted = wanted && (!g.Self || c.slots[0] == 0 || c.slotsSpent == c.slots || !silences(g))
	if it.Open = wanted && f.cannotAfford(c, g, 0, true) == ""; !it.Open {
		return
	}
	switch {
	case a.slotted && c.waives(g, 0):
		it.Price = thrift(orders, longRest) / 2
	case a.slotted && c.pact:
		it.Sole, it.Price = true, 2*thrift(orders, 1)
	case a.slotted:
		it.Sole, it.Price = true, float64(c.slotFor(g, 0))*thrift(orders, longRest)
	case a.pool >= 0 && c.pools[a.pool].shortRest > 0:
		it.Price = 2 * thrift(orders, 1) / float64(min(c.pools[a.pool].size+1, 6))
	case a.pool >= 0 || g.Uses > 0:
		it.Price = thrift(orders, longRest)
	}
}

func silences(g *gear) bool {
	return slices.ContainsFunc(g.Causes, func(e traits.Effect) bool {
		return e.Own != nil && slices.ContainsFunc(e.Own.Traits, func(t traits.Trait) bool {
			it, ok := t.Own.(*lasting)
			return ok && it.switches&noSpells != 0
		})
	})
}

func (f *fight) Hampered(base, target *roster.Combatant, with command.Use) bool {
	c := of(base)
	g := c.gearFor(with)
	if g.Kind != "ranged" {
		return false
	}
	feet, _ := f.Distance(base, target)
	return feet > g.normal || f.crowded(c)
}

func (f *fight) Pins(enemy, c *roster.Combatant) bool {
	return c.At.On && c.Enemy(enemy) && f.inReach(of(enemy), of(c), of(enemy).guard) && f.threatens(of(enemy), of(c))
}

func (f *fight) pinned(c *roster.Combatant) bool {
	return slices.ContainsFunc(f.Roster, func(o *roster.Combatant) bool { return f.Pins(o, c) })
}

// Open has c get up, see to a friend who cannot wait, and on the map make room to shoot.
func (f *fight) Open(p *tactics.Player, base *roster.Combatant) {
	c := of(base)
	c.sparing = thrift(&p.Orders[c.Index], longRest) > lastPrice
	c.rearm(p)
	if c.Has(prone) {
		p.Try(standVerb, base, nil, command.Nothing())
	}
	for _, o := range f.Roster {
		switch ally := of(o); {
		case len(o.Conditions) == 0 || c.acted || !c.Ally(o):
		case ally.failures == enough-1 && f.ActiveAllies(base) > 0 && !f.anyHealer(c):
			p.Try(stabilizeVerb, base, o, command.Nothing())
		case o.Active() && o.Has(cannotAct) && o.MaxDamage > c.MaxDamage:
			p.Try(aidVerb, base, o, command.Nothing())
		}
	}
	f.quicken(p, c)
	if !c.At.On || c.usual().Melee() {
		return
	}
	if c.costOf(disengaging) == bonusAction && f.pinned(base) {
		p.Try(disengageVerb, base, nil, command.Nothing())
	}
	if c.flies > 0 && !f.pinned(base) {
		p.Try(soarVerb, base, nil, command.Nothing())
	}
}

// anyHealer reports whether someone of c's side who can act has any healing left.
func (f *fight) anyHealer(c *fighter) bool {
	for _, o := range f.Roster {
		ally := of(o)
		if o.Team != c.Team || !ally.able() {
			continue
		}
		if o.Potion() >= 0 || slices.ContainsFunc(ally.abilities, func(g *gear) bool {
			heals := !g.Self && !g.Raises && (g.Heals != nil || g.art != nil && g.art.gives != nil)
			return heals && o.CanUse(g.Gear) && (g.art == nil || !g.art.slow && f.cannotAfford(ally, g, 0, false) == "")
		}) {
			return true
		}
	}
	return false
}

// Idle has someone who can get at nobody break free, dash if that is enough, throw something, dash, wait for a flier,
// or
// else dodge.
func (f *fight) Idle(p *tactics.Player, base *roster.Combatant) bool {
	c := of(base)
	if !c.able() || c.acted && c.swings == 0 {
		return false
	}
	try := func(verb *command.Verb) bool { return p.Try(verb, base, nil, command.Nothing()) }
	target := f.nearestEnemy(c)
	if target == nil {
		return false
	}
	if f.lasts(of(target)).is(away) && f.callsBack(p, c) {
		return true
	}
	runs := c.At.On && !c.acted && c.Moved > 0 && !p.Orders[c.Index].Hold && !f.Within(base, target, c.guard.Reach) &&
		!f.pinned(base)
	if runs && c.costOf(dashing) == bonusAction && try(dashVerb) {
		return true
	}
	for _, w := range c.weapons {
		if feet, _ := f.apart(
			c,
			of(target),
		); w.thrown != nil && feet <= w.thrown.normal &&
			p.Try(attackVerb, base, target, command.Weapon(w.index)) {
			return true
		}
	}
	switch {
	case c.acted:
	case c.bond() != nil && try(escapeVerb):
	case runs && try(dashVerb):
		p.Close(walkVerb, base, target, c.guard.Reach)
		return true
	default:
		try(dodgeVerb)
	}
	return false
}

func (f *fight) Hurry(p *tactics.Player, c *roster.Combatant) bool {
	return p.Try(dashVerb, c, nil, command.Nothing())
}

// callsBack ends a spell of c's that keeps an enemy away, once no other is left to fight.
func (f *fight) callsBack(p *tactics.Player, c *fighter) bool {
	keeps := false
	for _, o := range f.Roster {
		if !o.Active() || !c.Enemy(o) {
			continue
		}
		t := f.withSwitch(of(o), away)
		if t.Trait == nil {
			return false
		}
		at := o.ConditionAt(t.Of)
		keeps = keeps || at >= 0 && o.Conditions[at].Source == c.Key
	}
	return keeps && p.Try(endConcentrationVerb, c.base(), nil, command.Nothing())
}

// nearestEnemy is the first listed, where there is no map.
func (f *fight) nearestEnemy(c *fighter) (found *roster.Combatant) {
	least := math.MaxInt
	for _, o := range f.Roster {
		if feet, _ := f.Distance(c.base(), o); o.Active() && !o.Hidden && c.Enemy(o) && feet < least {
			found, least = o, feet
		}
	}
	return found
}
