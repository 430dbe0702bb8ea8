package views

import (
	"github.com/fray-engine/fray/engine/internal/core/board"
	"github.com/fray-engine/fray/engine/internal/core/encounter"
	"github.com/fray-engine/fray/engine/internal/core/roster"
	"github.com/fray-engine/fray/engine/internal/core/schema"
	"github.com/fray-engine/fray/engine/internal/text/messages"
)

// Power is a weapon, an ability or an item that can run out or is free.
type Power struct {
	ID string
	// List is the sheet's list that holds it: "weapons", "abilities" or "items".
	List  string
	Label messages.Value
	// Ready is false while it is used up or waits to recharge, or is free and has been used in this turn.
	Ready bool
	// Uses and Left are set if it works only so many times a fight.
	Uses int `shape:"optional"`
	Left int `with:"Uses"`
	// Recharge is the least d6 that restores it, and Spent whether it waits for that.
	Recharge int  `shape:"optional"`
	Spent    bool `with:"Recharge"`
	Free     bool `shape:"optional"`
}

func powersOf(s *encounter.State, c *roster.Combatant) (all []Power) {
	for _, g := range c.Powers {
		if g.Limited() || g.Free {
			ready := c.Lacks(g) == "" && (!s.HasTurn(c) || !c.HadFree(g))
			all = append(all, Power{g.ID, g.List, g.Label, ready, g.Uses, c.UsesLeft(g), g.Recharge, c.Recharging(g), g.Free})
		}
	}
	return all
}

// saveOf is the save that ends a condition. Its number is the secret of the side that caused it.
func saveOf(s *encounter.State, it *roster.Condition, viewer *roster.Viewer) *schema.Value {
	if !it.Save.Repeat {
		return nil
	}
	save := it.Save.Member()
	if !knowsSource(s, it, viewer) {
		save.Drop("against")
	}
	return save
}

// amountOf keeps a number to escape as secret as that of a save.
func amountOf(s *encounter.State, it *roster.Condition, viewer *roster.Viewer) int {
	if it.Bit&s.Book.Gripping != 0 && !knowsSource(s, it, viewer) {
		return 0
	}
	return it.Amount
}

// knowsSource reports whether a viewer may know the numbers of whoever caused a condition.
func knowsSource(s *encounter.State, it *roster.Condition, viewer *roster.Viewer) bool {
	source := s.Get(it.Source)
	return it.Source == 0 || viewer.GM() || source != nil && viewer.OnSide(source.Side) && viewer.Sees(source)
}

// measureArea adds whom an area would catch if it were aimed at a point, and the outline of a cone or a line.
func (l *lister) measureArea(action *Action, actor *roster.Combatant, gear *roster.Gear, at board.Place) {
	action.Caught = []string{}
	for _, c := range l.s.Catches(nil, actor, gear, at) {
		if l.viewer.Sees(c) {
			action.Caught = append(action.Caught, l.viewer.ID(c.ID))
		}
	}
	if gear.Shape >= board.Cone && actor.At.On && at != actor.At {
		beam := l.s.Beam(actor, gear, at)
		action.Outline = beam.Outline()
	}
}
