package wire

import (
	"encoding/json"
	"os"
	"strings"
	"testing"

	"github.com/fray-engine/fray/engine/internal/core/schema"
	"github.com/fray-engine/fray/engine/internal/games"
	"github.com/santhosh-tekuri/jsonschema/v6"
	"github.com/stretchr/testify/require"
)

func TestTheSchemaAndTheEngineAgree(t *testing.T) {
	parse := func(text string) any {
		value, err := jsonschema.UnmarshalJSON(strings.NewReader(text))
		require.NoError(t, err)
		return value
	}
	compiler := jsonschema.NewCompiler()
	require.NoError(t, compiler.AddResource("urn:fray:setup", parse(SetupSchema())))
	setupSchema, err := compiler.Compile("urn:fray:setup")
	require.NoError(t, err)

	good := []string{`{"$schema":"./setup.schema.json","rules":"tharsis"}`, brawl}
	for _, file := range []string{"book-examples", "guildsmen", "tharsis"} {
		text, err := os.ReadFile("../../../testdata/scenarios/" + file + ".json")
		require.NoError(t, err)
		var scenarios []struct{ Setup json.RawMessage }
		require.NoError(t, json.Unmarshal(text, &scenarios))
		for _, s := range scenarios {
			good = append(good, string(s.Setup))
		}
	}
	for _, g := range games.All {
		for _, p := range g.Presets {
			good = append(good, `{"rules":"`+g.Game+`","combatants":[{"id":"a","side":"x","sheet":`+p.Sheet+`},{"side":"y","preset":"`+p.ID+`"}]}`)
		}
	}
	for _, setup := range good {
		require.NoError(t, setupSchema.Validate(parse(setup)), setup)
		f, err := Start(setup, Call{})
		require.NoError(t, err, setup)
		next, err := Call{}.Reply(f.Next(Call{}))
		require.NoError(t, err)
		require.NoError(t, setupSchema.Validate(parse(next)), setup)
	}

	for _, setup := range []string{
		`{}`, `{"rules":"chess"}`, `{"rules":"tharsis","colour":1}`, `{"rules":"tharsis","roller":"me"}`,
		`{"rules":"tharsis","options":{"disadvantage":"flat"}}`, `{"rules":"tharsis","options":{"fumbles":[]}}`,
		`{"rules":"guildsmen","combatants":[{"id":"a"}]}`, `{"rules":"guildsmen","combatants":[{"side":"x"}]}`,
		`{"rules":"tharsis","combatants":[{"id":"a","side":"x"}]}`, `{"rules":"tharsis","combatants":[{"id":"a","side":"x","sheet":{"level":2}}]}`,
		`{"rules":"guildsmen","combatants":[{"id":"a","side":"x","sheet":{"maxHarm":0}}]}`,
		`{"rules":"guildsmen","combatants":[{"id":"a","side":"x","sheet":{"health":9}}]}`,
		`{"rules":"guildsmen","combatants":[{"id":"a","side":"x","sheet":{"weapons":[{"kind":"laser"}]}}]}`,
	} {
		require.Error(t, setupSchema.Validate(parse(setup)), setup)
		require.NotEqual(t, "[]", Check(setup, Call{}), setup)
	}
}

func TestEveryFieldHasALineOfHelp(t *testing.T) {
	var check func(path string, fields []*schema.Field)
	check = func(path string, fields []*schema.Field) {
		for _, f := range fields {
			if !f.Ignored && f.Help().String() == "" {
				t.Errorf("%s has no help", f.Key)
			}
			check(path+"."+f.Name, f.Fields)
			if f.Item != nil {
				check(path+"."+f.Name, f.Item.Fields)
			}
		}
	}
	for _, g := range games.All {
		check(g.Game, g.Setup)
		for _, c := range g.Verbs {
			check(g.Game+"."+c.Type, c.Fields)
		}
	}
}
