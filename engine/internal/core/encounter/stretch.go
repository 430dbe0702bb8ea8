package encounter

import (
	"github.com/fray-engine/fray/engine/internal/core/board"
	"github.com/fray-engine/fray/engine/internal/core/roster"
)

// stretch is some of a way, on its way to being cut short.
type stretch struct {
	*State
	c      *Combatant
	v      *roster.Viewer
	t      *board.Trip
	from   board.Point
	points []board.Point
	// most is the length that can be paid for.
	most float64
}

func (w *stretch) start(leg int) board.Point {
	if leg == 0 {
		return w.from
	}
	return w.points[leg-1]
}

// cut ends it a share of the way along one leg.
func (w *stretch) cut(leg int, share float64) {
	w.points[leg] = w.start(leg).Toward(w.points[leg], share)
	w.points = w.points[:leg+1]
}

// passable cuts it where something bars it or it costs too much, and reports whether it is still whole.
func (w *stretch) passable() bool {
	length := 0.0
	for leg, to := range w.points {
		from := w.start(leg)
		feet, bar := w.Land.Leg(w.t, from, to)
		if bar.By == board.Nothing && length+feet <= w.most {
			length += feet
			continue
		}
		free, barred := 0.0, 1.0
		for span := board.Straight.Span(from, to); (barred-free)*span > 0.1; {
			share := (free + barred) / 2
			if feet, bar := w.Land.Leg(w.t, from, from.Toward(to, share)); bar.By == board.Nothing && length+feet <= w.most {
				free = share
			} else {
				barred = share
			}
		}
		w.cut(leg, free)
		return false
	}
	return true
}

// length is the cost of its first few legs.
func (w *stretch) length(legs int) (length float64) {
	for leg := range legs {
		feet, _ := w.Land.Leg(w.t, w.start(leg), w.points[leg])
		length += feet
	}
	return length
}

// ends reports whether it could end at a place, by a straight line from the start of a leg, which costs so much to get
// to.
func (w *stretch) ends(leg int, before float64, at board.Place) bool {
	if w.Crowder(w.c, at, w.v) != nil || w.Land.Footing(w.t, at).By != board.Nothing {
		return false
	}
	feet, bar := w.Land.Leg(w.t, w.start(leg), at.Point())
	return bar.By == board.Nothing && before+feet <= w.most
}

// halt backs it up to the last place where the mover may stop, clear of one more if there is one. With none, it is
// left empty, and they stay where they are.
func (w *stretch) halt(met *Combatant) board.Place {
	for leg := len(w.points) - 1; leg >= 0; leg-- {
		from, to, before := w.start(leg), w.points[leg], w.length(leg)
		span := board.Straight.Span(from, to)
		for feet := span; feet > 0; feet -= 0.5 {
			at := from.Toward(to, feet/span).Place().Beside(w.c.At)
			if (met == nil || !w.crowds(met, w.c, at)) && w.ends(leg, before, at) {
				w.points = append(w.points[:leg], at.Point())
				return at
			}
		}
	}
	w.points = w.points[:0]
	return w.c.At
}

// nearly is what rounds down to a whole number of feet.
const nearly = 0.4999

// farthest is the last place that c can stop in along some points, with so many feet, and the corners before it.
func (s *State) farthest(c *Combatant, points []board.Point, feet int, v *roster.Viewer) (board.Place, []board.Point) {
	s.way = append(s.way[:0], points...)
	w := stretch{s, c, v, s.tripFor(c, v), c.At.Point(), s.way, float64(feet) + nearly}
	w.passable()
	at := w.halt(nil)
	return at, w.points[:max(0, len(w.points)-1)]
}

// Toward is the farthest place that c can stop in, with so many feet, on the cheapest way to another. Via are the
// corners before it, which are good until the next way is asked for.
func (s *State) Toward(c *Combatant, to board.Place, feet int, v *roster.Viewer) (at board.Place, via []board.Point) {
	if s.Land.Map == nil {
		return s.Settings.Diagonals.Step(c.At, to, feet), nil
	}
	const stray = 8
	t := board.Trip{Flies: s.Flying(c), Unaware: !v.GM()}
	if free := board.Near(to.Beside(c.At), 1, stray, func(at board.Place) bool {
		return s.Crowder(c, at, v) == nil && s.Land.Footing(&t, at).By == board.Nothing && s.Land.Sight(to, at, 0).Wall < 0
	}); free.On {
		to = free
	}
	_, points, ok := s.Land.Way(s.tripFor(c, v), c.At, to)
	if !ok {
		points = []board.Point{to.Point()}
	}
	return s.farthest(c, points, feet, v)
}

// elbowRoom is where one mover has room.
type elbowRoom struct {
	s *State
	c *Combatant
	v *roster.Viewer
}

func (r *elbowRoom) Fits(at board.Place) bool { return r.s.Crowder(r.c, at.Beside(r.c.At), r.v) == nil }

// detour is how much longer than the straight line a way to someone is looked for. Without a limit, one who is shut in
// would cost a search of the whole map.
const detour = 120

// Closing is the nearest place from which c has someone in reach and in sight, or else how far so many feet go toward
// it. It needs ground to go over.
func (s *State) Closing(c, o *Combatant, reach, feet int, v *roster.Viewer) board.Place {
	apart, _ := s.Distance(c, o)
	if s.Within(c, o, reach) {
		return c.At
	}
	s.room = elbowRoom{s, c, v}
	s.goal = board.Goal{Mark: o.At, Across: c.Across + o.Across, Reach: reach, Room: &s.room}
	end, _ := s.Land.Seek(s.tripFor(c, v), c.At, &s.goal, apart+detour)
	if !end.On && s.InSight(c, o) {
		return s.Backing(c, o.At, feet, v)
	} else if !end.On {
		return c.At
	}
	_, points, _ := s.Land.Way(&s.trip, c.At, end)
	at, _ := s.farthest(c, points, feet, v)
	return at
}

// Backing is the last place that c can stop in on the straight line to another, with so many feet. It needs ground.
func (s *State) Backing(c *Combatant, to board.Place, feet int, v *roster.Viewer) board.Place {
	at, _ := s.farthest(c, []board.Point{to.Point()}, feet, v)
	return at
}
