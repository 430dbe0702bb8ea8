package fifth

import (
	"slices"

	"github.com/fray-engine/fray/engine/internal/core/ask"
	"github.com/fray-engine/fray/engine/internal/core/command"
	"github.com/fray-engine/fray/engine/internal/core/roster"
	"github.com/fray-engine/fray/engine/internal/core/schema"
	"github.com/fray-engine/fray/engine/internal/core/traits"
	"github.com/fray-engine/fray/engine/internal/text/fault"
)

// art is what makes an ability a spell or a class feature. A plain ability has none, and pays nothing for them.
type art struct {
	spell
	// pool is what it costs so much of, and waiver the pool that stands in for its slot. Each is a place in the sheet's
	// list, or -1.
	pool, cost, waiver int
	// needs and without are the keys of conditions that its user must have, and must not.
	needs, without string
	// slow ones take too long for a fight. One that primes takes a bonus action too, until it is under way.
	slow, primes bool

	strikes             int
	halfOnMiss          bool
	opener              *gear
	userGets, otherwise []traits.Effect
	userHeals           *ask.Amount
	// edge is what it does to the saves of those who meet edgeIf.
	edge   string
	edgeIf *traits.Tests
	// curesOne lists the conditions of which it ends the first that is borne.
	curesOne []traits.Effect
	// One that routs has its target spend their reaction on running. One that is refunded costs nothing if it fails to
	// help.
	dispels, routs, refunded bool
	teleport                 int
	// These are the row's own members, which are seldom looked at.
	grants, restores, gives *schema.Value

	prompted
}

func artField(name string, kind schema.Type, fields ...*schema.Field) *schema.Field {
	return &schema.Field{Name: name, Type: kind, Fields: fields, Advanced: true}
}

func choiceField(name string, choices ...string) *schema.Field {
	return &schema.Field{Name: name, Type: schema.Choice, Choices: choices, Advanced: true}
}

// renamed is a shared field under another name, with words of its own.
func renamed(f *schema.Field, name string) *schema.Field {
	it := *f
	it.Name, it.Key, it.Required, it.Advanced = name, "", false, true
	return &it
}

var artFields = schema.Keyed("fifth.art", slices.Concat(spellFields, []*schema.Field{
	artField("pool", schema.Text), artField("cost", schema.Integer), artField("waiver", schema.Text),
	renamed(vocabulary.Condition, "needs"), renamed(vocabulary.Condition, "without"),
	artField("slow", schema.Boolean), artField("primes", schema.Boolean),
	{Name: "strikes", Type: schema.Integer, Min: 1, Max: mostStrikes, Advanced: true},
	artField("halfOnMiss", schema.Boolean),
	artField("opener", schema.Object, bonusField, damageField, vocabulary.DamageType),
	renamed(vocabulary.Causes, "userGets"), renamed(vocabulary.Causes, "otherwise"), artField("userHeals", schema.Dice),
	choiceField("edge", "advantage", "disadvantage", "failure", "noCover"), renamed(vocabulary.TestsField(""), "edgeIf"),
	artField("curesOne", schema.Boolean), artField("dispels", schema.Boolean), artField("teleport", schema.Integer),
	artField("renews", schema.Boolean), artField("blind", schema.Boolean),
	artField("routs", schema.Boolean), artField("refunded", schema.Boolean), grantsField, restoresField, givesField,
}, promptedFields)...)

// readArts follows readGear.
func (c *fighter) readArts(r *traits.Reader) error {
	for _, g := range c.abilities {
		if !slices.ContainsFunc(g.row.Items, func(v *schema.Value) bool { return schema.Find(artFields, v.Key) != nil }) {
			continue
		}
		if err := c.readArt(r, g); err != nil {
			return fault.Under(schema.Index("abilities", g.index), err)
		}
	}
	return nil
}

func (c *fighter) readArt(r *traits.Reader, g *gear) error {
	v := g.row
	a := &art{
		cost: v.IntOr("cost", 1), needs: schema.Fold(v.Text("needs")), without: schema.Fold(v.Text("without")),
		slow: v.Bool("slow"), primes: v.Bool("primes"), strikes: min(v.IntOr("strikes", 1), mostStrikes),
		halfOnMiss: v.Bool("halfOnMiss"), userHeals: ask.AmountOf(v, "userHeals"), edge: v.Text("edge"),
		dispels: v.Bool("dispels"), routs: v.Bool("routs"), refunded: v.Bool("refunded"), teleport: v.Int("teleport"),
		grants: v.Get("grants"), restores: v.Get("restores"), gives: v.Get("gives"),
	}
	g.art = a
	var errs [7]error
	a.pool, errs[0] = c.findPool(v, "pool")
	a.waiver, errs[1] = c.findPool(v, "waiver")
	_, errs[2] = c.findPool(a.restores, "pool")
	a.userGets, errs[3] = r.ReadEffects(v, "userGets")
	a.otherwise, errs[4] = r.ReadEffects(v, "otherwise")
	a.edgeIf, errs[5] = r.ReadTests(v, "edgeIf")
	a.only, errs[6] = r.ReadTests(v, "if")
	errs[2] = fault.Under("restores", errs[2])
	if v.Bool("curesOne") {
		a.curesOne, g.Cures = g.Cures, nil
	}
	if row := v.Get("opener"); row != nil {
		shared := roster.Gear{
			ID: g.ID, Label: g.Label, Key: g.Key, Kind: "ranged", DamageType: traits.DamageType(row.Text("damageType")),
		}
		a.opener = newGear(&shared, row, g.index)
		a.opener.normal = roster.Anywhere
	}
	shared := &c.Abilities[g.index]
	g.Self = g.Self || a.teleport > 0 || !shared.Hostile() && !g.Follows && (a.grants != nil || a.restores != nil)
	shared.Harries = len(a.userGets) > 0 && !g.Friendly && !g.Self
	c.readSpell(g)
	c.readPrompted(g)
	if a.grants.Bool("spell") {
		c.quickener = g
	}
	g.Costly, g.Inert = g.Costly || a.slotted || a.pool >= 0, false
	return fault.First(errs[:]...)
}

// choices are what a command says of the art that it uses. Each is 0 if it does not say.
type choices struct{ slot, strikes, amount int }

var choiceFields = []*schema.Field{
	{Name: "level", Type: schema.Integer, Min: 1, Max: topLevel, Advanced: true},
	{Name: "strikes", Type: schema.Integer, Min: 1, Max: mostStrikes, Advanced: true},
	{Name: "amount", Type: schema.Integer, Min: 1, Advanced: true},
}

// readArtful finishes the reading of a command whose ability has an art.
func (k *casting) readArtful(in *command.Input) (command.Terms, error) {
	k.choices = choices{in.Int("level"), in.Int("strikes"), in.Int("amount")}
	g, err := fightOf(in.Command).atLevel(of(in.Actor), abilityOf(in.Command), k.slot)
	switch in.With = command.Ability(g.index); {
	case g.art.teleport > 0:
		return stepping{k}, err
	case g.art.strikes > 1 && len(in.Listed) <= 1 && g.Radius == 0:
		return barrage{k, k.thrown(g)}, err
	}
	return k, err
}

// artForm words the form of an ability that has an art. It reports false for one that is never used by hand.
func artForm(form *command.Form, g *gear) bool {
	a := g.art
	if a.slotted && a.scales {
		form.Settled = []*schema.Value{schema.TextOf("ability", a.first.ID), schema.IntOf("level", a.castAt)}
	}
	form.Heals = form.Heals || a.gives != nil
	return a.when == byHand
}

// needsArt is needsFor for an ability that has an art.
func (k *casting) needsArt(c *order, g *gear) {
	f, actor, a := fightOf(c), of(c.Actor), g.art
	switch {
	case a.when != byHand:
		c.Restrict("actor", c.Actor, "fifth.why.prompted").Gear(g.Gear)
	case a.slow && f.Running():
		c.Restrict("actor", c.Actor, "fifth.why.slow").Gear(g.Gear)
	case f.resumes(actor, g):
		f.needsWits(c)
		return
	case f.repeats(actor, g):
		f.needs(c, a.again)
		return
	case actor.quickens(g):
		f.needsWits(c)
		c.NeedsReady(g.Gear)
	default:
		f.needsFor(c, g)
	}
	if actor.mustPrime(g) {
		f.needs(c, bonusAction)
	}
	f.needsGrants(c, g)
	if why := f.cannotAfford(actor, g, k.slot, c.InTurns()); why != "" {
		c.Restrict("actor", c.Actor, why).Gear(g.Gear).Count(max(k.slot, a.castAt))
	}
}

// needsWits checks that the actor has the turn and could act, for what takes nothing more of it.
func (f *fight) needsWits(c *order) {
	c.NeedsTurn()
	c.Restrict("actor", c.Actor, f.Unable(c.Actor))
}

func (c *fighter) mustPrime(g *gear) bool {
	return g.art.primes && (len(g.art.userGets) == 0 || !c.Bears(g.art.userGets[0].Key))
}

// cannotAfford is the reason why c has not the means for an art, or "".
func (f *fight) cannotAfford(c *fighter, g *gear, slot int, inTurns bool) string {
	switch a := g.art; {
	case a.needs != "" && !c.Bears(a.needs), a.without != "" && c.Bears(a.without):
		return "fifth.why.notNow"
	case a.pool >= 0 && c.poolLeft(a.pool) < a.cost:
		return "fifth.why.poolEmpty"
	case a.isSpell && f.lasts(c).is(noSpells):
		return "fifth.why.noSpells"
	case !a.slotted || c.waives(g, slot):
	case c.slotFor(g, slot) == 0:
		return "fifth.why.noSlot"
	case inTurns && c.slotAt == f.moment():
		return "fifth.why.oneSlot"
	}
	return ""
}

// spendOnArt is spendOn for an ability that has an art. It reports whether this is a new use of it.
func (k *casting) spendOnArt(c *order, g *gear) bool {
	f, actor := fightOf(c), of(c.Actor)
	if f.resumes(actor, g) {
		return false
	}
	if g.art.strikes > 1 {
		actor.leftover, actor.leftoverOf = g.art.strikes, g.index
	}
	switch {
	case f.repeats(actor, g):
		f.spend(c, g.art.again)
		return false
	case actor.quickens(g):
		actor.quickened, actor.slotAt = false, f.moment()
	default:
		f.spendOn(c, g)
	}
	if actor.mustPrime(g) {
		f.spend(c, bonusAction)
	}
	return true
}

// invoke pays the rest of an art's price, and does what it does for its user. It reports false if it is countered.
func (f *fight) invoke(c, target *fighter, g *gear, slot int) bool {
	a := g.art
	if a.pool >= 0 && !a.givesItsPool() {
		f.drawOn(c, a.pool, a.cost)
	}
	if a.isSpell && !f.cast(c, g, slot) {
		return false
	}
	f.forUser(c, target, g)
	f.grant(c, g)
	f.restore(c, a.restores)
	return true
}

// forUser gives an art's user their own conditions, whose source is whom they aim it at.
func (f *fight) forUser(c, target *fighter, g *gear) {
	source := c
	if target != nil && (c.Abilities[g.index].Harries || g.art.when != byHand) {
		source = target
	}
	f.Inflict(c.base(), g.art.userGets, source.base())
}

// startArt follows the announcing of a command's art, and reports whether it goes ahead.
func (k *casting) startArt(c *order, g *gear, fresh bool) bool {
	f, actor := fightOf(c), of(c.Actor)
	var target *fighter
	if len(c.Listed) > 0 {
		target = of(c.Listed[0])
	} else if c.Target != nil {
		target = of(c.Target)
	}
	switch {
	case !fresh && g.art.onFall:
		f.forUser(actor, target, g)
	case !fresh && g.Leaves != nil:
		f.UntieLeft(c.Actor, focusKey)
	case fresh && !f.invoke(actor, target, g, k.slot):
		actor.fizzled, actor.leftover, c.Foiled = !c.Many || len(c.Targets) > 0, 0, true
		return false
	}
	if target != nil && g.art.opener != nil {
		f.Subject = target.base()
		f.strike(f.aim(actor, target, g.art.opener))
	}
	if g.art.gives != nil {
		f.volley[0] = k.bounty(actor, g)
	}
	return true
}

// landArt lands an art on one target.
func (k *casting) landArt(c *order, g *gear) {
	f, actor := fightOf(c), of(c.Actor)
	switch {
	case actor.fizzled || g.art.opener != nil && !c.Target.Present():
	case g.art.strikes > 1:
		for range k.thrown(g) {
			k.throw(c, g)
		}
	default:
		k.touch(c, g)
	}
	if !c.Many || c.Part == len(c.Targets)-1 {
		f.shareHealing(c, g)
		f.finishArt(actor, g)
	}
}

// shareHealing is what an art's user regains for having used it on someone else.
func (f *fight) shareHealing(c *order, g *gear) {
	others := c.Target != c.Actor || c.Many && len(c.Targets) > 1
	if g.art.userHeals != nil && others && !of(c.Actor).fizzled && c.Actor.Damage > 0 && c.Actor.Active() {
		f.Heal(c.Actor, f.RollAmount(c.Actor, g.art.userHeals, "purpose.healing"), "")
	}
}

func (f *fight) finishArt(c *fighter, g *gear) {
	// A zone is laid after this, and will need the concentration.
	if c.fizzled = false; g.Leaves == nil || !c.At.On {
		f.tidyFocus(c)
	}
}

// touch is one landing of an art, with all that it adds to a plain ability's.
func (k *casting) touch(c *order, g *gear) {
	f, actor, target, a := fightOf(c), of(c.Actor), of(c.Target), g.art
	if f.keptOff(c, g) {
		return
	}
	k.land(c)
	switch {
	case f.Tally.Hit && a.routs && f.mayReact(target):
		target.reacted = f.Running()
		f.Afterwards(func() { f.bolt(target, c.Actor, f.speed(target)) })
	case f.Tally.Hit:
	case g.Save.Given():
		f.Inflict(c.Target, a.otherwise, c.Actor)
	case a.halfOnMiss && len(g.damage) > 0 && target.Present():
		half := f.aim(actor, target, g)
		it := g.damage[0]
		it.Dice, it.Amount = nil, f.RollAmount(c.Actor, it.Dice, "purpose.damage")/2
		half.damage = append(half.damage, it)
		f.harm(actor, target, g, half.damage)
	}
	f.relieve(c, g)
}

// saveEdge is what the art that forces a save does to it, or "".
func (f *fight) saveEdge(t *savingThrow) string {
	if t.gear == nil || t.gear.art == nil || t.gear.art.edge == "" || t.source == nil ||
		!f.Meets(t.gear.art.edgeIf, t.source.base(), t.by.base(), t.gear.Gear) {
		return ""
	}
	return t.gear.art.edge
}

// bindsTargets reports whether what an ability does to one target tells on what is left for the next.
func (g *gear) bindsTargets() bool { return g.art != nil && (g.art.gives != nil || g.art.strikes > 1) }
