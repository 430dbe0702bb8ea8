package roster

import (
	"cmp"
	"slices"

	"github.com/fray-engine/fray/engine/internal/core/ask"
	"github.com/fray-engine/fray/engine/internal/core/board"
	"github.com/fray-engine/fray/engine/internal/core/schema"
	"github.com/fray-engine/fray/engine/internal/core/terrain"
	"github.com/fray-engine/fray/engine/internal/core/traits"
	"github.com/fray-engine/fray/engine/internal/text/fault"
)

// MaxAbilities is the limit on a sheet's list of them.
const MaxAbilities = 100

// Power is what any gear may do besides hit and cause conditions. It is the table's own rules, and alike in every game.
type Power struct {
	// List is the sheet's list that holds the gear, and Tag tells it from all else that its owner has.
	List, Tag string
	// Row is its place in that list.
	Row int
	// Uses is how many times a fight it works, and Recharge the least d6 that restores it. Either may be 0 for none.
	Uses, Recharge int
	// Free gear takes no action, once a turn.
	Free  bool
	Shape board.Shape
	// Spares is whether its area leaves out its user's side, and Raises whether it is aimed at their dead.
	Spares, Raises bool
	// SparesPack is whether it leaves out those of their Pack, on any side.
	SparesPack bool
	// Self is whether it can only be aimed at its user.
	Self bool
	Save traits.Save
	// Drain is a percentage of the damage, and Push is in feet.
	Drain, Push int
	// Pulls turns the Push round, and PushIf is what must hold for it. Only is whom the gear can affect.
	Pulls        bool
	PushIf, Only *traits.Tests
	// Width is the feet across a line, or 0 for the usual.
	Width            int
	Heals, Temporary *ask.Amount
	Cures            []traits.Effect
	// Summons is nil unless it brings others.
	Summons *Summons
	// Leaves is nil unless it leaves a zone behind.
	Leaves *terrain.Leaving

	// Paid is whether using it has to be noted or brings anyone, and Follows whether it does more where it lands than
	// damage and conditions. They spare plain gear every other test.
	Paid, Follows bool
	// Offensive gear gives its temporary health to its user.
	Offensive bool
}

// Summons is whom some gear brings.
type Summons struct {
	// Entry is as "join" takes it, less a side. It is set once it has been checked.
	Entry *schema.Value
	Count int
	// Given is the sheet's own member.
	Given *schema.Value
	// Deferred is set by a game that brings them itself, later or only if a roll succeeds.
	Deferred bool
}

// Caller is someone's piece of gear that summons.
type Caller struct {
	Key Key
	Tag string
}

// Limited reports whether it can run out.
func (p *Power) Limited() bool { return p.Uses+p.Recharge > 0 }

// FromUser reports whether the gear covers an area that starts at its user.
func (g *Gear) FromUser() bool { return g.Shape != board.Burst }

// Carries sets the gear's Reach. An area that starts at its user reaches as far as it is long.
func (g *Gear) Carries(feet int) {
	if g.Reach = feet; g.FromUser() {
		g.Reach = g.Radius
	}
}

// Ability is something that someone can do, beside using a weapon or an item.
type Ability struct {
	Gear
	Damage *ask.Amount
	// Rolls is whether it needs an attack roll.
	Rolls bool
	// Harries marks one that is for an enemy through a rule of the game's own.
	Harries bool
}

// Strikes reports whether it is an attack on whoever it is aimed at.
func (b *Ability) Strikes() bool {
	return !b.Friendly && !b.Raises && (b.Rolls || b.Damage != nil || b.Save.Given())
}

// Hinders reports whether it only causes conditions or pushes, and so is an attack when it is aimed at an enemy.
func (b *Ability) Hinders() bool {
	helps := b.Heals != nil || b.Temporary != nil || len(b.Cures) > 0 || b.Raises
	return !b.Friendly && !b.Self && !b.Strikes() && !helps && (len(b.Causes)+b.Push > 0 || b.Harries)
}

// Hostile reports whether it is meant for an enemy.
func (b *Ability) Hostile() bool { return b.Strikes() || b.Hinders() }

// TemporaryField is the temporary health that a sheet has now.
var TemporaryField = &schema.Field{
	Name: "temporary", Key: "field.temporaryNow", Type: schema.Integer, House: true, Advanced: true,
}

// SelfField is an ability's.
var SelfField = &schema.Field{Name: "self", Key: "power.self", Type: schema.Boolean, House: true, Advanced: true}

// WithPowers adds the fields of a Power to a row of gear, but for those that it has already.
func WithPowers(v *traits.Vocabulary, row *schema.Field) *schema.Field {
	for _, f := range schema.Keyed("power",
		v.Causes,
		&schema.Field{Name: "heals", Key: "field.items.heals", Type: schema.Dice},
		v.ConditionList("cures"),
		&schema.Field{Name: "uses", Type: schema.Integer, Min: 1},
		&schema.Field{Name: "recharge", Type: schema.Integer, Min: 1, Max: RechargeDie},
		&schema.Field{Name: "free", Type: schema.Boolean},
		&schema.Field{Name: "shape", Type: schema.Choice, Choices: board.ShapeNames},
		&schema.Field{Name: "width", Type: schema.Integer, Min: 5},
		&schema.Field{Name: "spares", Type: schema.Choice, Choices: []string{"allies"}},
		v.SaveField("power.save", "half", "immune"),
		&schema.Field{Name: "drain", Type: schema.Integer, Max: 1000},
		&schema.Field{Name: "push", Type: schema.Integer},
		&schema.Field{Name: "pull", Type: schema.Integer},
		v.TestsField("pushIf"), v.TestsField("only"),
		&schema.Field{Name: "temporary", Type: schema.Dice},
		&schema.Field{Name: "summons", Type: schema.Object, Fields: []*schema.Field{
			{Name: "combatant", Type: schema.JSON, Like: "summoned", Required: true},
			{Name: "count", Type: schema.Integer, Min: 1, Max: MaxCombatants - 1},
		}},
		&schema.Field{Name: "raises", Type: schema.Boolean},
		terrain.LeavesField(v),
	) {
		if schema.Find(row.Fields, f.Name) == nil {
			if f != v.Causes {
				f.House, f.Advanced = true, true
			}
			row.Fields = append(row.Fields, f)
		}
	}
	return row
}

// RechargeDie is the die that restores spent gear.
const RechargeDie = 6

func (g *Gear) readPower(r *traits.Reader, list string, v *schema.Value) (err error) {
	g.Power = Power{
		List: list, Tag: "#" + list + "/" + g.ID, Uses: v.Int("uses"), Recharge: v.Int("recharge"), Free: v.Bool("free"),
		Spares: v.Text("spares") == "allies", SparesPack: v.Text("spares") == "pack",
		Drain: v.Int("drain"), Push: v.Int("push"),
		Heals: ask.AmountOf(v, "heals"), Temporary: ask.AmountOf(v, "temporary"), Offensive: list == "weapons",
	}
	// A weapon is always swung at the living.
	if !g.Offensive {
		g.Save, g.Raises = traits.SaveOf(v), v.Bool("raises")
	}
	for shape := board.Burst; shape <= board.Line && g.Radius > 0; shape++ {
		if board.ShapeNames[shape] == v.Text("shape") {
			g.Shape = shape
		}
	}
	if given := v.Get("summons"); given != nil {
		g.Summons = &Summons{Given: given}
	}
	if g.Width, g.Pulls = v.Int("width"), g.Push == 0 && v.Int("pull") > 0; g.Pulls {
		g.Push = v.Int("pull")
	}
	var errs [4]error
	g.Cures, errs[0] = r.ReadNames(v, "cures")
	g.PushIf, errs[1] = r.ReadTests(v, "pushIf")
	g.Only, errs[2] = r.ReadTests(v, "only")
	if given := v.Get("leaves"); given != nil {
		g.Leaves, errs[3] = terrain.ReadLeaving(r, given, cmp.Or(g.Name, g.ID))
	}
	err = fault.First(errs[:]...)
	g.Paid = g.Limited() || g.Free || g.Summons != nil
	g.Follows = g.Heals != nil || g.Temporary != nil || len(g.Cures)+g.Push > 0 || g.Raises
	g.Costly = g.Uses > 0
	return err
}

func (k *Kit) readAbilities(r *traits.Reader, sheet *schema.Value) error {
	all, err := ReadGear(r, sheet, "abilities")
	for i, gear := range all {
		v := sheet.Get("abilities").Items[i]
		b := Ability{Gear: gear, Damage: ask.AmountOf(v, "damage")}
		if attack := v.Text("attack"); attack != "none" && !b.Save.Given() && !b.Raises {
			b.Rolls, b.Kind = true, attack
		}
		b.Offensive = b.Strikes()
		b.Inert = b.Damage == nil && !b.Rolls && !b.Follows && b.Summons == nil && b.Leaves == nil
		// One that only summons has nobody to be aimed at.
		calls := b.Summons != nil && !b.Follows && len(b.Causes) == 0
		b.Self = (calls || v.Bool("self")) && !b.Strikes() && !b.Raises && b.Radius == 0
		k.Abilities = append(k.Abilities, b)
	}
	return err
}

// listPowers finds the gear that is Paid. A kit's lists never change once they are read.
func (k *Kit) listPowers() {
	add := func(g *Gear) {
		if g.Paid {
			k.Powers = append(k.Powers, g)
		}
	}
	for i := range k.Weapons {
		add(&k.Weapons[i])
	}
	for i := range k.Abilities {
		add(&k.Abilities[i].Gear)
	}
	for i := range k.Items {
		add(&k.Items[i].Gear)
	}
}

// FindAbility finds an ability on the sheet.
func (k *Kit) FindAbility(text string) (int, error) {
	return FindGear(len(k.Abilities), func(i int) *Gear { return &k.Abilities[i].Gear }, text, "ability")
}

// UseOf returns how c has used some gear in this fight, or nil if they have not. It is good until they use more.
func (c *Combatant) UseOf(g *Gear) *Use {
	for i := range c.Uses {
		if c.Uses[i].Trait == g.Tag {
			return &c.Uses[i]
		}
	}
	return nil
}

// UsesLeft is how many more times c can use gear that has Uses.
func (c *Combatant) UsesLeft(g *Gear) int {
	if use := c.UseOf(g); use != nil {
		return max(0, g.Uses-use.Times)
	}
	return g.Uses
}

// Recharging reports whether some gear of c's is spent until its die restores it.
func (c *Combatant) Recharging(g *Gear) bool {
	use := c.UseOf(g)
	return use != nil && use.Spent && g.Recharge > 0
}

// Lacks is the reason why c has run out of some gear for now, or "".
func (c *Combatant) Lacks(g *Gear) string {
	switch {
	case g.Uses > 0 && c.UsesLeft(g) == 0:
		return "why.usedUp"
	case c.Recharging(g):
		return "why.recharging"
	}
	return ""
}

// HadFree reports whether c has used some free gear since their turn started.
func (c *Combatant) HadFree(g *Gear) bool {
	use := c.UseOf(g)
	return use != nil && use.ThisTurn && g.Free
}

// CanUse reports whether nothing of a Power's keeps c from some gear in this turn.
func (c *Combatant) CanUse(g *Gear) bool { return !g.Paid || c.Lacks(g) == "" && !c.HadFree(g) }

// Refill gives c back every use of their gear, and recharges it all.
func (c *Combatant) Refill() {
	c.NewTurn()
	c.Uses = slices.DeleteFunc(c.Uses, func(use Use) bool {
		return slices.ContainsFunc(c.Powers, func(g *Gear) bool { return g.Tag == use.Trait })
	})
}
