package outlook

import (
	"cmp"
	"slices"

	"github.com/fray-engine/fray/engine/internal/core/roster"
	"github.com/fray-engine/fray/engine/internal/core/schema"
	"github.com/fray-engine/fray/engine/internal/forecast/sim"
	"github.com/fray-engine/fray/engine/internal/games"
	"github.com/fray-engine/fray/engine/internal/live/input"
	"github.com/fray-engine/fray/engine/internal/live/play"
	"github.com/fray-engine/fray/engine/internal/text/fault"
	"github.com/fray-engine/fray/engine/internal/text/jsontext"
	"github.com/fray-engine/fray/engine/internal/text/messages"
)

// BalanceOptions say what a balance looks for. A nil Vary is every entry of another side.
type BalanceOptions struct {
	TrialOptions
	Side string
	Win  float64
	Vary []int
}

// Balanced is what a search for a balanced fight found.
type Balanced struct {
	// Candidates are closest to the wanted chance first.
	Candidates []Candidate
	// Reached is whether the first candidate is within 5 points of the wanted chance.
	Reached bool
	// Vary lists the entries that varied, as indexes into the setup's combatants.
	Vary []int
	// Curve has rosters in the setup's own proportions, fewest foes first, for a chart. They have no setup.
	Curve []Weighed `go:"[]Candidate"`
}

// Weighed is a roster that was tried.
type Weighed struct {
	// Counts are in the order of the entries that varied.
	Counts []int
	Win    sim.Interval
	// Dead is the chance that at least one of the side dies.
	Dead float64
}

// Candidate is a roster that was tried, ready to play.
type Candidate struct {
	Weighed
	Setup jsontext.Node `ts:"Setup"`
	// Toughness is the percentage of their maximum that the foes have in Setup, unless they are as they were.
	Toughness int `shape:"optional"`
	// Begin and Tactics are the call's, with the ids that this roster has.
	Begin   jsontext.Node   `shape:"optional" go:"Command" ts:"Begin"`
	Tactics []jsontext.Node `go:"[]Tactics" ts:"Tactics[]"`
}

// Balance is a search among the rosters that a setup can be given.
type Balance struct {
	*sim.Balance
	// Vary lists the entries that a roster's counts are for.
	Vary    []int
	setup   string
	options TrialOptions
	// given is the fight that the setup starts, and counts are all of its entries'.
	given  *Fight
	counts []int
}

// fromSetup starts a fight for a forecast, or returns the setup's first mistake.
func fromSetup(setup, entropy string) (*Fight, error) {
	state, seed, mistakes := input.Setup(setup, games.All)
	if len(mistakes) > 0 {
		return nil, mistakes[0]
	}
	f, err := play.Start(state, cmp.Or(seed, entropy))
	return From(f), err
}

// side finds the side that a forecast is for. It is by default the party, or else the first listed.
func (f *Fight) side(name string) (string, error) {
	sides := f.State.Sides()
	if len(sides) == 0 {
		return "", messages.Invalid("side", "forecast.noSides")
	}
	at, err := schema.Match(cmp.Or(name, "party"), sides, "side")
	if err != nil && name == "" {
		return sides[0], nil
	}
	if err != nil {
		return "", fault.Under("side", err)
	}
	return sides[at], nil
}

// NewBalance prepares a search. Entropy is the seed if neither the options nor the setup give one.
func NewBalance(setup, entropy string, options BalanceOptions) (*Forecast[*Balanced], error) {
	f, err := fromSetup(setup, entropy)
	if err != nil {
		return nil, err
	}
	side, err := f.side(options.Side)
	if err != nil {
		return nil, err
	}
	options.Seed = f.Seed(options.TrialOptions)
	if _, err := f.trials(options.TrialOptions); err != nil {
		return nil, err
	}
	b := &Balance{
		Vary:    options.Vary,
		setup:   setup,
		options: options.TrialOptions,
		given:   f,
		counts:  entryCounts(setup, f.State.Book),
	}
	b.Balance = &sim.Balance{Side: side, Want: options.Win, Build: b.build, Scales: f.Game.MaxDamageField != ""}
	return &Forecast[*Balanced]{b, b.answer}, b.choose(f.State.Roster)
}

func (b *Balance) answer() *Balanced {
	rosters, reached := b.Candidates()
	found := &Balanced{Reached: reached, Vary: b.Vary}
	for _, r := range rosters {
		cast, _ := b.cast(r.Counts, r.Toughness)
		it := Candidate{Weighed: Weighed{r.Counts, r.Win, r.Dead}, Setup: jsontext.Node(cast.Setup)}
		if r.Toughness != sim.Unscaled {
			it.Toughness = r.Toughness
		}
		if cast.Begin != nil {
			it.Begin = cast.Begin.JSON()
		}
		for _, entry := range cast.Tactics {
			it.Tactics = append(it.Tactics, entry.JSON())
		}
		found.Candidates = append(found.Candidates, it)
	}
	for _, r := range b.Curve() {
		found.Curve = append(found.Curve, Weighed{r.Counts, r.Win, r.Dead})
	}
	return found
}

// choose settles which entries vary.
func (b *Balance) choose(all roster.Roster) error {
	free, foe := make([]bool, len(b.counts)), make([]bool, len(b.counts))
	given := b.Vary != nil
	for i, count := range b.counts {
		unique := b.unique(all[:count])
		free[i], foe[i], all = !all[0].Neutral, all[0].Side != b.Side, all[count:]
		if !given && free[i] && foe[i] && !unique {
			b.Vary = append(b.Vary, i)
		}
	}
	for at, i := range b.Vary {
		switch path := schema.Index("vary", at); {
		case i >= len(b.counts):
			return messages.Invalid(path, "forecast.noSuchEntry", messages.Num("n", len(b.counts)-1))
		case slices.Index(b.Vary, i) < at:
			return messages.Invalid(path, "value.twice")
		case free[i] && foe[i]:
			b.Free, b.Foes = append(b.Free, at), append(b.Foes, at)
		case free[i]:
			b.Free = append(b.Free, at)
		}
		b.Counts = append(b.Counts, b.counts[i])
	}
	return nil
}

// Cast is a setup, with the "begin" and the tactics that go with it.
type Cast struct {
	TrialOptions
	Setup string
}

// cast returns a roster's setup and options, or nil if it leaves no fight or they do not fit it.
func (b *Balance) cast(counts []int, toughness int) (*Cast, *Fight) {
	all := slices.Clone(b.counts)
	for at, i := range b.Vary {
		all[i] = counts[at]
	}
	cast := &Cast{b.options, b.recued(recounted(b.scaled(toughness), b.Vary, counts), all)}
	f, err := fromSetup(cast.Setup, "")
	if err != nil {
		return nil, nil
	}
	if slices.Equal(all, b.counts) {
		return cast, f
	}
	if sides := f.State.Sides(); len(sides) < 2 || !slices.Contains(sides, b.Side) {
		return nil, nil
	}
	// The options were found sound for the given fight.
	recast := recasting{byEntry(b.given.State.Roster, b.counts), byEntry(f.State.Roster, all)}
	if cast.Begin != nil {
		given, _ := b.given.Check(*cast.Begin, nil)
		begin := recast.begin(given)
		if begin == nil {
			return nil, nil
		}
		cast.Begin = new(input.Of(begin))
	}
	entries := make([]*schema.Value, len(cast.Tactics))
	for i, draft := range cast.Tactics {
		entries[i], _ = draft.Tactics(b.given.State, nil)
	}
	cast.Tactics = recast.tactics(entries, f)
	return cast, f
}

// scaled returns the setup with every foe at some toughness. Their wounds keep their share of it.
func (b *Balance) scaled(toughness int) string {
	if toughness == sim.Unscaled {
		return b.setup
	}
	g, patches := b.given.Game, make([]*schema.Value, len(b.counts))
	for i, members := range byEntry(b.given.State.Roster, b.counts) {
		c := members[0]
		if c.Neutral || c.Side == b.Side {
			continue
		}
		most := sim.Scaled(c.MaxDamage, toughness)
		patches[i] = schema.ObjectOf("", schema.IntOf(g.MaxDamageField, most))
		if c.Damage > 0 {
			patches[i].Set(schema.IntOf(g.DamageField, c.Damage*most/c.MaxDamage))
		}
	}
	return patched(b.setup, patches)
}

func (b *Balance) build(counts []int, toughness int) *sim.Run {
	cast, f := b.cast(counts, toughness)
	if cast == nil {
		return nil
	}
	run, err := f.trials(cast.TrialOptions)
	if err != nil {
		return nil
	}
	return run
}
