package guildsmen

import (
	"math"

	"github.com/fray-engine/fray/engine/internal/core/roster"
	"github.com/fray-engine/fray/engine/internal/core/schema"
	"github.com/fray-engine/fray/engine/internal/core/traits"
)

// The conditions' bits, in the order of the vocabulary's.
const (
	blinded = 1 << iota
	burning
	calmed
	charmed
	entangled
	exhausted
	frenzied
	frightened
	frozen
	grappled
	knockedBack
	knockedDown
	poisoned
	stunned
	weakened
	dying
	stimulated
)

// recurring are the conditions that deal Harm as time passes, and binding those that limit whom someone may attack.
const (
	recurring = burning | poisoned | dying
	binding   = charmed | grappled
)

const hour = 3600

var vocabulary = traits.Vocabulary{
	Game: "guildsmen", RoundSeconds: 10, WeaponKinds: weaponKinds, Edges: true, BareHands: "fists", Floored: "knockedDown",
	Score: schema.Field{Choices: scoreNames, ChoiceKey: scoreKey}, Nerve: "spirit", Vigor: "constitution", Fair: average,
	Conditions: []string{
		"blinded", "burning", "calmed", "charmed", "entangled", "exhausted", "frenzied", "frightened", "frozen",
		"grappled", "knockedBack", "knockedDown", "poisoned", "stunned", "weakened", "dying", "stimulated",
	},
	More: schema.Keyed("guildsmen.effect",
		&schema.Field{Name: "amount", Type: schema.Integer, Min: 1}, slowField, resistedField),
}.Complete()

func (c *fighter) sourceOf(condition int) roster.Key {
	if c.Has(condition) {
		return c.Condition(condition).Source
	}
	return 0
}

func (f *fight) Afflict(c *roster.Combatant, e *traits.Effect, source *roster.Combatant) {
	if e.Bit == knockedBack {
		f.knockBack(of(c), source, e.Amount, f.alert(of(c)))
	} else {
		f.afflict(c, e, source, "")
	}
}

// afflict puts a lasting condition on c.
func (f *fight) afflict(c *roster.Combatant, e *traits.Effect, source *roster.Combatant, house string) {
	if e.Bit == stimulated && e.Rounds == 0 && !e.ForFight {
		f.stimulate(c, e, source, house)
		return
	}
	added := f.AddCondition(c, e, source, house)
	if e.Rounds > 0 {
		added.House("durations")
	}
	f.timePoison(c)
	if e.Bit == grappled && (!c.Active() || source != nil && !source.Active()) {
		f.EndCondition(c, grappled)
	}
}

// recur deals a round's Harm from burning, poison, drowning and dying, whatever the armor (G18, G25, G36, G48).
func (f *fight) recur(c *fighter) {
	f.burn(c)
	f.poison(c)
	f.choke(c)
	f.bleed(c)
}

// dose deals a condition's own amount, or else the usual one.
func (f *fight) dose(c *fighter, condition, usual int, damageType, house string) {
	it := c.Condition(condition)
	if it.Amount > 0 {
		usual, house = it.Amount, ""
	}
	f.Cite(house)
	b := f.Blow(nil, c.base(), usual, damageType)
	b.Cause = it.Name
	f.Deal(b)
}

func (f *fight) Quiet() int {
	rounds := math.MaxInt
	for _, c := range f.Roster {
		switch {
		case !suffers(c):
		case c.Has(burning) || f.bleeds(c) || drowning(c):
			return 1
		case c.Has(poisoned):
			rounds = min(rounds, f.untilDose(c))
		}
	}
	return rounds
}

// suffers reports whether time works on c's conditions.
func suffers(c *roster.Combatant) bool { return c.Status != roster.Dead && c.Status != roster.Coming }

func (f *fight) Elapse() {
	for _, c := range f.Roster {
		if suffers(c) {
			f.recur(of(c))
		}
	}
}
