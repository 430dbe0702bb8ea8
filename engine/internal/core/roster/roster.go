package roster

import (
	"slices"
	"strconv"
	"strings"

	"github.com/fray-engine/fray/engine/internal/core/schema"
)

// MaxCombatants is the limit on a roster.
const MaxCombatants = 200

// Roster is a fight's combatants, in listed order.
type Roster []*Combatant

// Get returns the combatant with this key, or nil.
func (r Roster) Get(key Key) *Combatant {
	// Until someone is removed, a key is a place in the roster, and so the first look finds it.
	for i := min(key, len(r)) - 1; i >= 0; i-- {
		if c := r[i]; c.Key == key {
			return c
		}
	}
	return nil
}

// ByID returns the combatant with exactly this id, or nil.
func (r Roster) ByID(id string) *Combatant {
	for _, c := range r {
		if c.ID == id {
			return c
		}
	}
	return nil
}

// Taken reports whether anyone goes by this id, for the GM or for players.
func (r Roster) Taken(id string) bool {
	return slices.ContainsFunc(r, func(c *Combatant) bool { return c.ID == id || c.Alias == id })
}

// KnownAs reports whether players know anyone by this id. It may be the GM's id for someone else.
func (r Roster) KnownAs(id string) bool {
	return slices.ContainsFunc(r, func(c *Combatant) bool { return c.Known() == id })
}

// Sides lists the sides in order of first appearance, less those that are all neutral.
func (r Roster) Sides() []string {
	var sides []string
	for _, c := range r {
		if !c.Neutral && !slices.Contains(sides, c.Side) {
			sides = append(sides, c.Side)
		}
	}
	return sides
}

// SideNamed returns the spelling of a side that the fight already has, or else the text.
func (r Roster) SideNamed(text string) string {
	if !slices.ContainsFunc(r, func(c *Combatant) bool { return c.Side == text }) {
		for _, c := range r {
			if schema.Alike(c.Side, text) {
				return c.Side
			}
		}
	}
	return text
}

// Contest reports whether two sides are active or still to come. If not, it returns someone of the side that is, or
// nil.
func (r Roster) Contest() (standing *Combatant, contested bool) {
	for _, c := range r {
		switch {
		case c.Status != Active && (c.Status != Coming || c.Arrives == OnCall) || c.Team < 0:
		case standing == nil:
			standing = c
		case c.Team != standing.Team:
			return nil, true
		}
	}
	return standing, false
}

// ActiveAllies counts the others on c's side who are still fighting.
func (r Roster) ActiveAllies(c *Combatant) (count int) {
	for _, o := range r {
		if o.Active() && c.Ally(o) {
			count++
		}
	}
	return count
}

// Slug makes an id from a name.
func Slug(name string) string { return strings.ToLower(strings.Join(strings.Fields(name), "-")) }

// SplitNumber splits "Wolf 2". A name with no number has 0.
func SplitNumber(name string) (base string, number int) {
	at := strings.LastIndexByte(name, ' ')
	number, err := strconv.Atoi(name[at+1:])
	if at < 0 || err != nil || number < 1 || number > schema.MaxNumber || name[at+1] == '+' {
		return name, 0
	}
	return name[:at], number
}

// Numbered is the reverse of SplitNumber.
func Numbered(base string, number int) string {
	if number == 0 {
		return base
	}
	return base + " " + strconv.Itoa(number)
}

// Called returns whoever has this id, or else the first with this name, or nil.
func (r Roster) Called(name string) *Combatant {
	if name == "" {
		return nil
	}
	if c := r.ByID(name); c != nil {
		return c
	}
	for _, c := range r {
		if schema.Alike(c.Name, name) || schema.Alike(c.ID, name) {
			return c
		}
	}
	return nil
}
