package fifth

import (
	"slices"

	"github.com/fray-engine/fray/engine/internal/core/ask"
	"github.com/fray-engine/fray/engine/internal/core/command"
	"github.com/fray-engine/fray/engine/internal/core/encounter"
	"github.com/fray-engine/fray/engine/internal/core/events"
	"github.com/fray-engine/fray/engine/internal/core/roster"
	"github.com/fray-engine/fray/engine/internal/core/schema"
	"github.com/fray-engine/fray/engine/internal/core/traits"
)

// Abilities that a moment calls for, rather than a command: reactions such as Shield, and what follows a hit, such as a
// smite. Each is a question to its owner unless it costs nothing.

// The moments, in the order of momentNames.
const (
	attacking = iota
	hitting
	missing
	aboutToBeHit
	enemyHits
	hitTaken
	damaged
	failing
	enemyCasts
	felling
	initiativeRolled
	shortRested
	turnEnding
	byHand
)

var momentNames = []string{
	"attacking", "hit", "missed", "aboutToBeHit", "enemyHits", "hitTaken", "damaged", "failed", "enemyCasts", "felled",
	"initiative", "shortRest", "turnEnd",
}

// prompted is an art's part in that.
type prompted struct {
	when int
	only *traits.Tests
	// ac is added against one attack, and stops is the key of a spell that it keeps off though that cannot miss.
	ac    int
	stops string
	// adds and subtracts are for a d20, and reduces for a hit's damage.
	adds, subtracts, reduces *ask.Amount
	halves, rerolls, forgoes bool
}

var promptedFields = []*schema.Field{
	choiceField("when", momentNames...), renamed(vocabulary.TestsField(""), "if"),
	artField("ac", schema.Integer), artField("stops", schema.Text),
	artField("adds", schema.Dice), artField("subtracts", schema.Dice), artField("reduces", schema.Dice),
	artField("halves", schema.Boolean), artField("rerolls", schema.Boolean), artField("forgoes", schema.Boolean),
}

func (c *fighter) readPrompted(g *gear) {
	v, a := g.row, g.art
	a.ac, a.stops = v.Int("ac"), schema.Fold(v.Text("stops"))
	a.adds, a.subtracts, a.reduces = ask.AmountOf(v, "adds"), ask.AmountOf(v, "subtracts"), ask.AmountOf(v, "reduces")
	a.halves, a.rerolls, a.forgoes = v.Bool("halves"), v.Bool("rerolls"), v.Bool("forgoes")
	if a.when = slices.Index(momentNames, v.Text("when")); a.when < 0 {
		a.when = byHand
	} else if a.first == g {
		c.waiting[a.when] = append(c.waiting[a.when], g)
	}
}

// asked reports whether an ability is put to its owner as a question.
func (g *gear) asked() bool {
	a := g.art
	if a == nil {
		return g.takes == reaction
	}
	return a.when != byHand && a.first == g && (g.takes != action || g.Costly || g.Paid)
}

// open returns the lowest casting of an ability that c could use now, or nil. With is the gear that prompts it.
func (f *fight) open(c *fighter, g *gear, other *fighter, with *gear) *gear {
	var them *roster.Combatant
	if other != nil {
		them = other.base()
	}
	if with == nil {
		with = g
	}
	switch {
	case g.takes == reaction && (!f.Running() || !f.mayReact(c)), !c.Present() || !c.CanUse(g.Gear):
	case g.takes == bonusAction && (!f.HasTurn(c.base()) || c.bonusUsed || !c.able() || f.lasts(c).is(sluggish|torpid)):
	case them != nil && (!f.Within(c.base(), them, g.Reach) || !f.Meets(g.Only, c.base(), them, with.Gear)):
	case f.Meets(g.art.only, c.base(), them, with.Gear):
		for ; g != nil; g = g.art.next {
			if f.cannotAfford(c, g, 0, f.Running()) == "" {
				return g
			}
		}
	}
	return nil
}

// seize offers c an ability that is open, and pays for it if they take it. It returns the casting, or nil. Lavish makes
// their highest slot the default.
func (f *fight) seize(c *fighter, g *gear, other *fighter, usual, lavish bool) *gear {
	first := g.art.first
	if first.asked() && !f.offers(c, prompt{first.ID, &first.Label, askKeys[g.art.when]}, other, usual) {
		return nil
	}
	for it := g.art.next; it != nil; it = it.art.next {
		if f.cannotAfford(c, it, 0, f.Running()) != "" {
			continue
		}
		higher := lavish
		if c.mode(first.ID) != "always" {
			higher = f.offers(c, prompt{first.ID, &it.Label, "fifth.ask.higher"}, nil, lavish)
		}
		if !higher {
			break
		}
		g = it
	}
	c.reacted, c.bonusUsed = c.reacted || g.takes == reaction, c.bonusUsed || g.takes == bonusAction
	if when := g.art.when; c.Hidden && (when == enemyCasts || when == enemyHits || when == damaged) {
		f.Reveal(c.base())
	}
	f.Action(c.base(), "useAbility", "log.useAbility").Gear(c.base(), g.Gear)
	if f.Use(c.base(), g.Gear); f.Ledger != nil {
		f.Ledger.Did(c.base(), useAbilityVerb.Index, g.index)
	}
	if !f.invoke(c, other, g, 0) {
		return nil
	}
	return g
}

// askKeys are the keys of the moments' questions, so that a trial never joins one.
var askKeys = func() (keys []string) {
	for _, name := range momentNames {
		keys = append(keys, "fifth.ask."+name)
	}
	return keys
}()

// arise offers c what they have for a moment at which they do something for themselves, if it would do any good.
func (f *fight) arise(c *fighter, moment int, other *fighter) {
	for _, g := range c.waiting[moment] {
		if g = f.open(c, g, other, nil); g == nil {
			continue
		}
		if restores := g.art.restores; restores != nil && c.restorable(restores) == 0 ||
			g.art.curesOne != nil && c.firstBorne(g.art.curesOne) == "" {
			continue
		}
		// Nobody is stopped in a rest to be asked.
		if moment == shortRested && c.mode(g.ID) == "" {
			f.Action(c.base(), "useAbility", "log.useAbility").Gear(c.base(), g.Gear)
			f.Use(c.base(), g.Gear)
			f.invoke(c, nil, g, 0)
		} else if f.seize(c, g, other, true, false) == nil {
			continue
		}
		f.takeEffect(c, c, g)
		f.Cure(c.base(), c.firstBorne(g.art.curesOne))
	}
}

// interject lands an ability that has been paid for in the midst of another's command, whose odds are not about it.
func (f *fight) interject(c, target *fighter, g *gear) {
	tally, subject, volley, given := f.Tally, f.Subject, f.volley, f.aside.Given
	o := &f.aside
	o.S, o.Actor, o.Target, o.With, f.Subject = f.Base(), c.base(), target.base(), command.Ability(g.index), target.base()
	for i := 0; g.Save.Given() && i < len(g.damage); i++ {
		f.volley[i] = f.RollAmount(c.base(), g.damage[i].Dice, "purpose.damage")
	}
	f.asideTerms.touch(o, g)
	f.tidyFocus(c)
	if target.base() == tally.Actor {
		tally.Backfire += f.Tally.Damage - tally.Damage
	}
	f.Tally, f.Subject, f.volley, f.aside.Given = tally, subject, volley, given
}

// prepare is what an attacker may do before they roll. It reports whether they forgo advantage.
func (f *fight) prepare(a *attack) (forgoes bool) {
	for _, g := range a.actor.waiting[attacking] {
		if g = f.open(a.actor, g, a.target, a.gear); g != nil &&
			f.seize(a.actor, g, a.target, true, false) != nil {
			forgoes = forgoes || g.art.forgoes
		}
	}
	return forgoes
}

// contest is all that can still turn a miss into a hit, or a hit into a miss.
func (f *fight) contest(a *attack, k *encounter.Check) {
	if !a.hit {
		a.natural, a.total = f.salvage(k, missing, a.target, a.gear, a.total, a.ac)
		a.critical = a.natural >= f.criticalFrom(a)
		a.hit = a.critical || a.natural != 1 && a.total >= a.ac
	}
	for i := 0; a.hit && !a.critical && i < len(f.Roster); i++ {
		c := of(f.Roster[i])
		for _, g := range c.waiting[enemyHits] {
			by, most := a.total-a.ac+1, highest(g.art.subtracts)
			if g = f.open(c, g, a.actor, a.gear); g != nil && c.Enemy(a.actor.base()) && by <= most &&
				f.seize(c, g, a.actor, 2*by <= most+2, false) != nil {
				a.total -= f.RollAmount(c.base(), g.art.subtracts, "purpose.trait")
				a.hit = a.total >= a.ac
			}
		}
	}
	for _, g := range a.target.waiting[aboutToBeHit] {
		if !a.hit || a.critical || a.total >= a.ac+g.art.ac {
			continue
		}
		if g = f.open(a.target, g, a.actor, a.gear); g != nil && f.seize(a.target, g, a.actor, true, false) != nil {
			a.ac, a.hit = a.ac+g.art.ac, false
		}
	}
	a.hit = a.hit && !f.decoyed(a)
}

// keptOff reports whether a spell comes to nothing before it lands: its target wards it off.
func (f *fight) keptOff(c *order, g *gear) bool {
	actor, target := of(c.Actor), of(c.Target)
	for _, it := range target.waiting[aboutToBeHit] {
		if it.art.stops == g.Key && f.open(target, it, actor, g) != nil {
			f.seize(target, f.open(target, it, actor, g), actor, true, false)
		}
	}
	return len(g.damage) > 0 && g.Radius == 0 && !c.Ability().Rolls && f.turnedAway(actor, target)
}

// highest is the most that plain dice come to. Any others are taken to be able to help.
func highest(a *ask.Amount) int {
	if a == nil {
		return 0
	}
	if count, sides, flat, plain := a.Expr.Plain(); plain {
		return count*sides + flat
	}
	return schema.MaxNumber
}

// rider offers what an attacker may add to a hit. Its damage joins the blow, and the rest is for follow.
func (f *fight) rider(a *attack) {
	for _, g := range a.actor.waiting[hitting] {
		if g = f.open(a.actor, g, a.target, a.gear); g == nil || a.riders[len(a.riders)-1] != nil {
			continue
		}
		// By default nothing is spent on someone whom the blow is likely to drop anyway.
		likely := 0
		for i := range a.damage {
			likely += highest(a.damage[i].Dice) / 2
		}
		if len(g.damage) == 0 {
			// What only hinders wants a target who will last.
			likely *= 3
		}
		usual := a.target.Left() > likely && (!a.actor.sparing || !g.art.slotted || a.critical || a.actor.bloodied())
		if g = f.seize(a.actor, g, a.target, usual, a.critical && a.target.Left() > 4*likely); g == nil {
			continue
		}
		at := len(a.damage)
		a.damage, a.riders[slices.Index(a.riders[:], nil)] = append(a.damage, g.damage...), g
		if g.instead.Dice != nil && len(g.damage) > 0 && f.Meets(g.insteadIf, a.actor.base(), a.target.base(), g.Gear) {
			a.damage[at] = g.instead
		}
	}
}

// follow lands the rest of what was added to a hit, and lets its target answer.
func (f *fight) follow(a *attack) {
	for _, g := range a.riders {
		switch {
		case g == nil || !a.target.Present():
		case g.Save.Given() && f.save(savingThrow{Save: &g.Save, by: a.target, source: a.actor, gear: g}):
			f.Inflict(a.target.base(), g.art.otherwise, a.actor.base())
		default:
			f.takeEffect(a.actor, a.target, g)
		}
	}
	if a.riders[0] != nil {
		f.tidyFocus(a.actor)
	}
	if a.wounded {
		f.avenge(a.target, a.actor, a.gear)
	}
}

// Soften is what is left of a whole blow, once its dealer's weakness and its target's reaction have told.
func (f *fight) Soften(b *encounter.Blow, amount int) int {
	if b.From == nil || b.Weapon == nil || !f.Traited && len(of(b.To).waiting[hitTaken]) == 0 {
		return amount
	}
	if !f.adjustedFirst(b) {
		amount = f.adjust(b, amount)
	}
	return f.cushion(b, amount, true)
}

// adjust takes off a blow all that is counted in points.
func (f *fight) adjust(b *encounter.Blow, amount int) int {
	if b.From == nil {
		return amount
	}
	return f.cushion(b, f.weakened(b, amount), false)
}

// cushion offers the target of a hit their abilities that halve it, or else the others.
func (f *fight) cushion(b *encounter.Blow, amount int, halving bool) int {
	c := of(b.To)
	for _, g := range c.waiting[hitTaken] {
		if !b.Hit || amount == 0 || f.now == nil || g.art.halves != halving {
			continue
		}
		if g = f.open(c, g, f.now.actor, f.now.gear); g == nil || f.seize(c, g, f.now.actor, true, false) == nil {
			continue
		}
		left := amount
		if g.art.halves {
			left /= 2
		}
		if g.art.reduces != nil {
			left = max(0, left-f.RollAmount(b.To, g.art.reduces, "purpose.trait"))
		}
		amount += f.PlusFor(left-amount, events.Reason{Label: &g.Label, Owner: b.To})
	}
	return amount
}

// Landed follows every blow.
func (f *fight) Landed(b *encounter.Blow) {
	c, from, hit, taken, felled := of(b.To), b.From, b.Hit, b.Taken, b.Drops && !b.To.Active()
	if taken == 0 {
		return
	}
	if c.Has(concentrating) {
		f.keepFocus(c, taken)
	}
	f.shareWound(c, taken)
	for i := 0; felled && i < len(f.Roster); i++ {
		if o := of(f.Roster[i]); len(o.waiting[felling]) > 0 && o.Enemy(c.base()) && o.Active() {
			f.gloat(o, c, o.base() == from)
		}
	}
	switch {
	case hit && f.now != nil:
		f.now.wounded = true
	case from != nil:
		// The answers of all whom an area catches would multiply its odds past the limit on work.
		f.Afterwards(func() { f.avenge(c, of(from), fromAfar) })
	}
}

// gloat follows an enemy's fall, by c's own hand or within the ability's range on the map.
func (f *fight) gloat(c, fallen *fighter, own bool) {
	if own {
		f.arise(c, felling, nil)
	} else if c.At.On && fallen.At.On {
		f.arise(c, felling, fallen)
	}
}

// fromAfar stands for whatever does damage with no attack roll, and so is never in melee.
var fromAfar = &gear{Gear: &roster.Gear{}}

// avenge lets c answer whoever has damaged them with some gear.
func (f *fight) avenge(c, dealer *fighter, with *gear) {
	for _, g := range c.waiting[damaged] {
		if g = f.open(c, g, dealer, with); g == nil || g.takes != reaction || !c.Enemy(dealer.base()) || !dealer.Active() {
			continue
		}
		if g = f.seize(c, g, dealer, true, false); g != nil {
			f.interject(c, dealer, g)
		}
	}
}

// worthCountering is the least level of spell on which a slot is spent by default.
const worthCountering = 2

// countered gives the caster's enemies their chance at a spell. It is lost if the caster fails their save (F7).
func (f *fight) countered(caster *fighter, cast *gear) bool {
	for _, o := range f.Roster {
		c := of(o)
		for _, g := range c.waiting[enemyCasts] {
			if g = f.open(c, g, caster, cast); g == nil || !c.Enemy(caster.base()) || !f.sees(c, caster) ||
				f.seize(c, g, caster, cast.art.castAt >= worthCountering && cast.takes != reaction, false) == nil {
				continue
			}
			if !g.Save.Given() || !f.save(savingThrow{Save: &g.Save, by: caster, source: c, gear: g}) {
				f.Ruling("fifth.log.countered", "").Actor(caster.base()).Gear(caster.base(), cast.Gear)
				return true
			}
		}
	}
	return false
}
