package wire

import (
	"cmp"

	"github.com/fray-engine/fray/engine/internal/core/schema"
	"github.com/fray-engine/fray/engine/internal/games"
	"github.com/fray-engine/fray/engine/internal/live/play"
	"github.com/fray-engine/fray/engine/internal/live/views"
	"github.com/fray-engine/fray/engine/internal/text/jsontext"
	"github.com/fray-engine/fray/engine/internal/text/messages"
)

// Games returns the rule sets in brief, as {whole, lists}.
func Games(c Call) string {
	all, lists := views.GamesInBrief()
	w := c.writer(new(jsontext.Writer))
	w.Object().Key("whole")
	w.result(all)
	w.Key("lists").List()
	for _, list := range lists {
		w.List()
		for i := range list {
			w.writeField(&list[i])
		}
		w.EndList()
	}
	return w.EndList().EndObject().String()
}

var namesField = &schema.Field{Name: "names", Type: schema.Map, Max: 4096, Item: &schema.Field{Type: schema.Text}}

// Explain says what a trait or a cue does. The text is an object with the game's "rules", and the "trait", or the "cue"
// and its "options".
func Explain(text string) (messages.Value, error) {
	in, g, err := withGame(text, "input.trait")
	if err != nil {
		return messages.Value{}, err
	}
	if cue := in.Get("cue"); cue != "" {
		options, err := new(schema.Reader).Read([]*schema.Field{namesField}, cmp.Or(in.Get("options"), "{}"))
		if err != nil {
			return messages.Value{}, err
		}
		return g.Cues.Explain(&g.Book, cue, options.Get("names"))
	}
	trait, err := new(schema.Reader).Read(g.Traits.Item.Fields, cmp.Or(in.Get("trait"), jsontext.Null))
	if err != nil {
		return messages.Value{}, err
	}
	return play.Explain(g, trait)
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
