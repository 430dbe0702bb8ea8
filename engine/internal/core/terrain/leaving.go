package terrain

import (
	"cmp"
	"math"

	"github.com/fray-engine/fray/engine/internal/core/board"
	"github.com/fray-engine/fray/engine/internal/core/schema"
	"github.com/fray-engine/fray/engine/internal/core/traits"
	"github.com/fray-engine/fray/engine/internal/text/fault"
	"github.com/fray-engine/fray/engine/internal/text/messages"
)

// Leaving is a zone that gear leaves behind, less its place. It never changes once it is read.
type Leaving struct {
	board.Zone
	// Idle is what it is until it starts.
	Idle board.Zone
	// Label is its name, and Barrier the same as what is in someone's way.
	Label, Barrier messages.Value
	Traits         []traits.Trait
	// It lasts so many Rounds, or with 0 until it is cleared, and starts After so many.
	Rounds, After int
	// WhileSource is the key of a condition of its owner's that it ends with, if any.
	WhileSource string
	// Across is its size in feet, or 0 for that of the gear's area.
	Across int
	// Bare is the ground that it lies on in a fight with no map.
	Bare *board.Map
	// Given is as a sheet lists it, with a name.
	Given *schema.Value

	shape string
}

// LeavesField describes a Leaving.
func LeavesField(v *traits.Vocabulary) *schema.Field {
	return &schema.Field{Name: "leaves", Type: schema.Object, Fields: schema.Keyed("leaves",
		&schema.Field{Name: "zone", Type: schema.Object, Required: true, Fields: groundFields(v)},
		&schema.Field{Name: "rounds", Type: schema.Integer, Min: 1},
		&schema.Field{Name: "after", Type: schema.Integer},
		&schema.Field{Name: "shape", Type: schema.Choice, Choices: []string{"disc", "square", "strip"}},
		&schema.Field{Name: "across", Type: schema.Integer, Min: 1, Max: 1000},
		&schema.Field{Name: "whileSource", Type: schema.Text, Advanced: true})}
}

// ReadLeaving types what has been checked against LeavesField. A zone with no name takes this one.
func ReadLeaving(r *traits.Reader, given *schema.Value, name string) (*Leaving, error) {
	given = given.Clone()
	zone := given.Get("zone")
	zone.Set(schema.TextOf("name", cmp.Or(zone.Text("name"), name)))
	l := &Leaving{
		Zone: zoneOf(zone), Rounds: given.Int("rounds"), After: given.Int("after"), Across: given.Int("across"),
		Bare: board.NewMap(nil, nil, nil), Given: given, shape: given.Text("shape"),
		WhileSource: schema.Fold(given.Text("whileSource")),
	}
	if l.Idle.Secret, l.Label = l.Secret, messages.Text(l.Name); r.Name != nil {
		l.Label = r.Name(l.Name)
	}
	l.Barrier = barrier(l.Label)
	var err error
	l.Traits, err = r.ReadTraits("@"+l.Name, zone)
	l.Harmful = !l.Secret && Harms(l.Traits, traits.Enter)
	return l, fault.Under("leaves.zone", err)
}

// oneSquare is the feet across of a zone that nothing gives a size, and the depth of a strip.
const oneSquare = 5

// Shaped reports whether it has a shape or a size of its own, and not that of its gear's area.
func (l *Leaving) Shaped() bool { return l.Across > 0 || l.shape != "" }

// Wide is its feet across, on gear with this radius.
func (l *Leaving) Wide(radius int) int { return cmp.Or(l.Across, 2*radius, oneSquare) }

// About returns the ground that it covers about a place, when it is thrown from another.
func (l *Leaving) About(measure board.Diagonals, at, from board.Place, radius int) board.Patch {
	wide := l.Wide(radius)
	if l.shape == "disc" || l.shape == "" && radius > 0 {
		return measure.Disc(&l.Zone, at, (wide+1)/2)
	}
	// x and y are a foot along the throw, which a strip lies across.
	x, y, half, deep := 1.0, 0.0, float64(wide)/2, float64(wide)/2
	if l.shape == "strip" {
		deep = oneSquare / 2.0
		if dx, dy := float64(at.X-from.X), float64(at.Y-from.Y); from.On && (dx != 0 || dy != 0) {
			length := math.Sqrt(dx*dx + dy*dy)
			x, y = dx/length, dy/length
		}
	}
	p := board.Patch{Zone: &l.Zone, N: 4}
	for i, corner := range [...][2]float64{{-deep, -half}, {deep, -half}, {deep, half}, {-deep, half}} {
		along, aside := corner[0], corner[1]
		p.Corners[i] = board.PointAt(float64(at.X)+along*x-aside*y, float64(at.Y)+along*y+aside*x)
	}
	return p
}
