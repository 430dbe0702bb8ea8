package play

import (
	"github.com/fray-engine/fray/engine/internal/core/game"
	"github.com/fray-engine/fray/engine/internal/core/schema"
	"github.com/fray-engine/fray/engine/internal/core/traits"
	"github.com/fray-engine/fray/engine/internal/text/messages"
)

// Explain checks a trait, and says what it does.
func Explain(g *game.Game, trait *schema.Value) (messages.Value, error) {
	t, err := (&traits.Reader{Vocabulary: g.Vocabulary}).ReadTrait(trait)
	if err != nil {
		return messages.Value{}, err
	}
	return g.Sentence(&t), nil
}
