package encounter

import (
	"github.com/fray-engine/fray/engine/internal/core/ask"
	"github.com/fray-engine/fray/engine/internal/core/events"
	"github.com/fray-engine/fray/engine/internal/text/messages"
)

// Check is a roll with its modifiers. Purpose is a message's key.
type Check struct {
	By      *Combatant
	Purpose string
	Pool    ask.Pool
	Bonus   int
	Notes   *events.Notes
}

func roller(by *Combatant, purpose string) ask.Roller {
	return ask.Roller{By: by.KeyOrGM(), Purpose: purpose}
}

// Die rolls one die. It is for the rule to report it, with Rolled.
func (s *State) Die(by *Combatant, sides int, purpose string) int {
	if s.stream != nil {
		return s.stream.Die(sides)
	}
	return s.table.Die(roller(by, purpose), sides)
}

// Rolled reports the dice just rolled, and leaves the sentence to the rule.
func (s *State) Rolled(by *Combatant, purpose string, total int, notes *events.Notes) *events.Event {
	if s.Log == nil {
		return nil
	}
	return s.rolled(by, purpose, total, notes)
}

func (s *State) rolled(by *Combatant, purpose string, total int, notes *events.Notes) *events.Event {
	return s.Log.Roll(by, purpose, total, s.table.Faces(), notes).Only(events.Seen, s.Subject)
}

// TableDie rolls and reports one die on a house table.
func (s *State) TableDie(by *Combatant, sides int, purpose, house string) int {
	face := s.Die(by, sides, purpose)
	s.Rolled(by, purpose, face, nil).House(house).Say("log.roll")
	return face
}

// Aside is TableDie for what comes after a blow's damage and changes none of it.
func (s *State) Aside(by *Combatant, sides int, purpose, house string) int {
	face := s.table.Aside(roller(by, purpose), sides)
	s.Rolled(by, purpose, face, nil).House(house).Say("log.roll")
	return face
}

// Pick returns a number from 0 to n-1. It is never a die at the table.
func (s *State) Pick(n int) int { return s.table.Pick(n) }

// Roll rolls a check. It returns the total, and the event for the rule to finish.
func (s *State) Roll(k *Check) (int, *events.Event) {
	total := s.total(k)
	return total, s.Rolled(k.By, k.Purpose, total, k.Notes)
}

// RollBanded is Roll for a rule that tells only some totals apart. Starts has a bit for each roll of the dice that
// fares unlike the one below it.
func (s *State) RollBanded(k *Check, starts func() int) (int, *events.Event) {
	if s.stream == nil {
		if t, ok := s.table.(ask.Bander); ok {
			if rolled, settled := t.Band(k.Pool, starts()); settled {
				return rolled + k.Bonus, nil
			}
		}
	}
	return s.Roll(k)
}

func (s *State) total(k *Check) int {
	if s.stream == nil || k.Pool.Edge != 0 {
		return s.table.Pool(roller(k.By, k.Purpose), k.Pool) + k.Bonus
	}
	total := k.Bonus
	for range k.Pool.Count {
		total += s.stream.Die(int(k.Pool.Sides))
	}
	return total
}

// RollPlain rolls and reports a check that has no number to reach.
func (s *State) RollPlain(k *Check) int {
	total := s.total(k)
	s.Rolled(k.By, k.Purpose, total, k.Notes).Say("log.roll")
	return total
}

// Passes reports whether a check reaches a number, for a rule that cares about nothing else. If it has to be
// rolled out, roll does that.
func (s *State) Passes(k *Check, target int, roll func() bool) bool {
	if passed, settled := s.table.Reaches(k.Pool, target-k.Bonus); settled {
		return passed
	}
	return roll()
}

// Opposed rolls two checks until they differ, and returns a's total less b's.
func (s *State) Opposed(a, b *Check) int {
	for {
		if s.stream == nil {
			if margin, settled := s.table.Margin(a.Pool, b.Pool, a.Bonus-b.Bonus); settled {
				return margin
			}
		}
		margin := s.RollPlain(a) - s.RollPlain(b)
		if margin != 0 {
			return margin
		}
		s.tie(a.By, b.By)
	}
}

func (s *State) tie(a, b *Combatant) {
	if b.Unseen() {
		a = b
	}
	s.Event("tie").Only(events.Seen, a).Say("log.tie")
}

// RollDice rolls an amount and returns its dice alone, without Flat.
func (s *State) RollDice(by *Combatant, a *ask.Amount, purpose string) int {
	var rolled int
	switch {
	case a.Sides > 0 && s.stream != nil:
		return s.stream.Die(a.Sides)
	case a.Sides > 0:
		rolled = s.table.Die(roller(by, purpose), a.Sides)
	case a.Fixed:
		return 0
	default:
		rolled = s.table.Dice(roller(by, purpose), a.Expr) - a.Flat
	}
	if s.Log != nil {
		s.logDice(by, purpose, rolled+a.Flat, a)
	}
	return rolled
}

func (s *State) logDice(by *Combatant, purpose string, total int, a *ask.Amount) {
	notes := &events.Notes{Why: events.Sum{}.Plus(a.Flat, "reason.flat").Why}
	e := s.rolled(by, purpose, total, notes).Say("log.roll")
	if a.Sides == 0 || a.Flat != 0 {
		e.For(events.Seen, by).Word("notation", a.Expr.String())
	}
}

// RollAmount rolls an amount. It never comes to less than 0.
func (s *State) RollAmount(by *Combatant, a *ask.Amount, purpose string) int {
	return max(0, s.RollDice(by, a, purpose)+a.Flat)
}

// Ask puts a question to c, or to the GM if c is nil. It returns the Choice of the option taken, or nil for the
// default.
func (s *State) Ask(c *Combatant, kind string, build func() *ask.Question) any {
	if option := s.Choose(c, kind, build); option != nil {
		return option.Choice
	}
	return nil
}

// Choose is Ask for the whole of the option taken, which is good until the next question.
func (s *State) Choose(c *Combatant, kind string, build func() *ask.Question) *ask.Option {
	if s.Offstage != nil || !s.table.Asks(c.KeyOrGM(), kind) {
		return nil
	}
	q := build()
	q.Kind, q.By = kind, c.KeyOrGM()
	return s.table.Ask(q)
}

// Question starts one whose options are worded only if they are to be read. There is one at a time, so that trials
// reuse its room.
func (s *State) Question(text messages.Value, word func(option *ask.Option)) *ask.Question {
	s.question = ask.Question{Text: text, Word: word, Options: s.question.Options[:0]}
	return &s.question
}
