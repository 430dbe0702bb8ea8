package fifth

import (
	_ "embed"
	"encoding/json"
	"strings"
)

// heroes has one on each line. scripts/heroes.ts writes it.
//
//go:embed heroes.json
var heroes string

// Classes lists those that Hero takes.
func Classes() []string {
	return []string{
		"barbarian", "bard", "cleric", "druid", "fighter", "monk", "paladin", "ranger", "rogue", "sorcerer", "warlock",
		"wizard",
	}
}

// Hero returns a player character of a class at a level from 1 to 10, as a setup's combatant with no side. It returns
// nil for any other.
func Hero(class string, level int) map[string]any {
	key, _ := json.Marshal(struct {
		Class string `json:"class"`
		Level int    `json:"level"`
	}{strings.ToLower(class), level})
	for line := range strings.Lines(heroes) {
		var hero map[string]any
		if strings.Contains(line, strings.TrimSuffix(string(key), "}")+",") &&
			json.Unmarshal([]byte(strings.TrimRight(line, ",\n")), &hero) == nil {
			return hero
		}
	}
	return nil
}
