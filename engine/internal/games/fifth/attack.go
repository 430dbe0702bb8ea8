package fifth

import (
	"cmp"
	"slices"

	"github.com/fray-engine/fray/engine/internal/core/board"
	"github.com/fray-engine/fray/engine/internal/core/command"
	"github.com/fray-engine/fray/engine/internal/core/encounter"
	"github.com/fray-engine/fray/engine/internal/core/roster"
	"github.com/fray-engine/fray/engine/internal/core/schema"
)

var attackVerb = &command.Verb{
	Type: "attack", Group: "attack", Odds: true, Tactical: true, Aim: command.AtEnemy, Role: command.Strike,
	Usual: &swinging{}, Read: readAttack, Forms: attackForms,
	Fields: slices.Concat(
		command.ByActor(command.AimedField, command.TargetsField, command.AtField, command.WeaponField, command.IntentField),
		rulingFields, []*schema.Field{{Name: "asReaction", Type: schema.Boolean, Advanced: true}}),
}

// rulingFields are the GM's say in an attack.
var rulingFields = command.Fields(edgeFields, coverField, command.ModifierField, command.StayHiddenField)

// swinging is one attack with a weapon.
type swinging struct {
	ruling
	// reacts marks an opportunity attack or a readied one, whose moment the table has judged.
	reacts bool
}

func readAttack(in *command.Input) (command.Terms, error) {
	return &swinging{readRuling(in), in.Bool("asReaction")}, in.ReadWeapon(of(in.Actor).usual().index)
}

func attackForms(_ *encounter.State, actor *roster.Combatant) (forms []command.Form) {
	c := of(actor)
	for _, w := range append(slices.Clip(c.weapons), c.unarmed) {
		forms = append(forms, command.Using("form.attack", command.Weapon(w.index), w.Gear))
	}
	return forms
}

func (*swinging) Gear(c *order) *roster.Gear { return of(c.Actor).weapon(c.With.Weapon()).Gear }

func (s *swinging) Check(c *order) {
	f, actor := fightOf(c), of(c.Actor)
	w := actor.weapon(c.With.Weapon())
	c.NeedsBegun()
	needsInHand(c, w)
	switch {
	case s.reacts:
		f.needs(c, reaction)
		c.NeedsReady(w.Gear)
		if !w.Melee() && !actor.readied {
			c.Restrict("weapon", c.Actor, "fifth.why.notReadied")
		}
	case w.Free || w.takes != action:
		f.needsFor(c, w)
	default:
		if !f.needsArms(c, w) {
			f.needsSwing(c, w)
		}
		c.NeedsReady(w.Gear)
	}
	if actor.latched != 0 && w.latches.Dice != nil {
		c.Restrict("actor", c.Actor, "fifth.why.latched")
	}
	c.NeedsOther()
	c.NeedsTargetFor(w.Gear)
	f.needsHostile(c, f.formFor(actor, c.Target, w))
}

// needsSwing checks that the actor has an attack left in their Attack action, or can start one (F2).
func (f *fight) needsSwing(c *order, g *gear) {
	if of(c.Actor).swings == 0 {
		f.needs(c, action)
		return
	}
	c.NeedsTurn()
	c.Restrict("actor", c.Actor, f.Unable(c.Actor))
	needsInRoutine(c, g)
}

// spendSwing uses up what needsSwing checked for.
func (f *fight) spendSwing(c *order, g *gear) {
	switch actor := of(c.Actor); {
	case !c.Spends() || len(actor.routines) > 0 && actor.spendInRoutine(g):
	case actor.swings > 0:
		actor.swings--
	default:
		actor.acted, actor.swings = true, actor.swingsEach()-1
	}
}

// needsHostile checks that gear which does harm reaches its target, and may be turned on them.
func (f *fight) needsHostile(c *order, g *gear) {
	f.needsReach(c, g)
	if c.Subdue && !g.Melee() {
		c.Refuse("intent", c.Actor, "fifth.why.subdueInMelee")
	}
	if c.Target == nil {
		return
	}
	if f.lasts(of(c.Target)).is(away) {
		c.Restrict("target", c.Target, "fifth.why.away")
	}
	if !c.Many && !f.Affects(c.Actor, g.Gear, c.Target) {
		c.Restrict("target", c.Target, "why.only").Gear(g.Gear)
	}
	if of(c.Actor).charmedBy(of(c.Target)) {
		c.Restrict("target", c.Actor, "fifth.why.charmed").Other(c.Target)
	}
	if of(c.Target).aloft && g.Melee() && f.outOfReach(of(c.Actor), g) {
		c.Restrict("target", c.Target, "fifth.why.aloft")
	}
}

// formFor is a weapon as it is used on a target: thrown, if it can be and they are beyond its reach.
func (f *fight) formFor(c *fighter, target *roster.Combatant, w *gear) *gear {
	if w.thrown == nil || target == nil {
		return w
	}
	if !f.Within(c.base(), target, w.Reach) || of(target).aloft && f.outOfReach(c, w) {
		return w.thrown
	}
	return w
}

func (s *swinging) Run(c *order) {
	s.pay(c)
	s.Land(c)
}

func (s *swinging) pay(c *order) {
	f, actor := fightOf(c), of(c.Actor)
	w := actor.weapon(c.With.Weapon())
	switch {
	case s.reacts:
		f.spend(c, reaction)
		actor.readied = false
	case w.Free || w.takes != action:
		f.spendOn(c, w)
	case !f.spendArms(c, w):
		if f.spendSwing(c, w); f.lasts(actor).is(sluggish) {
			actor.swings = 0
		}
	}
	f.Use(c.Actor, w.Gear)
}

func (s *swinging) Pay(c *order) {
	s.pay(c)
	c.Unleash(s.Gear(c))
}

func (s *swinging) Land(c *order) {
	f, actor := fightOf(c), of(c.Actor)
	if w := actor.weapon(c.With.Weapon()); f.pounce(actor, of(c.Target), w) {
		f.strike(f.aimOrder(c, f.formFor(actor, c.Target, w), s.ruling))
	}
}

// attack is one attack roll on its way to a target.
type attack struct {
	actor, target *fighter
	gear          *gear
	ruled         ruling
	modifier      int
	// own is set unless it is a reaction within someone else's command, whose odds are not about it.
	own, subdue, stayHidden bool
	// feet is 0 with no map. Close is within 5 feet, or with no map in melee.
	feet  int
	close bool

	// The rest is how it goes.
	edges
	natural, total, ac int
	hit, critical      bool
	damage             []encounter.Portion
	// riders are the abilities that were added to the hit, and wounded is whether that dealt any damage.
	riders  [3]*gear
	wounded bool
	// These are what masteries and two weapons make of it, and whether its advantage is given up.
	sapping, vexing, bare, forgone bool
}

// aim starts an attack.
func (f *fight) aim(actor, target *fighter, g *gear) *attack {
	f.started = (f.started + 1) % len(f.attacks)
	a := &f.attacks[f.started]
	*a = attack{actor: actor, target: target, gear: g, damage: a.damage[:0]}
	if g.Melee() && actor.aloft && !target.aloft && g.Reach < aloftFeet {
		f.land(actor)
	}
	feet, known := f.apart(actor, target)
	a.feet, a.close = feet, known && feet <= square || !known && g.Melee()
	return a
}

// aimOrder starts the attack that a command makes.
func (f *fight) aimOrder(c *order, g *gear, ruled ruling) *attack {
	a := f.aim(of(c.Actor), of(c.Target), g)
	a.own, a.ruled, a.modifier, a.subdue, a.stayHidden = true, ruled, c.Modifier, c.Subdue, c.StayHidden
	return a
}

// strike resolves an attack (F3).
func (f *fight) strike(a *attack) {
	if a.own && a.gear.Melee() && a.target.readied && !f.meets(a) {
		return
	}
	if a.target.redirects {
		f.redirect(a)
	}
	outer := f.now
	f.now = a
	f.freeLimb(a.actor, a.target, a.gear)
	f.attackEdges(a)
	f.armsEdges(a)
	a.forgone = f.prepare(a)
	f.announce(a)
	if !f.turnedAway(a.actor, a.target) {
		f.rollToHit(a)
	}
	if a.own {
		f.Tally.Hit = a.hit
	}
	if a.hit {
		f.hit(a)
		f.latch(a.actor, a.target, a.gear)
		f.followUp(a)
	} else {
		f.miss(a)
	}
	f.now, a.actor.runFrom, a.actor.runFeet = outer, board.Place{}, 0
}

// announce starts an attack, which gives the attacker away.
func (f *fight) announce(a *attack) {
	if a.actor.Hidden && !a.stayHidden {
		f.Reveal(a.actor.base())
	}
	f.Attack(a.actor.base(), a.target.base(), a.gear.Gear, "log.attack")
	f.unhide(a.actor)
	f.betray(a.actor)
	if a.gear.Melee() {
		a.actor.engage(a.target)
	}
	if a.own {
		f.Tally.Attack, f.Tally.Target = true, a.target.base()
	}
}

// rollToHit settles whether an attack hits. A natural 20 always does, and a natural 1 never (F3).
func (f *fight) rollToHit(a *attack) {
	bonus := f.Add(&a.gear.toHit) + f.Plus(a.modifier, "reason.gm") + f.weariness(a.actor)
	if f.Traited {
		fired := f.Aiming(make([]encounter.Fired, 0, 8), a.actor.base(), a.target.base(), a.gear.Gear)
		a.ofTraits(f, fired)
		bonus += f.Modifiers(fired)
	}
	a.good = a.good && !a.forgone
	k := encounter.Check{By: a.actor.base(), Purpose: "fifth.purpose.attack", Pool: a.d20(f), Bonus: bonus}
	k.Notes = f.Notes()
	total, roll := f.RollBanded(&k, func() int { return f.turningPoints(a, bonus) })
	a.natural, a.total = total-bonus, total
	a.ac = f.armorClass(a.target) + f.Plus(f.coverOf(a.ruled, a.actor, a.target), "fifth.reason.cover")
	a.critical = a.natural >= f.criticalFrom(a)
	a.hit = a.critical || a.natural != 1 && a.total >= a.ac
	roll.Against(a.ac, a.target.base(), f.Notes(), a.hit).Say("fifth.log.rollToHit")
	if a.natural == 1 || a.critical {
		roll.Count("natural", a.natural)
	}
	f.useUpEdges(a)
	f.contest(a, &k)
	a.critical = a.hit && (a.critical || a.close && a.target.state()&(paralyzed|unconscious) != 0)
}

// armorClass is c's as things stand, less cover. It notes its reasons.
func (f *fight) armorClass(c *fighter) int { return f.Plus(c.ac, "fifth.sheet.ac") + f.warded(c) }

// criticalFrom is the least natural roll that is a critical hit.
func (f *fight) criticalFrom(a *attack) int { return cmp.Or(f.lasts(a.actor).critical, 20) }

func (f *fight) miss(a *attack) {
	f.Miss(a.actor.base(), a.target.base())
	f.graze(a)
}

// hit deals the damage, and then whatever else the gear does.
func (f *fight) hit(a *attack) {
	actor, target, g := a.actor.base(), a.target.base(), a.gear
	a.damage = append(a.damage, g.damage...)
	f.swapDamage(a)
	if a.advantage() {
		a.damage = append(a.damage, g.onAdvantage...)
	}
	a.lessModifier()
	f.rider(a)
	b := f.Strike(actor, target, 0, g.Gear)
	b.Portions, b.Harmless, b.Critical, b.Subdue = a.damage, len(a.damage) == 0, a.critical, a.subdue
	if a.subdue {
		b.Spared = 1
	}
	f.Deal(b)
	f.takeEffect(a.actor, a.target, g)
	f.AfterHit(actor, target, g.Gear)
	f.master(a)
	f.follow(a)
}

// takeEffect is what gear does where it lands, besides damage.
func (f *fight) takeEffect(c, target *fighter, g *gear) {
	if g.Temporary == nil || g.Offensive || !f.lasts(target).is(noTemporary) {
		f.Remedy(c.base(), g.Gear, target.base(), "")
	}
	f.using, f.user = g, c
	f.mendBySpell(target, g)
	f.Inflict(target.base(), g.Causes, c.base())
	f.using = nil
}
