package guildsmen

import "github.com/fray-engine/fray/engine/internal/core/events"

// hindrances are the conditions that give disadvantage (G24, G29, G31, G32, G35).
var hindrances = [...]struct {
	condition   int
	kind        kind
	word, house string
}{
	{blinded, sight, "guildsmen.condition.blinded.word", "sight"},
	{exhausted, physical, "guildsmen.condition.exhausted.word", "physical"},
	{frightened, mental, "guildsmen.condition.frightened.word", "mental"},
	{frozen, physical, "guildsmen.condition.frozen.word", "physical"},
	{knockedDown, reacting, "guildsmen.condition.knockedDown.word", ""},
}

// hamper gives c's check disadvantage for each of their conditions that bears on its kinds.
func (f *fight) hamper(k *check, c *fighter, kinds kind) {
	for i := range hindrances {
		if h := &hindrances[i]; c.Has(h.condition) && kinds&h.kind != 0 {
			f.hinder(k, -2, events.Reason{Key: h.word}, h.house)
		}
	}
}
