package main

import (
	"cmp"
	"fmt"
	"go/format"
	"log"
	"path"
	"reflect"
	"regexp"
	"slices"
	"strings"

	"github.com/fray-engine/fray/engine/internal/core/schema"
	"github.com/fray-engine/fray/engine/internal/core/tactics"
)

// goAPI returns the Go API's types, whose texts are worded, and the code that fills them in.
func goAPI() string {
	var types, converters string
	shapes := shapesOf(results...)
	for _, t := range shapes {
		types += goComment(strings.Replace(docOf(t, ""), t.Name(), goName(t), 1)) + "type " + goName(t) + " struct {\n"
		converters += fmt.Sprintf("func (c converter) to%s(v *%v) (out %[1]s) {\n", goName(t), t)
		for _, f := range fieldsOf(t) {
			types += goField(f)
			value := convert(f.Type, "v."+f.Name)
			if f.Tag.Get("go") != "" {
				value = fmt.Sprintf("c.%s(v.%s)", f.key(), f.Name)
			}
			line := "out." + f.public + " = " + value + "\n"
			if (f.optional() || f.is("null")) && value != "v."+f.Name {
				line = "if " + isSet(t, f) + " {\n" + line + "}\n"
			}
			converters += line
		}
		types, converters = types+"}\n\n", converters+"return out\n}\n\n"
	}
	return goFile("engine", tacticsType()+types+converters, shapes)
}

func goField(f field) string {
	if f.Anonymous {
		return goName(f.Type) + "\n"
	}
	key := f.key()
	if f.optional() {
		key += ",omitempty"
	}
	return fmt.Sprintf("%s%s %s `json:%q`\n", goComment(strings.Replace(f.doc, f.Name, f.public, 1)),
		f.public, cmp.Or(f.Tag.Get("go"), goType(f.Type)), key)
}

func goComment(text string) string {
	if strings.TrimSpace(text) == "" {
		return ""
	}
	return wrapped("//", strings.Fields(text))
}

func goType(t reflect.Type) string {
	if it, ok := leafOf(t); ok {
		return it.goType
	}
	switch t.Kind() {
	case reflect.Pointer:
		return "*" + goType(t.Elem())
	case reflect.Struct:
		return goName(t)
	}
	if e, keyed := entryOf(t); keyed {
		return "map[string]" + goType(e.value)
	}
	return "[]" + goType(t.Elem())
}

// convert returns the expression for a value as the Go API has it. It shares no memory with the fight.
func convert(t reflect.Type, value string) string {
	if it, ok := leafOf(t); ok {
		return fmt.Sprintf(it.convert, value)
	}
	switch t.Kind() {
	case reflect.Pointer:
		return "new(" + convert(t.Elem(), "*"+value) + ")"
	case reflect.Struct:
		return fmt.Sprintf("c.to%s(%s)", goName(t), addressOf(value))
	}
	switch e, keyed := entryOf(t); {
	case keyed:
		return fmt.Sprintf("byKey(%s, func(it %v) (string, %s) { return it.%s, %s })",
			value, t.Elem(), goType(e.value), e.key, convert(e.value, "it"+e.selector))
	case leaves[t.Elem()].convert == "%s":
		return fmt.Sprintf("append(%v{}, %s...)", t, value)
	}
	return fmt.Sprintf("each(%s, func(it %v) %s { return %s })",
		value, t.Elem(), goType(t.Elem()), convert(t.Elem(), "it"))
}

func tacticsType() string {
	code := "// Tactics is how some combatants fight in a forecast. With no Side or Combatant it is for all.\n" +
		"type Tactics struct {\n"
	kinds := map[schema.Type]string{schema.Boolean: "bool", schema.Integer: "int"}
	for _, f := range tactics.Fields {
		help := helpOf(f)
		if len(f.Choices) > 0 {
			help += " It is one of " + strings.Join(choicesOf(f), ", ") + "."
		}
		code += fmt.Sprintf("%s%s %s `json:\"%s,omitempty\"`\n",
			goComment(help), upperFirst(f.Name), cmp.Or(kinds[f.Type], "string"), f.Name)
	}
	return code + "}\n\n"
}

// goFile returns code as a formatted file, which imports those packages of the shapes' and the leaves' that it names.
func goFile(name, code string, shapes []reflect.Type) string {
	known := []string{"encoding/json"}
	for t := range leaves {
		shapes = append(slices.Clip(shapes), t)
	}
	for _, t := range shapes {
		for t.Kind() == reflect.Pointer || t.Kind() == reflect.Slice {
			t = t.Elem()
		}
		known = append(known, t.PkgPath())
	}
	slices.Sort(known)
	imports, bare := "", regexp.MustCompile(`//.*`).ReplaceAllString(code, "")
	for _, it := range slices.Compact(known) {
		if it != "" && regexp.MustCompile(`\b`+path.Base(it)+`\.[A-Z]`).MatchString(bare) {
			imports += fmt.Sprintf("%q\n", it)
		}
	}
	text, err := format.Source([]byte(mark + "package " + name + "\n\nimport (\n" + imports + ")\n\n" + code))
	if err != nil {
		log.Fatal(err)
	}
	return string(text)
}
