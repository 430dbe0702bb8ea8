package engine

import (
	"encoding/json"

	"github.com/fray-engine/fray/engine/internal/live/outlook"
	"github.com/fray-engine/fray/engine/internal/live/play"
	"github.com/fray-engine/fray/engine/internal/live/views"
	"github.com/fray-engine/fray/engine/internal/wire"
)

// Fight is one fight, with its history.
type Fight struct{ wire *wire.Fight }

func newFight(options []Option, open func(wire.Call) (*wire.Fight, error)) (*Fight, error) {
	return call(options, func(c wire.Call) (*Fight, error) {
		f, err := open(seeded(c))
		return &Fight{f}, err
	})
}

// Revision rises with every command, answer, undo and redo.
func (f *Fight) Revision() int { return f.wire.Revision() }

// Do runs a command. A refused one changes nothing. It takes Seat, AtRevision and ID.
func (f *Fight) Do(command any, options ...Option) (Result, error) {
	return served(options, func(c wire.Call) (*play.Result, error) { return f.wire.Do(textOf(command), c) },
		converter.toResult)
}

// View returns the state. It takes Seat.
func (f *Fight) View(options ...Option) (View, error) {
	return served(options, f.wire.View, converter.toView)
}

// Actions returns the commands that are legal now. It takes Seat, Actor, At, WithGround and WithRefused.
func (f *Fight) Actions(options ...Option) ([]Action, error) {
	return served(options, f.wire.Actions, func(c converter, all []views.Action) []Action {
		return each(all, func(it views.Action) Action { return c.toAction(&it) })
	})
}

// Path returns the cheapest way for someone to a place, however far, or nil if there is none. It takes Seat.
func (f *Fight) Path(actor string, x, y int, options ...Option) (*Path, error) {
	options = append([]Option{Actor(actor), {"to", []int{x, y}}}, options...)
	return served(options, f.wire.Path, func(c converter, way *views.Path) *Path {
		if way == nil {
			return nil
		}
		return new(c.toPath(way))
	})
}

// Odds returns the exact odds of a command, and changes nothing. It takes Seat.
func (f *Fight) Odds(command any, options ...Option) (Odds, error) {
	return served(options, func(c wire.Call) (*outlook.Odds, error) { return f.wire.Odds(textOf(command), c) },
		converter.toOdds)
}

// Log returns past events, less those undone. It takes Seat, Since and Last.
func (f *Fight) Log(options ...Option) ([]Event, error) {
	return served(options, f.wire.Log, converter.events)
}

// Undo takes back one command with its answers and its dice, and reports whether there was one.
func (f *Fight) Undo() (bool, error) { return travel(f.wire.Undo) }

// UndoRoll takes back only the last roll that was typed in, and asks for it again. It reports whether there was one.
func (f *Fight) UndoRoll() (bool, error) { return travel(f.wire.UndoRoll) }

// Redo puts back one command, and reports whether there was one.
func (f *Fight) Redo() (bool, error) { return travel(f.wire.Redo) }

func travel(step func() (bool, error)) (bool, error) {
	return call(nil, func(wire.Call) (bool, error) { return step() })
}

// History returns the labels of what Undo, Redo and UndoRoll would do.
func (f *Fight) History(options ...Option) (History, error) {
	return served(options, func(wire.Call) (*play.History, error) { return new(f.wire.History()), nil },
		converter.toHistory)
}

// LastChange returns the events of the last command or redo, or those that the last undo took back. It takes Seat.
func (f *Fight) LastChange(options ...Option) ([]Event, error) {
	return served(options, f.wire.LastChange, converter.events)
}

// Save returns the fight as text for Open. It takes Since, WithoutSeed and WithoutHistory.
func (f *Fight) Save(options ...Option) (string, error) {
	return call(options, f.wire.Save)
}

// Next returns a setup for the survivors, as they are now. It takes Sides and KeepDead.
func (f *Fight) Next(options ...Option) (json.RawMessage, error) {
	return served(options, f.wire.Next, converter.options)
}
