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
	return form.Gear != nil && (form.Gear.Radius > 0 || form.Gear.Leaves != nil) && schema.Find(verb.Fields, "at") != nil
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
	default:
		l.aimMove(fields, actor)
	}
	return true
}

// measurePoint adds how far off the point is that an action was aimed at, and whom it would catch.
func (l *lister) measurePoint(action *Action, actor *roster.Combatant, gear *roster.Gear) {
	if action.Radius == 0 {
		l.measureMove(action, actor)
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
		if leaves := form.Gear.Leaves; leaves != nil && action.Radius == 0 && actor.At.On {
			action.Radius = (leaves.Wide(0) + 1) / 2
		}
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
	if l.shades && verb.Type == "move" && l.mayMove(actor) {
		action.Ground = l.ground(actor)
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
		if verb.Type == "move" && l.s.HasTurn(actor) && !l.at.On && l.worthAWay(actor, feet) {
			action.Steps = append(action.Steps, l.step(actor, o))
		}
	}
}

// worthAWay reports whether someone so many feet off is among the nearest. Among walls, each step is a search.
func (l *lister) worthAWay(actor *roster.Combatant, feet int) bool {
	nearer := 0
	for i := 0; l.s.Land.Map != nil && i < len(l.visible); i++ {
		if other, known := l.s.Distance(actor, l.visible[i]); known && other < feet && l.visible[i].Present() {
			nearer++
		}
	}
	return nearer <= mostApproaches
}

func (l *lister) step(actor, o *roster.Combatant) Step {
	measure, feet := l.s.Settings.Diagonals, l.s.Movement(actor)
	toward := measure.Approach(actor.At, o.At, actor.Across+o.Across, min(beside, l.s.Settings.Nearby), feet)
	away := measure.Step(actor.At, o.At, -feet)
	if l.s.Land.Map != nil {
		toward = l.s.Closing(actor, o, beside, feet, l.viewer)
		away = l.s.Backing(actor, away, feet, l.viewer)
	}
	toward.On, away.On = toward != actor.At, away != actor.At
	return Step{l.viewer.ID(o.ID), toward, away}
}
