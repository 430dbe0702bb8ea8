package fifth

import (
	_ "embed"
	"encoding/json"
	"strings"
)

// monsters has one on each line. scripts/monsters.ts writes it.
//
//go:embed monsters.json
var monsters string

// Monsters returns the whole bestiary, each as a setup's combatant with no side.
func Monsters() (all []map[string]any) {
	if err := json.Unmarshal([]byte(monsters), &all); err != nil {
		panic(err)
	}
	return all
}

// Monster returns the one that has this name in the book, in any case, or nil.
func Monster(name string) (monster map[string]any) {
	start := `{"name":"` + name + `",`
	for line := range strings.Lines(monsters) {
		if strings.EqualFold(line[:min(len(line), len(start))], start) {
			if err := json.Unmarshal([]byte(strings.TrimRight(line, ",\n")), &monster); err != nil {
				panic(err)
			}
		}
	}
	return monster
}
