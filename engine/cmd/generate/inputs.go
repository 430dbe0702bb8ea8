package main

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/fray-engine/fray/engine/internal/core/command"
	"github.com/fray-engine/fray/engine/internal/core/game"
	"github.com/fray-engine/fray/engine/internal/core/schema"
	"github.com/fray-engine/fray/engine/internal/core/tactics"
	"github.com/fray-engine/fray/engine/internal/games"
	"github.com/fray-engine/fray/engine/internal/text/messages"
)

// rowNames name the type of the objects in a field, wherever it occurs. Any other object is written in place.
// Each game has its own, as in TharsisWeapon, beside the one that fits any game.
var rowNames = map[string]string{
	"sheet": "Sheet", "options": "Options", "weapons": "Weapon", "abilities": "Ability", "items": "Item",
	"traits": "Trait", "causes": "Effect", "if": "Clauses", "unless": "Clauses",
	"only": "Clauses", "pushIf": "Clauses",
	"conditions": "CarriedCondition", "customConditions": "CustomCondition", "cues": "Cue",
	"map": "TerrainMap", "walls": "Wall", "zones": "Zone",
}

// anyGameNames are the names that differ from rowNames' when no game is known.
var anyGameNames = map[string]string{"Sheet": "EitherSheet", "Options": "EitherOptions", "Trait": "SpecialTrait"}

// object is the fields of one type, gathered from every place and game that has it.
type object struct {
	members []*member
	// sources counts the lists of fields that went into it.
	sources int
}

type member struct {
	name string
	// required counts the sources that require it.
	required int
	// help and kinds are by the game's name. A member that is an object written in place has no kinds.
	help  map[string]string
	kinds map[string][]string
	inner *object
	// around is the type that holds inner or kinds, with %s for them, such as "%s[]".
	around string
}

// inputs gathers the types of what one game takes, or with no prefix of what any does.
type inputs struct {
	prefix string
	named  map[string]*object
	// game is the one whose fields are being added.
	game *game.Game
	// open holds the named types that are being filled in, since traits and effects hold each other.
	open map[string]bool
	// types are those of the fields so far, in quotes.
	types []string
}

func newInputs(prefix string) *inputs {
	return &inputs{prefix: prefix, named: map[string]*object{}, open: map[string]bool{}}
}

func (in *inputs) define(name string, fields []*schema.Field) {
	if in.named[name] == nil {
		in.named[name] = &object{}
	}
	if !in.open[name] {
		in.open[name] = true
		in.add(in.named[name], fields)
		in.open[name] = false
	}
}

func (in *inputs) add(o *object, fields []*schema.Field) {
	o.sources++
	for _, f := range fields {
		if f.Ignored {
			continue
		}
		at := slices.IndexFunc(o.members, func(m *member) bool { return m.name == f.Name })
		if at < 0 {
			at = len(o.members)
			o.members = append(o.members, &member{name: f.Name, help: map[string]string{}, kinds: map[string][]string{}})
		}
		m := o.members[at]
		if f.Required && len(f.Unless) == 0 {
			m.required++
		}
		m.help[in.game.Name] = cmp.Or(m.help[in.game.Name], helpOf(f))
		in.fill(m, f)
	}
}

func helpOf(f *schema.Field) string {
	help := f.Help().String()
	if label := messages.Optional(f.Key).String(); help == "" && !schema.Alike(label, f.Name) && label != "" {
		help = label + "."
	}
	if f.Default != "" && len(f.Default) < 20 && f.Default != "{}" {
		help += " The default is " + f.Default + "."
	}
	if f.GM {
		help += " Only the GM may set it."
	}
	return help
}

// fill adds what a field may hold to its member.
func (in *inputs) fill(m *member, f *schema.Field) {
	held, around := f, "%s"
	for ; held.Item != nil; held = held.Item {
		if held.Type == schema.Map {
			around = fmt.Sprintf(around, "Record<string, %s>")
		} else {
			around = fmt.Sprintf(around, "%s[]")
		}
	}
	in.types = union(in.types, []string{strconv.Quote(string(f.Type)), strconv.Quote(string(held.Type))})
	kinds := in.kindsOf(f.Name, held)
	// A text that takes an object too stays a string, which is what programs read from an action's command.
	if held.Type == schema.Object && len(kinds) == 0 {
		m.inner = cmp.Or(m.inner, &object{})
		in.add(m.inner, held.Fields)
	}
	if f.Nullable {
		kinds = append(kinds, "null")
	}
	if m.around != "" && m.around != around {
		kinds = []string{disputed}
	}
	m.around, m.kinds[in.game.Name] = around, union(m.kinds[in.game.Name], kinds)
}

func (in *inputs) kindsOf(name string, f *schema.Field) []string {
	switch f.Type {
	case schema.Boolean:
		return []string{"boolean"}
	case schema.Spot:
		return []string{"Spot"}
	case schema.Integer, schema.Number:
		return []string{"number"}
	case schema.Text, schema.Combatant:
		return []string{"string"}
	case schema.Dice:
		return []string{"Amount"}
	case schema.Point:
		return []string{"Point"}
	case schema.Choice:
		return choicesOf(f)
	case schema.Object:
		return in.objectName(name, f)
	case schema.JSON, schema.Raw:
		// JSON that is checked later says what it is Like, such as a command.
		return []string{cmp.Or(rawNames[f.Like], "unknown")}
	}
	panic("cmd/generate has no TypeScript for a field of type " + string(f.Type))
}

var rawNames = map[string]string{"command": "Command", "combatant": "Combatant", "summoned": "Partial<Combatant>"}

func choicesOf(f *schema.Field) (kinds []string) {
	// Presets are data, which a program reads from games(). A save has one type in all games, as a trait's clauses do.
	if f.Or == schema.Text || strings.HasSuffix(f.ChoiceKey, ".preset") || f.Key == "saving.with" {
		kinds = []string{"string"}
	} else {
		for _, choice := range f.Choices {
			kinds = append(kinds, strconv.Quote(choice))
		}
	}
	if f.Or == schema.Integer || f.Signed {
		kinds = append(kinds, "number")
	}
	return kinds
}

// objectName defines an object's type and returns it, or else nothing for one that is written in place.
func (in *inputs) objectName(field string, f *schema.Field) []string {
	if field == "combatant" || field == "combatants" {
		return []string{"Combatant"}
	}
	name, named := rowNames[field]
	switch {
	case !named:
		return nil
	case name == "Clauses" && in.prefix != "":
		// With one type for all, a trait or a condition can be moved from one game's setup to another's.
		return []string{name}
	case in.prefix == "":
		name = cmp.Or(anyGameNames[name], name)
	}
	name = in.prefix + name
	if f.Like == "" {
		in.define(name, f.Fields)
	}
	if f.Patch {
		name = "Partial<" + name + ">"
	}
	return []string{name}
}

func union(all, more []string) []string {
	for _, it := range more {
		if !slices.Contains(all, it) {
			all = append(all, it)
		}
	}
	return all
}

// disputed is the type of a field that games give different types, in data that has to fit the setup of each.
const disputed = "Disputed"

// layout says how an object is written.
type layout struct {
	indent string
	// fitsAll makes a field that games differ on disputed. Otherwise it takes what any game does.
	fitsAll bool
	// fixed has the types of some members.
	fixed map[string]string
}

func (o *object) text(l layout) string {
	text, inner := "{\n", layout{indent: l.indent + "  ", fitsAll: l.fitsAll}
	for _, m := range o.members {
		optional := "?"
		if m.required == o.sources {
			optional = ""
		}
		text += docComment(inner.indent, m.doc())
		text += inner.indent + m.name + optional + ": " + cmp.Or(l.fixed[m.name], m.text(inner)) + ";\n"
	}
	return text + l.indent + "}"
}

// doc is the member's help, which names the games unless they all say the same.
func (m *member) doc() (doc string) {
	var said []string
	for _, name := range slices.Sorted(maps.Keys(m.help)) {
		if help := m.help[name]; help != "" {
			said, doc = union(said, []string{help}), doc+" "+name+": "+help
		}
	}
	if len(said) == 1 {
		return said[0]
	}
	return doc
}

func (m *member) text(l layout) string {
	var kinds []string
	for i, name := range slices.Sorted(maps.Keys(m.kinds)) {
		if l.fitsAll && i > 0 && !slices.Equal(kinds, m.kinds[name]) || slices.Contains(m.kinds[name], disputed) {
			return disputed
		}
		kinds = union(kinds, m.kinds[name])
	}
	if m.inner != nil {
		kinds = append(kinds, m.inner.text(l))
	}
	held := strings.Join(kinds, " | ")
	if len(kinds) > 1 && strings.Contains(m.around, "%s[]") {
		held = "(" + held + ")"
	}
	return fmt.Sprintf(m.around, held)
}

func (in *inputs) write(out *strings.Builder) {
	for _, name := range slices.Sorted(maps.Keys(in.named)) {
		fmt.Fprintf(out, "export interface %s %s\n\n", name, in.named[name].text(layout{fitsAll: true}))
	}
}

// inputTypes returns the TypeScript types of setups, sheets, options, traits, tactics and commands.
func inputTypes() string {
	var out strings.Builder
	out.WriteString(`/** A number, or dice notation such as "2d4+2". */
export type Amount = number | string;
/** A place on the map: x and y, in whole feet. */
export type Point = [x: number, y: number];
/** A point of a wall, a zone or a way: x and y in feet, which are kept to a hundredth. */
export type Spot = [x: number, y: number];

/** A field that games give different types, where the compiler does not know the game. */
type Disputed = any;

`)
	shared, combatant, setup := newInputs(""), &object{}, &object{}
	for _, g := range games.All {
		own := newInputs(upperFirst(g.Game))
		own.game, shared.game = g, g
		own.define(own.prefix+"Sheet", g.Sheet)
		own.define(own.prefix+"Options", g.Options)
		own.write(&out)
		fmt.Fprintf(&out, "export type %[1]sSetup = SetupOf<%[2]q, %[1]sOptions, %[1]sSheet>;\n\n", own.prefix, g.Game)
		shared.add(combatant, g.Combatant)
		shared.add(setup, g.Setup)
		shared.define("Tactics", tactics.Fields)
	}
	commands := commandTypes(shared)
	shared.write(&out)
	// A null place is accepted, but next() gives none, and programs read that type too.
	fmt.Fprintf(&out, "export interface Combatant<S = EitherSheet> %s\n\n",
		combatant.text(layout{fixed: map[string]string{"sheet": "Partial<S>", "at": "Point"}}))
	fmt.Fprintf(&out, "export interface SetupOf<R, O, S> %s\n\n",
		setup.text(layout{fixed: map[string]string{"rules": "R", "options": "O", "combatants": "Combatant<S>[]"}}))
	out.WriteString("/** The types of each game, by its id. */\nexport interface Games {\n")
	for _, g := range games.All {
		fmt.Fprintf(&out, "  %[1]s: { setup: %[2]sSetup; options: %[2]sOptions; sheet: %[2]sSheet };\n",
			g.Game, upperFirst(g.Game))
	}
	slices.Sort(shared.types)
	return out.String() + "}\n\nexport type FieldType = " + strings.Join(shared.types, " | ") + ";\n\n" + commands
}

// commandTypes returns a type for each command, with the fields that it has in any game.
func commandTypes(in *inputs) string {
	var order, actionGroups []string
	objects, helps, groups := map[string]*object{}, map[string]*member{}, map[string]string{}
	for _, g := range games.All {
		in.game = g
		for _, verb := range g.Verbs {
			group := "Shared"
			actionGroups = union(actionGroups, []string{strconv.Quote(verb.Group)})
			if objects[verb.Type] == nil {
				order, group = append(order, verb.Type), upperFirst(g.Game)
				objects[verb.Type], helps[verb.Type] = &object{}, &member{help: map[string]string{}}
			}
			if verb.Group == "gm" && group == "Shared" {
				group = "GM"
			}
			groups[verb.Type], helps[verb.Type].help[g.Name] = group, verb.Help().String()
			in.add(objects[verb.Type], ownFields(verb))
		}
	}
	unions := map[string]string{}
	for _, kind := range order {
		unions[groups[kind]+"Command"] += fmt.Sprintf("\n%s  | (BaseCommand<%q> & %s)",
			docComment("  ", helps[kind].doc()), kind, objects[kind].text(layout{indent: "  "}))
	}
	text, names := anyCommand, slices.Sorted(maps.Keys(unions))
	text += "export type ActionGroup = " + strings.Join(actionGroups, " | ") + ";\n\n"
	for _, name := range names {
		text += "export type " + name + " =" + strings.ReplaceAll(unions[name], " & {\n  }", "") + ";\n\n"
	}
	return text + "export type Command = " + strings.Join(names, " | ") + ";\n"
}

// ownFields leaves out those that every command has.
func ownFields(verb *command.Verb) []*schema.Field {
	return slices.DeleteFunc(slices.Clone(verb.Fields), func(f *schema.Field) bool {
		return f == command.TypeField || f == command.DiceField || f == command.ForceField
	})
}

const anyCommand = `/** What any command may carry. */
export interface BaseCommand<T extends string> {
  type: T;
  /** For the commands that are aimed. The type lets it by on any, so that an action's command takes a target. */
  target?: string;
  /** Faces rolled at the table, in the order the rules roll. */
  dice?: number[];
  /** GM: sets aside whose turn it is, spent actions and other restrictions. */
  force?: boolean;
}

`
