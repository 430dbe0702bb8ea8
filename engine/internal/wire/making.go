package wire

import (
	"cmp"
	"strings"

	"github.com/fray-engine/fray/engine/internal/core/encounter"
	"github.com/fray-engine/fray/engine/internal/core/game"
	"github.com/fray-engine/fray/engine/internal/core/schema"
	"github.com/fray-engine/fray/engine/internal/games"
	"github.com/fray-engine/fray/engine/internal/live/input"
	"github.com/fray-engine/fray/engine/internal/text/fault"
	"github.com/fray-engine/fray/engine/internal/text/jsontext"
	"github.com/fray-engine/fray/engine/internal/text/messages"
)

// Make makes a sheet. The text is an object with the game's "rules", the "maker" and its "choices".
func Make(text string) (*game.Made, error) {
	in, g, err := withGame(text, "input.choices")
	if err != nil {
		return nil, err
	}
	if len(g.Makers) == 0 {
		return nil, messages.Invalid("maker", "call.noMakers", messages.Str("game", g.Name))
	}
	ids := make([]string, len(g.Makers))
	for i := range g.Makers {
		ids[i] = g.Makers[i].ID
	}
	i, err := schema.Match(in.Get("maker").Text(), ids, "choice")
	if err != nil {
		return nil, fault.Under("maker", err)
	}
	choices, err := new(schema.Reader).Read(g.Makers[i].Fields, cmp.Or(in.Get("choices"), "{}"))
	if err != nil {
		return nil, err
	}
	made := &game.Made{Player: g.Makers[i].Player}
	return made, g.Makers[i].Make(choices, made)
}

// Rate grades a creature as its game does, if it does. The text is an object with the game's "rules" and the "sheet".
func Rate(text string) ([]encounter.Fact, error) {
	in, g, err := withGame(text, "input.sheet")
	if err != nil {
		return nil, err
	}
	alone := `{"rules":` + jsontext.Quote(g.Game) + `,"combatants":[{"id":"it","side":"foes","sheet":` +
		string(cmp.Or(in.Get("sheet"), "{}")) + `}]}`
	s, _, mistakes := input.Setup(alone, games.All)
	switch {
	case len(mistakes) > 0:
		mistake := messages.Of(mistakes[0])
		_, path, _ := strings.Cut(mistake.Path, ".sheet.")
		return nil, mistake.At(path)
	case g.Rate == nil:
		return nil, nil
	}
	return g.Rate(s.Roster[0]), nil
}

// withGame reads an object that names its game. What is the key of what to call it.
func withGame(text, what string) (jsontext.Node, *game.Game, error) {
	in, err := jsontext.Parse(text, what, jsontext.MaxInput)
	if err != nil {
		return in, nil, err
	}
	g, err := input.Game(in, what, games.All)
	return in, g, err
}
