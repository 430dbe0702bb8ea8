package encounter

import (
	"math"

	"github.com/fray-engine/fray/engine/internal/core/ask"
	"github.com/fray-engine/fray/engine/internal/core/roster"
	"github.com/fray-engine/fray/engine/internal/core/schema"
	"github.com/fray-engine/fray/engine/internal/core/traits"
	"github.com/fray-engine/fray/engine/internal/text/jsontext"
	"github.com/fray-engine/fray/engine/internal/text/messages"
)

// Book is what a fight needs to know of its game.
type Book struct {
	*traits.Vocabulary
	Sheet, Options []*schema.Field
	// Passing has the bits of the conditions that do not follow anyone into the next fight.
	Passing int
	// Dying is the bit of the condition that kills whoever is left untended. Urgent has all that worsen by themselves.
	Dying, Urgent int
	// Engulfed is the bit of the condition of being inside its source, and so cut off from everyone else.
	Engulfed int
	// Layered has the bits of those whose every cause lasts for its own time. Gripping has those whose amount is a
	// number to escape, which is the secret of their source's side.
	Layered, Gripping int
	Presets           []roster.Preset
	// Market is the gear that the game sells, as the JSON of a sheet that has only those lists, or "".
	Market string
	// Wardrobe is nil in a game where nothing worn changes hands.
	Wardrobe *Wardrobe
	// New returns the rules of an empty fight.
	New func() Rules

	// Combatant and Setup are filled in when the game is assembled.
	Combatant, Setup []*schema.Field
	Map              *schema.Field
	Summoner         Summoner
	Script           Script
}

// Empty returns a fight with nobody in it and no options yet.
func (b *Book) Empty() *State {
	rules := b.New()
	s := rules.Base()
	s.Book, s.Rules, s.part = b, rules, rules
	s.ender, _ = rules.(TurnEnder)
	s.saver, _ = rules.(Saver)
	s.resister, _ = rules.(Resister)
	s.winged, _ = rules.(Winged)
	return s
}

// Preset returns the ready-made combatant with this id, or nil.
func (b *Book) Preset(id string) *roster.Preset {
	for i := range b.Presets {
		if b.Presets[i].ID == id {
			return &b.Presets[i]
		}
	}
	return nil
}

// Sheets is how a game reads and writes its options and sheets.
type Sheets interface {
	NewCombatant() *Combatant
	// ReadOptions reads the game's own from the fight's Options.
	ReadOptions() error
	// ReadSheet works out c's fixed numbers.
	ReadSheet(c *Combatant, r *traits.Reader) error
	// Stock sets c's wounds and supplies from their Sheet, and Export writes them back to a copy of it.
	Stock(c *Combatant) error
	Export(c *Combatant, sheet *schema.Value)
	// Carry gives c, who is new to a fight, what Export and Stock would bring from their last one, without the sheet.
	Carry(c, from *Combatant)
	// Refit mends a copy of c's sheet that an edit has left at odds with itself. The patch is what the GM gave, if
	// anything.
	Refit(c *Combatant, sheet, patch *schema.Value)
	// Sound reports whether the state read from a save fits c's sheet.
	Sound(c *Combatant) bool
	// Facts are for display. Own is whether the viewer may know c's numbers.
	Facts(c *Combatant, v *roster.Viewer, own bool) []Fact
}

// Turns is how a game runs its rounds. A reason is the key of a message about "who", or "" for none.
type Turns interface {
	// Place is where a late joiner goes in the order.
	Place(c *Combatant) int
	// Defect follows c changing sides.
	Defect(c *Combatant)
	StartRound()
	// StartTurn runs the start of c's turn, and reports whether they get to take it.
	StartTurn(c *Combatant) bool
	// Waits reports whether c is left out of this round, so that their turn does not even start.
	Waits(c *Combatant) bool
	// Refresh gives c their turn afresh, for when the GM jumps to it.
	Refresh(c *Combatant)
	// HoldsTurn is the reason why c cannot end their turn yet.
	HoldsTurn(c *Combatant) string
	// Spend uses up c's action, and Spent reports whether any of it is.
	Spend(c *Combatant)
	Spent(c *Combatant) bool
	// Unable is the reason why c cannot take an action, and Rooted why they cannot move.
	Unable(c *Combatant) string
	Rooted(c *Combatant) string
	// Speed is the feet that c may move in a turn.
	Speed(c *Combatant) int
	// Finish runs when the fight is over.
	Finish()
	// Quiet is how many rounds can pass outside a fight before something happens, and
	// Elapse makes it happen.
	Quiet() int
	Elapse()
}

// Wounds is how a game hurts and mends.
type Wounds interface {
	// Arrive makes the status of someone who is new or has a new sheet agree with their wounds.
	Arrive(c *Combatant)
	// Armor is how much of this damage c's armor stops.
	Armor(c *Combatant, damage int) int
	// Wounded follows a blow landing. It says the blow's sentence, and sees to whoever it drops.
	Wounded(b *Blow)
	// Healed follows c regaining some.
	Healed(c *Combatant)
	// Nurse follows each whole hour of a rest. Rested follows the last of them, and gets c up.
	Nurse(resting []*Combatant)
	Rested(c *Combatant, hours int)
	// StatusChanged follows any change of c's status, and their removal.
	StatusChanged(c *Combatant)
	Afflict(c *Combatant, e *traits.Effect, source *Combatant)
	// SaveRoll readies c's roll for a save, with its Notes.
	SaveRoll(c *Combatant, save *traits.Save) Check
	// Pushed follows gear pushing c.
	Pushed(c *Combatant)
	// Forget drops what is kept only for the GM's later commands, so that states which play alike compare equal.
	Forget()
}

// Rules is one fight of one game.
type Rules interface {
	roster.Part
	Sheets
	Turns
	Wounds
	Base() *State
}

// TurnEnder is Rules in which something can happen between one turn and the next.
type TurnEnder interface{ TurnEnded(c *Combatant) }

// Allowance is something that is spent in a round, such as a reaction.
type Allowance struct {
	ID    string
	Label messages.Value
	// Left is how much of it there still is, out Of the whole.
	Left, Of int
	// Feet marks a distance.
	Feet bool `shape:"optional"`
}

// Rationer is Rules in which a round has several things to spend.
type Rationer interface {
	Allowance(c *Combatant) []Allowance
}

// Saver is Rules with more to a save than a roll against its number.
type Saver interface {
	MakesSave(c *Combatant, save *traits.Save, source *Combatant) bool
}

// Resister is Rules in which a blow's damage is added up type by type, and a critical hit rolls all its dice twice.
type Resister interface {
	// Resist is what is left of one type's damage, once the target's traits have had their say.
	Resist(b *Blow, damageType string, amount int) int
	// Soften is what is left of the sum of them all, and Landed follows everything else that a blow does.
	Soften(b *Blow, amount int) int
	Landed(b *Blow)
	// Regains reports whether c can be healed.
	Regains(c *Combatant) bool
}

// Fact is something worth showing about a combatant, beside their sheet.
type Fact struct {
	Label, Value messages.Value
	// Mark is set on one that belongs on a roster, which may have no Value.
	Mark bool `shape:"optional"`
}

// Card collects facts. Each has a key for its label.
type Card []Fact

// Add adds a fact.
func (k *Card) Add(key string, value messages.Value) {
	*k = append(*k, Fact{Label: messages.Say(key), Value: value})
}

// Mark adds a fact that belongs on the roster too.
func (k *Card) Mark(key string, value messages.Value) {
	*k = append(*k, Fact{messages.Say(key), value, true})
}

// MarkIf adds a mark whose value is a message of its own, when it holds.
func (k *Card) MarkIf(holds bool, key string) {
	if holds {
		k.Mark(key, messages.Say(key+".value"))
	}
}

// Defaults is a State with the plainest form of most Rules. A game embeds it, and overrides what it needs to.
type Defaults struct{ State }

// Same is true of a fight with no state of its own.
func (*Defaults) Same(roster.Part) bool { return true }

// CopyFrom has nothing to copy.
func (*Defaults) CopyFrom(roster.Part) {}

// Record has nothing to record.
func (*Defaults) Record(*jsontext.Record) {}

// ReadOptions has none to read.
func (*Defaults) ReadOptions() error { return nil }

// Carry has nothing of its own to bring.
func (*Defaults) Carry(_, _ *Combatant) {}

// Refit leaves the sheet as it is.
func (*Defaults) Refit(_ *Combatant, _, _ *schema.Value) {}

// Sound finds nothing wrong.
func (*Defaults) Sound(*Combatant) bool { return true }

// Facts has none.
func (*Defaults) Facts(*Combatant, *roster.Viewer, bool) []Fact { return nil }

// Place puts a late joiner last.
func (d *Defaults) Place(*Combatant) int { return len(d.Order) }

// Defect leaves them where they are in the order.
func (*Defaults) Defect(*Combatant) {}

// StartRound does nothing.
func (*Defaults) StartRound() {}

// Waits leaves nobody out.
func (*Defaults) Waits(*Combatant) bool { return false }

// Refresh leaves it to StartTurn.
func (*Defaults) Refresh(*Combatant) {}

// HoldsTurn lets any turn end.
func (*Defaults) HoldsTurn(*Combatant) string { return "" }

// Unable stops nobody.
func (*Defaults) Unable(*Combatant) string { return "" }

// Rooted stops nobody.
func (*Defaults) Rooted(*Combatant) string { return "" }

// Speed lets nobody move.
func (*Defaults) Speed(*Combatant) int { return 0 }

// Finish does nothing.
func (*Defaults) Finish() {}

// Quiet expects nothing to happen.
func (*Defaults) Quiet() int { return math.MaxInt }

// Elapse does nothing.
func (*Defaults) Elapse() {}

// Arrive takes their status as given.
func (*Defaults) Arrive(*Combatant) {}

// Armor stops nothing.
func (*Defaults) Armor(*Combatant, int) int { return 0 }

// Wounded knocks out whoever drops.
func (d *Defaults) Wounded(b *Blow) {
	b.Event.Say("log.damage")
	if b.Drops {
		d.SetStatus(b.To, roster.Unconscious, "")
	}
}

// Healed does nothing more.
func (*Defaults) Healed(*Combatant) {}

// Nurse does nothing.
func (*Defaults) Nurse([]*Combatant) {}

// Rested only wakes them.
func (d *Defaults) Rested(c *Combatant, _ int) { d.Wake(c) }

// StatusChanged does nothing more.
func (*Defaults) StatusChanged(*Combatant) {}

// Afflict adds the condition.
func (d *Defaults) Afflict(c *Combatant, e *traits.Effect, source *Combatant) {
	d.AddCondition(c, e, source, "")
}

// SaveRoll is a bare d20.
func (*Defaults) SaveRoll(c *Combatant, _ *traits.Save) Check {
	return Check{By: c, Purpose: "purpose.save", Pool: ask.Pool{Count: 1, Sides: 20}}
}

// Pushed does nothing more.
func (*Defaults) Pushed(*Combatant) {}

// Forget keeps nothing anyway.
func (*Defaults) Forget() {}
