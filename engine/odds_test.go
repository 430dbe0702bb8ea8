package engine_test

import (
	"math/big"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/fray-engine/fray/engine"
)

// count adds up what a command comes to in live play, over every face of every die.
type count struct {
	fight            *engine.Fight
	actor, target    string
	drop, missed     *big.Rat
	damage, backfire map[int]*big.Rat
	// tied is the weight of the opposed rolls that were tied.
	tied *big.Rat
	left int
}

// walk gives the command with these dice, and branches on each die that it then asks for.
func (n *count) walk(command cmd, dice []int, weight *big.Rat) {
	if n.left--; n.left < 0 {
		return
	}
	result := must(n.fight.Do(with(command, cmd{"dice": dice})))
	events := result.Events
	for result.Question != nil && result.Question.Kind != "roll" {
		result = must(n.fight.Do(cmd{"type": "answer"}))
		events = append(events, result.Events...)
	}
	must(n.fight.Undo())
	target, amounts, dropped, missed := n.target, map[any]int{}, false, false
	for _, e := range events {
		switch {
		case e.Type == "tie":
			n.tied.Add(n.tied, weight)
			return
		case e.Type == "miss" && e.Data["target"] == target:
			missed = true
		case e.Type == "damage":
			amounts[e.Data["target"]] += int(e.Data["amount"].(float64))
		case e.Type == "status" && e.Data["target"] == target:
			dropped = true
		}
	}
	if q := result.Question; q != nil {
		for face := 1; face <= q.Dice.Sides; face++ {
			n.walk(command, append(dice[:len(dice):len(dice)], face), new(big.Rat).Mul(weight, big.NewRat(1, int64(q.Dice.Sides))))
		}
		return
	}
	add := func(rows map[int]*big.Rat, amount int) {
		if rows[amount] == nil {
			rows[amount] = new(big.Rat)
		}
		rows[amount].Add(rows[amount], weight)
	}
	if add(n.damage, amounts[target]); missed {
		n.missed.Add(n.missed, weight)
	}
	if add(n.backfire, amounts[n.actor]); dropped {
		n.drop.Add(n.drop, weight)
	}
}

// agrees compares odds with the count. A tie is rolled again from the same state, so it only rescales the rest.
func (n *count) agrees(t *testing.T, odds engine.Odds, logsMisses bool) {
	t.Helper()
	untied := new(big.Rat).Sub(big.NewRat(1, 1), n.tied)
	exact := func(weight *big.Rat) string { return new(big.Rat).Quo(weight, untied).String() }
	require.Equal(t, exact(n.drop), odds.Drop.Exact)
	if logsMisses {
		require.Equal(t, exact(new(big.Rat).Sub(untied, n.missed)), odds.Hit.Exact)
	}
	for _, pair := range []struct {
		want map[int]*big.Rat
		got  []engine.AmountChance
	}{{n.damage, odds.Damage}, {n.backfire, odds.Backfire}} {
		require.Len(t, pair.got, len(pair.want))
		for _, row := range pair.got {
			require.Equal(t, exact(pair.want[row.Amount]), row.Exact, "amount %d", row.Amount)
		}
	}
}

func TestOddsEqualACountOverLivePlay(t *testing.T) {
	compared := 0
	eachFight(t, 10, func(t *testing.T, c chaos) {
		fight := c.underWay(t, c.IntN(12))
		view := must(fight.View())
		for _, it := range view.Combatants {
			must(fight.Do(cmd{"type": "setRoller", "target": it.ID, "roller": "table"}))
		}
		var commands []cmd
		for _, action := range must(fight.Actions()) {
			target, _ := action.Command["target"].(string)
			// A rescuer would take the blow in the target's place, and a group's ties are each their own.
			if action.Odds && action.Group != "gm" && action.Type != "groupAttack" && target != "" && target != action.Actor &&
				find(t, view, target).Status == "active" && !has(find(t, view, target), "Rescued by") {
				commands = append(commands, action.Command)
			}
		}
		if len(commands) == 0 {
			return
		}
		command := commands[c.IntN(1+c.IntN(len(commands)))]
		n := &count{fight, command["actor"].(string), command["target"].(string), new(big.Rat), new(big.Rat), map[int]*big.Rat{}, map[int]*big.Rat{}, new(big.Rat), 2500}
		if n.walk(command, []int{}, big.NewRat(1, 1)); n.left >= 0 {
			compared++
			n.agrees(t, must(fight.Odds(command)), slices.Contains([]any{"attack", "calledShot", "kick", "grapple"}, command["type"]))
		}
	})
	require.Positive(t, compared)
	t.Log("compared", compared)
}

func has(c engine.Combatant, label string) bool {
	for _, fact := range c.Facts {
		if fact.Label == label {
			return true
		}
	}
	return false
}

const doorway = `{"rules":"guildsmen","roller":"table","combatants":[
	{"name":"A","count":3,"side":"party","player":true,"sheet":{"skills":{"throwdown":0},"weapons":[{"id":"sword"}]}},
	{"id":"bear","side":"foes","sheet":{"reactive":false,"maxHarm":6}}]}`

func TestGroupAttackOddsEqualACount(t *testing.T) {
	fight, command := play(doorway, begin), cmd{"type": "groupAttack", "actor": "a1", "target": "bear", "members": []string{"a2"}}
	n := &count{fight, "a1", "bear", new(big.Rat), new(big.Rat), map[int]*big.Rat{}, map[int]*big.Rat{}, new(big.Rat), 2500}
	n.walk(command, []int{}, big.NewRat(1, 1))
	odds := must(fight.Odds(command))
	n.agrees(t, odds, false)
	// Each needs a 7 with the other's +1, and so misses on 15 of 36.
	require.Equal(t, "119/144", odds.Hit.Exact)
}

func TestALargeGroupHasExactOddsWithoutOverflow(t *testing.T) {
	fight := play(`{"rules":"guildsmen","combatants":[{"name":"A","count":12,"side":"party","sheet":{"modifier":-9}},
		{"id":"x","side":"foes","sheet":{"maxHarm":40}}]}`, begin)
	odds := must(fight.Odds(cmd{"type": "groupAttack", "actor": "a1", "target": "x"}))
	// Each rolls at -9 + 11 against 0. Of the 1,296 rolls, 125 tie and 310 lose.
	miss := new(big.Rat).SetFrac(new(big.Int).Exp(big.NewInt(310), big.NewInt(12), nil), new(big.Int).Exp(big.NewInt(1171), big.NewInt(12), nil))
	require.Equal(t, miss.String(), odds.Damage[0].Exact)
}

func TestChecksHaveOdds(t *testing.T) {
	fight := play(ambush, begin, cmd{"type": "addCondition", "target": "mara", "condition": "entangled"})
	for want, command := range map[string]cmd{
		"5/12":     {"type": "check", "actor": "mara", "with": "tough"},
		"95/144":   {"type": "check", "actor": "mara", "with": "tough", "advantage": true},
		"25/144":   {"type": "check", "actor": "mara", "with": "tough", "disadvantage": true},
		"1/2":      {"type": "check", "actor": "mara", "with": "tough", "target": "tam"},
		"1/6":      {"type": "shakeOff", "actor": "mara", "condition": "entangled"},
		"435/1156": {"type": "flee", "actor": "tam"},
		// Tam helps on 15 of 36, and Mara then passes on 21 instead of 15.
		"35/72": {"type": "check", "actor": "mara", "with": "tough", "helpers": []string{"tam"}},
	} {
		require.Equal(t, want, must(fight.Odds(command)).Hit.Exact, asJSON(command))
	}
}

func TestADefenderComparesReactionsWithTheDiceSoFar(t *testing.T) {
	fight := play(ambush, begin, strike)
	require.Equal(t, "721/1156", must(fight.Odds(cmd{"type": "answer", "reaction": "nimble"})).Hit.Exact)
	require.Equal(t, "861/1171", must(fight.Odds(cmd{"type": "answer", "reaction": "tough"})).Hit.Exact)

	// A called shot of 7 + 2 has failed. Nimble +1 beats it on a 9 or more: 10 of 36.
	fight = play(ambush, begin, cmd{"type": "calledShot", "actor": "mara", "target": "bandit", "dice": []int{3, 4}})
	odds := must(fight.Odds(cmd{"type": "answer", "reaction": "nimble"}))
	require.Equal(t, []string{"0/1", "13/18"}, []string{odds.Hit.Exact, odds.Backfire[0].Exact})
}

func TestExplodingDamageSaysWhatIsLeftOut(t *testing.T) {
	fight := play(`{"rules":"tharsis","combatants":[{"id":"a","side":"x","sheet":{"health":9,"weapons":[{"id":"w","damage":"1d6!"}]}},
		{"id":"b","side":"y","sheet":{"health":9}}]}`)
	odds := must(fight.Odds(cmd{"type": "attack", "actor": "a", "target": "b"}))
	require.Equal(t, "11/20", odds.Hit.Exact)
	total, _ := new(big.Rat).SetString(odds.CutOff.Exact)
	for _, row := range odds.Damage {
		share, _ := new(big.Rat).SetString(row.Exact)
		total.Add(total, share)
	}
	require.Equal(t, "1/1", total.String())
	require.Less(t, odds.CutOff.P, 1e-9)
}

func TestOddsThatAreTooMuchWorkSuggestSimulating(t *testing.T) {
	fight := play(`{"rules":"guildsmen","combatants":[{"name":"A","count":199,"side":"party"},{"id":"x","side":"foes","sheet":{"maxHarm":100000}}]}`, begin)
	refused(t, errOf(fight.Odds(cmd{"type": "groupAttack", "actor": "a1", "target": "x"})), engine.Limit, "Simulate")
}

func TestAWholePartyCanHelpOrRun(t *testing.T) {
	fight := play(`{"rules":"guildsmen","combatants":[{"name":"A","count":16,"side":"party"},{"id":"x","side":"foes"}]}`, begin)
	// Only 12 on the dice with all eight helpers, who each pass on 15 of 36, reaches 20.
	check := cmd{"type": "check", "actor": "a1", "with": "luck", "difficulty": 20, "helpers": []string{"a2", "a3", "a4", "a5", "a6", "a7", "a8", "a9"}}
	require.Equal(t, big.NewRat(5*5*5*5*5*5*5*5, 36*12*12*12*12*12*12*12*12).String(), must(fight.Odds(check)).Hit.Exact)
	require.Equal(t, "1/65536", must(fight.Odds(cmd{"type": "flee", "actor": "a1", "together": true})).Hit.Exact)
}
