package command

import (
	"slices"

	"github.com/fray-engine/fray/engine/internal/core/encounter"
	"github.com/fray-engine/fray/engine/internal/core/roster"
	"github.com/fray-engine/fray/engine/internal/core/schema"
	"github.com/fray-engine/fray/engine/internal/text/fault"
	"github.com/fray-engine/fray/engine/internal/text/messages"
)

// SideField stands for a list of targets, in every command that takes one. Forms pick the targets themselves.
var SideField = field("wholeSide", schema.Field{Name: "side", Type: schema.Text, Unlisted: true})

// ZoneField does the same for those who stand in a zone.
var ZoneField = field("zone", schema.Field{Name: "zone", Type: schema.Text, Unlisted: true})

// WithSide adds SideField and ZoneField to the fields of a command that takes targets.
func WithSide(fields []*schema.Field) []*schema.Field {
	if schema.Find(fields, "targets") == nil {
		return fields
	}
	return Fields(fields, SideField, ZoneField)
}

// AtSide reports whether a command's checked fields aim it at a whole side or a zone, and refuses those that also name
// targets.
func (v *Verb) AtSide(fields *schema.Value) (bool, error) {
	switch {
	case !fields.Has("side") && !fields.Has("zone") || !slices.Contains(v.Fields, SideField):
		return false, nil
	case fields.Has("zone") && (fields.Has("side") || fields.Has("target") || fields.Has("targets") || fields.Has("at")):
		return true, messages.Invalid("zone", "mistake.zoneAndTargets")
	case fields.Has("target") || fields.Has("targets") || fields.Has("at"):
		return true, messages.Invalid("side", "mistake.sideAndTargets")
	}
	return true, nil
}

// SidesSeen lists the sides of all whom a viewer sees, neutrals included.
func SidesSeen(s *encounter.State, viewer *roster.Viewer) (sides []string) {
	for _, c := range s.Roster {
		if viewer.Sees(c) && !slices.Contains(sides, c.Side) {
			sides = append(sides, c.Side)
		}
	}
	return sides
}

// Gather turns the side or zone that a command is aimed at, if any, into its targets: the active whom the viewer sees.
func (v *Verb) Gather(s *encounter.State, viewer *roster.Viewer, fields *schema.Value) error {
	if aimed, err := v.AtSide(fields); !aimed || err != nil {
		return err
	}
	if fields.Has("zone") {
		return gatherZone(s, viewer, fields)
	}
	sides := SidesSeen(s, viewer)
	at, err := schema.Match(fields.Text("side"), sides, "side")
	if err != nil {
		return fault.Under("side", err)
	}
	targets := schema.ListOf("targets")
	for _, c := range s.Roster {
		if c.Side == sides[at] && c.Active() && viewer.Sees(c) {
			targets.Items = append(targets.Items, roster.GM.Member("", c))
		}
	}
	if targets.Items == nil {
		return messages.Refused("side", "why.noneActive", roster.SideLabel(sides[at]).As("side"))
	}
	fields.Set(targets).Drop("side")
	return nil
}

func gatherZone(s *encounter.State, viewer *roster.Viewer, fields *schema.Value) error {
	ids, names := s.ZoneIDs(viewer)
	at, err := schema.MatchAliased(fields.Text("zone"), ids, names, "zone")
	if err != nil {
		return fault.Under("zone", err)
	}
	targets := schema.ListOf("targets")
	for _, c := range s.Roster {
		if c.Active() && viewer.Sees(c) && s.Inside(c, ids[at]) {
			targets.Items = append(targets.Items, roster.GM.Member("", c))
		}
	}
	if targets.Items == nil {
		return messages.Refused("zone", "why.noneInside", schema.Typed(fields.Text("zone")))
	}
	fields.Set(targets).Drop("zone")
	return nil
}
