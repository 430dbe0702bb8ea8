package fifth

import (
	"cmp"
	"slices"

	"github.com/fray-engine/fray/engine/internal/core/ask"
	"github.com/fray-engine/fray/engine/internal/core/command"
	"github.com/fray-engine/fray/engine/internal/core/encounter"
	"github.com/fray-engine/fray/engine/internal/core/events"
	"github.com/fray-engine/fray/engine/internal/core/roster"
	"github.com/fray-engine/fray/engine/internal/core/schema"
	"github.com/fray-engine/fray/engine/internal/text/fault"
	"github.com/fray-engine/fray/engine/internal/text/messages"
)

// offerKind is the question that asks whether someone reacts.
const offerKind = "react"

var modeField = gearField(
	schema.Field{Name: "mode", Type: schema.Choice, Choices: []string{"ask", "always", "never"}, Required: true},
)

var setReactionVerb = &command.Verb{
	Type: "setReaction", Group: "other", Read: readSetReaction, Forms: setReactionForms,
	Fields: command.ByActor(&schema.Field{Name: "reaction", Type: schema.Text, Required: true}, modeField),
}

// prompt is a kind of chance that someone may be asked about. Its id is its key in a sheet's "reactions".
type prompt struct {
	id    string
	label *messages.Value
	// text is the key of the question, which is about "who", "other" and "gear".
	text string
}

var (
	opportunity = prompt{"opportunityAttack", new(messages.Say("fifth.prompt.opportunityAttack")), "fifth.ask.opportunity"}
	readiness   = prompt{"readied", new(messages.Say("fifth.prompt.readied")), "fifth.ask.readied"}
)

// prompts lists all that c may be asked about.
func (c *fighter) prompts() []prompt {
	all := append([]prompt{opportunity, readiness}, c.legendPrompts()...)
	if c.Player {
		all = append(all, inspiration)
	}
	if slices.ContainsFunc(c.weapons, func(w *gear) bool { return w.mastery == "push" || w.mastery == "topple" }) {
		all = append(all, masteryPrompt)
	}
	if c.Sheet.Has("hitDie") {
		all = append(all, hitDice)
	}
	for _, g := range slices.Concat(c.weapons, c.abilities) {
		if g.asked() {
			all = append(all, prompt{id: g.ID, label: &g.Label})
		}
	}
	return all
}

// mode is c's setting for a prompt, or "".
func (c *fighter) mode(id string) string {
	if it := c.Sheet.Get("reactions").Like(id); it != nil {
		return it.Str
	}
	return ""
}

// offers reports whether c takes a chance: by their setting, or else by their answer, whose default is usual.
func (f *fight) offers(c *fighter, p prompt, other *fighter, usual bool) bool {
	offer := encounter.Offer{Kind: offerKind, Text: p.text, Label: p.label, Usual: usual}
	if other != nil {
		offer.Other = other.base()
	}
	mode := c.mode(p.id)
	return mode == "always" || mode != "never" && f.Takes(c.base(), offer)
}

// cannotReact is the reason why c could take no reaction even if they had one left, or "".
func (f *fight) cannotReact(c *fighter) string {
	if f.lasts(c).is(noReactions) {
		return "fifth.why.noReactions"
	}
	return cmp.Or(f.Unable(c.base()), f.Stunned(c.base()))
}

func (f *fight) mayReact(c *fighter) bool { return c.Active() && !c.reacted && f.cannotReact(c) == "" }

// reacts is offers for a reaction, which it spends (F1).
func (f *fight) reacts(c *fighter, p prompt, other *fighter, usual bool) bool {
	if !f.mayReact(c) || !f.offers(c, p, other, usual) {
		return false
	}
	c.reacted = f.Running()
	return true
}

// retaliate has c attack as a reaction, in the midst of another's command.
func (f *fight) retaliate(c, target *fighter, w *gear, sentence string) {
	subject := f.Subject
	f.Subject = target.base()
	if c.Hidden {
		f.Reveal(c.base())
	}
	f.Action(c.base(), "reaction", sentence).Target(target.base())
	f.Use(c.base(), w.Gear)
	f.strike(f.aim(c, target, w))
	f.Subject = subject
}

func setReactionForms(_ *encounter.State, actor *roster.Combatant) (forms []command.Form) {
	c := of(actor)
	for i, p := range c.prompts() {
		mode := cmp.Or(c.mode(p.id), "ask")
		label := messages.Say("fifth.form.setReaction", p.label.As("gear"), modeField.ChoiceLabel(mode).As("mode"))
		form := command.Settling(label, i, "reaction", p.id)
		form.Samples = []*schema.Value{schema.TextOf("mode", mode)}
		forms = append(forms, form)
	}
	return forms
}

// readSetReaction writes the setting to the sheet, so that it follows them from fight to fight.
func readSetReaction(in *command.Input) (command.Terms, error) {
	prompts, mode := of(in.Actor).prompts(), in.Text("mode")
	var ids []string
	for _, p := range prompts {
		ids = append(ids, p.id)
	}
	at, err := schema.Match(in.Text("reaction"), ids, "choice")
	if err != nil {
		return nil, fault.Under("reaction", err)
	}
	in.With = command.Choice(at)
	return command.Always(func(c *order) {
		patch := schema.ObjectOf("", schema.ObjectOf("reactions", schema.TextOf(ids[at], mode)))
		ask.Must(c.S.SetSheet(c.Actor, schema.Merge(c.S.SheetOf(c.Actor), patch), patch))
		e := c.S.Action(c.Actor, "setReaction", "fifth.log.setReaction").Only(events.Own, c.Actor)
		e.Label("gear", prompts[at].label).Give("mode", modeField.ChoiceLabel(mode))
	})
}
