// Package ask is where rules get every roll and every choice. Live play, exact odds and the simulator are
// three Tables under the same rules.
package ask

import (
	"slices"

	"github.com/fray-engine/fray/engine/internal/core/schema"
	"github.com/fray-engine/fray/engine/internal/dice"
	"github.com/fray-engine/fray/engine/internal/text/messages"
)

// Roller is who rolls and why. By is a combatant's key, or 0 for the GM. Purpose is a message's key.
type Roller struct {
	By      int
	Purpose string
}

// Table supplies rolls and choices.
type Table interface {
	Die(r Roller, sides int) int
	Pool(r Roller, pool Pool) int
	Dice(r Roller, expr *dice.Expr) int
	// Aside is a die that comes after all that odds report, so they need not weigh its faces.
	Aside(r Roller, sides int) int
	// Margin may settle an opposed check in one step: it returns a's total plus lead less b's, which is
	// never 0. If it declines, the check is rolled out.
	Margin(a, b Pool, lead int) (margin int, settled bool)
	// Reaches may settle in one step whether a pool comes to at least a number.
	Reaches(pool Pool, least int) (reached, settled bool)
	// Pick returns a number from 0 to n-1. It is never a die at the table.
	Pick(n int) int
	// Asks reports whether this kind of question reaches anyone. If not, it takes its default.
	Asks(by int, kind string) bool
	// Ask returns the option chosen, or nil for the default. Live play stops the command instead.
	Ask(q *Question) *Option
	// Faces returns the dice of the last roll, for the log.
	Faces() []Face
}

// Bander is a Table that can treat the totals of a pool which come to the same as one.
type Bander interface {
	// Band may return the least total of a band. Starts has a bit for each total at which one starts.
	Band(pool Pool, starts int) (total int, settled bool)
}

// Question is a choice that a command needs.
type Question struct {
	Kind string
	// By is the key of whoever answers, or 0 for the GM. Text is given their name as "who".
	By      int
	Text    messages.Value
	Options []Option
	Default int
	// Also names a second field that an answer may set.
	Also string
	// Count and Sides are the dice that a roll wants.
	Count, Sides int
	// Word, when set, gives an option its Label and its Answer. A question with options for everyone leaves that until
	// they are to be read, since a trial chooses without them.
	Word func(option *Option)
}

// Worded returns the question with every option ready to be read, and safe to keep.
func (q *Question) Worded() *Question {
	if q.Word == nil {
		return q
	}
	worded := *q
	worded.Options, worded.Word = slices.Clone(q.Options), nil
	for i := range worded.Options {
		q.Word(&worded.Options[i])
	}
	return &worded
}

// Option is one answer to a Question.
type Option struct {
	Label messages.Value
	// Answer is the member of the answer command, or nil for none. Choice is the same in the rule's own type.
	Answer *schema.Value
	Choice any
	// Target is the key of whoever it is aimed at, or 0.
	Target int
	// GM options are not shown to players.
	GM bool
}

// Stop is what a Table or a rule panics with to abandon a run. The scratch state is then thrown away.
type Stop struct {
	Question *Question
	Err      error
}

// Attempt calls run, and returns the Stop that ended it early, if one did.
func Attempt(run func()) (stop Stop) {
	defer func() {
		switch p := recover().(type) {
		case nil:
		case Stop:
			stop = p
		default:
			panic(p)
		}
	}()
	run()
	return stop
}

// Must abandons the run if there is an error.
func Must(err error) {
	if err != nil {
		panic(Stop{Err: err})
	}
}

// RolledOut is the part of a Table that leaves every roll to be rolled.
type RolledOut struct{}

// Margin declines.
func (RolledOut) Margin(_, _ Pool, _ int) (margin int, settled bool) { return 0, false }

// Reaches declines.
func (RolledOut) Reaches(Pool, int) (reached, settled bool) { return false, false }

// Silent is the part of a Table that asks nobody and keeps no dice for a log.
type Silent struct{}

// Asks declines.
func (Silent) Asks(int, string) bool { return false }

// Ask takes the default.
func (Silent) Ask(*Question) *Option { return nil }

// Faces has none.
func (Silent) Faces() []Face { return nil }
