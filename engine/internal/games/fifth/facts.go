package fifth

import (
	"slices"

	"github.com/fray-engine/fray/engine/internal/core/encounter"
	"github.com/fray-engine/fray/engine/internal/core/roster"
	"github.com/fray-engine/fray/engine/internal/text/messages"
)

func outOf(left, full int) messages.Value {
	return messages.Say("fact.outOf", messages.Int(max(0, left)).As("left"), messages.Int(full).As("full"))
}

func (f *fight) Facts(base *roster.Combatant, v *roster.Viewer, own bool) []encounter.Fact {
	c := of(base)
	var card encounter.Card
	if own && c.Present() {
		f.numbers(&card, c)
	}
	if !c.Active() {
		return card
	}
	card.MarkIf(c.bloodied() && (own || f.Settings.WoundHints), "fifth.fact.bloodied")
	card.MarkIf(c.aloft, "fifth.fact.aloft")
	if f.Running() {
		f.standing(&card, c, v, own)
	}
	return card
}

func (f *fight) numbers(card *encounter.Card, c *fighter) {
	f.Quietly(func() { card.Add("fifth.sheet.ac", messages.Numeral(f.armorClass(c))) })
	if level := c.Sheet.Int("level"); c.hitDiceSpent > 0 {
		card.Add("fifth.prompt.hitDice", outOf(level-c.hitDiceSpent, level))
	}
	if c.Has(dying) {
		card.Mark("fifth.fact.deathSaves", messages.Say("fifth.fact.deathSaves.value",
			messages.Int(c.successes).As("successes"), messages.Int(c.failures).As("failures")))
	}
	if !f.Running() || !c.Active() {
		for _, it := range c.supplied() {
			*card = append(*card, encounter.Fact{Label: it.Label, Value: outOf(it.Left, it.Of)})
		}
	}
	if g := c.focused(); g != nil {
		card.Mark("fifth.sheet.concentratingOn", g.Label)
	}
	f.monsterFacts(card, c)
	card.MarkIf(c.stable(), "fifth.fact.stable")
	unread := messages.ListOf()
	for _, it := range c.Sheet.Get("unread").List() {
		unread.Items = append(unread.Items, messages.Text(it.Str))
	}
	if len(unread.Items) > 0 {
		card.Add("fifth.sheet.unread", messages.Say("fifth.fact.unread", unread.As("names")))
	}
}

// standing is how things stand with c in the round under way.
func (f *fight) standing(card *encounter.Card, c *fighter, v *roster.Viewer, own bool) {
	if own && c.rolled && c.initiative < first && c.initiative > -first {
		card.Add("fifth.fact.initiative", messages.Numeral(c.initiative))
	}
	card.MarkIf(f.dodges(c), "fifth.fact.dodging")
	card.MarkIf(c.disengaged, "fifth.fact.disengaged")
	card.MarkIf(c.readied, "fifth.fact.readied")
	if other := f.Get(c.helping); other != nil && v.Sees(other) {
		card.Mark("fifth.fact.helping", other.Label())
	}
}

// Allowance is what c has left of their round (F1).
func (f *fight) Allowance(base *roster.Combatant) []encounter.Allowance {
	c := of(base)
	count := func(id string, has bool) encounter.Allowance {
		it := encounter.Allowance{ID: id, Label: takesField.ChoiceLabel(id), Of: 1}
		if has && c.able() {
			it.Left = 1
		}
		return it
	}
	if !f.HasTurn(base) {
		return slices.Concat([]encounter.Allowance{count("reaction", f.mayReact(c))}, c.supplied(), c.legendAllowance())
	}
	all := []encounter.Allowance{
		count("action", !c.acted),
		count("bonus", !c.bonusUsed),
		count("reaction", f.mayReact(c)),
		{
			ID:    "movement",
			Label: messages.Say("fact.move"),
			Left:  f.Movement(base),
			Of:    f.speed(c)*(1+c.dashes) + c.feet,
			Feet:  true,
		},
	}
	if c.swings > 0 {
		all = append(all, encounter.Allowance{
			ID: "attacks", Label: messages.Say("fifth.fact.swings"), Left: c.swings, Of: max(c.attacks, c.swings+1),
		})
	}
	return append(all, c.supplied()...)
}
