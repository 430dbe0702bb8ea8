package encounter

import (
	"cmp"

	"github.com/fray-engine/fray/engine/internal/core/board"
	"github.com/fray-engine/fray/engine/internal/core/events"
	"github.com/fray-engine/fray/engine/internal/core/roster"
	"github.com/fray-engine/fray/engine/internal/text/messages"
)

// Distance is the feet between two combatants. It is not known unless both are on the map.
func (s *State) Distance(a, b *Combatant) (feet int, known bool) {
	if !a.At.On || !b.At.On {
		return 0, false
	}
	return s.Settings.Diagonals.Distance(a.At, b.At, a.Across+b.Across), true
}

// DistanceTo is the feet from someone on the map to a point.
func (s *State) DistanceTo(c *Combatant, at board.Place) int {
	return s.Settings.Diagonals.Distance(c.At, at, c.Across)
}

// Within reports whether two combatants are no more than so many feet apart with no wall between, as far as is known.
func (s *State) Within(a, b *Combatant, feet int) bool {
	if !a.At.On {
		return true
	}
	distance, _ := s.Distance(a, b)
	return distance <= feet && s.InSight(a, b)
}

// Caught appends those who are within a radius of a point.
func (s *State) Caught(caught []*Combatant, at board.Place, radius int) []*Combatant {
	for _, c := range s.Roster {
		if c.At.On && c.Present() && s.DistanceTo(c, at) <= radius {
			caught = append(caught, c)
		}
	}
	return caught
}

// MostTargets is how many c may aim some gear at. Off the map, a radius stands for a number of them.
func (s *State) MostTargets(c *Combatant, gear *roster.Gear) int {
	if gear.Targets > 0 || gear.Radius == 0 || c.At.On {
		return max(1, gear.Targets)
	}
	least := 1
	if gear.Shape >= board.Cone {
		least = 2
	}
	return max(least, min(gear.Radius/s.Settings.feetPerTarget[gear.Shape], roster.MaxCombatants))
}

// AimPoint is where c's area lands when it is aimed at someone. That is their centre, unless only a part of them is in
// reach: it then lands as far into them as it carries.
func (s *State) AimPoint(c, target *Combatant, reach int) board.Place {
	if !c.At.On || !target.At.On || s.DistanceTo(c, target.At) <= reach || !s.Within(c, target, reach) {
		return target.At
	}
	return s.Settings.Diagonals.Step(c.At, target.At, reach+c.Across/2)
}

// Dwarfs reports whether c is too wide for another to overpower.
func (s *State) Dwarfs(c, other *Combatant) bool {
	o := s.Settings
	return o.sizeLimit > 0 && cmp.Or(c.Across, o.usualSize) > o.sizeLimit*cmp.Or(other.Across, o.usualSize)
}

// Movement is the feet that c has left this turn.
func (s *State) Movement(c *Combatant) int { return max(0, s.Rules.Speed(c)-c.Moved) }

// Walk is the feet from where c stands straight to a point, over open ground.
func (s *State) Walk(c *Combatant, to board.Place) int {
	feet, _ := s.Price(c, s.Settings.Diagonals.Length(c.At, to))
	return feet
}

// Price is the feet that a way of some length costs c, with what they then have Unpaid. A turn's steps are rounded
// once, as one way.
func (s *State) Price(c *Combatant, length float64) (feet, unpaid int) {
	const foot = 1000
	alone, owed := int(length+0.5), int(length*foot)
	if c.Moved > 0 {
		owed += max(-foot, min(c.Unpaid, foot))
	}
	feet = max(min(alone, 1), (owed+foot/2)/foot)
	// Rounding never refuses a step that is as long as the movement shown.
	if feet > alone && alone == s.Movement(c) {
		feet = alone
	}
	return feet, owed - feet*foot
}

// Push moves c straight away from someone, if both are on the map, and adds the new place to the event that tells it.
func (s *State) Push(c, from *Combatant, feet int, e *events.Event) {
	if from != nil && from.At.On && c.At.On {
		s.shove(c, from, feet, e.House("pushing"))
	}
}

// Feet is a distance, for showing.
func Feet(n int) messages.Value { return messages.Say("unit.feet", messages.Int(n).As("n")) }
