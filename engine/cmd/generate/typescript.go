package main

import (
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

func listOf(item string) string {
	if strings.Contains(item, " | ") && !strings.HasPrefix(item, "{") {
		return "(" + item + ")[]"
	}
	return item + "[]"
}

func upperFirst(name string) string { return strings.ToUpper(name[:1]) + name[1:] }

// lowerFirst spells a Go name as JSON does: ShownTurn is shownTurn, and ID is id.
func lowerFirst(name string) string {
	if !strings.ContainsFunc(name, unicode.IsLower) {
		return strings.ToLower(name)
	}
	return strings.ToLower(name[:1]) + name[1:]
}
