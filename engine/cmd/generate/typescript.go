package main

import (
	"cmp"
	"log"
	"os"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"unicode"
)

const width = 120

// docComment returns text as a TypeScript comment at some depth, or nothing if there is no text.
func docComment(indent, text string) string {
	words := strings.Fields(strings.ReplaceAll(text, "*/", "* /"))
	if len(words) == 0 {
		return ""
	}
	if line := indent + "/** " + strings.Join(words, " ") + " */"; len(line) <= width {
		return line + "\n"
	}
	return indent + "/**\n" + wrapped(indent+" *", words) + indent + " */\n"
}

// wrapped lays words out in lines that each start with a margin.
func wrapped(margin string, words []string) (text string) {
	line := margin
	for _, word := range words {
		if line != margin && len(line)+1+len(word) > width {
			text, line = text+line+"\n", margin
		}
		line += " " + word
	}
	return text + line + "\n"
}

func upperFirst(name string) string { return strings.ToUpper(name[:1]) + name[1:] }

// lowerFirst spells a Go name as JSON does: ShownTurn is shownTurn, and ID is id.
func lowerFirst(name string) string {
	if !strings.ContainsFunc(name, unicode.IsLower) {
		return strings.ToLower(name)
	}
	return strings.ToLower(name[:1]) + name[1:]
}

// resultTypes returns the TypeScript types of results.
func resultTypes() string {
	var code string
	var unions []string
	for _, t := range shapesOf(slices.Concat(results, descriptions)...) {
		var extends, members string
		for _, f := range fieldsOf(t) {
			if f.Anonymous {
				extends = " extends " + tsType(f.Type)
				continue
			}
			if _, known := leaves[f.Type]; !known && f.Type.Kind() == reflect.String && f.Tag.Get("ts") == "" {
				head := "\n" + docComment("", docOf(f.Type, "")) + "export type " + goName(f.Type)
				unions = union(unions, []string{head + " =" + docOf(f.Type, constants) + ";\n"})
			}
			name, kind := f.key(), cmp.Or(f.Tag.Get("ts"), tsType(f.Type))
			if f.optional() {
				name += "?"
			}
			if f.is("null") {
				kind += " | null"
			}
			members += docComment("  ", tsDoc(t, f.doc)) + "  " + name + ": " + kind + ";\n"
		}
		declared := cmp.Or(tsNames[t.String()], goName(t))
		doc := docComment("", tsDoc(t, strings.Replace(docOf(t, ""), t.Name(), tsType(t), 1)))
		code += "\n" + doc + "export interface " + declared + extends + " {\n" + members + "}\n"
	}
	return importsFor(code) + strings.Join(unions, "") + code
}

// tsDoc gives a comment the JSON names of a shape's fields.
func tsDoc(t reflect.Type, doc string) string {
	for _, f := range fieldsOf(t) {
		if f.Name != t.Name() {
			doc = regexp.MustCompile(`\b`+f.Name+`\b`).ReplaceAllString(doc, "`"+f.key()+"`")
		}
	}
	return doc
}

func tsType(t reflect.Type) string {
	if it, ok := leafOf(t); ok {
		return it.tsType
	}
	switch t.Kind() {
	case reflect.Pointer:
		return tsType(t.Elem())
	case reflect.Struct:
		name, _, _ := strings.Cut(cmp.Or(tsNames[t.String()], goName(t)), "<")
		return name
	}
	if e, keyed := entryOf(t); keyed {
		return "Record<string, " + tsType(e.value) + ">"
	}
	return tsType(t.Elem()) + "[]"
}

// importsFor imports the types that code names from the files that export them.
func importsFor(code string) (imports string) {
	code = regexp.MustCompile(`(?s)/\*.*?\*/`).ReplaceAllString(code, "")
	generated := map[string]string{"events.gen": eventTypes(), "inputs.gen": inputTypes()}
	for _, file := range []string{"events", "events.gen", "inputs.gen", "setup"} {
		text := generated[file]
		if text == "" {
			read, err := os.ReadFile("js/src/types/" + file + ".ts")
			if err != nil {
				log.Fatal(err)
			}
			text = string(read)
		}
		var names []string
		for _, found := range regexp.MustCompile(`(?m)^export \w+ (\w+)`).FindAllStringSubmatch(text, -1) {
			if regexp.MustCompile(`\b` + found[1] + `\b`).MatchString(code) {
				names = append(names, found[1])
			}
		}
		if slices.Sort(names); len(names) > 0 {
			imports += "import type { " + strings.Join(names, ", ") + " } from \"./" + file + ".js\";\n"
		}
	}
	return imports
}
