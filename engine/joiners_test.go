package engine_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/fray-engine/fray/engine"
)

func joining(more cmd) cmd {
	return cmd{"type": "join", "combatant": with(cmd{"id": "new", "side": "foes", "sheet": cmd{}}, more)}
}

func TestAJoinerIsPlacedBehindTheirSide(t *testing.T) {
	for _, c := range []struct {
		entry cmd
		at    []int
	}{
		{nil, []int{70, 0}},
		{cmd{"side": "party"}, []int{-10, 0}},
		{cmd{"size": 10}, []int{75, 0}},
		{cmd{"side": "others"}, []int{0, 30}},
		{cmd{"at": []int{3, 4}}, []int{3, 4}},
		{cmd{"at": nil}, nil},
	} {
		fight := guild(nil, friend("a", 0, 0, nil), foe("b", 5, 0), foe("rear", 60, 0))
		must(fight.Do(joining(c.entry)))
		require.Equal(t, c.at, shown(t, fight, "new").At, c.entry)
	}
}

func TestAJoinerIsOutOfReachUntilSomeoneCloses(t *testing.T) {
	fight := guild(nil, friend("a", 0, 0, nil), foe("b", 60, 0))
	must(fight.Do(joining(nil)))
	refused(t, errOf(fight.Do(with(hit, cmd{"target": "new"}))), engine.NotAllowed, "70 feet")
}

func TestManyJoinersEachHaveTheirOwnPlace(t *testing.T) {
	fight := guild(nil, friend("a", 0, 0, nil), foe("b", 200, 0))
	must(fight.Do(cmd{"type": "join", "combatant": cmd{"name": "Rat", "side": "foes", "count": 198, "sheet": cmd{}}}))
	places := map[string]bool{}
	for _, c := range must(fight.View()).Combatants {
		places[asJSON(c.At)] = true
	}
	require.Len(t, places, 200)
}

func TestAJoinersPlaceTellsNothingOfTheHidden(t *testing.T) {
	for _, x := range []int{70, 300} {
		fight := guild(nil, friend("a", 0, 0, nil), foe("b", 60, 0), with(foe("lurker", x, 0), cmd{"hidden": true}))
		must(fight.Do(joining(nil)))
		require.Equal(t, []int{70, 0}, shown(t, fight, "new").At)
	}
}

func TestAJoinerStartsNoMap(t *testing.T) {
	fight := play(ambush, begin, joining(nil))
	require.Nil(t, shown(t, fight, "new").At)
}
