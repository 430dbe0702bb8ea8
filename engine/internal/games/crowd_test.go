package games_test

import "testing"

func TestABreathOnACrowdOfFriendsAndFoesHasOdds(t *testing.T) {
	inEachGame(t, func(g table) {
		breath := "abilities: [{id: breath, damage: 12d6, radius: 60, shape: cone, push: 5, " + g.save("half: true") + "}]"
		g.fight(g.foe("dragon", breath)+", at: [0, 0]", g.foe("imp", "")+", count: 10, at: [20, 0]", g.hero("a", "")+", count: 10, at: [30, 0]").
			Odds(breathe+"at: [9, 0]", `targets.a10.hit.exact: "`+g.failing+`"`)
	})
}
