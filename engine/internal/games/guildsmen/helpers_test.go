package guildsmen_test

import (
	"testing"

	"github.com/fray-engine/fray/engine/internal/playtest"
)

var hero, foe = playtest.Hero, playtest.Foe

const (
	sword = "weapons: [{id: sword}]"
	// In strike, Mara adds 2 and the bandit 1, and her sword adds 1 to the Harm.
	strike = "attack mara bandit, reaction: nimble"
	// In riposte, the bandit and Mara both add 0, and his sword adds 1 to the Harm.
	riposte = "attack bandit mara, reaction: nimble"
)

var (
	mara   = hero("mara", "skills: {throwdown: 2}, "+sword)
	bandit = foe("bandit", "stats: {nimble: 1}, "+sword)
	// Finn, Kit and the thug add 0 to every attack and reaction.
	finn = hero("finn", "skills: {throwdown: 0, medic: 0}, "+sword)
	kit  = hero("kit", "skills: {throwdown: 0}, "+sword)
	thug = foe("thug", sword)
	bear = foe("bear", "reactive: false, maxHarm: 30")
)

// armed is Mara with other weapons.
func armed(weapons string) string {
	return hero("mara", "stats: {tough: 2}, skills: {throwdown: 2}, weapons: ["+weapons+"]")
}

// ready is a fight that has not begun.
func ready(t *testing.T, combatants ...string) *playtest.Fight {
	t.Helper()
	return playtest.Start(t, "guildsmen", "", combatants...)
}

// fight has begun, with the first side listed to go first.
func fight(t *testing.T, combatants ...string) *playtest.Fight {
	t.Helper()
	return ready(t, combatants...).Do("begin")
}

// ruled is fight with options.
func ruled(t *testing.T, options string, combatants ...string) *playtest.Fight {
	t.Helper()
	return playtest.Start(t, "guildsmen", options, combatants...).Do("begin")
}

// give is the command that adds a condition.
func give(id, condition string) string { return "addCondition " + id + ", condition: " + condition }
