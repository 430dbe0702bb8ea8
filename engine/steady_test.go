package engine_test

import (
	"flag"
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/fray-engine/fray/engine"
)

var rosters = flag.Int("rosters", 4, "how many mixed rosters the forecast's steadiness is checked on")

// renamed changes each first weapon's id. That picks the dice that a plan is rehearsed with, and nothing else.
func (m mixed) renamed() mixed {
	for who := range m.combatants {
		m = m.edited(who, "weapons", func(was any) any {
			weapons := was.([]any)
			return append([]any{with(weapons[0].(map[string]any), cmd{"id": "renamed"})}, weapons[1:]...)
		})
	}
	return m
}

func TestAForecastIsSteady(t *testing.T) { steady(t, *rosters, contested) }

func TestAFifthEditionForecastIsSteady(t *testing.T) {
	if brief() {
		t.Skip("Its trials take several times as long as the others'.")
	}
	steady(t, *rosters/2, contestedFifth)
}

func steady(t *testing.T, count int, contested func(seed int) mixed) {
	if brief() {
		count = 1
	}
	for seed := 1; seed <= count; seed++ {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			t.Parallel()
			m := contested(seed)
			wins := func(m mixed) map[string]engine.Interval { return forecast(m.setup(), engine.Trials(8000)).Wins }
			before := wins(m)
			for _, b := range m.boons(seed) {
				gain := wins(b.mixed)[b.side].P - before[b.side].P
				t.Logf("%+.3f from %s", gain, b.what)
				assert.Greater(t, gain, -0.03, "%s: %s", m.name, b.what)
			}
			a, b := before["party"], wins(m.renamed())["party"]
			t.Logf("%.3f in [%.3f, %.3f], and replanned %.3f in [%.3f, %.3f]", a.P, a.Low, a.High, b.P, b.Low, b.High)
			assert.LessOrEqual(t, max(a.Low, b.Low), min(a.High, b.High), "%s: the intervals miss the luck of planning", m.name)
		})
	}
}

func TestSpellsDoNotCostTheirCaster(t *testing.T) {
	if brief() {
		t.Skip("It prepares two large fights.")
	}
	m := mixed{stock: stocks[1]}.joined("maud", "party").joined("ilse", "party").joined("corvin", "party").joined("ogre", "foes")
	for range 3 {
		m = m.joined("brigand", "foes")
	}
	bare := m.edited(0, "abilities", func(any) any { return []any{} })
	wins := func(m mixed) float64 { return forecast(m.setup(), engine.Trials(4000)).Wins["party"].P }
	require.Greater(t, wins(m), wins(bare))
}

func TestBalancesChartAgreesWithSizeUp(t *testing.T) {
	if brief() {
		t.Skip("It prepares every roster on a chart twice.")
	}
	for rules, lines := range map[string][]string{
		"tharsis":   {`"preset":"maud"`, `"preset":"ilse"`, `"preset":"corvin"`, `"preset":"ogre"`, `"preset":"brigand"`},
		"guildsmen": {`"preset":"mara"`, `"preset":"osk"`, `"preset":"wren"`, `"preset":"assassin"`, `"preset":"bandit"`},
	} {
		t.Run(rules, func(t *testing.T) {
			t.Parallel()
			roster := func(counts ...int) string {
				all := []string{hero("a", lines[0]), hero("b", lines[1]), hero("c", lines[2])}
				for i, n := range counts {
					if n > 0 {
						all = append(all, creature([]string{"boss", "foe"}[i], fmt.Sprint(lines[3+i], `,"count":`, n)))
					}
				}
				return lineUp(rules, all...)
			}
			chart := must(engine.Balance(t.Context(), roster(1, 3), 0.75, engine.Seed("chart"))).Curve
			require.Greater(t, len(chart), 3)
			for _, point := range chart[1:] {
				require.InDelta(t, forecast(roster(point.Counts...), engine.Trials(4000)).Wins["party"].P, point.Win.P, 0.05, point.Counts)
			}
		})
	}
}
