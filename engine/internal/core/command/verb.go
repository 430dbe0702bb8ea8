// Package command is what someone does, as typed values: how it is read, whether it is legal, and how it is run.
// Commands, the list of actions and tactics all ask the same Check, so they cannot disagree.
package command

import (
	"slices"

	"github.com/fray-engine/fray/engine/internal/core/encounter"
	"github.com/fray-engine/fray/engine/internal/core/roster"
	"github.com/fray-engine/fray/engine/internal/core/schema"
	"github.com/fray-engine/fray/engine/internal/text/messages"
)

// Combatant is spelt out so often that it has a short name here.
type Combatant = roster.Combatant

// Aim is how the list of actions orders a command's targets.
type Aim uint8

// The aims. With Unaimed, no targets are listed.
const (
	Unaimed Aim = iota
	AtEnemy
	AtFriend
	AtAnyone
)

// Verb is one type of command.
type Verb struct {
	Type, Group string
	Role        Role
	// Key starts the keys of its label, its help and its fields.
	Key string
	// Index is its place among its game's.
	Index int
	// Odds is whether exact odds are given for it.
	Odds bool
	// Contested commands roll against enemies that they do not name.
	Contested bool
	// Backfires marks an attack whose target is asked to react only once it has missed, and may then strike back.
	Backfires bool
	// Tends marks care for one's own, which those who fled can still give once the fight is over.
	Tends bool
	// Readies marks taking a weapon in hand.
	Readies bool
	// Tactical marks what a combatant does to win, and the rules settle with no ruling. Its Usual terms must do for any
	// Form.
	Tactical bool
	// WayOut holds what to add to a command of the group "escape", so that it gets its actor clear of every enemy.
	WayOut []*schema.Value
	// Door is set on the command that moves someone. It is the one that opens a door in their way.
	Door   *Verb
	Aim    Aim
	Fields []*schema.Field
	// Usual are its terms when it says no more than who, whom and with what.
	Usual Terms
	// Read reads its own fields, and sets With. It must not depend on the target. Without it the terms are Usual.
	Read func(in *Input) (Terms, error)
	// Forms lists its forms, such as one for each weapon. Without it there is one.
	Forms func(s *encounter.State, actor *Combatant) []Form
}

// GM reports whether only the GM may give the command.
func (v *Verb) GM() bool { return v.Group == "gm" || v.Type == "begin" }

// Acted reports whether the command has an actor.
func (v *Verb) Acted() bool { return schema.Find(v.Fields, "actor") != nil }

// Label is the command's name for people.
func (v *Verb) Label() messages.Value { return messages.Say(v.Key) }

// Help says what the command does.
func (v *Verb) Help() messages.Value { return messages.Say(v.Key + ".help") }

// FormsFor lists the command's forms for an actor, who is nil if it has none.
func (v *Verb) FormsFor(s *encounter.State, actor *Combatant) []Form {
	if v.Forms == nil {
		return []Form{{}}
	}
	return v.Forms(s, actor)
}

// Terms are a command's own fields, typed, with the rule that they are for.
type Terms interface {
	// Check refuses the command if it is not legal. It changes nothing in the fight. A refusal at the path "actor" holds
	// for every target.
	Check(c *Command)
	Run(c *Command)
}

// Spread are the terms of gear that may be aimed at several targets or at a point. Run must be Pay and then Land.
type Spread interface {
	Gear(c *Command) *roster.Gear
	// Pay is done once, and Land for each target in turn.
	Pay(c *Command)
	Land(c *Command)
}

// Separable are Spread terms that can say whether, traits aside, what becomes of one enemy has no bearing on the next.
type Separable interface{ Apart(c *Command) bool }

// Stepped are terms that run in steps, between which odds merge equal states. Run must be Command.RunSteps.
type Stepped interface {
	Steps() int
	Step(c *Command, i int)
}

// Joint are Stepped terms that succeed only if every step does.
type Joint interface{ AllOrNothing() }

// Rule is Terms as two functions. With no May it is always legal.
type Rule struct{ May, Does func(c *Command) }

// Check calls May.
func (r *Rule) Check(c *Command) {
	if r.May != nil {
		r.May(c)
	}
}

// Run calls Does.
func (r *Rule) Run(c *Command) { r.Does(c) }

// Always returns the terms of a command that is always legal.
func Always(does func(c *Command)) (Terms, error) { return &Rule{Does: does}, nil }

// Form is one form of a command.
type Form struct {
	// Label is None when it is the verb's.
	Label messages.Value
	// With is what Read makes of the Settled members, which make it this form.
	With    Use
	Settled []*schema.Value
	// Samples fill required fields that the user may change. Sample, when set, gives those for one target.
	Samples []*schema.Value
	Sample  func(target *Combatant) []*schema.Value
	// Gear is the weapon, item or ability that it uses, if any.
	Gear *roster.Gear
	// Sure forms cannot fail, so they are listed without odds and without the fields of a roll.
	Sure bool
	// Assumed names a boolean field that counts as true here when it is left out, and Unused one that does nothing here.
	Assumed, Unused string
	// Unaimed and Friendly override the verb's Aim. Heals puts the worst hurt first.
	Unaimed, Friendly, Heals bool
}

// Sampled returns Forms for a command whose required fields always take these samples.
func Sampled(samples ...*schema.Value) func(*encounter.State, *Combatant) []Form {
	return func(*encounter.State, *Combatant) []Form { return []Form{{Samples: samples}} }
}

// Settling returns the form that makes one of the verb's choices, by setting one field.
func Settling(label messages.Value, choice int, key, value string) Form {
	return Form{Label: label, With: Choice(choice), Settled: []*schema.Value{schema.TextOf(key, value)}}
}

// Using returns the form that uses some gear. The label's message is given its name as "gear".
func Using(label string, with Use, gear *roster.Gear, values ...messages.Value) Form {
	form := Settling(messages.Say(label, append(values, gear.Label.As("gear"))...), 0, useFields[with.kind], gear.ID)
	form.With, form.Gear = with, gear
	return form
}

// WeaponForms returns Forms that list a command once for each of the actor's weapons.
func WeaponForms(label string) func(*encounter.State, *Combatant) []Form {
	return func(_ *encounter.State, actor *Combatant) (forms []Form) {
		for i := range actor.Weapons {
			forms = append(forms, Using(label, Weapon(i), &actor.Weapons[i]))
		}
		return forms
	}
}

// ItemForms lists the use of each item.
func ItemForms(_ *encounter.State, actor *Combatant) (forms []Form) {
	for i := range actor.Items {
		it := &actor.Items[i]
		form := Using("form.useItem", Item(i), &it.Gear, messages.Int(actor.Counts[i]).As("n"))
		form.Friendly, form.Sure, form.Heals = !it.Hostile(), !it.Hostile(), it.Heals != nil && !it.Raises
		forms = append(forms, form)
	}
	return forms
}

func field(key string, f schema.Field) *schema.Field {
	f.Key = "field." + key
	return &f
}

// The fields that many commands share.
var (
	TypeField = field("type", schema.Field{Name: "type", Type: schema.Text, Required: true})
	DiceField = field("dice", schema.Field{Name: "dice", Type: schema.List, Max: 5000, Advanced: true,
		Item: field("face", schema.Field{Name: "face", Type: schema.Integer, Signed: true, Max: schema.MaxClock})})
	ForceField = field("force", schema.Field{Name: "force", Type: schema.Boolean, GM: true, Advanced: true})

	ActorField  = field("actor", schema.Field{Name: "actor", Type: schema.Combatant, Required: true, Owned: true})
	TargetField = field("target", schema.Field{Name: "target", Type: schema.Combatant, Required: true})
	// AimedField is a target that TargetsField or AtField may stand in for.
	AimedField = field(
		"target",
		schema.Field{
			Name: "target", Type: schema.Combatant, Required: true, Unless: []string{"targets", "at", "side", "zone"},
		},
	)
	OrSelfField  = field("orSelf", schema.Field{Name: "target", Type: schema.Combatant})
	TargetsField = field("several", schema.Field{Name: "targets", Type: schema.List, Min: 1, Item: Someone})
	AtField      = field("point", schema.Field{Name: "at", Type: schema.Point})

	ModifierField   = field("modifier", schema.Field{Name: "modifier", Type: schema.Integer, Signed: true, GM: true})
	StayHiddenField = field("stayHidden", schema.Field{Name: "stayHidden", Type: schema.Boolean, GM: true, Advanced: true})
	IntentField     = field(
		"intent",
		schema.Field{Name: "intent", Type: schema.Choice, Choices: []string{"kill", "subdue"}, Default: `"kill"`},
	)
	WeaponField = field("weapon", schema.Field{Name: "weapon", Type: schema.Text})
	ItemField   = field("item", schema.Field{Name: "item", Type: schema.Text, Required: true})
	// Someone is the item of a list of combatants.
	Someone = field("combatant", schema.Field{Name: "combatant", Type: schema.Combatant})
)

// Fields joins a list of fields and some more into a new list.
func Fields(base []*schema.Field, more ...*schema.Field) []*schema.Field {
	return slices.Concat(base, more)
}

// ByActor is ActorField and some more.
func ByActor(more ...*schema.Field) []*schema.Field {
	return Fields([]*schema.Field{ActorField}, more...)
}

// Healing is the Forms of a command that has one, and is for whoever is worst hurt.
func Healing(*encounter.State, *Combatant) []Form { return []Form{{Heals: true}} }
