package traits

import "slices"

// Reads is what a trait's clauses test that can change while a command runs.
type Reads struct {
	// Bearer and Other are set if it tests their wounds or conditions.
	Bearer, Other, Allies bool
	// Conditions has the Key of each that it tests or keeps off.
	Conditions []string
}

// Reads says what the trait depends on.
func (t *Trait) Reads() (r Reads) {
	for _, c := range slices.Concat(t.If, t.Unless) {
		r.Bearer = r.Bearer || c.test == has || c.test == wounded || c.test == took || c.own != nil
		r.Other = r.Other || c.test == otherHas || c.test == otherWounded || c.own != nil
		r.Allies = r.Allies || c.test == allies || c.own != nil && c.own.Allies
		if c.test == has || c.test == otherHas {
			r.Conditions = append(r.Conditions, c.word)
		}
	}
	// An immunity depends on a condition only if keeping that off uses it up.
	for i := 0; t.Uses > 0 && i < len(t.Immune); i++ {
		r.Conditions = append(r.Conditions, t.Immune[i].Key)
	}
	return r
}
