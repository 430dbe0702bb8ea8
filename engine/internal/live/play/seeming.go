package play

import (
	"math"
	"slices"

	"github.com/fray-engine/fray/engine/internal/core/ask"
	"github.com/fray-engine/fray/engine/internal/core/encounter"
	"github.com/fray-engine/fray/engine/internal/core/events"
	"github.com/fray-engine/fray/engine/internal/core/roster"
	"github.com/fray-engine/fray/engine/internal/dice"
	"github.com/fray-engine/fray/engine/internal/text/messages"
)

// GMBusy is all that a player is told of a turn or a question that they cannot see.
const GMBusy = "why.gmBusy"

// WaitsUnseen reports whether a question is open that the viewer is not to know of.
func (f *Fight) WaitsUnseen(viewer *roster.Viewer) bool {
	return f.Pending() != nil && f.Question(viewer) == nil
}

// TurnUnseen reports whether the turn is with someone whom the viewer cannot see.
func (f *Fight) TurnUnseen(viewer *roster.Viewer) bool {
	if viewer.GM() {
		return false
	}
	turn := f.Shown().Turn()
	return turn != nil && !viewer.Sees(turn)
}

// allows reports whether an order is legal now.
func (f *Fight) allows(o *Order) bool {
	_, err := f.Plan(o, f.State, false)
	return err == nil
}

// seemingRefusal refuses an order that has to wait, for a reason that fits what its seat is shown.
func (f *Fight) seemingRefusal(o *Order) error {
	s, _ := f.Seeming(o.viewer)
	if _, err := f.Plan(o, s, false); err != nil {
		return err
	}
	return messages.Refused("", GMBusy)
}

// shownTurn is whose turn it seems to be. During that of someone unseen, it stays with whoever last had one in this
// round, or else goes to whoever is next, so that a screen shows nothing new.
func (f *Fight) shownTurn(s *encounter.State, viewer *roster.Viewer) (turn *roster.Combatant, started bool) {
	if turn = s.Turn(); turn == nil || viewer.Sees(turn) {
		return turn, true
	}
	if turn = f.lastTurn(s, viewer); turn != nil {
		return turn, true
	}
	for i := range s.Order {
		if c := s.Get(s.Order[(s.At+i)%len(s.Order)]); c.Active() && viewer.Sees(c) {
			return c, false
		}
	}
	return nil, false
}

// Seeming returns the fight as it would be on the turn that is shown, which distances, movement and facts all follow.
func (f *Fight) Seeming(viewer *roster.Viewer) (s *encounter.State, turn *roster.Combatant) {
	s = f.Shown()
	turn, started := f.shownTurn(s, viewer)
	if turn == nil || turn == s.Turn() {
		return s, turn
	}
	s = s.Clone()
	s.At, turn = max(0, slices.Index(s.Order, turn.Key)), s.Get(turn.Key)
	if !started {
		// What they used up was of their last turn. Nothing that this one will do to them is shown early.
		fresh := s.Clone()
		fresh.RunOn(&live{state: fresh, stream: dice.NewStream(""), granted: math.MaxInt}, nil, nil)
		ask.Attempt(func() { fresh.Rules.StartTurn(fresh.Get(turn.Key)) })
		turn.Own.CopyFrom(fresh.Get(turn.Key).Own)
		turn.Moved = 0
	}
	return s, turn
}

// lastTurn is whom the viewer's log last gave a turn in this round, or nil.
func (f *Fight) lastTurn(s *encounter.State, viewer *roster.Viewer) (last *roster.Combatant) {
	for n, found := f.Journal.Cursor(), false; n > 0 && !found; n-- {
		f.Journal.At(n).Events(func(e *events.Event) bool {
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
