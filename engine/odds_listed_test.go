package engine_test

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/fray-engine/fray/engine"
)

func TestGroupAttackOddsLeaveOutWhoeverHasActed(t *testing.T) {
	fight := play(doorway, begin, cmd{"type": "attack", "actor": "a1", "target": "bear", "dice": []int{1, 1}}, endTurn)
	group := cmd{"type": "groupAttack", "actor": "a2", "target": "bear"}
	// A2 and A3 each need a 6, with +1 from each of the two others, and so miss on 10 of 36.
	require.Equal(t, "299/324", must(fight.Odds(group)).Hit.Exact)
	require.Equal(t, must(fight.Odds(with(group, cmd{"members": []string{"a3"}}))), must(fight.Odds(group)))
}

// meanDealt plays a command many times with fair dice, and returns the mean damage that someone takes.
func meanDealt(fight *engine.Fight, command cmd, target string, times int) float64 {
	dice, total := rand.New(rand.NewPCG(1, 2)), 0.0
	for range times {
		for result := must(fight.Do(command)); ; {
			for _, e := range result.Events {
				if e.Type == "damage" && e.Data["target"] == target {
					total += e.Data["amount"].(float64)
				}
			}
			if result.Question == nil {
				break
			}
			answer := cmd{"type": "answer"}
			if wanted := result.Question.Dice; wanted != nil {
				faces := make([]int, wanted.Count)
				for i := range faces {
					faces[i] = 1 + dice.IntN(wanted.Sides)
				}
				answer["dice"] = faces
			}
			result = must(fight.Do(answer))
		}
		must(fight.Undo())
	}
	return total / float64(times)
}

func TestEveryListedActionHasTheOddsOfPlayingItInMidRound(t *testing.T) {
	times := 300
	if brief() {
		times = 60
	}
	for rules, presets := range map[string][]string{
		"guildsmen": {"mara", "brann", "wren", "bandit", "wolf"}, "tharsis": {"ilse", "maud", "corvin", "brigand", "ogre"},
	} {
		var combatants []cmd
		for i, preset := range presets {
			combatants = append(combatants, cmd{"id": preset, "preset": preset, "side": []string{"party", "foes"}[i/3]})
		}
		fight, weighed := play(cmd{"rules": rules, "seed": "buttons", "combatants": combatants}, begin), 0
		for range 3 {
			turn := must(fight.View()).Turn
			for _, c := range combatants {
				must(fight.Do(cmd{"type": "setRoller", "roller": "table", "target": c["id"]}))
			}
			for _, action := range must(fight.Actions(engine.Actor(turn))) {
				if !action.Odds || !action.Hostile {
					continue
				}
				weighed++
				odds, variance := must(fight.Odds(action.Command)), 0.0
				for _, row := range odds.Damage {
					variance += row.P * math.Pow(float64(row.Amount)-odds.MeanDamage, 2)
				}
				mean := meanDealt(fight, action.Command, action.Command["target"].(string), times)
				require.InDelta(t, odds.MeanDamage, mean, 4*math.Sqrt(variance/float64(times)), "%s: %s", turn, action.Label)
			}
			// Whoever has had their turn has spent it.
			result := must(fight.Do(listedFor(fight, turn, "attack").Command))
			for result.Question != nil {
				result = must(fight.Do(cmd{"type": "answer"}))
			}
			for result = must(fight.Do(endTurn)); result.Question != nil; {
				result = must(fight.Do(cmd{"type": "answer"}))
			}
		}
		require.Greater(t, weighed, 6, rules)
	}
}

func listedFor(fight *engine.Fight, actor, kind string) (found engine.Action) {
	for _, action := range must(fight.Actions(engine.Actor(actor))) {
		if action.Type == kind {
			return action
		}
	}
	return found
}
