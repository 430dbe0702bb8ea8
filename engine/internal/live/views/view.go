// Package views shows a live fight to a seat: its state, and the commands that are legal now.
package views

import (
	"github.com/fray-engine/fray/engine/internal/core/board"
	"github.com/fray-engine/fray/engine/internal/core/encounter"
	"github.com/fray-engine/fray/engine/internal/core/roster"
	"github.com/fray-engine/fray/engine/internal/core/schema"
	"github.com/fray-engine/fray/engine/internal/core/traits"
	"github.com/fray-engine/fray/engine/internal/live/play"
	"github.com/fray-engine/fray/engine/internal/text/messages"
)

// Fight is a live fight to look at.
type Fight struct{ *play.Fight }

// View is a fight as one seat may see it. Turn and Winner are empty when there is none.
// ShownTurn is Turn, but for a stand-in during the turn of someone unseen.
type View struct {
	Rules, Roller                   string
	Revision, Round, Seconds, Clock int
	Begun, Over                     bool
	Turn, ShownTurn, Winner         string
	Order                           []string
	Question                        *play.Question
	Options                         *schema.Value
	Combatants                      []Combatant
}

// Combatant is someone in a View.
type Combatant struct {
	ID, Name, Side, Status, Roller string
	Label, SideLabel               messages.Value
	Player, Hidden, Neutral        bool
	// Sheet is nil for another side's, whose Damage and MaxDamage are secret too.
	Sheet             *schema.Value
	Damage, MaxDamage int
	Conditions        []Condition
	Facts             []encounter.Fact
	// At is their place on the map, Size their feet across, and Arrives the round in which they are still to join.
	At            board.Place
	Size, Arrives int
	// Distance is the feet from whoever else has the turn, if Measured.
	Distance int
	Measured bool

	// The rest is shown only where the sheet is.
	BasedOn, Meta string
	Traits        []Trait
	// Pending is damage that the command which waits on a question has dealt them so far.
	Pending int
	// Movement is the feet that they may still move this turn, if it is theirs.
	Movement int
}

// Condition is one that someone bears. Source is an id, if the seat may know it. Label is None unless it is needed.
type Condition struct {
	Name, Source   string
	Label          messages.Value
	Rounds, Amount int
	ForFight, Slow bool
}

// Trait is one that someone has, from their sheet or from a condition. Uses is 0 if it is not limited.
type Trait struct {
	Label, Text messages.Value
	Uses, Left  int
}

// View returns the state as a seat may see it.
func (f Fight) View(seat play.Seat) (*View, error) {
	viewer, err := f.Viewer(seat)
	if err != nil {
		return nil, err
	}
	s, turn := f.Seeming(viewer)
	view := &View{
		Rules: s.Book.Game, Roller: s.Roller, Revision: f.Revision(), Options: s.Options,
		Round: s.Round, Seconds: s.Round * s.Book.RoundSeconds, Clock: s.Clock,
		Begun: s.Phase != encounter.Waiting, Over: s.Phase >= encounter.Over,
		Turn: play.IDFor(viewer, f.Shown().Turn()), ShownTurn: play.IDFor(viewer, turn),
		Winner: winner(s, viewer), Question: f.Question(viewer),
		Combatants: make([]Combatant, 0, len(s.Roster)),
	}
	for _, key := range s.Order {
		if id := play.IDFor(viewer, s.Get(key)); id != "" {
			view.Order = append(view.Order, id)
		}
	}
	for _, c := range s.Roster {
		if viewer.Sees(c) {
			view.Combatants = append(view.Combatants, f.viewCombatant(s, c, viewer))
		}
	}
	return view, nil
}

// winner is the winning side, unless the viewer has seen nobody of it.
func winner(s *encounter.State, viewer *roster.Viewer) string {
	for _, c := range s.Roster {
		if c.Side == s.Winner && viewer.Sees(c) {
			return s.Winner
		}
	}
	if viewer.GM() {
		return s.Winner
	}
	return ""
}

func (f Fight) viewCombatant(s *encounter.State, c *roster.Combatant, viewer *roster.Viewer) Combatant {
	own := viewer.OnSide(c.Side)
	shown := Combatant{
		ID: viewer.ID(c.ID), Name: c.Name, Side: c.Side, Status: roster.StatusNames[c.Status], Roller: s.RollerOf(c),
		Label: c.Label(), SideLabel: roster.SideLabel(c.Side), Player: c.Player, Hidden: c.Hidden, Neutral: c.Neutral,
		At: c.At, Size: c.Across, Facts: s.Rules.Facts(c, viewer, own),
	}
	if turn := s.Turn(); turn != nil && turn != c && viewer.Sees(turn) && c.Present() && turn.At.Floor == c.At.Floor {
		shown.Distance, shown.Measured = s.Distance(turn, c)
	}
	if c.Status == roster.Coming {
		shown.Status, shown.Arrives = roster.Statuses[roster.Active], c.Arrives
	}
	for i := range c.Conditions {
		it := &c.Conditions[i]
		shown.Conditions = append(shown.Conditions, Condition{
			Name: it.Name, Label: ownLabel(s, &it.Effect), Source: play.IDFor(viewer, s.Get(it.Source)),
			Rounds: it.Rounds, Amount: it.Amount, ForFight: it.ForFight, Slow: it.Slow,
		})
	}
	if own {
		f.addSheet(&shown, s, c)
	}
	return shown
}

func (f Fight) addSheet(shown *Combatant, s *encounter.State, c *roster.Combatant) {
	shown.Sheet, shown.Damage, shown.MaxDamage = s.SheetOf(c), c.Damage, c.MaxDamage
	shown.BasedOn, shown.Meta = c.BasedOn, c.Meta
	s.EachTrait(c, func(t *traits.Trait) {
		shown.Traits = append(shown.Traits, Trait{t.Label, s.Book.Sentence(t), t.Uses, max(0, t.Uses-c.Used(t))})
	})
	if s.HasTurn(c) && s.Rules.Rooted(c) == "" {
		shown.Movement = s.Movement(c)
	}
	for i := 0; f.Pending() != nil && i+1 < len(f.Pending().Wounds); i += 2 {
		if wounds := f.Pending().Wounds; wounds[i] == c.Key {
			shown.Pending = wounds[i+1]
		}
	}
}

// ownLabel is the name of a condition that is neither the game's nor typed, such as one that a ready-made causes.
func ownLabel(s *encounter.State, e *traits.Effect) messages.Value {
	if word := s.Book.Word(e); e.Bit == 0 && word.Kind == messages.Phrase {
		return word
	}
	return messages.Value{}
}
