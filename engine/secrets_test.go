package engine_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/fray-engine/fray/engine"
	"github.com/fray-engine/fray/engine/internal/playtest"
)

func TestATraitIsNamedToItsOwnSideAndToNoOther(t *testing.T) {
	inBothGames(t, func(a arena) {
		mine := traits("{name: Keen, on: attack, modifier: 1}", "{name: Leech, on: hit, damage: 1, heal: 1}")
		theirs := traits("{name: Blur, on: attacked, modifier: -1}", "{name: Hide, on: hurt, reduce: 1}", "{name: Thorns, on: struck, damage: 1}",
			"{name: Stubborn, on: drop, heal: 4}", "{name: Knit, on: turnStart, heal: 1}", "{name: Steady, immune: [knockedDown]}")
		own, other := []string{"Keen", "Leech"}, []string{"Blur", "Hide", "Thorns", "Stubborn", "Knit", "Steady"}
		a.fight(a.pc("ann", mine), a.foe("orc", theirs)).Do(slash, a.five()...).Pass(1).Do("damage orc, amount: 99").
			Do("addCondition orc, condition: knockedDown").Reopen().
			Knows("ann", own...).Keeps("ann", other...).Knows("orc", other...).Keeps("orc", own...)
		a.fight(a.pc("ann", ""), a.foe("orc", theirs)).Do(slash, a.five()...).Knows("orc", "Hide")
	})
}

// lurk has the hidden one do, or suffer, something that touches nobody else.
func lurk(c chaos, fight *engine.Fight) {
	own := slices.DeleteFunc(must(fight.Actions(engine.Actor("ghost"))), func(a engine.Action) bool {
		_, many := a.Command["targets"]
		return a.Actor != "ghost" || a.Radius > 0 || many || a.Command["target"] != nil && a.Command["target"] != "ghost"
	})
	commands := []cmd{
		{"type": "damage", "target": "ghost", "amount": "1d8", "reason": "trap"}, {"type": "heal", "target": "ghost", "amount": "1d4"},
		{"type": "addCondition", "target": "ghost", "condition": pick(c, []string{"burning", "poisoned", "knockedDown", "dying"})},
		{"type": "rename", "target": "ghost", "name": "Shade"}, {"type": "editSheet", "target": "ghost", "sheet": cmd{}},
		{"type": "give", "target": "ghost", "item": "coin"}, {"type": "setRoller", "target": "ghost", "roller": "engine"},
		{"type": "flee", "actor": "ghost", "force": true},
	}
	command := pick(c, commands)
	if len(own) > 0 && !c.oneIn(3) {
		command = pick(c, own).Command
	}
	result, err := fight.Do(command)
	for err == nil && result.Question != nil {
		result, err = fight.Do(cmd{"type": "answer"})
	}
}

func TestASeatsLogIsTheSameWithOrWithoutAHiddenCreatureThatTouchesNobody(t *testing.T) {
	eachFight(t, 8, func(t *testing.T, c chaos) {
		a := arena{t, c.game.ID}
		creature := a.creature()
		cast := []any{cmd{"id": "ann", "side": "party", "preset": c.game.Presets[0].ID}, cmd{"id": "orc", "side": "foes", "preset": creature}}
		ghost := c.combatant("ghost", pick(c, []string{"foes", "party", "others"}))
		if ghost["hidden"], ghost["player"] = true, false; c.oneIn(2) {
			ghost["preset"] = creature
			delete(ghost, "name")
		}
		told := func(cast []any) (log []any) {
			fight := play(cmd{"rules": c.game.ID, "seed": "same", "combatants": cast})
			haunted := len(cast) > 2
			must(fight.Do(either(a, begin, cmd{"type": "begin", "starters": []string{"ann"}})))
			for turns := 0; turns < 6; {
				for i := 0; haunted && i < 2; i++ {
					lurk(c, fight)
				}
				if turn := must(fight.View()).Turn; turn != "ghost" {
					must(fight.Do(cmd{"type": "damage", "target": turn, "amount": "1d2", "dice": []int{1}}))
					turns++
				}
				if turns < 6 {
					must(fight.Do(endTurn))
				}
			}
			for _, e := range must(fight.Log(engine.Seat("ann"))) {
				delete(e.Data, "revision")
				log = append(log, asJSON(e.Data))
			}
			return log
		}
		require.Equal(t, told(cast), told(slices.Insert(slices.Clone(cast), 1+c.IntN(2), any(ghost))))
	})
}

func TestNumbersLeaveNoGapForThoseUnseen(t *testing.T) {
	a := arena{t, "tharsis"}
	wolf := func(more string) string { return "side: foes, preset: grayWolf, " + more }
	seen := func(f *playtest.Fight, names ...string) {
		t.Helper()
		require.Equal(t, names, playtest.Texts(f.Seen("ann").Get(`view.combatants.#(side=="foes")#.name`)))
	}
	one, two, three := "Gray wolf 1", "Gray wolf 2", "Gray wolf 3"
	f := a.ready("", a.pc("ann", ""), wolf(""), wolf("hidden: true"), wolf(""))
	seen(f, one, two)
	seen(f.Do("join, combatant: {"+wolf("")+"}"), one, two, three)
	seen(a.ready("", a.pc("ann", ""), wolf("count: 3")).Do("setHidden gray-wolf2, hidden: true"), one, two)
	seen(a.ready("", a.pc("ann", ""), wolf("hidden: true"), wolf("")), "Gray wolf")
	f = a.ready("", a.pc("ann", ""), wolf("count: 2"), wolf("hidden: true"), wolf("arrives: 3"), wolf("arrives: 2"))
	seen(f.Do("begin, starters: [ann, gray-wolf1, gray-wolf2]").Pass(4), one, two, three)
}

func TestADisguiseLeavesNoTraceOfTheOldName(t *testing.T) {
	inBothGames(t, func(a arena) {
		f := a.fight(a.pc("ann", ""), "name: Vampire Lord, side: foes, hidden: true, "+a.sheet("")).
			Do("rename vampire-lord, name: Old Man").Do("setHidden vampire-lord, hidden: false").Reopen()
		f.As("ann").Asks("roll", "ann", "attack ann old-man").Reopen().Do("answer", a.five()...).Pass(1).
			Do("addCondition ann, condition: Dazed, source: vampire-lord").Keeps("ann", "ampire").Knows("ann", "Old Man")
		f.Next("").Keeps("ann", "ampire")
	})
}

func TestAHiddenDelayOrBurnIsNotTold(t *testing.T) {
	g := arena{t, "guildsmen"}
	g.ready("", g.pc("ann", ""), g.pc("spy", "| hidden: true, conditions: [{condition: burning}]")).
		Do("passTime, minutes: 1").Says("was hurt").Keeps("ann", "was hurt")
	inBothGames(t, func(a arena) {
		a.fight(a.foe("ghost", "| hidden: true"), a.pc("ann", "")).Do("delay ghost, after: ann").Keeps("ann", "delay")
	})
}

func TestAHiddenRescuerLeavesAPlayersOddsAlone(t *testing.T) {
	fight := play(`{"rules":"tharsis","options":{"playerOdds":true},"combatants":[{"id":"ann","side":"party","sheet":{"health":9}},
		{"id":"orc","side":"foes","sheet":{"health":9}},{"id":"ghost","side":"foes","hidden":true,"sheet":{"health":9,"naturalAC":18}}]}`,
		`{"type":"begin","starters":["ghost","ann"]}`, `{"type":"rescue","actor":"ghost","target":"orc","dice":[15]}`)
	attack := cmd{"type": "attack", "actor": "ann", "target": "orc"}
	player, gm := must(fight.Odds(attack, engine.Seat("ann"))), must(fight.Odds(attack))
	require.Equal(t, []string{"11/20", "", "3/20", "ghost"}, []string{player.Hit.Exact, player.Target, gm.Hit.Exact, gm.Target})
}
