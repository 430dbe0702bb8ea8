package fifth_test

import (
	"flag"
	"maps"
	"math/rand/v2"
	"strconv"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/fray-engine/fray/engine"
	"github.com/fray-engine/fray/engine/fifth"
)

var brawls = flag.Int("brawls", 2, "how many fights between heroes to play at random")

// brawl has three heroes on each side, so that every spell can be countered and every feature met.
func brawl(luck *rand.Rand, seed int) map[string]any {
	var all []any
	for i := range 6 {
		hero := fifth.Hero(fifth.Classes()[(6*seed+i+seed/2*i)%12], 1+luck.IntN(10))
		hero["id"], hero["side"] = "h"+strconv.Itoa(i), []string{"party", "foes"}[i%2]
		if luck.IntN(2) == 0 && seed%2 == 1 || seed%4 == 1 {
			hero["at"] = []int{5 * i, 5 * luck.IntN(3)}
		}
		all = append(all, hero)
	}
	return map[string]any{"rules": "fifth", "seed": strconv.Itoa(seed), "combatants": all}
}

func TestHeroesAtRandomKeepTheFightSound(t *testing.T) {
	for seed := range *brawls {
		luck := rand.New(rand.NewPCG(uint64(seed), 1)) //nolint:gosec // A test's own dice.
		f, err := engine.Start(brawl(luck, seed))
		require.NoError(t, err)
		result, err := f.Do(engine.Command{"type": "begin"})
		for step := 0; step < 50; step++ {
			require.NoError(t, err, "seed %d", seed)
			command := engine.Command{"type": "answer", "react": luck.IntN(3) > 0}
			if result.Question == nil {
				if command = anyCommand(t, f, luck); command == nil {
					break
				}
			}
			if step%10 == 9 {
				f = reopened(t, f)
			}
			result, err = f.Do(command)
		}
		require.NoError(t, err, "seed %d", seed)
		_, err = f.Next()
		require.NoError(t, err, "seed %d", seed)
	}
}

// anyCommand is one that is on offer, and whose odds can be had. It is nil once the fight is over.
func anyCommand(t *testing.T, f *engine.Fight, luck *rand.Rand) engine.Command {
	t.Helper()
	view, err := f.View()
	require.NoError(t, err)
	if view.Over {
		return nil
	}
	actions, err := f.Actions()
	require.NoError(t, err)
	command, odds := engine.Command{"type": "endTurn"}, false
	for n, i := 0, 0; i < len(actions); i++ {
		if it := actions[i]; it.Actor == view.Turn && (it.Type == "useAbility" || it.Type == "attack") && it.Reason == "" {
			if n++; luck.IntN(n) == 0 {
				if command, odds = maps.Clone(it.Command), it.Odds; len(it.Targets) > 0 {
					command["target"] = it.Targets[luck.IntN(len(it.Targets))]
				}
			}
		}
	}
	if odds {
		// A long row of rays that can each be rolled again is too much work.
		if _, err = f.Odds(command); err != nil {
			require.Equal(t, "scorching-ray", command["ability"], "%v: %v", command, err)
		}
	}
	return command
}

func reopened(t *testing.T, f *engine.Fight) *engine.Fight {
	t.Helper()
	save, err := f.Save()
	require.NoError(t, err)
	again, err := engine.Open(save)
	require.NoError(t, err)
	before, _ := f.View()
	after, _ := again.View()
	require.Equal(t, before, after)
	return again
}
