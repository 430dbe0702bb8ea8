package setup

import (
	"slices"
	"strings"

	"github.com/fray-engine/fray/engine/internal/core/encounter"
	"github.com/fray-engine/fray/engine/internal/core/roster"
	"github.com/fray-engine/fray/engine/internal/core/schema"
)

// Telltale reports whether c's id gives away their name.
func Telltale(c *roster.Combatant) bool {
	const least = 4
	id, name := schema.Fold(c.ID), schema.Fold(c.Name)
	return c.Alias != "" || id == name ||
		min(len(id), len(name)) >= least && (strings.Contains(name, id) || strings.Contains(id, name))
}

// Disguise renames c, and gives players an id for them that tells nothing of the old name.
func Disguise(s *encounter.State, c *roster.Combatant, name string) {
	telltale, p := Telltale(c), c.Edit()
	p.Name = name
	if telltale {
		p.Alias = ""
		p.Alias = (&namer{s: s}).freeID("", name, 0)
	}
}

// StepDown has newcomers whom players see swap numbers with the unseen just below theirs, so that they are named as
// if those were not there. It returns who else was renamed.
func StepDown(s *encounter.State, newcomers roster.Roster) (renamed roster.Roster) {
	for _, c := range newcomers {
		base, number := roster.SplitNumber(c.Name)
		for ; number > 1 && !c.Unseen(); number-- {
			o := named(s, base, number-1)
			if o == nil || !o.Unseen() {
				break
			}
			swapNumbers(c, o)
			if !slices.Contains(renamed, o) {
				renamed = append(renamed, o)
			}
		}
	}
	if len(renamed) > 0 {
		numberFirst(s, newcomers[0])
	}
	return renamed
}

// CloseGap gives someone who has just been hidden the last number of those whom players see, and moves those
// down by one. It leaves alone names that are the host's, and reports whether the hidden one was renamed.
func CloseGap(s *encounter.State, hidden *roster.Combatant) bool {
	base, gap := roster.SplitNumber(hidden.Name)
	if gap == 0 || !Telltale(hidden) {
		return false
	}
	last := gap
	for next := named(s, base, last+1); next != nil && !next.Unseen(); next = named(s, base, last+1) {
		swapNumbers(next, hidden)
		last++
	}
	if first := named(s, base, 1); first != nil && !first.Unseen() {
		numberFirst(s, first)
	}
	return last > gap
}

func named(s *encounter.State, base string, number int) *roster.Combatant {
	name := roster.Numbered(base, number)
	if at := slices.IndexFunc(s.Roster, func(c *roster.Combatant) bool { return c.Name == name }); at >= 0 {
		return s.Roster[at]
	}
	return nil
}

// swapNumbers exchanges two namesakes' names, and the ids that players know them by if those are numbered too.
func swapNumbers(a, b *roster.Combatant) {
	p, q := a.Edit(), b.Edit()
	p.Name, q.Name = q.Name, p.Name
	if mine, theirs := p.Known(), q.Known(); stemOf(mine) == stemOf(theirs) {
		p.KnowAs(theirs)
		q.KnowAs(mine)
	}
}

func stemOf(id string) string { return strings.TrimRight(id, "0123456789") }

// numberFirst has a "Wolf 1" go by "wolf1" if players see another wolf, and else be "Wolf" and go by "wolf".
func numberFirst(s *encounter.State, c *roster.Combatant) {
	base, number := roster.SplitNumber(c.Name)
	if number != 1 {
		return
	}
	alone := !slices.ContainsFunc(s.Roster, func(o *roster.Combatant) bool {
		stem, _ := roster.SplitNumber(o.Name)
		return o != c && stem == base && !o.Unseen()
	})
	p, id := c.Edit(), stemOf(c.Known())
	if alone {
		p.Name = base
	} else {
		id += "1"
	}
	// An id of the host's own, which no number was added to, stays as it is.
	numbered := slices.ContainsFunc(s.Roster, func(o *roster.Combatant) bool {
		return o != c && stemOf(o.ID) == stemOf(id)
	})
	if numbered && stemOf(id) != "" && !s.KnownAs(id) {
		p.KnowAs(id)
	}
}
