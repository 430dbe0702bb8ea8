package engine

import (
	"encoding/json"

	"github.com/fray-engine/fray/engine/internal/live/views"
	"github.com/fray-engine/fray/engine/internal/text/messages"
	"github.com/fray-engine/fray/engine/internal/wire"
)

// Language is a language file that has been checked. Give it to In. It is safe to share between goroutines.
type Language struct{ messages *messages.Language }

// ParseLanguage reads a language file, as JSON text or bytes or as a value that marshals to it.
// A malformed message is InvalidInput that names its key. A key that the file lacks falls back to English.
func ParseLanguage(file any) (*Language, error) {
	return call(nil, func(wire.Call) (*Language, error) {
		parsed, err := messages.ParseLanguage(textOf(file))
		return &Language{parsed}, err
	})
}

// GamesIn is Games in a language.
func GamesIn(language *Language) json.RawMessage {
	text, _ := wire.Call{Language: language.catalogue()}.Reply(views.Games(), nil)
	return json.RawMessage(text)
}

func (l *Language) catalogue() *messages.Language {
	if l == nil {
		return nil
	}
	return l.messages
}
