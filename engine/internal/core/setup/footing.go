package setup

import (
	"cmp"
	"slices"

	"github.com/fray-engine/fray/engine/internal/core/board"
	"github.com/fray-engine/fray/engine/internal/core/encounter"
	"github.com/fray-engine/fray/engine/internal/core/roster"
	"github.com/fray-engine/fray/engine/internal/core/schema"
	"github.com/fray-engine/fray/engine/internal/text/fault"
)

// freeGround is the place nearest to a wanted one where c can stand, clear of everyone that they may be seen beside,
// and on the same side of the walls. With none, it is the wanted one.
func freeGround(s *encounter.State, c *roster.Combatant, want board.Place) board.Place {
	roomy := func(at board.Place) bool {
		for i, o := range s.Roster {
			// A place that players see must not tell where the unseen stand.
			if (c.Unseen() || !o.Unseen()) && !s.HasRoom(c, at, elbow, s.Roster[i:i+1]) {
				return false
			}
		}
		return true
	}
	if s.Land.Map == nil {
		return cmp.Or(board.Near(want, elbow, farthest, roomy), want)
	}
	return s.Foothold(c, want, elbow, farthest, roomy)
}

// spread moves apart those of some newcomers who share a place with anyone before them.
func spread(s *encounter.State, added roster.Roster) {
	for _, unseen := range [...]bool{false, true} {
		for _, c := range added {
			shared := func(o *roster.Combatant) bool {
				before := o.Index < c.Index && o.Unseen() == unseen || unseen && !o.Unseen()
				return o.At == c.At && o.Present() && before
			}
			if c.At.On && c.Unseen() == unseen && slices.ContainsFunc(s.Roster, shared) {
				c.At = freeGround(s, c, c.At)
			}
		}
	}
}

// Spread is for those who join a fight with a map in one place.
func Spread(s *encounter.State, added roster.Roster) {
	if s.Terrain != nil {
		spread(s, added)
	}
}

// placeAll gives a new fight's combatants the places that its setup leaves to Fray.
func placeAll(s *encounter.State, setup *schema.Value) error {
	Spread(s, s.Roster)
	var sides []string
	for _, c := range s.Roster {
		note(&sides, c.Side)
	}
	starts := map[string]board.Place{}
	for _, start := range setup.Get("starts").List() {
		// A side that is not there yet may be one that an earlier fight sends on.
		at, err := schema.Match(start.Key, sides, "side")
		if _, slips := schema.Nearest(start.Key, sides); err != nil && slips == 1 {
			return fault.Under("starts."+start.Key, err)
		} else if err == nil {
			starts[sides[at]] = board.PlaceOf(start)
		}
	}
	for _, unseen := range [...]bool{false, true} {
		for _, c := range s.Roster {
			if want := starts[c.Side]; want.On && !c.At.On && c.Unseen() == unseen {
				c.At = freeGround(s, c, want)
			}
		}
	}
	switch {
	case setup.Has("apart"):
		lineUpOn(s, setup.Int("apart"))
	case s.Terrain != nil:
		placeRest(s, setup.Get("combatants").List())
	}
	return nil
}

// lineUpOn is lineUp about the middle of the map's bounds, and clear of what nobody can stand in.
func lineUpOn(s *encounter.State, apart int) {
	unplaced := slices.DeleteFunc(slices.Clone(s.Roster), func(c *roster.Combatant) bool { return c.At.On })
	if lineUp(s.Roster, apart); s.Terrain == nil {
		return
	}
	for i := 0; s.Terrain.Bounded && i < len(unplaced); i++ {
		c, middle := unplaced[i], s.Terrain.From.Toward(s.Terrain.To, 0.5).Place()
		c.At = board.At(c.At.X+middle.X-apart/2, c.At.Y+middle.Y)
	}
	for _, c := range unplaced {
		if s.Land.Stand(c.At, c.Flies).By != board.Nothing {
			c.At = freeGround(s, c, c.At)
		}
	}
}

// placeRest puts those with no "at" where they would join, since off the map no wall would hold them. Null keeps them
// off it.
func placeRest(s *encounter.State, entries []*schema.Value) {
	for _, unseen := range [...]bool{false, true} {
		rest := s.Roster
		for _, entry := range entries {
			members := rest[:entry.IntOr("count", 1)]
			if rest = rest[len(members):]; !entry.Has("at") && !members[0].At.On && members[0].Unseen() == unseen {
				PlaceJoiners(s, members)
			}
		}
	}
}
