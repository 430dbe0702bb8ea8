package views

import (
	"github.com/fray-engine/fray/engine/internal/core/board"
	"github.com/fray-engine/fray/engine/internal/core/encounter"
	"github.com/fray-engine/fray/engine/internal/core/roster"
	"github.com/fray-engine/fray/engine/internal/core/schema"
	"github.com/fray-engine/fray/engine/internal/live/play"
	"github.com/fray-engine/fray/engine/internal/text/fault"
	"github.com/fray-engine/fray/engine/internal/text/messages"
)

// LeftZone is one that gear has left behind.
type LeftZone struct {
	ID                                      string
	Name                                    messages.Value
	Points                                  [][]float64 `ts:"Spot[]"`
	Difficult, Impassable, Obscured, Secret bool        `shape:"optional"`
	// Rounds is how many it has left, once it has started. Without it, it lasts until it is cleared.
	Rounds int `shape:"optional"`
	// After is the rounds until it starts.
	After int `shape:"optional"`
}

func (f Fight) addTerrain(view *View, s *encounter.State, viewer *roster.Viewer) {
	if s.Terrain != nil && viewer.GM() {
		view.Map = f.WholeMap.Of(s.Terrain, &s.Land, true)
	} else if s.Terrain != nil {
		view.Map = f.PlayersMap.Of(s.Terrain, &s.Land, false)
	}
	for i := range s.Left {
		if it, p := &s.Left[i], &s.Land.Patches[i]; s.KnowsLeft(viewer, i) {
			view.LeftZones = append(view.LeftZones, LeftZone{
				it.Key(), it.Label, spots(nil, p.Corners[:p.N]...), it.Difficult, it.Impassable, it.Obscured, it.Secret,
				int(p.Rounds), int(p.After),
			})
		}
	}
}

func spots(to [][]float64, points ...board.Point) [][]float64 {
	for _, p := range points {
		x, y := p.Feet()
		to = append(to, []float64{x, y})
	}
	return to
}

// Path is the cheapest way to a place.
type Path struct {
	// Feet is what it costs.
	Feet int
	// Points run from where the mover stands, by each corner, to the place.
	Points [][]float64 `ts:"Spot[]"`
}

// Path returns the way that a move would take, however far, as far as a seat knows the ground. It is nil if there is
// none.
func (f Fight) Path(seat play.Seat, actor string, to board.Place) (*Path, error) {
	viewer, err := f.Viewer(seat)
	if err != nil {
		return nil, err
	}
	s, _ := f.Seeming(viewer)
	_, key, err := (&roster.Lookup{Roster: s.Roster, Viewer: viewer}).Resolve(actor, false)
	if err != nil {
		return nil, fault.Under("actor", err)
	}
	c := s.Get(key)
	if !c.At.On {
		return nil, messages.Refused("actor", "why.notPlaced", c.Label().As("who"))
	}
	if to = to.Beside(c.At); to != c.At && s.Crowder(c, to, viewer) != nil {
		return nil, nil //nolint:nilnil // There is no way.
	}
	route := s.Route(c, nil, to, viewer)
	if !route.Open {
		return nil, s.TooIntricate(&route)
	}
	feet, _ := s.Price(c, route.Length)
	return &Path{feet, spots(spots(nil, c.At.Point()), route.Points...)}, nil
}

// feetTo is what a move to a place would cost the actor, and whether they can make it now.
func (l *lister) feetTo(actor *roster.Combatant, via []board.Point, to board.Place) (feet int, can bool) {
	route := l.s.Route(actor, via, to, l.viewer)
	feet, _ = l.s.Price(actor, route.Length)
	return feet, route.Open && (to == actor.At || l.s.Crowder(actor, to, l.viewer) == nil) &&
		(!l.s.Running() || feet <= l.s.Movement(actor))
}

// aimMove sends a move as far toward the list's point as it can go.
func (l *lister) aimMove(fields *schema.Value, actor *roster.Combatant) {
	to, feet := l.at.Beside(actor.At), schema.MaxNumber
	if l.s.Running() {
		feet = l.s.Movement(actor)
	}
	if _, can := l.feetTo(actor, nil, to); !can {
		var via []board.Point
		to, via = l.s.Toward(actor, to, feet, l.viewer)
		corners := schema.ListOf("via")
		for _, p := range via {
			corners.Items = append(corners.Items, schema.ListOf("", schema.FineOf(int(p.X)), schema.FineOf(int(p.Y))))
		}
		// The way that is found to a place short of the point may be a little dearer than the start of this one.
		if _, can := l.feetTo(actor, nil, to); !can && len(via) > 0 {
			fields.Set(corners)
		}
	}
	fields.Set(to.Member("to"))
}

// measureMove adds the way that a move takes, and its cost.
func (l *lister) measureMove(action *Action, actor *roster.Combatant) {
	to := board.PlaceOf(action.Command.Get("to")).Beside(actor.At)
	route := l.s.Route(actor, board.PointsOf(action.Command.Get("via")), to, l.viewer)
	action.Feet, _ = l.s.Price(actor, route.Length)
	action.Way = spots(spots(nil, actor.At.Point()), route.Points...)
}

// ground covers where the actor can get to in this turn with rectangles, a row of a lattice at a time.
func (l *lister) ground(actor *roster.Combatant) (boxes [][]float64) {
	const mostRows = 30
	feet := min(l.s.Movement(actor), 1000)
	step := max(1, (feet+mostRows-1)/mostRows)
	half := float64(step) / 2
	boxes = [][]float64{}
	for _, at := range l.s.Reach(actor, feet, step, l.viewer) {
		if at != actor.At && l.s.Crowder(actor, at, l.viewer) != nil {
			continue
		}
		x, y := float64(at.X), float64(at.Y)
		if n := len(boxes) - 1; n >= 0 && boxes[n][1] == y-half && boxes[n][2] == x-half {
			boxes[n][2] = x + half
		} else {
			boxes = append(boxes, []float64{x - half, y - half, x + half, y + half})
		}
	}
	return boxes
}
