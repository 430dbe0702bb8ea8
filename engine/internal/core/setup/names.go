package setup

import (
	"slices"
	"strconv"
	"unicode/utf8"

	"github.com/fray-engine/fray/engine/internal/core/encounter"
	"github.com/fray-engine/fray/engine/internal/core/roster"
	"github.com/fray-engine/fray/engine/internal/core/schema"
	"github.com/fray-engine/fray/engine/internal/text/messages"
)

// namer gives newcomers ids and names that nobody else has: five wolves are Wolf 1 to Wolf 5.
type namer struct {
	s *encounter.State
	// coming counts the newcomers of each name, and seen those of them that players see in the same round.
	coming, seen map[string]int
	// reserved holds the ids that entries ask for.
	reserved []string
	// unaliased holds those of them that players will know too.
	unaliased []string
}

func newNamer(s *encounter.State, entries []*schema.Value) *namer {
	n := &namer{s: s, coming: map[string]int{}, seen: map[string]int{}}
	for _, entry := range entries {
		n.coming[n.given(entry)] += entry.IntOr("count", 1)
		n.reserved = append(n.reserved, entry.Text("id"))
		if !entry.Has("alias") {
			n.unaliased = append(n.unaliased, entry.Text("id"))
		}
	}
	return n
}

func (n *namer) given(entry *schema.Value) string {
	switch preset := n.s.Book.Preset(entry.Text("preset")); {
	case entry.Has("name"):
		return entry.Text("name")
	case preset != nil:
		return preset.Name
	}
	return entry.Text("id")
}

// nameAll numbers recruits in the order in which players will see them, which leaves no gap. Mistakes go to their
// entries.
func (n *namer) nameAll(recruits []recruit, errs [][]error) {
	for round := 0; round <= never; {
		clear(n.seen)
		for _, r := range recruits {
			if round < never && r.seenIn(n.s) == round {
				n.seen[n.given(r.entry)]++
			}
		}
		next := never + 1
		for _, r := range recruits {
			switch seenIn := r.seenIn(n.s); {
			case seenIn > round:
				next = min(next, seenIn)
			case seenIn == round && len(errs[r.from]) == 0:
				if err := n.name(r.Combatant, r.entry, round > 0); err != nil {
					errs[r.from] = []error{err}
				}
			}
		}
		round = next
	}
}

const never = maxArrival + 1

// seenIn is the round in which players will first see the recruit, or 0 for now.
func (r recruit) seenIn(s *encounter.State) int {
	switch {
	case r.Hidden:
		return never
	case r.comesLater(s):
		return r.Arrives
	}
	return 0
}

func (n *namer) name(c *roster.Combatant, entry *schema.Value, unseen bool) error {
	base, id, several := n.given(entry), entry.Text("id"), entry.Int("count") > 1
	alias := entry.Text("alias")
	if several || n.s.KnownAs(alias) || slices.Contains(n.unaliased, alias) {
		alias = ""
	}
	switch {
	case base == "":
		return messages.Invalid("name", "mistake.unnamed")
	case id != "" && !several && (n.s.ByID(id) != nil || alias == "" && n.s.KnownAs(id)):
		return messages.Invalid("id", "mistake.idTaken", schema.Typed(id))
	}
	alone := n.seen[base] == 1
	base, number := n.number(base, several, unseen)
	if id == "" || several {
		id = n.freeID(id, base, number)
	}
	c.ID, c.Name, c.Alias = id, roster.Numbered(base, number), alias
	if alone && number == 1 {
		// A "Wolf 1" or a "wolf1" would tell the players that there is a second.
		c.Name = base
		if alias == "" && !entry.Has("id") {
			c.Alias = n.freeID("", base, 0)
		}
	}
	if max(utf8.RuneCountInString(c.ID), utf8.RuneCountInString(c.Name)) > schema.MaxName {
		return messages.TooMuch("name", "limit.numberedName", messages.Num("n", schema.MaxName))
	}
	return nil
}

// number returns the name that a newcomer is numbered under, and their number, or 0 for none.
func (n *namer) number(given string, several, unseen bool) (base string, number int) {
	highest, namesake := n.family(given)
	stem, typed := roster.SplitNumber(given)
	switch {
	case typed > 0 && namesake != nil:
		// A second "Kobold 1" is the next kobold.
		highest, _ = n.family(stem)
		return stem, highest + 1
	case highest == 0 && namesake == nil && (n.coming[given] <= 1 || typed > 0 && !several):
		return given, 0
	case namesake == nil:
		return given, highest + 1
	case highest == 0 && namesake.Unseen(), !unseen && !namesake.Unseen() && n.unnumbered(given):
		// Renaming the first for a hidden second would tell the players that there is one.
		namesake.Edit().Name = roster.Numbered(given, 1)
	}
	return given, max(highest, 1) + 1
}

// unnumbered reports whether, as far as players know, nobody is named "base n".
func (n *namer) unnumbered(base string) bool {
	return !slices.ContainsFunc(n.s.Roster, func(c *roster.Combatant) bool {
		stem, number := roster.SplitNumber(c.Name)
		return stem == base && (number == 1 || number > 1 && !c.Unseen())
	})
}

// family returns the highest n among those named "base n", and whoever is named base alone.
func (n *namer) family(base string) (highest int, namesake *roster.Combatant) {
	for _, c := range n.s.Roster {
		stem, number := roster.SplitNumber(c.Name)
		switch base {
		case c.Name:
			namesake = c
		case stem:
			highest = max(highest, number)
		}
	}
	return highest, namesake
}

// freeID makes an id. That of someone removed is not given out again, since a seat may still control it.
func (n *namer) freeID(stem, name string, number int) string {
	if stem == "" {
		stem = roster.Slug(name)
	}
	if number > 0 {
		stem += strconv.Itoa(number)
	}
	id := stem
	for i := 2; n.s.Taken(id) || slices.Contains(n.reserved, id) || slices.Contains(n.s.Gone, id); i++ {
		id = stem + "-" + strconv.Itoa(i)
	}
	return id
}
