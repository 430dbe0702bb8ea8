package main

import (
	"cmp"
	"go/ast"
	"go/parser"
	"go/token"
	"log"
	"path/filepath"
	"reflect"
	"slices"
	"strings"

	"github.com/fray-engine/fray/engine/internal/core/board"
	"github.com/fray-engine/fray/engine/internal/core/encounter"
	"github.com/fray-engine/fray/engine/internal/core/game"
	"github.com/fray-engine/fray/engine/internal/core/schema"
	"github.com/fray-engine/fray/engine/internal/core/setup"
	"github.com/fray-engine/fray/engine/internal/forecast/odds"
	"github.com/fray-engine/fray/engine/internal/live/outlook"
	"github.com/fray-engine/fray/engine/internal/live/play"
	"github.com/fray-engine/fray/engine/internal/live/views"
	"github.com/fray-engine/fray/engine/internal/text/jsontext"
	"github.com/fray-engine/fray/engine/internal/text/messages"
)

// results are what calls return. Every struct that they reach is a shape, and so is each of its exported fields.
// docs/architecture.md lists the tags that a field may have.
var results = []any{
	new(play.Result), play.Events{}, new(play.History), new(play.Roll), new(views.View), []views.Action{},
	new(views.Path),
	new(outlook.Odds), new(odds.Distribution), []setup.Warning{}, new(schema.Value), messages.Value{},
	new(outlook.Simulation), new(outlook.Advice), new(outlook.Balanced), new(outlook.Series),
	new(game.Made), []encounter.Fact{},
}

// descriptions are the results that the Go API gives as JSON, so it has no types for them.
var descriptions = []any{[]views.Game{}}

// goNames and tsNames are the public names of the shapes whose own would mislead outside their package.
var (
	goNames = map[string]string{
		"save.Option": "Choice", "schema.Option": "FieldChoice", "odds.Row": "AmountChance", "sim.Passage": "StageResult",
		"views.Described": "Field", "game.Question": "QuestionTopic",
	}
	tsNames = map[string]string{
		"save.Option": "QuestionOption", "schema.Option": "Choice", "outlook.Balanced": "Balance",
		"views.Trait": "TraitView", "views.Combatant": "CombatantView<S = Sheet>",
		"views.View": "View<R extends Rules = Rules, O = Options, S = Sheet>",
	}
)

// leaf is a type that code written by hand knows. In write, convert and set, %s is a value of it.
type leaf struct{ goType, tsType, write, convert, set string }

var leaves = map[reflect.Type]leaf{
	reflect.TypeFor[string]():  {"string", "string", "w.Text(%s)", "%s", `%s != ""`},
	reflect.TypeFor[int]():     {"int", "number", "w.Int(%s)", "%s", "%s != 0"},
	reflect.TypeFor[float64](): {"float64", "number", "w.Float(%s)", "%s", "%s != 0"},
	reflect.TypeFor[bool]():    {"bool", "boolean", "w.Bool(%s)", "%s", "%s"},
	reflect.TypeFor[messages.Value](): {
		"string", "string", "%s.Write(w.Writer, w.language)", "c.text(%s)", "%s.Kind != messages.None",
	},
	reflect.TypeFor[*schema.Value](): {"Command", "Command", "w.value(%s)", "commandOf(%s)", "%s != nil"},
	reflect.TypeFor[jsontext.Node](): {
		"json.RawMessage", "unknown", "w.Raw(string(%s))", "json.RawMessage(%s)", `%s != ""`,
	},
	reflect.TypeFor[board.Place]():   {"[]int", "Point", "w.place(%s)", "pointOf(%s)", "%s.On"},
	reflect.TypeFor[play.Events]():   {"[]Event", "FrayEvent[]", "w.events(%s)", "c.events(%s)", "%s.All != nil"},
	reflect.TypeFor[[]views.Field](): {"json.RawMessage", "Field[]", "w.fields(%s)", "c.fields(%s)", "%s != nil"},
}

// leafOf takes a named string for one of its type's constants.
func leafOf(t reflect.Type) (leaf, bool) {
	it, known := leaves[t]
	if !known && t.Kind() == reflect.String {
		return leaf{"string", goName(t), "w.Text(string(%s))", "string(%s)", `%s != ""`}, true
	}
	return it, known
}

// field is one of a shape's.
type field struct {
	reflect.StructField
	// public is its name in the Go API. In JSON that starts in lower case.
	public, doc string
}

func (f field) is(option string) bool {
	return slices.Contains(strings.Split(f.Tag.Get("shape"), ","), option)
}

func (f field) optional() bool { return f.is("optional") || f.Tag.Get("with") != "" }

func (f field) key() string { return lowerFirst(f.public) }

// fieldsOf lists a struct's fields, with those of an "inline" one in its place.
func fieldsOf(t reflect.Type) (fields []field) {
	for it := range t.Fields() {
		f := field{it, cmp.Or(it.Tag.Get("as"), it.Name), docOf(t, it.Name)}
		switch {
		case !it.IsExported() || f.is("-") || f.is("key"):
		case f.is("inline"):
			fields = append(fields, fieldsOf(it.Type)...)
		default:
			fields = append(fields, f)
		}
	}
	return fields
}

// entry says how a list whose items have a "key" field is an object. Each value is an item, or its only other field.
type entry struct {
	key, selector string
	value         reflect.Type
}

func entryOf(list reflect.Type) (e entry, keyed bool) {
	item := list.Elem()
	if item.Kind() != reflect.Struct || item.NumField() == 0 || item.Field(0).Tag.Get("shape") != "key" {
		return e, false
	}
	if item.NumField() == 2 {
		return entry{item.Field(0).Name, "." + item.Field(1).Name, item.Field(1).Type}, true
	}
	return entry{item.Field(0).Name, "", item}, true
}

// shapesOf lists the structs that some results reach, each before those within it.
func shapesOf(roots ...any) (shapes []reflect.Type) {
	var visit func(t reflect.Type)
	visit = func(t reflect.Type) {
		switch _, isLeaf := leafOf(t); {
		case isLeaf || slices.Contains(shapes, t):
		case t.Kind() == reflect.Pointer:
			visit(t.Elem())
		case t.Kind() == reflect.Slice:
			e, _ := entryOf(t)
			visit(cmp.Or(e.value, t.Elem()))
		case t.Kind() == reflect.Struct:
			shapes = append(shapes, t)
			for _, f := range fieldsOf(t) {
				visit(f.Type)
			}
		default:
			log.Fatalf("A result cannot hold a %v. For a map, use a list whose items start with a key field.", t)
		}
	}
	for _, root := range roots {
		visit(reflect.TypeOf(root))
	}
	return shapes
}

func goName(t reflect.Type) string { return cmp.Or(goNames[t.String()], t.Name()) }

const module = "github.com/fray-engine/fray/"

// comments holds those of types and their fields, by package path, type and field.
var comments = map[string]map[[2]string]string{}

// docOf returns the comment of a struct's field, or with no field of the struct.
func docOf(t reflect.Type, field string) string {
	if comments[t.PkgPath()] == nil {
		comments[t.PkgPath()] = commentsIn(strings.TrimPrefix(t.PkgPath(), module))
	}
	return comments[t.PkgPath()][[2]string{t.Name(), field}]
}

func commentsIn(folder string) map[[2]string]string {
	found := map[[2]string]string{}
	paths, _ := filepath.Glob(folder + "/*.go")
	for _, path := range paths {
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, parser.ParseComments|parser.SkipObjectResolution)
		if err != nil {
			log.Fatal(err)
		}
		for _, decl := range file.Decls {
			switch decl, ok := decl.(*ast.GenDecl); {
			case ok && decl.Tok == token.TYPE:
				addComments(found, decl.Specs[0].(*ast.TypeSpec), decl.Doc)
			case ok && decl.Tok == token.CONST:
				addConstants(found, decl.Specs)
			}
		}
	}
	return found
}

// constants stands for a field's name, to find those of a named string as a TypeScript union.
const constants = "="

func addConstants(found map[[2]string]string, specs []ast.Spec) {
	for _, spec := range specs {
		spec := spec.(*ast.ValueSpec)
		name, typed := spec.Type.(*ast.Ident)
		for _, value := range spec.Values {
			if text, ok := value.(*ast.BasicLit); ok && typed {
				found[[2]string{name.Name, constants}] += "\n  | " + text.Value
			}
		}
	}
}

func addComments(found map[[2]string]string, spec *ast.TypeSpec, doc *ast.CommentGroup) {
	found[[2]string{spec.Name.Name}] = doc.Text()
	if it, ok := spec.Type.(*ast.StructType); ok {
		for _, f := range it.Fields.List {
			if len(f.Names) > 0 {
				found[[2]string{spec.Name.Name, f.Names[0].Name}] = f.Doc.Text()
			}
		}
	}
}
