package fifth

import (
	"slices"

	"cmp"

	"github.com/fray-engine/fray/engine/internal/core/ask"
	"github.com/fray-engine/fray/engine/internal/core/encounter"
	"github.com/fray-engine/fray/engine/internal/core/events"
	"github.com/fray-engine/fray/engine/internal/core/roster"
	"github.com/fray-engine/fray/engine/internal/core/schema"
	"github.com/fray-engine/fray/engine/internal/core/traits"
)

// lasting is what a trait with no trigger does for as long as it is borne, beyond what it can in every game.
type lasting struct {
	// ac and feet are added to Armor Class and Speed, after acIs and speedIs have replaced them and leastAC raised the
	// first.
	ac, acIs, leastAC, feet, speedIs int
	// fly is a Fly Speed, with which they hover.
	fly int
	// critical is the least natural roll that is one, and dc is added to that of their spells.
	critical, dc int
	// They lose a turn on a d10 of falters or less. Attacking them takes a Wisdom save against ward.
	falters, ward int
	// calm is the Wisdom save with which one who flees comes round, once out of sight.
	calm int
	// temporary is the Temporary Hit Points that they gain as their turn starts.
	temporary int
	switches  int
	resists   []string
	// less comes off the damage that they deal, and inspires is what they may add to one failed roll.
	less, inspires *ask.Amount
}

// The switches, in the order of switchNames.
const (
	noReactions = 1 << iota
	noOpportunity
	noHealing
	noSpells
	noFocus
	noWeapons
	noActions
	flees
	sluggish
	hastened
	// away is being beyond anyone's reach, and outlined having no good of being invisible.
	away
	outlined
	seesInvisible
	// One who blinks may be away between their turns, and the source of one who is bonded shares their wounds.
	blinks
	bonded
	// These end their condition: decoys as the last is hit, rerolls once used, fades when its bearer attacks or casts a
	// spell, and lapses when they are incapacitated.
	decoys
	rerolls
	fades
	lapses
	noTemporary
	// torpid is sluggish, with all their attacks.
	torpid
)

var switchNames = []string{
	"noReactions", "noOpportunity", "noHealing", "noSpells", "noConcentration", "noWeapons", "noActions", "flees",
	"sluggish", "hastened", "away",
	"outlined", "seesInvisible", "blinks", "bonded", "decoys", "rerolls", "fades", "lapses", "noTemporary", "torpid",
}

func lastingFields() []*schema.Field {
	fields := []*schema.Field{
		{Name: "ac", Type: schema.Integer, Signed: true, Advanced: true},
		{Name: "feet", Type: schema.Integer, Signed: true, Advanced: true},
		{Name: "critical", Type: schema.Integer, Min: 2, Max: 20, Advanced: true},
		{Name: "resists", Type: schema.List, Max: 20, Advanced: true, Item: &schema.Field{
			Name: "damageType", Key: "field.damageType", Type: schema.Choice, Choices: damageTypes, ChoiceKey: "damageType",
			Or: schema.Text,
		}},
		artField("damageLess", schema.Dice), artField("inspires", schema.Dice),
	}
	for _, name := range [...]string{"acIs", "leastAC", "speedIs", "fly", "dc", "falters", "ward", "calm", "temporary"} {
		fields = append(fields, artField(name, schema.Integer))
	}
	for _, name := range switchNames {
		fields = append(fields, artField(name, schema.Boolean))
	}
	return fields
}

func readLasting(v *schema.Value) any {
	it := &lasting{
		ac: v.Int("ac"), acIs: v.Int("acIs"), leastAC: v.Int("leastAC"), feet: v.Int("feet"), speedIs: v.Int("speedIs"),
		calm: v.Int("calm"), fly: v.Int("fly"), critical: v.Int("critical"), dc: v.Int("dc"), falters: v.Int("falters"),
		ward: v.Int("ward"), temporary: v.Int("temporary"),
		resists: typesIn(v, "resists"), less: ask.AmountOf(v, "damageLess"), inspires: ask.AmountOf(v, "inspires"),
	}
	for i, name := range switchNames {
		it.switches |= v.Int(name) << i
	}
	return it
}

// fewLasting is how many such traits someone usually has at most. Room for them is made on the stack.
const fewLasting = 8

// sum is what all of someone's lasting traits come to.
type sum struct{ feet, speedIs, fly, critical, dc, falters, ward, temporary, switches int }

func (s sum) is(switches int) bool { return s.switches&switches != 0 }

func (f *fight) lasts(c *fighter) (s sum) {
	if !f.Traited || !f.MayLast(c.base()) {
		return s
	}
	if c.blinked {
		s.switches = away
	}
	for _, t := range f.Lasting(make([]encounter.Fired, 0, fewLasting), c.base()) {
		it := t.Own.(*lasting)
		s.feet, s.dc, s.switches = s.feet+it.feet, s.dc+it.dc, s.switches|it.switches
		s.speedIs, s.falters, s.ward = max(s.speedIs, it.speedIs), max(s.falters, it.falters), max(s.ward, it.ward)
		s.fly = max(s.fly, it.fly)
		if s.temporary = max(s.temporary, it.temporary); it.critical > 0 {
			s.critical = min(cmp.Or(s.critical, it.critical), it.critical)
		}
	}
	return s
}

// withSwitch returns the first of c's traits that has one of some switches. Its Trait is nil if none has.
func (f *fight) withSwitch(c *fighter, switches int) encounter.Fired {
	for _, t := range f.Lasting(make([]encounter.Fired, 0, fewLasting), c.base()) {
		if t.Own.(*lasting).switches&switches != 0 {
			return t
		}
	}
	return encounter.Fired{}
}

// endThose ends each of c's conditions that has a trait with a switch.
func (f *fight) endThose(c *fighter, switches int) {
	for _, t := range f.Lasting(make([]encounter.Fired, 0, fewLasting), c.base()) {
		if t.Own.(*lasting).switches&switches != 0 {
			f.EndAt(c.base(), f.Behind(t))
		}
	}
}

// betray ends what lasts only until c attacks or casts a spell.
func (f *fight) betray(c *fighter) { f.endThose(c, fades) }

// warded is what c's traits add to their Armor Class. It notes its reasons.
func (f *fight) warded(c *fighter) (more int) {
	held, base := f.Lasting(make([]encounter.Fired, 0, fewLasting), c.base()), c.ac
	for _, t := range held {
		if it := t.Own.(*lasting); it.acIs > 0 {
			base += f.PlusFor(it.acIs-base, t.Reason())
		}
	}
	for _, t := range held {
		it := t.Own.(*lasting)
		if it.leastAC > base {
			base += f.PlusFor(it.leastAC-base, t.Reason())
		}
		if it.ac != 0 {
			more += f.PlusFor(it.ac, t.Reason())
		}
	}
	return base - c.ac + more
}

// paced is a Speed of c's with what their traits, and a weapon's mastery, add or take away in feet.
func (f *fight) paced(c *fighter, feet int) int {
	s := f.lasts(c)
	if c.Has(hampered) {
		s.feet -= hamperedFeet
	}
	return max(cmp.Or(s.speedIs, feet), s.fly) + s.feet
}

// flight is c's Fly Speed, their own or a trait's.
func (f *fight) flight(c *fighter) int { return max(c.flies, f.lasts(c).fly) }

func (f *fight) HasWings(c *roster.Combatant) bool { return f.lasts(of(c)).fly > 0 }

func (f *fight) resistsByTrait(c *fighter, damageType string) bool {
	for _, t := range f.Lasting(make([]encounter.Fired, 0, fewLasting), c.base()) {
		if listed(t.Own.(*lasting).resists, damageType) {
			return true
		}
	}
	return false
}

// Regains is false for someone who cannot be healed.
func (f *fight) Regains(c *roster.Combatant) bool {
	t := f.withSwitch(of(c), noHealing)
	if t.Trait != nil {
		f.Ruling("fifth.log.noHealing", "").Target(c)
	}
	return t.Trait == nil
}

// weakened takes off a blow what its dealer's traits say.
func (f *fight) weakened(b *encounter.Blow, amount int) int {
	for _, t := range f.Lasting(make([]encounter.Fired, 0, fewLasting), b.From) {
		if less := t.Own.(*lasting).less; less != nil && amount > 0 {
			amount += f.PlusFor(-min(amount, f.RollAmount(b.From, less, "purpose.trait")), t.Reason())
		}
	}
	return amount
}

// startLasting is what c's traits do as their turn starts.
func (f *fight) startLasting(c *fighter) {
	f.tidyFocus(c)
	s := f.lasts(c)
	if s.temporary > c.Temporary && c.Active() {
		c.Temporary = s.temporary
		f.Ruling("log.temporary", "").Target(c.base()).For(events.Own, c.base()).Int("temporary", c.Temporary)
	}
	if s.is(flees) && c.Active() {
		f.runAway(c)
	}
	if s.falters > 0 && c.able() && f.TableDie(c.base(), 10, "fifth.purpose.falters", "") <= s.falters {
		c.acted, c.bonusUsed, c.Moved = true, true, f.speed(c)
		f.Ruling("fifth.log.falters", "").Target(c.base())
	}
}

// blinkFace is the least d6 on which one who blinks is gone until their next turn.
const blinkFace = 4

// endLasting is what c's traits do as their turn ends.
func (f *fight) endLasting(c *fighter) {
	f.arise(c, turnEnding, nil)
	if c.aloft {
		f.settleBodies()
	}
	if f.lasts(c).is(blinks) && c.Active() && f.TableDie(c.base(), 6, "fifth.purpose.blink", "") >= blinkFace {
		c.blinked = true
		f.Ruling("fifth.log.blinks", "").Target(c.base())
	}
}

// shareWound deals whoever is bonded to c the damage that c has taken. Their fall ends the bond.
func (f *fight) shareWound(c *fighter, damage int) {
	t := f.withSwitch(c, bonded)
	at := -1
	if t.Trait != nil {
		at = c.ConditionAt(t.Of)
	}
	if at < 0 {
		return
	}
	keeper := f.who(c.Conditions[at].Source)
	// Two who are bonded to each other would pass one wound back and forth.
	if keeper != nil && keeper.Active() && !f.lasts(keeper).is(bonded) {
		f.Deal(f.Blow(nil, keeper.base(), damage, ""))
	}
	if keeper == nil || keeper == c || !keeper.Active() {
		f.Cure(c.base(), t.Of)
	}
}

// needsBriskness keeps the sluggish to an action or a bonus action.
func (f *fight) needsBriskness(c *order, takes cost) {
	actor := of(c.Actor)
	if c.InTurns() && (takes == action && actor.bonusUsed || takes == bonusAction && actor.acted) &&
		f.lasts(actor).is(sluggish|torpid) {
		c.Restrict("actor", c.Actor, "fifth.why.sluggish")
	}
}

// turnedAway reports whether an attacker fails the save that a ward on their target asks of them.
func (f *fight) turnedAway(c, target *fighter) bool {
	ward := f.lasts(target).ward
	if ward == 0 {
		return false
	}
	f.focusSave = traits.Save{With: "wisdom", Key: "wisdom", Against: ward}
	f.Ruling("fifth.log.warded", "").Actor(c.base()).Target(target.base())
	return !f.save(savingThrow{Save: &f.focusSave, by: c, source: f.warder(target, ward)})
}

// warder is whoever raised the ward on c, since its number is their side's secret, or else c.
func (f *fight) warder(c *fighter, ward int) *fighter {
	asks := func(trait *schema.Value) bool { return trait.Int("ward") == ward }
	for i := range c.Conditions {
		set, source := f.TraitsOf(&c.Conditions[i].Effect), f.who(c.Conditions[i].Source)
		if set != nil && source != nil && slices.ContainsFunc(set.Source.List(), asks) {
			return source
		}
	}
	return c
}

// seesThrough reports whether c has a sense that no illusion about another deceives.
func (f *fight) seesThrough(c, other *fighter) bool {
	feet := max(c.blindsight, c.truesight)
	return feet > 0 && f.Within(c.base(), other.base(), feet)
}

// decoyFace is the least d6 on which a decoy takes a hit.
const decoyFace = 3

// decoyed reports whether one of the target's decoys takes a hit for them. Their number is their condition's amount.
func (f *fight) decoyed(a *attack) bool {
	t := f.withSwitch(a.target, decoys)
	if t.Trait == nil || a.actor.Has(blinded) || f.seesThrough(a.actor, a.target) {
		return false
	}
	at := a.target.ConditionAt(t.Of)
	for i := 0; at >= 0 && i < max(1, a.target.Conditions[at].Amount); i++ {
		if f.TableDie(a.target.base(), 6, "fifth.purpose.decoy", "") >= decoyFace {
			f.Ruling("fifth.log.decoy", "").Target(a.target.base())
			if a.target.Conditions[at].Amount--; a.target.Conditions[at].Amount <= 0 {
				f.Cure(a.target.base(), t.Of)
			}
			return true
		}
	}
	return false
}

// difficultyOf is the number that a save must reach, with what its source's traits add to that of a spell.
func (f *fight) difficultyOf(t *savingThrow) int {
	if t.source == nil || t.gear == nil || t.gear.art == nil || !t.gear.art.isSpell {
		return t.Against
	}
	return t.Against + f.lasts(t.source).dc
}
