package engine_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/fray-engine/fray/engine"
)

// scene is a setup. The first combatant is the players', and has the first turn.
func scene(rules string, options cmd, combatants ...cmd) cmd {
	combatants[0] = with(combatants[0], cmd{"player": true})
	return cmd{"rules": rules, "seed": "map", "options": with(options, nil), "combatants": combatants}
}

func friend(id string, x, y int, sheet cmd) cmd {
	return cmd{"id": id, "side": "party", "at": []int{x, y}, "sheet": with(sheet, nil)}
}

func foe(id string, x, y int) cmd {
	return with(friend(id, x, y, nil), cmd{"side": "foes"})
}

// guild begins a Guildsmen fight.
func guild(options cmd, combatants ...cmd) *engine.Fight {
	return play(scene("guildsmen", options, combatants...), begin)
}

// tharsis begins a Tharsis fight between sturdy combatants, at the first one's turn.
func tharsis(options cmd, combatants ...cmd) *engine.Fight {
	for i, c := range combatants {
		combatants[i] = with(c, cmd{"sheet": with(cmd{"health": 50}, c["sheet"].(cmd))})
	}
	return play(scene("tharsis", options, combatants...), cmd{"type": "begin", "starters": []any{combatants[0]["id"]}})
}

func armed(weapon cmd) cmd { return cmd{"weapons": []cmd{with(cmd{"id": "arm"}, weapon)}} }

func moveTo(x, y int) cmd { return cmd{"type": "move", "actor": "a", "to": []int{x, y}} }

func put(id string, x, y int) cmd { return cmd{"type": "place", "target": id, "at": []int{x, y}} }

func shown(t *testing.T, fight *engine.Fight, id string) engine.Combatant {
	t.Helper()
	return find(t, must(fight.View()), id)
}

func listed(t *testing.T, fight *engine.Fight, kind string, options ...engine.Option) engine.Action {
	t.Helper()
	for _, action := range must(fight.Actions(append(options, engine.Actor("a"), engine.WithRefused())...)) {
		if action.Type == kind {
			return action
		}
	}
	require.Fail(t, "no action has the type "+kind)
	return engine.Action{}
}

var (
	hit     = cmd{"type": "attack", "actor": "a", "target": "b"}
	bombing = cmd{"type": "attack", "actor": "a", "weapon": "arm"}
	bomb    = armed(cmd{"kind": "thrown", "radius": 10})
)

func TestDistanceFollowsTheDiagonalsAndSizes(t *testing.T) {
	for _, c := range []struct {
		diagonals         string
		x, y, sizes, feet int
	}{
		{"straight", 30, -40, 0, 50}, {"equal", 30, -40, 0, 40}, {"alternating", 30, -40, 0, 55}, {"sum", 30, -40, 0, 70},
		{"straight", 10, 10, 0, 14}, {"straight", 2, 2, 0, 3}, {"alternating", 5, 5, 0, 8},
		{"straight", 30, 40, 10, 40}, {"straight", 10, 10, 5, 9}, {"sum", 3, 3, 20, 0},
	} {
		size := cmd{"size": c.sizes}
		fight := guild(cmd{"diagonals": c.diagonals}, with(friend("a", 0, 0, nil), size), with(foe("b", c.x, c.y), size))
		require.Equal(t, map[string]int{"b": c.feet}, listed(t, fight, "attack").Distances, c)
		require.Equal(t, c.feet, *shown(t, fight, "b").Distance, c)
	}
}

func TestGuildsmenTakesItsRangeFromTheMap(t *testing.T) {
	for _, kind := range []string{"melee", "thrown", "bow", "gun"} {
		farthest := map[string]int{"melee": 10, "thrown": 60, "bow": 999, "gun": 999}[kind]
		for feet, band := range map[int]string{10: "close", 11: "medium", 60: "medium", 61: "long"} {
			a, b := friend("a", 0, 0, armed(cmd{"kind": kind})), foe("b", feet, 0)
			odds, err := guild(nil, a, b).Odds(hit)
			if feet > farthest {
				refused(t, err, engine.NotAllowed, fmt.Sprint(feet, " feet away"))
				continue
			}
			delete(b, "at")
			require.Equal(t, must(guild(nil, a, b).Odds(with(hit, cmd{"range": band}))), odds, kind, feet)
		}
	}
	fight := guild(nil, friend("a", 0, 0, armed(cmd{"kind": "bow"})), foe("b", 5, 0))
	fromAfar := with(hit, cmd{"range": "medium"})
	require.Less(t, must(fight.Odds(hit)).Hit.P, must(fight.Odds(fromAfar)).Hit.P, "a bow suffers close up")
	refused(t, errOf(fight.Do(fromAfar, engine.Seat("a"))), engine.NotAllowed, "Only the GM")
}

func TestGuildsmenMovesTenFeetForEachPointOfNimble(t *testing.T) {
	fight := guild(nil, friend("a", 0, 0, cmd{"stats": cmd{"nimble": 3}}), foe("b", 50, 0))
	refused(t, errOf(fight.Do(moveTo(31, 0))), engine.NotAllowed, "30 feet")
	must(fight.Do(moveTo(12, 16)))
	must(fight.Do(cmd{"type": "move", "actor": "a", "feet": 4}))
	require.Equal(t, []any{[]int{12, 16}, 6}, []any{shown(t, fight, "a").At, shown(t, fight, "a").Movement})
	refused(t, errOf(fight.Do(moveTo(19, 16))), engine.NotAllowed, "6 feet")
	must(fight.Do(endTurn))
	refused(t, errOf(fight.Do(moveTo(13, 16))), engine.NotAllowed, "turn")
	require.Equal(t, 10, shown(t, fight, "b").Movement)
	must(fight.Do(endTurn))
	require.Equal(t, 30, shown(t, fight, "a").Movement)
}

func TestTharsisNeedsReachAndMovesForFree(t *testing.T) {
	sword := armed(cmd{"damage": 5})
	fight := tharsis(nil, friend("a", 0, 0, sword), foe("b", 25, 0))
	for _, kind := range []string{"attack", "kick", "trip"} {
		refused(t, errOf(fight.Do(with(hit, cmd{"type": kind}))), engine.NotAllowed, "25 feet")
	}
	require.Contains(t, listed(t, fight, "attack").Refused[0].Reason, "25 feet")
	refused(t, errOf(fight.Do(moveTo(16, 0))), engine.NotAllowed, "15 feet")
	must(fight.Do(moveTo(14, 0)))
	refused(t, errOf(fight.Do(hit)), engine.NotAllowed, "11 feet")
	must(fight.Do(moveTo(15, 0)))
	must(fight.Do(hit))

	fight = tharsis(cmd{"reach": 5, "speed": 40}, friend("a", 0, 0, sword), foe("b", 6, 0))
	require.Equal(t, []int{5, 40}, []int{listed(t, fight, "attack").Reach, shown(t, fight, "a").Movement})
	fight = tharsis(nil, friend("a", 0, 0, with(armed(cmd{"damage": 5, "reach": 20}), cmd{"speed": 5})), foe("b", 20, 0))
	require.Equal(t, 5, shown(t, fight, "a").Movement)
	must(fight.Do(hit))
}

func TestWhoeverHasNoPlaceIsAlwaysInReach(t *testing.T) {
	fight := guild(nil, friend("a", 0, 0, nil), foe("b", 500, 0))
	refused(t, errOf(fight.Do(put("b", 1, 0), engine.Seat("a"))), engine.NotAllowed)
	must(fight.Do(cmd{"type": "place", "target": "b", "at": nil}))
	require.Nil(t, shown(t, fight, "b").At)
	must(fight.Odds(hit))
	must(fight.Do(put("b", -900, 7)))
	require.Equal(t, []int{-900, 7}, shown(t, fight, "b").At)
	must(fight.Do(cmd{"type": "place", "target": "a", "at": nil}))
	must(fight.Odds(hit))
	refused(t, errOf(fight.Do(moveTo(1, 0))), engine.NotAllowed, "not on the map")
}

func TestAKnockBackLeadsStraightAway(t *testing.T) {
	for diagonals, want := range map[string][]int{"straight": {12, 16}, "equal": {13, 18}, "sum": {10, 14}} {
		fight := guild(cmd{"diagonals": diagonals}, friend("a", 0, 0, nil), foe("b", 6, 8))
		must(fight.Do(cmd{"type": "addCondition", "target": "b", "condition": "knockedBack", "source": "a"}))
		at := shown(t, fight, "b").At
		require.InDelta(t, want[0], at[0], 1, diagonals)
		require.Equal(t, want[1], at[1], diagonals)
		require.Equal(t, 0, shown(t, fight, "b").Movement)
	}
}

func TestAnAreaCatchesEveryoneWithinItsRadius(t *testing.T) {
	fight := guild(nil, friend("a", 0, 0, bomb), friend("ally", 24, 8, nil), foe("b", 30, 0),
		foe("beyond", 41, 0), with(foe("big", 45, 0), cmd{"size": 10}))
	aimed := listed(t, fight, "attack", engine.At(30, 0))
	require.Equal(t, []any{[]string{"ally", "b", "big"}, 30, 10}, []any{aimed.Caught, aimed.Feet, aimed.Radius})
	require.Len(t, must(fight.Odds(aimed.Command)).Targets, 3)
	require.Contains(t, listed(t, fight, "attack", engine.At(0, 61)).Reason, "61 feet")
	require.Empty(t, listed(t, fight, "attack", engine.At(0, 60)).Caught)
	must(fight.Odds(with(bombing, cmd{"at": []int{0, 60}})))

	// Each 9 against a 7 hits.
	must(fight.Do(with(aimed.Command, cmd{"reaction": "nimble", "dice": []int{4, 5, 3, 4, 4, 5, 3, 4, 4, 5, 3, 4}})))
	for id, caught := range map[string]bool{"a": false, "ally": true, "b": true, "beyond": false, "big": true} {
		require.Equal(t, caught, damageOf(t, fight, id) > 0, id)
	}
}

func TestAMoveIsOfferedAsFarAsItGoes(t *testing.T) {
	fight := tharsis(nil, friend("a", 0, 0, nil), foe("b", 30, 40), foe("c", 12, 0), foe("d", 0, 5))
	require.Equal(t, map[string]engine.Step{
		"b": {Toward: []int{9, 12}, Away: []int{-9, -12}},
		"c": {Toward: []int{7, 0}, Away: []int{-15, 0}},
		"d": {Away: []int{0, -15}},
	}, listed(t, fight, "move").Steps)
	require.Equal(t, 5, listed(t, fight, "move", engine.At(3, 4)).Feet)
	all := must(fight.Actions(engine.At(-60, 80)))
	require.Len(t, all, 1)
	must(fight.Do(all[0].Command))
	require.Equal(t, []any{15, []int{-9, 12}}, []any{all[0].Feet, shown(t, fight, "a").At})
	require.Empty(t, must(fight.Actions(engine.At(0, 0))))
}

func TestHelpNeedsNearness(t *testing.T) {
	potion := cmd{"items": []cmd{{"id": "potion", "heals": 2}}}
	use := cmd{"type": "useItem", "actor": "a", "item": "potion", "target": "c"}
	give := with(use, cmd{"type": "give"})
	for _, c := range []struct {
		start   func(cmd, ...cmd) *engine.Fight
		command cmd
	}{
		{guild, use}, {guild, give}, {guild, cmd{"type": "treat", "actor": "a", "target": "c"}},
		{tharsis, use}, {tharsis, give}, {tharsis, cmd{"type": "rescue", "actor": "a", "target": "c"}},
	} {
		fight := c.start(cmd{"nearby": 20}, friend("a", 0, 0, potion), friend("c", 21, 0, nil), foe("b", 5, 0))
		must(fight.Do(cmd{"type": "damage", "target": "c", "amount": 2}))
		if c.command["type"] == "treat" {
			must(fight.Do(cmd{"type": "addCondition", "target": "c", "condition": "dying"}))
		}
		refused(t, errOf(fight.Do(c.command)), engine.NotAllowed, "21 feet")
		must(fight.Do(put("c", 20, 0)))
		require.NoError(t, errOf(fight.Do(c.command)), c.command)
	}
}

func TestOnlyAnAllyWhoCouldStrikeLendsTheBonus(t *testing.T) {
	chance := func(x int, sheet cmd) float64 {
		fight := guild(nil, friend("a", 0, 0, nil), friend("c", x, 0, sheet), foe("b", 5, 0))
		must(fight.Do(cmd{"type": "target", "actor": "c", "target": "b"}))
		return must(fight.Odds(hit)).Hit.P
	}
	require.Less(t, chance(16, nil), chance(15, nil))
	require.Equal(t, chance(15, nil), chance(100, armed(cmd{"kind": "bow"})))
}

func TestTheFrenziedLashOutAtWhoeverIsNear(t *testing.T) {
	fight := guild(nil, friend("a", 0, 0, nil), friend("c", 10, 0, nil), foe("b", 11, 0))
	must(fight.Do(cmd{"type": "addCondition", "target": "a", "condition": "frenzied"}))
	lash := cmd{"type": "attack", "actor": "a"}
	must(fight.Do(put("c", 11, 0)))
	refused(t, errOf(fight.Do(lash)), engine.NotAllowed, "nobody")
	must(fight.Undo())
	require.Contains(t, said(must(fight.Do(lash)).Events), "attacks c")
}

func TestPlainPlayClosesTheDistance(t *testing.T) {
	// Each has 10 feet of movement and of reach, so from 50 feet the fourth move brings a blow, in round 2.
	setup := scene("guildsmen", nil, friend("a", 0, 0, nil), foe("b", 50, 0))
	var steps []string
	for _, e := range must(must(engine.Replay(setup, 0, engine.Seed("map"), plainly)).Log()) {
		if len(steps) < 5 && (e.Type == "action" || strings.Contains(e.Text, "attacks")) {
			steps = append(steps, e.Text)
		}
	}
	require.Equal(t, []string{"a moves 10 feet.", "b moves 10 feet.", "a moves 10 feet.", "b moves 10 feet.", "b attacks a with bare hands."}, steps)

	setup = scene("guildsmen", nil, friend("a", 0, 0, nil), foe("b", 900_000, 0))
	require.EqualValues(t, 2, must(engine.Simulate(t.Context(), setup, engine.Trials(2), plainly)).Unfinished)
}

func TestAHiddenPlaceChangesNothingThatAPlayerSees(t *testing.T) {
	kit := with(bomb, cmd{"items": []cmd{{"id": "mist", "heals": 2, "radius": 10, "friendly": true}}})
	seat := engine.Seat("a")
	seen := func(x, y int, playerOdds bool) (all []string) {
		lurker := with(foe("lurker", x, y), cmd{"hidden": true})
		fight := guild(cmd{"playerOdds": playerOdds}, friend("a", 0, 0, kit), foe("b", 30, 0), lurker)
		look := func() {
			all = append(all, asJSON(must(fight.View(seat))), asJSON(must(fight.Log(seat))))
			for _, at := range [][]int{{0, 0}, {30, 0}} {
				odds, err := fight.Odds(with(bombing, cmd{"at": at}), seat)
				all = append(all, asJSON(odds), fmt.Sprint(err), asJSON(must(fight.Actions(seat, engine.At(at[0], at[1])))))
			}
			all = append(all, asJSON(must(fight.Actions(seat, engine.WithRefused()))))
		}
		look()
		must(fight.Do(cmd{"type": "addCondition", "target": "a", "condition": "frenzied"}))
		look()
		must(fight.Undo())
		for _, command := range []cmd{endTurn, endTurn, with(moveTo(x+1, y), cmd{"actor": "lurker"}), put("lurker", x, y+1)} {
			must(fight.Do(command))
			look()
		}
		return all
	}
	for _, playerOdds := range []bool{false, true} {
		far := seen(777, 888, playerOdds)
		for _, x := range []int{3, 33} {
			for i, text := range seen(x, 0, playerOdds) {
				require.Equal(t, far[i], text, "look %d at x = %d", i, x)
			}
		}
	}
}

func TestPlacesAreSavedAndUndone(t *testing.T) {
	fight := tharsis(nil, friend("a", -3, 0, nil), with(foe("b", 30, 0), cmd{"size": 10}))
	must(fight.Do(moveTo(7, 0)))
	must(fight.Do(put("b", 1, -2)))
	opened := must(engine.Open(must(fight.Save())))
	require.Equal(t, must(fight.View()), must(opened.View()))
	require.Equal(t, 5, shown(t, opened, "a").Movement)
	must(opened.Undo())
	must(opened.Undo())
	a, b := shown(t, opened, "a"), shown(t, opened, "b")
	require.Equal(t, []any{[]int{-3, 0}, 15, []int{30, 0}, 28}, []any{a.At, a.Movement, b.At, *b.Distance})
}

func TestASetupLinesTheSidesUpApart(t *testing.T) {
	fight := play(`{"rules":"guildsmen","apart":60,"combatants":[
		{"id":"spy","side":"foes","hidden":true},{"id":"a","side":"party"},{"id":"rat","side":"foes","count":6},
		{"id":"ox","side":"party","size":10},{"id":"set","side":"party","at":[1,2]},{"id":"owl","side":"wild"}]}`)
	var places [][]int
	for _, c := range must(fight.View()).Combatants {
		places = append(places, c.At)
	}
	require.Equal(t, [][]int{
		{70, 10}, {0, 0}, {60, 0}, {60, 10}, {60, -10}, {60, 20}, {60, -20}, {70, 0}, {-5, 15}, {1, 2}, {-60, 0},
	}, places)
}
