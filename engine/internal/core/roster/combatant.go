// Package roster holds who is in a fight, what they carry and bear, and which of them a seat may see.
package roster

import (
	"cmp"
	"slices"
	"strings"

	"github.com/fray-engine/fray/engine/internal/core/board"
	"github.com/fray-engine/fray/engine/internal/core/schema"
	"github.com/fray-engine/fray/engine/internal/core/traits"
	"github.com/fray-engine/fray/engine/internal/text/jsontext"
	"github.com/fray-engine/fray/engine/internal/text/messages"
)

// Key identifies a combatant within a fight. Keys start at 1 and rise in listed order; 0 is nobody.
type Key = int

// Status is whether someone is still fighting, and if not, why.
type Status = int

// The statuses, in the order of StatusNames.
const (
	Active Status = iota
	Unconscious
	Dead
	Fled
	Yielded
	// Coming is someone who arrives in a later round. Users see them as active, with that round.
	Coming
)

// StatusNames are those of a save, and Statuses those that users give and see.
var (
	StatusNames = []string{"active", "unconscious", "dead", "fled", "yielded", "coming"}
	Statuses    = StatusNames[:Coming]
)

// Profile is who a combatant is. Copies of a fight share it, so change it through Edit.
type Profile struct {
	ID, Name, Side string
	// Alias is their id for players, when the real one would give away an earlier name or an unseen namesake.
	Alias           string
	Player, Neutral bool
	// Roller is empty when it is the fight's.
	Roller string
	// BasedOn is the ready-made combatant whose names they bear, if any.
	BasedOn string
	// Size is their feet across, when it is not their sheet's. Arrives is the round in which they join.
	Size, Arrives int
	// Extra marks one whom a trial holds on call, also once they have come.
	Extra bool
	// Meta is the host's own JSON.
	Meta  string
	Sheet *schema.Value
	// Caller is set in trials on those who wait to be summoned.
	Caller Caller
}

// Known is the id that players know them by.
func (p *Profile) Known() string { return cmp.Or(p.Alias, p.ID) }

// KnowAs sets the id that players know them by.
func (p *Profile) KnowAs(id string) {
	if p.Alias = id; id == p.ID {
		p.Alias = ""
	}
}

// Vitals is the shared state of a combatant that compares with ==.
type Vitals struct {
	Key               Key
	Status            Status
	Damage, MaxDamage int
	// Temporary is health that is lost before any damage is taken.
	Temporary int
	// Dropped has a bit for each weapon that lies on the ground.
	Dropped int
	// Mask has the bit of each of the game's conditions that they bear.
	Mask int
	// Moved is the feet of movement that they have used, and Unpaid the thousandths that rounding has left out of it.
	Moved, Unpaid int
	At            board.Place
	Hidden        bool
	// Owed marks those whose turn is still to come, once the order has been changed within a round.
	// Delayed marks one whose turn has started, and been put off.
	Owed, Delayed bool
	// Summoned marks one whom gear brought, and who is there for this fight only.
	Summoned bool
	// UsedDoor marks one who has opened or shut a door since their turn started.
	UsedDoor bool
	// Bursting is set from their death until its traits act: to whoever killed them in melee, or else to themselves.
	Bursting Key
}

// Condition is an effect that someone bears.
type Condition struct {
	traits.Effect
	Source Key
	// Due is the clock at a slow poison's next dose.
	Due int
	// Counting is set once a turn of the bearer's has begun with it on them.
	Counting bool
}

// Part is the state that a game keeps beside the shared state, for a fight or for one combatant.
type Part interface {
	CopyFrom(other Part)
	Same(other Part) bool
	// Record names each thing that a save holds, for writing and reading alike.
	Record(r *jsontext.Record)
}

// Use is how often a trait that is limited has acted in this fight, or some gear has, which goes by its Tag.
type Use struct {
	Trait string
	Times int
	// Spent gear waits to recharge. ThisTurn marks free gear that has been used since its owner's turn started.
	Spent, ThisTurn bool
}

// Combatant is someone in a fight. A game embeds it, and Own points back at the whole.
type Combatant struct {
	Vitals
	// Index is their place in the roster, and Team their side's number, or -1 for a neutral.
	Index, Team int
	*Profile
	*Kit
	Conditions []Condition
	// Counts holds how many of each item are left.
	Counts []int
	// Took holds the types of damage that they have taken since their last turn started.
	Took []string
	// Fought holds the bearers of auras whom they have met in melee since then, off the map.
	Fought []Key
	// Inured holds those against whom they have made a save that is good for the whole fight.
	Inured []Key
	Uses   []Use
	Own    Part
}

// Active reports whether c is still fighting.
func (c *Combatant) Active() bool { return c.Status == Active }

// Present reports whether c is here and alive.
func (c *Combatant) Present() bool { return c.Status <= Unconscious || c.Status == Yielded }

// Unseen reports whether players are kept from knowing of c.
func (c *Combatant) Unseen() bool { return c.Hidden || c.Status == Coming }

// Left is how much more damage drops c.
func (c *Combatant) Left() int { return c.MaxDamage - c.Damage }

// Enemy reports whether the two are on opposing sides. A neutral is nobody's enemy.
func (c *Combatant) Enemy(o *Combatant) bool { return c.Team != o.Team && c.Team|o.Team >= 0 }

// Ally reports whether o is someone else on c's side.
func (c *Combatant) Ally(o *Combatant) bool { return c.Team == o.Team && c.Team >= 0 && c != o }

// KeyOrGM is c's key, or 0 for a nil c.
func (c *Combatant) KeyOrGM() Key {
	if c == nil {
		return 0
	}
	return c.Key
}

// Has reports whether c bears any of these of the game's conditions.
func (c *Combatant) Has(bits int) bool { return c.Mask&bits != 0 }

// Condition returns the condition with this bit, or nil. The pointer is good until conditions change.
func (c *Combatant) Condition(bit int) *Condition {
	for i := range c.Conditions {
		if c.Conditions[i].Bit == bit {
			return &c.Conditions[i]
		}
	}
	return nil
}

// ConditionAt returns the place of the condition with this key, or -1.
func (c *Combatant) ConditionAt(key string) int {
	for i := range c.Conditions {
		if c.Conditions[i].Key == key {
			return i
		}
	}
	return -1
}

// Bears reports whether c has the condition with this key.
func (c *Combatant) Bears(key string) bool { return c.ConditionAt(key) >= 0 }

// WoundedBy reports whether c's damage is at least this percentage of their maximum.
func (c *Combatant) WoundedBy(percent int) bool { return 100*c.Damage >= percent*c.MaxDamage }

// HasTaken reports whether c has taken damage of this type since their last turn started.
func (c *Combatant) HasTaken(damageType string) bool { return slices.Contains(c.Took, damageType) }

// Used is how often one of c's traits has acted in this fight, if it is limited.
func (c *Combatant) Used(t *traits.Trait) int {
	for _, use := range c.Uses {
		if use.Trait == t.ID {
			return use.Times
		}
	}
	return 0
}

// Spend counts one use of a trait, if it is limited.
func (c *Combatant) Spend(t *traits.Trait) {
	for i := range c.Uses {
		if c.Uses[i].Trait == t.ID {
			c.Uses[i].Times, c.Uses[i].ThisTurn = c.Uses[i].Times+min(t.Uses, 1), t.Once
			return
		}
	}
	if t.Uses > 0 || t.Once {
		c.Uses = append(c.Uses, Use{Trait: t.ID, Times: min(t.Uses, 1), ThisTurn: t.Once})
	}
}

// Acted reports whether one of c's traits that acts once a turn has done so in this one. Those of one name count as
// one.
func (c *Combatant) Acted(t *traits.Trait) bool {
	name := t.ID[:strings.LastIndexByte(t.ID, '/')+1]
	return slices.ContainsFunc(c.Uses, func(use Use) bool { return use.ThisTurn && strings.HasPrefix(use.Trait, name) })
}

// NewTurn readies c's traits that act once a turn.
func (c *Combatant) NewTurn() {
	for i := range c.Uses {
		if use := &c.Uses[i]; use.ThisTurn && !strings.HasPrefix(use.Trait, "#") {
			use.ThisTurn = false
		}
	}
}

// StartCounting marks the turn that is beginning as one that counts against c's conditions.
func (c *Combatant) StartCounting() {
	for i := range c.Conditions {
		if it := &c.Conditions[i]; it.Until == traits.BearerEnds {
			it.Counting = it.Rounds > 0
		}
	}
}

// Label is c's name as it is shown.
func (c *Combatant) Label() messages.Value { return NameLabel(c.Name, c.Stock(c.Name)) }

// Stock reports whether a name is that of the ready-made combatant that c is based on, with or without a number.
func (c *Combatant) Stock(name string) bool {
	base, _ := SplitNumber(name)
	return c.Preset != nil && base == c.Preset.Name
}

// NameLabel is a name as it is shown: translated only if it is one of Fray's own.
func NameLabel(name string, builtIn bool) messages.Value {
	if builtIn {
		return messages.BuiltIn(name)
	}
	return messages.Text(name)
}

// UsualSides are the names that Fray and its plugins give sides.
var UsualSides = []string{"party", "foes", "enemies", "bystanders"}

// SideLabel is a side's name as it is shown.
func SideLabel(side string) messages.Value { return NameLabel(side, slices.Contains(UsualSides, side)) }

// Edit returns c's own copy of their profile, to be changed.
func (c *Combatant) Edit() *Profile {
	profile := *c.Profile
	c.Profile = &profile
	return c.Profile
}

// CopyFrom makes c the same as o.
func (c *Combatant) CopyFrom(o *Combatant) {
	c.Vitals, c.Index, c.Team, c.Profile, c.Kit = o.Vitals, o.Index, o.Team, o.Profile, o.Kit
	// The lengths are tested first because the simulator does this for every trial.
	if len(c.Conditions)+len(o.Conditions) > 0 {
		c.Conditions = append(c.Conditions[:0], o.Conditions...)
	}
	if len(c.Counts)+len(o.Counts) > 0 {
		c.Counts = append(c.Counts[:0], o.Counts...)
	}
	if len(c.Took)+len(c.Uses)+len(c.Fought)+len(o.Took)+len(o.Uses)+len(o.Fought) > 0 {
		c.Took, c.Uses = append(c.Took[:0], o.Took...), append(c.Uses[:0], o.Uses...)
		c.Fought = append(c.Fought[:0], o.Fought...)
	}
	if len(c.Inured)+len(o.Inured) > 0 {
		c.Inured = append(c.Inured[:0], o.Inured...)
	}
	c.Own.CopyFrom(o.Own)
}

// SameState compares two combatants, less their profiles.
func (c *Combatant) SameState(o *Combatant) bool {
	return c.Vitals == o.Vitals && slices.Equal(c.Conditions, o.Conditions) && slices.Equal(c.Counts, o.Counts) &&
		slices.Equal(c.Took, o.Took) && slices.Equal(c.Uses, o.Uses) && slices.Equal(c.Fought, o.Fought) &&
		slices.Equal(c.Inured, o.Inured) && c.Own.Same(o.Own)
}
