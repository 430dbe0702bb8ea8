package odds

import (
	"math/big"
	"slices"

	"github.com/fray-engine/fray/engine/internal/core/command"
	"github.com/fray-engine/fray/engine/internal/core/encounter"
	"github.com/fray-engine/fray/engine/internal/core/roster"
)

// inTurn weighs a command against each of several targets, after all that it can have done to those before. Between
// them it forgets what cannot tell on the rest, so that the states do not multiply.
func (g *weigher) inTurn(nodes []*node) (all []Odds) {
	c, whole := g.command, big.NewInt(1)
	if len(c.Targets) == 0 {
		return []Odds{g.report(nodes, whole, nil, func() { c.Step(0) }, nil)}
	}
	nodes, whole = g.merge(nodes, whole, func() { c.Step(0) })
	carry := carry{c: c, paid: nodes[0].state, guards: g.guards(), stakes: stakesOf(c, g.start)}
	cost := 0
	for i, target := range c.Targets {
		land := func() {
			g.work.Tally = encounter.Tally{Actor: c.Actor, Target: target}
			c.Step(i + 1)
		}
		left, before := len(c.Targets)-i-1, g.table.spent
		rolled := slices.ContainsFunc(nodes, func(n *node) bool { return len(n.known) > 0 })
		if left == 0 || !rolled && carry.nothing(i) {
			all = append(all, g.report(nodes, whole, target, land, nil))
		} else {
			next := g.merger()
			all = append(all, g.report(nodes, whole, target, land, func(cut bool) {
				g.work.Tally = encounter.Tally{}
				carry.forget(i)
				g.table.charge(g.table.run)
				next.join(cut)
			}))
			nodes, whole = next.nodes, &next.sums.whole
		}
		// The rest seldom cost less than the last two, so a refusal need not wait for the limit.
		g.table.afford(min(cost, g.table.spent-before) * left)
		cost = g.table.spent - before
	}
	return all
}

// guards finds those who would take a blow for one of the targets.
func (g *weigher) guards() map[*roster.Combatant]bool {
	guards := map[*roster.Combatant]bool{}
	for i, target := range g.command.Targets {
		g.work.CopyFrom(g.start)
		g.work.Tally, g.table.known, g.table.glancing = encounter.Tally{Target: target}, nil, true
		g.command.Step(i + 1)
		g.table.path, g.table.depth, g.table.glancing = g.table.path[:0], 0, false
		if g.work.Tally.Target != target {
			guards[g.work.Tally.Target] = true
		}
	}
	return guards
}

// carry knows what one landing of a command can leave behind for those after it.
type carry struct {
	c *command.Command
	// paid is the fight before the first landing.
	paid   *encounter.State
	guards map[*roster.Combatant]bool
	stakes
}

// atOnce returns the command's terms if only the actor and the count of allies can carry anything over.
func (k *carry) atOnce() (command.AtOnce, bool) {
	terms, ok := k.c.Terms.(command.AtOnce)
	return terms, ok && len(k.guards) == 0 && !k.conditions
}

// nothing reports whether the landing at this place leaves the rest as they would be without it.
func (k *carry) nothing(part int) bool {
	_, ok := k.atOnce()
	return ok && !k.actor && !k.uses && !k.allies[k.c.Targets[part].Team] &&
		!slices.Contains(k.c.Targets[part:], k.c.Actor)
}

// forget undoes what the landing at this place did, as far as that cannot tell on those after it.
func (k *carry) forget(part int) {
	c, target := k.c, k.c.Targets[part]
	if terms, ok := k.atOnce(); ok {
		k.forgetOthers(c.Targets[:part+1])
		was, targeted := k.paid.Roster[c.Actor.Index], slices.Contains(c.Targets[part+1:], c.Actor)
		if k.actor || targeted {
			terms.Shed(c, was, targeted)
		} else {
			keepTraits(c.Actor, was)
		}
		return
	}
	terms, separable := c.Terms.(command.Separable)
	// An ally may help an attack roll against the next, but has no part in their save.
	saved := c.Terms.(command.Spread).Gear(c).Save.Given()
	switch was := k.paid.Roster[target.Index]; {
	case target == c.Actor || k.guards[target]:
	case separable && terms.Apart(c) && !k.allies[target.Team] && (saved || c.Actor.Enemy(target)):
		target.CopyFrom(was)
	default:
		target.Damage, target.Temporary, target.Took = was.Damage, was.Temporary, append(target.Took[:0], was.Took...)
	}
}

// forgetOthers puts back everyone but the actor. Where a trait counts allies it keeps how many of those already landed
// on are standing, but not which.
func (k *carry) forgetOthers(landed []*roster.Combatant) {
	counted := func(o *roster.Combatant) bool { return o != k.c.Actor && k.allies[o.Team] }
	standing := map[int]int{}
	for _, o := range landed {
		if counted(o) && o.Active() {
			standing[o.Team]++
		}
	}
	for i, o := range k.c.S.Roster {
		if o != k.c.Actor {
			o.CopyFrom(k.paid.Roster[i])
		}
	}
	for _, o := range landed {
		switch {
		case !counted(o):
		case standing[o.Team] > 0:
			o.Status = roster.Active
			standing[o.Team]--
		default:
			o.Status = roster.Dead
		}
	}
}

// keepTraits puts c back as they were, but for the uses of their traits and the conditions that can give them more.
func keepTraits(c, was *roster.Combatant) {
	uses := slices.Clone(c.Uses)
	own := slices.DeleteFunc(slices.Clone(c.Conditions), func(it roster.Condition) bool { return it.Bit != 0 })
	c.CopyFrom(was)
	c.Conditions = append(slices.DeleteFunc(c.Conditions, func(it roster.Condition) bool { return it.Bit == 0 }), own...)
	c.Uses = uses
}
