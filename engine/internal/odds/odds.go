// Package odds works out exact chances by running a command's own rules over every outcome of its dice.
package odds

import (
	"cmp"
	"math/big"

	"github.com/fray-engine/fray/engine/internal/command"
	"github.com/fray-engine/fray/engine/internal/encounter"
	"github.com/fray-engine/fray/engine/internal/jsontext"
	"github.com/fray-engine/fray/engine/internal/messages"
	"github.com/fray-engine/fray/engine/internal/roster"
	"github.com/fray-engine/fray/engine/internal/snapshot"
	"github.com/fray-engine/fray/engine/internal/table"
	"github.com/fray-engine/fray/engine/internal/traits"
)

// maxWork bounds a call, in estimated nanoseconds in wasm.
const maxWork = 1_000_000_000

// node is a state that the steps so far can lead to.
type node struct {
	state  *encounter.State
	tally  encounter.Tally
	known  table.Known
	weight *big.Int
	// cut marks a node reached through the tail that an exploding die's distribution left out.
	cut bool
}

// Odds are the exact chances of a command against one target, or none.
type Odds struct {
	// Aimed is whom it is aimed at, and Taker who would take it. Attack is whether it is one.
	Aimed, Taker             *roster.Combatant
	Attack                   bool
	Hit, Drop                Chance
	Damage, Backfire, Totals []Row
	MeanDamage               float64
	// CutOff is nil unless exploding dice left some outcomes out.
	CutOff *Chance
}

type weigher struct {
	start, work *encounter.State
	command     *command.Command
	table       everyOutcome
	spent       int
	// top, bottom and spare are reused for each outcome.
	top, bottom, spare big.Int
}

// Weigh returns the odds of a command that was checked against a scratch copy of start: one for each target that it
// has.
func Weigh(start *encounter.State, c *command.Command, known table.Known) (all []Odds, err error) {
	g := &weigher{start: start, work: c.S, command: c, table: everyOutcome{cache: map[roll]*spread{}}}
	g.work.RunOn(&g.table, nil, nil)
	first := []*node{{state: start, known: known, weight: big.NewInt(1)}}
	err = table.Attempt(func() {
		if c.Many {
			all = g.inTurn(first)
			return
		}
		for _, target := range c.Everyone() {
			all = append(all, g.against(first, target))
		}
	}).Err
	return all, err
}

// against runs every step, and keeps an eye on one target.
func (g *weigher) against(nodes []*node, target *roster.Combatant) Odds {
	c, whole, last := g.command, big.NewInt(1), g.command.Steps()-1
	_, joint := c.Terms.(command.Joint)
	nodes[0].tally = encounter.Tally{Actor: c.Actor, Target: target}
	step := func(i int) func() {
		return func() {
			// One failure settles joint odds, and going on would only multiply the states.
			if i == 0 || !joint || g.work.Tally.Hit {
				c.Step(i)
			}
		}
	}
	for i := range last {
		nodes, whole = g.merge(nodes, whole, step(i))
	}
	return g.report(nodes, whole, target, step(last))
}

// inTurn weighs a command against each of several targets, after all that it can have done to those before.
func (g *weigher) inTurn(nodes []*node) (all []Odds) {
	c, whole := g.command, big.NewInt(1)
	if len(c.Targets) == 0 {
		return []Odds{g.report(nodes, whole, nil, func() { c.Step(0) })}
	}
	nodes, whole = g.merge(nodes, whole, func() { c.Step(0) })
	guards, apart := g.guards(), g.apart()
	for i, target := range c.Targets {
		land := func() {
			g.work.Tally = encounter.Tally{Actor: c.Actor, Target: target}
			c.Step(i + 1)
		}
		all = append(all, g.report(nodes, whole, target, land))
		if i+1 == len(c.Targets) {
			break
		}
		nodes, whole = g.merge(nodes, whole, func() {
			land()
			g.work.Tally = encounter.Tally{}
			switch was := g.start.Roster[target.Index]; {
			case target == c.Actor || guards[target]:
			case apart && c.Actor.Enemy(target):
				target.CopyFrom(was)
			default:
				target.Damage, target.Took = was.Damage, append(target.Took[:0], was.Took...)
			}
		})
	}
	return all
}

// guards finds those who would take a blow for one of the targets. Anyone else's wounds bear on nobody after them.
func (g *weigher) guards() map[*roster.Combatant]bool {
	guards := map[*roster.Combatant]bool{}
	for i, target := range g.command.Targets {
		g.work.CopyFrom(g.start)
		g.work.Tally, g.table.known = encounter.Tally{Target: target}, nil
		g.command.Step(i + 1)
		g.table.path, g.table.depth = g.table.path[:0], 0
		if g.work.Tally.Target != target {
			guards[g.work.Tally.Target] = true
		}
	}
	return guards
}

// apart reports whether nothing at all that becomes of one enemy bears on the next.
func (g *weigher) apart() bool {
	terms, ok := g.command.Terms.(command.Separable)
	apart := ok && terms.Apart(g.command)
	for _, c := range g.start.Roster {
		g.start.EachTrait(c, func(t *traits.Trait) { apart = apart && !t.CountsAllies() })
	}
	return apart
}

// each runs a step from every node along every path, and leaves each outcome in g.work, g.top and g.bottom.
func (g *weigher) each(nodes []*node, whole *big.Int, step func(), visit func(cut bool)) {
	for _, n := range nodes {
		for more := true; more; more = g.table.advance() {
			g.work.CopyFrom(n.state)
			g.work.Tally, g.table.known = n.tally, n.known
			step()
			g.top.Set(n.weight)
			g.bottom.Set(whole)
			cut := n.cut
			for _, f := range g.table.path {
				g.top.Set(g.spare.Mul(&g.top, f.spread.weights[f.taken]))
				g.bottom.Set(g.spare.Mul(&g.bottom, f.spread.whole))
				cut = cut || f.spread.cut && f.taken == len(f.spread.values)-1
			}
			size, words := len(g.work.Roster), len(g.bottom.Bits())
			g.charge(3000 + 120*size + size*size + 150*words + words*words)
			visit(cut)
		}
	}
}

func (g *weigher) charge(work int) {
	g.spent += work
	if g.spent > maxWork {
		table.Must(messages.TooMuch("", "limit.odds"))
	}
}

// merge runs a step that is not the last, and joins the outcomes that leave the same state.
func (g *weigher) merge(nodes []*node, whole *big.Int, step func()) ([]*node, *big.Int) {
	var next []*node
	var w jsontext.Writer
	sums, seen := newSums(), map[string]*node{}
	g.each(nodes, whole, step, func(cut bool) {
		g.work.Rules.Forget()
		records, tally := snapshot.Changes(g.work, g.start, &w), g.work.Tally
		w.Reset().Bool(cut).Bool(tally.Hit).Int(tally.Damage).Int(tally.Backfire).Int(len(g.table.known))
		for _, it := range records {
			w.Raw(it.Key).Raw(it.JSON)
		}
		g.charge(3000 * len(records))
		weight, n := sums.over(&g.top, &g.bottom), seen[string(w.Bytes())]
		if n == nil {
			g.charge(1500 * len(g.work.Roster))
			n = &node{g.work.Clone(), tally, g.table.known, sums.bin(), cut}
			seen[w.String()], next = n, append(next, n)
		}
		n.weight.Add(n.weight, weight)
	})
	return next, &sums.whole
}

func (g *weigher) report(nodes []*node, whole *big.Int, aimed *roster.Combatant, step func()) Odds {
	o := Odds{Aimed: aimed}
	sums := newSums()
	hit, drop, cutOff := sums.bin(), sums.bin(), sums.bin()
	damage, backfire, totals := rows{}, rows{}, rows{}
	g.each(nodes, whole, step, func(cut bool) {
		weight, tally := sums.over(&g.top, &g.bottom), &g.work.Tally
		o.Attack, o.Taker = o.Attack || tally.Attack, cmp.Or(o.Taker, tally.Target)
		if tally.Hit {
			hit.Add(hit, weight)
		}
		sums.add(backfire, tally.Backfire, weight)
		if cut {
			cutOff.Add(cutOff, weight)
			return
		}
		if tally.Target != nil && !tally.Target.Active() {
			drop.Add(drop, weight)
		}
		sums.add(damage, tally.Damage, weight)
		if tally.Totalled {
			sums.add(totals, tally.Total, weight)
		}
	})
	words := len(sums.whole.Bits())
	g.charge(len(sums.all) * (5000 + 2000*words + 60*words*words))

	o.Hit, o.Drop = ChanceOf(hit, &sums.whole), ChanceOf(drop, &sums.whole)
	o.Damage, o.MeanDamage = sums.list(damage)
	o.Backfire, _ = sums.list(backfire)
	o.Totals, _ = sums.list(totals)
	if cutOff.Sign() > 0 {
		o.CutOff = new(ChanceOf(cutOff, &sums.whole))
	}
	return o
}
