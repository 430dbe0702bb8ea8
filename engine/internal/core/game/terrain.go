package game

import (
	"github.com/fray-engine/fray/engine/internal/core/command"
	"github.com/fray-engine/fray/engine/internal/core/encounter"
	"github.com/fray-engine/fray/engine/internal/core/events"
	"github.com/fray-engine/fray/engine/internal/core/schema"
	"github.com/fray-engine/fray/engine/internal/core/terrain"
	"github.com/fray-engine/fray/engine/internal/text/fault"
)

var doorField = &schema.Field{Name: "door", Key: "field.door", Type: schema.Text, Required: true}

func terrainVerbs(b *encounter.Book) []*command.Verb {
	whole := *b.Map
	whole.Required, whole.Nullable = true, true
	return []*command.Verb{
		{Type: "setMap", Group: "gm", Forms: unlisted, Fields: fields{&whole}, Read: readSetMap},
		{
			Type: "setDoor", Group: "gm", Forms: unlisted, Read: readSetDoor,
			Fields: fields{doorField, {Name: "open", Type: schema.Boolean}, {Name: "locked", Type: schema.Boolean}},
		},
		{
			Type: "useDoor", Group: "move", Usual: &rule{May: mayUseDoor, Does: useDoor}, Read: readUseDoor,
			Forms: doorForms, Fields: command.ByActor(doorField),
		},
	}
}

func readSetMap(in *input) (terms, error) {
	var m *terrain.Map
	if given := in.Get("map"); given.Kind != schema.IsNull {
		var err error
		if m, err = terrain.Read(in.S.Reader(), given); err != nil {
			return nil, fault.Under("map", err)
		}
	}
	return command.Always(func(c *order) {
		c.S.SetMap(m)
		// The change may be to nothing but a secret.
		Edit(c, "log.setMap").Only(events.Nobody, nil)
	})
}
