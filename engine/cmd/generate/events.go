package main

import (
	"fmt"
	"slices"
	"strings"

	"github.com/fray-engine/fray/engine/internal/core/events"
	"github.com/fray-engine/fray/engine/internal/games"
)

const eventHead = `import type { Degree, EventOf, Modifier } from "./events.js";
import type { Point } from "./inputs.gen.js";
import type { Die } from "./results.gen.js";
import type { Status } from "./setup.js";

export type FrayEvent =
`

// eventTypes writes the union of every game's events.
func eventTypes() string {
	var kinds []events.Kind
	for _, g := range games.All {
		for _, kind := range g.Events {
			at := slices.IndexFunc(kinds, func(k events.Kind) bool { return k.Type == kind.Type })
			if at < 0 {
				kinds = append(kinds, kind)
				continue
			}
			kinds[at].Fields = union(slices.Clone(kinds[at].Fields), kind.Fields)
		}
	}
	var text strings.Builder
	for _, kind := range kinds {
		var members []string
		for _, field := range kind.Fields {
			name, held, typed := strings.Cut(field, ":")
			if !typed {
				held = "string | null"
			}
			members = append(members, name+": "+held)
		}
		if len(members) == 0 {
			fmt.Fprintf(&text, "  | EventOf<%q>\n", kind.Type)
		} else {
			fmt.Fprintf(&text, "  | (EventOf<%q> & { %s })\n", kind.Type, strings.Join(members, "; "))
		}
	}
	return eventHead + strings.TrimSuffix(text.String(), "\n") + ";\n"
}
