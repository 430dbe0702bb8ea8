package game

import (
	"github.com/fray-engine/fray/engine/internal/core/ask"
	"github.com/fray-engine/fray/engine/internal/core/command"
	"github.com/fray-engine/fray/engine/internal/core/cues"
	"github.com/fray-engine/fray/engine/internal/core/encounter"
	"github.com/fray-engine/fray/engine/internal/core/events"
	"github.com/fray-engine/fray/engine/internal/core/roster"
	"github.com/fray-engine/fray/engine/internal/core/schema"
	"github.com/fray-engine/fray/engine/internal/text/fault"
)

func unlisted(*encounter.State, *command.Combatant) []command.Form { return nil }

// plotVerbs are for programs and for screens of their own, so no list of actions has them.
func plotVerbs(b *encounter.Book) []*command.Verb {
	list := *cues.Field
	list.Required = true
	return []*command.Verb{
		{Type: "setCues", Group: "gm", Forms: unlisted, Fields: fields{&list}, Read: func(in *input) (terms, error) {
			given := in.Get("cues")
			return command.Always(func(c *order) {
				ask.Must(b.Script.Set(c.S, given))
				Edit(c, "log.setCues").Only(events.Nobody, nil)
			})
		}},
		{
			Type: "setMeta", Group: "gm", Aim: command.AtAnyone, Forms: unlisted, Read: readSetMeta,
			Fields: fields{
				command.TargetField, {Name: "meta", Key: "combatant.meta", Type: schema.JSON, Required: true, Nullable: true},
			},
		},
	}
}

func readSetMeta(in *input) (terms, error) {
	meta := in.Text("meta")
	return command.Always(func(c *order) {
		c.Target.Edit().Meta = meta
		Edit(c, "log.setMeta").Target(c.Target).Only(events.Nobody, nil)
	})
}

func readEnd(in *input) (terms, error) {
	if !in.Has("winner") {
		return in.Terms, nil
	}
	sides := command.SidesSeen(in.S, roster.GM)
	at, err := schema.Match(in.Text("winner"), sides, "side")
	return &rule{May: mayEnd, Does: func(c *order) { c.S.EndFor(sides[at]) }}, fault.Under("winner", err)
}
