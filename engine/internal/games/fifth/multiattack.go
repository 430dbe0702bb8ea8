package fifth

import (
	"slices"

	"github.com/fray-engine/fray/engine/internal/core/roster"
	"github.com/fray-engine/fray/engine/internal/core/schema"
	"github.com/fray-engine/fray/engine/internal/text/fault"
	"github.com/fray-engine/fray/engine/internal/text/jsontext"
	"github.com/fray-engine/fray/engine/internal/text/messages"
)

// Multiattack (F8). There is no command for it: one action pays for any attacks and abilities, in any order, that
// together fit one of the sheet's ways.

const (
	mostWays, mostParts = 6, 6
	// mostListed is how many pieces of gear they may name in all.
	mostListed = 24
)

var multiattackField = &schema.Field{Name: "multiattack", Type: schema.List, Max: mostWays, Item: schema.Row("way",
	&schema.Field{Name: "parts", Type: schema.List, Max: mostParts, Required: true, Item: schema.Row("part",
		&schema.Field{Name: "count", Type: schema.Integer, Min: 1, Max: 40, Default: "1"},
		&schema.Field{
			Name: "with", Type: schema.List, Max: mostListed, Required: true,
			Item: &schema.Field{Name: "gear", Key: "field.name", Type: schema.Text},
		}),
	})}

// routine is one way: so many uses for each of its parts.
type routine struct {
	counts []int
	gear   [][]*gear
	// parts has, for each gear by its place, a bit for each part that allows it.
	parts [mostListed]uint8
}

// made counts the uses of each gear in the action under way, by its place.
type made [mostListed]uint8

func (m *made) record(r *jsontext.Record) {
	var list []int
	for place, times := range m {
		for range times {
			list = append(list, place)
		}
	}
	r.Ints("made", &list)
	*m = made{}
	for _, place := range list {
		if r.Require(place < mostListed); place < mostListed {
			m[place]++
		}
	}
}

func (c *fighter) readMultiattack() error {
	all, places := slices.Concat(c.weapons, c.abilities), 0
	for i, way := range c.Sheet.Get("multiattack").List() {
		var it routine
		for j, part := range way.Get("parts").List() {
			count := part.Int("count") * min(1, len(part.Get("with").List()))
			it.counts, it.gear = append(it.counts, count), append(it.gear, nil)
			for _, name := range part.Get("with").List() {
				at := slices.IndexFunc(all, func(g *gear) bool { return goesBy(g.row, name.Str) })
				if at < 0 || all[at].takes != action || all[at].Free || !all[at].multi && places == mostListed {
					err := messages.Invalid("with", "fifth.mistake.multiattack", schema.Typed(name.Str), messages.Num("n", mostListed))
					return fault.Under(schema.Index("", i)+"."+schema.Index("parts", j), err)
				}
				g := all[at]
				if !g.multi {
					g.multi, g.place = true, places
					places++
				}
				it.parts[g.place], it.gear[j] = it.parts[g.place]|1<<j, append(it.gear[j], g)
			}
		}
		c.routines = append(c.routines, it)
	}
	return nil
}

func goesBy(row *schema.Value, name string) bool {
	return schema.Alike(name, roster.GearID(row)) || schema.Alike(name, row.Text("name"))
}

// forgetGone takes the names of gear that a sheet no longer has, such as a weapon that was given away, out of its
// Multiattack and its further attacks. The values are shared with the old sheet, so each that changes is a copy.
func forgetGone(sheet, patch *schema.Value) {
	rows := slices.Concat(sheet.Get("weapons").List(), sheet.Get("abilities").List())
	gone := func(name *schema.Value) bool {
		return !slices.ContainsFunc(rows, func(row *schema.Value) bool { return goesBy(row, name.Str) })
	}
	var without func(v *schema.Value) *schema.Value
	without = func(v *schema.Value) *schema.Value {
		kept := *v
		kept.Items = nil
		for _, it := range v.Items {
			if v.Key == "with" && gone(it) || it.Key == "followedBy" && gone(it.Get("weapon")) {
				continue
			}
			kept.Items = append(kept.Items, without(it))
		}
		return &kept
	}
	for _, key := range [...]string{"multiattack", "weapons"} {
		if sheet.Has(key) && !patch.Has("multiattack") {
			sheet.Set(without(sheet.Get(key)))
		}
	}
}

// left is how many uses this way still has after those made, or -1 if they do not fit it. They fit unless some set of
// its parts is all that is open to more uses than it has.
func (it *routine) left(m *made) (room int) {
	for set := range 1 << len(it.counts) {
		room = 0
		for j, count := range it.counts {
			room += count * (set >> j & 1)
		}
		for place, times := range m {
			if times > 0 && int(it.parts[place])&^set == 0 {
				room -= int(times)
			}
		}
		if room < 0 {
			return -1
		}
	}
	return room
}

// leftAfter is the most uses that c would still have after one more of some gear, or -1 if no way allows that.
func (c *fighter) leftAfter(g *gear) int {
	most := -1
	if m := c.made; g.multi {
		m[g.place]++
		for i := range c.routines {
			most = max(most, c.routines[i].left(&m))
		}
	}
	return most
}

// multiattacking reports whether the swings that c has left are those of a Multiattack.
func (c *fighter) multiattacking() bool { return c.swings > 0 && c.made != made{} }

// needsInRoutine checks that some gear can be the next in the action under way.
func needsInRoutine(c *order, g *gear) {
	if actor := of(c.Actor); c.InTurns() && actor.multiattacking() && actor.leftAfter(g) < 0 {
		c.Refuse("actor", c.Actor, "fifth.why.notInMultiattack").Gear(g.Gear)
	}
}

// spendInRoutine counts a use of gear toward c's Multiattack, and reports whether it is part of one.
func (c *fighter) spendInRoutine(g *gear) bool {
	if c.swings == 0 {
		c.made = made{}
	}
	left := c.leftAfter(g)
	if left < 0 || c.swings > 0 && !c.multiattacking() {
		return false
	}
	c.made[g.place]++
	c.acted, c.swings = true, left
	return true
}

// routinesText says what c's Multiattack allows.
func (c *fighter) routinesText() (text messages.Value) {
	for i := range c.routines {
		it, parts := &c.routines[i], messages.ListOf()
		for j, choices := range it.gear {
			if len(choices) == 0 {
				continue
			}
			var names messages.Value
			for _, g := range choices {
				names = either(names, g.Label, "fifth.fact.orGear")
			}
			part := messages.Say("fifth.fact.part", messages.Int(it.counts[j]).As("n"), names.As("names"))
			parts.Items = append(parts.Items, part)
		}
		text = either(text, messages.Say("fifth.fact.unread", parts.As("names")), "fifth.fact.orWay")
	}
	return text
}

func either(a, b messages.Value, key string) messages.Value {
	if a.Kind == messages.None {
		return b
	}
	return messages.Say(key, a.As("a"), b.As("b"))
}
