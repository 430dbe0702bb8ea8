package sim

import (
	"slices"

	"github.com/fray-engine/fray/engine/internal/core/board"
	"github.com/fray-engine/fray/engine/internal/core/encounter"
	"github.com/fray-engine/fray/engine/internal/core/roster"
	"github.com/fray-engine/fray/engine/internal/core/setup"
)

// Stage is one fight of a series. Its roster starts with all of the side who were in the stage before, in order.
type Stage struct {
	Run *Run
	// Rest is the hours that follow it.
	Rest int
	// Spoils are nil for the last stage.
	Spoils *Spoils

	care *care
	team int
	// members are the side's, in the state that its trials run on.
	members []*roster.Combatant
}

// A series' counts are these for each stage, and then the plans'. Died is by the end of it, and health is in
// thousandths.
const (
	reached = iota
	stageWon
	died
	health
	perStage
)

// Series is the job of playing fights one after another, with one side going on from each that it wins.
type Series struct {
	single
	stages []Stage
	side   string
	// at is the stage being played, and tally the trial's own counts, which are added only when it ends.
	at    int
	tally Counts
	// gone marks the members who have died, and living is room to list the rest.
	gone   []bool
	living []*roster.Combatant
}

// NewSeries returns the job of playing so many trials of some stages.
func NewSeries(stages []Stage, side string, trials int) *Series {
	for i := range stages {
		stage := &stages[i]
		stage.team = slices.Index(stage.Run.sides, side)
		stage.members, stage.care = membersOf(stage.Run.work, side), newCare(stage.Run, side)
		var rests []int
		for _, before := range stages[i : len(stages)-1] {
			rests = append(rests, before.Rest)
		}
		for _, c := range stage.members {
			stage.Run.player.Orders[c.Index].Rests = rests
		}
	}
	return &Series{
		single: single{trials: trials}, stages: stages, side: side,
		tally: make(Counts, perStage*len(stages)), gone: make([]bool, len(stages[len(stages)-1].members)),
	}
}

// Width is part of Job.
func (m *Series) Width() int { return len(m.tally) + perPlans }

// Prepare is part of Job. Each stage is rehearsed with the side as they were at first.
func (m *Series) Prepare(_ []int, trial int) bool {
	for i := range m.stages {
		if !m.stages[i].Run.prepare(trial) {
			return false
		}
	}
	return true
}

// Start is part of Job.
func (m *Series) Start(_ []int, trial int) {
	clear(m.tally)
	clear(m.gone)
	m.at = 0
	for i := range m.stages {
		m.stages[i].Run.follow(trial)
	}
	r := m.stages[0].Run
	r.deal(nth(r.seed, trial))
	m.enter()
}

func (m *Series) enter() {
	stage, left, most := &m.stages[m.at], 0, 0
	for _, c := range stage.members {
		left, most = left+c.Left()*one(c.Present() || c.Status == roster.Coming), most+c.MaxDamage
	}
	m.tally[perStage*m.at+reached], m.tally[perStage*m.at+health] = 1, 1000*left/most
	stage.Run.open()
}

// Finish is part of Job.
func (m *Series) Finish(turns *int, counts Counts) bool {
	for {
		stage := &m.stages[m.at]
		r := stage.Run
		if !r.finish(turns) {
			return false
		}
		won := r.winner() == stage.team
		goesOn := won && m.at+1 < len(m.stages)
		if goesOn {
			m.recover(stage)
		}
		r.fates.read(r.work)
		m.tally[perStage*m.at+stageWon] = one(won)
		for i := m.at; i < len(m.stages); i++ {
			m.tally[perStage*i+died] |= one(r.fates.ofSide[stage.team]&dead != 0)
		}
		if !goesOn {
			break
		}
		m.at++
		m.carry(stage, &m.stages[m.at])
		m.enter()
	}
	for i, n := range m.tally {
		counts[i] += n
	}
	byPlan(counts[len(m.tally):]).count(m.stages[0].Run.trial, m.tally[len(m.tally)-perStage+stageWon] == 1)
	return true
}

// recover is what happens between two fights.
func (m *Series) recover(stage *Stage) {
	m.living = m.living[:0]
	for i, c := range stage.members {
		// They gather, so anyone can tend anyone.
		c.At = board.Place{}
		if !m.gone[i] {
			m.living = append(m.living, c)
		}
	}
	if stage.Rest > 0 {
		// The dying and the poisoned cannot wait, but healing is best kept for what the rest leaves.
		stage.care.tend(m.living, false)
		stage.Run.work.Rest(stage.Rest, m.living, true)
	}
	stage.care.tend(m.living, true)
}

// carry starts a stage with the side as setup.Next would have them. It copies no sheet, which would cost more than
// the fight. Those who died keep their place in the roster, as if they had left.
func (m *Series) carry(from, to *Stage) {
	was, s := from.Run.work, to.Run.work
	to.Run.deal(nth(from.Run.dice, -1))
	s.Clock, s.Traited, s.Triggers = was.Clock, s.Traited || was.Traited, s.Triggers|was.Triggers
	for i, old := range from.members {
		m.gone[i] = m.gone[i] || old.Status == roster.Dead
	}
	for i, old := range from.members {
		c := to.members[i]
		c.Conditions, c.Mask, c.Status = c.Conditions[:0], 0, roster.Fled
		if m.gone[i] {
			continue
		}
		c.Status = old.Status * one(encounter.Beaten(old) && !was.Freed(old))
		c.Damage, c.Temporary, c.Dropped, c.Hidden = old.Damage, old.Temporary, old.Dropped, old.Hidden
		clear(c.Counts)
		copy(c.Counts, old.Counts)
		s.Rules.Carry(c, old)
		for _, it := range old.Conditions {
			if setup.Lasting(s.Book, &it) {
				source := slices.Index(from.members, was.Get(it.Source))
				it.Source, it.Counting = 0, false
				s.Triggers |= was.Triggers
				if source >= 0 && !m.gone[source] {
					it.Source = to.members[source].Key
				}
				c.Conditions, c.Mask, s.Borne = append(c.Conditions, it), c.Mask|it.Bit, s.Borne|it.Bit
			}
		}
		s.Rules.Arrive(c)
	}
	from.Spoils.bring(was, to)
}

// Evening is what the trials of a series came to.
type Evening struct {
	Trials int
	// Wins is of the side winning every fight.
	Wins Interval
	// Dead is of at least one of the side dying on the way.
	Dead   float64
	Stages []Passage
}

// Passage is how the side fared in one stage of a series.
type Passage struct {
	Reached, Won float64
	// Dead is of at least one of them having died by the end of this fight and the rest that follows it.
	Dead float64
	// Health is the share of its full health that the side brings to it, on average over the trials that reach it.
	Health float64
}

// Summary returns the result of the trials counted so far.
func (m *Series) Summary() *Evening {
	counts := m.lots[0].Counts
	e := &Evening{Trials: counts[reached]}
	for i := range m.stages {
		own := counts[perStage*i:]
		p := Passage{
			share(own[reached], e.Trials), share(own[stageWon], e.Trials), share(own[died], e.Trials),
			share(own[health], own[reached]) / 1000,
		}
		e.Stages, e.Dead = append(e.Stages, p), p.Dead
		e.Wins = byPlan(counts[len(m.tally):]).interval(m.stages[i].Run.skilled(), p.Won, e.Trials)
	}
	return e
}
