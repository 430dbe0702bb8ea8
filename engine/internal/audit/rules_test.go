//go:build !js

package audit

import (
	"go/ast"
	"go/token"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/fray-engine/fray/engine/internal/games"
	"github.com/fray-engine/fray/engine/internal/text/messages"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"
)

var prose = regexp.MustCompile(`\pL[,:;]? \pL|^ \pL|\pL $|^\p{Lu}\pL+[.?!]$`)

// sentences lists a file's texts that read as prose, once the names that are stored and translated are taken out.
func sentences(file *ast.File, names []string) (found []string) {
	for node := range ast.Preorder(file) {
		text, _ := literal(node)
		bare := text
		for _, name := range names {
			bare = strings.ReplaceAll(bare, `"`+name+`"`, "")
		}
		if !slices.Contains(names, text) && prose.MatchString(bare) {
			found = append(found, text)
		}
	}
	return found
}

var (
	// runners are the packages that run rules. Telltales are the members that differ from one to another, and
	// questions the methods whose answers do. The Tally is not among them: it is kept however a rule is run.
	runners   = []string{"odds", "outlook", "play", "views", "sim", "skilled", "wire"}
	telltales = []string{"Log", "Silent", "RolledOut"}
	questions = []string{"Noted", "Asks"}
	// reporters give an event, which is nil when nobody is listening.
	reporters = []string{"Event", "Ruling", "Action", "AddCondition"}
)

// peeks lists the ways in which a file could tell whether it is logging, weighing or simulating.
func peeks(file *ast.File) (found []string) {
	for _, it := range file.Imports {
		if imported, _ := literal(it.Path); slices.Contains(runners, path.Base(imported)) {
			found = append(found, imported)
		}
	}
	var events []string
	for node := range ast.Preorder(file) {
		switch node := node.(type) {
		case *ast.FuncDecl:
			events = nil
		case *ast.SelectorExpr:
			if slices.Contains(telltales, node.Sel.Name) {
				found = append(found, node.Sel.Name)
			}
		case *ast.CallExpr:
			if method, ok := node.Fun.(*ast.SelectorExpr); ok && slices.Contains(questions, method.Sel.Name) {
				found = append(found, method.Sel.Name)
			}
		case *ast.AssignStmt:
			if name, ok := node.Lhs[0].(*ast.Ident); ok && isEvent(node.Rhs[0], events) {
				events = append(events, name.Name)
			}
		case *ast.BinaryExpr:
			if (node.Op == token.EQL || node.Op == token.NEQ) && isEvent(node.X, events) {
				found = append(found, "event "+node.Op.String()+" nil")
			}
		}
	}
	return found
}

func isEvent(e ast.Expr, variables []string) bool {
	switch e := e.(type) {
	case *ast.Ident:
		return slices.Contains(variables, e.Name)
	case *ast.CallExpr:
		return isEvent(e.Fun, variables)
	case *ast.SelectorExpr:
		return slices.Contains(reporters, e.Sel.Name) || isEvent(e.X, variables)
	}
	return false
}

func TestTheSearchFindsSentencesAndPeeking(t *testing.T) {
	file := parse(t, "", `package p
		import "fray/internal/forecast/sim"
		func f() {
			say("It misses.", who+" falls", "log.miss", "Gray wolf", "{\"name\":\"Gray wolf\"}") // Not a text.
			e := s.Event("miss").Actor(c)
			if s.Log != nil || e == nil || c == nil || s.Noted() || c.Noted[0] {}
		}`)
	require.Equal(t, []string{"It misses.", " falls"}, sentences(file, []string{"Gray wolf"}))
	require.Equal(t, []string{"fray/internal/forecast/sim", "Log", "event == nil", "Noted"}, peeks(file))
}

func TestNoGameHoldsASentenceOrAsksHowItIsRun(t *testing.T) {
	for _, g := range games.All {
		names := append(messages.BuiltIns(), gjson.Get(g.Example, "name").Str, g.Name)
		for name, file := range sources(t, "../games/"+g.Game) {
			assert.Empty(t, sentences(file, names), "%s holds words, which belong in languages/", name)
			assert.Empty(t, peeks(file), "%s asks how it is being run", name)
		}
	}
}
