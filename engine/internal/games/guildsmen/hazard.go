package guildsmen

import (
	"math"
	"slices"

	"github.com/fray-engine/fray/engine/internal/core/encounter"
	"github.com/fray-engine/fray/engine/internal/core/game"
	"github.com/fray-engine/fray/engine/internal/core/roster"
	"github.com/fray-engine/fray/engine/internal/core/schema"
	"github.com/fray-engine/fray/engine/internal/text/messages"
)

const hazardKey = "guildsmen.hazard"

var (
	hazardNames = []string{"mild", "moderate", "severe", "deadly", "unsurvivable"}
	// hazards hold the caps of G47. The rest is Fray's own starting point within them.
	hazards = [...]struct{ stat, bonus, maxHarm, usualBonus, modifier, armor int }{
		{1, 0, 7, 0, 0, 0},
		{3, 3, 10, 2, 1, 1},
		{6, 6, 15, 4, 1, 2},
		{9, 9, 20, 7, 2, 3},
		{12, math.MaxInt, 25, 10, 2, 4},
	}
)

var creatureMaker = game.Maker{
	ID: "creature", Make: makeCreature,
	Fields: []*schema.Field{
		{Name: "hazard", Type: schema.Choice, Choices: hazardNames, ChoiceKey: hazardKey},
		{Name: "beast", Type: schema.Boolean},
	},
}

// makeCreature has Tough and Max Harm at a hazard's caps, and the other stats at half.
func makeCreature(choices *schema.Value, made *game.Made) error {
	if !choices.Has("hazard") {
		made.Lacking = append(made.Lacking, lack("hazard", 0))
	}
	h, beast := hazards[max(0, slices.Index(hazardNames, choices.Text("hazard")))], choices.Bool("beast")
	stats := schema.ObjectOf("stats", schema.IntOf("tough", h.stat))
	for _, name := range scoreNames[nimble:spirit] {
		stats.Set(schema.IntOf(name, h.stat/2))
	}
	name, kind := "sword", melee
	if beast {
		name, kind = "bite", natural
	}
	w := schema.ObjectOf("", schema.TextOf("id", name), schema.TextOf("kind", weaponKinds[kind]),
		schema.IntOf("bonus", h.usualBonus), schema.BoolOf("builtIn", true))
	made.Sheet = schema.ObjectOf("", schema.IntOf("maxHarm", h.maxHarm), schema.IntOf("armor", h.armor),
		schema.IntOf("modifier", h.modifier), schema.BoolOf("reactive", !beast), stats, schema.ListOf("weapons", w))
	made.Facts = numbersOf(h.stat, h.usualBonus, h.maxHarm)
	return nil
}

func numbersOf(stat, bonus, maxHarm int) (card encounter.Card) {
	card.Add("guildsmen.fact.highestStat", messages.Signed(stat))
	card.Add("guildsmen.fact.attackBonus", messages.Signed(bonus))
	card.Add("guildsmen.sheet.maxHarm", messages.Numeral(maxHarm))
	return card
}

// rate gives the lowest hazard whose caps hold all three of a creature's numbers, and then those numbers (G47).
func rate(base *roster.Combatant) []encounter.Fact {
	c, bonus := of(base), 0
	for _, w := range slices.Concat(c.weapons, c.casts) {
		if !w.harmless {
			bonus = max(bonus, w.usualBonus())
		}
	}
	stat, grade := slices.Max(c.scores[:firstSkill]), messages.Say(hazardKey+".beyond")
	for i, h := range slices.Backward(hazards[:]) {
		if stat <= h.stat && bonus <= h.bonus && c.MaxDamage <= h.maxHarm {
			grade = messages.Say(hazardKey + "." + hazardNames[i])
		}
	}
	var card encounter.Card
	card.Mark(hazardKey, grade)
	return append(card, numbersOf(stat, bonus, c.MaxDamage)...)
}
