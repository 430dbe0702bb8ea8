package fifth

import (
	"slices"

	"github.com/fray-engine/fray/engine/internal/core/ask"
	"github.com/fray-engine/fray/engine/internal/core/encounter"
	"github.com/fray-engine/fray/engine/internal/core/events"
	"github.com/fray-engine/fray/engine/internal/core/roster"
	"github.com/fray-engine/fray/engine/internal/core/schema"
	"github.com/fray-engine/fray/engine/internal/core/traits"
	"github.com/fray-engine/fray/engine/internal/text/jsontext"
	"github.com/fray-engine/fray/engine/internal/text/messages"
)

// A weapon's properties and its mastery (F9). A sheet names a mastery only where its owner can use it.

// The properties that the rules look at, as bits in the order of propertyNames.
const (
	_ = 1 << iota
	finesse
	heavy
	light
	loading
	reaching
	_
	twoHanded
)

var (
	propertyNames = []string{
		"ammunition", "finesse", "heavy", "light", "loading", "reach", "thrown", "twoHanded", "versatile",
	}
	masteryNames = []string{"cleave", "graze", "nick", "push", "sap", "slow", "topple", "vex"}
)

const (
	// heavyScore is the least with which a heavy weapon is used well.
	heavyScore   = 13
	hamperedFeet = 10
	pushedFeet   = 10
)

// arms is a weapon's part in this. Modifier is that of the score that it is used with.
type arms struct {
	properties, modifier int
	mastery              string
	tooHeavy             bool
}

func propertiesField(name string) *schema.Field {
	return &schema.Field{Name: name, Type: schema.List, Max: len(propertyNames), Advanced: true, Item: &schema.Field{
		Name: "property", Key: "fifth.property", Type: schema.Choice, Choices: propertyNames,
	}}
}

var armsFields = schema.Keyed("fifth.arms", propertiesField("properties"), choiceField("mastery", masteryNames...),
	artField("twoHands", schema.Dice))

func propertyBits(list *schema.Value) (bits int) {
	for _, it := range list.List() {
		bits |= 1 << slices.Index(propertyNames, it.Str)
	}
	return bits
}

// readArms follows readWeapon. With no shield, a versatile weapon is held in both hands.
func (c *fighter) readArms(g *gear) {
	v, score := g.row, strength
	if !g.Melee() {
		score = dexterity
	}
	g.arms = arms{properties: propertyBits(v.Get("properties")), modifier: c.modifiers[score], mastery: v.Text("mastery")}
	if g.tooHeavy = g.properties&heavy != 0 && c.Sheet.Int(scoreNames[score]) < heavyScore; g.properties&finesse != 0 {
		g.modifier = max(c.modifiers[strength], c.modifiers[dexterity])
	}
	if g.thrown != nil {
		g.thrown.arms = g.arms
	}
	if g.properties&reaching != 0 && g.Melee() && !v.Has("reach") {
		g.normal = 2 * square
		g.Carries(g.normal)
	}
	if both := ask.AmountOf(v, "twoHands"); both != nil && len(g.damage) > 0 && !c.Sheet.Bool("shield") {
		g.damage = slices.Clone(g.damage)
		g.damage[0].Dice = both
	}
}

// twoWeapons is what a turn's attacks have opened up, or used.
type twoWeapons struct {
	// lights has a bit for each light weapon that the Attack action has used.
	lights int
	// cleft is whom the weapon at the index cleaver has just hit, while it may go on to another.
	cleft   roster.Key
	cleaver int
	// bare marks the attack under way as one that adds no modifier to its damage.
	offHand, cleaved, shot, bare bool
}

func (t *twoWeapons) record(r *jsontext.Record) {
	r.Int("lights", &t.lights)
	r.Int("cleft", &t.cleft)
	r.Int("cleaver", &t.cleaver)
	r.Bool("offHand", &t.offHand)
	r.Bool("cleaved", &t.cleaved)
	r.Bool("shot", &t.shot)
	r.Bool("bare", &t.bare)
}

// The attacks that come on top of the Attack action's.
const (
	noExtra = iota
	byCleaving
	byOtherHand
	byHaste
)

// extraSwing is which of them an attack would be.
func (f *fight) extraSwing(c *order, w *gear) int {
	actor := of(c.Actor)
	first := f.who(actor.cleft)
	switch {
	case first != nil && actor.cleaver == w.index && c.Target != nil && c.Target != first.base() &&
		f.Within(first.base(), c.Target, square):
		return byCleaving
	case actor.swings > 0 || !actor.acted:
	case w.properties&light != 0 && actor.lights&^(1<<w.index) != 0 && !actor.offHand &&
		(w.mastery == "nick" || !actor.bonusUsed) &&
		!f.lasts(actor).is(sluggish):
		return byOtherHand
	case f.hasHaste(actor):
		return byHaste
	}
	return noExtra
}

// needsArms checks that a weapon can be wielded, and reports whether the attack is an extra one that needs nothing
// more.
func (f *fight) needsArms(c *order, w *gear) bool {
	actor := of(c.Actor)
	switch {
	case w.properties&twoHanded != 0 && actor.Sheet.Bool("shield"):
		c.Restrict("actor", c.Actor, "fifth.why.twoHanded").Gear(w.Gear)
	case w.properties&loading != 0 && actor.shot && actor.swings > 0 && c.InTurns():
		c.Restrict("actor", c.Actor, "fifth.why.loading").Gear(w.Gear)
	case f.lasts(actor).is(noWeapons):
		c.Restrict("actor", c.Actor, "fifth.why.notNow").Gear(w.Gear)
	}
	if f.extraSwing(c, w) == noExtra {
		return false
	}
	f.needsWits(c)
	return true
}

// spendArms notes what an attack opens up, and reports whether it was an extra one, which it pays for.
func (f *fight) spendArms(c *order, w *gear) bool {
	actor, extra := of(c.Actor), f.extraSwing(c, w)
	actor.cleft, actor.cleaver = 0, 0
	switch extra {
	case byCleaving:
		actor.cleaved, actor.bare = true, true
	case byOtherHand:
		actor.offHand, actor.bare, actor.bonusUsed = true, true, actor.bonusUsed || w.mastery != "nick"
	case byHaste:
		actor.hurried = true
	default:
		actor.shot = actor.shot && actor.swings > 0 || w.properties&loading != 0
		if w.properties&light != 0 {
			actor.lights |= 1 << w.index
		}
	}
	return extra != noExtra
}

// armsEdges adds what a heavy weapon and the masteries do to an attack roll, and uses those up.
func (f *fight) armsEdges(a *attack) {
	c := a.actor
	a.hinder(f, a.gear.tooHeavy, "fifth.property.heavy")
	a.hinder(f, c.Has(sapped), "fifth.condition.sapped.word")
	a.sapping, a.vexing = c.Has(sapped), c.Has(vexing) && c.Condition(vexing).Source == a.target.Key
	a.favor(f, a.vexing, "fifth.condition.vexing.word")
	a.bare, c.bare = c.bare, false
}

// useUpEdges follows an attack roll.
func (f *fight) useUpEdges(a *attack) {
	if a.sapping {
		f.EndCondition(a.actor.base(), sapped)
	}
	if a.vexing {
		f.EndCondition(a.actor.base(), vexing)
	}
}

// lessModifier takes a good modifier back off the damage of an attack that adds none.
func (a *attack) lessModifier() {
	if a.bare && a.gear.modifier > 0 {
		a.damage = append(a.damage, encounter.Portion{
			Amount: -a.gear.modifier, Reason: events.Reason{Key: "fifth.reason.bare"},
		})
	}
}

// graze is the damage of a miss.
func (f *fight) graze(a *attack) {
	if a.gear.mastery == "graze" && a.gear.modifier > 0 && a.natural > 0 && a.target.Present() {
		f.Ruling("fifth.log.graze", "").Actor(a.actor.base()).Target(a.target.base())
		a.damage = append(a.damage[:0], encounter.Portion{
			Amount: a.gear.modifier, Reason: events.Reason{Key: "reason.damage"},
		})
		f.harm(a.actor, a.target, a.gear, a.damage)
	}
}

var (
	sapEffect  = traits.Effect{Name: "sapped", Key: "sapped", Bit: sapped, Rounds: 1, Until: traits.SourceStarts}
	slowEffect = traits.Effect{Name: "hampered", Key: "hampered", Bit: hampered, Rounds: 1, Until: traits.SourceStarts}
	vexEffect  = traits.Effect{Name: "vexing", Key: "vexing", Bit: vexing, Rounds: 1}
	// Pushing and toppling are not always wanted, so they can be turned off.
	masteryPrompt = prompt{id: "mastery", label: new(messages.Say("fifth.prompt.mastery"))}
)

// master is what a weapon's mastery does after a hit.
func (f *fight) master(a *attack) {
	c, target := a.actor, a.target
	switch mastery := a.gear.mastery; {
	case mastery == "cleave" && a.gear.Melee() && !c.cleaved && f.HasTurn(c.base()):
		c.cleft, c.cleaver = target.Key, a.gear.index
	case mastery == "" || !target.Active():
	case mastery == "sap":
		f.Afflict(target.base(), &sapEffect, c.base())
	case mastery == "slow" && a.wounded:
		f.Afflict(target.base(), &slowEffect, c.base())
	case mastery == "vex" && a.wounded:
		f.Afflict(c.base(), &vexEffect, target.base())
	case c.mode(masteryPrompt.id) == "never":
	case mastery == "push" && target.size <= large:
		e := f.Ruling("log.pushed", "").Target(target.base()).Count("feet", pushedFeet)
		f.Push(target.base(), c.base(), pushedFeet, e)
		f.Pushed(target.base())
	case mastery == "topple" && !target.Has(prone):
		f.focusSave = traits.Save{With: "constitution", Key: "constitution", Against: 8 + a.gear.modifier + c.proficiency}
		if !f.save(savingThrow{Save: &f.focusSave, by: target, source: c}) {
			f.Afflict(target.base(), proneEffect, c.base())
		}
	}
}
