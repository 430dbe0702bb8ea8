package outlook

import (
	"slices"

	"github.com/fray-engine/fray/engine/internal/core/roster"
	"github.com/fray-engine/fray/engine/internal/core/schema"
	"github.com/fray-engine/fray/engine/internal/live/input"
	"github.com/fray-engine/fray/engine/internal/live/play"
)

// recasting carries a "begin" and tactics over to a roster with other counts. Someone who is named keeps their place
// in their entry, if it still has one. When all of an entry are named, so are those who are added to it.
type recasting struct {
	// from and to hold the members of each of the setup's entries.
	from, to []roster.Roster
}

// byEntry splits a roster by the counts of the entries that it was made from.
func byEntry(all roster.Roster, counts []int) (entries []roster.Roster) {
	for _, count := range counts {
		entries, all = append(entries, all[:count]), all[count:]
	}
	return entries
}

// ids returns those who stand for one of the named.
func (r recasting) ids(key roster.Key, named []roster.Key) (ids []string) {
	for i, was := range r.from {
		at := slices.IndexFunc(was, func(c *roster.Combatant) bool { return c.Key == key })
		whole := !slices.ContainsFunc(was, func(c *roster.Combatant) bool { return !slices.Contains(named, c.Key) })
		for n, c := range r.to[i] {
			if n == at || whole && at == len(was)-1 && n > at {
				ids = append(ids, c.ID)
			}
		}
	}
	return ids
}

// begin returns nil if it would leave a list with nobody in it, since an ambush with no ambushers is another fight.
func (r recasting) begin(o *play.Order) *schema.Value {
	begin := o.Input.Clone()
	for _, field := range o.Verb.Fields {
		list := begin.Get(field.Name)
		if field.Item == nil || field.Item.Type != schema.Combatant || len(list.List()) == 0 {
			continue
		}
		var named []roster.Key
		for _, who := range list.Items {
			named = append(named, who.Num)
		}
		list.Items = nil
		for _, key := range named {
			for _, id := range r.ids(key, named) {
				list.Items = append(list.Items, schema.TextOf("", id))
			}
		}
		if list.Items == nil {
			return nil
		}
	}
	return begin
}

// tactics leaves out the entries that are for nobody in the fight, or for a weapon that nobody is left to carry.
func (r recasting) tactics(entries []*schema.Value, f *Fight) (kept []input.Draft) {
	var named []roster.Key
	for _, entry := range entries {
		named = append(named, entry.Int("combatant"))
	}
	keep := func(entry *schema.Value) {
		draft := input.Of(entry)
		if _, err := f.player(TrialOptions{Tactics: []input.Draft{draft}}); err == nil {
			kept = append(kept, draft)
		}
	}
	for _, entry := range entries {
		if !entry.Has("combatant") {
			keep(entry)
		}
		for _, id := range r.ids(entry.Int("combatant"), named) {
			keep(entry.Clone().Set(schema.TextOf("combatant", id)))
		}
	}
	return kept
}
