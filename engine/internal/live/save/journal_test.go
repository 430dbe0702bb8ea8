package save

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/fray-engine/fray/engine/internal/core/game"
	"github.com/fray-engine/fray/engine/internal/games/guildsmen"
	"github.com/fray-engine/fray/engine/internal/live/input"
	"github.com/fray-engine/fray/engine/internal/text/fault"
	"github.com/fray-engine/fray/engine/internal/text/jsontext"
)

func TestAStepThatWouldOverfillTheSaveIsRefused(t *testing.T) {
	state, _, _ := input.Setup(`{"rules":"guildsmen"}`, []*game.Game{guildsmen.Game})
	j, err := New(state)
	require.NoError(t, err)
	// Count all but 50 kB as used already, to spare the test 64 MB of commands.
	used := jsontext.MaxSave - 50_000
	j.ids.size = used
	for err == nil {
		err = j.Add(&Step{Type: strings.Repeat("x", 2000)})
	}
	require.Equal(t, fault.Limit, fault.Of(err).Code)
	require.Positive(t, j.Cursor())
	require.LessOrEqual(t, used+len(j.Whole(true)), jsontext.MaxSave)
}
