package guildsmen

import (
	"github.com/fray-engine/fray/engine/internal/core/ask"
	"github.com/fray-engine/fray/engine/internal/core/command"
	"github.com/fray-engine/fray/engine/internal/core/roster"
	"github.com/fray-engine/fray/engine/internal/core/schema"
	"github.com/fray-engine/fray/engine/internal/text/messages"
)

var (
	standDownField = schema.Keyed("guildsmen.field", &schema.Field{
		Name: "standDown", Type: schema.Choice, Choices: []string{"yield", "flee"}, GM: true, Advanced: true,
	})[0]
	parleyFields = command.Fields(command.ByActor(command.TargetField, helpersField, standDownField,
		&schema.Field{Name: "wholeSide", Key: "guildsmen.field.wholeSide", Type: schema.Boolean}), givenFields...)
	toAll = []*schema.Value{schema.BoolOf("wholeSide", true)}
)

var parleyVerbs = []*command.Verb{
	{
		Type: "talkDown", Group: "escape", Odds: true, Aim: command.AtEnemy, Read: readParley, WayOut: toAll,
		Fields: parleyFields,
	},
	{
		Type: "demoralise", Group: "escape", Odds: true, Aim: command.AtEnemy, Read: readParley, WayOut: toAll,
		Fields: command.Fields(parleyFields, &schema.Field{Name: "props", Type: schema.Boolean, GM: true}),
	},
}

// parley talks an enemy down or demoralises them (G21).
type parley struct {
	given
	helpers                     []*roster.Combatant
	threatens, wholeSide, props bool
	// ruled is set once the GM has said how the losers stand down, and replied once a player has said whether to.
	ruled, flee, replied, accepted bool
}

func readParley(in *command.Input) (command.Terms, error) {
	how := in.Choice("standDown")
	return &parley{
		given: readGiven(in), helpers: readHelpers(in, "helpers"),
		threatens: in.Verb.Type == "demoralise", wholeSide: in.Bool("wholeSide"), props: in.Bool("props"),
		ruled: how != nil, flee: how != nil && how.Str == "flee",
		replied: in.Answers.Has("accept"), accepted: in.Answers.Bool("accept"),
	}, nil
}

func (p *parley) Check(c *order) {
	c.NeedsBegun()
	c.NeedsAction()
	c.NeedsOther()
	c.Refuse("target", c.Target, command.Out(c.Target))
	fightOf(c).mayHelp(c, "helpers", p.helpers, c.Actor, true)
	switch {
	case !c.Actor.Enemy(c.Target):
		c.Restrict("target", c.Target, "why.notEnemy").Obvious()
	case p.threatens && of(c.Actor).spares(of(c.Target)) != "":
		c.Restrict("target", c.Actor, "guildsmen.why.friendly")
	}
}

// Run rolls social against the competence of the best listener.
func (p *parley) Run(c *order) {
	f, listeners := fightOf(c), p.listeners(c)
	f.Action(c.Actor, c.Verb.Type, "guildsmen.log.parley").Target(c.Target).House("notFighting")
	var mine, theirs check
	help := f.actWith(c, p.helpers, social)
	f.prepareCheck(&mine, of(c.Actor), social, f.options.kinds[social], p.given)
	mine.Bonus += f.Plus(help, helped)
	if p.props {
		mine.Bonus += f.Plus(f.options.propsBonus, "guildsmen.reason.props")
		f.Cite("propsBonus")
	}
	f.Tally.Hit = f.Opposed(f.ready(&mine), f.simple(&theirs, listeners[0], competence, given{}, 0)) > 0
	if f.Tally.Hit {
		p.standDown(c, listeners)
	} else {
		f.Ruling("guildsmen.log.notSwayed", "notFighting").Actor(listeners[0].base())
	}
}

// listeners are those whom it would sway, with the one who rolls first.
func (p *parley) listeners(c *order) []*fighter {
	all := []*fighter{of(c.Target)}
	for _, o := range c.S.Roster {
		if !p.wholeSide || !o.Ally(c.Target) || !o.Active() || o == c.Actor {
			continue
		}
		all = append(all, of(o))
		if of(o).now().scores[competence] > all[0].now().scores[competence] {
			all[0], all[len(all)-1] = of(o), all[0]
		}
	}
	return all
}

// standDown has the losers yield or flee, as the GM chooses. Only a player who was addressed is asked whether to.
func (p *parley) standDown(c *order, losers []*fighter) {
	f := fightOf(c)
	if !p.ruled {
		f.Ask(nil, "standDown", standDownQuestion)
	}
	for _, loser := range losers {
		addressed := loser.base() == c.Target
		if loser.Player && addressed && !p.replied {
			f.Ask(c.Target, "accept", acceptQuestion)
		}
		switch {
		case loser.Player && !addressed:
			f.Ruling("guildsmen.log.freeToYield", "notFighting").Actor(loser.base())
		case loser.Player && !p.accepted:
			f.Ruling("guildsmen.log.refuses", "notFighting").Actor(loser.base())
		case p.flee && f.Rooted(loser.base()) == "":
			f.SetStatus(loser.base(), roster.Fled, "notFighting")
		default:
			f.SetStatus(loser.base(), roster.Yielded, "notFighting")
		}
	}
}

func standDownQuestion() *ask.Question {
	return &ask.Question{Text: messages.Say("guildsmen.ask.standDown"), Options: []ask.Option{
		{Label: messages.Say("guildsmen.standDown.yield"), Answer: schema.TextOf("standDown", "yield")},
		{Label: messages.Say("guildsmen.standDown.flee"), Answer: schema.TextOf("standDown", "flee")},
	}}
}

func acceptQuestion() *ask.Question {
	return &ask.Question{Text: messages.Say("guildsmen.ask.accept"), Options: []ask.Option{
		{Label: messages.Say("guildsmen.accept.no"), Answer: schema.BoolOf("accept", false)},
		{Label: messages.Say("guildsmen.accept.yes"), Answer: schema.BoolOf("accept", true)},
	}}
}
