package tharsis

import (
	"math"

	"github.com/fray-engine/fray/engine/internal/core/encounter"
	"github.com/fray-engine/fray/engine/internal/core/events"
	"github.com/fray-engine/fray/engine/internal/core/roster"
	"github.com/fray-engine/fray/engine/internal/core/traits"
	"github.com/fray-engine/fray/engine/internal/text/messages"
)

var dyingEffect = traits.Named("dying", dying)

// downSince holds the clock when someone began to die, or died outright. The ways back count from then (T29).
type downSince struct {
	fell   bool
	fellAt int
}

func (f *fight) noteFall(c *fighter) { c.downSince = downSince{true, f.Clock} }

func (f *fight) roundsDown(c *fighter) int { return max(0, f.Clock-c.fellAt) / f.Book.RoundSeconds }

// fall is what having no health left does (T28, T30).
func (f *fight) fall(c *fighter, subdued bool) {
	switch {
	case c.Status == roster.Dead || c.Has(dying):
	case subdued:
		f.SetStatus(c.base(), roster.Unconscious, "falling")
	case c.Player:
		f.startDying(c, dyingEffect, nil)
	default:
		f.SetStatus(c.base(), roster.Dead, "")
	}
}

func (f *fight) startDying(c *fighter, e *traits.Effect, source *roster.Combatant) {
	switch {
	case c.Status == roster.Dead:
		f.Ruling("tharsis.log.pastDying", "").Target(c.base())
	case c.Left() > 0 && f.Immune(c.base(), e, source):
	default:
		f.SetStatus(c.base(), roster.Unconscious, "falling")
		if !c.Has(dying) {
			f.noteFall(c)
		}
		f.AddCondition(c.base(), e, nil, "falling")
	}
}

func (f *fight) Arrive(base *roster.Combatant) {
	c := of(base)
	switch {
	case c.Has(dying) && c.Status != roster.Dead:
		if !c.fell {
			f.noteFall(c)
		}
		f.SetStatus(base, roster.Unconscious, "falling")
	case c.Left() == 0 && c.Status != roster.Unconscious:
		f.fall(c, false)
	}
}

// Healed wakes whoever regains health (T29).
func (f *fight) Healed(c *roster.Combatant) {
	if c.Status == roster.Unconscious || c.Status == roster.Dead {
		f.SetStatus(c, roster.Active, "waysBack")
	}
}

func (f *fight) StatusChanged(base *roster.Combatant) {
	c := of(base)
	switch {
	case c.Status == roster.Unconscious:
		return
	case c.Status != roster.Dead:
		c.Damage, c.downSince = min(c.Damage, c.MaxDamage-1), downSince{}
	case !c.fell:
		f.noteFall(c)
	}
	c.breakingOff = false
	if c.Has(dying) {
		// The change of status says it all.
		f.Quietly(func() { f.EndCondition(base, dying) })
	}
}

func (f *fight) StartRound() {
	if f.Borne&dying != 0 {
		f.Elapse()
	}
}

func (f *fight) Quiet() int {
	rounds := math.MaxInt
	for _, c := range f.Roster {
		if c.Has(dying) && f.options.lastChance >= 0 {
			rounds = min(rounds, max(1, f.options.lastChance+1-f.roundsDown(of(c))))
		}
	}
	return rounds
}

// Elapse lets the dying die once every timed window has closed (T29).
func (f *fight) Elapse() {
	for _, c := range f.Roster {
		if c.Has(dying) && f.options.lastChance >= 0 && f.roundsDown(of(c)) > f.options.lastChance {
			f.SetStatus(c, roster.Dead, "waysBack")
		}
	}
}

// timeLeft marks how long each way back is still open to the dying c.
func (f *fight) timeLeft(card *encounter.Card, c *fighter) {
	for _, way := range f.options.waysBack {
		if left := way.rounds + 1 - f.roundsDown(c); way.by == "ally" && way.rounds >= 0 && left > 0 && f.aidable(c) {
			label := messages.Say("tharsis.fact.timeFor", way.label.As("way"))
			*card = append(*card, encounter.Fact{Label: label, Value: events.Rounds(left, f.Book.RoundSeconds), Mark: true})
		}
	}
	if last := f.options.lastChance; last >= 0 {
		card.Mark("tharsis.fact.diesIn", events.Rounds(last+1-f.roundsDown(c), f.Book.RoundSeconds))
	}
}
