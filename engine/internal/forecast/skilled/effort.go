package skilled

// Effort bounds a preparation. It counts work and not time, so that every machine prepares the same plan. A unit is
// about what it takes to weigh one target.
type Effort struct {
	// Variant picks the dice of the rehearsals. Plans that differ in it share no luck.
	Variant int
	// Quick is for a rough answer.
	Quick bool
	// none leaves the plan untuned.
	none bool
	// measured is for a plan whose bouts leave little to tune, unless the fight is close.
	measured bool
}

const (
	// A thorough tuning has so many rehearsals for each role. A small fight fits more into leastWork, and a large one
	// fewer into mostWork.
	perRole   = 500
	leastWork = 500_000
	mostWork  = 2_000_000
	quickWork = 150_000
	labWork   = 300_000
	// decidedShare is what a fight gets if one side has won every rehearsal, whatever was tried.
	decidedShare = 0.2
	// briefly divides that again for a plan that is measured.
	briefly = 4
)

// lab is the work for measuring what the survey did not meet.
func (e Effort) lab() int {
	switch {
	case e.none:
		return 0
	case e.Quick:
		return quickWork / 2
	}
	return labWork
}

// progress is the share of the tuning that is done after so many rehearsals and so much work.
func (e Effort) progress(played, work, roles int, decided bool) float64 {
	share := func(done, of int) float64 { return float64(done) / float64(of) }
	if e.measured && decided {
		played, work = briefly*played, briefly*work
	}
	switch {
	case e.none:
		return 1
	case e.Quick:
		return share(work, quickWork)
	}
	done := max(min(share(work, leastWork), share(played, perRole*max(1, roles))), share(work, mostWork))
	if decided {
		return done / decidedShare
	}
	return done
}
