package encounter

import (
	"github.com/fray-engine/fray/engine/internal/core/board"
	"github.com/fray-engine/fray/engine/internal/core/events"
	"github.com/fray-engine/fray/engine/internal/core/roster"
	"github.com/fray-engine/fray/engine/internal/core/schema"
	"github.com/fray-engine/fray/engine/internal/text/fault"
)

// Use notes that c uses some gear, and brings whomever it summons.
func (s *State) Use(c *Combatant, g *roster.Gear) {
	if g.Paid {
		s.use(c, g)
	}
}

func (s *State) use(c *Combatant, g *roster.Gear) {
	use := c.UseOf(g)
	if use == nil {
		c.Uses = append(c.Uses, roster.Use{Trait: g.Tag})
		use = &c.Uses[len(c.Uses)-1]
	}
	use.Times++
	use.Spent, use.ThisTurn = g.Recharge > 0, g.Free && s.Running()
	if g.Summons != nil && !g.Summons.Deferred {
		s.Book.Summoner.Summon(s, c, g)
	}
}

// Summoner brings newcomers for gear. It is given to a Book, since only a setup's reader knows an entry.
type Summoner interface {
	// Read checks whom some gear summons.
	Read(s *State, summons *roster.Summons) error
	// Room reports whether the fight can take them.
	Room(s *State, c *Combatant, g *roster.Gear) bool
	Summon(s *State, c *Combatant, g *roster.Gear)
}

// InTrial reports whether the fight is being played by the simulator, whose roster cannot grow.
func (s *State) InTrial() bool { return s.stream != nil }

// readSummons checks whom each piece of c's gear summons.
func (s *State) readSummons(c *Combatant) error {
	for _, g := range c.Powers {
		if g.Summons == nil {
			continue
		}
		if err := s.Book.Summoner.Read(s, g.Summons); err != nil {
			return fault.Under(schema.Index(g.List, g.Row)+".summons", err)
		}
	}
	return nil
}

// SeatLast moves a newcomer to the end of the order.
func (s *State) SeatLast(c *Combatant) {
	if s.Phase != Waiting && Seated(c) {
		s.unseat(c)
		s.Order, c.Owed = append(s.Order, c.Key), s.Shuffled
	}
}

// readyPowers starts c's turn for their gear: what is free is so again, and what is spent may recharge.
func (s *State) readyPowers(c *Combatant) {
	for _, g := range c.Powers {
		use := c.UseOf(g)
		if use == nil {
			continue
		}
		use.ThisTurn = false
		if c.Lacks(g) != "why.recharging" || !c.Active() || s.Rules.Waits(c) {
			continue
		}
		s.Subject = nil
		face := s.Die(c, roster.RechargeDie, "purpose.recharge")
		use.Spent = face < g.Recharge
		roll := s.Rolled(c, "purpose.recharge", face, nil).Only(events.Own, c).House("powers")
		roll.Against(g.Recharge, nil, nil, !use.Spent).Label("gear", &g.Label).Say("log.recharge")
	}
}

// Remedy is what gear does where it lands, besides damage and conditions. House names the rule behind its healing.
func (s *State) Remedy(by *Combatant, g *roster.Gear, target *Combatant, house string) {
	if g.Follows {
		s.remedy(by, g, target, house)
	}
}

func (s *State) remedy(by *Combatant, g *roster.Gear, target *Combatant, house string) {
	for i := range g.Cures {
		s.Cure(target, g.Cures[i].Key)
	}
	switch dead := target.Status == roster.Dead; {
	case dead && g.Raises:
		health := 1
		if g.Heals != nil {
			health = max(1, s.RollAmount(by, g.Heals, "purpose.healing"))
		}
		s.SetStatus(target, roster.Active, "powers")
		target.Damage, target.Temporary = target.MaxDamage, 0
		s.Heal(target, health, "powers")
	case g.Heals != nil && (!dead || g.List == "items"):
		s.Heal(target, s.RollAmount(by, g.Heals, "purpose.healing"), house)
	}
	bearer := target
	if g.Offensive {
		bearer = by
	}
	if g.Temporary != nil && bearer.Present() && !s.unaffected(bearer) {
		amount := s.RollAmount(by, g.Temporary, "purpose.temporary")
		bearer.Temporary = max(bearer.Temporary, min(amount, schema.MaxNumber))
		e := s.Ruling("log.temporary", "powers").Target(bearer)
		e.For(events.Own, bearer).Int("temporary", bearer.Temporary)
	}
	switch {
	case g.Push == 0 || target == by || !target.Present() || !s.Meets(g.PushIf, by, target, g):
	case g.Pulls:
		s.pull(target, by, g.Push)
	default:
		e := s.Ruling("log.pushed", "powers").Target(target).Count("feet", g.Push)
		if by.At.On && target.At.On {
			s.shove(target, by, g.Push, e)
		}
		s.Rules.Pushed(target)
	}
}

// drain heals whoever dealt a blow by their gear's share of it.
func (s *State) drain(b *Blow) {
	c, amount := b.From, b.Taken*b.Weapon.Drain/100
	if amount > 0 && c != b.To && c.Active() && !s.unaffected(c) {
		s.Heal(c, amount, "powers")
	}
}

// Catches appends those on whom c's gear lands when it is aimed at a point.
func (s *State) Catches(caught []*Combatant, c *Combatant, g *roster.Gear, at board.Place) []*Combatant {
	var beam board.Beam
	centre := c.At
	if g.Radius == 0 {
		return caught
	} else if g.Shape == board.Burst {
		centre = s.centre(c, at)
	}
	if g.Shape >= board.Cone {
		if !c.At.On || at == c.At {
			return caught
		}
		beam = s.Beam(c, g, at)
	}
	for _, o := range s.Roster {
		inside := false
		switch {
		case !o.At.On || LeavesOut(c, g, o) || !s.Affects(c, g, o):
		case g.Raises && (o.Status != roster.Dead || o.Side != c.Side), !g.Raises && !o.Present():
		case g.Shape == board.Burst:
			inside = s.DistanceTo(o, at) <= g.Radius
		case g.Shape == board.Around:
			inside = c.At.On && s.Within(c, o, g.Radius)
		default:
			inside = beam.Touches(o.At, o.Across)
		}
		if inside && (s.Terrain == nil || s.Look(centre, o).Wall < 0) {
			caught = append(caught, o)
		}
	}
	return caught
}

// Beam is c's cone or line, aimed at a point other than their own.
func (s *State) Beam(c *Combatant, g *roster.Gear, at board.Place) board.Beam {
	beam := s.Settings.Diagonals.Beam(g.Shape, c.At, c.Across, at, g.Radius)
	if g.Shape == board.Line && g.Width > 0 {
		beam.Widen(g.Width)
	}
	return beam
}

// LeavesOut reports whether c's area spares someone, wherever they stand.
func LeavesOut(c *Combatant, g *roster.Gear, o *Combatant) bool {
	return g.FromUser() && o == c || g.Radius > 0 && (g.Spares && o.Side == c.Side || g.SparesPack && c.Kin(o))
}
