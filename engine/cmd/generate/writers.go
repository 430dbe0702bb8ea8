package main

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"
	"strings"
)

// writers returns the code that writes results as JSON, with no reflection.
func writers() string {
	all := slices.Concat(results, descriptions)
	code := "func (w writer) result(result any) {\nswitch v := result.(type) {\n"
	for _, root := range all {
		code += fmt.Sprintf("case %T:\n%s\n", root, write(reflect.TypeOf(root), "v", 0))
	}
	code += "default:\npanic(\"cmd/generate does not list this result\")\n}\n}\n"
	shapes := shapesOf(all...)
	for _, t := range shapes {
		code += fmt.Sprintf("\nfunc (w writer) write%s(v *%v) {\nw.Object()\n%sw.EndObject()\n}\n",
			goName(t), t, writeMembers(t))
	}
	return goFile("wire", code, shapes)
}

func writeMembers(t reflect.Type) (code string) {
	for _, f := range fieldsOf(t) {
		key, value := fmt.Sprintf("w.Key(%q)", f.key()), write(f.Type, "v."+f.Name, 0)
		switch {
		case f.Anonymous:
			code += writeMembers(f.Type)
		case f.optional():
			code += fmt.Sprintf("if %s {\n%s\n%s\n}\n", isSet(t, f), key, value)
		case f.is("null"):
			code += fmt.Sprintf("%s\nif %s {\n%s\n} else {\nw.Raw(\"null\")\n}\n", key, isSet(t, f), value)
		default:
			code += key + "\n" + value + "\n"
		}
	}
	return code
}

// isSet is the test that a field of v has a value.
func isSet(t reflect.Type, f field) string {
	decides, _ := t.FieldByName(cmp.Or(f.Tag.Get("with"), f.Name))
	it, _ := leafOf(decides.Type)
	return fmt.Sprintf(cmp.Or(it.set, "%s != nil"), "v."+decides.Name)
}

// write returns the statements that write a value, within so many lists.
func write(t reflect.Type, value string, depth int) string {
	if it, ok := leafOf(t); ok {
		return fmt.Sprintf(it.write, value)
	}
	switch t.Kind() {
	case reflect.Pointer:
		return write(t.Elem(), "*"+value, depth)
	case reflect.Struct:
		return fmt.Sprintf("w.write%s(%s)", goName(t), addressOf(value))
	}
	index := string(rune('i' + depth))
	loop, item := fmt.Sprintf("for %s := range %s {\n", index, value), value+"["+index+"]"
	switch e, keyed := entryOf(t); {
	case keyed:
		return fmt.Sprintf("w.Object()\n%sw.Key(%s.%s)\n%s\n}\nw.EndObject()",
			loop, item, e.key, write(e.value, item+e.selector, depth+1))
	case t == reflect.TypeFor[[]string]():
		return "w.Texts(" + value + ")"
	}
	return "w.List()\n" + loop + write(t.Elem(), item, depth+1) + "\n}\nw.EndList()"
}

func addressOf(value string) string {
	if pointer, ok := strings.CutPrefix(value, "*"); ok {
		return pointer
	}
	return "&" + value
}
