package encounter

import (
	"slices"

	"github.com/fray-engine/fray/engine/internal/core/ask"
)

// summer returns the table if it would settle a series in one go, and otherwise nil.
func (s *State) summer() ask.Summer {
	if s.stream == nil {
		if t, ok := s.table.(ask.Summer); ok && t.Sums() {
			return t
		}
	}
	return nil
}

// Afterwards runs what others make of a command once it has landed, which is no part of its odds.
func (s *State) Afterwards(run func()) {
	if s.summer() == nil {
		run()
	}
}

// addUp takes a step for each item, and returns the sum of what they add. Odds join the outcomes that come to the same
// after each step, so a step must keep nothing outside the fight, and read the sum only if it says that it compounds.
func addUp[T any](s *State, sum int, compounds bool, items []T, step func(s *State, item T, sum int) int) int {
	for i := range items {
		if i+1 < len(items) && s.summer() != nil {
			if settled, ok := s.summer().Summed(); ok {
				return settled
			}
			// The copy lets the caller's list stay on the stack, so that trials allocate nothing.
			return settle(s, sum, compounds, append([]T(nil), items[i:]...), step)
		}
		sum += step(s, items[i], sum)
	}
	return sum
}

func settle[T any](s *State, sum int, compounds bool, items []T, step func(s *State, item T, sum int) int) int {
	return s.summer().Sum(ask.Series{
		Start: sum, Steps: len(items), Compounds: compounds, Pause: s.pause,
		Step: func(i, sum int) int { return step(s, items[i], sum) },
	})
}

type moment struct {
	of, was *State
	tally   Tally
	types   []string
}

func (s *State) pause() ask.Moment { return &moment{s, s.Clone(), s.Tally, slices.Clone(s.types)} }

func (m *moment) Resume() {
	s := m.of
	subject, offstage := s.Subject, s.Offstage
	s.rewindTo(m.was)
	s.Subject, s.Offstage, s.Tally, s.types = subject, offstage, m.tally, append(s.types[:0], m.types...)
}

func (m *moment) Now() bool {
	return m.of.Tally == m.tally && slices.Equal(m.of.types, m.types) && m.of.StandsAs(m.was)
}

// StandsAs reports whether two copies of a fight are the same.
func (s *State) StandsAs(o *State) bool {
	return s.Flow == o.Flow && s.Options == o.Options && slices.Equal(s.Order, o.Order) && s.Rules.Same(o.part) &&
		s.sameLie(&o.Lie) &&
		slices.EqualFunc(s.Roster, o.Roster, func(a, b *Combatant) bool { return a.Profile == b.Profile && a.SameState(b) })
}
