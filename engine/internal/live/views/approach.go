package views

import (
	"cmp"
	"slices"

	"github.com/fray-engine/fray/engine/internal/core/board"
	"github.com/fray-engine/fray/engine/internal/core/command"
	"github.com/fray-engine/fray/engine/internal/core/roster"
)

// Approach is a move toward an enemy who is out of an action's reach. Reaches is whether the action is then legal.
type Approach struct {
	Target  string
	To      board.Place
	Feet    int
	Reaches bool
}

// mostApproaches keeps the list short in a crowd, and sidestep is how many feet a move strays to end clear of others.
const (
	mostApproaches = 12
	sidestep       = 8
)

// approaches lists the ways to close with the active enemies whom only distance or a wall keeps an action from,
// nearest first.
func (l *lister) approaches(
	action *Action, verb *command.Verb, form *command.Form, actor *roster.Combatant,
) (found []Approach) {
	s, reach := l.s, cmp.Or(action.Reach, board.Elsewhere)
	walled := s.Terrain != nil && form.Gear != nil && actor != nil && actor.At.On
	if !action.Hostile || action.Reach == 0 && !walled || l.at.On || !l.mayMove(actor) {
		return nil
	}
	feetTo := func(o *roster.Combatant) int {
		feet, _ := s.Distance(actor, o)
		return feet
	}
	far := slices.DeleteFunc(slices.Clone(l.visible), func(o *roster.Combatant) bool {
		return !o.Active() || !actor.Enemy(o) || s.Within(actor, o, reach) || feetTo(o) == board.Elsewhere
	})
	slices.SortStableFunc(far, func(a, b *roster.Combatant) int { return feetTo(a) - feetTo(b) })
	for _, o := range far {
		if len(found) == mostApproaches {
			break
		}
		fields := action.Command.Clone()
		l.aimAt(fields, form, o)
		legalFrom := func(at board.Place) bool {
			if l.moved == nil {
				l.moved = s.Clone()
			}
			l.moved.Roster[actor.Index].At = at
			return l.command.Parse(l.moved, verb, fields, nil) == nil && l.command.Check()
		}
		if !legalFrom(o.At) {
			continue
		}
		to := l.closing(actor, o, reach)
		if feet, can := l.feetTo(actor, nil, to); can && to != actor.At {
			found = append(found, Approach{l.viewer.ID(o.ID), to, feet, legalFrom(to)})
		}
	}
	return found
}

func (l *lister) mayMove(actor *roster.Combatant) bool {
	return l.s.HasTurn(actor) && l.s.Movement(actor) > 0 && l.s.Rules.Rooted(actor) == ""
}

// closing is where a move toward someone ends: once they are in reach, and clear of everyone if that loses nothing.
func (l *lister) closing(actor, o *roster.Combatant, reach int) board.Place {
	s, across := l.s, actor.Across+o.Across
	measure, left := s.Settings.Diagonals, s.Movement(actor)
	if s.Land.Map != nil {
		return s.Closing(actor, o, reach, left, l.viewer)
	}
	straight := measure.Approach(actor.At, o.At, across, reach, left)
	within := max(reach, measure.Distance(straight, o.At, across))
	return cmp.Or(board.Near(straight, 1, sidestep, func(at board.Place) bool {
		return s.Walk(actor, at) <= left && measure.Distance(at, o.At, across) <= within &&
			s.HasRoom(actor, at, beside, l.visible)
	}), straight)
}
