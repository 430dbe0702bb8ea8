package guildsmen

import (
	"slices"

	"github.com/fray-engine/fray/engine/internal/core/command"
	"github.com/fray-engine/fray/engine/internal/core/roster"
	"github.com/fray-engine/fray/engine/internal/core/schema"
	"github.com/fray-engine/fray/engine/internal/text/fault"
	"github.com/fray-engine/fray/engine/internal/text/messages"
)

var checkVerb = &command.Verb{
	Type: "check", Group: "other", Odds: true, Read: readCheck, Forms: command.Sampled(schema.TextOf("with", "nimble")),
	Fields: command.Fields(command.ByActor(
		&schema.Field{Name: "with", Type: schema.Choice, Choices: scoreNames, ChoiceKey: scoreKey, Required: true},
		&schema.Field{
			Name:      "difficulty",
			Type:      schema.Choice,
			Choices:   difficultyNames,
			ChoiceKey: difficultyKey,
			Or:        schema.Integer,
			GM:        true,
		},
		&schema.Field{Name: "specialty", Type: schema.Text, Advanced: true},
		helpersField,
		&schema.Field{Name: "target", Type: schema.Combatant, GM: true, Narrow: true},
		&schema.Field{Name: "against", Type: schema.Choice, Choices: scoreNames, ChoiceKey: scoreKey, GM: true},
		&schema.Field{
			Name: "kinds", Type: schema.List, GM: true, Advanced: true,
			Item: &schema.Field{Name: "kind", Type: schema.Choice, Choices: kindNames},
		},
		&schema.Field{Name: "action", Type: schema.Boolean, Advanced: true},
	), givenFields...),
}

// checking rolls a stat or a skill against a number, or against the command's target (G1, G4, G5).
type checking struct {
	given
	with, against         score
	kinds                 kind
	difficulty, specialty int
	helpers               []*roster.Combatant
	// action is whether it spends one.
	action bool
	// mistake counts only if they could make a check at all.
	mistake error
}

func readCheck(in *command.Input) (command.Terms, error) {
	with := readScore(in.Get("with"), 0)
	k := &checking{
		given:      readGiven(in),
		with:       with,
		against:    readScore(in.Get("against"), with),
		kinds:      fightOf(in.Command).options.kinds[with],
		difficulty: readDifficulty(in.Get("difficulty"), average),
		helpers:    readHelpers(in, "helpers"),
		action:     in.Bool("action"),
	}
	if in.Has("kinds") {
		k.kinds = 0
	}
	for _, item := range in.Get("kinds").List() {
		k.kinds |= 1 << slices.Index(kindNames, item.Str)
	}
	switch {
	case in.Has("difficulty") && in.Target != nil:
		k.mistake = messages.Invalid("difficulty", "guildsmen.why.opposed")
	case in.Has("against") && in.Target == nil:
		k.mistake = messages.Invalid("against", "guildsmen.why.noOpponent")
	case in.Has("specialty"):
		k.specialty, k.mistake = of(in.Actor).findSpecialty(with, in.Text("specialty"))
	}
	return k, nil
}

func (c *fighter) findSpecialty(skill score, name string) (int, error) {
	if bonus := c.specialty(skill, name); bonus > 0 {
		return bonus, nil
	}
	names := slices.DeleteFunc(c.specialties(skill), func(name string) bool { return name == "" })
	return 0, fault.Under("specialty", schema.Unknown(name, names, "specialty"))
}

func (k *checking) Check(c *order) {
	if k.action {
		c.NeedsAction()
	} else if c.Actor.Status != roster.Fled {
		c.NeedsActive()
	}
	if c.Target != nil {
		c.NeedsOther()
	}
	fightOf(c).mayHelp(c, "helpers", k.helpers, c.Actor, k.action)
	c.Reject(k.mistake)
}

func (k *checking) Run(c *order) {
	f, actor := fightOf(c), of(c.Actor)
	var mine, theirs check
	var help int
	if k.action {
		help = f.actWith(c, k.helpers, k.with)
	} else {
		help = f.help(c, k.helpers, actor, k.with)
	}
	f.prepareCheck(&mine, actor, k.with, k.kinds, k.given)
	mine.Bonus += f.Plus(k.specialty, "guildsmen.reason.specialty") + f.Plus(help, helped)
	if c.Target == nil {
		margin := f.against(f.ready(&mine), k.difficulty, "")
		f.Tally.Hit, f.Tally.Total, f.Tally.Totalled = margin >= 0, k.difficulty+margin, true
		return
	}
	f.Tally.Hit = f.Opposed(f.ready(&mine), f.simple(&theirs, of(c.Target), k.against, given{}, 0)) > 0
	if f.Tally.Hit {
		f.Ruling("guildsmen.log.winsCheck", "").Actor(c.Actor)
	} else {
		f.Ruling("guildsmen.log.losesCheck", "").Actor(c.Actor)
	}
}
