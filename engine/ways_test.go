package engine_test

import (
	"fmt"
	"math"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/fray-engine/fray/engine"
	"github.com/fray-engine/fray/engine/internal/core/board"
	"github.com/fray-engine/fray/engine/internal/playtest"
)

// walker begins a Guildsmen fight in which ann has 15 feet of movement, and an imp is 5 feet off.
func walker(t *testing.T, diagonals string) *playtest.Fight {
	ann := playtest.Hero("ann", "stats: {nimble: 2}, weapons: [{id: bow, kind: bow}, {id: flask, kind: thrown, radius: 10}]") + ", at: [0, 0]"
	return camp(t, "diagonals: "+diagonals, ann, playtest.Foe("imp", "")+", at: [5, 0]").
		Do("begin, firstSide: party").Do("move ann, feet: 5").Is("ann", "movement: 15")
}

func TestATurnsStepsCostWhatOneMoveWould(t *testing.T) {
	walker(t, "alternating").Do("move ann, to: [5, 5]").Reopen().Do("move ann, to: [10, 10]").Refuses("move ann, to: [10, 11]", "movement")
	walker(t, "alternating").Do("move ann, to: [10, 10], via: [[5, 5]]").Says("15 feet")
	walker(t, "equal").Refuses("move ann, to: [0, 5], via: [[15, 0]]", "movement")
	walker(t, "equal").Do("move ann, to: [0, 5], via: [[5, 0]]").Is("ann", "at: [0, 5], movement: 5")
	// Ten diagonals of a foot are 14.1 feet.
	fight := walker(t, "straight")
	for i := 1; i <= 10; i++ {
		fight.Do(fmt.Sprintf("move ann, to: [%d, %d]", i, i))
	}
	fight.Is("ann", "movement: 1")
}

func TestHexesAreCounted(t *testing.T) {
	for _, feet := range []float64{5, 10} {
		centre := func(q, r int) (along, across int) {
			return int(math.Round(feet * (float64(q) + float64(r)/2))), int(math.Round(feet*float64(r)*math.Sqrt(3)/2 + 0.39))
		}
		for i := range 13 * 13 * 13 {
			start, q, r := i/169, i/13%13-6, i%13-6
			x, y := centre(0, start)
			toX, toY := centre(q, start+r)
			want := max(q, -q, r, -r, q+r, -q-r) * int(feet)
			require.Equal(t, want, board.HexRows.Distance(board.At(x, y), board.At(toX, toY), 0))
			require.Equal(t, want, board.HexColumns.Distance(board.At(y, x), board.At(toY, toX), 0))
		}
	}
	walker(t, "hexRows").Do("move ann, to: [8, 4]").Says("10 feet")
}

func TestNobodyReachesAnotherFloor(t *testing.T) {
	upstairs := func() *playtest.Fight {
		return walker(t, "equal").Do("place imp, at: [5, 0], floor: 1").Reopen().Is("imp", "floor: 1")
	}
	fight := upstairs().Refuses("attack ann imp, weapon: bow", "another floor").Refuses("attack ann imp, weapon: flask", "another floor")
	require.False(t, fight.View().Get(`combatants.#(id=="imp").distance`).Exists())
	upstairs().Do("move ann, to: [0, 5], floor: 1").Do("move ann, to: [5, 5]").Is("ann", "floor: 1, movement: 5").Is("imp", "distance: 5").
		Undo().Undo().Refuses("attack ann imp, weapon: bow", "another floor")
}

func TestAnAreaAndAForecastKeepToTheirFloor(t *testing.T) {
	for _, start := range []func(cmd, ...cmd) *engine.Fight{guild, tharsis} {
		fight := start(nil, friend("a", 0, 0, nil), foe("b", 5, 0))
		must(fight.Do(with(put("b", 5, 0), cmd{"floor": 2})))
		require.Equal(t, 5, must(engine.Simulate(t.Context(), fight, engine.Trials(5))).Unfinished)
	}
	fight := guild(nil, friend("a", 0, 0, bomb), foe("b", 20, 0), foe("c", 20, 0))
	must(fight.Do(with(put("a", 0, 0), cmd{"floor": 1})))
	must(fight.Do(with(put("b", 20, 0), cmd{"floor": 1})))
	require.Equal(t, []string{"b"}, listed(t, fight, "attack", engine.At(20, 0)).Caught)
}
