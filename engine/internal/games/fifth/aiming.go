package fifth

import (
	"slices"

	"github.com/fray-engine/fray/engine/internal/core/roster"
)

// attackEdges finds an attack's advantage and disadvantage, but for those of traits (F3, F6).
func (f *fight) attackEdges(a *attack) {
	actor, target := a.actor, a.target
	a.edges = a.ruled.given(f)
	mine, theirs := actor.state(), target.state()
	if mine|theirs != 0 || actor.unseen || target.unseen || actor.Hidden || target.Hidden || f.Land.Map != nil {
		a.favor(f, !f.sees(target, actor) && theirs&unconscious == 0, "fifth.cause.unseenAttacker")
		a.hinder(f, !f.sees(actor, target), "fifth.cause.unseenTarget")
		a.ofConditions(f, theirs&(paralyzed|petrified|restrained|stunned|unconscious), mine&(poisoned|prone|restrained))
		a.hinder(f, f.afraid(actor), "fifth.condition.frightened.word")
		a.hinder(f, mine&grappled != 0 && actor.Condition(grappled).Source != target.Key, "fifth.condition.grappled.word")
		a.favor(f, theirs&prone != 0 && a.close, "fifth.cause.proneNear")
		a.hinder(f, theirs&prone != 0 && !a.close, "fifth.cause.proneFar")
	}
	a.hinder(f, target.dodging && f.dodges(target) && f.sees(target, actor), "fifth.cause.dodging")
	a.favor(f, f.helped(actor, target), "fifth.cause.helped")
	if actor.At.On && !a.gear.Melee() {
		a.hinder(f, a.feet > a.gear.normal, "fifth.cause.longRange")
		a.hinder(f, f.crowded(actor), "fifth.cause.crowded")
	}
}

// sees reports whether c can make another out. With no map, any sense reaches.
func (f *fight) sees(c, other *fighter) bool {
	senses := func(feet int) bool { return feet > 0 && f.Within(c.base(), other.base(), feet) }
	switch {
	case c.state()&unconscious != 0 || other.Hidden:
		return false
	case f.Terrain != nil && !f.InSight(c.base(), other.base()):
		return false
	case c.Has(blinded) || f.Land.Map != nil && f.Obscured(c.base(), other.base()):
		return senses(c.blindsight)
	case (other.Has(invisible) || other.unseen) && other.hiding == 0 &&
		(f.lasts(c).is(seesInvisible) || f.lasts(other).is(outlined)):
	case other.Has(invisible) || other.unseen:
		return senses(c.blindsight) || other.hiding == 0 && senses(c.truesight)
	}
	return true
}

// beside reports whether two are known to be within 5 feet of each other.
func (f *fight) beside(a, b *fighter) bool {
	feet, known := f.apart(a, b)
	return known && feet <= square
}

// crowded reports whether an enemy is near enough to spoil c's shot.
func (f *fight) crowded(c *fighter) bool {
	for _, o := range f.Roster {
		if c.Enemy(o) && of(o).able() && !o.Hidden && f.beside(c, of(o)) && f.sees(of(o), c) {
			return true
		}
	}
	return false
}

// flanked reports whether an ally of c's who can act is within 5 feet of a target. With no map, that is one who has
// attacked them in melee since c's last turn.
func (f *fight) flanked(c, target *fighter) bool {
	for _, o := range f.Roster {
		if ally := of(o); c.Ally(o) && ally != target && ally.able() {
			if feet, known := f.apart(ally, target); known && feet <= square || !known && ally.engages(target) {
				return true
			}
		}
	}
	return false
}

func (c *fighter) engages(other *fighter) bool { return slices.Contains(c.engaged[:], other.Key) }

func (c *fighter) engage(other *fighter) {
	if (!c.At.On || !other.At.On) && !c.engages(other) {
		c.engaged = [...]roster.Key{other.Key, c.engaged[0], c.engaged[1]}
	}
}

// helped uses up the Help of c's allies against an enemy, or for a check of c's own, and reports whether there was any.
func (f *fight) helped(c, about *fighter) (found bool) {
	for _, o := range f.Roster {
		if ally := of(o); ally.helping == about.Key && c.Ally(o) {
			ally.helping, found = 0, true
		}
	}
	return found
}
