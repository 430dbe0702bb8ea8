package setup

import (
	"cmp"
	"slices"

	"github.com/fray-engine/fray/engine/internal/core/ask"
	"github.com/fray-engine/fray/engine/internal/core/encounter"
	"github.com/fray-engine/fray/engine/internal/core/roster"
	"github.com/fray-engine/fray/engine/internal/core/schema"
	"github.com/fray-engine/fray/engine/internal/text/fault"
	"github.com/fray-engine/fray/engine/internal/text/jsontext"
	"github.com/fray-engine/fray/engine/internal/text/messages"
)

// elbow is how many feet the summoned keep from anyone.
const elbow = 5

// Summoner is every game's encounter.Summoner.
type Summoner struct{}

// Read makes an entry of what a sheet summons, and tries it in a fight of its own.
func (Summoner) Read(s *encounter.State, it *roster.Summons) error {
	side, fields := *SideField, slices.Clone(s.Book.Combatant)
	side.Required, fields[slices.Index(fields, SideField)] = false, &side
	entry, err := (&schema.Reader{Fill: true}).Read(fields, jsontext.Node(it.Given.Text("combatant")))
	if err != nil {
		return fault.Under("combatant", err)
	}
	for _, list := range entry.Get("sheet").List() {
		if slices.ContainsFunc(list.Items, func(row *schema.Value) bool { return row.Has("summons") }) {
			return messages.Invalid("combatant.sheet."+list.Key, "mistake.summonsSummons")
		}
	}
	// They may be called again and again, so an id is only a name.
	if entry.Has("id") && !entry.Has("name") && !entry.Has("preset") {
		entry.Set(schema.TextOf("name", entry.Text("id")))
	}
	it.Count = it.Given.IntOr("count", entry.IntOr("count", 1))
	for _, key := range []string{"id", "alias", "at", "floor", "arrives", "neutral", "status", "count"} {
		entry.Drop(key)
	}
	alone := s.Book.Empty()
	alone.Options = s.Options
	if err := alone.Configure(); err != nil {
		return err
	}
	added, mistakes := Enlist(alone, []*schema.Value{entry.Set(schema.TextOf("side", "foes"))}, inCombatant)
	if len(mistakes) == 0 && !added[0].Active() {
		return messages.Invalid("combatant.sheet", "warning.startsDown")
	}
	it.Entry = entry.Set(schema.IntOf("count", it.Count))
	return fault.First(mistakes...)
}

func inCombatant(int) string { return "combatant" }

// entryFor is the entry of those whom c summons.
func entryFor(c *roster.Combatant, g *roster.Gear, hidden bool) *schema.Value {
	entry := g.Summons.Entry.Clone().Set(schema.TextOf("side", c.Side))
	return some(entry, schema.BoolOf("hidden", hidden), schema.BoolOf("neutral", c.Neutral))
}

// maxCalls is how often gear with no limit of its own summons in a trial. Each who waits slows every trial a little.
const maxCalls = 5

// StageSummons returns the fight with all whom gear may summon on call, for trials. A fight that has nobody to add is
// returned as it is.
func StageSummons(fight *encounter.State) *encounter.State {
	s := fight
	// Everyone has a first call before anyone has a second, in case the roster fills.
	for call, more := 0, true; more; call++ {
		more = false
		for _, c := range fight.Roster {
			for _, g := range c.Powers {
				if g.Summons == nil || call >= cmp.Or(g.Uses, maxCalls) || !fitsIn(s, g) {
					continue
				}
				if _, staged := onCall(fight, c, g); staged {
					continue
				}
				if s == fight {
					s = fight.Clone()
				}
				from := len(s.Roster)
				_, err := Reserve(s, entryFor(c, g, false))
				for _, o := range s.Roster[from:] {
					o.Edit().Caller = roster.Caller{Key: c.Key, Tag: g.Tag}
				}
				more = more || err == nil
			}
		}
	}
	return s
}

func fitsIn(s *encounter.State, g *roster.Gear) bool {
	return len(s.Roster)+g.Summons.Count <= roster.MaxCombatants
}

// onCall returns the next of those who wait for c's gear, if any do. Staged is whether any ever did.
func onCall(s *encounter.State, c *roster.Combatant, g *roster.Gear) (next roster.Roster, staged bool) {
	for i, o := range s.Roster {
		if o.Caller.Key == c.Key && o.Caller.Tag == g.Tag {
			if staged = true; o.Reserved() {
				return s.Roster[i:][:g.Summons.Count], true
			}
		}
	}
	return nil, staged
}

// Room is part of encounter.Summoner.
func (Summoner) Room(s *encounter.State, c *roster.Combatant, g *roster.Gear) bool {
	next, staged := onCall(s, c, g)
	return len(next) > 0 || !staged && !s.InTrial() && fitsIn(s, g)
}

// Summon is part of encounter.Summoner. A hidden summoner's are hidden, or they would show where that is.
func (Summoner) Summon(s *encounter.State, c *roster.Combatant, g *roster.Gear) {
	if next, staged := onCall(s, c, g); staged || s.InTrial() {
		for _, o := range next {
			o.Status, o.Hidden, s.Summoned = roster.Active, o.Hidden || c.Hidden, append(s.Summoned, o.Key)
		}
		gather(s, c, next)
		return
	}
	added, mistakes := Enlist(s, []*schema.Value{entryFor(c, g, c.Hidden)}, inCombatant)
	ask.Must(fault.First(mistakes...))
	for _, o := range StepDown(s, added) {
		s.Event("edit").Target(o).Say("log.hide").Say("log.renumbered").Give("name", o.Label())
	}
	gather(s, c, added)
}

// gather brings the summoned into the fight beside their summoner, and last in the order.
func gather(s *encounter.State, c *roster.Combatant, summoned roster.Roster) {
	for _, o := range summoned {
		if o.Summoned = true; c.At.On {
			o.At = freeGround(s, o, c.At)
		}
		s.Join(o)
		s.SeatLast(o)
	}
}
