package tharsis

import (
	"github.com/fray-engine/fray/engine/internal/core/roster"
	"github.com/fray-engine/fray/engine/internal/core/schema"
	"github.com/fray-engine/fray/engine/internal/core/traits"
)

func amounts(names ...string) []*schema.Field {
	fields := make([]*schema.Field, len(names))
	for i, name := range names {
		fields[i] = &schema.Field{Name: name, Type: schema.Integer}
	}
	return fields
}

func criticalFields(from, times, plus string) []*schema.Field {
	return schema.Keyed("tharsis.critical",
		&schema.Field{Name: "from", Type: schema.Integer, Min: 2, Max: 20, Default: from},
		&schema.Field{Name: "times", Type: schema.Integer, Min: 1, Max: 100, Default: times},
		&schema.Field{Name: "plus", Type: schema.Integer, Signed: true, Default: plus})
}

var reachField = &schema.Field{
	Name:     "reach",
	Key:      "tharsis.field.reach",
	Type:     schema.Integer,
	House:    true,
	Advanced: true,
}

var weaponRow = roster.WithPowers(vocabulary, schema.Row(
	"weapon",
	roster.IDField,
	roster.NameField,
	&schema.Field{Name: "kind", Type: schema.Choice, Choices: weaponKinds, ChoiceKey: "weaponKind", Default: `"melee"`},
	&schema.Field{Name: "type", Type: schema.Text},
	&schema.Field{Name: "damage", Type: schema.Dice, Min: 1},
	traits.DamageTypeField,
	&schema.Field{
		Name:    "craftsmanship",
		Type:    schema.Choice,
		Or:      schema.Text,
		Signed:  true,
		Choices: []string{"adequate"},
	},
	&schema.Field{Name: "magic", Type: schema.Integer, Signed: true, Advanced: true},
	&schema.Field{Name: "critical", Type: schema.Object, Fields: criticalFields("", "", ""), Advanced: true},
	reachField,
	roster.TargetsField,
	roster.RadiusField,
	roster.DroppedField,
	roster.BuiltInField,
))

var abilityRow = roster.WithPowers(vocabulary, schema.Row("ability",
	roster.IDField, roster.NameField,
	&schema.Field{Name: "cost", Type: schema.Integer, Default: "0"},
	&schema.Field{Name: "pays", Type: schema.Choice, Choices: poolNames, Default: `"willpower"`},
	&schema.Field{Name: "attack", Type: schema.Choice, Choices: []string{"none", "melee", "ranged"}, Default: `"none"`},
	&schema.Field{Name: "type", Type: schema.Text, Advanced: true},
	&schema.Field{Name: "damage", Type: schema.Dice, Min: 1},
	traits.DamageTypeField,
	&schema.Field{Name: "heals", Type: schema.Dice},
	vocabulary.Causes, roster.FriendlyField, roster.SelfField, roster.TargetsField, roster.RadiusField, reachField,
	&schema.Field{Name: "needs", Type: schema.Text, Advanced: true}))

var sheetFields = []*schema.Field{
	{Name: "health", Type: schema.Integer, Min: 1, Required: true},
	{Name: "damage", Type: schema.Integer},
	{Name: "level", Type: schema.Integer, Default: "1"},
	{Name: "strength", Type: schema.Integer, Signed: true, Default: "10"},
	{Name: "dexterity", Type: schema.Integer, Signed: true, Default: "10"},
	{Name: "naturalAC", Type: schema.Integer, Signed: true, Default: "10"},
	{Name: "attacks", Type: schema.Integer, Min: 1, Max: 100, Default: "1"},
	{Name: "efficacy", Type: schema.Map, Item: &schema.Field{Name: "efficacy", Type: schema.Integer, Signed: true}},
	{Name: "saves", Type: schema.Map, House: true, Advanced: true,
		Item: &schema.Field{Name: "save", Type: schema.Integer, Signed: true}},
	{Name: "guards", Type: schema.Object, Fields: amounts("parry", "shield", "dodge")},
	{Name: "armor", Type: schema.Object, Fields: []*schema.Field{{Name: "share", Type: schema.Integer, Max: 100}}},
	{Name: "weapons", Type: schema.List, Max: roster.MaxWeapons, Item: weaponRow},
	{Name: "inHand", Type: schema.Text, Advanced: true},
	{Name: "willpower", Type: schema.Integer},
	{Name: "willpowerSpent", Type: schema.Integer, Advanced: true},
	{Name: "stamina", Type: schema.Integer},
	{Name: "staminaSpent", Type: schema.Integer, Advanced: true},
	{Name: "abilities", Type: schema.List, Max: roster.MaxAbilities, Item: abilityRow},
	roster.ItemsField(vocabulary),
	vocabulary.Traits,
	{Name: "speed", Type: schema.Integer, House: true, Advanced: true},
	roster.SizeField,
	{Name: "wear", Type: schema.Object, Fields: amounts(pieceNames...), Advanced: true},
	{Name: "rested", Type: schema.Integer, Max: wholeHours - 1, Advanced: true},
	{Name: "fellAt", Type: schema.Integer, Max: 2 * schema.MaxClock, Advanced: true},
}
