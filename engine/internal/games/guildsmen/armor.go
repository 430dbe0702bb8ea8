package guildsmen

import (
	"slices"

	"github.com/fray-engine/fray/engine/internal/core/encounter"
	"github.com/fray-engine/fray/engine/internal/core/roster"
	"github.com/fray-engine/fray/engine/internal/core/schema"
	"github.com/fray-engine/fray/engine/internal/text/messages"
)

// weights are the armors of G14, by their score.
var weights = map[int]string{2: "light", 4: "heavy"}

var wardrobe = &encounter.Wardrobe{
	Pieces: []string{"armor"},
	Rating: &schema.Field{
		Name: "rating", Key: "guildsmen.sheet.armor", Type: schema.Choice, Choices: []string{"light", "heavy"},
		Or: schema.Integer, Min: 1,
	},
	Worn: wornArmor,
	Wear: func(sheet *schema.Value, _ int, worn *schema.Value) {
		armor := schema.IntOf("armor", worn.Int("rating"))
		if worn != nil && worn.Get("rating").Kind == schema.IsText {
			armor = schema.TextOf("armor", worn.Text("rating"))
		}
		sheet.Set(armor)
	},
	Label: func(_ int, worn *schema.Value) messages.Value {
		return messages.Say("guildsmen.gear.armor",
			messages.Text(worn.Text("rating")).As("weight"), messages.Int(worn.Int("rating")).As("n"))
	},
}

// wornArmor names the weight of a stat block's score, so that heavy armor needs its Tough of whoever takes it. A
// creature that has only natural weapons has a hide, and wears nothing.
func wornArmor(c *roster.Combatant, sheet *schema.Value, _ int) *schema.Value {
	made := func(w weapon) bool { return w.kind != natural }
	beast := !c.Player && len(c.Weapons) > 0 && !slices.ContainsFunc(of(c).weapons, made)
	switch score := sheet.Int("armor"); {
	case sheet.Get("armor").Kind == schema.IsText:
		return schema.ObjectOf("", schema.TextOf("rating", sheet.Text("armor")))
	case score == 0 || beast:
		return nil
	case weights[score] != "":
		return schema.ObjectOf("", schema.TextOf("rating", weights[score]))
	default:
		return schema.ObjectOf("", schema.IntOf("rating", score))
	}
}
