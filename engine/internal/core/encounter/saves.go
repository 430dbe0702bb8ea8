package encounter

import (
	"slices"

	"github.com/fray-engine/fray/engine/internal/core/roster"
	"github.com/fray-engine/fray/engine/internal/core/traits"
)

// Saves rolls c's save, and reports whether it reaches its number. That number is the secret of the source's side, if
// there is a source.
func (s *State) Saves(c *Combatant, save *traits.Save, source *Combatant) bool {
	return s.SavesBy(c, save, source, func() bool { return s.rollSave(c, save, source) })
}

// SavesBy is Saves, for a rule that makes the roll itself.
func (s *State) SavesBy(c *Combatant, save *traits.Save, source *Combatant, roll func() bool) bool {
	if inured(c, save, source) {
		s.Ruling("log.inured", "powers").Target(c)
		return true
	}
	saved := roll()
	if saved && save.Immune && source != nil {
		c.Inured = append(c.Inured, source.Key)
	}
	return saved
}

func inured(c *Combatant, save *traits.Save, source *Combatant) bool {
	return save.Immune && source != nil && slices.Contains(c.Inured, source.Key)
}

func (s *State) rollSave(c *Combatant, save *traits.Save, source *Combatant) bool {
	if s.saver != nil {
		return s.saver.MakesSave(c, save, source)
	}
	k := s.Rules.SaveRoll(c, save)
	return s.Passes(&k, save.Against, func() bool {
		total, roll := s.Roll(&k)
		if roll != nil {
			roll.House("powers").Against(save.Against, source, nil, total >= save.Against).Say("log.save")
			roll.Text("save", save.With).Give("score", s.Book.ScoreLabel(save.With))
		}
		return total >= save.Against
	})
}

// Avoids reports whether an effect passes c by: what it needs does not hold, or they make its own save.
func (s *State) Avoids(c *Combatant, e *traits.Effect, source *Combatant) bool {
	return !upheld(c, e, source) || !s.Meets(e.If, source, c, nil) ||
		e.Save.Given() && !e.Save.Later && s.Saves(c, &e.Save, source)
}

// keepSave gives a condition the save that ends it. Being caused again opens no way out of one that had none.
func keepSave(it *roster.Condition, e *traits.Effect, fresh bool) {
	if fresh || e.Outlasts(&it.Effect) && (it.Save.Repeat || !it.Outlasts(e)) {
		if it.Save, it.Save.Later = e.Save, false; !e.Save.Repeat {
			it.Save = traits.Save{}
		}
	}
}

// saveAgain rolls each of c's saves that repeat, and ends the conditions whose saves they make.
func (s *State) saveAgain(c *Combatant) {
	worse := make([]sequel, 0, few)
	for i := 0; i < len(c.Conditions); i++ {
		if it := &c.Conditions[i]; it.Save.Repeat && c.Present() && !s.Rules.Waits(c) {
			s.Subject = nil
			source, before := s.Get(it.Source), len(worse)
			saved := s.Saves(c, &it.Save, source)
			if !saved && s.expects(traits.Worse) {
				o := occasion{on: traits.Worse, bearer: c}
				for _, t := range s.fireFrom(make([]Fired, 0, few), s.TraitsOf(&it.Effect).List(), o) {
					worse = append(worse, sequel{Fired: t, other: source})
				}
			}
			if saved || len(worse) > before {
				s.endConditionAt(c, i)
				i--
			}
		}
	}
	// The next stages come last, so that their own saves wait for the next turn.
	for _, t := range worse {
		s.Inflict(c, t.Causes, t.other)
	}
}

// savesAgain reports whether c has a save to roll in every round.
func savesAgain(c *Combatant) bool {
	return c.Present() && slices.ContainsFunc(c.Conditions, func(it roster.Condition) bool { return it.Save.Repeat })
}
