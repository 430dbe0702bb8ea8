package traits

import (
	"math"
	"slices"
	"strconv"

	"github.com/fray-engine/fray/engine/internal/core/ask"
	"github.com/fray-engine/fray/engine/internal/core/schema"
	"github.com/fray-engine/fray/engine/internal/text/fault"
	"github.com/fray-engine/fray/engine/internal/text/messages"
)

// Reader turns checked input into traits and effects.
type Reader struct {
	*Vocabulary
	// Declared lists the table's own conditions, whose names are no slips.
	Declared []*schema.Value
	// Stored is set for what was checked before, under the options of its own time.
	Stored bool
	// Name gives the words for a trait or a condition on the sheet that is being read. Without it they are typed text.
	Name func(stored string) messages.Value
}

func (r *Reader) label(stored string) messages.Value {
	if r.Name == nil {
		return messages.Text(stored)
	}
	return r.Name(stored)
}

// Bit returns the bit of one of the game's conditions, or 0.
func (v *Vocabulary) Bit(name string) int {
	if i := slices.Index(v.Conditions, name); i >= 0 {
		return 1 << i
	}
	return 0
}

// Rounds reads a duration, rounding up to whole rounds.
func (v *Vocabulary) Rounds(in *schema.Value) int {
	return in.Int("rounds") + (60*in.Int("minutes")+3600*in.Int("hours")+v.RoundSeconds-1)/v.RoundSeconds
}

// named reads a condition's name. A slip of the hand must not become a condition that does nothing.
func (r *Reader) named(name string, confirmed bool, hint string) (Effect, error) {
	e := *Named(name, r.Bit(name))
	known := slices.Clip(r.Conditions)
	for _, declared := range r.Declared {
		known = append(known, declared.Text("name"))
		if schema.Fold(declared.Text("name")) == e.Key {
			e.Name, confirmed = declared.Text("name"), true
		}
	}
	if e.Bit != 0 || confirmed || r.Stored {
		return e, nil
	}
	if nearest, slips := schema.Nearest(name, known); slips <= len(nearest)/6+1 {
		return e, messages.Invalid("", "mistake.condition", schema.Typed(name),
			r.Word(Named(nearest, r.Bit(nearest))).As("nearest"), messages.Say(hint).As("hint"))
	}
	return e, nil
}

const declareIt = "mistake.condition.declare"

// ReadNames reads a list of conditions' names.
func (r *Reader) ReadNames(owner *schema.Value, key string) ([]Effect, error) {
	var all []Effect
	for i, item := range owner.Get(key).List() {
		e, err := r.named(item.Str, false, declareIt)
		if err != nil {
			return nil, fault.Under(schema.Index(key, i), err)
		}
		all = append(all, e)
	}
	return all, nil
}

// ReadEffect reads the fields of an effect.
func (r *Reader) ReadEffect(v *schema.Value) (Effect, error) {
	e, err := r.named(v.Text("condition"), v.Bool("custom") || v.Has("traits"), "mistake.condition.confirm")
	e.Rounds, e.Amount, e.Slow, e.ForFight = r.Rounds(v), v.Int("amount"), v.Bool("slow"), v.Bool("untilFightEnds")
	e.readUntil(v)
	e.Save, e.While, e.WhileSource = SaveOf(v), schema.Fold(v.Text("while")), schema.Fold(v.Text("whileSource"))
	e.ResistedWith = v.Text("resistedWith")
	if err != nil {
		return e, fault.Under("condition", err)
	}
	switch e.If, err = r.ReadTests(v, "if"); {
	case err != nil:
	case e.Rounds > schema.MaxNumber:
		return e, messages.TooMuch("rounds", "limit.duration", messages.Big("n", schema.MaxNumber))
	case len(v.Get("traits").List()) > 0:
		e.Own, err = r.ReadSet(e.Name, v)
	}
	return e, err
}

// ReadCauses reads the "causes" list of gear, a trait or an outcome.
func (r *Reader) ReadCauses(owner *schema.Value) ([]Effect, error) {
	return r.ReadEffects(owner, "causes")
}

// ReadEffects reads a list of them.
func (r *Reader) ReadEffects(owner *schema.Value, key string) ([]Effect, error) {
	var effects []Effect
	for i, v := range owner.Get(key).List() {
		e, err := r.ReadEffect(v)
		if err != nil {
			return nil, fault.Under(schema.Index(key, i), err)
		}
		effects = append(effects, e)
	}
	return effects, nil
}

// ReadSet reads the traits that a condition of this name gives.
func (r *Reader) ReadSet(condition string, owner *schema.Value) (*Set, error) {
	if trickCauses(condition) {
		ours := *r
		ours.Name, r = messages.BuiltIn, &ours
	}
	list, err := r.ReadTraits(schema.Fold(condition), owner)
	return &Set{Traits: list, Label: r.label(condition), Source: owner.Get("traits")}, err
}

// ReadTraits reads the "traits" list of a sheet, or of the condition with this key.
func (r *Reader) ReadTraits(condition string, owner *schema.Value) ([]Trait, error) {
	var all []Trait
	seen := map[string]int{}
	for i, v := range owner.Get("traits").List() {
		t, err := r.ReadTrait(v)
		if t.Of = condition; err == nil && condition == "" && (t.Ends || t.On == End || t.On == Worse) {
			err = messages.Invalid("on", "mistake.trait.ends")
		}
		if err != nil {
			return nil, fault.Under(schema.Index("traits", i), err)
		}
		id := condition + "/" + schema.Fold(v.Text("name"))
		t.ID = id + "/" + strconv.Itoa(seen[id])
		seen[id]++
		all = append(all, t)
	}
	return all, nil
}

// ReadTrait reads one trait.
func (r *Reader) ReadTrait(v *schema.Value) (Trait, error) {
	t := Trait{
		Label: r.label(v.Text("name")), On: triggerOf(v.Text("on")), Uses: v.Int("uses"),
		Modifier: ask.AmountOf(v, "modifier"), Advantage: v.Bool("advantage"), Disadvantage: v.Bool("disadvantage"),
		Damage: ask.AmountOf(v, "damage"), DamageType: DamageType(v.Text("damageType")),
		Heal: ask.AmountOf(v, "heal"), Percent: v.IntOr("percent", 100), Reduce: ask.AmountOf(v, "reduce"),
		Within: v.IntOr("within", usualWithin), Save: SaveOf(v), NoAction: v.Bool("noAction"), Speed: v.IntOr("speed", 100),
		Once: v.Bool("oncePerTurn"), Ends: v.Bool("ends"), Shares: v.Int("shares"),
	}
	if (t.On == AroundStart || t.On == AroundEnd) && !v.Has("within") {
		t.Within = math.MaxInt
	}
	r.readOwn(&t, v)
	var errs [4]error
	t.If, errs[0] = r.readClauses(v, "if")
	t.Unless, errs[1] = r.readClauses(v, "unless")
	t.Causes, errs[2] = r.ReadCauses(v)
	t.Immune, errs[3] = r.ReadNames(v, "immune")
	return t, fault.First(r.checkEffects(v), fault.First(errs[:]...))
}

// checkEffects refuses an effect that the trigger cannot have, and a trait that does nothing.
func (r *Reader) checkEffects(v *schema.Value) error {
	on, allowed, does := v.Text("on"), r.Effects(v.Text("on")), false
	choices := r.labels(allowed...).As("choices")
	for _, member := range v.List() {
		switch key := member.Key; {
		case slices.Contains([]string{"name", "on", "if", "unless", "uses"}, key):
		case slices.Contains(allowed, key):
			does = does || !qualifies(key) && (key != "ends" || !blank(member))
		case blank(member):
		case key == "within":
			return messages.Invalid(key, "mistake.trait.within", r.triggersFor(key).As("choices"))
		case on != "" && key != "shares" && slices.Contains(r.Effects(""), key):
			return messages.Invalid(key, "mistake.trait.always", r.labels(key).As("field"))
		case on == "":
			return messages.Invalid("on", "mistake.trait.when", r.labels(key).As("field"), r.triggersFor(key).As("choices"))
		default:
			// Someone who asks for one effect means another, and not a limit on it.
			limits := func(field string) bool { return qualifies(field) || field == "ends" }
			nearest, _ := schema.Nearest(key, slices.DeleteFunc(slices.Clone(allowed), limits))
			return messages.Invalid(key, "mistake.trait.effect", messages.Say("trait.on."+on).As("on"),
				r.labels(key).As("field"), r.labels(nearest).As("nearest"), choices)
		}
	}
	switch {
	case v.Has("damageType") && !v.Has("damage"):
		return messages.Invalid("damage", "mistake.trait.damageType")
	case does:
		return nil
	case on == "":
		return messages.Invalid("on", "mistake.trait.on")
	}
	deeds := slices.DeleteFunc(allowed, qualifies)
	return messages.Invalid(deeds[0], "mistake.trait.idle", r.labels(deeds...).As("choices"))
}

// qualifies reports whether a field says only whom a trait's effects reach, or how often.
func qualifies(field string) bool {
	return field == "within" || field == "save" || field == "shares" || field == "oncePerTurn"
}

// labels lists those of some of a trait's fields.
func (r *Reader) labels(names ...string) messages.Value {
	list := messages.ListOf()
	for _, name := range names {
		list.Items = append(list.Items, schema.Find(r.Traits.Item.Fields, name).Label())
	}
	return list
}

func (r *Reader) triggersFor(effect string) messages.Value {
	list := messages.ListOf()
	for _, on := range triggerNames {
		if slices.Contains(r.Effects(on), effect) {
			list.Items = append(list.Items, messages.Say("trait.on."+on))
		}
	}
	return list
}

func (r *Reader) readClauses(trait *schema.Value, key string) (clauses []Clause, err error) {
	for _, v := range trait.Get(key).List() {
		if c, own := r.ownClause(v); own {
			clauses = append(clauses, c)
			continue
		}
		c := Clause{test: slices.Index(testNames, v.Key), word: v.Str, number: v.Num, label: messages.Int(v.Num)}
		switch c.test {
		case weaponIs:
			c.word, c.label = schema.Fold(v.Str), r.label(v.Str)
		case madeWith:
			c.word, c.label = schema.Fold(v.Str), r.ScoreLabel(v.Str)
		case source:
			c.label = shown(nil, v, "")
		case kindIs:
			c.label = messages.Say("weaponKind." + v.Str)
		case damageTypeIs, took:
			c.word = DamageType(v.Str)
			c.label = DamageTypeLabel(c.word)
		case has, otherHas:
			e, err := r.named(v.Str, false, declareIt)
			if err != nil {
				return nil, fault.Under(key+"."+v.Key, err)
			}
			c.word, c.label = e.Key, r.Word(&e)
		}
		clauses = append(clauses, c)
	}
	return clauses, nil
}
