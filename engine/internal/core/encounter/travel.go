package encounter

import (
	"cmp"
	"math"

	"github.com/fray-engine/fray/engine/internal/core/board"
	"github.com/fray-engine/fray/engine/internal/core/events"
	"github.com/fray-engine/fray/engine/internal/core/roster"
	"github.com/fray-engine/fray/engine/internal/core/traits"
)

// Pace is how a move is paid for.
type Pace struct {
	// Spends is whether it uses up movement, and Limited whether it ends when that runs out.
	Spends, Limited bool
	// Viewer is who planned it, and may not have known of secret zones.
	Viewer *roster.Viewer
}

// entered marks the zones that a mover started in, or has set off.
type entered [board.MaxZones + MaxLeft]bool

// Travel moves c along an open route to a place, unless something that they did not expect stops them first.
func (s *State) Travel(c *Combatant, route *Route, to board.Place, pace Pace) {
	if s.Land.Map == nil {
		game, watches := s.Rules.(Watcher)
		last := len(route.Points) - 1
		if !watches || !pace.Spends || game.LetsBy(c, route.Points[:last], route.Points[last]) {
			s.Stride(c, to, route.Length, route.Length, pace.Spends)
		}
		return
	}
	s.cross(c, route, to, pace)
	if s.Terrain == nil && len(s.Left) == 0 {
		s.Land.Map = nil
	}
}

// cross is Travel over ground. What befalls the mover may end zones that they keep up, and with the last of those the
// ground itself, which the rest of the way still needs.
func (s *State) cross(c *Combatant, route *Route, to board.Place, pace Pace) {
	ground := s.Land.Map
	var been entered
	s.noteZones(&been, c.At)
	s.way = append(s.way[:0], route.Points...)
	w := stretch{s, c, pace.Viewer, s.Trip(c), c.At.Point(), s.way, math.MaxFloat64}
	for first := true; ; first = false {
		if pace.Limited {
			w.most = float64(s.Movement(c)) + nearly
			if c.Moved > 0 {
				w.most += float64(max(0, -c.Unpaid)) / 1000
			}
		}
		// What was planned in full knowledge is good until something happens on the way.
		whole, end := first && (pace.Viewer.GM() || !s.hasSecrets()) || w.passable(), to
		leg, share, met, zone := w.firstEvent(&been)
		if zone >= 0 {
			edge := w.start(leg).Toward(w.points[leg], share)
			zones := s.Zones()
			if pace.Spends && !w.unchallenged(leg, edge) || s.Zones() == zones && !w.enter(leg, share, zone, pace.Spends) {
				return
			}
			if been[zone], s.Land.Map = true, ground; s.Zones() != zones {
				s.noteZones(&been, c.At)
			}
			continue
		}
		if met != nil {
			w.cut(leg, share)
		}
		if met != nil || !whole {
			end = w.halt(met)
		}
		if last := len(w.points) - 1; pace.Spends && last >= 0 && !w.unchallenged(last, w.points[last]) {
			return
		}
		s.Land.Map = ground
		switch length := w.length(len(w.points)); {
		case first && whole && met == nil && length < route.Length+0.1:
			// It costs just what was checked, since a sum in another order may round the other way.
			w.stride(end, route.Length, pace.Spends)
		case end != c.At || length >= 1:
			w.stride(end, length, pace.Spends)
		}
		if met != nil {
			s.Reveal(met)
			s.Ruling("log.met", "terrain").Actor(c).Target(met)
		} else if !whole {
			s.Ruling("log.haltedByGround", "terrain").Actor(c)
		}
		return
	}
}

func (s *State) noteZones(been *entered, at board.Place) {
	for zone := 0; s.expects(traits.Enter) && zone < s.Zones(); zone++ {
		been[zone] = !hasTrigger(s.ZoneTraits(zone), traits.Enter) || s.ZoneHolds(zone, at)
	}
}

// firstEvent finds where it first meets someone hidden, or enters a zone that acts on that. With neither, met is nil
// and zone is -1.
func (w *stretch) firstEvent(been *entered) (leg int, share float64, met *Combatant, zone int) {
	for leg, to := range w.points {
		from := w.start(leg)
		share, zone = w.firstZone(w.c, from, to, been)
		for _, o := range w.Roster {
			if !o.Hidden || !w.c.Enemy(o) {
				continue
			}
			at, meets := board.Body{At: o.At, Across: o.Wide()}.Meets(from, to)
			if meets = meets && w.blocks(w.c, o); !meets && leg == len(w.points)-1 && w.Terrain != nil {
				at, meets = 1, w.crowds(o, w.c, to.Place().Beside(w.c.At))
			}
			if meets && at < share && w.Look(from.Toward(to, at).Place(), o).Wall < 0 {
				share, met, zone = at, o, -1
			}
		}
		if met != nil || zone >= 0 {
			return leg, share, met, zone
		}
	}
	return 0, 0, nil, -1
}

// firstZone returns a share above 1, and -1, if a leg enters no zone that acts on c.
func (s *State) firstZone(c *Combatant, from, to board.Point, been *entered) (share float64, first int) {
	share, first = 2, -1
	for zone := 0; s.expects(traits.Enter) && !s.Flying(c) && zone < s.Zones(); zone++ {
		if been[zone] {
			continue
		}
		var at float64
		var enters bool
		if left := zone - s.mapZones(); left < 0 {
			at, enters = board.Enters(s.Terrain.Zones[zone].Points, from, to)
		} else if p, centre := &s.Land.Patches[left], s.Left[left].From; centre.Floor == c.At.Floor {
			at, enters = board.Enters(p.Corners[:p.N], from, to)
			enters = enters && s.Land.Sight(centre, from.Toward(to, at).Place(), 0).Wall < 0
		}
		if enters && at < share {
			share, first = at, zone
		}
	}
	return share, first
}

// enter takes the mover a step into a zone and sets it off, and reports whether they go on.
func (w *stretch) enter(leg int, share float64, zone int, spends bool) bool {
	c, from, to, rest := w.c, w.start(leg), w.points[leg], w.points[leg:]
	inside := from.Toward(to, min(1, share+1/max(1, board.Straight.Span(from, to))))
	w.points[leg], w.points = inside, w.points[:leg+1]
	at := inside.Place().Beside(c.At)
	if _, bar := w.Land.Leg(w.t, from, at.Point()); bar.By != board.Nothing {
		// Rounding has put it in a wall, so they are taken to be where they last stood clear.
		at = c.At
	}
	if inside != w.from {
		w.stride(at, w.length(leg+1), spends)
	}
	// The zone may push them or set off anything else that asks for a way, so what is left of this one is set aside.
	var room [32]board.Point
	rest[0] = to
	rest = append(room[:0], rest...)
	w.spring(zone, c)
	w.way = append(w.way[:0], rest...)
	w.from, w.points, w.t = inside, w.way, w.Trip(c)
	return c.Active() && c.At == at && w.Rules.Rooted(c) == "" && w.Stunned(c) == ""
}

func (w *stretch) stride(to board.Place, length float64, spends bool) {
	plain := 0.0
	for leg := 0; w.Log != nil && leg < len(w.points); leg++ {
		plain += w.t.Measure.Span(w.start(leg), w.points[leg])
	}
	w.Stride(w.c, to, min(length, w.most), plain, spends)
}

// Stride puts c in a place, by a way of some length. Plain is what that would cost over open ground.
func (s *State) Stride(c *Combatant, to board.Place, length, plain float64, spends bool) {
	feet, unpaid := s.Price(c, length)
	if c.At = to; spends {
		c.Moved, c.Unpaid = c.Moved+feet, unpaid
	}
	e := s.Action(c, "move", "log.move").Int("feet", feet).Place(to)
	// A way over hexes is rounded by less than this.
	if extra := int(length - plain + 0.5); e != nil && extra > 0 && (extra > 1 || s.Settings.Diagonals < board.HexRows) {
		e.Int("ground", extra).Say("log.ground").House("terrain")
	}
}

// shove moves c straight away from someone, or with negative feet toward them, as far as the ground lets them. It adds
// that to the event that tells it.
func (s *State) shove(c, from *Combatant, feet int, e *events.Event) {
	start, measure := c.At, s.Settings.Diagonals
	to := measure.Step(start, from.At, -feet)
	if s.Land.Map == nil {
		c.At = to
		e.Place(to)
		return
	}
	t := s.Trip(c)
	s.way = append(s.way[:0], to.Point())
	w := stretch{s, c, &onlooker, t, start.Point(), s.way, math.MaxFloat64}
	if c.At = to; !w.passable() || !w.ends(0, 0, to) {
		c.At = start
		c.At = w.halt(nil)
		e.Count("short", measure.Distance(start, c.At, 0)).Say("log.pushStopped").House("terrain")
	}
	e.Place(c.At)
	var been entered
	s.noteZones(&been, start)
	for end := c.At.Point(); c.At != start; {
		_, zone := s.firstZone(c, start.Point(), end, &been)
		if zone < 0 {
			return
		}
		been[zone] = true
		s.spring(zone, c)
	}
}

// onlooker sees nobody who is hidden, so that where a push ends gives none away.
var onlooker roster.Viewer

// Watcher is Rules in which others may act on a mover along the way.
type Watcher interface {
	// LetsBy follows c by some corners to a point, and reports whether they get there. If so it leaves them where they
	// started, and if not, where they were stopped.
	LetsBy(c *Combatant, corners []board.Point, end board.Point) bool
}

// unchallenged reports whether the mover gets as far as a point on one leg.
func (w *stretch) unchallenged(leg int, end board.Point) bool {
	game, watches := w.Rules.(Watcher)
	if !watches {
		return true
	}
	// Whatever is done to them may ask for another way.
	var room [32]board.Point
	points := append(room[:0], w.points...)
	goesOn := game.LetsBy(w.c, w.points[:leg], end)
	w.way = append(w.way[:0], points...)
	w.points = w.way
	return goesOn
}

// Appear puts c in a place without their crossing the ground between, and adds it to the event that tells it. They meet
// a hidden enemy who is there and end up beside them, and set off the zones that they were not in before.
func (s *State) Appear(c *Combatant, at board.Place, e *events.Event) {
	var been entered
	s.noteZones(&been, c.At)
	for _, o := range s.Roster {
		if s.Terrain != nil && o.Hidden && c.Enemy(o) && s.crowds(o, c, at) {
			s.Reveal(o)
		}
	}
	const stray = 4
	if !s.CanStand(c, at) {
		at = cmp.Or(board.Near(at, Elbow, stray, func(it board.Place) bool {
			return s.CanStand(c, it) && s.Land.Sight(at, it, 0).Wall < 0
		}), at)
	}
	c.At = at
	e.Place(at)
	for zone := 0; s.expects(traits.Enter) && !s.Flying(c) && zone < s.Zones(); zone++ {
		if !been[zone] && s.ZoneHolds(zone, at) {
			s.spring(zone, c)
		}
	}
}
