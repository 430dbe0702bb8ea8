package wire

import (
	"github.com/fray-engine/fray/engine/internal/core/schema"
	"github.com/fray-engine/fray/engine/internal/core/setup"
	"github.com/fray-engine/fray/engine/internal/games"
	"github.com/fray-engine/fray/engine/internal/live/input"
	"github.com/fray-engine/fray/engine/internal/text/jsontext"
)

// Warnings returns what a setup holds that will do nothing, or not what it seems to.
func Warnings(text string) ([]setup.Warning, error) {
	state, _, mistakes := input.Setup(text, games.All)
	if len(mistakes) > 0 {
		return nil, mistakes[0]
	}
	// The setup has just been accepted, so it reads.
	in, _ := jsontext.Parse(text, "", jsontext.MaxInput)
	given, _ := new(schema.Reader).Read(state.Book.Setup, in)
	return setup.Warnings(state, given), nil
}
