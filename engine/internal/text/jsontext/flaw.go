package jsontext

import "github.com/fray-engine/fray/engine/internal/text/fault"

// Flaw is what is wrong with some JSON text. The catalogue is itself JSON, so messages.Of puts it into words.
type Flaw struct {
	Code, Path string
	// Key is that of the message, What that of the text's name, and Wanted that of what should have come next.
	Key, What, Wanted string
	// Found is the character that came instead, in quotes, or empty at the end of the text.
	Found               string
	Line, Column, Limit int
}

func (f *Flaw) Error() string { return f.Key }

// Fault returns the flaw with its key for a message.
func (f *Flaw) Fault() *fault.Error { return &fault.Error{Code: f.Code, Message: f.Key, Path: f.Path} }

// At returns a copy of the flaw with another path.
func (f *Flaw) At(path string) error {
	moved := *f
	moved.Path = path
	return &moved
}
