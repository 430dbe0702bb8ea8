package skilled

import (
	"slices"
	"strconv"

	"github.com/fray-engine/fray/engine/internal/core/encounter"
	"github.com/fray-engine/fray/engine/internal/core/roster"
)

// part is what a fight's cues make of someone whose fall they wait for, or whose standing or arrival they need. That
// fall is first taken to be good for their enemies, as a hostage's, a chief's or a chanting priest's is. Rehearsals say
// how good.
type part struct {
	// cues are the places of those cues.
	cues []int
	// prize is how much each side makes of their fall, and nerve how ready they are to go near the enemy.
	prize []*knob
	nerve *knob
}

// cuesOn lists the cues that turn on c's fall, and reports whether any names c at all.
func cuesOn(s *encounter.State, c *roster.Combatant) (cues []int, named bool) {
	for i := 0; s.Plot != nil && i < len(s.Plot.Cues); i++ {
		it := &s.Plot.Cues[i]
		runs := slices.ContainsFunc(it.Inside, func(in encounter.Inside) bool { return in.Who == c.ID })
		if runs || slices.Contains(it.Down, c.ID) || slices.Contains(it.Up, c.ID) {
			cues = append(cues, i)
		}
		named = named || slices.ContainsFunc(it.Wounded, func(w encounter.Share) bool { return w.Of == c.ID })
	}
	return cues, named || cues != nil
}

func (p *Plan) newPart(r *role, cues []int) *part {
	if cues == nil {
		return nil
	}
	it := &part{cues: cues, nerve: p.knob(r.team, r.name+" nerve", false)}
	it.nerve.doubt *= 3
	for team := range p.teams {
		it.prize = append(it.prize, p.knob(team, r.name+" prize "+strconv.Itoa(team), true))
		it.prize[team].doubt *= 3
	}
	return it
}

// pivotal reports whether a cue that may yet fire turns on the fall of someone in this role.
func (m *mind) pivotal(r *role) bool {
	return r.part != nil && slices.ContainsFunc(r.part.cues, m.s.Armed)
}

// prize is what the chooser adds to an enemy's menace for what their fall would set off, or prevent.
func (m *mind) prize(r *role) float64 {
	if !m.pivotal(r) {
		return 0
	}
	return 2 * m.theirs * r.part.prize[m.mine.team].get()
}

// timid reports whether someone in this role matters too much, and fights too little, to go near the enemy.
func (m *mind) timid(r *role) bool {
	if !m.pivotal(r) {
		return false
	}
	// They start out timid if they have under half the threat of the fiercest on their side.
	nerve := r.part.nerve.get()
	if slices.ContainsFunc(m.roles, func(o *role) bool { return o.team == r.team && o.lasting > 2*r.lasting }) {
		return nerve <= 1
	}
	return nerve < 1
}

// keepAway has c back off from every enemy who could soon get at them.
func (m *mind) keepAway(c *roster.Combatant) {
	m.look(c, false)
	m.withdraw(c, &m.retreat)
}

// retreat is an option that outreaches everyone, and is in reach from anywhere.
func retreat() option {
	return option{effect: &effect{move: &move{hostile: true, reach: roster.Anywhere}}}
}
