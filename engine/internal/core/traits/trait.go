// Package traits holds special abilities as data, and the conditions that they and gear cause. They are the
// table's own rules, never a book's, and are the same in every game.
package traits

import (
	"slices"
	"strings"

	"github.com/fray-engine/fray/engine/internal/core/ask"
	"github.com/fray-engine/fray/engine/internal/core/schema"
	"github.com/fray-engine/fray/engine/internal/text/messages"
)

// The limits on traits.
const (
	MaxTraits           = 50
	MaxCustomConditions = 50
)

// Trigger is when a trait acts.
type Trigger = int

// The triggers, in the order of triggerNames. An immunity has none of those, and nor has what stuns or slows.
const (
	Attack Trigger = iota
	Attacked
	Hit
	Hurt
	Struck
	TurnStart
	Drop
	Near
	Death
	Check
	TurnEnd
	NearEnd
	Damaged
	End
	Enter
	Worse
	AroundStart
	AroundEnd
	Immunity
)

// The further bits of TriggersOf: for a trait that has Own, Once, Ends or Shares.
const (
	Lasting = Immunity + 1 + iota
	Rationed
	Ending
	Shared
)

var triggerNames = []string{
	"attack", "attacked", "hit", "hurt", "struck", "turnStart", "drop", "near", "death", "check",
	"turnEnd", "nearEnd", "damaged", "end", "enter", "worse", "aroundStart", "aroundEnd",
}

// usualWithin is the feet that a trait reaches when it does not say.
const usualWithin = 10

// Trait is one special ability.
type Trait struct {
	// ID tells it from its bearer's other traits, even after their sheet is edited.
	ID         string
	Label      messages.Value
	On         Trigger
	If, Unless []Clause
	// Uses is how many times a fight it acts, or 0 for any number.
	Uses int

	Modifier, Damage, Heal, Reduce *ask.Amount
	Advantage, Disadvantage        bool
	DamageType                     string
	Percent                        int
	Causes                         []Effect
	Immune                         []Effect
	// Within is the feet that it reaches, and Save what those whom it reaches may roll.
	Within int
	Save   Save
	// NoAction takes the bearer's turns away, and Speed is the percentage of theirs that they keep.
	NoAction bool
	Speed    int
	// Of is the Key of the condition that it belongs to, if any. With Ends, that ends once it has acted.
	Of string
	// Once limits it to once in anyone's turn.
	Once, Ends bool
	// Shares is the feet within which the bearer's allies have it too.
	Shares int
	// Own is what the game made of its own fields, or nil.
	Own       any
	ownFields []*schema.Value
}

// Hampers reports whether it stuns its bearer, or changes their speed.
func (t *Trait) Hampers() bool { return t.NoAction || t.Speed != 100 }

// TriggersOf has a bit for each trigger among some traits. Immunity's is set only for one that Hampers.
func TriggersOf(list []Trait) (bits int) {
	for i := range list {
		t := &list[i]
		if t.On != Immunity || t.Hampers() {
			bits |= 1 << t.On
		}
		for j, has := range [...]bool{t.Own != nil, t.Once, t.Ends, t.Shares > 0} {
			if has {
				bits |= 1 << (Lasting + j)
			}
		}
	}
	return bits
}

// Set is the traits that a condition gives its bearer. It never changes once it is read.
type Set struct {
	Traits []Trait
	// Label is the condition's name, and Source the traits as they were given, for saves.
	Label  messages.Value
	Source *schema.Value
}

// List returns the traits of a set, which may be nil.
func (set *Set) List() []Trait {
	if set == nil {
		return nil
	}
	return set.Traits
}

// Effect is a condition as a weapon, an item, a trait or the GM causes it.
type Effect struct {
	// Key is the name in any spelling.
	Name, Key string
	// Bit is 1 shifted by the condition's place in the game's list, or 0 for one of the table's own.
	Bit int
	// Rounds is how many of the bearer's turns it lasts, or 0 for until ended.
	Rounds         int
	Until          Until
	Amount         int
	Slow, ForFight bool
	// ResistedWith is what its bearer rolls against its doses, if not the usual thing.
	ResistedWith string
	// Own is set when it brings its traits along.
	Own *Set
	// Save avoids it. A condition keeps one only if it repeats.
	Save Save
	// While is the Key of another of the bearer's conditions, and WhileSource of one of its source's. It ends with those.
	While, WhileSource string
	// If is what must hold for it to be caused. A condition keeps none.
	If *Tests
}

// Named returns the effect that lasts until it is ended.
func Named(name string, bit int) *Effect {
	return &Effect{Name: name, Key: schema.Fold(name), Bit: bit}
}

// Outlasts reports whether e lasts at least as long as old.
func (e *Effect) Outlasts(old *Effect) bool {
	switch {
	case e.Rounds > 0 && e.Until == AnyEnds && old.Until != AnyEnds:
		return false
	case e.Rounds > 0:
		return old.Rounds > 0 && e.Rounds >= old.Rounds
	case e.ForFight:
		return old.Rounds > 0 || old.ForFight
	}
	return true
}

// DamageType returns a type of damage in its one spelling.
func DamageType(word string) string { return strings.ToLower(strings.Join(strings.Fields(word), " ")) }

// Party is a bearer, or whoever is at the other end of the blow.
type Party interface {
	// Bears takes an Effect's Key.
	Bears(condition string) bool
	WoundedBy(percent int) bool
	HasTaken(damageType string) bool
}

// Situation is what a trait's clauses are tested against.
type Situation struct {
	// Other is nil when nobody else is involved.
	Bearer, Other Party
	Allies        int
	Weapon, Kind  string
	// DamageTypes holds that of the weapon, of the part that is being taken, or of every part of a blow.
	DamageTypes []string
	// Condition is the Key of the one that is about to be caused.
	Condition string
	// With is the Key of what a check or a save is made with.
	With string
	// Feet is how far off the other is, if it is Measured. Off the map, only those in Melee are near.
	Feet            int
	Measured, Melee bool
	// Source is whether the other is the source of the trait's condition.
	Source bool
	// Fight is the game's rules, and Gear the *roster.Gear in use, if any. They are for the game's own tests.
	Fight, Gear any
}

// Clause is one member of a trait's "if" or "unless".
type Clause struct {
	test test
	// word is in the spelling that is compared, and label as it is shown.
	word   string
	label  messages.Value
	number int
	// own is set for one of the game's, and word then starts the key of its sentence.
	own   *Test
	given *schema.Value
}

type test = int

// The tests, in the order of testNames.
const (
	weaponIs test = iota
	kindIs
	damageTypeIs
	has
	otherHas
	wounded
	otherWounded
	allies
	took
	within
	madeWith
	source
)

var testNames = []string{
	"weapon", "kind", "damageType", "has", "otherHas", "wounded", "otherWounded", "allies", "took", "within", "with",
	"source",
}

func (c *Clause) holds(s *Situation) bool {
	if c.own != nil {
		return c.own.Holds(*s, c.given) != (c.given.Kind == schema.IsBool && c.given.Num == 0)
	}
	switch c.test {
	case source:
		return s.Source == (c.number != 0)
	case weaponIs:
		return s.Weapon == c.word
	case kindIs:
		return s.Kind == c.word
	case damageTypeIs:
		return slices.Contains(s.DamageTypes, c.word)
	case has:
		return s.Bearer.Bears(c.word)
	case otherHas:
		return s.Other != nil && s.Other.Bears(c.word)
	case wounded:
		return s.Bearer.WoundedBy(c.number)
	case otherWounded:
		return s.Other != nil && s.Other.WoundedBy(c.number)
	case allies:
		return s.Allies >= c.number
	case within:
		return s.Measured && s.Feet <= c.number || !s.Measured && s.Melee
	case madeWith:
		return s.With == c.word
	}
	return s.Bearer.HasTaken(c.word)
}

// Holds reports whether everything in the trait's "if" does, and nothing in its "unless".
func (t *Trait) Holds(s *Situation) bool {
	for i := range t.If {
		if !t.If[i].holds(s) {
			return false
		}
	}
	for i := range t.Unless {
		if t.Unless[i].holds(s) {
			return false
		}
	}
	return true
}

// Applies is Holds, for an immunity only if it is to the condition at stake.
func (t *Trait) Applies(s *Situation) bool {
	if !t.Holds(s) {
		return false
	}
	for i := range t.Immune {
		if t.Immune[i].Key == s.Condition {
			return true
		}
	}
	return t.On != Immunity
}
