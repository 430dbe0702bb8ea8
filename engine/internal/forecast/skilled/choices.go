package skilled

import (
	"github.com/fray-engine/fray/engine/internal/core/command"
	"github.com/fray-engine/fray/engine/internal/core/game"
	"github.com/fray-engine/fray/engine/internal/core/roster"
	"github.com/fray-engine/fray/engine/internal/core/schema"
	"github.com/fray-engine/fray/engine/internal/core/tactics"
)

// mostChoices keeps the list for a crowd to what can be weighed.
const mostChoices = 60

// Choices lists the distinct legal commands of whoever has the turn, with the one that they would give first.
// It changes nothing in the fight.
func Choices(g *game.Game, player *tactics.Player) []*schema.Value {
	c := player.S.Turn()
	if c == nil {
		return nil
	}
	// Someone plain has the same to choose from, so a mind is lent for the listing.
	lent := tactics.NewPlayer(player.S, g.Plain, player.Orders)
	if m, ok := player.Mind.(*mind); ok {
		m.Guide(lent)
	} else {
		plan := newPlan(g, lent, nil, Effort{none: true})
		for done := false; !done; {
			done = plan.Step()
		}
		plan.Guide(lent)
	}
	list := listing{mind: lent.Mind.(*mind)}
	list.recast()
	list.add(player.Next())
	if list.members[c.Index].role != nil && c.Active() {
		list.scored(c)
		list.rest(c)
	}
	if player.S.Rules.HoldsTurn(c) == "" {
		list.commands = list.commands[:min(len(list.commands), mostChoices-1)]
		list.add(tactics.EndTurn())
	}
	return list.commands
}

type listing struct {
	*mind
	commands []*schema.Value
}

func (l *listing) add(it *schema.Value) {
	for _, other := range l.commands {
		if other.Same(it) {
			return
		}
	}
	if len(l.commands) < mostChoices {
		l.commands = append(l.commands, it)
	}
}

// scored adds the first step of each option, best first: a walk toward it, a step back before it, or the move itself.
func (l *listing) scored(c *roster.Combatant) {
	if l.s.Rules.HoldsTurn(c) != "" {
		return
	}
	l.weigh(c, true, true)
	for it := l.pick(c); it != nil && len(l.commands) < mostChoices; it = l.pick(c) {
		l.add(l.player.First(func() { l.make(c, it) }))
		if it.readying == nil && l.aim(c, it).Check() {
			l.add(l.command.Member())
		}
		it.score = 0
	}
}

// rest adds the legal moves that score nothing, such as a potion at full health.
func (l *listing) rest(c *roster.Combatant) {
	orders := &l.player.Orders[c.Index]
	bound := orders.Weapon != tactics.Usual
	for _, m := range l.members[c.Index].moves {
		if m.readies() && (!bound || m.With == command.Weapon(orders.Weapon)) && m.aim(&l.command, l.s, c, nil).Check() {
			l.add(l.command.Member())
		}
	}
	for _, o := range l.listed {
		for _, e := range l.members[o.Index].against.list() {
			wanted := (e.radius == 0 || !o.At.On) && !forbids(orders, bound, &e, c == o) && l.s.Rules.HoldsTurn(c) == ""
			if wanted && e.aim(&l.command, l.s, c, o).Check() {
				l.add(l.command.Member())
			}
		}
	}
}
