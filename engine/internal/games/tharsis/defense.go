package tharsis

import (
	"github.com/fray-engine/fray/engine/internal/core/events"
	"github.com/fray-engine/fray/engine/internal/core/roster"
	"github.com/fray-engine/fray/engine/internal/text/messages"
)

// What decides someone's Defense. Being floored leaves no guard, so it never joins the others.
const (
	parrying = 1 << iota
	shielding
	floored
	defenseStates = floored + 1
)

// deriveDefenses adds up Natural AC, Dexterity and the guards. The knocked down keep only a
// Dexterity penalty (T12, T13).
func (c *fighter) deriveDefenses() {
	guards, bare := c.Sheet.Get("guards"), events.Sum{}.Plus(c.Sheet.Int("naturalAC"), "tharsis.reason.naturalAC")
	c.defenses[floored] = bare.Plus(min(0, c.dexterity), dexterity).Cite("prone")
	c.defenses[0] = bare.Plus(c.dexterity, dexterity).Plus(guards.Int("dodge"), "tharsis.reason.dodge")
	c.defenses[parrying] = c.defenses[0].Plus(guards.Int("parry"), "tharsis.reason.parry")
	for state := range shielding {
		c.defenses[state|shielding] = c.defenses[state].Plus(c.shield, "tharsis.reason.shield")
	}
}

// defense is c's against a weapon. A parry needs melee on both sides, and a shield must be unbroken (T12, T18).
func (f *fight) defense(c *fighter, w *weapon) int { return f.defenseIf(c, w, c.Has(knockedDown)) }

func (f *fight) defenseIf(c *fighter, w *weapon, down bool) int {
	state := 0
	if f.shielded(c) {
		state = shielding
	}
	if c.hand > 0 && c.weapons[c.hand-1].kind == melee && w.melee() {
		state |= parrying
	}
	if down {
		state = floored
	}
	defense := f.Add(&c.defenses[state])
	if c.offBalance > 0 {
		defense += f.Plus(-c.offBalance, "tharsis.reason.offBalance")
		f.Cite("fumbles")
	}
	return defense
}

func (f *fight) shielded(c *fighter) bool { return c.wear[shield] < f.options.shieldDurability }

// Armor takes its share off, rounded down. Each broken piece lessens it (T16, T19).
func (f *fight) Armor(base *roster.Combatant, damage int) int {
	c, whole := of(base), 100
	if c.share == 0 {
		return 0
	}
	f.Cite("armorShare")
	for _, wear := range c.wear[:shield] {
		if wear >= f.options.armorDurability {
			whole = max(0, whole-f.options.brokenShare)
			f.Cite("brokenShare")
		}
	}
	return damage * c.share * whole / (100 * 100)
}

func (f *fight) durability(piece int) int {
	if piece == shield {
		return f.options.shieldDurability
	}
	return f.options.armorDurability
}

// wearArmor finds where a blow landed, and wears that piece on a 1 (T19).
func (f *fight) wearArmor(by *roster.Combatant, c *fighter) {
	piece := f.options.places[f.Aside(by, len(f.options.places), "tharsis.purpose.place", "wearPlaces")-1]
	wear := f.Aside(by, f.options.wearDie, "tharsis.purpose.wear", "wearDie")
	if wear == 1 && c.wear[piece] < f.options.armorDurability {
		f.wearDown(c, piece, "armorDurability")
	}
}

func (f *fight) wearDown(c *fighter, piece int, house string) {
	c.wear[piece]++
	left := f.durability(piece) - c.wear[piece]
	e := f.Event("wear").House(house).Target(c.base()).Text("piece", pieceNames[piece]).Label("armor", &pieceLabels[piece])
	if left == 0 {
		e.Say("tharsis.log.breaks")
	} else {
		e.Say("tharsis.log.wears")
	}
	e.For(events.Own, c.base()).Int("left", left)
}

var pieceLabels = func() (labels [pieceCount]messages.Value) {
	for i, name := range pieceNames {
		labels[i] = messages.Say("tharsis.piece." + name)
	}
	return labels
}()
