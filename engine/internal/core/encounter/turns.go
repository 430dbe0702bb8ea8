package encounter

import (
	"slices"

	"github.com/fray-engine/fray/engine/internal/core/events"
	"github.com/fray-engine/fray/engine/internal/core/roster"
	"github.com/fray-engine/fray/engine/internal/core/traits"
	"github.com/fray-engine/fray/engine/internal/text/messages"
)

// Begin starts round 1, once the game has set the Order.
func (s *State) Begin() {
	s.Phase, s.Ground = Running, s.occupied()
	s.startRound()
	s.shaken = true
	s.Settle()
}

// EndTurn ends the turn, and starts that of the next who can take one.
func (s *State) EndTurn() { s.takeTurns(s.Turn()) }

// takeTurns ends c's turn, if there is one, and goes on until someone has to decide what to do.
func (s *State) takeTurns(c *Combatant) {
	for since := s.Round; ; {
		if c != nil && s.Traited && c.Active() && !s.Rules.Waits(c) {
			s.turnEndTraits(c)
			s.around(c, traits.AroundEnd)
		}
		if c != nil && len(c.Conditions) > 0 {
			s.countDown(c)
		}
		if c != nil && (s.Triggers&timed != 0 || s.ender != nil) && !s.turnEnded(c) {
			return
		}
		at := s.At + 1
		if s.Shuffled {
			at = s.firstOwed()
		}
		if at >= len(s.Order) {
			s.Clock += s.Book.RoundSeconds
			s.startRound()
			if s.Plot != nil && !s.cueBetween(since) {
				return
			}
			at = 0
		}
		takes := false
		if len(s.Order) > 0 {
			c, s.At, s.Between = s.Get(s.Order[at]), at, false
			takes = s.startTurn(c)
			// When a whole round has passed with nobody able to act, play stops at a turn that can only be ended.
			if takes && s.expects(traits.Immunity) && s.Round <= since+1 {
				takes = !s.losesTurn(c)
			}
			if s.Ledger != nil && (!takes || s.Traited || len(c.Conditions) > 0) {
				s.noteTurn(c, takes)
			}
		}
		if s.Plot != nil {
			if !s.cueBetween(since) {
				return
			}
			takes = takes && !s.Between
		}
		if s.shaken && !s.review() || takes && c.Active() {
			return
		}
	}
}

// turnEnded does what waits for the end of c's turn, and reports whether the fight goes on.
func (s *State) turnEnded(c *Combatant) bool {
	if s.Triggers&timed != 0 {
		s.passMoment(c, true)
	}
	if s.ender == nil {
		return true
	}
	s.Between = true
	s.ender.TurnEnded(c)
	return !s.shaken || s.review()
}

// startTurn runs the start of c's turn, unless it was run before they delayed.
func (s *State) startTurn(c *Combatant) bool {
	delayed := c.Delayed
	c.Owed, c.Delayed = false, false
	if len(s.Left) > 0 && !delayed {
		s.ageLeft(c)
	}
	if s.Triggers&timed != 0 && !delayed {
		s.passMoment(c, false)
	}
	switch {
	case !c.Present():
		return false
	case delayed:
		s.Announce(c)
		return true
	}
	c.UsedDoor = false
	for i := 0; s.expects(traits.Rationed) && i < len(s.Roster); i++ {
		s.Roster[i].NewTurn()
	}
	takes := s.Rules.StartTurn(c)
	if len(c.Uses) > 0 {
		s.readyPowers(c)
	}
	if s.Traited {
		if s.Rules.Waits(c) {
			return false
		}
		if s.expects(traits.Near) {
			// What an aura causes is felt in this turn, so this turn counts against it.
			s.auras(c, traits.Near)
			c.StartCounting()
		}
		s.logHindered(c)
		s.turnStartTraits(c)
		s.around(c, traits.AroundStart)
	}
	c.Took = c.Took[:0]
	return takes
}

func (s *State) startRound() {
	if s.Shuffled {
		s.unshuffle()
	}
	absent := len(s.Order) < len(s.Roster)
	// Neutrals have no turn, so what would happen on it happens between rounds.
	for i := 0; absent && s.Round > 0 && i < len(s.Roster); i++ {
		if c := s.Roster[i]; c.Team < 0 && c.Present() {
			s.startTurn(c)
			s.countDown(c)
		}
	}
	s.Round, s.At, s.Between = s.Round+1, -1, true
	s.Event("round").Int("round", s.Round).Say("log.round")
	if len(s.Left) > 0 {
		s.ageLeft(nil)
	}
	for i := 0; absent && i < len(s.Roster); i++ {
		if c := s.Roster[i]; c.Status == roster.Coming && c.Arrives <= s.Round {
			s.Admit(c)
		}
	}
	s.Rules.StartRound()
}

// Admit brings in someone who was still to come, as a late joiner.
func (s *State) Admit(c *Combatant) {
	c.Status, s.shaken = roster.Active, true
	s.Join(c)
}

// Join seats a newcomer.
func (s *State) Join(c *Combatant) {
	s.Reseat(c)
	s.Event("join").Target(c).Say("log.join").Side(c.Side)
}

// Announce reports that c's turn has come.
func (s *State) Announce(c *Combatant) {
	if s.Log != nil {
		s.announce(c)
	}
}

func (s *State) announce(c *Combatant) {
	if c.Active() && !c.Neutral {
		s.Event("turn").Actor(c).Say("log.turn")
	}
}

// Settle follows every command: it fires cues, ends the fight or resumes it, and starts a turn if none is under way.
func (s *State) Settle() {
	if s.shaken || s.Between || s.Plot != nil {
		s.settle()
	}
}

func (s *State) settle() {
	if s.Plot != nil {
		s.cue()
	}
	if s.shaken {
		s.review()
	}
	if s.Between && s.Phase == Running {
		s.takeTurns(nil)
	}
}

// review ends or resumes the fight after a change of status, and reports whether it is running.
func (s *State) review() bool {
	s.Bursts()
	s.shaken = false
	if s.Phase != Running && s.Phase != Over {
		return false
	}
	standing, contested := s.Contest()
	switch {
	case contested && s.Phase == Over:
		s.Phase, s.Winner = Running, ""
		s.Event("resume").House("resuming").Say("log.resume")
	case contested:
	case s.Phase == Running:
		s.finish(Over, standing)
	case standing != nil:
		s.Winner = standing.Side
	}
	return contested
}

// End ends the fight for good, with no winner.
func (s *State) End() { s.finish(Ended, nil) }

func (s *State) finish(phase Phase, winner *Combatant) {
	was := s.Phase
	s.Phase, s.Winner = phase, ""
	if winner != nil {
		s.Winner = winner.Side
	}
	if s.Log != nil {
		s.logOver(winner)
	}
	if was == Running {
		s.endFightConditions()
		s.Rules.Finish()
	}
}

func (s *State) logOver(winner *Combatant) {
	e := s.Event("over")
	switch {
	case s.Phase == Ended && winner == nil:
		e.Set("winner", messages.Value{}).Say("log.ended")
	case winner == nil:
		e.Set("winner", messages.Value{}).Say("log.draw")
	default:
		// A side that players have seen nobody of stays unnamed.
		for _, c := range s.Roster {
			if winner.Unseen() && c.Side == winner.Side {
				winner = c
			}
		}
		e.Say("log.over").For(events.Seen, winner).Text("winner", s.Winner).Side(s.Winner)
	}
}

// SetStatus changes c's status. House names the house rule behind it, if any.
func (s *State) SetStatus(c *Combatant, status roster.Status, house string) {
	if c.Status == status {
		return
	}
	c.Status, s.shaken = status, true
	if s.Ledger != nil {
		s.Ledger.NoteStatus(c)
	}
	s.Event("status").Target(c).Text("status", roster.Statuses[status]).House(house).Say("log.status")
	s.Rules.StatusChanged(c)
	if status == roster.Dead && s.Traited && s.Phase != Waiting {
		s.noteDeath(c, nil, nil)
	}
}

// Reveal stops c being hidden, as attacking does.
func (s *State) Reveal(c *Combatant) {
	c.Hidden = false
	s.Event("reveal").Target(c).Say("log.reveal")
}

// Remove takes c out of the fight and off the roster.
func (s *State) Remove(c *Combatant) {
	s.Event("remove").Target(c).Say("log.remove")
	s.noteLoss(c)
	s.letLapse(c)
	c.Hidden, c.Status = c.Unseen(), roster.Fled
	s.Rules.StatusChanged(c)
	s.unseat(c)
	s.Roster = slices.Delete(s.Roster, c.Index, c.Index+1)
	s.Gone = append(slices.Clone(s.Gone[max(0, len(s.Gone)-roster.MaxCombatants+1):]), c.ID)
	s.Link()
}
