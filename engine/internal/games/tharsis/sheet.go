package tharsis

import (
	"slices"

	"github.com/fray-engine/fray/engine/internal/core/ask"
	"github.com/fray-engine/fray/engine/internal/core/encounter"
	"github.com/fray-engine/fray/engine/internal/core/events"
	"github.com/fray-engine/fray/engine/internal/core/roster"
	"github.com/fray-engine/fray/engine/internal/core/schema"
	"github.com/fray-engine/fray/engine/internal/core/traits"
	"github.com/fray-engine/fray/engine/internal/text/fault"
	"github.com/fray-engine/fray/engine/internal/text/messages"
)

// The kinds of weapon, in the order of weaponKinds.
const (
	melee = iota
	natural
	ranged
	thrown
)

// The last of the pieces, and the counts of the lists below.
const (
	shield     = 4
	pieceCount = 5
	poolCount  = 2
)

var (
	weaponKinds = []string{"melee", "natural", "ranged", "thrown"}
	pieceNames  = []string{"head", "body", "arms", "legs", "shield"}
	poolNames   = []string{"willpower", "stamina"}
)

// The reasons that many sums give.
const (
	strength  = "tharsis.reason.strength"
	dexterity = "tharsis.reason.dexterity"
)

// weapon is anything that strikes: a weapon, fists, a kick or an ability.
type weapon struct {
	roster.Gear
	// index is its place on the sheet, or -1.
	index, kind int
	// damage is nil for an ability that does none.
	damage *ask.Amount
	// toHit is added to the attack roll, and toHurt to the dice.
	toHit, toHurt events.Sum
	critical      critical
	// ability is set when this is one.
	ability *ability
	// criticalHouse names the option that gave its critical, if one did.
	criticalHouse string
}

func (w *weapon) melee() bool { return w.kind <= natural }

type sheet struct {
	// strength and dexterity are modifiers, and levelBonus is a creature's.
	strength, dexterity, levelBonus int
	dexterityScore, speed           int
	attacks, share, shield          int
	// defenses holds their Defense in each of the states that defense tells apart.
	defenses    [defenseStates]events.Sum
	wears       bool
	pools       [poolCount]int
	weapons     []weapon
	abilities   []*ability
	saves       []saveBonus
	fists, kick weapon
	// bare is what they strike with when nothing is in hand.
	bare *weapon
	// worn is their armor and shield, as spoils.
	worn []messages.Value
}

// wearLevel is the level from which armor and shields wear (T19).
const wearLevel = 15

// floor divides, rounding down even below zero.
func floor(n, by int) int {
	if n < 0 {
		n -= by - 1
	}
	return n / by
}

// ReadSheet works out the modifiers (T9).
func (f *fight) ReadSheet(base *roster.Combatant, _ *traits.Reader) error {
	c, v, o := of(base), base.Sheet, f.options
	c.MaxDamage, c.sheet = v.Int("health"), &sheet{
		strength: floor(v.Int("strength")-10, 2), dexterity: floor(v.Int("dexterity")-10, 2),
		dexterityScore: v.Int("dexterity"), speed: v.IntOr("speed", o.speed),
		attacks: v.Int("attacks"), share: v.Get("armor").Int("share"), wears: v.Int("level") >= wearLevel,
		shield: v.Get("guards").Int("shield"), pools: [...]int{v.Int("willpower"), v.Int("stamina")},
	}
	if !c.Player {
		c.levelBonus = v.Int("level") / 5
	}
	if c.share > 0 {
		c.worn = append(c.worn, messages.Say("tharsis.gear.armor"))
	}
	if c.shield > 0 {
		c.worn = append(c.worn, pieceLabels[shield])
	}
	c.deriveDefenses()
	c.saves = readSaves(v)
	c.fists = weapon{
		Gear: roster.Innate("fists", "tharsis.gear.fists", "natural", "blunt"), index: roster.Unarmed, kind: natural,
		damage: o.unarmed, toHit: c.aim("unarmed"), toHurt: c.heft(o.unarmed).Cite("unarmedDamage"),
		critical: o.critical, criticalHouse: "critical",
	}
	c.kick = weapon{
		Gear: roster.Innate("kick", "tharsis.gear.kick", "natural", "blunt"), index: roster.Unarmed, kind: natural,
		damage: o.kick, toHit: c.aim(""), toHurt: c.heft(o.kick).Cite("kickDamage"),
	}
	c.fists.Reach, c.kick.Reach = o.reach, o.reach
	for i, item := range v.Get("weapons").List() {
		w, err := f.readWeapon(c, i, item)
		if err != nil {
			return fault.Under(schema.Index("weapons", i), err)
		}
		c.weapons = append(c.weapons, w)
	}
	c.bare = &c.fists
	if i := slices.IndexFunc(c.weapons, func(w weapon) bool { return w.kind == natural }); i >= 0 {
		c.bare = &c.weapons[i]
	}
	f.readAbilities(c)
	return nil
}

// aim is what c adds to an attack roll with a type of weapon (T9, T10).
func (c *fighter) aim(weaponType string) events.Sum {
	training := 0
	if efficacy := c.Sheet.Get("efficacy").Like(weaponType); efficacy != nil && weaponType != "" {
		training = floor(efficacy.Num, 10)
	}
	sum := events.Sum{}.Plus(c.dexterity, dexterity)
	return sum.Plus(training, "tharsis.reason.training").Plus(c.levelBonus, "tharsis.reason.level")
}

func flat(damage *ask.Amount) (sum events.Sum) {
	if damage == nil {
		return sum
	}
	return sum.Plus(damage.Flat, "reason.flat")
}

// heft is what c adds to the dice of a blow, before the weapon's make (T14).
func (c *fighter) heft(damage *ask.Amount) events.Sum {
	return flat(damage).Plus(c.strength, strength)
}

// typed gives gear that names no type of damage that of its training.
func typed(gear roster.Gear, v *schema.Value) roster.Gear {
	if gear.DamageType == "" {
		gear.DamageType = traits.DamageType(v.Text("type"))
	}
	return gear
}

// reachOf is a weapon's own reach, or else the option's in melee.
func (f *fight) reachOf(kind int, v *schema.Value) int {
	if kind <= natural {
		return v.IntOr("reach", f.options.reach)
	}
	return v.IntOr("reach", roster.Anywhere)
}

func (f *fight) readWeapon(c *fighter, i int, v *schema.Value) (weapon, error) {
	w := c.fists
	w.Gear, w.index, w.kind = typed(c.Weapons[i], v), i, slices.Index(weaponKinds, v.Text("kind"))
	if v.Has("damage") {
		w.damage = ask.AmountOf(v, "damage")
		w.toHurt = c.heft(w.damage)
	}
	if v.Has("critical") {
		w.critical, w.criticalHouse = criticalOf(v.Get("critical"), w.critical), ""
	}
	craftsmanship, house, err := f.craftsmanship(v.Get("craftsmanship"))
	if w.kind != natural {
		w.toHurt = w.toHurt.Plus(craftsmanship, "tharsis.reason.craftsmanship").Cite(house)
	}
	w.toHit, w.toHurt = c.aim(v.Text("type")), w.toHurt.Plus(v.Int("magic"), "tharsis.reason.magic")
	w.Carries(f.reachOf(w.kind, v))
	c.Weapons[i].Reach = w.Reach
	return w, err
}

// craftsmanship reads a number, or a grade from the table (T14).
func (f *fight) craftsmanship(grade *schema.Value) (bonus int, house string, err error) {
	if grade == nil {
		return 0, "", nil
	}
	grades := f.Options.Get("craftsmanship")
	switch row := grades.Like(grade.Str); {
	case grade.Kind == schema.IsNumber:
		return grade.Num, "", nil
	case grade.Str == "adequate" && (row == nil || row.Num == adequate):
		return adequate, "", nil
	case row != nil:
		return row.Num, "craftsmanship", nil
	}
	names := []string{"adequate"}
	for _, row := range grades.List() {
		if row.Key != names[0] {
			names = append(names, row.Key)
		}
	}
	unknown := messages.Why(schema.Unknown(grade.Str, names, "grade"))
	return 0, "", messages.Invalid("craftsmanship", "tharsis.why.grade", unknown.As("unknown"))
}

// adequate is the one grade of craftsmanship that the source gives.
const adequate = 5

func (f *fight) Stock(base *roster.Combatant) error {
	c, v := of(base), base.Sheet
	c.Damage, c.fell, c.fellAt = v.Int("damage"), v.Has("fellAt"), v.Int("fellAt")
	c.rested = v.Int("rested")
	if c.Damage > c.MaxDamage {
		return encounter.Exceeds("damage", "tharsis.sheet.health", c.MaxDamage)
	}
	for i, name := range poolNames {
		c.spent[i] = v.Int(name + "Spent")
		if c.spent[i] > c.pools[i] {
			return encounter.Exceeds(name+"Spent", "tharsis.sheet."+name, c.pools[i])
		}
	}
	for i, name := range pieceNames {
		c.wear[i] = v.Get("wear").Int(name)
	}
	hand := min(0, len(c.weapons)-1)
	if v.Has("inHand") {
		var err error
		hand, err = c.FindWeapon(v.Text("inHand"))
		if err != nil {
			return fault.At("inHand", err)
		}
	}
	c.hand = 0
	if hand >= 0 && c.weapons[hand].kind != natural && c.Holds(hand) {
		c.hand = hand + 1
	}
	return nil
}

func (f *fight) Export(base *roster.Combatant, v *schema.Value) {
	c := of(base)
	set := func(v *schema.Value, key string, n int, keep bool) {
		v.Drop(key)
		if keep {
			v.Set(schema.IntOf(key, n))
		}
	}
	set(v, "damage", c.Damage, true)
	set(v, "rested", c.rested, c.rested > 0)
	set(v, "fellAt", c.fellAt, c.fell)
	for i, name := range poolNames {
		set(v, name+"Spent", c.spent[i], c.spent[i] > 0)
	}
	wear := schema.ObjectOf("wear")
	for i, name := range pieceNames {
		set(wear, name, c.wear[i], c.wear[i] > 0)
	}
	v.Drop("wear")
	if len(wear.Items) > 0 {
		v.Set(wear)
	}
	// The default needs no saying, and so still fits after the list of weapons is edited.
	v.Drop("inHand")
	switch {
	case c.hand > 1:
		v.Set(schema.TextOf("inHand", c.held().ID))
	case c.hand == 0 && len(c.weapons) > 0 && c.weapons[0].kind != natural && c.Holds(0):
		v.Set(schema.TextOf("inHand", "fists"))
	}
}

func (f *fight) Carry(base, from *roster.Combatant) {
	c, o := of(base), of(from)
	c.stance = stance{hand: o.hand, spent: o.spent, wear: o.wear, rested: o.rested, downSince: o.downSince}
}

// Refit keeps what is spent within a lowered maximum, and sees to a weapon in hand that is no longer on the sheet.
func (f *fight) Refit(base *roster.Combatant, v, patch *schema.Value) {
	c := of(base)
	encounter.Cap(v, patch, "damage", "health")
	for _, name := range poolNames {
		encounter.Cap(v, patch, name+"Spent", name)
	}
	listed := func(id string) bool {
		return slices.ContainsFunc(v.Get("weapons").List(), func(w *schema.Value) bool { return roster.GearID(w) == id })
	}
	switch {
	case patch == nil && c.hand > 0 && listed(c.held().ID):
		v.Set(schema.TextOf("inHand", c.held().ID))
	case patch == nil && len(c.weapons) > 0:
		v.Set(schema.TextOf("inHand", "fists"))
	case patch.Has("weapons") && !patch.Has("inHand") && !listed(v.Text("inHand")):
		v.Drop("inHand")
	}
}

func (c *fighter) weapon(index int) *weapon {
	if index < 0 {
		return &c.fists
	}
	return &c.weapons[index]
}

// ready reports whether c can strike with a weapon without drawing it.
func (c *fighter) ready(w *weapon) bool { return w.kind == natural || w.index+1 == c.hand }

// held is the weapon that an attack uses: the one in hand, else a natural one, else fists.
func (c *fighter) held() *weapon {
	if c.hand > 0 {
		return &c.weapons[c.hand-1]
	}
	return c.bare
}
