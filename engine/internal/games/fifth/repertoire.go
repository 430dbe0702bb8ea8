package fifth

import (
	"github.com/fray-engine/fray/engine/internal/core/roster"
	"github.com/fray-engine/fray/engine/internal/core/tactics"
)

// Plain play of a stat block: a breath when it beats the claws, each part of a Multiattack, and then a bonus action. It
// spends no slots.

// quarry is whom c's orders choose, among those whom a body does not cut off.
func quarry(p *tactics.Player, c *fighter) *roster.Combatant {
	if by := p.S.Get(p.S.Engulfer(c.base())); by != nil {
		return by
	}
	target := p.Quarry(c.base(), 0)
	if target != nil && p.S.CutOff(c.base(), target) {
		return p.Quarry(c.base(), target.Key)
	}
	return target
}

// playBest spends c's action on what promises most, one use at a time, unless they have only weapons.
func playBest(p *tactics.Player, c *fighter) {
	if len(c.routines) == 0 && len(c.abilities) == 0 {
		return
	}
	for c.able() && (c.swings > 0 || !c.acted) && p.S.Running() {
		target := quarry(p, c)
		if target == nil {
			return
		}
		p.Close(walkVerb, c.base(), target, c.usual().normal)
		if !playOne(p, c, target, action) {
			return
		}
	}
}

func playBonus(p *tactics.Player, c *fighter) {
	if len(c.abilities)+len(c.weapons) > 1 && c.able() && !c.bonusUsed && p.S.Running() {
		if target := quarry(p, c); target != nil {
			playOne(p, c, target, bonusAction)
		}
	}
}

// playOne uses the best legal gear that takes so much, and reports whether there was any.
func playOne(p *tactics.Player, c *fighter, target *roster.Combatant, takes cost) bool {
	f := p.S.Rules.(*fight)
	var best *gear
	most := 0.0
	for _, list := range [...][]*gear{c.weapons, c.abilities} {
		for _, g := range list {
			dear := g.art != nil && (g.art.slotted || g.art.minutes > 0 && c.Has(concentrating))
			if g.takes != takes || g.Free || g.benign() || dear || !f.propose(c, g, target) {
				continue
			}
			if worth := f.promise(&f.between, g); worth > 0 && worth+c.restAfter(of(target), g) > most {
				best, most = g, worth+c.restAfter(of(target), g)
			}
		}
	}
	if best == nil || !c.Active() {
		return false
	}
	f.propose(c, best, target)
	p.Give(&f.between)
	return true
}

// restAfter is roughly what the rest of c's action is worth, once some gear has been used in it.
func (c *fighter) restAfter(target *fighter, g *gear) float64 {
	switch {
	case g.takes != action:
		return 0
	case g.multi:
		return float64(max(0, c.leftAfter(g))) * harmTo(target, c.usual())
	case g.List == "weapons" && !c.multiattacking():
		return float64(c.swingsEach()-1) * harmTo(target, g)
	}
	return 0
}
