package guildsmen

import (
	"github.com/fray-engine/fray/engine/internal/core/command"
	"github.com/fray-engine/fray/engine/internal/core/roster"
	"github.com/fray-engine/fray/engine/internal/core/schema"
)

var escapeFields = command.Fields(
	command.ByActor(
		&schema.Field{Name: "together", Key: "guildsmen.field.together", Type: schema.Boolean},
	),
	givenFields...)

var (
	fleeVerb = &command.Verb{
		Type:      "flee",
		Role:      command.Retreat,
		Group:     "escape",
		Odds:      true,
		Contested: true,
		Usual:     &escaping{},
		Read:      readEscape,
		Fields:    escapeFields,
	}
	hideVerb = &command.Verb{
		Type: "hide", Group: "escape", Odds: true, Contested: true, Read: readEscape, Fields: escapeFields,
	}
	yieldVerb = &command.Verb{
		Type: "yield", Group: "escape", Usual: &command.Rule{May: mayYield, Does: yield}, Fields: command.ByActor(),
	}
)

func mayYield(c *order) {
	c.NeedsBegun()
	c.NeedsActive()
	c.Restrict("actor", c.Actor, fightOf(c).idle(of(c.Actor), stunned))
}

// yield is free at any time.
func yield(c *order) { c.S.SetStatus(c.Actor, roster.Yielded, "") }

// escaping runs or hides, alone or as a side (G21). Its odds are of everyone getting away.
type escaping struct {
	given
	hiding bool
	// others go with the actor.
	others []*roster.Combatant
}

func readEscape(in *command.Input) (command.Terms, error) {
	f, e := fightOf(in.Command), &escaping{given: readGiven(in), hiding: in.Verb.Type == "hide"}
	for _, o := range f.Roster {
		if in.Bool("together") && joinsUnasked(in.Command, o) && in.Willing(o) &&
			f.idle(of(o), 0) == "" && f.Rooted(o) == "" && f.busy(in.Command, of(o), true) == "" &&
			(e.hiding || !f.Cornered(o)) {
			e.others = append(e.others, o)
		}
	}
	return e, nil
}

func (*escaping) Check(c *order) {
	c.NeedsBegun()
	c.NeedsAction()
	c.Restrict("actor", c.Actor, fightOf(c).Rooted(c.Actor))
}

func (*escaping) AllOrNothing() {}

func (*escaping) Run(c *order) { c.RunSteps() }

func (e *escaping) Steps() int { return 1 + len(e.others) }

func (e *escaping) Step(c *order, i int) {
	f, runner := fightOf(c), c.Actor
	if i == 0 {
		for _, o := range e.others {
			c.Confer(o, c.Actor, "guildsmen.ask.escape")
		}
	} else {
		runner = e.others[i-1]
	}
	if c.Spends() {
		f.Spend(runner)
	}
	f.Tally.Hit = f.escape(of(runner), e.hiding, e.given)
}

// escape is nimble against the fastest enemy who can chase, or sneaky against the best investigate (G21).
func (f *fight) escape(c *fighter, hiding bool, gm given) bool {
	mine, theirs, action, sentence := nimble, nimble, "flee", "log.flee"
	if hiding {
		mine, theirs, action, sentence = sneaky, investigate, "hide", "guildsmen.log.hide"
	}
	f.Action(c.base(), action, sentence).House("notFighting")
	f.Subject = c.base()
	var best *fighter
	for _, o := range f.Roster {
		follows := o.Enemy(c.base()) && o.Active() &&
			(hiding || f.Rooted(o) == "" && !f.Waits(o) && f.CanChase(o, c.base()))
		if follows && (best == nil || of(o).now().scores[theirs] > best.now().scores[theirs]) {
			best = of(o)
		}
	}
	away := best == nil || f.outdoes(c, mine, gm, best, theirs)
	if away {
		f.SetStatus(c.base(), roster.Fled, "notFighting")
	} else {
		f.Ruling("guildsmen.log.notAway", "notFighting").Actor(c.base())
	}
	return away
}
