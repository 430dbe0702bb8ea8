package sim

import (
	"math"
	"math/bits"
	"slices"
)

// What is too small a difference to choose by: in the chance of a death, in the share of the side's health that it
// loses, and in uses of what is spent.
const (
	fewDeaths    = 0.01
	littleDamage = 0.01
	littleSpent  = 0.1
)

// against counts the trials that both have played in which only a had an outcome, and those in which only b had.
func (c *Race) against(a, b *runner, outcome int) (onlyA, onlyB int) {
	both := min(a.trials, b.trials)
	for i := 0; i*perCount < both; i++ {
		mask, at := 1<<min(perCount, both-i*perCount)-1, c.bitsAt(outcome)+i
		x, y := a.counts[at]&mask, b.counts[at]&mask
		onlyA += bits.OnesCount(uint(x &^ y)) //nolint:gosec // Never negative.
		onlyB += bits.OnesCount(uint(y &^ x)) //nolint:gosec // Likewise.
	}
	return onlyA, onlyB
}

// alike reports whether two options' trials differ in an outcome by no more than so many standard errors.
func (c *Race) alike(a, b, outcome int, errors float64) bool {
	onlyA, onlyB := c.against(&c.runners[a], &c.runners[b], outcome)
	return math.Abs(float64(onlyA-onlyB)) <= errors*math.Sqrt(float64(onlyA+onlyB))
}

// anchor is the option that was played most.
func (c *Race) anchor() *runner {
	return &c.runners[ranked(len(c.runners), func(i int) float64 { return -float64(c.runners[i].trials) })[0]]
}

// chances estimates each option's of an outcome as the anchor's, plus how much more often it had that in the same
// trials. That takes out the luck which a few early trials share.
func (c *Race) chances(outcome int) []float64 {
	anchor := c.anchor()
	own, _ := c.against(anchor, &runner{anchor.trials, make(Counts, c.Width())}, outcome)
	chances := make([]float64, len(c.runners))
	for i := range c.runners {
		more, fewer := c.against(&c.runners[i], anchor, outcome)
		chances[i] = min(1, max(0, share(own, anchor.trials)+share(more-fewer, c.runners[i].trials)))
	}
	return chances
}

// excess is how much more of a cost each option had in a trial than the anchor, over the blocks that both have played.
func (c *Race) excess(cost int) []float64 {
	anchor, all := c.anchor(), make([]float64, len(c.runners))
	for i, r := range c.runners {
		n, sum := min(r.trials/perBlock, c.blocks()), 0
		if r.trials == anchor.trials {
			n = c.blocks()
		}
		for at := c.blocksAt(cost); at < c.blocksAt(cost)+n; at++ {
			sum += r.counts[at] - anchor.counts[at]
		}
		all[i] = share(sum, min(r.trials, n*perBlock))
	}
	return all
}

// measure is one thing that options are ordered by, least first. Tied says whether an option is as good as the leader.
type measure struct {
	of   []float64
	tied func(leader, other int) bool
}

func within(of []float64, tolerance float64) measure {
	return measure{of, func(leader, other int) bool { return of[other]-of[leader] <= tolerance }}
}

// arrange orders options by the first measure, and each group that it ties by the rest.
func arrange(options []int, measures []measure) (order []int) {
	if len(measures) == 0 {
		return options
	}
	for m := measures[0]; len(options) > 0; {
		leader := sortedBy(options, func(i int) float64 { return m.of[i] })[0]
		var tied, rest []int
		for _, i := range options {
			if m.tied(leader, i) {
				tied = append(tied, i)
			} else {
				rest = append(rest, i)
			}
		}
		order, options = append(order, arrange(tied, measures[1:])...), rest
	}
	return order
}

// standings is how the options compare, on the trials so far.
type standings struct {
	wins, deaths []float64
	// order is best first. Likeliest is the likeliest to win, and level marks those that the trials cannot tell from it.
	order     []int
	likeliest int
	level     []bool
}

func (c *Race) standings() standings {
	s := standings{wins: c.chances(victory), deaths: c.chances(death)}
	losses := make([]float64, len(s.wins))
	for i, p := range s.wins {
		losses[i] = 1 - p
	}
	// A few trials tell nothing apart, so a tie must also be a gap that even full runs might leave.
	widest := apart * math.Sqrt(0.5/float64(c.most))
	byWins := measure{losses, func(leader, other int) bool {
		return losses[other]-losses[leader] <= widest && c.alike(leader, other, victory, apart)
	}}
	byDeaths := measure{s.deaths, func(leader, other int) bool {
		return s.deaths[other]-s.deaths[leader] <= fewDeaths && c.alike(leader, other, death, z)
	}}
	// Among equals in all of it, those played more come first, and then the wider margin.
	options := ranked(len(c.runners), func(i int) float64 {
		r := &c.runners[i]
		return -float64(r.trials) - share(r.counts[margin], r.trials)/5000
	})
	s.order = arrange(options, []measure{
		byWins, byDeaths, within(c.excess(taken), littleDamage*float64(c.health)), within(c.excess(spent), littleSpent),
	})
	s.likeliest = sortedBy(options, func(i int) float64 { return losses[i] })[0]
	for i := range c.runners {
		s.level = append(s.level, byWins.tied(s.likeliest, i))
	}
	return s
}

// contenders are the options to play in full: the first few, and the one that they are held to be level with.
func (s standings) contenders() []int {
	best := slices.Clone(s.order[:min(finalists, len(s.order))])
	if !slices.Contains(best, s.likeliest) {
		best = append(best, s.likeliest)
	}
	return best
}

// Placing is how one opening fared in a race.
type Placing struct {
	Opening int `shape:"-"`
	Win     Interval
	// Dead is the chance that one more of the side dies.
	Dead float64
	// Best is set on the first and, unless nothing wins, on those that the trials cannot tell from it by Win.
	Best bool
}

// Placings returns the openings best first, or none until each has been tried. A nil Race has none.
func (c *Race) Placings() (placings []Placing) {
	if c == nil || slices.ContainsFunc(c.runners, func(r runner) bool { return r.trials == 0 }) {
		return nil
	}
	s := c.standings()
	for at, i := range s.order {
		// Where nothing ever wins, being level is no merit.
		best := at == 0 || s.level[i] && s.wins[s.likeliest] > 0
		win := byPlan(c.anchor().counts).interval(c.run.skilled(), s.wins[i], c.runners[i].trials)
		placings = append(placings, Placing{i, win, s.deaths[i], best})
	}
	return placings
}
