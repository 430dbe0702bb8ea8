package board

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/require"
)

func wall(kind Kind, x0, y0, x1, y1 float64) Wall {
	return Wall{From: PointAt(x0, y0), To: PointAt(x1, y1), Kind: kind}
}

func rectangle(x0, y0, x1, y1 float64) []Point {
	return []Point{PointAt(x0, y0), PointAt(x1, y0), PointAt(x1, y1), PointAt(x0, y1)}
}

func groundOf(bounds []Point, walls []Wall, zones ...Zone) *Ground {
	g := NewGround(NewMap(bounds, walls, zones))
	return &g
}

const none = -1

func TestWaysCostWhatTheRulesSay(t *testing.T) {
	field := []Point{PointAt(-50, -20), PointAt(50, 20)}
	across := func(kind Kind) []Wall { return []Wall{wall(kind, 0, -20, 0, 20)} }
	gap := func(feet float64) []Wall { return []Wall{wall(Solid, 0, -20, 0, 0), wall(Solid, 0, feet, 0, 20)} }
	chasm := Zone{Points: rectangle(-5, -20, 5, 20), Impassable: true}
	mud := Zone{Points: rectangle(-5, -20, 5, 20), Difficult: true}
	bridge := []Zone{{Points: rectangle(-5, -20, 5, -2), Impassable: true}, {Points: rectangle(-5, 3, 5, 20), Impassable: true}}
	open, locked := across(Door), across(Door)
	open[0].Open, locked[0].Locked = true, true
	for name, c := range map[string]struct {
		walls []Wall
		zones []Zone
		trip  Trip
		feet  float64
	}{
		"open ground":                 {feet: 24},
		"round a wall":                {walls: []Wall{wall(Solid, 0, -5, 0, 20)}, feet: 26},
		"round it with free diagonal": {walls: []Wall{wall(Solid, 0, -5, 0, 20)}, trip: Trip{Measure: Equal}, feet: 24},
		"round it by squares":         {walls: []Wall{wall(Solid, 0, -5, 0, 20)}, trip: Trip{Measure: Sum}, feet: 34},
		"a wall":                      {walls: across(Solid), trip: Trip{Flies: true}, feet: none},
		"a window":                    {walls: across(Window), feet: none},
		"a shut door":                 {walls: across(Door), feet: none},
		"an open door":                {walls: open, feet: 24},
		"a door to be opened":         {walls: across(Door), trip: Trip{Opens: true}, feet: 24},
		"a locked door":               {walls: locked, trip: Trip{Opens: true}, feet: none},
		"a low wall":                  {walls: across(Low), feet: 29},
		"a joint in a low wall":       {walls: []Wall{wall(Low, 0, -20, 0, 0), wall(Low, 0, 0, 0, 20)}, feet: 29},
		"a crack in a low wall":       {walls: []Wall{wall(Low, 0, -20, 0, -0.5), wall(Low, 0, 0.5, 0, 20)}, feet: 29},
		"round a short low wall":      {walls: []Wall{wall(Low, 0, -5, 0, 20)}, feet: 26},
		"a joint":                     {walls: gap(0), feet: none},
		"a crack":                     {walls: gap(1.99), feet: none},
		"a gap":                       {walls: gap(2), feet: 24},
		"a crack at the edge":         {walls: []Wall{wall(Solid, 0, -18.5, 0, 20)}, feet: none},
		"a gap at the edge":           {walls: []Wall{wall(Solid, 0, -16, 0, 20)}, feet: 40},
		"mud":                         {zones: []Zone{mud}, feet: 34},
		"mud on mud":                  {zones: []Zone{mud, mud}, feet: 34},
		"flying over mud":             {zones: []Zone{mud}, trip: Trip{Flies: true}, feet: 24},
		"a chasm":                     {zones: []Zone{chasm}, feet: none},
		"flying over a chasm":         {zones: []Zone{chasm}, trip: Trip{Flies: true}, feet: 24},
		"a secret pit":                {zones: []Zone{{Points: chasm.Points, Impassable: true, Secret: true}}, trip: Trip{Unaware: true}, feet: 24},
		"a bridge":                    {zones: bridge, feet: 24},
		"a bridge that is held":       {zones: bridge, trip: Trip{Bodies: []Body{{At: At(0, 0)}}}, feet: none},
		"a doorway that is held":      {walls: gap(5), trip: Trip{Bodies: []Body{{At: At(3, 2)}}}, feet: none},
		"round someone":               {trip: Trip{Bodies: []Body{{At: At(0, 0)}}}, feet: 5 + 2*math.Hypot(9.5, 2.5)},
		"round two side by side":      {trip: Trip{Bodies: []Body{{At: At(0, 3)}, {At: At(0, -3)}}}, feet: 5 + 2*math.Hypot(9.5, 5.5)},
		"round a giant":               {trip: Trip{Bodies: []Body{{At(0, 0), 15}}}, feet: 15 + 2*math.Hypot(4.5, 7.5)},
	} {
		feet, points, ok := groundOf(field, c.walls, c.zones...).Way(&c.trip, At(-12, 0), At(12, 0))
		if require.Equal(t, c.feet != none, ok, name); ok {
			require.InDelta(t, c.feet, feet, 0.3, name)
			require.Equal(t, At(12, 0), points[len(points)-1].Place(), name)
		}
	}
}

func TestADoorIsRememberedApartFromItsCopies(t *testing.T) {
	shut := groundOf([]Point{PointAt(-20, -20), PointAt(20, 20)}, []Wall{wall(Solid, 0, -20, 0, 10), wall(Door, 0, 10, 0, 20)})
	var open Ground
	open.CopyFrom(shut)
	open.SetDoor(1, DoorState{Open: true})
	for range 2 {
		_, _, ok := shut.Way(&Trip{}, At(-5, 0), At(5, 0))
		require.False(t, ok)
		_, _, ok = open.Way(&Trip{}, At(-5, 0), At(5, 0))
		require.True(t, ok)
	}
}

func TestPatchesSlowBlockAndHide(t *testing.T) {
	g := groundOf(nil, nil)
	g.Patches = []Patch{Equal.Disc(&Zone{Impassable: true}, At(0, 0), 5)}
	feet, _, _ := g.Way(&Trip{}, At(-17, 0), At(17, 0))
	require.InDelta(t, 36, feet, 0.3)
	require.True(t, g.Sight(At(-17, 0), At(17, 0), 0).Clear())
	g.Patches[0].Zone = &Zone{Difficult: true, Obscured: true}
	feet, _, _ = g.Way(&Trip{}, At(-17, 0), At(0, 0))
	require.InDelta(t, 22, feet, 0.3)
	require.False(t, g.Sight(At(-17, 0), At(17, 0), 0).Clear())
}

func TestAPushStopsShortOfAWall(t *testing.T) {
	g := groundOf(nil, []Wall{wall(Solid, 10, -20, 10, 20)})
	require.Equal(t, At(9, 0), g.Slide(&Trip{}, At(0, 0), At(30, 0)))
	require.Equal(t, At(9, 9), g.Slide(&Trip{}, At(0, 0), At(15, 15)))
	require.Equal(t, At(-30, 0), g.Slide(&Trip{}, At(0, 0), At(-30, 0)))
}

func TestCoverIsOnlyForThoseNearTheWall(t *testing.T) {
	g := groundOf(nil, []Wall{wall(Low, 10, -20, 10, 20)})
	require.Equal(t, 0, g.Sight(At(-20, 0), At(15, 0), 0).Cover)
	require.Equal(t, none, g.Sight(At(-20, 0), At(16, 0), 0).Cover)
	require.Equal(t, none, g.Sight(At(15, 0), At(-20, 0), 0).Cover)
	require.Equal(t, none, g.Sight(At(-20, 0), At(8, 0), 0).Cover)
}

func TestAWayDoesNotAllocate(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 1))
	g, trip := randomGround(r, 12), Trip{Bodies: []Body{{At: At(20, 20)}}}
	walk := func() {
		for x := range side {
			g.Way(&trip, At(x, 1), At(side-x, side-1))
		}
	}
	walk()
	require.Zero(t, testing.AllocsPerRun(3, walk))
}
