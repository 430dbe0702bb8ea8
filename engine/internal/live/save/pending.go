package save

import (
	"github.com/fray-engine/fray/engine/internal/core/ask"
	"github.com/fray-engine/fray/engine/internal/core/roster"
	"github.com/fray-engine/fray/engine/internal/core/schema"
	"github.com/fray-engine/fray/engine/internal/live/input"
	"github.com/fray-engine/fray/engine/internal/text/jsontext"
	"github.com/fray-engine/fray/engine/internal/text/messages"
)

// Pending is a command that waits on a question, with all that has been supplied for it so far.
type Pending struct {
	Question         Question
	Command, Answers input.Draft
	// Seat is that of whoever gave the command.
	Seat Seat
	// Logged is how many of its events have been delivered, and Revealed is whom they have revealed.
	Logged   int
	Revealed []roster.Key
	// Wounds holds pairs: a combatant's key, and the damage that those events have dealt them.
	Wounds []int
	Rolled []ask.Face
	Spare  []Typed
}

// Seat is the GM's, or a player's who controls some combatants.
type Seat struct {
	Player   bool
	Controls []string
}

// Typed is a die that someone rolled at the table, waiting for the rules to call for it.
type Typed struct {
	Face int
	By   Seat
}

// Question is an open question, as facts.
type Question struct {
	ID, Kind string
	// By is the key of whoever answers, or 0 for the GM. Text is given their name as "who"; in format 1 it follows it.
	By   roster.Key
	Text messages.Value
	// Also names a second field that an answer may set.
	Also    string
	Options []Option
	Default int
	// Part is the place, among several targets, of the one that it is about.
	Part int
	// Count and Sides are the dice that a roll wants.
	Count, Sides int
}

// Option is one answer to a question.
type Option struct {
	Label messages.Value
	// Answer is the whole command.
	Answer *schema.Value `ts:"Answer"`
	GM     bool          `shape:"-"`
}

func (p *Pending) write(w *jsontext.Writer) {
	p.Question.write(w.Object().Key("question"))
	p.Command.Write(w.Key("command"))
	p.Answers.Write(w.Key("answers"))
	w.Key("logged").Int(p.Logged).Key("revealed").List()
	for _, key := range p.Revealed {
		w.Int(key)
	}
	w.EndList().Key("wounds").List()
	for _, n := range p.Wounds {
		w.Int(n)
	}
	w.EndList()
	if p.Seat.Player {
		w.Key("controls").Texts(p.Seat.Controls)
	}
	w.Key("rolled").List()
	for _, face := range p.Rolled {
		w.List().Int(face.Sides).Int(face.Face).Bool(face.Typed).EndList()
	}
	w.EndList().Key("spare").List()
	for _, die := range p.Spare {
		w.List().Int(die.Face)
		if die.By.Player {
			w.Texts(die.By.Controls)
		}
		w.EndList()
	}
	w.EndList().EndObject()
}

func (q *Question) write(w *jsontext.Writer) {
	q.Text.Write(w.Object().Key("id").Text(q.ID).Key("kind").Text(q.Kind).SomeInt("by", q.By).Key("text"), nil)
	w.SomeText("also", q.Also).SomeInt("default", q.Default).SomeInt("count", q.Count).SomeInt("sides", q.Sides)
	w.SomeInt("part", q.Part).Key("options").List()
	for _, it := range q.Options {
		it.Label.Write(w.Object().Key("label"), nil)
		it.Answer.Write(w.Key("answer"))
		w.Flag("gm", it.GM).EndObject()
	}
	w.EndList().EndObject()
}

// readPending reads what write wrote, or returns nil.
func readPending(in jsontext.Node) *Pending {
	p := &Pending{
		Command: input.Given(string(in.Get("command"))), Answers: input.Given(string(in.Get("answers"))),
		Seat: readSeat(in.Get("controls")), Logged: max(0, in.Get("logged").Int()),
	}
	sound := p.Question.read(in.Get("question"))
	for _, key := range in.Get("revealed").Items() {
		p.Revealed = append(p.Revealed, key.Int())
	}
	for _, n := range in.Get("wounds").Items() {
		p.Wounds = append(p.Wounds, n.Int())
	}
	for _, item := range in.Get("rolled").Items() {
		die := item.Tuple(3)
		face := ask.Face{Sides: die[0].Int(), Face: die[1].Int(), Typed: die[2].Bool()}
		p.Rolled, sound = append(p.Rolled, face), sound && (face.Sides != ask.Picked || face.Face >= 0)
	}
	for _, item := range in.Get("spare").Items() {
		die := item.Tuple(2)
		p.Spare = append(p.Spare, Typed{die[0].Int(), readSeat(die[1])})
	}
	if !sound {
		return nil
	}
	return p
}

func readSeat(controls jsontext.Node) Seat { return Seat{controls != "", controls.Texts()} }

// read reports whether the question can be answered. Format 1's texts are plain strings, which read as themselves.
func (q *Question) read(in jsontext.Node) bool {
	var text, options jsontext.Node
	members(in, place{"id", &q.ID}, place{"kind", &q.Kind}, place{"by", &q.By}, place{"text", &text},
		place{"also", &q.Also}, place{"options", &options}, place{"default", &q.Default},
		place{"count", &q.Count}, place{"sides", &q.Sides}, place{"part", &q.Part})
	q.Text = messages.Read(text)
	for _, it := range options.Items() {
		answer := it.Get("answer")
		if !answer.IsObject() {
			return false
		}
		q.Options = append(q.Options, Option{messages.Read(it.Get("label")), schema.ValueOf("", answer), it.Get("gm").Bool()})
	}
	return q.Part >= 0 && q.Part < roster.MaxCombatants && q.Default >= 0 && q.Default < len(q.Options)
}
