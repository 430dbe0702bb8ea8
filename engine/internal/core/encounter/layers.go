package encounter

import "github.com/fray-engine/fray/engine/internal/core/traits"

// A condition in Book.Layered is borne once for each cause, with its own source, duration, save and traits. It is
// shown once, and lasts until the last of them ends.

// layerFor returns the place of the condition that an effect adds to, or -1 if it is a new one.
func (s *State) layerFor(c *Combatant, e *traits.Effect, source *Combatant) int {
	if e.Bit&s.Book.Layered == 0 {
		return c.ConditionAt(e.Key)
	}
	for i := range c.Conditions {
		it := &c.Conditions[i]
		if it.Bit == e.Bit && it.Source == source.KeyOrGM() && it.While == e.While && it.WhileSource == e.WhileSource &&
			it.Until == e.Until && it.Save.Repeat == e.Save.Repeat && firstTrait(&it.Effect) == firstTrait(e) {
			return i
		}
	}
	return -1
}

func firstTrait(e *traits.Effect) string {
	if list := e.Own.List(); len(list) > 0 {
		return list[0].ID
	}
	return ""
}

// Behind returns the place of the condition that gives its bearer a trait, or -1.
func (s *State) Behind(t Fired) int {
	first := t.Bearer.ConditionAt(t.Of)
	if first < 0 || t.Bearer.Conditions[first].Bit&s.Book.Layered == 0 {
		return first
	}
	for i := range t.Bearer.Conditions {
		list := t.Bearer.Conditions[i].Own.List()
		for j := range list {
			if &list[j] == t.Trait {
				return i
			}
		}
	}
	return -1
}

// EndAt ends one cause of a condition, by its place. A place of -1 is none.
func (s *State) EndAt(c *Combatant, at int) {
	if at >= 0 {
		s.endConditionAt(c, at)
	}
}

// Outermost reports whether a condition stands for all its causes: it is the first of those that last longest.
func Outermost(c *Combatant, at int) bool {
	best := c.ConditionAt(c.Conditions[at].Key)
	for i := best + 1; i < len(c.Conditions); i++ {
		if it, other := &c.Conditions[best].Effect, &c.Conditions[i].Effect; it.Key == other.Key && !it.Outlasts(other) {
			best = i
		}
	}
	return best == at
}

// twinned reports whether a condition has another cause as well.
func twinned(c *Combatant, at int) bool {
	for i := range c.Conditions {
		if i != at && c.Conditions[i].Key == c.Conditions[at].Key {
			return true
		}
	}
	return false
}
