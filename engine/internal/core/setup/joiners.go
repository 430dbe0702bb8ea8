package setup

import (
	"cmp"
	"math"
	"slices"

	"github.com/fray-engine/fray/engine/internal/core/board"
	"github.com/fray-engine/fray/engine/internal/core/encounter"
	"github.com/fray-engine/fray/engine/internal/core/roster"
)

const (
	// aloof is how many feet beyond everyone a side that is new to the map comes in.
	aloof = 30
	// farthest is how many places off a joiner looks for room.
	farthest = 20
)

// PlaceJoiners puts newcomers with their side, if anyone else is on the map. They are of one entry.
func PlaceJoiners(s *encounter.State, joiners roster.Roster) {
	first := joiners[0]
	// The array stays on the stack, so that a trial allocates nothing.
	var room [roster.MaxCombatants]*roster.Combatant
	placed := slices.DeleteFunc(append(room[:0], s.Roster...), func(o *roster.Combatant) bool { return !o.At.On })
	if len(placed) == 0 {
		return
	}
	// A place that players see must not tell where the unseen stand.
	known := slices.DeleteFunc(placed, func(o *roster.Combatant) bool { return o.Unseen() && !first.Unseen() })
	want := entrance(s, first, known)
	for _, c := range joiners {
		fits := func(at board.Place) bool { return s.HasRoom(c, at, gap, known) }
		if s.Land.Map == nil {
			c.At = cmp.Or(board.Near(want, gap+c.Across, farthest, fits), want)
		} else {
			c.At = freeGround(s, c, want)
		}
		known = append(known, c)
	}
}

// entrance is the point behind whoever of c's side is farthest from the enemy, or below everyone if there is nobody.
func entrance(s *encounter.State, c *roster.Combatant, known roster.Roster) board.Place {
	var rear, threat *roster.Combatant
	safest, below := -1, board.At(0, 0)
	for i, o := range known {
		if edge := o.At.Y + (o.Across+c.Across)/2 + aloof; i == 0 || edge > below.Y {
			below = board.At(o.At.X, edge)
		}
		if o.Side != c.Side || o.Status == roster.Fled {
			continue
		}
		enemy, feet := nearestEnemy(s, o, known)
		if !o.Active() {
			feet = 0
		}
		if feet > safest {
			rear, threat, safest = o, enemy, feet
		}
	}
	switch {
	case rear == nil && s.Terrain != nil && len(known) > 0:
		return s.Land.Slide(s.Trip(known[0]), known[0].At, below)
	case rear == nil:
		return below
	case threat == nil:
		return rear.At
	}
	behind := s.Settings.Diagonals.Step(rear.At, threat.At, -gap-(rear.Across+c.Across)/2)
	if s.Land.Map != nil {
		return s.Land.Slide(s.Trip(rear), rear.At, behind)
	}
	return behind
}

func nearestEnemy(s *encounter.State, c *roster.Combatant, known roster.Roster) (found *roster.Combatant, least int) {
	least = math.MaxInt32
	for _, o := range known {
		if feet, _ := s.Distance(c, o); o.Active() && c.Enemy(o) && feet < least {
			found, least = o, feet
		}
	}
	return found, least
}
