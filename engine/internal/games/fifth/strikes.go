package fifth

import (
	"cmp"
)

// Abilities that strike several times, as rays and darts do. Those that one command leaves over, the next may throw
// at someone else, for nothing.

const mostStrikes = 20

// resumes reports whether c has strikes of this ability left over.
func (f *fight) resumes(c *fighter, g *gear) bool {
	return c.leftover > 0 && c.leftoverOf == g.index && f.HasTurn(c.base())
}

// thrown is the most strikes that the command makes.
func (k *casting) thrown(g *gear) int { return min(cmp.Or(k.strikes, mostStrikes), g.art.strikes) }

// throw makes one strike, unless the last has dropped its target. It counts as a hit if any of them is.
func (k *casting) throw(c *order, g *gear) {
	f, actor := fightOf(c), of(c.Actor)
	if actor.leftover == 0 || !actor.Active() || f.Tally.Hit && !c.Target.Active() {
		return
	}
	actor.leftover--
	hit := f.Tally.Hit && f.Tally.Target == c.Target
	k.touch(c, g)
	f.Tally.Hit = f.Tally.Hit || hit
}

// barrage makes each strike a step, so that odds can join the outcomes that come to the same.
type barrage struct {
	terms   *casting
	strikes int
}

func (b barrage) Check(c *order) { b.terms.Check(c) }

func (barrage) Run(c *order) { c.RunSteps() }

func (b barrage) Steps() int { return b.strikes }

func (b barrage) Step(c *order, i int) {
	if len(c.Listed) > 0 {
		// A list of one is that target, but the command stays as it was given.
		c.Target, c.S.Subject = c.Listed[0], c.Listed[0]
		defer func() { c.Target = nil }()
	}
	if i == 0 {
		b.terms.Pay(c)
	}
	if b.terms.throw(c, abilityOf(c)); i == b.strikes-1 {
		fightOf(c).finishArt(of(c.Actor), abilityOf(c))
	}
}
