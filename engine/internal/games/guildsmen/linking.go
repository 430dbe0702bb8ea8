package guildsmen

import (
	"slices"

	"github.com/fray-engine/fray/engine/internal/core/command"
	"github.com/fray-engine/fray/engine/internal/core/roster"
	"github.com/fray-engine/fray/engine/internal/core/schema"
	"github.com/fray-engine/fray/engine/internal/text/messages"
)

// maxLinked keeps a linked casting's odds within what can be weighed.
const maxLinked = 12

var linkedField = &schema.Field{
	Name: "linked", Type: schema.List, Max: maxLinked, Item: command.Someone, Narrow: true, Among: schema.Allies,
}

// readLinked reads who is to link, less any who declined.
func (k *casting) readLinked(in *command.Input) {
	k.named = true
	for _, o := range readHelpers(in, "linked") {
		if o != in.Actor && !slices.Contains(k.linked, o) {
			k.linked, in.With = append(k.linked, o), in.With.Jointly()
		}
	}
}

// circle appends those who are to link: whom the command names, or else every ally who would add to it.
func (k *casting) circle(room []*roster.Combatant, c *order) []*roster.Combatant {
	if k.named || !c.With.Joint() {
		return append(room, k.linked...)
	}
	return fightOf(c).adepts(room, c.Actor, true)
}

// adepts appends the caster's allies whose spirit would add to a casting. With near, only those in touch.
func (f *fight) adepts(room []*roster.Combatant, caster *roster.Combatant, near bool) []*roster.Combatant {
	for _, o := range f.Roster {
		able := o.Ally(caster) && of(o).now().scores[spirit] > 0 && !o.Unseen() && f.cannotLink(of(o)) == ""
		if able && len(room) < maxLinked && (!near || f.inTouch(caster, o)) {
			room = append(room, o)
		}
	}
	return room
}

func (f *fight) inTouch(caster, o *roster.Combatant) bool {
	return !f.Running() || f.Within(caster, o, f.Settings.Nearby)
}

// cannotLink is the reason why someone cannot lend their spirit, which takes no action of theirs.
func (f *fight) cannotLink(o *fighter) string {
	if f.Waits(o.base()) {
		return "guildsmen.why.surprised"
	}
	return f.idle(o, 0)
}

// mayLink checks those who are to link (G44).
func (k *casting) mayLink(c *order, s *spell) {
	var room [maxLinked]*roster.Combatant
	f, circle := fightOf(c), k.circle(room[:0], c)
	switch {
	case !s.rolled():
		c.Refuse("linked", c.Actor, "guildsmen.why.noCasting").Gear(k.Gear(c))
	case len(circle) == 0:
		c.Refuse("actor", c.Actor, "guildsmen.why.noAlly")
	}
	for _, o := range circle {
		if o.Enemy(c.Actor) && (c.Listing || !c.Viewer.GM()) {
			c.Refuse("linked", o, "why.notAlly")
		}
		c.Restrict("linked", o, f.cannotLink(of(o)))
		if !f.inTouch(c.Actor, o) {
			c.Restrict("linked", o, "guildsmen.why.outOfTouch").Other(c.Actor)
		}
	}
}

// link has each make a spirit check of 10, the caster first. Whoever fails is left out, and without the caster there
// is no link (G44).
func (k *casting) link(c *order) {
	var room [maxLinked]*roster.Combatant
	f, caster, circle := fightOf(c), of(c.Actor), k.circle(room[:0], c)
	for _, o := range circle {
		c.Confer(o, c.Actor, "guildsmen.ask.link")
	}
	f.Action(c.Actor, "link", "guildsmen.log.link").House("linking")
	open := f.passes(caster, spirit, given{}, 0, difficult, "")
	for _, o := range circle {
		if f.passes(of(o), spirit, given{}, 0, difficult, "") && open {
			of(o).linked, caster.linked = true, true
			f.Ruling("guildsmen.log.linked", "").Actor(o).Target(c.Actor)
		}
	}
	if !caster.linked {
		f.Ruling("guildsmen.log.alone", "linking").Actor(c.Actor)
	}
}

// unlink follows the casting.
func (f *fight) unlink() {
	for _, o := range f.Roster {
		of(o).linked = false
	}
}

// linkedSpirit is what the others add to a linked caster's roll.
func (f *fight) linkedSpirit(caster *fighter) (sum int) {
	for i := 0; caster.linked && i < len(f.Roster); i++ {
		if o := of(f.Roster[i]); o.linked && o != caster && o.Active() {
			sum += o.now().scores[spirit]
		}
	}
	return sum
}

// backlash deals the shortfall of a failed casting to each who is linked, whatever their armor (G44). One at
// someone hidden costs nothing, since that would tell that they are there.
func (f *fight) backlash(caster *fighter, shortfall int) {
	for i := 0; caster.linked && f.Offstage == nil && i < len(f.Roster); i++ {
		if o := f.Roster[i]; of(o).linked && o.Active() {
			f.Cite("linking")
			b := f.Blow(nil, o, shortfall, "")
			b.Cause = "link"
			f.Deal(b)
		}
	}
}

// linkedForm is a casting with every ally in touch who would add to it. If none is in touch it names those further off,
// so that its refusal says why.
func (f *fight) linkedForm(actor *roster.Combatant, i int) (form command.Form, found bool) {
	circle := f.adepts(nil, actor, true)
	if len(circle) == 0 {
		circle = f.adepts(nil, actor, false)
	}
	ids, names := schema.ListOf("linked"), messages.ListOf()
	for _, o := range circle {
		ids.Items, names.Items = append(ids.Items, roster.GM.Member("", o)), append(names.Items, o.Label())
	}
	form = castingForm("guildsmen.form.castLinked", actor, i, names.As("others"))
	form.With, form.Settled = form.With.Jointly(), append(form.Settled, ids)
	return form, len(circle) > 0
}
