package guildsmen

import (
	"github.com/fray-engine/fray/engine/internal/core/roster"
	"github.com/fray-engine/fray/engine/internal/core/traits"
)

// build is the numbers of a sheet that stimulants change.
type build struct {
	scores [scoreCount]int
	armor  int
	// overburdened is wearing heavy armor without the Tough for it.
	overburdened bool
	bestReaction score
}

// now is c's build as it stands.
func (c *fighter) now() *build {
	if c.Has(stimulated) {
		return &c.wired
	}
	return &c.build
}

// withStimulants has Tough at +3, and Nimble, Competence and Constitution at -1 (G46).
func withStimulants(scores [scoreCount]int) [scoreCount]int {
	scores[tough], scores[nimble], scores[competence], scores[constitution] = 3, -1, -1, -1
	return scores
}

// stimulate gives stimulants their 1d6 hours, unless the effect says how long (G46).
func (f *fight) stimulate(c *roster.Combatant, e *traits.Effect, source *roster.Combatant, house string) {
	timed := *e
	timed.Rounds = f.TableDie(c, 6, "guildsmen.purpose.hours", "") * hour / f.Book.RoundSeconds
	f.AddCondition(c, &timed, source, house)
}
