// Package fifth holds the combat rules of the d20 game in the System Reference Document 5.2. Comments cite the rules by
// their numbers in docs/play/fifth.md.
package fifth

import (
	"slices"

	"github.com/fray-engine/fray/engine/internal/core/board"
	"github.com/fray-engine/fray/engine/internal/core/command"
	"github.com/fray-engine/fray/engine/internal/core/encounter"
	"github.com/fray-engine/fray/engine/internal/core/events"
	"github.com/fray-engine/fray/engine/internal/core/game"
	"github.com/fray-engine/fray/engine/internal/core/roster"
	"github.com/fray-engine/fray/engine/internal/core/schema"
	"github.com/fray-engine/fray/engine/internal/core/traits"
	"github.com/fray-engine/fray/engine/internal/text/jsontext"
)

var vocabulary = traits.Vocabulary{
	Game:         "fifth",
	RoundSeconds: 6,
	Conditions:   conditionNames,
	WeaponKinds:  weaponKinds,
	DamageTypes:  damageTypes,
	Edges:        true,
	Titled:       true,
	Score:        schema.Field{Choices: scoreNames, ChoiceKey: "fifth.sheet"},
	More: []*schema.Field{
		{Name: "amount", Key: "fifth.effect.amount", Type: schema.Integer, Min: 1, Advanced: true},
	},
	Lasting: append(
		lastingFields(),
		aidField,
	),
	ReadLasting: readLasting,
	Secret:      []string{"ward", "calm"},
	Tests:       slices.Concat(tests, artTests(), statBlockTests),
	Floored:     "prone",
	Nerve:       "wisdom",
	Vigor:       "constitution",
	Fair:        11,
}.Complete()

// Game describes Fifth edition.
var Game = onSquares(game.Assemble(&game.Game{
	Book: encounter.Book{
		Vocabulary: vocabulary,
		Sheet:      sheetFields,
		Presets:    presets,
		Dying:      dying,
		Urgent:     dying,
		Options:    []*schema.Field{sunlightOption},
		Engulfed:   swallowed,
		Layered:    layered, Gripping: grappled | restrained,
		Passing: swallowed | prone | grappled | restrained | sapped | hampered | vexing,
		New:     func() encounter.Rules { return &fight{} },
	},
	Name: "Fifth edition", DamageStyle: "bar", Rulings: rulings, Example: example, Plain: playPlain, Grade: rate,
	Verbs: []*command.Verb{
		beginVerb, attackVerb, useAbilityVerb, useItemVerb, grappleVerb, shoveVerb, escapeVerb, releaseVerb,
		walkVerb, standVerb, dropProneVerb, soarVerb, dashVerb, disengageVerb, dodgeVerb, helpVerb, stabilizeVerb,
		hideVerb, searchVerb, readyVerb, utilizeVerb, fleeVerb, yieldVerb, checkVerb, setReactionVerb, endConcentrationVerb,
		aidVerb, pickUpVerb,
	},
	MaxDamageField: "hp", DamageField: "damage",
	Events: []events.Kind{
		{Type: "damage", Fields: []string{"critical?:boolean"}}, {Type: "ruling", Fields: []string{"at?:Point"}},
	},
	Answers:   []*schema.Field{{Name: offerKind, Type: schema.Boolean}},
	Questions: []game.Question{{Kind: offerKind, Role: game.Offer}},
}))

// rulings are Fray's choices where the book is silent, or leaves it to the table.
var rulings = []string{"starters", "ties", "noMap", "fleeing", "readying", "flying", "pushing", "hitDice", "finishing"}

// onSquares gives the shared options the book's own measures (F11).
func onSquares(g *game.Game) *game.Game {
	diagonals, nearby := schema.Find(g.Options, "diagonals"), schema.Find(g.Options, "nearby")
	diagonals.Default, diagonals.House, nearby.Default, nearby.House = `"equal"`, false, "5", false
	return g
}

type order = command.Command

type fight struct {
	encounter.Defaults
	// volley is the damage that was rolled once for all the targets of the command under way, type by type.
	volley [1 + mostExtra]int

	// The rest belongs to one run of a rule. Now is the attack under way, and saving the save, or nil.
	now    *attack
	saving *savingThrow
	// using is the gear whose effects are landing, and user whose it is.
	using *gear
	user  *fighter
	// attacks are reused in turn, so that trials allocate none. One may set off another, but never this many.
	attacks [8]attack
	started int
	// These are kept here for the same reason.
	throw     savingThrow
	forced    traits.Save
	focusSave traits.Save
	corners   []board.Point
	// trying is the skill of the check under way.
	trying string
	// aside is an ability that lands in the midst of a command.
	aside      order
	asideTerms casting
	caused     traits.Effect
	// between is a legendary action.
	between order
	// soaked and withering are parts of the blow under way, and shortfall is how far the last save fell short.
	soaked, withering, shortfall int
}

type fighter struct {
	roster.Combatant
	*sheet
	stance
}

// stance is all of a fighter's own state. It compares with ==.
type stance struct {
	turn
	mortal
	drawn
	toll
	// initiative is their count, once they have rolled.
	initiative int
	rolled     bool
	// hiding is the total of the check by which they hid.
	hiding       int
	aloft        bool
	hitDiceSpent int
}

func of(c *roster.Combatant) *fighter { return c.Own.(*fighter) }

func fightOf(c *order) *fight { return c.S.Rules.(*fight) }

func (c *fighter) base() *roster.Combatant { return &c.Combatant }

// who returns the fighter with this key, or nil.
func (f *fight) who(key roster.Key) *fighter {
	if c := f.Get(key); c != nil {
		return of(c)
	}
	return nil
}

func (f *fight) NewCombatant() *roster.Combatant {
	c := &fighter{}
	c.Own = c
	return c.base()
}

func (f *fight) CopyFrom(other roster.Part) { f.volley = other.(*fight).volley }

func (f *fight) Abandon() {
	f.now, f.saving, f.using, f.trying, f.soaked, f.withering, f.shortfall = nil, nil, nil, "", 0, 0, 0
}

func (f *fight) Same(other roster.Part) bool { return f.volley == other.(*fight).volley }

func (f *fight) Record(r *jsontext.Record) {
	for i, name := range [...]string{"volley1", "volley2", "volley3", "volley4"} {
		r.Int(name, &f.volley[i])
	}
}

func (c *fighter) CopyFrom(other roster.Part) {
	o := other.(*fighter)
	c.sheet, c.stance = o.sheet, o.stance
}

func (c *fighter) Same(other roster.Part) bool { return c.stance == other.(*fighter).stance }

func (c *fighter) Record(r *jsontext.Record) {
	c.turn.record(r)
	c.mortal.record(r)
	c.drawn.record(r)
	c.toll.record(r)
	r.Int("initiative", &c.initiative)
	r.Bool("rolled", &c.rolled)
	r.Int("hiding", &c.hiding)
	r.Bool("aloft", &c.aloft)
	r.Int("hitDiceSpent", &c.hitDiceSpent)
}

func (f *fight) Sound(base *roster.Combatant) bool {
	c := of(base)
	return min(c.swings, c.dashes, c.successes, c.failures, c.hitDiceSpent) >= 0 && c.dashes <= schema.MaxNumber
}
