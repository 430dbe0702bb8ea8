package game

import (
	"github.com/fray-engine/fray/engine/internal/core/command"
	"github.com/fray-engine/fray/engine/internal/core/encounter"
	"github.com/fray-engine/fray/engine/internal/core/events"
	"github.com/fray-engine/fray/engine/internal/core/roster"
	"github.com/fray-engine/fray/engine/internal/core/schema"
	"github.com/fray-engine/fray/engine/internal/core/terrain"
	"github.com/fray-engine/fray/engine/internal/text/fault"
	"github.com/fray-engine/fray/engine/internal/text/messages"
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
			Type: "clearZone", Group: "gm", Forms: leftForms, Read: readClearZone,
			Fields: fields{{Name: "zone", Type: schema.Text, Required: true}},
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

// leftForms has one for each zone that gear has left.
func leftForms(s *encounter.State, _ *command.Combatant) (forms []command.Form) {
	for i := range s.Left {
		label := messages.Say("form.clearZone", s.Left[i].Label.As("name"))
		forms = append(forms, command.Settling(label, i, "zone", s.Left[i].Key()))
	}
	return forms
}

func readClearZone(in *input) (terms, error) {
	text := in.Text("zone")
	find := func(s *encounter.State) (int, error) {
		ids, names := s.ZoneIDs(roster.GM)
		first := len(ids) - len(s.Left)
		at, err := schema.MatchAliased(text, ids[first:], names[first:], "leftZone")
		return at, fault.Under("zone", err)
	}
	return &rule{
		May: func(c *order) {
			_, err := find(c.S)
			c.Reject(err)
		},
		Does: func(c *order) {
			at, _ := find(c.S)
			c.S.Clear(at)
		},
	}, nil
}
