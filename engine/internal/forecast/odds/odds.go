// Package odds works out exact chances by running a command's own rules over every outcome of its dice.
package odds

import (
	"cmp"
	"math/big"

	"github.com/fray-engine/fray/engine/internal/core/ask"
	"github.com/fray-engine/fray/engine/internal/core/command"
	"github.com/fray-engine/fray/engine/internal/core/encounter"
	"github.com/fray-engine/fray/engine/internal/core/roster"
	"github.com/fray-engine/fray/engine/internal/core/snapshot"
	"github.com/fray-engine/fray/engine/internal/text/jsontext"
)

// node is a state that the steps so far can lead to.
type node struct {
	state  *encounter.State
	tally  encounter.Tally
	known  ask.Known
	weight *big.Int
	// cut marks a node reached through the tail that an exploding die's distribution left out.
	cut bool
}

// Odds are the exact chances of a command against one target, or none.
type Odds struct {
	// Aimed is whom it is aimed at, and Taker who would take it. Attack is whether it is one.
	Aimed, Taker     *roster.Combatant `shape:"-"`
	Attack           bool              `shape:"-"`
	Hit, Drop        Chance
	Damage, Backfire []Row
	MeanDamage       float64
	// Totals is for a check against a number.
	Totals []TotalChance `shape:"optional"`
	// CutOff is the share of an exploding die's outcomes that are too far out to be listed in Damage.
	CutOff *Chance `shape:"optional"`
}

type weigher struct {
	start, work *encounter.State
	command     *command.Command
	table       everyOutcome
}

// Weigh returns the odds of a command that was checked against a scratch copy of start: one for each target that it
// has.
func Weigh(start *encounter.State, c *command.Command, known ask.Known) (all []Odds, err error) {
	g := &weigher{start: start, work: c.S, command: c, table: newTable(start)}
	g.work.RunOn(&g.table, nil, nil)
	first := []*node{{state: start, known: known, weight: big.NewInt(1)}}
	err = ask.Attempt(func() {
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
	return g.report(nodes, whole, target, step(last), nil)
}

// each runs a step from every node along every path, and leaves each outcome in g.work and its weight in g.table.
func (g *weigher) each(nodes []*node, whole *big.Int, step func(), visit func(cut bool)) {
	for _, n := range nodes {
		for more := true; more; more = g.table.advance() {
			g.work.CopyFrom(n.state)
			g.work.Tally, g.table.known = n.tally, n.known
			step()
			g.table.charge(g.table.run)
			visit(g.table.weigh(n.weight, whole) || n.cut)
		}
	}
}

// merge runs a step that is not the last, and joins the outcomes that leave the same state.
func (g *weigher) merge(nodes []*node, whole *big.Int, step func()) ([]*node, *big.Int) {
	next := g.merger()
	g.each(nodes, whole, step, next.join)
	return next.nodes, &next.sums.whole
}

// merger gathers the states that a step can lead to.
type merger struct {
	*weigher
	nodes []*node
	sums  *sums
	seen  map[string]*node
	last  *node
	w     jsontext.Writer
}

func (g *weigher) merger() *merger {
	return &merger{weigher: g, sums: newSums(), seen: map[string]*node{}}
}

// join adds the outcome that has just been run.
func (m *merger) join(cut bool) {
	m.work.Rules.Forget()
	weight, n := m.sums.over(&m.table.top, &m.table.bottom), m.last
	// Most outcomes leave the same state as the one before, which is quicker to compare than to look up.
	if n == nil || n.cut != cut || n.tally != m.work.Tally || len(n.known) != len(m.table.known) ||
		!m.work.StandsAs(n.state) {
		m.last = m.find(cut)
	}
	m.last.weight.Add(m.last.weight, weight)
}

func (m *merger) find(cut bool) *node {
	w := &m.w
	records, tally := snapshot.Changes(m.work, m.start, w), m.work.Tally
	w.Reset().Bool(cut).Bool(tally.Hit).Int(tally.Damage).Int(tally.Backfire).Int(len(m.table.known))
	for _, it := range records {
		w.Raw(it.Key).Raw(it.JSON)
	}
	m.table.charge(3000 * len(records))
	n := m.seen[string(w.Bytes())]
	if n == nil {
		m.table.charge(m.table.clone)
		n = &node{m.work.Clone(), tally, m.table.known, m.sums.bin(), cut}
		m.seen[w.String()], m.nodes = n, append(m.nodes, n)
	}
	return n
}

// report runs a step for the odds of it. Each outcome is then passed on, if there is anything to take it.
func (g *weigher) report(nodes []*node, whole *big.Int, aimed *roster.Combatant, step func(), then func(bool)) Odds {
	o := Odds{Aimed: aimed}
	sums := newSums()
	hit, drop, cutOff := sums.bin(), sums.bin(), sums.bin()
	damage, backfire, totals := rows{}, rows{}, rows{}
	count := func(cut bool) {
		weight, tally := sums.over(&g.table.top, &g.table.bottom), &g.work.Tally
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
	}
	g.each(nodes, whole, step, func(cut bool) {
		if count(cut); then != nil {
			then(cut)
		}
	})
	words := len(sums.whole.Bits())
	g.table.charge(len(sums.all) * (5000 + 2000*words + 60*words*words))

	o.Hit, o.Drop = ChanceOf(hit, &sums.whole), ChanceOf(drop, &sums.whole)
	o.Damage, o.MeanDamage = sums.list(damage)
	o.Backfire, _ = sums.list(backfire)
	listed, _ := sums.list(totals)
	for _, row := range listed {
		o.Totals = append(o.Totals, TotalChance{row.Amount, row.Chance})
	}
	if cutOff.Sign() > 0 {
		o.CutOff = new(ChanceOf(cutOff, &sums.whole))
	}
	return o
}
