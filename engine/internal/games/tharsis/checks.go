package tharsis

import (
	"slices"

	"github.com/fray-engine/fray/engine/internal/core/ask"
	"github.com/fray-engine/fray/engine/internal/core/command"
	"github.com/fray-engine/fray/engine/internal/core/encounter"
	"github.com/fray-engine/fray/engine/internal/core/roster"
	"github.com/fray-engine/fray/engine/internal/core/schema"
	"github.com/fray-engine/fray/engine/internal/core/traits"
)

// scoreField says what a check or a save is made with: a score, or a name in the sheet's "saves".
var scoreField = schema.Field{
	Name: "with", Type: schema.Choice, Choices: []string{"strength", "dexterity"}, ChoiceKey: "tharsis.sheet",
	Or: schema.Text, Required: true,
}

const usualDifficulty = 10

var checkVerb = &command.Verb{
	Type: "check", Group: "other", Odds: true, Read: readCheck, Forms: command.Sampled(schema.TextOf("with", "dexterity")),
	Fields: command.ByActor(new(scoreField),
		&schema.Field{Name: "difficulty", Type: schema.Integer, GM: true},
		&schema.Field{Name: "action", Type: schema.Boolean, Advanced: true}, command.ModifierField),
}

// saveBonus is a row of a sheet's "saves". Its key is in any spelling.
type saveBonus struct {
	key   string
	bonus int
}

func readSaves(sheet *schema.Value) (all []saveBonus) {
	for _, row := range sheet.Get("saves").List() {
		all = append(all, saveBonus{schema.Fold(row.Key), row.Num})
	}
	return all
}

// SaveRoll is a d20 plus the sheet's bonus of that name, or else the modifier of that score, or else nothing.
func (f *fight) SaveRoll(base *roster.Combatant, save *traits.Save) encounter.Check {
	c := of(base)
	k := encounter.Check{By: base, Purpose: "tharsis.purpose.check", Pool: ask.Pool{Count: 1, Sides: 20}}
	switch at := slices.IndexFunc(c.saves, func(it saveBonus) bool { return it.key == save.Key }); {
	case at >= 0:
		k.Bonus = f.Plus(c.saves[at].bonus, "tharsis.reason.saves")
	case save.Key == "strength":
		k.Bonus = f.Plus(c.strength, strength)
	case save.Key == "dexterity":
		k.Bonus = f.Plus(c.dexterity, dexterity)
	}
	k.Bonus += f.Modifiers(f.Checking(make([]encounter.Fired, 0, 4), base, save.Key))
	k.Notes = f.Notes()
	return k
}

// checking is the roll of a save, made for its own sake. It is a house rule.
type checking struct {
	traits.Save
	action bool
}

func readCheck(in *command.Input) (command.Terms, error) {
	with := in.Text("with")
	roll := traits.Save{With: with, Key: schema.Fold(with), Against: in.IntOr("difficulty", usualDifficulty)}
	return &checking{roll, in.Bool("action")}, nil
}

func (k *checking) Check(c *order) {
	if k.action {
		c.NeedsAction()
	} else if c.Actor.Status != roster.Fled {
		c.NeedsActive()
	}
}

func (k *checking) Run(c *order) {
	f := fightOf(c)
	if k.action {
		c.Spend()
	}
	ruled := f.Plus(c.Modifier, "reason.gm")
	check := f.SaveRoll(c.Actor, &k.Save)
	check.Bonus += ruled
	total, roll := f.Roll(&check)
	f.Tally.Hit, f.Tally.Total, f.Tally.Totalled = total >= k.Against, total, true
	roll.House("powers").Against(k.Against, nil, nil, f.Tally.Hit).Say("tharsis.log.check")
	roll.Give("score", vocabulary.ScoreLabel(k.With))
}
