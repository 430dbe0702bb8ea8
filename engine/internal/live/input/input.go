// Package input checks the setups and commands that people give against a game's fields.
package input

import (
	"github.com/fray-engine/fray/engine/internal/core/command"
	"github.com/fray-engine/fray/engine/internal/core/encounter"
	"github.com/fray-engine/fray/engine/internal/core/game"
	"github.com/fray-engine/fray/engine/internal/core/roster"
	"github.com/fray-engine/fray/engine/internal/core/schema"
	"github.com/fray-engine/fray/engine/internal/core/setup"
	"github.com/fray-engine/fray/engine/internal/core/tactics"
	"github.com/fray-engine/fray/engine/internal/text/fault"
	"github.com/fray-engine/fray/engine/internal/text/jsontext"
	"github.com/fray-engine/fray/engine/internal/text/messages"
)

// Draft is a command as it was given. It can be checked only against a fight and a seat, as they are when it runs.
type Draft struct {
	text   string
	stored bool
}

// Given returns the draft in some JSON text.
func Given(text string) Draft { return Draft{text: text} }

// Of returns the draft of a command that the engine made.
func Of(command *schema.Value) Draft { return Draft{text: command.JSON()} }

// Stored returns d as a command that was accepted before, perhaps by an earlier release.
func (d Draft) Stored() Draft { return Draft{d.text, true} }

// Write writes a draft that is known to be JSON.
func (d Draft) Write(w *jsontext.Writer) { w.Raw(d.text) }

// Command checks the draft's form, for a seat.
func (d Draft) Command(g *game.Game, s *encounter.State, viewer *roster.Viewer) (*command.Verb, *schema.Value, error) {
	in, err := jsontext.Parse(d.text, "input.command", jsontext.MaxInput)
	if err != nil {
		return nil, nil, err
	}
	verb, err := verbOf(g, in)
	if err != nil {
		return nil, nil, err
	}
	if verb.GM() && !viewer.GM() {
		return nil, nil, messages.Refused("type", "why.gmCommand", messages.Say(verb.Key).As("type"))
	}
	r := schema.Reader{Player: !viewer.GM(), Stored: d.stored, Roster: &roster.Lookup{Roster: s.Roster, Viewer: viewer}}
	checked, err := r.Read(verb.Fields, in)
	if err != nil {
		return nil, nil, err
	}
	checked.Get("type").Str = verb.Type
	return verb, checked, verb.Gather(s, viewer, checked)
}

// Labelled gives an error of this command's the labels of its fields.
func (d Draft) Labelled(g *game.Game, err error) error {
	if in, flaw := jsontext.Parse(d.text, "", jsontext.MaxInput); flaw == nil {
		if verb, _ := verbOf(g, in); verb != nil {
			return schema.Labelled(verb.Fields, err)
		}
	}
	return err
}

// Answers checks a draft that holds the answers which a command has had: those to the game's questions, the same
// for each of several targets, and who has been asked to join in and what they said.
func (d Draft) Answers(g *game.Game, s *encounter.State) (*schema.Value, error) {
	list := func(name string, item *schema.Field) *schema.Field {
		return &schema.Field{Name: name, Type: schema.List, Item: item}
	}
	fields := command.Fields(g.Answers, list("each", schema.Row("answers", g.Answers...)),
		list("asked", command.Someone), list("agreed", command.Someone), list("declined", command.Someone),
		list("replies", &schema.Field{Type: schema.Boolean}))
	r := schema.Reader{Stored: true, Roster: &roster.Lookup{Roster: s.Roster}}
	return r.Read(fields, jsontext.Node(d.text))
}

func verbOf(g *game.Game, in jsontext.Node) (*command.Verb, error) {
	if verb := g.Verb(in.Get("type").Text()); verb != nil && in.IsObject() {
		return verb, nil
	}
	types := make([]string, len(g.Verbs))
	for i, verb := range g.Verbs {
		types[i] = verb.Type
	}
	i, err := discriminator(in, "input.command", "type", g.Name+" command", types)
	if err != nil {
		return nil, err
	}
	return g.Verbs[i], nil
}

// Game returns the one of these games that an object's "rules" names. What is the key of its name in errors.
func Game(in jsontext.Node, what string, games []*game.Game) (*game.Game, error) {
	ids := make([]string, len(games))
	for i, g := range games {
		ids[i] = g.Game
	}
	i, err := discriminator(in, what, "rules", "game", ids)
	if err != nil {
		return nil, err
	}
	return games[i], nil
}

// Setup returns the state that a setup of one of these games describes and its seed, or else every mistake in it.
func Setup(text string, games []*game.Game) (s *encounter.State, seed string, mistakes []error) {
	in, err := jsontext.Parse(text, "input.setup", jsontext.MaxInput)
	if err != nil {
		return nil, "", []error{err}
	}
	if schema.Member(in, "format") != "" && schema.Member(in, "checksum") != "" {
		return nil, "", []error{messages.Invalid("", "input.isSave")}
	}
	g, err := Game(in, "input.setup", games)
	if err != nil {
		return nil, "", []error{err}
	}
	s, seed, mistakes = setup.Start(&g.Book, in)
	for i, err := range mistakes {
		mistakes[i] = schema.Labelled(g.Setup, err)
	}
	return s, seed, mistakes
}

// discriminator reads the member that decides what the rest of an object must be, such as "rules" or "type".
func discriminator(in jsontext.Node, what, key, noun string, names []string) (int, error) {
	if !in.IsObject() {
		return 0, messages.Invalid("", "input.notObject", messages.Say(what).As("what"), schema.Typed(key))
	}
	member := schema.Member(in, key)
	if member.IsText() {
		i, err := schema.Match(member.Text(), names, noun)
		return i, fault.Under(key, err)
	}
	var err error
	in.Each(func(name string, _ jsontext.Node) bool {
		if _, slips := schema.Nearest(name, []string{key}); slips > 0 && slips <= 2 && member == "" {
			err = fault.Under(name, schema.Unknown(name, []string{key}, "field"))
		}
		return err == nil
	})
	missing := messages.Invalid(key, "input.lacks", messages.Say(what).As("what"), schema.Typed(key),
		messages.Str("example", names[0]))
	return 0, fault.First(err, missing)
}

// Tactics checks a draft that is one entry of a forecast's tactics.
func (d Draft) Tactics(s *encounter.State, viewer *roster.Viewer) (*schema.Value, error) {
	r := schema.Reader{Roster: &roster.Lookup{Roster: s.Roster, Viewer: viewer}}
	return r.Read(tactics.Fields, jsontext.Node(d.text))
}

// JSON returns a draft that is known to be JSON.
func (d Draft) JSON() jsontext.Node { return jsontext.Node(d.text) }
