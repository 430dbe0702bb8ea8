package traits

import (
	"github.com/fray-engine/fray/engine/internal/core/schema"
	"github.com/fray-engine/fray/engine/internal/text/messages"
)

// Tests are those of a trait's "if", where gear or an effect has them. The bearer is then its user.
type Tests struct{ all []Clause }

// TestsField describes some.
func (v *Vocabulary) TestsField(name string) *schema.Field {
	f := *v.tests
	f.Name, f.Advanced = name, true
	return &f
}

// ReadTests returns nil where there are none.
func (r *Reader) ReadTests(owner *schema.Value, key string) (*Tests, error) {
	all, err := r.readClauses(owner, key)
	if len(all) == 0 {
		return nil, err
	}
	return &Tests{all}, err
}

// Hold reports whether they all do.
func (t *Tests) Hold(s *Situation) bool { return (&Trait{If: t.all}).Holds(s) }

// Words says what must hold.
func (t *Tests) Words() messages.Value { return clauses(t.all, "explain.and") }
