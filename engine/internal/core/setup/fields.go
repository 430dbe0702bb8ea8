// Package setup reads setups into fights, and writes the survivors of one as the setup of the next.
package setup

import (
	"slices"

	"github.com/fray-engine/fray/engine/internal/core/encounter"
	"github.com/fray-engine/fray/engine/internal/core/roster"
	"github.com/fray-engine/fray/engine/internal/core/schema"
)

// maxArrival leaves a wait for the last wave well within the limit on one command's events.
const maxArrival = 1000

// Rollers are who can roll the dice that a command does not carry.
var Rollers = []string{"engine", "table"}

// The fields of a combatant that commands change too.
var (
	SideField    = &schema.Field{Name: "side", Key: "combatant.side", Type: schema.Text, Required: true, Narrow: true}
	NeutralField = &schema.Field{Name: "neutral", Key: "combatant.neutral", Type: schema.Boolean, Advanced: true}
)

// CombatantFields describes one entry of a setup. The sheet is last.
func CombatantFields(b *encounter.Book) []*schema.Field {
	presets := make([]string, len(b.Presets))
	for i, p := range b.Presets {
		presets[i] = p.ID
	}
	preset := func(name string) *schema.Field {
		return &schema.Field{Name: name, Type: schema.Choice, Choices: presets, ChoiceKey: b.Game + ".preset", Advanced: true}
	}
	// A view's conditions can be given back as they are. The source is text here, because it may be listed later.
	named := *b.Condition
	named.Alias = "name"
	carried := slices.Concat([]*schema.Field{&named}, b.Effect[1:], []*schema.Field{
		{Name: "source", Type: schema.Text},
		{Name: "due", Type: schema.Integer, Max: 2 * schema.MaxClock, Advanced: true},
		{Name: "label", Type: schema.Raw, Ignored: true},
	})
	return schema.Keyed(
		"combatant",
		roster.IDField,
		roster.NameField,
		SideField,
		&schema.Field{Name: "player", Type: schema.Boolean},
		&schema.Field{Name: "hidden", Type: schema.Boolean},
		NeutralField,
		&schema.Field{Name: "roller", Type: schema.Choice, Choices: Rollers, ChoiceKey: "roller", Advanced: true},
		preset("preset"),
		&schema.Field{Name: "count", Type: schema.Integer, Min: 1},
		&schema.Field{Name: "status", Type: schema.Choice, Choices: roster.Statuses, ChoiceKey: "status", Advanced: true},
		&schema.Field{
			Name:     "conditions",
			Type:     schema.List,
			Max:      1000,
			Advanced: true,
			Item:     schema.Row("condition", carried...),
		},
		&schema.Field{Name: "arrives", Type: schema.Integer, Min: 1, Max: maxArrival, House: true, Advanced: true},
		&schema.Field{Name: "at", Type: schema.Point, Nullable: true, Advanced: true},
		&schema.Field{Name: "floor", Key: "field.floor", Type: schema.Integer, Advanced: true},
		roster.SizeField,
		preset("basedOn"),
		&schema.Field{Name: "alias", Type: schema.Text, Advanced: true},
		&schema.Field{Name: "meta", Type: schema.JSON, Advanced: true},
		&schema.Field{Name: "sheet", Type: schema.Object, Patch: true, Fields: b.Sheet},
	)
}

// Fields describes a setup.
func Fields(b *encounter.Book) []*schema.Field {
	// A preset stands in for a name, and for whatever a sheet requires.
	needs := `{"anyOf":[{"required":["id"]},{"required":["name"]},{"required":["preset"]}]}`
	for _, f := range b.Sheet {
		if f.Required {
			needs += `,{"anyOf":[{"required":["preset"]},` +
				`{"required":["sheet"],"properties":{"sheet":{"required":["` + f.Name + `"]}}}]}`
		}
	}
	entry := schema.Row("combatant", b.Combatant...)
	entry.Also = needs
	return schema.Keyed("setup",
		&schema.Field{Name: "$schema", Key: "setup.schema", Type: schema.Text, Max: schema.MaxNote},
		&schema.Field{Name: "rules", Type: schema.Choice, Choices: []string{b.Game}, Required: true},
		&schema.Field{Name: "seed", Type: schema.Text, Max: schema.MaxNote},
		&schema.Field{Name: "roller", Type: schema.Choice, Choices: Rollers, ChoiceKey: "roller", Default: `"engine"`},
		&schema.Field{Name: "clock", Type: schema.Integer, Max: schema.MaxClock},
		&schema.Field{Name: "apart", Type: schema.Integer, Min: 1},
		&schema.Field{Name: "starts", Type: schema.Map, Item: &schema.Field{Type: schema.Point, Key: "field.to"}},
		&schema.Field{Name: "options", Type: schema.Object, Fields: b.Options, Default: "{}"},
		&schema.Field{Name: "combatants", Type: schema.List, Max: roster.MaxCombatants, Item: entry})
}
