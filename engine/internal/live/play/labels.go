package play

import "github.com/fray-engine/fray/engine/internal/live/input"

// Labelled gives the error that a command came to the labels of its fields.
func (f *Fight) Labelled(command input.Draft, err error) error { return command.Labelled(f.game, err) }
