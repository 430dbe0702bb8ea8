//go:build !js

package audit

import (
	"go/ast"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

var sentence = regexp.MustCompile(`^\p{Lu}\pL*('s)? \pL+ |\pL \pL+[.?]$`)

// unworded lists the texts that a file writes as sentences, and the errors that it makes with no key. What is given
// to panic is a bug, or a mistake in a Go program.
func unworded(file *ast.File) (found []string) {
	ast.Inspect(file, func(node ast.Node) bool {
		if text, _ := literal(node); sentence.MatchString(text) {
			found = append(found, text)
		}
		call, ok := node.(*ast.CallExpr)
		if !ok {
			return true
		}
		method, ok := call.Fun.(*ast.SelectorExpr)
		if ok && (method.Sel.Name == "Errorf" || named(method.X, "errors") && method.Sel.Name == "New") {
			found = append(found, method.Sel.Name)
		}
		return !named(call.Fun, "panic")
	})
	return found
}

func named(e ast.Expr, name string) bool {
	it, ok := e.(*ast.Ident)
	return ok && it.Name == name
}

func TestTheSearchFindsAnErrorInEnglish(t *testing.T) {
	require.Equal(t, []string{"It is ", " is too big.", "New"}, unworded(parse(t, "", `package p
		func f() { fail("It is "+x+" is too big."); errors.New("no"); fail("value.blank"); panic("It is a bug.") }`)))
}

func TestNoErrorIsLeftInEnglish(t *testing.T) {
	// These hold the ready-mades' names, the JSON Schema's descriptions, and tests' own words.
	exempt := regexp.MustCompile(`/(presets|jsonschema)\.go$|/playtest/|/cmd/`)
	for name, file := range sources(t, "../..") {
		if !exempt.MatchString(name) {
			assert.Empty(t, strings.Join(unworded(file), " | "), "%s needs a key in languages/*/errors.json", name)
		}
	}
}
