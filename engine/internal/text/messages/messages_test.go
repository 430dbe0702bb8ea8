package messages_test

import (
	"os"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/fray-engine/fray/engine/internal/text/fault"
	"github.com/fray-engine/fray/engine/internal/text/jsontext"
	"github.com/fray-engine/fray/engine/internal/text/messages"
)

// The JavaScript formatter is held to the same cases.
func TestMessagesReadAsTheSharedCasesSay(t *testing.T) {
	text, err := os.ReadFile("../../../../testdata/messages.json")
	require.NoError(t, err)
	for _, it := range jsontext.Node(text).Items() {
		file := `{"language":` + string(it.Get("language")) + `,"messages":{"it":` + string(it.Get("message")) + `}}`
		language, err := messages.ParseLanguage(file)
		if it.Get("error").Bool() {
			require.ErrorContains(t, err, `"it"`, it)
			require.Equal(t, fault.InvalidInput, fault.Of(err).Code)
			continue
		}
		require.NoError(t, err, it)
		phrase := messages.Say("it", messages.Read(it.Get("values")).Items...)
		require.Equal(t, it.Get("text").Text(), language.Format(phrase), it)
	}
}

func TestMissingKeyFallsBackToEnglish(t *testing.T) {
	language, err := messages.ParseLanguage(`{"language":"fr","messages":{"a":"Un."}}`)
	require.NoError(t, err)
	require.Equal(t, "Un. Two.", language.Format(messages.Say("a").Then(messages.Text("Two."))))
}
