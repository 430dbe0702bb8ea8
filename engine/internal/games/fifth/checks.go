package fifth

import (
	"slices"

	"github.com/fray-engine/fray/engine/internal/core/command"
	"github.com/fray-engine/fray/engine/internal/core/encounter"
	"github.com/fray-engine/fray/engine/internal/core/roster"
	"github.com/fray-engine/fray/engine/internal/core/schema"
	"github.com/fray-engine/fray/engine/internal/core/traits"
	"github.com/fray-engine/fray/engine/internal/text/messages"
)

// skillNames are listed by the score that each goes with, which is in skillScores.
var (
	skillNames = []string{
		"athletics", "acrobatics", "sleightOfHand", "stealth", "arcana", "history", "investigation", "nature", "religion",
		"animalHandling", "insight", "medicine", "perception", "survival",
		"deception", "intimidation", "performance", "persuasion",
	}
	skillScores = [...]uint8{
		strength, dexterity, dexterity, dexterity, intelligence, intelligence, intelligence, intelligence, intelligence,
		wisdom, wisdom, wisdom, wisdom, wisdom, charisma, charisma, charisma, charisma,
	}
)

const usualDifficulty = 10

var checkVerb = &command.Verb{
	Type: "check", Group: "other", Odds: true, Read: readCheck, Forms: command.Sampled(schema.TextOf("with", "dexterity")),
	Fields: slices.Concat(command.ByActor(
		&schema.Field{
			Name: "with", Type: schema.Choice, Choices: checkNames, ChoiceKey: "fifth.skill",
			Required: true,
		},
		&schema.Field{Name: "difficulty", Type: schema.Integer, GM: true},
		&schema.Field{Name: "save", Type: schema.Boolean},
		&schema.Field{Name: "action", Type: schema.Boolean, Advanced: true}, command.ModifierField), edgeFields),
}

// skill returns the score behind a skill or a score's name, and what c adds to a check with it.
func (c *fighter) skill(with string) (score, bonus int) {
	if score = slices.Index(scoreNames, with); score < 0 {
		score = int(skillScores[slices.Index(skillNames, with)])
	}
	return score, c.Sheet.Get("skills").IntOr(with, c.modifiers[score])
}

// abilityCheck readies one (F6).
func (f *fight) abilityCheck(c *fighter, score, bonus int, e edges) encounter.Check {
	f.saving = nil
	e.ofConditions(f, 0, c.Mask&poisoned)
	e.hinder(f, f.afraid(c), "fifth.condition.frightened.word")
	e.favor(f, f.helped(c, c), "fifth.cause.helped")
	k := f.test(c, scoreNames[score], "fifth.purpose.check", bonus, e)
	f.trying = ""
	return k
}

// skillCheck readies a command's check with a skill or a score.
func (f *fight) skillCheck(c *order, with string, ruled ruling) encounter.Check {
	score, bonus := of(c.Actor).skill(with)
	bonus = f.Plus(bonus, "fifth.reason.check") + f.Plus(c.Modifier, "reason.gm")
	f.trying = with
	return f.abilityCheck(of(c.Actor), score, bonus, ruled.given(f))
}

// attempt rolls a check against a number, which is the secret of someone's side if anyone is given.
func (f *fight) attempt(k encounter.Check, with string, against int, secret *roster.Combatant) (total int, made bool) {
	total, roll := f.Roll(&k)
	f.Tally.Hit, f.Tally.Total, f.Tally.Totalled = total >= against, total, true
	roll.Against(
		against,
		secret,
		nil,
		f.Tally.Hit,
	).Say(
		"fifth.log.check",
	).Label(
		"score",
		&skillLabels[slices.Index(checkNames, with)],
	)
	if !f.Tally.Hit && f.canSalvage(of(k.By)) {
		total = f.salvaged(&k, total, against)
		f.Tally.Hit, f.Tally.Total = total >= against, total
	}
	return total, f.Tally.Hit
}

var checkNames = slices.Concat(scoreNames, skillNames)

var skillLabels = func() (labels []messages.Value) {
	for _, name := range checkNames {
		labels = append(labels, messages.Say("fifth.skill."+name))
	}
	return labels
}()

// checking is a check or a save that is made for its own sake.
type checking struct {
	ruling
	roll           traits.Save
	saving, action bool
}

func readCheck(in *command.Input) (command.Terms, error) {
	with := in.Text("with")
	if in.Bool("save") && !slices.Contains(scoreNames, with) {
		return nil, messages.Invalid("with", "fifth.why.saveWithSkill")
	}
	roll := traits.Save{With: with, Key: with, Against: in.IntOr("difficulty", usualDifficulty)}
	return &checking{readRuling(in), roll, in.Bool("save"), in.Bool("action")}, nil
}

func (k *checking) Check(c *order) {
	switch {
	case k.action:
		c.NeedsAction()
	case c.Actor.Status != roster.Fled && (!k.saving || !c.Actor.Present()):
		c.NeedsActive()
	}
}

func (k *checking) Run(c *order) {
	f := fightOf(c)
	if k.action {
		c.Spend()
	}
	if k.saving {
		f.Tally.Hit = f.save(savingThrow{Save: &k.roll, by: of(c.Actor), ruled: k.ruling, modifier: c.Modifier})
		return
	}
	f.attempt(f.skillCheck(c, k.roll.With, k.ruling), k.roll.With, k.roll.Against, nil)
}
