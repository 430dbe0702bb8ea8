package cues

import (
	"cmp"
	"slices"
	"strings"

	"github.com/fray-engine/fray/engine/internal/core/encounter"
	"github.com/fray-engine/fray/engine/internal/core/roster"
	"github.com/fray-engine/fray/engine/internal/core/schema"
	"github.com/fray-engine/fray/engine/internal/text/fault"
	"github.com/fray-engine/fray/engine/internal/text/jsontext"
	"github.com/fray-engine/fray/engine/internal/text/messages"
)

// Explain checks one cue as far as it can be without a fight, and reads it back. Called holds names by id.
func (p *Script) Explain(b *encounter.Book, in jsontext.Node, called *schema.Value) (messages.Value, error) {
	cue, err := new(schema.Reader).Read(Field.Item.Fields, in)
	if err != nil {
		return messages.Value{}, err
	}
	list, err := p.checked(schema.ListOf("", cue), false)
	if err != nil {
		return messages.Value{}, fault.At(strings.TrimPrefix(fault.Of(err).Path, "cues[0]."), err)
	}
	s := b.Empty()
	s.Plot = p.plot(list)
	return p.sentence(wording{s, called}, &s.Plot.Cues[0]), nil
}

// Sentence reads one of a fight's cues back: "When the chief is out of the fight, …".
func (p *Script) Sentence(s *encounter.State, cue *encounter.Cue) messages.Value {
	return p.sentence(wording{State: s}, cue)
}

// wording is a fight, and the names of any who are not in it.
type wording struct {
	*encounter.State
	called *schema.Value
}

func (p *Script) sentence(s wording, cue *encounter.Cue) messages.Value {
	var when, then messages.Value
	add := func(to *messages.Value, joint string, clause messages.Value) {
		if to.Kind != messages.None {
			clause = messages.Say(joint, to.As("first"), clause.As("second"))
		}
		*to = clause
	}
	clause := func(key string, values ...messages.Value) { add(&when, "cue.and", messages.Say(key, values...)) }
	if cue.Round > 0 || cue.OnlyTime() {
		clause("cue.says.round", messages.Num("n", max(1, cue.Round)))
	}
	if len(cue.Down) > 0 {
		clause("cue.says.down", names(s, cue.Down...), messages.Num("n", len(cue.Down)))
	}
	if len(cue.Up) > 0 {
		clause("cue.says.up", names(s, cue.Up...), messages.Num("n", len(cue.Up)))
	}
	for _, it := range cue.Wounded {
		clause("cue.says.wounded", names(s, it.Of), messages.Num("n", it.Percent))
	}
	for _, it := range cue.Losses {
		clause("cue.says.losses", roster.SideLabel(it.Of).As("side"), messages.Num("n", it.Percent))
	}
	for _, it := range cue.Inside {
		clause("cue.says.inside", names(s, it.Who), zoneName(s, it.Zone))
	}
	for _, fields := range cue.Given.Get("do").List() {
		add(&then, "cue.next", p.deed(fields).words(s))
	}
	if then.Kind == messages.None {
		then = messages.Say("cue.says.nothing")
	}
	key := "cue.says.once"
	if cue.Repeat {
		key = "cue.says.repeat"
	}
	return messages.Say(key, when.As("when"), then.As("then"))
}

// names calls those with these ids by name, also if a cue is still to bring them.
func names(s wording, ids ...string) messages.Value {
	list := messages.ListOf().As("who")
	for _, id := range ids {
		name := messages.Text(cmp.Or(s.called.Text(id), id))
		for _, cue := range s.Plot.Cues {
			for _, fields := range cue.Given.Get("do").List() {
				if entry := fields.Get("combatant"); entry.Text("id") == id {
					name = entryName(s, entry)
				}
			}
		}
		if c := s.ByID(id); c != nil {
			name = c.Label()
		}
		list.Items = append(list.Items, name)
	}
	return list
}

func zoneName(s wording, id string) messages.Value {
	ids, called := s.ZoneIDs(roster.GM)
	if at := slices.Index(ids, id); at >= 0 {
		return messages.Str("zone", cmp.Or(called[at], id))
	}
	return messages.Str("zone", cmp.Or(s.called.Text(id), id))
}

func entryName(s wording, entry *schema.Value) messages.Value {
	switch preset := s.Book.Preset(entry.Text("preset")); {
	case entry.Has("name"):
		return roster.NameLabel(entry.Text("name"), entry.Has("basedOn"))
	case preset != nil:
		return messages.BuiltIn(preset.Name)
	}
	return messages.Text(entry.Text("id"))
}

// words has a message for each command that cues often give, and names any other by its label.
func (d *deed) words(s wording) messages.Value {
	v, who := d.fields, names(s, d.targets...)
	if d.side != "" {
		who = messages.Say("cue.says.side", roster.SideLabel(d.side).As("side")).As("who")
	} else if d.zone != "" {
		who = messages.Say("cue.says.zone", zoneName(s, d.zone)).As("who")
	}
	values := []messages.Value{who, messages.Num("n", max(1, len(d.targets))), d.verb.Label().As("command")}
	for _, member := range v.Items {
		value := messages.Text(v.Text(member.Key))
		switch member.Key {
		case "winner", "side":
			value = roster.SideLabel(member.Str)
		case "hidden", "open", "locked":
			value = messages.Numeral(member.Num)
		case "condition":
			if effect, err := s.Reader().ReadEffect(v); err == nil {
				value = s.Book.Word(&effect)
			}
		case "combatant":
			value = entryName(s, member)
			if member.Has("arrives") {
				values = append(values, messages.Str("arrives", member.Text("arrives")))
			}
			values = append(values, messages.Num("count", member.IntOr("count", 1)),
				roster.SideLabel(member.Text("side")).As("side"))
		}
		values = append(values, value.As(member.Key))
	}
	key := "cue.does." + d.verb.Type
	switch {
	case messages.Optional(key).Kind != messages.None:
		return messages.Say(key, values...)
	case d.targets == nil:
		return d.verb.Label()
	}
	return messages.Say("cue.does", values...)
}
