package sim

import "github.com/fray-engine/fray/engine/internal/core/schema"

// Suggestion is the job of finding the command that tactics would give next. It counts nothing, so only the copy
// that played it has the answer.
type Suggestion struct {
	single
	run *Run
	// Command is nil if an opening was played with no answer given.
	Command *schema.Value
}

// Suggest returns the job of finding the first answer to a run's opening, or else its first command.
func Suggest(r *Run) *Suggestion {
	r.quick = true
	return &Suggestion{single: single{trials: 1}, run: r}
}

// Width is part of Job.
func (*Suggestion) Width() int { return 0 }

// Prepare is part of Job.
func (m *Suggestion) Prepare(_ []int, trial int) bool { return m.run.prepare(trial) }

// Start is part of Job.
func (m *Suggestion) Start(_ []int, trial int) {
	// What goes wrong later in the opening is for the live fight to report.
	script, _ := m.run.Script(trial, -1, 0)
	if m.run.opening.Command == nil {
		m.Command = m.run.player.Next()
	} else if len(script) > 0 {
		m.Command = script[0]
	}
}

// Finish is part of Job.
func (*Suggestion) Finish(*int, Counts) bool { return true }
