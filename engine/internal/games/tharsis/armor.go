package tharsis

import (
	"github.com/fray-engine/fray/engine/internal/core/encounter"
	"github.com/fray-engine/fray/engine/internal/core/roster"
	"github.com/fray-engine/fray/engine/internal/core/schema"
	"github.com/fray-engine/fray/engine/internal/text/messages"
)

// outfit says where a sheet holds each thing that is worn, and which pieces' wear goes with it (T19).
var outfit = [...]struct {
	group, field, label string
	pieces              []string
}{
	{"armor", "share", "tharsis.gear.ratedArmor", pieceNames[:shield]},
	{"guards", "shield", "tharsis.gear.ratedShield", pieceNames[shield:]},
}

var wardrobe = &encounter.Wardrobe{
	Pieces: []string{"armor", "shield"},
	Rating: &schema.Field{Name: "rating", Key: "tharsis.field.rating", Type: schema.Integer, Min: 1, Max: 100},
	Worn:   wornPiece,
	Wear:   wearPiece,
	Label: func(piece int, worn *schema.Value) messages.Value {
		return messages.Say(outfit[piece].label, messages.Int(worn.Int("rating")).As("n"))
	},
}

func wornPiece(_ *roster.Combatant, sheet *schema.Value, piece int) *schema.Value {
	it := outfit[piece]
	rating := sheet.Get(it.group).Int(it.field)
	if rating == 0 {
		return nil
	}
	worn := schema.ObjectOf("", schema.IntOf("rating", rating))
	for _, name := range it.pieces {
		worn.Set(schema.IntOf(name, sheet.Get("wear").Int(name)))
	}
	return worn
}

func wearPiece(sheet *schema.Value, piece int, worn *schema.Value) {
	set := func(group, field string, n int) {
		sheet.Set(schema.ObjectOf(group, sheet.Get(group).List()...).Set(schema.IntOf(field, n)))
	}
	it := outfit[piece]
	set(it.group, it.field, worn.Int("rating"))
	for _, name := range it.pieces {
		set("wear", name, worn.Int(name))
	}
}
