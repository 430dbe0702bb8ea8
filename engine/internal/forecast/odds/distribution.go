package odds

import "github.com/fray-engine/fray/engine/internal/dice"

// TotalChance is the chance of one total.
type TotalChance struct {
	Total int
	Chance
}

// Distribution is the exact chance of each total of some notation.
type Distribution struct {
	Min, Max int
	Mean     float64
	Totals   []TotalChance
	CutOff   *CutOff `shape:"optional"`
}

// CutOff is the share of rolls in which some die explodes more than Depth times, which the totals leave out.
type CutOff struct {
	Depth int
	Chance
}

// DistributionOf weighs some notation.
func DistributionOf(expr *dice.Expr) (*Distribution, error) {
	d, err := expr.Distribution()
	if err != nil {
		return nil, err
	}
	whole := &Distribution{Min: d.Totals[0], Max: d.Totals[len(d.Totals)-1], Mean: d.Mean()}
	for i, total := range d.Totals {
		whole.Totals = append(whole.Totals, TotalChance{total, ChanceOf(d.Weights[i], d.Whole)})
	}
	if d.LeftOut.Sign() > 0 {
		whole.CutOff = &CutOff{d.Depth, ChanceOf(d.LeftOut, d.Whole)}
	}
	return whole, nil
}
