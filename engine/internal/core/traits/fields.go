package traits

import (
	"slices"
	"strings"

	"github.com/fray-engine/fray/engine/internal/core/schema"
)

// Vocabulary is what one game lets traits and conditions say.
type Vocabulary struct {
	// Game starts the keys of its messages.
	Game        string
	Conditions  []string
	WeaponKinds []string
	// DamageTypes are suggested in place of the usual ones, if there are any.
	DamageTypes  []string
	RoundSeconds int
	// BareHands is what no weapon may be called beside "unarmed", and Floored the condition of lying on the ground.
	BareHands, Floored string
	// Edges is whether the game has advantage and disadvantage.
	Edges bool
	// Titled is whether a condition with a capital letter is named for what causes it, such as a spell.
	Titled bool
	// More are the fields that the game adds to an effect.
	More []*schema.Field
	// Tests are the game's own. Lasting are the fields that it adds to a trait with no trigger, and ReadLasting makes
	// that trait's Own of them.
	Tests       []Test
	Lasting     []*schema.Field
	ReadLasting func(trait *schema.Value) any
	// Secret names those of Lasting that are the number of a save.
	Secret []string
	// Score has the Choices, ChoiceKey and Or of what a save is made with.
	Score schema.Field
	// Nerve and Vigor are what the saves of ready-made traits are made with, and Fair what they must reach.
	Nerve, Vigor string
	Fair         int

	// The rest is filled in by Complete. Condition names one, Effect is the fields of one that is caused,
	// and Causes, Traits and Custom are the lists on gear, on a sheet and in the options.
	Condition, Causes, Traits, Custom *schema.Field
	Effect                            []*schema.Field
	// DamageType takes any word, and suggests the game's.
	DamageType *schema.Field
	tests      *schema.Field
	// veiled is set on a copy, whose sentences give no number for a save.
	veiled bool
}

// nesting is how deep a condition's traits can cause conditions with traits of their own.
const nesting = 2

var damageTypes = []string{"slashing", "piercing", "blunt", "fire", "cold", "lightning", "acid", "poison"}

// DamageTypeField takes any word, and suggests the usual ones.
var DamageTypeField = (&Vocabulary{}).damageType("damageType", "field.damageType")

func (v *Vocabulary) damageType(name, key string) *schema.Field {
	choices := v.DamageTypes
	if choices == nil {
		choices = damageTypes
	}
	return &schema.Field{
		Name: name, Key: key, Type: schema.Choice, Choices: choices, ChoiceKey: "damageType", Or: schema.Text,
	}
}

// Complete builds the game's fields.
func (v Vocabulary) Complete() *Vocabulary {
	v.Condition = v.condition("condition", "effect.condition")
	v.Condition.Required = true
	v.DamageType = v.damageType("damageType", "field.damageType")
	v.tests = v.clauses("")
	var nested []*schema.Field
	for range nesting {
		nested = []*schema.Field{v.traits(v.effect(nested), "traits")}
		nested[0].Key, nested[0].Advanced = "effect.traits", true
	}
	v.Effect = v.effect(nested)
	v.Causes, v.Traits = causes(v.Effect), v.traits(v.Effect, "")
	v.Custom = schema.Keyed("option", &schema.Field{
		Name: "customConditions", Type: schema.List, Max: MaxCustomConditions, House: true, Advanced: true,
		Item: schema.Row("condition", &schema.Field{Name: "name", Type: schema.Text, Required: true}, nested[0]),
	})[0]
	return &v
}

func (v *Vocabulary) condition(name, key string) *schema.Field {
	return &schema.Field{
		Name: name, Key: key, Type: schema.Choice, Choices: v.Conditions, ChoiceKey: v.Game + ".condition",
		Or: schema.Text,
	}
}

// ConditionList returns a field that lists conditions by name, the table's own included.
func (v *Vocabulary) ConditionList(name string) *schema.Field {
	return &schema.Field{Name: name, Type: schema.List, Max: 20, Item: v.condition("condition", "effect.named")}
}

func (v *Vocabulary) effect(traits []*schema.Field) []*schema.Field {
	return slices.Concat(schema.Keyed("effect",
		v.Condition,
		&schema.Field{Name: "rounds", Type: schema.Integer, Min: 1},
		&schema.Field{Name: "minutes", Type: schema.Integer, Min: 1, Advanced: true},
		&schema.Field{Name: "hours", Type: schema.Integer, Min: 1, Advanced: true},
		&schema.Field{Name: "until", Type: schema.Choice, Choices: UntilNames, Advanced: true},
		&schema.Field{Name: "untilFightEnds", Type: schema.Boolean, Advanced: true},
		&schema.Field{Name: "custom", Type: schema.Boolean, Advanced: true},
		v.SaveField("effect.save", "repeat", "later"),
		v.tie("while"), v.tie("whileSource"), v.TestsField("if"),
	), v.More, traits)
}

func (v *Vocabulary) tie(name string) *schema.Field {
	f := v.condition(name, "")
	f.Advanced = true
	return f
}

func causes(effect []*schema.Field) *schema.Field {
	return schema.Keyed("field", &schema.Field{
		Name: "causes", Type: schema.List, Max: 20, Advanced: true, Item: schema.Row("effect", effect...),
	})[0]
}

func (v *Vocabulary) clauses(name string) *schema.Field {
	with := v.Score
	with.Name, with.Type, with.Required = "with", schema.Choice, false
	return &schema.Field{Name: name, Type: schema.Object, Fields: append(schema.Keyed("clause",
		&schema.Field{Name: "weapon", Type: schema.Text},
		&schema.Field{Name: "kind", Type: schema.Choice, Choices: v.WeaponKinds, ChoiceKey: "weaponKind"},
		v.damageType("damageType", ""), v.condition("has", ""), v.condition("otherHas", ""),
		&schema.Field{Name: "wounded", Type: schema.Integer, Max: 100},
		&schema.Field{Name: "otherWounded", Type: schema.Integer, Max: 100},
		&schema.Field{Name: "allies", Type: schema.Integer},
		v.damageType("took", ""),
		&schema.Field{Name: "within", Type: schema.Integer}, &with,
		&schema.Field{Name: "source", Type: schema.Boolean},
	), v.testFields()...)}
}

func (v *Vocabulary) traits(effect []*schema.Field, like string) *schema.Field {
	fields := []*schema.Field{
		{Name: "name", Type: schema.Text, Required: true},
		{Name: "on", Type: schema.Choice, Choices: triggerNames},
		v.clauses("if"), v.clauses("unless"),
		{Name: "modifier", Type: schema.Dice, Signed: true},
	}
	if v.Edges {
		fields = append(fields,
			&schema.Field{Name: "advantage", Type: schema.Boolean},
			&schema.Field{Name: "disadvantage", Type: schema.Boolean})
	}
	fields = append(fields,
		&schema.Field{Name: "within", Type: schema.Integer},
		&schema.Field{Name: "damage", Type: schema.Dice, Min: 1}, v.DamageType,
		&schema.Field{Name: "heal", Type: schema.Dice},
		&schema.Field{Name: "percent", Type: schema.Integer, Max: 1000},
		&schema.Field{Name: "reduce", Type: schema.Dice},
		v.SaveField("trait.save", "half", "immune"), causes(effect), v.ConditionList("immune"),
		&schema.Field{Name: "noAction", Type: schema.Boolean},
		&schema.Field{Name: "speed", Type: schema.Integer, Max: 1000},
		&schema.Field{Name: "uses", Type: schema.Integer, Min: 1},
		&schema.Field{Name: "oncePerTurn", Type: schema.Boolean, Advanced: true},
		&schema.Field{Name: "ends", Type: schema.Boolean, Advanced: true},
		&schema.Field{Name: "shares", Type: schema.Integer, Min: 1, Advanced: true})
	fields = append(fields, schema.Keyed(v.Game+".trait", v.Lasting...)...)
	item := schema.Row("trait", schema.Keyed("trait", fields...)...)
	item.Key, item.Like, item.Also = "field.traits.item", like, effectsSchema
	return &schema.Field{Name: "traits", Key: "field.traits", Type: schema.List, Max: MaxTraits, House: true, Item: item}
}

// effectsOf lists the fields that say what a trait does, for each trigger in turn.
var effectsOf = [...][]string{
	Attack:      {"modifier", "advantage", "disadvantage", "ends", "oncePerTurn", "shares"},
	Attacked:    {"modifier", "advantage", "disadvantage", "ends", "oncePerTurn", "shares"},
	Hit:         {"damage", "damageType", "causes", "heal", "save", "ends", "oncePerTurn"},
	Hurt:        {"percent", "reduce", "ends", "oncePerTurn", "shares"},
	Struck:      {"damage", "damageType", "causes", "ends", "oncePerTurn"},
	TurnStart:   {"heal", "damage", "damageType", "causes", "save", "ends", "oncePerTurn"},
	Drop:        {"heal", "ends"},
	Near:        {"damage", "damageType", "causes", "within", "save"},
	Death:       {"damage", "damageType", "causes", "within", "save"},
	Check:       {"modifier", "advantage", "disadvantage", "ends", "oncePerTurn", "shares"},
	TurnEnd:     {"heal", "damage", "damageType", "causes", "save", "ends", "oncePerTurn"},
	NearEnd:     {"damage", "damageType", "causes", "within", "save"},
	Damaged:     {"causes", "save", "ends", "oncePerTurn"},
	End:         {"causes"},
	Worse:       {"causes"},
	AroundStart: {"damage", "damageType", "causes", "within", "save"},
	AroundEnd:   {"damage", "damageType", "causes", "within", "save"},
	Enter:       {"damage", "damageType", "causes", "save", "oncePerTurn"},
	Immunity:    {"immune", "noAction", "speed", "shares"},
}

// effectsSchema is effectsOf as JSON Schema.
var effectsSchema = func() string {
	rules := make([]string, len(triggerNames))
	for i, on := range triggerNames {
		rules[i] = `{"if":{"properties":{"on":{"const":"` + on + `"}},"required":["on"]},"then":{"propertyNames":` +
			`{"enum":["name","on","if","unless","uses","` + strings.Join(effectsOf[i], `","`) + `"]}}}`
	}
	return strings.Join(rules, ",")
}()

// Effects returns the fields that a trait with this trigger can have. An empty trigger is an immunity's.
func (v *Vocabulary) Effects(on string) []string {
	names := slices.Clone(effectsOf[triggerOf(on)])
	for i := 0; on == "" && i < len(v.Lasting); i++ {
		names = append(names, v.Lasting[i].Name)
	}
	return slices.DeleteFunc(names, func(name string) bool {
		return schema.Find(v.Traits.Item.Fields, name) == nil
	})
}

// Triggers lists the triggers by name, with an empty one for an immunity.
func Triggers() []string { return append(slices.Clone(triggerNames), "") }

func triggerOf(on string) Trigger { return slices.Index(Triggers(), on) }
