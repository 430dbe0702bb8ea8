package guildsmen

import (
	"github.com/fray-engine/fray/engine/internal/core/roster"
	"github.com/fray-engine/fray/engine/internal/core/schema"
	"github.com/fray-engine/fray/engine/internal/core/setup"
	"github.com/fray-engine/fray/engine/internal/text/messages"
)

var _ setup.Warner = (*fight)(nil)

func (*fight) Innate() []string { return []string{"unarmed"} }

func (*fight) WarnOfSheet(base *roster.Combatant, sheet setup.Spot) {
	c := of(base)
	sheet.WarnIf(c.overburdened, "armor", "guildsmen.warning.heavyArmor")
	sheet.WarnIf(c.Player && sheet.Int("modifier") != 0, "modifier", "guildsmen.warning.modifier")
	for i := range c.weapons {
		w := &c.weapons[i]
		row := sheet.Row("weapons", i, w.Label)
		row.WarnIf(w.heavy && c.scores[tough] < heavyTough, "weight", "guildsmen.warning.heavyWeapon")
		row.WarnIf(w.harmless && len(w.Causes)+len(c.Traits) == 0, "harmless", "guildsmen.warning.harmless")
		row.WarnIf(row.Has("used") && w.Uses == 0, "used", "guildsmen.warning.used")
	}
	for i := range c.casts {
		w := &c.casts[i]
		row := sheet.Row("abilities", i, w.Label)
		row.WarnIf(row.Has("used") && w.Uses == 0, "used", "guildsmen.warning.used")
		row.WarnIf(w.nextRound && w.Summons == nil, "nextRound", "guildsmen.warning.nextRound")
		row.WarnIf(w.SparesPack && c.Pack.Kind == "", "spares", "guildsmen.warning.noPack")
		c.warnOfSpell(row, w)
	}
	for i, v := range sheet.Get("specialties").List() {
		row := sheet.Row("specialties", i, messages.Say(scoreKey+"."+v.Text("skill")))
		row.WarnIf(!v.Has("primary") && !v.Has("secondary"), "", "guildsmen.warning.noSpecialty")
		row.WarnIf(v.Has("primary") && schema.Alike(v.Text("primary"), v.Text("secondary")),
			"secondary", "guildsmen.warning.sameSpecialty")
	}
}

func (f *fight) WarnOfEffect(e setup.Spot) {
	bit := f.Book.Bit(e.Text("condition"))
	e.WarnIf(e.Has("amount") && bit&(recurring|knockedBack|grappled) == 0, "amount", "guildsmen.warning.amount")
	warnOfPoison(e, bit)
	e.WarnIf(bit == knockedBack && f.Book.Rounds(e.Value) > 0, "", "guildsmen.warning.knockedBack")
}
