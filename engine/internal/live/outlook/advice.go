package outlook

import (
	"slices"

	"github.com/fray-engine/fray/engine/internal/core/command"
	"github.com/fray-engine/fray/engine/internal/core/encounter"
	"github.com/fray-engine/fray/engine/internal/core/roster"
	"github.com/fray-engine/fray/engine/internal/core/schema"
	"github.com/fray-engine/fray/engine/internal/forecast/sim"
	"github.com/fray-engine/fray/engine/internal/forecast/skilled"
	"github.com/fray-engine/fray/engine/internal/live/input"
	"github.com/fray-engine/fray/engine/internal/live/play"
	"github.com/fray-engine/fray/engine/internal/live/views"
	"github.com/fray-engine/fray/engine/internal/text/messages"
)

// Suggest prepares the search for the next command, which is nil when nobody must act or answer.
func (f *Fight) Suggest(options TrialOptions) (*Forecast[*schema.Value], error) {
	options.Seed = "suggest"
	if _, err := f.player(options); err != nil {
		return nil, err
	}
	var usual *schema.Value
	wanted := f.State.Turn() != nil
	if p := f.Pending(); p != nil {
		_, err := f.resumable()
		usual, wanted = p.Question.Options[p.Question.Default].Answer, err == nil && len(p.Question.Options) > 1
	}
	if !wanted {
		return &Forecast[*schema.Value]{nil, func() *schema.Value { return usual }}, nil
	}
	run, err := f.trials(options)
	if err != nil {
		return nil, err
	}
	job := sim.Suggest(run)
	return &Forecast[*schema.Value]{job, func() *schema.Value {
		if usual != nil && !f.answers(job.Command) {
			return usual
		}
		return job.Command
	}}, nil
}

// Advice is what whoever must act or answer can do.
type Advice struct {
	// Actor is a combatant's id or "gm". There is none, and no Options, when the fight is over or has not begun.
	Actor string `shape:"null"`
	// Revision is the fight's, when it was asked. Give it with the command, so that stale advice is refused.
	Revision int
	// Options are best first.
	Options []AdviceOption
	// WaysOut are likeliest first, and yielding last.
	WaysOut []WayOut
}

// AdviceOption is a command, with the chance that its side wins after it.
type AdviceOption struct {
	// Command is accepted as it stands.
	Command     *schema.Value
	Label       messages.Value
	sim.Placing `shape:"inline"`
}

// adviser is a race between what someone can do now. It has no Race when there is nothing to weigh.
type adviser struct {
	// Actor is a combatant's id, "gm", or empty when nobody must act or answer.
	Actor   string
	Options []views.Action
	WaysOut []WayOut
	Race    *sim.Race
}

// Advise prepares advice for a seat, giving no option more than most trials, or with 0 as many as it needs.
func (f *Fight) Advise(options TrialOptions, seat play.Seat, most int) (*Forecast[*Advice], error) {
	a, err := f.adviser(options, seat, most)
	if err != nil {
		return nil, err
	}
	forecast := &Forecast[*Advice]{Answer: func() *Advice {
		advice := &Advice{Actor: a.Actor, Revision: f.Revision(), WaysOut: a.WaysOut}
		for _, placing := range a.Race.Placings() {
			option := &a.Options[placing.Opening]
			advice.Options = append(advice.Options, AdviceOption{option.Command, option.Label, placing})
		}
		return advice
	}}
	if a.Race != nil {
		forecast.Job = a.Race
	}
	return forecast, nil
}

func (f *Fight) adviser(options TrialOptions, seat play.Seat, most int) (*adviser, error) {
	viewer, err := f.Viewer(seat)
	if err != nil {
		return nil, err
	}
	options.viewer = viewer
	who := f.State.Turn()
	if f.Pending() != nil {
		who = f.State.Get(f.Pending().Question.By)
	}
	switch {
	case !viewer.GM() && !f.State.Settings.PlayerOdds:
		return nil, messages.Refused("seat", "why.secretOdds")
	case !viewer.Commands(who) && (who != nil || f.Pending() != nil):
		return nil, messages.Refused("seat", "why.noAdvice")
	case who != nil:
		return f.race(who, options, most)
	}
	// The GM's questions are rulings, and the GM has no side.
	advice := &adviser{}
	if f.Pending() != nil {
		advice.Actor = "gm"
	}
	f.leaveOutUnseen(viewer)
	_, err = f.player(options)
	return advice, err
}

func (f *Fight) race(who *roster.Combatant, options TrialOptions, most int) (*adviser, error) {
	advice, viewer := &adviser{Actor: options.viewer.ID(who.ID)}, options.viewer
	orders, err := f.answerOrders(advice, viewer)
	if err != nil {
		return nil, err
	}
	advice.WaysOut = f.waysOut(who, viewer)
	f.leaveOutUnseen(viewer)
	player, err := f.player(options)
	if err != nil {
		return nil, err
	}
	var choices []*schema.Value
	if f.Pending() == nil {
		choices = skilled.Choices(f.Game, player)
	}
	for _, choice := range choices {
		o, err := f.Check(input.Of(choice), nil)
		if err != nil {
			return nil, err
		}
		orders = append(orders, o)
	}
	openings := make([]sim.Opening, len(orders))
	for i, o := range orders {
		openings[i], err = f.openWith(o)
		if err != nil {
			return nil, err
		}
		if choices != nil {
			seen := schema.ObjectOf("", viewer.ReadsAll(o.Verb.Fields, choices[i].List())...)
			advice.Options = append(advice.Options, views.Action{Command: seen, Label: labelOf(openings[i].Command)})
		}
	}
	// Skilled play rehearses from the turn as it stands, or from the usual answer.
	var usual sim.Opening
	if f.Pending() != nil {
		usual = openings[0]
	}
	run, err := sim.New(f.Game, f.State, player, usual, f.Seed(options))
	advice.Race = sim.NewRace(run, openings, f.State.Get(who.Key).Team, most)
	return advice, err
}

// answerOrders adds the answers that need no ruling to the advice, the usual one first, and returns their orders.
func (f *Fight) answerOrders(advice *adviser, viewer *roster.Viewer) (orders []*play.Order, err error) {
	if f.Pending() == nil {
		return nil, nil
	}
	q := &f.Pending().Question
	waiting, err := f.resumable()
	if err != nil {
		return nil, err
	}
	if _, err := f.Plan(waiting, f.Shown().SeenBy(viewer, 0), false); err != nil && !viewer.GM() {
		// It is about someone whom the seat cannot see.
		return nil, messages.Refused("seat", "why.noAdvice")
	}
	for _, action := range f.Answers(viewer) {
		reply, err := f.Check(input.Of(action.Command), nil)
		if err != nil {
			return nil, err
		}
		o, err := f.Answered(*waiting, q, reply)
		if err != nil {
			return nil, err
		}
		// The first on offer needs no ruling, or else is all that typed dice allow.
		if at := len(orders); f.Game.MayAnswer(action.Command) || at == 0 {
			if action.Command.Same(q.Options[q.Default].Answer) {
				at = 0
			}
			action.Command = f.AnswerFor(viewer, action.Command)
			orders, advice.Options = slices.Insert(orders, at, o), slices.Insert(advice.Options, at, action)
		}
	}
	if len(orders) == 0 {
		return nil, messages.Refused("", "why.questionOpen")
	}
	return orders, nil
}

// leaveOutUnseen takes those whom a viewer cannot see off the roster, so that not even their number has a bearing.
func (f *Fight) leaveOutUnseen(viewer *roster.Viewer) {
	if viewer.GM() {
		return
	}
	f.State = f.Shown().Clone()
	// Advice that played to the cues would give them away.
	f.State.Plot, f.State.Progress = nil, encounter.Progress{}
	f.State.KeepSecrets(viewer)
	for _, c := range slices.Clone(f.State.Roster) {
		if !viewer.Sees(c) {
			f.State.Remove(c)
		}
	}
}

// labelOf says what a checked command does, and to whom or where.
func labelOf(c *command.Command) messages.Value {
	label := c.Verb.Label()
	for _, form := range c.Verb.FormsFor(c.S, c.Actor) {
		if form.With == c.With && form.Label.Kind != messages.None {
			label = form.Label
		}
	}
	var names []messages.Value
	for _, target := range c.Everyone() {
		if target != nil {
			names = append(names, target.Label())
		}
	}
	switch {
	case c.At.On:
		return messages.Say("advice.point", label.As("action"), messages.Int(c.At.X).As("x"), messages.Int(c.At.Y).As("y"))
	case len(names) > 0:
		return messages.Say(
			"advice.aimed",
			label.As("action"),
			messages.Value{Name: "targets", Kind: messages.List, Items: names},
		)
	}
	return label
}
