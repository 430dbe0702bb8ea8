package game

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/fray-engine/fray/engine/internal/core/ask"
	"github.com/fray-engine/fray/engine/internal/core/command"
	"github.com/fray-engine/fray/engine/internal/core/encounter"
	"github.com/fray-engine/fray/engine/internal/core/events"
	"github.com/fray-engine/fray/engine/internal/core/roster"
	"github.com/fray-engine/fray/engine/internal/core/schema"
	"github.com/fray-engine/fray/engine/internal/text/jsontext"
	"github.com/fray-engine/fray/engine/internal/text/messages"
)

// MaxRest is a year of hours.
const MaxRest = 24 * 365

var giverField = &schema.Field{Name: "actor", Key: "command.give.actor", Type: schema.Combatant, Owned: true}

func eveningVerbs(b *encounter.Book) []*command.Verb {
	// A thing is named by its id, or written out when it comes from nobody.
	thing := func(name, list string) *schema.Field {
		f := &schema.Field{Name: name, Type: schema.Text}
		if on := schema.Find(b.Sheet, list); on != nil {
			f.Or, f.Fields = schema.Object, on.Item.Fields
		}
		return f
	}
	return append([]*command.Verb{
		{
			Type: "give", Group: "item", Aim: command.AtFriend, Tends: true, Read: readGive, Forms: giveForms,
			Fields: fields{
				giverField, command.TargetField,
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
	}, armorVerbs(b)...)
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
		form := command.Using("form.giveItem", command.Item(i), &actor.Items[i].Gear, messages.Int(actor.Counts[i]).As("n"))
		form.Unused = "weapon"
		forms = append(forms, form)
	}
	for i := range actor.Weapons {
		form := command.Using("form.giveWeapon", command.Weapon(i), &actor.Weapons[i])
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
		err = messages.Invalid("item", "mistake.itemOrWeapon")
	case key == "weapon" && g.count > 1:
		err = messages.Invalid("count", "mistake.oneWeapon")
	case in.Actor == nil && !in.Viewer.GM():
		err = messages.Refused("actor", "why.fromNobody")
	case in.Actor == nil:
		g.thing, g.count = given, in.IntOr("count", given.IntOr("count", 1))
	case given.Kind == schema.IsObject:
		err = messages.Invalid(key, "mistake.notCarried")
	case key == "weapon":
		i, unknown := in.Actor.FindCarried(given.Str)
		in.With, err = command.Weapon(i), unknown
	default:
		i, unknown := in.Actor.FindItem(given.Str)
		in.With, err = command.Item(i), unknown
	}
	return g, err
}

func (g gift) Check(c *order) {
	needsTaker(c)
	if c.Actor == nil {
		return
	}
	switch {
	case g.list == "weapons" && c.Actor.Weapons[c.With.Weapon()].Kind == "natural":
		c.Refuse("actor", c.Actor, "why.natural").Gear(&c.Actor.Weapons[c.With.Weapon()])
	case g.list == "items" && c.Actor.Counts[c.With.Item()] < g.count:
		c.Refuse("count", c.Actor, "why.tooFew").Gear(&c.Actor.Items[c.With.Item()].Gear).Count(c.Actor.Counts[c.With.Item()])
	}
	if looted(c) {
		return
	}
	c.NeedsAction()
	c.NeedsNearby()
	if g.list == "weapons" && !c.Actor.Holds(c.With.Weapon()) && c.S.Running() {
		c.Restrict("actor", c.Actor, "why.dropped")
	}
}

// needsTaker checks that the target is someone else who is here, as those who fled are once the fight is over.
func needsTaker(c *order) {
	if c.Target.Status != roster.Fled || c.S.Running() || c.Target == c.Actor {
		c.NeedsOther()
	}
}

// looted reports whether the GM is taking from the fallen, which costs nobody an action.
func looted(c *order) bool { return c.Viewer.GM() && encounter.Beaten(c.Actor) }

func (g gift) Run(c *order) {
	if c.Actor == nil {
		g.list, g.thing = g.fromNobody(c)
	} else {
		if !looted(c) {
			c.Spend()
		}
		g.thing = g.take(c)
	}
	at, err := Receive(c.S, c.Target, g.list, g.thing, g.count)
	ask.Must(err)
	// It goes by its own name, not the number that tells it from the target's other one.
	gear := gearOf(c.Target, g.list, at)
	logGift(c, roster.NameLabel(gear.Name, gear.Label.Kind == messages.Phrase), g.count)
}

func logGift(c *order, gear messages.Value, count int) *events.Event {
	sentence := "log.give"
	switch {
	case c.Actor == nil:
		sentence = "log.receive"
	case looted(c):
		sentence = "log.loot"
	}
	e := c.S.Event("action").Actor(c.Actor).Target(c.Target).Text("action", c.Verb.Type).House("giving").Say(sentence)
	return e.Label("gear", &gear).Count("n", count)
}

// fromNobody is the thing as it was written out, or else the like of a known one, or else one that is only a name. An
// item that is known only as a weapon is that weapon.
func (g gift) fromNobody(c *order) (list string, thing *schema.Value) {
	if g.thing.Kind == schema.IsObject {
		return g.list, g.thing.Clone()
	}
	for _, list := range []string{g.list, "weapons"} {
		for _, it := range known(c, list) {
			named := schema.Alike(roster.GearID(it), g.thing.Str) || schema.Alike(it.Text("name"), g.thing.Str)
			if named && (list == g.list || it.Text("kind") != "natural") {
				return list, it.Clone()
			}
		}
	}
	return g.list, schema.ObjectOf("", schema.TextOf("name", g.thing.Str))
}

// known lists what the target has, then what anyone else has, and then the market's and the ready-mades'.
func known(c *order, list string) (things []*schema.Value) {
	for _, o := range append(roster.Roster{c.Target}, c.S.Roster...) {
		for i, it := range o.Sheet.Get(list).List() {
			things = append(things, portable(it, gearOf(o, list, i)))
		}
	}
	sheets := []string{cmp.Or(c.S.Book.Market, "{}")}
	for _, preset := range c.S.Book.Presets {
		sheets = append(sheets, preset.Sheet)
	}
	for _, text := range sheets {
		sheet, _ := new(schema.Reader).Read(c.S.Book.Sheet, jsontext.Node(text).Compact())
		for _, it := range sheet.Get(list).List() {
			things = append(things, it.Set(schema.BoolOf("builtIn", true)))
		}
	}
	return things
}

// portable is a copy of a sheet's entry that keeps its name translated on any other sheet.
func portable(entry *schema.Value, gear *roster.Gear) *schema.Value {
	entry = entry.Clone()
	if gear.Label.Kind == messages.Phrase {
		entry.Set(schema.BoolOf("builtIn", true))
	}
	return entry
}

// Carried returns an entry of one of c's lists, for Receive.
func Carried(c *command.Combatant, list string, i int) *schema.Value {
	return portable(c.Sheet.Get(list).Items[i], gearOf(c, list, i))
}

// take removes the thing from the actor's sheet, and returns it.
func (g gift) take(c *order) *schema.Value {
	sheet, at := c.S.SheetOf(c.Actor), c.With.Place()
	thing := portable(sheet.Get(g.list).Items[at], gearOf(c.Actor, g.list, at))
	if list := sheet.Get(g.list); g.list == "items" {
		list.Items[c.With.Item()].Set(schema.IntOf("count", c.Actor.Counts[c.With.Item()]-g.count))
	} else {
		list.Items = slices.Delete(list.Items, c.With.Place(), c.With.Place()+1)
	}
	ask.Must(c.S.SetSheet(c.Actor, sheet, nil))
	return thing
}

func gearOf(c *command.Combatant, list string, i int) *roster.Gear {
	if list == "items" {
		return &c.Items[i].Gear
	}
	return &c.Weapons[i]
}

// Receive adds so many of a thing to one of c's lists, and returns the place of the last. Items join a pile of the
// same, and anything else gets an id of its own.
func Receive(s *encounter.State, c *command.Combatant, key string, thing *schema.Value, count int) (int, error) {
	sheet := s.SheetOf(c)
	list := schema.ListOf(key, sheet.Get(key).List()...)
	add := func() int {
		entry := thing.Clone()
		entry.Key = ""
		entry.Drop("dropped")
		entry.Drop("count")
		list.Items = append(list.Items, apart(entry, list.Items))
		return len(list.Items) - 1
	}
	at := slices.IndexFunc(list.Items, func(own *schema.Value) bool { return key == "items" && same(own, thing) })
	if at < 0 {
		at = add()
	}
	if key == "items" {
		list.Items[at].Set(schema.IntOf("count", list.Items[at].Int("count")+count))
	}
	for ; key != "items" && count > 1 && at < roster.MaxWeapons; count-- {
		at = add()
	}
	if key != "items" && at >= roster.MaxWeapons || at >= roster.MaxItems {
		return at, messages.Refused("target", "why.noRoom", c.Label().As("who"))
	}
	return at, s.SetSheet(c, sheet.Set(list), nil)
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
