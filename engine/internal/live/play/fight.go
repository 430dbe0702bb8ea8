// Package play runs live fights on typed values: commands and their questions, history and seats.
package play

import (
	"slices"

	"github.com/fray-engine/fray/engine/internal/core/encounter"
	"github.com/fray-engine/fray/engine/internal/core/events"
	"github.com/fray-engine/fray/engine/internal/core/game"
	"github.com/fray-engine/fray/engine/internal/core/roster"
	"github.com/fray-engine/fray/engine/internal/core/schema"
	"github.com/fray-engine/fray/engine/internal/core/setup"
	"github.com/fray-engine/fray/engine/internal/core/terrain"
	"github.com/fray-engine/fray/engine/internal/dice"
	"github.com/fray-engine/fray/engine/internal/forecast/sim"
	"github.com/fray-engine/fray/engine/internal/games"
	"github.com/fray-engine/fray/engine/internal/live/save"
	"github.com/fray-engine/fray/engine/internal/text/fault"
	"github.com/fray-engine/fray/engine/internal/text/messages"
)

// Fight is a fight with its history.
type Fight struct {
	Game *game.Game
	// Rules run on Scratch, which becomes the State only when a command completes.
	State, Scratch *encounter.State
	Journal        *save.Journal
	// WholeMap and PlayersMap keep the map as it was last shown.
	WholeMap, PlayersMap terrain.Drawing
	stream               dice.Stream
	last                 change
	// log is reused for each command's events.
	log events.Log
}

// Seat is who makes a call. The zero Seat is the GM's.
type Seat = save.Seat

// Start makes a fight that has not begun, of the state that a setup describes.
func Start(state *encounter.State, seed string) (*Fight, error) {
	journal, err := save.New(state)
	if err != nil {
		return nil, err
	}
	f := &Fight{Game: games.ByID(state.Book.Game), State: state, Scratch: state.Book.Empty(), Journal: journal}
	f.Reseed(seed, save.NoTrial)
	return f, nil
}

// Open makes the fight that a journal has come to. It runs no rules. Entropy is the seed if the journal has none.
func Open(journal *save.Journal, entropy string) (*Fight, error) {
	g := games.ByID(journal.Rules)
	if g == nil {
		return nil, messages.Fail(fault.Version, "rules", "save.otherGame", schema.Typed(journal.Rules))
	}
	f := &Fight{Game: g, State: g.Empty(), Scratch: g.Empty(), Journal: journal}
	if err := journal.Restore(f.State); err != nil {
		return nil, err
	}
	if journal.Seed == "" {
		journal.Seed = entropy
	}
	f.Reseed(journal.Seed, journal.Trial)
	return f, nil
}

// Reseed gives the fight the dice of a seed, or of one trial with it.
func (f *Fight) Reseed(seed string, trial int) {
	f.Journal.Seed, f.Journal.Trial, f.stream = seed, trial, dice.NewStream(seed)
	if trial != save.NoTrial {
		f.stream = sim.Dice(seed, trial)
	}
}

// Revision rises with every command, answer, undo and redo.
func (f *Fight) Revision() int { return f.Journal.Revision }

// Roster finds the fight's combatants, for checking options that name them.
func (f *Fight) Roster() schema.Roster { return &roster.Lookup{Roster: f.State.Roster} }

// Viewer returns what a seat may know of the fight now.
func (f *Fight) Viewer(seat Seat) (*roster.Viewer, error) {
	if !seat.Player {
		return nil, nil //nolint:nilnil // A nil Viewer is the GM.
	}
	return f.Shown().Seat(seat.Controls)
}

// SeatOf returns the seat that a viewer stands for.
func SeatOf(viewer *roster.Viewer) Seat {
	if viewer.GM() {
		return Seat{}
	}
	return Seat{Player: true, Controls: viewer.Controls}
}

// SaveOptions say what a save leaves out. With Chunk it holds only what changed after the revision Since.
type SaveOptions struct {
	NoSeed, NoHistory, Chunk bool
	Since                    int
	// Cues is "without" to leave them out, or "only" for them alone.
	Cues string
}

// Save returns the fight as a save, or as a chunk.
func (f *Fight) Save(options SaveOptions) (string, error) {
	first, last := f.Journal.At(0).Revision, f.Revision()
	switch {
	case options.Cues == "only":
		return f.Journal.Plot(), nil
	case options.Cues == "without" && (options.Chunk || !options.NoHistory):
		return "", messages.Invalid("cues", "call.cuesInHistory")
	case options.Cues == "without":
		return f.Journal.Plotless(f.State).Whole(!options.NoSeed), nil
	case !options.Chunk && options.NoHistory:
		return f.Journal.Present(f.State).Whole(!options.NoSeed), nil
	case !options.Chunk:
		return f.Journal.Whole(!options.NoSeed), nil
	case options.NoHistory:
		return "", messages.Invalid("history", "call.chunk")
	case options.Since < first || options.Since > last:
		return "", messages.Invalid("since", "call.since", messages.Num("first", first), messages.Num("last", last))
	}
	return f.Journal.Chunk(options.Since), nil
}

// Next returns the setup of the next fight, for the survivors on these sides, or the dead too. Nil is all sides.
func (f *Fight) Next(sides []string, keepDead bool) (*schema.Value, error) {
	var known []string
	for _, c := range f.State.Roster {
		if !slices.Contains(known, c.Side) {
			known = append(known, c.Side)
		}
	}
	sides = slices.Clone(sides)
	for i, side := range sides {
		at, err := schema.Match(side, known, "side")
		if err != nil {
			return nil, fault.Under(schema.Index("sides", i), err)
		}
		sides[i] = known[at]
	}
	return setup.Next(f.State, sides, keepDead), nil
}
