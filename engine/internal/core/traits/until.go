package traits

import (
	"slices"

	"github.com/fray-engine/fray/engine/internal/core/schema"
)

// Until is the moment at which an effect's rounds are counted.
type Until = int

// The moments, in the order of UntilNames: in the bearer's turn, in the source's, and at the end of anyone's.
const (
	BearerEnds Until = iota
	BearerStarts
	SourceStarts
	SourceEnds
	AnyEnds
)

// UntilNames are the values of an effect's "until".
var UntilNames = []string{"turnEnd", "turnStart", "sourceTurnStart", "sourceTurnEnd", "thisTurn"}

// readUntil sets when an effect ends. With no other duration, that is the next such moment.
func (e *Effect) readUntil(v *schema.Value) {
	if at := slices.Index(UntilNames, v.Text("until")); at >= 0 {
		e.Until, e.Rounds = at, max(1, e.Rounds)
	}
}

// UntilName is the effect's "until", or "" for the usual one.
func (e *Effect) UntilName() string {
	if e.Until == BearerEnds {
		return ""
	}
	return UntilNames[e.Until]
}
