// Package terrain reads the GM's map, and writes it back as a seat may see it. Its geometry is the board's, and what
// it does to a fight is the encounter's.
package terrain

import (
	"slices"

	"github.com/fray-engine/fray/engine/internal/core/board"
	"github.com/fray-engine/fray/engine/internal/core/schema"
	"github.com/fray-engine/fray/engine/internal/core/traits"
)

// Field describes a map in one game.
func Field(v *traits.Vocabulary) *schema.Field {
	wall := schema.Row("wall", schema.Keyed("wall",
		&schema.Field{Name: "from", Type: schema.Spot, Required: true},
		&schema.Field{Name: "to", Type: schema.Spot, Required: true},
		&schema.Field{Name: "kind", Type: schema.Choice, Choices: board.KindNames},
		&schema.Field{Name: "id", Type: schema.Text, Advanced: true},
		&schema.Field{Name: "open", Type: schema.Boolean},
		&schema.Field{Name: "locked", Type: schema.Boolean},
		&schema.Field{Name: "secret", Type: schema.Boolean})...)
	zone := schema.Row("zone", schema.Keyed("zone", slices.Concat(
		[]*schema.Field{
			{Name: "id", Type: schema.Text, Advanced: true},
			{
				Name: "points", Type: schema.List, Min: 3, Max: board.MaxZonePoints, Required: true,
				Item: &schema.Field{Type: schema.Spot},
			},
		},
		groundFields(v))...)...)
	return schema.Keyed("setup", &schema.Field{
		Name: "map", Type: schema.Object, Unlisted: true, Fields: schema.Keyed("terrain",
			&schema.Field{Name: "bounds", Type: schema.List, Min: 4, Max: 4, Item: &schema.Field{Type: schema.Number}},
			&schema.Field{Name: "walls", Type: schema.List, Max: board.MaxWalls, Item: wall},
			&schema.Field{Name: "zones", Type: schema.List, Max: board.MaxZones, Item: zone},
			// A view's map can be given back as it is.
			&schema.Field{Name: "key", Type: schema.Raw, Ignored: true}),
	})[0]
}

// groundFields say what a zone is like, wherever it lies.
func groundFields(v *traits.Vocabulary) []*schema.Field {
	list := *v.Effect[len(v.Effect)-1]
	list.Key, list.Advanced = "zone.traits", false
	return schema.Keyed("zone",
		&schema.Field{Name: "name", Type: schema.Text},
		&schema.Field{Name: "difficult", Type: schema.Boolean},
		&schema.Field{Name: "impassable", Type: schema.Boolean},
		&schema.Field{Name: "obscured", Type: schema.Boolean},
		&schema.Field{Name: "secret", Type: schema.Boolean},
		&list)
}
