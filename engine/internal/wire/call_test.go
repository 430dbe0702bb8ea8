package wire

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/fray-engine/fray/engine/internal/text/messages"
)

func TestARefusalIsToldInTheCallsLanguageOrAsAPhrase(t *testing.T) {
	language, err := messages.ParseLanguage(`{"language":"xx","messages":{"text.then":"{second} {first}"}}`)
	require.NoError(t, err)
	refusal := messages.Refused("actor", "text.then", messages.Text("A.").As("first"), messages.Text("B.").As("second"))
	const head = `{"code":"not_allowed","path":"actor","message":`
	require.JSONEq(t, head+`"A. B."}`, Call{}.Failure(refusal))
	require.JSONEq(t, head+`"B. A."}`, Call{Language: language}.Failure(refusal))
	require.JSONEq(t, head+`"A. B.","phrase":{"$key":"text.then","values":{"first":"A.","second":"B."}}}`,
		Call{Keys: true}.Failure(refusal))
}
