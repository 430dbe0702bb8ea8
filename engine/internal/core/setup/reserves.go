package setup

import (
	"github.com/fray-engine/fray/engine/internal/core/board"
	"github.com/fray-engine/fray/engine/internal/core/encounter"
	"github.com/fray-engine/fray/engine/internal/core/roster"
	"github.com/fray-engine/fray/engine/internal/core/schema"
	"github.com/fray-engine/fray/engine/internal/text/fault"
)

// Party is the newcomers of one entry, who wait in a trial's roster until they are called.
type Party struct {
	keys []roster.Key
	// later holds their profiles with the round that the entry has them arrive in, if it has one.
	later  []*roster.Profile
	status roster.Status
	at     board.Place
	placed bool
}

// Reserve adds an entry's combatants to the roster, on call.
func Reserve(s *encounter.State, entry *schema.Value) (*Party, error) {
	now := entry.Clone()
	now.Drop("arrives")
	added, mistakes := Enlist(s, []*schema.Value{now}, func(int) string { return "combatant" })
	if len(mistakes) > 0 {
		return nil, fault.First(mistakes...)
	}
	p := &Party{status: added[0].Status, at: added[0].At, placed: entry.Get("at") != nil}
	for _, c := range added {
		c.Edit().Extra = true
		c.Arrives = entry.Int("arrives")
		p.keys, p.later = append(p.keys, c.Key), append(p.later, c.Profile)
		c.Edit().Arrives, c.Status, c.At = roster.OnCall, roster.Coming, board.Place{}
	}
	return p, nil
}

// Call brings them into a copy of the fight as "join" would, without allocating. It reports false if they have come.
func (p *Party) Call(s *encounter.State) bool {
	first := s.Get(p.keys[0])
	if !first.Reserved() {
		return false
	}
	joiners := s.Roster[first.Index:][:len(p.keys)]
	for i, c := range joiners {
		c.Status, c.At, s.Summoned = p.status, p.at, append(s.Summoned, c.Key)
		if c.Active() && p.later[i].Arrives > s.Round {
			c.Status, c.Profile = roster.Coming, p.later[i]
		}
	}
	if !p.placed {
		PlaceJoiners(s, joiners)
	} else {
		Spread(s, joiners)
	}
	for _, c := range joiners {
		if c.Status != roster.Coming {
			s.Join(c)
		}
	}
	return true
}
