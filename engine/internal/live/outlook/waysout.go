package outlook

import (
	"slices"

	"github.com/fray-engine/fray/engine/internal/core/command"
	"github.com/fray-engine/fray/engine/internal/core/roster"
	"github.com/fray-engine/fray/engine/internal/core/schema"
	"github.com/fray-engine/fray/engine/internal/live/input"
	"github.com/fray-engine/fray/engine/internal/live/play"
	"github.com/fray-engine/fray/engine/internal/live/views"
	"github.com/fray-engine/fray/engine/internal/text/messages"
)

// WayOut is a command that ends its actor's fight without winning it by force, and the exact chance that it works.
type WayOut struct {
	Command *schema.Value
	Label   messages.Value
	Chance  float64
}

// waysOut lists those that are open to whoever has the turn, likeliest first. Yielding is sure, and comes last.
func (f *Fight) waysOut(who *roster.Combatant, viewer *roster.Viewer) (ways []WayOut) {
	if f.Pending() != nil {
		return nil
	}
	var yielding []WayOut
	for _, verb := range f.Game.Verbs {
		if verb.Group != "escape" {
			continue
		}
		for _, action := range f.ActionsOf(viewer, verb, who) {
			if verb.Type == "yield" {
				yielding = append(yielding, WayOut{action.Command, action.Label, 1})
			} else if way, known := f.weighWayOut(action, verb, viewer); known {
				at := 0
				for at < len(ways) && ways[at].Chance >= way.Chance {
					at++
				}
				ways = slices.Insert(ways, at, way)
			}
		}
	}
	return append(ways, yielding...)
}

// weighWayOut reports false for one that has no exact odds, such as one that works only on a later turn.
func (f *Fight) weighWayOut(action views.Action, verb *command.Verb, viewer *roster.Viewer) (WayOut, bool) {
	for _, member := range verb.WayOut {
		action.Command.Set(member)
	}
	odds, err := f.Odds(input.Of(action.Command), play.SeatOf(viewer))
	if err != nil {
		return WayOut{}, false
	}
	return WayOut{action.Command, action.Label, odds.Hit.P}, true
}
