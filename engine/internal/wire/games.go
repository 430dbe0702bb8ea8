package wire

import (
	"cmp"
	"slices"
	"strings"

	"github.com/fray-engine/fray/engine/internal/core/game"
	"github.com/fray-engine/fray/engine/internal/core/roster"
	"github.com/fray-engine/fray/engine/internal/core/schema"
	"github.com/fray-engine/fray/engine/internal/core/tactics"
	"github.com/fray-engine/fray/engine/internal/core/traits"
	"github.com/fray-engine/fray/engine/internal/games"
	"github.com/fray-engine/fray/engine/internal/live/input"
	"github.com/fray-engine/fray/engine/internal/live/play"
	"github.com/fray-engine/fray/engine/internal/text/jsontext"
	"github.com/fray-engine/fray/engine/internal/text/messages"
)

// Games returns each rule set's description of itself.
func Games(c Call) string {
	w := c.writer(new(jsontext.Writer))
	w.List()
	for _, g := range games.All {
		w.game(g)
	}
	return w.EndList().String()
}

// word writes a member whose text is the message with this key.
//
//go:noinline
func (w writer) word(member, key string) { w.say(member, new(messages.Say(key))) }

// topic opens an object with the label and the help at a key.
func (w writer) topic(member, name, key string) {
	w.Object().Key(member).Text(name)
	w.word("label", key)
	w.word("help", key+".help")
}

func (w writer) game(g *game.Game) {
	w.Object().Key("id").Text(g.Game).Key("name").Text(g.Name)
	w.word("help", g.Game+".help")
	w.word("credit", g.Game+".credit")
	w.Key("roundSeconds").Int(g.RoundSeconds).Key("damage").Object()
	w.word("label", g.Game+".damage")
	w.Key("style").Text(g.DamageStyle).EndObject()
	// The sheet is the last of a combatant's fields.
	w.fields("combatant", g.Combatant[:len(g.Combatant)-1])
	w.fields("sheet", g.Sheet)
	w.fields("options", g.Options)
	w.fields("tactics", tactics.Fields)
	w.topics(g)
	w.Key("commands").List()
	for _, verb := range g.Verbs {
		w.topic("type", verb.Type, verb.Key)
		// The type is the first of a command's fields.
		w.Key("group").Text(verb.Group).SomeText("role", string(verb.Role)).Key("gm").Bool(verb.GM())
		w.fields("fields", verb.Fields[1:])
		w.EndObject()
	}
	w.EndList().Key("questions").List()
	for _, q := range g.Questions {
		w.Object().Key("kind").Text(q.Kind).Key("role").Text(string(q.Role)).EndObject()
	}
	w.EndList().Key("events").Texts(g.Events)
	w.presets(g)
	w.tricks(g)
	w.Key("example").Raw(strings.TrimSuffix(g.Example, "}"))
	w.word("label", g.Game+".example")
	w.EndObject().EndObject()
}

func (w writer) topics(g *game.Game) {
	w.Key("rulings").List()
	for _, name := range g.Rulings {
		w.topic("name", name, g.Game+".ruling."+name)
		w.EndObject()
	}
	for _, name := range game.SharedRulings {
		w.topic("name", name, "ruling."+name)
		w.EndObject()
	}
	w.EndList().Key("conditions").List()
	for _, name := range g.Conditions {
		w.topic("name", name, g.Game+".condition."+name)
		w.word("ends", g.Game+".condition."+name+".ends")
		w.Flag("urgent", g.Bit(name)&g.Urgent != 0).EndObject()
	}
	w.EndList()
}

// presets writes the ready-made combatants, and every built-in name that the game stores.
func (w writer) presets(g *game.Game) {
	stored := `"` + strings.Join(slices.Concat(g.Names, roster.UsualSides), `","`) + `"`
	w.Key("presets").List()
	for _, p := range g.Presets {
		w.topic("id", p.ID, g.Game+".preset."+p.ID)
		w.word("credit", p.Credit)
		w.Key("name").Text(p.Name).Key("player").Bool(p.Player).Key("sheet").Raw(p.Sheet).EndObject()
		stored += p.Sheet + jsontext.Quote(p.Name)
	}
	for _, trick := range g.Tricks() {
		stored += trick.Trait
	}
	var names []schema.Option
	for _, name := range messages.BuiltIns() {
		if strings.Contains(stored, jsontext.Quote(name)) {
			names = append(names, schema.Option{Value: name, Label: messages.BuiltIn(name)})
		}
	}
	w.EndList()
	w.choices("names", names)
}

// tricks writes what an editor of traits needs beside their fields.
func (w writer) tricks(g *game.Game) {
	w.Key("traits").Object().Key("effects").Object()
	for _, on := range traits.Triggers() {
		w.Key(cmp.Or(on, "immunity")).Texts(g.Effects(on))
	}
	w.EndObject().Key("tricks").List()
	for _, trick := range g.Tricks() {
		w.Object().Key("id").Text(trick.ID)
		w.word("label", "trick."+trick.ID)
		w.Key("trait").Raw(trick.Trait).EndObject()
	}
	w.EndList().EndObject()
}

// Explain says what a trait does. The text is an object with the game's "rules" and the "trait".
func Explain(text string, c Call) (string, error) {
	in, err := jsontext.Parse(text, "input.trait", jsontext.MaxInput)
	if err != nil {
		return "", err
	}
	g, err := input.Game(in, "input.trait", games.All)
	if err != nil {
		return "", err
	}
	trait, err := new(schema.Reader).Read(g.Traits.Item.Fields, cmp.Or(in.Get("trait"), jsontext.Null))
	if err != nil {
		return "", err
	}
	sentence, err := play.Explain(g, trait)
	w := c.writer(new(jsontext.Writer))
	sentence.Write(w.Writer, w.language)
	return w.String(), err
}

// SetupSchema returns the JSON Schema of a setup.
func SetupSchema() string {
	var w jsontext.Writer
	ids := make([]string, len(games.All))
	w.Object().Key("$schema").Text("http://json-schema.org/draft-07/schema#").Key("title").Text("Fray setup")
	w.Key("allOf").List()
	for i, g := range games.All {
		ids[i] = g.Game
		w.Object().Key("if").Raw(`{"required":["rules"],"properties":{"rules":{"const":` + jsontext.Quote(g.Game) + `}}}`)
		(&schema.Field{Key: "setup", Type: schema.Object, Fields: g.Setup}).JSONSchema(w.Key("then"))
		w.EndObject()
	}
	w.EndList().Key("type").Text("object").Key("required").Raw(`["rules"]`)
	w.Key("properties").Object().Key("rules").Object().Key("enum").Texts(ids)
	return w.EndObject().EndObject().EndObject().String()
}
