package guildsmen

import (
	"slices"

	"github.com/fray-engine/fray/engine/internal/core/roster"
	"github.com/fray-engine/fray/engine/internal/core/schema"
)

// The ranges, in the order of rangeNames after unstated.
const (
	unstated = iota
	closeRange
	mediumRange
	longRange
)

var rangeNames = []string{"close", "medium", "long"}

// distance is a range. If it is known in feet, the options decided its band.
type distance struct {
	band, feet int
	inFeet     bool
}

func (d distance) option(name string) string {
	if d.inFeet {
		return name
	}
	return ""
}

func (f *fight) readRange(v *schema.Value) distance {
	switch {
	case v == nil:
		return distance{}
	case v.Kind == schema.IsText:
		return distance{band: closeRange + slices.Index(rangeNames, v.Str)}
	}
	return f.inFeet(v.Num)
}

func (f *fight) inFeet(feet int) distance {
	switch {
	case feet <= f.options.closeRange:
		return distance{closeRange, feet, true}
	case feet <= f.options.longRange:
		return distance{mediumRange, feet, true}
	}
	return distance{longRange, feet, true}
}

// rangeOf is the range that was given, or else the distance on the map (G13).
func (f *fight) rangeOf(c *order, b *blow, actor, target *fighter) distance {
	switch {
	case b.distance.band != unstated || !actor.At.On:
		return b.distance
	case c.Area.On && !c.FromUser:
		return f.inFeet(f.DistanceTo(actor.base(), c.Area.Beside(actor.At)))
	case target == nil || !target.At.On || target.At.Floor != actor.At.Floor:
		return distance{}
	}
	feet, _ := f.Distance(actor.base(), target.base())
	return f.inFeet(feet)
}

// farthest is the last range at which a weapon can be used (G13).
func (w *weapon) farthest() int {
	switch w.kind {
	case bow, gun:
		return longRange
	case thrown:
		return mediumRange
	}
	return closeRange
}

// reachOf is farthest in feet.
func (f *fight) reachOf(w *weapon) int {
	feet := [...]int{closeRange: f.options.closeRange, mediumRange: f.options.longRange, longRange: roster.Anywhere}
	return feet[w.farthest()]
}

// mayReach checks that the weapon carries so far. On the map, only the GM may say that the range is another.
func (f *fight) mayReach(c *order, b *blow, w *weapon) {
	d := f.rangeOf(c, b, of(c.Actor), of(c.Target))
	_, measured := c.Feet()
	switch {
	case measured && b.distance.band == unstated:
		c.NeedsWithin(w.Reach)
	case measured && !c.Viewer.GM():
		c.Refuse("range", nil, "guildsmen.why.measured")
	case d.band <= w.farthest():
		c.NeedsSight()
	case w.kind == thrown:
		c.Restrict("range", c.Actor, "guildsmen.why.thrownFar")
	default:
		c.Restrict("range", c.Actor, "guildsmen.why.notClose").Gear(&w.Gear)
	}
}

// threatens reports whether c has any weapon or spell that would reach the target from where they stand.
func (f *fight) threatens(c, target *fighter) bool {
	return !c.At.On || f.inReach(c, target)
}

func (f *fight) inReach(c, target *fighter) bool {
	reach := c.fists.Reach
	for i := range c.weapons {
		if f.unusable(c, &c.weapons[i]) == "" {
			reach = max(reach, c.weapons[i].Reach)
		}
	}
	for i := range c.casts {
		if w := &c.casts[i]; w.spell != nil && w.Offensive && c.Lacks(&w.Gear) == "" && f.unusable(c, w) == "" {
			reach = max(reach, w.Reach)
		}
	}
	return f.Within(c.base(), target.base(), reach)
}
