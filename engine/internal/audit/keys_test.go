//go:build !js

package audit

import (
	"encoding/json"
	"go/ast"
	"go/token"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/fray-engine/fray/engine"
	"github.com/fray-engine/fray/engine/internal/core/command"
	"github.com/fray-engine/fray/engine/internal/core/schema"
	"github.com/fray-engine/fray/engine/internal/games"
	"github.com/fray-engine/fray/engine/internal/text/messages"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const languages = "../../../languages"

func catalogue(t *testing.T, language string) map[string]string {
	t.Helper()
	parts, all := []string{"engine", "errors"}, map[string]string{}
	for _, g := range games.All {
		parts = append(parts, "games/"+g.Game)
	}
	for _, part := range parts {
		text, err := os.ReadFile(filepath.Join(languages, language, part+".json"))
		require.NoError(t, err)
		require.NoError(t, json.Unmarshal(text, &all))
	}
	return all
}

// usage is what names a key.
type usage struct {
	// reached are the keys that the engine gave when it was run.
	reached  map[string]bool
	literals map[string]bool
	// sums are texts that are added up, with a hole for each part that is not a constant.
	sums []string
}

const hole = "\x00"

var (
	keyIn   = regexp.MustCompile(`"\$key":"([^"]+)"`)
	keyLike = regexp.MustCompile(`^[a-z]\w*(\.[\w-]+)+$`)
	sumLike = regexp.MustCompile(`^[\w.\x00]*(\w\.|\.\w)[\w.\x00]*$`)
)

// described returns the keys in the games' descriptions of themselves, and the labels and help that a setup's schema
// and its errors give.
func described() map[string]bool {
	reached := map[string]bool{}
	for _, match := range keyIn.FindAllStringSubmatch(new(engine.Bridge).Call("games keys\n\n\n\n"), -1) {
		reached[match[1]] = true
	}
	var walk func(fields ...*schema.Field)
	walk = func(fields ...*schema.Field) {
		for _, f := range fields {
			if help := f.Help(); help.Kind == messages.Phrase {
				reached[help.Str] = true
			}
			walk(f.Fields...)
			if f.Item != nil {
				walk(f.Item)
			}
		}
	}
	walk(command.TypeField)
	for _, g := range games.All {
		walk(g.Setup...)
		for _, f := range g.Setup {
			reached[f.Key] = true
		}
		for _, test := range g.Tests {
			reached[g.Game+".explain.clause."+test.Field.Name] = true
		}
		for _, condition := range g.Conditions {
			reached[g.Game+".condition."+condition+".word"] = true
		}
	}
	return reached
}

func usageIn(reached map[string]bool, files ...*ast.File) usage {
	u, constants := usage{reached: reached, literals: map[string]bool{}}, map[string]string{}
	for _, file := range files {
		for node := range ast.Preorder(file) {
			if text, ok := literal(node); ok {
				u.literals[text] = true
			}
			if spec, ok := node.(*ast.ValueSpec); ok {
				for i, value := range spec.Values {
					if text, ok := literal(value); ok {
						constants[file.Name.Name+"."+spec.Names[i].Name] = text
					}
				}
			}
		}
	}
	for _, file := range files {
		ast.Inspect(file, func(node ast.Node) bool {
			sum, ok := node.(*ast.BinaryExpr)
			// What views adds up is in games(), which says exactly which keys it comes to.
			if !ok || file.Name.Name == "views" {
				return true
			}
			if text := addedUp(sum, file.Name.Name, constants); sumLike.MatchString(text) {
				u.sums = append(u.sums, text)
				return false
			}
			return true
		})
	}
	return u
}

func addedUp(e ast.Expr, pkg string, constants map[string]string) string {
	text, known := literal(e)
	switch e := e.(type) {
	case *ast.BinaryExpr:
		if e.Op == token.ADD {
			return addedUp(e.X, pkg, constants) + addedUp(e.Y, pkg, constants)
		}
	case *ast.Ident:
		text, known = constants[pkg+"."+e.Name]
	}
	if !known {
		return hole
	}
	return text
}

// spells reports whether a sum comes to a key once each hole is filled with a literal from the source.
func (u usage) spells(sum, key string) bool {
	fixed, rest, open := strings.Cut(sum, hole)
	key, starts := strings.CutPrefix(key, fixed)
	if !starts || !open {
		return starts && key == ""
	}
	for end := 1; end <= len(key); end++ {
		if u.literals[key[:end]] && u.spells(rest, key[end:]) {
			return true
		}
	}
	return false
}

func (u usage) unused(keys []string) []string {
	return slices.DeleteFunc(slices.Clone(keys), func(key string) bool {
		built := slices.ContainsFunc(u.sums, func(sum string) bool { return u.spells(sum, key) })
		return u.reached[key] || u.literals[key] || built
	})
}

// lacking takes a text for a key if it starts as some key does. It may also be a prefix for schema.Keyed.
func (u usage) lacking(keys []string) (lacking []string) {
	anyStarts := func(prefix string) bool {
		return slices.ContainsFunc(keys, func(key string) bool { return strings.HasPrefix(key, prefix) })
	}
	inFamily := func(text string) bool {
		family, _, _ := strings.Cut(text, ".")
		return anyStarts(family + ".")
	}
	for key := range u.reached {
		if !slices.Contains(keys, key) {
			lacking = append(lacking, key)
		}
	}
	for text := range u.literals {
		if keyLike.MatchString(text) && inFamily(text) && !slices.Contains(keys, text) && !anyStarts(text+".") {
			lacking = append(lacking, text)
		}
	}
	for _, sum := range u.sums {
		if head, _, _ := strings.Cut(sum, hole); inFamily(sum) && !anyStarts(head) {
			lacking = append(lacking, head)
		}
	}
	slices.Sort(lacking)
	return lacking
}

func TestTheSearchFindsAKeyThatIsUnusedOrLacking(t *testing.T) {
	u := usageIn(map[string]bool{"field.a": true, "field.b": true}, parse(t, "", `package p
		const score = "score"
		var names = []string{"luck"}
		func f(x string) { say("log.a"); say("log.b"); say(score + "." + x + ".word"); say("log.gone." + x) } // "log.c"`))
	keys := []string{"field.a", "field.c", "log.a", "log.c", "score.luck.word", "score.wits.word"}
	require.Equal(t, []string{"field.c", "log.c", "score.wits.word"}, u.unused(keys))
	require.Equal(t, []string{"field.b", "log.b", "log.gone."}, u.lacking(keys))
}

func TestEnglishHasEveryKeyThatTheEngineUsesAndNoOther(t *testing.T) {
	files := sources(t, "../..")
	// The generator's texts are code.
	maps.DeleteFunc(files, func(path string, _ *ast.File) bool { return strings.HasPrefix(path, "../../cmd/") })
	u := usageIn(described(), slices.Collect(maps.Values(files))...)
	keys := slices.Sorted(maps.Keys(catalogue(t, "en")))
	assert.Empty(t, strings.Join(u.unused(keys), " "), "nothing uses these keys")
	assert.Empty(t, strings.Join(u.lacking(keys), " "), "languages/en lacks these keys")
}

var (
	quoted = regexp.MustCompile(`''|'[{}][^']*'`)
	braces = regexp.MustCompile(`([^\s{},]*)\s*\{|\}`)
	opener = regexp.MustCompile(`^\s*(\w*)\s*(?:,\s*(\w+))?`)
)

// placeholders lists the values that a message takes, and the cases that it selects among. Plural cases differ by
// language. Braces open a value and a case by turns.
func placeholders(message string) (found []string) {
	message = quoted.ReplaceAllString(message, "")
	var open [][]string
	for _, at := range braces.FindAllStringSubmatchIndex(message, -1) {
		if at[2] < 0 {
			open = open[:len(open)-1]
			continue
		}
		head := opener.FindStringSubmatch(message[at[1]:])
		if len(open)%2 == 0 {
			found = append(found, head[1])
		} else if value := open[len(open)-1]; value[2] == "select" {
			found = append(found, value[1]+"="+message[at[2]:at[3]])
		}
		open = append(open, head)
	}
	slices.Sort(found)
	return slices.Compact(found)
}

func TestPlaceholdersAreValuesAndTheCasesOfASelect(t *testing.T) {
	require.Equal(t, []string{"n", "who", "x", "x=a", "x=other"},
		placeholders("{n, plural, one {{who}} other {#}} '{not}' {x, select, a {word} other {}}"))
}

func TestEachTranslationHasEnglishsKeysAndPlaceholders(t *testing.T) {
	english := catalogue(t, "en")
	files, err := filepath.Glob(languages + "/*/engine.json")
	require.NoError(t, err)
	require.Greater(t, len(files), 1)
	for _, file := range files {
		tag := filepath.Base(filepath.Dir(file))
		translated := catalogue(t, tag)
		_, err := engine.ParseLanguage(map[string]any{"language": tag, "messages": translated})
		require.NoError(t, err, tag)
		for key, message := range english {
			if translated[key] == "" {
				t.Errorf("%s lacks %s", tag, key)
				continue
			}
			assert.Equal(t, placeholders(message), placeholders(translated[key]), "%s in %s", key, tag)
			delete(translated, key)
		}
		assert.Empty(t, translated, "%s has keys that English lacks", tag)
	}
}
