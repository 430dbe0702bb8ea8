package setup

import (
	"slices"

	"github.com/fray-engine/fray/engine/internal/core/roster"
	"github.com/fray-engine/fray/engine/internal/text/messages"
)

// save looks for one that is rolled with a name of the table's own, which is on nobody's sheet.
func (s *search) save(owner Spot) {
	p := owner.In("save")
	with := p.Text("with")
	if with == "" || slices.Contains(s.Book.Score.Choices, with) {
		return
	}
	known := slices.ContainsFunc(s.Roster, func(c *roster.Combatant) bool {
		return c.Sheet.Get("saves").Like(with) != nil
	})
	p.WarnIf(!known, "with", "warning.unknownSave", messages.Text(with).As("word"))
}

// powers looks for the fields of a Power that do nothing on the gear that has them.
func (s *search) powers(c *roster.Combatant, sheet Spot) {
	look := func(g *roster.Gear, damages bool) Spot {
		p := sheet.Row(g.List, g.Row, g.Label)
		p.WarnIf(p.Has("shape") && g.Radius == 0, "shape", "warning.needsRadius")
		p.WarnIf(g.Spares && g.Radius == 0, "spares", "warning.needsRadius")
		p.WarnIf(g.Spares && g.Radius > 0 && (g.Friendly || g.Raises), "spares", "warning.sparesItsOwn")
		p.WarnIf(g.Drain > 0 && !damages, "drain", "warning.needsDamage")
		p.In("save").WarnIf(g.Save.Half && !damages, "half", "warning.needsDamage")
		p.WarnIf(g.Recharge > 0 && g.Uses == 1, "recharge", "warning.neverRecharges")
		return p
	}
	for i := range c.Weapons {
		p := look(&c.Weapons[i], true)
		p.WarnIf(p.Has("save"), "save", "warning.weaponSave")
		p.WarnIf(p.Bool("raises"), "raises", "warning.weaponRaises")
		p.WarnIf(p.Has("heals"), "heals", "warning.healsTarget")
	}
	for i := range c.Items {
		look(&c.Items[i].Gear, c.Items[i].Hurts)
	}
	// A game may have added forms of its own after the sheet's.
	for i := range c.Sheet.Get("abilities").List() {
		b := &c.Abilities[i]
		p := look(&b.Gear, b.Damage != nil || b.Rolls)
		p.WarnIf(p.Text("attack") != "none" && !b.Rolls, "attack", "warning.noAttackRoll")
		p.WarnIf(p.Bool("self") && !b.Self, "self", "warning.notSelf")
		p.WarnIf(b.Raises && b.Damage != nil, "damage", "warning.raisesUnhurt")
		p.WarnIf(b.Inert && len(b.Causes) == 0, "", "warning.idleAbility")
		p.WarnIf(b.Friendly && b.Damage != nil, "damage", "warning.friendly")
		p.WarnIf(b.Strikes() && b.Heals != nil, "heals", "warning.healsTarget")
	}
}
