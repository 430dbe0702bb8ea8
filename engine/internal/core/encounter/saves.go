package encounter

import (
	"slices"

	"github.com/fray-engine/fray/engine/internal/core/roster"
	"github.com/fray-engine/fray/engine/internal/core/traits"
)

// Saves rolls c's save, and reports whether it reaches its number. That number is the secret of the source's side, if
// there is a source.
func (s *State) Saves(c *Combatant, save *traits.Save, source *Combatant) bool {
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

// Avoids reports whether an effect has a save of its own, and c makes it.
func (s *State) Avoids(c *Combatant, e *traits.Effect, source *Combatant) bool {
	return e.Save.Given() && s.Saves(c, &e.Save, source)
}

// keepSave gives a condition the save that ends it. Being caused again opens no way out of one that had none.
func keepSave(it *roster.Condition, e *traits.Effect, fresh bool) {
	if fresh || e.Outlasts(&it.Effect) && (it.Save.Repeat || !it.Outlasts(e)) {
		if it.Save = e.Save; !e.Save.Repeat {
			it.Save = traits.Save{}
		}
	}
}

// saveAgain rolls each of c's saves that repeat, and ends the conditions whose saves they make.
func (s *State) saveAgain(c *Combatant) {
	for i := 0; i < len(c.Conditions); i++ {
		if it := &c.Conditions[i]; it.Save.Repeat && c.Present() && !s.Rules.Waits(c) {
			s.Subject = nil
			if s.Saves(c, &it.Save, s.Get(it.Source)) {
				s.endConditionAt(c, i)
				i--
			}
		}
	}
}

// savesAgain reports whether c has a save to roll in every round.
func savesAgain(c *Combatant) bool {
	return c.Present() && slices.ContainsFunc(c.Conditions, func(it roster.Condition) bool { return it.Save.Repeat })
}
