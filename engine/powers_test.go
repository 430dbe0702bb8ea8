package engine_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/fray-engine/fray/engine"
)

// powered is a fight on the map between Ann and a sturdy witch who has this on her sheet.
func powered(a arena, sheet cmd) cmd {
	health := func(n int) cmd { return cmd{either(a, "maxHarm", "health"): n} }
	return cmd{"rules": a.rules, "seed": "powers", "combatants": []cmd{
		{"id": "witch", "side": "foes", "at": []int{0, 0}, "sheet": with(health(30), sheet)},
		{"id": "ann", "side": "party", "player": true, "at": []int{5, 0}, "sheet": health(40)},
	}}
}

func witchFirst(a arena) cmd {
	return either(a, begin, cmd{"type": "begin", "starters": []string{"witch", "ann"}})
}

func wand(a arena, more cmd) cmd {
	return cmd{"weapons": []cmd{with(with(either(a, nil, cmd{"damage": "1d4"}), cmd{"id": "wand"}), more)}}
}

func TestActionsAndViewsDescribePowers(t *testing.T) {
	inBothGames(t, func(a arena) {
		fight := play(powered(a, cmd{"temporary": 3, "abilities": []cmd{
			{"id": "ray", "damage": 1, "shape": "line", "radius": 20, "uses": 2, "recharge": 6, "free": true},
		}}), witchFirst(a))
		ray := func(options ...engine.Option) engine.Action {
			for _, action := range must(fight.Actions(options...)) {
				if action.Type == "useAbility" {
					return action
				}
			}
			return engine.Action{}
		}
		aimed := ray()
		require.Equal(a, []any{"line", true, []string{"ann"}}, []any{aimed.Shape, aimed.Free, aimed.Caught})
		require.Equal(a, [][]float64{{0, -2.5}, {20, -2.5}, {20, 2.5}, {0, 2.5}}, aimed.Outline)
		turned := ray(engine.At(0, 99))
		require.Empty(a, turned.Caught)
		require.Equal(a, [][]float64{{2.5, 0}, {2.5, 20}, {-2.5, 20}, {-2.5, 0}}, turned.Outline)

		must(fight.Do(aimed.Command))
		require.Contains(a, ray(engine.WithRefused()).Reason, "recharge")
		witch := find(a, must(fight.View()), "witch")
		require.Equal(a, 3, witch.Temporary)
		require.Equal(a, []engine.Power{
			{ID: "ray", List: "abilities", Label: "ray", Uses: 2, Left: 1, Recharge: 6, Spent: true, Free: true},
		}, witch.Powers)
		witch = find(a, must(fight.View(engine.Seat("ann"))), "witch")
		require.Zero(a, witch.Temporary+len(witch.Powers))
	})
}

func TestPlayersLearnNeitherASavesNumberNorARecharge(t *testing.T) {
	inBothGames(t, func(a arena) {
		save := "save: {with: " + either(a, "tough", "strength") + ", against: 977"
		f := a.fight(a.foe("witch", "abilities: [{id: hex, recharge: 2, "+save+"}, causes: [{condition: hexed, "+save+", repeat: true}}]}]"),
			a.pc("ann", ""))
		fail := either(a, []int{1, 1}, []int{1})
		f.Do("useAbility witch ann, ability: hex", append(fail, fail...)...).Pass(1).Do("endTurn", append(fail, 6)...).
			Says("recharge").Is("ann", "conditions.0.save.against: 977").Reopen().Knows("ann", "to save with").Keeps("ann", "977", "recharge")
	})
}

func TestTrialsKeepToUsesAndBringTheSummoned(t *testing.T) {
	inBothGames(t, func(a arena) {
		bats := cmd{"count": 2, "combatant": cmd{"name": "Bat", "sheet": cmd{either(a, "maxHarm", "health"): 2}}}
		alone := simulate(powered(a, wand(a, cmd{"uses": 2})), engine.Trials(200))
		setup := powered(a, wand(a, cmd{"uses": 2, "summons": bats}))
		helped := simulate(setup, engine.Trials(200))
		require.Contains(a, asJSON(helped.Combatants["witch"].Did), `"with":"wand","label":"Attack: wand","mean":2}`)
		require.Len(a, helped.Combatants, 2)
		require.Less(a, helped.Combatants["witch"].MeanDamage, alone.Combatants["witch"].MeanDamage)

		for _, style := range []string{"plain", "skilled"} {
			view := must(must(engine.Replay(setup, 0, engine.WithTactics(engine.Tactics{Style: style}))).View())
			require.True(a, view.Over)
			require.True(a, style == "skilled" || len(view.Combatants) == 6)
		}
	})
}

func TestPowersThatDoNothingAreWarnedOf(t *testing.T) {
	inBothGames(t, func(a arena) {
		save := cmd{"with": either(a, "tough", "strength"), "against": 9, "half": true}
		var paths []string
		for _, it := range must(engine.Warnings(powered(a, with(wand(a, cmd{"save": save, "raises": true}), cmd{"abilities": []cmd{
			{"id": "a", "damage": 1, "shape": "cone", "uses": 1, "recharge": 5},
			{"id": "b", "push": 5, "drain": 50, "save": save, "attack": "melee"},
			{"id": "fine", "damage": 1, "shape": "cone", "radius": 9, "spares": "allies", "drain": 50, "save": save},
		}})))) {
			paths = append(paths, it.Path[len("combatants[0].sheet."):])
		}
		require.Equal(a, []string{
			"weapons[0].save", "weapons[0].raises", "abilities[0].shape", "abilities[0].recharge",
			"abilities[1].drain", "abilities[1].save.half", "abilities[1].attack",
		}, paths)
	})
}

func TestAPowerForItsUserAloneIsAimedAtNobodyElse(t *testing.T) {
	inBothGames(t, func(a arena) {
		fight := play(powered(a, cmd{either(a, "harm", "damage"): 9, "abilities": []cmd{
			{"id": "wind", "heals": 3, "self": true},
			{"id": "call", "summons": cmd{"combatant": cmd{"preset": either(a, "wolf", "grayWolf")}}},
		}}), witchFirst(a))
		var aims [][]string
		for _, action := range must(fight.Actions()) {
			if action.Type == "useAbility" {
				aims = append(aims, action.Targets)
			}
		}
		require.Equal(t, [][]string{{"witch"}, {"witch"}}, aims)
		_, err := fight.Do(cmd{"type": "useAbility", "actor": "witch", "ability": "wind", "target": "ann"})
		require.ErrorContains(t, err, "works only on its user")
	})
}
