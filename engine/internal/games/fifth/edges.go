package fifth

import (
	"math/bits"
	"slices"

	"github.com/fray-engine/fray/engine/internal/core/ask"
	"github.com/fray-engine/fray/engine/internal/core/command"
	"github.com/fray-engine/fray/engine/internal/core/encounter"
	"github.com/fray-engine/fray/engine/internal/core/events"
	"github.com/fray-engine/fray/engine/internal/core/schema"
)

// edges is whether a roll has any advantage, and any disadvantage. However many there are of each, they cancel (F3).
type edges struct{ good, bad bool }

// favor gives advantage if something holds. The cause is a message's key.
func (e *edges) favor(f *fight, holds bool, cause string) {
	if holds {
		e.good = true
		f.Edge("fifth.edge.advantage", events.Reason{Key: cause})
	}
}

// hinder is favor for disadvantage.
func (e *edges) hinder(f *fight, holds bool, cause string) {
	if holds {
		e.bad = true
		f.Edge("fifth.edge.disadvantage", events.Reason{Key: cause})
	}
}

// ofTraits adds those that traits give.
func (e *edges) ofTraits(f *fight, fired []encounter.Fired) {
	for _, t := range fired {
		if t.Advantage {
			e.good = true
			f.Edge("fifth.edge.advantage", t.Reason())
		}
		if t.Disadvantage {
			e.bad = true
			f.Edge("fifth.edge.disadvantage", t.Reason())
		}
	}
}

// ofConditions gives an edge for each of these conditions.
func (e *edges) ofConditions(f *fight, good, bad int) {
	for left := good | bad; left != 0; left &= left - 1 {
		word := conditionWords[bits.TrailingZeros(uint(left))] //nolint:gosec // A mask is never negative.
		e.favor(f, good&left&-left != 0, word)
		e.hinder(f, bad&left&-left != 0, word)
	}
}

func (e edges) advantage() bool { return e.good && !e.bad }

func (e edges) disadvantage() bool { return e.bad && !e.good }

// d20 is what is rolled.
func (e edges) d20(f *fight) ask.Pool {
	pool := ask.Pool{Count: 1, Sides: 20}
	switch {
	case e.advantage():
		pool.Edge = 1
	case e.disadvantage():
		pool.Edge = -1
	case e.good:
		f.Edge("fifth.edge.cancel", events.Reason{})
	}
	return pool
}

// ruling is what the GM says of one roll.
type ruling struct {
	edges
	// cover is what it adds to Armor Class and to Dexterity saves, when the GM has stated it.
	cover  int
	stated bool
}

// coverBonus is for each of coverField's choices.
var coverBonus = [...]int{0, 2, 5}

var (
	edgeFields = schema.Keyed("fifth.field",
		&schema.Field{Name: "advantage", Type: schema.Boolean, GM: true},
		&schema.Field{Name: "disadvantage", Type: schema.Boolean, GM: true})
	coverField = gearField(schema.Field{
		Name: "cover", Type: schema.Choice, Choices: []string{"none", "half", "threeQuarters"}, GM: true, Advanced: true,
	})
)

func readRuling(in *command.Input) ruling {
	at := slices.Index(coverField.Choices, in.Text("cover"))
	return ruling{edges{in.Bool("advantage"), in.Bool("disadvantage")}, coverBonus[max(0, at)], at >= 0}
}

// given starts a roll's edges from the GM's.
func (r ruling) given(f *fight) (e edges) {
	e.favor(f, r.good, "reason.gm")
	e.hinder(f, r.bad, "reason.gm")
	return e
}

// coverOf is what cover adds for a target. A low wall or a window gives half, unless the GM says otherwise (F3).
func (f *fight) coverOf(r ruling, from, target *fighter) int {
	if !r.stated && f.Terrain != nil && f.Covered(from.base(), target.base()) {
		return -f.Settings.Cover
	}
	return r.cover
}

// fromCentre settles cover against an area, which is measured from its point of origin.
func (r ruling) fromCentre(c *order) ruling {
	if !r.stated && c.Covered(c.Target) {
		r.cover = -c.S.Settings.Cover
	}
	r.stated = true
	return r
}
