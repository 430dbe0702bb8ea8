package play

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/fray-engine/fray/engine/internal/fault"
	"github.com/fray-engine/fray/engine/internal/input"
	"github.com/fray-engine/fray/engine/internal/roster"
	"github.com/fray-engine/fray/engine/internal/schema"
	"github.com/fray-engine/fray/engine/internal/sim"
)

// BalanceOptions say what a balance looks for. A nil Vary is every entry of another side that is free to.
type BalanceOptions struct {
	TrialOptions
	Side string
	Win  float64
	Vary []int
}

// Balance is a search among the rosters that a setup can be given.
type Balance struct {
	*sim.Balance
	// Vary lists the entries that a roster's counts are for.
	Vary    []int
	setup   string
	options TrialOptions
	// counts are all of the setup's entries', and named marks those that the options name.
	counts []int
	named  []bool
}

// fromSetup starts a fight for a forecast, or returns the setup's first mistake.
func fromSetup(setup, entropy string) (*Fight, error) {
	state, seed, mistakes := input.Setup(setup, Games)
	if len(mistakes) > 0 {
		return nil, mistakes[0]
	}
	return Start(state, cmp.Or(seed, entropy))
}

// side finds the side that a forecast is for. It is by default the party, or else the first listed.
func (f *Fight) side(name string) (string, error) {
	sides := f.state.Sides()
	if len(sides) == 0 {
		return "", fault.Invalid("side", "Nobody in the setup fights, so there is no side to forecast for.")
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
func NewBalance(setup, entropy string, options BalanceOptions) (*Balance, error) {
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
		counts:  input.Counts(setup, f.state.Book),
	}
	b.Balance = &sim.Balance{Side: side, Want: options.Win, Build: b.build}
	b.named = f.named(b.options, b.counts)
	return b, b.choose(f.state.Roster)
}

// choose settles which entries vary.
func (b *Balance) choose(all roster.Roster) error {
	free, foe := make([]bool, len(b.counts)), make([]bool, len(b.counts))
	given := b.Vary != nil
	for i, count := range b.counts {
		free[i], foe[i], all = !all[0].Neutral && !b.named[i], all[0].Side != b.Side, all[count:]
		if !given && free[i] && foe[i] {
			b.Vary = append(b.Vary, i)
		}
	}
	for at, i := range b.Vary {
		switch path := schema.Index("vary", at); {
		case i >= len(b.counts):
			return fault.Invalid(path, "The setup's combatants are numbered from 0 to "+strconv.Itoa(len(b.counts)-1)+".")
		case slices.Index(b.Vary, i) < at:
			return fault.Invalid(path, "It is listed twice.")
		case free[i] && foe[i]:
			b.Free, b.Foes = append(b.Free, at), append(b.Foes, at)
		case free[i]:
			b.Free = append(b.Free, at)
		}
		b.Counts = append(b.Counts, b.counts[i])
	}
	return nil
}

// named marks the entries, which have these counts, of everyone whom sound options name.
func (f *Fight) named(options TrialOptions, counts []int) []bool {
	var keys []roster.Key
	for _, draft := range options.Tactics {
		entry, _ := draft.Tactics(f.state, nil)
		keys = append(keys, entry.Int("combatant"))
	}
	begin, _ := f.check(*f.begin(options), nil)
	for _, field := range begin.verb.Fields {
		if field.Item != nil && field.Item.Type == schema.Combatant {
			for _, who := range begin.input.Get(field.Name).List() {
				keys = append(keys, who.Num)
			}
		}
	}
	named, all := make([]bool, len(counts)), f.state.Roster
	for i, count := range counts {
		named[i] = slices.ContainsFunc(all[:count], func(c *roster.Combatant) bool { return slices.Contains(keys, c.Key) })
		all = all[count:]
	}
	return named
}

// Setup returns the setup with a roster's counts.
func (b *Balance) Setup(counts []int) string { return input.Recounted(b.setup, b.Vary, counts) }

// build passes over a roster that leaves no fight, or for which the options would fail or name someone else.
func (b *Balance) build(counts []int) *sim.Run {
	f, err := fromSetup(b.Setup(counts), "")
	if err != nil {
		return nil
	}
	all, sides := slices.Clone(b.counts), f.state.Sides()
	for at, i := range b.Vary {
		all[i] = counts[at]
	}
	run, err := f.trials(b.options)
	noFight := !slices.Contains(sides, b.Side) || len(sides) < 2 && !slices.Equal(all, b.counts)
	if err != nil || noFight || !slices.Equal(f.named(b.options, all), b.named) {
		return nil
	}
	return run
}
