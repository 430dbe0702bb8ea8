// Package fault holds the one error type that the engine returns.
package fault

// The codes of an Error.
const (
	InvalidInput = "invalid_input"
	NotAllowed   = "not_allowed"
	Conflict     = "conflict"
	Limit        = "limit"
	Version      = "version"
	Internal     = "internal"
)

// Error says what is wrong, where, and how to mend it.
type Error struct {
	Code    string `json:"code"`
	Message string `json:"message"`
	// Path names the field at fault, such as "combatants[0].sheet.maxHarm". It may be empty.
	Path string `json:"path,omitempty"`
}

func (e *Error) Error() string { return e.Message }

// Worded is an error that keeps its message as a key and values, so that it can be told in any language.
type Worded interface {
	// Fault is the error in English.
	Fault() *Error
	At(path string) error
}

// Of returns err as an Error. Any other error is a bug, and so is internal.
func Of(err error) *Error {
	if e, ok := err.(*Error); ok { //nolint:errorlint // The engine never wraps, and errors.As would link more of reflect.
		return e
	}
	if e, ok := err.(Worded); ok {
		return e.Fault()
	}
	return &Error{Code: Internal, Message: err.Error()}
}

// Under moves err's path below prefix.
func Under(prefix string, err error) error {
	if err == nil || prefix == "" {
		return err
	}
	e := Of(err)
	if e.Path != "" && e.Path[0] != '[' {
		prefix += "."
	}
	return At(prefix+e.Path, err)
}

// At returns err with another path.
func At(path string, err error) error {
	if e, ok := err.(Worded); ok {
		return e.At(path)
	}
	e := *Of(err)
	e.Path = path
	return &e
}

// Located puts the field of bad input before its message. A refusal is a sentence about the fight, and needs none.
func Located(e *Error, field string) *Error {
	if field != "" && (e.Code == InvalidInput || e.Code == Limit) {
		e.Message = field + ": " + e.Message
	}
	return e
}

// First returns the first error.
//
//go:noinline
func First(errs ...error) error {
	for _, err := range errs {
		if err != nil {
			return err
		}
	}
	return nil
}
