package engine_test

import (
	"fmt"
	"math"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/fray-engine/fray/engine"
)

// eachRoster runs a property on so many mixed rosters, or on one of each game in a brief run.
func eachRoster(t *testing.T, count int, property func(t *testing.T, seed int, m mixed)) {
	if brief() {
		count = 2
	}
	for seed := 1; seed <= count; seed++ {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			t.Parallel()
			property(t, seed, contested(seed))
		})
	}
}

func TestALittleMoreNeverCostsASideMuch(t *testing.T) {
	eachRoster(t, 12, func(t *testing.T, seed int, m mixed) {
		before := forecast(m.setup(), engine.Trials(8000)).Wins
		for _, b := range m.boons(seed) {
			after := forecast(b.setup(), engine.Trials(8000)).Wins[b.side].P
			assert.Greater(t, after, before[b.side].P-0.03, "%s: %s", m.name, b.what)
		}
	})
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

// A weapon's id picks the dice that its owner's plan is rehearsed with, and changes nothing else.
func TestTheIntervalCoversTheLuckOfPlanning(t *testing.T) {
	eachRoster(t, 12, func(t *testing.T, _ int, m mixed) {
		other := m
		for who := range m.combatants {
			other = other.edited(who, "weapons", func(was any) any {
				weapons := was.([]any)
				return append([]any{with(weapons[0].(cmd), cmd{"id": "renamed"})}, weapons[1:]...)
			})
		}
		a, b := forecast(m.setup(), engine.Trials(8000)).Wins["party"], forecast(other.setup(), engine.Trials(8000)).Wins["party"]
		t.Logf("%.3f [%.3f, %.3f] and %.3f [%.3f, %.3f]", a.P, a.Low, a.High, b.P, b.Low, b.High)
		require.LessOrEqual(t, math.Max(a.Low, b.Low), math.Min(a.High, b.High), m.name)
	})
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
