package engine_test

import (
	"context"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/fray-engine/fray/engine"
)

func TestACueReadsBackAsASentence(t *testing.T) {
	var texts []string
	for _, it := range must(play(plotted(arena{t, "tharsis"}, loseHeart+","+rocks+","+holdOut+","+rite)).View()).Cues {
		texts = append(texts, it.Text)
	}
	require.Equal(t, []string{
		"When chief is out of the fight, then each of the side foes yields.",
		"Every round, when round 2 has started, then each of the side party takes 2 damage.",
		"When round 4 has started, then the side party wins.",
		"When round 3 has started and chief is still fighting, then Brigand joins the side foes.",
	}, texts)
}

func TestACueIsExplainedWithoutAFight(t *testing.T) {
	require.Equal(t, "When Red Meg is out of the fight, then each of the side foes yields.",
		must(engine.ExplainCue("guildsmen", loseHeart, map[string]string{"chief": "Red Meg"})))
	require.Equal(t, "do[0].amount", failure(t, errOf(engine.ExplainCue("tharsis", `{"when":{},"do":[{"type":"heal","side":"a"}]}`, nil))).Path)
}

func TestPlayersSeeOnlyTheNamesOfGoals(t *testing.T) {
	inBothGames(t, func(a arena) {
		secret := `{"name":"Secret","when":{"round":2},"do":[{"type":"note","text":"x","secret":true},{"type":"setMeta","target":"chief","meta":1}]}`
		start := func(cues string) *engine.Fight {
			return play(`{"options":{"playerOdds":true},`+plotted(a, cues)[1:], either(a, begin, cmd{"type": "begin", "starters": []string{"ann"}}))
		}
		late := strings.NewReplacer(`"round":3`, `"round":5`, "BEAST", either(a, `"name":"Imp"`, `"preset":"ogre"`)).Replace(rite)
		w := twins{a.T, start(holdOut), start(loseHeart + "," + secret + "," + holdOut), engine.Seat("ann")}
		must(w.haunted.Do(setCues(late + "," + secret + "," + holdOut)))
		require.Equal(a, []engine.Goal{{Name: "Hold out"}}, must(w.haunted.View(w.seat)).Goals)
		for !must(w.plain.View()).Over {
			w.lookAlike("a turn")
			w.actions()
			_, _ = same(w, "advice", func(f *engine.Fight) (engine.Advice, error) {
				return engine.Advise(context.Background(), f, w.seat, engine.Seed("x"), engine.Trials(20), plainly)
			})
			must(w.plain.Do(endTurn))
			must(w.haunted.Do(endTurn))
		}
		w.lookAlike("the end")
		require.Equal(a, []engine.Goal{{Name: "Hold out", Met: true}}, must(w.haunted.View(w.seat)).Goals)
	})
}

func TestWoundHintsGiveNoNumbers(t *testing.T) {
	inBothGames(t, func(a arena) {
		fight := play(plotted(a, ""), cmd{"type": "damage", "target": "thug1", "amount": 9}, cmd{"type": "damage", "target": "thug2", "amount": 10})
		hints := func() (all []string) {
			for _, c := range must(fight.View(engine.Seat("ann"))).Combatants {
				all = append(all, c.Hint)
			}
			return all
		}
		require.Equal(a, make([]string, 5), hints())
		must(fight.Do(cmd{"type": "setOptions", "options": cmd{"woundHints": true}}))
		require.Equal(a, []string{"", "unhurt", "unhurt", "hurt", "bloodied"}, hints())
	})
}

func TestSimulateGivesTheChanceOfEachCue(t *testing.T) {
	inBothGames(t, func(a arena) {
		// A d4 comes to a fifth of the hostage's 20 once in four.
		result := simulate(plotted(a, `{"name":"Fall","when":{"round":1},"do":[{"type":"damage","target":"hostage","amount":"1d4"}]},
			{"name":"Hurt","when":{"wounded":{"hostage":20}},"do":[{"type":"end","winner":"party"}]},
			{"name":"Else","when":{"round":1},"do":[{"type":"end","winner":"foes"}]},`+rite), engine.Trials(4000))
		require.InDelta(a, 1, result.Cues["Fall"], 0)
		require.InDelta(a, 0.25, result.Cues["Hurt"], 0.025)
		require.InDelta(a, result.Cues["Hurt"], result.Wins["party"].P, 0)
		require.Zero(a, result.Cues["The rite ends"])
		require.NotContains(a, result.Combatants, "demon")
	})
}

func TestBalanceKeepsTheChiefAndNamesEveryThug(t *testing.T) {
	a := arena{t, "guildsmen"}
	setup := plotted(a, loseHeart+`,{"name":"Alone","when":{"down":["thug1","thug2"]},"do":[{"type":"end","winner":"party"}]}`)
	result := must(engine.Balance(context.Background(), setup, 0.5, engine.Seed("test"), plainly))
	require.Equal(t, []int{3}, result.Vary)
	require.NotEqual(t, []int{2}, result.Candidates[0].Counts)
	for _, it := range result.Candidates {
		view := must(play(it.Setup).View())
		for _, thug := range view.Combatants[3:] {
			require.Contains(t, string(view.Cues[1].Cue), `"`+thug.ID+`"`)
		}
	}
}

func TestASeriesGoesOnFromAFightThatACueWins(t *testing.T) {
	inBothGames(t, func(a arena) {
		ally := `{"when":{},"do":[{"type":"join","combatant":{BEAST,"side":"party","arrives":3}},{"type":"damage","target":"ann","amount":5},{"type":"end","winner":"party"}]}`
		second := `{"cues":[{"when":{"wounded":{"ann":25}},"do":[{"type":"end","winner":"party"}]}],` +
			lineUp(a.rules, creature("ogre", `"count":9,"preset":`+either(a, `"bandit"`, `"ogre"`)))[1:]
		result := must(engine.SimulateSeries(context.Background(), []engine.Stage{{Setup: plotted(a, ally)}, {Setup: second}},
			engine.Seed("test"), engine.Trials(50), plainly))
		require.InDelta(a, 1, result.Stages[1].Reached, 0)
		require.InDelta(a, 1, result.Wins.P, 0)
	})
}
