package command

import (
	"github.com/fray-engine/fray/engine/internal/core/board"
	"github.com/fray-engine/fray/engine/internal/core/encounter"
	"github.com/fray-engine/fray/engine/internal/core/roster"
	"github.com/fray-engine/fray/engine/internal/core/schema"
	"github.com/fray-engine/fray/engine/internal/text/fault"
	"github.com/fray-engine/fray/engine/internal/text/messages"
)

// Input is a command's checked fields on their way to being typed. Only a verb's Read sees one.
type Input struct {
	*Command
	*schema.Value
	// Answers holds what its questions have been answered so far.
	Answers *schema.Value
}

// Read types a command's fields against a state, and checks that it is legal. Set Viewer, Anytime and Listing first.
func (c *Command) Read(s *encounter.State, verb *Verb, fields, answers *schema.Value) error {
	if err := c.Parse(s, verb, fields, answers); err != nil {
		return err
	}
	if !c.Check() {
		return c.Err()
	}
	// The first of several targets has the command's own answers, and the others each their own.
	for i := 0; c.Many && i < len(c.Targets) && answers != nil; i++ {
		if err := c.readPart(i, fields, answers); err != nil {
			return err
		}
	}
	return nil
}

func (c *Command) readPart(i int, fields, answers *schema.Value) (err error) {
	one := c.For(c.Actor)
	one.Target, one.Listed = c.Targets[i], nil
	if each := answers.Get("each").List(); i > len(each) {
		answers = schema.ObjectOf("")
	} else if i > 0 {
		answers = each[i-1]
	}
	one.Terms, err = c.Verb.Read(&Input{one, fields, answers})
	c.parts = append(c.parts, one.Terms)
	// An area may have caught someone who could not have been named, so only what was answered is held against it.
	if err == nil && len(answers.List()) > 0 {
		one.Terms.Check(one)
	}
	if one.Refused() && answers.Has(one.refusal.path) {
		return one.Err()
	}
	return err
}

// Parse is Read without the check.
func (c *Command) Parse(s *encounter.State, verb *Verb, fields, answers *schema.Value) (err error) {
	*c = Command{S: s, Viewer: c.Viewer, Anytime: c.Anytime, Listing: c.Listing}
	c.Verb, c.Terms = verb, verb.Usual
	in := &Input{c, fields, answers}
	c.Actor, c.Target, c.Listed = in.Who("actor"), in.Who("target"), in.All(fields.Get("targets"))
	c.At, c.Modifier, c.Subdue = board.PlaceOf(in.Get("at")), in.Int("modifier"), in.Text("intent") == "subdue"
	if c.Actor != nil {
		c.At = c.At.Beside(c.Actor.At)
	}
	c.StayHidden, c.Forced = in.Bool("stayHidden"), in.Bool("force")
	c.consent = consent{in.All(answers.Get("agreed")), in.All(answers.Get("declined")), in.All(answers.Get("asked"))}
	c.replies, s.Replies = answers.Get("replies").List(), nil
	switch {
	case c.Target != nil && len(c.Listed) > 0:
		return messages.Invalid("targets", "mistake.targetAndTargets")
	case c.At.On && len(c.Listed) > 0:
		return messages.Invalid("at", "mistake.targetsAndPoint")
	case verb.Read != nil:
		c.Terms, err = verb.Read(in)
	}
	return err
}

// Who returns the combatant in a field, or nil.
func (in *Input) Who(key string) *Combatant { return in.S.Get(in.Int(key)) }

// All returns the combatants in a list.
func (in *Input) All(list *schema.Value) []*Combatant {
	var all []*Combatant
	for _, item := range list.List() {
		all = append(all, in.S.Get(item.Num))
	}
	return all
}

// Choice returns a field that was given in advance or in an answer.
func (in *Input) Choice(key string) *schema.Value {
	if v := in.Answers.Get(key); v != nil {
		return v
	}
	return in.Get(key)
}

// OrSelf aims a command that names nobody at its actor.
func (in *Input) OrSelf() {
	if in.Target == nil && len(in.Listed) == 0 && !in.At.On {
		in.Target = in.Actor
	}
}

// ReadItem sets With to the item that the command names. It is used on the actor unless it is aimed elsewhere.
func (in *Input) ReadItem() error {
	i, err := in.Actor.FindItem(in.Text("item"))
	if in.With = Item(i); err == nil {
		in.orSelfWith(&in.Actor.Items[i].Gear)
	}
	return err
}

// ReadWeapon sets With to the weapon that the command names, or else to the usual one.
func (in *Input) ReadWeapon(usual int) (err error) {
	if in.Has("weapon") {
		usual, err = in.Actor.FindWeapon(in.Text("weapon"))
	}
	in.With = Weapon(usual)
	return err
}

// ReadCarried is the Read of a command that draws or picks up a weapon: the one named, or else the first dropped.
func ReadCarried(in *Input) (terms Terms, err error) {
	i := in.Actor.FirstDropped()
	if in.Has("weapon") {
		i, err = in.Actor.FindCarried(in.Text("weapon"))
	}
	in.With = Weapon(i)
	return in.Verb.Usual, err
}

// ReadCondition returns the key of the condition that the command names, which must be the game's or one that is borne.
func (in *Input) ReadCondition() (key string, err error) {
	name, names := in.Text("condition"), in.S.Book.Conditions
	key = schema.Fold(name)
	if in.S.Book.Bit(name) != 0 {
		return key, nil
	}
	for _, c := range in.S.Roster {
		if c.Bears(key) && in.Viewer.Sees(c) {
			return key, nil
		}
	}
	return key, fault.Under(
		"condition",
		schema.Unknown(name, append(customOf(in.Target, in.Actor), names...), "condition"),
	)
}

func customOf(bearers ...*Combatant) (names []string) {
	for _, c := range bearers {
		for i := 0; c != nil && i < len(c.Conditions); i++ {
			if c.Conditions[i].Bit == 0 {
				names = append(names, c.Conditions[i].Name)
			}
		}
	}
	return names
}

// Starters checks a list of those who open the fight, who must be able to take a turn.
func (c *Command) Starters(path string, list []*Combatant) {
	for _, o := range list {
		switch {
		case o.Neutral:
			c.Refuse(path, o, "why.neutral")
		case o.Status == roster.Coming:
			c.Refuse(path, o, Out(o))
		}
	}
}
