package commands

import (
	"slices"
	"strconv"

	"github.com/fray-engine/fray/engine/internal/command"
	"github.com/fray-engine/fray/engine/internal/encounter"
	"github.com/fray-engine/fray/engine/internal/fault"
	"github.com/fray-engine/fray/engine/internal/jsontext"
	"github.com/fray-engine/fray/engine/internal/messages"
	"github.com/fray-engine/fray/engine/internal/roster"
	"github.com/fray-engine/fray/engine/internal/schema"
	"github.com/fray-engine/fray/engine/internal/table"
)

// MaxRest is a year of hours.
const MaxRest = 24 * 365

func eveningVerbs(b *encounter.Book) []*command.Verb {
	// A thing is named by its id, or written out when it comes from nobody.
	thing := func(name, list string) *schema.Field {
		f := &schema.Field{Name: name, Type: schema.Text}
		if on := schema.Find(b.Sheet, list); on != nil {
			f.Or, f.Fields = schema.Object, on.Item.Fields
		}
		return f
	}
	return []*command.Verb{
		{
			Type: "give", Group: "item", Aim: command.AtFriend, Tends: true, Read: readGive, Forms: giveForms,
			Fields: fields{
				{Name: "actor", Type: schema.Combatant, Owned: true}, command.TargetField,
				thing("item", "items"), {Name: "count", Type: schema.Integer, Min: 1, Default: "1"}, thing("weapon", "weapons"),
			},
		},
		{
			Type: "rest", Group: "gm", Read: readRest, Forms: command.Sampled(schema.IntOf("hours", 8)),
			Fields: fields{
				{Name: "hours", Type: schema.Integer, Min: 1, Max: MaxRest, Required: true},
				{Name: "targets", Type: schema.List, Item: command.Someone, Narrow: true},
				{Name: "keepGoing", Key: "command.passTime.keepGoing", Type: schema.Boolean},
			},
		},
	}
}

func readRest(in *input) (terms, error) {
	hours, resting, keepGoing := in.Int("hours"), in.Listed, in.Bool("keepGoing")
	in.Listed = nil
	if !in.Has("targets") {
		resting = Resting(in.S)
	}
	return &rule{
		May: func(c *order) {
			mayPass(c)
			for _, o := range resting {
				if o.Status == roster.Dead || o.Status == roster.Coming {
					c.Refuse("targets", o, command.Out(o))
				}
			}
		},
		Does: func(c *order) { c.S.Rest(hours, resting, keepGoing) },
	}, withinClock(in.S, 3600*hours)
}

// Resting is who rests when the GM names nobody: all who live, but for beaten creatures, whose waking would resume the
// fight.
func Resting(s *encounter.State) roster.Roster {
	return slices.DeleteFunc(slices.Clone(s.Roster), func(c *command.Combatant) bool {
		beaten := !c.Player && s.Winner != "" && c.Side != s.Winner
		return beaten || c.Status == roster.Dead || c.Status == roster.Coming
	})
}

func giveForms(_ *encounter.State, actor *command.Combatant) (forms []command.Form) {
	for i := range actor.Items {
		form := command.Using("form.giveItem", i, "item", &actor.Items[i].Gear, messages.Int(actor.Counts[i]).As("n"))
		form.Unused = "weapon"
		forms = append(forms, form)
	}
	for i := range actor.Weapons {
		form := command.Using("form.giveWeapon", i, "weapon", &actor.Weapons[i])
		form.Sure = true
		forms = append(forms, form)
	}
	return forms
}

// gift is a weapon or some of an item changing hands. With no actor it comes from nobody.
type gift struct {
	// list is the sheet's, and thing its entry there.
	list  string
	thing *schema.Value
	count int
}

func readGive(in *input) (terms, error) {
	key, g := "item", gift{list: "items", count: in.IntOr("count", 1)}
	if in.Has("weapon") {
		key, g.list = "weapon", "weapons"
	}
	var err error
	switch given := in.Get(key); {
	case in.Has("item") == in.Has("weapon"):
		err = fault.Invalid("item", `Give either an "item" or a "weapon".`)
	case key == "weapon" && g.count > 1:
		err = fault.Invalid("count", "A weapon is given one at a time.")
	case in.Actor == nil && !in.Viewer.GM():
		err = messages.Refused("actor", "why.fromNobody")
	case in.Actor == nil:
		g.thing, g.count = given, in.IntOr("count", given.IntOr("count", 1))
	case given.Kind == schema.IsObject:
		err = fault.Invalid(key, "Name one that the actor has. Only what comes from nobody is written out.")
	case key == "weapon":
		in.With, err = in.Actor.FindCarried(given.Str)
	default:
		in.With, err = in.Actor.FindItem(given.Str)
	}
	return g, err
}

func (g gift) Check(c *order) {
	if c.Target.Status != roster.Fled || c.S.Running() {
		c.NeedsOther()
	}
	if c.Actor == nil {
		return
	}
	switch {
	case c.Target == c.Actor:
		c.Refuse("target", c.Actor, "why.self")
	case g.list == "weapons" && c.Actor.Weapons[c.With].Kind == "natural":
		c.Refuse("actor", c.Actor, "why.natural").Gear(&c.Actor.Weapons[c.With])
	case g.list == "items" && c.Actor.Counts[c.With] < g.count:
		c.Refuse("count", c.Actor, "why.tooFew").Gear(&c.Actor.Items[c.With].Gear).Count(c.Actor.Counts[c.With])
	}
	if looted(c) {
		return
	}
	c.NeedsAction()
	c.NeedsNearby()
	if g.list == "weapons" && !c.Actor.Holds(c.With) && c.S.Running() {
		c.Restrict("actor", c.Actor, "why.dropped")
	}
}

// looted reports whether the GM is taking from the fallen, which costs nobody an action.
func looted(c *order) bool { return c.Viewer.GM() && encounter.Beaten(c.Actor) }

func (g gift) Run(c *order) {
	thing, sentence := g.fromNobody(c), "log.receive"
	switch {
	case c.Actor == nil:
	case looted(c):
		thing, sentence = g.take(c), "log.loot"
	default:
		c.Spend()
		thing, sentence = g.take(c), "log.give"
	}
	gear := g.put(c, thing)
	e := c.S.Event("action").Actor(c.Actor).Target(c.Target).Text("action", "give").House("giving").Say(sentence)
	e.Label("gear", &gear.Label).Count("n", g.count)
}

// fromNobody is the thing as it was written out, or else the like of one that the target, anyone else or a ready-made
// has, or else one that is only a name.
func (g gift) fromNobody(c *order) *schema.Value {
	if g.thing == nil {
		return nil
	}
	if g.thing.Kind == schema.IsObject {
		return g.thing.Clone()
	}
	known := slices.Clip(c.Target.Sheet.Get(g.list).List())
	for _, o := range c.S.Roster {
		known = append(known, o.Sheet.Get(g.list).List()...)
	}
	for _, preset := range c.S.Book.Presets {
		sheet, _ := new(schema.Reader).Read(c.S.Book.Sheet, jsontext.Node(preset.Sheet))
		for _, it := range sheet.Get(g.list).List() {
			known = append(known, it.Set(schema.BoolOf("builtIn", true)))
		}
	}
	for _, it := range known {
		if schema.Alike(roster.GearID(it), g.thing.Str) || schema.Alike(it.Text("name"), g.thing.Str) {
			return it.Clone()
		}
	}
	return schema.ObjectOf("", schema.TextOf("name", g.thing.Str))
}

// take removes the thing from the actor's sheet, and returns it.
func (g gift) take(c *order) *schema.Value {
	sheet := c.S.SheetOf(c.Actor)
	list := sheet.Get(g.list)
	thing, gear := list.Items[c.With].Clone(), g.gear(c.Actor, c.With)
	if gear.Label.Kind == messages.Phrase {
		thing.Set(schema.BoolOf("builtIn", true))
	}
	if g.list == "items" {
		list.Items[c.With].Set(schema.IntOf("count", c.Actor.Counts[c.With]-g.count))
	} else {
		list.Items = slices.Delete(list.Items, c.With, c.With+1)
	}
	table.Must(c.S.SetSheet(c.Actor, sheet, nil))
	return thing
}

func (g gift) gear(c *command.Combatant, i int) *roster.Gear {
	if g.list == "items" {
		return &c.Items[i].Gear
	}
	return &c.Weapons[i]
}

// put adds the thing to the target's sheet: to a pile of the same item, or else under an id of its own.
func (g gift) put(c *order, thing *schema.Value) *roster.Gear {
	sheet := c.S.SheetOf(c.Target)
	list := schema.ListOf(g.list, sheet.Get(g.list).List()...)
	thing.Key = ""
	thing.Drop("dropped")
	at := slices.IndexFunc(list.Items, func(own *schema.Value) bool { return g.list == "items" && same(own, thing) })
	if at < 0 {
		thing.Drop("count")
		at, list.Items = len(list.Items), append(list.Items, apart(thing, list.Items))
	}
	if g.list == "items" {
		list.Items[at].Set(schema.IntOf("count", list.Items[at].Int("count")+g.count))
	}
	table.Must(c.S.SetSheet(c.Target, sheet.Set(list), nil))
	return g.gear(c.Target, at)
}

// same reports whether two items differ only in how many there are, and in an id that was made to tell them from a
// third.
func same(a, b *schema.Value) bool {
	bare := func(v *schema.Value) string {
		name := v.Text("name")
		if name == "" {
			name = v.Text("id")
		}
		v = v.Clone()
		for _, key := range []string{"id", "name", "count", "builtIn"} {
			v.Drop(key)
		}
		v.Key = ""
		return schema.Fold(name) + v.JSON()
	}
	return bare(a) == bare(b)
}

// apart gives a thing an id that none of the others has.
func apart(thing *schema.Value, others []*schema.Value) *schema.Value {
	id := roster.GearID(thing)
	taken := func(o *schema.Value) bool { return roster.GearID(o) == roster.GearID(thing) }
	for n := 2; slices.ContainsFunc(others, taken); n++ {
		if !thing.Has("name") {
			thing.Set(schema.TextOf("name", id))
		}
		thing.Set(schema.TextOf("id", id+"-"+strconv.Itoa(n)))
	}
	return thing
}
