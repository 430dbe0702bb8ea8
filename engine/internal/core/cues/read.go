// Package cues reads the GM's plot, gives a cue's commands when it fires, and words it. When a cue fires is the
// encounter's business.
package cues

import (
	"slices"
	"strconv"

	"github.com/fray-engine/fray/engine/internal/core/command"
	"github.com/fray-engine/fray/engine/internal/core/encounter"
	"github.com/fray-engine/fray/engine/internal/core/schema"
	"github.com/fray-engine/fray/engine/internal/text/fault"
	"github.com/fray-engine/fray/engine/internal/text/jsontext"
	"github.com/fray-engine/fray/engine/internal/text/messages"
)

// The limits on a plot.
const (
	MaxCues     = 100
	MaxCommands = 20
)

// Field describes a list of cues.
var Field = schema.Keyed("cue", &schema.Field{
	Name: "cues", Key: "cue", Type: schema.List, Max: MaxCues, Unlisted: true,
	Item: schema.Row("cue",
		&schema.Field{Name: "name", Type: schema.Text},
		&schema.Field{Name: "goal", Type: schema.Boolean},
		&schema.Field{Name: "when", Type: schema.Object, Required: true, Fields: []*schema.Field{
			{Name: "round", Type: schema.Integer, Min: 1},
			{Name: "down", Type: schema.List, Min: 1, Item: someone},
			{Name: "up", Type: schema.List, Min: 1, Item: someone},
			{Name: "wounded", Type: schema.Map, Item: percent},
			{Name: "losses", Type: schema.Map, Item: percent},
			{Name: "inside", Type: schema.Map, Item: &schema.Field{Name: "zone", Key: "field.zone", Type: schema.Text}},
		}},
		&schema.Field{Name: "repeat", Type: schema.Boolean},
		&schema.Field{
			Name: "do", Type: schema.List, Max: MaxCommands, Item: &schema.Field{Type: schema.Raw, Like: "command"},
		},
		&schema.Field{Name: "fired", Type: schema.Integer, Advanced: true}),
})[0]

var (
	// someone is text, since a cue may name one whom another cue brings.
	someone = &schema.Field{Name: "combatant", Key: "field.combatant", Type: schema.Text}
	percent = &schema.Field{Name: "percent", Key: "cue.percent", Type: schema.Integer, Min: 1, Max: 100}
	// barred are the GM's commands that would take the turns, the clock or the plot from under the cues.
	barred = []string{"setCues", "jumpTo", "reorder", "passTime", "rest"}
)

// Script is what cues can do in one game.
type Script struct{ verbs []*command.Verb }

// Of returns the script of a game with these commands.
func Of(verbs []*command.Verb) *Script {
	p := &Script{}
	for _, v := range verbs {
		if v.Group == "gm" && !slices.Contains(barred, v.Type) {
			p.verbs = append(p.verbs, v)
		}
	}
	return p
}

func (p *Script) verb(kind string) *command.Verb {
	return p.verbs[slices.IndexFunc(p.verbs, func(v *command.Verb) bool { return v.Type == kind })]
}

// Set checks a list of cues against a fight, and makes it the fight's.
func (p *Script) Set(s *encounter.State, list *schema.Value) error {
	list, err := p.checked(list, false)
	if err != nil {
		return err
	}
	if err := p.eachName(list, p.castOf(s, list)); err != nil {
		return err
	}
	fired := make([]int, len(list.Items))
	for i, cue := range list.Items {
		fired[i] = min(cue.IntOr("fired", firedBefore(s, cue)), s.Round)
		cue.Drop("fired")
	}
	s.Plot, s.Fired = p.plot(list), fired
	if s.Plot == nil {
		s.Lost = nil
	}
	return p.rehearse(s)
}

// firedBefore keeps a cue from firing again because it was renamed, or given other commands.
func firedBefore(s *encounter.State, cue *schema.Value) int {
	for _, key := range []string{"name", "do"} {
		for i := range s.Fired {
			if old := s.Plot.Cues[i].Given; old.Get("when").Same(cue.Get("when")) && old.Get(key).Same(cue.Get(key)) {
				return s.Fired[i]
			}
		}
	}
	return 0
}

// Restore reads a list of cues that a save holds.
func (p *Script) Restore(in jsontext.Node) (*encounter.Plot, error) {
	v, err := (&schema.Reader{Stored: true}).Read([]*schema.Field{Field}, in)
	if err == nil {
		v, err = p.checked(v.Get("cues"), true)
	}
	if err != nil {
		return nil, err
	}
	return p.plot(v), nil
}

// checked returns a copy of a list in which every cue has a name of its own, and its commands have been read.
func (p *Script) checked(given *schema.Value, stored bool) (*schema.Value, error) {
	list := schema.ListOf("cues", given.List()...).Clone()
	for i, cue := range list.Items {
		path := schema.Index("cues", i)
		if !cue.Has("name") {
			cue.Items = slices.Insert(cue.Items, 0, schema.TextOf("name", "#"+strconv.Itoa(i+1)))
		}
		name := cue.Text("name")
		if slices.ContainsFunc(list.Items[:i], func(o *schema.Value) bool { return o.Text("name") == name }) {
			return nil, messages.Invalid(path+".name", "mistake.cueTwice", schema.Typed(name))
		}
		for n, text := range cue.Get("do").List() {
			fields, err := p.command(jsontext.Node(text.Str), stored)
			if err != nil {
				return nil, fault.Under(schema.Index(path+".do", n), err)
			}
			*text = *fields
		}
	}
	return list, nil
}

func (p *Script) command(in jsontext.Node, stored bool) (*schema.Value, error) {
	var types []string
	for _, v := range p.verbs {
		types = append(types, v.Type)
	}
	kind := schema.Member(in, "type").Text()
	at, err := schema.Match(kind, types, "cueCommand")
	switch {
	case kind == "":
		return nil, messages.Invalid("type", "input.lacks", messages.Say("input.command").As("what"),
			schema.Typed("type"), messages.Str("example", "damage"))
	case err != nil:
		return nil, fault.Under("type", err)
	}
	verb := p.verbs[at]
	fields, err := (&schema.Reader{Stored: stored}).Read(verb.Fields, in)
	switch {
	case err != nil:
		return nil, err
	case fields.Has("dice"):
		return nil, messages.Invalid("dice", "mistake.cueDice")
	case fields.Has("target") && fields.Has("targets"):
		return nil, messages.Invalid("targets", "mistake.targetAndTargets")
	}
	fields.Get("type").Str = verb.Type
	_, err = verb.AtSide(fields)
	return fields, err
}

// plot types a checked list. It is nil for an empty one.
func (p *Script) plot(list *schema.Value) *encounter.Plot {
	if len(list.Items) == 0 {
		return nil
	}
	plot := &encounter.Plot{}
	for _, v := range list.Items {
		when := v.Get("when")
		cue := encounter.Cue{Name: v.Text("name"), Goal: v.Bool("goal"), Repeat: v.Bool("repeat"), Given: v}
		cue.When = encounter.When{
			Round: when.Int("round"), Down: texts(when.Get("down")), Up: texts(when.Get("up")),
			Wounded: shares(when.Get("wounded")), Losses: shares(when.Get("losses")),
		}
		for _, it := range when.Get("inside").List() {
			cue.Inside = append(cue.Inside, encounter.Inside{Who: it.Key, Zone: it.Str})
		}
		for _, fields := range v.Get("do").List() {
			d := p.deed(fields)
			if d.verb.Type == "end" && !cue.Ends {
				cue.Ends, cue.Winner = true, fields.Text("winner")
			}
			cue.Do = append(cue.Do, d.give)
		}
		plot.Cues = append(plot.Cues, cue)
	}
	return plot
}

func texts(list *schema.Value) (all []string) {
	for _, item := range list.List() {
		all = append(all, item.Str)
	}
	return all
}

func shares(object *schema.Value) (all []encounter.Share) {
	for _, member := range object.List() {
		all = append(all, encounter.Share{Of: member.Key, Percent: member.Num})
	}
	return all
}
