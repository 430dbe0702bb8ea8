package tharsis

import (
	"github.com/fray-engine/fray/engine/internal/core/command"
	"github.com/fray-engine/fray/engine/internal/core/encounter"
	"github.com/fray-engine/fray/engine/internal/core/events"
	"github.com/fray-engine/fray/engine/internal/core/roster"
)

var attackVerb = &command.Verb{
	Type: "attack", Group: "attack", Odds: true, Tactical: true, Aim: command.AtEnemy,
	Role:  command.Strike,
	Usual: &swinging{}, Read: readAttack, Forms: attackForms,
	Fields: command.ByActor(command.AimedField, command.TargetsField, command.AtField, command.WeaponField,
		command.IntentField, command.ModifierField, featField, command.StayHiddenField),
}

// swinging is one swing, shot or throw with a weapon.
type swinging struct{ feat *feat }

func readAttack(in *command.Input) (command.Terms, error) {
	return &swinging{readFeat(in)}, in.ReadWeapon(of(in.Actor).held().index)
}

// attackForms has the weapon in hand first.
func attackForms(_ *encounter.State, actor *roster.Combatant) (forms []command.Form) {
	c := of(actor)
	add := func(w *weapon) { forms = append(forms, command.Using("form.attack", command.Weapon(w.index), &w.Gear)) }
	add(c.held())
	for i := range c.weapons {
		if w := &c.weapons[i]; w != c.held() {
			add(w)
		}
	}
	if c.held() != &c.fists {
		add(&c.fists)
	}
	return forms
}

func (*swinging) Gear(c *order) *roster.Gear { return &of(c.Actor).weapon(c.With.Weapon()).Gear }

// Check wants a swing left, a weapon that is ready and a target in reach (T7, T8, T13).
func (*swinging) Check(c *order) {
	actor := of(c.Actor)
	w := actor.weapon(c.With.Weapon())
	c.NeedsBegun()
	c.NeedsTurn()
	switch {
	case actor.swings == 0 && c.InTurns() && !w.Free:
		c.Refuse("actor", c.Actor, "tharsis.why.noSwing")
	case actor.Has(knockedDown) && (!fightOf(c).options.fightProne || actor.caught):
		c.Restrict("actor", c.Actor, isDown)
	case !actor.ready(w):
		c.Restrict("actor", c.Actor, "tharsis.why.notInHand").Gear(&w.Gear).Obvious()
	}
	c.NeedsReady(&w.Gear)
	c.NeedsOther()
	c.NeedsWithin(w.Reach)
}

func (s *swinging) Run(c *order) {
	s.spend(c)
	s.Land(c)
}

func (*swinging) spend(c *order) {
	actor := of(c.Actor)
	w := actor.weapon(c.With.Weapon())
	if c.Spends() && !w.Free {
		actor.busy, actor.swings = true, max(0, actor.swings-1)
	}
	c.S.Use(c.Actor, &w.Gear)
}

func (s *swinging) Pay(c *order) {
	f, actor := fightOf(c), of(c.Actor)
	s.spend(c)
	c.Unleash(s.Gear(c))
	f.letFly(c, actor.weapon(c.With.Weapon()))
}

func (s *swinging) Land(c *order) {
	f := fightOf(c)
	a := f.aim(c, of(c.Actor).weapon(c.With.Weapon()))
	f.swing(&a, s.feat)
}

// attack is a swing, a move or an ability on its way to a target, who may be a rescuer.
type attack struct {
	*order
	actor, target *fighter
	weapon        *weapon
}

func (f *fight) aim(c *order, w *weapon) attack {
	return attack{c, of(c.Actor), f.taker(c, w), w}
}

// swing resolves one attack roll. A natural 20 always hits and earns a feat, and a natural 1 is a fumble (T10, T11).
func (f *fight) swing(a *attack, chosen *feat) {
	f.announce(a)
	natural, short := f.rollToHit(a)
	switch {
	case natural == 1:
		f.Miss(a.Actor, a.target.base())
		f.fumble(a)
	case natural == 20 || short <= 0:
		f.hit(a, natural >= a.weapon.critical.from)
	default:
		f.miss(a, short)
	}
	f.letFly(a.order, a.weapon)
	if natural == 20 {
		f.feat(a, chosen)
	}
}

// announce starts an attack, which reveals the attacker.
func (f *fight) announce(a *attack) {
	a.Unveil(a.Actor)
	f.Attack(a.Actor, a.Target, &a.weapon.Gear, "log.attack")
	f.engage(a)
}

// engage has a rescuer step in, and spoils the target's breaking off (T25, T27).
func (f *fight) engage(a *attack) {
	f.Tally.Attack, f.Tally.Target = true, a.target.base()
	if a.target.base() != a.Target {
		f.Ruling("tharsis.log.takesIt", "moves").Actor(a.target.base()).Target(a.Target)
	}
	if a.target.breakingOff && a.Actor.Enemy(a.target.base()) {
		a.target.breakingOff = false
		f.Ruling("tharsis.log.spoiled", "gettingOut").Target(a.target.base())
	}
}

// attackBonus is what the weapon, the GM and traits add to a roll against Defense.
func (f *fight) attackBonus(a *attack) int {
	bonus := f.Add(&a.weapon.toHit) + f.Plus(a.Modifier, "reason.gm")
	bonus += a.CoverBonus(a.target.base()) + a.ObscuredBonus(a.target.base())
	return bonus + f.TraitBonus(a.Actor, a.target.base(), &a.weapon.Gear)
}

// rollToHit returns the d20, and how far the total falls short of the target's Defense (T10, T13, T18).
func (f *fight) rollToHit(a *attack) (natural, short int) {
	poorAim, mine, theirs := a.actor.poorAim, a.actor.Mask, a.target.Mask
	if a.Many {
		poorAim, mine, theirs = a.atFirst()
	} else {
		a.actor.poorAim = 0
	}
	bonus := f.attackBonus(a)
	if poorAim > 0 {
		bonus += f.Plus(-poorAim, "tharsis.reason.poorAim")
		f.Cite("fumbles")
	}
	if mine&knockedDown != 0 {
		bonus += f.Plus(-f.options.pronePenalty, "tharsis.reason.prone")
		f.Cite("fightProne")
		f.Cite("pronePenalty")
	}
	natural = f.Die(a.Actor, 20, "tharsis.purpose.attack")
	roll := f.Rolled(a.Actor, "tharsis.purpose.attack", natural+bonus, f.Notes())
	defense := f.defenseIf(a.target, a.weapon, theirs&knockedDown != 0)
	short = defense - natural - bonus
	f.Tally.Hit = natural == 20 || natural != 1 && short <= 0
	roll.Against(defense, a.target.base(), f.Notes(), f.Tally.Hit).Say("tharsis.log.rollToHit")
	if natural == 1 || natural == 20 {
		roll.Count("natural", natural)
	} else if short == 0 {
		roll.House("equalHits")
	}
	return natural, short
}

// atFirst returns the attacker's poor aim, and the conditions of both, as an attack on several found them. It is made
// all at once, so a fumble or a feat against one does not change the roll against the next.
func (a *attack) atFirst() (poorAim, mine, theirs int) {
	if a.Part == 0 {
		a.Noted = a.Noted[:0]
		for _, c := range a.S.Roster {
			a.Noted = append(a.Noted, c.Mask)
		}
		a.Noted = append(a.Noted, a.actor.poorAim)
	}
	if a.Part == 0 && a.S.Offstage == nil {
		a.actor.poorAim = 0
	}
	return a.Noted[len(a.Noted)-1], a.Noted[a.Actor.Index], a.Noted[a.target.Index]
}

// miss wears the shield that made an attack fall short (T19).
func (f *fight) miss(a *attack, short int) {
	f.Miss(a.Actor, a.target.base())
	if c := a.target; c.wears && short <= c.shield && f.shielded(c) && !c.Has(knockedDown) {
		f.wearDown(c, shield, "shieldDurability")
	}
}

// hit deals the damage, and then whatever else the weapon or the ability does (T26).
func (f *fight) hit(a *attack, critical bool) {
	f.Deal(f.blow(a, critical))
	if a.weapon.Follows || len(a.weapon.Causes) > 0 {
		f.takeEffect(a)
	}
	f.AfterHit(a.Actor, a.target.base(), &a.weapon.Gear)
}

func (f *fight) blow(a *attack, critical bool) *encounter.Blow {
	w := a.weapon
	b := f.Strike(a.Actor, a.target.base(), 0, &w.Gear)
	b.Harmless, b.Critical, b.Subdue = w.damage == nil, critical, a.Subdue
	if !b.Harmless {
		b.Dice = w
	}
	return b
}

// Roll is a hit's damage. A critical multiplies only the dice, and no hit does less than the least (T14, T15).
func (w *weapon) Roll(s *encounter.State, b *encounter.Blow) int {
	f := s.Rules.(*fight)
	dice := f.Plus(f.RollDice(b.From, w.damage, "purpose.damage"), "tharsis.reason.rolled")
	if b.Critical {
		dice += f.PlusFor(dice*(w.critical.times-1)+w.critical.plus, events.Reason{Label: &w.critical.label})
		f.Cite(w.criticalHouse)
	}
	damage := dice + f.Add(&w.toHurt)
	if damage < f.options.leastDamage {
		damage += f.Plus(f.options.leastDamage-damage, "tharsis.reason.least")
		f.Cite("leastDamage")
	}
	return damage
}

// letFly drops a thrown weapon, once it has no target left to reach (T7).
func (f *fight) letFly(c *order, w *weapon) {
	if w.kind == thrown && !c.More && of(c.Actor).ready(w) {
		f.loseWeapon(of(c.Actor), "thrown")
	}
}
