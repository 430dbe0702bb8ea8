package play

import (
	"slices"

	"github.com/fray-engine/fray/engine/internal/core/ask"
	"github.com/fray-engine/fray/engine/internal/core/command"
	"github.com/fray-engine/fray/engine/internal/core/roster"
	"github.com/fray-engine/fray/engine/internal/forecast/odds"
	"github.com/fray-engine/fray/engine/internal/live/input"
	"github.com/fray-engine/fray/engine/internal/text/messages"
)

// Odds are a command's exact chances, and those against each of several targets that the seat can see.
type Odds struct {
	odds.Odds
	// Kind is "attack", "check", or "backfire" for a reaction to a blow that has already missed.
	Kind string
	// Taker is the id of a rescuer who would take the blow.
	Taker   string
	Targets []TargetOdds
}

// TargetOdds are the odds against one of several targets.
type TargetOdds struct {
	ID string
	Odds
}

// Odds weighs a command. For an answer it is the command that waits for it.
func (f *Fight) Odds(draft input.Draft, seat Seat) (*Odds, error) {
	viewer, err := f.viewer(seat)
	if err != nil {
		return nil, err
	}
	o, err := f.check(draft, viewer)
	answering := err == nil && o.verb.Type == "answer"
	if answering {
		o, err = f.ifAnswered(o)
	}
	if err != nil {
		return nil, err
	}
	if !o.verb.Odds {
		return nil, messages.Invalid("type", "call.noOdds", messages.Say(o.verb.Key).As("command"))
	}
	// A player's odds take no account of those whom they cannot see.
	start := f.shown().SeenBy(viewer, o.input.Int("actor"))
	// A command that could be sent now is weighed as it would run. Only another has the turns set aside.
	c, err := f.plan(o, start, false)
	if err != nil && !answering {
		c, err = f.plan(o, start, true)
	}
	if err != nil {
		return nil, err
	}
	if !mayWeigh(c, viewer) {
		return nil, messages.Refused("", "why.secretOdds")
	}
	all, err := odds.Weigh(start, c, o.known())
	if err != nil {
		return nil, err
	}
	return report(c, all, viewer, answering), nil
}

// report takes the odds against each whom a command is aimed at. The first's stand for the whole.
func report(c *command.Command, all []odds.Odds, viewer *roster.Viewer, answering bool) *Odds {
	var each []TargetOdds
	for _, it := range all {
		one := TargetOdds{idFor(viewer, it.Aimed), Odds{Odds: it, Kind: "check"}}
		switch {
		case answering && it.Hit.P == 0 && len(it.Backfire) > 0 && c.Verb.Type == "calledShot":
			one.Kind = "backfire"
		case it.Attack:
			one.Kind = "attack"
		}
		if it.Aimed != nil && it.Taker != it.Aimed {
			one.Taker = idFor(viewer, it.Taker)
		}
		each = append(each, one)
	}
	whole := each[0].Odds
	if c.Many || len(c.Listed) > 0 {
		whole.Targets = slices.DeleteFunc(append([]TargetOdds{}, each...), func(it TargetOdds) bool { return it.ID == "" })
	}
	return &whole
}

func (f *Fight) ifAnswered(reply *order) (*order, error) {
	q, err := f.mayAnswer(reply)
	if err != nil {
		return nil, err
	}
	o, err := f.stillWaiting(q)
	if err != nil {
		return nil, messages.Refused("", "ask.unfit")
	}
	return f.answered(*o, q, reply)
}

// known is the dice that an order has rolled or been given.
func (o *order) known() ask.Known {
	known := slices.Clone(o.rolled)
	for _, die := range o.spare {
		known = append(known, ask.Face{Face: die.Face})
	}
	return known
}

// mayWeigh reports whether a viewer may have a checked command's odds: no other side's numbers go into them, or the
// GM allows that.
func mayWeigh(c *command.Command, viewer *roster.Viewer) bool {
	if viewer.GM() || c.S.Settings.PlayerOdds {
		return true
	}
	involved := []*roster.Combatant{c.Actor, c.Target, c.Opponent}
	// Whether there are odds for an area must not tell who is hidden in it.
	for i := 0; c.Many && i < len(c.Targets); i++ {
		if viewer.Sees(c.Targets[i]) {
			involved = append(involved, c.Targets[i])
		}
	}
	// An aimed command with no target finds one at random.
	random := c.Verb.Aim != command.Unaimed && c.Target == nil && !c.Many
	return !c.Verb.Contested && !random && !slices.ContainsFunc(involved, func(who *roster.Combatant) bool {
		return who != nil && (!viewer.OnSide(who.Side) || !viewer.Sees(who))
	})
}
