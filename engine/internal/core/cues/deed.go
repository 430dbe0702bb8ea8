package cues

import (
	"slices"

	"github.com/fray-engine/fray/engine/internal/core/ask"
	"github.com/fray-engine/fray/engine/internal/core/command"
	"github.com/fray-engine/fray/engine/internal/core/encounter"
	"github.com/fray-engine/fray/engine/internal/core/roster"
	"github.com/fray-engine/fray/engine/internal/core/schema"
	"github.com/fray-engine/fray/engine/internal/text/fault"
	"github.com/fray-engine/fray/engine/internal/text/messages"
)

// deed is one of a cue's commands.
type deed struct {
	verb   *command.Verb
	fields *schema.Value
	// targets are the ids that it is aimed at, or else side or zone says whom. Several is whether its verb takes a list.
	targets    []string
	side, zone string
	several    bool
	// status is the one that it sets, or -1.
	status roster.Status

	// kept is set in trials, whose roster stays put, so that a command which was read once is good for all.
	kept    bool
	command *command.Command
	listed  []*roster.Combatant
}

func (p *Script) deed(fields *schema.Value) *deed {
	verb := p.verb(fields.Text("type"))
	d := &deed{
		verb: verb, fields: fields, targets: texts(fields.Get("targets")),
		several: slices.Contains(verb.Fields, command.SideField),
		status:  slices.Index(roster.Statuses, fields.Text("status")),
	}
	if fields.Has("target") {
		d.targets = []string{fields.Text("target")}
	} else if d.several {
		d.side, d.zone = fields.Text("side"), fields.Text("zone")
	}
	return d
}

// read types the command against a fight, aimed at nobody yet.
func (d *deed) read(s *encounter.State) (*command.Command, error) {
	fields := d.fields.Clone()
	fields.Drop("targets")
	eachCombatant(d.verb, fields, func(_ string, id *schema.Value) { id.Num = s.ByID(id.Str).KeyOrGM() })
	if fields.Has("combatant") {
		fields.Set(another(s, fields.Get("combatant")))
	}
	c := &command.Command{}
	return c, c.Parse(s, d.verb, fields, nil)
}

// another returns an entry without its id if that is taken, so that a second firing brings another of the kind.
func another(s *encounter.State, entry *schema.Value) *schema.Value {
	id := entry.Text("id")
	if id == "" || !s.Taken(id) {
		return entry
	}
	entry = entry.Clone()
	if entry.Drop("id"); !entry.Has("name") && !entry.Has("preset") {
		entry.Set(schema.TextOf("name", id))
	}
	return entry
}

// give runs the command on those of its targets whom it still fits, and passes over the rest.
func (d *deed) give(s *encounter.State) {
	if d.verb.Type == "join" && !fits(s, d.fields.Get("combatant")) {
		return
	}
	if !d.kept || d.command == nil || d.command.S != s {
		if len(d.targets) == 1 && s.ByID(d.targets[0]) == nil {
			return
		}
		c, err := d.read(s)
		if err != nil {
			// What it would end or change is not there.
			return
		}
		d.command = c
	}
	c := d.command
	if !d.aim(c) {
		return
	}
	if d.verb.Type == "remove" && c.Target.Active() {
		// They leave the fight, and so are a loss to their side.
		c.Target.Status = roster.Fled
	}
	s.Subject = c.Target
	c.Terms.Run(c)
	s.Subject = nil
}

func fits(s *encounter.State, entry *schema.Value) bool {
	return len(s.Roster)+entry.IntOr("count", 1) <= roster.MaxCombatants
}

// aim gives the command its targets, and reports whether there is anything for it to do.
func (d *deed) aim(c *command.Command) bool {
	c.Listed, d.listed = nil, d.listed[:0]
	if d.targets == nil && d.side == "" && d.zone == "" {
		return c.Check()
	}
	for _, id := range d.targets {
		d.consider(c, c.S.ByID(id))
	}
	for _, o := range c.S.Roster {
		if o.Active() && (o.Side == d.side || d.zone != "" && c.S.Inside(o, d.zone)) {
			d.consider(c, o)
		}
	}
	if d.several {
		c.Target, c.Listed = nil, d.listed
	}
	return len(d.listed) > 0
}

func (d *deed) consider(c *command.Command, o *roster.Combatant) {
	if c.Target = o; o != nil && !d.gone(o) && c.Check() {
		d.listed = append(d.listed, o)
	}
}

// gone reports whether someone is past the command's reach. Only being made active brings anyone back.
func (d *deed) gone(c *roster.Combatant) bool {
	switch {
	case c.Reserved():
		return true
	case d.status < 0:
		return c.Status == roster.Fled && d.verb.Type != "remove"
	case c.Status == roster.Unconscious:
		return d.status != roster.Active && d.status != roster.Dead
	}
	return d.status != roster.Active && (c.Status == roster.Dead || c.Status == roster.Fled)
}

// rehearse finds the mistakes in a fight's cues that show only when their commands are read, or when they make sheets.
func (p *Script) rehearse(fight *encounter.State) error {
	if fight.Plot == nil {
		return nil
	}
	s := fight.Clone()
	// Newcomers are first, since any cue may name them.
	for _, joins := range []bool{true, false} {
		for i, cue := range fight.Plot.Cues {
			for n, fields := range cue.Given.Get("do").List() {
				if d := p.deed(fields); joins == (d.verb.Type == "join") && (fight.Fired[i] == 0 || cue.Repeat) {
					if err := d.rehearse(s, fight.Fired[i] == 0); err != nil {
						return fault.Under(schema.Index(schema.Index("cues", i)+".do", n), err)
					}
				}
			}
		}
	}
	return nil
}

func (d *deed) rehearse(s *encounter.State, first bool) error {
	if d.fields.Has("target") && s.ByID(d.targets[0]) == nil {
		return nil
	}
	if id := d.fields.Get("combatant").Text("id"); first && id != "" && s.Taken(id) {
		return fault.Under("combatant", messages.Invalid("id", "mistake.idTaken", schema.Typed(id)))
	}
	c, err := d.read(s)
	switch kind := d.verb.Type; {
	case kind == "join" && !fits(s, d.fields.Get("combatant")), kind == "endCondition":
		// There may be room by then, and someone may bear it.
		return nil
	case err == nil && (kind == "join" || kind == "editSheet" || kind == "setOptions"):
		return ask.Attempt(func() { c.Terms.Run(c) }).Err
	}
	return err
}
