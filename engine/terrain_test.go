package engine_test

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/fray-engine/fray/engine"
)

func wall(kind string, x, y, toX, toY float64) cmd {
	return cmd{"from": []float64{x, y}, "to": []float64{toX, toY}, "kind": kind}
}

func patch(id string, left, top, right, bottom float64, more cmd) cmd {
	return with(cmd{"id": id, "points": [][]float64{{left, top}, {right, top}, {right, bottom}, {left, bottom}}}, more)
}

func walls(all ...cmd) cmd { return cmd{"walls": all} }
func zones(all ...cmd) cmd { return cmd{"zones": all} }

// grounded is a Tharsis setup on a map, in which everyone has 50 health, moves 30 feet and reaches 5.
func grounded(terrain cmd, combatants ...cmd) cmd {
	for i, c := range combatants {
		combatants[i] = with(c, cmd{"sheet": with(cmd{"health": 50, "speed": 30}, c["sheet"].(cmd))})
	}
	return with(scene("tharsis", cmd{"reach": 5}, combatants...), cmd{"map": terrain})
}

var aFirst = cmd{"type": "begin", "starters": []any{"a"}}

func onGround(terrain cmd, combatants ...cmd) *engine.Fight {
	return play(grounded(terrain, combatants...), aFirst)
}

func toldOf(result engine.Result) (text string) {
	for _, e := range result.Events {
		text += e.Text + "\n"
	}
	return text
}

// parted is a wall along x = 10 with a door from y = -2.5 to 2.5, inside bounds that leave no way round.
func parted(door cmd) cmd {
	return cmd{"bounds": []int{-20, -20, 40, 20}, "walls": []cmd{
		wall("wall", 10, -20, 10, -2.5), with(with(wall("door", 10, -2.5, 10, 2.5), cmd{"id": "gate"}), door),
		wall("wall", 10, 2.5, 10, 20),
	}}
}

var (
	archer  = armed(cmd{"kind": "ranged", "damage": 3})
	shoot   = cmd{"type": "attack", "actor": "a", "target": "b"}
	useGate = cmd{"type": "useDoor", "actor": "a", "door": "gate"}
	seatA   = engine.Seat("a")
)

func TestOnlyWallsAndShutDoorsBlockSight(t *testing.T) {
	for kind, blocker := range map[string]string{"wall": "a wall", "door": "a shut door", "window": "", "low": ""} {
		terrain := walls(wall(kind, 10, -20, 10, 20))
		bow := friend("a", 0, 0, armed(cmd{"kind": "bow"}))
		for _, fight := range []*engine.Fight{
			onGround(terrain, friend("a", 0, 0, archer), foe("b", 30, 0)),
			play(with(scene("guildsmen", nil, bow, foe("b", 30, 0)), cmd{"map": terrain}), begin),
		} {
			require.Equal(t, blocker != "", shown(t, fight, "b").OutOfSight, kind)
			if blocker == "" {
				must(fight.Do(shoot))
				continue
			}
			refused(t, errOf(fight.Do(shoot)), "not_allowed", "out of sight", blocker)
			refused(t, errOf(fight.Odds(shoot)), "not_allowed", blocker)
			must(fight.Do(with(shoot, cmd{"force": true})))
		}
	}
}

func TestCoverCountsOnlyWithinFiveFeetOfItsWall(t *testing.T) {
	hit := func(terrain cmd, x int) float64 {
		return must(onGround(terrain, friend("a", 0, 0, archer), foe("b", x, 0)).Odds(shoot)).Hit.P
	}
	low, open := walls(wall("low", 20, -20, 20, 20)), hit(cmd{}, 25)
	// Two less on a d20.
	require.InDelta(t, open-0.1, hit(low, 25), 1e-9)
	require.InDelta(t, open, hit(low, 26), 1e-9)
	require.InDelta(t, open, hit(low, 18), 1e-9, "in front of it")
	require.InDelta(t, open-0.1, hit(zones(patch("fog", 5, -5, 10, 5, cmd{"obscured": true})), 25), 1e-9)

	fight := onGround(low, friend("a", 0, 0, archer), foe("b", 25, 0))
	require.True(t, shown(t, fight, "b").Covered)
	must(fight.Do(cmd{"type": "setOptions", "options": cmd{"cover": -5}}))
	require.Contains(t, asJSON(must(fight.Do(shoot)).Events), `{"amount":-5,"reason":"cover"}`)

	bow := friend("a", 0, 0, armed(cmd{"kind": "bow"}))
	fight = play(with(scene("guildsmen", nil, bow, foe("b", 25, 0)), cmd{"map": low}), begin)
	require.Contains(t, asJSON(must(fight.Do(with(shoot, cmd{"reaction": "nimble"}))).Events), `{"amount":-2,"reason":"cover"}`)
}

func TestAnAreaSparesThoseWhomItsCentreCannotSee(t *testing.T) {
	blast := cmd{"abilities": []cmd{{"id": "blast", "radius": 8, "damage": 4, "reach": 60, "save": cmd{"with": "dexterity", "against": 99}}}}
	at := func(x, y int) cmd {
		return cmd{"type": "useAbility", "actor": "a", "ability": "blast", "at": []int{x, y}}
	}
	for _, x := range []int{18, 20} {
		fight := onGround(walls(wall("wall", 20, -20, 20, 20)), friend("a", 0, 0, blast), foe("b", 16, 0), foe("c", 23, 0))
		refused(t, errOf(fight.Do(at(22, 0))), "not_allowed", "cannot see that point")
		must(fight.Do(at(x, 0)))
		require.Equal(t, []int{4, 0}, []int{damageOf(t, fight, "b"), damageOf(t, fight, "c")}, "aimed at x = %d", x)
	}
}

func TestAMoveCostsItsCheapestWay(t *testing.T) {
	for name, it := range map[string]struct {
		terrain cmd
		feet    int
		says    string
	}{
		// Two sides of 8 by 6.
		"round a wall":     {walls(wall("wall", 8, -6, 8, 6)), 20, ""},
		"round a chasm":    {zones(patch("z", 7.9, -6, 8.1, 6, cmd{"impassable": true})), 20, ""},
		"over a low wall":  {walls(wall("low", 8, -90, 8, 90)), 21, "the ground costs 5 feet"},
		"through mud":      {zones(patch("z", 4, -90, 11, 90, cmd{"difficult": true})), 23, "the ground costs 7 feet"},
		"by an open door":  {walls(with(wall("door", 8, -90, 8, 90), cmd{"open": true})), 16, ""},
		"past a low stump": {walls(wall("low", 8, -1, 8, 1)), 16, ""},
	} {
		fight := onGround(it.terrain, friend("a", 0, 0, nil), foe("b", -60, 0))
		way := must(fight.Path("a", 16, 0))
		require.InDelta(t, it.feet, way.Feet, 1, name)
		require.Equal(t, [][]float64{{0, 0}, {16, 0}}, [][]float64{way.Points[0], way.Points[len(way.Points)-1]}, name)
		require.Contains(t, toldOf(must(fight.Do(moveTo(16, 0)))), it.says, name)
		require.Equal(t, 30-way.Feet, shown(t, fight, "a").Movement, name)

		must(fight.Undo())
		must(fight.Do(with(moveTo(16, 0), cmd{"via": way.Points[1 : len(way.Points)-1]})))
		require.Equal(t, 30-way.Feet, shown(t, fight, "a").Movement, "%s, by its own corners", name)
	}
}

func TestStepsOverRoughGroundCostWhatOneMoveWould(t *testing.T) {
	fight := onGround(zones(patch("z", 2.3, -90, 7.3, 90, cmd{"difficult": true})), friend("a", 0, 0, nil), foe("b", -60, 0))
	for x := 1; x <= 10; x++ {
		must(fight.Do(moveTo(x, 0)))
	}
	require.Equal(t, 15, shown(t, fight, "a").Movement)
}

func TestARefusedMoveSaysWhatIsInTheWay(t *testing.T) {
	bridge := cmd{"bounds": []int{-20, -20, 40, 20}, "zones": []cmd{
		patch("n", 8, -20, 22, -3, cmd{"impassable": true, "name": "Gorge"}), patch("s", 8, 3, 22, 20, cmd{"impassable": true}),
	}}
	for says, it := range map[string]struct{ terrain, move cmd }{
		"a shut door, and no way":    {parted(nil), moveTo(20, 10)},
		"a wall, and no way":         {parted(cmd{"secret": true}), moveTo(20, 5)},
		"stopped by a wall":          {parted(cmd{"open": true}), with(moveTo(20, 10), cmd{"via": [][]int{{0, 10}}})},
		"the map's edge":             {parted(nil), moveTo(-25, 0)},
		"impassable ground (Gorge)":  {bridge, moveTo(12, -10)},
		"b is in the way":            {bridge, moveTo(25, 10)},
		"less than 5 feet from b":    {cmd{}, moveTo(11, 0)},
		"The way round b is more":    {cmd{}, moveTo(30, 0)},
		"way round a window is more": {walls(wall("window", 3, -40, 3, 40)), moveTo(6, 0)},
		"The ground makes that cost": {zones(patch("z", -90, -90, 90, 90, cmd{"difficult": true})), moveTo(0, 20)},
	} {
		fight := onGround(it.terrain, friend("a", 0, 0, nil), foe("b", 15, 0))
		refused(t, errOf(fight.Do(it.move)), "not_allowed", says)
		must(fight.Do(with(it.move, cmd{"force": true})))
		require.Equal(t, it.move["to"], shown(t, fight, "a").At, "the GM may force it")
	}
}

func TestOnlyAnActiveEnemyBlocksAndOnlyWhereThereIsAMap(t *testing.T) {
	hall := cmd{"bounds": []int{-20, -3, 60, 3}}
	require.Nil(t, must(onGround(hall, friend("a", 0, 0, nil), foe("b", 10, 0)).Path("a", 20, 0)))
	require.Equal(t, 20, must(onGround(nil, friend("a", 0, 0, nil), foe("b", 10, 0)).Path("a", 20, 0)).Feet)
	for _, between := range []cmd{friend("c", 10, 0, nil), with(foe("c", 10, 0), cmd{"status": "yielded"})} {
		must(onGround(hall, friend("a", 0, 0, nil), between, foe("b", 50, 0)).Do(moveTo(20, 0)))
	}
}

func TestAHiddenEnemyStopsAMoveAndIsRevealed(t *testing.T) {
	for _, to := range []int{25, 12} {
		fight := onGround(cmd{}, friend("a", 0, 0, nil), with(foe("h", 15, 0), cmd{"hidden": true}), foe("b", -60, 0))
		require.Equal(t, to, must(fight.Path("a", to, 0, seatA)).Feet, "the way tells nothing")
		require.Contains(t, toldOf(must(fight.Do(moveTo(to, 0), seatA))), "a runs into h")
		require.Equal(t, []int{10, 0}, shown(t, fight, "a").At)
		require.Equal(t, 20, shown(t, fight, "a").Movement)
		require.False(t, shown(t, fight, "h").Hidden)
	}
}

func TestADoorIsUsedFromNearbyOnceATurnForNoAction(t *testing.T) {
	fight := onGround(parted(nil), friend("a", -5, 0, archer), foe("b", 30, 0))
	refused(t, errOf(fight.Do(useGate)), "not_allowed", "within 10 feet")
	must(fight.Do(moveTo(0, 0)))
	require.Contains(t, asJSON(must(fight.Actions(seatA))), `"door":"gate"`)
	must(fight.Do(cmd{"type": "setDoor", "door": "gate", "locked": true}))
	refused(t, errOf(fight.Do(useGate)), "not_allowed", "locked")
	must(fight.Undo())
	must(fight.Do(useGate, seatA))
	refused(t, errOf(fight.Do(useGate)), "not_allowed", "already used a door")
	must(fight.Do(shoot))
	must(fight.Do(endTurn))
	must(fight.Do(endTurn))
	must(fight.Do(useGate))
	require.True(t, shown(t, fight, "b").OutOfSight)
}

func TestSecretDoorsAndZonesLeaveNoTraceForPlayers(t *testing.T) {
	plain := cmd{"bounds": []int{-20, -20, 40, 20}, "walls": []cmd{
		wall("wall", 10, -20, 10, -2.5), wall("wall", 10, -2.5, 10, 2.5), wall("wall", 10, 2.5, 10, 20),
	}}
	secret := with(parted(cmd{"secret": true, "locked": true}), zones(
		patch("pit", -9, -4, -6, 4, cmd{"secret": true, "impassable": true}),
		patch("ward", -90, 8, 90, 14, cmd{"secret": true, "difficult": true,
			"traits": []cmd{{"name": "Ward", "on": "attacked", "modifier": -4}}})))
	seen := func(terrain cmd) (all []string) {
		fight := onGround(terrain, friend("a", 4, 0, archer), foe("b", -10, 10), foe("c", 20, 0))
		must(fight.Do(cmd{"type": "setOptions", "options": cmd{"playerOdds": true}}))
		for _, it := range []any{
			must(fight.View(seatA)), must(fight.Log(seatA)), must(fight.Odds(shoot, seatA)),
			must(fight.Actions(seatA, engine.WithRefused(), engine.WithGround())), must(fight.Actions(seatA, engine.At(-15, 0))),
			must(fight.Path("a", -15, 0, seatA)), must(fight.Path("a", 0, 18, seatA)), must(fight.Path("a", -7, 0, seatA)),
			errOf(fight.Do(useGate, seatA)), errOf(fight.Do(moveTo(15, 5), seatA)),
			errOf(fight.Do(with(shoot, cmd{"target": "c"}), seatA)),
			errOf(fight.Do(cmd{"type": "attack", "actor": "a", "zone": "ward"}, seatA)),
		} {
			all = append(all, asJSON(it))
		}
		return all
	}
	require.Equal(t, seen(plain), seen(secret))

	fight := onGround(secret, friend("a", 4, 0, nil), foe("b", 20, 0))
	require.Empty(t, must(fight.Do(cmd{"type": "setDoor", "door": "gate", "locked": false})).Events[1:])
	require.NotContains(t, asJSON(must(fight.Log(seatA))), "door")
	must(fight.Do(cmd{"type": "setDoor", "door": "gate", "open": true}))
	must(fight.Do(cmd{"type": "setDoor", "door": "gate", "open": false}))
	require.Contains(t, string(must(fight.View(seatA)).Map), `"id":"gate"`, "once opened, it is known")
	require.Contains(t, toldOf(must(fight.Do(moveTo(-15, 0), seatA))), "stops a short")
	require.Equal(t, []int{-5, 0}, shown(t, fight, "a").At)
}

func TestAZonesTraitsWorkForWhoeverStandsInIt(t *testing.T) {
	fire := patch("fire", 5, -5, 15, 5, cmd{"traits": []cmd{
		{"name": "Flames", "on": "turnStart", "damage": 3}, {"name": "High ground", "on": "attack", "modifier": 2},
	}})
	fight := onGround(zones(fire), friend("a", 0, 0, archer), foe("b", 40, 0))
	below := must(fight.Odds(shoot)).Hit.P
	must(fight.Do(moveTo(10, 0)))
	require.InDelta(t, below+0.1, must(fight.Odds(shoot)).Hit.P, 1e-9)
	must(fight.Do(endTurn))
	must(fight.Do(endTurn))
	require.Equal(t, []int{3, 0}, []int{damageOf(t, fight, "a"), damageOf(t, fight, "b")})
}

func TestAZoneActsOnWhoeverCrossesIt(t *testing.T) {
	spikes := func(damage int) cmd {
		return zones(patch("z", 10, -5, 15, 5, cmd{"traits": []cmd{{"name": "Spikes", "on": "enter", "damage": damage}}}))
	}
	fight := onGround(spikes(2), friend("a", 0, 0, nil), foe("b", -60, 0))
	require.Contains(t, toldOf(must(fight.Do(moveTo(25, 0)))), "a sets off Spikes")
	require.Equal(t, []int{25, 0}, shown(t, fight, "a").At)
	require.Equal(t, []int{2, 5}, []int{damageOf(t, fight, "a"), shown(t, fight, "a").Movement})

	fight = onGround(spikes(2), friend("a", 12, 0, nil), foe("b", -60, 0))
	must(fight.Do(moveTo(25, 0)))
	require.Zero(t, damageOf(t, fight, "a"), "leaving is not entering")

	fight = onGround(spikes(50), friend("a", 0, 0, nil), foe("b", -60, 0))
	must(fight.Do(moveTo(25, 0)))
	require.Equal(t, []int{11, 0}, shown(t, fight, "a").At, "they fall in it")
}

func TestAPushEndsAtAWallAndSetsOffWhatItCrosses(t *testing.T) {
	gust := cmd{"abilities": []cmd{{"id": "gust", "push": 20, "reach": 30, "save": cmd{"with": "strength", "against": 99}}}}
	terrain := with(walls(wall("wall", 18, -20, 18, 20)),
		zones(patch("z", 12, -5, 14, 5, cmd{"traits": []cmd{{"name": "Thorns", "on": "enter", "damage": 2}}})))
	fight := onGround(terrain, friend("a", 0, 0, gust), foe("b", 10, 0))
	result := must(fight.Do(cmd{"type": "useAbility", "actor": "a", "ability": "gust", "target": "b"}))
	require.Contains(t, toldOf(result), "after 7 feet")
	require.Equal(t, []int{17, 0}, shown(t, fight, "b").At)
	require.Equal(t, 2, damageOf(t, fight, "b"))
}

func closet(half float64) cmd {
	return walls(wall("wall", -half, -half, half, -half), wall("wall", half, -half, half, half),
		wall("wall", half, half, -half, half), wall("wall", -half, half, -half, -half))
}

func TestNewcomersStayOnTheirSideOfTheWalls(t *testing.T) {
	call := cmd{"abilities": []cmd{{"id": "call", "summons": cmd{"combatant": cmd{"preset": "grayWolf"}, "count": 3}}}}
	setup := grounded(closet(11), friend("a", 8, 8, call), with(friend("twin", -8, -8, nil), cmd{"count": 3}),
		cmd{"id": "late", "side": "party", "sheet": cmd{}}, cmd{"id": "b", "side": "foes", "sheet": cmd{}})
	fight := play(with(setup, cmd{"starts": cmd{"foes": []int{30, 0}}}), aFirst,
		cmd{"type": "useAbility", "actor": "a", "ability": "call"},
		cmd{"type": "join", "combatant": cmd{"side": "party", "preset": "grayWolf", "count": 2}})
	taken := map[string]bool{}
	for _, c := range must(fight.View()).Combatants {
		require.Equal(t, c.Side == "party", max(c.At[0], -c.At[0], c.At[1], -c.At[1]) < 11, "%s is at %v", c.ID, c.At)
		taken[asJSON(c.At)] = true
	}
	require.Len(t, taken, 11)
}

func TestNobodyFleesWhoIsShutIn(t *testing.T) {
	flee := cmd{"type": "flee", "actor": "a"}
	refused(t, errOf(onGround(closet(10), friend("a", 0, 0, nil), foe("b", 5, 5)).Do(flee)), "not_allowed", "no way out")
	fight := onGround(closet(10), friend("a", 40, 0, nil), foe("b", 0, 0))
	must(fight.Do(with(flee, cmd{"modifier": -99})))
	require.Equal(t, "fled", shown(t, fight, "a").Status, "nobody can give chase")
}

func TestGearLeavesAZoneForSoManyRounds(t *testing.T) {
	gas := cmd{"items": []cmd{{"id": "gas", "name": "Gas", "leaves": cmd{
		"after": 1, "rounds": 2, "across": 20, "zone": cmd{"traits": []cmd{{"name": "Fumes", "on": "turnStart", "damage": 2}}},
	}}}}
	for _, terrain := range []cmd{nil, walls(wall("wall", 36, -20, 36, 20))} {
		fight := onGround(terrain, friend("a", 0, 0, gas), foe("b", 30, 0), foe("c", 39, 0))
		must(fight.Do(cmd{"type": "useItem", "actor": "a", "item": "gas", "at": []int{30, 5}}))
		require.Equal(t, 1, must(fight.View()).LeftZones[0].After)
		var suffered []int
		for range 4 {
			for range 3 {
				must(fight.Do(endTurn))
			}
			fight = must(engine.Open(must(fight.Save())))
			suffered = append(suffered, damageOf(t, fight, "b"))
		}
		require.Equal(t, []int{0, 2, 4, 4}, suffered)
		require.Equal(t, terrain == nil, damageOf(t, fight, "c") > 0, "a wall keeps it out")
		require.Empty(t, must(fight.View()).LeftZones)
		for range 4 {
			must(fight.Undo())
		}
		require.Equal(t, "Gas", must(fight.View()).LeftZones[0].Name)
		must(fight.Do(cmd{"type": "clearZone", "zone": "gas"}))
		require.Empty(t, must(fight.View()).LeftZones)
	}
}

func TestAStripOfFoamBarsTheWayAcrossTheThrow(t *testing.T) {
	foam := cmd{"items": []cmd{{"id": "foam", "leaves": cmd{"shape": "strip", "across": 10, "zone": cmd{"impassable": true}}}}}
	fight := onGround(cmd{"bounds": []int{-20, -5, 60, 5}}, friend("a", 0, 0, foam), foe("b", 50, 0))
	must(fight.Do(cmd{"type": "useItem", "actor": "a", "item": "foam", "at": []int{10, 0}}))
	refused(t, errOf(fight.Do(moveTo(20, 0))), "not_allowed", "impassable ground (foam)")
	must(fight.Do(moveTo(7, 0)))
}

func TestCuesWaitForAZoneAndActOnOne(t *testing.T) {
	setup := grounded(with(parted(nil), zones(patch("plate", 3, -3, 8, 3, nil), patch("hall", 10, -20, 40, 20, nil))),
		friend("a", -5, 0, nil), foe("b", 30, 0), foe("c", -15, 0))
	cue := cmd{"when": cmd{"inside": cmd{"a": "Plate"}}, "do": []cmd{
		{"type": "damage", "zone": "hall", "amount": 4}, {"type": "setDoor", "door": "gate", "open": true},
	}}
	fight := play(with(setup, cmd{"cues": []cmd{cue}}), aFirst, moveTo(0, 0))
	require.Equal(t, "When a is in the zone plate, then each in the zone hall takes 4 damage; gate opens.",
		must(fight.View()).Cues[0].Text)
	require.Zero(t, damageOf(t, fight, "b"))
	must(fight.Do(moveTo(5, 0)))
	require.Equal(t, []int{4, 0}, []int{damageOf(t, fight, "b"), damageOf(t, fight, "c")})
	require.False(t, shown(t, fight, "b").OutOfSight)
	must(fight.Do(cmd{"type": "setStatus", "zone": "hall", "status": "fled"}))
	require.Equal(t, "fled", shown(t, fight, "b").Status)
	refused(t, errOf(fight.Do(cmd{"type": "heal", "zone": "hall", "amount": 1})), "not_allowed", "Nobody active")
	lost := with(cue, cmd{"when": cmd{"inside": cmd{"a": "plat"}}})
	refused(t, errOf(engine.Start(with(setup, cmd{"cues": []cmd{lost}}))), "invalid_input", "no zone", "plate")
}

func TestTheMapIsStoredOnceAndComesBackWithUndo(t *testing.T) {
	fight := onGround(parted(nil), friend("a", 5, 0, nil), foe("b", 30, 0))
	mapOf := func() string { return string(must(fight.View()).Map) }
	stored, maps := []string{must(fight.Save())}, []string{mapOf()}
	for _, command := range []cmd{
		useGate, moveTo(15, 0), {"type": "setMap", "map": closet(50)}, {"type": "setMap", "map": nil},
	} {
		before := fight.Revision()
		must(fight.Do(command))
		chunk := must(fight.Save(engine.Since(before)))
		require.Equal(t, asJSON(command["map"]) != "null", strings.Contains(chunk, `"from"`), chunk)
		stored, maps = append(stored, chunk), append(maps, mapOf())
	}
	fight = must(engine.Open(stored[0], stored[1:]...))
	for i := len(maps) - 1; i > 0; i-- {
		require.Equal(t, maps[i], mapOf())
		must(fight.Undo())
	}
	require.Equal(t, maps[0], mapOf())
	must(fight.Do(cmd{"type": "setMap", "map": json.RawMessage(maps[1])}))
	require.Equal(t, maps[1], mapOf(), "a view's map is taken back as it is")
}

func TestAnAimedMoveGoesAsFarAlongTheWayAsItCan(t *testing.T) {
	fight := onGround(walls(wall("wall", 12, -16, 12, 16)), friend("a", 0, 0, armed(nil)), foe("b", 24, 0))
	// The way to the wall's end is 20 feet, and the other 10 go half of the way back.
	move := must(fight.Actions(seatA, engine.At(24, 0), engine.WithGround()))[0]
	end := move.Way[len(move.Way)-1]
	require.InDelta(t, 30, move.Feet, 1)
	require.InDelta(t, 18, end[0], 2)
	shaded := func(x, y float64) (is bool) {
		for _, box := range move.Ground {
			is = is || box[0] < x && x < box[2] && box[1] < y && y < box[3]
		}
		return is
	}
	require.Equal(t, []bool{true, true, false, false}, []bool{shaded(end[0], end[1]), shaded(-30, 0), shaded(-31, 0), shaded(14, 0)})
	must(fight.Do(move.Command, seatA))

	fight = onGround(walls(wall("wall", 12, -6, 12, 6)), friend("a", 0, 0, archer), foe("b", 24, 0))
	for _, action := range must(fight.Actions(seatA, engine.WithRefused())) {
		if action.Command["weapon"] == "arm" && action.Type == "attack" {
			require.True(t, action.Approaches[0].Reaches)
			must(fight.Do(with(moveTo(0, 0), cmd{"to": action.Approaches[0].To})))
		}
	}
	must(fight.Do(shoot))
}

func TestABadMapIsRefusedWithItsCause(t *testing.T) {
	many := func(n int, it any) (all []any) {
		for range n {
			all = append(all, it)
		}
		return all
	}
	stub, spot := wall("wall", 0, 0, 1, 1), patch("", 0, 0, 1, 1, nil)
	for _, it := range []struct {
		terrain    cmd
		code, says string
	}{
		{cmd{"walls": many(5001, stub)}, "limit", "5,000"},
		{cmd{"zones": many(201, spot)}, "limit", "200"},
		{zones(cmd{"points": many(201, []int{0, 0})}), "limit", "200"},
		{zones(cmd{"points": many(2, []int{0, 0})}), "invalid_input", "3"},
		{walls(wall("wall", 0, 0, 2e6, 0)), "limit", "1,000,000"},
		{walls(wall("dor", 0, 0, 1, 1)), "invalid_input", "door"},
		{walls(with(stub, cmd{"open": true})), "invalid_input", "Only a door"},
		{walls(with(stub, cmd{"to": []int{1}})), "invalid_input", "[x, y]"},
		{cmd{"bounds": []int{10, 0, 0, 10}}, "invalid_input", "left less than right"},
		{zones(patch("z", 0, 0, 1, 1, nil), patch("z", 0, 0, 1, 1, nil)), "invalid_input", "already has"},
	} {
		refused(t, errOf(engine.Start(grounded(it.terrain, friend("a", 0, 0, nil)))), it.code, it.says, "map.")
		fight := onGround(nil, friend("a", 0, 0, nil), foe("b", 9, 0))
		refused(t, errOf(fight.Do(cmd{"type": "setMap", "map": it.terrain})), it.code, it.says)
	}
}

func TestTheFrozenSaveWithTerrainOpensWhole(t *testing.T) {
	fight := frozen2(t, "tharsis-terrain")
	require.False(t, shown(t, fight, "b").OutOfSight, "the door is open")
	require.Contains(t, string(must(fight.View()).Map), "pit")
	require.NotContains(t, string(must(fight.View(seatA)).Map), "pit")
	require.Equal(t, 2+2*5, must(fight.Path("a", -5, 0)).Feet, "the last 5 feet are mud")
	refused(t, errOf(fight.Do(useGate)), "not_allowed", "already used a door")
	for range 5 {
		must(fight.Do(endTurn))
	}
	require.Equal(t, 2, damageOf(t, fight, "b"), "the gas waits a round, and lasts one")
	for range 7 {
		must(fight.Undo())
	}
	require.True(t, shown(t, fight, "b").OutOfSight)
	require.Empty(t, must(fight.View()).LeftZones)
}

func TestASideEntersALaterFightsMapWhereItStarts(t *testing.T) {
	lava := zones(patch("lava", -20, -20, 10, 20, cmd{"traits": []cmd{{"name": "Lava", "on": "turnStart", "damage": 99}}}))
	first := `{"rules":"tharsis","combatants":[{"preset":"ilse","side":"party","count":2},{"id":"bat","side":"foes","sheet":{"health":1}}]}`
	for x, wins := range map[int]float64{0: 0, 30: 1} {
		second := cmd{"rules": "tharsis", "map": with(parted(nil), lava), "starts": cmd{"party": []int{x, 0}},
			"combatants": []cmd{with(foe("rat", 30-x, 0), cmd{"sheet": cmd{"health": 1}})}}
		series := must(engine.SimulateSeries(t.Context(), []engine.Stage{{Setup: first}, {Setup: second}}, engine.Trials(20)))
		require.InDelta(t, wins, series.Wins.P, 0, "whoever starts in the lava loses")
	}
}
