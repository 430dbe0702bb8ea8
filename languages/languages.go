// Package languages holds Fray's words, a folder for each language. The engine carries English with it.
package languages

import _ "embed" // For the catalogues.

var (
	//go:embed en/engine.json
	engine string
	//go:embed en/errors.json
	errors string
	//go:embed en/guildsmen.json
	guildsmen string
	//go:embed en/tharsis.json
	tharsis string
	//go:embed en/fifth.json
	fifth string
)

// English returns the engine's English messages, as JSON objects of keys and messages.
func English() []string { return []string{engine, errors, guildsmen, tharsis, fifth} }
