package guildsmen

import (
	"slices"

	"github.com/fray-engine/fray/engine/internal/core/ask"
	"github.com/fray-engine/fray/engine/internal/core/encounter"
	"github.com/fray-engine/fray/engine/internal/core/roster"
	"github.com/fray-engine/fray/engine/internal/core/schema"
	"github.com/fray-engine/fray/engine/internal/core/traits"
	"github.com/fray-engine/fray/engine/internal/text/fault"
	"github.com/fray-engine/fray/engine/internal/text/messages"
)

// A score is a stat or a skill, in the order of scoreNames.
type score = int

const (
	tough score = iota
	nimble
	competence
	constitution
	spirit
	luck
	craft
	investigate
	_
	medic
	nature
	performance
	social
	sneaky
	stardew
	_
	throwdown
	scoreCount
	firstSkill = craft
)

var scoreNames = []string{
	"tough",
	"nimble",
	"competence",
	"constitution",
	"spirit",
	"luck",
	"craft",
	"investigate",
	"leadership",
	"medic",
	"nature",
	"performance",
	"social",
	"sneaky",
	"stardew",
	"tech",
	"throwdown",
}

// heavyTough is the Tough that heavy weapons and armor need.
const heavyTough = 2

// scoreKey starts the keys of their labels, and scoreWords are the keys of their words in a sentence.
const scoreKey = "guildsmen.score"

var scoreWords = func() (keys [scoreCount]string) {
	for t, name := range scoreNames {
		keys[t] = scoreKey + "." + name + ".word"
	}
	return keys
}()

func scoreFields(names []string) []*schema.Field {
	fields := make([]*schema.Field, len(names))
	for i, name := range names {
		fields[i] = &schema.Field{Name: name, Type: schema.Integer, Signed: true}
	}
	return schema.Keyed(scoreKey, fields...)
}

var sheetFields = []*schema.Field{
	{Name: "maxHarm", Type: schema.Integer, Min: 1, Default: "10"},
	{Name: "harm", Type: schema.Integer, Default: "0"},
	{Name: "armor", Type: schema.Choice, Choices: []string{"light", "heavy"}, Or: schema.Integer, Default: "0"},
	{Name: "modifier", Type: schema.Integer, Signed: true, Default: "0"},
	{Name: "reactive", Type: schema.Boolean, Default: "true"},
	{Name: "stats", Type: schema.Object, Fields: scoreFields(scoreNames[:firstSkill])},
	{Name: "skills", Type: schema.Object, Fields: scoreFields(scoreNames[firstSkill:])},
	{Name: "specialties", Type: schema.List, Max: 11, Advanced: true,
		Item: &schema.Field{Name: "specialty", Type: schema.Object, Fields: []*schema.Field{
			{Name: "skill", Type: schema.Choice, Choices: scoreNames[firstSkill:], ChoiceKey: scoreKey, Required: true},
			{Name: "primary", Type: schema.Text},
			{Name: "secondary", Type: schema.Text},
		}}},
	{Name: "weapons", Type: schema.List, Max: roster.MaxWeapons,
		Item: roster.WithPowers(vocabulary, &schema.Field{Name: "weapon", Type: schema.Object, Fields: []*schema.Field{
			roster.IDField, roster.NameField,
			{Name: "kind", Type: schema.Choice, Choices: weaponKinds, ChoiceKey: "weaponKind", Default: `"melee"`},
			{Name: "weight", Type: schema.Choice, Choices: []string{"light", "heavy"}, Default: `"light"`},
			{Name: "bonus", Type: schema.Integer, Signed: true},
			{Name: "harmless", Type: schema.Boolean, Advanced: true},
			traits.DamageTypeField, vocabulary.Causes,
			roster.TargetsField, roster.RadiusField, roster.DroppedField, roster.BuiltInField,
			{Name: "grips", Type: schema.Boolean, Advanced: true}, usedField,
		}})},
	{Name: "attacks", Type: schema.Integer, Min: 1, Max: 100, House: true, Advanced: true},
	{Name: "abilities", Type: schema.List, Max: roster.MaxAbilities, Item: abilityRow},
	itemsField(),
	vocabulary.Traits,
	roster.SizeField,
	roster.PackField,
	{Name: "treatedAt", Type: schema.Integer, Max: 2 * schema.MaxClock, Advanced: true},
}

func itemsField() *schema.Field {
	items := roster.ItemsField(vocabulary)
	items.Item.Fields = append(items.Item.Fields, vialField,
		&schema.Field{Name: "damage", Key: "guildsmen.field.blast", Type: schema.Dice, Min: 1, Advanced: true})
	return items
}

// The kinds of weapon, in the order of weaponKinds.
const (
	melee = iota
	thrown
	bow
	gun
	natural
	unarmed
)

var (
	weaponKinds = []string{"melee", "thrown", "bow", "gun", "natural"}
	// fightingStyles are throwdown's specialties, and styleOf gives that of each kind of weapon.
	fightingStyles = []string{"melee", "personal", "ranged"}
	styleOf        = [...]string{"melee", "ranged", "ranged", "ranged", "personal", "personal"}
)

type weapon struct {
	roster.Gear
	// index is its place on the sheet, or -1.
	index, kind, bonus int
	// specialty is what the bearer's throwdown specialties add with it.
	specialty              int
	heavy, harmless, grips bool
	// house names the option that gave the bonus, if one did.
	house string
	// dice is an ability's damage, which stands in for the bonus. Prepaid marks an ability or an item, which is no swing.
	dice    *ask.Amount
	prepaid bool
	// The rest are an ability's.
	spell     *spell
	nextRound bool
	drowns    int
}

// usualBonus is its bonus, or the middle of what its dice can come to.
func (w *weapon) usualBonus() int {
	if w.dice == nil {
		return w.bonus
	}
	count, sides, _, _ := w.dice.Expr.Plain()
	return w.dice.Flat + count*(sides+1)/2
}

type sheet struct {
	build
	// wired is their build on stimulants.
	wired build
	// unlisted has a bit for each stat that the sheet leaves out.
	unlisted int
	reactive bool
	// vials are the places of their Stardew among their items.
	vials   []int
	weapons []weapon
	fists   weapon
	// throws holds each item as a weapon, for those that are thrown.
	throws  []weapon
	casts   []weapon
	attacks int
}

func (f *fight) ReadSheet(base *roster.Combatant, _ *traits.Reader) error {
	c, v := of(base), base.Sheet
	c.MaxDamage, c.sheet = v.Int("maxHarm"), &sheet{reactive: v.Bool("reactive")}
	f.deriveScores(c)
	f.readAbilities(c)
	c.attacks = v.IntOr("attacks", 1)
	c.Pack = roster.PackOf(v)
	c.ReadCharged()
	if err := checkSpecialties(v.Get("specialties").List()); err != nil {
		return err
	}
	c.fists = weapon{
		Gear: roster.Innate("unarmed", "guildsmen.gear.fists", "natural", "blunt"), index: roster.Unarmed, kind: unarmed,
		bonus: f.options.unarmedBonus, house: "unarmedBonus", specialty: c.specialty(throwdown, styleOf[unarmed]),
	}
	for i, w := range v.Get("weapons").List() {
		c.weapons = append(c.weapons, c.readWeapon(i, w))
		c.weapons[i].Carries(f.reachOf(&c.weapons[i]))
		c.Weapons[i].Reach = c.weapons[i].Reach
	}
	c.fists.Reach = f.reachOf(&c.fists)
	for i := range c.Items {
		it, row := &c.Items[i], v.Get("items").Items[i]
		if row.Bool("vial") {
			c.vials, it.Inert = append(c.vials, i), false
		}
		it.Kind = weaponKinds[thrown]
		if it.Hostile() {
			it.Carries(f.options.longRange)
		}
		c.throws = append(c.throws, weapon{
			Gear:      it.Gear,
			index:     roster.Unarmed,
			kind:      thrown,
			harmless:  true,
			dice:      ask.AmountOf(row, "damage"),
			prepaid:   true,
			specialty: c.specialty(throwdown, styleOf[thrown]),
		})
	}
	return nil
}

// deriveScores fills in what the sheet does not list (G2).
func (f *fight) deriveScores(c *fighter) {
	stats, skills, unlistedSkill := c.Sheet.Get("stats"), c.Sheet.Get("skills"), c.Sheet.Int("modifier")
	if c.Player {
		unlistedSkill = -1
	}
	for t, name := range scoreNames {
		switch {
		case t >= firstSkill:
			c.scores[t] = skills.IntOr(name, unlistedSkill)
		case stats.Has(name):
			c.scores[t] = stats.Int(name)
		case t == spirit && c.Player:
			c.scores[t] = -1
		default:
			c.scores[t], c.unlisted = f.options.unlistedStat, c.unlisted|1<<t
		}
	}
	c.build, c.wired = buildOf(c.scores, c.Sheet), buildOf(withStimulants(c.scores), c.Sheet)
}

// buildOf finds the armor (G14) and the default reaction (G10) that go with some scores.
func buildOf(scores [scoreCount]int, v *schema.Value) build {
	b := build{scores: scores, armor: v.Int("armor"), bestReaction: nimble}
	switch {
	case v.Text("armor") == "light":
		b.armor = 2
	case v.Text("armor") != "heavy":
	case scores[tough] >= heavyTough:
		b.armor = 4
	default:
		b.overburdened = true
	}
	for _, t := range []score{tough, throwdown} {
		if scores[t] > scores[b.bestReaction] {
			b.bestReaction = t
		}
	}
	return b
}

// readWeapon works out a weapon's bonus (G13).
func (c *fighter) readWeapon(i int, v *schema.Value) weapon {
	w := weapon{Gear: c.Weapons[i], index: i, kind: slices.Index(weaponKinds, v.Text("kind")), bonus: 1,
		heavy: v.Text("weight") == "heavy", harmless: v.Bool("harmless"), grips: v.Bool("grips")}
	if w.heavy {
		w.bonus = 2
	}
	switch {
	case v.Has("bonus"):
		w.bonus = v.Int("bonus")
	case w.kind == bow:
		w.bonus *= 2
	case w.kind == gun:
		w.bonus *= 3
	case w.kind == natural:
		w.bonus, w.house = c.fists.bonus, c.fists.house
	}
	w.specialty = c.specialty(throwdown, styleOf[w.kind])
	return w
}

func checkSpecialties(list []*schema.Value) error {
	for i, v := range list {
		path, skill := schema.Index("specialties", i), v.Text("skill")
		if slices.ContainsFunc(list[:i], func(o *schema.Value) bool { return o.Text("skill") == skill }) {
			return messages.Invalid(path+".skill", "guildsmen.why.specialtyTwice")
		}
		for _, rank := range []string{"primary", "secondary"} {
			if _, err := schema.Match(
				v.Text(rank),
				fightingStyles,
				"specialty",
			); err != nil && v.Has(rank) &&
				skill == scoreNames[throwdown] {
				return fault.Under(path+"."+rank, err)
			}
		}
	}
	return nil
}

// specialties returns the names of c's primary and secondary specialty in a skill. Either may be empty.
func (c *fighter) specialties(skill score) []string {
	for _, v := range c.Sheet.Get("specialties").List() {
		if v.Text("skill") == scoreNames[skill] {
			return []string{v.Text("primary"), v.Text("secondary")}
		}
	}
	return nil
}

// specialty is +2 for a primary and +1 for a secondary (G2).
func (c *fighter) specialty(skill score, name string) int {
	for rank, own := range c.specialties(skill) {
		if own != "" && schema.Alike(own, name) {
			return 2 - rank
		}
	}
	return 0
}

func (f *fight) Stock(base *roster.Combatant) error {
	c, v := of(base), base.Sheet
	if c.Damage != v.Int("harm") {
		f.forgetBlowOn(base)
	}
	c.Damage, c.treated, c.treatedAt = v.Int("harm"), v.Has("treatedAt"), v.Int("treatedAt")
	c.StockCharges()
	if c.Damage > c.MaxDamage {
		return encounter.Exceeds("harm", "guildsmen.sheet.maxHarm", c.MaxDamage)
	}
	return nil
}

func (f *fight) Export(base *roster.Combatant, v *schema.Value) {
	c := of(base)
	v.Set(schema.IntOf("harm", c.Damage))
	c.ExportCharges(v)
	if c.treated {
		v.Set(schema.IntOf("treatedAt", c.treatedAt))
	}
}

func (f *fight) Carry(c, from *roster.Combatant) {
	of(c).stance = stance{treated: of(from).treated, treatedAt: of(from).treatedAt}
	c.CarryCharges(from)
}

// Refit keeps their Harm within a lowered maximum.
func (f *fight) Refit(_ *roster.Combatant, v, patch *schema.Value) {
	encounter.Cap(v, patch, "harm", "maxHarm")
}
