package skilled

import (
	"math"

	"github.com/fray-engine/fray/engine/internal/dice"
)

// settings are the values that a knob can take. It starts at the usual one.
var settings = [...]float64{0.02, 0.25, 0.5, 0.75, 1, 1.33, 2, 3.2, 6}

const (
	levels = len(settings)
	usual  = levels / 2
)

// knob is a number that rehearsals tune for one side.
type knob struct {
	value float64
	team  int
	// optional knobs are 0 at their lowest, so that what they weigh is never done.
	optional bool
	// doubt is how much a step may matter, before any rehearsal.
	doubt float64
	// read is set once it has borne on a choice with the dice being rehearsed.
	read bool
	// dice are its own, by what it weighs, so that fights which differ little try the same settings together.
	dice dice.Stream
	// belief is nil until it has borne on a choice.
	*belief
}

func (p *Plan) knob(team int, name string, optional bool) *knob {
	k := &knob{value: 1, team: team, optional: optional, doubt: stepDoubt, dice: dice.NewStream(name)}
	p.knobs = append(p.knobs, k)
	return k
}

func (k *knob) get() float64 {
	k.read = true
	return k.value
}

func (k *knob) set(level int) {
	k.value = settings[level]
	if level == 0 && k.optional {
		k.value = 0
	}
}

type (
	vector [levels]float64
	matrix [levels]vector
)

// belief is how much better than the usual setting each of a knob's is thought to do, as a normal distribution.
type belief struct {
	mean vector
	// prior is the variance of one step, before any rehearsal.
	prior float64
	// root is the covariance's Cholesky factor as of the last refresh, for drawing.
	covariance, root matrix
	// level is the setting being rehearsed, and earlier counts those of the rehearsals before it on the same dice.
	level   int
	earlier vector
	// spread is the covariance times the contrast being learnt from.
	spread vector
}

// What is believed before any rehearsal: each step away from the usual setting costs a little, give or take more.
const (
	stepCost  = 0.004
	stepDoubt = 0.012
)

// sureness is how many standard errors a setting must win by to be kept.
const sureness = 0.5

// steps counts those that the ways from the usual setting to two others share.
func steps(i, j int) float64 {
	return float64(max(0, min(i, j)-usual) + max(0, usual-max(i, j)))
}

func newBelief(doubt float64) *belief {
	b := &belief{level: usual, prior: doubt * doubt}
	b.refresh(1)
	return b
}

// refresh forgets a share of what was learnt, since the other knobs have moved meanwhile.
func (b *belief) refresh(forget float64) {
	for i := range levels {
		b.mean[i] += forget * (-stepCost*steps(i, i) - b.mean[i])
		for j := range i + 1 {
			b.covariance[i][j] += forget * (b.prior*steps(i, j) - b.covariance[i][j])
			b.covariance[j][i] = b.covariance[i][j]
			rest := b.covariance[i][j]
			for n := range j {
				rest -= b.root[i][n] * b.root[j][n]
			}
			switch {
			case i == j:
				b.root[i][j] = math.Sqrt(max(0, rest))
			case b.root[j][j] > 0:
				b.root[i][j] = rest / b.root[j][j]
			}
		}
	}
}

// draw returns the best setting in one world that the belief allows (Thompson sampling).
func (b *belief) draw(luck dice.Stream) (level int) {
	var noise vector
	top := math.Inf(-1)
	for i := range levels {
		// An even roll with a variance of 1.
		noise[i] = (float64(luck.Die(256)) - 128.5) / 73.9
		value := b.mean[i]
		for j := range i + 1 {
			value += b.root[i][j] * noise[j]
		}
		if value > top {
			level, top = i, value
		}
	}
	return level
}

// best is the setting to keep.
func (b *belief) best() int {
	level, top := usual, 0.0
	for i := range levels {
		if value := b.mean[i] - sureness*math.Sqrt(max(0, b.covariance[i][i])); value > top {
			level, top = i, value
		}
	}
	return level
}

// expect returns how much better this rehearsal's setting should do than the mean of so many earlier ones, and the
// variance of that.
func (b *belief) expect(earlier float64) (gain, variance float64) {
	b.spread, gain = b.covariance[b.level], b.mean[b.level]
	for i, count := range b.earlier {
		if count > 0 {
			share := count / earlier
			gain -= share * b.mean[i]
			for j := range levels {
				b.spread[j] -= share * b.covariance[i][j]
			}
		}
	}
	variance = b.spread[b.level]
	for i, count := range b.earlier {
		variance -= count / earlier * b.spread[i]
	}
	return gain, variance
}

// learn follows expect with how much better than expected the rehearsal did, and the variance of that (a Kalman step).
func (b *belief) learn(surprise, variance float64) {
	for i := range levels {
		gain := b.spread[i] / variance
		b.mean[i] += gain * surprise
		for j := range levels {
			b.covariance[i][j] -= gain * b.spread[j]
		}
	}
}
