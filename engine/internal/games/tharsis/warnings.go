package tharsis

import (
	"slices"

	"github.com/fray-engine/fray/engine/internal/core/roster"
	"github.com/fray-engine/fray/engine/internal/core/schema"
	"github.com/fray-engine/fray/engine/internal/core/setup"
	"github.com/fray-engine/fray/engine/internal/text/messages"
)

var _ setup.Warner = (*fight)(nil)

// mostModifier is about the highest modifier, and lower than nearly any score.
const mostModifier = 5

func (*fight) Innate() []string { return []string{"fists", "kick"} }

func (*fight) WarnOfEffect(setup.Spot) {}

func (*fight) WarnOfSheet(base *roster.Combatant, sheet setup.Spot) {
	c := of(base)
	str, dex := sheet.Int("strength"), sheet.Int("dexterity")
	low := "strength"
	if dex < str {
		low = "dexterity"
	}
	sheet.WarnIf(max(str, dex) <= mostModifier || min(str, dex) <= 0, low, "tharsis.warning.scores")
	sheet.WarnIf(c.Damage > 0 && !c.Player && len(c.weapons)+len(c.abilities) == 0, "damage", "tharsis.warning.damage")
	trained := []string{"unarmed"}
	for i := range c.weapons {
		w := &c.weapons[i]
		row := sheet.Row("weapons", i, w.Label)
		row.WarnIf(!row.Has("damage"), "damage", "tharsis.warning.noDamage")
		row.WarnIf(w.kind == natural && row.Has("craftsmanship"), "craftsmanship", "tharsis.warning.craftsmanship")
		trained = append(trained, row.Text("type"))
	}
	for i, b := range c.abilities {
		row := sheet.Row("abilities", i, b.Label)
		row.WarnIf(b.cost > c.pools[b.pool], "cost", "tharsis.warning.cost", b.price.As("price"))
		row.WarnIf(b.wants && b.needs == 0, "needs", "tharsis.warning.needs", messages.Text(row.Text("needs")).As("word"))
		trained = append(trained, row.Text("type"))
	}
	for _, training := range sheet.Get("efficacy").List() {
		used := slices.ContainsFunc(trained, func(word string) bool { return schema.Alike(word, training.Key) })
		sheet.In("efficacy").WarnIf(!used, training.Key, "tharsis.warning.training", messages.Text(training.Key).As("word"))
	}
}
