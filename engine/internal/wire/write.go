package wire

import (
	"cmp"

	"github.com/fray-engine/fray/engine/internal/core/board"
	"github.com/fray-engine/fray/engine/internal/core/events"
	"github.com/fray-engine/fray/engine/internal/dice"
	"github.com/fray-engine/fray/engine/internal/live/play"
	"github.com/fray-engine/fray/engine/internal/live/views"
	"github.com/fray-engine/fray/engine/internal/text/messages"
)

func (w writer) events(list play.Events) {
	w.List()
	list.All(func(e *events.Event) bool {
		if shown := e.Show(list.Viewer); shown.Kind != messages.None {
			shown.Write(w.Writer, w.language)
		}
		return true
	})
	w.EndList()
}

func (w writer) result(r *play.Result) {
	w.Object().Key("events")
	w.events(r.Events)
	if r.Question != nil {
		w.question(r.Question)
	}
	w.Key("revision").Int(r.Revision).Flag("duplicate", r.Duplicate).EndObject()
}

// question writes the member of that name.
func (w writer) question(q *play.Question) {
	w.Key("question")
	if q == nil {
		w.Raw("null")
		return
	}
	w.Object().Key("id").Text(q.ID).Key("kind").Text(q.Kind).Key("by").TextOrNull(q.By)
	w.say("text", &q.Text)
	w.Key("options").List()
	for i := range q.Options {
		w.Object()
		w.say("label", &q.Options[i].Label)
		q.Options[i].Answer.Write(w.Key("answer"))
		w.EndObject()
	}
	w.EndList().Key("default")
	if q.Default == nil {
		w.Raw("null")
	} else {
		q.Default.Write(w.Writer)
	}
	if q.Count > 0 {
		fate := q.Sides == dice.Fate
		w.Key("dice").Object().Key("count").Int(q.Count).Key("sides").Int(cmp.Or(q.Sides, 3)).Flag("fate", fate).EndObject()
	}
	w.EndObject()
}

func (w writer) view(v *views.View) {
	w.Object().Key("rules").Text(v.Rules).Key("revision").Int(v.Revision).Key("begun").Bool(v.Begun)
	w.Key("round").Int(v.Round).Key("seconds").Int(v.Seconds).Key("clock").Int(v.Clock)
	w.Key("turn").TextOrNull(v.Turn).Key("shownTurn").TextOrNull(v.ShownTurn).Key("order").Texts(v.Order)
	w.Key("over").Bool(v.Over).Key("winner").TextOrNull(v.Winner)
	w.question(v.Question)
	v.Options.Write(w.Key("roller").Text(v.Roller).Key("options"))
	w.Key("combatants").List()
	for i := range v.Combatants {
		w.combatant(&v.Combatants[i])
	}
	w.EndList().EndObject()
}

func (w writer) combatant(c *views.Combatant) {
	w.Object().Key("id").Text(c.ID).Key("name").Text(c.Name).Key("side").Text(c.Side).Key("status").Text(c.Status)
	w.say("label", &c.Label)
	w.say("sideLabel", &c.SideLabel)
	if c.Sheet != nil {
		c.Sheet.Write(w.Key("damage").Int(c.Damage).Key("maxDamage").Int(c.MaxDamage).Key("sheet"))
	} else {
		w.Raw(`"damage":null,"maxDamage":null,"sheet":null`)
	}
	w.Key("conditions").List()
	for i := range c.Conditions {
		it := &c.Conditions[i]
		w.Object().Key("name").Text(it.Name)
		if it.Label.Kind != messages.None {
			w.say("label", &it.Label)
		}
		w.SomeInt("rounds", it.Rounds).Flag("untilFightEnds", it.ForFight).SomeText("source", it.Source)
		w.SomeInt("amount", it.Amount).Flag("slow", it.Slow).EndObject()
	}
	w.EndList().Key("player").Bool(c.Player).Key("hidden").Bool(c.Hidden).Key("neutral").Bool(c.Neutral)
	w.Key("roller").Text(c.Roller).Key("facts").List()
	for i := range c.Facts {
		w.Object()
		w.say("label", &c.Facts[i].Label)
		w.say("value", &c.Facts[i].Value)
		w.Flag("mark", c.Facts[i].Mark).EndObject()
	}
	w.EndList()
	w.place("at", c.At)
	if c.Measured {
		w.Key("distance").Int(c.Distance)
	}
	w.SomeInt("floor", int(c.At.Floor))
	w.SomeInt("size", c.Size).SomeInt("arrives", c.Arrives).SomeText("basedOn", c.BasedOn)
	w.SomeInt("pending", c.Pending).SomeInt("movement", c.Movement)
	if c.Meta != "" {
		w.Key("meta").Raw(c.Meta)
	}
	w.traits(c.Traits)
	w.EndObject()
}

func (w writer) traits(list []views.Trait) {
	if list == nil {
		return
	}
	w.Key("traits").List()
	for i := range list {
		w.Object()
		w.say("label", &list[i].Label)
		w.say("text", &list[i].Text)
		if list[i].Uses > 0 {
			w.Key("uses").Int(list[i].Uses).Key("left").Int(list[i].Left)
		}
		w.EndObject()
	}
	w.EndList()
}

func (w writer) action(a *views.Action) {
	w.Object().Key("type").Text(a.Type).SomeText("role", string(a.Role))
	w.say("label", &a.Label)
	w.say("help", &a.Help)
	a.Command.Write(w.Key("group").Text(a.Group).SomeText("actor", a.Actor).Key("odds").Bool(a.Odds).Key("command"))
	if a.Targets != nil {
		w.Key("targets").Texts(a.Targets)
	}
	if a.Reason.Kind != messages.None {
		w.say("reason", &a.Reason)
	}
	w.SomeInt("maxTargets", a.MaxTargets).SomeInt("radius", a.Radius).SomeInt("reach", a.Reach)
	if a.Hostile {
		w.Key("hostile").Bool(true)
	}
	w.aims(a)
	w.approaches(a.Approaches)
	w.points(a)
	w.Key("fields").List()
	for _, field := range a.Fields {
		w.actionField(field)
	}
	w.EndList().EndObject()
}

// aims writes how far everyone is, and whom a rule keeps the action from.
func (w writer) aims(a *views.Action) {
	if a.Distances != nil {
		w.Key("distances").Object()
		for _, it := range a.Distances {
			w.Key(it.ID).Int(it.Feet)
		}
		w.EndObject()
	}
	if a.Refused != nil {
		w.Key("refused").List()
		for i := range a.Refused {
			w.Object().Key("target").Text(a.Refused[i].Target)
			w.say("reason", &a.Refused[i].Reason)
			w.EndObject()
		}
		w.EndList()
	}
}

func (w writer) approaches(all []views.Approach) {
	if all == nil {
		return
	}
	w.Key("approaches").List()
	for _, it := range all {
		w.Object().Key("target").Text(it.Target).Key("feet").Int(it.Feet).Key("reaches").Bool(it.Reaches)
		w.place("to", it.To)
		w.EndObject()
	}
	w.EndList()
}

// points writes where a move could lead, and what came of aiming at a point.
func (w writer) points(a *views.Action) {
	w.SomeInt("feet", a.Feet)
	if a.Caught != nil {
		w.Key("caught").Texts(a.Caught)
	}
	if a.Steps == nil {
		return
	}
	w.Key("steps").Object()
	for _, it := range a.Steps {
		w.Key(it.ID).Object()
		w.place("toward", it.Toward)
		w.place("away", it.Away)
		w.EndObject()
	}
	w.EndObject()
}

func (w writer) place(key string, at board.Place) {
	if at.On {
		at.Member("").Write(w.Key(key))
	}
}

func (w writer) history(h play.History) {
	var none messages.Value
	w.Object()
	w.say("undo", cmp.Or(h.Undo, &none))
	w.say("redo", cmp.Or(h.Redo, &none))
	if h.Roll != nil {
		w.say("roll", h.Roll)
	}
	w.EndObject()
}
