package fifth

import (
	"github.com/fray-engine/fray/engine/internal/core/board"
	"github.com/fray-engine/fray/engine/internal/core/roster"
	"github.com/fray-engine/fray/engine/internal/core/traits"
)

// The swallowed have total cover from all but their swallower, and go where it goes. Their blindness and the acid are
// ordinary conditions and traits that depend on this one.

func (g *gear) swallows() bool { return g.causes(swallowed) }

// needsRoom checks that the actor can swallow one more.
func (f *fight) needsRoom(c *order, g *gear) {
	if g.most == 0 || f.Borne&swallowed == 0 || !g.swallows() {
		return
	}
	room := g.most
	for _, o := range f.Roster {
		if f.Engulfer(o) == c.Actor.Key && o.Present() {
			room--
		}
	}
	if room <= 0 {
		c.Restrict("actor", c.Actor, "fifth.why.full")
	}
}

// settleSwallowed keeps c with their swallower, or lets them out of its body.
func (f *fight) settleSwallowed(c *fighter) {
	switch by := f.who(f.Engulfer(c.base())); {
	case f.Engulfer(c.base()) == 0:
	case by == nil || by.Status == roster.Dead:
		f.disgorge(c, by)
	case by.At.On:
		c.At, c.aloft = by.At, false
	}
}

// disgorge leaves c prone, beside whoever had them.
func (f *fight) disgorge(c, by *fighter) {
	f.EndCondition(c.base(), swallowed)
	if by != nil && by.At.On {
		free := func(at board.Place) bool { return f.DistanceTo(by.base(), at) >= square && f.CanStand(c.base(), at) }
		if at := board.Near(by.At, square, 6, free); at.On {
			c.At = at
		}
	}
	if c.Present() {
		f.floor(c)
	}
}

// heave is the save of a swallower who has been badly hurt from within, as that turn ends.
func (f *fight) heave(c *fighter) {
	taken := c.gulped
	c.gulped = 0
	for _, g := range c.abilities {
		limit := g.row.Get("heaves")
		if limit == nil || taken < limit.Int("damage") || !c.Active() {
			continue
		}
		f.forced = traits.Save{With: "constitution", Key: "constitution", Against: limit.Int("against"), Repeat: true}
		if f.save(savingThrow{Save: &f.forced, by: c}) {
			return
		}
		for _, o := range f.Roster {
			if f.Engulfer(o) == c.Key {
				f.disgorge(of(o), c)
			}
		}
	}
}
