package main

import (
	"slices"
	"strings"

	"github.com/fray-engine/fray/engine/internal/core/game"
	"github.com/fray-engine/fray/engine/internal/core/schema"
	"github.com/fray-engine/fray/engine/internal/games"
)

// reference returns the manual's page that lists every command and sheet field.
func reference() string {
	return `<!-- ` + strings.TrimSpace(strings.TrimPrefix(mark, "//")) + ` -->

# Commands and sheets

Every command and sheet field, as the games describe them. Fields in bold are required.
The [API reference](api.md#commands) says how they are used, and the package's types explain each field.
` + tables("Commands", "| Command | Fields | What it does |", commandRows) +
		tables("Sheets", "| Field | Holds | Meaning |", sheetRows)
}

// tables returns a section with a table of the rows that every game has, and then one of each game's own.
func tables(title, head string, rowsOf func(*game.Game) []string) string {
	table := func(whose string, rows []string) string {
		return "\n### " + title + " of " + whose + "\n\n" + head + "\n|---|---|---|\n" + strings.Join(rows, "\n") + "\n"
	}
	shared := rowsOf(games.All[0])
	for _, g := range games.All {
		rows := rowsOf(g)
		shared = slices.DeleteFunc(shared, func(row string) bool { return !slices.Contains(rows, row) })
	}
	text := "\n## " + title + "\n" + table("every game", shared)
	for _, g := range games.All {
		text += table(g.Name, slices.DeleteFunc(rowsOf(g), func(row string) bool { return slices.Contains(shared, row) }))
	}
	return text
}

func commandRows(g *game.Game) (rows []string) {
	for _, verb := range g.Verbs {
		name := "`" + verb.Type + "`"
		if verb.GM() {
			name += " (GM)"
		}
		rows = append(rows, row(name, namesOf(ownFields(verb)), verb.Help().String()))
	}
	return rows
}

func sheetRows(g *game.Game) (rows []string) {
	for _, f := range g.Sheet {
		rows = append(rows, row(nameOf(f), holds(f), helpOf(f)))
	}
	return rows
}

func row(cells ...string) string { return "| " + strings.Join(cells, " | ") + " |" }

func nameOf(f *schema.Field) string {
	if f.Required && len(f.Unless) == 0 {
		return "**`" + f.Name + "`**"
	}
	return "`" + f.Name + "`"
}

// mostChoices is the most that are spelt out beside a field's name.
const mostChoices = 7

func namesOf(fields []*schema.Field) string {
	var names []string
	for _, f := range fields {
		switch {
		case f.Ignored:
		case len(f.Choices) > 0 && len(f.Choices) <= mostChoices && f.Or != schema.Text:
			names = append(names, nameOf(f)+" ("+holds(f)+")")
		default:
			names = append(names, nameOf(f))
		}
	}
	return strings.Join(names, ", ")
}

func holds(f *schema.Field) string {
	switch {
	case f.Item != nil:
		return string(f.Type) + " of " + holds(f.Item)
	case f.Type == schema.Object:
		return "{ " + namesOf(f.Fields) + " }"
	case f.Type == schema.Choice:
		return strings.Join(choicesOf(f), ", ")
	}
	return string(f.Type)
}
