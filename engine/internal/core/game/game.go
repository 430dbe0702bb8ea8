// Package game puts a rule set together from its own parts and the commands that every game has: the GM's, and those
// for turns, places and the evening.
package game

import (
	"slices"

	"github.com/fray-engine/fray/engine/internal/core/command"
	"github.com/fray-engine/fray/engine/internal/core/cues"
	"github.com/fray-engine/fray/engine/internal/core/encounter"
	"github.com/fray-engine/fray/engine/internal/core/events"
	"github.com/fray-engine/fray/engine/internal/core/roster"
	"github.com/fray-engine/fray/engine/internal/core/schema"
	"github.com/fray-engine/fray/engine/internal/core/setup"
	"github.com/fray-engine/fray/engine/internal/core/tactics"
	"github.com/fray-engine/fray/engine/internal/core/terrain"
)

// Game is a rule set. Its words are the messages whose keys start with its id.
type Game struct {
	encounter.Book
	Name string
	// DamageStyle is "bubbles" or "bar".
	DamageStyle string
	// MaxDamageField and DamageField name a sheet's maximum and its wounds. Without them a balance scales nobody.
	MaxDamageField, DamageField string
	// Rulings name the house rules that have no number to change.
	Rulings []string
	Verbs   []*command.Verb
	// Answers are the fields that the game's questions ask for.
	Answers []*schema.Field
	// Questions are those of its kinds that have a role.
	Questions []Question
	// Events are the kinds that the game adds to the shared ones.
	Events []events.Kind
	// Names are the built-in words that its default options store.
	Names []string
	// Example is the book's worked example as JSON: its name, setup and begin command.
	Example string
	// Powers is the ready-made gear as JSON, if it has any: each one's id, the sheet's list for it, and the gear
	// less its name.
	Powers string
	Makers []Maker
	// Rate is nil unless the game grades its creatures by their numbers.
	Rate  func(c *roster.Combatant) []encounter.Fact
	Plain tactics.Plain
	// Grade is nil in a game whose book grades no fights. It returns nil for one that the book cannot grade.
	Grade func(s *encounter.State) *BookDifficulty
	// Rally is nil in a game where allies cannot help an attack.
	Rally tactics.Rally
	// Cues is filled in when the game is assembled.
	Cues *cues.Script
}

// SharedRulings are the house rules with no number that every game has.
var SharedRulings = []string{"delaying", "giving", "resting", "areas", "powers", "terrain"}

// Assemble adds what every game has to g's own description, and gives every field the keys of its words.
func Assemble(g *Game) *Game {
	g.Sheet = append(schema.Keyed(g.Game+".sheet", g.Sheet...), roster.TemporaryField, tactics.SheetField)
	g.Summoner = setup.Summoner{}
	g.Options = slices.Concat(schema.Keyed(g.Game+".option", g.Options...), encounter.SharedOptions(g.Vocabulary))
	g.Answers = schema.Keyed(g.Game+".answer", g.Answers...)
	g.Combatant = setup.CombatantFields(&g.Book)
	g.Map = terrain.Field(g.Vocabulary)
	g.Setup = append(setup.Fields(&g.Book), cues.Field, g.Map)
	g.Verbs = slices.Concat(complete(g.Game+".command.", g.Verbs), complete("command.", sharedVerbs(&g.Book, g.Answers)))
	for i, v := range g.Verbs {
		v.Index = i
	}
	for _, m := range g.Makers {
		schema.Keyed(g.Game+".maker."+m.ID, m.Fields...)
	}
	if move := g.Verb("move"); move != nil {
		move.Door = g.Verb("useDoor")
	}
	g.Cues = cues.Of(g.Verbs)
	g.Script = g.Cues
	g.Events = append(g.Events, events.Shared...)
	return g
}

func complete(prefix string, verbs []*command.Verb) []*command.Verb {
	for _, v := range verbs {
		v.Key = prefix + v.Type
		v.Fields = slices.Concat([]*schema.Field{command.TypeField}, command.WithSide(schema.Keyed(v.Key, v.Fields...)),
			[]*schema.Field{command.DiceField, command.ForceField})
	}
	return verbs
}

// Verb returns the command of this type, or nil.
func (g *Game) Verb(kind string) *command.Verb {
	for _, v := range g.Verbs {
		if v.Type == kind {
			return v
		}
	}
	return nil
}
