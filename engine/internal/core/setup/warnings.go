package setup

import (
	"slices"

	"github.com/fray-engine/fray/engine/internal/core/encounter"
	"github.com/fray-engine/fray/engine/internal/core/roster"
	"github.com/fray-engine/fray/engine/internal/core/schema"
	"github.com/fray-engine/fray/engine/internal/text/messages"
)

// Warning is something in a setup that is accepted, but will do nothing, or not what it seems to.
type Warning struct {
	// Path names the field that it is about, such as "combatants[0].sheet.items[1]".
	Path string
	// Text names the combatant, and their gear or trait, so that it can be shown alone.
	Text messages.Value `as:"Message"`
}

// Warner is what a game's rules may add to the warnings that every game has.
type Warner interface {
	// WarnOfSheet looks at c's sheet, and WarnOfEffect at one of the game's own conditions as something causes it.
	WarnOfSheet(c *roster.Combatant, sheet Spot)
	WarnOfEffect(effect Spot)
	// Innate lists the ids of what everyone can strike with.
	Innate() []string
}

// Spot is a part of a setup. Its Value is nil where nothing was given.
type Spot struct {
	*schema.Value
	path string
	// who and thing name the combatant, and their gear or trait, that it belongs to.
	who, thing messages.Value
	found      *[]Warning
}

// In returns the spot of a member.
func (p Spot) In(key string) Spot {
	if p.path != "" && key != "" {
		p.path += "."
	}
	p.Value, p.path = p.Get(key), p.path+key
	return p
}

// Row returns the spot of an item of a list, which warnings will call by its label.
func (p Spot) Row(list string, i int, label messages.Value) Spot {
	p = p.In(list)
	p.Value, p.path = p.Items[i], schema.Index(p.path, i)
	if label.Kind != messages.None {
		p.thing = label
	}
	return p
}

// WarnIf warns about a member, or with no key about the spot itself.
//
//go:noinline
func (p Spot) WarnIf(holds bool, key, message string, values ...messages.Value) {
	if !holds {
		return
	}
	text := messages.Say(message, values...)
	for _, about := range []messages.Value{p.thing, p.who} {
		if about.Kind != messages.None {
			text = messages.Say("text.about", about.As("subject"), text.As("text"))
		}
	}
	*p.found = append(*p.found, Warning{p.In(key).path, text})
}

// search looks through one setup.
type search struct {
	*encounter.State
	game Warner
	// The rest holds the keys of the conditions, and the types of damage, that something causes or that a trait tests.
	caused, tested, dealt, felt []string
}

// Warnings returns the warnings about a setup, as it was given, and the fight that was made of it.
func Warnings(state *encounter.State, setup *schema.Value) (found []Warning) {
	s := search{State: state}
	s.game, _ = state.Rules.(Warner)
	// What does nothing depends on what the whole setup holds, which the first pass gathers.
	for range 2 {
		found = nil
		s.setup(Spot{Value: setup, found: &found})
	}
	return found
}

func (s *search) setup(setup Spot) {
	s.sides(setup)
	s.cues(setup)
	s.ground(setup)
	for i, row := range setup.Get("options").Get("customConditions").List() {
		s.traits(setup.In("options").Row("customConditions", i, messages.Text(row.Text("name"))), nil)
	}
	placed, next := 0, 0
	entries := setup.Get("combatants").List()
	for i, row := range entries {
		entry := setup.Row("combatants", i, messages.Value{})
		c := s.Roster[next]
		entry.who, next = c.Label(), next+row.IntOr("count", 1)
		s.combatant(c, entry)
		s.footing(c, entry, setup)
		if row.Has("at") {
			placed++
		}
	}
	setup.WarnIf(setup.Has("apart") && placed > 0 && placed == len(entries), "apart", "warning.apart")
}

func (s *search) sides(setup Spot) {
	var sides []string
	for _, c := range s.Roster {
		if !c.Neutral && (c.Active() || c.Status == roster.Coming) && !slices.Contains(sides, c.Side) {
			sides = append(sides, c.Side)
		}
	}
	setup.WarnIf(len(sides) < 2, "combatants", "warning.oneSide")
	setup.WarnIf(s.Sundered(), "map", "warning.sundered")
	for i := 1; len(sides) > 2 && i < len(sides); i++ {
		at := slices.IndexFunc(sides[:i], func(other string) bool { return meantAsOne(sides[i], other) })
		setup.WarnIf(at >= 0, "combatants", "warning.twinSides",
			roster.SideLabel(sides[max(at, 0)]).As("first"), roster.SideLabel(sides[i]).As("second"))
	}
}

// meantAsOne reports whether two sides look like two names for one. "Team A" and "Team B" do not.
func meantAsOne(a, b string) bool {
	a, b = schema.Fold(min(a, b)), schema.Fold(max(a, b))
	_, slips := schema.Nearest(a, []string{b})
	numbered := len(a) == len(b) && (a == "" || a[:len(a)-1] == b[:len(b)-1])
	return slips == 1 && !numbered || a == "enemies" && b == "foes"
}

func (s *search) combatant(c *roster.Combatant, entry Spot) {
	out := c.Status == roster.Unconscious || c.Status == roster.Dead
	entry.WarnIf(out && !entry.Has("status"), "sheet", "warning.startsDown")
	entry.WarnIf(entry.Int("arrives") > 1 && c.Status != roster.Coming, "arrives", "warning.neverArrives")
	entry.WarnIf(entry.Has("basedOn") && !entry.Has("preset") && len(entry.Get("sheet").List()) == 0,
		"basedOn", "warning.basedOn")
	entry.WarnIf(!c.At.On && slices.ContainsFunc(s.Roster, onMap), "at", "warning.unplaced")
	for i, row := range entry.Get("conditions").List() {
		borne := entry.Row("conditions", i, messages.Value{})
		s.effect(borne)
		name := row.Text("condition")
		borne.WarnIf(!c.Bears(schema.Fold(name)), "condition", "warning.notBorne", s.word(name))
	}
	// Their preset's part of the sheet is looked at too.
	sheet := entry.In("sheet")
	sheet.Value = c.Sheet
	s.tactics(c, sheet.In("tactics"))
	s.gear(c, sheet)
	s.powers(c, sheet)
	s.traits(sheet, c)
	if s.game != nil {
		s.game.WarnOfSheet(c, sheet)
	}
}

func (s *search) tactics(c *roster.Combatant, own Spot) {
	for _, key := range []string{"hunt", "guard"} {
		own.WarnIf(own.Has(key) && s.Called(own.Text(key)) == nil, key, "warning.nobodyCalled", schema.Typed(own.Text(key)))
	}
	prey := s.Called(own.Text("hunt"))
	own.WarnIf(prey != nil && c.Ally(prey), "hunt", "warning.huntsAlly")
	_, err := c.FindWeapon(own.Text("weapon"))
	own.WarnIf(own.Has("weapon") && err != nil, "weapon", "warning.noSuchWeapon", schema.Typed(own.Text("weapon")))
}

// gear looks at every list on a sheet whose rows can cause conditions or deal damage.
func (s *search) gear(c *roster.Combatant, sheet Spot) {
	for _, list := range sheet.List() {
		for i := 0; list.Kind == schema.IsList && list.Key != "traits" && i < len(list.Items); i++ {
			row := list.Items[i]
			name := row.Text("name")
			if name == "" {
				name = roster.GearID(row)
			}
			gear := sheet.Row(list.Key, i, c.Word(name))
			s.deals(gear)
			// A game may give gear other lists of effects.
			for _, member := range row.Items {
				for _, it := range member.Items {
					note(&s.caused, schema.Fold(it.Text("condition")))
				}
			}
			s.traits(gear.In("leaves").In("zone"), nil)
			works := row.Has("damage") || row.Has("causes")
			// What a ready-made carries was not put there for this fight.
			chosen := c.Word(name).Kind != messages.Phrase
			gear.WarnIf(row.Has("leaves") && chosen && !works && !c.At.On, "leaves", "warning.leavesUnplaced")
			// A spell cures what it cures, whoever is there.
			if !row.Has("level") {
				s.names(gear, "cures")
			}
			gear.WarnIf(row.Bool("dropped") && row.Text("kind") == "natural", "dropped", "warning.naturalDropped")
		}
	}
	for i := range c.Items {
		// A ready-made's purse is there to be looted.
		it := &c.Items[i]
		idle := it.Inert && len(it.Causes) == 0 && it.Label.Kind != messages.Phrase
		sheet.Row("items", i, it.Label).WarnIf(idle, "", "warning.idleItem")
	}
}
