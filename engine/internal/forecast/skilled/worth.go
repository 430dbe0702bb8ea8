package skilled

import "github.com/fray-engine/fray/engine/internal/core/roster"

// What a move is worth in a turn that has several things to spend.

// worthOn is gain for such a turn.
func (m *mind) worthOn(c, o *roster.Combatant, it *member, e *effect) (gain float64) {
	if e.Gear.Only != nil && !m.s.Meets(e.Gear.Only, c, o, e.Gear) {
		return 0
	}
	mean, drops := 0.0, 0.0
	if e.harm.upTo != nil {
		mean, drops = e.harm.against(it.left)
	}
	switch {
	case it.enemy:
		gain = (mean + it.spill*drops) * it.worth * m.unit
	case e.hostile:
		harm := mean/m.theirs + drops*it.menace/m.ours*higher(1, m.rounds)
		if e.lasts != nil {
			harm += it.menace / m.ours
		}
		return -friendlyFire * harm
	case !o.Active():
		return m.rousing(o, it, e)
	default:
		gain = m.aiding(c, o, it, e)
	}
	if after := e.lasts; after != nil && (!m.again || mean == 0) && !o.Bears(after.theirs) &&
		(it.enemy && !e.armed || !c.Bears(after.mine)) {
		moves := mean == 0 && e.With.IsAbility() && c.Abilities[e.With.Ability()].Harries
		gain += (1 - drops) * m.later(it, after, mean, moves) * m.mine.patience.get()
	}
	return gain
}

// later is what a move's conditions are worth over the rounds that the fight, or their bearer, is likely to last. A
// mark that its user carries moves on to the next enemy, so it is good for the whole fight.
func (m *mind) later(it *member, after *lasting, harm float64, moves bool) float64 {
	rounds, point := m.rounds+0.3, m.keenest
	// A friend is one of those whom the enemy might strike, and one who goes among them meets a few.
	struck, passive := 1/float64(max(1, m.allies)), 0.8*float64(min(m.enemies, 3))
	if it.enemy {
		rounds, struck, passive = min(rounds, 1+2*(float64(it.left)-harm)/m.ours), it.menace/m.theirs, 1
		point = it.worth * m.unit
	}
	if moves {
		rounds = m.rounds + 0.3
	}
	var damage, spared, calm float64
	for r := range boutRounds {
		share := min(1, higher(0, rounds-float64(r)))
		if r == boutRounds-1 {
			// The last round that was measured stands for a few more.
			share = min(2, higher(0, rounds-float64(r)))
		}
		damage += share * (after.lent[r] + passive*after.passive[r])
		spared, calm = spared+share*after.spared[r], calm+share*after.calm[r]
	}
	if it.enemy && !moves {
		// Someone can be left alone only while there are others to fight.
		spared += higher(0, calm-spared) * min(1, higher(0, m.rounds-float64(it.left)/m.ours)/rounds)
		damage = min(damage, higher(0, float64(it.left)-harm))
	}
	return 0.8*damage*point + spared*struck
}

// rousing is what it is worth to bring back someone who is down.
func (m *mind) rousing(o *roster.Combatant, it *member, e *effect) float64 {
	if e.heal.upTo == nil || e.Gear.Raises != (o.Status == roster.Dead) {
		return 0
	}
	// A life is worth something even in a fight that is won, and more Hit Points keep them up for longer.
	const life = 0.25
	return life + it.menace/m.ours*min(m.rounds, 1+min(1, e.heal.mean/m.theirs))
}

// aiding is what a move is worth at once to someone of c's side who is on their feet.
func (m *mind) aiding(c, o *roster.Combatant, it *member, e *effect) (gain float64) {
	gain = higher(0, e.buffer-2*float64(o.Temporary)) * m.peril / 2 / m.theirs
	if e.heal.upTo != nil && o.Damage > 0 && !e.Gear.Raises {
		// Hit Points matter as far as they keep someone from falling.
		mean, _ := e.heal.against(o.Damage)
		danger := min(1, 0.7*m.theirs*it.caution.get()/float64(max(1, it.left)))
		danger *= danger * danger * min(1, m.rounds) * min(1, 0.3+m.peril)
		gain += higher(0, 0.8*mean*danger-(e.heal.mean-mean)*(1-danger)/10) / m.theirs
	}
	for i := 0; len(o.Conditions) > 0 && i < len(e.Gear.Cures); i++ {
		// A condition that is not the game's may as well be a boon.
		if o.Has(e.Gear.Cures[i].Bit) {
			gain += hindering * it.menace / m.ours * min(m.rounds, boutRounds)
		}
	}
	if e.encore {
		gain += min(m.mine.lasting, m.rounds*m.ours) * 0.8 * m.keenest
	}
	if e.Gear.Summons != nil {
		gain += m.brought(m.s, c, e.move) * m.mine.threat / m.ours * min(1, m.rounds/boutRounds)
	}
	return gain
}
