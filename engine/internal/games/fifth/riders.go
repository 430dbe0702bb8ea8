package fifth

import (
	"slices"

	"github.com/fray-engine/fray/engine/internal/core/ask"
	"github.com/fray-engine/fray/engine/internal/core/board"
	"github.com/fray-engine/fray/engine/internal/core/encounter"
	"github.com/fray-engine/fray/engine/internal/core/roster"
	"github.com/fray-engine/fray/engine/internal/core/schema"
	"github.com/fray-engine/fray/engine/internal/core/traits"
	"github.com/fray-engine/fray/engine/internal/text/fault"
	"github.com/fray-engine/fray/engine/internal/text/jsontext"
)

// What a stat block's weapons and abilities do, beyond the shared powers.

var riderFields = rare(schema.Keyed("fifth.field",
	&schema.Field{Name: "instead", Type: schema.Object, Fields: []*schema.Field{
		{Name: "damage", Key: "fifth.field.damage", Type: schema.Dice, Required: true},
		keyed("trait.if", vocabulary.TestsField("if")),
	}},
	&schema.Field{Name: "withers", Type: schema.Object, Fields: []*schema.Field{vocabulary.DamageType, flag("feeds")}},
	&schema.Field{Name: "frail", Type: schema.Object, Fields: []*schema.Field{
		{Name: "hp", Key: "fifth.sheet.hp", Type: schema.Integer, Required: true}, flag("dies"),
	}},
	&schema.Field{Name: "fells", Type: schema.Choice, Choices: []string{"dead", "stable"}},
	&schema.Field{Name: "holds", Type: schema.Integer, Min: 1},
	&schema.Field{Name: "heaves", Type: schema.Object, Fields: []*schema.Field{
		{Name: "damage", Type: schema.Integer, Min: 1, Required: true},
		{Name: "against", Key: "saving.against", Type: schema.Integer, Required: true},
	}},
	&schema.Field{Name: "followedBy", Type: schema.Object, Fields: []*schema.Field{
		{Name: "weapon", Key: "clause.weapon", Type: schema.Text, Required: true},
		keyed("trait.if", vocabulary.TestsField("if")),
	}},
	&schema.Field{Name: "latches", Type: schema.Object, Fields: []*schema.Field{
		{Name: "damage", Key: "fifth.field.damage", Type: schema.Dice, Required: true}, vocabulary.DamageType,
	}},
	&schema.Field{Name: "used", Type: schema.Integer},
	&schema.Field{Name: "rechargesWith", Type: schema.Text},
	&schema.Field{Name: "moves", Type: schema.Integer}, flag("safely"),
	&schema.Field{Name: "legendaryCost", Type: schema.Integer, Min: 1, Max: 20}, flag("oncePerRound"),
)...)

// withRiders adds these and the shared powers to a row.
func withRiders(row *schema.Field) *schema.Field {
	row.Fields = slices.Concat(roster.WithPowers(vocabulary, row).Fields, riderFields)
	return row
}

func keyed(key string, f *schema.Field) *schema.Field {
	f.Key = key
	return f
}

type riders struct {
	// instead takes the place of the first damage, where its tests hold.
	instead   encounter.Portion
	insteadIf *traits.Tests
	// then is a weapon that follows a hit, where its tests hold. Latches is the damage of each turn of clinging.
	then    *gear
	thenIf  *traits.Tests
	latches encounter.Portion
	withers *schema.Value
	frail   *schema.Value
	fells   string
	// most is how many it can grapple or swallow at once, or 0 for any number.
	most, moves, legendCost     int
	safely, oncePerRound, multi bool
	// place is among the gear of a Multiattack, or among the legendary actions.
	place int
}

func (c *fighter) readRiders(g *gear, r *traits.Reader) error {
	v := g.row
	g.riders = riders{
		withers: v.Get("withers"), frail: v.Get("frail"), fells: v.Text("fells"), most: v.Int("holds"), moves: v.Int("moves"),
		safely: v.Bool("safely"), oncePerRound: v.Bool("oncePerRound"), legendCost: v.IntOr("legendaryCost", 1),
	}
	g.instead, g.latches = portion(ask.AmountOf(v.Get("instead"), "damage"), g.DamageType), latchOf(v)
	g.Inert = g.Inert && g.moves == 0 && g.frail == nil
	var errs [4]error
	g.insteadIf, errs[0] = r.ReadTests(v.Get("instead"), "if")
	if then := v.Get("followedBy"); then != nil {
		at, err := c.FindCarried(then.Text("weapon"))
		if errs[1] = fault.Under("followedBy", err); err == nil {
			g.then = c.weapons[at]
		}
		g.thenIf, errs[2] = r.ReadTests(then, "if")
	}
	if v.Has("rechargesWith") {
		// They are then one power, with one die.
		at, err := c.FindAbility(v.Text("rechargesWith"))
		if errs[3] = fault.Under("rechargesWith", err); err == nil && c.abilities[at].Tag != g.Tag {
			g.Tag = c.abilities[at].Tag
			c.Powers = slices.DeleteFunc(c.Powers, func(it *roster.Gear) bool { return it == g.Gear })
		}
	}
	if g.thrown != nil {
		g.thrown.riders = g.riders
	}
	return fault.First(errs[:]...)
}

// swapDamage gives a hit its gear's other damage, if that applies.
func (f *fight) swapDamage(a *attack) {
	g := a.gear
	if g.instead.Dice != nil && len(g.damage) > 0 && f.Meets(g.insteadIf, a.actor.base(), a.target.base(), g.Gear) {
		a.damage[0] = g.instead
	}
}

// followUp makes the further attack that a hit allows. That one allows none.
func (f *fight) followUp(a *attack) {
	g := a.gear
	if g.then != nil && g.then.then == nil && a.actor.able() && a.target.Active() &&
		f.Meets(g.thenIf, a.actor.base(), a.target.base(), g.Gear) {
		f.strike(f.aim(a.actor, a.target, g.then))
	}
}

// overwhelms drops or kills a target with few enough Hit Points, in place of any damage, and reports whether it did.
func (f *fight) overwhelms(c, target *fighter, g *gear) bool {
	if g.frail == nil || target.Left() > g.frail.Int("hp") {
		return false
	}
	f.Ruling("fifth.log.overwhelmed", "").Target(target.base())
	if target.Damage = target.MaxDamage; g.frail.Bool("dies") {
		f.Slay(target.base(), c.base(), g.Gear)
	} else if target.Active() || target.Status == roster.Yielded {
		f.fall(target)
	}
	return true
}

// noteType keeps the part of a blow that withers, as each type is settled.
func (f *fight) noteType(b *encounter.Blow, damageType string, amount int) {
	if b.From == nil {
		return
	}
	if g := of(b.From).gearOf(b.Weapon); g != nil && g.withers != nil && g.withers.Text("damageType") == damageType {
		f.withering = amount
	}
}

// afterWound is what a blow does once its target has fallen, or has not.
func (f *fight) afterWound(c *fighter, b *encounter.Blow) {
	soaked, typed := f.soaked, f.withering
	if f.soaked, f.withering = 0, 0; soaked > 0 && c.Active() && c.Damage > 0 {
		f.Heal(c.base(), soaked, "")
	}
	if c.heads != nil && b.Taken > 0 {
		f.hew(c, b.Taken)
	}
	if b.From == nil || b.Taken == 0 {
		return
	}
	by := of(b.From)
	if f.Engulfer(b.From) == c.Key {
		c.gulped += b.Taken
	}
	if 2*(c.MaxDamage-b.Before) <= c.MaxDamage && f.HasTurn(b.From) {
		by.rampaging = true
	}
	g := by.gearOf(b.Weapon)
	if g == nil {
		return
	}
	switch {
	case g.fells == "" || c.Left() > 0 || c.Status == roster.Dead:
	case g.fells == "dead" && b.Drops:
		f.SetStatus(c.base(), roster.Dead, "")
	case g.fells == "stable" && b.Drops:
		f.makeStable(c)
	}
	if g.withers != nil {
		if !g.withers.Has("damageType") {
			typed = b.Taken
		}
		f.wither(c, min(typed, b.Taken))
		if g.withers.Bool("feeds") && by.Active() && by.Damage > 0 {
			f.Heal(b.From, min(typed, b.Taken), "")
		}
	}
}

// wither lowers c's Hit Point maximum until a long rest. With none left, they die.
func (f *fight) wither(c *fighter, amount int) {
	if amount == 0 || c.Status == roster.Dead {
		return
	}
	c.withered = min(c.MaxDamage, c.withered+amount)
	c.Damage = max(c.Damage, c.withered)
	f.Ruling("fifth.log.withers", "").Target(c.base()).Count("amount", amount)
	if c.withered == c.MaxDamage {
		f.SetStatus(c.base(), roster.Dead, "")
	}
}

// freeLimb has c let go of someone, if the gear that they are about to turn on another has no limb to spare (F2).
func (f *fight) freeLimb(c, target *fighter, g *gear) {
	if g.most == 0 || f.Borne&grappled == 0 || c.holds(target) || g.swallows() {
		return
	}
	var first *fighter
	held := 0
	for _, o := range f.Roster {
		if c.holds(of(o)) {
			if held++; first == nil || !o.Active() {
				first = of(o)
			}
		}
	}
	if held >= g.most {
		f.letGo(first)
	}
}

func (g *gear) causes(bit int) bool {
	return slices.ContainsFunc(g.Causes, func(e traits.Effect) bool { return e.Bit == bit })
}

// run is the movement that has led up to someone's next attack.
type run struct {
	// runFrom is where it began on the map, and runFeet how far it has gone with none.
	runFrom board.Place
	runFeet int
	// striding lets them move out of turn. Rampaging is set once they have hurt someone bloodied in their turn.
	striding, rampaging bool
}

func (it *run) record(r *jsontext.Record) {
	r.Bool("running", &it.runFrom.On)
	r.Int("runX", &it.runFrom.X)
	r.Int("runY", &it.runFrom.Y)
	r.Int("runFeet", &it.runFeet)
	r.Bool("striding", &it.striding)
	r.Bool("rampaging", &it.rampaging)
}

// ran notes a move of c's, which ends any clinging. On the map only the last counts, since a charge is straight.
func (c *fighter) ran(from board.Place, feet int) {
	c.latched = 0
	c.runFrom, c.runFeet = board.Place{X: from.X, Y: from.Y, On: from.On}, c.runFeet+feet
}

// charged is the feet by which c has just closed on a target.
func (f *fight) charged(c, target *fighter) int {
	if !c.runFrom.On || !target.At.On {
		return c.runFeet
	}
	return f.DistanceTo(target.base(), c.runFrom.Beside(c.At)) - f.DistanceTo(target.base(), c.At)
}

// closing is where gear that moves its user would take them, on the way to a target.
func (f *fight) closing(c *fighter, target *roster.Combatant, g *gear) board.Place {
	switch {
	case !c.At.On || !target.At.On || f.speed(c) == 0 || f.Within(c.base(), target, g.Reach):
		return c.At
	case f.Land.Map != nil:
		return f.Closing(c.base(), target, g.Reach, g.moves/f.footCost(c), roster.GM)
	}
	return f.Settings.Diagonals.Approach(c.At, target.At, c.Across+target.Across, g.Reach, g.moves/f.footCost(c))
}

// needsReach is NeedsWithin, from where the actor will be once the gear has moved them.
func (f *fight) needsReach(c *order, g *gear) {
	from := c.Actor.At
	if g.moves > 0 && g.List == "weapons" && c.Target != nil {
		c.Actor.At = f.closing(of(c.Actor), c.Target, g)
	}
	c.NeedsWithin(g.Reach)
	c.Actor.At = from
}

// pounce has a weapon's user close on its target first, and reports whether they can still strike.
func (f *fight) pounce(c, target *fighter, g *gear) bool {
	if g.moves == 0 {
		return true
	}
	from, to := c.At, f.closing(c, target.base(), g)
	if to == from {
		return true
	}
	if !g.safely && !f.stepsClear(c, to) {
		return false
	}
	f.Put(c.base(), to)
	f.Action(c.base(), "move", "fifth.log.closes").Target(target.base()).Place(to)
	c.ran(from, 0)
	f.drag(c, from)
	return true
}

// stride gives an ability's user its movement, out of turn if need be.
func (f *fight) stride(c *fighter, g *gear) {
	if g.moves == 0 {
		return
	}
	if c.disengaged = c.disengaged || g.safely; f.HasTurn(c.base()) {
		c.feet += g.moves
	} else {
		c.Moved, c.striding = 0, true
		c.Moved = max(0, f.movementLeft(c)-g.moves)
	}
	f.Ruling("fifth.log.mayMove", "").Target(c.base()).Count("feet", g.moves)
}
