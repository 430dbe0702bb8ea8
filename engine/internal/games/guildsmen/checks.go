package guildsmen

import (
	"slices"

	"github.com/fray-engine/fray/engine/internal/core/ask"
	"github.com/fray-engine/fray/engine/internal/core/command"
	"github.com/fray-engine/fray/engine/internal/core/encounter"
	"github.com/fray-engine/fray/engine/internal/core/events"
	"github.com/fray-engine/fray/engine/internal/core/schema"
)

// The targets of G1 that the rules use.
const (
	average        = 8
	difficult      = 10
	veryDifficult  = 12
	superDifficult = 14
)

var (
	difficultyNames = []string{"veryEasy", "easy", "average", "moderate", "difficult", "veryDifficult", "superDifficult"}
	difficulties    = [...]int{4, 6, average, average, difficult, veryDifficult, superDifficult}
)

const (
	difficultyKey = "guildsmen.difficulty"
	helped        = "guildsmen.reason.helped"
)

// A kind of check is what decides which conditions hinder it. The first three are in the order of kindNames.
type kind = int

const (
	physical kind = 1 << iota
	mental
	sight
	reacting
)

var kindNames = []string{"physical", "mental", "sight"}

// given is what the GM says about a roll.
type given struct {
	modifier                int
	advantage, disadvantage bool
}

var givenFields = schema.Keyed("guildsmen.field",
	command.ModifierField,
	&schema.Field{Name: "advantage", Type: schema.Boolean, GM: true},
	&schema.Field{Name: "disadvantage", Type: schema.Boolean, GM: true})

func readGiven(in *command.Input) given {
	return given{in.Modifier, in.Bool("advantage"), in.Bool("disadvantage")}
}

func readScore(v *schema.Value, usual score) score {
	if v == nil {
		return usual
	}
	return slices.Index(scoreNames, v.Str)
}

func readDifficulty(v *schema.Value, usual int) int {
	switch {
	case v == nil:
		return usual
	case v.Kind == schema.IsText:
		return difficulties[slices.Index(difficultyNames, v.Str)]
	}
	return v.Num
}

// check is a roll of 2d6 being put together.
type check struct {
	encounter.Check
	advantage, disadvantage, penalised bool
}

// prepare starts c's check with a stat or a skill. Add to it, then call ready.
func (f *fight) prepare(k *check, c *fighter, t score, kinds kind, gm given) {
	k.By, k.Purpose, k.Pool = c.base(), scoreWords[t], ask.Pool{Count: 2, Sides: 6}
	k.Bonus = f.Plus(c.now().scores[t], scoreWords[t]) + f.Plus(gm.modifier, "reason.gm")
	if c.unlisted>>t&1 != 0 {
		f.Cite("unlistedStat")
	}
	if gm.advantage {
		f.favour(k, events.Reason{})
	}
	if gm.disadvantage {
		f.hinder(k, -2, events.Reason{Key: "guildsmen.reason.ruling"}, "")
	}
	if c.Mask != 0 {
		f.hamper(k, c, kinds)
	}
}

// prepareCheck is prepare for a check that is neither an attack nor a reaction to one, which have traits of their own.
func (f *fight) prepareCheck(k *check, c *fighter, t score, kinds kind, gm given) {
	f.prepare(k, c, t, kinds, gm)
	f.dim(k, kinds&sight != 0 && f.Land.Map != nil && f.Obscured(c.base(), c.base()))
	f.swayCheck(k, c, t)
}

func (f *fight) swayCheck(k *check, c *fighter, t score) {
	if f.Traited {
		f.sway(k, f.Checking(make([]encounter.Fired, 0, 4), c.base(), scoreNames[t]))
	}
}

// sway adds what some traits do to a check.
func (f *fight) sway(k *check, fired []encounter.Fired) {
	k.Bonus += f.Modifiers(fired)
	for _, trait := range fired {
		if trait.Advantage {
			f.favour(k, trait.Reason())
		}
		if trait.Disadvantage {
			f.hinder(k, -2, trait.Reason(), "")
		}
	}
}

// favour gives advantage (G3).
func (f *fight) favour(k *check, cause events.Reason) {
	k.advantage = true
	f.Edge("guildsmen.edge.advantage", cause)
}

// hinder gives disadvantage, or in the 2025 printing the penalty (G3).
func (f *fight) hinder(k *check, penalty int, cause events.Reason, house string) {
	if f.options.flat {
		k.Bonus, k.penalised = k.Bonus+f.PlusFor(penalty, cause), true
	} else {
		k.disadvantage = true
		f.Edge("guildsmen.edge.disadvantage", cause)
	}
	f.Cite(house)
}

// ready settles how the dice are rolled. Any of one edge cancels any of the other, and a penalty cancels nothing (G3).
func (f *fight) ready(k *check) *encounter.Check {
	switch {
	case k.advantage && k.disadvantage:
		f.Edge("guildsmen.edge.cancel", events.Reason{})
	case k.advantage:
		k.Pool.Edge = 1
	case k.disadvantage:
		k.Pool.Edge = -1
	}
	if k.advantage && (k.disadvantage || k.penalised) {
		f.Cite("edges")
	}
	k.Notes = f.Notes()
	return &k.Check
}

// simple readies a check with nothing more to it than help.
func (f *fight) simple(k *check, c *fighter, t score, gm given, help int) *encounter.Check {
	f.prepareCheck(k, c, t, f.options.kinds[t], gm)
	k.Bonus += f.Plus(help, helped)
	return f.ready(k)
}

// against rolls a check, and returns its total less the target. It succeeds at 0 or more (G1).
func (f *fight) against(k *encounter.Check, target int, house string) (margin int) {
	total, roll := f.Roll(k)
	margin = total - target
	roll.House(house).Against(target, nil, nil, margin >= 0).Text("degree", degree(margin)).Say("guildsmen.log.check")
	return margin
}

func degree(margin int) string {
	switch {
	case margin <= -4:
		return "extremeFail"
	case margin <= -2:
		return "fail"
	case margin == -1:
		return "mixed"
	case margin <= 3:
		return "success"
	}
	return "extremeSuccess"
}

// passes rolls c's simple check against a target.
func (f *fight) passes(c *fighter, t score, gm given, help, target int, house string) bool {
	var k check
	return f.Passes(f.simple(&k, c, t, gm, help), target, func() bool { return f.against(&k.Check, target, house) >= 0 })
}

// outdoes rolls c's simple check against the opponent's (G4).
func (f *fight) outdoes(c *fighter, t score, gm given, opponent *fighter, theirs score) bool {
	var mine, other check
	return f.Opposed(f.simple(&mine, c, t, gm, 0), f.simple(&other, opponent, theirs, given{}, 0)) > 0
}
