// Package tharsis holds the combat rules of the d20 game that Fray calls Tharsis. Its source is an
// overview, so many numbers are house rules. Comments cite the rules by their numbers in docs/play/tharsis.md.
package tharsis

import (
	"slices"

	"github.com/fray-engine/fray/engine/internal/core/command"
	"github.com/fray-engine/fray/engine/internal/core/encounter"
	"github.com/fray-engine/fray/engine/internal/core/events"
	"github.com/fray-engine/fray/engine/internal/core/game"
	"github.com/fray-engine/fray/engine/internal/core/roster"
	"github.com/fray-engine/fray/engine/internal/core/schema"
	"github.com/fray-engine/fray/engine/internal/core/traits"
	"github.com/fray-engine/fray/engine/internal/text/jsontext"
)

// The conditions' bits, in the order of the vocabulary's.
const (
	knockedDown = 1 << iota
	dying
)

var vocabulary = traits.Vocabulary{
	Game: "tharsis", RoundSeconds: 2, Conditions: []string{"knockedDown", "dying"}, WeaponKinds: weaponKinds,
	Score:     scoreField,
	BareHands: "fists", Floored: "knockedDown", Nerve: "strength", Vigor: "strength", Fair: 11,
}.Complete()

// Game describes Tharsis.
var Game = game.Assemble(&game.Game{
	Book: encounter.Book{
		Vocabulary: vocabulary, Sheet: sheetFields, Options: optionFields, Presets: presets, Dying: dying, Urgent: dying,
		Wardrobe: wardrobe, New: func() encounter.Rules { return &fight{} },
	},
	Name: "Tharsis", DamageStyle: "bar", Rulings: rulings, Names: optionWords, Example: example, Plain: playPlain,
	Verbs: slices.Concat(
		[]*command.Verb{beginVerb, standVerb, drawVerb, pickUpVerb, attackVerb}, moveVerbs,
		[]*command.Verb{walkVerb, useAbilityVerb, useItemVerb, fleeVerb}, leavingVerbs, wayBackVerbs,
		[]*command.Verb{checkVerb}),
	MaxDamageField: "health", DamageField: "damage", Powers: readyPowers,
	Answers:   []*schema.Field{featField},
	Questions: []game.Question{{Kind: "feat", Role: game.Boon}},
	Events: []events.Kind{
		{Type: "fumble", Fields: []string{"actor", "effect:string"}},
		{Type: "feat", Fields: []string{"actor", "target?", "effect:string"}},
		{Type: "wear", Fields: []string{"target", "piece?:string", "left?:number"}},
		{Type: "spoils", Fields: []string{"target", "things?:string[]"}},
	},
})

type order = command.Command

type fight struct {
	encounter.Defaults
	options *options
}

type fighter struct {
	roster.Combatant
	*sheet
	stance
}

type stance struct {
	// hand is the index of the weapon in hand, plus 1. It is 0 for none.
	hand int
	// swings are those left this turn. Busy means that the turn's one thing has been chosen.
	swings int
	busy   bool
	// caught is having been off their feet when the fight began.
	caught, losesTurn, breakingOff bool
	offBalance, poorAim            int
	// guarding is whom they have rescued. Rescuer is who last rescued them, and may since have stopped.
	guarding, rescuer roster.Key
	spent             [poolCount]int
	wear              [pieceCount]int
	// rested is the hours of rest since they were last whole, less any wholeHours.
	rested int
	downSince
	// respite follows standing up or picking up a weapon, and aided is how often an ally has brought them back.
	respite encounter.Respite
	aided   int
}

func of(c *roster.Combatant) *fighter { return c.Own.(*fighter) }

func fightOf(c *order) *fight { return c.S.Rules.(*fight) }

func (c *fighter) base() *roster.Combatant { return &c.Combatant }

func (f *fight) NewCombatant() *roster.Combatant {
	c := &fighter{}
	c.Own = c
	return c.base()
}

func (f *fight) CopyFrom(other roster.Part) { f.options = other.(*fight).options }

func (c *fighter) CopyFrom(other roster.Part) {
	o := other.(*fighter)
	c.sheet, c.stance = o.sheet, o.stance
}

func (c *fighter) Same(other roster.Part) bool { return c.stance == other.(*fighter).stance }

func (c *fighter) Record(r *jsontext.Record) {
	r.Int("hand", &c.hand)
	r.Int("swings", &c.swings)
	r.Bool("busy", &c.busy)
	r.Bool("caught", &c.caught)
	r.Bool("losesTurn", &c.losesTurn)
	r.Bool("breakingOff", &c.breakingOff)
	r.Int("offBalance", &c.offBalance)
	r.Int("poorAim", &c.poorAim)
	r.Int("rescuer", &c.rescuer)
	r.Int("guarding", &c.guarding)
	for i, name := range poolNames {
		r.Int(name, &c.spent[i])
	}
	for i, name := range pieceNames {
		r.Int(name, &c.wear[i])
	}
	r.Int("rested", &c.rested)
	r.Bool("fell", &c.fell)
	r.Int("fellAt", &c.fellAt)
	r.Int("respite", &c.respite)
	r.Int("aided", &c.aided)
}

func (f *fight) Sound(base *roster.Combatant) bool {
	c := of(base)
	return c.hand >= 0 && c.hand <= len(c.weapons) && c.swings >= 0 && c.swings <= schema.MaxNumber &&
		c.rested >= 0 && c.rested < wholeHours
}
