package sim

import (
	"slices"

	"github.com/fray-engine/fray/engine/internal/core/encounter"
)

// A simulation's counts are these totals, the rounds, each combatant's, each side's, each cue's and the ledger's.
const (
	trials = iota
	draws
	unfinished
	byRound
	byCombatant = byRound + MaxRounds
)

// A combatant's counts are one for each bit of their fate up to fled, and then their damage.
const (
	damage       = 5
	perCombatant = damage + 1
)

// A side's counts.
const (
	sideWon = iota
	sideDown
	sideDead
	sideFled
	sideFell
	sidePlans
	perSide = sidePlans + perPlans
)

// Simulation is the job of playing one fight out many times.
type Simulation struct {
	single
	run    *Run
	ledger *ledger
}

// Simulate returns the job of playing so many trials.
func Simulate(r *Run, trials int) *Simulation {
	l := newLedger(r.game, r.start)
	// A "begin" that draws no dice is the same in every trial. New has just played it.
	if r.start.Phase == encounter.Waiting && r.table.stream.Position() == 0 {
		l.start(r, 0)
		r.start, r.opening, l.opening = r.work.Clone(), Opening{}, slices.Clone(l.Counts)
	}
	return &Simulation{single{trials: trials}, r, l}
}

func (m *Simulation) bySide() int { return byCombatant + perCombatant*len(m.run.start.Roster) }

func (m *Simulation) byCue() int { return m.bySide() + perSide*len(m.run.sides) }

func (m *Simulation) byLedger() int { return m.byCue() + len(m.run.start.Fired) }

// Width is part of Job.
func (m *Simulation) Width() int { return m.byLedger() + len(m.ledger.Counts) }

// Prepare is part of Job.
func (m *Simulation) Prepare(_ []int, trial int) bool { return m.run.prepare(trial) }

// Start is part of Job.
func (m *Simulation) Start(_ []int, trial int) { m.ledger.start(m.run, trial) }

// Finish is part of Job.
func (m *Simulation) Finish(turns *int, counts Counts) bool {
	r := m.run
	if !r.finish(turns) {
		return false
	}
	counts[trials]++
	r.fates.read(r.work)
	for i, fate := range r.fates.of {
		own := counts[byCombatant+perCombatant*i:][:perCombatant]
		// Someone left dying on their feet is counted as dead, and so as fallen.
		m.ledger.Of(r.work.Roster[i])[encounter.Fell] |= one(fate&down != 0)
		own[damage] += r.work.Roster[i].Damage
		for bit, left := 0, fate&(1<<damage-1); left != 0; bit, left = bit+1, left>>1 {
			own[bit] += left & 1
		}
	}
	sums := counts[m.byLedger():][:len(m.ledger.Counts)]
	for i, n := range m.ledger.Counts {
		sums[i] += n
	}
	for i, round := range r.work.Fired {
		counts[m.byCue()+i] += one(round > 0)
	}
	winner := r.winner()
	for i, fate := range r.fates.ofSide[:len(r.sides)] {
		own := counts[m.bySide()+perSide*i:][:perSide]
		byPlan(own[sidePlans:]).count(r.trial, i == winner)
		own[sideDown] += one(fate&down != 0)
		own[sideDead] += one(fate&dead != 0)
		switch {
		case i == winner:
			own[sideWon]++
		case fate&fighting != 0:
		case fate&escaped != 0:
			own[sideFled]++
		default:
			own[sideFell]++
		}
	}
	if winner == unended {
		counts[unfinished]++
		return true
	}
	counts[draws] += one(winner == drawn)
	counts[byRound+r.work.Round-r.firstRound]++
	return true
}

// Summary is what a simulation's trials came to.
type Summary struct {
	Trials int
	Wins   []Win
	// Draws are the trials that ended with no side left.
	Draws, Unfinished int
	Rounds            Rounds
	Sides             []SideFate
	Combatants        []Fate
	// Cues are by name.
	Cues []Firing `shape:"optional"`
}

// Firing is the share of the trials by whose end a cue had fired.
type Firing struct {
	Name   string `shape:"key"`
	Chance float64
}

// Win is a side's chance of winning.
type Win struct {
	Side string `shape:"key"`
	Interval
}

// Rounds is how long the trials took.
type Rounds struct {
	Mean float64
	// Histogram counts the trials that ended in each round.
	Histogram []int
}

// SideFate is how a side ended the trials, as shares of them.
type SideFate struct {
	Name string `shape:"key"`
	// Down is of at least one of them being unconscious or dead.
	Down float64
	// Dead is of at least one being dead, or left dying with nobody active on their side.
	Dead float64
	// Fled is of none being left in the fight, and at least one getting away.
	Fled float64
	// Fell is of none being left in the fight, and none getting away.
	Fell float64
}

// Fate is how one combatant ended the trials, as shares of them.
type Fate struct {
	ID string `shape:"key"`
	// Dropped is of being out of the fight in any way, fleeing and yielding included.
	Dropped float64
	// Down is of being unconscious or dead.
	Down float64
	// Dead includes being left dying with nobody active on their side.
	Dead float64
	// Dying is of being left so with an ally active, who may yet save them.
	Dying            float64
	Fled, MeanDamage float64
	// Fell is of being unconscious or dead at any time, even if they got up again.
	Fell float64
	// TurnsLost is the mean number of turns in which they were in the fight and could not act.
	TurnsLost float64
	// Did is commonest first.
	Did []Deed
}

// Summary returns the result of the trials counted so far.
func (m *Simulation) Summary() *Summary {
	r, counts := m.run, m.lots[0].Counts
	s := &Summary{Trials: counts[trials], Draws: counts[draws], Unfinished: counts[unfinished]}
	of := func(count int) float64 { return share(count, s.Trials) }
	for i, name := range r.sides {
		own := counts[m.bySide()+perSide*i:]
		s.Wins = append(s.Wins, Win{name, byPlan(own[sidePlans:]).interval(r.skilled(), of(own[sideWon]), s.Trials)})
		s.Sides = append(s.Sides, SideFate{
			name, of(own[sideDown]), of(own[sideDead]), of(own[sideFled]), of(own[sideFell]),
		})
	}
	for i := range r.start.Fired {
		s.Cues = append(s.Cues, Firing{r.start.Plot.Cues[i].Name, of(counts[m.byCue()+i])})
	}
	for i, c := range r.start.Roster {
		// A cue brings them, so they are nobody whom the fight knows yet.
		if c.Extra {
			continue
		}
		own, sums := counts[byCombatant+perCombatant*i:], counts[m.byLedger():]
		befell := sums[encounter.PerCombatant*i:]
		s.Combatants = append(s.Combatants, Fate{
			c.ID, of(own[0]), of(own[1]), of(own[2]), of(own[3]), of(own[4]), of(own[damage]),
			of(befell[encounter.Fell]), of(befell[encounter.TurnsLost]), m.ledger.deeds(r.game, c, sums, s.Trials),
		})
	}
	rounds := 0
	for i, count := range counts[byRound:byCombatant] {
		if round := r.firstRound + i; count > 0 {
			before := s.Rounds.Histogram
			s.Rounds.Histogram = append(append(before, make([]int, round-len(before))...), count)
			rounds += count * round
		}
	}
	s.Rounds.Mean = share(rounds, s.Trials-s.Unfinished)
	return s
}
