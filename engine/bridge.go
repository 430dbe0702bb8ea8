package engine

import (
	"strconv"
	"strings"

	"github.com/fray-engine/fray/engine/internal/text/fault"
	"github.com/fray-engine/fray/engine/internal/text/jsontext"
	"github.com/fray-engine/fray/engine/internal/text/messages"
	"github.com/fray-engine/fray/engine/internal/wire"
)

// Bridge serves the engine to another language, one text request and one text reply a call.
// It is the JavaScript shim's half of a private protocol, which may change in any release.
//
// A request is five parts joined by newlines: op, handle, entropy, options, payload. Entropy is
// the seed to use when the caller gave none. Options are the caller's JSON object, or empty.
// After the op may come a space, and "keys" or the handle of a language.
// A reply is JSON, or "!" and a JSON error. Call never panics.
//
//	op            handle  payload                      reply
//	games                                              {whole: [Game], lists}, as js/src/brief.ts reads it
//	language              a language file              handle
//	check                 setup                        [{code, message, path}]
//	warnings              setup                        [{path, message}]
//	explain               {rules, trait}               text
//	make                  {rules, maker, choices}      Made
//	rate                  {rules, sheet}               [Fact]
//	start                 setup                        handle
//	open                  save and chunks, by U+001E   handle
//	roll                  notation                     Roll
//	distribution          notation                     Distribution
//	do, odds      fight   command                      Result, Odds
//	view, actions, path, log, history, next, revision: fight as in the JavaScript API
//	undo, undoRoll, redo: fight                        whether there was anything to
//	change        fight                                the events of the last do, undo or redo
//	save          fight                                the save
//	simulate, suggest, advise: fight?  setup or save, if no handle; balance: setup; series: {stages}
//	                                                   the handle of a forecast; options as in the JavaScript API
//	plan          forecast                             {lots: [{from, count, of}], later}; no lots when it is done
//	trials        forecast  [turns, from, count, of…]  a tally, which starts with the turns and trials played
//	merge         forecast  a tally                    true; options: the number of the lot
//	result        forecast                             the answer, from the tallies merged so far
//	replay        fight?  setup or save, if no handle  handle; options: begin, trial, seed, tactics
//	close         any                                  true
//	crash                                              an internal error, to test that a panic is survived
type Bridge struct {
	// held has the fight, forecast or language that each handle stands for.
	held map[int]any
	last int
	// out is reused for each reply.
	out jsontext.Writer
}

type request struct {
	wire.Call
	op, payload string
	handle      int
}

// Call serves one request.
func (b *Bridge) Call(text string) string {
	r := b.read(text)
	var reply string
	err := attempt(func() (err error) { reply, err = b.serve(&r); return err })
	if err != nil {
		return "!" + r.Failure(err)
	}
	return reply
}

func (b *Bridge) read(text string) (r request) {
	var handle, language string
	r.op, text, _ = strings.Cut(text, "\n")
	r.op, language, _ = strings.Cut(r.op, " ")
	handle, text, _ = strings.Cut(text, "\n")
	r.Entropy, text, _ = strings.Cut(text, "\n")
	r.Options, r.payload, _ = strings.Cut(text, "\n")
	r.handle, r.Keys, r.Out = number(handle), language == "keys", &b.out
	if !r.Keys {
		r.Language, _ = b.held[number(language)].(*messages.Language)
	}
	return r
}

func number(text string) (n int) {
	if text != "" {
		n, _ = strconv.Atoi(text)
	}
	return n
}

// attempt turns a panic into an internal error. Rules run on a scratch copy, so every fight stays usable.
func attempt(call func() error) (err error) {
	defer func() {
		switch p := recover().(type) {
		case nil:
		case *Error:
			err = p
		default:
			err = messages.Fail(fault.Internal, "", "call.bug", messages.Str("text", describePanic(p)))
		}
	}()
	return call()
}

func (b *Bridge) serve(r *request) (string, error) {
	if r.op == "close" {
		delete(b.held, r.handle)
		return "true", nil
	}
	switch held := b.held[r.handle].(type) {
	case *wire.Fight:
		return b.serveFight(r, held)
	case *wire.Forecast:
		return serveForecast(r, held)
	}
	if r.handle != 0 {
		return "", messages.Invalid("", "call.closed")
	}
	return b.serveEngine(r)
}

func (b *Bridge) serveEngine(r *request) (string, error) {
	switch r.op {
	case "games":
		return wire.Games(r.Call), nil
	case "language":
		return b.keep(messages.ParseLanguage(r.payload))
	case "check":
		return wire.Check(r.payload, r.Call), nil
	case "warnings":
		return r.Reply(wire.Warnings(r.payload))
	case "explain":
		return r.Reply(wire.Explain(r.payload))
	case "make":
		return r.Reply(wire.Make(r.payload))
	case "rate":
		return r.Reply(wire.Rate(r.payload))
	case "start":
		return b.keep(wire.Start(r.payload, r.Call))
	case "open":
		return b.keep(wire.Open(strings.Split(r.payload, "\x1e"), r.Call))
	case "roll":
		return r.Reply(wire.Roll(r.payload, r.Call))
	case "distribution":
		return r.Reply(wire.Distribution(r.payload))
	case "simulate":
		return b.forecast(r, wire.Simulate)
	case "suggest":
		return b.forecast(r, wire.Suggest)
	case "advise":
		return b.forecast(r, wire.Advise)
	case "balance":
		return b.forecast(r, wire.Balance)
	case "series":
		return b.forecast(r, wire.Series)
	case "replay":
		return b.keep(wire.Replay(r.payload, r.Call))
	}
	panic("no such operation: " + r.op)
}

func (b *Bridge) serveFight(r *request, f *wire.Fight) (string, error) {
	switch r.op {
	case "do":
		return r.Reply(f.Do(r.payload, r.Call))
	case "odds":
		return r.Reply(f.Odds(r.payload, r.Call))
	case "view":
		return r.Reply(f.View(r.Call))
	case "actions":
		return r.Reply(f.Actions(r.Call))
	case "path":
		if way, err := f.Path(r.Call); way != nil || err != nil {
			return r.Reply(way, err)
		}
		return "null", nil
	case "log":
		return r.Reply(f.Log(r.Call))
	case "change":
		return r.Reply(f.LastChange(r.Call))
	case "history":
		return r.Reply(new(f.History()), nil)
	case "next":
		return r.Reply(f.Next(r.Call))
	case "revision":
		return strconv.Itoa(f.Revision()), nil
	case "undo":
		return whether(f.Undo())
	case "undoRoll":
		return whether(f.UndoRoll())
	case "redo":
		return whether(f.Redo())
	case "save":
		return f.Save(r.Call)
	}
	r.payload = f.Source()
	return b.serveEngine(r)
}

func whether(done bool, err error) (string, error) { return strconv.FormatBool(done), err }

func serveForecast(r *request, f *wire.Forecast) (string, error) {
	switch r.op {
	case "plan":
		return f.Next(), nil
	case "trials":
		return f.Trials(r.payload)
	case "merge":
		return "true", f.Merge(number(r.Options), r.payload)
	case "result":
		return f.Call.Reply(f.Answer(), nil)
	}
	panic("no such operation: " + r.op)
}

// preparation makes a forecast of a setup or a save.
type preparation = func(source string, c wire.Call) (*wire.Forecast, error)

// forecast keeps a forecast, whose answer will be in the language of the request that made it.
func (b *Bridge) forecast(r *request, prepare preparation) (string, error) {
	f, err := prepare(r.payload, r.Call)
	if err == nil {
		f.Call = r.Call
	}
	return b.keep(f, err)
}

// keep holds something, and returns its handle.
func (b *Bridge) keep(it any, err error) (string, error) {
	if err != nil {
		return "", err
	}
	if b.held == nil {
		b.held = map[int]any{}
	}
	b.last++
	b.held[b.last] = it
	return strconv.Itoa(b.last), nil
}

// describePanic does without fmt, which the wasm has no room for.
func describePanic(p any) string {
	if err, ok := p.(error); ok {
		return err.Error()
	}
	text, _ := p.(string)
	return text
}
