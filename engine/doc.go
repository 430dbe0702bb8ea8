// Package engine plays tabletop fights by the rules of Guildsmen, Tharsis and Fifth edition, gives the exact
// odds of any roll, and simulates whole fights.
//
// Setups and commands are the JSON that docs/build/api.md describes. Give them as text, as a Command, or as any
// value that encoding/json can marshal. A Fight is not safe for use by several goroutines at once.
package engine
