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
)

// recurring are the conditions that deal Harm as time passes.
const recurring = burning | poisoned | dying

const hour = 3600

var vocabulary = traits.Vocabulary{
	Game: "guildsmen", RoundSeconds: 10, WeaponKinds: weaponKinds, Edges: true, BareHands: "fists", Floored: "knockedDown",
	Conditions: []string{
		"blinded", "burning", "calmed", "charmed", "entangled", "exhausted", "frenzied", "frightened", "frozen",
		"grappled", "knockedBack", "knockedDown", "poisoned", "stunned", "weakened", "dying",
	},
	More: schema.Keyed("guildsmen.effect",
		&schema.Field{Name: "amount", Type: schema.Integer, Min: 1},
		&schema.Field{Name: "slow", Type: schema.Boolean, Advanced: true}),
}.Complete()

// The conditions that rules cause by themselves.
var (
	held        = traits.Named("grappled", grappled)
	downed      = traits.Named("knockedDown", knockedDown)
	pushed      = traits.Named("knockedBack", knockedBack)
	dyingEffect = traits.Named("dying", dying)
)

func (c *fighter) sourceOf(condition int) roster.Key {
	if c.Has(condition) {
		return c.Condition(condition).Source
	}
	return 0
}

func (c *fighter) charmer() roster.Key { return c.sourceOf(charmed) }

func (f *fight) Afflict(c *roster.Combatant, e *traits.Effect, source *roster.Combatant) {
	if e.Bit == knockedBack {
		f.knockBack(of(c), source, e.Amount, f.alert(of(c)))
	} else {
		f.afflict(c, e, source, "")
	}
}

// disabling are the conditions that cost their bearer a turn of fighting.
const disabling = stunned | calmed

// Shrugs keeps attacks from disabling someone turn after turn.
func (f *fight) Shrugs(c *roster.Combatant, e *traits.Effect) bool {
	return e.Bit&disabling != 0 && f.Spares(c, of(c).respite)
}

// afflict puts a lasting condition on c.
func (f *fight) afflict(c *roster.Combatant, e *traits.Effect, source *roster.Combatant, house string) {
	added := f.AddCondition(c, e, source, house)
	if e.Rounds > 0 {
		added.House("durations")
	}
	f.timePoison(c)
	if e.Bit == grappled && (!c.Active() || source != nil && !source.Active()) {
		f.EndCondition(c, grappled)
	}
}

// timePoison sets a slow poison's first dose an hour off.
func (f *fight) timePoison(c *roster.Combatant) {
	switch it := c.Condition(poisoned); {
	case it == nil:
	case !it.Slow:
		it.Due = 0
	case it.Due == 0:
		it.Due = f.Clock + hour
	}
}

// knockBack pushes c away. A Tough reaction of 10 halves the distance (G34).
func (f *fight) knockBack(c *fighter, from *roster.Combatant, feet int, reacts bool) {
	if f.Immune(c.base(), pushed, from) {
		return
	}
	house := ""
	if feet == 0 {
		feet, house = f.options.knockBackFeet, "knockBackFeet"
	}
	if reacts {
		feet = f.brace(c, feet)
	}
	e := f.Event("condition").House(house).Target(c.base()).Text("condition", pushed.Name).Count("feet", feet)
	f.Push(c.base(), from, feet, e.Say("guildsmen.log.knockedBack"))
	f.breakGrapples(c)
}

func (f *fight) brace(c *fighter, feet int) int {
	var k check
	margin := f.against(f.reactionRoll(&k, c, tough, 0), difficult, "")
	if margin >= 0 {
		return feet / 2
	}
	return feet
}

// recur deals a round's Harm from burning, poison and dying, whatever the armor (G18, G25, G36).
func (f *fight) recur(c *fighter) {
	if c.Has(burning) {
		f.dose(c, burning, 1, "fire", "")
	}
	if c.Has(poisoned) && c.Status != roster.Dead {
		f.poison(c)
	}
	if c.Has(dying) {
		f.dose(c, dying, f.options.dyingHarm, "", "dyingHarm")
	}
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

func (f *fight) poison(c *fighter) {
	if it := c.Condition(poisoned); it.Slow {
		if f.Clock < it.Due {
			return
		}
		it.Due += hour
	}
	withstood := f.passes(c, constitution, given{}, 0, difficult, "")
	if withstood {
		f.Ruling("guildsmen.log.withstands", "").Actor(c.base())
	} else {
		f.dose(c, poisoned, f.options.poisonHarm, "poison", "poisonHarm")
	}
}

func (f *fight) Quiet() int {
	rounds := math.MaxInt
	for _, c := range f.Roster {
		switch it := c.Condition(poisoned); {
		case !suffers(c):
		case c.Has(burning) || c.Has(dying) && f.options.dyingHarm+c.Condition(dying).Amount > 0:
			return 1
		case it != nil:
			seconds := f.Book.RoundSeconds
			rounds = min(rounds, max(1, (it.Due-f.Clock+seconds-1)/seconds))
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
