package engine_test

import (
	"encoding/json"
	"math"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/fray-engine/fray/engine"
)

// ruin is a fight among random walls and zones, with gear that pushes and leaves more.
func (c chaos) ruin() (setup cmd, solid [][4]float64) {
	var all, ground []cmd
	fine := func() float64 { return float64(c.IntN(200))/4 + 0.1 }
	for range 10 {
		x, y := fine(), fine()
		it := [4]float64{x, y, x + float64(c.IntN(50))/2 - 12, y + float64(c.IntN(50))/2 - 12}
		kind := pick(c, []string{"wall", "wall", "window", "low", "door"})
		if all = append(all, wall(kind, it[0], it[1], it[2], it[3])); kind == "wall" || kind == "window" {
			solid = append(solid, it)
		}
	}
	for _, kind := range []cmd{
		{"difficult": true}, {"impassable": true}, {"difficult": true, "secret": true}, {"impassable": true, "secret": true},
		{"traits": []cmd{{"name": "Spikes", "on": "enter", "damage": 1}}},
	} {
		x, y := fine(), fine()
		ground = append(ground, patch("", x, y, x+9, y+7, kind))
	}
	gear := json.RawMessage(`{"items":[{"id":"gale","count":9,"push":15},{"id":"tar","count":9,"radius":6,` +
		`"leaves":{"rounds":2,"zone":{"difficult":true,"traits":[{"name":"Tar","on":"enter","damage":1}]}}}]}`)
	var fighters []cmd
	for i, id := range []string{"a", "b", "c", "d", "e"} {
		fighters = append(fighters, cmd{
			"id": id, "side": []string{"party", "foes"}[i%2], "preset": pick(c, c.game.Presets).ID, "sheet": gear,
			"hidden": i == 3, "size": pick(c, []int{0, 0, 10}),
		})
	}
	return cmd{
		"rules": c.game.ID, "seed": "ruin", "combatants": fighters, "starts": cmd{"party": []int{10, 10}, "foes": []int{35, 35}},
		"options": cmd{"diagonals": pick(c, []string{"straight", "equal", "alternating", "hexRows"}), "creaturesAnswer": "engine"},
		"map":     cmd{"bounds": []int{0, 0, 55, 55}, "walls": all, "zones": ground},
	}, solid
}

func crosses(a, b []float64, w [4]float64) bool {
	side := func(x, y, toX, toY, px, py float64) float64 { return (toX-x)*(py-y) - (toY-y)*(px-x) }
	return side(a[0], a[1], b[0], b[1], w[0], w[1])*side(a[0], a[1], b[0], b[1], w[2], w[3]) < 0 &&
		side(w[0], w[1], w[2], w[3], a[0], a[1])*side(w[0], w[1], w[2], w[3], b[0], b[1]) < 0
}

func TestAnAimedMoveIsLegalCrossesNoWallAndCostsWhatItSays(t *testing.T) {
	eachFight(t, 4, func(t *testing.T, c chaos) {
		setup, solid := c.ruin()
		fight := play(setup, begin)
		for step := range 40 {
			view := must(fight.View())
			if view.Over {
				break
			} else if view.Question != nil || step%4 == 3 {
				_, _, _ = c.step(t, fight)
				continue
			}
			options := []engine.Option{engine.Actor(view.Turn), engine.At(c.IntN(60), c.IntN(60))}
			seat := pick(c, [][]engine.Option{nil, {engine.Seat(view.Turn)}})
			actions := must(fight.Actions(append(options, seat...)...))
			if len(actions) == 0 || actions[0].Type != "move" {
				_, _ = fight.Do(endTurn)
				continue
			}
			move, before := actions[0], find(t, view, view.Turn)
			for i := range move.Way[1:] {
				for _, w := range solid {
					require.False(t, crosses(move.Way[i], move.Way[i+1], w), "%v crosses %v", move.Way, w)
				}
			}
			result, err := fight.Do(move.Command, seat...)
			require.NoError(t, err, asJSON(move.Command))
			feet := 0.0
			for _, e := range result.Events {
				if e.Data["action"] == "move" {
					feet += e.Data["feet"].(float64)
				}
			}
			require.LessOrEqual(t, int(feet), before.Movement, toldOf(result))
			if len(result.Events) == 1 && seat == nil && result.Question == nil {
				end, at := move.Way[len(move.Way)-1], shown(t, fight, view.Turn).At
				require.Equal(t, []float64{float64(move.Feet), 0}, []float64{feet, math.Hypot(end[0]-float64(at[0]), end[1]-float64(at[1]))})
			}
		}
		require.Equal(t, facts(fight), facts(must(engine.Open(must(fight.Save())))))
	})
}
