package tactics

import (
	"github.com/fray-engine/fray/engine/internal/core/ask"
	"github.com/fray-engine/fray/engine/internal/core/board"
	"github.com/fray-engine/fray/engine/internal/core/command"
	"github.com/fray-engine/fray/engine/internal/core/encounter"
	"github.com/fray-engine/fray/engine/internal/core/roster"
	"github.com/fray-engine/fray/engine/internal/core/schema"
	"github.com/fray-engine/fray/engine/internal/dice"
)

// Plain is a game's plain play of one turn, less its end.
type Plain func(p *Player, c *roster.Combatant)

// Rally has c's allies do what they can, out of turn, to help an attack on a target.
type Rally func(p *Player, c, target *roster.Combatant)

// Mind chooses for those whose orders are Skilled.
type Mind interface {
	// Turn plays what is left of c's turn, less its end.
	Turn(c *roster.Combatant)
	// Minds reports whether c may want another answer than the default to this kind of question.
	Minds(c *roster.Combatant, kind string) bool
	// Answer returns the place of the option that c takes.
	Answer(c *roster.Combatant, q *ask.Question) int
}

// Player plays turns on a state by giving commands, as a person would.
type Player struct {
	S *encounter.State
	// Orders holds each combatant's, by Index.
	Orders []Orders
	// Script, when set, collects the commands that it gives, so that a trial can be replayed.
	Script *[]*schema.Value
	// Mind is nil when everyone plays plain.
	Mind Mind
	// Front holds one combatant back, for as long as a Mind has it so.
	Front Front

	plain Plain
	// peeking stops the turn at the first command of the one who has it.
	peeking bool
	// whim is the dice behind a random target, and focusing each side's one victim.
	whim     dice.Stream
	focusing []roster.Key
	// The rest is reused, so that a trial allocates nothing.
	command command.Command
	trip    board.Trip
	goal    board.Goal
	room    room
	walk    Walk
}

// NewPlayer returns a player for a state.
func NewPlayer(s *encounter.State, plain Plain, orders []Orders) *Player {
	return &Player{S: s, Orders: orders, plain: plain, command: command.Command{S: s}}
}

// Reset readies the player for a trial with these dice.
func (p *Player) Reset(stream dice.Stream) { p.whim, p.focusing = stream, p.focusing[:0] }

// Turn plays what is left of the turn under way, and ends it.
func (p *Player) Turn() {
	s := p.S
	if c := s.Turn(); c.Active() {
		p.Act(c)
	}
	if !s.Running() {
		return
	}
	if p.Script != nil {
		*p.Script = append(*p.Script, EndTurn())
	}
	s.EndTurn()
}

// Act plays what is left of c's turn, less its end.
func (p *Player) Act(c *roster.Combatant) {
	if p.Mind != nil && p.Orders[c.Index].Skilled {
		p.Mind.Turn(c)
	} else {
		p.plain(p, c)
	}
}

// Plainly is Act in the plain style, whatever c's own.
func (p *Player) Plainly(c *roster.Combatant) { p.plain(p, c) }

// Try gives a command if the rules allow it and the fight is still on, and reports whether it did.
func (p *Player) Try(verb *command.Verb, actor, target *roster.Combatant, with command.Use) bool {
	c := &p.command
	c.Usually(verb, actor, target, with)
	if !p.S.Running() || !c.Check() {
		return false
	}
	if p.Script == nil || p.note(c) {
		c.Run()
	}
	return true
}

// Give runs a command that has passed its Check.
func (p *Player) Give(c *command.Command) {
	if p.Script == nil || p.note(c) {
		c.Run()
	}
}

// TryAt is Try for a command that is given a point.
func (p *Player) TryAt(verb *command.Verb, actor *roster.Combatant, at board.Place, with command.Use) bool {
	p.command.At = at
	done := p.Try(verb, actor, nil, with)
	p.command.At = board.Place{}
	return done
}

// Close has c move toward a target who is more than so many feet off, and stop once they are not.
func (p *Player) Close(move *command.Verb, c, target *roster.Combatant, reach int) {
	if p.OnGround(c) {
		p.cross(move, c, target, reach)
	} else if c.At.On {
		p.approach(move, c, target, reach)
	}
}

// Nearest returns whoever else is active, in sight and closest to c on the map, or nil.
func (p *Player) Nearest(c *roster.Combatant) *roster.Combatant {
	return p.closest(c, func(o *roster.Combatant) bool { return o != c && !o.Neutral && !o.Hidden })
}

func (p *Player) closest(c *roster.Combatant, counts func(o *roster.Combatant) bool) (found *roster.Combatant) {
	least := 0
	for _, o := range p.S.Roster {
		feet, known := p.S.Distance(c, o)
		if !known || !o.Active() || !counts(o) || found != nil && feet >= least {
			continue
		}
		if p.S.Terrain != nil {
			feet = max(feet, p.Feet(c, c.At, Aim(c, o, p.S.Settings.Nearby))+p.S.Settings.Nearby)
		}
		if found == nil || feet < least {
			found, least = o, feet
		}
	}
	return found
}

func (p *Player) approach(move *command.Verb, c, target *roster.Combatant, reach int) {
	s := p.S
	to := c.At
	if !s.Within(c, target, reach) {
		to = s.Settings.Diagonals.Approach(c.At, target.At, c.Across+target.Across, reach, s.Movement(c))
	}
	if to = p.Leashed(c, to, s.Movement(c)); to != c.At {
		p.TryAt(move, c, to, command.Nothing())
	}
}

// InSight reports whether c has an active enemy who is not hidden.
func (p *Player) InSight(c *roster.Combatant) bool {
	for _, o := range p.S.Roster {
		if o.Active() && c.Enemy(o) && !o.Hidden {
			return true
		}
	}
	return false
}

// Quarry returns the active enemy that c's orders choose, other than spare, or nil. On a map, one whom they cannot get
// at gives way to the nearest.
func (p *Player) Quarry(c *roster.Combatant, spare roster.Key) *roster.Combatant {
	quarry := p.chosen(c, spare)
	if p.S.Terrain != nil && quarry != nil && quarry.At.On && c.At.On {
		return p.attainable(c, quarry, spare)
	}
	return quarry
}

func (p *Player) chosen(c *roster.Combatant, spare roster.Key) *roster.Combatant {
	if prey := p.Prey(c); prey != nil && prey.Key != spare {
		return prey
	}
	targeting, shy := p.Orders[c.Index].targeting, p.Orders[c.Index].Skilled && p.InSight(c)
	var weak *roster.Combatant
	count := 0
	for _, o := range p.S.Roster {
		if !o.Active() || !c.Enemy(o) || o.Key == spare || shy && o.Hidden {
			continue
		}
		if targeting == firstListed {
			return o
		}
		if weak == nil || o.Left() < weak.Left() {
			weak = o
		}
		count++
	}
	switch {
	case count == 0 || targeting == weakest:
		return weak
	case targeting == focusFire:
		return p.focus(c, weak, spare, shy)
	case targeting == nearest && c.At.On:
		fair := func(o *roster.Combatant) bool { return c.Enemy(o) && o.Key != spare && (!shy || !o.Hidden) }
		if found := p.closest(c, fair); found != nil {
			return found
		}
	}
	return p.anyOf(c, count, spare, shy)
}

// anyOf has one whim for each combatant and round, apart from the dice, so that a replay needs none of it.
func (p *Player) anyOf(c *roster.Combatant, count int, spare roster.Key, shy bool) *roster.Combatant {
	whim := p.whim.Trial(uint64(p.S.Round)<<32 | uint64(c.Key)) //nolint:gosec // Neither is negative.
	pick := whim.Die(count)
	for _, o := range p.S.Roster {
		if o.Active() && c.Enemy(o) && o.Key != spare && (!shy || !o.Hidden) {
			pick--
		}
		if pick == 0 {
			return o
		}
	}
	return nil
}

// focus returns the victim of c's side, who stays the same until they drop.
func (p *Player) focus(c, next *roster.Combatant, spare roster.Key, shy bool) *roster.Combatant {
	for len(p.focusing) <= c.Team {
		p.focusing = append(p.focusing, 0)
	}
	victim := p.S.Get(p.focusing[c.Team])
	switch {
	case victim == nil || !victim.Active():
		p.focusing[c.Team] = next.Key
	case victim.Key != spare && (!shy || !victim.Hidden):
		return victim
	}
	return next
}
