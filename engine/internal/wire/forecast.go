package wire

import (
	"strings"

	"github.com/fray-engine/fray/engine/internal/forecast/sim"
	"github.com/fray-engine/fray/engine/internal/text/jsontext"
	"github.com/fray-engine/fray/engine/internal/text/messages"
)

// Forecast is work whose trials may be played by any engine that was given the same request, and merged here.
type Forecast struct {
	sim.Work
	call  Call
	write func(w writer)
}

func (c Call) forecast(job sim.Job, write func(w writer)) *Forecast {
	return &Forecast{sim.Work{Job: job}, c, write}
}

// Next moves on, once every lot has been merged. It returns the next lots, and how many trials may follow them.
func (f *Forecast) Next() string {
	w := f.call.writer(new(jsontext.Writer))
	w.Object().Key("later").Int(f.Plan()).Key("lots").List()
	for _, lot := range f.Lots {
		w.Object().Key("from").Int(lot.From).Key("count").Int(lot.Trials)
		w.ints("of", lot.Of)
		w.EndObject()
	}
	return w.EndList().EndObject().String()
}

// Trials takes a list of the most turns to play, the first trial, how many, and what they are of. It returns a list
// of the turns and the trials that it played, and then their counts for Merge.
func (f *Forecast) Trials(text string) (string, error) {
	asked := numbers(text)
	lot := sim.Lot{From: asked[1], Trials: asked[2], Of: asked[3:], Counts: make(sim.Counts, f.Job.Width())}
	unused, err := f.Play(&lot, asked[0])
	var w jsontext.Writer
	w.List().Int(asked[0] - unused).Int(lot.From - asked[1])
	// Most counts are 0, so the list is of places and counts.
	for i, n := range lot.Counts {
		if n != 0 {
			w.Int(i).Int(n)
		}
	}
	return w.EndList().String(), err
}

// Merge adds a reply of Trials to one of the lots.
func (f *Forecast) Merge(lot int, text string) error {
	counts, given := f.Lots[lot].Counts, numbers(text)
	for i := 2; i+1 < len(given); i += 2 {
		if given[i] < 0 || given[i] >= len(counts) {
			return messages.Invalid("", "forecast.otherCounts")
		}
		counts[given[i]] += given[i+1]
	}
	return nil
}

// Result returns the answer from the trials merged so far.
func (f *Forecast) Result() string {
	w := f.call.writer(new(jsontext.Writer))
	f.write(w)
	return w.String()
}

func numbers(list string) (all []int) {
	for _, item := range jsontext.Node(list).Items() {
		all = append(all, item.Int())
	}
	return all
}

func (w writer) ints(key string, all []int) {
	w.Key(key).List()
	for _, n := range all {
		w.Int(n)
	}
	w.EndList()
}

// shares writes an object of numbers, whose keys are given with spaces between.
func (w writer) shares(keys string, values ...float64) {
	w.Object()
	w.floats(keys, values...)
	w.EndObject()
}

func (w writer) floats(keys string, values ...float64) {
	for i, key := range strings.Fields(keys) {
		w.Key(key).Float(values[i])
	}
}

func (w writer) interval(key string, it sim.Interval) {
	w.Key(key)
	w.shares("p low high", it.P, it.Low, it.High)
}
