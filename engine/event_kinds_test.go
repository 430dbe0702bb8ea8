package engine_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/fray-engine/fray/engine"
	rulesets "github.com/fray-engine/fray/engine/internal/games"
)

// checkDeclared fails if the GM's copy of an event has other fields than its kind declares.
func checkDeclared(t *testing.T, rules string, e engine.Event) {
	t.Helper()
	declared := map[string]string{"type": "string", "revision": "number", "text": "string", "house": "string[]"}
	for _, kind := range rulesets.ByID(rules).Events {
		for _, field := range kind.Fields {
			if name, held, _ := strings.Cut(field, ":"); kind.Type == e.Type {
				name, optional := strings.CutSuffix(name, "?")
				declared[name] = held
				if _, has := e.Data[name]; !has && !optional {
					require.Failf(t, "a field is missing", "%s in %s", name, asJSON(e))
				}
			}
		}
	}
	plain := map[string]any{"string": "", "number": 0.0, "boolean": false}
	for name, value := range e.Data {
		held, known := declared[name]
		if !known {
			require.Failf(t, "a field is not among the event's Fields", "%s in %s", name, asJSON(e))
		}
		if like := plain[held]; like != nil {
			require.IsType(t, like, value, "%s of %s", name, e.Type)
		}
	}
}
