// Package guildsmen holds the combat rules of Guildsmen, a 2d6 game by Elle Brooks.
// Comments cite the rules by their numbers in docs/play/guildsmen.md.
package guildsmen

import (
	"slices"

	"github.com/fray-engine/fray/engine/internal/core/command"
	"github.com/fray-engine/fray/engine/internal/core/encounter"
	"github.com/fray-engine/fray/engine/internal/core/events"
	"github.com/fray-engine/fray/engine/internal/core/game"
	"github.com/fray-engine/fray/engine/internal/core/roster"
	"github.com/fray-engine/fray/engine/internal/text/jsontext"
)

// Game describes Guildsmen.
var Game = game.Assemble(&game.Game{
	Book: encounter.Book{
		Vocabulary: vocabulary, Sheet: sheetFields, Options: optionFields, Presets: presets, Market: market,
		Passing: grappled, Dying: dying, Urgent: recurring,
		Wardrobe: wardrobe, New: func() encounter.Rules { return &fight{} },
	},
	Name: "Guildsmen", DamageStyle: "bubbles", Rulings: rulings, Example: example, Plain: playPlain, Rally: rally,
	Verbs: slices.Concat(
		[]*command.Verb{beginVerb, moveVerb, standVerb, attackVerb, calledShotVerb, groupAttackVerb, targetVerb},
		grappleVerbs,
		[]*command.Verb{pickUpVerb, shakeOffVerb, freeVerb, treatVerb, useAbilityVerb, useItemVerb, lowerHarmVerb},
		parleyVerbs,
		[]*command.Verb{fleeVerb, hideVerb, yieldVerb, checkVerb}),
	MaxDamageField: "maxHarm", DamageField: "harm", Powers: readyPowers,
	Makers: []game.Maker{characterMaker, creatureMaker}, Rate: rate,
	Answers: answerFields, Events: []events.Kind{{Type: "tie"}},
	Questions: []game.Question{
		{Kind: "reaction", Role: game.Defense, Usual: []string{"nimble", "tough", "throwdown"}},
		{Kind: "difficulty", Role: game.Ruling},
	},
})

type order = command.Command

type fight struct {
	encounter.Defaults
	options *options
	scene
}

type scene struct {
	// surprise is set while the ambushers have round 1 to themselves.
	surprise bool
	// calls is set while anyone may be calling.
	calls bool
	last  lastBlow
}

type fighter struct {
	roster.Combatant
	*sheet
	stance
}

type stance struct {
	acted, ambusher bool
	// swings are the attacks left of an action that began with one.
	swings int
	// defected is set from changing sides until they take their new place in the order.
	defected bool
	// target is whom they have declared, and bound whom they are committed to this round.
	target, bound roster.Key
	// treatedAt is the clock at the last medic attempt, if treated.
	treated   bool
	treatedAt int
	// respite follows a turn that they began disabled.
	respite encounter.Respite
	// linked is set during a casting that they are linked in.
	linked bool
	// calling is the index, plus 1, of their ability whose summoned come in the next round.
	calling int
}

func of(c *roster.Combatant) *fighter {
	if c == nil {
		return nil
	}
	return c.Own.(*fighter)
}

func fightOf(c *order) *fight { return c.S.Rules.(*fight) }

func (c *fighter) base() *roster.Combatant { return &c.Combatant }

func (f *fight) NewCombatant() *roster.Combatant {
	c := &fighter{}
	c.Own = c
	return c.base()
}

func (f *fight) CopyFrom(other roster.Part) {
	o := other.(*fight)
	f.options, f.scene = o.options, o.scene
}

func (f *fight) Same(other roster.Part) bool { return f.scene == other.(*fight).scene }

func (f *fight) Record(r *jsontext.Record) {
	r.Bool("surprise", &f.surprise)
	r.Bool("calls", &f.calls)
	f.last.record(r)
}

func (c *fighter) CopyFrom(other roster.Part) {
	o := other.(*fighter)
	c.sheet, c.stance = o.sheet, o.stance
}

func (c *fighter) Same(other roster.Part) bool { return c.stance == other.(*fighter).stance }

func (c *fighter) Record(r *jsontext.Record) {
	r.Bool("acted", &c.acted)
	r.Int("swings", &c.swings)
	r.Bool("ambusher", &c.ambusher)
	r.Bool("defected", &c.defected)
	r.Int("target", &c.target)
	r.Int("bound", &c.bound)
	r.Bool("treated", &c.treated)
	r.Int("treatedAt", &c.treatedAt)
	r.Int("respite", &c.respite)
	r.Bool("linked", &c.linked)
	r.Int("calling", &c.calling)
}

func (f *fight) Sound(c *roster.Combatant) bool { return of(c).treatedAt >= 0 }
