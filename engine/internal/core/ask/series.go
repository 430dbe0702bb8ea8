package ask

// Series is steps that are taken in turn, and that each add to a sum.
type Series struct {
	Start, Steps int
	// Step returns what it adds. It may read the sum so far only if the series Compounds.
	Step      func(i, sum int) int
	Compounds bool
	// Pause returns all else that a step can change, as it stands.
	Pause func() Moment
}

// Moment is a fight in the midst of a rule.
type Moment interface {
	// Resume puts the fight back as it was, and Now reports whether it is so.
	Resume()
	Now() bool
}

// Summer is a Table that can settle a Series in one go, since it cares only for its sum and how it leaves the fight.
type Summer interface {
	// Sums reports whether it will do so now.
	Sums() bool
	// Summed returns the sum of a series that it has settled in an earlier run. If there is none, call Sum.
	Summed() (sum int, ok bool)
	Sum(series Series) int
}
