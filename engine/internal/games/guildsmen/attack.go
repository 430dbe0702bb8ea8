package guildsmen

import (
	"github.com/fray-engine/fray/engine/internal/core/command"
	"github.com/fray-engine/fray/engine/internal/core/encounter"
	"github.com/fray-engine/fray/engine/internal/core/events"
	"github.com/fray-engine/fray/engine/internal/core/roster"
)

var attackVerb = &command.Verb{
	Type:     "attack",
	Role:     command.Strike,
	Group:    "attack",
	Odds:     true,
	Tactical: true,
	Aim:      command.AtEnemy,
	Usual:    &attacking{usualBlow},
	Read:     readAttack,
	Forms:    attackForms("attack"),
	Fields: command.Fields(
		command.ByActor(frenzyTarget, command.TargetsField, command.AtField, command.WeaponField),
		blowFields...),
}

// attacking is an ordinary attack with a weapon, or with none.
type attacking struct{ blow }

func readAttack(in *command.Input) (command.Terms, error) {
	return &attacking{readBlow(in)}, in.ReadWeapon(of(in.Actor).usual().index)
}

func (*attacking) Gear(c *order) *roster.Gear { return &of(c.Actor).weapon(c.With.Weapon()).Gear }

func (t *attacking) Check(c *order) {
	fightOf(c).mayAttack(c, &t.blow, of(c.Actor).weapon(c.With.Weapon()))
}

func (*attacking) Apart(*order) bool { return true }

func (t *attacking) Run(c *order) { t.Land(c) }

func (t *attacking) Pay(c *order) {
	actor := of(c.Actor)
	if c.Spends() {
		actor.target = 0
	}
	c.Unleash(t.Gear(c))
	fightOf(c).swing(c, actor, actor.weapon(c.With.Weapon()))
}

func (t *attacking) Land(c *order) {
	f := fightOf(c)
	a := f.aim(c, &t.blow, of(c.Actor), of(c.Actor).weapon(c.With.Weapon()))
	f.attack(&a)
}

// attack is a blow on its way to one target.
type attack struct {
	*order
	*blow
	actor, target *fighter
	weapon        *weapon
	reach         distance
	// edge is gear that gives the roll advantage.
	edge *weapon
	// total is what a spell was cast with, and halved whether a shield took half of it.
	total  int
	halved bool
}

// aim readies a blow. One that names nobody is a frenzied attacker's.
func (f *fight) aim(c *order, b *blow, actor *fighter, w *weapon) attack {
	a := attack{order: c, blow: b, actor: actor, target: of(c.Target), weapon: w}
	if a.target == nil {
		a.target = f.lashOut(actor, w)
	}
	a.reach = f.rangeOf(c, b, actor, a.target)
	return a
}

// attack resolves an attack (G10).
func (f *fight) attack(a *attack) {
	f.announce(a, "log.attack")
	var margin int
	var hit bool
	switch w := a.weapon; {
	case w.spell.rolled():
		margin, hit = f.castAt(a)
	case w.spell != nil:
		hit = f.discharge(a)
	case w.drowns > 0:
		f.drown(a)
		return
	default:
		margin, hit = f.contest(a, average, "")
	}
	if hit {
		f.hit(a, margin)
		f.followThrough(a)
	} else {
		f.Miss(a.actor.base(), a.target.base())
	}
}

// announce spends the action, reveals the attacker and declares their target (G9, G11).
func (f *fight) announce(a *attack, sentence string) {
	actor, target := a.actor, a.target
	a.Unveil(actor.base())
	declares := a.Part == 0 && !a.Area.On
	if declares {
		actor.target = target.Key
	}
	if !a.Many && !a.weapon.prepaid {
		f.swing(a.order, actor, a.weapon)
	}
	// Only the last attack of a turn commits them.
	if declares && a.Spends() && actor.acted && actor.swings == 0 {
		actor.bound = target.Key
	}
	f.Tally.Attack, f.Tally.Target, f.Subject = true, target.base(), target.base()
	e := f.Attack(actor.base(), target.base(), &a.weapon.Gear, sentence)
	if a.weapon.kind == natural && f.small(a.weapon) && f.inGrapple(actor) {
		e.House("naturalIsSmall")
	}
}

// contest rolls the attack against the target's reaction, or against a number if there can be none (G10, G15).
func (f *fight) contest(a *attack, unopposedTarget int, house string) (margin int, hit bool) {
	var mine, theirs check
	reaction := f.meet(a)
	if reaction == waived {
		margin = f.against(f.attackRoll(&mine, a, f.allies(a)), unopposedTarget, house)
		return margin, margin >= 0
	}
	help := f.help(a.order, a.helpers, a.target, reaction)
	margin = f.Opposed(f.attackRoll(&mine, a, f.allies(a)), f.reactionRoll(&theirs, a.target, reaction, help))
	return margin, margin > 0
}

// attackRoll readies the attacker's check. Every attack is physical and needs sight.
func (f *fight) attackRoll(k *check, a *attack, allies int) *encounter.Check {
	f.prepare(k, a.actor, a.with, f.options.kinds[a.with]|physical|sight, a.given)
	if a.with == throwdown {
		k.Bonus += f.Plus(a.weapon.specialty, "guildsmen.reason.specialty")
	}
	k.Bonus += f.Plus(allies, "guildsmen.reason.allies")
	// G13: a bow is awkward up close, and a gun far off.
	if a.weapon.kind == bow && a.reach.band == closeRange {
		f.hinder(k, -2, events.Reason{Key: "guildsmen.reason.bowClose"}, a.reach.option("closeRange"))
	}
	if a.weapon.kind == gun && a.reach.band == longRange {
		f.hinder(k, -4, events.Reason{Key: "guildsmen.reason.gunFar"}, a.reach.option("longRange"))
	}
	if a.edge != nil {
		f.favour(k, events.Reason{Label: &a.edge.Label})
	}
	return f.aimed(k, a)
}

// aimed finishes the check of any attack, with the ground between the two and the traits of both.
func (f *fight) aimed(k *check, a *attack) *encounter.Check {
	if f.Land.Map != nil {
		k.Bonus += a.CoverBonus(a.target.base())
		f.dim(k, a.Obscured(a.target.base()))
	}
	var room [4]encounter.Fired
	if fired := f.Aiming(room[:0], a.actor.base(), a.target.base(), &a.weapon.Gear); len(fired) > 0 {
		f.sway(k, fired)
	}
	return f.ready(k)
}

// allies counts those who share the attack's target and could attack it now, and commits them to it (G11).
func (f *fight) allies(a *attack) (count int) {
	for _, base := range f.Roster {
		if !base.Ally(a.actor.base()) {
			continue
		}
		c := of(base)
		if c.target != a.target.Key || f.Waits(base) || f.peaceful(c) != "" || f.barred(c, a.target) != "" ||
			!f.threatens(c, a.target) {
			continue
		}
		if f.Running() {
			c.bound = c.target
		}
		count++
	}
	return count
}
