package guildsmen

import (
	"github.com/fray-engine/fray/engine/internal/core/roster"
	"github.com/fray-engine/fray/engine/internal/core/schema"
)

// nextRoundField holds back those whom an ability summons, as a howl does (G48).
var nextRoundField = &schema.Field{Name: "nextRound", Type: schema.Boolean, Advanced: true}

// call brings whom an ability of c's summons, if paying for it did not.
func (f *fight) call(c *fighter, w *weapon) {
	switch {
	case w.Summons == nil || !w.Summons.Deferred:
	case w.nextRound && f.Running() && c.calling == 0:
		c.calling, f.calls = w.Row+1, true
	default:
		f.summon(c, &w.Gear)
	}
}

// answerCalls starts a round with those who were called in the last, even if their caller has fallen since.
func (f *fight) answerCalls() {
	f.calls = false
	for i := range len(f.Roster) {
		c := of(f.Roster[i])
		if row := c.calling - 1; row >= 0 && row < len(c.casts) && c.casts[row].Summons != nil && f.Running() {
			f.summon(c, &c.casts[row].Gear)
		}
		c.calling = 0
	}
}

func (f *fight) summon(c *fighter, g *roster.Gear) {
	if f.Book.Summoner.Room(&f.State, c.base(), g) {
		f.Book.Summoner.Summon(&f.State, c.base(), g)
	}
}

// Finish lets the calls that are still unanswered lapse.
func (f *fight) Finish() {
	if f.calls {
		f.answerCalls()
	}
}
