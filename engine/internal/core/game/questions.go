package game

import (
	"slices"

	"github.com/fray-engine/fray/engine/internal/core/schema"
)

// QuestionRole says what a kind of question is about, in words that fit every game.
type QuestionRole string

// The roles. The odds of a Defense and of a Ruling differ from one answer to the next, so a screen shows them.
const (
	// Defense is how someone meets an attack.
	Defense QuestionRole = "defense"
	// Ruling is how hard the GM makes something.
	Ruling QuestionRole = "ruling"
	// Boon is what someone makes of a stroke of luck. Skilled play chooses among its answers.
	Boon QuestionRole = "boon"
	// Offer is a chance to take or let pass, such as a reaction. One command may ask any number of them.
	Offer QuestionRole = "offer"
)

// Question describes a kind that a game asks. Kind is also the field of its answer.
type Question struct {
	Kind string
	Role QuestionRole
	// Usual, when set, are the only answers that need no leave from the GM.
	Usual []string
}

// RoleOf returns the role of a kind of question, or "".
func (g *Game) RoleOf(kind string) QuestionRole {
	for i := range g.Questions {
		if g.Questions[i].Kind == kind {
			return g.Questions[i].Role
		}
	}
	return ""
}

// MayAnswer reports whether an answer command needs no ruling.
func (g *Game) MayAnswer(answer *schema.Value) bool {
	return !slices.ContainsFunc(g.Questions, func(q Question) bool {
		return q.Usual != nil && answer.Has(q.Kind) && !slices.Contains(q.Usual, answer.Text(q.Kind))
	})
}
