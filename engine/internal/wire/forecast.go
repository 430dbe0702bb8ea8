package wire

import (
	"github.com/fray-engine/fray/engine/internal/forecast/sim"
	"github.com/fray-engine/fray/engine/internal/live/outlook"
	"github.com/fray-engine/fray/engine/internal/text/jsontext"
	"github.com/fray-engine/fray/engine/internal/text/messages"
)

// Forecast is work whose trials may be played by any engine that was given the same request, and merged here.
type Forecast struct {
	sim.Work
	// Answer gives the result from the trials merged so far, and Call is the one that it is worded for.
	Answer func() any
	Call   Call
}

func forecast[T any](f *outlook.Forecast[T], err error) (*Forecast, error) {
	if err != nil {
		return nil, err
	}
	return &Forecast{Work: sim.Work{Job: f.Job}, Answer: func() any { return f.Answer() }}, nil
}

// Next moves on, once every lot has been merged. It returns the next lots, and how many trials may follow them.
func (f *Forecast) Next() string {
	var w jsontext.Writer
	w.Object().Key("later").Int(f.Plan()).Key("lots").List()
	for _, lot := range f.Lots {
		w.Object().Key("from").Int(lot.From).Key("count").Int(lot.Trials).Key("of").List()
		for _, n := range lot.Of {
			w.Int(n)
		}
		w.EndList().EndObject()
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

func numbers(list string) (all []int) {
	for _, item := range jsontext.Node(list).Items() {
		all = append(all, item.Int())
	}
	return all
}
