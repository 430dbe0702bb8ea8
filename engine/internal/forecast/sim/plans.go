package sim

import (
	"github.com/fray-engine/fray/engine/internal/dice"
	"github.com/fray-engine/fray/engine/internal/forecast/skilled"
)

// Skilled play is planned several times over, on different dice, and the trials take the plans in turn, a stint at a
// time. That averages the luck of planning, and lets the interval hold what is left of it.
const (
	variants = 4
	stint    = 250
)

func variantOf(trial int) int { return trial / stint % variants }

// plans are a run's for skilled play. Each is prepared when a trial first needs it.
type plans struct {
	// quick is set for a rough answer.
	quick        bool
	of           [variants]*skilled.Plan
	begun, ready [variants]bool
	// trial is the one being played, and guiding the plan that the run's player has.
	trial   int
	guiding *skilled.Plan
	// own holds everyone's dice for the opening of a rehearsal, which go by their tags.
	own  []dice.Stream
	tags []int
}

func (r *Run) skilled() bool { return skilled.Wanted(r.player.Orders) }

// prepare does a step of readying a trial's plan, and reports whether it is ready. Rehearsals have dice that do not
// depend on the seed.
func (r *Run) prepare(trial int) bool {
	v := variantOf(trial)
	if r.ready[v] {
		return true
	}
	// No plan may depend on which were prepared before it.
	r.guiding, r.player.Mind = nil, nil
	if !r.begun[v] {
		r.begun[v], r.of[v] = true, skilled.Begin(r.game, r.player, r.rehearse, skilled.Effort{Variant: v, Quick: r.quick})
	}
	r.ready[v] = r.of[v].Step()
	return r.ready[v]
}

// follow has the run's player play by a trial's plan.
func (r *Run) follow(trial int) {
	r.trial = trial
	if plan := r.of[variantOf(trial)]; plan != r.guiding {
		r.guiding = plan
		plan.Guide(r.player)
	}
}

func (r *Run) rehearse(n int) {
	if r.tags == nil {
		r.tags, r.own = skilled.Tags(r.start), make([]dice.Stream, len(r.start.Roster))
	}
	r.deal(nth(dice.Stream{}, n))
	for i, tag := range r.tags {
		r.own[i] = nth(r.dice, tag)
	}
	r.resumed.own = func(by int) *dice.Stream { return &r.own[r.start.Get(by).Index] }
	defer func() { r.resumed.own = nil }()
	r.open()
}

// byPlan is a place in some counts that holds each plan's trials, and then those that it won.
type byPlan Counts

const perPlans = 2 * variants

func (b byPlan) count(trial int, won bool) {
	b[variantOf(trial)]++
	b[variants+variantOf(trial)] += one(won)
}

// student is how much more a variance counts when four figures are all that show it: (3.182 / 1.96)².
const student = 2.64

// interval is that of a chance found in so many trials, widened by how much more the plans differ than dice explain.
func (b byPlan) interval(skilled bool, p float64, trials int) Interval {
	var played, won, plans, scatter float64
	for v := range variants {
		played, won, plans = played+float64(b[v]), won+float64(b[variants+v]), plans+float64(one(b[v] > 0))
	}
	if !skilled || plans < 2 || won == 0 || won == played {
		return wilson(p, float64(trials))
	}
	mean := won / played
	for v := range variants {
		off := share(b[variants+v], b[v]) - mean
		scatter += float64(b[v]) * off * off / (plans - 1)
	}
	luck := student * max(0, scatter/(mean*(1-mean))-1) / played
	return wilson(p, 1/(1/float64(max(1, trials))+luck))
}
