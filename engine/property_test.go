package engine_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/fray-engine/fray/engine"
)

// facts is everything that a fight shows, less its revision.
func facts(fight *engine.Fight) string {
	view := must(fight.View())
	view.Revision = 0
	return asJSON(view) + asJSON(must(fight.Log(engine.Last(12))))
}

func TestRandomPlayKeepsTheFightSound(t *testing.T) {
	eachFight(t, 10, func(t *testing.T, c chaos) {
		fight := play(c.setup())
		var delivered []engine.Event
		for range 70 {
			before := must(fight.Save())
			command, result, err := c.step(t, fight)
			require.NotNil(t, command, "the GM always has a legal command")
			if err != nil {
				require.Equal(t, before, must(fight.Save()), "a refused command changes nothing")
			}
			delivered = append(delivered, result.Events...)
			checkEvents(t, c.game, result.Events)
			view := must(fight.View())
			for _, it := range view.Combatants {
				require.True(t, *it.Damage >= 0 && *it.Damage <= *it.MaxDamage, asJSON(it))
				require.False(t, it.Status == "active" && *it.Damage == *it.MaxDamage, asJSON(it))
			}
			if view.Begun && !view.Over && view.Question == nil {
				require.True(t, slices.ContainsFunc(must(fight.Actions(engine.Actor(view.Turn))), func(a engine.Action) bool {
					return a.Type == "endTurn" || a.Type == "shakeOff"
				}), "a fight that is not over can go on without the GM's powers")
			}
		}
		require.Equal(t, delivered, must(fight.Log()), "each event is delivered once, as the log has it")
		_, err := engine.Start(must(fight.Next()))
		require.NoError(t, err, "the survivors can start another fight")
	})
}

func checkEvents(t *testing.T, g game, events []engine.Event) {
	t.Helper()
	sum := func(list any, key string) (total float64) {
		items, _ := list.([]any)
		for _, item := range items {
			if it, _ := item.(map[string]any); it["kept"] != false {
				n, _ := it[key].(float64)
				total += n
			}
		}
		return total
	}
	for _, e := range events {
		require.Contains(t, g.Events, e.Type)
		checkDeclared(t, g.ID, e)
		require.NotEmpty(t, e.Text)
		houses, _ := e.Data["house"].([]any)
		for _, name := range houses {
			require.True(t, slices.ContainsFunc(g.Options, func(f field) bool { return f.Name == name }) ||
				slices.Contains(g.Rulings, struct{ Name string }{name.(string)}), "%v is neither an option nor a ruling", name)
		}
		if e.Type == "roll" {
			require.InDelta(t, e.Data["total"], sum(e.Data["dice"], "face")+sum(e.Data["modifiers"], "amount"), 0, asJSON(e))
		}
		if e.Data["againstModifiers"] != nil {
			require.InDelta(t, e.Data["against"], sum(e.Data["againstModifiers"], "amount"), 0, asJSON(e))
		}
		if armor, _ := e.Data["armor"].(float64); e.Type == "damage" && e.Data["modifiers"] != nil {
			require.InDelta(t, e.Data["amount"], sum(e.Data["modifiers"], "amount")-armor, 0, asJSON(e))
		}
	}
}

func TestEveryListedActionIsAccepted(t *testing.T) {
	eachFight(t, 5, func(t *testing.T, c chaos) {
		fight := c.underWay(t, c.IntN(30))
		for _, seat := range [][]engine.Option{nil, {engine.Seat(must(fight.View()).Combatants[0].ID)}} {
			for _, action := range must(fight.Actions(seat...)) {
				commands := []cmd{action.Command}
				for _, target := range action.Targets {
					commands = append(commands, with(action.Command, cmd{"target": target}))
				}
				for _, command := range commands {
					require.NoError(t, errOf(fight.Do(command, seat...)), asJSON(command))
					must(fight.Undo())
				}
			}
		}
	})
}

func TestUndoAndRedoRetraceTheFight(t *testing.T) {
	eachFight(t, 6, func(t *testing.T, c chaos) {
		fight := play(c.setup())
		past := []string{facts(fight)}
		for range 50 {
			command, _, err := c.step(t, fight)
			if err != nil {
				continue
			}
			now, revision := facts(fight), fight.Revision()
			if command["type"] == "answer" {
				past = past[:len(past)-1]
			}
			require.True(t, must(fight.Undo()))
			require.Equal(t, past[len(past)-1], facts(fight))
			require.True(t, must(fight.Redo()))
			require.Equal(t, now, facts(fight))
			require.Equal(t, revision+2, fight.Revision())
			past = append(past, now)
		}
		fight = must(engine.Open(must(fight.Save())))
		for i := len(past) - 2; i >= 0; i-- {
			require.True(t, must(fight.Undo()))
			require.Equal(t, past[i], facts(fight))
		}
		require.False(t, must(fight.Undo()))
	})
}

func TestSavingAndOpeningChangesNothingThatFollows(t *testing.T) {
	eachFight(t, 6, func(t *testing.T, c chaos) {
		fight := play(c.setup())
		first, chunks := must(fight.Save()), []string{}
		for i := range 45 {
			whole, small := must(engine.Open(must(fight.Save()))), must(engine.Open(must(fight.Save(engine.WithoutHistory()))))
			since := fight.Revision()
			command, result, err := c.step(t, fight)
			for _, twin := range []*engine.Fight{whole, small} {
				again, againErr := twin.Do(command)
				require.Equal(t, err, againErr)
				require.Equal(t, result, again)
				require.Equal(t, must(fight.View()), must(twin.View()))
			}
			require.Equal(t, must(fight.Save()), must(whole.Save()))
			for i%4 == 0 && c.oneIn(2) {
				must(pick(c, []func() (bool, error){fight.Undo, fight.Undo, fight.Redo})())
			}
			chunks = append(chunks, must(fight.Save(engine.Since(since))))
		}
		require.Equal(t, must(fight.Save()), must(must(engine.Open(first, chunks...)).Save()))
	})
}

func TestNothingASeatReceivesHoldsASecret(t *testing.T) {
	eachFight(t, 10, func(t *testing.T, c chaos) {
		setup := c.setup()
		ghost := c.combatant("ghost", pick(c, []string{"party", "foes", "ghostly"}))
		ghost["hidden"], ghost["sheet"] = true, map[string]any{"weapons": []any{map[string]any{"id": "ghostblade"}}, "items": []any{map[string]any{"id": "ghostdust"}}}
		setup["combatants"] = append(setup["combatants"].([]map[string]any), ghost)
		fight, seat := play(setup), engine.Seat("c0.")
		check := func(received any) {
			text := strings.ToLower(asJSON(received))
			require.NotContains(t, text, "secret-seed")
			for _, it := range must(fight.View()).Combatants {
				if it.Hidden && it.ID != "c0." {
					require.NotContains(t, text, strings.ToLower(it.ID)+`"`)
					require.NotContains(t, text, "name-"+it.ID)
				}
			}
			require.NotContains(t, text, "ghost")
		}
		for range 60 {
			var received []any
			var command cmd
			if c.oneIn(3) {
				given, result, err := c.step(t, fight, seat)
				received = []any{given, result, err}
			} else if given, _, err := c.step(t, fight); err == nil {
				command = given
			}
			// The ghost never shows itself or parts with its gear, and the GM never says its side's name aloud.
			view := must(fight.View())
			if command["type"] == "give" && command["actor"] == "ghost" ||
				!slices.ContainsFunc(view.Combatants, func(it engine.Combatant) bool { return it.ID == "ghost" && it.Hidden }) ||
				slices.ContainsFunc(view.Combatants, func(it engine.Combatant) bool { return it.ID != "ghost" && it.Side == "ghostly" }) {
				must(fight.Undo())
				received = nil
			}
			check(received)
			check(must(fight.View(seat)))
			check(must(fight.Log(seat, engine.Last(15))))
		}
		check(must(fight.Log(seat)))
		check(must(fight.Actions(seat)))
	})
}
