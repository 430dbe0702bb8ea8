package engine

import "github.com/fray-engine/fray/engine/internal/wire"

// Warning is something in a setup that is accepted, but will do nothing, or not what it seems to.
type Warning struct {
	// Path names the field that it is about, such as "combatants[0].sheet.items[1]".
	Path    string `json:"path"`
	Message string `json:"message"`
}

// Warnings looks through a setup. It refuses what Start would.
func Warnings(setup any, options ...Option) ([]Warning, error) {
	return decode[[]Warning](options, func(c wire.Call) (string, error) { return wire.Warnings(textOf(setup), c) })
}
