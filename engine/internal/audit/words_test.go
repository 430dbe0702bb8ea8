//go:build !js

package audit

import (
	"go/ast"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/fray-engine/fray/engine/internal/core/game"
	"github.com/fray-engine/fray/engine/internal/core/schema"
	"github.com/fray-engine/fray/engine/internal/games"
)

// everyGames are words that a game declares, but that shared code has a meaning of its own for.
var everyGames = strings.Fields(`
	begin attack move yield useItem pickUp
	weapons abilities ability armor damage amount target modifier advantage disadvantage feet reach respiteTurns
	wholeSide action with way level against check outcome
	useAbility attacks free saves difficulty speed
	type text save effect help ready mode class search cover unread unconscious paralyzed
`)

// homonyms are the files in which a game's word has another sense: whom an area catches, an icon, a fate, a slider.
var homonyms = map[string]string{
	"caught": "/wire/", "frozen": "/statuses.ts", "dying": "/findings.tsx", "range": "/replay.tsx",
}

// wordsOf lists what a file may not say: a game's id, and the names of its conditions, commands, questions and fields.
func wordsOf(g *game.Game, file string) []string {
	words := slices.Concat([]string{g.Game, g.BareHands}, g.Conditions)
	for _, q := range g.Questions {
		words = append(append(words, q.Kind), q.Usual...)
	}
	own := func(key string) bool { return strings.HasPrefix(key, g.Game+".") }
	fields := slices.Concat(g.Sheet, g.Options, g.Answers)
	for _, verb := range g.Verbs {
		if own(verb.Key) {
			words, fields = append(words, verb.Type), append(fields, verb.Fields...)
		}
	}
	for _, f := range slices.DeleteFunc(fields, func(f *schema.Field) bool { return !own(f.Key) }) {
		words = append(words, f.Name)
	}
	return slices.DeleteFunc(words, func(word string) bool {
		return slices.Contains(everyGames, word) || homonyms[word] != "" && strings.Contains(file, homonyms[word])
	})
}

var (
	quotedWord = regexp.MustCompile(`"(\w+)"`)
	tsComment  = regexp.MustCompile(`(?s)/\*.*?\*/|(^|\s)//[^\n]*`)
)

// quotedAmong lists those of the words that stand alone between quotes in a text.
func quotedAmong(words []string, text string) (found []string) {
	for _, match := range quotedWord.FindAllStringSubmatch(text, -1) {
		if slices.Contains(words, match[1]) {
			found = append(found, match[1])
		}
	}
	return found
}

// textsIn is a file's strings, each between quotes. A struct's tags are names in the API, and are left out.
func textsIn(file *ast.File) string {
	var all []string
	for node := range ast.Preorder(file) {
		if text, ok := literal(node); ok && !strings.HasPrefix(text, `json:"`) {
			all = append(all, `"`+text+`"`)
		}
	}
	return strings.Join(all, " ")
}

func TestTheSearchFindsAGamesWords(t *testing.T) {
	words := wordsOf(games.ByID("guildsmen"), "")
	file := parse(t, "", `package p
		var a, b, c = "calledShot", "{\"immune\":[\"stunned\"]}", "attack" // "poisoned"`)
	require.Equal(t, []string{"calledShot", "stunned"}, quotedAmong(words, textsIn(file)))
	script := tsComment.ReplaceAllString(`/** "maxHarm" */ a === "treat" || b === "firstSide"; // "dying"`, "")
	require.Equal(t, []string{"treat", "firstSide"}, quotedAmong(words, script))
}

func TestSharedGoHoldsNoGamesWords(t *testing.T) {
	// Format 1 of a save is frozen, and what is generated repeats the structs' tags.
	exempt := regexp.MustCompile(`/games/\w+/|/playtest/|(/format1|_gen)\.go$`)
	for name, file := range sources(t, "../..") {
		for _, g := range games.All {
			if !exempt.MatchString(name) {
				assert.Empty(t, quotedAmong(wordsOf(g, name), textsIn(file)), "%s should ask %s for these", name, g.Name)
			}
		}
	}
}

// A file or a folder that is named for a game may hold its words, which another may share, as
// the package's types do.
func TestSharedTypeScriptHoldsNoGamesWords(t *testing.T) {
	skipped, read := regexp.MustCompile(`/(node_modules|dist|test|types)$`), 0
	var ids []string
	for _, g := range games.All {
		ids = append(ids, g.Game)
	}
	named := regexp.MustCompile(`/(` + strings.Join(ids, "|") + `)`)
	visit := func(name string, entry fs.DirEntry, err error) error {
		if err == nil && entry.IsDir() && skipped.MatchString(name) {
			return fs.SkipDir
		}
		if err != nil || !strings.HasPrefix(filepath.Ext(name), ".ts") {
			return err
		}
		text, err := os.ReadFile(name) //nolint:gosec // It is this project's own source.
		for _, g := range games.All {
			if !named.MatchString(name) {
				found := quotedAmong(wordsOf(g, name), tsComment.ReplaceAllString(string(text), ""))
				assert.Empty(t, found, "%s should ask %s for these", name, g.Name)
			}
		}
		read++
		return err
	}
	for _, folder := range []string{"js", "site/src"} {
		require.NoError(t, filepath.WalkDir("../../../"+folder, visit))
	}
	require.Greater(t, read, 100)
}
