package encounter

import (
	"cmp"

	"github.com/fray-engine/fray/engine/internal/core/board"
	"github.com/fray-engine/fray/engine/internal/core/roster"
)

// Sundered reports whether the ground keeps all enemies from ever getting at each other, with no cue left that could
// change it.
func (s *State) Sundered() (sundered bool) {
	if s.Terrain == nil {
		return false
	}
	for _, a := range s.Roster {
		for _, b := range s.Roster[:a.Index] {
			if !a.Active() || !b.Active() || !a.Enemy(b) {
				continue
			}
			if !a.At.On || !b.At.On || s.getsAt(a, b) || s.getsAt(b, a) {
				return false
			}
			sundered = true
		}
	}
	for i := 0; s.Plot != nil && i < len(s.Plot.Cues); i++ {
		if it := &s.Plot.Cues[i]; s.Armed(i) && (it.Repeat || len(it.Down)+len(it.Wounded)+len(it.Losses) == 0) {
			return false
		}
	}
	return sundered
}

// getsAt reports whether c can come within their longest reach of another, who may come straight to meet them.
func (s *State) getsAt(c, o *Combatant) bool {
	if c.At.Floor != o.At.Floor {
		return false
	}
	goal := board.Goal{Mark: o.At, Across: c.Across + o.Across, Reach: max(s.Settings.Nearby, longestReach(c))}
	for range 2 {
		s.trip = board.Trip{Measure: s.Settings.Diagonals, Flies: s.Flying(c), Opens: true, Bodies: s.trip.Bodies[:0]}
		s.goal = goal
		if end, _ := s.Land.Seek(&s.trip, c.At, &s.goal, board.Elsewhere); end.On || s.Land.Map.GaveUp() {
			return true
		}
		s.trip.Flies = s.Flying(o)
		goal.Mark = s.Land.Slide(&s.trip, o.At, c.At)
	}
	return false
}

func longestReach(c *Combatant) (feet int) {
	for i := range c.Weapons {
		feet = max(feet, c.Weapons[i].Reach)
	}
	for i := range c.Abilities {
		feet = max(feet, threatens(&c.Abilities[i].Gear))
	}
	for i := range c.Items {
		if it := &c.Items[i]; it.Leaves == nil && c.Counts[i] > 0 {
			feet = max(feet, threatens(&it.Gear))
		}
	}
	return feet
}

// threatens is how far off an ability or an item may bear on an enemy.
func threatens(g *roster.Gear) int {
	if g.Friendly || g.Inert && len(g.Causes) == 0 {
		return 0
	}
	return min(cmp.Or(g.Reach, roster.Anywhere), board.Elsewhere) + g.Radius
}

// Level takes the map away, and all that gear has left.
func (s *State) Level() {
	s.Terrain, s.Left, s.Land.Map, s.Land.Patches = nil, s.Left[:0], nil, s.Land.Patches[:0]
}
