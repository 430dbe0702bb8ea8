//go:build !js

package audit

import (
	"go/ast"
	"path"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// floors are the folders of engine/internal, from the ground up.
var floors = []string{"text", "dice", "core", "games", "forecast", "live", "wire", "playtest", "audit"}

// strayImports lists what the file at this path, from engine/internal, imports from a floor above its own, and any
// game that it imports. Only the list of games may do that.
func strayImports(name string, file *ast.File) (found []string) {
	floor := func(at string) int { return slices.Index(floors, strings.Split(at, "/")[0]) }
	for _, it := range file.Imports {
		imported, _ := literal(it.Path)
		_, within, internal := strings.Cut(imported, "/engine/internal/")
		aGame := strings.HasPrefix(within, "games/") && path.Dir(name) != "games" && !strings.HasPrefix(name, within+"/")
		if internal && (floor(within) > floor(name) || aGame) {
			found = append(found, within)
		}
	}
	return found
}

func TestTheSearchFindsAnImportThatPointsUp(t *testing.T) {
	file := parse(t, "", `package p
		import ("slices"; "x/engine/internal/dice"; "x/engine/internal/live/save"; "x/engine/internal/games/duel")`)
	require.Equal(t, []string{"live/save", "games/duel"}, strayImports("core/roster/kit.go", file))
	require.Equal(t, []string{"games/duel"}, strayImports("wire/games.go", file))
	require.Equal(t, []string{"live/save"}, strayImports("games/games.go", file))
}

func TestNoImportPointsUpAFloor(t *testing.T) {
	for name, file := range sources(t, "..") {
		name = strings.TrimPrefix(name, "../")
		assert.Contains(t, floors, strings.Split(name, "/")[0], "%s is on no floor", name)
		assert.Empty(t, strayImports(name, file), name)
	}
}
