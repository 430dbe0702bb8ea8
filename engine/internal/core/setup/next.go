package setup

import (
	"slices"

	"github.com/fray-engine/fray/engine/internal/core/encounter"
	"github.com/fray-engine/fray/engine/internal/core/roster"
	"github.com/fray-engine/fray/engine/internal/core/schema"
)

// Next returns the setup of a fight for those on these sides, or on all. The dead go on only if they are kept.
func Next(s *encounter.State, sides []string, keepDead bool) *schema.Value {
	goesOn := func(c *roster.Combatant) bool {
		return c != nil && !c.Summoned &&
			(keepDead || c.Status != roster.Dead) && (sides == nil || slices.Contains(sides, c.Side))
	}
	list := schema.ListOf("combatants")
	for _, c := range s.Roster {
		if !goesOn(c) {
			continue
		}
		entry := some(Entry(c.Profile), schema.BoolOf("hidden", c.Hidden))
		if c.Meta != "" {
			entry.Set(schema.JSONOf("meta", c.Meta))
		}
		entry.Set(schema.ObjectOf("sheet", s.SheetOf(c).Items...))
		if encounter.Beaten(c) && !s.Freed(c) {
			entry.Set(schema.TextOf("status", roster.Statuses[c.Status]))
		}
		if carried := carriedBy(s, c, goesOn); len(carried) > 0 {
			entry.Set(schema.ListOf("conditions", carried...))
		}
		list.Items = append(list.Items, entry)
	}
	return schema.ObjectOf("", schema.TextOf("rules", s.Book.Game), schema.TextOf("roller", s.Roller),
		schema.IntOf("clock", min(s.Clock, schema.MaxClock)), schema.ObjectOf("options", s.Options.Items...), list)
}

// Entry returns who someone is from fight to fight, as a setup lists it, less their meta and their sheet.
func Entry(p *roster.Profile) *schema.Value {
	v := schema.ObjectOf("", schema.TextOf("id", p.ID), schema.TextOf("name", p.Name), schema.TextOf("side", p.Side))
	return some(v, schema.BoolOf("player", p.Player), schema.BoolOf("neutral", p.Neutral),
		schema.TextOf("roller", p.Roller), schema.IntOf("size", p.Size), schema.TextOf("basedOn", p.BasedOn),
		schema.TextOf("alias", p.Alias))
}

// Lasting reports whether a condition follows its bearer into the next fight.
func Lasting(b *encounter.Book, it *roster.Condition) bool {
	return !it.ForFight && it.Bit&b.Passing == 0
}

func carriedBy(s *encounter.State, c *roster.Combatant, goesOn func(*roster.Combatant) bool) (carried []*schema.Value) {
	for i := range c.Conditions {
		it := &c.Conditions[i]
		if !Lasting(s.Book, it) {
			continue
		}
		v := some(schema.ObjectOf(""), schema.TextOf("condition", it.Name), schema.IntOf("rounds", it.Rounds),
			schema.IntOf("amount", it.Amount), schema.BoolOf("slow", it.Slow), schema.IntOf("due", it.Due),
			schema.TextOf("resistedWith", it.ResistedWith), schema.BoolOf("custom", it.Bit == 0),
			schema.TextOf("until", it.UntilName()),
			schema.TextOf("while", it.While), schema.TextOf("whileSource", it.WhileSource))
		if source := s.Get(it.Source); goesOn(source) {
			v.Set(schema.TextOf("source", source.ID))
		} else if it.WhileSource != "" {
			continue
		}
		if it.Save.Repeat {
			v.Set(it.Save.Member())
		}
		if it.Own != nil {
			v.Set(it.Own.Source)
		}
		carried = append(carried, v)
	}
	return carried
}

// some sets the members that are not zero.
func some(object *schema.Value, members ...*schema.Value) *schema.Value {
	for _, m := range members {
		if m.Num != 0 || m.Str != "" {
			object.Set(m)
		}
	}
	return object
}
