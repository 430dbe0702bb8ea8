package guildsmen

import "github.com/fray-engine/fray/engine/internal/core/roster"

// Nurse gives each of the wounded the attempt of the best other medic who is resting too. Nothing else in a rest heals
// (G20).
func (f *fight) Nurse(resting []*roster.Combatant) {
	for _, c := range resting {
		if c.Damage == 0 || c.Status == roster.Dead || f.untilTreatable(of(c)) > 0 {
			continue
		}
		if best := f.medicFor(c, resting); best != nil {
			f.Subject = c
			f.Action(best.base(), "treat", "guildsmen.log.treat").Target(c).House("resting")
			f.treat(best, of(c), given{}, 0)
			f.Subject = nil
		}
	}
	for _, c := range resting {
		f.Wake(c)
	}
}

// medicFor prefers the higher skill, and then whoever no condition hinders.
func (f *fight) medicFor(patient *roster.Combatant, resting []*roster.Combatant) (best *fighter) {
	for _, c := range resting {
		if f.wouldTreat(c, patient) && (best == nil || f.medicRank(of(c)) > f.medicRank(best)) {
			best = of(c)
		}
	}
	return best
}

// medicRank counts in halves of a point. Rolling twice for the worse costs about a point and a half.
func (f *fight) medicRank(c *fighter) int {
	rank := 2 * c.now().scores[medic]
	for _, h := range hindrances {
		if c.Has(h.condition) && f.options.kinds[medic]&h.kind != 0 {
			return rank - 3
		}
	}
	return rank
}

// wouldTreat keeps a hidden creature apart from those who do not know of it. Of enemies, only player characters tend
// their prisoners.
func (f *fight) wouldTreat(c, patient *roster.Combatant) bool {
	able := (c.Active() || c.Status == roster.Fled || f.Freed(c)) && f.Unable(c) == ""
	lurks := func(o *roster.Combatant) bool { return o.Hidden && !o.Player }
	willing := !c.Enemy(patient) || c.Player && c.Side == f.Winner
	return c != patient && able && willing && lurks(c) == lurks(patient)
}

// Rested also ends being exhausted (G29). A prisoner picks nothing up.
func (f *fight) Rested(c *roster.Combatant, _ int) {
	f.EndCondition(c, knockedDown)
	f.EndCondition(c, exhausted)
	for c.Status != roster.Yielded && c.Dropped != 0 {
		f.PickUp(c, c.FirstDropped())
	}
}
