package engine_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/fray-engine/fray/engine"
)

// runner has 30 feet of movement, and a sword that reaches 10.
var runner = with(armed(nil), cmd{"stats": cmd{"nimble": 3}})

func TestAnAttackSaysHowToCloseWithEachEnemy(t *testing.T) {
	fight := guild(nil, friend("a", 0, 0, runner), friend("ally", -10, 0, nil), foe("far", 0, 60), foe("b", 35, 0))
	attack := listed(t, fight, "attack")
	require.True(t, attack.Hostile)
	require.Equal(t, []string{"ally"}, attack.Targets)
	require.Equal(t, []engine.Approach{
		{Target: "b", To: []int{25, 0}, Feet: 25, Reaches: true},
		{Target: "far", To: []int{0, 30}, Feet: 30},
	}, attack.Approaches)
	require.False(t, listed(t, fight, "move").Hostile)

	must(fight.Do(moveTo(25, 0)))
	require.Len(t, listed(t, fight, "attack").Approaches, 1, "b is in reach")
	must(fight.Do(hit))
}

func TestClosingEndsClearOfWhoeverStandsThere(t *testing.T) {
	fight := guild(nil, friend("a", 0, 0, runner), friend("ally", 25, 0, nil), foe("b", 35, 0))
	way := listed(t, fight, "attack").Approaches[0]
	must(fight.Do(moveTo(way.To[0], way.To[1])))
	require.GreaterOrEqual(t, *shown(t, fight, "ally").Distance, 5)
	must(fight.Do(hit))
}

func TestNoWayToCloseIsOfferedThatARuleForbids(t *testing.T) {
	for name, command := range map[string]cmd{
		"entangled":   {"type": "addCondition", "target": "a", "condition": "entangled"},
		"charmed":     {"type": "addCondition", "target": "a", "condition": "charmed", "source": "b"},
		"no movement": moveTo(0, 30),
		"enemy down":  {"type": "setStatus", "target": "b", "status": "unconscious"},
		"hidden":      {"type": "setHidden", "target": "b", "hidden": true},
	} {
		unplaced := cmd{"id": "c", "side": "foes", "sheet": cmd{}}
		fight := guild(nil, friend("a", 0, 0, runner), foe("b", 35, 0), unplaced)
		require.Len(t, listed(t, fight, "attack", engine.Seat("a")).Approaches, 1)
		must(fight.Do(command))
		require.Empty(t, listed(t, fight, "attack", engine.Seat("a")).Approaches, name)
	}
}

func TestEveryApproachIsALegalMoveThatReachesIfItSaysSo(t *testing.T) {
	tried := 0
	eachFight(t, 40, func(t *testing.T, c chaos) {
		fight := c.underWay(t, c.IntN(8))
		for _, action := range must(fight.Actions(engine.WithRefused())) {
			for _, way := range action.Approaches {
				tried++
				moved := must(fight.Do(cmd{"type": "move", "actor": action.Actor, "to": way.To}))
				if moved.Question != nil || slices.ContainsFunc(moved.Events, func(e engine.Event) bool { return e.Type == "attack" }) {
					// An enemy's reaction has come between.
					must(fight.Undo())
					continue
				}
				_, err := fight.Do(with(action.Command, cmd{"target": way.Target}))
				require.Equal(t, way.Reaches, err == nil, "%s: %v", action.Label, err)
				if err == nil {
					must(fight.Undo())
				}
				must(fight.Undo())
			}
		}
	})
	require.Positive(t, tried)
}
