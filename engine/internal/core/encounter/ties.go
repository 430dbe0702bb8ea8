package encounter

import (
	"slices"

	"github.com/fray-engine/fray/engine/internal/core/roster"
	"github.com/fray-engine/fray/engine/internal/core/traits"
)

// Conditions that end with another, or once a trait of theirs has acted.

// upheld reports whether the conditions that an effect depends on are there.
func upheld(c *Combatant, e *traits.Effect, source *Combatant) bool {
	return (e.While == "" || c.Bears(e.While)) && (e.WhileSource == "" || source != nil && source.Bears(e.WhileSource))
}

func tied(e *traits.Effect) bool { return e.While != "" || e.WhileSource != "" }

// retie makes a condition that is caused again depend on what the new effect does, and returns its place. One that
// would last for good by itself stays so. It goes last, so that ending a condition removes none that is before it.
func retie(c *Combatant, at int, e *traits.Effect) int {
	it := c.Conditions[at]
	if !tied(&it.Effect) && (!tied(e) || it.Rounds == 0) || !e.Outlasts(&it.Effect) {
		return at
	}
	it.While, it.WhileSource = e.While, e.WhileSource
	c.Conditions = append(slices.Delete(c.Conditions, at, at+1), it)
	return len(c.Conditions) - 1
}

// untie follows the end of one of c's conditions: it ends those that lasted while it did, and sets off its last traits.
func (s *State) untie(c *Combatant, ended *roster.Condition) {
	s.UntieLeft(c, ended.Key)
	for _, o := range s.Roster {
		for i := 0; i < len(o.Conditions); i++ {
			it := &o.Conditions[i]
			if o == c && it.While == ended.Key && (it.Source == ended.Source || !c.Has(ended.Bit)) ||
				it.Source == c.Key && it.WhileSource == ended.Key {
				s.endConditionAt(o, i)
				i = -1
			}
		}
	}
	if set := s.TraitsOf(&ended.Effect); s.expects(traits.End) && set != nil && s.Running() && c.Present() {
		for _, t := range s.fireFrom(make([]Fired, 0, few), set.Traits, occasion{on: traits.End, bearer: c}) {
			s.Inflict(c, t.Causes, nil)
		}
	}
}

// Upholds reports whether any condition or zone depends on one of c's conditions.
func (s *State) Upholds(c *Combatant, key string) bool {
	for _, o := range s.Roster {
		for i := 0; o.Status != roster.Dead && i < len(o.Conditions); i++ {
			if it := &o.Conditions[i]; o == c && it.While == key || it.Source == c.Key && it.WhileSource == key {
				return true
			}
		}
	}
	for i := range s.Left {
		if s.Left[i].WhileSource == key && s.leaver(i) == c {
			return true
		}
	}
	return false
}

// sourceOf is whoever caused the condition that a trait belongs to, or left its zone, or else nil.
func (s *State) sourceOf(t Fired) *Combatant {
	if at := s.Behind(t); at >= 0 {
		return s.Get(t.Bearer.Conditions[at].Source)
	}
	for i := 0; t.Of != "" && i < len(s.Left); i++ {
		if list := s.Left[i].Traits; len(list) > 0 && list[0].Of == t.Of && s.ZoneHolds(s.mapZones()+i, t.Bearer.At) {
			return s.leaver(i)
		}
	}
	return nil
}

// useUp ends the conditions of those traits that end theirs by acting.
func (s *State) useUp(fired ...Fired) {
	for _, t := range fired {
		if t.Ends && !t.Save.Given() {
			s.EndAt(t.Bearer, s.Behind(t))
		}
	}
}

// befall lands a trait on its own bearer, who may have a save against it.
func (s *State) befall(t Fired) {
	c := t.Bearer
	saved := t.Save.Given() && s.Saves(c, &t.Save, s.sourceOf(t))
	switch {
	case !saved:
		s.wound(t, nil, c)
		for i := range t.Causes {
			// Only what lasts while its source keeps it up needs one.
			var source *Combatant
			if t.Causes[i].WhileSource != "" {
				source = s.sourceOf(t)
			}
			s.Inflict(c, t.Causes[i:i+1], source)
		}
	case t.Save.Half && t.Damage != nil:
		amount := s.PlusFor(s.RollAmount(c, t.Damage, "purpose.damage"), t.Reason())
		s.Deal(s.Blow(nil, c, amount+s.Plus(amount/2-amount, "reason.saved"), t.DamageType))
	}
	if t.Ends && saved == t.Save.Given() {
		s.EndAt(c, s.Behind(t))
	}
}

// afterDamage sets off the traits of someone whom a blow has hurt. None of them deals damage, so the blow stays whole.
func (s *State) afterDamage(b *Blow) {
	if b.Taken == 0 || !b.To.Present() {
		return
	}
	o := occasion{on: traits.Damaged, bearer: b.To, other: b.From, weapon: b.Weapon, later: true}
	fired := slices.DeleteFunc(s.fire(make([]Fired, 0, few), o), func(t Fired) bool { return !s.fires(t.Trait, o) })
	for _, t := range fired {
		s.befall(t)
	}
}

// turnEndTraits lands enemies' auras on c as their turn ends, and then c's own traits.
func (s *State) turnEndTraits(c *Combatant) {
	if s.expects(traits.NearEnd) {
		s.auras(c, traits.NearEnd)
	}
	if s.expects(traits.TurnEnd) {
		s.recur(s.fire(make([]Fired, 0, few), occasion{on: traits.TurnEnd, bearer: c, later: true}))
	}
}

// letLapse ends all that lasts only while c keeps it up.
func (s *State) letLapse(c *Combatant) {
	for i := len(c.Conditions) - 1; i >= 0; i-- {
		if i < len(c.Conditions) && s.Upholds(c, c.Conditions[i].Key) {
			s.endConditionAt(c, i)
		}
	}
}
