package fifth_test

import (
	"testing"

	"github.com/fray-engine/fray/engine/internal/playtest"
)

var hero, foe = playtest.Hero, playtest.Foe

const (
	// Someone plain adds nothing to any roll, has an Armor Class of 10, and deals the face of a d12.
	plain = "hp: 100, weapons: [{id: club, damage: 1d12, damageType: bludgeoning}]"
	swing = "attack pc orc"
	back  = "attack orc pc"
)

var pc, ally, orc, goblin = hero("pc", plain), hero("ally", plain), foe("orc", plain), foe("goblin", plain)

// pcWith and orcWith are plain but for these members of the sheet.
func pcWith(sheet string) string  { return hero("pc", plain+", "+sheet) }
func orcWith(sheet string) string { return foe("orc", plain+", "+sheet) }

// armed is the player character with other weapons.
func armed(weapons string) string { return hero("pc", "hp: 100, weapons: ["+weapons+"]") }

// at puts someone on the map.
func at(combatant, point string) string { return combatant + ", at: [" + point + "]" }

// ready is a fight that has not begun.
func ready(t *testing.T, combatants ...string) *playtest.Fight {
	t.Helper()
	return playtest.Start(t, "fifth", "", combatants...)
}

// fight has begun, in listed order.
func fight(t *testing.T, combatants ...string) *playtest.Fight {
	t.Helper()
	f := ready(t, combatants...)
	return f.Do("begin, starters: " + f.View().Get("combatants.#(neutral==false)#.id").Raw)
}

// give is the command that gives someone a condition.
func give(id, condition string) string { return "addCondition " + id + ", condition: " + condition }
