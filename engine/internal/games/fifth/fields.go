package fifth

import (
	"slices"

	"github.com/fray-engine/fray/engine/internal/core/roster"
	"github.com/fray-engine/fray/engine/internal/core/schema"
)

var (
	weaponKinds = []string{"melee", "ranged"}
	scoreNames  = []string{"strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma"}
	sizeNames   = []string{"tiny", "small", "medium", "large", "huge", "gargantuan"}
	damageTypes = []string{
		"acid", "bludgeoning", "cold", "fire", "force", "lightning", "necrotic", "piercing", "poison", "psychic",
		"radiant", "slashing", "thunder",
	}
	creatureTypes = []string{
		"aberration", "beast", "celestial", "construct", "dragon", "elemental", "fey", "fiend", "giant", "humanoid",
		"monstrosity", "ooze", "plant", "undead",
	}
)

// mostExtra is how many more types of damage one piece of gear may deal.
const mostExtra = 3

func gearField(f schema.Field) *schema.Field { return schema.Keyed("fifth.field", &f)[0] }

// The fields that weapons and abilities share.
var (
	bonusField  = gearField(schema.Field{Name: "bonus", Type: schema.Integer, Signed: true})
	damageField = gearField(schema.Field{Name: "damage", Type: schema.Dice})
	rangeField  = gearField(schema.Field{Name: "range", Type: schema.Integer})
	reachField  = gearField(schema.Field{Name: "reach", Type: schema.Integer, Advanced: true})
	takesField  = gearField(schema.Field{Name: "takes", Type: schema.Choice, Choices: costNames, Advanced: true})
	magicField  = gearField(schema.Field{Name: "magical", Type: schema.Boolean, Advanced: true})
	extraField  = gearField(schema.Field{
		Name: "extra", Type: schema.List, Max: mostExtra, Advanced: true, Item: schema.Row("extra",
			&schema.Field{Name: "damage", Key: "fifth.field.damage", Type: schema.Dice, Required: true}, vocabulary.DamageType,
			&schema.Field{Name: "when", Type: schema.Choice, Choices: []string{"advantage"}}),
	})
)

var weaponRow = withFields(armsFields, withRiders(schema.Row("weapon",
	roster.IDField, roster.NameField,
	&schema.Field{Name: "kind", Type: schema.Choice, Choices: weaponKinds, ChoiceKey: "weaponKind", Default: `"melee"`},
	bonusField, damageField, vocabulary.DamageType, extraField,
	reachField,
	rangeField, gearField(schema.Field{Name: "longRange", Type: schema.Integer, Advanced: true}),
	takesField, magicField, roster.TargetsField, roster.RadiusField, roster.DroppedField, roster.BuiltInField,
)))

var abilityRow = withFields(artFields, withRiders(schema.Row("ability",
	roster.IDField, roster.NameField,
	&schema.Field{Name: "attack", Type: schema.Choice, Choices: []string{"none", "melee", "ranged"}, Default: `"none"`},
	bonusField, damageField, vocabulary.DamageType, extraField,
	&schema.Field{Name: "heals", Key: "field.items.heals", Type: schema.Dice},
	rangeField, reachField, takesField, magicField,
	vocabulary.Causes, roster.FriendlyField, roster.SelfField, roster.TargetsField, roster.RadiusField,
)))

func withFields(more []*schema.Field, row *schema.Field) *schema.Field {
	row.Fields = append(row.Fields, more...)
	return row
}

func itemsField() *schema.Field {
	items := roster.ItemsField(vocabulary)
	items.Item.Fields = append(items.Item.Fields, takesField)
	return items
}

// bonuses describes an object with a signed number for each name.
func bonuses(name, key string, names []string) *schema.Field {
	object := &schema.Field{Name: name, Type: schema.Object, Advanced: true}
	for _, it := range names {
		object.Fields = append(
			object.Fields,
			&schema.Field{Name: it, Key: key + "." + it, Type: schema.Integer, Signed: true},
		)
	}
	return object
}

func scoreFields() (fields []*schema.Field) {
	for _, name := range scoreNames {
		fields = append(fields, &schema.Field{Name: name, Type: schema.Integer, Max: 100, Default: "10"})
	}
	return fields
}

func damageTypeList(name string) *schema.Field {
	return &schema.Field{Name: name, Type: schema.List, Max: 20, Advanced: true, Item: vocabulary.DamageType}
}

func advanced(f *schema.Field) *schema.Field {
	f.Advanced = true
	return f
}

var sheetFields = slices.Concat([]*schema.Field{
	{Name: "hp", Type: schema.Integer, Min: 1, Required: true},
	{Name: "damage", Type: schema.Integer},
	{Name: "ac", Type: schema.Integer, Default: "10"},
	{Name: "speed", Type: schema.Integer, Default: "30"},
	{Name: "level", Type: schema.Integer, Min: 1, Max: 20},
	{Name: "class", Type: schema.Text},
	{Name: "cr", Type: schema.Choice, Choices: fractions, Or: schema.Integer, Max: 30},
}, scoreFields(), []*schema.Field{
	{Name: "attacks", Type: schema.Integer, Min: 1, Max: 100, Default: "1"},
	{Name: "weapons", Type: schema.List, Max: roster.MaxWeapons, Item: weaponRow},
	{Name: "abilities", Type: schema.List, Max: roster.MaxAbilities, Item: abilityRow},
	itemsField(),
	vocabulary.Traits,
	{Name: "unread", Type: schema.List, Item: &schema.Field{Name: "name", Key: "field.name", Type: schema.Text}},
	bonuses("saves", "fifth.sheet", scoreNames),
	bonuses("skills", "fifth.skill", skillNames),
	{Name: "initiative", Type: schema.Integer, Signed: true, Advanced: true},
	{Name: "proficiency", Type: schema.Integer, Advanced: true},
	{Name: "type", Type: schema.Choice, Choices: creatureTypes, Or: schema.Text, Advanced: true},
	{Name: "sizeCategory", Type: schema.Choice, Choices: sizeNames, Advanced: true},
	roster.SizeField,
	{Name: "fly", Type: schema.Integer, Advanced: true},
	{Name: "hover", Type: schema.Boolean, Advanced: true},
	{Name: "blindsight", Type: schema.Integer, Advanced: true},
	{Name: "truesight", Type: schema.Integer, Advanced: true},
	damageTypeList("resistances"), damageTypeList("vulnerabilities"), damageTypeList("immunities"),
	advanced(vocabulary.ConditionList("conditionImmunities")),
	{Name: "bonusActions", Type: schema.List, Advanced: true, Item: &schema.Field{
		Name: "action", Type: schema.Choice, Choices: quickNames, ChoiceKey: "fifth.command",
	}},
	{Name: "reactions", Type: schema.Map, Advanced: true, Item: modeField},
	{Name: "deathSaves", Type: schema.Boolean, Advanced: true},
	{Name: "deathSuccesses", Type: schema.Integer, Max: 2, Advanced: true},
	{Name: "deathFailures", Type: schema.Integer, Max: 2, Advanced: true},
	{Name: "wakesAt", Type: schema.Integer, Max: 2 * schema.MaxClock, Advanced: true},
	{Name: "hitDie", Type: schema.Integer, Min: 2, Max: 20, Advanced: true},
	{Name: "hitDiceSpent", Type: schema.Integer, Advanced: true},
}, supplyFields, monsterFields)
