package skilled

import (
	"github.com/fray-engine/fray/engine/internal/core/board"
	"github.com/fray-engine/fray/engine/internal/core/command"
	"github.com/fray-engine/fray/engine/internal/core/encounter"
	"github.com/fray-engine/fray/engine/internal/core/roster"
	"github.com/fray-engine/fray/engine/internal/core/tactics"
	"github.com/fray-engine/fray/engine/internal/core/terrain"
)

// What a place is worth, in turns of being out of an enemy's reach.
const (
	worthOfCover  = 1.5
	worthOfFavour = 0.5
	worthOfHarm   = 3
	// worthOfExit is for room to back away by another whole move.
	worthOfExit = 1
	// worthOfStaying keeps someone from shifting for next to nothing.
	worthOfStaying = 0.03
)

// mostSpots bounds a map's, and spotsTried those that one turn looks at.
const mostSpots, spotsTried = 600, 16

// findSpots lists the places that may be worth a walk: beside what gives cover, and in zones that help.
func (p *Plan) findSpots(s *encounter.State) {
	if s.Terrain == nil {
		return
	}
	const apart, off = 5, 2
	near := s.Field()
	add := func(at board.Place) {
		if len(p.spots) < mostSpots && near.Nearest(at) == at && s.Land.Stand(at, false).By == board.Nothing {
			p.spots = append(p.spots, at)
		}
	}
	for i := range s.Terrain.Walls {
		w := &s.Terrain.Walls[i]
		long := board.Straight.Span(w.From, w.To)
		for k, n := 0, min(int(long/apart), 40)+1; (w.Kind == board.Low || w.Kind == board.Window) && long > 0 && k < n; k++ {
			x, y := w.From.Toward(w.To, (float64(k)+0.5)/float64(n)).Feet()
			dx, dy := board.Point{X: w.To.Y - w.From.Y, Y: w.From.X - w.To.X}.Feet()
			add(board.PointAt(x+dx*off/long, y+dy*off/long).Place())
			add(board.PointAt(x-dx*off/long, y-dy*off/long).Place())
		}
	}
	for i, list := range s.Terrain.Traits {
		if terrain.Favour(list) <= 0 {
			continue
		}
		var box board.Box
		p.favoured = true
		for _, p := range s.Terrain.Zones[i].Points {
			box = box.With(p.Place())
		}
		step := max(apart, (box.To.X-box.From.X)/8, (box.To.Y-box.From.Y)/8)
		for x := box.From.X + 1; x < box.To.X; x += step {
			for y := box.From.Y + 1; y < box.To.Y; y += step {
				if s.Terrain.InZone(i, board.At(x, y)) {
					add(board.At(x, y))
				}
			}
		}
	}
}

// stance is someone's search for the best place to make an option from.
type stance struct {
	*mind
	c  *roster.Combatant
	it *option
	// chased is whether pursuers are near enough to mind.
	chased bool
	feet   int
	to     board.Place
	best   float64
}

// shootersMinded is how many of them someone takes cover from.
const shootersMinded = 3

// settle is withdraw over the ground. It also takes cover, and gets into good ground and out of bad.
func (m *mind) settle(c *roster.Combatant, it *option) {
	st := stance{mind: m, c: c, it: it, feet: m.movement(c), to: c.At}
	if st.feet < stride || m.player.Orders[c.Index].Hold {
		return
	}
	st.chased = it.hostile && m.findPursuers(c, it)
	m.shooters.reset(shootersMinded)
	for i, o := range m.s.Roster {
		// Cover is no use to someone who has closed with an enemy, and is worth no more than their turn to an archer.
		if theirs := m.members[i].role; it.reach > m.s.Settings.Nearby && o.At.On && o.Active() && c.Enemy(o) &&
			!o.Hidden && theirs != nil && m.shoots(theirs) {
			m.shooters.add(o, theirs.threat)
		}
	}
	hurt, idle := m.player.Hurts(c, c.At), it == &m.retreat
	shot := len(m.shooters.entries) > 0
	if !st.chased && !hurt && (!shot || !idle) && (len(m.spots) == 0 || !shot && !m.favoured) {
		return
	}
	st.best = st.worth(c.At, -1e9) + worthOfStaying
	if hurt && it.aimed && it.target != c {
		st.try(m.routeFor(c, it).End)
	}
	for i, tried := 0, 0; (shot || m.favoured) && i < len(m.spots) && tried < spotsTried; i++ {
		if at := m.spots[i].Beside(c.At); m.s.Settings.Diagonals.Distance(c.At, at, 0) <= st.feet && m.gap(c, it, at) == 0 {
			tried++
			st.try(at)
		}
	}
	if st.chased || hurt || idle {
		st.tryAround(hurt)
	}
	if st.to != c.At {
		m.player.TryAt(m.walk, c, st.to, command.Nothing())
	}
}

func (m *mind) shoots(r *role) bool { return r.reach > 2*m.s.Settings.Nearby }

// tryAround tries each way that they might go straight, and the doors and corners that they might go by.
func (st *stance) tryAround(hurt bool) {
	measure, here := st.s.Settings.Diagonals, st.c.At
	if st.chased {
		for _, feet := range [...]int{st.feet / 2, st.feet} {
			st.try(measure.Step(here, st.foes.entries[0].who.At, -feet))
		}
	}
	for way := 0; way < len(board.Compass); way += 2 {
		if hurt {
			st.try(measure.Facing(here, way, min(st.feet, 2*stride)))
		}
		at := st.field.Nearest(measure.Facing(here, way, st.feet)).Beside(here)
		st.try(st.s.Land.Glide(st.alone(), here, at))
	}
}

func (st *stance) alone() *board.Trip {
	st.trip = board.Trip{Measure: st.s.Settings.Diagonals, Flies: st.c.Flies}
	return &st.trip
}

func (st *stance) try(at board.Place) {
	c := st.c
	if st.s.Settings.Diagonals.Distance(c.At, at, 0) < 2 || st.gap(c, st.it, at) > 0 ||
		st.field.Nearest(at).Beside(at) != at {
		return
	}
	st.work++
	if worth := st.worth(at, st.best); worth > st.best && st.reaches(c, st.it, at) && st.player.Allowed(c, at) &&
		st.player.Gets(c, at, st.feet, true) {
		st.to, st.best = at, worth
	}
}

// worth is what it is worth to stand in a place. It gives up as soon as that is sure to be no more than some least.
func (st *stance) worth(at board.Place, least float64) (worth float64) {
	s, c := st.s, st.c
	for zone := range s.Zones() {
		if list := s.ZoneTraits(zone); len(list) > 0 && s.ZoneHolds(zone, at) && st.player.Knows(c, zone) {
			if worth += worthOfFavour * float64(terrain.Favour(list)) * st.mine.shelter.get(); terrain.Hurts(list) {
				worth -= worthOfHarm
			}
		}
	}
	for _, it := range st.shooters.entries {
		share := worthOfCover * it.mark / st.theirs
		if sight := s.Land.Sight(it.who.At, at, c.Across); !sight.Clear() {
			worth += 2 * share * st.mine.shelter.get()
		} else if sight.Cover >= 0 {
			worth += share * st.mine.shelter.get()
		}
	}
	if !st.chased {
		return worth
	}
	turns, first := st.horizon(), st.foes.entries[0].who
	for _, it := range st.foes.entries {
		// No way is shorter than the straight line.
		if st.turnsOff(c, at, it.who) < turns {
			if own := st.turnsRound(c, at, it.who); own < turns {
				turns, first = own, it.who
			}
		}
		if worth+turns+worthOfExit <= least {
			return least
		}
	}
	return worth + turns + worthOfExit*st.exit(at, first)
}

// turnsRound is turnsOff over the ground.
func (m *mind) turnsRound(c *roster.Combatant, at board.Place, o *roster.Combatant) float64 {
	m.work++
	m.trip = board.Trip{Measure: m.s.Settings.Diagonals, Flies: o.Flies}
	feet := m.s.Land.About(&m.trip, o.At, at) - float64((c.Across+o.Across)/2+m.members[o.Index].reach)
	if m.shoots(m.members[o.Index].role) && m.s.Look(at, o).Wall < 0 {
		return m.turnsOff(c, at, o)
	}
	return feet / float64(max(1, m.s.Rules.Speed(o)))
}

// exit is the share of another move by which they could go on from a place, other than toward a pursuer.
func (st *stance) exit(at board.Place, from *roster.Combatant) float64 {
	measure, speed, most := st.s.Settings.Diagonals, max(1, st.s.Rules.Speed(st.c)), 0
	for way := 0; way < len(board.Compass) && most < speed-1; way += 2 {
		if face := board.Compass[way]; face[0]*(at.X-from.At.X)+face[1]*(at.Y-from.At.Y) >= 0 {
			to := st.field.Nearest(measure.Facing(at, way, speed))
			most = max(most, measure.Distance(at, st.s.Land.Glide(st.alone(), at, to.Beside(at)), 0))
		}
	}
	return float64(min(most+1, speed)) / float64(speed)
}

// bide is for someone with nothing that they can get at. An archer goes toward the enemy, in case a shot will then
// carry. Anyone else keeps from harm.
func (m *mind) bide(c *roster.Combatant) {
	if !m.player.OnGround(c) || c.Moved > 0 || !m.s.HasTurn(c) || !c.Active() || m.movement(c) == 0 {
		return
	}
	m.look(c, false)
	var nearest *roster.Combatant
	least := tactics.NoWay
	for _, o := range m.listed {
		if !c.Enemy(o) || !o.At.On || m.passedOver(o) {
			continue
		}
		if m.player.Feet(c, c.At, tactics.Aim(c, o, m.mine.reach)) != tactics.NoWay {
			return
		}
		if feet, _ := m.s.Distance(c, o); feet < least {
			nearest, least = o, feet
		}
	}
	if nearest != nil && m.shoots(m.mine) {
		m.player.Edge(m.walk, c, nearest)
	} else {
		m.settle(c, &m.retreat)
	}
}

// stepOut has c leave ground that hurts, with what movement their turn has left.
func (m *mind) stepOut(c *roster.Combatant) {
	if m.s.Running() && m.s.HasTurn(c) && c.Active() && m.movement(c) >= stride && m.player.Hurts(c, c.At) {
		m.look(c, false)
		m.settle(c, &m.anywhere)
	}
}
