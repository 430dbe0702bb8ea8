package fifth

import (
	"cmp"
	"slices"

	"github.com/fray-engine/fray/engine/internal/core/encounter"
	"github.com/fray-engine/fray/engine/internal/core/roster"
	"github.com/fray-engine/fray/engine/internal/core/schema"
	"github.com/fray-engine/fray/engine/internal/core/traits"
)

// The scores, in the order of scoreNames.
const (
	strength = iota
	dexterity
	constitution
	intelligence
	wisdom
	charisma
)

// The sizes, in the order of sizeNames.
const (
	tiny = iota
	small
	medium
	large
	huge
	gargantuan
)

// square is the feet across one, and so the usual reach.
const square = 5

// sheet is what never changes in a fight.
type sheet struct {
	modifiers, saves              [charisma + 1]int
	ac, proficiency, attacks      int
	walks, flies                  int
	size, blindsight, truesight   int
	hovers, makesDeathSaves       bool
	resists, vulnerable, immune   []string
	immuneTo, quick               int
	weapons, abilities, itemsHeld []*gear
	// guard is what they make an opportunity attack with.
	unarmed, guard *gear
	supplies
	// waiting holds the abilities that each moment calls for.
	waiting [byHand][]*gear
	// quickener is the one that lets a spell take no action, or nil.
	quickener *gear
	monster
}

func (f *fight) ReadSheet(base *roster.Combatant, r *traits.Reader) error {
	c, v := of(base), base.Sheet
	c.MaxDamage, c.sheet = v.Int("hp"), &sheet{
		ac: v.Int("ac"), attacks: v.Int("attacks"), walks: v.Int("speed"), flies: v.Int("fly"), hovers: v.Bool("hover"),
		// Level and Challenge Rating raise it alike, by 1 in every 4.
		proficiency: v.IntOr("proficiency", 2+(max(1, v.Int("level"), v.Int("cr"))-1)/4),
		blindsight:  v.Int("blindsight"), truesight: v.Int("truesight"), makesDeathSaves: c.Player || v.Bool("deathSaves"),
		resists: typesIn(v, "resistances"), vulnerable: typesIn(v, "vulnerabilities"), immune: typesIn(v, "immunities"),
	}
	for i, name := range scoreNames {
		c.modifiers[i] = v.Int(name)/2 - 5
		c.saves[i] = v.Get("saves").IntOr(name, c.modifiers[i])
	}
	for _, it := range v.Get("bonusActions").List() {
		c.quick |= 1 << slices.Index(quickNames, it.Str)
	}
	c.Flies = c.flies > 0
	c.readSize()
	c.readSupplies(r)
	abilities, err := c.castings(r)
	if err != nil {
		return err
	}
	c.readGear(abilities)
	c.ReadCharged()
	if err = c.readArts(r); err != nil {
		return err
	}
	immunities, err := r.ReadNames(v, "conditionImmunities")
	for i := range immunities {
		c.immuneTo |= immunities[i].Bit
	}
	return cmp.Or(err, f.readMonster(c, r))
}

func typesIn(sheet *schema.Value, key string) (types []string) {
	for _, it := range sheet.Get(key).List() {
		types = append(types, traits.DamageType(it.Str))
	}
	return types
}

// readSize takes the category and the space each from the other, if only one is given (F11).
func (c *fighter) readSize() {
	if c.size = slices.Index(sizeNames, c.Sheet.Text("sizeCategory")); c.size < 0 {
		c.size = min(max(medium, small+c.Across/square), gargantuan)
	}
	c.Across, c.Square = max(0, cmp.Or(c.Across, square*(c.size-small))-square), square
}

func (f *fight) Stock(base *roster.Combatant) error {
	c, v := of(base), base.Sheet
	c.Damage, c.hitDiceSpent = v.Int("damage"), v.Int("hitDiceSpent")
	c.mortal = mortal{v.Int("deathSuccesses"), v.Int("deathFailures"), v.Int("wakesAt"), c.died}
	c.withered, c.resisted = min(v.Int("withered"), c.MaxDamage), v.Int("resistanceSpent")
	c.StockCharges()
	switch c.Damage = max(c.Damage, c.withered); {
	case c.Damage > c.MaxDamage:
		return encounter.Exceeds("damage", "fifth.sheet.hp", c.MaxDamage)
	case c.hitDiceSpent > v.Int("level"):
		return encounter.Exceeds("hitDiceSpent", "fifth.sheet.level", v.Int("level"))
	case c.resisted > c.legendaryResists:
		return encounter.Exceeds("resistanceSpent", "fifth.sheet.legendaryResistance", c.legendaryResists)
	}
	return c.stockSupplies()
}

// keep writes a number to a sheet, which leaves out a zero.
func keep(v *schema.Value, key string, n int) {
	if v.Drop(key); n != 0 {
		v.Set(schema.IntOf(key, n))
	}
}

func (f *fight) Export(base *roster.Combatant, v *schema.Value) {
	c := of(base)
	v.Drop("damage")
	v.Set(schema.IntOf("damage", c.Damage))
	keep(v, "deathSuccesses", c.successes)
	keep(v, "deathFailures", c.failures)
	keep(v, "withered", c.withered)
	keep(v, "wakesAt", c.wakesAt)
	keep(v, "hitDiceSpent", c.hitDiceSpent)
	keep(v, "resistanceSpent", c.resisted)
	c.ExportCharges(v)
	c.exportSupplies(v)
}

func (f *fight) Carry(base, from *roster.Combatant) {
	c, o := of(base), of(from)
	c.mortal, c.hitDiceSpent, c.drawn = o.mortal, o.hitDiceSpent, o.drawn
	c.withered, c.resisted = o.withered, o.resisted
	c.CarryCharges(from)
}

func (f *fight) Refit(_ *roster.Combatant, v, patch *schema.Value) {
	forgetGone(v, patch)
	encounter.Cap(v, patch, "damage", "hp")
	encounter.Cap(v, patch, "hitDiceSpent", "level")
	if !patch.Has("resistanceSpent") {
		keep(v, "resistanceSpent", min(v.Int("resistanceSpent"), v.Int("legendaryResistance")))
	}
	refitSupplies(v, patch)
}
