package jsontext

import (
	"encoding/json"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/stretchr/testify/require"

	"github.com/fray-engine/fray/engine/internal/text/fault"
)

// decoded is a node as encoding/json gives it, with numbers as their text.
func decoded(n Node) any {
	switch {
	case n.IsObject():
		object := map[string]any{}
		n.Each(func(key string, item Node) bool {
			object[key] = decoded(item)
			return true
		})
		return object
	case n.IsList():
		list := []any{}
		for _, item := range n.Items() {
			list = append(list, decoded(item))
		}
		return list
	case n.IsText():
		return n.Text()
	case n.IsNumber():
		return json.Number(n)
	case n == Null:
		return nil
	}
	return n.Bool()
}

func FuzzAgreesWithEncodingJSON(f *testing.F) {
	for _, seed := range []string{
		`{"a":[1,-2.5e+3,true,false,null],"b":{"":"x"}}`, " [ 1 ,\r\n\t{ \"a b\" : [ ] } , { } ] ", `"\"\\\/\b\f\n\r\t\u00e9"`, `"\ud83d\ude00\ud83d\u0041\ude00"`,
		`0`, `-0`, `01`, `1.`, `.5`, `1e`, `+1`, `[1,]`, `{"a":1,}`, `{"a"}`, `{a:1}`, `"\x"`, `"\u12"`, "\"\n\"", `"a`, `tru`, `nulll`, `[}`, `1 2`, `["]"]`, `["\\"]`,
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if !utf8.ValidString(text) || strings.HasPrefix(text, "\ufeff") {
			return
		}
		var again string
		require.NoError(t, json.Unmarshal([]byte(Quote(text)), &again))
		require.Equal(t, text, again)

		node, err := Parse(text, "It", MaxInput)
		if err != nil && fault.Of(err).Code == fault.Limit {
			return
		}
		require.Equal(t, json.Valid([]byte(text)), err == nil)
		if err == nil {
			var want any
			decoder := json.NewDecoder(strings.NewReader(text))
			decoder.UseNumber()
			require.NoError(t, decoder.Decode(&want))
			require.Equal(t, want, decoded(node))
			require.Equal(t, want, decoded(node.Compact()))
		}
	})
}

func TestNestingStopsAt32(t *testing.T) {
	_, err := Parse(strings.Repeat("[", 32)+strings.Repeat("]", 32), "It", MaxInput)
	require.NoError(t, err)
	_, err = Parse(strings.Repeat("[", 33)+strings.Repeat("]", 33), "It", MaxInput)
	require.Equal(t, fault.Limit, fault.Of(err).Code)
}

func TestQuoteEscapesAsJavaScriptDoes(t *testing.T) {
	require.Equal(t, "\"<&>/\u2028é"+`\b\t\n\u000b\f\r\u0001\"\\"`, Quote("<&>/\u2028é\b\t\n\v\f\r\x01\"\\"))
}
