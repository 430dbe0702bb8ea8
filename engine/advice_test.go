package engine_test

import (
	"encoding/json"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/fray-engine/fray/engine"
)

func TestAdviceGivesUpLittleAgainstTheBestOpening(t *testing.T) {
	var fights []struct {
		Name    string
		Setup   json.RawMessage
		Begin   cmd
		Opening []struct {
			Command cmd
			Win     float64
		}
	}
	require.NoError(t, json.Unmarshal(must(os.ReadFile("../testdata/solved.json")), &fights))
	fights = affordable(fights)
	total := 0.0
	for _, solved := range fights {
		fight := play(solved.Setup, solved.Begin)
		plainFoes := engine.WithTactics(engine.Tactics{Side: "foes", Style: "plain"})
		first := must(engine.Advise(t.Context(), fight, plainFoes, engine.Seed("advice"))).Options[0]
		lost := 1.0
		for _, opening := range solved.Opening {
			same := true
			for key, value := range opening.Command {
				same = same && first.Command[key] == value
			}
			if same {
				lost = solved.Opening[0].Win - opening.Win
			}
		}
		t.Logf("%s: %s gives up %.4f", solved.Name, first.Label, lost)
		require.LessOrEqual(t, lost, 0.05, solved.Name)
		total += lost
	}
	require.LessOrEqual(t, total/float64(len(fights)), 0.01)
}

// sudden is a duel in which any hit kills. A hits on 16 or more, and b on 11 or more.
const sudden = `{"rules":"tharsis","options":{"fumbles":[{"effect":"nothing"}]},"combatants":[
	{"id":"a","side":"party","sheet":{"health":1,"naturalAC":11}},{"id":"b","side":"foes","sheet":{"health":1,"naturalAC":16}}]}`

var (
	aStarts = cmd{"type": "begin", "starters": []string{"a"}}
	plainly = engine.WithTactics(engine.Tactics{Style: "plain"})
)

func TestAdviceGivesEachChoiceItsChance(t *testing.T) {
	fight := play(sudden, aStarts)
	before := must(fight.Save())
	advice := must(engine.Advise(t.Context(), fight, plainly, engine.Seed("chances")))
	require.Equal(t, before, must(fight.Save()))
	require.Equal(t, "a", advice.Actor)
	require.Equal(t, fight.Revision(), advice.Revision)
	// Striking first wins with (1/4) / (1 - 3/4 * 1/2), and passing only if b then misses.
	want := map[any]float64{"attack": 0.4, "endTurn": 0.2}
	for i, option := range advice.Options {
		if p, known := want[option.Command["type"]]; known {
			require.InDelta(t, p, option.Win.P, option.Win.High-option.Win.Low, option.Label)
			require.Equal(t, p == 0.4, option.Best, option.Label)
			delete(want, option.Command["type"])
		}
		require.LessOrEqual(t, option.Win.Low, advice.Options[max(0, i-1)].Win.High)
		must(must(engine.Open(before)).Do(option.Command))
	}
	require.Empty(t, want)
}

func TestAdviceDoesNotTellLikeTargetsApartByLuck(t *testing.T) {
	fight := play(`{"rules":"tharsis","combatants":[
		{"id":"a","side":"party","sheet":{"health":4,"weapons":[{"name":"sword","damage":100}]}},
		{"name":"Rat","side":"foes","count":2,"sheet":{"health":50,"weapons":[{"name":"bite","damage":1}]}}]}`, aStarts)
	for seed := range 60 {
		advice := must(engine.Advise(t.Context(), fight, plainly, engine.Trials(300), engine.Seed(strconv.Itoa(seed))))
		swords := 0
		for _, option := range advice.Options {
			if option.Command["weapon"] == "sword" {
				require.True(t, option.Best, "seed %d: %s", seed, option.Label)
				swords++
			}
		}
		require.Equal(t, 2, swords)
	}
}

func TestNobodyIsAdvisedOutsideAFight(t *testing.T) {
	for _, fight := range []*engine.Fight{
		play(sudden), play(sudden, aStarts, cmd{"type": "end"}),
		play(sudden, aStarts, cmd{"type": "damage", "target": "b", "amount": 5}),
		play(`{"rules":"guildsmen","combatants":[{"preset":"mara","side":"party"}]}`),
	} {
		require.Nil(t, must(engine.Suggest(t.Context(), fight)))
		want := engine.Advice{Revision: fight.Revision(), Options: []engine.AdviceOption{}, WaysOut: []engine.WayOut{}}
		require.Equal(t, want, must(engine.Advise(t.Context(), fight)))
	}
}

func TestSuggestionsAndAdviceAreAcceptedAsTheyStand(t *testing.T) {
	eachFight(t, 2, func(t *testing.T, c chaos) {
		fight := c.underWay(t, c.IntN(25))
		for step := range 6 {
			saved := must(fight.Save(engine.WithoutSeed()))
			next := must(engine.Suggest(t.Context(), fight))
			if view := must(fight.View()); view.Turn == "" && view.Question == nil {
				require.Nil(t, next)
				return
			}
			if step%3 == 0 {
				require.Equal(t, next, must(engine.Suggest(t.Context(), must(engine.Open(saved)))), "with another seed")
				advice, err := engine.Advise(t.Context(), fight, plainly, engine.Trials(2))
				if err != nil {
					refused(t, err, engine.NotAllowed, "open question")
				}
				for _, option := range advice.Options {
					require.NoError(t, errOf(must(engine.Open(saved)).Do(option.Command)), option.Label)
				}
			}
			require.NoError(t, errOf(fight.Do(next)), next)
		}
	})
}

func TestAdviceOnAReactionOffersOnlyTheUsualThree(t *testing.T) {
	fight := play(`{"rules":"guildsmen","combatants":[{"id":"a","side":"foes","sheet":{"maxHarm":1}},
		{"id":"b","side":"party","player":true,"sheet":{"maxHarm":1,"stats":{"tough":4}}}]}`,
		begin, cmd{"type": "attack", "actor": "a", "target": "b"})
	advice := must(engine.Advise(t.Context(), fight, engine.Seed("reaction"), engine.Trials(500)))
	require.Equal(t, "b", advice.Actor)
	require.Len(t, advice.Options, 3)
	require.Equal(t, cmd{"type": "answer", "reaction": "tough"}, advice.Options[0].Command)
	require.Equal(t, advice.Options[0].Command, must(engine.Suggest(t.Context(), fight)))
}

func TestAPlayersAdviceKnowsNothingOfTheHidden(t *testing.T) {
	setup := func(options, more string) string {
		return `{"rules":"guildsmen","options":{` + options + `},"combatants":[{"preset":"mara","side":"party"},
			{"preset":"brann","side":"party"},{"preset":"bandit","side":"foes","count":2}` + more + `]}`
	}
	const lurker = `,{"preset":"assassin","name":"Lurker","side":"cult","hidden":true}`
	advise := func(setup, seat string, tactics ...engine.Tactics) (engine.Advice, error) {
		return engine.Advise(t.Context(), play(setup, begin), engine.Seat(seat), engine.Seed("seat"), engine.Trials(50),
			engine.WithTactics(append(tactics, engine.Tactics{Side: "foes", Style: "plain"})...))
	}
	open := setup(`"playerOdds":true`, lurker)
	require.Equal(t, must(advise(setup(`"playerOdds":true`, ""), "mara")), must(advise(open, "mara")))
	refused(t, errOf(advise(setup("", lurker), "mara")), engine.NotAllowed, "playerOdds")
	refused(t, errOf(advise(open, "brann")), engine.NotAllowed, "own turns")
	for _, guess := range []engine.Tactics{{Combatant: "lurke"}, {Side: "cul"}} {
		message := strings.ToLower(failure(t, errOf(advise(open, "mara", guess))).Message)
		require.False(t, slices.ContainsFunc([]string{"lurker", "cult"}, func(it string) bool { return strings.Contains(message, it) }))
	}
}
