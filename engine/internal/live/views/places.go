package views

import (
	"cmp"

	"github.com/fray-engine/fray/engine/internal/core/board"
	"github.com/fray-engine/fray/engine/internal/core/command"
	"github.com/fray-engine/fray/engine/internal/core/roster"
	"github.com/fray-engine/fray/engine/internal/core/schema"
)

// beside is how many feet short of someone a step toward them stops.
const beside = 5

// Distance is the feet from an actor to someone.
type Distance struct {
	ID   string `shape:"key"`
	Feet int
}

// Step is where the movement that is left leads, straight toward someone and straight away from them.
// A way that leads nowhere is left out.
type Step struct {
	ID           string      `shape:"key"`
	Toward, Away board.Place `shape:"optional"`
}

func isArea(verb *command.Verb, form *command.Form) bool {
	return form.Gear != nil && form.Gear.Radius > 0 && schema.Find(verb.Fields, "at") != nil
}

// aimAtPoint gives a command the list's point, and reports whether it takes one.
func (l *lister) aimAtPoint(
	fields *schema.Value,
	verb *command.Verb,
	form *command.Form,
	actor *roster.Combatant,
) bool {
	switch {
	case isArea(verb, form):
		fields.Set(l.at.Member("at"))
	case verb.Type != "move" || !actor.At.On:
		return false
	case l.s.Running() && l.s.Walk(actor, l.at) > l.s.Movement(actor):
		fields.Set(l.s.Settings.Diagonals.Step(actor.At, l.at, l.s.Movement(actor)).Member("to"))
	default:
		fields.Set(l.at.Member("to"))
	}
	return true
}

// measurePoint adds how far off the point is that an action was aimed at, and whom it would catch.
func (l *lister) measurePoint(action *Action, actor *roster.Combatant, gear *roster.Gear) {
	if action.Radius == 0 {
		action.Feet = l.s.Walk(actor, board.PlaceOf(action.Command.Get("to")))
		return
	}
	at := l.at.Beside(actor.At)
	if actor.At.On {
		action.Feet = l.s.DistanceTo(actor, at)
	}
	l.measureArea(action, actor, gear, at)
}

// measure adds what the action can be aimed at and, on the map, how far everyone is.
func (l *lister) measure(action *Action, verb *command.Verb, form *command.Form, actor *roster.Combatant) {
	if form.Gear != nil && schema.Find(verb.Fields, "targets") != nil {
		action.Radius, action.Free = form.Gear.Radius, form.Gear.Free
		if form.Gear.FromUser() {
			action.Shape = board.ShapeNames[form.Gear.Shape]
		}
		if most := l.s.MostTargets(actor, form.Gear); most > 1 {
			action.MaxTargets = most
		}
	}
	if l.at.On {
		l.measurePoint(action, actor, form.Gear)
	} else if target := l.s.Get(action.Command.Int("target")); action.Shape != "" && actor.At.On && target != nil {
		l.measureArea(action, actor, form.Gear, cmp.Or(target.At, actor.At))
	}
	if actor == nil || !actor.At.On || verb.Aim == command.Unaimed && verb.Type != "move" {
		return
	}
	if form.Gear != nil && form.Gear.Reach != roster.Anywhere {
		action.Reach = form.Gear.Reach
	}
	for _, o := range l.visible {
		feet, known := l.s.Distance(actor, o)
		if !known || o == actor || !o.Present() || feet == board.Elsewhere {
			continue
		}
		action.Distances = append(action.Distances, Distance{l.viewer.ID(o.ID), feet})
		if verb.Type == "move" && l.s.HasTurn(actor) && !l.at.On {
			action.Steps = append(action.Steps, l.step(actor, o))
		}
	}
}

func (l *lister) step(actor, o *roster.Combatant) Step {
	measure, feet := l.s.Settings.Diagonals, l.s.Movement(actor)
	toward := measure.Approach(actor.At, o.At, actor.Across+o.Across, min(beside, l.s.Settings.Nearby), feet)
	away := measure.Step(actor.At, o.At, -feet)
	toward.On, away.On = toward != actor.At, away != actor.At
	return Step{l.viewer.ID(o.ID), toward, away}
}
