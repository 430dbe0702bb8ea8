package tactics

import (
	"github.com/fray-engine/fray/engine/internal/core/board"
	"github.com/fray-engine/fray/engine/internal/core/command"
	"github.com/fray-engine/fray/engine/internal/core/roster"
	"github.com/fray-engine/fray/engine/internal/core/terrain"
)

// NoWay is the feet to somewhere that cannot be got to.
const NoWay = board.Elsewhere

// Walk is a plan for getting somewhere over the ground, through any doors that will open.
type Walk struct {
	Feet int
	End  board.Place
	// Jammed is whether others are in the way, or leave no room. It then goes as if they were not there.
	Jammed bool
	points []board.Point
	shuns  bool
}

// Front is a line that someone keeps behind: through a place, and across the way that it faces.
type Front struct {
	Who      *roster.Combatant
	At, Face board.Place
}

// Ahead reports whether a place is beyond the line.
func (f *Front) Ahead(at board.Place) bool {
	return (at.X-f.At.X)*(f.Face.X-f.At.X)+(at.Y-f.At.Y)*(f.Face.Y-f.At.Y) > 0
}

// OnGround reports whether there is terrain for c to reckon with.
func (p *Player) OnGround(c *roster.Combatant) bool { return p.S.Land.Map != nil && c.At.On }

// Aim is the goal of having someone within so many feet of c.
func Aim(c, o *roster.Combatant, reach int) board.Goal {
	return board.Goal{Mark: o.At, Across: c.Across + o.Across, Reach: reach}
}

// Feet is how far c would walk from a place to meet a goal, if nobody were in the way.
func (p *Player) Feet(c *roster.Combatant, from board.Place, goal board.Goal) int {
	_, feet := p.alone(c, from, goal)
	return feet
}

// alone sets the player's trip and goal, and seeks with nobody in the way.
func (p *Player) alone(c *roster.Combatant, from board.Place, goal board.Goal) (end board.Place, feet int) {
	p.trip, p.goal = board.Trip{Measure: p.S.Settings.Diagonals, Flies: c.Flies, Opens: true}, goal
	return p.seek(from, NoWay)
}

func (p *Player) seek(from board.Place, within int) (board.Place, int) {
	if p.goal.Zone != nil || from.Floor == p.goal.Mark.Floor {
		if end, feet := p.S.Land.Seek(&p.trip, from, &p.goal, within); end.On {
			return end, int(feet + 0.5)
		}
	}
	return from, NoWay
}

// Guess is a quicker Feet, from where c stands, for a mark that is out of reach or out of sight.
func (p *Player) Guess(c *roster.Combatant, goal board.Goal) int {
	measure := p.S.Settings.Diagonals
	p.trip = board.Trip{Measure: measure, Flies: c.Flies}
	if goal.Zone == nil && c.At.Floor == goal.Mark.Floor {
		if feet := p.S.Land.About(&p.trip, c.At, goal.Mark); feet < NoWay {
			// Getting sight of it is taken to cost what the way bends by.
			straight := measure.Length(c.At, goal.Mark)
			return max(1, int(feet-straight+0.5)+max(0, measure.Distance(c.At, goal.Mark, goal.Across)-goal.Reach))
		}
	}
	return p.Feet(c, c.At, goal)
}

// Detour is how much farther someone usually goes to get round others, or to keep from harm.
const Detour = 40

// Plan works out c's walk to a goal, with a detour of at most so many feet, and reports whether the ground allows any.
func (p *Player) Plan(c *roster.Combatant, goal board.Goal, detour int, w *Walk) bool {
	w.Jammed, w.points, w.shuns = false, w.points[:0], false
	if w.End, w.Feet = c.At, p.Guess(c, goal); w.Feet == NoWay {
		return false
	}
	p.trip, p.goal = *p.S.Trip(c), goal
	p.trip.Opens, p.trip.Wise, p.goal.Room = true, !c.Player, &p.room
	// They would sooner keep out of harm, then cross it, and last stand in it.
	harmful, hurts := p.hazards(c)
	for try := range 3 {
		if try == 0 && !harmful || try == 2 && !hurts {
			continue
		}
		p.trip.Shuns, p.room = try == 0, room{p, c, hurts && try < 2}
		if end, feet := p.seek(c.At, w.Feet+detour); feet != NoWay {
			w.End, w.Feet, w.shuns = end, feet, try == 0
			return p.chart(c, w)
		}
	}
	if w.End, w.Feet = p.alone(c, c.At, goal); w.Feet == NoWay {
		return false
	}
	w.Feet, w.Jammed = w.Feet+Detour, true
	return p.chart(c, w)
}

// chart fills in the points of a walk, by the player's trip.
func (p *Player) chart(c *roster.Combatant, w *Walk) bool {
	if w.End != c.At {
		_, points, _ := p.S.Land.Way(&p.trip, c.At, w.End)
		w.points = append(w.points, points...)
	}
	return true
}

// room says where someone may stop, and would.
type room struct {
	p    *Player
	c    *roster.Combatant
	wary bool
}

func (r *room) Fits(at board.Place) bool {
	at = at.Beside(r.c.At)
	return (at == r.c.At || r.p.Allowed(r.c, at)) && (!r.wary || !r.p.Hurts(r.c, at))
}

// Allowed reports whether others leave c room to stop in a place, and their orders let them.
func (p *Player) Allowed(c *roster.Combatant, at board.Place) bool {
	return (p.Front.Who != c || !p.Front.Ahead(at)) && p.S.Crowder(c, at, roster.GM) == nil && p.Leashed(c, at, 0) == at
}

// Knows reports whether c knows of a zone. The map's secrets are kept from players' characters, and those that gear
// left from all but its user's side.
func (p *Player) Knows(c *roster.Combatant, zone int) bool {
	s := p.S
	left := zone - s.Zones() + len(s.Left)
	if left < 0 {
		return !s.Terrain.Zones[zone].Secret || !c.Player
	}
	owner := s.Get(int(s.Land.Patches[left].Owner))
	return !s.Left[left].Secret || owner != nil && !c.Enemy(owner)
}

// hazards reports whether c knows of any zone that hurts those who cross it, and any that hurts those who stay.
func (p *Player) hazards(c *roster.Combatant) (harmful, hurts bool) {
	s := p.S
	if s.Terrain != nil {
		harmful, hurts = s.Terrain.Harmful, s.Terrain.Hurts
	}
	for i := range s.Left {
		harmful, hurts = harmful || s.Left[i].Harmful, hurts || terrain.Hurts(s.Left[i].Traits)
	}
	return harmful && !c.Flies, hurts
}

// Hurts reports whether c knows that staying in a place would hurt them.
func (p *Player) Hurts(c *roster.Combatant, at board.Place) bool {
	s := p.S
	for zone := range s.Zones() {
		if terrain.Hurts(s.ZoneTraits(zone)) && s.ZoneHolds(zone, at) && p.Knows(c, zone) {
			return true
		}
	}
	return false
}

// Gets reports whether c can move to a place with so many feet. With wary, their way must cross nothing harmful.
func (p *Player) Gets(c *roster.Combatant, at board.Place, feet int, wary bool) bool {
	s := p.S
	route := s.Route(c, nil, at, roster.GM)
	if price, _ := s.Price(c, route.Length); !route.Open || price > feet {
		return false
	}
	if harmful, _ := p.hazards(c); !wary || !harmful {
		return true
	}
	p.trip = board.Trip{Shuns: true, Wise: !c.Player}
	for from, i := c.At.Point(), 0; i < len(route.Points); from, i = route.Points[i], i+1 {
		if _, bar := s.Land.Leg(&p.trip, from, route.Points[i]); bar.By != board.Nothing {
			return false
		}
	}
	return true
}

// leastStep is the shortest move worth making that does not end a walk.
const leastStep = 3

// Stop is how far one move of so many feet takes c along a walk, and the door that then has to be opened, or -1.
func (p *Player) Stop(c *roster.Combatant, w *Walk, feet int) (at board.Place, door int) {
	s := p.S
	if len(w.points) == 0 || p.Orders[c.Index].Hold {
		return c.At, -1
	}
	// The walk is cut at the first shut door, or where the feet run out.
	var share float64
	leg, left := 0, float64(feet)+0.49
	p.trip = board.Trip{Measure: s.Settings.Diagonals, Flies: c.Flies, Opens: true}
	for ; ; leg++ {
		cost, _ := s.Land.Leg(&p.trip, w.start(c, leg), w.points[leg])
		door, share = s.Land.FirstDoor(w.start(c, leg), w.points[leg])
		if share = min(share, 1); cost > left {
			// The ground may be dearer farther on, so only the length is a sure bound.
			share = min(share, left/max(0.01, p.trip.Measure.Span(w.start(c, leg), w.points[leg])))
		}
		if left -= cost; door >= 0 || left < 0 || leg == len(w.points)-1 {
			break
		}
	}
	// Nobody stops in harm's way, unless the walk ends there or that is all that lies ahead.
	_, hurts := p.hazards(c)
	at = p.backUp(c, w, leg, share, feet, hurts)
	if at == c.At && hurts && c.Moved == 0 {
		at = p.backUp(c, w, leg, share, feet, false)
	}
	if at != w.End && door < 0 && !w.shuns && s.Settings.Diagonals.Distance(at, c.At, 0) < leastStep {
		at = c.At
	}
	return at, door
}

func (w *Walk) start(c *roster.Combatant, leg int) board.Point {
	if leg == 0 {
		return c.At.Point()
	}
	return w.points[leg-1]
}

// backUp returns the last place that c can stop in, before a share of one leg of a walk.
func (p *Player) backUp(c *roster.Combatant, w *Walk, leg int, share float64, feet int, wary bool) board.Place {
	s, tried := p.S, c.At
	if w.Jammed {
		// No search is spent on what lies past whoever is in the way.
		for i, bodies := leg, s.Trip(c).Bodies; i >= 0; i-- {
			for _, body := range bodies {
				if at, meets := body.Meets(w.start(c, i), w.points[i]); meets && (i < leg || at < share) {
					leg, share = i, at
				}
			}
		}
	}
	for ; leg >= 0; leg, share = leg-1, 1 {
		from, to := w.start(c, leg), w.points[leg]
		for step := 1 / max(1, board.Straight.Span(from, to)); share > 0; share -= step {
			at := from.Toward(to, share).Place().Beside(c.At)
			if at == tried || at == c.At {
				continue
			}
			tried = at
			if !p.Allowed(c, at) || wary && (at != w.End || w.Jammed) && p.Hurts(c, at) {
				continue
			}
			// Rounding to whole feet may have put it past a wall.
			p.trip = board.Trip{Flies: c.Flies}
			if _, bar := s.Land.Leg(&p.trip, from, at.Point()); bar.By == board.Nothing && p.Gets(c, at, feet, w.shuns) {
				return at
			}
		}
	}
	return c.At
}

// Opens reports whether c could open a door from where they stand.
func (p *Player) Opens(move *command.Verb, c *roster.Combatant, door int) bool {
	if door < 0 || c.UsedDoor || !p.S.AtDoor(c, door) {
		return false
	}
	p.command.Usually(move.Door, c, nil, command.Choice(door))
	return p.command.Check()
}

// Follow takes c as far along a walk as one move can, opens the door that they come to, and reports whether they did
// either.
func (p *Player) Follow(move *command.Verb, c *roster.Combatant, w *Walk) bool {
	at, door := p.Stop(c, w, p.S.Movement(c))
	moved := at != c.At && p.TryAt(move, c, at, command.Nothing())
	return c.Active() && p.Opens(move, c, door) && p.Try(move.Door, c, nil, command.Choice(door)) || moved
}

// mostHops bounds the moves of one walk, which doors and harmful ground break up.
const mostHops = 5

// Go takes c as far toward a goal as this turn can, and reports whether the ground allows any way there.
func (p *Player) Go(move *command.Verb, c *roster.Combatant, goal board.Goal) bool {
	for range mostHops {
		if !p.Plan(c, goal, Detour, &p.walk) {
			return false
		}
		if !p.Follow(move, c, &p.walk) || c.At == p.walk.End || !c.Active() {
			break
		}
	}
	return true
}

// Edge has c go straight toward someone whom no way leads to, as far as the ground lets them. If the other does the
// same, a bow may carry across.
func (p *Player) Edge(move *command.Verb, c, o *roster.Combatant) {
	if o.At.Floor != c.At.Floor {
		return
	}
	to := p.S.Backing(c, o.At, p.S.Movement(c), roster.GM)
	if p.S.Settings.Diagonals.Distance(to, c.At, 0) >= leastStep && p.Allowed(c, to) && !p.Hurts(c, to) {
		p.TryAt(move, c, to, command.Nothing())
	}
}

// cross is Close over the ground.
func (p *Player) cross(move *command.Verb, c, target *roster.Combatant, reach int) {
	s, ward := p.S, p.Ward(c)
	if ward != nil && ward.At.On && !s.Within(c, ward, s.Settings.Nearby) {
		p.Go(move, c, Aim(c, ward, s.Settings.Nearby))
	}
	_, hurts := p.hazards(c)
	switch {
	case !target.At.On || target == c || !c.Active():
	case s.Within(c, target, reach):
		if hurts && p.Hurts(c, c.At) && p.Plan(c, Aim(c, target, reach), Detour, &p.walk) && p.walk.Feet <= s.Movement(c) {
			p.Follow(move, c, &p.walk)
		}
	case !p.Go(move, c, Aim(c, target, reach)) && reach > s.Settings.Nearby:
		p.Edge(move, c, target)
	}
}

// attainable returns a quarry whom c can get at, or else the enemy who is the shortest walk away.
func (p *Player) attainable(c, quarry *roster.Combatant, spare roster.Key) *roster.Combatant {
	reach := p.S.Settings.Nearby
	if len(c.Weapons) > 0 {
		reach = c.Weapons[max(0, p.Orders[c.Index].Weapon)].Reach
	}
	if p.S.Within(c, quarry, reach) || p.Plan(c, Aim(c, quarry, reach), Detour, &p.walk) && !p.walk.Jammed {
		return quarry
	}
	least := NoWay
	for _, o := range p.S.Roster {
		if o.Active() && o.At.On && c.Enemy(o) && o.Key != spare && (!o.Hidden || o == quarry) {
			if feet := p.Feet(c, c.At, Aim(c, o, reach)); feet < least {
				quarry, least = o, feet
			}
		}
	}
	return quarry
}
