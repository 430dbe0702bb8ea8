package play

import (
	"github.com/fray-engine/fray/engine/internal/encounter"
	"github.com/fray-engine/fray/engine/internal/events"
	"github.com/fray-engine/fray/engine/internal/roster"
)

// shownTurn is whose turn it seems to be. During that of someone unseen, it stays with whoever last had one in this
// round, or else goes to whoever is next, so that a screen shows nothing new.
func (f *Fight) shownTurn(s *encounter.State, viewer *roster.Viewer) *roster.Combatant {
	if turn := s.Turn(); turn == nil || viewer.Sees(turn) {
		return turn
	}
	if last := f.lastTurn(s, viewer); last != nil {
		return last
	}
	for i := range s.Order {
		if c := s.Get(s.Order[(s.At+i)%len(s.Order)]); c.Active() && viewer.Sees(c) {
			return c
		}
	}
	return nil
}

// lastTurn is whom the viewer's log last gave a turn in this round, or nil.
func (f *Fight) lastTurn(s *encounter.State, viewer *roster.Viewer) (last *roster.Combatant) {
	for n, found := f.journal.Cursor(), false; n > 0 && !found; n-- {
		f.journal.At(n).Events(func(e *events.Event) bool {
			switch {
			case e.Type == "round":
				last, found = nil, true
			case e.Type == "turn" && len(e.Who) > 0 && e.Shows(viewer):
				last, found = s.ByID(e.Who[0].ID), true
			}
			return true
		})
	}
	return last
}
