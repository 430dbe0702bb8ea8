// Package encounter is one fight as it stands, and what happens to it alike in every game: turns, rolls, damage,
// conditions and places. Rules call it, and it alone knows how they are being run.
package encounter

import (
	"slices"

	"github.com/fray-engine/fray/engine/internal/core/ask"
	"github.com/fray-engine/fray/engine/internal/core/board"
	"github.com/fray-engine/fray/engine/internal/core/events"
	"github.com/fray-engine/fray/engine/internal/core/roster"
	"github.com/fray-engine/fray/engine/internal/core/schema"
	"github.com/fray-engine/fray/engine/internal/dice"
)

// Combatant is spelt out so often that it has a short name here.
type Combatant = roster.Combatant

// Phase is how far a fight has got.
type Phase = int

// The phases. A fight that is Over resumes when two sides are active again; one that the GM Ended does not.
const (
	Waiting Phase = iota
	Running
	Over
	Ended
)

// Flow is where a fight stands.
type Flow struct {
	Phase Phase
	Round int
	// At is the place in the order whose turn it is.
	At int
	// Between means that the turn at At is done with and the next has not started.
	Between bool
	// Shuffled means that the order has changed in this round, so the turns left are those that are Owed.
	Shuffled bool
	// Clock is game time in seconds.
	Clock   int
	LastKey roster.Key
	Winner  string
	Roller  string
	// Ground holds the places that the fight started from, and any that the GM has put someone in since.
	Ground board.Box
	// Volley is the damage that was rolled once for all the targets of the command under way.
	Volley int
	// Replied is how many of its Replies it has used.
	Replied int
}

// State is a fight, less its history.
type State struct {
	Flow
	roster.Roster
	Order []roster.Key
	// Gone holds the ids of those most recently removed, which a seat may still name. Copies share it.
	Gone     []string
	Options  *schema.Value
	Settings *Settings
	// Borne has the bit of every condition that anyone might bear, which spares a search for a rare one.
	Borne int
	// Traited is set once anyone might have a trait. Until then nothing looks for one.
	Traited bool
	// Triggers has a bit for each that anyone's traits might have, which spares a search for a rare one.
	Triggers int
	// Plot is nil in a fight with no cues.
	Plot *Plot
	Progress
	Lie

	Book  *Book
	Rules Rules
	// part is Rules, converted once.
	part roster.Part
	// These are Rules too, or nil if it is no such thing.
	ender    TurnEnder
	saver    Saver
	resister Resister
	winged   Winged

	// The rest belongs to one run of the rules, and is not copied.

	// Log is nil when nobody is listening.
	*events.Log
	table ask.Table
	// stream is set while the table would only draw from it, which saves the call.
	stream *dice.Stream
	Tally  Tally
	// Ledger is nil unless trials are being counted.
	Ledger *Ledger
	// Subject is whom the rolls now being made are about. Those who cannot see them do not see the rolls.
	Subject *Combatant
	// Offstage is the hidden one on whom an area is landing, out of the players' sight.
	Offstage *Combatant
	// Cued is set while the fight itself is played, live or in a trial. A rule that is only being tried fires no cue.
	Cued bool
	// Summoned lists those who were on call, in the order in which they have come in this trial.
	Summoned []roster.Key

	// Replies are the answers so far to the offers that the command under way has made.
	Replies []*schema.Value

	wayfaring
	shaken   bool
	blow     Blow
	hits     []Fired
	types    []string
	portions []Portion
	question ask.Question
}

// Tally is what odds report of one run of a command.
type Tally struct {
	Actor, Target *Combatant
	// Attack is whether it is one, and Hit whether it or any other roll succeeded.
	Attack, Hit      bool
	Damage, Backfire int
	// Total is a plain check's, when Totalled.
	Total    int
	Totalled bool
}

// RunOn says how the rules are to be run: where rolls and choices come from, and where events go, if anywhere.
// Give a stream only if the table would do nothing but draw from it.
func (s *State) RunOn(t ask.Table, stream *dice.Stream, log *events.Log) {
	s.table, s.stream, s.Log = t, stream, log
}

// Quietly runs something with nothing logged, for when another event says it all.
func (s *State) Quietly(run func()) {
	log := s.Log
	s.Log = nil
	run()
	s.Log = log
}

// Base returns the shared state of a game's fight.
func (s *State) Base() *State { return s }

// Running reports whether turns are being taken.
func (s *State) Running() bool { return s.Phase == Running }

// Seat returns the viewer who controls these combatants.
func (s *State) Seat(controls []string) (*roster.Viewer, error) {
	return s.Roster.Seat(controls, s.Gone)
}

// Turn returns whose turn it is, or nil.
func (s *State) Turn() *Combatant {
	if s.Phase != Running || s.Between {
		return nil
	}
	return s.Get(s.Order[s.At])
}

// HasTurn reports whether it is c's turn.
func (s *State) HasTurn(c *Combatant) bool {
	return s.Phase == Running && !s.Between && s.Order[s.At] == c.Key
}

// RollerOf says who rolls c's dice. A nil c is the GM.
func (s *State) RollerOf(c *Combatant) string {
	if c != nil && c.Roller != "" {
		return c.Roller
	}
	return s.Roller
}

// Link renumbers the roster after it changes.
func (s *State) Link() {
	sides := s.Sides()
	for i, c := range s.Roster {
		c.Index, c.Team = i, -1
		if !c.Neutral {
			c.Team = slices.Index(sides, c.Side)
		}
	}
	s.shaken = true
}

// CopyFrom makes s the same fight as o. It reuses s's combatants, so pointers to them stay good,
// and it allocates nothing once s has been as large.
func (s *State) CopyFrom(o *State) {
	s.rewindTo(o)
	if game, keeps := s.Rules.(Abandoner); keeps {
		game.Abandon()
	}
}

// Abandoner is Rules that keep notes on the rule under way. A question leaves those behind, since it abandons the run.
type Abandoner interface{ Abandon() }

// rewindTo is CopyFrom in the midst of a rule.
func (s *State) rewindTo(o *State) {
	if len(s.Roster) != len(o.Roster) {
		for len(s.Roster) < len(o.Roster) {
			s.Roster = append(s.Roster, s.Rules.NewCombatant())
		}
		s.Roster = s.Roster[:len(o.Roster)]
	}
	for i, c := range o.Roster {
		s.Roster[i].CopyFrom(c)
	}
	s.Order = append(s.Order[:0], o.Order...)
	s.Flow, s.Gone, s.Options, s.Settings = o.Flow, o.Gone, o.Options, o.Settings
	s.Borne, s.Traited, s.shaken, s.Subject, s.Offstage = o.Borne, o.Traited, false, nil, nil
	s.Triggers = o.Triggers
	if s.Plot != nil || o.Plot != nil {
		s.Plot, s.Fired, s.Lost = o.Plot, append(s.Fired[:0], o.Fired...), o.Lost
	}
	if s.Land.Map != nil || o.Land.Map != nil {
		s.copyLie(&o.Lie)
	}
	s.Summoned = s.Summoned[:0]
	s.Rules.CopyFrom(o.part)
}

// Clone returns a copy of the fight.
func (s *State) Clone() *State {
	clone := s.Book.Empty()
	clone.CopyFrom(s)
	return clone
}

// SeenBy returns the fight as far as a viewer knows it: a copy in which those whom they cannot see are gone,
// all but the one with this key.
func (s *State) SeenBy(v *roster.Viewer, but roster.Key) *State {
	known := s
	if !v.GM() && s.hasSecrets() {
		known = s.Clone()
		known.KeepSecrets(v)
	}
	for i, c := range s.Roster {
		if v.Sees(c) || c.Key == but {
			continue
		}
		if known == s {
			known = s.Clone()
		}
		known.Roster[i].Status, known.Roster[i].Hidden = roster.Fled, true
	}
	return known
}
