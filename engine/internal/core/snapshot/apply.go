package snapshot

import (
	"slices"
	"strconv"
	"strings"

	"github.com/fray-engine/fray/engine/internal/core/board"
	"github.com/fray-engine/fray/engine/internal/core/encounter"
	"github.com/fray-engine/fray/engine/internal/core/roster"
	"github.com/fray-engine/fray/engine/internal/core/schema"
	"github.com/fray-engine/fray/engine/internal/core/setup"
	"github.com/fray-engine/fray/engine/internal/text/jsontext"
	"github.com/fray-engine/fray/engine/internal/text/messages"
)

// Damaged reports a save that cannot be opened.
func Damaged(why string, values ...messages.Value) error {
	return messages.Invalid("", "save.damaged", messages.Say(why, values...).As("why"))
}

// Apply loads records over a fight, and checks that the result holds together.
// Options must come before profiles, and a profile before its state, as Changes gives them.
func Apply(s *encounter.State, records []Record) error {
	relink := false
	for _, it := range records {
		kind, number, _ := strings.Cut(it.Key, ":")
		key, _ := strconv.Atoi(number)
		relink = relink || kind == "profile"
		if !apply(s, kind, key, jsontext.Node(it.JSON)) {
			return Damaged("save.damaged.record", schema.Typed(it.Key))
		}
	}
	// A sheet may fit only the options of its own time, so sheets are read once both are in.
	for _, c := range s.Roster {
		if c.Kit == nil && s.Derive(c) != nil {
			return Damaged("save.damaged.sheet")
		}
	}
	if relink {
		s.Link()
	}
	if !sound(s) {
		return Damaged("save.damaged.parts")
	}
	return nil
}

func apply(s *encounter.State, kind string, key roster.Key, in jsontext.Node) bool {
	switch c := s.Get(key); {
	case kind == "options":
		return applyOptions(s, in) == nil
	case s.Options == nil:
		return false
	case kind == "flow":
		return jsontext.ReadRecord(in, func(r *jsontext.Record) { flow(s, r) })
	case kind == "order":
		return jsontext.ReadRecord(in, func(r *jsontext.Record) { order(s, r) })
	case kind == "cues":
		return applyCues(s, in)
	case kind == "map":
		return applyMap(s, in)
	case kind == "left":
		return jsontext.ReadRecord(in, func(r *jsontext.Record) { left(s, r) })
	case kind == "doors":
		return jsontext.ReadRecord(in, func(r *jsontext.Record) { doors(s, r) })
	case kind == "fired":
		return jsontext.ReadRecord(in, func(r *jsontext.Record) { progress(s, r) })
	case kind == "profile" && in == Removed:
		s.Roster = slices.DeleteFunc(s.Roster, func(o *roster.Combatant) bool { return o == c })
		return key > 0
	case kind == "profile":
		return key > 0 && applyProfile(s, key, in)
	case kind == "state" && c != nil:
		return jsontext.ReadRecord(in, func(r *jsontext.Record) { state(s, c, r) })
	}
	return kind == "state" && in == Removed
}

func applyOptions(s *encounter.State, in jsontext.Node) (err error) {
	s.Options, err = (&schema.Reader{Fill: true, Stored: true}).Read(s.Book.Options, in)
	if err != nil {
		return err
	}
	for _, c := range s.Roster {
		c.Kit = nil
	}
	return s.Configure()
}

func applyProfile(s *encounter.State, key roster.Key, in jsontext.Node) bool {
	r := schema.Reader{Stored: true}
	v, err := r.Read(s.Book.Combatant, in)
	if err != nil || len(s.Roster) > roster.MaxCombatants {
		return false
	}
	c := s.Get(key)
	if c == nil {
		c = s.Rules.NewCombatant()
		c.Key = key
		at := len(s.Roster)
		for at > 0 && s.Roster[at-1].Key > key {
			at--
		}
		s.Roster = slices.Insert(s.Roster, at, c)
	}
	p := setup.ProfileOf(v)
	p.Sheet, p.Meta = r.Complete(s.Book.Sheet, v.Get("sheet")), jsontext.Node(p.Meta).Text()
	c.Kit, c.Profile = nil, &p
	if p.Meta != "" {
		_, err = jsontext.Parse(p.Meta, "", schema.MaxJSON)
	}
	return err == nil && len(r.Mistakes) == 0
}

// sound reports whether the rules can run on a state that was read.
func sound(s *encounter.State) bool {
	if s.Options == nil || len(s.Roster) > roster.MaxCombatants || !slices.Contains(setup.Rollers, s.Roller) ||
		s.Round < 0 || s.Round > schema.MaxNumber || s.Clock < 0 || !soundPlot(s) {
		return false
	}
	seated := make([]bool, len(s.Roster))
	for _, key := range s.Order {
		c := s.Get(key)
		if c == nil || seated[c.Index] {
			return false
		}
		seated[c.Index] = true
	}
	for i, c := range s.Roster {
		if c.ID == "" || c.Key > s.LastKey || seated[i] != (s.Phase != encounter.Waiting && encounter.Seated(c)) ||
			!soundCombatant(c) || !s.Rules.Sound(c) {
			return false
		}
	}
	if s.Phase == encounter.Waiting {
		return true
	}
	_, contested := s.Contest()
	return s.At < len(s.Order) && (s.At >= 0 || s.At == -1 && s.Between) && (!s.Running() || contested && !s.Between)
}

func soundCombatant(c *roster.Combatant) bool {
	return c.Damage >= 0 && c.Damage <= c.MaxDamage && len(c.Counts) == len(c.Items) && c.Moved >= 0 &&
		c.Temporary >= 0 && c.Temporary <= schema.MaxNumber &&
		c.Dropped >= 0 && c.Dropped>>len(c.Weapons) == 0 && (!c.At.On || c.At == board.At(c.At.X, c.At.Y).Beside(c.At))
}
