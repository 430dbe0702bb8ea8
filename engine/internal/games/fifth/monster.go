package fifth

import (
	"slices"

	"github.com/fray-engine/fray/engine/internal/core/ask"
	"github.com/fray-engine/fray/engine/internal/core/encounter"
	"github.com/fray-engine/fray/engine/internal/core/roster"
	"github.com/fray-engine/fray/engine/internal/core/schema"
	"github.com/fray-engine/fray/engine/internal/core/traits"
	"github.com/fray-engine/fray/engine/internal/text/fault"
	"github.com/fray-engine/fray/engine/internal/text/jsontext"
	"github.com/fray-engine/fray/engine/internal/text/messages"
)

// What stat blocks have, beyond what a trait can say. Anyone's sheet may have it.

var monsterFields = rare(
	multiattackField, headsField, flag("redirects"),
	&schema.Field{Name: "legendaryUses", Type: schema.Integer, Max: 20},
	&schema.Field{Name: "legendaryResistance", Type: schema.Integer, Max: 20},
	&schema.Field{Name: "resistanceSpent", Type: schema.Integer, Max: 20},
	&schema.Field{Name: "tags", Type: schema.List, Max: 20, Item: &schema.Field{
		Name: "tag", Key: "field.name", Type: schema.Text,
	}},
	&schema.Field{Name: "regeneration", Type: schema.Object, Fields: []*schema.Field{
		{Name: "amount", Type: schema.Integer, Min: 1, Required: true}, damageTypeList("stoppedBy"), flag("rises"),
	}},
	damageTypeList("absorbs"),
	&schema.Field{Name: "withered", Type: schema.Integer},
	flag("undeadFortitude"), flag("evasion"), flag("elusive"), flag("reactive"),
	flag("mingles"), flag("hauls"), flag("unseen"),
)

func rare(fields ...*schema.Field) []*schema.Field {
	for _, f := range fields {
		f.Advanced = true
	}
	return fields
}

// monster is that part of a sheet.
type monster struct {
	routines                        []routine
	legendaryUses, legendaryResists int
	heads                           *schema.Value
	redirects                       bool
	legends                         []*gear
	// kinds is their type and their tags.
	kinds, absorbs, stoppedBy                 []string
	regenerates                               int
	rises, fortitude, evades                  bool
	elusive, reactive, mingles, hauls, unseen bool
}

// toll is what outlasts a turn.
type toll struct {
	// withered is how far their Hit Point maximum has fallen, and resisted how often they have chosen to save.
	withered, resisted int
	// gulped is the damage that they have taken from within, in the turn under way.
	gulped int
	// latched is whom they cling to.
	latched roster.Key
	necks
}

func (t *toll) record(r *jsontext.Record) {
	r.Int("withered", &t.withered)
	r.Int("resisted", &t.resisted)
	r.Int("gulped", &t.gulped)
	r.Int("latched", &t.latched)
	t.necks.record(r)
	r.Require(min(t.withered, t.resisted, t.gulped) >= 0)
}

func (f *fight) readMonster(c *fighter, r *traits.Reader) error {
	v, regeneration := c.Sheet, c.Sheet.Get("regeneration")
	c.monster = monster{
		legendaryUses: v.Int("legendaryUses"), legendaryResists: v.Int("legendaryResistance"),
		kinds: append(typesIn(v, "tags"), traits.DamageType(v.Text("type"))), absorbs: typesIn(v, "absorbs"),
		regenerates: regeneration.Int("amount"), stoppedBy: typesIn(regeneration, "stoppedBy"),
		rises: regeneration.Bool("rises"),
		heads: v.Get("heads"), redirects: v.Bool("redirects"),
		fortitude: v.Bool("undeadFortitude"), evades: v.Bool("evasion"), elusive: v.Bool("elusive"),
		reactive: v.Bool("reactive"), mingles: v.Bool("mingles"), hauls: v.Bool("hauls"), unseen: v.Bool("unseen"),
	}
	if c.Player && !v.Has("type") {
		c.kinds = append(c.kinds, "humanoid")
	}
	for _, g := range slices.Concat(c.weapons, c.abilities) {
		if err := c.readRiders(g, r); err != nil {
			return fault.Under(schema.Index(g.List, g.Row), err)
		}
		if g.takes == legendary {
			g.place, c.legends = len(c.legends), append(c.legends, g)
		}
	}
	if len(c.legends) > mostLegends {
		return messages.TooMuch("abilities", "fifth.limit.legendary", messages.Num("n", mostLegends))
	}
	return fault.Under("multiattack", c.readMultiattack())
}

// gearOf finds c's own form of some shared gear, or returns nil.
func (c *fighter) gearOf(shared *roster.Gear) *gear {
	switch {
	case shared == nil:
	case shared.List == "weapons" && shared.Row < len(c.weapons):
		return c.weapons[shared.Row]
	case shared.List == "abilities" && shared.Row < len(c.abilities):
		return c.abilities[shared.Row]
	}
	return nil
}

// Mendable leaves out what has been taken off c's maximum.
func (f *fight) Mendable(c *roster.Combatant) int { return max(0, c.Damage-of(c).withered) }

// monsterTurn starts c's turn for what they regain.
func (f *fight) monsterTurn(c *fighter) {
	if c.snaps = 0; c.latched != 0 {
		f.suck(c)
	}
	if c.regenerates == 0 || c.Damage <= c.withered || !c.Active() && !c.lying() {
		return
	}
	switch stopped := slices.ContainsFunc(c.stoppedBy, c.HasTaken); {
	case stopped && c.lying():
		f.SetStatus(c.base(), roster.Dead, "")
	case stopped:
		f.Ruling("fifth.log.noRegeneration", "").Target(c.base())
	default:
		f.Ruling("fifth.log.regenerates", "").Target(c.base())
		f.Heal(c.base(), c.regenerates, "")
	}
}

// lying reports whether c is at 0 Hit Points, and may yet regenerate.
func (c *fighter) lying() bool { return c.rises && c.Status == roster.Unconscious && c.Left() == 0 }

// Finish is the end of those who lie so when the fight is over, since the victors have all the time they need.
func (f *fight) Finish() {
	for _, o := range f.Roster {
		if of(o).lying() && o.Side != f.Winner {
			f.SetStatus(o, roster.Dead, "finishing")
		}
	}
}

// soaks reports whether c takes no damage of this type, and notes it to be regained once the blow has landed.
func (f *fight) soaks(c *fighter, damageType string, amount int) bool {
	if len(c.absorbs) == 0 || !listed(c.absorbs, damageType) {
		return false
	}
	f.soaked = amount
	return true
}

// endures is Undead Fortitude: a Constitution save against 5 and the damage, to stay up with 1 Hit Point.
func (f *fight) endures(c *fighter, b *encounter.Blow) bool {
	if !c.fortitude || b.Critical || f.Dealt("radiant") {
		return false
	}
	f.forced = traits.Save{With: "constitution", Key: "constitution", Against: 5 + b.Taken}
	if !f.save(savingThrow{Save: &f.forced, by: c}) {
		return false
	}
	c.Damage, b.Drops = c.MaxDamage-1, false
	f.Ruling("fifth.log.fortitude", "").Target(c.base())
	return true
}

// evading reports whether c takes nothing on a success against this save, and half on a failure.
func (c *fighter) evading(save *traits.Save) bool {
	return c.evades && save.Half && save.Key == "dexterity" && !c.Has(cannotAct) && c.Active()
}

// meanOf is that of plain dice, and of others only their flat part.
func meanOf(a *ask.Amount) float64 {
	if a == nil {
		return 0
	}
	count, sides, _, _ := a.Expr.Plain()
	return float64(count*(sides+1))/2 + float64(a.Flat)
}

func (f *fight) monsterFacts(card *encounter.Card, c *fighter) {
	if c.legendaryResists > 0 {
		card.Add("fifth.sheet.legendaryResistance", outOf(c.legendaryResists-c.resisted, c.legendaryResists))
	}
	if c.withered > 0 {
		card.Mark("fifth.fact.maximum", messages.Numeral(c.MaxDamage-c.withered))
	}
	if c.heads != nil {
		card.Mark("fifth.sheet.heads", messages.Numeral(c.headCount()))
	}
	if len(c.routines) > 0 {
		card.Add("fifth.sheet.multiattack", c.routinesText())
	}
}
