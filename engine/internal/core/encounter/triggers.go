package encounter

import (
	"slices"

	"github.com/fray-engine/fray/engine/internal/core/events"
	"github.com/fray-engine/fray/engine/internal/core/roster"
	"github.com/fray-engine/fray/engine/internal/core/traits"
)

// Fired is a trait that has been set off.
type Fired struct {
	*traits.Trait
	Bearer *Combatant
}

// Reason names the trait, for those who may know its bearer's sheet.
func (t Fired) Reason() events.Reason { return events.Reason{Label: &t.Label, Owner: t.Bearer} }

// few is how many traits usually fire at once. Room for them is made on the stack.
const few = 8

// occasion is what sets a trait off.
type occasion struct {
	on            traits.Trigger
	bearer, other *Combatant
	weapon        *roster.Gear
	// condition is the one about to be caused, and with what a check is made with.
	condition, with string
	// later leaves it to the caller to test each trait, once those before it have acted.
	later bool
}

// Expect readies the fight for someone to have these traits.
func (s *State) Expect(list []traits.Trait) {
	s.Traited, s.Triggers = s.Traited || len(list) > 0, s.Triggers|traits.TriggersOf(list)
}

func (s *State) expects(on traits.Trigger) bool { return s.Triggers&(1<<on) != 0 }

// fire appends the bearer's traits that an occasion sets off, the sheet's and then their conditions', and spends
// their uses. The types of damage at stake are in s.types.
func (s *State) fire(fired []Fired, o occasion) []Fired {
	before := len(fired)
	fired = s.fireConditions(s.fireFrom(fired, o.bearer.Traits, o), o)
	if s.Land.Map != nil {
		fired = s.fireZones(fired, o)
	}
	if s.expects(traits.Shared) {
		fired = s.fireShared(fired, o)
	}
	if s.expects(traits.Ending) && !o.later {
		s.useUp(fired[before:]...)
	}
	return fired
}

// fireShared appends the traits that the bearer's allies share with them. Two of one name do not add up.
func (s *State) fireShared(fired []Fired, o occasion) []Fired {
	c := o.bearer
	for _, ally := range s.Roster {
		if !ally.Ally(c) || !ally.Active() {
			continue
		}
		for i := -1; i < len(ally.Conditions); i++ {
			list := ally.Traits
			if i >= 0 {
				list = s.TraitsOf(&ally.Conditions[i].Effect).List()
			}
			for j := range list {
				t := &list[j]
				if o.bearer = ally; t.Shares > 0 && t.On == o.on && s.sharesWith(ally, c, t.Shares) &&
					!slices.ContainsFunc(fired, func(it Fired) bool { return it.ID == t.ID }) && (o.later || s.fires(t, o)) {
					fired = append(fired, Fired{t, ally})
				}
			}
		}
	}
	return fired
}

// sharesWith reports whether c is near an ally. Off the map, those listed first are, as many as such an area takes.
func (s *State) sharesWith(ally, c *Combatant, within int) bool {
	if feet, known := s.Distance(ally, c); known {
		return feet <= within && s.InSight(ally, c)
	}
	room := max(1, within/s.Settings.feetPerTarget[0])
	for _, o := range s.Roster[:c.Index] {
		if o.Ally(ally) && o.Active() {
			room--
		}
	}
	return room > 0
}

func (s *State) fireConditions(fired []Fired, o occasion) []Fired {
	for i := range o.bearer.Conditions {
		if set := s.TraitsOf(&o.bearer.Conditions[i].Effect); set != nil {
			fired = s.fireFrom(fired, set.Traits, o)
		}
	}
	return fired
}

// EachTrait visits c's traits: their sheet's, and then their conditions'.
func (s *State) EachTrait(c *Combatant, visit func(t *traits.Trait)) {
	lists := [][]traits.Trait{c.Traits}
	for i := range c.Conditions {
		if set := s.TraitsOf(&c.Conditions[i].Effect); set != nil {
			lists = append(lists, set.Traits)
		}
	}
	for _, list := range lists {
		for i := range list {
			visit(&list[i])
		}
	}
}

// TraitsOf returns the traits that a condition gives, its own or those in the options, or nil.
func (s *State) TraitsOf(e *traits.Effect) *traits.Set {
	if e.Own != nil || e.Bit != 0 {
		return e.Own
	}
	return s.Settings.custom[e.Key]
}

func (s *State) fireFrom(fired []Fired, list []traits.Trait, o occasion) []Fired {
	for i := range list {
		t := &list[i]
		// One last stand is enough, so a second keeps its uses.
		if t.On == o.on && (o.on != traits.Drop || len(fired) == 0) && (o.later || s.fires(t, o)) {
			fired = append(fired, Fired{t, o.bearer})
		}
	}
	return fired
}

// fires reports whether a trait acts now, and if so spends a use.
func (s *State) fires(t *traits.Trait, o occasion) bool {
	c := o.bearer
	idle := t.Heal != nil && t.On != traits.Drop && c.Damage == 0 && t.Damage == nil && len(t.Causes) == 0
	if idle || t.Once && c.Acted(t) || t.Uses > 0 && (c.Used(t) >= t.Uses || s.unaffected(c)) {
		return false
	}
	applies := s.applies(t, o)
	if applies {
		c.Spend(t)
	}
	return applies
}

func (s *State) applies(t *traits.Trait, o occasion) bool {
	now := s.situation(o)
	now.Source = t.Of != "" && o.other != nil && s.sourceOf(Fired{t, o.bearer}) == o.other
	return t.Applies(&now)
}

func (s *State) situation(o occasion) traits.Situation {
	c := o.bearer
	now := traits.Situation{
		Bearer: c, Allies: s.ActiveAllies(c), DamageTypes: s.types, Condition: o.condition, With: o.with,
		Fight: s.part,
	}
	if o.other != nil {
		// Off the map, these two reach only those in melee.
		now.Other, now.Melee = o.other, o.on == traits.Near || o.on == traits.NearEnd || o.on == traits.Death ||
			o.on == traits.AroundStart || o.on == traits.AroundEnd
		now.Feet, now.Measured = s.Distance(c, o.other)
	}
	if o.weapon != nil {
		now.Weapon, now.Kind, now.Melee = o.weapon.Key, o.weapon.Kind, o.weapon.Melee()
		now.Gear = o.weapon
	}
	return now
}

func (s *State) logTrait(t Fired, sentence string) *events.Event {
	e := s.Event("trait").Only(events.Own, t.Bearer).Actor(t.Bearer).Say(sentence)
	return e.Name("trait", &t.Label)
}

// tell names a trait to its bearer's side, who are not shown the sums of another side's roll or blow.
func (s *State) tell(t Fired, other *Combatant) {
	if s.Log != nil && other != nil && (other.Side != t.Bearer.Side || other.Hidden) {
		s.logTrait(t, "log.trait")
	}
}

// Aiming appends the traits of both that bear on an attack roll.
func (s *State) Aiming(fired []Fired, actor, target *Combatant, weapon *roster.Gear) []Fired {
	if s.Traited {
		return s.aiming(fired, actor, target, weapon)
	}
	return fired
}

// nearby has the triggers that need to know, off the map, who has fought whom.
const nearby = 1<<traits.Near | 1<<traits.NearEnd | 1<<traits.AroundStart | 1<<traits.AroundEnd

func (s *State) aiming(fired []Fired, actor, target *Combatant, weapon *roster.Gear) []Fired {
	if s.Triggers&nearby != 0 && weapon.Melee() && s.Offstage == nil {
		s.noteMelee(actor, target)
		s.noteMelee(target, actor)
	}
	s.types = append(s.types[:0], weapon.DamageType)
	fired = s.fire(fired, occasion{on: traits.Attack, bearer: actor, other: target, weapon: weapon})
	fired = s.fire(fired, occasion{on: traits.Attacked, bearer: target, other: actor, weapon: weapon})
	for _, t := range fired {
		if t.Bearer == target {
			s.tell(t, actor)
		}
	}
	return fired
}

// Checking appends the traits that bear on c's check or save. With is the key of what it is made with.
func (s *State) Checking(fired []Fired, c *Combatant, with string) []Fired {
	if !s.expects(traits.Check) {
		return fired
	}
	s.types = s.types[:0]
	return s.fire(fired, occasion{on: traits.Check, bearer: c, with: with})
}

// Modifiers is what some traits add to a roll.
func (s *State) Modifiers(fired []Fired) int {
	if len(fired) == 0 {
		return 0
	}
	return s.modifiers(fired)
}

// Inlined, modifiers would move its caller's list to the heap.
//
//go:noinline
func (s *State) modifiers(fired []Fired) int { return addUp(s, 0, false, fired, (*State).modifier) }

func (s *State) modifier(t Fired, _ int) int {
	if t.Modifier == nil {
		return 0
	}
	return s.PlusFor(s.RollDice(t.Bearer, t.Modifier, "purpose.trait")+t.Modifier.Flat, t.Reason())
}

// TraitBonus is what the traits of both add to an attack roll, in a game with no advantage.
func (s *State) TraitBonus(actor, target *Combatant, weapon *roster.Gear) int {
	if s.Traited {
		return s.traitBonus(actor, target, weapon)
	}
	return 0
}

func (s *State) traitBonus(actor, target *Combatant, weapon *roster.Gear) int {
	return s.Modifiers(s.aiming(make([]Fired, 0, few), actor, target, weapon))
}

// lastStand keeps up someone whom a blow would drop, if they have such a trait.
func (s *State) lastStand(b *Blow) Fired {
	c := b.To
	if !c.Active() {
		return Fired{}
	}
	for _, t := range s.fire(make([]Fired, 0, 1), occasion{on: traits.Drop, bearer: c, other: b.From, weapon: b.Weapon}) {
		if left := s.RollAmount(c, t.Heal, "purpose.healing"); left > 0 {
			c.Damage, b.Drops = max(0, c.MaxDamage-left), false
			return t
		}
	}
	return Fired{}
}

// AfterHit is the rest of what traits do about a hit, once its blow has been dealt.
func (s *State) AfterHit(actor, target *Combatant, weapon *roster.Gear) {
	if s.Traited {
		s.afterHit(actor, target, weapon)
	}
}

// sequel is a trait that acts once a hit's blow has been dealt. Other is whoever is not its bearer.
type sequel struct {
	Fired
	other  *Combatant
	weapon *roster.Gear
}

func (s *State) afterHit(actor, target *Combatant, weapon *roster.Gear) {
	sequels := make([]sequel, 0, few)
	for _, t := range s.hits {
		if len(t.Causes) > 0 || t.Heal != nil || t.Save.Given() {
			sequels = append(sequels, sequel{t, target, weapon})
		}
	}
	addUp(s, 0, false, sequels, (*State).followUp)
	s.hits, sequels = s.hits[:0], sequels[:0]
	for _, t := range s.fire(make([]Fired, 0, few), occasion{on: traits.Struck, bearer: target, later: true}) {
		sequels = append(sequels, sequel{t, actor, weapon})
	}
	addUp(s, 0, false, sequels, (*State).strikeBack)
}

func (s *State) followUp(t sequel, _ int) int {
	if t.Save.Given() {
		if w := (wave{Fired: t.Fired}); t.other.Status != roster.Dead {
			s.swell(&w)
			s.land(&w, t.other)
		}
		s.mend(t.Fired)
	} else if len(t.Causes) > 0 || t.Heal != nil && t.Bearer.Damage > 0 {
		s.logTrait(t.Fired, "log.trait")
		s.InflictByAttack(t.other, t.Causes, t.Bearer)
		s.mend(t.Fired)
	}
	return 0
}

func (s *State) strikeBack(t sequel, _ int) int {
	s.types = append(s.types[:0], t.weapon.DamageType)
	o := occasion{on: traits.Struck, bearer: t.Bearer, other: t.other, weapon: t.weapon}
	if !s.unaffected(t.other) && s.fires(t.Trait, o) {
		s.logTrait(t.Fired, "log.trait")
		s.harm(t.Fired, t.Bearer, t.other)
		s.useUp(t.Fired)
	}
	return 0
}

// SetOff reports whether the hit that is being dealt has set off a trait of the attacker's.
func (s *State) SetOff(t *traits.Trait) bool {
	return slices.ContainsFunc(s.hits, func(it Fired) bool { return it.Trait == t })
}

func (s *State) turnStartTraits(c *Combatant) {
	s.recur(s.fire(make([]Fired, 0, few), turnStartOf(c)))
}

func turnStartOf(c *Combatant) occasion {
	return occasion{on: traits.TurnStart, bearer: c, later: true}
}

// lingering appends what c's conditions do in each round, which goes on outside a fight.
func (s *State) lingering(fired []Fired, c *Combatant) []Fired {
	if !c.Active() {
		return fired
	}
	return s.fireConditions(s.fireConditions(fired, turnStartOf(c)), occasion{on: traits.TurnEnd, bearer: c, later: true})
}

func (s *State) recur(fired []Fired) {
	for _, t := range fired {
		c, o := t.Bearer, turnStartOf(t.Bearer)
		s.types, s.Subject = s.types[:0], nil
		if c.Active() && s.fires(t.Trait, o) {
			s.logTrait(t, "log.trait")
			s.mend(t)
			s.befall(t)
		}
	}
}

func (s *State) mend(t Fired) {
	if t.Heal != nil && t.Bearer.Damage > 0 && t.Bearer.Active() && !s.unaffected(t.Bearer) {
		s.Heal(t.Bearer, s.RollAmount(t.Bearer, t.Heal, "purpose.healing"), "")
	}
}

// harm lands a trait's damage, past armor, and its conditions. It is no hit, so it sets off nothing more of its kind.
func (s *State) harm(t Fired, from, to *Combatant) {
	s.wound(t, from, to)
	s.Inflict(to, t.Causes, from)
}

func (s *State) wound(t Fired, from, to *Combatant) {
	if t.Damage != nil && to.Status != roster.Dead {
		amount := s.PlusFor(s.RollAmount(t.Bearer, t.Damage, "purpose.damage"), t.Reason())
		s.Deal(s.Blow(from, to, amount, t.DamageType))
	}
}

// Immune reports whether a trait keeps a condition off c.
func (s *State) Immune(c *Combatant, e *traits.Effect, source *Combatant) bool {
	if !s.Traited {
		return false
	}
	fired := s.fire(make([]Fired, 0, few), occasion{on: traits.Immunity, bearer: c, other: source, condition: e.Key})
	if len(fired) > 0 {
		e := s.Event("trait").Actor(c).Say("log.immune").Condition(c, s.Book.Vocabulary, e)
		e.For(events.Own, c).Name("trait", &fired[0].Label)
	}
	return len(fired) > 0
}
