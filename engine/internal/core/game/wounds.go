package game

import (
	"slices"

	"github.com/fray-engine/fray/engine/internal/core/ask"
	"github.com/fray-engine/fray/engine/internal/core/command"
	"github.com/fray-engine/fray/engine/internal/core/encounter"
	"github.com/fray-engine/fray/engine/internal/core/roster"
	"github.com/fray-engine/fray/engine/internal/core/schema"
	"github.com/fray-engine/fray/engine/internal/core/traits"
	"github.com/fray-engine/fray/engine/internal/text/messages"
)

func woundVerbs(b *encounter.Book) []*command.Verb {
	several := *command.TargetsField
	several.Advanced = true
	aimed := fields{command.AimedField, &several}
	amount := command.Fields(aimed, schema.Keyed("field",
		&schema.Field{Name: "amount", Type: schema.Dice, Required: true},
		&schema.Field{Name: "reason", Type: schema.Text, Max: schema.MaxNote})...)
	one := command.Sampled(schema.IntOf("amount", 1))
	return []*command.Verb{
		{
			Type: "damage", Group: "gm", Aim: command.AtAnyone, Odds: true, Read: readDamage, Forms: one,
			Fields: command.Fields(amount, &schema.Field{Name: "armor", Type: schema.Boolean}, b.DamageType),
		},
		{Type: "heal", Group: "gm", Aim: command.AtAnyone, Read: readHeal, Forms: one, Fields: amount},
		{
			Type: "setStatus", Group: "gm", Aim: command.AtAnyone, Read: readSetStatus,
			Forms: command.Sampled(schema.TextOf("status", "yielded")),
			Fields: command.Fields(aimed,
				&schema.Field{Name: "status", Type: schema.Choice, Choices: roster.Statuses, ChoiceKey: "status", Required: true}),
		},
		{
			Type: "addCondition", Group: "gm", Aim: command.AtAnyone, Read: readAddCondition,
			Forms:  command.Sampled(schema.TextOf("condition", b.Conditions[0])),
			Fields: slices.Concat(aimed, b.Effect, fields{{Name: "source", Type: schema.Combatant}}),
		},
		{
			Type: "endCondition", Group: "gm", Aim: command.AtAnyone, Read: readEndCondition, Forms: endConditionForms,
			Fields: fields{command.TargetField, b.Condition},
		},
	}
}

// readAmount returns what rolls the GM's amount. It is rolled once, however many it is for.
func readAmount(in *input, purpose string) (func(c *order) int, error) {
	amount, reason := ask.AmountOf(in.Value, "amount"), in.Text("reason")
	if in.Int("amount") < 0 {
		return nil, messages.Invalid("amount", "mistake.negative")
	}
	return func(c *order) int {
		for _, target := range c.Everyone() {
			if reason != "" {
				c.S.Ruling("log.reason", "").Target(target).Word("text", reason)
			}
			if c.S.Subject == nil || c.S.Subject.Unseen() {
				c.S.Subject = target
			}
		}
		return c.S.RollAmount(nil, amount, purpose)
	}, nil
}

// mayTouch refuses a target who is still to come.
func mayTouch(c *order) {
	if c.Target.Status == roster.Coming {
		c.NeedsHere()
	}
}

func readDamage(in *input) (terms, error) {
	roll, err := readAmount(in, "purpose.damage")
	armor, damageType := in.Bool("armor"), traits.DamageType(in.Text("damageType"))
	return &rule{
		May: func(c *order) {
			if c.Target.Status != roster.Fled {
				c.NeedsHere()
			}
		},
		Does: func(c *order) {
			amount := roll(c)
			for _, target := range c.Everyone() {
				blow := c.S.Blow(nil, target, amount, damageType)
				blow.Armor, c.S.Subject = armor, target
				c.S.Deal(blow)
			}
			c.S.Tally.Attack, c.S.Tally.Hit = true, true
		},
	}, err
}

func readHeal(in *input) (terms, error) {
	roll, err := readAmount(in, "purpose.healing")
	return &rule{
		May: func(c *order) {
			mayTouch(c)
			if c.Target.Status == roster.Dead {
				c.Restrict("target", c.Target, "why.healDead").Obvious()
			}
		},
		Does: func(c *order) {
			amount := roll(c)
			for _, target := range c.Everyone() {
				c.S.Heal(target, amount, "")
			}
		},
	}, err
}

func readSetStatus(in *input) (terms, error) {
	status := slices.Index(roster.Statuses, in.Text("status"))
	return command.Always(func(c *order) {
		for _, target := range c.Everyone() {
			c.S.Subject = target
			Edit(c, "log.setStatus").Target(target)
			if target.Status == roster.Coming {
				c.S.Admit(target)
			}
			c.S.SetStatus(target, status, "")
		}
	})
}

func readAddCondition(in *input) (terms, error) {
	effect, err := in.S.Reader().ReadEffect(in.Value)
	source := in.Who("source")
	return &rule{
		May: func(c *order) {
			mayTouch(c)
			if source == c.Target {
				c.Refuse("source", nil, "why.ownSource").Invalid()
			}
		},
		Does: func(c *order) {
			for _, target := range c.Everyone() {
				c.S.Subject = target
				if !c.S.Avoids(target, &effect, source) {
					c.S.Rules.Afflict(target, &effect, source)
				}
			}
		},
	}, err
}

func endConditionForms(s *encounter.State, _ *command.Combatant) (forms []command.Form) {
	listed := map[string]bool{}
	for _, c := range s.Roster {
		for i := range c.Conditions {
			if it := &c.Conditions[i].Effect; !listed[it.Key] {
				listed[it.Key] = true
				label := messages.Say("form.endCondition", s.Book.Word(it).As("word"))
				forms = append(forms, command.Settling(label, 0, "condition", it.Name))
			}
		}
	}
	return forms
}

func readEndCondition(in *input) (terms, error) {
	key, err := in.ReadCondition()
	return &rule{
		May:  func(c *order) { c.Borne(c.Target, key) },
		Does: func(c *order) { c.S.Cure(c.Target, key) },
	}, err
}
