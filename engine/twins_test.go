package engine_test

import (
	"fmt"
	"regexp"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/fray-engine/fray/engine"
)

// twins are one seeded fight with a hidden creature and the same without. A player must not be able to tell which is
// theirs.
type twins struct {
	*testing.T
	plain, haunted *engine.Fight
	seat           engine.Option
}

// counters rise with the GM's commands too, such as the one that ends a hidden creature's turn.
var counters = regexp.MustCompile(`"revision":\d+|"q\d+"`)

// same makes one call on both fights, and returns what came of it in the plain one.
func same[T any](w twins, what string, call func(*engine.Fight) (T, error)) (T, error) {
	w.Helper()
	told := func(value T, err error) string { return counters.ReplaceAllString(asJSON(value), "") + fmt.Sprint(err) }
	value, err := call(w.plain)
	require.Equal(w, told(value, err), told(call(w.haunted)), what)
	return value, err
}

func (w twins) lookAlike(after string) {
	w.Helper()
	must(same(w, "the view after "+after, func(f *engine.Fight) (engine.View, error) { return f.View(w.seat) }))
	must(same(w, "the log after "+after, func(f *engine.Fight) ([]engine.Event, error) { return f.Log(w.seat, engine.Last(30)) }))
}

func (w twins) actions() []engine.Action {
	w.Helper()
	return must(same(w, "the actions", func(f *engine.Fight) ([]engine.Action, error) { return f.Actions(w.seat, engine.WithRefused()) }))
}

// try gives a command in both, answers its questions with the same real dice, and takes it back.
func (w twins) try(c chaos, command cmd, seat ...engine.Option) {
	w.Helper()
	what := asJSON(command)
	_, _ = same(w, "the odds of "+what, func(f *engine.Fight) (engine.Odds, error) { return f.Odds(command, w.seat) })
	do := func(command cmd, seat ...engine.Option) (*engine.Question, error) {
		return same(w, what, func(f *engine.Fight) (*engine.Question, error) {
			result, err := f.Do(command, seat...)
			if len(seat) == 0 && err == nil {
				// The GM's own question may offer the hidden one.
				return must(f.View(w.seat)).Question, nil
			}
			return result.Question, err
		})
	}
	question, err := do(command, seat...)
	if err != nil {
		return
	}
	for question != nil {
		must(same(w, "the view during "+what, func(f *engine.Fight) (engine.View, error) { return f.View(w.seat) }))
		answer := cmd{"type": "answer"}
		if dice := must(w.plain.View()).Question.Dice; dice != nil {
			faces := make([]int, dice.Count)
			for i := range faces {
				faces[i] = pick(c, []int{1, dice.Sides, 1 + c.IntN(dice.Sides)})
			}
			answer["dice"] = faces
		}
		must(w.haunted.Do(answer))
		question = must(w.plain.Do(answer)).Question
	}
	w.lookAlike(what)
	must(w.plain.Undo())
	must(w.haunted.Undo())
}

// newTwins has Ann, with an area of every kind, and Bob face two sturdy foes, one of whom is the hidden one's namesake.
func newTwins(t *testing.T, c chaos) twins {
	a := arena{t, c.game.ID}
	creature, sturdy := a.creature(), a.health(900)
	thrown, floored := "thrown", "knockedDown"
	if a.rules == "fifth" {
		thrown, floored = "ranged", "prone"
	}
	kit := with(sturdy, cmd{
		"weapons": []cmd{with(either(a, nil, cmd{"damage": "1d6"}), cmd{"id": "bomb", "kind": thrown, "radius": 15})},
		"items": []cmd{
			{"id": "mist", "heals": "1d4", "radius": 15, "friendly": true},
			{"id": "smoke", "radius": 15, "causes": []cmd{{"condition": floored}}},
		},
		"traits": []cmd{
			{"name": "Flame", "on": "hit", "damage": "1d2", "uses": 9}, {"name": "Leech", "on": "hit", "heal": 1},
			{"name": "Hex", "on": "hit", "causes": []cmd{{"condition": "hexed", "rounds": 1}}},
		},
	})
	kit = with(kit, either(a, cmd{"harm": 4}, cmd{"damage": 4, "abilities": []cmd{
		{"id": "blast", "damage": "1d4", "radius": 15, "attack": "ranged"}, {"id": "quake", "damage": "1d4", "radius": 15, "attack": "none"},
	}}))
	save := cmd{"with": either(a, "tough", "strength"), "against": 9}
	abilities, _ := kit["abilities"].([]cmd)
	kit["abilities"] = append(abilities, cmd{
		"id": "breath", "damage": "1d4", "shape": "cone", "radius": 30, "save": with(save, cmd{"half": true}), "recharge": 5,
		"drain": 100, "push": 5, "temporary": "1d4", "causes": []cmd{{"condition": "hexed", "save": with(save, cmd{"repeat": true})}},
	}, cmd{"id": "nova", "damage": 2, "shape": "around", "radius": 20, "spares": "allies", "drain": 50, "uses": 1},
		cmd{"id": "call", "summons": cmd{"count": 3, "combatant": cmd{"preset": creature}}})
	roller := pick(c, []string{"table", "engine"})
	cast := []any{
		cmd{"id": "ann", "side": "party", "player": true, "roller": roller, "at": []int{0, 0}, "sheet": kit},
		cmd{"id": "bob", "side": "party", "player": true, "at": []int{0, 5}, "sheet": sturdy},
		cmd{"side": "foes", "preset": creature, "at": []int{5, 0}, "sheet": sturdy},
		cmd{"id": "orc", "side": "foes", "at": []int{10, 5}, "sheet": sturdy},
	}
	ghost := cmd{"side": "foes", "preset": creature, "hidden": true, "at": []int{12, 8}, "roller": pick(c, []string{"table", "engine"}),
		"sheet": with(a.health(2), cmd{"traits": []cmd{
			{"name": "Thorns", "on": "struck", "damage": "1d2"}, {"name": "Chill", "on": "near", "within": 30, "damage": "1d2"},
			{"name": "Burst", "on": "death", "within": 30, "damage": "1d2"},
		}})}
	options := cmd{"playerOdds": c.oneIn(2)}
	start := func(cast []any, starters ...string) *engine.Fight {
		setup := cmd{"rules": c.game.ID, "seed": t.Name(), "options": options, "combatants": cast}
		return play(setup, either(a, begin, cmd{"type": "begin", "starters": starters}))
	}
	return twins{t, start(cast, "ann", "bob", creature, "orc"),
		start(slices.Insert(slices.Clone(cast), 1+c.IntN(4), any(ghost)), "ann", "bob", creature+"1", "orc", creature+"2"), engine.Seat("ann", "bob")}
}

func TestAPlayerCannotTellTwinFightsApartByAnyAction(t *testing.T) {
	eachFight(t, 5, func(t *testing.T, c chaos) {
		w, areas := newTwins(t, c), 0
		w.lookAlike("the start")
		for _, action := range w.actions() {
			// The hidden one takes a turn, and has a say in who gets away or stands down.
			if action.Reason != "" || action.Group == "turn" || action.Group == "escape" {
				continue
			}
			w.try(c, action.Command, w.seat)
			for _, target := range action.Targets {
				w.try(c, with(action.Command, cmd{"target": target}), w.seat)
			}
			// The first point catches the hidden one alone, and the second everyone.
			for _, at := range [][]int{{24, 16}, {5, 5}} {
				if action.Radius > 0 {
					command := with(action.Command, cmd{"at": at})
					delete(command, "target")
					w.try(c, command, w.seat)
					w.try(c, command)
					areas++
				}
			}
		}
		require.GreaterOrEqual(t, areas, 6)
	})
}

func TestAnAuraAndABurstTellNothingOfAHiddenOneInThem(t *testing.T) {
	eachFight(t, 5, func(t *testing.T, c chaos) {
		w, a := newTwins(t, c), arena{t, c.game.ID}
		save := cmd{"with": either(a, "tough", "strength"), "against": 9, "half": true}
		wave := cmd{"within": 30, "damage": "1d4", "save": save}
		traits := []cmd{with(wave, cmd{"name": "Burst", "on": "death"}), {"name": "Glow", "on": "near", "within": 30, "damage": 1}}
		for _, f := range []*engine.Fight{w.plain, w.haunted} {
			must(f.Do(cmd{"type": "editSheet", "target": "bob", "sheet": cmd{"traits": traits}}))
		}
		w.try(c, cmd{"type": "setStatus", "target": "bob", "status": "dead"})
		for range 4 {
			must(w.plain.Do(endTurn))
			must(w.haunted.Do(endTurn))
		}
		must(w.haunted.Do(endTurn))
		w.lookAlike("a round")
	})
}

func TestAnAreaStillHurtsTheHiddenOneWithTheEnginesDice(t *testing.T) {
	inBothGames(t, func(a arena) {
		bomb := "weapons: [" + a.sword("radius: 10, kind: "+either(a, "bow", "ranged")) + "], traits: [{name: Sure, on: attack, modifier: 50}] | at: [0, 0]"
		f := a.fight(a.pc("ann", bomb), a.foe("ghost", "| hidden: true, at: [30, 0]"), a.foe("orc", "| at: [35, 0]"))
		f.As("ann").Do("attack ann, at: [22, 0]").Omits("roll").Omits("attack").Keeps("ann", "ghost", "omeone")
		require.Positive(a, f.View().Get(`combatants.#(id=="ghost").damage`).Int())
	})
}

func TestAHiddenTurnLooksLikeTheOneBeforeOrAfterIt(t *testing.T) {
	eachFight(t, 5, func(t *testing.T, c chaos) {
		w, hiddenTurns := newTwins(t, c), 0
		screen := func(f *engine.Fight) string {
			view := must(f.View(w.seat))
			view.Turn, view.Revision = view.ShownTurn, 0
			var reaches []any
			for _, action := range must(f.Actions(w.seat, engine.WithRefused())) {
				reaches = append(reaches, action.Command, action.Reach)
			}
			return asJSON([]any{view, reaches})
		}
		ghost := arena{t, c.game.ID}.creature() + "2"
		order := must(w.plain.View()).Order
		// At 0 the hidden one opens each round.
		place := c.IntN(len(order) + 1)
		must(w.haunted.Do(cmd{"type": "reorder", "order": slices.Insert(slices.Clone(order), place, ghost)}))
		for range 3 * len(order) {
			if turn := must(w.plain.View()).Turn; turn == "ann" {
				for _, f := range []*engine.Fight{w.plain, w.haunted} {
					must(f.Do(cmd{"type": "act", "actor": "ann", "text": "waves"}))
				}
			}
			before, round := screen(w.plain), must(w.plain.View()).Round
			must(w.plain.Do(endTurn))
			must(w.haunted.Do(endTurn))
			if must(w.haunted.View()).Turn == ghost {
				if hiddenTurns++; must(w.haunted.View()).Round > round {
					before = screen(w.plain)
				}
				require.Equal(t, before, screen(w.haunted))
				must(w.haunted.Do(endTurn))
			}
			w.lookAlike("a turn")
		}
		require.GreaterOrEqual(t, hiddenTurns, 2)
	})
}

func TestAHiddenCreaturesQuestionIsNotToldOf(t *testing.T) {
	fight := play(ambush, begin, cmd{"type": "setRoller", "target": "lurker", "roller": "table"})
	answer := errOf(fight.Do(cmd{"type": "answer"}, mara))
	require.NotNil(t, must(fight.Do(cmd{"type": "check", "actor": "lurker", "with": "luck"})).Question)
	require.Equal(t, answer, errOf(fight.Do(cmd{"type": "answer"}, mara)))
	refused(t, errOf(fight.Do(strike, mara)), engine.NotAllowed, "Wait a moment for the GM")
	require.Empty(t, must(fight.Actions(mara)))
}

func TestPlayersSeeOnlyTheEffectOfWhatAHiddenCreatureDoes(t *testing.T) {
	inBothGames(t, func(a arena) {
		kit := "items: [{id: tonic, count: 9, heals: 1d4}]" + either(a, "", ", abilities: [{id: mend, friendly: true, heals: 1d4}]")
		f := a.fight(a.foe("ghost", kit+" | hidden: true"), a.pc("ann", ""), a.foe("orc", "")).Do("damage orc, amount: 9")
		f.Do("useItem ghost orc, item: tonic", 2).Do("give ghost orc, item: tonic, force: true").Knows("ann", "orc is healed", "gets tonic")
		if a.rules == "tharsis" {
			f.Do("useAbility ghost orc, ability: mend, force: true", 3).Damage("orc", 4).
				Do("rescue ghost orc, force: true", 20).Pass(1).Do("attack ann orc", 2)
		}
		f.Reopen().Keeps("ann", "omeone", "ghost", `"actor":null`)
	})
}

func TestIDsAreTheSameWithOrWithoutUnseenNamesakes(t *testing.T) {
	eachFight(t, 60, func(t *testing.T, c chaos) {
		creature := arena{t, c.game.ID}.creature()
		some := func(more cmd) cmd {
			entry := with(cmd{"side": "foes", "preset": creature}, more)
			if c.oneIn(3) {
				entry["count"] = 2
			}
			return entry
		}
		cast := []any{cmd{"id": "ann", "side": "party", "preset": c.game.Presets[0].ID}}
		for range c.IntN(3) {
			cast = append(cast, some(nil))
		}
		unseen := func() cmd { return some(pick(c, []cmd{{"hidden": true}, {"arrives": 5}})) }
		start := func(cast []any) *engine.Fight { return play(cmd{"rules": c.game.ID, "combatants": cast}) }
		w := twins{t, start(cast), start(slices.Insert(slices.Clone(cast), c.IntN(len(cast)+1), any(unseen()))), engine.Seat("ann")}
		w.lookAlike("the start")
		for range 3 {
			if c.oneIn(3) {
				must(w.haunted.Do(cmd{"type": "join", "combatant": unseen()}))
			}
			join := cmd{"type": "join", "combatant": some(nil)}
			must(w.plain.Do(join))
			must(w.haunted.Do(join))
			w.lookAlike(asJSON(join))
		}
		w.haunted = must(engine.Open(must(w.haunted.Save())))
		w.lookAlike("reopening")
		w.actions()
		w.plain, w.haunted = play(must(w.plain.Next())), play(must(w.haunted.Next(engine.Sides("party", "foes"))))
		for _, it := range must(w.plain.View(w.seat)).Combatants {
			require.Equal(t, it.Name, find(t, must(w.haunted.View(w.seat)), it.ID).Name)
		}
	})
}

func TestALoneWolfKeepsTheGMsIDAndShowsPlayersAnother(t *testing.T) {
	a := arena{t, "tharsis"}
	wolf := "name: Wolf, side: foes, "
	f := a.ready("", a.pc("ann", ""), wolf+a.sheet(""), wolf+a.sheet("| hidden: true")).Do("begin, starters: [ann, wolf1, wolf2]")
	f.As("ann").Do("attack ann wolf", a.five()...).Damage("wolf1", 5).Do("remove wolf1").Reopen().Keeps("ann", "wolf1")
	f = a.ready("", a.pc("ann", ""), wolf+a.sheet("| count: 2")).Do("setHidden wolf1, hidden: true")
	require.Equal(t, `["wolf","Wolf"]`, f.Seen("ann").Get("view.combatants.1.[id,name]").Raw)
}
