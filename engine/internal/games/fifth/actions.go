package fifth

import (
	"github.com/fray-engine/fray/engine/internal/core/command"
	"github.com/fray-engine/fray/engine/internal/core/encounter"
	"github.com/fray-engine/fray/engine/internal/core/roster"
	"github.com/fray-engine/fray/engine/internal/core/schema"
	"github.com/fray-engine/fray/engine/internal/text/messages"
)

// The actions that a sheet may allow as bonus actions, in the order of quickNames.
const (
	dashing = iota
	disengaging
	hidingAway
)

var quickNames = []string{"dash", "disengage", "hide"}

var (
	dashVerb      = quickVerb(dashing, "move", dash)
	disengageVerb = quickVerb(disengaging, "other", disengage)
	dodgeVerb     = &command.Verb{
		Type: "dodge", Group: "other", Usual: &command.Rule{May: mayAct, Does: dodge}, Fields: command.ByActor(),
	}
	helpVerb = &command.Verb{
		Type: "help", Group: "other", Aim: command.AtEnemy, Usual: &command.Rule{May: mayHelp, Does: help},
		Fields: command.ByActor(command.TargetField),
	}
	utilizeVerb = &command.Verb{
		Type: "utilize", Group: "other", Read: readUtilize,
		Fields: command.ByActor(&schema.Field{Name: "text", Type: schema.Text, Max: schema.MaxNote}),
	}
)

// quickly is an action that takes the bonus action instead, where the sheet allows that and it is unspent.
type quickly struct {
	kind int
	does func(c *order)
	// slowly takes the action even so.
	slowly bool
}

var slowlyField = gearField(schema.Field{Name: "action", Type: schema.Boolean, Advanced: true})

func quickVerb(kind int, group string, does func(c *order)) *command.Verb {
	return &command.Verb{
		Type: quickNames[kind], Group: group, Usual: &quickly{kind: kind, does: does}, Fields: command.ByActor(slowlyField),
		Read: func(in *command.Input) (command.Terms, error) { return &quickly{kind, does, in.Bool("action")}, nil },
		Forms: func(_ *encounter.State, actor *roster.Combatant) []command.Form {
			if of(actor).costOf(kind) == action {
				return []command.Form{{Unused: "action"}}
			}
			return []command.Form{
				{Label: messages.Say("fifth.form.quickly", messages.Say("fifth.command."+quickNames[kind]).As("deed"))},
			}
		},
	}
}

func (c *fighter) costOf(kind int) cost {
	if c.quick>>kind&1 != 0 && !c.bonusUsed {
		return bonusAction
	}
	return action
}

func (q *quickly) cost(c *order) cost {
	if q.slowly {
		return action
	}
	return of(c.Actor).costOf(q.kind)
}

func (q *quickly) Check(c *order) {
	c.NeedsBegun()
	if f := fightOf(c); q.cost(c) == action && f.hasHaste(of(c.Actor)) {
		f.needsWits(c)
	} else {
		f.needs(c, q.cost(c))
	}
	if q.kind == hidingAway {
		mayHide(c)
	}
}

func (q *quickly) Run(c *order) {
	actor := of(c.Actor)
	actor.hurried = actor.hurried || q.cost(c) == action && fightOf(c).hasHaste(actor)
	fightOf(c).spend(c, q.cost(c))
	q.does(c)
}

func dash(c *order) {
	of(c.Actor).dashes++
	c.S.Action(c.Actor, "dash", "fifth.log.dash")
}

func disengage(c *order) {
	of(c.Actor).disengaged = true
	c.S.Action(c.Actor, "disengage", "fifth.log.disengage")
}

func dodge(c *order) {
	c.Spend()
	of(c.Actor).dodging = true
	c.S.Action(c.Actor, "dodge", "fifth.log.dodge")
}

// dodges reports whether c still has the good of their Dodge (F2).
func (f *fight) dodges(c *fighter) bool { return c.dodging && c.able() && f.speed(c) > 0 }

func mayHelp(c *order) {
	mayAct(c)
	c.NeedsOther()
	if !c.Actor.Ally(c.Target) {
		c.NeedsWithin(square)
	}
}

// help gives advantage to an ally's next attack on an enemy, or to an ally's next check (F2).
func help(c *order) {
	c.Spend()
	of(c.Actor).helping = c.Target.Key
	sentence := "fifth.log.distract"
	if c.Actor.Ally(c.Target) {
		sentence = "fifth.log.assist"
	}
	c.S.Action(c.Actor, "help", sentence).Target(c.Target)
}

func readUtilize(in *command.Input) (command.Terms, error) {
	text := in.Text("text")
	return &command.Rule{May: mayAct, Does: func(c *order) {
		c.Spend()
		c.S.Action(c.Actor, "utilize", "fifth.log.utilize").Word("text", text)
	}}, nil
}
