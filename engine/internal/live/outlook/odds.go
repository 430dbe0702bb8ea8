package outlook

import (
	"slices"

	"github.com/fray-engine/fray/engine/internal/core/command"
	"github.com/fray-engine/fray/engine/internal/core/roster"
	"github.com/fray-engine/fray/engine/internal/forecast/odds"
	"github.com/fray-engine/fray/engine/internal/live/input"
	"github.com/fray-engine/fray/engine/internal/live/play"
	"github.com/fray-engine/fray/engine/internal/live/views"
	"github.com/fray-engine/fray/engine/internal/text/messages"
)

// Odds are the exact chances of a command.
type Odds struct {
	odds.Odds `shape:"inline"`
	// Kind is what Hit is the chance of: "attack", "check", or "backfire" for a reaction to a blow that has missed.
	Kind string
	// Target is whom Damage and Drop are about, when a rescuer would take the blow.
	Target string `shape:"optional"`
	// Targets are the odds against each of several whom the seat can see, by id.
	Targets []TargetOdds `shape:"optional"`
}

// TargetOdds are the odds against one of several targets.
type TargetOdds struct {
	ID string `shape:"key"`
	Odds
}

// Odds weighs a command. For an answer it is the command that waits for it.
func (f *Fight) Odds(draft input.Draft, seat play.Seat) (*Odds, error) {
	viewer, err := f.Viewer(seat)
	if err != nil {
		return nil, err
	}
	o, err := f.Check(draft, viewer)
	answering := err == nil && o.Verb.Type == "answer"
	if answering {
		o, err = f.IfAnswered(o)
	}
	if err != nil {
		return nil, err
	}
	if !o.Verb.Odds {
		return nil, messages.Invalid("type", "call.noOdds", messages.Say(o.Verb.Key).As("command"))
	}
	// A player's odds take no account of those whom they cannot see.
	start := f.Shown().SeenBy(viewer, o.Input.Int("actor"))
	// A command that could be sent now is weighed as it would run. Only another has the turns set aside.
	c, err := f.Plan(o, start, false)
	if err != nil && !answering {
		c, err = f.Plan(o, start, true)
	}
	if err != nil {
		return nil, err
	}
	if !views.MayWeigh(c, viewer) {
		return nil, messages.Refused("", "why.secretOdds")
	}
	all, err := odds.Weigh(start, c, o.Known())
	if err != nil {
		return nil, err
	}
	return report(c, all, viewer, answering), nil
}

// report takes the odds against each whom a command is aimed at. The first's stand for the whole.
func report(c *command.Command, all []odds.Odds, viewer *roster.Viewer, answering bool) *Odds {
	var each []TargetOdds
	for _, it := range all {
		one := TargetOdds{play.IDFor(viewer, it.Aimed), Odds{Odds: it, Kind: "check"}}
		switch {
		case answering && it.Hit.P == 0 && len(it.Backfire) > 0 && c.Verb.Backfires:
			one.Kind = "backfire"
		case it.Attack:
			one.Kind = "attack"
		}
		if it.Aimed != nil && it.Taker != it.Aimed {
			one.Target = play.IDFor(viewer, it.Taker)
		}
		each = append(each, one)
	}
	whole := each[0].Odds
	if c.Many || len(c.Listed) > 0 {
		whole.Targets = slices.DeleteFunc(append([]TargetOdds{}, each...), func(it TargetOdds) bool { return it.ID == "" })
	}
	return &whole
}
