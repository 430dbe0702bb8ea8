package engine_test

import (
	"encoding/json"
	"maps"
)

// releasedOptions give back the house rules that the recordings were played by, where today's defaults differ.
var releasedOptions = map[string]map[string]any{
	"guildsmen": {"sizeLimit": 0, "naturalIsSmall": false, "toughResistsGrapple": false, "respiteTurns": 0},
	"tharsis":   {"sizeLimit": 0, "strengthResistsTrip": false, "respiteTurns": 0, "aidLimit": 0},
}

// asReleased adds releasedOptions to a recorded setup, beneath its own.
func asReleased(setup json.RawMessage) json.RawMessage {
	members := plainData(setup).(map[string]any)
	options := maps.Clone(releasedOptions[members["rules"].(string)])
	own, _ := members["options"].(map[string]any)
	maps.Copy(options, own)
	members["options"] = options
	return must(json.Marshal(members))
}

// correctedFrom gives, for each recorded fight that a corrected rule changes, the step from which it is passed over.
var correctedFrom = map[string]int{
	// A player character's unlisted spirit is -1.
	"78e078a/guildsmen/1": 10, "78e078a/guildsmen/3": 9, "78e078a/guildsmen/4": 15, "78e078a/guildsmen/13": 29,
	"78e078a/guildsmen/15": 9,
}
