package engine

import "encoding/json"

// Command is a command by its JSON fields: Command{"type": "attack", "actor": "mara", "target": "bandit"}.
type Command map[string]any

// Event is something that happened.
type Event struct {
	Type     string
	Revision int
	Text     string
	// Data is the whole event, with the fields of its type.
	Data map[string]any
}

// UnmarshalJSON reads an event of any type.
func (e *Event) UnmarshalJSON(text []byte) error {
	*e = Event{}
	err := json.Unmarshal(text, &e.Data)
	revision, _ := e.Data["revision"].(float64)
	e.Revision = int(revision)
	e.Type, _ = e.Data["type"].(string)
	e.Text, _ = e.Data["text"].(string)
	return err
}

// MarshalJSON writes the event as the engine gave it.
func (e Event) MarshalJSON() ([]byte, error) { return json.Marshal(e.Data) }

// Stage is one fight of a series. The first has the side in it, and the others only whom they meet.
type Stage struct {
	// Setup is JSON text, or a value that marshals to it.
	Setup any     `json:"setup"`
	Begin Command `json:"begin,omitempty"`
	// Rest is the hours that follow it.
	Rest int `json:"rest,omitempty"`
	// Tactics come after those of the whole series.
	Tactics []Tactics `json:"tactics,omitempty"`
}
