package odds

import (
	"maps"
	"math/big"
	"slices"
	"strconv"
)

// curve is the weight of each of some amounts, in ascending order. It never changes once it is made.
type curve struct {
	amounts []int
	weights []*big.Int
}

// shifted is a curve with something added to each amount.
type shifted struct {
	*curve
	by int
}

func curveOf(r rows) *curve {
	c := &curve{amounts: slices.Sorted(maps.Keys(r))}
	for _, amount := range c.amounts {
		c.weights = append(c.weights, r[amount])
	}
	return c
}

// link is the weight of each amount that a step can add to some sums.
type link struct {
	from shifted
	adds rows
}

// addition identifies the sums that one link leads to, whatever their shift.
type addition struct {
	from *curve
	adds string
}

// add returns the sums that some links lead to. Every way of hitting goes on to roll the same dice, so it remembers.
func (t *everyOutcome) add(links []*link) shifted {
	if len(links) > 1 {
		return shifted{t.convolve(links, 0), 0}
	}
	from, adds := links[0].from, curveOf(links[0].adds)
	var text []byte
	for i, amount := range adds.amounts {
		text = append(strconv.AppendInt(text, int64(amount-adds.amounts[0]), 16), ':')
		for _, word := range adds.weights[i].Bits() {
			text = append(strconv.AppendUint(text, uint64(word), 16), ',')
		}
		text = append(text, ' ')
	}
	key, by := addition{from.curve, string(text)}, from.by+adds.amounts[0]
	if t.added[key] == nil {
		t.added[key] = t.convolve(links, by)
	}
	return shifted{t.added[key], by}
}

// convolve weighs each way to take a sum and add to it, and takes less off them all.
func (t *everyOutcome) convolve(links []*link, less int) *curve {
	var product big.Int
	sums := rows{}
	for _, l := range links {
		longest := 0
		for _, weight := range l.from.weights {
			longest = max(longest, len(weight.Bits()))
		}
		for adds, share := range l.adds {
			t.charge(len(l.from.amounts) * (300 + 30*longest*len(share.Bits())))
			for i, amount := range l.from.amounts {
				sum := amount + l.from.by + adds - less
				bin := sums[sum]
				if bin == nil {
					bin = new(big.Int)
					sums[sum] = bin
				}
				bin.Add(bin, product.Mul(l.from.weights[i], share))
			}
		}
	}
	t.charge(800 * len(sums))
	return curveOf(sums)
}
