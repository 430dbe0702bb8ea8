package outlook

import (
	"slices"

	"github.com/fray-engine/fray/engine/internal/core/roster"
	"github.com/fray-engine/fray/engine/internal/core/schema"
	"github.com/fray-engine/fray/engine/internal/core/traits"
	"github.com/fray-engine/fray/engine/internal/text/messages"
)

// Ignored is something of a combatant's that played no part in a forecast, because Fray cannot play it.
type Ignored struct {
	Combatant string
	What      messages.Value
}

// Ignored lists what a sheet names as unread, the gear that has no effect which Fray knows, and
// the conditions that are only labels.
func (f *Fight) Ignored() (all []Ignored) {
	s := f.State
	tested := conditionsTested(nil, s.Options)
	for _, c := range s.Roster {
		tested = conditionsTested(tested, c.Sheet)
		for i := range c.Conditions {
			if own := c.Conditions[i].Own; own != nil {
				tested = conditionsTested(tested, own.Source)
			}
		}
	}
	played := func(e traits.Effect) bool {
		return e.Bit != 0 || s.TraitsOf(&e) != nil && len(s.TraitsOf(&e).Traits) > 0 || slices.Contains(tested, e.Key)
	}
	for _, c := range s.Roster {
		if c.Reserved() {
			continue
		}
		var named []string
		add := func(name string, what messages.Value) {
			if !slices.Contains(named, name) {
				named, all = append(named, name), append(all, Ignored{c.ID, what})
			}
		}
		labels := func(effects ...traits.Effect) {
			for _, e := range effects {
				if !played(e) {
					add(e.Name, c.Word(e.Name))
				}
			}
		}
		for _, it := range c.Sheet.Get("unread").List() {
			add(it.Str, messages.Text(it.Str))
		}
		for _, gear := range f.gearOf(c) {
			switch {
			case !gear.Inert && !onlyLeaves(c, gear) || slices.ContainsFunc(gear.Causes, played):
				labels(gear.Causes...)
			// A ready-made's purse is there to be looted.
			case gear.Label.Kind != messages.Phrase:
				add(gear.Name, gear.Label)
			}
		}
		for i := range c.Traits {
			labels(c.Traits[i].Causes...)
		}
		for i := range c.Conditions {
			labels(c.Conditions[i].Effect)
		}
	}
	return all
}

// onlyLeaves reports whether an item does nothing but leave a zone, which tactics see no use in.
func onlyLeaves(c *roster.Combatant, gear *roster.Gear) bool {
	return gear.List == "items" && c.Items[gear.Row].OnlyLeaves()
}

// conditionsTested adds the keys of the conditions that any trait within a value looks for.
func conditionsTested(keys []string, v *schema.Value) []string {
	for _, member := range v.List() {
		if member.Key == "has" || member.Key == "otherHas" {
			keys = append(keys, schema.Fold(member.Str))
		}
		keys = conditionsTested(keys, member)
	}
	return keys
}

// gearOf lists all that c could use in a fight.
func (f *Fight) gearOf(c *roster.Combatant) (all []*roster.Gear) {
	for _, verb := range f.Game.Verbs {
		if !verb.Tactical {
			continue
		}
		for _, form := range verb.FormsFor(f.State, c) {
			if form.Gear != nil {
				all = append(all, form.Gear)
			}
		}
	}
	return all
}
