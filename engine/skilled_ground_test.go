package engine_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/fray-engine/fray/engine"
)

// troupe is a game's swordsman and archer, a foe who has to close, and one who shoots.
type troupe struct{ rules, sword, archer, brawler, shooter string }

var troupes = []troupe{
	{
		"tharsis", `"preset":"ilse"`, `"preset":"brigand","sheet":{"weapons":[{"id":"bow","kind":"ranged","type":"archery","damage":"1d6"}]}`,
		`"preset":"brigand"`, `"preset":"brigand","sheet":{"weapons":[{"id":"bow","kind":"ranged","type":"archery","damage":"1d6"}]}`,
	},
	{
		"guildsmen", `"preset":"mara"`, `"preset":"bandit","sheet":{"weapons":[{"id":"bow","kind":"bow","bonus":1}]}`,
		`"preset":"bandit","sheet":{"modifier":0,"armor":1,"weapons":[{"id":"sword","bonus":1}]}`,
		`"preset":"bandit","sheet":{"weapons":[{"id":"bow","kind":"bow","bonus":1}]}`,
	},
	{
		"fifth", `"preset":"shieldbearer"`, `"preset":"raider","sheet":{"weapons":[{"id":"bow","bonus":3,"damage":"1d6","kind":"ranged","range":80}]}`,
		`"preset":"raider","sheet":{"hp":11,"weapons":[{"id":"axe","bonus":3,"damage":"1d6+1"}]}`,
		`"preset":"raider","sheet":{"weapons":[{"id":"bow","bonus":3,"damage":"1d6","kind":"ranged","range":80}]}`,
	},
}

func eachTroupe(t *testing.T, test func(t *testing.T, c troupe)) {
	for _, c := range affordable(troupes) {
		t.Run(c.rules, func(t *testing.T) { test(t, c) })
	}
}

func amid(ground, setup string) string {
	return strings.Replace(setup, `"combatants"`, `"map":{`+ground+`},"combatants"`, 1)
}

func standingAt(x, y int, who string) string { return fmt.Sprintf(`"at":[%d,%d],%s`, x, y, who) }

func oblong(left, top, right, bottom float64, more string) string {
	return fmt.Sprintf(`{"points":[[%v,%v],[%v,%[2]v],[%[3]v,%v],[%[1]v,%[4]v]],%s}`, left, top, right, bottom, more)
}

const burning = `"name":"fire","traits":[{"name":"Fire","on":"enter","damage":99},{"name":"Fire","on":"turnStart","damage":99}]`

var (
	everyoneSkilled = engine.Tactics{Style: "skilled"}
	bothStyles      = []engine.Tactics{{Style: "plain"}, everyoneSkilled}
)

// toldBy returns the log of a trial as one text.
func toldBy(setup string, tactics engine.Tactics) string {
	var lines []string
	for _, e := range must(must(engine.Replay(setup, 0, engine.Seed("test"), plainBut(tactics))).Log()) {
		lines = append(lines, e.Text)
	}
	return strings.Join(lines, "\n")
}

// afterTheirTurn gives the first of the party a turn, plays it as suggested, and returns where they stand.
func afterTheirTurn(t *testing.T, setup string) []int {
	fight := play(setup, cmd{"type": "begin"})
	for must(fight.View()).Turn != "pc" {
		must(fight.Do(cmd{"type": "endTurn"}))
	}
	for {
		next := must(engine.Suggest(t.Context(), fight))
		if !strings.Contains(asJSON(next), `"move"`) {
			return find(t, must(fight.View()), "pc").At
		}
		must(fight.Do(next))
	}
}

func TestTacticsWalkRoundWallsAndOpenDoors(t *testing.T) {
	eachTroupe(t, func(t *testing.T, c troupe) {
		duel := lineUp(c.rules, hero("pc", standingAt(5, 5, c.sword)), creature("foe", standingAt(35, 5, c.brawler)))
		for _, style := range bothStyles {
			for between, opened := range map[string]bool{``: false, `,{"from":[20,25],"to":[20,30],"kind":"door"}`: true} {
				setup := amid(`"bounds":[0,0,40,30],"walls":[{"from":[20,0],"to":[20,25]}`+between+`]`, duel)
				require.Zero(t, simulate(setup, engine.Trials(30), plainBut(style)).Unfinished)
				require.Equal(t, opened, strings.Contains(toldBy(setup, style), "opens a door"))
			}
		}
	})
}

func TestSidesThatCannotMeetAreUnfinishedAtOnce(t *testing.T) {
	eachTroupe(t, func(t *testing.T, c troupe) {
		chasm := `"bounds":[0,0,400,30],"zones":[` + oblong(190, 0, 210, 30, `"impassable":true`) + `]`
		locked := `"bounds":[0,0,400,30],"walls":[{"from":[200,0],"to":[200,30],"kind":"door","locked":true}]`
		pair := func(pc, foe string) string {
			return lineUp(c.rules, hero("pc", standingAt(100, 5, pc)), creature("foe", standingAt(300, 5, foe)))
		}
		for setup, apart := range map[string]bool{
			amid(locked, pair(c.archer, c.shooter)): true, amid(chasm, pair(c.brawler, c.brawler)): true,
			amid(chasm, pair(c.archer, c.shooter)): false,
			cued(amid(locked, pair(c.brawler, c.brawler)),
				`{"name":"Open","when":{"round":2},"do":[{"type":"setDoor","door":"door 200,15","open":true}]}`): false,
		} {
			require.Equal(t, apart, strings.Contains(asJSON(must(engine.Warnings(setup))), "from ever reaching"), setup)
			for _, style := range bothStyles {
				require.Equal(t, apart, simulate(setup, engine.Trials(10), plainBut(style)).Unfinished == 10, setup)
				require.Equal(t, apart, !strings.Contains(toldBy(setup, style), "Round 2"), setup)
			}
		}
	})
}

func TestOneHoldsABridgeAgainstFive(t *testing.T) {
	eachTroupe(t, func(t *testing.T, c troupe) {
		bridge := func(wide float64, x, y int) string {
			return amid(`"bounds":[0,0,160,40],"zones":[`+oblong(25, 0, 45, 20-wide/2, `"impassable":true`)+`,`+
				oblong(25, 20+wide/2, 45, 40, `"impassable":true`)+`]`,
				lineUp(c.rules, hero("pc", standingAt(x, y, c.sword)), creature("foe", standingAt(120, 20, c.brawler+`,"count":5`))))
		}
		wins := func(setup string) float64 { return forecast(setup, engine.Trials(300)).Wins["party"].P }
		require.Greater(t, wins(bridge(5, 20, 16)), wins(bridge(30, 20, 16))+0.1)
		at := afterTheirTurn(t, bridge(5, 20, 16))
		require.True(t, at[0] > 20 && at[0] < 45 && at[1] > 17 && at[1] < 23, "they take the bridge, and stand at %v", at)
	})
}

func TestArchersTakeCoverAndHighGround(t *testing.T) {
	eachTroupe(t, func(t *testing.T, c troupe) {
		duel := lineUp(c.rules, hero("pc", standingAt(4, 10, c.archer)), creature("foe", standingAt(45, 10, c.shooter)))
		barricade := amid(`"walls":[{"from":[12,0],"to":[12,20],"kind":"low"}]`, duel)
		require.InDelta(t, 9.5, afterTheirTurn(t, barricade)[0], 2.5)
		ledge := amid(`"zones":[`+oblong(0, 14, 10, 24, `"traits":[{"name":"High","on":"attack","modifier":2}]`)+`]`, duel)
		require.GreaterOrEqual(t, afterTheirTurn(t, ledge)[1], 14)
		wins := func(setup string) float64 { return forecast(setup, engine.Trials(600)).Wins["party"].P }
		require.Greater(t, wins(barricade), wins(amid(``, duel))+0.03)
	})
}

func TestAnArcherStepsAsideForSight(t *testing.T) {
	eachTroupe(t, func(t *testing.T, c troupe) {
		at := afterTheirTurn(t, amid(`"walls":[{"from":[30,-1],"to":[30,1]}]`,
			lineUp(c.rules, hero("pc", standingAt(0, 0, c.archer)), creature("foe", standingAt(45, 0, c.shooter)))))
		require.NotZero(t, at[1])
		require.Less(t, at[0], 10, "there is no need to walk up to the wall")
	})
}

func TestTacticsKeepOutOfFire(t *testing.T) {
	eachTroupe(t, func(t *testing.T, c troupe) {
		setup := amid(`"zones":[`+oblong(8, -12, 32, 12, burning)+`]`,
			lineUp(c.rules, hero("pc", standingAt(0, 0, c.brawler)), creature("foe", standingAt(40, 0, c.brawler+`,"count":2`))))
		for _, style := range bothStyles {
			require.Zero(t, simulate(setup, engine.Trials(30), plainBut(style)).Unfinished)
			require.NotContains(t, toldBy(setup, style), "Fire")
		}
		embers := amid(`"zones":[`+oblong(-3, -3, 3, 3, `"traits":[{"name":"Embers","on":"turnStart","damage":1}]`)+`]`,
			lineUp(c.rules, hero("pc", standingAt(0, 0, c.archer)), creature("foe", standingAt(40, 0, c.shooter))))
		at := afterTheirTurn(t, embers)
		require.Greater(t, max(at[0], -at[0], at[1], -at[1]), 3)
	})
}

func TestAnArcherDoesNotBackIntoADeadEnd(t *testing.T) {
	// Straight behind them is a blind alley, which a whole move of 15 feet just fills.
	c := troupes[0]
	at := afterTheirTurn(t, amid(`"walls":[{"from":[-3,-3],"to":[-16,-3]},{"from":[-16,-3],"to":[-16,3]},{"from":[-16,3],"to":[-3,3]}]`,
		lineUp(c.rules, hero("pc", standingAt(0, 0, c.archer)), creature("foe", standingAt(20, 0, c.brawler)))))
	require.Greater(t, max(at[1], -at[1]), 3, "they stand at %v", at)
}

func TestTheSkilledRunForAGoal(t *testing.T) {
	eachTroupe(t, func(t *testing.T, c troupe) {
		reached := func(door float64, tactics ...engine.Tactics) float64 {
			setup := cued(amid(`"walls":[{"from":[10,-10],"to":[10,10]}],"zones":[`+oblong(door, -5, door+10, 5, `"id":"exit"`)+`]`,
				lineUp(c.rules, hero("pc", standingAt(0, 0, c.sword)), creature("foe", standingAt(-80, 0, c.brawler+`,"count":4`)))),
				`{"name":"Out","goal":true,"when":{"inside":{"pc":"exit"}},"do":[{"type":"end","winner":"party"}]}`,
				`{"name":"Shut","when":{"round":5},"do":[{"type":"end","winner":"foes"}]}`)
			return simulate(setup, engine.Trials(50), plainBut(tactics...)).Cues["Out"]
		}
		require.Zero(t, reached(30))
		require.Greater(t, reached(30, skilledParty), 0.9)
		require.Zero(t, reached(300, skilledParty))
		if c.rules == "fifth" {
			require.Greater(t, reached(200, skilledParty), 0.9, "four turns of Dash cover 240 feet")
		}
	})
}

// Rooms have doors or gaps, so that everyone can be got at, and are strewn with ground of every kind.
func randomRooms(r *rand.Rand, c troupe) string {
	var walls, zones, who []string
	for _, l := range []string{`[30,%v]`, `[%v,30]`} {
		for start := 0; start < 60; start += 30 {
			gap := float64(start+3) + float64(r.IntN(170))/10
			wall := func(from, to float64, kind string) {
				walls = append(walls, fmt.Sprintf(`{"from":`+l+`,"to":`+l+`,"kind":%q}`, from, to, kind))
			}
			wall(float64(start), gap, []string{"wall", "wall", "window", "low"}[r.IntN(4)])
			if wall(gap+5, float64(start+30), "wall"); r.IntN(3) > 0 {
				wall(gap, gap+5, "door")
			}
		}
	}
	for i, kind := range []string{`"difficult":true`, `"impassable":true`, `"obscured":true`, strings.ReplaceAll(burning, "99", "2")} {
		x, y := float64(i%2*30+10+r.IntN(5)), float64(i/2*30+10+r.IntN(5))
		zones = append(zones, oblong(x, y, x+7, y+7, kind))
	}
	for i, sheet := range []string{c.sword, c.archer, c.brawler, c.brawler, c.shooter} {
		side := map[bool]func(string, string) string{true: hero, false: creature}[i < 2]
		who = append(who, side(fmt.Sprint("c", i), standingAt(2+6*i+30*r.IntN(2), 4+50*r.IntN(2), sheet)))
	}
	return amid(`"bounds":[0,0,60,60],"walls":[`+strings.Join(walls, ",")+`],"zones":[`+strings.Join(zones, ",")+`]`, lineUp(c.rules, who...))
}

func TestFightsThroughRandomRoomsEndAndReplayAlike(t *testing.T) {
	eachTroupe(t, func(t *testing.T, c troupe) {
		r := rand.New(rand.NewPCG(26, uint64(len(c.rules))))
		// Skilled play has to be prepared for each, so it gets fewer.
		for _, style := range append(bothStyles, bothStyles[0], bothStyles[0]) {
			setup := randomRooms(r, c)
			first := simulate(setup, engine.Trials(1), plainBut(style))
			require.Zero(t, first.Unfinished+simulate(setup, engine.Trials(40)).Unfinished, setup)
			for _, who := range must(must(engine.Replay(setup, 0, engine.Seed("test"), plainBut(style))).View()).Combatants {
				require.InDelta(t, first.Combatants[who.ID].MeanDamage, *who.Damage, 0, setup)
			}
		}
	})
}

func TestAdviceAndBalanceWorkOnAMap(t *testing.T) {
	eachTroupe(t, func(t *testing.T, c troupe) {
		setup := amid(`"bounds":[0,0,60,30],"walls":[{"from":[10,0],"to":[10,30],"kind":"door"}]`,
			lineUp(c.rules, hero("pc", standingAt(9, 15, c.archer)), creature("foe", standingAt(45, 15, c.brawler))))
		fight := play(setup, cmd{"type": "begin"})
		for must(fight.View()).Turn != "pc" {
			must(fight.Do(cmd{"type": "endTurn"}))
		}
		advice := must(engine.Advise(t.Context(), fight, engine.Seed("test"), engine.Trials(40)))
		require.Contains(t, asJSON(advice.Options), "useDoor")
		balanced := must(engine.Balance(t.Context(), setup, 0.1, engine.Seed("test"), plainly))
		require.NotEmpty(t, balanced.Candidates)
		for _, it := range balanced.Candidates {
			require.Zero(t, simulate(it.Setup, engine.Trials(5)).Unfinished)
			require.Contains(t, asJSON(it.Setup), `"door"`)
		}
	})
}
