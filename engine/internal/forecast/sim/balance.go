package sim

import (
	"slices"

	"github.com/fray-engine/fray/engine/internal/core/roster"
)

const (
	// candidates is how many rosters are played in full, and maxProbes about how many are tried off the curve.
	candidates = 4
	maxProbes  = 16
	// lotsAtOnce keeps a few workers busy, and wastes little when the search turns.
	lotsAtOnce = 4
	// nearEnough is how far off the wanted chance a roster may be, and still be said to reach it.
	nearEnough = 0.05
	// hopeless is the chance at which the curve stops.
	hopeless = 0.02
)

// A balance's counts, after trials.
const (
	rosterWon = trials + 1 + iota
	rosterDead
	rosterPlans
	perRoster = rosterPlans + perPlans
)

// Balance is the job of finding how many foes give a side the wanted chance. It probes a curve of rosters in the
// setup's own proportions, then those around the closest, and then plays the closest few afresh and in full. If none
// of those will do, it scales the foes.
type Balance struct {
	Side string
	Want float64
	// Counts are the setup's own. Free lists the places in it that may change, and Foes those of them that are enemies.
	Counts, Free, Foes []int
	// Build prepares a roster, or returns nil for one that cannot be played.
	Build func(counts []int, toughness int) *Run
	// Scales is set if Build can give foes another toughness.
	Scales bool

	tried []*Roster
	// rung is how many the curve's last roster has in the entries that it scales, and topped that it needs no more.
	rung, probes int
	topped       bool
	// ladders are set once the counts alone have missed.
	ladders    []ladder
	scaledLots int
	// run is that of the lot being played, which is of playing.
	run     *Run
	playing []int
}

// Roster is one that was tried.
type Roster struct {
	Counts []int
	// Toughness is the percentage of their maximum that the foes have.
	Toughness int
	Win       Interval
	Dead      float64

	size, trials           int
	onCurve, full, skilled bool
}

// Width is part of Job.
func (*Balance) Width() int { return perRoster }

// Prepare is part of Job. A lot is of whether it is played in full, the toughness, and then the counts.
func (b *Balance) Prepare(of []int, trial int) bool {
	if !slices.Equal(of, b.playing) {
		b.run, b.playing = b.Build(of[2:], of[1]), of
	}
	b.run.quick = of[0] == 0
	return b.run.prepare(trial)
}

// Start is part of Job.
func (b *Balance) Start(_ []int, trial int) { b.run.Start(trial) }

// Finish is part of Job.
func (b *Balance) Finish(turns *int, counts Counts) bool {
	r := b.run
	if !r.finish(turns) {
		return false
	}
	team := slices.Index(r.sides, b.Side)
	r.fates.read(r.work)
	counts[trials]++
	counts[rosterWon] += one(r.winner() == team)
	byPlan(counts[rosterPlans:]).count(r.trial, r.winner() == team)
	counts[rosterDead] += one(r.fates.ofSide[team]&dead != 0)
	return true
}

// Plan is part of Job.
func (b *Balance) Plan(played []Lot) (next []Lot, later int) {
	for _, lot := range played {
		r, n := b.find(lot.Of[2:], lot.Of[1]), lot.Trials
		r.trials, r.full = n, lot.Of[0] == 1
		r.Win = byPlan(lot.Counts[rosterPlans:]).interval(r.skilled, share(lot.Counts[rosterWon], n), n)
		r.Dead = share(lot.Counts[rosterDead], n)
	}
	if len(played) == 0 {
		next = b.probe(next, b.Counts, true)
	}
	if b.ladders != nil {
		return b.toughen(), 0
	}
	if len(played) == 0 || played[0].Of[0] == 0 {
		next = b.climb(next)
		if len(next) == 0 {
			next = b.bisect()
		}
		if len(next) == 0 {
			next = b.explore()
		}
	}
	if len(next) > 0 {
		return next, candidates * fullTrials(b.tried[0].size)
	}
	if next = b.confirm(); len(next) == 0 {
		next = b.chart()
	}
	if len(next) == 0 {
		next = b.toughen()
	}
	return next, 0
}

// fullTrials gives every plan as many.
func fullTrials(combatants int) int {
	const round = stint * variants
	return min(5, (enoughTrials(combatants)+round-1)/round) * round
}

func (b *Balance) find(counts []int, toughness int) *Roster {
	for _, r := range b.tried {
		if slices.Equal(r.Counts, counts) && r.Toughness == toughness {
			return r
		}
	}
	return nil
}

// probe adds a lot for a roster, if it is new and can be played.
func (b *Balance) probe(lots []Lot, counts []int, onCurve bool) []Lot {
	more := b.probeAt(lots, counts, Unscaled)
	if len(more) > len(lots) {
		b.tried[len(b.tried)-1].onCurve = onCurve
	}
	return more
}

func (b *Balance) probeAt(lots []Lot, counts []int, toughness int) []Lot {
	if slices.ContainsFunc(counts, func(n int) bool { return n < 0 }) || b.find(counts, toughness) != nil {
		return lots
	}
	run := b.Build(counts, toughness)
	if run == nil {
		return lots
	}
	r := &Roster{Counts: counts, Toughness: toughness, size: len(run.start.Roster), skilled: run.skilled()}
	b.tried = append(b.tried, r)
	return append(lots, r.lot(false))
}

// lot is the roster's trials, in full or as a probe.
func (r *Roster) lot(full bool) Lot {
	lot := Lot{Trials: fullTrials(r.size), Of: append([]int{one(full), r.Toughness}, r.Counts...)}
	switch {
	case !full:
		// A probe has one plan.
		lot.Trials = min(stint, enoughTrials(r.size)/6)
	case min(r.Win.P, 1-r.Win.P) <= hopeless:
		lot.Trials = stint * variants
	}
	return lot
}

// scaled are the entries that the curve scales: the foes, or else the side's own.
func (b *Balance) scaled() []int {
	if len(b.Foes) > 0 {
		return b.Foes
	}
	return b.Free
}

func (b *Balance) total(counts []int) (total int) {
	for _, i := range b.scaled() {
		total += counts[i]
	}
	return total
}

// proportioned returns the curve's roster with this total. Each has all that the one before it has.
func (b *Balance) proportioned(total int) []int {
	counts, scaled := slices.Clone(b.Counts), b.scaled()
	for _, i := range scaled {
		counts[i] = 0
	}
	for ; total > 0; total-- {
		due := scaled[0]
		for _, i := range scaled {
			if (2*counts[i]+1)*b.Counts[due] < (2*counts[due]+1)*b.Counts[i] {
				due = i
			}
		}
		counts[due]++
	}
	return counts
}

// climb probes the curve's next rungs, until the fight is as good as decided or the roster is full.
func (b *Balance) climb(lots []Lot) []Lot {
	if len(b.Free) == 0 {
		return lots
	}
	if last := b.find(b.proportioned(b.rung), Unscaled); last != nil && last.trials > 0 {
		lost, won := last.Win.P <= min(hopeless, b.Want), last.Win.P >= max(1-hopeless, b.Want)
		b.topped = b.topped || len(b.Foes) > 0 && lost || len(b.Foes) == 0 && won
	} else if b.rung == 0 {
		lots = b.probe(lots, b.proportioned(0), true)
	}
	room := b.total(b.Counts) + roster.MaxCombatants - b.tried[0].size
	for !b.topped && len(lots) < lotsAtOnce {
		b.rung = min(room, b.rung+max(1, b.rung/4))
		lots, b.topped = b.probe(lots, b.proportioned(b.rung), true), b.rung == room
	}
	return lots
}

// bisect probes the gap in the curve that the wanted chance falls in.
func (b *Balance) bisect() (lots []Lot) {
	curve := b.Curve()
	for i := 1; i < len(curve) && len(lots) == 0; i++ {
		if (curve[i-1].Win.P > b.Want) != (curve[i].Win.P > b.Want) {
			lots = b.probe(lots, b.proportioned((b.total(curve[i-1].Counts)+b.total(curve[i].Counts))/2), true)
		}
	}
	return lots
}

// explore probes the rosters that are one step from the closest: one more or fewer, or one swapped for another.
func (b *Balance) explore() (lots []Lot) {
	step := func(from *Roster, more, fewer int) {
		counts := slices.Clone(from.Counts)
		if more >= 0 {
			counts[more]++
		}
		if fewer >= 0 {
			counts[fewer]--
		}
		if len(lots) < min(2*lotsAtOnce, maxProbes-b.probes) {
			lots = b.probe(lots, counts, false)
		}
	}
	closest := b.closest(false)
	closest = closest[:min(len(closest), candidates-1)]
	for _, r := range closest {
		for _, i := range b.Free {
			if slices.Contains(b.Foes, i) == (r.Win.P > b.Want) {
				step(r, i, -1)
			} else {
				step(r, -1, i)
			}
		}
	}
	for _, r := range closest {
		for _, more := range b.Free {
			for _, fewer := range b.Free {
				step(r, more, fewer)
			}
		}
	}
	b.probes += len(lots)
	return lots
}

// confirm plays the closest in full, and then up to two more if their probes look closer than any of those proved.
func (b *Balance) confirm() (lots []Lot) {
	done, closest := len(b.closest(true)), b.closest(false)
	wanted := candidates
	if done > 0 {
		wanted = one(done < candidates+2)
	}
	for _, r := range closest[:min(wanted, len(closest))] {
		if !r.full {
			lots = append(lots, r.lot(true))
		}
	}
	return lots
}

// chart plays the rest of the curve in full, since a probe's quick plan may be far from the one that simulate has.
func (b *Balance) chart() (lots []Lot) {
	for _, r := range b.Curve() {
		if !r.full {
			lots = append(lots, r.lot(true))
		}
	}
	return lots
}

// closest lists the rosters that have been played, or only those played in full, closest to the wanted chance
// first. Among equals, the least changed comes first.
func (b *Balance) closest(full bool) []*Roster {
	return b.sorted(func(r *Roster) bool { return r.full || !full }, func(r *Roster) float64 {
		changes := 0
		for i, n := range r.Counts {
			changes += max(n-b.Counts[i], b.Counts[i]-n)
		}
		return b.miss(r) + float64(changes)*1e-12
	})
}

func (b *Balance) sorted(keep func(*Roster) bool, key func(*Roster) float64) (rosters []*Roster) {
	for _, i := range ranked(len(b.tried), func(i int) float64 { return key(b.tried[i]) }) {
		if r := b.tried[i]; r.trials > 0 && keep(r) {
			rosters = append(rosters, r)
		}
	}
	return rosters
}

// Curve lists the rosters in the setup's own proportions, smallest first.
func (b *Balance) Curve() []*Roster {
	return b.sorted(func(r *Roster) bool { return r.onCurve }, func(r *Roster) float64 { return float64(r.size) })
}

// Candidates returns the closest rosters so far, and whether the first reaches the wanted chance. One of them always
// has the foes as they are.
func (b *Balance) Candidates() (rosters []*Roster, reached bool) {
	rosters = b.closest(len(b.closest(true)) > 0)
	if at := slices.IndexFunc(rosters, func(r *Roster) bool { return r.Toughness == Unscaled }); at >= candidates {
		rosters[candidates-1] = rosters[at]
	}
	return rosters[:min(len(rosters), candidates)], len(rosters) > 0 && b.miss(rosters[0]) <= nearEnough
}
