package sim

import (
	"slices"

	"github.com/fray-engine/fray/engine/internal/core/command"
	"github.com/fray-engine/fray/engine/internal/core/encounter"
	"github.com/fray-engine/fray/engine/internal/core/game"
	"github.com/fray-engine/fray/engine/internal/core/roster"
	"github.com/fray-engine/fray/engine/internal/text/messages"
)

// Deed is a command that someone gave Mean times a fight.
type Deed struct {
	Type string
	// With is the id of the weapon, item or ability, if it named one.
	With  string `shape:"optional"`
	Label messages.Value
	Mean  float64
}

func deedOf(verb *command.Verb, gear *roster.Gear, mean float64) Deed {
	if gear == nil {
		return Deed{verb.Type, "", verb.Label(), mean}
	}
	return Deed{verb.Type, gear.ID, messages.Say("advice.with", verb.Label().As("action"), gear.Label.As("gear")), mean}
}

// ledger is a trial's, with what each of its places stands for.
type ledger struct {
	encounter.Ledger
	// gear is that of each place, if any, and opening holds the counts that every trial starts with.
	gear    []*roster.Gear
	opening []int
}

func newLedger(g *game.Game, s *encounter.State) *ledger {
	l := &ledger{gear: make([]*roster.Gear, encounter.PerCombatant*len(s.Roster))}
	for _, c := range s.Roster {
		spans := make([]encounter.Span, len(g.Verbs))
		for i, verb := range g.Verbs {
			// Tactics give no other commands.
			if verb.Usual != nil && verb.Acted() {
				spans[i] = l.allot(formsOf(s, verb, c))
			}
		}
		l.Spans = append(l.Spans, spans)
	}
	l.Counts = make([]int, len(l.gear))
	for _, c := range s.Roster {
		l.NoteStatus(c)
	}
	l.opening = slices.Clone(l.Counts)
	return l
}

// formsOf adds to a command's forms the abilities that only a moment calls for, such as reactions.
func formsOf(s *encounter.State, verb *command.Verb, c *roster.Combatant) []command.Form {
	forms := verb.FormsFor(s, c)
	for i := 0; verb.Role == command.Power && i < len(c.Abilities); i++ {
		forms = append(forms, command.AbilityForm("form.useAbility", c, i))
	}
	return forms
}

// allot makes places for the forms of one command.
func (l *ledger) allot(forms []command.Form) encounter.Span {
	span := encounter.Span{From: len(l.gear), Length: 1}
	l.gear = append(l.gear, nil)
	for _, form := range forms {
		if form.Gear == nil || len(form.Settled) == 0 {
			continue
		}
		for ; span.Length < 2+form.With.Place()-roster.Unarmed; span.Length++ {
			l.gear = append(l.gear, nil)
		}
		l.gear[span.Place(form.With.Place())] = form.Gear
	}
	return span
}

// start begins a trial, and keeps its counts.
func (l *ledger) start(r *Run, trial int) {
	copy(l.Counts, l.opening)
	r.work.Ledger = &l.Ledger
	r.Start(trial)
}

// deeds lists what c did in some trials whose counts were summed, commonest first.
func (l *ledger) deeds(g *game.Game, c *roster.Combatant, sums []int, trials int) []Deed {
	var all []Deed
	for i, span := range l.Spans[c.Index] {
		for at := span.From; at < span.From+span.Length; at++ {
			if sums[at] > 0 {
				all = append(all, deedOf(g.Verbs[i], l.gear[at], share(sums[at], trials)))
			}
		}
	}
	return sortedBy(all, func(d Deed) float64 { return -d.Mean })
}

// costly lists the places that count what a side uses up.
func (l *ledger) costly(g *game.Game, s *encounter.State, team int) (places []int) {
	for _, c := range s.Roster {
		for i, span := range l.Spans[c.Index] {
			for at := span.From; c.Team == team && g.Verbs[i].Tactical && at < span.From+span.Length; at++ {
				if l.gear[at] != nil && l.gear[at].Costly {
					places = append(places, at)
				}
			}
		}
	}
	return places
}
