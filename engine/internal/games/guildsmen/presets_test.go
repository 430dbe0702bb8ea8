package guildsmen_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/fray-engine/fray/engine/internal/playtest"
)

func TestReadyMadeCreaturesHaveTheBestiarysNumbers(t *testing.T) {
	const noHarm = -1
	type weapons = map[string]int
	for id, c := range map[string]struct {
		modifier, tough, nimble, competence, constitution, maxHarm, armor int
		beast                                                             bool
		weapons                                                           weapons
	}{
		"bandit":         {1, 2, 1, 0, 0, 7, 2, false, weapons{"sword": 1, "crossbow": 1, "choke wire": 1}},
		"mercenary":      {2, 3, 0, 1, 2, 7, 4, false, weapons{"hammer": 2, "gun": 3, "bola": noHarm}},
		"assassin":       {3, 1, 3, 2, 1, 7, 2, false, weapons{"dagger": 2, "darts": 0, "crossbow": 1, "choke wire": 1}},
		"policeOfficer":  {2, 2, 0, 1, 1, 7, 2, false, weapons{"pistol": 3, "sword": 1, "shock rod": 3}},
		"honorGuard":     {3, 3, 2, 2, 2, 7, 4, false, weapons{"sword": 5, "rifle": 8, "pistol": 4, "bola": noHarm}},
		"wolf":           {1, 4, 6, 5, 6, 15, 1, true, weapons{"claw": 4, "bite": 3}},
		"direWolf":       {2, 6, 9, 6, 8, 19, 3, true, weapons{"claw": 6, "bite": 7}},
		"mountainLion":   {1, 4, 6, 3, 6, 15, 2, true, weapons{"claw": 5, "bite": 4}},
		"crocodile":      {0, 6, 3, 0, 4, 13, 2, true, weapons{"chomp": 5}},
		"grizzlyBear":    {0, 9, 5, 0, 4, 11, 2, true, weapons{"claw": 6, "bite": 6, "maul": 9}},
		"direBear":       {1, 12, 4, 1, 9, 25, 4, true, weapons{"claw": 9, "bite": 10, "maul": 12}},
		"hippo":          {0, 9, 3, 2, 8, 20, 3, true, weapons{"chomp": 6}},
		"lion":           {1, 5, 9, 5, 8, 18, 2, true, weapons{"claw": 7, "bite": 6}},
		"shark":          {1, 5, 9, 4, 7, 20, 2, true, weapons{"bite": 7, "ram": 4}},
		"policeCaptain":  {3, 3, 2, 2, 2, 7, 4, false, weapons{"pistol": 3, "rifle": 6, "sword": 1, "shock rod": 3, "bola": noHarm}},
		"thug":           {0, 2, 1, 0, 0, 7, 2, false, weapons{"knife": 1, "gun": 3, "choke wire": 1}},
		"eliteBodyguard": {3, 3, 2, 2, 2, 7, 4, false, weapons{"knife": 2, "rifle": 8, "pistol": 4, "bola": noHarm}},
	} {
		t.Run(id, func(t *testing.T) {
			f := fight(t, "id: it, side: wild, preset: "+id, foe("post", "reactive: false, maxHarm: 99")).Is("it", fmt.Sprintf(
				`player: false, maxDamage: %d, sheet.armor: %d, sheet.reactive: %t, "sheet.weapons.#": %d,
				sheet.stats: {tough: %d, nimble: %d, competence: %d, constitution: %d}`,
				c.maxHarm, c.armor, !c.beast, len(c.weapons), c.tough, c.nimble, c.competence, c.constitution))
			for weapon, bonus := range c.weapons {
				if f.Do("attack it post, force: true, weapon: "+weapon, 4, 4).Rolls(8 + c.modifier); bonus == noHarm {
					f.Omits("damage")
				} else {
					f.Logs("damage", fmt.Sprintf("amount: %d", c.modifier+bonus))
				}
			}
			assert.Contains(t, playtest.Game("guildsmen").Get(`presets.#(id=="`+id+`").credit`).Str, "Elle Brooks")
		})
	}
}

func TestReadyMadeCreaturesCauseTheirConditions(t *testing.T) {
	const entangled, stunned = "{name: entangled, rounds: 2", "{name: stunned, rounds: 1"
	for _, c := range [][3]string{
		{"mercenary", "bola", entangled}, {"honorGuard", "bola", entangled}, {"assassin", "darts", "{name: poisoned, amount: 1"},
		{"policeOfficer", "shock rod", stunned}, {"policeCaptain", "shock rod", stunned}, {"shark", "ram", stunned},
	} {
		fight(t, "id: it, side: wild, preset: "+c[0], bear).Do("attack it bear, weapon: "+c[1], 4, 4).Is("bear", "conditions: ["+c[2]+", source: it}]")
	}
}

// G20
func TestReadyMadeSoldiersCarryOneElixir(t *testing.T) {
	for _, id := range []string{"mercenary", "honorGuard", "eliteBodyguard"} {
		ready(t, "id: it, side: foes, sheet: {harm: 5}, preset: "+id).
			Do("useItem it, item: elixir").Damage("it", 3).Refuses("useItem it, item: elixir", "left")
	}
}

func TestReadyMadePlayerCharactersCanFight(t *testing.T) {
	ids := playtest.Texts(playtest.Game("guildsmen").Get("presets.#(player==true)#.id"))
	assert.NotEmpty(t, ids)
	for _, id := range ids {
		fight(t, "id: pc, side: party, preset: "+id, bear).Is("pc", "player: true, maxDamage: 10").Do("attack pc bear", 6, 6).Logs("damage", "target: bear")
	}
}
