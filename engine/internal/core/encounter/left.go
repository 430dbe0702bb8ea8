package encounter

import (
	"slices"
	"strconv"

	"github.com/fray-engine/fray/engine/internal/core/board"
	"github.com/fray-engine/fray/engine/internal/core/events"
	"github.com/fray-engine/fray/engine/internal/core/roster"
	"github.com/fray-engine/fray/engine/internal/core/terrain"
)

// MaxLeft is how many zones gear may have left at once. One more ends the oldest.
const MaxLeft = 30

// Left is a zone that gear has left. Its outline, owner and timing are in the Patch at the same place in the Land.
type Left struct {
	*terrain.Leaving
	// From is the place that it spread from. Its traits do not reach past a wall from there.
	From   board.Place
	Number int
}

// Key is its id.
func (l *Left) Key() string { return "left " + strconv.Itoa(l.Number) }

// Leave lays down the zone of c's gear, which has been aimed at a place.
func (s *State) Leave(c *Combatant, g *roster.Gear, at board.Place) {
	it := Left{Leaving: g.Leaves, From: s.centre(c, at), Number: 1}
	if it.WhileSource != "" && !c.Bears(it.WhileSource) {
		return
	}
	if !at.On {
		s.Ruling("log.zoneNowhere", "terrain").Actor(c).Only(events.Own, c).Label("zone", &it.Label)
		return
	}
	patch := it.About(s.Settings.Diagonals, at, c.At, g.Radius)
	if g.Shape >= board.Cone && !it.Shaped() && c.At.On && at != c.At {
		beam := s.Beam(c, g, at)
		patch, it.From = beam.Patch(&it.Zone), c.At
	}
	patch.Owner, patch.Rounds, patch.After = int32(c.Key), int32(it.Rounds), int32(it.After) //nolint:gosec // All small.
	if n := len(s.Left); n > 0 {
		it.Number = s.Left[n-1].Number + 1
	}
	if len(s.Left) == MaxLeft {
		s.Clear(0)
	}
	s.Lay(it, patch)
	sentence := "log.zoneStarts"
	if it.After > 0 {
		sentence = "log.zoneComing"
	}
	s.logLeft(len(s.Left)-1, sentence).Count("n", it.After)
}

// Lay adds a zone that was left, and says nothing of it.
func (s *State) Lay(it Left, patch board.Patch) {
	if s.Land.Map == nil {
		s.Land.Map = it.Bare
	}
	if patch.Zone = &it.Zone; patch.After > 0 {
		patch.Zone = &it.Idle
	}
	s.Left, s.Land.Patches = append(s.Left, it), append(s.Land.Patches, patch)
	s.Expect(it.Traits)
}

// Clear ends one of the zones that were left.
func (s *State) Clear(i int) {
	s.logLeft(i, "log.zoneEnds")
	s.Lift(i)
}

// Lift is Clear with nothing said.
func (s *State) Lift(i int) {
	s.Left, s.Land.Patches = slices.Delete(s.Left, i, i+1), slices.Delete(s.Land.Patches, i, i+1)
	if len(s.Left) == 0 && s.Terrain == nil {
		s.Land.Map = nil
	}
}

func (s *State) logLeft(i int, sentence string) *events.Event {
	if s.Log == nil {
		return nil
	}
	it := &s.Left[i]
	e := s.Ruling(sentence, "terrain").Text("zone", it.Key()).Label("name", &it.Label)
	if owner := s.leaver(i); it.Secret && owner != nil {
		e.Only(events.Own, owner)
	} else if it.Secret {
		e.Only(events.Nobody, nil)
	}
	return e
}

func (s *State) leaver(i int) *Combatant { return s.Get(int(s.Land.Patches[i].Owner)) }

// KnowsLeft reports whether a viewer may know of a zone that was left. A secret one is its owner's side's.
func (s *State) KnowsLeft(v *roster.Viewer, i int) bool {
	owner := s.leaver(i)
	return v.GM() || !s.Left[i].Secret || owner != nil && v.OnSide(owner.Side)
}

// UntieLeft ends the zones that lasted while c bore a condition.
func (s *State) UntieLeft(c *Combatant, condition string) {
	for i := len(s.Left) - 1; i >= 0; i-- {
		if s.Left[i].WhileSource == condition && s.leaver(i) == c {
			s.Clear(i)
		}
	}
}

// ageLeft counts a round against the zones of c, whose turn is starting. A nil c is everyone who has no turn.
func (s *State) ageLeft(c *Combatant) {
	for i := len(s.Left) - 1; i >= 0; i-- {
		owner := s.leaver(i)
		if owner != nil && !Seated(owner) {
			owner = nil
		}
		if owner == c {
			s.age(i, 1)
		}
	}
}

func (s *State) age(i, rounds int) {
	p := &s.Land.Patches[i]
	if waited := min(rounds, int(p.After)); waited > 0 {
		rounds -= waited
		if p.After -= int32(waited); p.After == 0 { //nolint:gosec // No more than it.
			p.Zone = &s.Left[i].Zone
			s.logLeft(i, "log.zoneStarts")
		}
	}
	switch {
	case p.Rounds == 0:
	case rounds >= int(p.Rounds):
		s.Clear(i)
	default:
		p.Rounds -= int32(rounds) //nolint:gosec // Less than it.
	}
}
