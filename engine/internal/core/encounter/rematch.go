package encounter

import "github.com/fray-engine/fray/engine/internal/core/ask"

// Rematch follows a tie between two checks, of which the first must also reach a number. Both are rolled again until
// they differ, or the first falls short, when the second is not rolled. Roll rolls and reports the first.
func (s *State) Rematch(a, b *Check, least int, roll func() int) (mine, theirs int) {
	for {
		s.tie(a.By, b.By)
		if t, ok := s.table.(ask.Rematcher); ok {
			if x, y, settled := t.Rematch(a.Pool, b.Pool, a.Bonus-b.Bonus, least-a.Bonus); settled {
				return x + a.Bonus, y + b.Bonus
			}
		}
		if mine = roll(); mine < least {
			return mine, 0
		}
		if theirs = s.RollPlain(b); theirs != mine {
			return mine, theirs
		}
	}
}
