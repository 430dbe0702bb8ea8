package encounter

import (
	"slices"

	"github.com/fray-engine/fray/engine/internal/core/ask"
	"github.com/fray-engine/fray/engine/internal/core/events"
	"github.com/fray-engine/fray/engine/internal/core/roster"
	"github.com/fray-engine/fray/engine/internal/core/schema"
	"github.com/fray-engine/fray/engine/internal/text/jsontext"
	"github.com/fray-engine/fray/engine/internal/text/messages"
)

// maxIdleRounds is how many rounds cues may go on firing in while nobody gets a turn.
const maxIdleRounds = 200

// Plot is a fight's cues, in listed order. Copies of a fight share it.
type Plot struct {
	Cues []Cue
	// Staged is set once it has been readied for trials.
	Staged bool
}

// Listed returns the cues as a setup lists them.
func (p *Plot) Listed() *schema.Value {
	list := schema.ListOf("cues")
	for i := 0; p != nil && i < len(p.Cues); i++ {
		list.Items = append(list.Items, p.Cues[i].Given)
	}
	return list
}

// Script reads cues, whose commands this package knows nothing of.
type Script interface {
	// Set checks a list of cues against a fight, and makes it the fight's.
	Set(s *State, list *schema.Value) error
	// Restore reads the record that a save holds.
	Restore(in jsontext.Node) (*Plot, error)
}

// Cue is what happens when. It names combatants by id, since a cue may be what brings them.
type Cue struct {
	Name         string
	Goal, Repeat bool
	When
	// Ends is whether it ends the fight, and Winner the side that it ends it for, if any.
	Ends   bool
	Winner string
	// Do gives each of its commands.
	Do []func(*State)
	// Given is the cue as a setup lists it.
	Given *schema.Value
}

// When is what sets a cue off. All of it must hold.
type When struct {
	Round    int
	Down, Up []string
	// Wounded is by combatant, and Losses by side.
	Wounded, Losses []Share
	Inside          []Inside
}

// OnlyTime reports whether it waits for nothing but a round.
func (w *When) OnlyTime() bool {
	return len(w.Down)+len(w.Up)+len(w.Wounded)+len(w.Losses)+len(w.Inside) == 0
}

// Inside is someone in a zone, both by id.
type Inside struct{ Who, Zone string }

// Share is a percentage of a combatant or of a side.
type Share struct {
	Of      string
	Percent int
}

// Progress is how far a fight's plot has got.
type Progress struct {
	// Fired has the round in which each cue last fired, or 0.
	Fired []int
	// Lost has the side of each who was removed once out of the fight, and so is still a loss. Copies share it.
	Lost []string
}

// Holds reports whether everything that a cue waits for is so.
func (s *State) Holds(w *When) bool {
	if s.Round < w.Round {
		return false
	}
	for _, id := range w.Down {
		if !s.IsDown(id) {
			return false
		}
	}
	for _, id := range w.Up {
		if c := s.ByID(id); c == nil || !c.Active() {
			return false
		}
	}
	for _, it := range w.Wounded {
		if c := s.ByID(it.Of); c == nil || c.Status == roster.Coming || !c.WoundedBy(it.Percent) {
			return false
		}
	}
	for _, it := range w.Inside {
		if c := s.ByID(it.Who); c == nil || !s.Inside(c, it.Zone) {
			return false
		}
	}
	for _, it := range w.Losses {
		if lost, all := s.Losses(it.Of); all == 0 || 100*lost < it.Percent*all {
			return false
		}
	}
	return true
}

// IsDown reports whether someone is out of the fight. One who is still to come is not.
func (s *State) IsDown(id string) bool {
	if c := s.ByID(id); c != nil {
		return out(c)
	}
	return slices.Contains(s.Gone, id)
}

func out(c *Combatant) bool { return !c.Active() && c.Status != roster.Coming }

// Losses counts those of a side who are out of the fight, and all of it. Neutrals count only in a side of neutrals.
func (s *State) Losses(side string) (lost, all int) {
	for _, name := range s.Lost {
		if name == side {
			lost, all = lost+1, all+1
		}
	}
	for _, neutral := range [...]bool{false, true} {
		for _, c := range s.Roster {
			if c.Side == side && c.Neutral == neutral && !c.Reserved() {
				if all++; out(c) {
					lost++
				}
			}
		}
		if all > 0 {
			break
		}
	}
	return lost, all
}

// Armed reports whether the cue at this place would fire if it held.
func (s *State) Armed(i int) bool {
	return s.Fired[i] == 0 || s.Plot.Cues[i].Repeat && s.Fired[i] < s.Round
}

// cue fires every cue that is due, and those that they set off. None fires twice in a round, so it ends.
// It returns the last that fired, if any.
func (s *State) cue() (last *Cue) {
	s.Bursts()
	if !s.Cued || s.Phase != Running && s.Phase != Over {
		return nil
	}
	if s.Phase == Over {
		if _, resumes := s.Contest(); !resumes {
			return nil
		}
	}
	for again := true; again; {
		again = false
		for i := range s.Plot.Cues {
			if it := &s.Plot.Cues[i]; s.Phase != Ended && s.Armed(i) && s.Holds(&it.When) {
				s.Fired[i], again, last = s.Round, true, it
				s.fireCue(it)
			}
		}
	}
	return last
}

func (s *State) fireCue(it *Cue) {
	if e := s.Event("cue").Text("name", it.Name); it.Goal {
		e.Say("log.goal").Set("goal", messages.Bool(true))
	} else {
		e.Say("log.cue").Only(events.Nobody, nil)
	}
	for _, do := range it.Do {
		do(s)
		s.Bursts()
	}
}

// cueBetween tests the cues while turns pass, and reports whether the fight goes on. Since is the round in which
// someone last had a turn.
func (s *State) cueBetween(since int) bool {
	if last := s.cue(); last != nil && s.Round > since+maxIdleRounds {
		ask.Must(messages.TooMuch("cues", "limit.endlessCues",
			messages.Str("name", last.Name), messages.Num("n", maxIdleRounds)))
	}
	return (!s.shaken || s.review()) && s.Phase == Running
}

// noteLoss keeps one who is being removed among their side's losses.
func (s *State) noteLoss(c *Combatant) {
	if s.Plot != nil && out(c) && !c.Neutral && len(s.Lost) < schema.MaxNote {
		s.Lost = append(slices.Clip(s.Lost), c.Side)
	}
}

// EndFor ends the fight for good, won by a side.
func (s *State) EndFor(side string) {
	var winner *Combatant
	for _, c := range s.Roster {
		if c.Side == side && (winner == nil || winner.Unseen()) {
			winner = c
		}
	}
	s.finish(Ended, winner)
}
