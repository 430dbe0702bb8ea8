// Package languages holds Fray's words, a folder for each language. The engine carries English with it.
package languages

import "embed"

//go:embed en/engine.json en/errors.json en/games/*.json
var files embed.FS

// English returns the engine's English messages, as JSON objects of keys and messages.
func English() (parts []string) {
	for _, folder := range []string{"en", "en/games"} {
		// What is embedded cannot fail to be read.
		entries, _ := files.ReadDir(folder)
		for _, entry := range entries {
			if !entry.IsDir() {
				text, _ := files.ReadFile(folder + "/" + entry.Name())
				parts = append(parts, string(text))
			}
		}
	}
	return parts
}
