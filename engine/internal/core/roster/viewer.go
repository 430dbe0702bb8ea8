package roster

import (
	"slices"

	"github.com/fray-engine/fray/engine/internal/core/schema"
	"github.com/fray-engine/fray/engine/internal/text/fault"
	"github.com/fray-engine/fray/engine/internal/text/messages"
)

// Viewer is a player's seat. A nil Viewer is the GM.
type Viewer struct {
	// Controls holds exact ids.
	Controls []string
	sides    []string
	unseen   map[string]bool
	aliases  map[string]string
	roster   Roster
}

// GM is the viewer who sees everything.
var GM *Viewer

// Seat returns the viewer who controls these combatants. One who is gone from the roster may still be named.
func (r Roster) Seat(controls, gone []string) (*Viewer, error) {
	v := &Viewer{
		Controls: make([]string, 0, len(controls)), unseen: map[string]bool{}, aliases: map[string]string{}, roster: r,
	}
	for i, text := range controls {
		c := r.ByID(text)
		if c == nil && !slices.Contains(gone, text) {
			// Only an exact id reaches someone hidden, so that no guess or suggestion gives one away.
			_, key, err := (&Lookup{r, &Viewer{}}).Resolve(text, false)
			if err != nil {
				return nil, fault.Under(schema.Index("seat.controls", i), err)
			}
			c = r.Get(key)
		}
		if c != nil {
			v.Controls, v.sides = append(v.Controls, c.ID), append(v.sides, c.Side)
		}
	}
	// A seat knows its own by their real ids, so it cannot also know someone else by one of those.
	clash := slices.ContainsFunc(r, func(c *Combatant) bool {
		return !v.Commands(c) && slices.Contains(v.Controls, c.Alias)
	})
	for _, c := range r {
		if c.Unseen() {
			v.unseen[c.ID] = true
		}
		if c.Alias != "" && !v.Commands(c) && (!clash || r.ByID(c.Alias) == nil) {
			v.aliases[c.ID] = c.Alias
		}
	}
	return v, nil
}

// GM reports whether v is the GM.
func (v *Viewer) GM() bool { return v == nil }

// Commands reports whether v may act for c.
func (v *Viewer) Commands(c *Combatant) bool {
	return v.GM() || c != nil && slices.Contains(v.Controls, c.ID)
}

// Sees reports whether v may know that c is there.
func (v *Viewer) Sees(c *Combatant) bool { return !c.Unseen() || v.Commands(c) }

// Saw is Sees for the log, which keeps back whoever was unseen at the time and whoever is unseen now.
func (v *Viewer) Saw(id string, wasUnseen bool) bool {
	return v.GM() || !wasUnseen && !v.unseen[id] || slices.Contains(v.Controls, id)
}

// OnSide reports whether v may know this side's numbers.
func (v *Viewer) OnSide(side string) bool { return v.GM() || slices.Contains(v.sides, side) }

// ID returns the id by which v knows someone.
func (v *Viewer) ID(id string) string {
	if !v.GM() && v.aliases[id] != "" {
		return v.aliases[id]
	}
	return id
}

// Knew is ID for the log, which also has those who have been removed, each with the alias that they then had.
func (v *Viewer) Knew(id, alias string) string {
	if v.GM() || alias == "" || v.roster.ByID(id) != nil || slices.Contains(v.Controls, id) {
		return v.ID(id)
	}
	return alias
}

// Someone stands for the name of one whom a viewer cannot see.
var Someone = messages.Say("name.someone")

// Name is c's name, if v may know it.
func (v *Viewer) Name(c *Combatant) messages.Value {
	if v.Sees(c) {
		return c.Label()
	}
	return Someone
}

// Member returns c as a member of a command from v.
func (v *Viewer) Member(key string, c *Combatant) *schema.Value {
	return &schema.Value{Key: key, Kind: schema.IsText, Str: v.ID(c.ID), Num: c.Key}
}

// Reads returns a member of a command, which is one of these fields, with the ids in it as v knows them.
func (v *Viewer) Reads(fields []*schema.Field, member *schema.Value) *schema.Value {
	field := schema.Find(fields, member.Key)
	if v.GM() || len(v.aliases) == 0 || field == nil {
		return member
	}
	read := *member
	if field.Type == schema.Combatant {
		read.Str = v.ID(member.Str)
	}
	read.Items = v.ReadsAll(field.Fields, member.Items)
	for i := 0; field.Item != nil && field.Item.Type == schema.Combatant && i < len(read.Items); i++ {
		who := *read.Items[i]
		who.Str = v.ID(who.Str)
		read.Items[i] = &who
	}
	return &read
}

// ReadsAll is Reads for each of some members.
func (v *Viewer) ReadsAll(fields []*schema.Field, members []*schema.Value) (read []*schema.Value) {
	for _, member := range members {
		read = append(read, v.Reads(fields, member))
	}
	return read
}

// Lookup finds combatants for a viewer, to whom a hidden id is an unknown id.
type Lookup struct {
	Roster Roster
	Viewer *Viewer
}

// Resolve finds a combatant by id, or else by name.
func (l *Lookup) Resolve(text string, owned bool) (id string, key Key, err error) {
	c, err := l.find(text)
	switch {
	case err != nil:
		return "", 0, err
	case owned && !l.Viewer.Commands(c):
		return "", 0, messages.Refused("", "why.notControlled", c.Label().As("who"))
	}
	return c.ID, c.Key, nil
}

func (l *Lookup) find(text string) (*Combatant, error) {
	// One's alias may be another's id, so the viewer's own name for someone comes first.
	for _, c := range l.Roster {
		if l.Viewer.ID(c.ID) == text && l.Viewer.Sees(c) {
			return c, nil
		}
	}
	for _, c := range l.Roster {
		if (c.ID == text || c.Alias == text && text != "") && l.Viewer.Sees(c) {
			return c, nil
		}
	}
	var seen Roster
	var ids, names []string
	for _, c := range l.Roster {
		if l.Viewer.Sees(c) {
			seen, ids, names = append(seen, c), append(ids, l.Viewer.ID(c.ID)), append(names, c.Name)
		}
	}
	i, err := schema.MatchAliased(text, ids, names, "combatant")
	if err != nil {
		return nil, err
	}
	return seen[i], nil
}
