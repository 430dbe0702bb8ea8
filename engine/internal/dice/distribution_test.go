package dice

import (
	"math"
	"math/big"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/fray-engine/fray/engine/internal/text/fault"
)

func exp(base, n int) *big.Int { return new(big.Int).Exp(bigInt(base), bigInt(n), nil) }

func TestLargePoolsAreExact(t *testing.T) {
	d := distribution(t, "100d6")
	assert.Len(t, d.Totals, 501)
	assert.Equal(t, exp(6, 100), d.Whole)
	// Two pips spread over 100 dice: C(101, 2) ways.
	assert.EqualValues(t, 5050, d.Weights[2].Int64())
	assert.Zero(t, d.LeftOut.Sign())

	d = distribution(t, "20d20kh10")
	assert.Len(t, d.Totals, 191)
	assert.Zero(t, d.LeftOut.Sign())
	// The top total needs at least ten 20s.
	top := new(big.Int)
	for n := 10; n <= 20; n++ {
		ways := new(big.Int).Binomial(20, int64(n))
		top.Add(top, ways.Mul(ways, exp(19, 20-n)))
	}
	assert.Equal(t, top, d.Weights[190])
}

func TestMeansFollowFromTheDefinition(t *testing.T) {
	for notation, mean := range map[string]float64{
		"4d6kh3":  15869.0 / 1296,
		"2d20kh":  13.825,
		"100d6":   350,
		"500d6":   1750,
		"40d6!":   40 * 4.2,
		"4dF":     0,
		"-3d1000": -3 * 500.5,
		"2d6ro<3": 2 * (3.5/3 + 4.5*2/3),
		"8d6!":    8 * 3.5 * 6 / 5,
		"{4d6kh3,4d6kh3,4d6kh3,4d6kh3,4d6kh3,4d6kh3}": 6 * 15869.0 / 1296,
		"max(d20,d20)": 13.825,
		"8d6!kh1000":   8 * 3.5 * 6 / 5,
		"6d10!cs>=8":   6 * 0.3 * 10 / 9,
		"6d10!>=8":     6 * 5.5 * 10 / 7,
		"1d6!+1d4r1!":  4.2 + 3*1.5,
	} {
		assert.InDelta(t, mean, distribution(t, notation).Mean(), 1e-6, notation)
	}
}

func TestExplodingDieStatesItsCut(t *testing.T) {
	// 6^-12 is the first power of a sixth below 1e-9.
	d := distribution(t, "1d6!")
	assert.Equal(t, 11, d.Depth)
	assert.Equal(t, exp(6, 12), d.Whole)
	assert.EqualValues(t, 1, d.LeftOut.Int64())
	require.Len(t, d.Totals, 12*5)
	for i, total := range d.Totals {
		assert.NotZero(t, total%6)
		assert.Equal(t, exp(6, 11-total/6), d.Weights[i])
	}
}

func TestLeftOutIsTheRollsWithALongChain(t *testing.T) {
	for _, notation := range []string{"4d6!", "4d6!kh3", "4d6!dl1", "4d6!dl1dh1", "4d6!cs>4", "2d6!*2d6!kl+1d8", "max(2d6!,2d6!)"} {
		d := distribution(t, notation)
		chains := exp(6, d.Depth+1)
		listed := new(big.Rat).SetFrac(new(big.Int).Sub(chains, bigInt(1)), chains)
		listed.Mul(listed, listed).Mul(listed, listed)
		assert.Equal(t, listed.Sub(big.NewRat(1, 1), listed).String(), new(big.Rat).SetFrac(d.LeftOut, d.Whole).String(), notation)
		assert.Less(t, ratio(d.LeftOut, d.Whole), 1e-9, notation)
	}
}

func TestTooMuchWorkIsRefused(t *testing.T) {
	for _, notation := range []string{"1000d1000", "1000d1000kh500", "100d6!", "1d1000!>1", "9d1000!>1kh", "5d1000*5d1000", "{d999,d999,d999,d999}kh2"} {
		_, err := parse(t, notation).Distribution()
		require.ErrorContains(t, err, "simulate", notation)
		assert.Equal(t, fault.Limit, fault.Of(err).Code)
	}
}

func TestRunningOutAnywhereGivesNoPartialAnswer(t *testing.T) {
	for _, notation := range []string{"2d20!kh1+1", "-2d20!*1d4", "5d6dh1dl1", "abs({d6,d8,d4}dl1)"} {
		var full budget
		e := parse(t, notation)
		_, err := e.distribution(&full)
		require.NoError(t, err)
		for allowed := 1.0; allowed < full.spent; allowed *= 1.3 {
			_, err = e.distribution(&budget{spent: maxWork - allowed})
			require.Error(t, err, notation)
		}
	}
}

func TestFractionsAreInLowestTerms(t *testing.T) {
	for _, tc := range []struct {
		weight, whole *big.Int
		p             float64
		exact         string
	}{
		{bigInt(0), bigInt(36), 0, "0/1"},
		{bigInt(36), bigInt(36), 1, "1/1"},
		{bigInt(6), bigInt(36), 1.0 / 6, "1/6"},
		{bigInt(0), exp(6, 1000), 0, "0/1"},
		{exp(6, 1000), exp(6, 1000), 1, "1/1"},
		{exp(6, 998), exp(6, 1000), 1.0 / 36, "1/36"},
		{bigInt(1), exp(2, 1074), math.SmallestNonzeroFloat64, "1/" + exp(2, 1074).String()},
		{bigInt(1), exp(6, 1000), 0, "1/" + exp(6, 1000).String()},
	} {
		p, exact := Fraction(tc.weight, tc.whole)
		assert.Equal(t, tc.p, p, tc.exact)
		assert.Equal(t, tc.exact, exact)
	}
}

func TestFractionsMatchBigRat(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		bytes := rapid.SliceOfN(rapid.Byte(), 0, 40)
		weight, whole := new(big.Int).SetBytes(bytes.Draw(t, "weight")), new(big.Int).SetBytes(bytes.Draw(t, "rest"))
		whole.Add(whole, weight).Add(whole, bigInt(1))
		want := new(big.Rat).SetFrac(weight, whole)
		wantP, _ := want.Float64()
		p, exact := Fraction(weight, whole)
		require.Equal(t, wantP, p)
		require.Equal(t, want.String(), exact)
	})
}

// BenchmarkDistribution sets the costs in budget.go: in wasm, ns/op should be near charged-ns.
func BenchmarkDistribution(b *testing.B) {
	for _, notation := range []string{
		"4d6kh3", "100d6", "20d20kh10", "300d6", "600d6", "1000d2", "10d1000", "50d100", "20d6!", "40d6!", "1d100!>50",
		"10d10!kh5", "10d6!dl1", "4d6!dl1dh1", "100d6dl1", "60d20kh30", "1000d6kh3", "3d1000kh2", "1d300*1d300", "1d1000+1d1000",
		"max(1d500,1d500)", "{d40,d40,d40,d40}kh2", "{d10,d10,d10,d10,d10,d10,d10,d10,d10,d10}kh5",
	} {
		b.Run(notation, func(b *testing.B) {
			e := parse(b, notation)
			var work budget
			for b.Loop() {
				work = budget{}
				if d, err := e.distribution(&work); err == nil {
					for _, weight := range d.Weights {
						Fraction(weight, d.Whole)
					}
				}
			}
			b.ReportMetric(work.spent, "charged-ns")
		})
	}
}
