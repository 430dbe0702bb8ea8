package sim

import (
	"math"
	"slices"

	"github.com/fray-engine/fray/engine/internal/core/encounter"
	"github.com/fray-engine/fray/engine/internal/core/roster"
)

const (
	// MaxRaceTrials is the limit on one option's trials.
	MaxRaceTrials = 1_000_000
	// finalists is how many options are played in full, and fewestTrials the least that a heat gives each.
	finalists    = 3
	fewestTrials = 20
	// seeded is how many of the first openings only the last heat can drop, since early ones are short.
	seeded = 2
	// apart is how many standard errors tell two options apart. The usual 1.96 would part one pair of twins in twenty.
	apart = 3
	// A race's counts are the plans'; the margin; for each outcome a bit for each trial, so many to a count; and for
	// each cost its sum in each block of the first trials.
	margin               = perPlans
	perCount             = 30
	perBlock, mostBlocks = 10, 480
)

// The outcomes of a trial.
const (
	victory = iota
	death
	outcomes
)

// What a trial costs the side.
const (
	taken = iota
	spent
	costs
)

// Race is the job of finding the best way to open a fight. Every option gets the same dice in the same trial, so
// their differences are known far better than their chances. Heats drop the worse half, and the best few are then
// played in full.
type Race struct {
	run      *Run
	openings []Opening
	// usual is what skilled play rehearses from.
	usual Opening
	team  int
	most  int
	// thrifty is set when most was left to the race.
	thrifty bool
	runners []runner
	// left are those still in the heats, each of which plays perHeat trials in all.
	left    []int
	perHeat int
	ledger  *ledger
	// costly are the ledger's places for what the side spends, and health is its members' maximums together.
	costly []int
	health int
}

// runner is an option's trials so far, which are always the first ones.
type runner struct {
	trials int
	counts Counts
}

// NewRace weighs openings for a side, giving none more than most trials. With most at 0 it chooses how many.
// The likeliest openings come first.
func NewRace(r *Run, openings []Opening, team, most int) *Race {
	thrifty := most == 0
	if thrifty {
		most = enoughTrials(len(r.start.Roster))
	}
	r.paired = true
	race := &Race{run: r, openings: openings, usual: r.opening, team: team, most: most, thrifty: thrifty}
	race.ledger = newLedger(r.game, r.start)
	race.costly = race.ledger.costly(r.game, r.start, team)
	for _, c := range r.start.Roster {
		race.health += c.MaxDamage * one(c.Team == team)
	}
	heats := 0
	for left := len(openings); left > finalists; left = (left + 1) / 2 {
		heats++
	}
	race.perHeat = most / max(1, heats)
	for i := range openings {
		race.runners, race.left = append(race.runners, runner{counts: make(Counts, race.Width())}), append(race.left, i)
	}
	return race
}

// enoughTrials gives any chance to within 2 points. Duels are cheap enough for 1 point, and battles get 4.
func enoughTrials(combatants int) int {
	const twoPoints = 2400
	switch {
	case combatants <= 4:
		return 4 * twoPoints
	case combatants > 20:
		return twoPoints / 4
	}
	return twoPoints
}

func (c *Race) bitsAt(outcome int) int { return margin + 1 + outcome*(c.most/perCount+1) }

func (c *Race) blocks() int { return min(mostBlocks, c.most/perBlock+1) }

func (c *Race) blocksAt(cost int) int { return c.bitsAt(outcomes) + cost*c.blocks() }

// Width is part of Job.
func (c *Race) Width() int { return c.blocksAt(costs) }

// Prepare is part of Job.
func (c *Race) Prepare(_ []int, trial int) bool {
	c.run.opening = c.usual
	return c.run.prepare(trial)
}

// Start is part of Job.
func (c *Race) Start(of []int, trial int) {
	c.run.opening = c.openings[of[0]]
	c.ledger.start(c.run, trial)
}

// Finish is part of Job. The margin is the thousandths of their health that the side's active have left, less
// their enemies'. It tells options apart in fewer trials than wins do, and also when all win or all lose.
func (c *Race) Finish(turns *int, counts Counts) bool {
	s := c.run.work
	// A seat may see no enemy at all.
	if _, contested := s.Contest(); contested && !c.run.finish(turns) {
		return false
	}
	var left, most [2]int
	for _, o := range s.Roster {
		if o.Team >= 0 {
			left[one(o.Team == c.team)] += o.Left() * one(o.Active())
			most[one(o.Team == c.team)] += o.MaxDamage
		}
	}
	won := one(c.team >= 0 && c.run.winner() == c.team)
	counts[margin] += 500*won + 1000*left[1]/max(1, most[1]) - 1000*left[0]/max(1, most[0])
	counts[c.bitsAt(victory)+c.run.trial/perCount] += won << (c.run.trial % perCount)
	byPlan(counts).count(c.run.trial, won == 1)
	c.countCosts(counts)
	return true
}

// countCosts adds what the trial just played cost the side. Those who were dead already are no option's doing.
func (c *Race) countCosts(counts Counts) {
	r, died, damage, uses := c.run, false, 0, 0
	r.fates.read(r.work)
	for i, o := range r.start.Roster {
		if o.Team == c.team {
			died = died || r.fates.of[i]&dead != 0 && o.Status != roster.Dead
			damage += c.ledger.Of(o)[encounter.DamageTaken]
		}
	}
	for _, at := range c.costly {
		uses += c.ledger.Counts[at]
	}
	counts[c.bitsAt(death)+c.run.trial/perCount] += one(died) << (c.run.trial % perCount)
	if block := c.run.trial / perBlock; block < c.blocks() {
		counts[c.blocksAt(taken)+block] += damage
		counts[c.blocksAt(spent)+block] += uses
	}
}

// Plan is part of Job.
func (c *Race) Plan(played []Lot) (next []Lot, later int) {
	for _, lot := range played {
		r := &c.runners[lot.Of[0]]
		r.trials += lot.Trials
		for i, n := range lot.Counts {
			r.counts[i] += n
		}
	}
	chances := c.chances(victory)
	more := func(i, trials int) {
		if due := c.due(i, chances[i]); due > 0 {
			next = append(next, Lot{From: c.runners[i].trials, Trials: min(trials, due), Of: []int{i}})
		}
	}
	if len(played) > 0 && len(c.left) > finalists {
		c.halve()
	}
	if len(c.left) > finalists || len(played) == 0 {
		for _, i := range c.left {
			more(i, max(fewestTrials, c.perHeat/len(c.left)))
		}
	}
	best := c.left[:min(finalists, len(c.left))]
	if len(next) == 0 {
		// Doubling lets one that was dropped by bad luck come back, and one that came back by good luck go cheaply.
		best = c.standings().contenders()
		for _, i := range best {
			more(i, c.runners[i].trials)
		}
	}
	for _, i := range best {
		later += c.due(i, chances[i])
	}
	for _, lot := range next {
		later -= lot.Trials * one(slices.Contains(best, lot.Of[0]))
	}
	return next, later
}

// due is how many more trials an option may have. A chance far from even is as well known after fewer.
func (c *Race) due(i int, p float64) int {
	enough := c.most
	if c.thrifty {
		// In eighths, so that a chance which drifts does not ask for a few more each time.
		enough = c.most / 8 * min(8, int(32*p*(1-p))+2)
	}
	return max(0, enough-c.runners[i].trials)
}

func (c *Race) halve() {
	keep := max(finalists, (len(c.left)+1)/2)
	order := ranked(len(c.left), func(at int) float64 {
		if c.left[at] < seeded && keep > finalists {
			return math.Inf(-1)
		}
		return -float64(c.runners[c.left[at]].counts[margin])
	})
	var kept []int
	for _, at := range order[:keep] {
		kept = append(kept, c.left[at])
	}
	c.left = kept
}
