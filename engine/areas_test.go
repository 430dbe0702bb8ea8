package engine_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/fray-engine/fray/engine"
	"github.com/fray-engine/fray/engine/internal/playtest"
)

func TestOffTheMapARadiusStandsForTargets(t *testing.T) {
	for _, rules := range []string{"guildsmen", "tharsis"} {
		health := map[string]string{"guildsmen": `"maxHarm":9`, "tharsis": `"health":9`}[rules]
		for _, it := range []struct {
			gear, at string
			most     int
		}{
			{`"radius":4`, "", 1}, {`"radius":9`, "", 1}, {`"radius":10`, "", 2}, {`"radius":24`, "", 4},
			{`"radius":20,"targets":2`, "", 2}, {`"radius":20,"targets":1`, "", 1}, {`"radius":20`, `"at":[0,0],`, 1},
		} {
			fight := must(engine.Start(fmt.Sprintf(`{"rules":%q,"seed":"s","options":{"creaturesAnswer":"engine"},"combatants":[
				{"id":"ann","side":"party",%s"sheet":{%s,"weapons":[{"id":"bomb",%s}]}},
				{"id":"orc","side":"foes","count":5,"sheet":{%[3]s}}]}`, rules, it.at, health, it.gear)))
			must(fight.Do(map[string]string{"guildsmen": `{"type":"begin"}`, "tharsis": `{"type":"begin","starters":["ann"]}`}[rules]))
			offered := 0
			for _, action := range must(fight.Actions()) {
				if action.Radius > 0 {
					offered = max(1, action.MaxTargets)
				}
			}
			require.Equal(t, it.most, offered, "%s: %v", rules, it)
			attack := func(n int) error {
				_, err := fight.Do(`{"type":"attack","actor":"ann","targets":` +
					asJSON([]string{"orc1", "orc2", "orc3", "orc4", "orc5"}[:n]) + `}`)
				return err
			}
			require.ErrorContains(t, attack(it.most+1), "no more than", "%s: %v", rules, it)
			require.NoError(t, attack(it.most), "%s: %v", rules, it)
		}
	}
}

func TestAreaReachesWhateverPartOfItsTargetIsInReach(t *testing.T) {
	const blast = "useAbility mage giant, ability: blast"
	facing := func(at string) *playtest.Fight {
		return playtest.Start(t, "tharsis", "",
			playtest.Hero("mage", "health: 9, abilities: [{id: blast, damage: 3, radius: 5, reach: 15}]")+", at: [0, 0]",
			playtest.Foe("giant", "health: 9, size: 30")+", at: "+at).Do("begin, starters: [mage]")
	}
	for at, lands := range map[string]string{"[25, 0]": "[15,0]", "[18, 24]": "[9,12]", "[12, 0]": "[12,0]"} {
		f := facing(at).Odds(blast, "targets.giant.meanDamage: 3").Do(blast).Damage("giant", 3).Damage("mage", 0)
		require.Equal(t, lands, f.Result().Get("events.#(at).at").Raw)
	}
	facing("[31, 0]").Refuses(blast, "out of reach")

	// A throw carries 60 feet.
	playtest.Start(t, "guildsmen", "",
		playtest.Hero("ann", "skills: {throwdown: 0}, weapons: [{id: flask, kind: thrown, radius: 5}]")+", at: [0, 0]",
		playtest.Foe("giant", "reactive: false, size: 30")+", at: [70, 0]").Do("begin").
		Do("attack ann giant", 4, 4).Damage("giant", 1)
}
