package engine_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/fray-engine/fray/engine"
)

// Ada keeps up a Web about the thug, whom Bo holds and the chief has also paralyzed for a round. Cy is dying. The
// chief's first attack has come to 14 against Ada's 12, and she is asked about Shield.
func TestTheFrozenFifthEditionSaveOpensWhole(t *testing.T) {
	fight := frozen2(t, "fifth-spells")
	borne := func(id string) (names []string) {
		for _, it := range find(t, must(fight.View()), id).Conditions {
			names = append(names, it.Name)
		}
		return names
	}
	require.Equal(t, "ada", must(fight.View()).Question.By)
	must(fight.Do(cmd{"type": "answer", "react": true}))
	require.Zero(t, damageOf(t, fight, "ada"))
	require.Contains(t, asJSON(find(t, must(fight.View()), "ada").Sheet), `"slotsSpent":[1,1]`)

	// The second reaches 17, for 5 + 2. She fails to concentrate, and the Web goes.
	require.Len(t, must(fight.View()).LeftZones, 1)
	must(fight.Do(cmd{"type": "attack", "actor": "chief", "target": "ada", "dice": []int{13, 5, 9}}))
	require.Equal(t, 7, damageOf(t, fight, "ada"))
	require.Empty(t, must(fight.View()).LeftZones)

	must(fight.Do(cmd{"type": "endConcentration", "actor": "bo"}))
	require.Equal(t, []string{"paralyzed"}, borne("thug"))
	must(fight.Do(endTurn))
	must(fight.Do(cmd{"type": "endTurn", "dice": []int{1}}))
	require.Empty(t, borne("thug"))
	require.Equal(t, "dead", find(t, must(fight.View()), "cy").Status, "a 1 is two failures, and there was one")

	undoAll(fight)
	require.Empty(t, borne("bo"))
}

// Ana has wasted one of her vial's two uses. Linked with Bo she has now cast 13 against a difficulty of 8, and the thug
// is asked for his reaction.
func TestTheFrozenSaveOfALinkedCastingOpensWhole(t *testing.T) {
	fight := frozen2(t, "guildsmen-spells")
	require.Contains(t, asJSON(find(t, must(fight.View()), "ana").Sheet), `"count":1`)
	must(fight.Do(cmd{"type": "answer", "reaction": "spirit", "dice": []int{4, 4}}))
	require.Equal(t, (13-8+1)/2, damageOf(t, fight, "thug"))

	undoAll(fight)
	require.Contains(t, asJSON(find(t, must(fight.View()), "ana").Sheet), `"count":2`)
}

func undoAll(fight *engine.Fight) {
	for more := true; more; {
		more = must(fight.Undo())
	}
}
