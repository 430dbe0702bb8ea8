package game

import (
	"slices"

	"github.com/fray-engine/fray/engine/internal/core/ask"
	"github.com/fray-engine/fray/engine/internal/core/command"
	"github.com/fray-engine/fray/engine/internal/core/encounter"
	"github.com/fray-engine/fray/engine/internal/core/schema"
	"github.com/fray-engine/fray/engine/internal/text/messages"
)

// armorVerbs has none for a game in which nothing is worn.
func armorVerbs(b *encounter.Book) []*command.Verb {
	if b.Wardrobe == nil {
		return nil
	}
	pieces := b.Wardrobe.Pieces
	return []*command.Verb{{
		Type: "giveArmor", Group: "item", Aim: command.AtFriend, Tends: true, Read: readGiveArmor, Forms: armorForms,
		Fields: fields{
			giverField, command.TargetField,
			{Name: "piece", Type: schema.Choice, Choices: pieces, ChoiceKey: b.Game + ".worn", Default: `"` + pieces[0] + `"`},
			b.Wardrobe.Rating,
		},
	}}
}

func armorForms(s *encounter.State, actor *command.Combatant) (forms []command.Form) {
	if s.Running() {
		return nil
	}
	for i, piece := range s.Book.Wardrobe.Pieces {
		if worn := s.Worn(actor, i); worn != nil {
			label := messages.Say("form.giveWeapon", s.Book.Wardrobe.Label(i, worn).As("gear"))
			form := command.Settling(label, i, "piece", piece)
			form.Unused = "rating"
			forms = append(forms, form)
		}
	}
	return forms
}

// outfitting is a piece of armor changing hands. With is its place in the wardrobe, and the rating is set when it comes
// from nobody.
type outfitting struct{ rating *schema.Value }

func readGiveArmor(in *input) (terms, error) {
	in.With = command.Choice(max(0, slices.Index(in.S.Book.Wardrobe.Pieces, in.Text("piece"))))
	switch {
	case in.Actor == nil && !in.Viewer.GM():
		return nil, messages.Refused("actor", "why.fromNobody")
	case in.Has("rating") == (in.Actor != nil):
		return nil, messages.Invalid("rating", "why.rating")
	}
	return outfitting{in.Get("rating")}, nil
}

func (outfitting) Check(c *order) {
	if c.S.Running() {
		c.Restrict("actor", nil, "why.armorInFight").Obvious()
	}
	needsTaker(c)
	switch {
	case c.Actor == nil:
	case c.S.Worn(c.Actor, c.With.Choice()) == nil:
		c.Refuse("actor", c.Actor, "why.notWorn")
	case !looted(c):
		c.NeedsAction()
	}
	// Wearing another's choice of armor can be for the worse, and gives them one's own.
	if !c.Viewer.Commands(c.Target) {
		c.Refuse("target", c.Target, "why.dressOthers")
	}
}

// Run leaves what the target wore with whoever it came from, so that nothing is lost.
func (o outfitting) Run(c *order) {
	s, piece := c.S, c.With.Choice()
	worn, old := schema.ObjectOf("", o.rating), s.Worn(c.Target, piece)
	if c.Actor != nil {
		worn = s.Worn(c.Actor, piece)
		ask.Must(s.Wear(c.Actor, piece, old))
	}
	ask.Must(s.Wear(c.Target, piece, worn))
	e := logGift(c, s.Book.Wardrobe.Label(piece, worn), 1)
	if old != nil {
		e.Give("old", s.Book.Wardrobe.Label(piece, old)).Say("log.takesOff")
	}
}
