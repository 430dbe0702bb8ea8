package guildsmen

import (
	"github.com/fray-engine/fray/engine/internal/core/command"
	"github.com/fray-engine/fray/engine/internal/core/encounter"
	"github.com/fray-engine/fray/engine/internal/core/events"
	"github.com/fray-engine/fray/engine/internal/core/roster"
)

// dim gives a sight check disadvantage if it is made in smoke or through it. Any obscured zone counts as smoke (G46).
func (f *fight) dim(k *check, obscured bool) {
	if obscured {
		f.hinder(k, -2, events.Reason{Key: "guildsmen.reason.smoke"}, "")
	}
}

// itemForms lists the use of each item. Smoke and its like are thrown with no roll (G46).
func itemForms(s *encounter.State, actor *roster.Combatant) []command.Form {
	forms := command.ItemForms(s, actor)
	for i := range forms {
		forms[i].Sure = forms[i].Sure || actor.Items[i].OnlyLeaves()
	}
	return forms
}
