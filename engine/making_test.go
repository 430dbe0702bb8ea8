package engine_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/fray-engine/fray/engine"
)

func character(choices cmd) (engine.Made, error) {
	return engine.Make("guildsmen", "character", with(cmd{
		"species": "isser", "guild": "thieves", "steps": []string{"throwdown", "throwdown", "throwdown", "medic"}, "luck": 4,
	}, choices))
}

// G45
func TestACharacterIsASpeciesAGuildFourStepsAndLuck(t *testing.T) {
	made := must(character(cmd{"weapon": "heavyGun", "armor": "heavy"}))
	require.Empty(t, made.Lacking)
	require.JSONEq(t, `{"tough":2,"nimble":0,"competence":0,"constitution":0,"spirit":-1,"luck":1}`, asJSON(made.Sheet["stats"]))
	require.JSONEq(t, `{"throwdown":3,"medic":0,"investigate":0,"performance":0,"sneaky":0}`, asJSON(made.Sheet["skills"]))

	setup := cmd{"rules": "guildsmen", "combatants": []cmd{
		{"id": "new", "side": "party", "player": made.Player, "sheet": made.Sheet},
		{"id": "post", "side": "foes", "sheet": cmd{"reactive": false}},
	}}
	require.Empty(t, must(engine.Warnings(setup)))
	fight := play(setup, cmd{"type": "begin"}, cmd{"type": "attack", "actor": "new", "target": "post", "dice": []int{3, 3}})
	require.Equal(t, 9-8+6, damageOf(t, fight, "post"))
}

// G45
func TestEachSpeciesGuildAndFaceOfLuckHasTheBooksNumbers(t *testing.T) {
	for species, want := range map[string]string{
		"locess": "2 -1 0 1", "mausca": "2 -1 0 1", "isser": "0 2 0 0", "matari": "-1 1 1 0", "slated": "-1 0 2 1", "ungal": "0 -1 1 2",
	} {
		stats := must(character(cmd{"species": species})).Sheet["stats"].(map[string]any)
		require.Equal(t, want, fmt.Sprint(stats["nimble"], stats["tough"], stats["competence"], stats["constitution"]), species)
	}
	for guild, own := range map[string][2]string{
		"assassins": {"sneaky", "social"}, "starborneHunters": {"medic", "nature"}, "explorers": {"craft", "medic"},
		"mercenaries": {"craft", "medic"}, "thieves": {"performance", "sneaky"},
	} {
		require.JSONEq(t, asJSON(cmd{"investigate": 0, "throwdown": 0, own[0]: 0, own[1]: 0}),
			asJSON(must(character(cmd{"guild": guild, "steps": []string{}})).Sheet["skills"]), guild)
	}
	for face, luck := range []int{-3, -2, -1, 1, 2, 3} {
		require.EqualValues(t, luck, must(character(cmd{"luck": face + 1})).Sheet["stats"].(map[string]any)["luck"])
	}
}

func TestMakingSaysWhatIsLackingAndRefusesWhatIsIllegal(t *testing.T) {
	require.Len(t, must(engine.Make("guildsmen", "character", nil)).Lacking, 4)
	require.Equal(t, []engine.Warning{{Path: "steps", Message: "Spend 3 more steps."}}, must(character(cmd{"steps": []string{"tech"}})).Lacking)
	for path, choices := range map[string]cmd{
		"steps[3]": {"steps": []string{"tech", "tech", "tech", "tech"}}, "steps": {"steps": []string{"tech", "tech", "medic", "medic", "craft"}},
		"steps[0]": {"steps": []string{"tough"}}, "luck": {"luck": 7}, "species": {"species": "elf"},
		"weapon": {"species": "ungal", "weapon": "heavyBow"}, "armor": {"species": "matari", "armor": "heavy"},
	} {
		require.Equal(t, path, failure(t, errOf(character(choices))).Path)
	}
	refused(t, errOf(engine.Make("guildsmen", "creatur", nil)), engine.InvalidInput, "creature")
	refused(t, errOf(engine.Make("tharsis", "character", nil)), engine.InvalidInput, "no steps")
}

// G47
func TestACreaturesHazardIsTheLowestThatHoldsItsNumbers(t *testing.T) {
	hazard := func(sheet any) string { return must(engine.Rate("guildsmen", sheet))[0].Value }
	numbers := func(stat, bonus, maxHarm int) string {
		return hazard(cmd{"stats": cmd{"nimble": stat}, "weapons": []cmd{{"id": "claw", "bonus": bonus}}, "maxHarm": maxHarm})
	}
	names := []string{"Mild", "Moderate", "Severe", "Deadly", "Unsurvivable"}
	for i, most := range [][3]int{{1, 0, 7}, {3, 3, 10}, {6, 6, 15}, {9, 9, 20}} {
		require.Equal(t, names[i], numbers(most[0], most[1], most[2]))
		for _, over := range []string{numbers(most[0]+1, 0, 1), numbers(0, most[1]+1, 1), numbers(0, 0, most[2]+1)} {
			require.Equal(t, names[i+1], over)
		}
	}
	require.Equal(t, []string{"Unsurvivable", "Past every hazard"}, []string{numbers(12, 30, 25), numbers(12, 0, 26)})
	for _, name := range names {
		require.Equal(t, name, hazard(must(engine.Make("guildsmen", "creature", cmd{"hazard": name, "beast": true})).Sheet))
	}
	require.Equal(t, "maxHarm", failure(t, errOf(engine.Rate("guildsmen", cmd{"maxHarm": 0}))).Path)
	require.Empty(t, must(engine.Rate("tharsis", cmd{"health": 10})))
}
