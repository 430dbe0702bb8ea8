package fifth

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/fray-engine/fray/engine/internal/core/events"
	"github.com/fray-engine/fray/engine/internal/core/roster"
	"github.com/fray-engine/fray/engine/internal/core/schema"
	"github.com/fray-engine/fray/engine/internal/core/traits"
	"github.com/fray-engine/fray/engine/internal/dice"
	"github.com/fray-engine/fray/engine/internal/text/messages"
)

// topLevel is that of the highest spells and slots.
const topLevel = 9

// cantripLevels are the character levels at which a cantrip grows (F7).
var cantripLevels = [...]int{5, 11, 17}

// spell is an art's part in spellcasting. One that gains from a higher slot is an ability for each slot that its caster
// has, so that the odds, the list of actions and skilled play each see what that casting does.
type spell struct {
	isSpell, slotted, scales bool
	// level is its own, and castAt that of this casting.
	level, castAt int
	// first is its lowest casting, and next the one above this, or nil.
	first, next *gear
	// minutes is how long it can be concentrated on, or 0.
	minutes int
	// While it is, one that recurs may be used again, for that cost alone. With onFall, only once its target is down.
	recurs, onFall bool
	again          cost
}

var spellFields = []*schema.Field{
	{Name: "level", Type: schema.Integer, Max: topLevel},
	{Name: "castAt", Type: schema.Integer, Max: 20, Advanced: true},
	artField("higher", schema.Object,
		artField("damage", schema.Dice), artField("extra", schema.Dice), artField("later", schema.Dice),
		artField("heals", schema.Dice), artField("temporary", schema.Dice), artField("userHeals", schema.Dice),
		artField("targets", schema.Integer), artField("strikes", schema.Integer), artField("radius", schema.Integer),
		artField("range", schema.Integer)),
	{Name: "concentration", Type: schema.Boolean},
	{Name: "minutes", Type: schema.Integer, Min: 1, Max: 24 * 60, Advanced: true},
	choiceField("again", "action", "bonus", "onFall"),
}

// castings returns the rows of c's abilities as the rules read them: each spell at its lowest casting, and after them
// all the higher ones.
func (c *fighter) castings(r *traits.Reader) ([]*schema.Value, error) {
	given := c.Sheet.Get("abilities").List()
	if !slices.ContainsFunc(given, func(row *schema.Value) bool { return row.Has("higher") }) {
		return given, nil
	}
	rows := slices.Clone(given)
	for i, row := range given {
		switch level := row.Int("level"); {
		case !row.Has("higher"):
		case level == 0:
			tiers, _ := slices.BinarySearch(cantripLevels[:], row.IntOr("castAt", c.Sheet.Int("level"))+1)
			rows[i] = grown(row, tiers)
		case row.Has("castAt"):
			rows[i] = grown(row, min(row.Int("castAt"), topLevel)-level)
		default:
			rows = c.withSlots(rows, i)
		}
	}
	var kit roster.Kit
	err := kit.Read(r, schema.ObjectOf("", schema.ListOf("abilities", rows...)))
	c.Abilities = kit.Abilities
	c.Powers = append(slices.DeleteFunc(c.Powers, func(g *roster.Gear) bool { return g.List == "abilities" }),
		kit.Powers...)
	return rows, err
}

// withSlots has a spell cast with each level of slot that c has. No sheet can give the members "slot" and "first".
func (c *fighter) withSlots(rows []*schema.Value, at int) []*schema.Value {
	given := rows[at]
	for slot := given.Int("level"); slot <= topLevel; slot++ {
		if c.slots[slot-1] == 0 {
			continue
		}
		row := grown(given, slot-given.Int("level")).Set(schema.IntOf("slot", slot))
		if rows[at] == given {
			rows[at] = row
			continue
		}
		id := roster.GearID(given) + "@" + strconv.Itoa(slot)
		rows = append(rows, row.Set(schema.TextOf("id", id)).Set(schema.TextOf("name", id)).Set(schema.IntOf("first", at)))
	}
	return rows
}

// grown returns a spell's row with what it gains in so many steps (F7).
func grown(given *schema.Value, steps int) *schema.Value {
	row := given.Clone()
	for i := 0; i < steps; i++ {
		for _, gain := range row.Get("higher").List() {
			switch gain.Key {
			case "targets", "strikes":
				row.Set(schema.IntOf(gain.Key, row.IntOr(gain.Key, 1)+gain.Num))
			case "radius", "range":
				row.Set(schema.IntOf(gain.Key, row.Int(gain.Key)+gain.Num))
			case "damage":
				addDice(row, gain.Key, row.Get("higher").Text(gain.Key))
				growDamage(row.Get("instead"), row.Get("higher").Text(gain.Key))
			case "extra":
				growDamage(row.Get("extra"), row.Get("higher").Text("extra"))
			case "later":
				for _, list := range [...]string{"causes", "userGets", "leaves"} {
					growDamage(row.Get(list), row.Get("higher").Text("later"))
				}
			default:
				addDice(row, gain.Key, row.Get("higher").Text(gain.Key))
			}
		}
	}
	return row
}

// growDamage adds to every "damage" within a member.
func growDamage(v *schema.Value, more string) {
	if v.Has("damage") {
		addDice(v, "damage", more)
	}
	for _, item := range v.List() {
		growDamage(item, more)
	}
}

// addDice adds to a member, as one handful of dice where they are alike.
func addDice(owner *schema.Value, key, more string) {
	text := cmp.Or(owner.Text(key), "0")
	sum := text + "+" + more
	a, errA := dice.ParseStored(text)
	b, errB := dice.ParseStored(more)
	if errA == nil && errB == nil {
		count, sides, flat, plain := a.Plain()
		moreCount, moreSides, moreFlat, morePlain := b.Plain()
		if plain && morePlain && (sides == moreSides || count*moreCount == 0) {
			sum = notation(count+moreCount, max(sides, moreSides), flat+moreFlat)
		}
	}
	owner.Set(schema.TextOf(key, sum))
}

func notation(count, sides, flat int) string {
	text := strconv.Itoa(count) + "d" + strconv.Itoa(sides)
	switch {
	case count == 0:
		return strconv.Itoa(flat)
	case flat == 0:
		return text
	case flat > 0:
		text += "+"
	}
	return text + strconv.Itoa(flat)
}

func (c *fighter) readSpell(g *gear) {
	v, a := g.row, g.art
	a.spell = spell{
		isSpell: v.Has("level"), slotted: v.Int("level") > 0 && !v.Has("castAt"), scales: v.Has("higher"), first: g,
		level: v.Int("level"), castAt: max(v.Int("level"), v.Int("castAt"), v.Int("slot")),
		recurs: v.Has("again"), onFall: v.Text("again") == "onFall", again: bonusAction,
	}
	if a.castAt = min(a.castAt, topLevel); a.level == 0 {
		a.castAt = 0
	}
	if v.Text("again") == "action" {
		a.again = action
	}
	if g.magical = g.magical || a.isSpell; a.opener != nil {
		a.opener.art = &art{spell: spell{isSpell: a.isSpell}}
	}
	if v.Has("first") {
		a.first = c.abilities[v.Int("first")]
		last := a.first
		for last.art.next != nil {
			last = last.art.next
		}
		last.art.next, g.Key, g.Tag, g.Row = g, a.first.Key, a.first.Tag, a.first.Row
		g.Label = messages.Say("fifth.gear.atLevel", a.first.Label.As("gear"), messages.Int(a.castAt).As("n"))
	}
	if v.Bool("concentration") {
		a.minutes = v.IntOr("minutes", 1)
		tieToFocus(g)
	}
}

// atLevel picks among a spell's castings: the one with this slot, or else the one under way, or else the lowest for
// which c has the means.
func (f *fight) atLevel(c *fighter, g *gear, slot int) (*gear, error) {
	a := g.art
	if slot > 0 && (!a.slotted || slot < a.level || c.slots[slot-1] == 0) {
		return g, messages.Invalid("level", "fifth.why.notAtLevel", g.Label.As("gear"), messages.Num("n", slot))
	}
	var lowest *gear
	for it := g; it != nil; it = it.art.next {
		switch {
		case slot == it.art.castAt && slot > 0, slot == 0 && (f.resumes(c, it) || f.repeats(c, it)):
			return it, nil
		case lowest == nil && (c.waives(it, 0) || c.slotFor(it, 0) > 0):
			lowest = it
		}
	}
	return cmp.Or(lowest, g), nil
}

// slotFor is the level of the slot that c would spend on a casting, or 0 if they have none. Unless one is wanted, a
// spell that gains nothing from a higher one takes the lowest that will do.
func (c *fighter) slotFor(g *gear, wanted int) int {
	for slot := max(wanted, g.art.castAt, 1); slot <= topLevel; slot++ {
		if c.slotsLeft(slot) > 0 {
			return slot
		}
		if wanted > 0 || g.art.scales {
			break
		}
	}
	return 0
}

// waives reports whether c has a use left of something that casts a spell with no slot.
func (c *fighter) waives(g *gear, slot int) bool {
	a := g.art
	return a.waiver >= 0 && c.poolLeft(a.waiver) > 0 && max(slot, a.castAt) == a.level
}

// moment tells the turn under way from all others, whoever's it is.
func (f *fight) moment() int {
	// It goes by whose turn it is, since their place in the order shifts when someone joins.
	const keys = 1 << 12
	return f.Round*keys + f.Turn().KeyOrGM()%keys + 1
}

// cast spends a spell's slot and starts its concentration, unless it is countered (F7).
func (f *fight) cast(c *fighter, g *gear, slot int) bool {
	a, waived := g.art, c.waives(g, slot)
	f.betray(c)
	if a.minutes > 0 {
		f.EndCondition(c.base(), concentrating)
	}
	// While it is being cast, it is the one slot of this turn.
	before := c.slotAt
	if a.slotted && !waived && f.Running() {
		c.slotAt = f.moment()
	}
	if f.countered(c, g) {
		c.slotAt = before
		return false
	}
	if waived {
		f.drawOn(c, a.waiver, 1)
	} else if level := c.slotFor(g, slot); a.slotted && level > 0 {
		c.slotsSpent[level-1]++
		e := f.Ruling("fifth.log.slot", "").Only(events.Own, c.base()).Actor(c.base())
		e.Count("level", level).Count("left", c.slotsLeft(level))
	}
	if a.minutes > 0 {
		f.concentrate(c, g)
	}
	return true
}

// dispel ends the spells on a target. One above the level of the casting takes a check.
func (f *fight) dispel(c, target *fighter, g *gear) {
	for i := len(target.Conditions) - 1; i >= 0; i-- {
		if i >= len(target.Conditions) {
			continue
		}
		it := target.Conditions[i]
		level := max(spellBehind(f.who(it.Source), it.Key, false), spellBehind(target, it.Key, true))
		ends := level >= 0
		if level > g.art.castAt {
			k := f.abilityCheck(c, c.castingScore(), f.Add(&g.toHit), edges{})
			_, ends = f.attempt(k, scoreNames[c.castingScore()], usualDifficulty+level, nil)
		}
		if ends {
			f.EndAt(target.base(), slices.Index(target.Conditions, it))
		}
	}
	for _, o := range f.Roster {
		f.tidyFocus(of(o))
	}
}

// spellBehind is the level of the spell of c's that gives a condition to its target, or to c, or else -1.
func spellBehind(c *fighter, key string, own bool) int {
	for i := 0; c != nil && i < len(c.abilities); i++ {
		g := c.abilities[i]
		if g.art == nil || !g.art.isSpell || g.art.minutes > 0 && g.ID != c.focus {
			continue
		}
		effects := g.Causes
		if own {
			effects = g.art.userGets
		}
		if slices.ContainsFunc(effects, func(e traits.Effect) bool {
			return e.Key == key && e.Bit != prone && e.While == "" || e.Key == key && own
		}) {
			return g.art.castAt
		}
	}
	return -1
}

// castingScore is the best of those that spells are cast with.
func (c *fighter) castingScore() int {
	return intelligence + slices.Index(c.modifiers[intelligence:], slices.Max(c.modifiers[intelligence:]))
}

// magical reports whether a save is against magic. One that a condition or a zone asks for names no gear, so it is
// known by being one that a spell of its source's has.
func (t *savingThrow) magical() bool {
	if t.gear != nil || t.source == nil {
		return t.gear != nil && t.gear.magical
	}
	return slices.ContainsFunc(t.source.abilities, func(g *gear) bool {
		return g.magical && asksLater(g.row, t.Save, false)
	})
}

// asksLater reports whether such a save is anywhere within a row, but for the row's own.
func asksLater(v *schema.Value, save *traits.Save, within bool) bool {
	if it := v.Get("save"); within && it.Text("with") == save.With && it.Int("against") == save.Against {
		return true
	}
	for _, item := range v.Items {
		if len(item.Items) > 0 && asksLater(item, save, true) {
			return true
		}
	}
	return false
}
