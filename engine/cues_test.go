package engine_test

import (
	"context"
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/fray-engine/fray/engine"
)

// plotted is Ann and a hostage against a chief and two thugs, all with 20 health, and these cues.
func plotted(a arena, cues string) string {
	sheet := `"sheet":` + either(a, `{"maxHarm":20,"weapons":[{"id":"knife"}]}`, `{"health":20,"weapons":[{"id":"knife","damage":"1d4"}]}`)
	setup := lineUp(a.rules, hero("ann", sheet), `{"id":"hostage","side":"bystanders","neutral":true,`+sheet+`}`,
		creature("chief", sheet), creature("thug", `"count":2,`+sheet))
	beast := either(a, `"preset":"bandit"`, `"preset":"brigand"`)
	return `{"seed":"cues","cues":[` + strings.ReplaceAll(cues, "BEAST", beast) + `],` + setup[1:]
}

func toRound(fight *engine.Fight, round int) {
	for view := must(fight.View()); view.Round < round && !view.Over; view = must(fight.View()) {
		must(fight.Do(endTurn))
	}
}

func statuses(fight *engine.Fight) (all string) {
	for _, c := range must(fight.View()).Combatants {
		all += c.ID + ":" + c.Status + " "
	}
	return strings.TrimSpace(all)
}

func kill(id string) cmd { return cmd{"type": "setStatus", "target": id, "status": "dead"} }

func setCues(list string) cmd {
	return cmd{"type": "setCues", "cues": json.RawMessage("[" + list + "]")}
}

const (
	loseHeart = `{"name":"They lose heart","when":{"down":["chief"]},"do":[{"type":"setStatus","side":"foes","status":"yielded"}]}`
	rocks     = `{"name":"Rocks fall","when":{"round":2},"repeat":true,"do":[{"type":"damage","side":"party","amount":2}]}`
	holdOut   = `{"name":"Hold out","goal":true,"when":{"round":4},"do":[{"type":"end","winner":"party"}]}`
	rite      = `{"name":"The rite ends","when":{"round":3,"up":["chief"]},"do":[{"type":"join","combatant":{"id":"demon",BEAST,"side":"foes"}}]}`
)

func TestACueFiresInsideTheCommandThatSetsItOff(t *testing.T) {
	inBothGames(t, func(a arena) {
		fight := play(plotted(a, loseHeart), begin, kill("thug1"), kill("chief"))
		want := "ann:active hostage:active chief:dead thug1:dead thug2:yielded"
		require.Equal(a, want, statuses(fight))
		require.Equal(a, "party", must(fight.View()).Winner)
		fight = must(engine.Open(must(fight.Save())))
		must(fight.Undo())
		require.Equal(a, "ann:active hostage:active chief:active thug1:dead thug2:active", statuses(fight))
		must(fight.Do(kill("chief")))
		require.Equal(a, want, statuses(fight))
	})
}

func TestACueFiresOnceOrOnceARound(t *testing.T) {
	inBothGames(t, func(a arena) {
		fight := play(plotted(a, rocks+`,{"when":{"round":1},"do":[{"type":"damage","target":"chief","amount":3}]}`), begin)
		require.Equal(a, []int{0, 3}, []int{damageOf(a, fight, "ann"), damageOf(a, fight, "chief")})
		toRound(fight, 3)
		fight = must(engine.Open(must(fight.Save(engine.WithoutHistory()))))
		toRound(fight, 4)
		require.Equal(a, []int{6, 3}, []int{damageOf(a, fight, "ann"), damageOf(a, fight, "chief")})
	})
}

func TestACueComesBeforeTheFightIsJudgedOver(t *testing.T) {
	inBothGames(t, func(a arena) {
		fight := play(plotted(a, `{"name":"Won","when":{"down":["demon"]},"do":[{"type":"end","winner":"bystanders"}]},
			{"name":"Cheer","when":{"up":["demon"]},"do":[{"type":"damage","targets":["thug1","hostage"],"amount":1}]},
			{"name":"It rises","when":{"losses":{"foes":100}},"do":[{"type":"join","combatant":{"id":"demon",BEAST,"side":"foes"}}]}`),
			begin, kill("thug1"), cmd{"type": "remove", "target": "thug1"}, kill("thug2"))
		for _, e := range must(fight.Do(kill("chief"))).Events {
			require.NotEqual(a, "over", e.Type)
		}
		require.Equal(a, 1, damageOf(a, fight, "hostage"))
		must(fight.Do(kill("demon")))
		require.Equal(a, "bystanders", must(fight.View()).Winner)
	})
}

func TestSharesCountFromTheirMark(t *testing.T) {
	inBothGames(t, func(a arena) {
		hurt := func(amount int) cmd { return cmd{"type": "damage", "target": "chief", "amount": amount} }
		fight := play(plotted(a, `{"when":{"wounded":{"chief":50}},"do":[{"type":"damage","target":"ann","amount":1}]},
			{"when":{"losses":{"foes":66}},"do":[{"type":"damage","target":"ann","amount":4}]}`), begin, hurt(9),
			kill("thug1"), cmd{"type": "remove", "target": "thug1"})
		require.Zero(a, damageOf(a, fight, "ann"))
		must(fight.Do(hurt(1)))
		require.Equal(a, 1, damageOf(a, fight, "ann"))
		fight = must(engine.Open(must(fight.Save())))
		must(fight.Do(kill("thug2")))
		require.Equal(a, 5, damageOf(a, fight, "ann"))
	})
}

func TestSetCuesKeepsWhatHasFiredAndIsUndone(t *testing.T) {
	inBothGames(t, func(a arena) {
		sting := `{"name":%q,"when":{"round":1},"do":[{"type":"damage","target":"ann","amount":1}]}`
		fight := play(plotted(a, fmt.Sprintf(sting, "Sting")), begin, setCues(fmt.Sprintf(sting, "Renamed")+","+holdOut))
		require.Equal(a, 1, damageOf(a, fight, "ann"))
		must(fight.Do(setCues("")))
		must(fight.Undo())
		toRound(fight, 9)
		view := must(fight.View())
		require.Equal(a, []any{4, true, "party"}, []any{view.Round, view.Over, view.Winner})
	})
}

func TestBadCuesAreRefusedAndChangeNothing(t *testing.T) {
	inBothGames(t, func(a arena) {
		note := `{"type":"note","text":"x"}`
		for path, cue := range map[string]string{
			"cues[0].when.down[0]":        `{"when":{"down":["cheif"]}}`,
			"cues[0].when.wounded.nobody": `{"when":{"wounded":{"nobody":50}}}`,
			"cues[0].when.losses.fos":     `{"when":{"losses":{"fos":50}}}`,
			"cues[0].do[0].target":        `{"when":{},"do":[{"type":"heal","target":"bob","amount":1}]}`,
			"cues[0].do[0].side":          `{"when":{},"do":[{"type":"heal","side":"elves","amount":1}]}`,
			"cues[0].do[0].winner":        `{"when":{},"do":[{"type":"end","winner":"elves"}]}`,
			"cues[0].do[0].type":          `{"when":{},"do":[{"type":"attack","actor":"ann","target":"chief"}]}`,
			"cues[0].do[0].combatant.id":  `{"when":{"round":9},"do":[{"type":"join","combatant":{"id":"ann","side":"foes"}}]}`,
			"cues[0].do":                  `{"when":{},"do":[` + strings.Repeat(note+",", 20) + note + `]}`,
			"cues[1].name":                rocks + "," + rocks,
			"cues":                        strings.Repeat(`{"when":{}},`, 100) + `{"when":{}}`,
		} {
			require.Equal(a, path, failure(a, errOf(engine.Start(plotted(a, cue)))).Path)
			fight := play(plotted(a, rocks), begin)
			before := must(fight.Save())
			require.Equal(a, path, failure(a, errOf(fight.Do(setCues(cue)))).Path)
			require.Equal(a, before, must(fight.Save()))
		}
	})
}

func TestCuesThatLetNobodyActEverAgainAreRefused(t *testing.T) {
	inBothGames(t, func(a arena) {
		setup := plotted(a, `{"name":"Up","repeat":true,"when":{"round":2},"do":[{"type":"setStatus","targets":["ann","chief"],"status":"active"}]},
			{"name":"Down","repeat":true,"when":{"round":2},"do":[{"type":"setStatus","targets":["ann","chief","thug1","thug2"],"status":"yielded"}]},
			{"when":{},"do":[{"type":"join","combatant":{BEAST,"side":"foes","arrives":900}},{"type":"join","combatant":{BEAST,"side":"party","arrives":900}}]}`)
		fight := play(setup, begin, endTurn, endTurn, endTurn)
		before := must(fight.Save())
		refused(a, errOf(fight.Do(endTurn)), engine.Limit, "without end")
		require.Equal(a, before, must(fight.Save()))
		refused(a, errOf(engine.Simulate(context.Background(), setup, engine.Seed("x"), plainly)), engine.Limit, "without end")
	})
}

func TestCommandsTakeASide(t *testing.T) {
	inBothGames(t, func(a arena) {
		fight := play(plotted(a, ""), begin, kill("thug1"), cmd{"type": "damage", "side": "Foes", "amount": 2})
		require.Equal(a, []int{0, 2, 2}, []int{damageOf(a, fight, "ann"), damageOf(a, fight, "chief"), damageOf(a, fight, "thug2")})
		refused(a, errOf(fight.Do(cmd{"type": "heal", "side": "foes", "target": "ann", "amount": 2})), engine.InvalidInput, "not both")
		must(fight.Do(cmd{"type": "setStatus", "targets": []string{"chief", "thug2"}, "status": "fled"}))
		refused(a, errOf(fight.Do(cmd{"type": "heal", "side": "foes", "amount": 2})), engine.NotAllowed, "Nobody")
		must(fight.Do(cmd{"type": "end", "winner": "foes"}))
		require.Equal(a, "foes", must(fight.View()).Winner)
	})
}

func TestOddsAreThoseOfTheCommandAlone(t *testing.T) {
	inBothGames(t, func(a arena) {
		blow := cmd{"type": "attack", "actor": "ann", "target": "chief"}
		cue := `{"when":{"wounded":{"chief":1}},"do":[{"type":"damage","target":"chief","amount":"10d6"}]}`
		require.Equal(a, must(play(plotted(a, ""), begin).Odds(blow)), must(play(plotted(a, cue), begin).Odds(blow)))
	})
}

func TestTrialsPlayCuesAsAFightDoes(t *testing.T) {
	inBothGames(t, func(a arena) {
		waves := `{"name":"Waves","repeat":true,"when":{"round":2},"do":[{"type":"join","combatant":{BEAST,"side":"party"}}]}`
		turncoat := `{"when":{"wounded":{"thug1":10}},"do":[{"type":"setSide","target":"thug1","side":"party"},{"type":"remove","target":"thug2"}]}`
		change := `{"when":{"wounded":{"chief":10}},"do":[{"type":"editSheet","target":"chief","sheet":{"weapons":[]}}]}`
		for _, cues := range []string{rite + "," + waves + "," + rocks, loseHeart + "," + turncoat + "," + waves, change + "," + waves} {
			for _, place := range []string{"", `"apart":20,`} {
				for _, style := range []engine.Option{plainly, engine.WithTactics()} {
					setup := "{" + place + plotted(a, cues)[1:]
					trial := simulate(setup, engine.Trials(1), style)
					view := must(must(engine.Replay(setup, 0, engine.Seed("test"), style)).View())
					require.InDelta(a, 1, trial.Wins[view.Winner].P, 0, setup)
					require.InDelta(a, view.Round, trial.Rounds.Mean, 0, setup)
					require.InDelta(a, *find(a, view, "chief").Damage, trial.Combatants["chief"].MeanDamage, 0, setup)
				}
			}
		}
	})
}

func TestACueThatHasNotFiredKeepsNoTrialOpen(t *testing.T) {
	inBothGames(t, func(a arena) {
		rout := `{"when":{"round":2},"do":[{"type":"setStatus","side":"foes","status":"fled"}]}`
		result := simulate(plotted(a, rite+","+rout), engine.Trials(20))
		require.InDelta(a, 2, result.Rounds.Mean, 0.2)
		require.Greater(a, result.Wins["party"].P, 0.8)
	})
}

func TestCuesThatCanNeverFireAreWarnedOf(t *testing.T) {
	inBothGames(t, func(a arena) {
		var paths []string
		for _, it := range must(engine.Warnings(plotted(a, rite+","+holdOut+`,{"when":{"round":4}},{"when":{"round":3}},
			{"when":{"up":["ann"],"down":["ann"]}}`))) {
			paths = append(paths, it.Path)
		}
		require.Equal(a, []string{"cues[2].when", "cues[4].when.up"}, paths)
	})
}

func TestUndoRestoresMeta(t *testing.T) {
	fight := play(wolves, cmd{"type": "setMeta", "target": "ilse", "meta": cmd{"token": 1}}, cmd{"type": "setMeta", "target": "ilse", "meta": nil})
	require.Empty(t, find(t, must(fight.View()), "ilse").Meta)
	must(fight.Undo())
	require.JSONEq(t, `{"token":1}`, string(find(t, must(fight.View()), "ilse").Meta))
}

func TestCuesCanBeSavedApart(t *testing.T) {
	inBothGames(t, func(a arena) {
		fight := play(plotted(a, rocks+","+loseHeart), begin)
		toRound(fight, 2)
		bare, plot := must(fight.Save(engine.WithoutHistory(), engine.WithoutCues())), must(fight.Save(engine.OnlyCues()))
		require.NotContains(a, bare, "Rocks")
		require.Equal(a, must(fight.View()), must(must(engine.Open(bare, plot)).View()))
		refused(a, errOf(engine.Open(must(fight.Save()), plot)), engine.InvalidInput, "has its own")
		refused(a, errOf(fight.Save(engine.WithoutCues())), engine.InvalidInput, "history")
	})
}
