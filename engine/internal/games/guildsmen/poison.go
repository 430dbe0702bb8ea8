package guildsmen

import (
	"slices"

	"github.com/fray-engine/fray/engine/internal/core/roster"
	"github.com/fray-engine/fray/engine/internal/core/schema"
	"github.com/fray-engine/fray/engine/internal/core/setup"
)

// slowField makes a poison work by the hour, not by the round.
var slowField = &schema.Field{Name: "slow", Type: schema.Boolean, Advanced: true}

// resistedField is the stat that withstands a poison's doses, if it is not Constitution (G46).
var resistedField = &schema.Field{
	Name: "resistedWith", Type: schema.Choice, Choices: scoreNames[:firstSkill], ChoiceKey: scoreKey, Advanced: true,
}

// timePoison sets a slow poison's first dose an hour off.
func (f *fight) timePoison(c *roster.Combatant) {
	switch it := c.Condition(poisoned); {
	case it == nil:
	case !it.Slow:
		it.Due = 0
	case it.Due == 0:
		it.Due = f.Clock + hour
	}
}

// poison deals a dose that is due, unless c withstands it (G36).
func (f *fight) poison(c *fighter) {
	if !c.Has(poisoned) || c.Status == roster.Dead {
		return
	}
	if it := c.Condition(poisoned); it.Slow {
		if f.Clock < it.Due {
			return
		}
		it.Due += hour
	}
	with := slices.Index(scoreNames, c.Condition(poisoned).ResistedWith)
	if with < 0 {
		with = constitution
	}
	withstood := f.passes(c, with, given{}, 0, difficult, "")
	if withstood {
		f.Ruling("guildsmen.log.withstands", "").Actor(c.base())
	} else {
		f.dose(c, poisoned, f.options.poisonHarm, "poison", "poisonHarm")
	}
}

// untilDose is the rounds before the next dose of c's poison.
func (f *fight) untilDose(c *roster.Combatant) int {
	seconds := f.Book.RoundSeconds
	return max(1, (c.Condition(poisoned).Due-f.Clock+seconds-1)/seconds)
}

func warnOfPoison(effect setup.Spot, condition int) {
	effect.WarnIf(effect.Bool("slow") && condition != poisoned, "slow", "guildsmen.warning.slow")
	effect.WarnIf(effect.Has("resistedWith") && condition != poisoned, "resistedWith", "guildsmen.warning.resistedWith")
}
