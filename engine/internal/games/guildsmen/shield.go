package guildsmen

import "github.com/fray-engine/fray/engine/internal/core/encounter"

// A Spirit Shield is a reaction with spirit, against a spell.

// halvedBy reports whether a reaction that loses to the caster still halves the spell (G41).
func (s *spell) halvedBy(reaction score, total int) bool {
	return reaction == spirit && total >= s.difficulty
}

// shieldRoll readies the target's reaction to a spell, once their helpers have rolled.
func (f *fight) shieldRoll(k *check, a *attack, reaction score) *encounter.Check {
	if reaction == spirit {
		f.Ruling("guildsmen.log.shield", "").Actor(a.target.base())
	}
	return f.reactionRoll(k, a.target, reaction, f.help(a.order, a.helpers, a.target, reaction))
}

// discharge is a device's spell. A shield that reaches its difficulty stops it, and one 1 short halves it (G42).
func (f *fight) discharge(a *attack) (hit bool) {
	reaction := f.meet(a)
	if reaction != spirit {
		if reaction != waived {
			f.Ruling("guildsmen.log.onlyShield", "devices").Target(a.target.base())
		}
		return true
	}
	var k check
	margin := f.against(f.shieldRoll(&k, a, spirit), a.weapon.spell.difficulty, "")
	a.halved = margin == -1
	return margin < 0
}

// halve is what a shield leaves of a spell's Harm, before armor (G41).
func (f *fight) halve(a *attack, harm int) int {
	f.Ruling("guildsmen.log.halved", "halving").Target(a.target.base())
	return harm + f.Plus(harm/2-harm, "guildsmen.reason.shield")
}

// bestAgainstSpell is the reaction to suggest, now that the caster has rolled. Of equals it takes the shield.
func (f *fight) bestAgainstSpell(a *attack) score {
	if a.weapon.spell.device {
		return spirit
	}
	best, least := spirit, f.dread(a, spirit)
	for _, t := range [...]score{nimble, tough, throwdown} {
		if dread := f.dread(a, t); dread < least {
			best, least = t, dread
		}
	}
	return best
}

// dread ranks reactions by what the target stands to lose over every roll of theirs. It settles nothing.
func (f *fight) dread(a *attack, reaction score) (sum int) {
	var k check
	f.Quietly(func() { f.reactionRoll(&k, a.target, reaction, 0) })
	for roll, above := 2, 36; roll <= 12; roll++ {
		ways := 6 - max(roll-7, 7-roll)
		above -= ways
		weight := ways * 36
		if k.Pool.Edge < 0 {
			weight = ways * (ways + 2*above)
		}
		switch total := roll + k.Bonus; {
		case total < a.total:
			sum += 2 * weight * a.loss(a.total-total, a.weapon.spell.halvedBy(reaction, total))
		case total == a.total:
			// It is rolled again, which is taken to go either way.
			sum += weight * a.loss(1, reaction == spirit)
		}
	}
	return sum
}

// conditionHarm is the Harm that a spell's conditions are taken to be as bad as.
const conditionHarm = 3

// loss is how bad a hit by a margin would be. Dying counts for a whole life more.
func (a *attack) loss(margin int, halved bool) (loss int) {
	w := a.weapon
	if !w.harmless {
		loss = margin + w.usualBonus()
	}
	if halved {
		loss /= 2
	}
	if loss = max(0, loss-a.target.now().armor); loss >= a.target.Left()+a.target.Temporary {
		return a.target.Left() + a.target.MaxDamage
	}
	if !halved && len(w.Causes) > 0 {
		loss += conditionHarm
	}
	return loss
}
