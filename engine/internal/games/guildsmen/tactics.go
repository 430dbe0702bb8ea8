package guildsmen

import (
	"github.com/fray-engine/fray/engine/internal/core/command"
	"github.com/fray-engine/fray/engine/internal/core/roster"
	"github.com/fray-engine/fray/engine/internal/core/tactics"
)

// playPlain gets up, and spends the action on the first thing that c would like to do and may.
func playPlain(p *tactics.Player, base *roster.Combatant) {
	f, c, orders := p.S.Rules.(*fight), of(base), &p.Orders[base.Index]
	if orders.Yields(base) && p.Try(yieldVerb, base, nil, command.Nothing()) {
		return
	}
	if c.Has(knockedDown) {
		p.Try(standVerb, base, nil, command.Nothing())
	}
	if c.Has(frenzied) {
		f.playFrenzy(p, c)
		return
	}
	done := (orders.Flees(base) || f.Routed(base)) && f.playEscape(p, c) ||
		orders.Thirsty(base) && p.Try(useItemVerb, base, base, command.Item(c.Potion())) ||
		c.Dropped != 0 && p.Try(pickUpVerb, base, nil, command.Weapon(c.FirstDropped()))
	for !done && (!c.acted || c.swings > 0) && f.peaceful(c) == "" {
		done = !f.playAttack(p, c)
	}
}

// playEscape runs, or else struggles against whatever holds c back, and reports whether it could do either.
func (f *fight) playEscape(p *tactics.Player, c *fighter) bool {
	if p.Try(fleeVerb, c.base(), nil, command.Nothing()) {
		return true
	}
	hold, _ := f.rooting(c)
	return hold != 0 && p.Try(shakeOffVerb, c.base(), nil, command.Choice(hold))
}

// playAttack has c's allies declare their targets, and then attacks, if it can.
func (f *fight) playAttack(p *tactics.Player, c *fighter) bool {
	quarry := p.Quarry(c.base(), 0)
	target, w := f.chosenTarget(p, c, quarry), f.chosenWeapon(p, c)
	if target == nil {
		return false
	}
	for _, ally := range f.Roster {
		if !ally.Ally(c.base()) || !ally.Active() || p.Orders[ally.Index].Skilled {
			continue
		}
		theirs := quarry
		if !p.Orders[ally.Index].AimsLike(&p.Orders[c.Index]) {
			theirs = p.Quarry(ally, 0)
		}
		if !f.keepsTo(of(ally), theirs) {
			f.declare(p, of(ally), theirs)
		}
	}
	p.Close(moveVerb, c.base(), target, w.Reach)
	return p.Try(attackVerb, c.base(), target, command.Weapon(w.index))
}

// rally has c's allies declare c's target, or their own if their orders choose one.
func rally(p *tactics.Player, c, target *roster.Combatant) {
	f := p.S.Rules.(*fight)
	for _, ally := range f.Roster {
		if !ally.Ally(c) || !ally.Active() {
			continue
		}
		theirs := target
		if orders := &p.Orders[ally.Index]; !orders.Skilled || orders.Aimed || p.Prey(ally) != nil {
			theirs = p.Quarry(ally, 0)
		}
		if !f.keepsTo(of(ally), theirs) {
			f.declare(p, of(ally), theirs)
		}
	}
}

// keepsTo reports whether c has declared this quarry already, and nothing could turn them from it.
func (f *fight) keepsTo(c *fighter, quarry *roster.Combatant) bool {
	return quarry != nil && c.target == quarry.Key && f.Borne&binding == 0
}

func (f *fight) declare(p *tactics.Player, c *fighter, quarry *roster.Combatant) {
	if target := f.chosenTarget(p, c, quarry); target != nil && c.target != target.Key {
		p.Try(targetVerb, c.base(), target, command.Nothing())
	}
}

// chosenTarget is the quarry, unless a rule holds c to someone else or keeps them from it.
func (f *fight) chosenTarget(p *tactics.Player, c *fighter, quarry *roster.Combatant) *roster.Combatant {
	if bound := f.commitment(c); bound != nil {
		return bound
	}
	if f.Borne&binding == 0 {
		return quarry
	}
	if partner := f.partner(c); partner != nil && partner.Present() {
		return partner.base()
	}
	return c.pastCharmer(p, quarry)
}

func (f *fight) chosenWeapon(p *tactics.Player, c *fighter) *weapon {
	w := c.usual()
	if i := p.Orders[c.Index].Weapon; i != tactics.Usual {
		w = c.weapon(i)
	}
	if f.unusable(c, w) != "" || !c.CanUse(&w.Gear) {
		return f.firstUsable(c)
	}
	return w
}
