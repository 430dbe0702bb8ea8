package traits

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/fray-engine/fray/engine/internal/core/ask"
	"github.com/fray-engine/fray/engine/internal/text/messages"
)

// Wound starts the name of the condition that a named wound leaves.
const Wound = "wounded: "

// Word is a condition as a sentence has it: "knocked down".
func (v *Vocabulary) Word(e *Effect) messages.Value {
	switch wound, named := strings.CutPrefix(e.Name, Wound); {
	case e.Bit != 0:
		return messages.Say(v.Game + ".condition." + e.Name + ".word")
	case e.Own != nil:
		return e.Own.Label
	case named:
		return messages.Say("condition.wound", messages.Text(wound).As("wound"))
	}
	return messages.Text(e.Name)
}

// Telling picks the sentence for a condition that is a state, such as "prone", or else for one that is Titled.
func (v *Vocabulary) Telling(e *Effect, state, titled string) string {
	if v.Titled && e.Name != "" && e.Name[0] >= 'A' && e.Name[0] <= 'Z' {
		return titled
	}
	return state
}

// DamageTypeLabel is a type of damage as it is shown: translated if it is one of the usual ones.
func DamageTypeLabel(word string) messages.Value {
	if label := messages.Optional("damageType." + word); label.Kind != messages.None {
		return label
	}
	return messages.Text(word)
}

// DamageTypeLabels lists types of damage as they are shown.
func DamageTypeLabels(types []messages.Value) messages.Value {
	labels := make([]messages.Value, len(types))
	for i := range types {
		labels[i] = DamageTypeLabel(types[i].Str)
	}
	return joined(labels, "explain.and")
}

// Hindrance says what in a trait's "unless" keeps it from acting, when all of its "if" holds. Otherwise it is None.
func (t *Trait) Hindrance(s *Situation) messages.Value {
	held := slices.DeleteFunc(slices.Clone(t.Unless), func(c Clause) bool { return !c.holds(s) })
	if len(held) == 0 || slices.ContainsFunc(t.If, func(c Clause) bool { return !c.holds(s) }) {
		return messages.Value{}
	}
	return clauses(held, "explain.and")
}

// Veiled is Sentence for someone who may not know the numbers of the trait's saves.
func (v *Vocabulary) Veiled(t *Trait) messages.Value {
	veiled := *v
	veiled.veiled = true
	return veiled.Sentence(t)
}

var unknown = messages.Text("?")

func (v *Vocabulary) against(save *Save) messages.Value {
	if v.veiled {
		return unknown.As("n")
	}
	return messages.Int(save.Against).As("n")
}

// Sentence says what a trait does.
func (v *Vocabulary) Sentence(t *Trait) messages.Value {
	on := "immunity"
	if t.On != Immunity {
		on = triggerNames[t.On]
	}
	var text messages.Value
	if effects := v.effects(t); len(effects.Items) > 0 {
		text = messages.Say("explain.on."+on, effects.As("effects"), messages.Int(t.Within%math.MaxInt).As("feet"))
	}
	text = text.Then(v.ownSentences(t))
	if t.Save.Given() && (t.Damage != nil || len(t.Causes) > 0) {
		text = text.Then(messages.Say("explain.avoided", v.ScoreLabel(t.Save.With).As("score"),
			v.against(&t.Save), messages.Text(strconv.FormatBool(t.Save.Half)).As("half")))
	}
	if t.NoAction {
		text = text.Then(messages.Say("explain.noAction"))
	}
	// One that would otherwise say nothing says that it leaves all of their speed.
	if t.Speed != 100 || t.On == Immunity && text.Kind == messages.None {
		text = text.Then(messages.Say("explain.speed", messages.Int(t.Speed).As("n")))
	}
	if t.On == Hit && t.Heal != nil {
		text = text.Then(messages.Say("explain.hitHeals", amount(t.Heal, "")))
	}
	if t.Ends {
		with := messages.Value{}
		if t.Save.Given() {
			with = v.ScoreLabel(t.Save.With)
		}
		text = text.Then(messages.Say("explain.ends", messages.Text(on).As("on"), with.As("score"),
			v.against(&t.Save)))
	}
	if t.Save.Immune {
		text = text.Then(messages.Say("explain.inured"))
	}
	if t.Shares > 0 {
		text = text.Then(messages.Say("explain.shares", messages.Int(t.Shares).As("feet")))
	}
	if t.Once {
		text = text.Then(messages.Say("explain.oncePerTurn"))
	}
	if len(t.If) > 0 {
		text = text.Then(messages.Say("explain.if", clauses(t.If, "explain.and").As("clauses")))
	}
	if len(t.Unless) > 0 {
		text = text.Then(messages.Say("explain.unless", clauses(t.Unless, "explain.or").As("clauses")))
	}
	if t.Uses > 0 {
		text = text.Then(messages.Say("explain.uses", messages.Int(t.Uses).As("n")))
	}
	return text
}

func clauses(list []Clause, joint string) messages.Value {
	var words []messages.Value
	for _, c := range list {
		if c.own != nil {
			words = append(words, messages.Say(c.word+"explain.clause."+c.given.Key, c.label.As("x")))
		} else {
			words = append(words, messages.Say("explain.clause."+testNames[c.test], c.label.As("x")))
		}
	}
	return joined(words, joint)
}

// joined lists things with "and" or "or" before the last.
func joined(words []messages.Value, joint string) messages.Value {
	last := len(words) - 1
	if last < 1 {
		return messages.ListOf(words...)
	}
	return messages.Say(joint, messages.ListOf(words[:last]...).As("most"), words[last].As("last"))
}

func (v *Vocabulary) effects(t *Trait) messages.Value {
	var words []messages.Value
	add := func(has bool, key string, values ...messages.Value) {
		if has {
			words = append(words, messages.Say(key, values...))
		}
	}
	var damageType messages.Value
	if t.DamageType != "" {
		damageType = DamageTypeLabel(t.DamageType)
	}
	add(t.Modifier != nil, "explain.modifier", amount(t.Modifier, "+"))
	add(t.Advantage, "explain.advantage")
	add(t.Disadvantage, "explain.disadvantage")
	add(t.Damage != nil, "explain.damage", amount(t.Damage, ""), damageType.As("type"))
	add(t.Heal != nil && (t.On == TurnStart || t.On == TurnEnd), "explain.heal", amount(t.Heal, ""))
	add(t.Heal != nil && t.On == Drop, "explain.stayUp", amount(t.Heal, ""))
	add(t.On == Hurt && (t.Percent != 100 || t.Reduce == nil), "explain.percent", messages.Int(t.Percent).As("n"))
	add(t.Reduce != nil, "explain.reduce", amount(t.Reduce, ""))
	for i := range t.Causes {
		e := &t.Causes[i]
		add(true, "explain.causes", v.Word(e).As("condition"), messages.Int(e.Rounds).As("rounds"))
		if last := len(words) - 1; e.Save.Given() {
			words[last] = messages.Say("explain.save", words[last].As("effect"), v.ScoreLabel(e.Save.With).As("score"),
				v.against(&e.Save), messages.Text(strconv.FormatBool(e.Save.Repeat)).As("repeat"))
		}
		if last := len(words) - 1; e.If != nil {
			words[last] = messages.Say("explain.causesIf", words[last].As("effect"), e.If.Words().As("clauses"))
		}
	}
	for i := range t.Immune {
		words = append(words, v.Word(&t.Immune[i]))
	}
	if t.On == Immunity {
		return joined(words, "explain.or")
	}
	return joined(words, "explain.and")
}

func amount(a *ask.Amount, plus string) messages.Value {
	if a == nil {
		return messages.Value{}
	}
	if text := a.Expr.String(); text[0] == '-' {
		return messages.Text(text).As("amount")
	}
	return messages.Text(plus + a.Expr.String()).As("amount")
}

// Trick is a common trait, for an editor to start from. Trait is JSON, less its name.
type Trick struct{ ID, Trait string }

// trickCauses reports whether a condition is one that a Trick causes. It is translated on anyone's sheet.
func trickCauses(condition string) bool {
	member := `"condition":"` + condition + `"`
	return slices.ContainsFunc(tricks, func(t Trick) bool { return strings.Contains(t.Trait, member) })
}

// Tricks are Fray's own. One is immunity to being floored, in a game that has that.
func (v *Vocabulary) Tricks() []Trick {
	all := slices.Clone(tricks)
	saves := strings.NewReplacer("$nerve", v.Nerve, "$vigor", v.Vigor, "$fair", strconv.Itoa(v.Fair))
	for i := range all {
		all[i].Trait = saves.Replace(all[i].Trait)
	}
	if v.Floored == "" {
		return all
	}
	return slices.Insert(all, 3, Trick{"immune", `{"immune":["` + v.Floored + `"]}`})
}

var tricks = []Trick{
	{"regenerates", `{"on":"turnStart","unless":{"took":"fire"},"heal":3}`},
	{"resists", `{"on":"hurt","if":{"damageType":"fire"},"percent":50}`},
	{"proof", `{"on":"hurt","if":{"damageType":"fire"},"percent":0}`},
	{"pack", `{"on":"attack","if":{"allies":1},"modifier":2}`},
	{"venom", `{"on":"hit","causes":[{"condition":"envenomed","rounds":3,` +
		`"traits":[{"name":"Venom","on":"turnStart","damage":1,"damageType":"poison"}]}]}`},
	{"thorns", `{"on":"struck","damage":1}`},
	{"enraged", `{"on":"attack","if":{"wounded":50},"modifier":2}`},
	{"lastStand", `{"on":"drop","heal":1,"uses":1}`},
	{"extraDamage", `{"on":"hit","damage":"1d4","damageType":"fire"}`},
	{"fear", `{"on":"near","within":10,"save":{"with":"$nerve","against":$fair},` +
		`"causes":[{"condition":"daunted","rounds":1,"traits":[{"name":"Dread","on":"attack","modifier":-2}]}]}`},
	{"deathBurst", `{"on":"death","within":10,"damage":"1d6","damageType":"fire"}`},
	{"paralysis", `{"on":"hit","causes":[{"condition":"paralyzed","untilFightEnds":true,` +
		`"save":{"with":"$vigor","against":$fair,"repeat":true},"traits":[{"name":"Paralysis","noAction":true}]}]}`},
}
