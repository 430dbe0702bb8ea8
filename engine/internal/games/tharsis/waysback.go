package tharsis

import (
	"github.com/fray-engine/fray/engine/internal/core/ask"
	"github.com/fray-engine/fray/engine/internal/core/command"
	"github.com/fray-engine/fray/engine/internal/core/encounter"
	"github.com/fray-engine/fray/engine/internal/core/game"
	"github.com/fray-engine/fray/engine/internal/core/roster"
	"github.com/fray-engine/fray/engine/internal/core/schema"
	"github.com/fray-engine/fray/engine/internal/text/fault"
	"github.com/fray-engine/fray/engine/internal/text/messages"
)

var wayField = &schema.Field{Name: "way", Key: "tharsis.field.way", Type: schema.Text}

var wayBackVerbs = []*command.Verb{
	{
		Type: "aid", Group: "other", Tactical: true, Tends: true, Aim: command.AtFriend,
		Role:  command.FirstAid,
		Usual: aiding{}, Read: readWay("ally"), Forms: wayForms("ally", "tharsis.form.aid"),
		Fields: command.ByActor(command.TargetField, wayField),
	},
	{
		Type: "raise", Group: "gm", Aim: command.AtAnyone,
		Usual: raising{}, Read: readWay("gm"), Forms: wayForms("gm", "tharsis.form.raise"),
		Fields: []*schema.Field{command.TargetField, wayField},
	},
}

// wayBack is a row of the table of ways back (T29). Rounds is -1 for any time.
type wayBack struct {
	name, by       string
	label          messages.Value
	rounds, health int
	afterDeath     bool
}

// anyWay is the With of a command that names no way back.
const anyWay = -1

func readWay(by string) func(in *command.Input) (command.Terms, error) {
	return func(in *command.Input) (command.Terms, error) {
		in.With = command.Choice(anyWay)
		if !in.Has("way") {
			return in.Verb.Usual, nil
		}
		var rows []int
		var names []string
		for i, way := range fightOf(in.Command).options.waysBack {
			if way.by == by {
				rows, names = append(rows, i), append(names, way.name)
			}
		}
		i, err := schema.Match(in.Text("way"), names, "way")
		if err == nil {
			in.With = command.Choice(rows[i])
		}
		return in.Verb.Usual, fault.Under("way", err)
	}
}

func wayForms(by, label string) func(*encounter.State, *roster.Combatant) []command.Form {
	return func(s *encounter.State, _ *roster.Combatant) (forms []command.Form) {
		for i, way := range s.Rules.(*fight).options.waysBack {
			if way.by == by {
				forms = append(forms, command.Settling(messages.Say(label, way.label.As("way")), i, "way", way.name))
			}
		}
		return forms
	}
}

// way returns the row that is named, or else the first of this kind, if it still works on the target.
func (f *fight) way(c *order, by string, named int) *wayBack {
	target := of(c.Target)
	for i := range f.options.waysBack {
		way := &f.options.waysBack[i]
		open := (target.Status != roster.Dead || way.afterDeath) && (way.rounds < 0 || f.roundsDown(target) <= way.rounds)
		if way.by == by && (named == anyWay || named == i) && (open || c.Forced) {
			return way
		}
	}
	return nil
}

func (f *fight) mayBringBack(c *order, by string) {
	if !c.Target.Has(dying) && c.Target.Status != roster.Dead {
		c.Refuse("target", c.Target, "tharsis.why.notDying")
	}
	if f.way(c, by, c.With.Choice()) == nil {
		c.Refuse("target", c.Target, "tharsis.why.tooLate")
	}
}

// mayHeal checks that healing can still bring back a dying target.
func (f *fight) mayHeal(c *order, heals *ask.Amount) {
	if heals != nil && !c.Area.On && !c.Refused() && c.Target.Has(dying) && f.way(c, "healing", anyWay) == nil {
		c.Restrict("target", c.Target, "tharsis.why.tooLate")
	}
}

// aidable reports whether an ally may still bring c back in this fight.
func (f *fight) aidable(c *fighter) bool {
	return f.options.aidLimit == 0 || c.aided < f.options.aidLimit
}

// aiding spends the turn bringing someone back.
type aiding struct{}

func (aiding) Check(c *order) {
	c.NeedsAction()
	f := fightOf(c)
	f.mayBringBack(c, "ally")
	if !f.aidable(of(c.Target)) {
		c.Restrict("target", c.Target, "tharsis.why.aided").Count(f.options.aidLimit)
	}
	c.NeedsNearby()
}

func (aiding) Run(c *order) {
	f := fightOf(c)
	way := f.way(c, "ally", c.With.Choice())
	c.Spend()
	of(c.Target).aided++
	f.Action(c.Actor, "aid", "tharsis.log.aid").Target(c.Target).House("waysBack").Label("way", &way.label)
	f.Heal(c.Target, way.health, "waysBack")
}

// raising is the GM bringing someone back.
type raising struct{}

func (raising) Check(c *order) { fightOf(c).mayBringBack(c, "gm") }

func (raising) Run(c *order) {
	f := fightOf(c)
	way := f.way(c, "gm", c.With.Choice())
	game.Edit(c, "tharsis.log.raise").Target(c.Target).House("waysBack").Label("way", &way.label)
	f.Heal(c.Target, way.health, "waysBack")
}
