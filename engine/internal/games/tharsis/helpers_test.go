package tharsis_test

import (
	"testing"

	"github.com/fray-engine/fray/engine/internal/playtest"
)

var hero, foe = playtest.Hero, playtest.Foe

const (
	// Ilse adds 5 to hit and 7 to damage, and her Defense is 14.
	ilse = "id: ilse, side: party, preset: ilse"
	// A wolf adds 1 to hit, and its Defense is 4.
	wolf  = "id: wolf, side: foes, preset: grayWolf"
	wolf2 = "id: wolf2, name: Other wolf, side: foes, preset: grayWolf"

	// Someone plain adds nothing to any roll, has a Defense of 10, and deals the face of a d20.
	plain = "health: 100, weapons: [{id: club, damage: 1d20}]"
	swing = "attack pc orc"
	back  = "attack orc pc"
	// told is a feat with no effect.
	told = ", feat: {effect: narrate}"
)

var pc, ally, orc, goblin = hero("pc", plain), hero("ally", plain), foe("orc", plain), foe("goblin", plain)

// pcWith and orcWith are plain but for these members of the sheet.
func pcWith(sheet string) string  { return hero("pc", plain+", "+sheet) }
func orcWith(sheet string) string { return foe("orc", plain+", "+sheet) }

// armed is the player character with other weapons.
func armed(weapons string) string { return hero("pc", "health: 100, weapons: ["+weapons+"]") }

// ready is a fight that has not begun.
func ready(t *testing.T, combatants ...string) *playtest.Fight {
	t.Helper()
	return playtest.Start(t, "tharsis", "", combatants...)
}

// fight has begun, in listed order.
func fight(t *testing.T, combatants ...string) *playtest.Fight {
	t.Helper()
	return ruled(t, "", combatants...)
}

// ruled is fight with options.
func ruled(t *testing.T, options string, combatants ...string) *playtest.Fight {
	t.Helper()
	f := playtest.Start(t, "tharsis", options, combatants...)
	return f.Do("begin, starters: " + f.View().Get("combatants.#(neutral==false)#.id").Raw)
}

// floor is the command that knocks someone down.
func floor(id string) string { return "addCondition " + id + ", condition: knockedDown" }
