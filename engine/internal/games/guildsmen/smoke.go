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

// onlyLeaves reports whether an item does nothing but leave a zone, so that there is nobody for it to hit (G46).
func onlyLeaves(it *roster.Item) bool {
	return it.Leaves != nil && !it.Hurts && !it.Follows && len(it.Causes) == 0
}

func itemForms(s *encounter.State, actor *roster.Combatant) []command.Form {
	forms := command.ItemForms(s, actor)
	for i := range forms {
		forms[i].Sure = forms[i].Sure || onlyLeaves(&actor.Items[i])
	}
	return forms
}
