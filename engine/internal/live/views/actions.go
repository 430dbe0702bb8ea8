package views

import (
	"cmp"
	"slices"

	"github.com/fray-engine/fray/engine/internal/core/board"
	"github.com/fray-engine/fray/engine/internal/core/command"
	"github.com/fray-engine/fray/engine/internal/core/encounter"
	"github.com/fray-engine/fray/engine/internal/core/roster"
	"github.com/fray-engine/fray/engine/internal/core/schema"
	"github.com/fray-engine/fray/engine/internal/live/play"
	"github.com/fray-engine/fray/engine/internal/live/save"
	"github.com/fray-engine/fray/engine/internal/text/fault"
	"github.com/fray-engine/fray/engine/internal/text/messages"
)

// Action is a command that is legal now, or with a Reason one that a rule forbids.
type Action struct {
	Type        string `ts:"CommandType"`
	Label, Help messages.Value
	Group       string `ts:"ActionGroup"`
	Actor       string `shape:"optional"`
	// Role says what it is for, in words that fit every game.
	Role command.Role `shape:"optional"`
	// Odds is whether odds are given for it.
	Odds bool
	// Command is accepted as it stands. Required fields hold a legal value, and its target is the likeliest of Targets.
	Command *schema.Value
	// Targets may each replace the command's target. Enemies come first when the action is hostile.
	Targets []string `shape:"optional"`
	// Reason is why it is forbidden now, and Refused whom it cannot be aimed at, when the call asks for those.
	Reason  messages.Value `shape:"optional"`
	Refused []Refusal      `shape:"optional"`
	// MaxTargets is how many of Targets the command may name, if more than one.
	MaxTargets int `shape:"optional"`
	// Radius is set when it is aimed at a point, the command's "at", and catches everyone within so many feet.
	Radius int `shape:"optional"`
	// Shape is set when the area starts at the actor. Radius is then how far it goes from their edge.
	Shape string `shape:"optional" ts:"\"around\" | \"cone\" | \"line\""`
	// Outline has the corners of a cone or a line, each [x, y] in feet, as the command aims it.
	Outline [][]float64 `shape:"optional"`
	// Free is set when it takes no action.
	Free bool `shape:"optional"`
	// Reach is how many feet it carries, if there is a limit, and Distances how far off everyone is. Both need a map.
	Reach     int        `shape:"optional"`
	Distances []Distance `shape:"optional"`
	// Hostile is set when it is meant for an enemy, though Targets holds allies too, and may hold only them.
	Hostile bool `shape:"optional"`
	// Approaches lead toward each enemy who is out of reach, nearest first.
	Approaches []Approach `shape:"optional"`
	// Steps are where a move could lead, by id.
	Steps []Step `shape:"optional"`
	// Feet is how far off the call's point "at" is, and Caught whom an area would catch there. One with a Shape has
	// Caught without a point too, as the command aims it.
	Feet   int      `shape:"optional"`
	Caught []string `shape:"optional"`
	// Way is the points of a move that the call aimed, from where the actor stands.
	Way [][]float64 `shape:"optional" ts:"Spot[]"`
	// Ground covers where a move can end in this turn, if the call asks. Each is [left, top, right, bottom], in feet.
	Ground [][]float64 `shape:"optional"`
	// Fields describes what else the command takes, less its type, actor and target and what the label settles.
	Fields []Field
}

// Refusal is why an action cannot be aimed at someone.
type Refusal struct {
	Target string
	Reason messages.Value
}

// ActionsOptions say whose actions are wanted. With OneActor they are Actor's, and with NoActor nobody's.
// Actions that have no actor are always listed. With Refused, so are those that a rule forbids.
type ActionsOptions struct {
	Seat                       play.Seat
	OneActor, NoActor, Refused bool
	Actor                      string
	// At keeps only the moves and the areas, and aims them there. A move goes as far that way as it can.
	At board.Place
	// Ground asks where a move can end.
	Ground bool
}

// lister finds what is legal by asking each command's own Check, so the list cannot disagree with Do.
type lister struct {
	actions         []Action
	s               *encounter.State
	viewer          *roster.Viewer
	visible         roster.Roster
	refused, shades bool
	// held is set while everything waits on a question that the viewer cannot see.
	held bool
	// actual is set during the turn of someone unseen, when s is only how the fight seems.
	actual  *encounter.State
	at      board.Place
	command command.Command
	// moved is a copy of s in which whoever has the turn is tried at other places.
	moved *encounter.State
	// ranks is room for likeliest, which runs for every form of every actor.
	ranks [4]roster.Roster
	// targets are the indexes of those whom an action can be aimed at, and named the last few lists of them.
	targets []int
	named   [6]named
}

type named struct {
	targets []int
	ids     []string
}

// Actions returns the commands that are legal now for a seat.
func (f Fight) Actions(options ActionsOptions) ([]Action, error) {
	viewer, err := f.Viewer(options.Seat)
	if err != nil {
		return nil, err
	}
	l := f.lister(viewer)
	l.refused, l.at, l.shades = options.Refused, options.At, options.Ground
	actors, err := l.actors(options)
	switch {
	case err != nil:
		return nil, err
	case f.Pending() != nil && !l.held && l.at.On:
	case f.Pending() != nil && !l.held:
		f.listAnswers(l)
		for i := range l.actions {
			l.actions[i].Command = f.AnswerFor(viewer, l.actions[i].Command)
		}
	case f.Journal.Cursor() < save.MaxCommands:
		for _, actor := range append(actors, nil) {
			for _, verb := range f.Game.Verbs {
				if (viewer.GM() || !verb.GM()) && (actor != nil) == verb.Acted() {
					l.verb(verb, actor)
				}
			}
		}
	}
	return l.actions, nil
}

func (f Fight) lister(viewer *roster.Viewer) *lister {
	s, _ := f.Seeming(viewer)
	l := &lister{s: s, viewer: viewer, held: f.WaitsUnseen(viewer)}
	if f.TurnUnseen(viewer) {
		l.actual = f.Shown()
	}
	l.command = command.Command{Viewer: viewer, Listing: true}
	l.visible = slices.DeleteFunc(slices.Clone(s.Roster), func(c *roster.Combatant) bool { return !viewer.Sees(c) })
	return l
}

// actors returns those whose actions are wanted, with whoever has the turn first.
func (l *lister) actors(options ActionsOptions) (actors []*roster.Combatant, err error) {
	only := -1
	if options.OneActor {
		_, only, err = (&roster.Lookup{Roster: l.s.Roster, Viewer: l.viewer}).Resolve(options.Actor, false)
	}
	if err != nil || options.NoActor {
		return nil, fault.Under("actor", err)
	}
	for _, c := range l.visible {
		switch {
		case !l.viewer.Commands(c) || only >= 0 && c.Key != only:
		case l.s.HasTurn(c):
			actors = slices.Insert(actors, 0, c)
		default:
			actors = append(actors, c)
		}
	}
	return actors, nil
}

// legal reports whether a command would be accepted. It leaves it in l.command.
func (l *lister) legal(verb *command.Verb, fields *schema.Value) bool {
	return l.command.Parse(l.s, verb, fields, nil) == nil && l.command.Check()
}

// waits reports whether a command that seems legal has to wait for something that the viewer cannot see.
func (l *lister) waits(verb *command.Verb, fields *schema.Value) bool {
	if l.held || l.actual == nil {
		return l.held
	}
	c := command.Command{Viewer: l.viewer, Listing: true}
	return c.Parse(l.actual, verb, fields, nil) != nil || !c.Check()
}

func (l *lister) verb(verb *command.Verb, actor *roster.Combatant) {
	if verb.Aim != command.Unaimed && len(l.visible) == 0 {
		return
	}
	forms := verb.FormsFor(l.s, actor)
	for i := range forms {
		form, fields := &forms[i], play.CommandOf(verb.Type)
		if actor != nil {
			fields.Set(l.viewer.Member("actor", actor))
		}
		fields.Items = slices.Concat(fields.Items,
			l.viewer.ReadsAll(verb.Fields, form.Settled), l.viewer.ReadsAll(verb.Fields, form.Samples))
		action := actionOf(verb, form.Label, fields)
		if l.at.On && !l.aimAtPoint(fields, verb, form, actor) {
			continue
		}
		action.Role = verb.RoleOf(form)
		action.Hostile = verb.Aim == command.AtEnemy && !form.Unaimed && !form.Friendly
		if verb.Aim != command.Unaimed && !form.Unaimed && !l.at.On {
			l.aim(&action, verb, form, actor)
		}
		switch legal := l.legal(verb, fields); {
		case legal && l.waits(verb, fields):
			if !l.refused {
				continue
			}
			action.Reason = messages.Say(play.GMBusy)
		case legal:
			action.Odds = verb.Odds && !form.Sure && MayWeigh(&l.command, l.viewer)
			action.Fields = l.fields(verb, form, actor, fields)
		case l.refused && l.command.Telling():
			action.Reason = l.command.Why()
		default:
			continue
		}
		l.measure(&action, verb, form, actor)
		action.Approaches = l.approaches(&action, verb, form, actor)
		l.actions = append(l.actions, action)
	}
}

func (l *lister) aimAt(fields *schema.Value, form *command.Form, target *roster.Combatant) {
	fields.Set(l.viewer.Member("target", target))
	if form.Sample != nil {
		for _, sample := range form.Sample(target) {
			fields.Set(sample)
		}
	}
}

// aim lists the legal targets, likeliest first, and aims the command at the likeliest there is.
func (l *lister) aim(action *Action, verb *command.Verb, form *command.Form, actor *roster.Combatant) {
	l.aimAt(action.Command, form, l.visible[0])
	c := &l.command
	if c.Parse(l.s, verb, action.Command, nil) != nil {
		return
	}
	var first *roster.Combatant
	l.targets = l.targets[:0]
	for _, target := range l.likeliest(verb, form, actor) {
		c.Target = target
		switch {
		case c.Check():
			l.targets = append(l.targets, target.Index)
		case c.ActorRefused():
			l.aimAt(action.Command, form, target)
			return
		case l.refused && c.Telling() && (actor == nil || actor.Enemy(target) != friendly(verb, form)):
			first = cmp.Or(first, target)
			action.Refused = append(action.Refused, Refusal{l.viewer.ID(target.ID), c.Why()})
		}
	}
	if len(l.targets) > 0 {
		first, action.Targets = l.s.Roster[l.targets[0]], l.targetIDs()
	}
	if first != nil {
		l.aimAt(action.Command, form, first)
	}
}

// targetIDs names the targets just found. Most actions share theirs with another, which in a crowd is most of the list.
func (l *lister) targetIDs() []string {
	for _, known := range l.named {
		if slices.Equal(known.targets, l.targets) {
			return known.ids
		}
	}
	ids := make([]string, len(l.targets))
	for i, index := range l.targets {
		ids[i] = l.viewer.ID(l.s.Roster[index].ID)
	}
	copy(l.named[1:], l.named[:])
	l.named[0] = named{slices.Clone(l.targets), ids}
	return ids
}

func friendly(verb *command.Verb, form *command.Form) bool {
	return verb.Aim == command.AtFriend || form.Friendly
}

// likeliest orders those whom an actor might aim at: active enemies for what is hostile, and their own for what is not.
func (l *lister) likeliest(verb *command.Verb, form *command.Form, actor *roster.Combatant) roster.Roster {
	if actor == nil {
		return l.visible
	}
	ranks := &l.ranks
	for i := range ranks {
		ranks[i] = ranks[i][:0]
	}
	for _, target := range l.visible {
		rank := 0
		switch {
		case target == actor && form.Friendly, form.Heals && actor.Ally(target):
		case friendly(verb, form) && actor.Ally(target):
			rank = 1
		case friendly(verb, form):
			rank = 2
		case !actor.Enemy(target):
			rank = 3
		case !target.Active():
			rank = 1
		}
		// Healing is for the worst hurt first, and else for oneself.
		at := len(ranks[rank])
		for form.Heals && rank == 0 && at > 0 && needier(target, ranks[0][at-1], actor) {
			at--
		}
		ranks[rank] = append(ranks[rank], target)
		if at < len(ranks[rank])-1 {
			copy(ranks[rank][at+1:], ranks[rank][at:])
			ranks[rank][at] = target
		}
	}
	for _, rank := range ranks[1:] {
		ranks[0] = append(ranks[0], rank...)
	}
	return ranks[0]
}

func needier(c, than, healer *roster.Combatant) bool {
	return need(c) > need(than) || c == healer && need(c) == need(than)
}

// need is the thousandths of their maximum that someone has lost, and more for the fallen.
func need(c *roster.Combatant) int {
	if c.Status == roster.Unconscious {
		return 1001
	}
	return 1000 * c.Damage / c.MaxDamage
}

func actionOf(verb *command.Verb, label messages.Value, fields *schema.Value) Action {
	if label.Kind == messages.None {
		label = verb.Label()
	}
	return Action{
		Type:    verb.Type,
		Group:   verb.Group,
		Actor:   fields.Text("actor"),
		Label:   label,
		Help:    verb.Help(),
		Command: fields,
	}
}

// MayWeigh reports whether a viewer may have a checked command's odds: no other side's numbers go into them, or the
// GM allows that.
func MayWeigh(c *command.Command, viewer *roster.Viewer) bool {
	if viewer.GM() || c.S.Settings.PlayerOdds {
		return true
	}
	involved := []*roster.Combatant{c.Actor, c.Target, c.Opponent}
	// Whether there are odds for an area must not tell who is hidden in it.
	for i := 0; c.Many && i < len(c.Targets); i++ {
		if viewer.Sees(c.Targets[i]) {
			involved = append(involved, c.Targets[i])
		}
	}
	// An aimed command with no target finds one at random.
	random := c.Verb.Aim != command.Unaimed && c.Target == nil && !c.Many
	return !c.Verb.Contested && !random && !slices.ContainsFunc(involved, func(who *roster.Combatant) bool {
		return who != nil && (!viewer.OnSide(who.Side) || !viewer.Sees(who))
	})
}

// ActionsOf lists the legal forms of one command for one actor.
func (f Fight) ActionsOf(viewer *roster.Viewer, verb *command.Verb, actor *roster.Combatant) []Action {
	l := f.lister(viewer)
	l.verb(verb, actor)
	return l.actions
}
