package events

import (
	"github.com/fray-engine/fray/engine/internal/core/roster"
	"github.com/fray-engine/fray/engine/internal/text/messages"
)

// Logged is how many events there are so far.
func (l *Log) Logged() int {
	if l == nil {
		return 0
	}
	return len(l.Events)
}

// Cover keeps the events from this one on from whoever cannot see c.
func (l *Log) Cover(from int, c *roster.Combatant) {
	for i := from; i < l.Logged(); i++ {
		switch e := l.Events[i]; {
		case e.Veil == int(Everyone):
			e.Only(Seen, c)
		case e.Veil/10 != e.ref(c, ""):
			// An event has one veil, and this one is already kept for someone else's side.
			e.Only(Nobody, nil)
		}
	}
}

// effects has the sentences that tell both a deed and its effect, each with the one that tells the effect alone.
var effects = map[string]string{"log.give": "log.receive", "log.loot": "log.receive"}

// effect returns the sentence for those who cannot see the event's actor, if it has one.
func (e *Event) effect() string {
	if len(e.Sentences) == 0 || e.Sentences[0].Kind != messages.Plain {
		return ""
	}
	return effects[e.Sentences[0].Str]
}

// felt reports whether the event's target would know of it without seeing who did it.
func (e *Event) felt() bool {
	return e.Type == "attack" || e.Type == "miss" || e.Type == "damage" || e.effect() != ""
}

// touches reports whether the event is about anyone whom v can see. Of what a hidden one does to them, v sees an
// attack, and otherwise only the effect.
func (e *Event) touches(v *roster.Viewer) bool {
	actor, target := e.role("actor"), e.role("target")
	if target == nil {
		return actor == nil || actor.seen(v)
	}
	return target.seen(v) && (actor == nil || actor.seen(v) || e.felt())
}

// seenAs returns the event, or its effect alone if v cannot see its actor.
func (e *Event) seenAs(v *roster.Viewer) *Event {
	actor := e.role("actor")
	if actor == nil || actor.seen(v) || e.effect() == "" {
		return e
	}
	bare := *e
	bare.Who, bare.Sentences = append([]Ref(nil), e.Who...), []messages.Value{messages.Text(e.effect())}
	bare.role("actor").Role = ""
	return &bare
}

func (e *Event) role(name string) *Ref {
	for i := range e.Who {
		if e.Who[i].Role == name {
			return &e.Who[i]
		}
	}
	return nil
}
