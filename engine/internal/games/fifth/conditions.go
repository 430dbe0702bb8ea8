package fifth

import (
	"github.com/fray-engine/fray/engine/internal/core/board"
	"github.com/fray-engine/fray/engine/internal/core/roster"
	"github.com/fray-engine/fray/engine/internal/core/traits"
)

// The conditions' bits, in the order of conditionNames. The last two are not among the book's fifteen: dying marks
// those
// who make death saves.
const (
	blinded = 1 << iota
	charmed
	deafened
	exhaustion
	frightened
	grappled
	incapacitated
	invisible
	paralyzed
	petrified
	poisoned
	prone
	restrained
	stunned
	unconscious
	dying
	swallowed
	// Nor are these: concentration, and what the masteries Sap, Slow and Vex leave.
	concentrating
	sapped
	hampered
	vexing

	cannotAct  = incapacitated | paralyzed | petrified | stunned | unconscious
	cannotMove = grappled | paralyzed | petrified | restrained | unconscious
	// Each cause of these has its own duration (F6).
	layered = cannotAct | blinded | charmed | deafened | frightened | poisoned | restrained
)

var conditionNames = []string{
	"blinded", "charmed", "deafened", "exhaustion", "frightened", "grappled", "incapacitated", "invisible", "paralyzed",
	"petrified", "poisoned", "prone", "restrained", "stunned", "unconscious", "dying", "swallowed",
	focusKey, "sapped", "hampered", "vexing",
}

// conditionWords are the keys of their words, so that a trial never joins one.
var conditionWords = func() (keys []string) {
	for _, name := range conditionNames {
		keys = append(keys, "fifth.condition."+name+".word")
	}
	return keys
}()

var proneEffect = traits.Named("prone", prone)

// state is the bits of c's conditions, among them the one that their status implies.
func (c *fighter) state() int {
	if c.Status == roster.Unconscious {
		return c.Mask | unconscious
	}
	return c.Mask
}

// able reports whether c is in the fight and not incapacitated.
func (c *fighter) able() bool { return c.Active() && !c.Has(cannotAct) }

func (c *fighter) immuneToCondition(bit int) bool {
	return c.immuneTo&bit != 0 || bit == poisoned && c.Has(petrified)
}

// Afflict gives c a condition, and what follows from it (F6).
func (f *fight) Afflict(base *roster.Combatant, e *traits.Effect, source *roster.Combatant) {
	switch c := of(base); {
	case c.immuneToCondition(e.Bit):
		f.Event("trait").Actor(base).Say("log.immune").Condition(base, f.Book.Vocabulary, e)
	case e.Bit == dying && c.Status != roster.Dead:
		f.startDying(c)
	case e.Bit == dying:
	case e.Bit == exhaustion:
		f.exhaust(c, e, source)
	default:
		f.AddCondition(base, e, source, "")
		if e.Bit == invisible {
			c.hiding = 0
		}
		if e.Bit == swallowed && c.Has(grappled) {
			f.letGo(c)
		}
		if c.Has(unconscious) {
			f.floor(c)
		}
		f.loseFocus(c)
		f.settleBodies()
	}
}

// floor makes c prone, if they are not and can be.
func (f *fight) floor(c *fighter) {
	if !c.Has(prone) && !c.immuneToCondition(prone) {
		f.AddCondition(c.base(), proneEffect, nil, "")
	}
}

// settleBodies ends the grapples that can no longer be kept up, and brings down the fliers who cannot stay aloft.
func (f *fight) settleBodies() {
	for _, o := range f.Roster {
		c := of(o)
		if c.Has(grappled) && !f.held(c) {
			f.letGo(c)
		}
		if c.Has(swallowed) {
			f.settleSwallowed(c)
		}
		if c.aloft &&
			(f.flight(c) == 0 || !c.hovers && f.lasts(c).fly == 0 && (!c.able() || c.Has(prone) || f.speed(c) == 0)) &&
			c.Present() {
			f.plummet(c)
		}
	}
}

// fearedNearer returns a source of c's fear to whom a place is nearer than they are now, or nil. They do not know
// where the hidden are.
func (f *fight) fearedNearer(c *fighter, to board.Place) *roster.Combatant {
	for i := 0; c.Has(frightened) && to.On && i < len(c.Conditions); i++ {
		source := f.Get(c.Conditions[i].Source)
		if c.Conditions[i].Bit == frightened && source != nil && source.At.On && source.Present() && !source.Hidden &&
			f.DistanceTo(source, to) < f.DistanceTo(source, c.At) {
			return source
		}
	}
	return nil
}

// afraid reports whether c's fear tells on their rolls, which it does while a source of it is in sight.
func (f *fight) afraid(c *fighter) bool {
	for i := 0; c.Has(frightened) && i < len(c.Conditions); i++ {
		if it := &c.Conditions[i]; it.Bit == frightened {
			if source := f.Get(it.Source); it.Source == 0 || source != nil && source.Present() && f.InSight(c.base(), source) {
				return true
			}
		}
	}
	return false
}

// causeAt returns the place of one of c's conditions as some source caused it, or -1.
func (c *fighter) causeAt(bit int, source roster.Key) int {
	for i := 0; c.Has(bit) && i < len(c.Conditions); i++ {
		if it := &c.Conditions[i]; it.Bit == bit && it.Source == source {
			return i
		}
	}
	return -1
}
