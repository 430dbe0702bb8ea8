package skilled

import (
	"slices"

	"github.com/fray-engine/fray/engine/internal/core/encounter"
	"github.com/fray-engine/fray/engine/internal/core/roster"
)

// survey measures the next combatant's moves, and reports whether there was one. It goes round twice, since what a
// condition costs someone depends on the damage of the moves that it takes from them.
func (d *draft) survey(p *Plan) bool {
	s, count := d.tuner.player.S, len(d.order)
	if d.surveyed == 2*count {
		return false
	}
	at := d.surveyed % count
	order := slices.Concat(d.order[at:], d.order[:at])
	for _, scene := range append([]*encounter.State{s}, d.scenes...) {
		if p.gym != nil {
			p.gym.survey(scene, order, d.surveyed >= count)
		} else {
			p.meet(scene, order)
		}
	}
	if d.surveyed++; p.gym != nil && d.surveyed == count {
		p.gym.share()
	} else if p.gym != nil && d.surveyed == 2*count {
		p.gym.settle()
		p.findPosts(d.tuner.player)
	} else if d.surveyed == count {
		p.sizeUp()
		p.findPosts(d.tuner.player)
	}
	return true
}

// meet measures the moves of the first in an order, unless their role's have been. In a crowd, the next few opponents
// stand for the rest.
func (p *Plan) meet(s *encounter.State, order []int) {
	c := s.Roster[order[0]]
	r, met := p.roleOf(s, c), 0
	if r == nil || r.matchups[len(p.roles)] != nil {
		return
	}
	p.learn(s, c, c)
	for _, i := range order {
		o := s.Roster[i]
		if !c.Enemy(o) || !o.Active() && o.Status != roster.Coming || met > 40/len(p.roles) {
			continue
		}
		if r.matchups[p.roleOf(s, o).index] == nil {
			met++
			p.learn(s, c, o)
		}
	}
}

// sizeUp finds how dangerous each role is from what has been measured, and then forgets that.
func (p *Plan) sizeUp() {
	total := 0.0
	for _, r := range p.roles {
		met := 0.0
		for i, theirs := range p.roles {
			if known := r.matchups[i]; known != nil {
				met++
				r.size(known[0], theirs)
			}
		}
		r.threat, r.lasting = r.threat/max(1, met), r.lasting/max(1, met)
		total += r.threat
		clear(r.matchups)
		r.trustBestWeapon(p)
	}
	// Even the harmless have to be beaten, and may heal or hinder.
	least := max(0.15*total/float64(max(1, len(p.roles))), 0.01)
	for _, r := range p.roles {
		r.threat, r.lasting = max(r.threat, least), max(r.lasting, least)
	}
}

func (r *role) size(against *matchup, theirs *role) {
	best, lasting := against.best, 0.0
	if best == nil {
		return
	}
	theirs.spill = max(theirs.spill, best.harm.mean/best.harm.reaches(1)/2)
	for i := range against.effects {
		e := &against.effects[i]
		e.move.rate = max(e.move.rate, e.rate())
		if 2*e.rate() >= best.rate() {
			r.reach = max(r.reach, e.reach)
		}
		if !e.runsOut() {
			lasting = max(lasting, e.rate())
		}
	}
	if best.runsOut() {
		r.burst = best.move
	}
	r.threat, r.lasting, r.swings = r.threat+best.rate(), r.lasting+lasting, best.repeats
}

// trustBestWeapon leaves one weapon untuned, as the measure of the rest. Turning it down would only bring out fists.
func (r *role) trustBestWeapon(p *Plan) {
	var best *move
	for _, m := range r.moves {
		if m.armed && m.carried() && m.radius == 0 && !m.runsOut() && (best == nil || m.rate > best.rate) {
			best = m
		}
	}
	if best != nil {
		best.weight = &p.even
	}
}
