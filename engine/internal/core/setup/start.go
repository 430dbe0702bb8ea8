package setup

import (
	"slices"

	"github.com/fray-engine/fray/engine/internal/core/ask"
	"github.com/fray-engine/fray/engine/internal/core/board"
	"github.com/fray-engine/fray/engine/internal/core/encounter"
	"github.com/fray-engine/fray/engine/internal/core/roster"
	"github.com/fray-engine/fray/engine/internal/core/schema"
	"github.com/fray-engine/fray/engine/internal/core/terrain"
	"github.com/fray-engine/fray/engine/internal/text/fault"
	"github.com/fray-engine/fray/engine/internal/text/jsontext"
	"github.com/fray-engine/fray/engine/internal/text/messages"
)

// Start makes a fight that has not begun from a setup. It returns the seed, or every mistake.
func Start(b *encounter.Book, in jsontext.Node) (s *encounter.State, seed string, mistakes []error) {
	r := schema.Reader{Fill: true}
	setup, err := r.Read(b.Setup, in)
	if err != nil {
		return nil, "", r.Mistakes
	}
	s = b.Empty()
	s.Roller, s.Clock, s.Options = setup.Text("roller"), setup.Int("clock"), setup.Get("options")
	if err := s.Configure(); err != nil {
		return nil, "", []error{fault.Under("options", err)}
	}
	if setup.Has("map") {
		m, err := terrain.Read(s.Reader(), setup.Get("map"))
		if err != nil {
			return nil, "", []error{fault.Under("map", err)}
		}
		s.SetMap(m)
	}
	_, mistakes = Enlist(s, setup.Get("combatants").List(), func(i int) string { return schema.Index("combatants", i) })
	if len(mistakes) == 0 {
		if err := placeAll(s, setup); err != nil {
			mistakes = []error{err}
		}
	}
	if setup.Has("cues") && len(mistakes) == 0 {
		if err := b.Script.Set(s, setup.Get("cues")); err != nil {
			mistakes = []error{err}
		}
	}
	return s, setup.Text("seed"), mistakes
}

// Full reports a roster that can take no more.
func Full(path string) error {
	return messages.TooMuch(path, "limit.combatants", messages.Num("n", roster.MaxCombatants))
}

// recruit is someone being added, with their entry's place in the list.
type recruit struct {
	*roster.Combatant
	entry *schema.Value
	from  int
}

// Enlist adds combatants to the roster. Path gives that of each entry.
func Enlist(
	s *encounter.State,
	entries []*schema.Value,
	path func(int) string,
) (added roster.Roster, mistakes []error) {
	var recruits []recruit
	errs := make([][]error, len(entries))
	for i, entry := range entries {
		if len(s.Roster)+entry.IntOr("count", 1) > roster.MaxCombatants {
			errs[i] = []error{Full("")}
			break
		}
		var profile roster.Profile
		profile, errs[i] = profileOf(s, entry)
		for n := entry.IntOr("count", 1); n > 0 && len(errs[i]) == 0; n-- {
			c, err := add(s, profile, entry)
			if err != nil {
				errs[i] = []error{err}
				break
			}
			added, recruits = append(added, c), append(recruits, recruit{c, entry, i})
		}
	}
	newNamer(s, entries).nameAll(recruits, errs)
	s.Link()
	for i := range entries {
		for _, err := range errs[i] {
			mistakes = append(mistakes, fault.Under(path(i), err))
		}
	}
	for i := 0; i < len(recruits) && len(mistakes) == 0; i++ {
		if err := carryIn(s, recruits[i]); err != nil {
			mistakes = append(mistakes, fault.Under(path(recruits[i].from), err))
		}
	}
	return added, mistakes
}

// ProfileOf reads an entry's profile, all but its sheet.
func ProfileOf(entry *schema.Value) roster.Profile {
	return roster.Profile{
		ID: entry.Text("id"), Name: entry.Text("name"), Side: entry.Text("side"), Alias: entry.Text("alias"),
		Player: entry.Bool("player"), Neutral: entry.Bool("neutral"), Roller: entry.Text("roller"),
		BasedOn: entry.Text("basedOn"), Size: entry.Int("size"), Arrives: entry.Int("arrives"), Meta: entry.Text("meta"),
	}
}

// profileOf lays an entry over its preset. The namer gives it its id and name.
func profileOf(s *encounter.State, entry *schema.Value) (roster.Profile, []error) {
	p, sheet := ProfileOf(entry), entry.Get("sheet")
	p.ID, p.Name, p.Alias, p.Side = "", "", "", s.SideNamed(p.Side)
	var r schema.Reader
	if preset := s.Book.Preset(entry.Text("preset")); preset != nil {
		base, _ := r.Read(s.Book.Sheet, jsontext.Node(preset.Sheet))
		sheet, p.BasedOn = schema.Merge(base, sheet), preset.ID
		p.Player = p.Player || preset.Player && !entry.Has("player")
	}
	p.Sheet = r.Complete(s.Book.Sheet, sheet)
	for i, err := range r.Mistakes {
		r.Mistakes[i] = fault.Under("sheet", err)
	}
	return p, r.Mistakes
}

func add(s *encounter.State, p roster.Profile, entry *schema.Value) (*roster.Combatant, error) {
	c := s.Rules.NewCombatant()
	c.Profile, c.Hidden, c.At = &p, entry.Bool("hidden"), board.PlaceOf(entry.Get("at"))
	c.At = c.At.Beside(board.Place{Floor: int32(entry.Int("floor"))})
	if err := s.Equip(c); err != nil {
		return nil, err
	}
	s.LastKey++
	c.Key = s.LastKey
	s.Roster = append(s.Roster, c)
	return c, nil
}

// comesLater reports whether the recruit is of a wave that is still to come.
func (r recruit) comesLater(s *encounter.State) bool { return r.Arrives > max(1, s.Round) }

// carryIn gives a recruit the status and the conditions that they come with.
func carryIn(s *encounter.State, r recruit) (err error) {
	s.Quietly(func() {
		for i, v := range r.entry.Get("conditions").List() {
			err = fault.First(err, fault.Under(schema.Index("conditions", i), carryCondition(s, r.Combatant, v)))
		}
		r.Status = max(0, slices.Index(roster.Statuses, r.entry.Text("status")))
		s.Rules.Arrive(r.Combatant)
	})
	if r.Active() && r.comesLater(s) {
		r.Status = roster.Coming
	}
	return err
}

func carryCondition(s *encounter.State, c *roster.Combatant, v *schema.Value) error {
	e, err := s.Reader().ReadEffect(v)
	var source roster.Key
	if err == nil && v.Has("source") {
		_, source, err = (&roster.Lookup{Roster: s.Roster}).Resolve(v.Text("source"), false)
		err = fault.Under("source", err)
	}
	if err != nil {
		return err
	}
	err = ask.Attempt(func() { s.AddCondition(c, &e, s.Get(source), "") }).Err
	if at := c.ConditionAt(e.Key); at >= 0 {
		c.Conditions[at].Due = v.Int("due")
	}
	return err
}
