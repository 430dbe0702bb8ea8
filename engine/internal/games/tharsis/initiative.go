package tharsis

import (
	"slices"

	"github.com/fray-engine/fray/engine/internal/core/command"
	"github.com/fray-engine/fray/engine/internal/core/encounter"
	"github.com/fray-engine/fray/engine/internal/core/roster"
	"github.com/fray-engine/fray/engine/internal/core/schema"
)

var beginVerb = &command.Verb{Type: "begin", Group: "turn", Read: readBegin, Fields: []*schema.Field{
	{Name: "starters", Type: schema.List, Item: command.Someone, Narrow: true},
	{Name: "caught", Type: schema.List, Item: command.Someone, Narrow: true},
}}

// opening is how a fight begins.
type opening struct{ starters, caught []*roster.Combatant }

func readBegin(in *command.Input) (command.Terms, error) {
	return &opening{in.All(in.Get("starters")), in.All(in.Get("caught"))}, nil
}

func (o *opening) Check(c *order) {
	c.NeedsWaiting()
	c.Starters("starters", o.starters)
	c.Starters("caught", o.caught)
}

func (o *opening) Run(c *order) {
	f := fightOf(c)
	f.Event("begin").Say("log.begin")
	// T2: whoever starts it goes first, with no roll.
	for _, starter := range o.starters {
		f.Order = append(f.Order, starter.Key)
	}
	for _, other := range f.Roster {
		if encounter.Seated(other) && !slices.Contains(o.starters, other) {
			f.Order = append(f.Order, other.Key)
		}
	}
	f.rollInitiative(f.Order[len(o.starters):])
	// T6: the caught spend their first turn standing.
	for _, caught := range o.caught {
		of(caught).caught = true
		f.AddCondition(caught, downed, nil, "prone")
	}
	f.Begin()
}

// rollInitiative sorts the rollers, highest first. A lone one does not roll (T3).
func (f *fight) rollInitiative(rollers []roster.Key) {
	if len(rollers) < 2 {
		return
	}
	var totals [roster.MaxCombatants]int
	f.Subject = f.onlyReasonToRoll(rollers)
	for i, key := range rollers {
		c := of(f.Get(key))
		total, roll := f.rollD20(c, "tharsis.purpose.initiative", f.Plus(c.dexterity, dexterity))
		roll.Say("log.roll")
		for ; i > 0 && (total > totals[i-1] || total == totals[i-1] && c.winsTie(of(f.Get(rollers[i-1])))); i-- {
			rollers[i], totals[i] = rollers[i-1], totals[i-1]
		}
		rollers[i], totals[i] = key, total
	}
	f.Subject = nil
}

// onlyReasonToRoll returns a hidden roller, if nobody would roll but for the hidden. The roll would give them away.
func (f *fight) onlyReasonToRoll(rollers []roster.Key) (hidden *roster.Combatant) {
	seen := 0
	for _, key := range rollers {
		if c := f.Get(key); c.Hidden {
			hidden = c
		} else {
			seen++
		}
	}
	if seen != 1 {
		return nil
	}
	return hidden
}

// winsTie goes by Dexterity, then for players, and else keeps the listed order (T4).
func (c *fighter) winsTie(o *fighter) bool {
	if c.dexterityScore != o.dexterityScore {
		return c.dexterityScore > o.dexterityScore
	}
	return c.Player && !o.Player
}
