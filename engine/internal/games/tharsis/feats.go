package tharsis

import (
	"slices"

	"github.com/fray-engine/fray/engine/internal/core/ask"
	"github.com/fray-engine/fray/engine/internal/core/command"
	"github.com/fray-engine/fray/engine/internal/core/events"
	"github.com/fray-engine/fray/engine/internal/core/roster"
	"github.com/fray-engine/fray/engine/internal/core/schema"
	"github.com/fray-engine/fray/engine/internal/text/messages"
)

// What a feat can do, in the order of featNames.
const (
	knockDownFeat = iota
	disarmFeat
	swingFeat
	narrateFeat
)

var featNames = []string{"knockDown", "disarm", "swing", "narrate"}

var featField = schema.Keyed("tharsis.field", &schema.Field{
	Name: "feat", Type: schema.Object, Advanced: true, Fields: []*schema.Field{
		{Name: "effect", Type: schema.Choice, Choices: featNames, Required: true},
		{Name: "target", Type: schema.Combatant},
		{Name: "text", Type: schema.Text, Max: schema.MaxNote},
	},
})[0]

// feat is what someone does with a natural 20.
type feat struct {
	effect int
	victim *roster.Combatant
	text   string
	// answered marks one chosen after the roll, and ruled one that the GM chose with nothing yet rolled.
	answered, ruled bool
}

// readFeat returns nil if none has been chosen.
func readFeat(in *command.Input) *feat {
	v := in.Choice("feat")
	if v == nil {
		return nil
	}
	return &feat{
		slices.Index(featNames, v.Text("effect")), in.S.Get(v.Int("target")), v.Text("text"),
		in.Answers.Has("feat"), in.Answers == nil && in.Viewer.GM(),
	}
}

// feat gives a natural 20 its reward, unless the blow ended the fight (T17) or cost the attacker their own life.
// There is none against someone out of sight.
func (f *fight) feat(a *attack, chosen *feat) {
	if _, contested := f.Contest(); !contested || !f.Running() || a.actor.Left() == 0 || f.Offstage != nil {
		return
	}
	it := f.chooseFeat(a, chosen)
	e := f.Event("feat").House("feats").Actor(a.Actor).Target(it.victim).Text("effect", featNames[it.effect])
	if it.effect == disarmFeat && of(it.victim).hand == 0 {
		e.Say("tharsis.log.featFindsNothing")
	} else {
		e.Say("tharsis.log.feat")
	}
	if it.text != "" {
		e.For(events.Seen, a.Actor).Say("log.note").Word("text", it.text)
	}
	switch {
	case it.effect == knockDownFeat:
		f.knockDown(of(it.victim), "feats")
	case it.effect == disarmFeat && of(it.victim).hand > 0:
		f.loseWeapon(of(it.victim), "feats")
	case it.effect == swingFeat:
		a.actor.swings++
	}
}

// chooseFeat takes the one chosen in advance if it still fits, and else asks. By default it knocks down whom it can.
func (f *fight) chooseFeat(a *attack, chosen *feat) feat {
	var it feat
	if chosen != nil {
		it = f.withVictim(a.actor, *chosen)
		if it.effect >= swingFeat || it.victim != nil && it.victim.Active() && a.actor.Enemy(it.victim) {
			return it
		}
	}
	usual := f.withVictim(a.actor, feat{effect: knockDownFeat})
	if usual.victim == nil {
		usual.effect = narrateFeat
	}
	option := f.Choose(a.Actor, "feat", func() *ask.Question {
		// A choice made before the roll is asked again if the blow spoilt it, or if refusing would tell a player the roll.
		if it.answered || it.ruled && it.victim != nil && it.victim != a.target.base() {
			ask.Must(messages.Refused("feat.target", "tharsis.why.featVictim", a.Actor.Label().As("who")))
		}
		return f.featQuestion(a.actor, usual)
	})
	if option == nil {
		return usual
	}
	return feat{effect: option.Choice.(int), victim: f.Get(option.Target)}
}

// withVictim aims a feat that names nobody at the first active enemy, not hidden, on whom it would tell.
func (f *fight) withVictim(c *fighter, it feat) feat {
	if it.effect >= swingFeat {
		it.victim = nil
		return it
	}
	for i := 0; it.victim == nil && i < len(f.Roster); i++ {
		if o := f.Roster[i]; !o.Hidden && tells(c, it.effect, o) {
			it.victim = o
		}
	}
	return it
}

func tells(c *fighter, effect int, o *roster.Combatant) bool {
	switch {
	case !o.Active() || !c.Enemy(o):
		return false
	case effect == disarmFeat:
		return of(o).hand > 0
	}
	return !o.Has(knockedDown)
}

func (f *fight) featQuestion(c *fighter, usual feat) *ask.Question {
	q := f.Question(messages.Say("tharsis.ask.feat"), f.wordFeat)
	offer := func(effect int, victim *roster.Combatant) {
		if effect == usual.effect && victim == usual.victim {
			q.Default = len(q.Options)
		}
		hidden := victim != nil && victim.Hidden
		q.Options = append(q.Options, ask.Option{Choice: effect, Target: victim.KeyOrGM(), GM: hidden})
	}
	for _, effect := range []int{knockDownFeat, disarmFeat} {
		for _, o := range f.Roster {
			if tells(c, effect, o) {
				offer(effect, o)
			}
		}
	}
	offer(swingFeat, nil)
	offer(narrateFeat, nil)
	return q
}

func (f *fight) wordFeat(option *ask.Option) {
	name := featNames[option.Choice.(int)]
	option.Label = messages.Say("tharsis.feat." + name)
	option.Answer = schema.ObjectOf("feat", schema.TextOf("effect", name))
	if victim := f.Get(option.Target); victim != nil {
		option.Answer.Set(roster.GM.Member("target", victim))
		option.Label.Items = []messages.Value{victim.Label().As("other")}
	}
}
