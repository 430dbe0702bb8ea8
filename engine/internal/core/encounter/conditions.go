package encounter

import (
	"math"
	"slices"

	"github.com/fray-engine/fray/engine/internal/core/ask"
	"github.com/fray-engine/fray/engine/internal/core/events"
	"github.com/fray-engine/fray/engine/internal/core/roster"
	"github.com/fray-engine/fray/engine/internal/core/traits"
	"github.com/fray-engine/fray/engine/internal/text/messages"
)

// Inflict puts each effect on c, unless they are dead.
func (s *State) Inflict(c *Combatant, effects []traits.Effect, source *Combatant) {
	for i := range effects {
		e := &effects[i]
		if c.Status != roster.Dead && !s.Avoids(c, e, source) {
			s.Rules.Afflict(c, e, source)
		}
	}
}

// AddCondition puts a condition on c, unless they are immune. One that they already bear keeps the longer duration.
func (s *State) AddCondition(c *Combatant, e *traits.Effect, source *Combatant, house string) *events.Event {
	if s.Immune(c, e, source) {
		return nil
	}
	at := s.layerFor(c, e, source)
	fresh := at < 0
	if fresh {
		ask.Must(RoomFor(c, e))
		at = len(c.Conditions)
		c.Conditions = append(c.Conditions, roster.Condition{Effect: *e})
		c.Mask, s.Borne = c.Mask|e.Bit, s.Borne|e.Bit
	} else {
		at = retie(c, at, e)
	}
	it := &c.Conditions[at]
	it.Slow, it.ResistedWith, it.If = e.Slow, e.ResistedWith, nil
	keepSave(it, e, fresh)
	if e.Outlasts(&it.Effect) {
		it.Rounds, it.Until, it.ForFight, it.Counting = e.Rounds, e.Until, e.ForFight, false
	}
	if e.Until != traits.BearerEnds {
		s.ExpectTimed()
	}
	if e.Amount != 0 {
		it.Amount = e.Amount
	}
	if e.Own != nil {
		it.Own = e.Own
		s.Expect(e.Own.Traits)
	}
	if source != nil {
		it.Source = source.Key
	}
	if s.Log == nil {
		return nil
	}
	return s.logCondition(c, &it.Effect).House(house)
}

// RoomFor refuses one custom condition too many.
func RoomFor(c *Combatant, e *traits.Effect) error {
	custom := 0
	for i := range c.Conditions {
		if c.Conditions[i].Bit == 0 {
			custom++
		}
	}
	if e.Bit == 0 && custom >= traits.MaxCustomConditions && !c.Bears(e.Key) {
		return messages.TooMuch("condition", "limit.conditions", messages.Num("n", traits.MaxCustomConditions))
	}
	return nil
}

func (s *State) logCondition(c *Combatant, it *traits.Effect) *events.Event {
	e := s.Event("condition").Target(c).Condition(c, s.Book.Vocabulary, it)
	e.Say(s.Book.Telling(it, "log.condition", "log.under"))
	switch {
	case it.Rounds == 1 && it.Until != traits.BearerEnds:
		e.Int("rounds", 1).Word("lasts", traits.UntilNames[it.Until])
	case it.Rounds > 0:
		e.Int("rounds", it.Rounds).Duration(it.Rounds, s.Book.RoundSeconds)
	case it.ForFight:
		e.Word("lasts", "fight")
	}
	// What a spell leaves may be only for other gear to test.
	if it.Bit == 0 && s.TraitsOf(it) == nil && (!s.Book.Titled || c.Conditions[c.ConditionAt(it.Key)].Source == 0) {
		e.Say("log.noEffect")
	}
	return e
}

// EndCondition ends the condition with this bit, if c bears it.
func (s *State) EndCondition(c *Combatant, bit int) {
	if c.Has(bit) {
		s.Cure(c, c.Condition(bit).Key)
	}
}

// Cure ends the condition with this key, if c bears it.
func (s *State) Cure(c *Combatant, key string) {
	// What its end sets off may cause it again, and that stays.
	for more := true; more; {
		at := c.ConditionAt(key)
		more = at >= 0 && twinned(c, at)
		s.EndAt(c, at)
	}
}

func (s *State) endConditionAt(c *Combatant, i int) {
	it := &c.Conditions[i]
	if it.Bit&s.Book.Layered == 0 || !twinned(c, i) {
		c.Mask &^= it.Bit
		s.Event("conditionEnd").Target(c).Condition(c, s.Book.Vocabulary, &it.Effect).
			Say(s.Book.Telling(&it.Effect, "log.conditionEnd", "log.underEnd"))
	}
	ended := *it
	c.Conditions = slices.Delete(c.Conditions, i, i+1)
	s.untie(c, &ended)
}

// countDown ends one of c's turns for their conditions.
func (s *State) countDown(c *Combatant) {
	for i := 0; i < len(c.Conditions); i++ {
		it := &c.Conditions[i]
		if !it.Counting || it.Until != traits.BearerEnds {
			continue
		}
		it.Counting, it.Rounds = false, it.Rounds-1
		if it.Rounds == 0 {
			s.endConditionAt(c, i)
			i--
		}
	}
	s.saveAgain(c)
}

// wait counts c's conditions down by rounds in which they had no turn.
func (s *State) wait(c *Combatant, rounds int) {
	for i := 0; i < len(c.Conditions); i++ {
		it := &c.Conditions[i]
		if it.Rounds == 0 {
			continue
		}
		it.Rounds -= rounds
		if it.Rounds <= 0 {
			s.endConditionAt(c, i)
			i--
		}
	}
}

// shortestCondition is the rounds until the next condition runs out.
func (s *State) shortestCondition() int {
	rounds := math.MaxInt
	for _, c := range s.Roster {
		for i := range c.Conditions {
			if left := c.Conditions[i].Rounds; left > 0 {
				rounds = min(rounds, left)
			}
		}
	}
	return rounds
}

func (s *State) endFightConditions() {
	for _, c := range s.Roster {
		for i := len(c.Conditions) - 1; i >= 0; i-- {
			if i < len(c.Conditions) && c.Conditions[i].ForFight {
				s.endConditionAt(c, i)
			}
		}
	}
}
