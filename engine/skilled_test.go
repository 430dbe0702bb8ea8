package engine_test

import (
	"encoding/json"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/fray-engine/fray/engine"
)

var skilledParty = engine.Tactics{Side: "party", Style: "skilled"}

type solvedFight struct {
	Name        string
	Setup       json.RawMessage
	Begin       cmd
	Plain, Best float64
}

func TestSkilledPlayComesCloseToBestPlay(t *testing.T) {
	var fights []solvedFight
	require.NoError(t, json.Unmarshal(must(os.ReadFile("../testdata/solved.json")), &fights))
	fights = affordable(fights)
	short := 0.0
	for _, f := range fights {
		wins := func(tactics ...engine.Tactics) float64 {
			return simulate([]byte(f.Setup), engine.Begin(f.Begin), engine.Trials(20_000), plainBut(tactics...)).Wins["party"].P
		}
		plain, skilled := wins(), wins(skilledParty)
		t.Logf("%s: plain %.3f, skilled %.3f, best %.3f", f.Name, plain, skilled, f.Best)
		// Four standard errors.
		require.InDelta(t, f.Plain, plain, 0.014, f.Name)
		require.Greater(t, skilled, f.Best-0.03, f.Name)
		short += max(0, f.Best-skilled)
	}
	require.Less(t, short/float64(len(fights)), 0.01)
}

func lineUp(rules string, combatants ...string) string {
	return `{"rules":"` + rules + `","combatants":[` + strings.Join(combatants, ",") + `]}`
}

func hero(id, more string) string {
	return `{"id":"` + id + `","side":"party","player":true,` + more + `}`
}

func creature(id, more string) string { return `{"id":"` + id + `","side":"foes",` + more + `}` }

// deeds returns the events of this type by one actor in a trial.
func deeds(source any, kind, actor string, tactics ...engine.Tactics) (found []map[string]any) {
	for _, e := range must(must(engine.Replay(source, 0, engine.Seed("test"), plainBut(tactics...))).Log()) {
		if e.Type == kind && e.Data["actor"] == actor {
			found = append(found, e.Data)
		}
	}
	return found
}

func partyWins(setup string, tactics ...engine.Tactics) float64 {
	return simulate(setup, engine.Trials(4000), plainBut(tactics...)).Wins["party"].P
}

const (
	swordsman = `"efficacy":{"slashing":30},"health":20,"willpower":9,"weapons":[{"id":"sword","type":"slashing","damage":"1d8","craftsmanship":3}`
	boar      = `"sheet":{"health":28,"dexterity":16,"strength":12,"naturalAC":9,"weapons":[{"id":"tusk","kind":"natural","damage":"1d8"}]}`
	duellist  = `"stats":{"nimble":2},"skills":{"throwdown":2},"weapons":[{"id":"sword","bonus":3}`
	thug      = `"sheet":{"maxHarm":12,"modifier":2,"weapons":[{"id":"club","bonus":2}]}`
)

// In each of these the first weapon is the best there is, so plain play is the mark to reach.
func TestSkilledPlayIsNotTemptedByWhatIsWorse(t *testing.T) {
	for name, setup := range map[string]string{
		"a potion that heals less than a blow": lineUp("tharsis", creature("boar", boar),
			hero("pc", `"sheet":{`+swordsman+`],"items":[{"id":"tea","count":9,"heals":1}]}`)),
		"a spell that is weaker than the sword": lineUp("tharsis", creature("boar", boar),
			hero("pc", `"sheet":{`+swordsman+`],"abilities":[{"id":"spark","cost":1,"attack":"ranged","damage":"1d8"}]}`)),
		"a bigger weapon that there is no time to draw": lineUp("tharsis", creature("boar", boar),
			hero("pc", `"sheet":{`+swordsman+`,{"id":"axe","type":"slashing","damage":"1d10","craftsmanship":3}]}`)),
		"a condition that changes nothing": lineUp("guildsmen", creature("thug", thug),
			hero("pc", `"sheet":{`+duellist+`,{"id":"mask","bonus":1,"causes":[{"condition":"frightened","rounds":3}]}]}`)),
		"a bigger weapon that the foe shrugs off": lineUp("guildsmen",
			creature("thug", strings.Replace(thug, `"modifier"`,
				`"traits":[{"name":"Scaled","on":"hurt","if":{"damageType":"fire"},"percent":20}],"modifier"`, 1)),
			hero("pc", `"sheet":{`+duellist+`,{"id":"torch","bonus":7,"damageType":"fire"}]}`)),
	} {
		t.Run(name, func(t *testing.T) { require.Greater(t, partyWins(setup, skilledParty), partyWins(setup)-0.025) })
	}
}

func TestSkilledPlayFindsWhatStopsRegrowth(t *testing.T) {
	// The sword deals 1 more, but the troll heals 4 a turn unless it is burnt.
	setup := lineUp("guildsmen", hero("pc", `"sheet":{`+duellist+`,{"id":"torch","bonus":2,"damageType":"fire"}]}`),
		creature("troll", `"sheet":{"maxHarm":14,"modifier":1,"weapons":[{"id":"claw","bonus":1}],`+
			`"traits":[{"name":"Regrowth","on":"turnStart","unless":{"took":"fire"},"heal":4}]}`))
	require.Greater(t, partyWins(setup, skilledParty), partyWins(setup, engine.Tactics{Weapon: "torch"})-0.025)
}

func TestOrdersBindSkilledPlay(t *testing.T) {
	setup := lineUp("guildsmen",
		hero("pc", `"sheet":{"maxHarm":20,`+duellist+`,{"id":"spoon","bonus":1}],"items":[{"id":"draught","count":2,"heals":9}]}`),
		creature("ox", `"sheet":{"maxHarm":25,"weapons":[{"id":"horn","bonus":1}]}`),
		creature("viper", `"sheet":{"maxHarm":2,"modifier":1,"weapons":[{"id":"fang","bonus":5}]}`))
	first := func(orders engine.Tactics) map[string]any {
		orders.Side, orders.Style = "party", "skilled"
		return deeds(setup, "attack", "pc", orders)[0]
	}
	require.Subset(t, first(engine.Tactics{}), cmd{"target": "viper", "weapon": "sword"})
	require.Subset(t, first(engine.Tactics{Target: "first"}), cmd{"target": "ox", "weapon": "sword"})
	require.Subset(t, first(engine.Tactics{Weapon: "spoon"}), cmd{"target": "viper", "weapon": "spoon"})

	fate := func(orders engine.Tactics) engine.Fate {
		orders.Side, orders.Style = "party", "skilled"
		return simulate(setup, engine.Trials(300), plainBut(orders)).Combatants["pc"]
	}
	require.Zero(t, fate(engine.Tactics{}).Fled)
	require.Positive(t, fate(engine.Tactics{FleeAt: 10}).Fled)

	hurt := strings.Replace(setup, `"maxHarm":20,`, `"maxHarm":20,"harm":19,`, 1)
	drinks := func(setup string, at int) bool {
		actions := deeds(setup, "action", "pc", engine.Tactics{Side: "party", Style: "skilled", DrinkAt: at})
		return len(actions) > 0 && actions[0]["action"] == "useItem"
	}
	require.False(t, drinks(hurt, 100))
	require.True(t, drinks(strings.Replace(hurt, `"harm":19`, `"harm":1`, 1), 5))
}

func TestSkilledPlayLeavesTheHiddenForLast(t *testing.T) {
	setup := lineUp("guildsmen", hero("pc", `"sheet":{`+duellist+`]}`), creature("viper", `"hidden":true,"preset":"assassin"`),
		creature("ox", `"sheet":{"maxHarm":25}`))
	for _, target := range []string{"", "first"} {
		require.Equal(t, "ox", deeds(setup, "attack", "pc", engine.Tactics{Style: "skilled", Target: target})[0]["target"])
	}
}

func TestSkilledPlayOnTheMap(t *testing.T) {
	const archer = `"at":[0,0],"sheet":{"health":5,"speed":15,"weapons":[{"id":"bow","kind":"ranged","damage":"1d4"}]}`
	t.Run("an archer backs away, but only as far as there is elbow room", func(t *testing.T) {
		setup := lineUp("tharsis", hero("pc", archer), creature("boar", `"at":[60,0],`+boar))
		roomy := strings.Replace(setup, `"combatants"`, `"options":{"elbowRoom":9000},"combatants"`, 1)
		require.Less(t, partyWins(setup), 0.1)
		require.Greater(t, partyWins(roomy, skilledParty), 0.9)
		require.Less(t, partyWins(setup, skilledParty), 0.5)
	})
	t.Run("a swordsman takes the foe whom he can get to", func(t *testing.T) {
		setup := lineUp("tharsis", hero("pc", `"at":[0,0],"sheet":{`+swordsman+`]}`),
			creature("far", `"at":[900,0],"sheet":{"health":2,"speed":1,"weapons":[{"id":"fang","kind":"natural","damage":"3d6"}]}`),
			creature("near", `"at":[20,0],`+boar))
		require.Equal(t, "near", deeds(setup, "attack", "pc", skilledParty)[0]["target"])
	})
	t.Run("an area catches both foes and spares the ally beside them", func(t *testing.T) {
		setup := lineUp("tharsis",
			hero("pc", `"at":[0,0],"sheet":{"health":20,"willpower":1,"abilities":[{"id":"blast","cost":1,"damage":30,"radius":10}]}`),
			hero("ally", `"at":[40,0],"sheet":{"health":20}`), creature("a", `"at":[45,0],`+boar), creature("b", `"at":[48,3],`+boar))
		result := simulate(setup, engine.Trials(50), engine.Begin(cmd{"type": "begin", "starters": []string{"pc"}}), plainBut(skilledParty))
		require.InDelta(t, 1, result.Rounds.Mean, 0)
		require.InDelta(t, 1, result.Wins["party"].P, 0)
		require.Zero(t, result.Combatants["ally"].MeanDamage)
	})
	t.Run("a chase that cannot end is unfinished", func(t *testing.T) {
		setup := lineUp("tharsis", hero("pc", archer), creature("golem", `"at":[60,0],"sheet":{"health":100000}`))
		setup = strings.Replace(setup, `"combatants"`, `"options":{"elbowRoom":9000,"fumbles":[{"effect":"nothing"}]},"combatants"`, 1)
		require.Equal(t, 20, simulate(setup, engine.Trials(20), plainBut(skilledParty)).Unfinished)
	})
}

func TestTheOrderOfFoesDoesNotMoveASkilledForecast(t *testing.T) {
	if brief() {
		t.Skip("It prepares two large fights.")
	}
	wins := func(foes ...string) float64 {
		party := []string{hero("a", `"preset":"corvin"`), hero("b", `"preset":"maud"`), hero("c", `"preset":"ilse"`), hero("d", `"preset":"ilse"`)}
		return forecast(lineUp("tharsis", append(party, foes...)...), engine.Trials(16_000)).Wins["party"].P
	}
	ogre, brigands := creature("ogre", `"preset":"ogre"`), creature("brigand", `"preset":"brigand","count":4`)
	require.InDelta(t, wins(ogre, brigands), wins(brigands, ogre), 0.02)
}

func TestTheNearestTargetIsMeasuredOnTheMapAndRandomOffIt(t *testing.T) {
	nearest := engine.Tactics{Target: "nearest"}
	placed := lineUp("tharsis", hero("pc", `"at":[0,0],"sheet":{"health":900,"weapons":[{"id":"bow","kind":"ranged","damage":"1d4"}]}`),
		creature("far", `"at":[90,0],"sheet":{"health":9,"speed":1}`), creature("near", `"at":[-50,0],"sheet":{"health":9,"speed":1}`))
	require.Equal(t, "near", deeds(placed, "attack", "pc", nearest)[0]["target"])

	unplaced := lineUp("tharsis", hero("pc", `"sheet":{`+swordsman+`]}`), creature("boar", `"count":3,`+boar))
	require.Equal(t, deeds(unplaced, "attack", "pc", engine.Tactics{Target: "random"}), deeds(unplaced, "attack", "pc", nearest))
}

func TestSkilledPlayAimsAtAsManyAsItMay(t *testing.T) {
	setup := lineUp("guildsmen", hero("pc", `"sheet":{"skills":{"throwdown":30},"weapons":[{"id":"scythe","targets":3}]}`),
		creature("rat", `"count":3,"sheet":{"maxHarm":1}`))
	require.InDelta(t, 1, simulate(setup, engine.Trials(20), plainBut(skilledParty)).Rounds.Mean, 0)
}

func TestPlainPlayAttacksWhoeverHasBeenRevived(t *testing.T) {
	_, weapons, _ := strings.Cut(swordsman, `"weapons"`)
	setup := lineUp("tharsis", hero("fallen", `"sheet":{"health":200,"damage":200,"weapons"`+weapons+`]}`),
		hero("healer", `"sheet":{"health":200,"willpower":1,"abilities":[{"id":"mend","cost":1,"heals":100}]}`),
		creature("boar", strings.Replace(boar, "28", "90", 1)))
	var targets []any
	for _, attack := range deeds(setup, "attack", "boar", skilledParty) {
		targets = append(targets, attack["target"])
	}
	require.Contains(t, targets, "fallen")
}

// A replay sends each choice and answer through do, which refuses whatever is not legal. It also prepares afresh for one
// trial, so it agrees with a longer run only if no trial depends on the others.
func TestSkilledTrialsReplayAsOrdinaryFights(t *testing.T) {
	eachFight(t, 2, func(t *testing.T, c chaos) {
		var source any = c.setup()
		if c.oneIn(2) {
			source = c.underWay(t, c.IntN(25))
		}
		tactics := engine.WithTactics(engine.Tactics{
			Style: "skilled", Target: pick(c, []string{"", "", "random"}), FleeAt: c.IntN(4) / 3 * 70, DrinkAt: c.IntN(4) / 3 * 30,
		})
		before, after := simulate(source, engine.Trials(30), tactics), simulate(source, engine.Trials(31), tactics)
		if after.Unfinished > before.Unfinished {
			return
		}
		view := must(must(engine.Replay(source, 30, engine.Seed("test"), tactics)).View())
		require.True(t, view.Over)
		for _, it := range view.Combatants {
			require.InDelta(t, 31*after.Combatants[it.ID].MeanDamage-30*before.Combatants[it.ID].MeanDamage, *it.Damage, 1e-6, it.ID)
		}
	})
}
