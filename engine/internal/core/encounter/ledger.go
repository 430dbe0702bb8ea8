package encounter

import "github.com/fray-engine/fray/engine/internal/core/roster"

// A Ledger's Counts start with these for each combatant, by Index.
const (
	// Fell is 1 once they have been unconscious or dead.
	Fell = iota
	TurnsLost
	DamageTaken
	PerCombatant
)

// Ledger counts what befalls everyone in a trial, and what they do, for those who have no log to read it from.
type Ledger struct {
	Counts []int
	// Spans says where each combatant's commands are counted, by their Index and then by the command's.
	Spans [][]Span
}

// Span is where one combatant's uses of one command are counted. The first place is for those with no gear, and the
// rest for each "with" from roster.Unarmed up.
type Span struct{ From, Length int }

// Place is where a use with something is counted.
func (s Span) Place(with int) int {
	if at := 1 + with - roster.Unarmed; at > 0 && at < s.Length {
		return s.From + at
	}
	return s.From
}

// Of returns c's own counts.
func (l *Ledger) Of(c *Combatant) []int { return l.Counts[PerCombatant*c.Index:][:PerCombatant] }

// Did counts a command.
func (l *Ledger) Did(actor *Combatant, verb, with int) {
	if span := l.Spans[actor.Index][verb]; span.Length > 0 {
		l.Counts[span.Place(with)]++
	}
}

// NoteStatus marks c as fallen if they are.
func (l *Ledger) NoteStatus(c *Combatant) {
	if c.Status == roster.Unconscious || c.Status == roster.Dead {
		l.Of(c)[Fell] = 1
	}
}

// noteTurn counts a turn as lost if c is in the fight, and it is skipped or they can take no action in it.
func (s *State) noteTurn(c *Combatant, takes bool) {
	if c.Active() && (!takes || s.Stunned(c) != "" || s.Rules.Unable(c) != "" && s.Rules.HoldsTurn(c) == "") {
		s.Ledger.Of(c)[TurnsLost]++
	}
}
