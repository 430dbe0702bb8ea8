package game

import (
	"slices"

	"github.com/fray-engine/fray/engine/internal/core/ask"
	"github.com/fray-engine/fray/engine/internal/core/command"
	"github.com/fray-engine/fray/engine/internal/core/encounter"
	"github.com/fray-engine/fray/engine/internal/core/events"
	"github.com/fray-engine/fray/engine/internal/core/roster"
	"github.com/fray-engine/fray/engine/internal/core/schema"
	"github.com/fray-engine/fray/engine/internal/core/setup"
	"github.com/fray-engine/fray/engine/internal/text/fault"
	"github.com/fray-engine/fray/engine/internal/text/messages"
)

func editVerbs(b *encounter.Book) []*command.Verb {
	on := func(
		kind string, read func(*input) (terms, error), sample func(*command.Combatant) *schema.Value,
		more ...*schema.Field,
	) *command.Verb {
		form := command.Form{Sample: func(c *command.Combatant) []*schema.Value { return []*schema.Value{sample(c)} }}
		return &command.Verb{
			Type: kind, Group: "gm", Aim: command.AtAnyone, Read: read,
			Fields: command.Fields(fields{command.TargetField}, more...),
			Forms:  func(*encounter.State, *command.Combatant) []command.Form { return []command.Form{form} },
		}
	}
	return []*command.Verb{
		{
			Type: "join", Group: "gm", Read: readJoin, Forms: joinForms,
			Fields: fields{{Name: "combatant", Type: schema.Object, Fields: b.Combatant, Required: true}},
		},
		{
			Type: "remove", Group: "gm", Aim: command.AtAnyone, Fields: fields{command.TargetField},
			Usual: &rule{Does: func(c *order) { c.S.Remove(c.Target) }},
		},
		on("editSheet", readEditSheet, func(*command.Combatant) *schema.Value { return schema.ObjectOf("sheet") },
			&schema.Field{Name: "sheet", Type: schema.Object, Patch: true, Fields: b.Sheet, Required: true},
			&schema.Field{Name: "replace", Type: schema.Boolean, Advanced: true}),
		on("rename", readRename, func(c *command.Combatant) *schema.Value { return schema.TextOf("name", c.Name) },
			&schema.Field{Name: "name", Type: schema.Text, Required: true}),
		on("setHidden", readSetHidden, func(c *command.Combatant) *schema.Value { return schema.BoolOf("hidden", !c.Hidden) },
			&schema.Field{Name: "hidden", Type: schema.Boolean, Required: true}),
		on("setSide", readSetSide, func(c *command.Combatant) *schema.Value { return schema.TextOf("side", c.Side) },
			setup.SideField, setup.NeutralField),
		{
			Type: "setOptions", Group: "gm", Read: readSetOptions, Forms: command.Sampled(schema.ObjectOf("options")),
			Fields: fields{{Name: "options", Type: schema.Object, Patch: true, Fields: b.Options, Required: true}},
		},
		{
			Type: "setRoller", Group: "gm", Read: readSetRoller, Forms: setRollerForms,
			Fields: fields{
				{Name: "roller", Type: schema.Choice, Choices: setup.Rollers, ChoiceKey: "roller", Required: true},
				{Name: "target", Type: schema.Combatant, Narrow: true},
			},
		},
		{
			Type: "note", Group: "gm", Read: readNote, Forms: command.Sampled(schema.TextOf("text", "…")),
			Fields: fields{
				{Name: "text", Type: schema.Text, Max: schema.MaxNote, Required: true},
				{Name: "secret", Type: schema.Boolean},
			},
		},
	}
}

// joinForms starts from a creature, on a side that has creatures and no player character.
func joinForms(s *encounter.State, _ *command.Combatant) []command.Form {
	presets, side := s.Book.Presets, roster.UsualSides[1]
	creature := presets[slices.IndexFunc(presets, func(p roster.Preset) bool { return !p.Player })]
	for _, name := range slices.Backward(s.Sides()) {
		if !slices.ContainsFunc(s.Roster, func(c *command.Combatant) bool { return c.Side == name && c.Player }) {
			side = name
			break
		}
	}
	entry := schema.ObjectOf("combatant", schema.TextOf("side", side), schema.TextOf("preset", creature.ID))
	return []command.Form{{Samples: []*schema.Value{entry}}}
}

func readJoin(in *input) (terms, error) {
	entry := in.Get("combatant")
	if len(in.S.Roster) == roster.MaxCombatants {
		return nil, setup.Full("combatant")
	}
	return command.Always(func(c *order) {
		added, mistakes := setup.Enlist(c.S, []*schema.Value{entry}, func(int) string { return "combatant" })
		ask.Must(fault.First(mistakes...))
		// Null keeps them off the map.
		if entry.Get("at") == nil {
			setup.PlaceJoiners(c.S, added)
		} else {
			setup.Spread(c.S, added)
		}
		// A name that was typed with its number is kept.
		if added[0].Name != entry.Text("name") {
			for _, o := range setup.StepDown(c.S, added) {
				Edit(c, "log.hide").Target(o).Say("log.renumbered").Give("name", o.Label())
			}
		}
		for _, joiner := range added {
			if joiner.Status == roster.Coming {
				Edit(c, "log.expected").Target(joiner).Count("round", joiner.Arrives)
			} else {
				c.S.Join(joiner)
			}
		}
	})
}

func readEditSheet(in *input) (terms, error) {
	patch, replace := in.Get("sheet"), in.Bool("replace")
	return command.Always(func(c *order) {
		sheet := patch.Clone()
		if !replace {
			sheet = schema.Merge(c.S.SheetOf(c.Target), patch)
		}
		ask.Must(c.S.SetSheet(c.Target, sheet, patch))
		Edit(c, "log.editSheet").Target(c.Target).Only(events.Own, c.Target)
		if c.Target.Status != roster.Coming {
			c.S.Rules.Arrive(c.Target)
		}
	})
}

func readRename(in *input) (terms, error) {
	name := in.Text("name")
	return command.Always(func(c *order) {
		Edit(c, "log.rename").Target(c.Target).Word("name", name)
		if c.Target.Unseen() && name != c.Target.Name {
			setup.Disguise(c.S, c.Target, name)
		} else {
			c.Target.Edit().Name = name
		}
	})
}

func readSetHidden(in *input) (terms, error) {
	if !in.Bool("hidden") {
		return command.Always(func(c *order) { c.S.Reveal(c.Target) })
	}
	return command.Always(func(c *order) {
		c.Target.Hidden = true
		e := Edit(c, "log.hide").Target(c.Target)
		// Once the fight has begun, players have seen them, and a gap tells nothing.
		if c.S.Phase != encounter.Waiting {
			return
		}
		if setup.CloseGap(c.S, c.Target) {
			e.Say("log.renumbered").Give("name", c.Target.Label())
		}
	})
}

func readSetSide(in *input) (terms, error) {
	side, neutral := in.S.SideNamed(in.Text("side")), in.Bool("neutral")
	return command.Always(func(c *order) {
		was, now := *c.Target.Profile, c.Target.Edit()
		now.Side, now.Neutral = side, neutral
		c.S.Link()
		if neutral != was.Neutral {
			c.S.Reseat(c.Target)
		} else if side != was.Side {
			c.S.Rules.Defect(c.Target)
		}
		if neutral {
			Edit(c, "log.setNeutral").Target(c.Target).Side(side)
		} else {
			Edit(c, "log.setSide").Target(c.Target).Side(side)
		}
	})
}

func readSetOptions(in *input) (terms, error) {
	patch := in.Get("options")
	return command.Always(func(c *order) {
		s, old, r := c.S, c.S.Options, schema.Reader{}
		s.Options = r.Complete(s.Book.Options, schema.Merge(old, patch))
		ask.Must(fault.Under("options", fault.First(r.Mistakes...)))
		ask.Must(fault.Under("options", s.Configure()))
		for _, o := range s.Roster {
			if err := s.Derive(o); err != nil {
				ask.Must(messages.Invalid("options", "mistake.spoilsSheet", o.Label().As("who"), messages.Why(err)))
			}
		}
		var changes messages.Value
		for _, f := range s.Book.Options {
			if now := s.Options.Get(f.Name); now.JSON() != old.Get(f.Name).JSON() {
				changes = changes.Then(messages.Say("log.option", f.Label().As("label"), shownOption(f, now).As("value")))
			}
		}
		Edit(c, "log.setOptions").Give("changes", changes)
	})
}

// shownOption is an option's new value, or None for a table.
func shownOption(f *schema.Field, v *schema.Value) messages.Value {
	switch {
	case v == nil || v.Kind >= schema.IsList:
		return messages.Value{}
	case v.Kind == schema.IsBool && v.Num == 0:
		return messages.Say("log.off")
	case v.Kind == schema.IsBool:
		return messages.Say("log.on")
	case v.Kind == schema.IsNumber:
		return messages.Int(v.Num)
	case f.Type == schema.Choice:
		return f.ChoiceLabel(v.Str)
	}
	return messages.Text(v.Str)
}

func setRollerForms(s *encounter.State, _ *command.Combatant) []command.Form {
	other := setup.Rollers[1-slices.Index(setup.Rollers, s.Roller)]
	return []command.Form{{Samples: []*schema.Value{schema.TextOf("roller", other)}}}
}

func readSetRoller(in *input) (terms, error) {
	roller := in.Text("roller")
	return command.Always(func(c *order) {
		if c.Target == nil {
			c.S.Roller = roller
			Edit(c, "log.setRoller").Word("roller", roller)
		} else {
			c.Target.Edit().Roller = roller
			Edit(c, "log.setRollerFor").Word("roller", roller).Target(c.Target)
		}
	})
}

func readNote(in *input) (terms, error) {
	text, secret := in.Text("text"), in.Bool("secret")
	return command.Always(func(c *order) {
		e := c.S.Event("note").Say("log.note").Word("text", text)
		if secret {
			e.Only(events.Nobody, nil).Set("secret", messages.Bool(true))
		}
	})
}
