// Package views shows a live fight to a seat: its state, and the commands that are legal now.
package views

import (
	"github.com/fray-engine/fray/engine/internal/core/board"
	"github.com/fray-engine/fray/engine/internal/core/encounter"
	"github.com/fray-engine/fray/engine/internal/core/roster"
	"github.com/fray-engine/fray/engine/internal/core/schema"
	"github.com/fray-engine/fray/engine/internal/core/traits"
	"github.com/fray-engine/fray/engine/internal/live/play"
	"github.com/fray-engine/fray/engine/internal/text/jsontext"
	"github.com/fray-engine/fray/engine/internal/text/messages"
)

// Fight is a live fight to look at.
type Fight struct{ *play.Fight }

// View is a fight as one seat may see it.
type View struct {
	Rules          string `ts:"R"`
	Revision       int
	Begun          bool
	Round, Seconds int
	// Clock is the game seconds over the whole evening, with the time passed between fights.
	Clock int
	// Turn is who may act. There is none for a seat that cannot see them.
	Turn string `shape:"null"`
	// ShownTurn is whose turn to show. Unlike Turn, it does not tell players that someone hidden is taking theirs.
	ShownTurn  string `shape:"null"`
	Order      []string
	Over       bool
	Winner     string         `shape:"null"`
	Question   *play.Question `shape:"null"`
	Roller     string         `ts:"Roller"`
	Options    *schema.Value  `go:"json.RawMessage" ts:"O"`
	Combatants []Combatant    `ts:"CombatantView<S>[]"`
	Goals      []Goal         `shape:"optional"`
	// Cues are for the GM alone.
	Cues []CueView `shape:"optional"`
	// Map is as it stands, less what is secret from the seat. Its key changes when it does.
	Map       jsontext.Node `shape:"optional" ts:"TerrainMap & { key: string; walls: Wall[]; zones: Zone[] }"`
	LeftZones []LeftZone    `shape:"optional"`
}

// Combatant is someone in a view.
type Combatant struct {
	ID, Name, Side string
	Status         string `ts:"Status"`
	// Label and SideLabel are the name and the side to show. Built-in ones are translated, and typed ones never are.
	Label, SideLabel messages.Value
	// Damage and MaxDamage are withheld where Sheet is.
	Damage, MaxDamage *int `shape:"null"`
	// Hint is how hurt someone of another side looks, under the option woundHints.
	Hint string `shape:"optional" ts:"\"unhurt\" | \"hurt\" | \"bloodied\""`
	// Sheet is as it stands now, wounds and spent items included. It is withheld from other sides.
	Sheet                   *schema.Value `shape:"null" go:"map[string]any" ts:"S"`
	Conditions              []Condition
	Player, Hidden, Neutral bool
	// Summoned is set for one whom a power brought into the fight.
	Summoned bool   `shape:"optional"`
	Roller   string `ts:"Roller"`
	Facts    []encounter.Fact
	// At is their place on the map.
	At board.Place `shape:"optional"`
	// Distance is the feet from whoever else is shown to have the turn, if both are on the map and on one floor.
	Distance *int `shape:"optional"`
	// OutOfSight is set if a wall stands between them and that one, and Covered if they have cover from that one.
	OutOfSight, Covered bool `shape:"optional"`
	// Floor is the storey that they are on. Nobody reaches another.
	Floor int `shape:"optional"`
	// Size is their feet across.
	Size int `shape:"optional"`
	// Arrives is the round in which they will join.
	Arrives int `shape:"optional"`

	// BasedOn is the id of the preset whose names they have. It and all below are shown only with Sheet.
	BasedOn string `shape:"optional"`
	// Pending is the damage dealt to them so far by the command that waits on a question.
	Pending int `shape:"optional"`
	// Movement is the feet that they may still move, in their own turn.
	Movement int           `shape:"optional"`
	Meta     jsontext.Node `shape:"optional"`
	// Left is what they have still to spend in this round, in a game where that is more than one action.
	Left []encounter.Allowance `shape:"optional"`
	// Traits are their own and their conditions'.
	Traits []Trait `shape:"optional"`
	// Temporary is the health that they lose before they take any damage.
	Temporary int     `shape:"optional"`
	Powers    []Power `shape:"optional"`
}

// Condition is one that someone bears.
type Condition struct {
	Name string
	// Label is the name to show, for one that is neither the game's nor typed.
	Label messages.Value `shape:"optional"`
	// Rounds is the bearer's turns left. Without it the condition lasts until ended.
	Rounds         int  `shape:"optional"`
	UntilFightEnds bool `shape:"optional"`
	// Until is when Rounds are counted, if that is not as the bearer's turns end.
	Until string `shape:"optional" ts:"'turnStart' | 'sourceTurnStart' | 'sourceTurnEnd' | 'thisTurn'"`
	// Source is the id of whoever caused it, if the seat may know.
	Source string `shape:"optional"`
	Amount int    `shape:"optional"`
	Slow   bool   `shape:"optional"`
	// Save is rolled as each of the bearer's turns ends. Only the side that caused it is told what it is against.
	Save *schema.Value `shape:"optional" go:"map[string]any" ts:"{ with: string; against?: number; repeat: true }"`
}

// Trait is one that someone has, in a sentence.
type Trait struct {
	Label, Text messages.Value
	// Uses and Left are set if it is limited.
	Uses int `shape:"optional"`
	Left int `with:"Uses"`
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
	f.addCues(view, s, viewer)
	f.addTerrain(view, s, viewer)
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
		At: c.At, Floor: int(c.At.Floor), Size: c.Wide(), Facts: s.Rules.Facts(c, viewer, own),
		Summoned: c.Summoned,
	}
	if turn := s.Turn(); turn != nil && turn != c && viewer.Sees(turn) && c.Present() && turn.At.Floor == c.At.Floor {
		if feet, known := s.Distance(turn, c); known {
			shown.Distance, shown.OutOfSight, shown.Covered = &feet, !s.InSight(turn, c), s.Covered(turn, c)
		}
	}
	if c.Status == roster.Coming {
		shown.Status, shown.Arrives = roster.Statuses[roster.Active], c.Arrives
	}
	for i := range c.Conditions {
		if !encounter.Outermost(c, i) {
			continue
		}
		it := &c.Conditions[i]
		shown.Conditions = append(shown.Conditions, Condition{
			Name: it.Name, Label: ownLabel(s, &it.Effect), Source: play.IDFor(viewer, s.Get(it.Source)),
			Rounds: it.Rounds, Amount: amountOf(s, it, viewer), UntilFightEnds: it.ForFight, Slow: it.Slow,
			Save: saveOf(s, it, viewer), Until: it.UntilName(),
		})
	}
	if own {
		f.addSheet(&shown, s, c, viewer)
	} else if s.Settings.WoundHints {
		shown.Hint = hint(c)
	}
	return shown
}

func (f Fight) addSheet(shown *Combatant, s *encounter.State, c *roster.Combatant, viewer *roster.Viewer) {
	shown.Sheet, shown.Damage, shown.MaxDamage = s.SheetOf(c), new(c.Damage), new(c.MaxDamage)
	shown.BasedOn, shown.Meta = c.BasedOn, jsontext.Node(c.Meta)
	shown.Temporary, shown.Powers = c.Temporary, powersOf(s, c)
	s.EachTrait(c, func(t *traits.Trait) {
		sentence := s.Book.Sentence
		if at := s.Behind(encounter.Fired{Trait: t, Bearer: c}); at >= 0 && !knowsSource(s, &c.Conditions[at], viewer) {
			sentence = s.Book.Veiled
		}
		shown.Traits = append(shown.Traits, Trait{t.Label, sentence(t), t.Uses, max(0, t.Uses-c.Used(t))})
	})
	if rules, ok := s.Rules.(encounter.Rationer); ok && s.Running() && c.Active() {
		shown.Left = rules.Allowance(c)
	}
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
