package fifth_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/fray-engine/fray/engine"
	"github.com/fray-engine/fray/engine/fifth"
	"github.com/fray-engine/fray/engine/internal/playtest"
)

func TestSixRaysHaveExactOddsHoweverTheirTargetIsNamed(t *testing.T) {
	// At +7 against an Armor Class of 18 each ray misses on 10 or less, so all six do once in 64.
	const rays, hit = ", ability: Scorching Ray, level: 5", `hit.exact: "63/64"`
	f := fight(t, caster("", "Scorching Ray"), playtest.Foe("orc", "hp: 200, ac: 18"))
	f.Odds("useAbility mage orc"+rays, hit).Odds("useAbility mage, targets: [orc]"+rays, hit)
	f.Do("useAbility mage, targets: [orc]"+rays, 11, 3, 4, 2, 2, 2, 2, 11, 1, 1).Reopen().Damage("orc", 9)
}

func TestAWizardsFireballOnEightMonstersHasExactOdds(t *testing.T) {
	wizard := on("party", fifth.Hero("wizard", 5), 0, 0)
	wizard["id"] = "pc"
	all := []map[string]any{wizard}
	for i, name := range []string{"ogre", "zombie", "troll", "wolf", "bandit", "skeleton", "guard", "ghoul"} {
		all = append(all, on("foes", fifth.Monster(name), 50+i%3*10, i/3*10-10))
	}
	f, err := engine.Start(setupOf(all...))
	require.NoError(t, err)
	_, err = f.Do(map[string]any{"type": "begin", "starters": []string{"pc"}})
	require.NoError(t, err)
	odds, err := f.Odds(map[string]any{"type": "useAbility", "actor": "pc", "ability": "fireball", "at": []int{60, 0}})
	require.NoError(t, err)
	require.Len(t, odds.Targets, 8)
}
