package wire

import (
	"cmp"

	"github.com/fray-engine/fray/engine/internal/core/board"
	"github.com/fray-engine/fray/engine/internal/core/schema"
	"github.com/fray-engine/fray/engine/internal/games"
	"github.com/fray-engine/fray/engine/internal/live/input"
	"github.com/fray-engine/fray/engine/internal/live/outlook"
	"github.com/fray-engine/fray/engine/internal/live/play"
	"github.com/fray-engine/fray/engine/internal/live/save"
	"github.com/fray-engine/fray/engine/internal/live/views"
	"github.com/fray-engine/fray/engine/internal/text/fault"
	"github.com/fray-engine/fray/engine/internal/text/jsontext"
	"github.com/fray-engine/fray/engine/internal/text/messages"
)

// Fight is a live fight whose calls take their input as it was given.
type Fight struct{ *play.Fight }

func wrap(f *play.Fight, err error) (*Fight, error) {
	if err != nil {
		return nil, err
	}
	return &Fight{Fight: f}, nil
}

// Start makes a fight that has not begun.
func Start(setup string, c Call) (*Fight, error) {
	f, mistakes := start(setup, c)
	return wrap(f, fault.First(mistakes...))
}

// Check returns every mistake in a setup.
func Check(setup string, c Call) string {
	w := c.writer(new(jsontext.Writer))
	_, mistakes := start(setup, c)
	w.List()
	for _, err := range mistakes {
		w.fault(c.Fault(err), messages.Of(err))
		w.EndObject()
	}
	return w.EndList().String()
}

func start(setup string, c Call) (*play.Fight, []error) {
	state, seed, mistakes := input.Setup(setup, games.All)
	if len(mistakes) > 0 {
		return nil, mistakes
	}
	f, err := play.Start(state, cmp.Or(seed, c.Entropy))
	if err != nil {
		return nil, []error{err}
	}
	return f, nil
}

// Open returns the fight in a save and its later chunks.
func Open(texts []string, c Call) (*Fight, error) {
	journal, err := save.Read(texts)
	if err != nil {
		return nil, err
	}
	return wrap(play.Open(journal, c.Entropy))
}

var doOptions = []*schema.Field{
	seatField,
	{Name: "revision", Type: schema.Integer, Max: schema.MaxClock},
	{Name: "id", Type: schema.Text},
}

// Do runs a command, and returns its result.
func (f *Fight) Do(command string, c Call) (*play.Result, error) {
	options, seat, err := c.seated(doOptions)
	if err != nil {
		return nil, err
	}
	result, err := f.Fight.Do(input.Given(command), play.DoOptions{
		Seat: seat, AtRevision: options.Has("revision"), Revision: options.Int("revision"), ID: options.Text("id"),
	})
	if err != nil {
		return nil, f.Labelled(input.Given(command), err)
	}
	return &result, nil
}

// Odds returns the exact odds of a command.
func (f *Fight) Odds(command string, c Call) (*outlook.Odds, error) {
	_, seat, err := c.seated(seatOnly)
	if err != nil {
		return nil, err
	}
	weighed, err := outlook.From(f.Fight).Odds(input.Given(command), seat)
	if err != nil {
		return nil, f.Labelled(input.Given(command), err)
	}
	return weighed, nil
}

// View returns the state as a seat may see it.
func (f *Fight) View(c Call) (*views.View, error) {
	_, seat, err := c.seated(seatOnly)
	if err != nil {
		return nil, err
	}
	return views.Fight{Fight: f.Fight}.View(seat)
}

var actionsOptions = []*schema.Field{
	seatField,
	{Name: "actor", Type: schema.Raw},
	{Name: "refused", Type: schema.Boolean},
	{Name: "at", Type: schema.Point},
	{Name: "ground", Type: schema.Boolean},
}

// Actions returns the commands that are legal now for a seat.
func (f *Fight) Actions(c Call) ([]views.Action, error) {
	options, seat, err := c.seated(actionsOptions)
	if err != nil {
		return nil, err
	}
	actor := jsontext.Node(options.Text("actor"))
	return views.Fight{Fight: f.Fight}.Actions(views.ActionsOptions{
		Seat: seat, NoActor: actor == jsontext.Null, OneActor: actor != "" && actor != jsontext.Null, Actor: actor.Text(),
		Refused: options.Bool("refused"), At: board.PlaceOf(options.Get("at")), Ground: options.Bool("ground"),
	})
}

var pathOptions = []*schema.Field{
	{Name: "actor", Key: "field.actor", Type: schema.Text, Required: true},
	{Name: "to", Key: "field.to", Type: schema.Point, Required: true},
	seatField,
}

// Path returns the cheapest way for someone to a place, or nil if there is none.
func (f *Fight) Path(c Call) (*views.Path, error) {
	options, seat, err := c.seated(pathOptions)
	if err != nil {
		return nil, err
	}
	return views.Fight{Fight: f.Fight}.Path(seat, options.Text("actor"), board.PlaceOf(options.Get("to")))
}

var logOptions = []*schema.Field{seatField, sinceField, {Name: "last", Type: schema.Integer}}

// Log returns past events, less those undone.
func (f *Fight) Log(c Call) (play.Events, error) {
	options, seat, err := c.seated(logOptions)
	if err != nil {
		return play.Events{}, err
	}
	return f.Fight.Log(play.LogOptions{
		Seat: seat, Since: options.IntOr("since", play.Unlimited), Last: options.IntOr("last", play.Unlimited),
	})
}

// LastChange returns the events of the last command, undo or redo.
func (f *Fight) LastChange(c Call) (play.Events, error) {
	_, seat, err := c.seated(seatOnly)
	if err != nil {
		return play.Events{}, err
	}
	return f.Fight.LastChange(seat)
}

var saveOptions = []*schema.Field{
	sinceField, {Name: "seed", Type: schema.Boolean}, {Name: "history", Type: schema.Boolean},
	{Name: "cues", Type: schema.Choice, Choices: []string{"without", "only"}},
}

// Save returns the fight as a save, or as a chunk.
func (f *Fight) Save(c Call) (string, error) {
	options, err := c.read(saveOptions)
	if err != nil {
		return "", err
	}
	return f.Fight.Save(play.SaveOptions{
		NoSeed: options.IntOr("seed", 1) == 0, NoHistory: options.IntOr("history", 1) == 0,
		Chunk: options.Has("since"), Since: options.Int("since"), Cues: options.Text("cues"),
	})
}

var nextOptions = []*schema.Field{
	{Name: "sides", Type: schema.List, Item: &schema.Field{Type: schema.Text}},
	{Name: "dead", Type: schema.Boolean},
}

// Next returns the setup of the next fight, for this one's survivors.
func (f *Fight) Next(c Call) (*schema.Value, error) {
	options, err := c.read(nextOptions)
	if err != nil {
		return nil, err
	}
	return f.Fight.Next(texts(options.Get("sides")), options.Bool("dead"))
}
