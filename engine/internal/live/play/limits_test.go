package play

import (
	"testing"

	"github.com/fray-engine/fray/engine/internal/games"
	"github.com/fray-engine/fray/engine/internal/live/input"
	"github.com/fray-engine/fray/engine/internal/live/save"
	"github.com/fray-engine/fray/engine/internal/text/fault"
	"github.com/stretchr/testify/require"
)

func TestAFightStopsAtItsLimitOfCommandsAndCanGoOnWithoutItsHistory(t *testing.T) {
	state, _, _ := input.Setup(`{"rules":"guildsmen"}`, games.All)
	f, err := Start(state, "seed")
	for i := 0; i < save.MaxCommands && err == nil; i++ {
		_, err = f.Do(input.Given(`{"type":"note","text":"x"}`), DoOptions{})
	}
	require.NoError(t, err)
	begin := input.Given(`{"type":"begin"}`)
	_, err = f.Do(begin, DoOptions{})
	require.Equal(t, fault.Limit, fault.Of(err).Code)
	require.Contains(t, err.Error(), "20,000")

	reopened := func(options SaveOptions) *Fight {
		text, err := f.Save(options)
		require.NoError(t, err)
		journal, err := save.Read([]string{text})
		require.NoError(t, err)
		opened, err := Open(journal, "")
		require.NoError(t, err)
		return opened
	}
	require.Equal(t, save.MaxCommands, reopened(SaveOptions{}).Revision())
	_, err = reopened(SaveOptions{NoHistory: true}).Do(begin, DoOptions{})
	require.NoError(t, err)
}
